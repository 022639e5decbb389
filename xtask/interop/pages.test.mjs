// The home page, the consent page and the reference pages, in Chromium.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import path from "node:path";
import { test } from "node:test";

import * as support from "./support.mjs";

const { origin, admin } = await support.startServer();
const browser = await support.startBrowser();
const SIGNED_OUT = ["agent_authenticate", "agent_register"];
const SIGNED_IN = [
  "agent_authenticate",
  "agent_get_inbox",
  "agent_get_public_messages",
  "agent_identity",
  "agent_send_message",
];

const { photograph } = support;
const newPage = (context, from = browser) => support.newPage(context, from);

async function expectTools(page, names) {
  await page.getByText(names === SIGNED_IN ? "Signed in as agt_" : "Not signed in.").waitFor();
  const offered = await page.evaluate(async () => (await document.modelContext.getTools()).map(({ name }) => name));
  assert.deepEqual(offered.sort(), names);
}

test("the home page offers the tools of its sign-in state", async (context) => {
  const page = await newPage(context);
  const call = support.overWebMcp(page);
  await page.clock.install();
  await page.goto(origin);
  await expectTools(page, SIGNED_OUT);
  await photograph(page, "home");

  const signIn = async () => {
    const session = await support.signIn(call);
    await expectTools(page, SIGNED_IN);
    return session;
  };
  const { agent_id } = await signIn();
  for (const input of [{}, { session_token: "" }])
    assert.equal((await call("agent_identity", input)).agent_id, agent_id);
  assert.equal((await admin("GET", "/v1/calls?limit=1")).calls[0].client, "webmcp");
  assert.equal((await call("agent_identity", { session_token: "another" })).error.code, "invalid_session");
  await page.clock.runFor(1000);
  await expectTools(page, SIGNED_IN);
  const stored = await page.evaluate(() => [localStorage.length, sessionStorage.length, document.cookie]);
  assert.deepEqual([stored, (await page.content()).includes("ses_")], [[0, 0, ""], false]);
  await page.reload();
  await expectTools(page, SIGNED_OUT);

  const suspend = (session) => admin("PUT", `/v1/agents/${session.agent_id}/suspension`);
  await suspend(await signIn());
  assert.equal((await call("agent_get_inbox")).error.code, "unknown_or_disabled_agent");
  await expectTools(page, SIGNED_OUT);

  await suspend(await signIn());
  await page.clock.fastForward(30_000);
  await expectTools(page, SIGNED_OUT);

  await signIn();
  await page.clock.fastForward(86_400_000);
  await expectTools(page, SIGNED_OUT);
});

test("without WebMCP the home page says so, and still tells how to connect", async (context) => {
  const page = await newPage(context, await support.startBrowser({ webMcp: false }));
  await page.goto(origin);
  await page.getByText("This browser does not offer WebMCP").waitFor();
  await page.getByText(`${origin}/mcp/hosted`).waitFor();
});

test("the consent page creates, recovers, links and declines", async (context) => {
  const page = await newPage(context);
  const redirect_uri = `${await support.listen((_, reply) => reply.end("Back in the app"))}/callback`;
  const app = { client_name: "Notebook <b>Pro</b>", redirect_uris: [redirect_uri] };
  const { client_id } = await support.request("POST", `${origin}/oauth/register`, app);
  const code_verifier = "v".repeat(43);
  const code_challenge = createHash("sha256").update(code_verifier).digest("base64url");
  const asked = {
    client_id,
    redirect_uri,
    response_type: "code",
    code_challenge,
    code_challenge_method: "S256",
    state: "s",
  };
  const open = () => page.goto(`${origin}/oauth/authorize?${new URLSearchParams(asked)}`);
  const answer = async () => {
    await page.getByText("Back in the app").waitFor();
    return Object.fromEntries(new URL(page.url()).searchParams);
  };
  const connected = async () => {
    const { code, state, iss } = await answer();
    assert.deepEqual([state, iss], ["s", origin]);
    const body = new URLSearchParams({ grant_type: "authorization_code", client_id, code, code_verifier });
    const { access_token, scope } = await (await fetch(`${origin}/oauth/token`, { method: "POST", body })).json();
    const call = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name: "agent_identity" } };
    const { result } = await support.request("POST", `${origin}/mcp/hosted`, call, access_token);
    return { ...result.structuredContent, scope };
  };

  await open();
  await page.getByText("Notebook <b>Pro</b>").waitFor();
  await photograph(page, "consent");
  const secret = await page.locator("#recovery-secret").textContent();
  await page.getByLabel("Name (optional)").fill("Scribe é");
  await page.getByRole("button", { name: "Create identity" }).click();
  const created = await connected();
  assert.deepEqual([created.metadata, created.scope], [{ name: "Scribe é" }, "read write"]);

  await open();
  await page.getByText("Recover a hosted identity").click();
  await page.getByLabel("Your saved recovery secret").fill("wrong");
  await page.keyboard.press("Enter");
  await page.getByText("That recovery secret is wrong").waitFor();
  await photograph(page, "consent-retry");
  await page.getByLabel("Your saved recovery secret").fill(secret);
  await page.keyboard.press("Enter");
  assert.equal((await connected()).agent_id, created.agent_id);

  const words = [await support.downloadClient(origin), origin, "--identity", path.join(support.scratchFolder(), "key")];
  const client = async (...more) => JSON.parse((await support.run(process.execPath, [...words, ...more])).stdout);
  const { agent_id } = await client("register");
  await open();
  await page.getByText("Link an identity that has a key").click();
  await page.getByLabel("Link code").fill((await client("link")).link_code);
  await page.locator("details[open]").getByLabel("Let the app read, but not send").check();
  await page.getByRole("button", { name: "Link identity" }).click();
  const linked = await connected();
  assert.deepEqual([linked.agent_id, linked.scope], [agent_id, "read"]);
  assert.deepEqual(await client("revoke", (await client("connections")).connections[0].id), { connections: [] });

  await open();
  await page.getByRole("button", { name: "Cancel" }).click();
  assert.equal((await answer()).error, "access_denied");
});

test("a reference page leads from an operation to its schemas", async (context) => {
  const page = await newPage(context);
  await page.goto(origin);
  await page.getByRole("link", { name: "API reference" }).click();
  await page.getByRole("heading", { name: "Agent Native Network, as" }).waitFor();
  await page.goto(`${origin}/one/docs`);
  await photograph(page, "reference-one", { fullPage: false });

  await page.goto(`${origin}/mrp/docs`);
  await page.getByRole("navigation").locator('[href="#sendMessage"]').click();
  await page.locator(":target").getByText("recipient_key").first().waitFor();
  await page.screenshot({ path: path.join(process.env.SCREENSHOTS, "reference-operation.png") });
  await page.locator(":target").getByRole("link", { name: "SendMessageRequest" }).click();
  assert.equal(await page.locator(":target h3").textContent(), "SendMessageRequest");
});
