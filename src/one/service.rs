//! Voice grants and the documents.

use std::time::Duration;

use relayard_generated::wire::RawJson;
use serde_json::json;

use super::api::ServiceApi;
use super::api::types::{VoiceGrant, VoiceGrantRequest};
use super::proof::OneApiCredential;
use super::{One, Result};
use crate::http::{self, Head};

impl ServiceApi for One {
    async fn create_voice_grant(&self, caller: OneApiCredential, body: VoiceGrantRequest) -> Result<VoiceGrant> {
        let (token, expires_at) = self.relay.delegate_voice(&caller, Duration::from_secs(body.expires_in as u64))?;
        Ok(VoiceGrant { token, expires_at: expires_at.into() })
    }

    async fn get_mcp_protected_resource_metadata(&self, request: &Head) -> Result<RawJson> {
        let mut metadata = json!({
            "resource": format!("{}/mcp", request.base_url()),
            "resource_name": "relayard conversations",
            "bearer_methods_supported": ["header"],
        });
        if let Some(issuer) = &self.settings.openauth_issuer {
            metadata["authorization_servers"] = json!([issuer.as_str().trim_end_matches('/')]);
        }
        Ok(metadata.into())
    }

    async fn get_versioned_resource_metadata(&self, request: &Head) -> Result<RawJson> {
        self.get_mcp_protected_resource_metadata(request).await
    }

    async fn get_reference(&self, _: &Head) -> Result<http::Response> {
        Ok(http::reference_page(relayard_specs::ONE))
    }

    async fn get_open_api_spec(&self, request: &Head) -> Result<RawJson> {
        Ok(http::served_document(relayard_specs::ONE, request, json!({})))
    }
}
