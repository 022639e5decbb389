use relayard_generated::wire::RawJson;
use serde_json::json;

use super::api::types::{
    Available, AvailableStatus, ComponentHealth, ComponentHealthStatus, Health, HealthDetails, HealthStatus,
    Unavailable, UnavailableStatus,
};
use super::api::{GetReadyReply, HealthApi};
use super::{Error, Mrp, Result};
use crate::health::Component;
use crate::http::{self, Head};

impl HealthApi for Mrp {
    async fn get_health(&self) -> Result<Health> {
        let HealthDetails { status, version, timestamp, .. } = self.get_health_details().await?;
        Ok(Health { status, version, timestamp })
    }

    async fn get_health_details(&self) -> Result<HealthDetails> {
        let health = self.relay.check_health().await;
        if !health.database.works {
            return Err(Error::storage());
        }
        Ok(HealthDetails {
            status: if health.blobs.works { HealthStatus::Ok } else { HealthStatus::Degraded },
            version: crate::VERSION.to_owned(),
            timestamp: self.relay.clock.now().into(),
            components: [("database".into(), component(health.database)), ("blobs".into(), component(health.blobs))]
                .into(),
        })
    }

    async fn get_live(&self) -> Result<Available> {
        Ok(Available { status: AvailableStatus::Ok })
    }

    async fn get_ready(&self) -> Result<GetReadyReply> {
        let health = self.relay.check_health().await;
        Ok(match health.database.works && health.blobs.works && !self.relay.stopping.is_cancelled() {
            true => GetReadyReply::Status200(Available { status: AvailableStatus::Ok }),
            false => GetReadyReply::Status503(Unavailable { status: UnavailableStatus::Unavailable }),
        })
    }

    async fn get_reference(&self, _: &Head) -> Result<http::Response> {
        Ok(http::reference_page(relayard_specs::MRP))
    }

    async fn get_open_api_spec(&self, request: &Head) -> Result<RawJson> {
        let live = json!({"x-relayard-limits": self.relay.limits, "x-relayard-strict": self.relay.strict});
        Ok(http::served_document(relayard_specs::MRP, request, live))
    }
}

fn component(component: Component) -> ComponentHealth {
    let status = if component.works { ComponentHealthStatus::Ok } else { ComponentHealthStatus::Down };
    ComponentHealth { status, latency_ms: component.latency.as_millis() as i64 }
}
