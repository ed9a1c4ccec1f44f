//! One file, parsed and decoded. Nothing here depends on any other file, so files load in parallel and can be kept.

use std::io;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::discover::{Found, State, intended_file, language_name};
use super::doubts::doubt_quotes_around_keys;
use super::shape;
use crate::diagnostic::{Diagnostic, Safety};
use crate::model::Format;
use crate::pack::{self, FORMAT, Kind, Remark, intended_key};
use crate::schema::Shape;
use crate::source::{Decoded, Encoding, FileId, Files, SourceFile, Span, Spanned, Str};
use crate::words::{composed, fold};
use crate::yaml::wrapped::Unindented;
use crate::yaml::{self, Node, Top, Value, lines};

#[derive(Default)]
pub struct PackFile {
    pub id: FileId,
    pub source: Arc<SourceFile>,
    pub remarks: Vec<Remark>,
    /// Its `# world:` comments.
    pub directives: Vec<Span>,
    pub unindented: Vec<Unindented>,
    /// In order, the scalars that aliases repeat.
    pub(super) aliased: Vec<Span>,
    pub(super) found: Found,
    pub(super) entries: Entries,
    pub(super) errors: Vec<Diagnostic>,
    pub(super) lost: Lost,
    pub(super) is_too_new: bool,
    /// What a `world.yaml` gives, with its place.
    pub format: Option<Spanned<Format>>,
    /// It did not parse, so the references in it are not known.
    pub is_unread: bool,
}

/// A file fills only the list of its own kind.
#[derive(Default)]
pub(super) struct Entries {
    pub manifest: Vec<Entry<pack::Manifest>>,
    pub rooms: Vec<Entry<pack::Room>>,
    pub items: Vec<Entry<pack::Item>>,
    pub doors: Vec<Entry<pack::Door>>,
    pub combinations: Vec<Entry<pack::Combination>>,
    pub events: Vec<Entry<pack::Event>>,
    pub quests: Vec<Entry<pack::Quest>>,
    pub endings: Vec<Entry<pack::Ending>>,
    pub timers: Vec<Entry<pack::Timer>>,
}

pub(super) struct Entry<T> {
    pub value: T,
    pub span: Span,
    /// Its shape was wrong, so parts of it are guesses and must not be blamed.
    pub damaged: bool,
}

/// Traces of what a file failed to define. References that fit them are not reported, since one error is enough.
#[derive(Default)]
pub(super) struct Lost {
    pub ids: Vec<Spanned<Str>>,
    /// The words of entries that have no id.
    pub words: Vec<String>,
    /// Nothing is known of what the file defines.
    pub everything: bool,
}

impl PackFile {
    /// `None` for a YAML file that the pack does not load.
    pub fn kind(&self) -> Option<Kind> {
        self.found.kind
    }

    /// Its name in the folder `language`, if it is a file of the pack's own language.
    pub fn language_name(&self) -> Option<&str> {
        language_name(&self.found.name).filter(|_| self.found.is_language)
    }

    pub(super) fn read(files: &dyn Files, id: FileId, found: &Found) -> io::Result<Self> {
        let decoded = match found.state {
            State::Readable { .. } => match files.read(&found.path) {
                Err(error) if found.kind.is_some() || found.is_language => {
                    return Err(io::Error::new(error.kind(), format!("`{}`: {error}", found.name)));
                }
                bytes => Decoded::new(bytes.unwrap_or_default()),
            },
            _ => Decoded { text: String::new(), encoding: Encoding::Guessed, fault: None },
        };
        let source = Arc::new(SourceFile::new(found.path.clone(), found.name.clone(), decoded.text, decoded.encoding));
        let mut file = Self { id, source: Arc::clone(&source), found: found.clone(), ..Self::default() };
        let text = &source.text;
        match (found.kind, &found.state, decoded.fault) {
            (None, ..) if !found.is_language => file.skim_stray(text),
            (_, State::Skipped, _) => file.lost.everything = true,
            (_, State::Refused { code, message, help }, _) => {
                file.errors.push(Diagnostic::error(code, Span::new(id, 0..0), message).help(*help));
                file.lost.everything = true;
            }
            (_, _, Some((at, message))) => {
                let error =
                    Diagnostic::error("invalid-encoding", Span::new(id, at..text.ceil_char_boundary(at + 1)), message);
                file.give_up(text, error.help("save the file as UTF-8"));
            }
            (Some(kind), _, None) => file.parse(kind, text),
            (None, _, None) if found.name.ends_with(".ftl") => {}
            // For its limits and its errors, which are better than those of the parser that decodes it.
            (None, _, None) => file.errors = yaml::parse(id, text, |_| {}).map_or_else(|it| vec![*it], |it| it.errors),
        }
        Ok(file)
    }

    fn parse(&mut self, kind: Kind, text: &str) {
        let mut is_empty = true;
        let parsed = yaml::parse(self.id, text, |top| {
            let is_first = std::mem::take(&mut is_empty);
            match (kind, top) {
                (Kind::World, Top::Whole(node)) => self.add_manifest(node),
                (Kind::World, Top::Entry(node)) if is_first => self.manifest_is_no_map(node.span(), "a list"),
                (Kind::World, Top::Entry(_)) => {}
                (_, Top::Entry(node)) => self.add(kind, node),
                (_, Top::Whole(node)) => self.add_from_no_list(kind, node),
            }
        });
        match parsed {
            Ok(parsed) => {
                if !parsed.errors.is_empty() {
                    // A repeated `id` key is left out of the tree.
                    self.keep_ids(text);
                }
                self.errors.extend(parsed.errors);
                (self.directives, self.unindented, self.aliased) =
                    (parsed.directives, parsed.unindented, parsed.aliased);
                if is_empty && kind == Kind::World {
                    self.manifest_is_no_map(Span::new(self.id, 0..0), "empty");
                }
            }
            Err(mut error) => {
                doubt_quotes_around_keys(kind, text, &mut error);
                self.give_up(text, *error);
            }
        }
    }

    /// Keeps only this error: what was read before it may have been cut short by the same mistake.
    fn give_up(&mut self, text: &str, error: Diagnostic) {
        self.entries = Entries::default();
        self.remarks.clear();
        self.errors = vec![error];
        self.is_unread = true;
        self.lost = Lost { everything: self.kind() == Some(Kind::World) || text.is_empty(), ..Lost::default() };
        self.keep_ids(text);
    }

    fn keep_ids(&mut self, text: &str) {
        let ids = lines::words_after("id", text).map(|at| lost_id(&text[at.clone()], Span::new(self.id, at)));
        self.lost.ids.extend(ids);
    }

    fn skim_stray(&mut self, text: &str) {
        if let Ok(parsed) = yaml::parse(self.id, text, |_| {}) {
            self.directives = parsed.directives;
        }
        if intended_file(&self.found.name).is_some() {
            self.keep_ids(text);
        }
    }

    fn add_manifest(&mut self, node: Node<'_>) {
        let format = node.get("format").and_then(|format| Some((format, format.scalar()?.number()?)));
        match format {
            Some((format, number)) if number >= f64::from(FORMAT + 1) => {
                let message = format!("this pack is in format {}, and needs a newer world", format.text());
                let help = format!("this is world {}, which reads formats up to {FORMAT}", env!("CARGO_PKG_VERSION"));
                self.errors.push(Diagnostic::error("unsupported-format", format.span(), message).help(help));
                self.is_too_new = true;
            }
            Some((format, number @ (1.0 | 2.0))) => {
                self.format =
                    Some(Spanned { value: if number == 1.0 { Format::One } else { Format::Two }, span: format.span() });
                self.add(Kind::World, node);
            }
            Some((format, _)) => {
                let error =
                    Diagnostic::error("invalid-value", format.span(), format!("there is no format {}", format.text()));
                self.errors.push(error.did_you_mean(&FORMAT.to_string(), Safety::Unsafe));
                self.add(Kind::World, node);
            }
            None => self.add(Kind::World, node),
        }
    }

    fn manifest_is_no_map(&mut self, span: Span, found: &str) {
        let message = format!("`{}` must be a map, but it is {found}", self.found.name);
        let help = "it needs the lines `format: 2`, `title: …` and `start: …`, with no `- ` in front";
        self.errors.push(Diagnostic::error("wrong-type", span, message).help(help));
        self.lost.everything = true;
    }

    /// Reports a content file that is not a list, and reads what it can of the three ways in which that happens.
    fn add_from_no_list(&mut self, kind: Kind, node: Node<'_>) {
        if node.is_null() || matches!(node.value(), Value::Broken) {
            return;
        }
        let (name, noun) = (kind.name(), kind.noun());
        let first_key = node.pairs().next().map_or(node, |(key, _)| key);
        let found = if matches!(node.value(), Value::Map) { "a map" } else { "text" };
        let message = format!("this file must be a list of {name}, but it is {found}");
        let keys = Shape::of_entry(kind).keys();
        let help = match node.pairs().next() {
            Some((key, list)) if node.pairs().len() == 1 && matches!(list.value(), Value::List) => {
                list.items().for_each(|entry| self.add(kind, entry));
                format!("remove the line `{}:`, so that the file starts with `- `", key.text())
            }
            _ if node.pairs().any(|(key, value)| keys.contains(&key.text()) && value.scalar().is_some()) => {
                self.keep_ids(&Arc::clone(&self.source).text);
                format!("start each {noun} with `- `, and indent its other lines by two spaces")
            }
            _ => {
                self.keep_ids(&Arc::clone(&self.source).text);
                self.lost.ids.extend(node.pairs().map(|(key, _)| lost_id(key.text(), key.span())));
                format!("start each {noun} with `- {}: …`, dash and space included", keys[0])
            }
        };
        self.errors.push(Diagnostic::error("wrong-type", first_key.span(), message).help(help));
    }

    fn add(&mut self, kind: Kind, node: Node<'_>) {
        match kind {
            Kind::World => self.decode(kind, node, |entries| &mut entries.manifest),
            Kind::Rooms => self.decode(kind, node, |entries| &mut entries.rooms),
            Kind::Items => self.decode(kind, node, |entries| &mut entries.items),
            Kind::Doors => self.decode(kind, node, |entries| &mut entries.doors),
            Kind::Combinations => self.decode(kind, node, |entries| &mut entries.combinations),
            Kind::Events => self.decode(kind, node, |entries| &mut entries.events),
            Kind::Quests => self.decode(kind, node, |entries| &mut entries.quests),
            Kind::Endings => self.decode(kind, node, |entries| &mut entries.endings),
            Kind::Timers => self.decode(kind, node, |entries| &mut entries.timers),
        }
    }

    fn decode<T: DeserializeOwned>(
        &mut self,
        kind: Kind,
        node: Node<'_>,
        list: fn(&mut Entries) -> &mut Vec<Entry<T>>,
    ) {
        let strict = pack::decode(node, &mut self.remarks);
        let damaged = strict.is_none();
        let value = strict.or_else(|| {
            self.errors.extend(shape::check(kind, node));
            self.keep_traces(kind, node);
            pack::decode_leniently(node, &mut self.remarks)
        });
        list(&mut self.entries).extend(value.map(|value| Entry { value, span: node.span(), damaged }));
    }

    fn keep_traces(&mut self, kind: Kind, node: Node<'_>) {
        if kind == Kind::World {
            // Counters may hide under a misspelt key, or in a list.
            let keys = Shape::of_entry(kind).keys();
            let may_hold_counters = |(key, value): (Node<'_>, Node<'_>)| match key.text() {
                "counters" => !matches!(value.value(), Value::Map),
                key => value.scalar().is_none() && intended_key(key, &keys).is_none(),
            };
            self.lost.everything = node.pairs().len() == 0 || node.pairs().any(may_hold_counters);
        } else if node.get("id").and_then(Node::scalar).is_none() {
            let texts = node.pairs().flat_map(|(key, value)| [key, value.item(0).unwrap_or(value)]).chain([node]);
            for text in texts.map(|node| fold(node.text())) {
                self.lost.words.extend(text.split(|letter: char| !letter.is_alphanumeric()).map(String::from));
            }
        }
    }
}

fn lost_id(text: &str, span: Span) -> Spanned<Str> {
    Spanned { value: composed(text).as_ref().into(), span }
}
