//! `world messages`.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::json;

use super::{Exit, Failure, output, packs};
use crate::lang::{BUILT_IN, Language, Message};
use crate::report::{self, json_text};
use crate::words::{fold, printable, quoted_list};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  world messages                        Every reply, ready to copy under `messages:` in world.yaml
  world messages --search \"can't go\"    Only those that have these words
  world messages --language de          The German ones")]
pub struct Args {
    /// List them in this pack's language [default: the pack that holds the current folder, or else English]
    pack: Option<PathBuf>,
    /// List them in this built-in language
    #[arg(long, value_name = "CODE", conflicts_with = "pack")]
    language: Option<String>,
    /// List only those whose id or text has these words
    #[arg(long, value_name = "WORDS")]
    search: Option<String>,
    /// What to print
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    /// YAML
    #[default]
    Human,
    Json,
}

pub fn run(args: Args) -> Result<Exit, Failure> {
    let language = language(&args)?;
    let wanted = fold(args.search.as_deref().unwrap_or_default()).replace('’', "'");
    let is_wanted = |message: &Message<'_>| message.id.contains(&wanted) || fold(&message.text).contains(&wanted);
    let messages = Vec::from_iter(language.catalogue().filter(is_wanted));
    output::print(&match args.format {
        Format::Human if messages.is_empty() => "# No reply has those words. Leave out the names of things.\n".into(),
        Format::Human => messages.chunk_by(|a, b| a.group == b.group).map(group).collect::<Vec<_>>().join("\n"),
        Format::Json => {
            let entry = |it: &Message<'_>| json!({"id": it.id, "text": it.text, "placeholders": it.placeholders});
            json_text(
                &json!({"version": 1, "language": language.code, "messages": Vec::from_iter(messages.iter().map(entry))}),
            )
        }
    })?;
    Ok(Exit::Fine)
}

fn language(args: &Args) -> Result<Arc<Language>, Failure> {
    if let Some(code) = &args.language {
        let help = format!("{} are built in; for another, name its pack", quoted_list(BUILT_IN.map(|it| it.0), "and"));
        return Language::built_in(code)
            .cloned()
            .ok_or_else(|| Failure::with_help(format!("there is no language `{code}`"), help));
    } else if args.pack.is_some() {
        return Ok(Arc::clone(packs::open(args.pack.as_deref(), report::Format::Human)?.world.language()));
    }
    // An error in `messages` sends the writer here, so a pack that has one must not stand in the way.
    let loaded = packs::find(None).ok().and_then(|root| crate::load::load(&super::disk::Disk, &root).ok());
    Ok(Arc::clone(loaded.as_ref().map_or(Language::english(), |loaded| loaded.index.language())))
}

fn group(messages: &[Message<'_>]) -> String {
    let line = |Message { id, text, placeholders, .. }: &Message<'_>| {
        let unused = placeholders.iter().filter(|name| !text.contains(&format!("{{{name}")));
        let unused = Vec::from_iter(unused.map(|name| format!("{{{name}}}"))).join(" ");
        let is_plain = text.starts_with(char::is_alphabetic)
            && text.contains(' ')
            && !text.contains(['\n', '#', ':'])
            && !text.ends_with(' ');
        let text = if is_plain { text.clone() } else { json!(text).to_string() };
        format!("{id}: {}{}{unused}\n", printable(&text), if unused.is_empty() { "" } else { "  # also " })
    };
    let heading = match messages[0].group {
        "story" => "Rooms, things, people, the score and endings",
        "verbs" => "The built-in verbs",
        "library" => "The library's verbs",
        "parser" => "Lines that are no move",
        _ => "Help, hints, saves and the full screen",
    };
    format!("# {heading}\n{}", String::from_iter(messages.iter().map(line)))
}
