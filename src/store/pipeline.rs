//! Statements that go to PostgreSQL together, in one round trip. It runs them in the order that they were added.

use diesel::QueryResult;
use diesel::pg::Pg;
use diesel::query_builder::{QueryFragment, QueryId};
use diesel_async::methods::LoadQuery;
use diesel_async::{AsyncConnectionCore, AsyncPgConnection};
use futures_util::future::{LocalBoxFuture, try_join_all};
use futures_util::{FutureExt, TryFutureExt, TryStreamExt};

use super::postgres::PgConnection;
use crate::error::Result;

pub struct Pipeline<'a> {
    connection: &'a AsyncPgConnection,
    steps: Vec<LocalBoxFuture<'a, QueryResult<()>>>,
}

impl<'a> Pipeline<'a> {
    pub fn on(connection: &'a PgConnection) -> Self {
        Self { connection, steps: Vec::new() }
    }

    pub fn execute(&mut self, statement: impl QueryFragment<Pg> + QueryId) {
        let mut connection = self.connection;
        self.steps.push(connection.execute_returning_count(statement).map_ok(drop).boxed_local());
    }

    /// `rows` has them once the pipeline has run.
    pub fn load<Row: Send + 'a>(
        &mut self,
        query: impl LoadQuery<'a, &'a AsyncPgConnection, Row> + 'a,
        rows: &'a mut Vec<Row>,
    ) {
        let mut connection = self.connection;
        self.steps.push(Box::pin(async move {
            *rows = query.internal_load(&mut connection).await?.try_collect().await?;
            Ok(())
        }));
    }

    /// Each step is first polled in its turn, and queues for the connection's statement cache, whose lock is fair.
    pub fn run(self) -> Result<()> {
        tokio::runtime::Handle::current().block_on(tokio::task::coop::unconstrained(try_join_all(self.steps)))?;
        Ok(())
    }
}
