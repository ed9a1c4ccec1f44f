//! Proofs: whether a game can be won, and whether a player can get stuck in it. `docs/proof-method.md` has the method.

// In dependency order.
mod budget;
mod logic;
mod task;
mod game;
mod store;
mod exhaustive;
mod machine;
mod plan;
mod deadness;
mod descent;
mod hunt;
mod commuting;
mod pursuit;
mod verdicts;
mod report;
mod solver;
#[cfg(test)]
mod tests;

pub use budget::{Budget, Progress};
pub use pursuit::Methods;
pub use report::{Proof, Safety, summarised};
pub use solver::{Solution, Solver};
pub use task::Play;
#[cfg(test)]
pub use tests::pack_of_any_format;

use crate::diagnostic::Diagnostic;
use crate::model::World;
use crate::play::Seed;
use crate::source::Sources;

/// The rooms times the items of a world that the exhaustive search might get through.
const SMALL_WORLD: usize = 2000;

/// Settles as many verdicts as the budget allows.
pub fn prove(world: &World, sources: &Sources, seeds: &[Seed], methods: Methods, budget: Budget<'_>) -> Proof {
    let lexicon = crate::play::Lexicon::new(world);
    let (game, meter) = (game::Game::new(world, &lexicon), budget::Meter::new(budget));
    let held = (!world.budgets.is_empty()).then(|| world.with_budgets_held());
    let assumed = held.as_ref().map(|world| game::Game::new(world, &lexicon));
    let attempt = |methods| {
        let verdicts = verdicts::settle(&game, assumed.as_ref(), seeds, methods, &meter);
        report::Proof::new(&game, sources, verdicts, &meter)
    };
    let falls_back = methods.falls_back && world.rooms.len() * world.items.len() <= SMALL_WORLD;
    let proof = attempt(Methods { falls_back, ..methods });
    if proof.is_settled() || !(methods.compiles && falls_back) || meter.is_stopped() {
        return proof;
    }
    // The reductions have given up or given way, and there is time to spare.
    Some(attempt(Methods::EXHAUSTIVE)).filter(Proof::is_settled).unwrap_or(proof)
}

/// The findings of `world prove` that `world validate` does not share, before lint levels and ignore comments. Unknown
/// verdicts are left out.
pub fn findings(world: &World, sources: &Sources, seeds: &[Seed], budget: Budget<'_>) -> Vec<Diagnostic> {
    let mut findings = prove(world, sources, seeds, Methods::ALL, budget).diagnostics;
    findings.retain(|found| report::FAULTS.contains(&found.code));
    findings
}
