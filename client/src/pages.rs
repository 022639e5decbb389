//! A list as a stream, which fetches the next page when the last is used up.

use futures_util::{Stream, StreamExt, TryStreamExt, stream};

/// `fetch` gets the cursor, unless the page is the first. It gives the page's items and the cursor after them.
pub(crate) fn pages<Cursor, Item, Error, Page: Future<Output = Result<(Vec<Item>, Option<Cursor>), Error>>>(
    fetch: impl Fn(Option<Cursor>) -> Page,
) -> impl Stream<Item = Result<Item, Error>> {
    let next = move |cursor: Option<Option<Cursor>>| {
        let page = cursor.map(&fetch);
        async move {
            let Some(page) = page else { return Ok::<_, Error>(None) };
            let (items, next) = page.await?;
            Ok(Some((stream::iter(items).map(Ok::<Item, Error>), next.map(Some))))
        }
    };
    Box::pin(stream::try_unfold(Some(None), next).try_flatten())
}
