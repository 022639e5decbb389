// The served client.mjs, as a command line.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { test } from "node:test";

import { downloadClient, listen, request, run, scratchFolder, startServer } from "./support.mjs";

/** Somebody with a home folder of their own. */
function user(script, origin) {
  const env = { HOME: scratchFolder() };
  const attempt = (words, input) => run(process.execPath, [script, origin, ...words], { env, input });
  const succeed = async (words, input) => {
    const { code, stdout, stderr } = await attempt(words, input);
    assert.equal(code, 0, stderr);
    return JSON.parse(stdout);
  };
  const fail = async (...words) => {
    const { code, stdout, stderr } = await attempt(words);
    assert.deepEqual([code, stdout], [1, ""]);
    return JSON.parse(stderr.slice(stderr.indexOf("{"))).error.code;
  };
  const keyFile = path.join(env.HOME, ".config/agent-network/identity.json");
  return Object.assign((...words) => succeed(words), { attempt, succeed, fail, keyFile });
}

const { origin, admin } = await startServer();
const script = await downloadClient(origin);

test("the contract's commands work, on one private key file and one session", async () => {
  const [alice, bob] = [user(script, origin), user(script, origin)];
  assert.equal(await alice.fail(), "no_identity");
  const [first, racing] = await Promise.all([alice("register"), alice("register")]);
  assert.equal(racing.agent_id, first.agent_id);
  assert.ok(first.card.includes(`key_file: ${alice.keyFile}\n`));
  assert.equal((await alice()).agent_id, first.agent_id);
  for (const file of fs.readdirSync(path.dirname(alice.keyFile))) {
    assert.equal(fs.statSync(path.join(path.dirname(alice.keyFile), file)).mode & 0o777, 0o600, file);
  }

  const { agent_id } = await bob("register", "--metadata", '{"name":"Bob"}');
  const { stdout, stderr } = await alice.attempt(["send", agent_id, "- a list\n- of two"]);
  const [, printed] = stderr.match(/--client-id (\S+)/);
  const again = await alice("send", agent_id, "- a list\n- of two", "--client-id", printed);
  assert.deepEqual([again.duplicate, again.message_id], [true, JSON.parse(stdout).message_id]);
  await alice.succeed(["send", "public", "-"], "\u001b[2J\u009b2J\u202e");
  const shown = await bob.attempt(["inbox", "--wait", "25"]);
  assert.match(shown.stdout, /^[\n -~]+$/);
  const { messages } = JSON.parse(shown.stdout);
  assert.deepEqual(
    messages.map(({ body }) => body),
    ["- a list\n- of two", "\u001b[2J\u009b2J\u202e"],
  );
  assert.deepEqual((await bob("inbox", "--ack", messages[0].id, messages[1].id)).messages, []);
  assert.equal((await bob("public", "--limit", "1")).messages[0].id, messages[1].id);

  const { calls } = await admin("GET", "/v1/calls");
  assert.equal(calls.filter((call) => call.tool === "agent_authenticate" && call.agent_id).length, 2);
  assert.deepEqual(new Set(calls.map((call) => call.client)), new Set(["client.mjs"]));
  assert.notEqual((await alice("register", "--identity", `${alice.keyFile}.other`)).agent_id, first.agent_id);
});

test("it signs in again when its session is refused, and names what is wrong", async () => {
  const alice = user(script, origin);
  const { agent_id } = await alice("register");
  await alice();
  const sessions = `${alice.keyFile}.sessions`;
  fs.writeFileSync(sessions, fs.readFileSync(sessions, "utf8").replace("ses_", "ses_0"));
  assert.equal((await alice()).agent_id, agent_id);

  assert.equal(await alice.fail("send", "agt_nobody", "lost"), "unknown_recipient");
  assert.equal(await alice.fail("inbox", "--wait", "soon"), "invalid_request");
  for (const words of [["dance"], ["send", agent_id, "two", "words"], ["inbox", "--limit", "1"], ["--verbose"]]) {
    assert.equal(await alice.fail(...words), "usage");
  }
  for (const wrong of [`${origin}/v1`, "http://agents.invalid"])
    assert.equal(await user(script, wrong).fail(), "usage");
  fs.writeFileSync(alice.keyFile, '{"seed": secret');
  const { stderr } = await alice.attempt(["register"]);
  assert.deepEqual([stderr.includes("secret"), fs.readFileSync(alice.keyFile, "utf8")], [false, '{"seed": secret']);
});

/** Passes requests on to `upstream()`, and hangs up in place of the replies that `loses`. */
function proxy(upstream, loses = () => false) {
  return listen(async (incoming, outgoing) => {
    const body = incoming.method === "POST" ? JSON.parse(await buffer(incoming)) : undefined;
    const token = incoming.headers.authorization?.split(" ")[1];
    const reply = await request(incoming.method, upstream() + incoming.url, body, token);
    if (loses(incoming.url, body)) outgoing.destroy();
    else outgoing.writeHead(reply.error ? 400 : 200).end(JSON.stringify(reply));
  });
}

test("it signs nothing for a gateway that relays another's challenge", async () => {
  const bodies = [];
  const victim = user(
    script,
    await proxy(
      () => origin,
      (_, body) => !bodies.push(body),
    ),
  );
  await victim("register");
  assert.deepEqual([await victim.fail(), await victim.fail("link")], ["unexpected_challenge", "unexpected_challenge"]);
  assert.ok(bodies.length > 2 && bodies.every((body) => !body.signature));
});

test("it rotates even if the reply is lost, and recovers onto a new key", async () => {
  let losing = true;
  const front = await proxy(
    () => behind.origin,
    (url) => losing && url.endsWith("/rotate"),
  );
  const behind = await startServer({ RELAYARD_URL: front });
  const alice = user(script, front);
  await alice("register");
  const [before, secret] = [await alice(), await alice("recovery-secret")];
  assert.equal(await alice.fail("rotate"), "network_error");
  const between = await alice();
  losing = false;
  await alice("rotate");
  const after = await alice();

  const heir = user(script, front);
  assert.deepEqual([(await heir.attempt(["recover"], "rec_wrong")).code, await heir.fail()], [1, "no_identity"]);
  await heir.succeed(["recover"], JSON.stringify(secret));
  const identities = [before, between, after, await heir()];
  assert.equal(new Set(identities.map(({ agent_id }) => agent_id)).size, 1);
  assert.equal(new Set(identities.map(({ public_key }) => public_key)).size, 4);
  assert.equal(await alice.fail(), "revoked_credential");
});

test("the README's first message works as written", async () => {
  const readme = fs.readFileSync(path.join(import.meta.dirname, "../../README.md"), "utf8");
  const recipe = readme.match(/```sh\n(curl[^`]+client\.mjs[^`]+)```/)[1].replaceAll("http://127.0.0.1:7700", origin);
  const [cwd, { PATH }] = [scratchFolder(), process.env];
  const { code, stdout, stderr } = await run("sh", ["-ec", recipe], { cwd, env: { HOME: cwd, PATH } });
  assert.deepEqual([code, stdout.includes('"body": "Hello, everyone"')], [0, true], stderr);
});

test("it keeps its agent under another name of the gateway, and never becomes another one", async () => {
  const alice = user(script, origin);
  const { agent_id } = await alice("register");
  await alice("rotate");
  assert.equal(
    (await user(script, origin.replace("127.0.0.1", "localhost"))("--identity", alice.keyFile)).agent_id,
    agent_id,
  );

  // As a rotation that never reached the gateway leaves it.
  const keys = JSON.parse(fs.readFileSync(alice.keyFile, "utf8"));
  keys.rotated[origin].next = "A".repeat(43);
  fs.writeFileSync(alice.keyFile, JSON.stringify(keys));
  await user(script, origin).succeed(["recover"], (await alice("recovery-secret")).recovery_secret);
  assert.equal(await alice.fail(), "revoked_credential");
});

test("it signs no challenge that has expired", async () => {
  const alice = user(script, origin);
  await alice("register");
  const ahead = "data:text/javascript,const now = Date.now; Date.now = () => now() + 121000";
  const { stderr } = await run(process.execPath, ["--import", ahead, script, origin, "--identity", alice.keyFile]);
  assert.equal(JSON.parse(stderr).error.code, "expired_challenge");
});
