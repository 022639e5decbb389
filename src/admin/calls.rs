use super::api::types::{Call, CallList, DocumentReadList, DocumentReads};
use super::api::{CallsApi, ListCallsParams, ListDocumentReadsParams};
use super::{Admin, Error, Operator};
use crate::store;

impl CallsApi for Admin {
    async fn list_calls(&self, _: Operator, params: ListCallsParams) -> Result<CallList, Error> {
        let describe = |(number, call): (i64, store::Call)| Call {
            number,
            at: call.at.into(),
            entrance: call.entrance,
            tool: call.tool,
            agent_id: call.agent.map(|agent| self.relay.agent_name(agent)),
            result: call.result,
            duration_us: call.micros,
            client: call.client,
            address: call.address,
            country: call.country,
        };
        let calls = self.relay.call_log.calls(params.before, params.limit).await?;
        Ok(CallList { calls: calls.into_iter().map(describe).collect() })
    }

    async fn list_document_reads(
        &self,
        _: Operator,
        params: ListDocumentReadsParams,
    ) -> Result<DocumentReadList, Error> {
        let reads =
            self.relay.call_log.document_reads(params.during.map_or(self.relay.clock.now(), Into::into)).await?;
        let describe = |store::DocumentReads { path, user_agent, reads, .. }| DocumentReads { path, user_agent, reads };
        Ok(DocumentReadList { reads: reads.into_iter().map(describe).collect() })
    }
}
