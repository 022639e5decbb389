//! Socket options that dropshot neither sets nor lets us pass. Accepted connections inherit them from the listener,
//! which is found among this process's descriptors.

use std::io;
use std::net::SocketAddr;

/// `act`'s result for the descriptor with this number, which need not be open or a socket.
#[cfg(unix)]
pub fn with_socket<T>(number: std::os::fd::RawFd, act: impl FnOnce(socket2::SockRef) -> T) -> T {
    // SAFETY: the number may have been closed or reused. Callers first ask for its address, which then fails or does not
    // match. At worst, a connection that has just taken another's number is shut down in its place.
    #[allow(unsafe_code)]
    let descriptor = unsafe { std::os::fd::BorrowedFd::borrow_raw(number) };
    act((&descriptor).into())
}

#[cfg(unix)]
pub fn tune(address: SocketAddr) -> io::Result<()> {
    use std::time::Duration;

    use socket2::{SockRef, TcpKeepalive, Type};

    const BACKLOG: i32 = 4096;
    let is_listener = |socket: SockRef| {
        socket.local_addr().is_ok_and(|local| local.as_socket() == Some(address))
            && socket.peer_addr().is_err()
            && socket.r#type().is_ok_and(|kind| kind == Type::STREAM)
            && socket.listen(BACKLOG).is_ok()
    };
    let mut numbers =
        std::fs::read_dir("/dev/fd")?.flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let listener = numbers.find(|number| with_socket(*number, is_listener));
    with_socket(listener.ok_or(io::Error::other("the listener is not among this process's descriptors"))?, |socket| {
        socket.set_tcp_nodelay(true)?;
        // Drops a client that has stopped reading, with the reply that it holds up.
        #[cfg(target_os = "linux")]
        socket.set_tcp_user_timeout(Some(Duration::from_secs(120)))?;
        // Frees the connections of peers that vanished.
        socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(Duration::from_secs(60)))
    })
}

#[cfg(not(unix))]
pub fn tune(_: SocketAddr) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(all(test, unix))]
mod tests {
    use std::net::{TcpListener, TcpStream};

    #[test]
    fn accepted_connections_inherit_no_delay() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        let accept = || {
            let _client = TcpStream::connect(address).unwrap();
            listener.accept().unwrap().0
        };
        let before = accept();
        assert!(!before.nodelay().unwrap());
        super::tune(address).unwrap();
        assert!(accept().nodelay().unwrap());
    }
}
