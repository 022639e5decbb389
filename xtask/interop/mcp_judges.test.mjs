// The protocol's own conformance suite and inspector.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import path from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { createIdentity, request, run, scratchFolder, startServer } from "./support.mjs";

const { origin } = await startServer();
const tool = (name) => path.join(import.meta.dirname, "node_modules/.bin", name);
const baseline = path.join(import.meta.dirname, "mcp_baseline.yml");
const SCENARIOS = {
  "2025-11-25": ["server-initialize", "ping", "tools-list", "dns-rebinding-protection"],
  "2026-07-28": ["tools-list", "dns-rebinding-protection", "http-header-validation", "server-stateless", "caching"],
};

for (const [revision, scenarios] of Object.entries(SCENARIOS)) {
  for (const scenario of scenarios) {
    test(`conformance of ${revision}: ${scenario}`, async () => {
      const flags = ["--spec-version", revision, "--scenario", scenario, "--expected-failures", baseline];
      const words = ["server", "--url", `${origin}/mcp`, ...flags];
      const { code, stdout, stderr } = await run(tool("conformance"), words, { cwd: scratchFolder() });
      assert.equal(code, 0, stdout + stderr);
      assert.match(stdout, /Passed: [1-9]/);
    });
  }
}

test("conformance of the authorization server", async () => {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const port = String(probe.address().port);
  probe.close();
  const app = { redirect_uris: [`http://127.0.0.1:${port}/callback`] };
  const { client_id } = await request("POST", `${origin}/oauth/register`, app);
  const flags = ["--url", origin, "--client-id", client_id, "--resource", `${origin}/mcp/hosted`, "-p", port];
  const judge = spawn(tool("conformance"), ["authorization", ...flags], { cwd: scratchFolder() });
  const ended = once(judge, "exit");
  let said = "";
  for await (const line of createInterface({ input: judge.stdout })) {
    said += `${line}\n`;
    const [url] = line.match(/http\S+\/oauth\/authorize\?\S+/) ?? [];
    if (url) await fetch(await createIdentity(url));
  }
  assert.equal((await ended)[0], 0, said);
  assert.match(said, /authorization-code-grant: [1-9]\d* passed, 0 failed/);
});

for (const era of ["legacy", "modern"]) {
  test(`the inspector finds no fault in the ${era} tool list`, async () => {
    const flags = ["--transport", "http", "--method", "tools/list", "--strict", "--protocol-era", era];
    const env = { ...process.env, HOME: scratchFolder() };
    const { code, stdout, stderr } = await run(tool("mcp-inspector"), ["--cli", `${origin}/mcp`, ...flags], { env });
    assert.equal(code, 0, stdout + stderr);
    assert.equal(JSON.parse(stdout).tools.length, 6);
  });
}
