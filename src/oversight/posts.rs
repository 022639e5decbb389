//! Keeping the public board in order.

use crate::error::Result;
use crate::relay::Relay;
use crate::seal::Kind;
use crate::store::{AgentId, PostId, StoredPost, Tx, Write};

impl Relay {
    pub fn post_id(&self, name: &str) -> Option<PostId> {
        self.sealer.open(Kind::Post, name.strip_prefix("pub_")?).map(|(id, _)| PostId(id))
    }

    /// Newest first, even while the board is paused.
    pub async fn list_posts(&self, before: PostId, limit: i64) -> Result<Vec<StoredPost>> {
        self.store.read(move |db| db.posts_before(before, limit)).await
    }

    /// Returns the post, if it was on the board.
    pub async fn remove_post(&self, name: &str) -> Result<Option<StoredPost>> {
        let Some(id) = self.post_id(name) else { return Ok(None) };
        let remove = move |tx: &mut Tx| {
            let Some(post) = tx.posts_before(PostId(id.0 + 1), 1)?.pop().filter(|post| post.id == id) else {
                return Ok(None);
            };
            tx.blank_post(id).map(|()| Some(post))
        };
        // The board's lock, which its sweep takes too.
        self.store.write(Write::default().touching([AgentId(0)]), remove).await
    }
}
