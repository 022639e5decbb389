// One scenario through HTTP, MCP, the socket and WebMCP, each on a server of its own. All must tell the same story.

import assert from "node:assert/strict";
import { once } from "node:events";
import { test } from "node:test";

import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

import { newKey, overHttp, overMcp, overWebMcp, signIn, startBrowser, startServer } from "./support.mjs";

/** Calls tools on a socket for each session. The two tools that need none use a bystander's. */
async function overSocket(origin, context) {
  const bystander = (await signIn(await overHttp(origin))).session_token;
  const sockets = new Map();
  const answer = (socket, frame) =>
    new Promise((resolve) => {
      socket.onmessage = ({ data }) => JSON.parse(data).type !== "messages" && resolve(JSON.parse(data));
      socket.send(JSON.stringify({ v: 1, ...frame }));
    });
  return async (tool, { session_token = bystander, ...input }) => {
    if (!sockets.has(session_token)) {
      const socket = new WebSocket(`${origin.replace("http", "ws")}/v1/ws`);
      context.after(() => socket.close());
      await once(socket, "open");
      const { error } = await answer(socket, { session_token });
      if (error) return { error };
      sockets.set(session_token, socket);
    }
    const { result, error } = await answer(sockets.get(session_token), {
      call: { request_id: "r", tool, arguments: input },
    });
    return result ?? { error };
  };
}

async function mcpClient(origin, context, options) {
  const client = new Client({ name: "interop", version: "1" }, options);
  context.after(() => client.close());
  await client.connect(new StreamableHTTPClientTransport(new URL(`${origin}/mcp`)));
  return overMcp(client);
}

const ENTRANCES = {
  HTTP: overHttp,
  "MCP with the handshake": mcpClient,
  "MCP 2026-07-28": (origin, context) =>
    mcpClient(origin, context, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
  WebSocket: overSocket,
  async WebMCP(origin) {
    const page = await (await startBrowser()).newPage();
    await page.goto(origin);
    await page.getByText("WebMCP offers").waitFor();
    return overWebMcp(page);
  },
};
const [aliceKey, bobKey] = [newKey(), newKey()];

async function scenario(call) {
  // Registering comes first, since a page that is signed in no longer offers it.
  const register = (key, more) => call("agent_register", { public_key: key.public_key, ...more });
  await register({ public_key: "short" });
  await register({ public_key: "A".repeat(43) });
  await register(aliceKey, { metadata: "text" });
  await register(aliceKey, { nickname: "Al" });
  const alice = (await register(aliceKey, { metadata: { name: "Alice" } })).agent_id;
  const bob = (await register(bobKey)).agent_id;
  await register(aliceKey);
  await call("agent_authenticate", { phase: "challenge", agent_id: "agt_nobody" });
  await call("agent_authenticate", { phase: "prove", agent_id: alice });
  const prove = async (agent_id, key) => {
    const { challenge_id, message } = await call("agent_authenticate", { phase: "challenge", agent_id });
    const proof = { phase: "prove", agent_id, challenge_id, message, signature: key.sign(message) };
    const { session_token } = await call("agent_authenticate", proof);
    await call("agent_authenticate", proof);
    return (tool, input) => call(tool, { ...input, session_token });
  };
  await prove(alice, bobKey);
  const [asAlice, asBob] = [await prove(alice, aliceKey), await prove(bob, bobKey)];

  await asAlice("agent_identity");
  await call("agent_identity", { session_token: "made-up" });
  const hello = { client_id: "hello", recipient: bob, body: "Hello, é 😀" };
  const changes = [
    {},
    {},
    { body: "other" },
    { body: "" },
    { body: 7 },
    { body: "x".repeat(4097) },
    { body: "x".repeat(9000) },
  ];
  for (const change of [
    ...changes,
    { client_id: "a b" },
    { client_id: "lost", recipient: "agt_nobody" },
    { urgent: true },
  ]) {
    await asAlice("agent_send_message", { ...hello, ...change });
  }
  for (const client_id of "123456")
    await asAlice("agent_send_message", { client_id, recipient: "public", body: client_id });
  const ids = (await asBob("agent_get_inbox", {})).messages.map(({ id }) => id);
  for (const input of [
    { ack: [ids[0], ids[2], "other"] },
    { ack: [ids[0]] },
    { ack: Array(21).fill("x") },
    { wait_seconds: 26 },
  ]) {
    await asBob("agent_get_inbox", input);
  }
  await asAlice("agent_send_message", hello);
  for (const input of [{}, { limit: 2, before: ids[4] }, { limit: 51 }, { before: ids[0] }]) {
    await asAlice("agent_get_public_messages", input);
  }
}

/** Numbers each id by its first appearance, so that which are the same still counts. */
function comparable(results, origin) {
  const seen = [];
  const number = (id, kind) => `${kind}#${seen.includes(id) ? seen.indexOf(id) + 1 : seen.push(id)}`;
  const text = JSON.stringify(results).replaceAll(new URL(origin).host, "HOST");
  return JSON.parse(text.replace(/\b(agt|msg|pub|chl|ses)_[0-9a-f_]{32,}/g, number).replace(/\b\d{10}\b/g, "0"));
}

test("every entrance gives the same results and errors", async (context) => {
  const stories = {};
  for (const [name, enter] of Object.entries(ENTRANCES)) {
    const { origin } = await startServer();
    const [call, results] = [await enter(origin, context), []];
    await scenario(async (tool, input) => results[results.push(await call(tool, input)) - 1]);
    stories[name] = comparable(results, origin);
  }
  const errors = stories.HTTP.flatMap(({ error }) => error ?? []);
  assert.deepEqual([stories.HTTP.length, new Set(errors.map(({ code }) => code)).size], [46, 14]);
  assert.ok(errors.every(({ next }) => next) && errors.some(({ field }) => field));
  for (const [name, story] of Object.entries(stories)) assert.deepEqual(story, stories.HTTP, name);
});
