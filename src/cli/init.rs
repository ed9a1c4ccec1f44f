//! `world init`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::disk::is_pack;
use super::{Exit, Failure, output, schema};
use crate::pack::Kind;
use crate::report::json_text;
use crate::words::one_line;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world init my-game    Make the folder my-game, with a game of three rooms in it
  world init .          Use the current folder")]
pub struct Args {
    /// The folder for the pack. It is made if need be, and no file in it is overwritten
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

const SCHEMAS: &str = ".schemas";
const CONTENT: [(Kind, &str); 5] = [
    (Kind::World, include_str!("starter/world.yaml")),
    (Kind::Rooms, include_str!("starter/rooms.yaml")),
    (Kind::Items, include_str!("starter/items.yaml")),
    (Kind::Doors, include_str!("starter/doors.yaml")),
    (Kind::Endings, include_str!("starter/endings.yaml")),
];

pub fn run(Args { folder }: Args) -> Result<Exit, Failure> {
    if let Some(taken) = in_the_way(&folder) {
        let message = match is_pack(&folder) {
            true => format!("`{}` is a pack already", folder.display()),
            false => format!("`{}` is in the way of a new pack", taken.display()),
        };
        return Err(Failure::with_help(message, "nothing was written; choose another folder"));
    }
    let mut report = String::new();
    for (name, text) in files() {
        let path = folder.join(name);
        if !create(&path, &text).map_err(|error| Failure::io("write", &path, &error))? {
            report += &format!("Left {} as it was.\n", one_line(&path.to_string_lossy()));
        }
    }
    let name = one_line(&folder.to_string_lossy()).into_owned();
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "_-./\\:".contains(letter));
    let typed = if is_plain { name.clone() } else { format!("\"{name}\"") };
    report += &format!(
        "Made a pack in {name}. Its rooms are in rooms.yaml. Try these:\n\n  \
         world play {typed}\n  world validate {typed}\n  world prove {typed}\n  world test {typed}\n"
    );
    output::print(&report)?;
    Ok(Exit::Fine)
}

/// Anything that would be loaded along with the new files, or that has the name of one.
fn in_the_way(folder: &Path) -> Option<PathBuf> {
    let names =
        Kind::ALL.into_iter().flat_map(|kind| [".yaml", ".yml", ""].map(|ending| [kind.name(), ending].concat()));
    let mut paths = names.filter(|name| name != "world").map(|name| folder.join(name));
    paths.find(|path| path.symlink_metadata().is_ok())
}

fn files() -> Vec<(String, String)> {
    let content = CONTENT.map(|(kind, text)| {
        (format!("{}.yaml", kind.name()), format!("# yaml-language-server: $schema={}\n\n{text}", schema_path(kind)))
    });
    let schemas = Kind::ALL.map(|kind| (schema_path(kind), schema::text(kind, None)));
    let others = [
        ("tests/win.txt", include_str!("starter/tests/win.txt").into()),
        (".editorconfig", include_str!("starter/settings/editorconfig").into()),
        (".github/workflows/world.yml", include_str!("starter/settings/workflow").into()),
        (".vscode/extensions.json", json_text(&json!({"recommendations": ["redhat.vscode-yaml"]}))),
        (".vscode/settings.json", json_text(&editor_settings())),
        (".helix/languages.toml", include_str!("starter/settings/helix").into()),
    ];
    content.into_iter().chain(schemas).chain(others.map(|(name, text)| (name.into(), text))).collect()
}

fn schema_path(kind: Kind) -> String {
    format!("{SCHEMAS}/{}", schema::file_name(kind))
}

/// Ties the schemas to files that the writer adds later, which have no modeline.
fn editor_settings() -> Value {
    let patterns = |kind: Kind| {
        let name = kind.name();
        let in_folder = (kind != Kind::World).then(|| [format!("/{name}/**/*.yaml"), format!("/{name}/**/*.yml")]);
        [format!("/{name}.yaml"), format!("/{name}.yml")].into_iter().chain(in_folder.into_iter().flatten()).collect()
    };
    let schemas: serde_json::Map<_, _> =
        Kind::ALL.into_iter().map(|kind| (format!("./{}", schema_path(kind)), patterns(kind))).collect();
    json!({"yaml.schemas": schemas, "[yaml]": {"editor.insertSpaces": true, "editor.tabSize": 2}})
}

/// Says whether it wrote the file: one that exists is left as it is.
fn create(path: &Path, text: &str) -> std::io::Result<bool> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    match fs::File::create_new(path) {
        Err(error) if error.kind() == std::io::ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(text.as_bytes()).map(|()| true),
    }
}
