use base64::Engine;
use base64::prelude::{BASE64_STANDARD, BASE64_URL_SAFE_NO_PAD};
use hmac::{Hmac, KeyInit, Mac};
use http::{HeaderMap, HeaderName, HeaderValue};
use relayard_generated::wire::Timestamp;
use sha2::Sha256;

use super::api::types::{WebhookConfig, WebhookDelivery, WebhookRegistration};
use super::api::{self, WebhooksApi};
use super::messages::message;
use super::proof::MrpAuth;
use super::{Mrp, Result};
use crate::http::Invalid;
use crate::relay::Relay;
use crate::store::Webhook;
use crate::webhooks::Notice;

impl WebhooksApi for Mrp {
    async fn register_webhook(
        &self,
        caller: MrpAuth,
        params: api::RegisterWebhookParams,
        body: WebhookRegistration,
    ) -> Result<WebhookConfig> {
        let owner = caller.owner_of(&params.public_key)?;
        let secret = body.secret.strip_suffix('=').filter(|_| !self.relay.strict).unwrap_or(&body.secret);
        let secret = BASE64_URL_SAFE_NO_PAD.decode(secret).ok().and_then(|bytes| bytes.try_into().ok());
        let secret = secret.ok_or_else(|| Invalid::field("secret", "the value must be 32 bytes in base64url"))?;
        Ok(config(self.relay.register_webhook(owner, body.url, secret).await?))
    }

    async fn get_webhook(&self, caller: MrpAuth, params: api::GetWebhookParams) -> Result<WebhookConfig> {
        Ok(config(self.relay.get_webhook(caller.owner_of(&params.public_key)?).await?))
    }

    async fn delete_webhook(&self, caller: MrpAuth, params: api::DeleteWebhookParams) -> Result<()> {
        Ok(self.relay.delete_webhook(caller.owner_of(&params.public_key)?).await?)
    }
}

fn config(webhook: Webhook) -> WebhookConfig {
    WebhookConfig {
        url: webhook.url,
        enabled: webhook.enabled,
        consecutive_failures: webhook.failures,
        created_at: webhook.created_at.into(),
    }
}

/// MRP's headers sign the body alone. Those of Standard Webhooks, sent beside them, also sign the id and the time.
pub(crate) fn render_delivery(relay: &Relay, notice: Notice) -> crate::error::Result<(HeaderMap, Vec<u8>)> {
    let Notice { delivery_id: id, mail, secret, now } = notice;
    let delivery = WebhookDelivery { delivery_id: id.clone(), message: message(relay, mail)? };
    let body = serde_json::to_vec(&delivery).expect("models serialise");
    let seconds = now.unix_seconds();
    let standard_signature = sign(secret, &format!("{id}.{seconds}."), &body);
    let headers = [
        ("content-type", "application/json".to_owned()),
        ("x-m2m-webhook-signature", hex::encode(sign(secret, "", &body))),
        ("x-m2m-webhook-timestamp", Timestamp::from(now).to_string()),
        ("x-m2m-delivery-id", id.clone()),
        ("webhook-id", id),
        ("webhook-timestamp", seconds.to_string()),
        ("webhook-signature", format!("v1,{}", BASE64_STANDARD.encode(standard_signature))),
    ];
    let header =
        |(name, value)| (HeaderName::from_static(name), HeaderValue::try_from(value).expect("ASCII of our own"));
    Ok((headers.into_iter().map(header).collect(), body))
}

fn sign(secret: &[u8], prefix: &str, body: &[u8]) -> [u8; 32] {
    let mac = Hmac::<Sha256>::new_from_slice(secret).expect("HMAC takes a key of any length");
    mac.chain_update(prefix).chain_update(body).finalize().into_bytes().into()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_signature_matches_the_published_recipe() {
        let secret: [u8; 32] = std::array::from_fn(|index| index as u8);
        let signature = hex::encode(super::sign(&secret, "", br#"{"a":1}"#));
        assert_eq!(signature, "b4cebde30982443ec36c18fa99ad10a70e705bba779f57c37e84decb64ae50fb");
    }
}
