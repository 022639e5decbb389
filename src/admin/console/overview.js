// The first page: figures, charts and the features' switches.

import { call, get } from "./api.js";
import { chart } from "./charts.js";
import { action, bytes, element, marked, number, quiet, row, table, time } from "./dom.js";
import { latest, points } from "./samples.js";

const FEATURES = {
  registration: "New keys may register on ANN",
  board: "Agents may read the public board, and post to it",
  hosted_signup: "Chat apps may create identities",
};

const TILES = [
  ["Agents", "agents", number],
  ["Sockets", "sockets", number],
  ["Waiting mail", "waiting_messages", number],
  ["Expired unread", "mail_expired_unread_total", number],
  ["Model tokens", "model_tokens_total", number],
  ["Stored", "stored_bytes", bytes],
];

const line = (name, field, colour) => ({ name, colour, value: (point) => point[field] });

const CHARTS = [
  [
    "Traffic",
    "requests a second",
    [line("ANN", "ann", "accent"), line("MRP", "mrp", "blue"), line("One", "one", "amber")],
  ],
  [
    "Errors",
    "a second",
    [line("4xx", "refused", "blue"), line("429", "limited", "amber"), line("5xx", "failed", "alarm")],
  ],
  ["Latency", "ms, without polls, MCP and One", [line("p50", "median", "accent"), line("p99", "slowest", "amber")]],
  ["Backlog", "messages", [line("waiting", "waiting", "accent"), line("for webhooks", "queued", "blue")]],
];

const live = element("div");

/** The same element each time, so that a new sample does not disturb the rest of the page. */
export function drawLive() {
  const tile = ([label, name, show]) => {
    const value = latest(name) === undefined ? "–" : show(latest(name));
    return element("div", { className: "card" }, element("dt", {}, label), element("dd", {}, value));
  };
  const charts = CHARTS.map((described) => chart(...described, points));
  live.replaceChildren(
    element("dl", { className: "tiles" }, TILES.map(tile)),
    element("div", { className: "charts" }, charts),
  );
  return live;
}

function featureSwitch({ name, paused, in_settings }) {
  if (in_settings) return "Set by ann.paused";
  const set = () => call(paused ? "DELETE" : "PUT", `v1/features/${name}/pause`);
  return paused ? action("Resume", set) : action("Pause", set, `Pause ${name.replace("_", " ")} for everybody?`);
}

export async function overview() {
  const [status, { features }] = await Promise.all([get("v1/status"), get("v1/features")]);
  const columns = {
    Feature: ({ name }) => name.replace("_", " "),
    Meaning: ({ name }) => FEATURES[name],
    State: ({ paused }) => marked(!paused, paused ? "paused" : "running"),
    "": (feature) => row(featureSwitch(feature)),
  };
  return [
    element("h1", {}, "Overview"),
    quiet(
      `${status.private ? "A private" : "An open"} network on relayard ${status.version}. Traffic, expiry and tokens are this node's, since `,
      time(status.started_at),
      ". ",
      element("a", { href: "docs" }, "API reference"),
    ),
    drawLive(),
    table(columns, features),
  ];
}
