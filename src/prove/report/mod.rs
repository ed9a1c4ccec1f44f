//! Verdicts as a writer reads them: lines to type, and diagnostics that say what to mend.

mod dead_end;
mod growth;
mod loss;
mod proof;
mod slack;

use proof::listing;
pub use proof::{Proof, Safety, summarised};

use super::budget::{Budget, Meter};
use super::game::{Game, Run};
use super::verdicts::Verdicts;
use crate::diagnostic::{self, Diagnostic};
use crate::engine::State;
use crate::model::{CounterId, Outcome, World};
use crate::prove::task::Play;
use crate::reach::Reach;
use crate::rules::{Changes, Site};
use crate::sorting::Sorting;
use crate::source::Sources;

/// The codes of the faults that only a proof can find.
pub const FAULTS: [&str; 5] = ["unwinnable", "dead-end", "careless-dead-end", "bypassed-need", "never-reached"];
/// Explanations are short work, and are owed even when the proof has used up its budget.
const EXPLAINING: u64 = 200_000_000;
const EXPLAINING_LATE: u64 = 10_000_000;

impl Proof {
    /// A verdict whose moves do not replay through the parser becomes unknown.
    pub(super) fn new(game: &Game<'_>, sources: &Sources, verdicts: Verdicts<'_>, meter: &Meter<'_>) -> Self {
        let world = game.world;
        let spelled = |found: &Option<Option<Run>>| match found.as_ref()? {
            Some(run) => game.spell(&game.start, run).map(Some),
            None => Some(None),
        };
        let win = spelled(&verdicts.win);
        let changes = Changes::new(world);
        let is_carriable = |&item: &_| changes.is_holdable(item) || verdicts.reached.items[item] == Some(true);
        let mut proof = Self {
            winnable: win.as_ref().map(Option::is_some),
            walkthrough: win.flatten(),
            careful_play: Safety::Unknown,
            any_play: Safety::Unknown,
            dead_ends: Vec::new(),
            bypasses: verdicts.bypasses.iter().map(spelled).collect(),
            reached: verdicts.reached.clone(),
            carriable: world.items.ids().filter(is_carriable).collect(),
            assumes: assumptions(game, verdicts.win.as_ref().and_then(Option::as_ref)),
            states: meter.states(),
            diagnostics: Vec::new(),
        };
        let explaining = Meter::new(Budget::effort(if meter.is_stopped() { EXPLAINING_LATE } else { EXPLAINING }));
        proof.add_dead_ends(game, &verdicts, &explaining);
        // These stay in the order of their gravity.
        let dead_ends = std::mem::take(&mut proof.diagnostics);
        let reach = std::cell::LazyCell::new(|| Reach::new(world, game.dispatch));
        if proof.winnable == Some(false) {
            proof.diagnostics.push(unwinnable(game, &verdicts, &reach, &explaining));
        }
        proof.add_bypasses(world, sources);
        proof.add_unreached(world, &|| &*reach);
        proof.diagnostics.extend(growth::unproven(&proof, world, &verdicts, meter));
        diagnostic::arrange(&mut proof.diagnostics);
        proof.diagnostics.splice(..0, dead_ends);
        proof
    }

    pub fn is_settled(&self) -> bool {
        self.diagnostics.iter().all(|found| found.code != "unproven")
    }

    fn add_dead_ends(&mut self, game: &Game<'_>, verdicts: &Verdicts<'_>, meter: &Meter<'_>) {
        let assumed = verdicts.assumed.as_ref().filter(|_| self.winnable != Some(false));
        let (game, pursuit) = (assumed.unwrap_or(game), verdicts.safety_pursuit.as_deref());
        let runs = [&verdicts.careful, &verdicts.any].into_iter().flatten().flatten();
        let mut causes: Vec<_> = runs.map(|run| (dead_end::Cause::of(game, pursuit, run, meter), run)).collect();
        causes.order_by_key(|(cause, run)| (!run.is_careful, cause.gravity, run.moves.len()));
        let (mut blamed, mut dropped) = (Vec::<Site>::new(), Vec::new());
        for (cause, run) in causes {
            if !blamed.contains(&cause.site)
                && cause.dropped.is_none_or(|item| !dropped.contains(&item))
                && let Some(moves) = game.spell(&game.start, run)
            {
                blamed.push(cause.site);
                dropped.extend(cause.dropped);
                match moves.is_empty() {
                    false => self.diagnostics.push(cause.diagnostic(run.is_careful, &moves)),
                    true => {
                        self.diagnostics.extend((self.winnable == Some(true)).then(|| dead_from_the_start(game.world)))
                    }
                }
                self.dead_ends.push((if run.is_careful { Play::Careful } else { Play::Any }, moves));
            }
        }
        let safety = |runs: &Option<Vec<Run>>, is_shown: bool| match runs {
            Some(runs) if runs.is_empty() => Safety::Safe,
            _ if is_shown => Safety::DeadEnd,
            _ => Safety::Unknown,
        };
        self.careful_play = safety(&verdicts.careful, self.dead_ends.iter().any(|(play, _)| *play == Play::Careful));
        self.any_play = safety(&verdicts.any, !self.dead_ends.is_empty());
    }

    fn add_bypasses(&mut self, world: &World, sources: &Sources) {
        for (need, bypass) in world.needs.iter().zip(&self.bypasses) {
            let Some(Some(moves)) = bypass else { continue };
            let text = sources.text(need.span).split_whitespace().collect::<Vec<_>>().join(" ");
            let message = format!("the game can be won without `{text}` ever holding");
            let found = Diagnostic::error("bypassed-need", need.span, message)
                .label("every win should need this")
                .note(listing("a win without it", moves))
                .help("close the way round that these moves take, or remove this entry from `proof.needs`");
            self.diagnostics.push(found);
        }
    }

    /// What `validate` can see for itself keeps its code, so that one ignore comment serves both.
    fn add_unreached<'a>(&mut self, world: &'a World, reach: &dyn Fn() -> &'a Reach<'a>) {
        let mut add = |code, span, message: String, plain_reason: Option<String>| {
            self.diagnostics.push(match plain_reason {
                Some(reason) => Diagnostic::warning(code, span, message).note(reason),
                None => Diagnostic::warning("never-reached", span, message)
                    .note("each thing that it needs can be had, but no one game has them all in time")
                    .help(
                        "look for something that is used up or shut off on the way, or for an ending that comes first",
                    ),
            });
        };
        for (id, room) in world.rooms.iter().filter(|&(id, _)| self.reached.rooms[id] == Some(false)) {
            let reason = (!reach().room(id)).then(|| reach().why_room(id));
            add("unreachable-room", room.span, format!("no game reaches the room `{}`", room.id), reason);
        }
        for &id in self.carriable.iter().filter(|&&id| self.reached.items[id] == Some(false)) {
            let (item, reason) = (&world.items[id], (reach().item(id) == Some(false)).then(|| reach().why_item(id)));
            add("unobtainable-item", item.span, format!("in no game does the player have `{}`", item.id), reason);
        }
        // That no win can be reached has been said already.
        let is_news = |outcome| outcome == Outcome::Lose || self.winnable != Some(false);
        for (id, ending) in
            world.endings.iter().filter(|&(id, it)| self.reached.endings[id] == Some(false) && is_news(it.outcome))
        {
            let reason = (!reach().ending(id)).then(|| reach().why_ending(id));
            add("unreachable-ending", ending.span, format!("no game finishes with the ending `{}`", ending.id), reason);
        }
    }
}

/// Each of `proof.budgets`, with what `win` leaves of it.
fn assumptions(game: &Game<'_>, win: Option<&Run>) -> Vec<(CounterId, Option<i64>)> {
    let mut states = vec![State::clone(&game.start)];
    for (_, command) in win.iter().filter(|_| !game.world.budgets.is_empty()).flat_map(|run| &run.moves) {
        let mut next = states[states.len() - 1].clone();
        game.step(&mut next, command);
        states.push(next);
    }
    game.world.budgets.iter().map(|&it| (it, win.and_then(|_| slack::slack(game.world, it, &states)))).collect()
}

/// For a game that has a win, but none with its budgets held.
fn dead_from_the_start(world: &World) -> Diagnostic {
    let span = world.budgets.first().map_or(world.span, |&counter| world.counters[counter].span);
    Diagnostic::error("dead-end", span, "the game cannot be won while `proof.budgets` keep their starting values")
        .help("remove from `proof.budgets` any counter that has to change for a win")
}

fn unwinnable(game: &Game<'_>, verdicts: &Verdicts<'_>, reach: &Reach<'_>, meter: &Meter<'_>) -> Diagnostic {
    let world = game.world;
    let wins: Vec<_> = world.endings.iter().filter(|(_, ending)| ending.outcome == Outcome::Win).collect();
    let Some((_, first)) = wins.first() else {
        return Diagnostic::error("unwinnable", world.span, "the game cannot be won, because it has no winning ending")
            .help("add an ending with `outcome: win` to `endings.yaml`");
    };
    let mut found = Diagnostic::error("unwinnable", first.span, "the game cannot be won").label("no moves lead here");
    for (id, ending) in wins.iter().filter(|(id, _)| !reach.ending(*id)) {
        found = found.note(format!("`{}`: {}", ending.id, reach.why_ending(*id)));
    }
    if let Some(ending) = game.start.ending() {
        let ending = &world.endings[ending];
        return found
            .related(ending.span, "this ends the game before the first move")
            .help("make its `when` false at the start");
    }
    let failed_try = verdicts.failed_try.as_ref().and_then(|run| Some((run, game.spell(&game.start, run)?)));
    match failed_try {
        Some((run, moves)) => {
            let cause = dead_end::Cause::of(game, verdicts.pursuit.as_deref(), run, meter);
            found = found.related(cause.site.span(world), format!("this {}", cause.deed));
            found.notes.extend(cause.notes);
            found.note(listing("one try, which fails there", &moves)).help(cause.cure)
        }
        None if found.notes.is_empty() => found
            .note("each thing that a win needs can be had, but no one game has them all together")
            .help("look for something that is needed twice, or for a losing ending that always comes first"),
        None => found.help("`world reach` shows all that is out of reach, and why"),
    }
}
