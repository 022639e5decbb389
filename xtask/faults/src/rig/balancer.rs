//! A TCP load balancer.

use std::net::SocketAddr;

use anyhow::Result;
use tokio::net::{TcpListener, TcpStream};

/// Gives each connection to the next node that takes it, for as long as the runtime lives. Returns its address.
pub async fn balance(mut nodes: Vec<SocketAddr>) -> Result<SocketAddr> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    tokio::spawn(async move {
        while let Ok((client, _)) = listener.accept().await {
            nodes.rotate_left(1);
            tokio::spawn(forward(client, nodes.clone()));
        }
    });
    Ok(address)
}

async fn forward(mut client: TcpStream, nodes: Vec<SocketAddr>) -> std::io::Result<()> {
    let mut node = TcpStream::connect(&nodes[..]).await?;
    client.set_nodelay(true)?;
    node.set_nodelay(true)?;
    tokio::io::copy_bidirectional(&mut client, &mut node).await.map(drop)
}
