// Signs in, and shows the page that the URL's fragment names.

import { agents } from "./agents.js";
import * as api from "./api.js";
import { act, code, element } from "./dom.js";
import { board, calls, credentials, usage, webhooks } from "./lists.js";
import { drawLive, overview } from "./overview.js";
import { sample } from "./samples.js";

const SAMPLE_EVERY_MS = 2000;
const PAGES = new Map(Object.entries({ overview, agents, credentials, usage, webhooks, board, calls }));

const [main, nav, signOut, offline] = ["main", "nav", "#sign-out", "#offline"].map((one) =>
  document.querySelector(one),
);
const problem = (error) => element("p", { className: "problem", role: "alert" }, error.message);
let showings = 0;

function wayIn() {
  const how = element("p", {}, "Run ", code("relayard console"), " on the server, and open the link that it prints.");
  return [element("h1", {}, "Sign in"), how];
}

/** A link's code leaves the address bar and the history before it is spent. */
async function spendLink() {
  const secret = location.hash.slice(1);
  if (!secret.startsWith("relayard_link_")) return;
  history.replaceState(null, "", location.pathname);
  await api.signIn(secret);
  await update();
}

async function content() {
  await spendLink();
  if (!api.isSignedIn()) return wayIn();
  const [name, detail] = location.hash.slice(1).split("/");
  const current = PAGES.has(name) ? name : "overview";
  for (const link of nav.children) link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
  return PAGES.get(current)(detail);
}

async function show() {
  const showing = ++showings;
  const parts = await content().catch((error) => [problem(error), ...(api.isSignedIn() ? [] : wayIn())]);
  // A later page may have loaded sooner.
  if (showing !== showings) return;
  nav.hidden = signOut.hidden = !api.isSignedIn();
  main.replaceChildren(...parts.filter(Boolean));
}

async function update() {
  try {
    if (api.isSignedIn()) await sample();
    offline.hidden = true;
    drawLive();
  } catch {
    offline.hidden = !api.isSignedIn();
  }
}

async function watch() {
  await update();
  setTimeout(watch, SAMPLE_EVERY_MS);
}

for (const name of PAGES.keys()) nav.append(element("a", { href: `#${name}` }, name[0].toUpperCase() + name.slice(1)));
signOut.onclick = () => act(api.signOut);
addEventListener("hashchange", show);
addEventListener("stale", show);
api.session.addEventListener("change", show);
show();
watch();
