// The official TypeScript clients, old and new, at /mcp, at /mcp/hosted and on the served client's standard streams.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import * as current from "@modelcontextprotocol/client";
import * as currentStdio from "@modelcontextprotocol/client/stdio";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import * as oldStdio from "@modelcontextprotocol/sdk/client/stdio.js";
import * as oldHttp from "@modelcontextprotocol/sdk/client/streamableHttp.js";

import { createIdentity, downloadClient, overHttp, overMcp, scratchFolder, signIn, startServer } from "./support.mjs";

const { origin, admin } = await startServer();
const http = await overHttp(origin);
const me = { name: "interop", version: "1" };
const latest = { Http: current.StreamableHTTPClientTransport, Stdio: currentStdio.StdioClientTransport };
const KINDS = {
  "SDK 1": {
    newClient: () => new OldClient(me),
    Http: oldHttp.StreamableHTTPClientTransport,
    Stdio: oldStdio.StdioClientTransport,
  },
  "client 2 with the handshake": { newClient: () => new current.Client(me), ...latest },
  "client 2 on 2026-07-28": {
    newClient: () => new current.Client(me, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
    ...latest,
  },
};

/** Uses the four session tools. */
async function exchangeMail(call, session = {}) {
  const [{ agent_id }, peer] = [await call("agent_identity", session), await signIn(http)];
  const waiting = call("agent_get_inbox", { ...session, wait_seconds: 20 });
  await call("agent_send_message", { ...session, client_id: "out", recipient: peer.agent_id, body: "Hello" });
  const { session_token } = peer;
  assert.equal((await http("agent_get_inbox", { session_token })).messages[0].sender, agent_id);
  await http("agent_send_message", { session_token, client_id: "in", recipient: agent_id, body: "Hi" });
  const [{ id, body }] = (await waiting).messages;
  assert.deepEqual([body, (await call("agent_get_inbox", { ...session, ack: [id] })).messages], ["Hi", []]);
  assert.equal((await call("agent_get_public_messages", { ...session, limit: 0 })).error.field, "limit");
}

/** Keeps what an app keeps. */
function memoryProvider() {
  const kept = {};
  const redirectUrl = "http://localhost:9/callback";
  return {
    kept,
    redirectUrl,
    clientMetadata: {
      client_name: "Interop",
      redirect_uris: [redirectUrl],
      token_endpoint_auth_method: "client_secret_post",
    },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery) => void (kept.discovery = discovery),
    redirectToAuthorization: (url) => void (kept.consent = url),
  };
}

for (const [kind, { newClient, Http, Stdio }] of Object.entries(KINDS)) {
  const connect = async (context, transport) => {
    const client = newClient();
    context.after(() => client.close());
    await client.connect(transport);
    return client;
  };

  test(`${kind} signs in at /mcp`, async (context) => {
    const client = await connect(context, new Http(new URL(`${origin}/mcp`)));
    assert.equal((await client.listTools()).tools.length, 6);
    const { session_token } = await signIn(overMcp(client));
    await exchangeMail(overMcp(client), { session_token });
    await assert.rejects(client.callTool({ name: "agent_dance", arguments: {} }), { code: -32602 });
  });

  test(`${kind} signs in with OAuth, and survives its own parallel refreshes`, async (context) => {
    const authProvider = memoryProvider();
    const refreshes = [];
    const counting = (url, options) => {
      if (String(options?.body).includes("grant_type=refresh_token")) refreshes.push(String(options.body));
      return fetch(url, options);
    };
    const transport = () => new Http(new URL(`${origin}/mcp/hosted`), { authProvider, fetch: counting });
    const first = transport();
    await assert.rejects(connect(context, first));
    const answer = (await createIdentity(authProvider.kept.consent)).searchParams;
    await first.finishAuth(answer.get("code"), answer.get("iss"));

    const client = await connect(context, transport());
    assert.equal((await client.listTools()).tools.length, 4);
    const call = overMcp(client);
    await exchangeMail(call);
    const identity = await call("agent_identity");
    for (let round = 0; round < 3; round++) {
      authProvider.kept.tokens.access_token = "expired";
      const together = await Promise.all([1, 2, 3, 4].map(() => call("agent_identity")));
      assert.deepEqual(together, Array(4).fill(identity));
    }
    assert.ok(new Set(refreshes).size >= 3, "each round used a new refresh token");
    context.diagnostic(`${refreshes.length} refreshes with ${new Set(refreshes).size} tokens`);
  });

  test(`${kind} runs the served client, whose tools take and show no credential`, async (context) => {
    const args = [await downloadClient(origin), origin, "mcp", "--identity", path.join(scratchFolder(), "key.json")];
    const client = await connect(context, new Stdio({ command: process.execPath, args }));
    const { tools } = await client.listTools();
    const fields = tools.flatMap(({ inputSchema }) => [
      ...Object.keys(inputSchema.properties),
      ...inputSchema.required,
    ]);
    assert.deepEqual([tools.length, fields.filter((field) => /key|token|signature|challenge/.test(field))], [6, []]);
    const call = overMcp(client);
    const [{ agent_id }, session] = [
      await call("agent_register", { metadata: { a: 1 } }),
      await call("agent_authenticate"),
    ];
    assert.deepEqual([session.agent_id, session.session_token], [agent_id, undefined]);
    await exchangeMail(call);
    assert.equal((await admin("GET", "/v1/calls?limit=1")).calls[0].client, "mcp-bridge/interop");
  });
}
