//! Messages in and out. `lsp_server`'s own reader stops at the first malformed message, and this one answers it.

use std::io::{self, BufRead, Read, Write};

use crossbeam_channel::Receiver;
use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};

/// The editor's messages, until standard input ends.
pub fn listen() -> Receiver<Message> {
    let (sender, receiver) = crossbeam_channel::unbounded();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(body) = read_body(&mut input) {
            if parse(&body).is_some_and(|message| sender.send(message).is_err()) {
                break;
            }
        }
    });
    receiver
}

pub fn send(message: impl Into<Message>) {
    // An editor that has gone closes standard input too, which ends the server.
    let _ = message.into().write(&mut io::stdout().lock());
}

fn read_body(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut length = None;
    loop {
        let mut header = Vec::new();
        input.read_until(b'\n', &mut header).ok().filter(|&read| read > 0)?;
        let header = String::from_utf8_lossy(&header).to_ascii_lowercase();
        // Not only at the start of the line, so that the next message is found after one whose length was wrong.
        if let Some((_, value)) = header.rsplit_once("content-length:") {
            length = value.trim().parse::<u64>().ok();
        } else if header.trim().is_empty() {
            let mut body = Vec::new();
            input.take(length.unwrap_or(0)).read_to_end(&mut body).ok()?;
            return Some(body);
        }
    }
}

fn parse(body: &[u8]) -> Option<Message> {
    let (id, code, message) = match serde_json::from_slice::<Value>(body) {
        Err(error) => (Value::Null, ErrorCode::ParseError, format!("this is not JSON: {error}")),
        Ok(value) => {
            let id = value.get("id").cloned();
            match serde_json::from_value(value) {
                // A request whose id is malformed would pass for a notification.
                Ok(message) if id.is_none() || !matches!(message, Message::Notification(_)) => return Some(message),
                _ => (id.unwrap_or_default(), ErrorCode::InvalidRequest, "this is not a JSON-RPC message".into()),
            }
        }
    };
    // By hand, because the crate's responses cannot have a null id.
    let reply = json!({"jsonrpc": "2.0", "id": id, "error": {"code": code as i32, "message": message}}).to_string();
    let mut output = io::stdout().lock();
    let _ = write!(output, "Content-Length: {}\r\n\r\n{reply}", reply.len()).and_then(|()| output.flush());
    None
}
