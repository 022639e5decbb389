//! Keeping the public board in order.

use crate::error::Result;
use crate::relay::Relay;
use crate::store::{Lock, PostId, StoredPost, Tx, Write};

impl Relay {
    /// Newest first, even while the board is paused.
    pub async fn list_posts(&self, before: PostId, limit: i64) -> Result<Vec<StoredPost>> {
        self.store.read(move |db| db.posts_before(before, limit)).await
    }

    /// Returns the post, if it was on the board.
    pub async fn remove_post(&self, name: &str) -> Result<Option<StoredPost>> {
        // No post has this number.
        let id = self.post_id(name).unwrap_or(PostId(0));
        let remove = move |tx: &mut Tx| {
            let Some(post) = tx.posts_before(PostId(id.0 + 1), 1)?.pop().filter(|post| post.id == id) else {
                return Ok(None);
            };
            tx.blank_post(id).map(|()| Some(post))
        };
        self.store.write(Write::default().locking(Lock::Board), remove).await
    }
}
