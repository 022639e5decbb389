//! An OpenAI-style embeddings endpoint.

use std::time::Duration;

use http_body_util::{BodyExt, Limited};
use serde::Deserialize;
use serde_json::json;

use super::client;
use crate::error::{Error, Result};
use crate::settings;
use crate::store::Digest;

const ANSWER_BYTES: usize = 16 << 20;

/// A vector is stored as one signed byte for each dimension.
pub struct Embedder {
    http: client::Client,
    url: http::Uri,
    headers: http::HeaderMap,
    model: String,
    /// Never 0. Vectors from different models cannot be compared.
    pub fingerprint: i64,
}

#[derive(Deserialize)]
struct Answer {
    data: Vec<Embedding>,
}

#[derive(Deserialize)]
struct Embedding {
    index: usize,
    embedding: Vec<f32>,
}

fn quantise(vector: &[f32]) -> Vec<u8> {
    let largest = vector.iter().fold(f32::MIN_POSITIVE, |largest, value| largest.max(value.abs()));
    vector.iter().map(|value| (value / largest * 127.0).round() as i8 as u8).collect()
}

impl Embedder {
    pub fn of(settings: &settings::One) -> anyhow::Result<Option<Self>> {
        let (Some(url), Some(model)) = (&settings.embeddings_url, &settings.embeddings_model) else { return Ok(None) };
        let key = settings::read_key(Some(settings::EMBEDDINGS_KEY), settings.embeddings_key_file.as_deref())?;
        let (endpoint, key) =
            (super::endpoint(url, "embeddings")?, key.map(|key| ("authorization", format!("Bearer {key}"))));
        Ok(Some(Self {
            http: client::for_url(&endpoint)?,
            url: endpoint,
            headers: super::header_map(url, Vec::from_iter(key))?,
            fingerprint: i64::from_le_bytes(*Digest::of(model).0.first_chunk().expect("a digest has 32 bytes")) | 1,
            model: model.clone(),
        }))
    }

    /// `None` if the server refuses these texts in particular, as it does one that is too long.
    pub async fn embed(&self, texts: &[&str], patience: Duration) -> Result<Option<Vec<Vec<u8>>>> {
        let ask = async {
            let body = json!({"model": self.model, "input": texts}).to_string();
            let response = self.http.post(&self.url, &self.headers, body.into()).await?;
            if matches!(response.status().as_u16(), 400 | 413 | 422 | 500) {
                return Ok(None);
            }
            anyhow::ensure!(response.status().is_success(), "it answered {}", response.status());
            let body =
                Limited::new(response.into_body(), ANSWER_BYTES).collect().await.map_err(anyhow::Error::from_boxed)?;
            // The parser's words could quote the answer.
            serde_json::from_slice::<Answer>(&body.to_bytes())
                .map(Some)
                .map_err(|_| anyhow::anyhow!("it gave no vectors"))
        };
        let answer = tokio::time::timeout(patience, ask).await.unwrap_or_else(|late| Err(late.into()));
        let answer = answer.map_err(|error| Error::storage(format!("the embeddings endpoint failed: {error:#}")))?;
        let Some(mut answer) = answer else { return Ok(None) };
        answer.data.sort_by_key(|one| one.index);
        Ok((answer.data.len() == texts.len()).then(|| answer.data.iter().map(|one| quantise(&one.embedding)).collect()))
    }

    pub fn cosine(first: &[u8], second: &[u8]) -> f64 {
        let dot = |a: &[u8], b: &[u8]| {
            f64::from(a.iter().zip(b).map(|(a, b)| i32::from(*a as i8) * i32::from(*b as i8)).sum::<i32>())
        };
        let lengths = (dot(first, first) * dot(second, second)).sqrt();
        if first.len() == second.len() && lengths > 0.0 { (dot(first, second) / lengths).clamp(-1.0, 1.0) } else { 0.0 }
    }
}
