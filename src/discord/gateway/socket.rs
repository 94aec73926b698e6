//! The WebSocket to Discord, and the envelope of what comes over it.

use std::io::Read;
use std::time::Duration;

use flate2::read::ZlibDecoder;
use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde::Deserialize;
use serde_json::value::RawValue;
use serenity::all::Opcode;
use serenity::constants::GATEWAY_VERSION;
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async};
use tracing::warn;

use super::closes::Disconnect;
use crate::wording::{Message, message};

const TIME_TO_CONNECT: Duration = Duration::from_secs(15);

pub struct Socket {
    stream: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// How often Discord wants a heartbeat, in milliseconds.
    pub heartbeat_interval: u64,
}

/// A payload whose data is left unparsed.
#[derive(Deserialize)]
pub struct Payload<'a> {
    pub op: Opcode,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub name: Option<&'a str>,
    #[serde(rename = "d", borrow)]
    data: Option<&'a RawValue>,
}

impl<'a> Payload<'a> {
    pub fn json(&self) -> &'a str {
        self.data.map_or("null", RawValue::get)
    }

    pub fn data<T: Deserialize<'a>>(&self) -> Option<T> {
        serde_json::from_str(self.json()).ok()
    }
}

impl Socket {
    /// Connects and waits for Discord's greeting, which spends no login.
    pub async fn open(url: &str) -> Result<Socket, Message> {
        #[derive(Deserialize)]
        struct Hello {
            heartbeat_interval: u64,
        }
        let opening = async {
            // Discord's addresses have no path, and a request needs the `/` that parsing adds.
            let mut url = Url::parse(url).map_err(Message::verbatim)?;
            url.query_pairs_mut().append_pair("v", &GATEWAY_VERSION.to_string());
            let (stream, _) = connect_async(url.as_str()).await.map_err(Message::verbatim)?;
            let mut socket = Socket { stream, heartbeat_interval: 0 };
            let greeting = socket.receive().await.unwrap_or_default();
            let hello =
                serde_json::from_str::<Payload>(&greeting).ok().and_then(|first| first.data::<Hello>());
            socket.heartbeat_interval =
                hello.ok_or(message!("startup-reason-no-greeting"))?.heartbeat_interval;
            Ok(socket)
        };
        timeout(TIME_TO_CONNECT, opening).await.unwrap_or_else(|_| Err(message!("startup-reason-timed-out")))
    }

    /// The text of the next payload.
    pub async fn receive(&mut self) -> Result<String, Disconnect> {
        loop {
            match self.stream.next().await {
                Some(Ok(Frame::Text(text))) => return Ok(text),
                // serenity's login asks for large payloads to be compressed.
                Some(Ok(Frame::Binary(bytes))) => {
                    let mut text = String::new();
                    match ZlibDecoder::new(&bytes[..]).read_to_string(&mut text) {
                        Ok(_) => return Ok(text),
                        Err(error) => warn!("could not decompress an event: {error}"),
                    }
                }
                Some(Ok(Frame::Close(Some(frame)))) => {
                    return Err(Disconnect::of_close_code(frame.code.into()));
                }
                Some(Ok(Frame::Close(None)) | Err(_)) | None => return Err(Disconnect::Cut),
                Some(Ok(_)) => {}
            }
        }
    }

    pub async fn send(&mut self, text: String) -> Result<(), Disconnect> {
        self.stream.send(Frame::Text(text)).await.map_err(|_| Disconnect::Cut)
    }

    /// Ends the session too. Events can still arrive until Discord confirms.
    pub async fn log_off(&mut self) {
        self.stream.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() })).await.ok();
    }
}
