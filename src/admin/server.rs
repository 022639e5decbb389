use relayard_generated::wire::RawJson;

use super::api::types::{Addresses, Health, Status};
use super::api::{CreateBackupReply, ServerApi};
use super::proof::Watcher;
use super::{Admin, AdminToken, Error, Operator};
use crate::http::{self, Head, Invalid, Response};

const USE_PG_DUMP: &str = "This server's data is in PostgreSQL. Back it up with pg_dump, and then copy the blob store.";

impl ServerApi for Admin {
    async fn get_status(&self, _: Operator) -> Result<Status, Error> {
        let (census, resident) = (self.relay.take_census().await?, self.relay.resident_addresses());
        Ok(Status {
            version: crate::VERSION.to_owned(),
            started_at: self.relay.started_at.into(),
            agents: census.agents,
            suspended_agents: census.suspended_agents,
            messages: census.messages,
            waiting_messages: census.waiting_messages,
            blobs: census.blobs,
            stored_bytes: census.stored_bytes,
            queued_deliveries: census.queued_deliveries,
            sockets: (self.relay.meters.sockets.total() + self.relay.network.agent_sockets.total()) as i64,
            private: self.relay.is_private,
            resident: resident.map(|own| Addresses { agent_id: own.agent_id, public_key: own.public_key }),
        })
    }

    async fn get_open_api_spec(&self, _: Operator, request: &Head) -> Result<RawJson, Error> {
        Ok(http::served_document(relayard_specs::ADMIN, request, serde_json::json!({})))
    }

    async fn get_reference(&self, _: &Head) -> Result<Response, Error> {
        Ok(http::reference_page(relayard_specs::ADMIN))
    }

    async fn get_health(&self, _: Operator) -> Result<Health, Error> {
        let health = self.relay.check_health().await;
        Ok(Health { database: health.database.works, blobs: health.blobs.works })
    }

    async fn get_metrics(&self, _: Watcher) -> Result<String, Error> {
        Ok(self.relay.get_metrics().await)
    }

    async fn create_backup(&self, _: AdminToken) -> Result<CreateBackupReply, Error> {
        let backup = self.relay.create_backup().await?.ok_or_else(|| Invalid::whole(USE_PG_DUMP))?;
        tracing::info!(bytes = backup.size, "the operator began a backup");
        Ok(CreateBackupReply { body: backup.chunks, content_length: backup.size as i64 })
    }
}
