//! Proofs: whether a game can be won, and whether a player can get stuck in it. `docs/proof-method.md` has the method.

// In dependency order.
mod budget;
mod logic;
mod task;
mod lower;
mod game;
mod search;
mod pursuit;
mod tidy;
mod hunt;
mod retrace;
mod verdicts;
mod report;
mod solver;
#[cfg(test)]
mod tests;

pub use budget::{Budget, Progress};
pub use lower::Play;
pub use pursuit::Methods;
pub use report::{Proof, Safety, summarised};
pub use solver::{Solution, Solver};
#[cfg(test)]
pub use tests::random_pack::random_pack;

use crate::diagnostic::Diagnostic;
use crate::model::World;
use crate::play::Seed;
use crate::source::Sources;

/// The rooms times the items of a world that the exhaustive search might get through.
const SMALL_WORLD: usize = 2000;

/// Settles as many verdicts as the budget allows.
pub fn prove(world: &World, sources: &Sources, _seeds: &[Seed], methods: Methods, budget: Budget<'_>) -> Proof {
    let lexicon = crate::play::Lexicon::new(world);
    let (game, meter) = (game::Game::new(world, &lexicon), budget::Meter::new(budget));
    let attempt = |methods| report::Proof::new(&game, sources, verdicts::settle(&game, methods, &meter), &meter);
    let proof = attempt(methods);
    let is_small = world.rooms.len() * world.items.len() <= SMALL_WORLD;
    if proof.is_settled() || !(methods.lowering && methods.falls_back && is_small) || meter.is_stopped() {
        return proof;
    }
    // Every reduction has given up, and there is time to spare.
    Some(attempt(Methods::EXHAUSTIVE)).filter(Proof::is_settled).unwrap_or(proof)
}

/// The findings of `world prove` that `world validate` does not share, before lint levels and ignore comments. Unknown
/// verdicts are left out.
pub fn findings(world: &World, sources: &Sources, seeds: &[Seed], budget: Budget<'_>) -> Vec<Diagnostic> {
    let mut findings = prove(world, sources, seeds, Methods::ALL, budget).diagnostics;
    findings.retain(|found| report::FAULTS.contains(&found.code));
    findings
}
