//! The protocol's life cycle, and which function answers which message.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crossbeam_channel::{Sender, select_biased};
use gen_lsp_types as lsp;
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::client::Client;
use super::workspace::{Proof, Workspace};
use super::{completion, fixes, navigation, transport};

struct Server {
    workspace: Workspace,
    stage: Stage,
    proofs: Sender<Proof>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Waiting,
    Serving,
    ShutDown,
}

type Answer = Result<Value, (ErrorCode, String)>;

/// Serves on standard input and output until the editor leaves. Says whether it asked for a shutdown first.
pub fn serve() -> bool {
    let messages = transport::listen();
    let (proof_sender, proofs) = crossbeam_channel::unbounded();
    let mut server = Server { workspace: Workspace::default(), stage: Stage::Waiting, proofs: proof_sender };
    loop {
        // Before the analysis, so that no edit falls between reading a pack and watching it.
        let [edits, moves] = server.workspace.changes_on_disk();
        // Only once the editor has nothing more to say, so that a burst of typing is analysed once.
        if messages.is_empty() {
            server.catch_up();
        }
        select_biased! {
            recv(messages) -> message => {
                if message.map_or(true, |message| server.handle(message).is_break()) {
                    return server.stage == Stage::ShutDown;
                }
            }
            recv(proofs) -> proof => proof.into_iter().for_each(|proof| server.workspace.accept(proof)),
            recv(edits) -> _ => server.workspace.search_folders(),
            recv(moves) -> _ => server.workspace.search_folders(),
        }
    }
}

impl Server {
    /// Analyses what has changed, and tells the editor.
    fn catch_up(&mut self) {
        if self.stage == Stage::Serving {
            // The panic has been printed to the editor's log, and the next edit may well get past it.
            let _ = catch_unwind(AssertUnwindSafe(|| self.workspace.publish(&self.proofs)));
        }
    }

    fn handle(&mut self, message: Message) -> ControlFlow<()> {
        match message {
            Message::Request(request) => {
                let id = request.id.clone();
                let failed =
                    |_| Err((ErrorCode::InternalError, "this is a bug in world; its log has the details".into()));
                transport::send(match catch_unwind(AssertUnwindSafe(|| self.answer(request))).unwrap_or_else(failed) {
                    Ok(result) => Response { id, response_result: Ok(result) },
                    Err((code, message)) => Response::new_err(id, code as i32, message),
                });
            }
            Message::Notification(notification) if notification.method == "exit" => return ControlFlow::Break(()),
            Message::Notification(Notification { method, params }) if self.stage == Stage::Serving => {
                if let Err(error) = self.take_note(&method, params) {
                    let entry = json!({"type": 1, "message": format!("`{method}` is malformed: {error}")});
                    transport::send(Notification::new("window/logMessage".into(), entry));
                }
            }
            Message::Notification(_) | Message::Response(_) => {}
        }
        ControlFlow::Continue(())
    }

    fn answer(&mut self, Request { method, params, .. }: Request) -> Answer {
        match (self.stage, method.as_str()) {
            (Stage::Waiting, "initialize") => Ok(self.initialize(&params)),
            (Stage::Waiting, _) => Err((ErrorCode::ServerNotInitialized, "`initialize` comes first".into())),
            (Stage::ShutDown, _) => Err((ErrorCode::InvalidRequest, "the server has shut down".into())),
            (_, "initialize") => Err((ErrorCode::InvalidRequest, "the server is initialized already".into())),
            (_, "shutdown") => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (_, "textDocument/completion") => self.ask(params, completion::complete),
            (_, "textDocument/hover") => self.ask(params, navigation::hover),
            (_, "textDocument/definition") => self.ask(params, navigation::definition),
            (_, "textDocument/references") => self.ask(params, navigation::references),
            (_, "textDocument/prepareRename") => self.ask(params, navigation::prepare_rename),
            (_, "textDocument/rename") => self.try_ask(params, navigation::rename),
            (_, "textDocument/documentSymbol") => self.ask(params, navigation::outline),
            (_, "workspace/symbol") => self.ask(params, navigation::search),
            (_, "textDocument/codeAction") => self.ask(params, fixes::actions),
            _ => Err((ErrorCode::MethodNotFound, format!("there is no method `{method}`"))),
        }
    }

    fn ask<P: DeserializeOwned, R: Serialize>(&mut self, params: Value, answer: fn(&Workspace, &P) -> R) -> Answer {
        self.try_ask(params, |workspace, params| Ok(answer(workspace, params)))
    }

    fn try_ask<P: DeserializeOwned, R: Serialize>(
        &mut self,
        params: Value,
        answer: impl FnOnce(&Workspace, &P) -> Result<R, String>,
    ) -> Answer {
        let params = serde_json::from_value(params).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
        self.workspace.analyse(&self.proofs);
        answer(&self.workspace, &params).map(|result| json!(result)).map_err(|why| (ErrorCode::RequestFailed, why))
    }

    fn initialize(&mut self, params: &Value) -> Value {
        self.workspace.client = Client::new(&params["capabilities"]);
        let folders = params["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        for uri in folders.chain([&params["rootUri"]]).filter_map(|uri| uri.as_str()?.parse().ok()) {
            self.workspace.add_folder(&uri);
        }
        self.stage = Stage::Serving;
        json!({
            "serverInfo": {"name": "world", "version": env!("CARGO_PKG_VERSION")},
            "capabilities": {
                "positionEncoding": "utf-16",
                "textDocumentSync": {"openClose": true, "change": lsp::TextDocumentSyncKind::Incremental, "save": true},
                "completionProvider": {"triggerCharacters": [" ", "[", "{"]},
                "hoverProvider": true,
                "definitionProvider": true,
                "referencesProvider": true,
                "renameProvider": {"prepareProvider": true},
                "documentSymbolProvider": true,
                "workspaceSymbolProvider": true,
                "codeActionProvider": {"codeActionKinds": [lsp::CodeActionKind::QuickFix]},
                "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}},
            },
        })
    }

    fn take_note(&mut self, method: &str, params: Value) -> serde_json::Result<()> {
        use serde_json::from_value;
        let workspace = &mut self.workspace;
        match method {
            "textDocument/didOpen" => workspace.open(from_value(params)?),
            "textDocument/didChange" => workspace.change(from_value(params)?),
            "textDocument/didSave" => workspace.save(from_value(params)?),
            "textDocument/didClose" => workspace.close(from_value(params)?),
            "workspace/didChangeWatchedFiles" => workspace.search_folders(),
            "workspace/didChangeWorkspaceFolders" => {
                let event = from_value::<lsp::DidChangeWorkspaceFoldersParams>(params)?.event;
                event.removed.iter().for_each(|folder| workspace.remove_folder(&folder.uri));
                event.added.iter().for_each(|folder| workspace.add_folder(&folder.uri));
            }
            _ => {}
        }
        Ok(())
    }
}
