use futures_util::future::try_join_all;

use super::api::types::{Addresses, AgentList, NewApprovals};
use super::api::{self, ApprovalsApi};
use super::{Admin, Error, Operator};
use crate::http::Invalid;
use crate::store::{Account, AgentId};

impl Admin {
    fn addresses(&self, account: &Account) -> Addresses {
        Addresses { agent_id: self.relay.agent_name(account.agent), public_key: account.key.to_string() }
    }

    fn agent_list(&self, accounts: &[Account]) -> AgentList {
        AgentList { agents: accounts.iter().map(|account| self.addresses(account)).collect() }
    }
}

impl ApprovalsApi for Admin {
    async fn approve_agents(&self, _: Operator, body: NewApprovals) -> Result<AgentList, Error> {
        let fields = Vec::from_iter((0..body.agents.len()).map(|place| format!("agents[{place}]")));
        let agents = fields.iter().zip(&body.agents).map(|(field, name)| self.agent_named(field, name));
        let accounts = self.relay.set_approved(try_join_all(agents).await?, true).await?;
        tracing::info!(agents = accounts.len(), "the operator approved agents");
        Ok(self.agent_list(&accounts))
    }

    async fn list_approvals(&self, _: Operator, params: api::ListApprovalsParams) -> Result<AgentList, Error> {
        let after = params.after.map_or(Some(AgentId(0)), |name| self.relay.agent_id(&name));
        let after = after.ok_or_else(|| Invalid::field("after", "this is not an agent's id"))?;
        Ok(self.agent_list(&self.relay.list_approved(after).await?))
    }

    async fn withdraw_approval(&self, _: Operator, params: api::WithdrawApprovalParams) -> Result<Addresses, Error> {
        let agent = self.agent_named("publicKey", &params.public_key).await?;
        let addresses = self.addresses(&self.relay.set_approved(vec![agent], false).await?[0]);
        tracing::info!(agent = addresses.agent_id, "the operator withdrew an approval");
        Ok(addresses)
    }
}
