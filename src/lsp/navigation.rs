//! Hover, definitions, references, rename and symbols: everything that reads the index of ids.

use gen_lsp_types as lsp;
use serde_json::{Value, json};

use super::cursor::Cursor;
use super::places::Places;
use super::workspace::Workspace;
use crate::diagnostic::Edit;
use crate::lint;
use crate::load::{Declaration, Loaded, Sort, Symbol, id_fault};
use crate::sorting::Sorting;
use crate::source::Span;
use crate::words::{composed, count, fold};
use crate::yaml::lines::{Line, is_id_character};
use crate::yaml::written;

const MOST_HOVER_LINES: usize = 14;
const MOST_SEARCH_RESULTS: usize = 500;

pub fn hover(workspace: &Workspace, at: &lsp::TextDocumentPositionParams) -> Option<lsp::Hover> {
    let (places, here) = workspace.locate(at)?;
    let (loaded, is_plain) = (places.loaded, workspace.client.plain_hover);
    let (span, value) = match symbol_at(loaded, here) {
        Some((span, symbol)) => (span, describe_symbol(loaded, symbol, is_plain)),
        None => describe_key(loaded, here)?,
    };
    let kind = if is_plain { lsp::MarkupKind::PlainText } else { lsp::MarkupKind::Markdown };
    let contents = lsp::MarkupContent { kind, value };
    Some(lsp::Hover { contents: contents.into(), range: Some(places.range(span)) })
}

/// A flag has no definition, so this is wherever it is set.
pub fn definition(workspace: &Workspace, at: &lsp::TextDocumentPositionParams) -> Option<Vec<lsp::Location>> {
    let (places @ Places { loaded, .. }, here) = workspace.locate(at)?;
    let (_, symbol) = symbol_at(loaded, here)?;
    let is_set_at = |span: &Span| loaded.sources[span.file].text[..span.start as usize].trim_end().ends_with("set:");
    let mut spans: Vec<_> =
        mentions(loaded, symbol).into_iter().filter(|span| symbol.sort == Sort::Flag && is_set_at(span)).collect();
    if spans.is_empty() {
        spans.push(loaded.index[symbol].span);
    }
    spans.into_iter().map(|span| places.location(span)).collect()
}

pub fn references(workspace: &Workspace, params: &lsp::ReferenceParams) -> Option<Vec<lsp::Location>> {
    let (places @ Places { loaded, .. }, here) = workspace.locate(&params.text_document_position_params)?;
    let (_, symbol) = symbol_at(loaded, here)?;
    let is_wanted = |&span: &Span| {
        params.context.include_declaration || symbol.sort.is_implicit() || span != loaded.index[symbol].span
    };
    mentions(loaded, symbol).into_iter().filter(is_wanted).map(|span| places.location(span)).collect()
}

pub fn prepare_rename(workspace: &Workspace, at: &lsp::TextDocumentPositionParams) -> Option<lsp::Range> {
    let (places, here) = workspace.locate(at)?;
    let (span, _) = symbol_at(places.loaded, here)?;
    Some(places.range(inside_quotes(places.loaded, span)))
}

pub fn rename(workspace: &Workspace, params: &lsp::RenameParams) -> Result<lsp::WorkspaceEdit, String> {
    let nothing = "there is no id here to rename";
    let (places @ Places { loaded, .. }, here) =
        workspace.locate(&params.text_document_position_params).ok_or(nothing)?;
    if let Some(file) = loaded.files.iter().find(|file| file.is_unread) {
        return Err(format!("mend `{}` first: the references in it cannot be found", file.source.name));
    }
    let (_, symbol) = symbol_at(loaded, here).ok_or(nothing)?;
    let name = composed(params.new_name.trim());
    if name.is_empty() {
        return Err("an id cannot be empty".into());
    }
    if let Some(fault) = id_fault(symbol.sort, &name, here, loaded.format()) {
        return Err(fault.message);
    }
    if let Some((other, declared)) = loaded.index.collisions(symbol.sort, &name).find(|&(other, _)| other != symbol) {
        return Err(format!("`{}` is already the id of {}", declared.id, other.sort.with_article()));
    }
    Ok(places.edit(mentions(loaded, symbol).into_iter().map(|whole| match inside_quotes(loaded, whole) {
        span if span == whole && !is_placeholder(loaded, span) => Edit { span, text: written(&name) },
        span => Edit { span, text: name.to_string() },
    })))
}

/// The entries of one file, in order.
pub fn outline(workspace: &Workspace, params: &lsp::DocumentSymbolParams) -> Option<Vec<Value>> {
    let (places @ Places { loaded, .. }, file) = workspace.file(&params.text_document.uri)?;
    let declared = named(loaded).filter(|(symbol, _)| !symbol.sort.is_implicit());
    let mut entries: Vec<_> = declared.map(|(symbol, declared)| Listed::of(symbol, declared)).collect();
    for (world, recipe) in loaded.world.iter().flat_map(|world| std::iter::repeat(world).zip(world.recipes.values())) {
        let name = format!("{} + {}", world.thing_id(*recipe.a), world.thing_id(*recipe.b));
        let detail = recipe.produce.map(|item| world.items[*item].id.as_str()).unwrap_or_default();
        entries.push(Listed { name, detail, icon: lsp::SymbolKind::Operator, span: recipe.span, entry: recipe.entry });
    }
    entries.retain(|listed| listed.entry.file == file);
    entries.order_by_key(|listed| listed.entry);
    let is_nested = workspace.client.nested_symbols;
    entries.iter().map(|listed| if is_nested { Some(listed.nested(places)) } else { listed.flat(places) }).collect()
}

pub fn search(workspace: &Workspace, params: &lsp::WorkspaceSymbolParams) -> Vec<Value> {
    let query = fold(&params.query);
    let matches = |it: &Declaration| [&it.id, &it.title].iter().any(|text| fold(text).contains(&*query));
    let found = workspace.all().flat_map(|places| {
        let matching = named(places.loaded).filter(|(_, declared)| matches(declared));
        matching.filter_map(move |(symbol, declared)| Listed::of(symbol, declared).flat(places))
    });
    found.take(MOST_SEARCH_RESULTS).collect()
}

/// One line of an editor's list of symbols.
struct Listed<'a> {
    name: String,
    detail: &'a str,
    icon: lsp::SymbolKind,
    span: Span,
    entry: Span,
}

impl<'a> Listed<'a> {
    fn of(symbol: Symbol, declared: &'a Declaration) -> Self {
        use lsp::SymbolKind::*;
        let icon = [Namespace, Object, Interface, Event, Function, Constant, Boolean, Number, Number, Method, Key]
            [symbol.sort as usize];
        let detail = if declared.title.is_empty() { symbol.sort.noun() } else { &declared.title };
        Self { name: declared.id.to_string(), detail, icon, span: declared.span, entry: declared.entry }
    }

    fn nested(&self, places: Places<'_>) -> Value {
        let selection = if self.entry.contains(self.span) { self.span } else { self.entry };
        json!({
            "name": self.name, "detail": self.detail, "kind": self.icon,
            "range": places.range(self.entry), "selectionRange": places.range(selection),
        })
    }

    fn flat(&self, places: Places<'_>) -> Option<Value> {
        let location = places.location(self.span)?;
        Some(json!({"name": self.name, "containerName": self.detail, "kind": self.icon, "location": location}))
    }
}

/// Every declaration but those of entries that lack an id.
fn named(loaded: &Loaded) -> impl Iterator<Item = (Symbol, &Declaration)> {
    loaded.index.all().filter(|(_, declared)| !declared.id.is_empty())
}

fn symbol_at(loaded: &Loaded, here: Span) -> Option<(Span, Symbol)> {
    let declarations = named(loaded).map(|(symbol, declared)| (declared.span, symbol));
    declarations.chain(loaded.index.references.iter().copied()).find(|(span, _)| span.contains(here))
}

/// Its definition and its references, once each and in order.
fn mentions(loaded: &Loaded, symbol: Symbol) -> Vec<Span> {
    let references = loaded.index.references.iter().filter(|&&(_, used)| used == symbol).map(|&(span, _)| span);
    let mut spans: Vec<_> = references.chain([loaded.index[symbol].span]).collect();
    spans.sort_unstable();
    spans.dedup();
    spans
}

fn is_placeholder(loaded: &Loaded, span: Span) -> bool {
    let text = &loaded.sources[span.file].text;
    text[..span.start as usize].ends_with('{') && text[span.end as usize..].starts_with('}')
}

fn inside_quotes(loaded: &Loaded, span: Span) -> Span {
    let quote = u32::from(loaded.sources.text(span).starts_with(['"', '\'']) && span.end - span.start >= 2);
    Span { start: span.start + quote, end: span.end - quote, ..span }
}

fn describe_symbol(loaded: &Loaded, symbol: Symbol, is_plain: bool) -> String {
    let declared = &loaded.index[symbol];
    let uses = mentions(loaded, symbol).len() - usize::from(!symbol.sort.is_implicit());
    let id: String = declared.id.chars().filter(|&letter| is_id_character(letter)).collect();
    let (noun, uses) = (symbol.sort.noun(), count(uses, "reference"));
    let name = if is_plain { format!("{noun} {id}") } else { format!("**{noun}** `{id}`") };
    let heading = format!("{name}, with {uses}");
    if symbol.sort.is_implicit() {
        return heading;
    }
    let (text, entry) = (&loaded.sources[declared.entry.file].text, declared.entry.range());
    let lines = Line::at(text, entry.start).onwards().take_while(|line| line.start < entry.end);
    let mut lines: Vec<_> = lines.take(MOST_HOVER_LINES + 1).map(|line| line.text).collect();
    if let Some(one_too_many) = lines.get_mut(MOST_HOVER_LINES) {
        *one_too_many = "  …";
    }
    let source = lines.join("\n");
    if is_plain {
        return format!("{heading}\n\n{source}");
    }
    // Longer than any run of backticks in the writer's text, which so stays text.
    let fence = "`".repeat(source.split(|letter| letter != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    format!("{heading}\n\n{fence}yaml\n{source}\n{fence}")
}

fn describe_key(loaded: &Loaded, here: Span) -> Option<(Span, String)> {
    let text = &loaded.sources[here.file].text;
    let rest = text[here.start as usize..].trim_start_matches(is_id_character);
    let end = text.len() - rest.len();
    let cursor = Cursor::at(text, end).filter(|_| rest.starts_with(':'))?;
    let key = &text[cursor.word_start..end];
    let description = match lint::named(key).filter(|_| cursor.is_under("lint")) {
        Some(rule) => rule.summary.into(),
        None if cursor.is_under("messages") => loaded.index.language().message(key)?.summary(),
        None => cursor.shape(loaded.files[here.file.0 as usize].kind()?)?.property(key)?.description()?.into(),
    };
    Some((Span::new(here.file, cursor.word_start..end), description))
}
