//! A small editor: a language server's client over standard input and output.

use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use serde_json::{Value, json};

/// Only so that a broken test fails and does not hang.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Client {
    server: Child,
    input: ChildStdin,
    messages: Receiver<Value>,
    root: PathBuf,
    /// Notifications that came while a response was awaited.
    backlog: VecDeque<Value>,
    /// The latest for each URI.
    diagnostics: BTreeMap<String, Vec<Value>>,
    count: i64,
    /// The answer to a request for any settings. The YAML language server would otherwise fetch a catalogue.
    pub settings: Value,
}

impl Client {
    pub fn start(mut server: Command, root: &Path) -> Self {
        let mut server = server.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, mut output) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let (sender, messages) = channel();
        std::thread::spawn(
            move || while read_message(&mut output).is_some_and(|message| sender.send(message).is_ok()) {},
        );
        Self {
            server,
            input,
            messages,
            root: root.into(),
            backlog: VecDeque::new(),
            diagnostics: BTreeMap::new(),
            count: 0,
            settings: json!({"schemaStore": {"enable": false}}),
        }
    }

    pub fn initialized(server: Command, root: &Path) -> Self {
        let mut client = Self::start(server, root);
        let capabilities = json!({
            "workspace": {"workspaceEdit": {"documentChanges": true, "resourceOperations": ["create"]}},
            "textDocument": {
                "completion": {"completionItem": {"snippetSupport": true}},
                "documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
            },
        });
        client
            .result("initialize", json!({"processId": null, "rootUri": client.uri(""), "capabilities": capabilities}));
        client.notify("initialized", json!({}));
        client
    }

    pub fn uri(&self, name: &str) -> String {
        url::Url::from_file_path(self.root.join(name)).unwrap().into()
    }

    pub fn send_raw(&mut self, body: &str) {
        self.input.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send_raw(&json!({"jsonrpc": "2.0", "method": method, "params": params}).to_string());
    }

    /// The whole response.
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        self.count += 1;
        self.send_raw(&json!({"jsonrpc": "2.0", "id": self.count, "method": method, "params": params}).to_string());
        self.response()
    }

    pub fn result(&mut self, method: &str, params: Value) -> Value {
        let response = self.request(method, params);
        response.get("result").unwrap_or_else(|| panic!("{method}: {response}")).clone()
    }

    pub fn response(&mut self) -> Value {
        loop {
            match self.receive() {
                message if message.get("method").is_some() => self.backlog.push_back(message),
                response => return response,
            }
        }
    }

    /// Opens a file, or opens it again with another text. Returns the version.
    pub fn open(&mut self, name: &str, text: &str) -> i64 {
        self.count += 1;
        let document = json!({"uri": self.uri(name), "languageId": "yaml", "version": self.count, "text": text});
        self.notify("textDocument/didOpen", json!({"textDocument": document}));
        self.count
    }

    /// Opens `text` without its `‸`, and returns where that was as a request's parameters.
    pub fn open_at(&mut self, name: &str, text: &str) -> Value {
        let before = text.split_once('‸').unwrap().0;
        self.open(name, &text.replace('‸', ""));
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        json!({"textDocument": {"uri": self.uri(name)}, "position": {"line": before.matches('\n').count(), "character": character}})
    }

    /// Replaces the text between two pairs of line and character. Returns the version.
    pub fn change(&mut self, name: &str, [start, end]: [(u32, u32); 2], text: &str) -> i64 {
        self.count += 1;
        let range =
            json!({"start": {"line": start.0, "character": start.1}, "end": {"line": end.0, "character": end.1}});
        let document = json!({"uri": self.uri(name), "version": self.count});
        self.notify(
            "textDocument/didChange",
            json!({"textDocument": document, "contentChanges": [{"range": range, "text": text}]}),
        );
        self.count
    }

    /// The parameters of the next publication for a file.
    pub fn next_diagnostics(&mut self, name: &str) -> Value {
        loop {
            if let Some(params) = self.next_publication().filter(|params| params["uri"] == self.uri(name)) {
                return params;
            }
        }
    }

    /// Waits until a file's diagnostics have exactly these codes, and returns them.
    pub fn expect(&mut self, name: &str, codes: &[&str]) -> Vec<Value> {
        loop {
            let latest = self.diagnostics.get(&self.uri(name));
            if let Some(found) = latest.filter(|found| found.iter().map(|found| &found["code"]).eq(codes)) {
                return found.clone();
            }
            self.next_publication();
        }
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        self.notify("exit", Value::Null);
        self.server.wait().unwrap().code()
    }

    pub fn next_publication(&mut self) -> Option<Value> {
        let message = self.backlog.pop_front().unwrap_or_else(|| self.receive());
        let params = &message["params"];
        self.diagnostics.insert(params["uri"].as_str()?.into(), params["diagnostics"].as_array()?.clone());
        Some(params.clone())
    }

    fn receive(&mut self) -> Value {
        let message = self
            .messages
            .recv_timeout(PATIENCE)
            .unwrap_or_else(|error| panic!("{error}; last seen: {:#?}", self.diagnostics));
        if message.get("method").is_some() && message.get("id").is_some() {
            let result: Value =
                message["params"]["items"].as_array().into_iter().flatten().map(|_| self.settings.clone()).collect();
            self.send_raw(&json!({"jsonrpc": "2.0", "id": message["id"], "result": result}).to_string());
        }
        message
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        let _ = self.server.kill();
        let _ = self.server.wait();
    }
}

fn read_message(output: &mut impl BufRead) -> Option<Value> {
    let headers: Vec<_> = output.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let length = headers.iter().find_map(|header| header.strip_prefix("Content-Length: "))?.parse().unwrap();
    Some(serde_json::from_reader(output.take(length)).unwrap())
}
