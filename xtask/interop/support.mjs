// What the Node tests share: the binary that `cargo xtask interop` names, agents, and a browser.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { generateKeyPairSync, sign } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";

import { chromium } from "playwright-core";

/** Removed when the test or file that asked for it ends, as servers and browsers are. */
export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(tmpdir(), "relayard-interop-"));
  after(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export async function startServer(variables = {}) {
  const [data, anyPort] = [scratchFolder(), "127.0.0.1:0"];
  const flags = ["serve", "--data", data, "--listen", anyPort, "--admin-listen", anyPort];
  const server = spawn(process.env.SERVER_BINARY, flags, { env: variables, stdio: ["ignore", "pipe", "inherit"] });
  after(() => server.kill("SIGKILL"));
  const [ready] = await once(createInterface({ input: server.stdout }), "line");
  const read = (name) => fs.readFileSync(path.join(data, name), "utf8").trim();
  const admin = (method, target) => request(method, read("admin.url") + target, undefined, read("admin.token"));
  const operate = async (...words) => (await run(process.env.SERVER_BINARY, [...words, "--data", data])).stdout.trim();
  const credential = (...words) => operate("credential", "create", ...words);
  return { origin: `http://${ready.split(" ").at(-1)}`, admin, operate, credential, stop: () => server.kill() };
}

export async function request(method, url, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return (await fetch(url, { method, headers, body: method === "POST" ? JSON.stringify(body) : undefined })).json();
}

/** Serves `handle` on loopback, and returns its origin. */
export async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  after(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

export function run(program, words, { input = "", ...options } = {}) {
  return new Promise((resolve) => {
    const done = (error, stdout, stderr) => resolve({ code: error ? error.code : 0, stdout, stderr });
    execFile(program, words, options, done).stdin.end(input);
  });
}

export function newKey() {
  const { publicKey, privateKey } = generateKeyPairSync("ed25519");
  return {
    public_key: publicKey.export({ format: "jwk" }).x,
    sign: (text) => sign(null, Buffer.from(text), privateKey).toString("base64url"),
  };
}

/** Calls tools over HTTP, where a `session_token` argument becomes the header. */
export async function overHttp(origin) {
  const { tools } = await request("GET", `${origin}/v1/tools`);
  return (name, { session_token, ...body } = {}) => {
    const { method, path } = tools.find((tool) => tool.name === name);
    return request(method, origin + path, body, session_token);
  };
}

/** Registers and signs in through `call`, and returns the session. */
export async function signIn(call, key = newKey()) {
  const { agent_id } = await call("agent_register", { public_key: key.public_key });
  const { challenge_id, message } = await call("agent_authenticate", { phase: "challenge", agent_id });
  const proof = { phase: "prove", agent_id, challenge_id, message, signature: key.sign(message) };
  const session = await call("agent_authenticate", proof);
  assert.ok(session.session_token, JSON.stringify(session));
  return session;
}

/** Calls tools through an official MCP client. */
export function overMcp(client) {
  return async (name, input = {}) => {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    assert.deepEqual([JSON.parse(content[0].text), isError], [structuredContent, "error" in structuredContent]);
    return structuredContent;
  };
}

export async function downloadClient(origin) {
  const script = path.join(scratchFolder(), "client.mjs");
  fs.writeFileSync(script, await (await fetch(`${origin}/client.mjs`)).text());
  return script;
}

/** Does what a person does on the consent page, and returns where that leads. */
export async function createIdentity(url) {
  const [, ticket] = (await (await fetch(url)).text()).match(/name="ticket" value="([^"]+)"/);
  const body = new URLSearchParams({ choice: "create", ticket });
  return new URL((await fetch(url, { method: "POST", body, redirect: "manual" })).headers.get("location"));
}

export async function startBrowser({ webMcp = true } = {}) {
  const args = webMcp ? ["--enable-features=WebMCP"] : [];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  after(() => browser.close());
  return browser;
}

/** A page that fails its test if it breaks its own policy or reaches beyond loopback. */
export async function newPage(context, browser) {
  const [page, faults] = [await browser.newPage(), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
  page.on("request", (sent) => new URL(sent.url()).hostname === "127.0.0.1" || faults.push(sent.url()));
  context.after(() => assert.deepEqual(faults, []));
  return page;
}

/** Saves the page in the folder in SCREENSHOTS, light and dark, narrow and wide. It must not scroll sideways. */
export async function photograph(page, name, { fullPage = true } = {}) {
  for (const width of [380, 1100]) {
    await page.setViewportSize({ width, height: 800 });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, name);
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({
        path: path.join(process.env.SCREENSHOTS, `${name}-${colorScheme}-${width}.png`),
        fullPage,
      });
    }
  }
}

/** Calls tools as an agent in the page would. */
export function overWebMcp(page) {
  return async (name, input = {}) => {
    const execute = async ([name, input]) => {
      const tool = (await document.modelContext.getTools()).find((tool) => tool.name === name);
      return document.modelContext.executeTool(tool, input);
    };
    return JSON.parse(await page.evaluate(execute, [name, input]));
  };
}
