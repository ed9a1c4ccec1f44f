//! The packs that an editor has in view, kept up to date with its buffers and the disk.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender};
use gen_lsp_types as lsp;

use super::client::{Client, offset_in, path_of};
use crate::diagnostic::Diagnostic;
use crate::host::disk::{Disk, folders_below, is_fluent, is_pack, is_yaml};
use crate::host::transcripts;
use crate::host::watch::{Watch, listing};
use crate::load::{self, Loaded};
use crate::source::{Encoding, Overlay, SourceFile};
use crate::{analysis, prove};

const PROOF_TIME: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Workspace {
    pub client: Client,
    folders: BTreeSet<PathBuf>,
    pub documents: BTreeMap<PathBuf, Document>,
    pub buffers: Overlay<Disk>,
    /// By folder.
    pub packs: BTreeMap<PathBuf, Pack>,
    /// The URIs of the folders and files that the editor has named, as it spells them, which may not be how `Url` would.
    spellings: BTreeMap<PathBuf, lsp::Uri>,
    /// What the editor was last told of each file that has diagnostics, and under which URI.
    pub published: BTreeMap<PathBuf, (lsp::Uri, Vec<lsp::Diagnostic>)>,
    pub has_news: bool,
    /// With the folders of the packs that it watches.
    watch_for_edits: Option<(Vec<PathBuf>, Watch)>,
    /// Apart from that, since a search of a large workspace is slow.
    watch_for_packs: Option<(Vec<PathBuf>, Watch)>,
}

/// A file that is open in the editor.
pub struct Document {
    pub version: i32,
    /// Whether the editor has not yet heard of this version.
    pub is_new: bool,
}

#[derive(Default)]
pub struct Pack {
    pub analysis: Option<Analysis>,
    is_stale: bool,
    wants_proof: bool,
}

pub struct Analysis {
    pub loaded: Arc<Loaded>,
    checked: Vec<Diagnostic>,
    proved: Vec<Diagnostic>,
    /// Stops the proof that is running on this version.
    is_outdated: Arc<AtomicBool>,
}

/// The findings of a proof that ran on another thread.
pub struct Proof {
    of: Arc<Loaded>,
    findings: Vec<Diagnostic>,
}

impl Workspace {
    /// Notes how the editor spells a path and the folders above it, such as `c%3A` for `C:`. Returns the path.
    fn learn_spelling(&mut self, uri: &lsp::Uri) -> Option<PathBuf> {
        let (path, mut spelling) = (path_of(uri)?, uri.clone());
        for place in path.ancestors() {
            self.spellings.insert(place.into(), spelling.clone());
            spelling.path_segments_mut().ok()?.pop_if_empty().pop();
        }
        Some(path)
    }

    /// In the editor's spelling as far as that is known, since it may take another for another file.
    pub fn uri(&self, path: &Path) -> Option<lsp::Uri> {
        let (known, uri) = path.ancestors().find_map(|known| Some((known, self.spellings.get(known)?)))?;
        let (mut uri, rest) = (uri.clone(), path.strip_prefix(known).ok()?);
        uri.path_segments_mut().ok()?.pop_if_empty().extend(rest.iter().map(|part| part.to_string_lossy()));
        Some(uri)
    }

    pub fn add_folder(&mut self, uri: &lsp::Uri) {
        if self.learn_spelling(uri).is_some_and(|folder| self.folders.insert(folder)) {
            self.search_folders();
        }
    }

    pub fn remove_folder(&mut self, uri: &lsp::Uri) {
        let Some(folder) = path_of(uri) else { return };
        self.folders.remove(&folder);
        self.search_folders();
    }

    /// Finds the packs again, from the folders and the open files.
    pub fn search_folders(&mut self) {
        let below = self.folders.iter().flat_map(|folder| packs_below(folder));
        let roots: BTreeSet<_> = below.chain(self.documents.keys().filter_map(|path| root_of(path))).collect();
        // A pack that has gone stays watched, since it may come back.
        let is_in_view = |root: &Path| {
            self.folders.iter().any(|folder| root.starts_with(folder))
                || self.documents.keys().any(|path| path.starts_with(root))
        };
        self.packs.retain(|root, _| is_in_view(root));
        for root in roots {
            self.packs.entry(root).or_default();
        }
        self.packs.values_mut().for_each(|pack| pack.is_stale = true);
        self.has_news = true;
    }

    /// They receive a message when a pack's files change, and when a pack comes or goes, since not every editor reports that.
    pub fn changes_on_disk(&mut self) -> [Receiver<()>; 2] {
        [
            keep_watching(&mut self.watch_for_edits, self.packs.keys(), listing),
            keep_watching(&mut self.watch_for_packs, self.folders.iter(), packs_below),
        ]
    }

    pub fn open(&mut self, lsp::DidOpenTextDocumentParams { text_document: document }: lsp::DidOpenTextDocumentParams) {
        let Some(path) = self.learn_spelling(&document.uri).filter(|path| is_yaml(path) || is_fluent(path)) else {
            return;
        };
        self.buffers.set(path.clone(), &document.text);
        self.documents.insert(path.clone(), Document { version: document.version, is_new: true });
        self.touch(&path);
    }

    pub fn change(&mut self, params: lsp::DidChangeTextDocumentParams) {
        use lsp::TextDocumentContentChangeEvent::*;
        let Some(path) = path_of(&params.text_document.text_document_identifier.uri) else { return };
        let (Some(document), Some(text)) = (self.documents.get_mut(&path), self.buffers.get(&path)) else { return };
        let mut text = text.to_owned();
        for change in params.content_changes {
            match change {
                TextDocumentContentChangeWholeDocument(whole) => text = whole.text,
                TextDocumentContentChangePartial(part) => {
                    let file = SourceFile::new(PathBuf::new(), String::new(), text, Encoding::Utf8);
                    let [start, end] = [part.range.start, part.range.end].map(|position| offset_in(&file, position));
                    text = file.text;
                    text.replace_range(start.min(end)..start.max(end), &part.text);
                }
            }
        }
        (document.version, document.is_new) = (params.text_document.version, true);
        self.buffers.set(path.clone(), &text);
        self.touch(&path);
    }

    pub fn save(&mut self, params: lsp::DidSaveTextDocumentParams) {
        if let Some(pack) = path_of(&params.text_document.uri).and_then(|path| self.touch(&path)) {
            pack.wants_proof = true;
        }
    }

    pub fn close(&mut self, params: lsp::DidCloseTextDocumentParams) {
        let Some(path) = path_of(&params.text_document.uri) else { return };
        self.buffers.remove(&path);
        self.documents.remove(&path);
        match self.folders.iter().any(|folder| path.starts_with(folder)) {
            true => _ = self.touch(&path),
            false => self.search_folders(),
        }
    }

    fn touch(&mut self, path: &Path) -> Option<&mut Pack> {
        let pack = self.packs.entry(root_of(path)?).or_default();
        pack.is_stale = true;
        self.has_news = true;
        Some(pack)
    }

    /// Brings every pack up to date. Returns the analyses that it has replaced, which take a while to free.
    pub fn analyse(&mut self, proofs: &Sender<Proof>) -> Vec<Analysis> {
        let mut replaced = Vec::new();
        for (root, pack) in &mut self.packs {
            if std::mem::take(&mut pack.is_stale) {
                replaced.extend(pack.reload(&self.buffers, root));
            }
            if let Some(analysis) = pack.analysis.as_mut().filter(|_| std::mem::take(&mut pack.wants_proof)) {
                analysis.start_proof(proofs.clone());
            }
        }
        replaced
    }

    pub fn accept(&mut self, proof: Proof) {
        let analysis = self.packs.get_mut(&proof.of.root).and_then(|pack| pack.analysis.as_mut());
        if let Some(analysis) = analysis.filter(|analysis| Arc::ptr_eq(&analysis.loaded, &proof.of)) {
            analysis.proved = proof.findings;
            self.has_news = true;
        }
    }
}

impl Pack {
    /// Returns the analysis that has been replaced, if any has.
    fn reload(&mut self, buffers: &Overlay<Disk>, root: &Path) -> Option<Analysis> {
        let earlier = self.analysis.as_ref().map_or(&[][..], |analysis| &analysis.loaded.files);
        let Ok(loaded) = load::reload(buffers, root, earlier) else { return self.analysis.take() };
        // A save changes the disk and not the buffer, and must not cancel the proof that it has just started.
        if loaded.files.iter().map(Arc::as_ptr).eq(earlier.iter().map(Arc::as_ptr)) {
            return None;
        }
        let (checked, loaded) = (analysis::check(&loaded), Arc::new(loaded));
        self.analysis.replace(Analysis { loaded, checked, proved: Vec::new(), is_outdated: Arc::default() })
    }
}

impl Analysis {
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        // A proof repeats some of what the rules have said.
        let is_known =
            |found: &Diagnostic| self.checked.iter().any(|it| (it.code, it.span) == (found.code, found.span));
        self.checked.iter().chain(self.proved.iter().filter(move |found| !is_known(found)))
    }

    fn start_proof(&mut self, results: Sender<Proof>) {
        std::mem::take(&mut self.is_outdated).store(true, Ordering::Relaxed);
        let (loaded, is_outdated) = (Arc::clone(&self.loaded), Arc::clone(&self.is_outdated));
        std::thread::spawn(move || {
            let Some(world) = &loaded.world else { return };
            let start = Instant::now();
            let should_stop = || is_outdated.load(Ordering::Relaxed) || start.elapsed() > PROOF_TIME;
            let seeds = transcripts::seeds(&loaded.root, world, &|| should_stop() || start.elapsed() > PROOF_TIME / 3);
            let findings = prove::findings(world, &loaded.sources, &seeds, prove::Budget::until(&should_stop));
            if !is_outdated.load(Ordering::Relaxed) {
                let findings = analysis::filter_findings(&loaded, findings);
                // The server may have ended meanwhile.
                let _ = results.send(Proof { of: loaded, findings });
            }
        });
    }
}

impl Drop for Analysis {
    fn drop(&mut self) {
        self.is_outdated.store(true, Ordering::Relaxed);
    }
}

/// Starts a new watch only if the folders are no longer the same.
fn keep_watching<'a, T: PartialEq + Send + 'static>(
    watch: &mut Option<(Vec<PathBuf>, Watch)>,
    folders: impl Iterator<Item = &'a PathBuf> + Clone,
    look: fn(&Path) -> T,
) -> Receiver<()> {
    watch.take_if(|(watched, _)| !watched.iter().eq(folders.clone()));
    let start = || {
        let folders: Vec<_> = folders.cloned().collect();
        (folders.clone(), Watch::new(move || Vec::from_iter(folders.iter().map(|folder| look(folder)))))
    };
    watch.get_or_insert_with(start).1.edits.clone()
}

fn packs_below(folder: &Path) -> Vec<PathBuf> {
    folders_below(folder).flatten().filter(|folder| is_pack(folder)).collect()
}

fn root_of(path: &Path) -> Option<PathBuf> {
    path.ancestors().skip(1).find(|folder| is_pack(folder)).map(PathBuf::from)
}
