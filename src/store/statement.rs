//! The statements of the hot paths. Diesel would prepare an `update()` anew each time, but keeps one of these.

use std::marker::PhantomData;

use diesel::backend::Backend;
use diesel::dsl::AsExprOf;
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::query_builder::{AstPass, Query, QueryFragment, QueryId};
use diesel::query_dsl::RunQueryDslSupport;
use diesel::serialize::ToSql;
use diesel::sql_types::{Array, BigInt, HasSqlType};

use super::Tx;
use crate::error::Result;

/// Pieces of SQL, each followed by a bound number.
pub struct Statement<const N: usize>(pub [(&'static str, i64); N]);

impl<const N: usize> Statement<N> {
    pub fn run(&self, tx: &mut Tx) -> Result<()> {
        run!(tx.changing(), |c| c.execute_returning_count(self))?;
        Ok(())
    }
}

/// The type does not tell statements apart, so Diesel's cache goes by their text.
impl<const N: usize> QueryId for Statement<N> {
    type QueryId = ();

    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<const N: usize, DB: Backend + HasSqlType<BigInt>> QueryFragment<DB> for Statement<N>
where
    i64: ToSql<BigInt, DB>,
{
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        self.0.iter().try_for_each(|(sql, number)| {
            out.push_sql(sql);
            out.push_bind_param::<BigInt, _>(number)
        })
    }
}

/// SQL with nothing bound, which is kept in the same way.
pub struct Fixed(pub &'static str);

impl QueryId for Fixed {
    type QueryId = ();

    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<DB: Backend> QueryFragment<DB> for Fixed {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        out.push_sql(self.0);
        Ok(())
    }
}

/// An insert, and the SQL of its `ON CONFLICT`. Diesel would prepare a `do_update()` anew each time too.
pub struct Upsert<Insert>(pub Insert, pub &'static str);

impl<Insert> QueryId for Upsert<Insert> {
    type QueryId = ();
    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Insert: QueryFragment<DB>, DB: Backend> QueryFragment<DB> for Upsert<Insert> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, DB>) -> QueryResult<()> {
        self.0.walk_ast(out.reborrow())?;
        out.push_sql(self.1);
        Ok(())
    }
}

/// SQL before and after a list of bound arrays, which is how PostgreSQL takes many rows in one kept statement.
pub struct AroundArrays<Arrays, Row = ()>(&'static str, Arrays, &'static str, PhantomData<Row>);

impl<Arrays, Row> AroundArrays<Arrays, Row> {
    pub fn new(before: &'static str, arrays: Arrays, after: &'static str) -> Self {
        Self(before, arrays, after, PhantomData)
    }
}

pub fn numbers(all: impl Iterator<Item = i64>) -> AsExprOf<Vec<i64>, Array<BigInt>> {
    Vec::from_iter(all).into_sql::<Array<BigInt>>()
}

impl<Arrays, Row> QueryId for AroundArrays<Arrays, Row> {
    type QueryId = ();

    const HAS_STATIC_QUERY_ID: bool = false;
}

impl<Arrays, Row> Query for AroundArrays<Arrays, Row> {
    type SqlType = Row;
}

impl<Arrays, Row> RunQueryDslSupport for AroundArrays<Arrays, Row> {}

impl<Arrays: QueryFragment<Pg>, Row> QueryFragment<Pg> for AroundArrays<Arrays, Row> {
    fn walk_ast<'b>(&'b self, mut out: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        out.push_sql(self.0);
        self.1.walk_ast(out.reborrow())?;
        out.push_sql(self.2);
        Ok(())
    }
}
