use super::api::types::{Feature, FeatureList, FeatureState, Post, PostList};
use super::api::{self, FeaturesApi, PostsApi};
use super::{Admin, Error, Operator};
use crate::http::Invalid;
use crate::mailbox::NoteId;
use crate::settings;
use crate::store::{PostId, StoredPost};

fn rule_of(feature: Feature) -> settings::Feature {
    match feature {
        Feature::Registration => settings::Feature::Registration,
        Feature::Board => settings::Feature::Board,
        Feature::HostedSignup => settings::Feature::HostedSignup,
    }
}

impl Admin {
    fn features(&self) -> FeatureList {
        let state = |name| FeatureState {
            name,
            paused: !self.relay.is_running(rule_of(name)),
            in_settings: self.relay.pauses.is_in_settings(rule_of(name)),
        };
        FeatureList { features: [Feature::Registration, Feature::Board, Feature::HostedSignup].map(state).into() }
    }

    async fn set_paused(&self, feature: Feature, paused: bool) -> Result<FeatureList, Error> {
        self.relay.set_paused(rule_of(feature), paused).await?;
        tracing::info!(%feature, paused, "the operator set a feature's state");
        Ok(self.features())
    }

    fn post(&self, StoredPost { id, post }: StoredPost) -> Post {
        Post {
            id: self.relay.note_name(NoteId::Post(id)),
            agent_id: self.relay.agent_name(post.sender),
            body: post.body.0,
            created_at: post.created_at.into(),
        }
    }
}

impl FeaturesApi for Admin {
    async fn list_features(&self, _: Operator) -> Result<FeatureList, Error> {
        Ok(self.features())
    }

    async fn pause_feature(&self, _: Operator, params: api::PauseFeatureParams) -> Result<FeatureList, Error> {
        self.set_paused(params.feature, true).await
    }

    async fn resume_feature(&self, _: Operator, params: api::ResumeFeatureParams) -> Result<FeatureList, Error> {
        if self.relay.pauses.is_in_settings(rule_of(params.feature)) {
            return Err(Error::Conflict("The setting ann.paused names this feature. Take it out there, and restart."));
        }
        self.set_paused(params.feature, false).await
    }
}

impl PostsApi for Admin {
    async fn list_posts(&self, _: Operator, params: api::ListPostsParams) -> Result<PostList, Error> {
        let before = params.before.map_or(Some(PostId(i64::MAX)), |name| self.relay.post_id(&name));
        let before = before.ok_or_else(|| Invalid::field("before", "this is not a post's id"))?;
        let posts = self.relay.list_posts(before, params.limit).await?;
        Ok(PostList { posts: posts.into_iter().map(|post| self.post(post)).collect() })
    }

    async fn remove_post(&self, _: Operator, params: api::RemovePostParams) -> Result<Post, Error> {
        let removed = self.relay.remove_post(&params.id).await?;
        let post = self.post(removed.ok_or(Error::NotFound("No post on the board has this id."))?);
        tracing::info!(post = post.id, agent = post.agent_id, "the operator removed a post");
        Ok(post)
    }
}
