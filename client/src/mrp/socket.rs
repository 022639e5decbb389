//! Pushed mail, as a stream that outlives its connections.

use futures_util::stream::BoxStream;
use futures_util::{StreamExt, stream};

use super::types::{AuthFrame, AuthFrameType, ErrorCode, FrameStatus, Message, PongFrame, PongFrameType, ServerFrame};
use super::{Client, signing};
use crate::Error;
use crate::retry::reconnect;
use crate::socket::Socket;

impl Client {
    /// Your undelivered mail, then new mail as it arrives. [`ack`](Self::ack) each message once you have handled it,
    /// or it comes again on the next connection.
    ///
    /// The first connection's failure is returned. After that the stream reconnects by itself, and ends, with an
    /// error, only when the relay refuses for good, as it does a suspended agent.
    pub async fn subscribe(&self) -> Result<BoxStream<'static, Result<Message, Error>>, Error> {
        let state = (self.clone(), self.connect().await?);
        let messages = stream::try_unfold(state, |(client, mut socket)| async move {
            let message = loop {
                match client.next_message(&mut socket).await {
                    Err(error) if error.is_transient() => {
                        drop(socket);
                        socket = reconnect(|| client.connect()).await?;
                    }
                    outcome => break outcome?,
                }
            };
            Ok(Some((message, (client, socket))))
        });
        Ok(messages.boxed())
    }

    async fn connect(&self) -> Result<Socket, Error> {
        let connection = self.api.connect_web_socket().send().await?.into_inner();
        let mut socket = Socket::over(connection).await;
        let identity = &self.signer.identity;
        let timestamp = identity.fresh_timestamp();
        let auth = AuthFrame {
            type_: AuthFrameType::Auth,
            public_key: identity.public_key().to_owned(),
            signature: identity.sign(&signing::socket_text(&timestamp)),
            timestamp,
        };
        socket.send(&auth).await?;
        match socket.next().await? {
            ServerFrame::AuthResult(result) if result.status == FrameStatus::Ok => Ok(socket),
            ServerFrame::AuthResult(result) => Err(Error::Refused {
                code: result.code.unwrap_or(ErrorCode::Unauthorized),
                message: result.error.unwrap_or_default(),
                field: None,
                request_id: None,
                retry_after: None,
            }),
            _ => Err(Error::InvalidReply("the first frame was not auth_result".into())),
        }
    }

    async fn next_message(&self, socket: &mut Socket) -> Result<Message, Error> {
        loop {
            match socket.next().await? {
                ServerFrame::Message(frame) => return Ok(frame.message),
                ServerFrame::MessageNotice(notice) => match self.get(&notice.message_id).await {
                    Err(error) if error.code() == Some(ErrorCode::MessageNotFound) => {}
                    outcome => return outcome,
                },
                ServerFrame::Ping(_) => socket.send(&PongFrame { type_: PongFrameType::Pong }).await?,
                _ => {}
            }
        }
    }
}
