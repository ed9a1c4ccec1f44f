//! Saying what is unknown, and which part of the pack made the search grow.

use super::proof::{Proof, Safety};
use crate::diagnostic::Diagnostic;
use crate::model::World;
use crate::prove::budget::Meter;
use crate::prove::verdicts::Verdicts;
use crate::rules::{Changes, Phase, Site};
use crate::words::count;

/// How many parts of the pack are pointed at.
const MOST_SITES: usize = 3;

/// One warning for all that is unknown, if anything is.
pub fn unproven(proof: &Proof, world: &World, verdicts: &Verdicts<'_>, meter: &Meter<'_>) -> Option<Diagnostic> {
    let reached = &proof.reached;
    let items = proof.carriable.iter().map(|&it| &reached.items[it]);
    let mut places = reached.rooms.values().chain(items).chain(reached.endings.values());
    let is_careful_open = proof.winnable.is_none() || proof.careful_play == Safety::Unknown;
    let questions = [
        (proof.winnable.is_none(), "the game can be won"),
        (proof.careful_play == Safety::Unknown, "careful play is safe"),
        (proof.any_play == Safety::Unknown, "any play is safe"),
        (proof.bypasses.iter().any(Option::is_none), "every win meets `proof.needs`"),
        (places.any(Option::is_none), "every room, item and ending can be reached"),
    ];
    let open: Vec<_> = questions.into_iter().filter(|question| question.0).map(|question| question.1).collect();
    if open.is_empty() {
        return None;
    }

    let mut reasons: Vec<(Site, String)> = Vec::new();
    if let Some(pursuit) = verdicts.pursuit.as_ref().filter(|pursuit| pursuit.methods.lowering) {
        let obstacle =
            verdicts.obstacle.iter().filter(|it| it.site != Site::Aside && proof.any_play == Safety::Unknown);
        reasons.extend(obstacle.map(|it| (it.site, format!("{}, so dropped things have to be tracked", it.deed))));
        let model = &pursuit.narrow.borrow().model;
        let triggers = pursuit.task.triggers.iter().zip(&model.keeps_trigger);
        let repeating =
            triggers.filter(|(trigger, kept)| **kept && trigger.phase == Phase::EveryMove).map(|it| it.0.site);
        reasons.extend(repeating.map(|it| (it, "runs on every move, so the order of all moves matters".into())));
        let branchings = verdicts.branchings.iter().filter(|_| is_careful_open);
        reasons.extend(branchings.map(|&site| (site, "had to be tried both before and after many other moves".into())));
    }
    reasons.truncate(MOST_SITES);

    let span = reasons.first().map_or(world.span, |(site, _)| site.span(world));
    let mut found =
        Diagnostic::warning("unproven", span, format!("it is not known whether {}", open.join(", nor whether ")));
    for (index, (site, reason)) in reasons.iter().enumerate() {
        found = if index == 0 {
            found.label("this made the search grow")
        } else {
            found.related(site.span(world), "and so did this")
        };
        found = found.note(format!("{} {reason}", site.name(world)));
    }
    if reasons.is_empty() || !is_careful_open {
        let changes = Changes::new(world);
        let items = world.items.ids().filter(|&item| changes.is_droppable(item)).count();
        found =
            found.note(format!("{} can be left in any of {}", count(items, "item"), count(world.rooms.len(), "room")));
    }
    Some(match (meter.is_stopped(), meter.ran_out_of_memory()) {
        (true, _) => {
            found.note("the search was stopped before it finished").help("allow it more time with `--timeout`")
        }
        (_, true) => found.note("the search ran out of memory").help("allow it more with `--memory`"),
        _ => found.help("more time would not help; `world explain unproven` says what would"),
    })
}
