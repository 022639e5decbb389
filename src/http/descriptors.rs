//! Keeps one address from taking every descriptor. Dropshot accepts each connection and sets no cap, so when few
//! descriptors are left, the addresses with the most connections lose some.

use std::net::SocketAddr;
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(100);
/// However high the system's limit, since each connection takes memory too.
const MOST_DESCRIPTORS: u64 = 100_000;

pub async fn keep_descriptors_free(listener: SocketAddr) {
    #[cfg(unix)]
    loop {
        tokio::time::sleep(INTERVAL).await;
        let limit = rlimit::Resource::NOFILE.get_soft().unwrap_or(u64::MAX).min(MOST_DESCRIPTORS) as i32;
        if unix::lowest_free().is_none_or(|number| number >= limit / 10 * 9) {
            let closed = tokio::task::spawn_blocking(move || unix::close_some(listener, limit)).await.unwrap_or(0);
            tracing::warn!(limit, closed, "descriptors are running out, so the busiest addresses lost connections");
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::collections::{BinaryHeap, HashMap};
    use std::net::{Shutdown, SocketAddr};
    use std::os::fd::{AsRawFd, RawFd};

    use socket2::SockRef;

    use crate::limits::Address;

    /// Every lower number is in use.
    pub fn lowest_free() -> Option<RawFd> {
        std::fs::File::open("/dev/null").ok().map(|file| file.as_raw_fd())
    }

    /// `act`'s result, if this is a connection to the listener.
    fn with_connection<T>(number: RawFd, listener: SocketAddr, act: impl FnOnce(SockRef, Address) -> T) -> Option<T> {
        crate::http::tcp::with_socket(number, |socket| {
            let local = socket.local_addr().ok()?.as_socket()?;
            let is_ours =
                local.port() == listener.port() && (listener.ip().is_unspecified() || local.ip() == listener.ip());
            let peer = socket.peer_addr().ok().filter(|_| is_ours)?.as_socket()?;
            Some(act(socket, peer.ip().into()))
        })
    }

    /// A quarter of the connections, each from the address that then has the most, and its newest as far as numbers tell.
    pub fn close_some(listener: SocketAddr, limit: RawFd) -> usize {
        let mut by_address = HashMap::<Address, Vec<RawFd>>::new();
        for number in 0..limit {
            with_connection(number, listener, |_, address| by_address.entry(address).or_default().push(number));
        }
        let wanted = by_address.values().map(Vec::len).sum::<usize>() / 4;
        let mut busiest = BinaryHeap::from_iter(by_address.into_values().map(|numbers| (numbers.len(), numbers)));
        for _ in 0..wanted {
            let Some((count, mut numbers)) = busiest.pop() else { break };
            if let Some(number) = numbers.pop() {
                with_connection(number, listener, |socket, _| socket.shutdown(Shutdown::Both));
                busiest.push((count - 1, numbers));
            }
        }
        wanted
    }
}
