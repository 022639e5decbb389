//! Mail, threads and searches, as streams.

use futures_util::Stream;

use super::types::{DiscoveredAgent, Message};
use super::{Client, builder, retrying};
use crate::Error;
use crate::pages::pages;

impl Client {
    /// All the mail that a poll matches. It marks nothing, unless `filter` sets `ack`.
    ///
    /// `client.mail(|poll| poll.status(DeliveryStatus::Delivered))`
    pub fn mail<'a>(
        &'a self,
        filter: impl FnOnce(builder::PollMessages<'a>) -> builder::PollMessages<'a>,
    ) -> impl Stream<Item = Result<Message, Error>> + 'a {
        let call = filter(self.api.poll_messages().ack(super::types::AckMode::Manual));
        pages(move |cursor: Option<String>| {
            let call = cursor.into_iter().fold(call.clone(), builder::PollMessages::cursor);
            async move { retrying(|| call.clone().send()).await.map(|page| (page.messages, page.next_cursor)) }
        })
    }

    /// What you sent and received in a thread, oldest first.
    pub fn thread<'a>(&'a self, thread_id: &str) -> impl Stream<Item = Result<Message, Error>> + use<'a> {
        let call = self.api.get_thread().thread_id(thread_id);
        pages(move |cursor: Option<String>| {
            let call = cursor.into_iter().fold(call.clone(), builder::GetThread::cursor);
            async move { retrying(|| call.clone().send()).await.map(|page| (page.messages, page.next_cursor)) }
        })
    }

    /// All the agents that a search matches.
    ///
    /// `client.discover(|search| search.q("translate"))`
    pub fn discover<'a>(
        &'a self,
        search: impl FnOnce(builder::DiscoverAgents<'a>) -> builder::DiscoverAgents<'a>,
    ) -> impl Stream<Item = Result<DiscoveredAgent, Error>> + 'a {
        let call = search(self.api.discover_agents());
        pages(move |cursor: Option<String>| {
            let call = cursor.into_iter().fold(call.clone(), builder::DiscoverAgents::cursor);
            async move { retrying(|| call.clone().send()).await.map(|page| (page.agents, page.next_cursor)) }
        })
    }
}
