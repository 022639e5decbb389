//! The statements of the hot paths. Diesel would prepare an `update()` anew each time, but keeps one of these.

use diesel::backend::Backend;
use diesel::prelude::*;
use diesel::query_builder::{AstPass, QueryFragment, QueryId};
use diesel::serialize::ToSql;
use diesel::sql_types::{BigInt, HasSqlType};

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
