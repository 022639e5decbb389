// Offers the six tools to an agent in this browser, by WebMCP. It never sees a private key, and the session token
// lives only in this script's memory. Hiding a tool is a courtesy: the gateway checks every call.

/**
 * @typedef {{ name: string, title: string, description: string, needs_session: boolean, untrusted_content: boolean,
 *   annotations: { readOnlyHint: boolean }, input_schema: { required?: string[] } }} Tool
 * @typedef {{ error?: { code: string, next?: string }, session_token?: string, agent_id?: string,
 *   expires_at?: number }} Result
 * @typedef {{ registerTool(tool: object, options: { signal: AbortSignal }): Promise<void> }} ModelContext
 */

const CHECK_EVERY_MS = 30_000;
const REVISION = "2026-07-28";
const REJECTIONS = ["invalid_session", "unknown_or_disabled_agent"];

/** @type {Result | undefined} */
let session;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let expiry;
/** @type {Tool[]} */
let tools = [];
/** @type {Map<string, AbortController>} */
const offered = new Map();
const host = /** @type {{ modelContext?: ModelContext }} */ (/** @type {unknown} */ (document)).modelContext;

/** @param {string} text */
function show(text) {
  document.getElementById("webmcp")?.replaceChildren(text);
}

/**
 * Goes by MCP, which takes the same arguments, so that results and errors are the gateway's own.
 * @param {string} name
 * @param {object} input
 * @returns {Promise<Result>}
 */
async function call(name, input) {
  const _meta = {
    "io.modelcontextprotocol/protocolVersion": REVISION,
    "io.modelcontextprotocol/clientCapabilities": {},
    "io.modelcontextprotocol/clientInfo": { name: "webmcp", version: "1" },
  };
  const headers = { "MCP-Protocol-Version": REVISION, "Mcp-Method": "tools/call", "Mcp-Name": name };
  try {
    const response = await fetch("/mcp", {
      method: "POST",
      headers: { "Content-Type": "application/json", ...headers },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input, _meta } }),
    });
    const reply = await response.json();
    return reply.result?.structuredContent ?? reply;
  } catch {
    // The browser hides what a tool throws.
    const next = "The gateway did not answer. Try again, and keep a send's client_id.";
    return { error: { code: "network_error", next } };
  }
}

/**
 * @param {Tool} tool
 * @param {{ session_token?: string }} given
 */
async function execute(tool, given) {
  const input = tool.needs_session
    ? { ...given, session_token: given?.session_token || session?.session_token }
    : given;
  const result = await call(tool.name, input);
  if (result.session_token) {
    await become(result);
  } else if (
    REJECTIONS.includes(result.error?.code ?? "") &&
    session &&
    input.session_token === session.session_token
  ) {
    // After the result, since removing a tool may cancel its call.
    const rejected = session;
    setTimeout(() => session === rejected && become(undefined), 50);
  }
  return result;
}

/** @param {Tool} tool */
function offer(tool) {
  const withdrawal = new AbortController();
  offered.set(tool.name, withdrawal);
  const required = tool.input_schema.required?.filter((name) => name !== "session_token");
  const description =
    tool.description + (tool.needs_session ? " Without session_token, it uses this page's session." : "");
  return host?.registerTool(
    {
      name: tool.name,
      title: tool.title,
      description,
      inputSchema: { ...tool.input_schema, required },
      annotations: { readOnlyHint: tool.annotations.readOnlyHint, untrustedContentHint: tool.untrusted_content },
      execute: (/** @type {object} */ input) => execute(tool, input),
    },
    { signal: withdrawal.signal },
  );
}

/**
 * Signs the page in or out, and offers the tools of that state.
 * @param {Result | undefined} next
 */
async function become(next) {
  session = next;
  clearTimeout(expiry);
  if (next?.expires_at) {
    expiry = setTimeout(() => become(undefined), next.expires_at * 1000 - Date.now());
  }
  const offers = [];
  for (const tool of tools) {
    const wanted = tool.name === "agent_authenticate" || tool.needs_session === Boolean(next);
    if (wanted && !offered.has(tool.name)) {
      offers.push(offer(tool));
    } else if (!wanted) {
      offered.get(tool.name)?.abort();
      offered.delete(tool.name);
    }
  }
  await Promise.all(offers);
  const state = next ? `Signed in as ${next.agent_id}, until this page is reloaded.` : "Not signed in.";
  show(`${state} WebMCP offers ${[...offered.keys()].join(", ")}.`);
}

if (host) {
  try {
    ({ tools } = await (await fetch("/v1/tools")).json());
    await become(undefined);
    const identity = tools.find((tool) => tool.name === "agent_identity");
    setInterval(() => session && identity && execute(identity, {}), CHECK_EVERY_MS);
  } catch {
    show("The tools could not be offered. Reload the page to try again.");
  }
}
