//! The protocol's life cycle, and which function answers which message.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crossbeam_channel::Sender;
use gen_lsp_types as lsp;
use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::client::{Client, path_of};
use super::workspace::{Proof, Workspace};
use super::{completion, fixes, navigation, transport};

pub struct Server {
    pub workspace: Workspace,
    stage: Stage,
    client: Client,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Waiting,
    Serving,
    ShutDown,
}

type Answer = Result<Value, (ErrorCode, String)>;

impl Server {
    pub fn new(proofs: Sender<Proof>) -> Self {
        Self { workspace: Workspace::new(proofs), stage: Stage::Waiting, client: Client::default() }
    }

    pub fn is_shut_down(&self) -> bool {
        self.stage == Stage::ShutDown
    }

    /// Analyses what has changed, and tells the editor.
    pub fn catch_up(&mut self) {
        if self.stage == Stage::Serving {
            // The panic has been printed to the editor's log, and the next edit may well get past it.
            let _ = catch_unwind(AssertUnwindSafe(|| self.workspace.publish()));
        }
    }

    pub fn handle(&mut self, message: Message) -> ControlFlow<()> {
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
                    let message = format!("`{method}` is malformed: {error}");
                    transport::send(Notification::new(
                        "window/logMessage".into(),
                        json!({"type": 1, "message": message}),
                    ));
                }
            }
            Message::Notification(_) | Message::Response(_) => {}
        }
        ControlFlow::Continue(())
    }

    fn answer(&mut self, Request { method, params, .. }: Request) -> Answer {
        let client = self.client;
        match (self.stage, method.as_str()) {
            (Stage::Waiting, "initialize") => Ok(self.initialize(&params)),
            (Stage::Waiting, _) => Err((ErrorCode::ServerNotInitialized, "`initialize` comes first".into())),
            (Stage::ShutDown, _) => Err((ErrorCode::InvalidRequest, "the server has shut down".into())),
            (_, "initialize") => Err((ErrorCode::InvalidRequest, "the server is initialized already".into())),
            (_, "shutdown") => {
                self.stage = Stage::ShutDown;
                Ok(Value::Null)
            }
            (_, "textDocument/completion") => {
                self.ask(params, |packs, at| Ok(completion::complete(packs, &at, client)))
            }
            (_, "textDocument/hover") => self.ask(params, |packs, at| Ok(navigation::hover(packs, &at, client))),
            (_, "textDocument/definition") => self.ask(params, |packs, at| Ok(navigation::definition(packs, &at))),
            (_, "textDocument/references") => self.ask(params, |packs, at| Ok(navigation::references(packs, &at))),
            (_, "textDocument/prepareRename") => {
                self.ask(params, |packs, at| Ok(navigation::prepare_rename(packs, &at)))
            }
            (_, "textDocument/rename") => self.ask(params, |packs, at| navigation::rename(packs, &at)),
            (_, "textDocument/documentSymbol") => {
                self.ask(params, |packs, of| Ok(navigation::outline(packs, &of, client)))
            }
            (_, "workspace/symbol") => self.ask(params, |packs, query| Ok(navigation::search(packs, &query))),
            (_, "textDocument/codeAction") => self.ask(params, |packs, at| Ok(fixes::actions(packs, &at, client))),
            _ => Err((ErrorCode::MethodNotFound, format!("there is no method `{method}`"))),
        }
    }

    fn ask<P: DeserializeOwned, R: Serialize>(
        &mut self,
        params: Value,
        answer: impl FnOnce(&Workspace, P) -> Result<R, String>,
    ) -> Answer {
        let params = serde_json::from_value(params).map_err(|error| (ErrorCode::InvalidParams, error.to_string()))?;
        self.workspace.analyse();
        answer(&self.workspace, params).map(|result| json!(result)).map_err(|why| (ErrorCode::RequestFailed, why))
    }

    fn initialize(&mut self, params: &Value) -> Value {
        self.client = Client::new(&params["capabilities"]);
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
            "textDocument/didOpen" => {
                workspace.open(from_value::<lsp::DidOpenTextDocumentParams>(params)?.text_document)
            }
            "textDocument/didChange" => workspace.change(from_value(params)?),
            "textDocument/didSave" => {
                workspace.save(&from_value::<lsp::DidSaveTextDocumentParams>(params)?.text_document.uri)
            }
            "textDocument/didClose" => {
                workspace.close(&from_value::<lsp::DidCloseTextDocumentParams>(params)?.text_document.uri)
            }
            "workspace/didChangeWatchedFiles" => workspace.search_folders(),
            "workspace/didChangeWorkspaceFolders" => {
                let event = from_value::<lsp::DidChangeWorkspaceFoldersParams>(params)?.event;
                event
                    .removed
                    .iter()
                    .filter_map(|folder| path_of(&folder.uri))
                    .for_each(|folder| workspace.remove_folder(&folder));
                event.added.iter().for_each(|folder| workspace.add_folder(&folder.uri));
            }
            _ => {}
        }
        Ok(())
    }
}
