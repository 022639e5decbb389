// The admin API, with this tab's session. Paths are relative, so that a tunnel or a proxy may move the console.

const STORED_AS = "relayard-console";

/** It fires `change` when the session ends. */
export const session = new EventTarget();

export function isSignedIn() {
  return sessionStorage.getItem(STORED_AS) !== null;
}

function forget() {
  if (!isSignedIn()) return;
  sessionStorage.removeItem(STORED_AS);
  session.dispatchEvent(new Event("change"));
}

async function send(method, path, body, headers) {
  const reply = await fetch(path, { method, headers, body: body && JSON.stringify(body) });
  const content = reply.headers.get("content-type") === "application/json" ? await reply.json() : await reply.text();
  if (reply.ok) return content;
  if (reply.status === 401 && headers) forget();
  throw new Error(content.error?.message ?? `The server answered ${reply.status}.`);
}

export function call(method, path, body) {
  return send(method, path, body, { Authorization: `Bearer ${sessionStorage.getItem(STORED_AS)}` });
}

/** Leaves out the parameters that are undefined. */
export function get(path, parameters = {}) {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return call("GET", `${path}?${new URLSearchParams(given)}`);
}

export async function signIn(code) {
  sessionStorage.setItem(STORED_AS, (await send("POST", "v1/console/sessions", { code })).token);
}

export async function signOut() {
  await call("DELETE", "v1/console/sessions").finally(forget);
}
