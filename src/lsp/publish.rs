//! Telling the editor of the diagnostics that have changed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use crossbeam_channel::Sender;
use gen_lsp_types as lsp;
use lsp_server::Notification;

use super::places::Places;
use super::transport;
use super::workspace::{Proof, Workspace};
use crate::diagnostic::{Diagnostic, Related};
use crate::report::whole_message;

impl Workspace {
    pub fn publish(&mut self, proofs: &Sender<Proof>) {
        if !std::mem::take(&mut self.has_news) {
            return;
        }
        let _freed_after_sending = self.analyse(proofs);
        let mut by_file = BTreeMap::<&PathBuf, Vec<_>>::new();
        for places in self.all() {
            for found in places.analysis.diagnostics() {
                let path = &places.loaded.sources[found.span.file].path;
                by_file.entry(path).or_default().push(convert(places, found));
            }
        }
        let current: BTreeMap<_, _> =
            by_file.into_iter().filter_map(|(path, all)| Some((path.clone(), (self.uri(path)?, all)))).collect();
        let changed =
            current.keys().chain(self.published.keys()).filter(|&path| current.get(path) != self.published.get(path));
        // An edited file is always answered, and last, so that the editor knows its latest version to be done with.
        let edited: BTreeSet<_> =
            self.documents.iter().filter(|(_, document)| document.is_new).map(|(path, _)| path).collect();
        for &path in changed.collect::<BTreeSet<_>>().difference(&edited).chain(&edited) {
            let Some(uri) = self.uri(path) else { continue };
            if let Some((old, _)) = self.published.get(path).filter(|(old, _)| *old != uri) {
                send(old.clone(), None, Vec::new());
            }
            let diagnostics = current.get(path).map(|(_, all)| all.clone()).unwrap_or_default();
            send(uri, self.documents.get(path).map(|document| document.version), diagnostics);
        }
        self.documents.values_mut().for_each(|document| document.is_new = false);
        self.published = current;
    }
}

fn send(uri: lsp::Uri, version: Option<i32>, diagnostics: Vec<lsp::Diagnostic>) {
    let params = lsp::PublishDiagnosticsParams { uri, version, diagnostics };
    transport::send(Notification::new("textDocument/publishDiagnostics".into(), params));
}

pub fn convert(places: Places<'_>, found: &Diagnostic) -> lsp::Diagnostic {
    use lsp::DiagnosticSeverity::{Error, Warning};
    let related = found.related.iter().filter_map(|Related { span, message }| {
        Some(lsp::DiagnosticRelatedInformation { location: places.location(*span)?, message: message.clone() })
    });
    lsp::Diagnostic {
        range: places.range(found.span),
        severity: Some(if found.is_error() { Error } else { Warning }),
        code: Some(lsp::Code::String(found.code.into())),
        source: Some("world".into()),
        message: lsp::Message::String(whole_message(found)),
        related_information: (!found.related.is_empty()).then(|| related.collect()),
        ..Default::default()
    }
}
