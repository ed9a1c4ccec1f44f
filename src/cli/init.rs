//! `world init`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::disk::is_pack;
use super::workflow::Workflow;
use super::write::{self, Cause, Content};
use super::{Exit, Failure, output, schema};
use crate::lang::Language;
use crate::pack::Kind;
use crate::report::json_text;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world init my-game                  Make the folder my-game, with a game of three rooms in it
  world init .                        Use the current folder
  world init --language de garten     Start a game in German")]
pub struct Args {
    /// The folder for the pack. It is made if need be, and nothing in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The game's language: `en`, `de`, or the code of another, for which you get files to translate
    #[arg(long, value_name = "CODE", default_value = "en", value_parser = language_code)]
    language: String,
}

const SCHEMAS: &str = ".schemas";
const BLANK_IFID: &str = "ifid: 00000000-0000-0000-0000-000000000000";

/// A game's files, and its transcript. `world.yaml` is last, so that a folder is no pack until all of it is there.
type Starter = ([(Kind, &'static str); 5], &'static str);

macro_rules! starter {
    ($folder:literal) => {
        (
            [
                (Kind::Rooms, include_str!(concat!($folder, "/rooms.yaml"))),
                (Kind::Items, include_str!(concat!($folder, "/items.yaml"))),
                (Kind::Doors, include_str!(concat!($folder, "/doors.yaml"))),
                (Kind::Endings, include_str!(concat!($folder, "/endings.yaml"))),
                (Kind::World, include_str!(concat!($folder, "/world.yaml"))),
            ],
            include_str!(concat!($folder, "/tests/win.txt")),
        )
    };
}

const ENGLISH: Starter = starter!("starter");
const GERMAN: Starter = starter!("starter-de");

pub fn run(Args { folder, language }: Args) -> Result<Exit, Failure> {
    let workflow = Workflow::of(&folder);
    let files: Vec<_> =
        [(workflow.path.clone(), workflow.text.clone())].into_iter().chain(files(&folder, &language)).collect();
    let holds = |path: &Path, text: &str| path.is_file() && fs::read(path).is_ok_and(|old| old == text.as_bytes());
    // A run that failed leaves some files as it meant them, or empty.
    let is_left_over = |path: &PathBuf| {
        let text = files.iter().find(|(ours, _)| ours == path).map(|(_, text)| text);
        text.is_some_and(|text| holds(path, "") || (holds(path, text) && !path.ends_with("world.yaml")))
    };
    if let Some(taken) = content_in(&folder).find(|path| !is_left_over(path)) {
        let message = match is_pack(&folder) {
            true => format!("`{}` is a pack already", folder.display()),
            false => format!("`{}` is in the way of a new pack", taken.display()),
        };
        return Err(Failure::with_help(message, "nothing was written; choose another folder"));
    }
    let mut report = String::new();
    for (path, text) in files.iter().filter(|(path, text)| !holds(path, text)) {
        match write::file(path, Content::Starter, text.as_bytes()) {
            Err(write::Error { cause: Cause::Occupied(_), .. }) => {
                report += &format!("Left {} as it was.\n", output::path(path));
            }
            written => written?,
        }
    }
    let name = output::path(&folder);
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "_-./\\:".contains(letter));
    let typed = if is_plain { name.clone() } else { format!("\"{name}\"") };
    report += &format!(
        "Made a pack in {name}. Its rooms are in rooms.yaml. Try these:\n\n  \
         world play {typed}\n  world validate {typed}\n  world prove {typed}\n  world test {typed}\n  \
         world publish {typed}\n"
    );
    if holds(&workflow.path, &workflow.text) {
        report += &format!("\n{}", Workflow::advice(&output::path(&workflow.path)));
    }
    if Language::built_in(&language).is_none() {
        report += "\nIt speaks English until you translate the files in its folder `language`.\n";
    }
    output::print(&report)?;
    Ok(Exit::Fine)
}

fn language_code(typed: &str) -> Result<String, &'static str> {
    Some(typed.into()).filter(|_| Language::is_code(typed)).ok_or("give a code of two or three letters, such as `de`")
}

/// Anything that would be loaded along with the new files, or that has the name of one.
fn content_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let names =
        Kind::ALL.into_iter().flat_map(|kind| [".yaml", ".yml", ""].map(|ending| [kind.name(), ending].concat()));
    names.filter(|name| name != "world").map(|name| folder.join(name)).filter(|path| path.symlink_metadata().is_ok())
}

fn files(folder: &Path, code: &str) -> Vec<(PathBuf, String)> {
    let (ifid, built_in) = (format!("ifid: {:X}", uuid::Uuid::new_v4()), Language::built_in(code));
    let (content, transcript) = if built_in.is_some_and(|it| it.code == "de") { GERMAN } else { ENGLISH };
    let to_translate = Language::built_in_files("en").iter().filter(|_| built_in.is_none());
    let to_translate = to_translate.map(|&(name, text)| (format!("language/{name}"), text.into()));
    let language = if code == "en" { String::new() } else { format!("language: {}\n", crate::yaml::written(code)) };
    let content = content.map(|(kind, text)| {
        let text = text.replace("language: de\n", "").replace("format: 2\n", &format!("format: 2\n{language}"));
        let text = text.replace(BLANK_IFID, &ifid);
        (format!("{}.yaml", kind.name()), format!("# yaml-language-server: $schema={}\n\n{text}", schema_path(kind)))
    });
    let schemas = Kind::ALL.map(|kind| (schema_path(kind), schema::text(kind, None)));
    let others = [
        ("tests/win.txt", transcript.into()),
        (".editorconfig", include_str!("starter/settings/editorconfig").into()),
        (".vscode/settings.json", json_text(&editor_settings(folder))),
        (".helix/languages.toml", include_str!("starter/settings/helix").into()),
    ];
    let all =
        schemas.into_iter().chain(others.map(|(name, text)| (name.into(), text))).chain(to_translate).chain(content);
    all.map(|(name, text)| (folder.join(name), text)).collect()
}

fn schema_path(kind: Kind) -> String {
    format!("{SCHEMAS}/{}", schema::file_name(kind))
}

/// Ties the schemas to files that the writer adds later, which have no modeline.
fn editor_settings(folder: &Path) -> Value {
    let top = top_pattern(folder);
    let patterns = |kind: Kind| {
        let name = kind.name();
        let in_folder = (kind != Kind::World).then(|| format!("{name}/**/*"));
        let files: Vec<_> = [name.to_owned()].into_iter().chain(in_folder).collect();
        // Editors match a pattern at any depth, where only the outermost folder gives a file its kind.
        let others = Kind::ALL[1..].iter().filter(|&&other| other != kind).map(|other| other.name());
        let others = others.chain([".github"]).collect::<Vec<_>>().join(",");
        let wanted = files.iter().flat_map(|file| ["yaml", "yml"].map(|ending| format!("{top}/{file}.{ending}")));
        wanted.chain(files.iter().map(|file| format!("!{top}/{{{others}}}/**/{file}.*"))).collect()
    };
    let schemas: serde_json::Map<_, _> =
        Kind::ALL.into_iter().map(|kind| (format!("./{}", schema_path(kind)), patterns(kind))).collect();
    json!({"yaml.schemas": schemas, "[yaml]": {"editor.insertSpaces": true, "editor.tabSize": 2, "editor.wordWrap": "on"}})
}

/// Patterns see the folders above the pack too. If one has a kind's name, they must start at the pack's own folder.
/// Otherwise they do not, so that it can be renamed.
fn top_pattern(folder: &Path) -> String {
    let folder = super::packs::absolute(folder);
    let name = folder.file_name().filter(|_| folder.iter().any(super::disk::names_content));
    let plain =
        |name: &std::ffi::OsStr| name.to_string_lossy().replace(|letter: char| !letter.is_ascii_alphanumeric(), "*");
    name.map(|name| format!("/{}", plain(name))).unwrap_or_default()
}
