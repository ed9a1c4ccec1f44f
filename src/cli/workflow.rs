//! The GitHub workflow of a new pack.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::packs::{absolute, relative, repository_of};

/// Where this build is released. The release workflow gives it; any other build leaves it to the writer.
const ADDRESS: Option<&str> = option_env!("WORLD_ADDRESS");

pub struct Workflow {
    pub path: PathBuf,
    pub text: String,
}

impl Workflow {
    /// GitHub looks only at the top of a repository. A pack that is in none is taken for the top of its own.
    pub fn of(pack: &Path) -> Self {
        let whole = absolute(pack);
        let (top, inside) = match repository_of(&whole).filter(|(top, _)| *top != whole) {
            Some((top, inside)) => (relative(&top), inside.iter().map(|part| part.to_string_lossy()).collect()),
            None => (pack.into(), Vec::new()),
        };
        // Each game of a repository has a workflow of its own.
        let words = inside.iter().flat_map(|part| part.split(|letter: char| !letter.is_alphanumeric()));
        let name = ["world"].into_iter().chain(words.filter(|word| !word.is_empty())).collect::<Vec<_>>().join("-");
        let game = if inside.is_empty() { ".".into() } else { inside.join("/") };
        let text = include_str!("starter/settings/workflow")
            .replace("{name}", &name)
            .replace("{address}", &literal(ADDRESS.unwrap_or_default()))
            .replace("{version}", &literal(concat!("v", env!("CARGO_PKG_VERSION"))))
            .replace("{game}", &literal(&game));
        Self { path: top.join(".github").join("workflows").join(name + ".yml"), text }
    }

    /// What the writer has to know of it, given its path as shown.
    pub fn advice(path: &str) -> String {
        let to_do = match ADDRESS {
            Some(_) => "",
            None => "Before you push, fill in WORLD_ADDRESS at the top of that file.\n",
        };
        format!("If you keep the game on GitHub, {path} checks it there.\n{to_do}")
    }
}

/// Text that neither YAML nor GitHub reads as anything else.
fn literal(text: &str) -> String {
    Value::from(text.replace("${{", "${{ '${{' }}")).to_string()
}
