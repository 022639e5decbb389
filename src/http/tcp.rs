//! Socket options that dropshot neither sets nor lets us pass. Accepted connections inherit them from the listener,
//! which is found among this process's descriptors.

use std::io;
use std::net::SocketAddr;

#[cfg(unix)]
pub fn tune(address: SocketAddr) -> io::Result<()> {
    use std::os::fd::BorrowedFd;
    use std::time::Duration;

    use socket2::{SockRef, TcpKeepalive, Type};

    const BACKLOG: i32 = 4096;

    for entry in std::fs::read_dir("/dev/fd")? {
        let Ok(number) = entry?.file_name().to_string_lossy().parse() else { continue };
        // SAFETY: the number may have been closed or reused since it was listed. Then the queries below fail or do
        // not match, and they change nothing. The one that matches belongs to the caller's running server.
        #[allow(unsafe_code)]
        let descriptor = unsafe { BorrowedFd::borrow_raw(number) };
        let socket = SockRef::from(&descriptor);
        let bound_here = socket.local_addr().is_ok_and(|local| local.as_socket() == Some(address));
        if bound_here
            && socket.peer_addr().is_err()
            && socket.r#type()? == Type::STREAM
            && socket.listen(BACKLOG).is_ok()
        {
            socket.set_tcp_nodelay(true)?;
            // Drops a client that has stopped reading, with the reply that it holds up.
            #[cfg(target_os = "linux")]
            socket.set_tcp_user_timeout(Some(Duration::from_secs(120)))?;
            // Frees the connections of peers that vanished.
            return socket.set_tcp_keepalive(&TcpKeepalive::new().with_time(Duration::from_secs(60)));
        }
    }
    Err(io::Error::other("the listener is not among this process's descriptors"))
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
