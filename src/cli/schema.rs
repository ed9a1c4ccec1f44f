//! `world schema`.

use std::path::PathBuf;
use std::sync::Arc;

use super::write::{self, Content};
use super::{Exit, Failure, output, packs};
use crate::lang::Language;
use crate::lint::{self, Group};
use crate::load::{Index, Wanted};
use crate::pack::Kind;
use crate::report::{Format, json_text};
use crate::schema;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world schema rooms                      Print the schema of rooms.yaml
  world schema --out schemas              Write every schema into a folder
  world schema --pack . --out .schemas    The same, offering this pack's ids as completions")]
pub struct Args {
    /// The kind of file [default: world or, with --out, every kind]
    kind: Option<Kind>,
    /// Write KIND.schema.json files into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Offer this pack's ids as completions
    #[arg(long)]
    pack: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let pack = args.pack.map(|path| packs::open(Some(&path), Format::Human)).transpose()?;
    let index = pack.as_ref().map(|pack| &pack.loaded.index);
    let Some(folder) = args.out else {
        output::print(&text(args.kind.unwrap_or(Kind::World), index))?;
        return Ok(Exit::Fine);
    };
    let kinds = Kind::ALL.into_iter().filter(|&kind| args.kind.is_none_or(|only| only == kind));
    let files: Vec<_> = kinds.map(|kind| (folder.join(file_name(kind)), kind)).collect();
    files.iter().try_for_each(|(path, _)| write::check(path, Content::Schema))?;
    files.iter().try_for_each(|(path, kind)| write::file(path, Content::Schema, text(*kind, index).as_bytes()))?;
    Ok(Exit::Fine)
}

pub fn file_name(kind: Kind) -> String {
    format!("{}.schema.json", kind.name())
}

pub fn text(kind: Kind, index: Option<&Index>) -> String {
    let mut schema = schema::of(kind).clone();
    if kind == Kind::World {
        offer_rule_names(&mut schema["properties"]["lint"]);
        offer_messages(&mut schema["properties"]["messages"], index.map_or(Language::english(), Index::language));
    }
    let Some(index) = index else { return json_text(&schema) };
    json_text(&schema::with_ids(&schema, |target| {
        let candidates = Wanted::named(target).into_iter().flat_map(|wanted| index.candidates(wanted));
        candidates.map(|(_, declared)| declared.id.to_string()).collect()
    }))
}

fn offer_rule_names(levels: &mut serde_json::Value) {
    for rule in lint::all().filter(|rule| rule.group != Group::Loading) {
        levels["properties"][rule.name] = levels["additionalProperties"].clone();
        levels["properties"][rule.name]["description"] = rule.summary.into();
    }
}

fn offer_messages(texts: &mut serde_json::Value, language: &Arc<Language>) {
    for message in language.catalogue() {
        texts["properties"][message.id] =
            serde_json::json!({"description": message.summary(), "type": crate::pack::SCALAR});
    }
}
