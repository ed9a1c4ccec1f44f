//! A YAML file that the pack does not load.

use crate::diagnostic::Diagnostic;
use crate::lint::{Check, Group, Rule};
use crate::load::{Loaded, PackFile, intended_file};
use crate::model::Format;
use crate::pack::Kind;
use crate::source::Span;
use crate::words::quoted_list;
use crate::yaml::lines;

pub const RULE: Rule = Rule {
    name: "stray-file",
    group: Group::Files,
    summary: "A YAML file in the pack is not loaded.",
    explanation: "A pack loads `world.yaml`, and each kind of content from `KIND.yaml` or the folder `KIND/`. Whatever \
        is in any other YAML file is no part of the game. Rename the file, or move it into its kind's folder.\n\n\
        Files under `tests/`, hidden files and the settings of well-known tools are left alone. For a file of your own \
        notes, start it with `# world: ignore[stray-file]`.",
    example: "\
# rooms.yaml
- id: shed
  name: Shed
  description: It smells of creosote.
# combination.yaml
- a: string
  b: stick
  response: You have made a fishing rod.
",
    check: Check::Files(check),
};

const OTHER_TOOLS: [&str; 10] = [
    "_config",
    "action",
    "azure-pipelines",
    "bitbucket-pipelines",
    "compose",
    "docker-compose",
    "lefthook",
    "mkdocs",
    "pnpm-lock",
    "Taskfile",
];

fn check(loaded: &Loaded) -> Vec<Diagnostic> {
    let is_another_tools =
        |file: &PackFile| OTHER_TOOLS.contains(&file.source.name.split('.').next().unwrap_or_default());
    let strays = loaded
        .files
        .iter()
        .filter(|file| file.kind().is_none() && file.language_name().is_none() && !is_another_tools(file));
    strays.map(|file| warning(loaded, file)).collect()
}

fn warning(loaded: &Loaded, file: &PackFile) -> Diagnostic {
    let name = &file.source.name;
    let first_line = lines::first_content(&file.source.text).map_or(0..0, |line| line.start..line.end());
    let is_old = loaded.format() == Some(Format::One);
    let folders = Kind::ALL[1..].iter().filter(|&&kind| !(is_old && kind == Kind::Timers)).map(|kind| kind.name());
    let help = match intended_file(name) {
        _ if name.starts_with("language/") && is_old => "a language needs format 2: run `world upgrade`".into(),
        _ if name.starts_with("language/") => "a language has `grammar.yaml`, `library.yaml` and `nouns.yaml`".into(),
        Some((Kind::Timers, _)) if is_old => "timers need format 2: run `world upgrade`".into(),
        Some((kind, intended)) if loaded.files.iter().any(|other| other.source.name == intended) => {
            format!("if it holds more {0}, move it into a folder `{0}/`, with a name that ends in `.yaml`", kind.name())
        }
        Some((_, intended)) => format!("did you mean `{intended}`?"),
        None => format!("move it into one of the folders {}, or out of the pack", quoted_list(folders, "or")),
    };
    RULE.warn(Span::new(file.id, first_line), format!("`{name}` is not loaded")).help(help)
}
