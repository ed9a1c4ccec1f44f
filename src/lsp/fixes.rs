//! Quick fixes: those that a diagnostic brings, and those that write new content.

use gen_lsp_types as lsp;

use super::places::Places;
use super::publish::convert;
use super::workspace::Workspace;
use crate::analysis::comment_for;
use crate::diagnostic::{Diagnostic, Edit};
use crate::lint::{self, Group};
use crate::load::{Loaded, Unresolved, Wanted, id_fault};
use crate::model::Room;
use crate::pack::Kind;
use crate::source::Span;
use crate::yaml::lines::{self, Line};
use crate::yaml::written;

pub fn actions(workspace: &Workspace, params: &lsp::CodeActionParams) -> Option<Vec<lsp::CodeAction>> {
    let (places, file) = workspace.file(&params.text_document.uri)?;
    let covers_fixes = |kind| matches!(kind, &lsp::CodeActionKind::QuickFix | &lsp::CodeActionKind::Empty);
    if params.context.only.as_ref().is_some_and(|kinds| !kinds.iter().any(covers_fixes)) {
        return Some(Vec::new());
    }
    let loaded = places.loaded;
    let source = &loaded.sources[file];
    // Whole lines, since the cursor is seldom exactly on the underlined word.
    let is_here = |found: &&Diagnostic| {
        let line = |offset: u32| source.line_of(offset as usize) as u32;
        found.span.file == file
            && line(found.span.start) <= params.range.end.line
            && line(found.span.end) >= params.range.start.line
    };
    let mut actions = Vec::new();
    for found in places.analysis.diagnostics().filter(is_here) {
        let mut offers: Vec<_> =
            found.fixes.iter().map(|fix| (fix.title.clone(), places.edit(fix.edits.clone()))).collect();
        offers.extend(create_missing(places, found));
        offers.extend(way_back(loaded, found).map(|(title, edit)| (title, places.edit([edit]))));
        if can_be_ignored(found) {
            offers.push((format!("Ignore `{}` here", found.code), places.edit([comment_for(source, found)])));
        }
        actions.extend(offers.into_iter().enumerate().map(|(position, (title, edit))| lsp::CodeAction {
            title,
            kind: Some(lsp::CodeActionKind::QuickFix),
            diagnostics: Some(vec![convert(places, found)]),
            is_preferred: Some(position == 0 && !found.fixes.is_empty()),
            edit: Some(edit),
            ..Default::default()
        }));
    }
    Some(actions)
}

/// Warnings can be, even where their level has made them errors. Failed proofs cannot.
fn can_be_ignored(found: &Diagnostic) -> bool {
    let group = lint::named(found.code).map(|rule| rule.group);
    found.code != "unused-ignore"
        && (!found.is_error() || !matches!(group, None | Some(Group::Loading | Group::Proofs)))
}

fn create_missing(places: Places<'_>, found: &Diagnostic) -> Option<(String, lsp::WorkspaceEdit)> {
    let loaded = places.loaded;
    let is_found = |missing: &&Unresolved| missing.span == found.span && found.code.starts_with("unknown-");
    let missing = loaded.index.unresolved.iter().find(is_found)?;
    let sort = missing.wanted.sorts()[0];
    let is_taken = loaded.index.collisions(sort, &missing.id).next().is_some();
    if is_taken || id_fault(sort, &missing.id, missing.span, loaded.format()).is_some() {
        return None;
    }
    let (kind, fields) = new_entry(missing)?;
    let title = format!("Create the {} `{}`", sort.noun(), missing.id);
    let entry = |indent: usize, newline: &str| {
        let fields: String = fields.lines().map(|field| format!("{:indent$}  {field}{newline}", "")).collect();
        format!("{:indent$}- id: {}{newline}{fields}", "", written(&missing.id))
    };
    let of_kind = || loaded.files.iter().filter(|file| file.kind() == Some(kind));
    let Some(file) = of_kind().find(|file| file.id == found.span.file).or_else(|| of_kind().next()) else {
        let path = loaded.root.join(format!("{}.yaml", kind.name()));
        let uri = places.workspace.uri(&path).filter(|_| places.workspace.client.creates_files)?;
        let text = lsp::TextEdit::new(lsp::Range::default(), entry(0, loaded.sources[found.span.file].newline()));
        let options = Some(lsp::CreateFileOptions { overwrite: None, ignore_if_exists: Some(true) });
        let create = lsp::CreateFile { uri: uri.clone(), options, annotation_id: None };
        let document = lsp::OptionalVersionedTextDocumentIdentifier::new(None, lsp::TextDocumentIdentifier { uri });
        let fill = lsp::TextDocumentEdit::new(document, vec![text.into()]);
        let document_changes = Some(vec![create.into(), fill.into()]);
        return Some((title, lsp::WorkspaceEdit { document_changes, ..Default::default() }));
    };
    let (text, newline) = (&file.source.text, file.source.newline());
    let edit = match lines::first_content(text) {
        Some(line) if line.text.trim() == "[]" => {
            Edit { span: Span::new(file.id, line.start..line.end_with_break()), text: entry(0, newline) }
        }
        Some(line) if !line.is_list_item() => return None,
        first => {
            let breaks = usize::from(!text.is_empty() && !text.ends_with(['\n', '\r'])) + usize::from(first.is_some());
            let entry = entry(first.map_or(0, Line::indent), newline);
            Edit { span: Span::new(file.id, text.len()..text.len()), text: newline.repeat(breaks) + &entry }
        }
    };
    Some((title, places.edit([edit])))
}

/// The lines, after its id, that a new entry needs in order to fit the place that names it.
fn new_entry(missing: &Unresolved) -> Option<(Kind, String)> {
    let item = |ability: &str| (Kind::Items, format!("description: Describe this item.\n{ability}"));
    Some(match missing.wanted {
        Wanted::Room => {
            (Kind::Rooms, format!("name: {}\ndescription: Describe this room.", written(&missing.id.replace("_", " "))))
        }
        Wanted::Item | Wanted::Thing => item(""),
        Wanted::Container => item("container: {}"),
        Wanted::Openable | Wanted::DoorOrContainer => item("container: {openable: true}"),
        Wanted::Switchable => item("switchable: true"),
        Wanted::Wearable => item("wearable: true"),
        Wanted::Enterable => item("portable: false\nenterable: true"),
        Wanted::Timer => (Kind::Timers, "turns: 5".into()),
        Wanted::Door => (Kind::Doors, "description: A plain door.".into()),
        Wanted::Ending => (Kind::Endings, "outcome: lose\ntext: Describe this ending.".into()),
        Wanted::Flag | Wanted::Counter | Wanted::Quest | Wanted::Topic | Wanted::Tag => return None,
    })
}

fn way_back(loaded: &Loaded, found: &Diagnostic) -> Option<(String, Edit)> {
    let world = loaded.world.as_ref().filter(|_| found.code == "one-way-exit")?;
    let (from, exit) = world.exits().find(|(_, exit)| exit.span == found.span)?;
    let (from, beyond, back) = (&world.rooms[from], &world.rooms[exit.to], exit.direction.opposite());
    if beyond.exit(back).is_some() {
        return None;
    }
    let pair = match exit.door {
        Some(door) => format!("{back}: {{to: {}, door_id: {}}}", written(&from.id), written(&world.doors[door].id)),
        None => format!("{back}: {}", written(&from.id)),
    };
    Some((format!("Add the way back: `{back}` from `{}`", beyond.id), add_exit(loaded, beyond, &pair)?))
}

fn add_exit(loaded: &Loaded, room: &Room, pair: &str) -> Option<Edit> {
    let file = &loaded.sources[room.entry.file];
    let (text, newline) = (&file.text, file.newline());
    let edit = |range, text| Some(Edit { span: Span::new(room.entry.file, range), text });
    if let Some(first) = room.exits.iter().map(|exit| exit.span).min() {
        let at = first.start as usize;
        let before = &text[Line::at(text, at).start..at];
        // Exits that come from an anchor are other rooms' too.
        if !room.entry.contains(first) {
            return None;
        }
        let is_block = before.trim().is_empty() && !text[..at].trim_end().ends_with('{');
        return edit(at..at, if is_block { format!("{pair}{newline}{before}") } else { format!("{pair}, ") });
    }
    let entry = room.entry.range();
    if text[entry.clone()].starts_with('{') {
        let inside = entry.start + 1;
        return edit(inside..inside, format!("exits: {{{pair}}}, ")).filter(|_| !text[entry].contains("exits:"));
    }
    let first = Line::at(text, entry.start);
    let indent = " ".repeat(entry.start - first.start);
    let lines = || first.onwards().take_while(|line| line.start <= entry.end);
    let exits = format!("exits:{newline}{indent}  {pair}");
    let is_exits = |line: &Line<'_>| line.key_and_value().is_some_and(|(key, _)| key == "exits");
    match lines().find(|line| line.body_column() == indent.len() && is_exits(line)) {
        Some(empty) => edit(empty.body(), exits).filter(|_| !empty.text.contains(['#', '&', '*'])),
        None => lines().last().and_then(|last| edit(last.end()..last.end(), format!("{newline}{indent}{exits}"))),
    }
}
