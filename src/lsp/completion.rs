//! Completion of keys, choices and ids, by what the schema wants at the cursor.

use std::collections::BTreeMap;
use std::ops::Range;

use gen_lsp_types as lsp;
use lsp::CompletionItemKind as Icon;

use super::cursor::{Cursor, Slot};
use super::workspace::Workspace;
use crate::lint::{self, Group};
use crate::load::{Loaded, Wanted};
use crate::model::Format;
use crate::pack::new_keys;
use crate::schema::Shape;
use crate::source::Span;
use crate::words::fold;
use crate::yaml::lines::{self, Line, is_id_character};
use crate::yaml::written;

/// Past this many ids the list is narrowed by what has been typed, and the editor is told to ask again.
const MOST_IDS: usize = 500;
const PLACEHOLDERS: [(&str, &str); 5] = [
    ("score", "the score so far"),
    ("max_score", "the sum of all points"),
    ("turn", "the moves made so far"),
    ("it", "in an action, its target"),
    ("other", "in an action, the thing that `with` matched"),
];

pub fn complete(workspace: &Workspace, at: &lsp::TextDocumentPositionParams) -> Option<lsp::CompletionList> {
    let (places, here) = workspace.locate(at)?;
    let (loaded, offset) = (places.loaded, here.start as usize);
    let text = &loaded.sources[here.file].text;
    if let Some(name) = placeholder_at(text, offset).filter(|_| loaded.format() != Some(Format::One)) {
        let (word, closer) =
            (Span::new(here.file, name.clone()), if text[name.end..].starts_with('}') { "" } else { "}" });
        let offer = |(name, detail): (&str, String)| lsp::CompletionItem {
            label: name.into(),
            kind: Some(Icon::Variable),
            detail: Some(detail),
            text_edit: Some(lsp::TextEdit::new(places.range(word), format!("{name}{closer}")).into()),
            ..Default::default()
        };
        let items = placeholders(loaded, word).into_iter().map(offer).collect();
        return Some(lsp::CompletionList { items, ..Default::default() });
    }
    let cursor = Cursor::at(text, offset)?;
    let shape = cursor.shape(loaded.files[here.file.0 as usize].kind()?)?;
    let after_word = text[offset..].trim_start_matches(is_id_character);
    let word = Span::new(here.file, cursor.word_start..text.len() - after_word.len());

    // Where a list belongs and none has been started, each offer starts one.
    let (shape, slot, before, after) = match (shape.item(), cursor.slot) {
        (Some(item), Slot::LineStart) if !shape.allows("object") => (item, Slot::Dash, "- ", ""),
        (Some(item), Slot::Colon) if item.is_id() => (item, Slot::Colon, "[", "]"),
        _ => (shape, cursor.slot, "", ""),
    };
    let space = if text[..cursor.word_start].ends_with(':') { " " } else { "" };
    let (range, mut list) = (places.range(word), lsp::CompletionList::default());
    let mut offer = |label: &str, text: &str, icon: Icon, detail: &str| {
        list.items.push(lsp::CompletionItem {
            label: label.into(),
            insert_text_format: (icon == Icon::Snippet).then_some(lsp::InsertTextFormat::Snippet),
            kind: Some(icon),
            detail: (!detail.is_empty()).then(|| detail.into()),
            sort_text: Some(format!("{:04}", list.items.len())),
            text_edit: Some(lsp::TextEdit::new(range, format!("{space}{before}{text}{after}")).into()),
            ..Default::default()
        });
    };
    // Where an id or a map will do, the map's keys are offered only once it has been opened.
    if slot != Slot::Colon && !(shape.is_id() && matches!(slot, Slot::Dash | Slot::Bracket)) {
        let colon = if after_word.starts_with(':') { "" } else { ": " };
        let is_old = loaded.format() == Some(Format::One);
        let too_new = if is_old { new_keys(shape.definition.unwrap_or("Manifest")) } else { &[] };
        let keys = keys(shape, &cursor).filter(|(key, _)| !too_new.contains(key));
        keys.for_each(|(key, detail)| offer(key, &format!("{key}{colon}"), Icon::Property, detail));
        let messages = loaded.index.language().catalogue().take_while(|_| cursor.is_under("messages"));
        for message in messages.filter(|message| !cursor.taken.contains(&message.id)) {
            offer(message.id, &format!("{}{colon}", message.id), Icon::Property, &message.summary());
        }
    }
    if matches!(slot, Slot::Colon | Slot::Dash | Slot::Bracket) {
        let booleans = ["true", "false"].into_iter().filter(|_| shape.allows("boolean") && !shape.allows("string"));
        shape.choices().into_iter().chain(booleans).for_each(|choice| offer(choice, choice, Icon::Value, ""));
        let wanted = shape.refers_to().and_then(Wanted::named);
        let mut ids = wanted.map(|wanted| ids(loaded, wanted, word)).unwrap_or_default();
        list.is_incomplete = ids.len() > MOST_IDS;
        let typed = fold(&text[cursor.word_start..offset]);
        ids.retain(|id, _| !list.is_incomplete || fold(id).contains(&*typed));
        ids.iter().take(MOST_IDS).for_each(|(id, detail)| offer(id, &written(id), Icon::Reference, detail));
    }
    if slot == Slot::Dash && workspace.client.snippets && cursor.taken.is_empty() {
        shape.snippets().for_each(|(label, body)| offer(label, &body.replace('\n', "\n  "), Icon::Snippet, ""));
    }
    Some(list)
}

/// Those that can stand at `word`, each with a few words on it.
fn placeholders(loaded: &Loaded, word: Span) -> Vec<(&str, String)> {
    let (text, language) = (&loaded.sources[word.file].text, loaded.index.language());
    let (before, is_manifest) = (&text[..word.start as usize], word.file == loaded.files[0].id);
    if before.ends_with(':') {
        return language.grammar.form_words().map(|word| (word, "a form of the name".into())).collect();
    }
    let mut lines = before.lines().rev();
    let is_in_messages = is_manifest
        && lines.find(|line| line.starts_with(char::is_alphabetic)).is_some_and(|it| it.starts_with("messages:"));
    let keys = before.rsplit([' ', '\n', '{', ',']).filter_map(|word| word.strip_suffix(':'));
    match keys.take_while(|&key| is_in_messages && key != "messages").find_map(|key| language.message(key)) {
        Some(message) => message.placeholders.iter().map(|&name| (name, message.text.clone())).collect(),
        None if is_in_messages => Vec::new(),
        None => {
            let counters = ids(loaded, Wanted::Counter, word).into_iter().take(MOST_IDS);
            counters.chain(PLACEHOLDERS.map(|(name, detail)| (name, detail.into()))).collect()
        }
    }
}

/// The name or form at `offset`, if it follows a `{` that stands in text and opens no map.
fn placeholder_at(text: &str, offset: usize) -> Option<Range<usize>> {
    let line = Line::at(text, offset);
    let before_name = text[line.start..offset].trim_end_matches(is_id_character);
    let before = before_name.trim_end_matches(|letter| is_id_character(letter) || letter == ':');
    let before = before.strip_suffix('{').filter(|before| !before.ends_with('\\') && line.has_content())?;
    let is_quoted =
        before.matches('"').count() % 2 == 1 || before.matches(": '").count() > before.matches("',").count();
    let last = before.split_whitespace().next_back()?;
    let opens_map = last.ends_with([':', '[', '{']) || last == "-" || last.starts_with('&');
    let is_next_entry = last.ends_with(',') && before.contains('[');
    let end = text.len() - text[offset..].trim_start_matches(is_id_character).len();
    (is_quoted || !(opens_map || is_next_entry || last.ends_with("},"))).then_some(line.start + before_name.len()..end)
}

/// The keys that may still be given, with their descriptions.
fn keys(shape: Shape, cursor: &Cursor<'_>) -> impl Iterator<Item = (&'static str, &'static str)> {
    let rules = lint::all().filter(|rule| cursor.is_under("lint") && rule.group != Group::Loading);
    let described = move |key| (key, shape.property(key).and_then(Shape::description).unwrap_or_default());
    let keys = shape.keys().into_iter().map(described).chain(rules.map(|rule| (rule.name, rule.summary)));
    keys.filter(|(key, _)| !cursor.taken.contains(key))
}

/// Each id that fits, with a few words on it.
fn ids(loaded: &Loaded, wanted: Wanted, typed: Span) -> BTreeMap<&str, String> {
    let mut ids = BTreeMap::new();
    for (symbol, declared) in loaded.index.candidates(wanted).filter(|(_, declared)| !declared.id.is_empty()) {
        // A half-typed flag is a flag too, until it is finished.
        let is_used_elsewhere =
            || loaded.index.references.iter().any(|&(span, used)| used == symbol && span != declared.span);
        if !declared.span.contains(typed) || is_used_elsewhere() {
            let title = if declared.title.is_empty() { String::new() } else { format!(": {}", declared.title) };
            ids.insert(declared.id.as_str(), format!("{}{title}", symbol.sort.noun()));
        }
    }
    // The loader finds the ids in a file that does not parse, but not its flags and counters.
    for file in loaded.files.iter().filter(|file| file.is_unread) {
        let text = &file.source.text;
        if wanted == Wanted::Flag {
            let flags = ["flag", "set", "clear"].into_iter().flat_map(|key| lines::words_after(key, text));
            let flags = flags.filter(|at| text[..at.start].ends_with(": ") && Span::new(file.id, at.clone()) != typed);
            ids.extend(flags.map(|at| (&text[at], "flag".into())).filter(|(flag, _)| flag.parse::<i32>().is_err()));
        } else if wanted == Wanted::Counter {
            ids.extend(counters(text).map(|counter| (counter, "counter".into())));
        }
    }
    ids
}

fn counters(text: &str) -> impl Iterator<Item = &str> {
    let first = Line::at(text, 0).onwards().find(|line| line.text.starts_with("counters:"));
    let block = first.map_or("", |line| &text[line.start..line.last_of_block().end()]);
    let keys =
        block.split(|letter| !is_id_character(letter) && letter != ':').filter_map(|word| word.strip_suffix(':'));
    keys.filter(|key| !["", "counters", "start", "min", "max"].contains(key))
}
