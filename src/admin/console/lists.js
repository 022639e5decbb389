// The pages that are one list each: credentials, token use, webhook attempts, the board and the call log.

import { call, get } from "./api.js";
import * as dom from "./dom.js";

const { action, agentLink, element, heading, marked, pagedTable, theirs, time } = dom;

async function showToken(issuing) {
  const { token } = await issuing;
  if (token) await dom.ask([element("p", {}, "Copy this token now. It is never shown again."), dom.code(token)]);
}

function credentialActions({ id, principal, revoked, agent_id, nostr_key }) {
  if (revoked) return null;
  const rotate = () => showToken(call("POST", `v1/credentials/${id}/rotation`));
  return dom.row(
    !agent_id && !nostr_key && action("Rotate", rotate, `Replace ${principal}'s token? The old one stops working.`),
    action(
      "Revoke",
      () => call("DELETE", `v1/credentials/${id}`),
      `Revoke this credential of ${principal}'s for ever?`,
    ),
  );
}

export async function credentials() {
  const columns = {
    Id: ({ id }) => id,
    Principal: ({ principal }) => theirs(principal),
    Place: ({ tenant, workspace }) => theirs(`${tenant} / ${workspace}`),
    Holder: (one) => agentLink(one.agent_id) ?? (one.nostr_key ? `Nostr ${one.nostr_key.slice(0, 12)}` : "token"),
    Scopes: ({ scopes }) => scopes.join(", ").replaceAll("_", " "),
    Ends: ({ revoked, expires_at }) => (revoked ? marked(false, "revoked") : (time(expires_at) ?? "never")),
    "": credentialActions,
  };
  const fields = { principal: "Principal", agent: "Or an agent's key or id" };
  const load = async (last) => (await get("v1/credentials", { after: last?.id })).credentials;
  return [
    ...heading("Credentials", "Who may use the model. The command line can also set scopes, limits and an expiry."),
    dom.form(fields, "Create", (body) => showToken(call("POST", "v1/credentials", body))),
    await pagedTable(columns, load, 1000),
  ];
}

export async function usage() {
  const columns = {
    Principal: ({ principal }) => theirs(principal),
    Tenant: ({ tenant }) => theirs(tenant),
    Workspace: ({ workspace }) => theirs(workspace),
    Today: ({ today }) => dom.number(today),
    "30 days": ({ tokens }) => dom.number(tokens),
  };
  const { principals } = await get("v1/token-use", { days: 30 });
  return [...heading("Token use", "Input and output together, by UTC days."), dom.table(columns, principals)];
}

export function attemptsTable(filter) {
  const retry = (id) => action("Retry", () => call("POST", `v1/webhook-attempts/${id}/retry`));
  const columns = {
    At: ({ at }) => time(at),
    Agent: ({ agent_id }) => agentLink(agent_id),
    Try: ({ number }) => number,
    Result: ({ failure }) => marked(!failure, theirs(failure) ?? "delivered"),
    Next: ({ waiting, next_at }) => time(next_at) ?? (waiting && "given up"),
    "": ({ id, waiting }) => waiting && dom.row(retry(id)),
  };
  const load = async (last, limit) =>
    (await get("v1/webhook-attempts", { ...filter, before: last?.id, limit })).attempts;
  return pagedTable(columns, load);
}

export async function webhooks(choice) {
  const failed = choice === "failed";
  const other = element("a", { href: failed ? "#webhooks" : "#webhooks/failed" }, failed ? "All" : "Failures only");
  return [...heading("Webhooks", ["Each webhook's last 50 attempts. ", other]), await attemptsTable({ failed })];
}

export async function board() {
  const remove = (id) => action("Remove", () => call("DELETE", `v1/posts/${id}`), "Remove this post for everybody?");
  const columns = {
    At: ({ created_at }) => time(created_at),
    Agent: ({ agent_id }) => agentLink(agent_id),
    Text: ({ body }) => theirs(body),
    "": ({ id }) => dom.row(remove(id)),
  };
  const load = async (last, limit) => (await get("v1/posts", { before: last?.id, limit })).posts;
  return [...heading("Board", "Public posts, newest first."), await pagedTable(columns, load)];
}

export async function calls() {
  const columns = {
    At: ({ at }) => time(at),
    Tool: ({ tool }) => dom.code(tool),
    Entrance: ({ entrance }) => entrance,
    Agent: ({ agent_id }) => agentLink(agent_id),
    Result: ({ result }) => marked(result === "ok", result),
    ms: ({ duration_us }) => dom.number(duration_us / 1000),
    Client: ({ client }) => theirs(client),
    Address: ({ address, country }) => dom.code(country ? `${address} ${country}` : address),
  };
  const load = async (last, limit) => (await get("v1/calls", { before: last?.number, limit })).calls;
  return [...heading("Calls", "ANN's tool calls, without their arguments."), await pagedTable(columns, load)];
}
