//! Rules for content that is well formed and still wrong, and the pages that explain every code.

mod causes;
mod context;
mod errors;
mod flags;
mod logic;
mod mentions;
mod overlaps;
mod recipes;
pub mod reference;
mod rule;
mod rules;
#[cfg(test)]
mod tests;

pub use context::Context;
pub use rule::{Check, Group, Rule};

use crate::diagnostic::Diagnostic;
use crate::load::Loaded;
use crate::play::Lexicon;

/// Every rule, in the order of the reference page.
pub fn all() -> impl Iterator<Item = &'static Rule> {
    rules::ALL.iter().copied().chain(errors::ALL)
}

pub fn named(name: &str) -> Option<&'static Rule> {
    all().find(|rule| rule.name == name)
}

/// What every rule finds, before levels and ignore comments.
pub fn check(loaded: &Loaded) -> Vec<Diagnostic> {
    let lexicon = loaded.world.as_ref().map(Lexicon::new);
    let context = loaded.world.iter().zip(&lexicon).map(|(world, it)| Context::new(world, it, &loaded.sources)).next();
    let remarks = || loaded.files.iter().flat_map(|file| &file.remarks);
    let run = |rule: &Rule| match (&rule.check, &context) {
        (Check::Design(check), Some(context)) => check(context),
        (Check::Causes(fault, check), Some(it)) => it.causes(*fault).filter_map(|cause| check(it, cause)).collect(),
        (Check::Remarks(check), _) => remarks().filter_map(|&remark| check(&loaded.sources, remark)).collect(),
        (Check::Files(check), _) => check(loaded),
        (Check::Levels(check), _) => check(loaded, &Vec::from_iter(all())),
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
