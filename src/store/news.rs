//! What nodes tell each other, by PostgreSQL's NOTIFY. It is sent with a commit, and only if that succeeds.

use std::future::poll_fn;
use std::time::Duration;

use diesel::sql_types::Text;
use serde::{Deserialize, Serialize};
use tokio_postgres::AsyncMessage;

use super::connection::Connection;
use super::pipeline::Pipeline;
use super::postgres::{failure, pg_notify, unnest};
use super::{Database, Store, Tx};
use crate::error::{Error, Result};
use crate::limits::Spent;
use crate::signals::Event;

const CHANNEL: &str = "relayard";
/// So many of the longest kind fit in the 8,000 bytes of a payload.
const PER_PAYLOAD: usize = 40;
/// A connection that does not answer within this is taken for lost.
const HEARTBEAT: Duration = Duration::from_secs(3);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum News {
    Event(Event),
    Spent(Spent),
}

pub(crate) enum Hearing {
    /// From now on nothing is missed.
    Began,
    News(News),
}

pub(super) fn tell(pipeline: &mut Pipeline, node: i64, news: impl Iterator<Item = News>) {
    let news = Vec::from_iter(news);
    let payload = |some| serde_json::to_string(&(node, some)).expect("news serialises");
    let payloads = Vec::from_iter(news.chunks(PER_PAYLOAD).map(payload));
    if !payloads.is_empty() {
        pipeline.execute(diesel::select(pg_notify(CHANNEL, unnest::<Text, _>(payloads))));
    }
}

impl Tx<'_> {
    pub(crate) fn tell_other_nodes(&mut self, news: impl Iterator<Item = News>) -> Result<()> {
        let Connection::Postgres(connection) = &*self.connection else { return Ok(()) };
        let mut pipeline = Pipeline::on(connection);
        tell(&mut pipeline, self.node, news);
        pipeline.run()
    }
}

async fn ask(client: &tokio_postgres::Client, statement: &str) -> Result<()> {
    let answer = tokio::time::timeout(HEARTBEAT, client.batch_execute(statement)).await;
    answer.map_err(|_| Error::storage("PostgreSQL fell silent"))?.map_err(failure)
}

impl Store {
    /// Passes on what other nodes tell, until it may have missed some.
    pub(crate) async fn listen(&self, hear: impl Fn(Hearing)) -> Result<()> {
        let Database::Postgres(postgres) = &self.database else { return std::future::pending().await };
        let (client, mut driver) = postgres.connect().await?;
        let receive = async {
            while let Some(message) = poll_fn(|context| driver.poll_message(context)).await {
                if let AsyncMessage::Notification(notice) = message.map_err(failure)? {
                    let (node, news): (i64, Vec<News>) =
                        serde_json::from_str(notice.payload()).map_err(Error::storage)?;
                    news.into_iter().filter(|_| node != self.node).for_each(|news| hear(Hearing::News(news)));
                }
            }
            Err(Error::storage("PostgreSQL closed the connection"))
        };
        let keep_alive = async {
            ask(&client, &format!("LISTEN {CHANNEL}")).await?;
            hear(Hearing::Began);
            loop {
                tokio::time::sleep(HEARTBEAT).await;
                ask(&client, "SELECT 1").await?;
            }
        };
        tokio::select! {
            ended = receive => ended,
            ended = keep_alive => ended,
        }
    }
}
