//! From the parser's events to the tree: aliases, and the limits on nesting and expansion.

use std::borrow::Cow;
use std::ops::Range;

use granit_parser::{ErrorKind, Event, Parser, ScalarStyle, StrInput, StructureStyle, Tag};
use rustc_hash::{FxHashMap, FxHashSet};

use super::explain;
use super::lines::Line;
use super::pairs::distinct_pairs;
use super::tree::{Content, Data, Tree};
use super::wrapped::{self, Unindented};
use super::{Node, Value};
use crate::diagnostic::{Diagnostic, Safety};
use crate::source::{FileId, Span};
use crate::words::nearest;

const MAX_DEPTH: usize = 64;
const MAX_EXPANSION: u64 = 100;
const NODES_ALWAYS_ALLOWED: u64 = 1_000_000;
/// Few nodes can still repeat a great deal of text.
const MAX_REPEATED_BYTES: u64 = 256 << 20;
/// Maps with more keys than this are checked for duplicates by hashing.
const FEW_KEYS: usize = 24;

/// A file's top level, handed over piece by piece so that a long list never has to be in memory at once.
pub enum Top<'a> {
    /// One item of a list.
    Entry(Node<'a>),
    /// A document that is neither a list nor empty.
    Whole(Node<'a>),
}

/// A file that could be read to its end.
#[derive(Default)]
pub struct Parsed {
    pub errors: Vec<Diagnostic>,
    /// The comments that start with `# world:`, to the end of their lines.
    pub directives: Vec<Span>,
    /// In order, the scalars that an alias repeats with no key of their own to fix their meaning.
    pub aliased: Vec<Span>,
    pub unindented: Vec<Unindented>,
}

/// Fails with the one error that stops the file from being read.
pub fn parse(file: FileId, text: &str, mut visit: impl FnMut(Top<'_>)) -> Result<Parsed, Box<Diagnostic>> {
    build(file, text, &mut visit)
}

/// Not generic, or the parser would be compiled again for each caller.
fn build(file: FileId, text: &str, visit: &mut dyn FnMut(Top<'_>)) -> Result<Parsed, Box<Diagnostic>> {
    explain::check_before_parsing(file, text)?;
    let mut builder = Builder {
        tree: Tree { file, text, nodes: Vec::new(), links: Vec::new() },
        visit,
        open: Vec::new(),
        children: Vec::new(),
        anchors: FxHashMap::default(),
        anchor_names: Vec::new(),
        used_anchors: FxHashSet::default(),
        kept: (0, 0),
        written: 0,
        expanded: Size::default(),
        nodes_in_file: None,
        last_end: 0,
        last_scalar: 0..0,
        quoted: Vec::new(),
        documents: 0,
        document_start: 0..0,
        unchecked_directives: directive_candidates(text),
        parsed: Parsed::default(),
    };
    for event in events(text) {
        match event {
            Ok((event, span)) => builder.take(event, span)?,
            Err(error) => {
                let at = text.floor_char_boundary(error.marker().byte_offset().unwrap_or(text.len()));
                if matches!(error.kind(), ErrorKind::RecursionLimitExceeded) {
                    return Err(builder.too_deep(at..text.ceil_char_boundary(at + 1)));
                }
                let mut starts = builder.open.iter().map(|open| open.start);
                let open_bracket = starts.rfind(|&start| text[start..].starts_with(['[', '{']));
                let fault = explain::Fault { file, text, at, last_scalar: builder.last_scalar, open_bracket };
                return Err(Box::new(fault.explain(&error)));
            }
        }
    }
    builder.pass_directives(text.len()..text.len());
    builder.parsed.aliased.sort_unstable();
    Ok(builder.parsed)
}

fn events(text: &str) -> Parser<'_, StrInput<'_>> {
    let options = granit_parser::options! {
        emit_comments: false,
        emit_unresolved_aliases: true,
        emit_anchor_events: true,
    };
    Parser::new_from_str_with_options(text, options)
}

/// Fails with an error that stops the file from being read.
type Step = Result<(), Box<Diagnostic>>;

/// Where `# world:` stands, last first. Some may turn out to be inside text.
fn directive_candidates(text: &str) -> Vec<usize> {
    let is_directive = |&at: &usize| text[at + 1..].trim_start_matches([' ', '\t']).starts_with("world:");
    memchr::memrchr_iter(b'#', text.as_bytes()).filter(is_directive).collect()
}

/// The node itself, or those in its lists.
fn add_scalars(node: Node<'_>, spans: &mut Vec<Span>) {
    spans.extend(matches!(node.value(), Value::Scalar(_)).then(|| node.span()));
    node.items().for_each(|item| add_scalars(item, spans));
}

#[derive(Clone, Copy, Default)]
struct Size {
    nodes: u64,
    bytes: u64,
}

/// A finished node, with what an alias to it would cost.
#[derive(Clone, Copy)]
struct Built {
    index: u32,
    size: Size,
    height: usize,
}

/// A collection whose end has not been seen.
struct Open {
    is_map: bool,
    flow: bool,
    start: usize,
    anchor: usize,
    first_child: usize,
    expanded_before: Size,
    height: usize,
}

struct Builder<'t, 'v> {
    tree: Tree<'t>,
    visit: &'v mut dyn FnMut(Top<'_>),
    open: Vec<Open>,
    /// The children so far of every open collection.
    children: Vec<u32>,
    anchors: FxHashMap<usize, Built>,
    anchor_names: Vec<Cow<'t, str>>,
    used_anchors: FxHashSet<usize>,
    /// How many nodes and links must outlive their entry, because an anchor is among them.
    kept: (usize, usize),
    written: u64,
    expanded: Size,
    nodes_in_file: Option<u64>,
    last_end: usize,
    last_scalar: Range<usize>,
    /// The quoted scalars whose indentation is still to be checked.
    quoted: Vec<Range<usize>>,
    documents: usize,
    document_start: Range<usize>,
    unchecked_directives: Vec<usize>,
    parsed: Parsed,
}

impl<'t> Builder<'t, '_> {
    fn take(&mut self, event: Event<'t>, span: granit_parser::Span) -> Step {
        let bytes = span.byte_range().unwrap_or_default();
        if let Some(tag) = event.tag().filter(|tag| !tag.is_yaml_core_schema()) {
            let at = span.tag_span().and_then(|tag| tag.byte_range()).unwrap_or(bytes.clone());
            return Err(Box::new(explain::tag(self.span(at), &tag.original())));
        }
        match event {
            Event::DocumentStart { .. } => self.document_start = bytes,
            Event::Scalar { value, style, anchor_id, tag, .. } => self.scalar(value, style, tag, anchor_id, bytes)?,
            Event::SequenceStart { style, anchor_id, .. } => self.start(false, style, anchor_id, bytes)?,
            Event::MappingStart { style, anchor_id, .. } => self.start(true, style, anchor_id, bytes)?,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.end(bytes),
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, bytes)?,
            Event::UnresolvedAlias { name, .. } => self.unknown_anchor(&name, bytes),
            Event::Anchor { name, .. } => self.anchor_names.push(name),
            _ => {}
        }
        Ok(())
    }

    fn scalar(
        &mut self,
        mut text: Cow<'t, str>,
        style: ScalarStyle,
        tag: Option<Cow<'_, Tag>>,
        anchor: usize,
        mut bytes: Range<usize>,
    ) -> Step {
        if matches!(style, ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. }) {
            bytes.end = bytes.start + self.tree.text[bytes.clone()].trim_end().len();
        }
        let plain =
            matches!(style, ScalarStyle::Plain { .. }) && tag.is_none_or(|tag| tag.core_suffix() != Some("str"));
        if plain && bytes.is_empty() {
            if self.open.is_empty() {
                return Ok(());
            }
            text = Cow::Borrowed("");
        }
        self.claim_document()?;
        self.pass_directives(bytes.clone());
        self.last_scalar = bytes.clone();
        if matches!(style, ScalarStyle::SingleQuoted { .. } | ScalarStyle::DoubleQuoted { .. }) {
            self.quoted.push(bytes.clone());
            self.check_indentation(bytes.clone());
        }
        let size = Size { nodes: 1, bytes: text.len() as u64 };
        let index = self.add(Content::Scalar { text, plain }, bytes);
        self.count(size);
        self.finish(Built { index, size, height: 0 }, anchor);
        Ok(())
    }

    fn start(&mut self, is_map: bool, style: StructureStyle, anchor: usize, bytes: Range<usize>) -> Step {
        self.claim_document()?;
        if self.open.len() == MAX_DEPTH {
            return Err(self.too_deep(bytes));
        }
        self.open.push(Open {
            is_map,
            flow: style == StructureStyle::Flow && !bytes.is_empty(),
            start: bytes.start,
            anchor,
            first_child: self.children.len(),
            expanded_before: self.expanded,
            height: 0,
        });
        self.count(Size { nodes: 1, bytes: 0 });
        Ok(())
    }

    fn end(&mut self, bytes: Range<usize>) {
        let Some(open) = self.open.pop() else { return };
        if self.open.is_empty() && !open.is_map {
            return;
        }
        let first = self.tree.links.len() as u32;
        if open.is_map {
            self.link_pairs(open.first_child);
        } else {
            self.tree.links.extend(&self.children[open.first_child..]);
        }
        self.children.truncate(open.first_child);
        let links = first..self.tree.links.len() as u32;
        // A block's end event stands at the next token, past any blank lines and comments.
        let end = if open.flow { bytes.end } else { self.last_end.max(open.start) };
        if open.flow {
            self.check_indentation(open.start..end);
        }
        let index = self.add(if open.is_map { Content::Map(links) } else { Content::List(links) }, open.start..end);
        let size = Size {
            nodes: self.expanded.nodes - open.expanded_before.nodes,
            bytes: self.expanded.bytes - open.expanded_before.bytes,
        };
        self.finish(Built { index, size, height: open.height + 1 }, open.anchor);
    }

    /// For a finished value in quotes or brackets. One inside other brackets is checked along with those.
    fn check_indentation(&mut self, value: Range<usize>) {
        if self.open.iter().any(|open| open.flow) {
            return;
        }
        let text = self.tree.text;
        let column = || match &self.open[..] {
            [] => None,
            // The parser starts a list that is level with its key after the dash, not at it.
            [.., Open { is_map: true, .. }, list @ Open { is_map: false, .. }] => {
                Some(Line::at(text, list.start).indent())
            }
            [.., block] => Some(block.start - Line::at(text, block.start).start),
        };
        if let Some(column) = memchr::memchr2(b'\n', b'\r', text[value.clone()].as_bytes()).and_then(|_| column()) {
            self.parsed.unindented.extend(wrapped::check(text, self.span(value), column, &self.quoted));
        }
        self.quoted.clear();
    }

    /// Links a map's own pairs and then those that `<<` brings, leaving out repeated keys.
    fn link_pairs(&mut self, first_child: usize) {
        let tree = &self.tree;
        let own = &self.children[first_child..];
        let is_simple = |position: usize| {
            let key = tree.node(own[position]).text();
            !matches!(key, "" | "<<") && own[..position].iter().step_by(2).all(|&other| tree.node(other).text() != key)
        };
        if own.len() <= 2 * FEW_KEYS && (0..own.len()).step_by(2).all(is_simple) {
            self.tree.links.extend(own);
        } else {
            let pairs = own.chunks_exact(2).map(|pair| (tree.node(pair[0]), tree.node(pair[1])));
            let links = distinct_pairs(pairs, &mut self.parsed.errors);
            self.tree.links.extend(links);
        }
    }

    fn alias(&mut self, anchor: usize, bytes: Range<usize>) -> Step {
        let Some(&target) = self.anchors.get(&anchor) else {
            let message = format!("`{}` stands inside the anchor that it names", &self.tree.text[bytes.clone()]);
            let help = "an alias repeats its anchor's whole value, so it must come after that value's end";
            self.broken(Diagnostic::error("alias-cycle", self.span(bytes), message).help(help));
            return Ok(());
        };
        if self.open.len() + target.height > MAX_DEPTH {
            return Err(self.too_deep(bytes));
        }
        self.count(target.size);
        if let Some(limit) = self.expansion_limit_passed() {
            let error =
                Diagnostic::error("limit-exceeded", self.span(bytes), format!("aliases expand this file {limit}"));
            return Err(Box::new(error.label("the limit is passed here").help("use fewer aliases inside anchors")));
        }
        if self.used_anchors.insert(anchor) {
            add_scalars(self.tree.node(target.index), &mut self.parsed.aliased);
        }
        self.last_end = bytes.end;
        self.finish(target, 0);
        Ok(())
    }

    fn expansion_limit_passed(&mut self) -> Option<String> {
        if self.expanded.bytes > MAX_REPEATED_BYTES {
            return Some(format!("past the limit of {} MiB", MAX_REPEATED_BYTES >> 20));
        }
        if self.expanded.nodes <= NODES_ALWAYS_ALLOWED.max(MAX_EXPANSION * self.written) {
            return None;
        }
        // The rest of the file counts towards the allowance too.
        let count = || events(self.tree.text).map_while(Result::ok).filter(|(event, _)| event.is_node()).count() as u64;
        (self.expanded.nodes > MAX_EXPANSION * *self.nodes_in_file.get_or_insert_with(count))
            .then(|| format!("past the limit of {MAX_EXPANSION} times its own nodes, and past a million"))
    }

    fn unknown_anchor(&mut self, name: &str, bytes: Range<usize>) {
        let message = format!("there is no anchor `&{name}` above this alias");
        let error = Diagnostic::error("unknown-anchor", self.span(bytes), message);
        // Only the latest are compared, so that many mistakes among many anchors stay quick.
        let error = match nearest(name, self.anchor_names.iter().rev().take(200).map(|name| &**name)) {
            Some(near) => error.did_you_mean(&format!("*{near}"), Safety::Unsafe),
            None => error.help("an anchor must come earlier in the same file; text that starts with `*` needs quotes"),
        };
        self.broken(error);
    }

    fn broken(&mut self, error: Diagnostic) {
        let index = self.add(Content::Broken, error.span.range());
        self.parsed.errors.push(error);
        self.finish(Built { index, size: Size::default(), height: 0 }, 0);
    }

    fn add(&mut self, content: Content<'t>, bytes: Range<usize>) -> u32 {
        self.last_end = self.last_end.max(bytes.end);
        self.tree.nodes.push(Data { content, bytes: bytes.start as u32..bytes.end as u32 });
        self.tree.nodes.len() as u32 - 1
    }

    fn count(&mut self, size: Size) {
        self.written += 1;
        self.expanded.nodes += size.nodes;
        self.expanded.bytes += size.bytes;
    }

    fn finish(&mut self, node: Built, anchor: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, node);
            self.kept = (self.tree.nodes.len(), self.tree.links.len());
        }
        match &mut self.open[..] {
            [] => (self.visit)(Top::Whole(self.tree.node(node.index))),
            [Open { is_map: false, .. }] => {
                (self.visit)(Top::Entry(self.tree.node(node.index)));
                self.tree.nodes.truncate(self.kept.0);
                self.tree.links.truncate(self.kept.1);
            }
            [.., parent] => {
                parent.height = parent.height.max(node.height);
                self.children.push(node.index);
            }
        }
    }

    /// Empty documents do not count, so a `---` at the end of a file is harmless.
    fn claim_document(&mut self) -> Step {
        self.documents += usize::from(self.open.is_empty());
        if self.documents <= 1 {
            return Ok(());
        }
        let span = self.span(self.document_start.clone());
        let error = Diagnostic::error("multiple-documents", span, "a second YAML document starts here");
        Err(Box::new(error.help("a file holds one document: remove the `---` or `...` line that divides it")))
    }

    /// Keeps the candidates before `scalar`, which are comments, and drops those inside it.
    fn pass_directives(&mut self, scalar: Range<usize>) {
        while let Some(at) = self.unchecked_directives.pop_if(|at| *at < scalar.end) {
            if at < scalar.start {
                self.parsed.directives.push(self.span(at..Line::at(self.tree.text, at).end()));
            }
        }
    }

    fn too_deep(&self, bytes: Range<usize>) -> Box<Diagnostic> {
        let message = format!("lists and maps are nested past the limit of {MAX_DEPTH} deep");
        Box::new(Diagnostic::error("limit-exceeded", self.span(bytes), message).help("flatten this part"))
    }

    fn span(&self, bytes: Range<usize>) -> Span {
        Span::new(self.tree.file, bytes)
    }
}
