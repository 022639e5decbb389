// The list of agents, and each one's page.

import { call, get } from "./api.js";
import * as dom from "./dom.js";
import { attemptsTable } from "./lists.js";

const { action, bytes, element, time } = dom;

function standing({ suspended, admitted }) {
  return dom.marked(!suspended && admitted, suspended ? "suspended" : admitted ? "active" : "unapproved");
}

function suspension({ agent_id, suspended }) {
  const set = () => call(suspended ? "DELETE" : "PUT", `v1/agents/${agent_id}/suspension`);
  return suspended ? action("Unsuspend", set) : action("Suspend", set, `Refuse all requests from ${agent_id}?`);
}

const contracts = (agent) => agent.contracts.join(",\u00a0").toUpperCase();
const approve = (name) => call("POST", "v1/approvals", { agents: [name] });

async function list(suspended) {
  const columns = {
    Agent: ({ agent_id }) => dom.agentLink(agent_id),
    Name: ({ name }) => dom.theirs(name),
    Contracts: contracts,
    Standing: standing,
    "Last seen": ({ last_seen_at }) => time(last_seen_at),
    Waiting: ({ waiting_bytes }) => bytes(waiting_bytes),
    "": (agent) => dom.row(suspension(agent)),
  };
  const load = async (last, limit) => (await get("v1/agents", { suspended, before: last?.agent_id, limit })).agents;
  const [status, agents] = await Promise.all([get("v1/status"), dom.pagedTable(columns, load)]);
  const find = dom.form({ name: "Public key or id" }, "Find", ({ name }) => (location.hash = `agents/${name}`));
  find.append(
    element("a", { href: suspended ? "#agents" : "#agents/suspended" }, suspended ? "All" : "Suspended only"),
  );
  return [
    ...dom.heading("Agents", "Newest first. A name is the agent's own claim."),
    find,
    status.private && dom.form({ name: "Public key to let in" }, "Approve", ({ name }) => approve(name)),
    agents,
  ];
}

async function page(name) {
  const [{ agent, webhook, ...held }, status] = await Promise.all([get(`v1/agents/${name}`), get("v1/status")]);
  const id = agent.agent_id;
  const approval = agent.admitted
    ? action("Withdraw approval", () => call("DELETE", `v1/approvals/${id}`), `Shut ${id} out of the network?`)
    : action("Approve", () => approve(id));
  const loss = `Delete ${id} with its inbox and blobs, for ever? Unless it is suspended, its key can start afresh.`;
  return [
    element("h1", {}, dom.theirs(agent.name) || "Agent"),
    dom.row(
      suspension(agent),
      status.private && approval,
      !held.granted && action("Grant the model", () => call("POST", "v1/credentials", { agent: id })),
      agent.custody !== "resident" && action("Delete", () => call("DELETE", `v1/agents/${id}`), loss),
    ),
    dom.facts({
      Id: dom.code(id),
      Key: dom.code(agent.public_key),
      Standing: standing(agent),
      Contracts: contracts(agent) || "none",
      Custody: agent.custody,
      "Key changes": held.rotations,
      Created: time(agent.created_at),
      "Last seen": time(agent.last_seen_at),
      "Inbox policy": held.inbox_policy,
      "Waiting mail": `${held.waiting_messages} (${bytes(agent.waiting_bytes)})`,
      "Sent mail": bytes(held.sent_bytes),
      Blobs: `${held.blobs} (${bytes(held.blob_bytes)})`,
      "Linked apps": held.linked_apps,
      Model: held.granted ? "granted" : "not granted",
      Webhook:
        webhook &&
        dom.theirs(`${webhook.receiver}, ${webhook.enabled ? "enabled" : "disabled"}, ${webhook.queued} queued`),
    }),
    webhook && element("h2", {}, "Webhook attempts"),
    webhook && (await attemptsTable({ agent: id })),
  ];
}

export function agents(name) {
  return !name || name === "suspended" ? list(name === "suspended") : page(encodeURIComponent(name));
}
