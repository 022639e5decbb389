// One, with the AI SDK, Codex, nostr-tools and OpenAuth, over a model that follows a script.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { buffer, json } from "node:stream/consumers";
import { test } from "node:test";

import { createOpenAI } from "@ai-sdk/openai";
import { issuer } from "@openauthjs/openauth/issuer";
import { MemoryStorage } from "@openauthjs/openauth/storage/memory";
import { generateText, jsonSchema, stepCountIs, streamText, tool } from "ai";
import { finalizeEvent, generateSecretKey, getPublicKey, nip98 } from "nostr-tools";

import { listen, request, run, scratchFolder, startServer } from "./support.mjs";

const CALLS = { weather: { city: "Oslo" }, exec_command: { cmd: "echo $((6 * 7))" } };

/** It calls a tool that it knows, and then repeats the result. */
async function scriptedModel(incoming, reply) {
  const { messages, tools = [], stream } = await json(incoming);
  const result = messages.findLast((message) => message.role === "tool");
  const name = tools.map((offer) => offer.function.name).find((offered) => offered in CALLS);
  const call = { index: 0, id: "call_1", function: { name, arguments: JSON.stringify(CALLS[name]) } };
  const said = name && !result ? { tool_calls: [call] } : { content: `Result: ${result?.content}` };
  const body = JSON.stringify({ choices: [{ [stream ? "delta" : "message"]: said, finish_reason: "stop" }] });
  reply.end(stream ? `data: ${body}\n\ndata: [DONE]\n\n` : body);
}

async function startOne(variables) {
  const model = { RELAYARD_ONE_MODEL_URL: await listen(scriptedModel), RELAYARD_ONE_MODEL: "script" };
  const server = await startServer({ ...model, ...variables });
  return { ...server, base: `${server.origin}/one/v1`, token: await server.credential("--principal", "ada") };
}

test("the AI SDK completes a tool loop, whole and streamed", async () => {
  const { base, token } = await startOne();
  const inputSchema = jsonSchema({ type: "object", properties: { city: { type: "string" } } });
  const turn = {
    model: createOpenAI({ baseURL: base, apiKey: token }).responses("omega-agent"),
    tools: { weather: tool({ inputSchema, execute: ({ city }) => `rain in ${city}` }) },
    stopWhen: stepCountIs(3),
    prompt: "Weather?",
  };
  assert.equal((await generateText(turn)).text, "Result: rain in Oslo");
  assert.equal(await streamText(turn).text, "Result: rain in Oslo");
});

for (const overSocket of [false, true]) {
  test(`Codex completes a tool loop over ${overSocket ? "a socket" : "HTTP"}`, async () => {
    const [{ base, token }, home] = [await startOne(), scratchFolder()];
    const settings = `model = "omega-agent"
      model_provider = "relayard"
      check_for_update_on_startup = false
      analytics.enabled = false
      features.plugins = false
      [model_providers.relayard]
      name = "relayard"
      base_url = "${base}"
      env_key = "ONE_TOKEN"
      supports_websockets = ${overSocket}`;
    fs.writeFileSync(path.join(home, "config.toml"), settings);
    // Whatever else it would fetch ends at this proxy.
    const proxy = await listen((_, reply) => reply.writeHead(403).end());
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      CODEX_HOME: home,
      ONE_TOKEN: token,
      HTTPS_PROXY: proxy,
      NO_PROXY: "127.0.0.1",
    };
    const words = ["exec", "--skip-git-repo-check", "--sandbox", "danger-full-access", "Multiply."];
    const { code, stdout, stderr } = await run(path.resolve("node_modules/.bin/codex"), words, { env, cwd: home });
    assert.equal(code, 0, stderr);
    assert.match(stdout, /^Result: [^]*\b42\b/);
    assert.doesNotMatch(stderr, /Reconnecting|Falling back/i);
  });
}

test("a nostr-tools token works once, for a granted key", async () => {
  const [{ base, credential }, key, body] = [await startOne(), generateSecretKey(), { input: "Hi.\u2028é" }];
  const url = `${base}/responses`;
  const Authorization = await nip98.getToken(url, "post", (event) => finalizeEvent(event, key), true, body);
  const send = async () =>
    (await fetch(url, { method: "POST", headers: { Authorization }, body: JSON.stringify(body) })).status;
  assert.equal(await send(), 403);
  await credential("--principal", "nia", "--nostr-key", getPublicKey(key));
  assert.deepEqual([await send(), await send()], [200, 401]);
});

test("an OpenAuth token works for its audience, on the routes that take one", async () => {
  const app = issuer({
    storage: MemoryStorage(),
    subjects: { user: { "~standard": { validate: (value) => ({ value }) } } },
    providers: { machine: { type: "machine", init() {}, client: async ({ clientID }) => ({ id: clientID }) } },
    success: (reply, { id }) => reply.subject("user", { id }),
  });
  const origin = await listen(async (incoming, reply) => {
    const { method, headers } = incoming;
    const body = method === "POST" ? await buffer(incoming) : undefined;
    const answer = await app.fetch(new Request(origin + incoming.url, { method, headers, body }));
    reply.writeHead(answer.status).end(await answer.text());
  });
  const mint = async (client_id) => {
    const form = { grant_type: "client_credentials", provider: "machine", client_id, client_secret: "s" };
    return (await (await fetch(`${origin}/token`, { method: "POST", body: new URLSearchParams(form) })).json())
      .access_token;
  };
  const { base } = await startOne({ RELAYARD_ONE_OPENAUTH_ISSUER: origin, RELAYARD_ONE_OPENAUTH_AUDIENCES: "editor" });
  const [token, foreign] = [await mint("editor"), await mint("other")];
  const respond = (bearer) => request("POST", `${base}/responses`, { input: "Hi." }, bearer);
  assert.equal((await respond(token)).status, "completed");
  const forged = [token.split(".").slice(0, 2), foreign.split(".")[2]].flat().join(".");
  for (const refused of [foreign, forged]) assert.equal((await respond(refused)).error.code, "invalid_credential");
  assert.equal((await request("GET", `${base}/conversations`, undefined, token)).error.code, "invalid_credential");
  const listed = await request("POST", `${base}/mcp`, { jsonrpc: "2.0", id: 1, method: "tools/list" }, token);
  assert.equal(listed.result.tools.length, 6);
});
