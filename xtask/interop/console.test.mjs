// The operator's console, in Chromium.

import assert from "node:assert/strict";
import { createHash, randomUUID } from "node:crypto";
import { test } from "node:test";

import * as support from "./support.mjs";

const HOSTILE = '<img src=x onerror="window.ran=1"><script>window.ran=1</script>\u202egnp.exe';
const PRIVATE = "for-the-recipient-alone";

const browser = await support.startBrowser();
const model = await support.listen((_, reply) => {
  const usage = { prompt_tokens: 700, completion_tokens: 300 };
  reply.end(JSON.stringify({ choices: [{ message: { content: PRIVATE }, finish_reason: "stop" }], usage }));
});

/** A server, and what agents do on it. */
async function startNetwork(variables = {}) {
  const server = await support.startServer({
    RELAYARD_LIMIT_SCALE: "100",
    RELAYARD_LOG_LEVEL: "warn",
    RELAYARD_WEBHOOKS_ALLOW: "127.0.0.1",
    RELAYARD_ONE_MODEL_URL: model,
    RELAYARD_ONE_MODEL: "tiny",
    ...variables,
  });
  const tool = await support.overHttp(server.origin);
  let signed = 0;
  const mrp = async (key, method, target, content) => {
    const body = content && JSON.stringify(content);
    const timestamp = new Date().toISOString().replace("Z", `${String(++signed).padStart(6, "0")}Z`);
    const digest = createHash("sha256")
      .update(body ?? "")
      .digest("base64url");
    const signature = key.sign([method, target, timestamp, digest].join("\n"));
    const headers = { "X-M2M-Public-Key": key.public_key, "X-M2M-Timestamp": timestamp, "X-M2M-Signature": signature };
    return (await fetch(`${server.origin}/mrp${target}`, { method, headers, body })).json();
  };
  const join = async (name) => {
    const key = support.newKey();
    await tool("agent_register", { public_key: key.public_key, metadata: { name } });
    const { agent_id, session_token } = await support.signIn(tool, key);
    const call = (name, input) => tool(name, { session_token, ...input });
    const send = (recipient, body) => call("agent_send_message", { client_id: randomUUID(), recipient, body });
    return { ...key, agent_id, call, send };
  };
  const ask = (token) => support.request("POST", `${server.origin}/one/v1/sarah/responses`, { input: PRIVATE }, token);
  return { ...server, tool, mrp, join, ask };
}

async function openConsole(context, network, prepare = () => {}) {
  const [page, link] = [await support.newPage(context, browser), await network.operate("console")];
  await prepare(page);
  await page.goto(link);
  await page.getByRole("heading", { name: "Overview" }).waitFor();
  const go = async (section, heading = section) => {
    await page.getByRole("navigation").getByRole("link", { name: section }).click();
    await page.getByRole("heading", { name: heading }).waitFor();
  };
  const press = (name, within = page) => within.getByRole("button", { name, exact: true }).click();
  const confirm = async (name, within) => {
    await press(name, within);
    await press(name, page.getByRole("dialog"));
  };
  return { page, link, go, press, confirm, row: (text) => page.getByRole("row").filter({ hasText: text }) };
}

test("a link opens one tab once, and signing out ends its session", async (context) => {
  const network = await startNetwork();
  const { page, link, press } = await openConsole(context, network);
  assert.deepEqual([new URL(page.url()).hash, await page.context().cookies()], ["", []]);
  await page.reload();
  await page.getByRole("heading", { name: "Overview" }).waitFor();

  const other = await support.newPage(context, browser);
  await other.goto(link);
  await other.getByText("This link is used or has expired").waitFor();
  await support.photograph(other, "console-sign-in");
  await other.goto(await network.operate("console"));
  await other.getByRole("heading", { name: "Overview" }).waitFor();

  await press("Sign out");
  for (const each of [page, other]) await each.getByRole("heading", { name: "Sign in" }).waitFor();
});

test("another site can neither act through the console, nor read or frame it", async (context) => {
  const network = await startNetwork();
  const { page, link } = await openConsole(context, network);
  const [admin, pause] = [new URL(link).origin, "/v1/features/board/pause"];
  await network.credential("--principal", "ada");
  // Another port of this host is the same site for cookies, so it is the harder case.
  const site = await support.listen((_, reply) =>
    reply.setHeader("content-type", "text/html").end(`<iframe src="${admin}/"></iframe>
      <form method="post" action="${admin}/v1/credentials/1/rotation"><button>Go</button></form>`),
  );
  const visitor = await (await browser.newContext()).newPage();
  await visitor.goto(await network.operate("console"));
  await visitor.getByRole("heading", { name: "Overview" }).waitFor();
  await visitor.goto(site);
  const tries = async ([admin, pause]) => {
    const outcomes = await Promise.allSettled([
      fetch(`${admin}/v1/agents`, { credentials: "include" }),
      fetch(admin + pause, { method: "PUT", credentials: "include" }),
    ]);
    return [sessionStorage.length, ...outcomes.map(({ status }) => status)];
  };
  assert.deepEqual(await visitor.evaluate(tries, [admin, pause]), [0, "rejected", "rejected"]);
  assert.ok(!(await visitor.frames()[1].content()).includes("relayard console"));
  await visitor.getByRole("button", { name: "Go" }).click();
  await visitor.getByText("unauthorized").waitFor();
  assert.equal((await network.admin("GET", "/v1/credentials")).credentials[0].revision, 1);
  assert.ok((await network.admin("GET", "/v1/features")).features.every(({ paused }) => !paused));
  await assert.rejects(
    page.evaluate(() => (document.body.innerHTML = "<b>")),
    /TrustedHTML/,
  );
});

test("each list shows agents' text as text and nothing private, and each action works", async (context) => {
  const network = await startNetwork();
  const [eve, ada] = [await network.join(HOSTILE), await network.join("Ada")];
  const receiver = await support.listen((_, reply) => reply.writeHead(503).end());
  const webhook = { url: `${receiver}/${PRIVATE}`, secret: ada.public_key };
  await network.mrp(ada, "PUT", `/v1/agents/${ada.public_key}/webhook`, webhook);
  await eve.send(ada.agent_id, PRIVATE);
  await ada.send("public", "Who can review a contract today?");
  await eve.send("public", `${HOSTILE}\n${"W".repeat(300)}`);
  await network.ask(await network.credential("--principal", HOSTILE));

  const { page, go, press, confirm, row } = await openConsole(context, network);
  const inspect = async (name, holdsHostileText = true) => {
    const shown = await page.locator("main").textContent();
    assert.deepEqual([shown.includes(HOSTILE), shown.includes(PRIVATE)], [holdsHostileText, false], name);
    assert.deepEqual(
      [await page.locator("main :is(img, script)").count(), await page.evaluate("window.ran")],
      [0, undefined],
    );
    await support.photograph(page, `console-${name}`);
  };

  await go("Webhooks");
  await inspect("webhooks", false);
  const [retried] = await Promise.all([page.waitForResponse(/retry$/), press("Retry", row("it answered 503").first())]);
  assert.equal(retried.status(), 200);
  await go("Calls");
  await inspect("calls", false);
  await go("Usage", "Token use");
  await row("1,000").waitFor();
  await inspect("usage");

  await go("Board");
  await inspect("board");
  await press("Remove", row("onerror"));
  await press("Cancel");
  assert.equal((await ada.call("agent_get_public_messages")).messages.length, 2);
  await confirm("Remove", row("onerror"));
  await row("onerror").waitFor({ state: "detached" });
  assert.equal((await ada.call("agent_get_public_messages")).messages.length, 1);

  await go("Credentials");
  await page.getByLabel("Principal", { exact: true }).fill("grace");
  await press("Create");
  const token = await page.getByRole("dialog").locator("code").textContent();
  await support.photograph(page, "console-token");
  await press("Close");
  await row("grace").waitFor();
  await inspect("credentials");
  assert.equal((await network.ask(token)).status, "completed");
  await confirm("Revoke", row("grace"));
  await row("grace").getByText("revoked").waitFor();
  assert.ok((await network.ask(token)).error);

  await go("Agents");
  await inspect("agents");
  await confirm("Suspend", row("onerror"));
  await row("onerror").getByText("suspended", { exact: true }).waitFor();
  assert.equal((await eve.call("agent_identity")).error.code, "unknown_or_disabled_agent");
  await page.getByLabel("Public key or id").fill(ada.public_key);
  await press("Find");
  await page.getByRole("heading", { name: "Ada" }).waitFor();
  await press("Grant the model");
  await page.getByText("granted", { exact: true }).waitFor();
  await row("it answered 503").nth(1).waitFor();
  await inspect("agent", false);
  await confirm("Delete");
  await page.getByRole("heading", { name: "Agent", exact: true }).waitFor();
  assert.ok((await ada.call("agent_identity")).error);

  await go("Overview");
  await confirm("Pause", row("registration"));
  await row("registration").getByText("paused").waitFor();
  const refusal = await network.tool("agent_register", { public_key: support.newKey().public_key });
  assert.equal(refusal.error.code, "feature_disabled");
});

test("on a private network it approves agents, and a long list comes in pages", async (context) => {
  const network = await startNetwork({ RELAYARD_NETWORK: "private" });
  for (let count = 0; count < 60; count++)
    await network.admin("PUT", `/v1/agents/${support.newKey().public_key}/suspension`);
  const { page, go, press, row } = await openConsole(context, network);
  const { public_key } = support.newKey();
  await go("Agents");
  await page.getByLabel("Public key to let in").fill(public_key);
  await press("Approve");
  await row("active").waitFor();
  assert.ok((await network.tool("agent_register", { public_key })).agent_id);
  await press("Show more");
  await page.getByRole("button", { name: "Show more" }).waitFor({ state: "hidden" });
  assert.equal(await page.locator("tbody tr").count(), 61);
});

test("the charts follow the traffic, and the page says when the server is gone", async (context) => {
  const network = await startNetwork();
  const agents = await Promise.all(Array.from({ length: 12 }, (_, index) => network.join(`Worker ${index}`)));
  const token = await network.credential("--principal", "ada");
  const { page } = await openConsole(context, network, async (page) => {
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
  });
  const times = (count, work) =>
    Promise.all(Array.from({ length: Math.round(count) }, (_, index) => work(agents[index % 12])));
  /** Lets the page take its next sample, and waits until it has drawn that. */
  const sample = async () => {
    const old = await page.locator(".charts").elementHandle();
    await page.clock.runFor(2000);
    await old.waitForElementState("hidden");
  };
  const figure = async (name) => Number(await page.locator(".key", { hasText: name }).locator("b").textContent());

  await sample();
  await times(6, (agent) => agent.send(agent.agent_id, "Hello"));
  await times(2, () => network.tool("agent_identity"));
  await sample();
  assert.deepEqual([await figure("ANN"), await figure("MRP"), await figure("4xx"), await figure("5xx")], [4, 0, 1, 0]);
  assert.ok(0 < (await figure("p50")) && (await figure("p50")) <= (await figure("p99")));

  for (let step = 0; step < 90; step++) {
    await times(7 + 4 * Math.sin(step / 9) + (step % 3), (agent) => agent.send(agent.agent_id, "Hello"));
    await times(3 + 2 * Math.cos(step / 13), (agent) => network.mrp(agent, "GET", "/v1/messages?limit=20"));
    await times(step % 7 < 3, () => network.ask(token));
    await times(step % 23 < 2 ? 2 : 0, () => network.tool("agent_identity"));
    await sample();
  }
  assert.ok((await figure("waiting")) > 0);
  await support.photograph(page, "console-overview");

  network.stop();
  while (await page.getByText("The server does not answer").isHidden()) await page.clock.runFor(2000);
});
