//! `relayard feature` and `relayard post`.

use anyhow::Result;
use relayard_client::admin::Client;
use relayard_client::admin::types::{Feature, FeatureState, Post};

use super::{explain, gather};
use crate::cli::report::{Report, shortened, time};
use crate::settings;

#[derive(clap::Subcommand)]
pub enum FeatureAction {
    /// See what is paused
    List,
    /// Pause one of ANN's features, until it is resumed
    Pause(Named),
    /// Resume it
    Resume(Named),
}

#[derive(clap::Args)]
pub struct Named {
    #[arg(value_parser = settings::Feature::ALL.map(settings::Feature::name))]
    feature: String,
}

#[derive(clap::Subcommand)]
pub enum PostAction {
    /// Read the board, newest first
    List {
        #[arg(long, value_name = "N", default_value_t = 50, value_parser = super::above_zero)]
        limit: usize,
    },
    /// Take a post off the board, and out of every inbox
    Remove {
        #[arg(value_parser = super::not_empty)]
        id: String,
    },
}

pub async fn feature(admin: &Client, action: FeatureAction) -> Result<Report> {
    let parse = |Named { feature }| feature.parse::<Feature>();
    let reply = match action {
        FeatureAction::List => admin.list_features().send().await,
        FeatureAction::Pause(named) => admin.pause_feature().feature(parse(named)?).send().await,
        FeatureAction::Resume(named) => admin.resume_feature().feature(parse(named)?).send().await,
    };
    let features = reply.map_err(explain)?.into_inner().features;
    let row = |feature: &FeatureState| {
        let state = match (feature.paused, feature.in_settings) {
            (false, _) => "running",
            (true, false) => "paused",
            (true, true) => "paused by ann.paused",
        };
        [feature.name.to_string(), state.into()]
    };
    Ok(Report::of(&features).table(["feature", "state"], features.iter().map(row)))
}

pub async fn post(admin: &Client, action: PostAction) -> Result<Report> {
    Ok(match action {
        PostAction::List { limit } => {
            let posts = gather(limit, 1000, async |last: Option<&Post>, limit| {
                let request = last.into_iter().fold(admin.list_posts(), |request, last| request.before(&last.id));
                Ok(request.limit(limit).send().await.map_err(explain)?.into_inner().posts)
            });
            let (posts, row) =
                (posts.await?, |post: Post| [post.id, time(post.created_at), post.agent_id, shortened(&post.body, 60)]);
            Report::of(&posts).table(["id", "at", "agent", "text"], posts.into_iter().map(row))
        }
        PostAction::Remove { id } => {
            let post = admin.remove_post().id(id).send().await.map_err(explain)?.into_inner();
            Report::of(&post).note(format!("The post by {} is removed.", post.agent_id))
        }
    })
}
