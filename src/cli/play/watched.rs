//! A pack's folder, watched for edits.

use std::path::{Path, PathBuf};

use crate::cli::{Failure, packs};
use crate::console::Edit;
use crate::host::watch::{Watch, listing};
use crate::report::{self, Findings};

pub struct Watched {
    pub root: PathBuf,
    pub watch: Watch,
}

impl Watched {
    pub fn new(root: PathBuf) -> Self {
        Self { root: root.clone(), watch: Watch::from_here(move || listing(&root)) }
    }
}

pub fn read_again(root: &Path) -> Edit {
    match packs::load(root, report::Format::Human) {
        Ok(crate::load::Loaded { world: Some(world), sources, .. }) => Edit::Loaded(Box::new(world), sources),
        Ok(loaded) => {
            let findings = Findings { sources: &loaded.sources, diagnostics: &loaded.errors };
            Edit::Broken(report::render(report::Format::Human, &[findings], report::Style::default()))
        }
        Err(Failure::CouldNotRun { message, .. }) => Edit::Broken(format!("error: {message}")),
        Err(Failure::Quiet(_)) => Edit::Broken(String::new()),
    }
}
