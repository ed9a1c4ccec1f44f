//! Rules for content that is well formed and still wrong, and the pages that explain every code.

mod causes;
mod context;
mod errors;
mod flags;
mod hearing;
mod logic;
mod mentions;
mod recipes;
pub mod reference;
mod rules;
#[cfg(test)]
mod tests;

pub use context::Context;

use crate::diagnostic::Diagnostic;
use crate::load::Loaded;

/// One code that the tool can report, with its documentation.
pub struct Rule {
    pub name: &'static str,
    pub group: Group,
    /// One sentence.
    pub summary: &'static str,
    /// Markdown: why it matters, and how to mend it.
    pub explanation: &'static str,
    /// A pack that has the fault, with a line such as `# rooms.yaml` before each file. A test runs it.
    /// Empty where the fault cannot be shown as text.
    pub example: &'static str,
    pub check: Check,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Map,
    Puzzles,
    Names,
    Files,
    Proofs,
    Loading,
}

pub enum Check {
    /// Looks at a world that loaded without errors.
    Design(fn(&Context<'_>) -> Vec<Diagnostic>),
    /// Looks at the files, whether or not they loaded.
    Files(fn(&Loaded) -> Vec<Diagnostic>),
    /// Reported by the loader, the prover, or the handling of ignore comments.
    Elsewhere,
}

/// Every rule, in the order of the reference page.
pub fn all() -> impl Iterator<Item = &'static Rule> {
    rules::ALL.iter().copied().chain(errors::ALL)
}

/// What every rule finds, before levels and ignore comments.
pub fn check(loaded: &Loaded) -> Vec<Diagnostic> {
    let context = loaded.world.as_ref().map(|world| Context::new(world, &loaded.sources));
    let run = |rule: &Rule| match (&rule.check, &context) {
        (Check::Design(check), Some(context)) => check(context),
        (Check::Files(check), _) => check(loaded),
        _ => Vec::new(),
    };
    cfg_select! {
        feature = "cli" => {
            use rayon::prelude::*;
            // Reach is the longest job, and the first rules wait for it. So it starts at once, beside the last rules.
            let rules = Vec::from_iter(all()).into_par_iter().rev().with_max_len(1);
            let reach = || context.iter().for_each(|context| _ = context.reach().causes());
            rayon::join(reach, || rules.flat_map_iter(run).collect()).1
        }
        _ => Vec::from_iter(all()).into_iter().rev().flat_map(run).collect(),
    }
}
