//! One row of the call log for each tool call, even one whose caller hangs up.

use std::net::IpAddr;
use std::time::Instant;

use http::header::USER_AGENT;

use super::catalog::Tool;
use super::{Ann, Result, api};
use crate::call_log::ToolCall;
use crate::clock::Time;
use crate::http::{Exchange, Head, Response};
use crate::store::AgentId;

const NAME_CHARACTERS: usize = 48;

/// Written when it is dropped.
pub struct Record<'a> {
    ann: &'a Ann,
    began: (Time, Instant),
    entrance: &'static str,
    /// A name that is no tool's is the caller's own text, so it is not kept.
    tool: Option<&'static Tool>,
    client: Option<String>,
    address: IpAddr,
    result: &'static str,
    pub agent: Option<AgentId>,
}

/// X-Agent-Client if it is well formed, else MCP's name for the client, else the first word of User-Agent.
pub fn client_name(head: &Head, from_mcp: Option<&str>) -> Option<String> {
    let is_allowed = |character: char| character.is_ascii_alphanumeric() || "._/-+:@".contains(character);
    let tidy = |name: &str| {
        let characters = name.trim().chars().map(|character| if character == ' ' { '-' } else { character });
        Some(String::from_iter(characters.filter(|one| is_allowed(*one)).take(NAME_CHARACTERS)))
            .filter(|name| !name.is_empty())
    };
    let stated =
        head.header("x-agent-client").filter(|name| name.len() <= NAME_CHARACTERS && name.chars().all(is_allowed));
    [stated, from_mcp, head.header(USER_AGENT).and_then(|agent| agent.split(' ').next())]
        .into_iter()
        .flatten()
        .find_map(tidy)
}

impl Record<'_> {
    pub fn finish<T>(&mut self, outcome: Result<T>) -> Result<T> {
        self.result = outcome.as_ref().map_or_else(|error| error.name(), |_| "ok");
        outcome
    }
}

impl Drop for Record<'_> {
    fn drop(&mut self) {
        let is_unbounded =
            matches!(self.result, "rate_limited" | "agent_rate_limited" | "payload_too_large" | "cancelled");
        if is_unbounded && self.ann.spend(&self.ann.budgets.refusals_logged, self.address).is_err() {
            return;
        }
        self.ann.relay.call_log.record_call(ToolCall {
            at: self.began.0,
            entrance: self.entrance,
            tool: self.tool.map_or("unknown", |tool| &tool.entry.name),
            agent: self.agent,
            result: self.result,
            duration: self.began.1.elapsed(),
            client: self.client.take(),
            address: self.address,
        });
    }
}

/// The pipeline learns the agent, so it is read from there at the last moment.
struct HttpRecord<'a>(Record<'a>, &'a mut Exchange);

impl Drop for HttpRecord<'_> {
    fn drop(&mut self) {
        self.0.agent = self.1.head().agent.get().copied();
    }
}

impl Ann {
    pub(super) fn begin_record(
        &self,
        entrance: &'static str,
        tool: Option<&'static Tool>,
        client: Option<String>,
        address: IpAddr,
    ) -> Record<'_> {
        let began = (self.relay.clock.now(), Instant::now());
        Record { ann: self, began, entrance, tool, client, address, result: "cancelled", agent: None }
    }

    pub(super) async fn record_over_http(
        &self,
        tool: &'static Tool,
        index: usize,
        exchange: &mut Exchange,
    ) -> Result<Response> {
        let head = exchange.head();
        let mut record =
            HttpRecord(self.begin_record("http", Some(tool), client_name(head, None), head.address), exchange);
        let outcome = api::dispatch(self, index, record.1).await;
        record.0.finish(outcome)
    }
}
