//! Vectors for what has been said, made in the background so that no turn waits for them.

use std::time::Duration;

use crate::error::{Error, Result};
use crate::providers::Embedder;
use crate::relay::Relay;
use crate::store::{Tx, Write};

const PER_REQUEST: i64 = 16;
/// Within the 512 tokens that small models take, for most text.
const EMBEDDED_BYTES: usize = 1200;
const PATIENCE: Duration = Duration::from_secs(60);

fn start(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// One text that the server refuses must not hold up the rest, nor a failing server cost every text its vector.
async fn embed_apart(embedder: &Embedder, texts: &[&str]) -> Result<Vec<Option<Vec<u8>>>> {
    embedder
        .embed(&["hello"], PATIENCE)
        .await?
        .ok_or_else(|| Error::storage("the embeddings endpoint refuses every text"))?;
    let mut vectors = Vec::new();
    for text in texts {
        let vector = match embedder.embed(&[text], PATIENCE).await? {
            None => embedder.embed(&[start(text, EMBEDDED_BYTES / 4)], PATIENCE).await?,
            vector => vector,
        };
        vectors.push(vector.and_then(|mut one| one.pop()));
    }
    Ok(vectors)
}

impl Relay {
    /// Embeds some of what has no vector yet, and says whether there was any.
    pub async fn embed_some(&self) -> Result<bool> {
        let Some(embedder) = &self.models.embedder else { return Ok(false) };
        let model = embedder.fingerprint;
        let due = self.store.read(move |db| db.unembedded(model, PER_REQUEST)).await?;
        if due.is_empty() {
            return Ok(false);
        }
        let texts = Vec::from_iter(due.iter().map(|utterance| start(&utterance.words.0, EMBEDDED_BYTES)));
        let vectors = match embedder.embed(&texts, PATIENCE).await? {
            Some(vectors) => vectors.into_iter().map(Some).collect(),
            None => embed_apart(embedder, &texts).await?,
        };
        let write = Write::default().owned_by(due.iter().map(|utterance| utterance.owner));
        let save = move |tx: &mut Tx| {
            due.iter().zip(&vectors).try_for_each(|(one, vector)| tx.put_vector(one, model, vector.as_deref()))
        };
        self.store.write(write, save).await.map(|()| true)
    }
}
