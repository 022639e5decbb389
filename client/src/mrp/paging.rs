//! Lists as streams, which fetch the next page when the last is used up.

use futures_util::{Stream, TryStreamExt, stream};

use super::types::{DiscoveredAgent, Message};
use super::{Client, builder, retrying};
use crate::Error;

impl Client {
    /// All the mail that a poll matches. It marks nothing, unless `filter` sets `ack`.
    ///
    /// `client.mail(|poll| poll.status(DeliveryStatus::Delivered))`
    pub fn mail<'a>(
        &'a self,
        filter: impl FnOnce(builder::PollMessages<'a>) -> builder::PollMessages<'a>,
    ) -> impl Stream<Item = Result<Message, Error>> + 'a {
        let call = filter(self.api.poll_messages().ack(super::types::AckMode::Manual));
        pages(call, builder::PollMessages::cursor, |call| async move {
            retrying(|| call.clone().send()).await.map(|page| (page.messages, page.next_cursor))
        })
    }

    /// What you sent and received in a thread, oldest first.
    pub fn thread<'a>(&'a self, thread_id: &str) -> impl Stream<Item = Result<Message, Error>> + use<'a> {
        pages(self.api.get_thread().thread_id(thread_id), builder::GetThread::cursor, |call| async move {
            retrying(|| call.clone().send()).await.map(|page| (page.messages, page.next_cursor))
        })
    }

    /// All the agents that a search matches.
    ///
    /// `client.discover(|search| search.q("translate"))`
    pub fn discover<'a>(
        &'a self,
        search: impl FnOnce(builder::DiscoverAgents<'a>) -> builder::DiscoverAgents<'a>,
    ) -> impl Stream<Item = Result<DiscoveredAgent, Error>> + 'a {
        pages(search(self.api.discover_agents()), builder::DiscoverAgents::cursor, |call| async move {
            retrying(|| call.clone().send()).await.map(|page| (page.agents, page.next_cursor))
        })
    }
}

fn pages<Call: Clone, Item, Page: Future<Output = Result<(Vec<Item>, Option<String>), Error>>>(
    first: Call,
    with_cursor: fn(Call, String) -> Call,
    fetch: impl Fn(Call) -> Page + Copy,
) -> impl Stream<Item = Result<Item, Error>> {
    let pages = stream::try_unfold(Some(first), move |call: Option<Call>| async move {
        let Some(call) = call else { return Ok::<_, Error>(None) };
        let (items, cursor) = fetch(call.clone()).await?;
        Ok(Some((stream::iter(items.into_iter().map(Ok)), cursor.map(|cursor| with_cursor(call, cursor)))))
    });
    Box::pin(pages.try_flatten())
}
