//! Saying what is unknown, and which part of the pack made the search grow.

use super::proof::{Proof, Safety};
use crate::diagnostic::Diagnostic;
use crate::model::{Format, Id, Measure, Var, World};
use crate::prove::budget::Meter;
use crate::prove::verdicts::Verdicts;
use crate::rules::Site;
use crate::source::Span;

/// How many parts of the pack are pointed at.
const MOST_SITES: usize = 3;
/// A counter with no more values than this, such as the floor that a lift is on, has none to spare.
const FEW_VALUES: u32 = 8;

/// One warning for all that is unknown, if anything is.
pub fn unproven(proof: &Proof, world: &World, verdicts: &Verdicts<'_>, meter: &Meter<'_>) -> Option<Diagnostic> {
    let reached = &proof.reached;
    let items = proof.carriable.iter().map(|&it| &reached.items[it]);
    let mut places = reached.rooms.values().chain(items).chain(reached.endings.values());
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

    let advice: Vec<_> = verdicts.obstacles.iter().filter_map(|&var| advice(world, var)).take(MOST_SITES).collect();
    let message = format!("it is not known whether {}", open.join(", nor whether "));
    let mut found = Diagnostic::warning("unproven", advice.first().map_or(world.span, |it| it.0), message);
    for (index, (span, advice)) in advice.into_iter().enumerate() {
        found = if index == 0 { found.label("this held the proof up") } else { found.related(span, "and so did this") };
        found = found.note(advice);
    }
    if proof.winnable.is_none() {
        found = found.note("a win would be found at once if a transcript under `tests/` played one");
    } else if questions[3].0 || questions[4].0 {
        found = found.note("a transcript under `tests/` settles each room, item, ending and bypass that it shows");
    }
    if let Some(obstacle) =
        verdicts.retracing.iter().find(|it| it.site != Site::Aside && proof.any_play == Safety::Unknown)
    {
        found = found.note(format!(
            "{} {}, so dropped things have to be tracked",
            obstacle.site.name(world),
            obstacle.deed
        ));
    }
    Some(match (meter.is_stopped(), meter.ran_out_of_memory()) {
        (true, _) => {
            found.note("the search was stopped before it finished").help("allow it more time with `--timeout`")
        }
        (_, true) => found.note("the search ran out of memory").help("allow it more with `--memory`"),
        _ => found.help("more time would not help; `world explain unproven` says what would"),
    })
}

/// What a writer could change about a variable that a proof could not get past.
fn advice(world: &World, var: Var) -> Option<(Span, String)> {
    if matches!(var, Var::Flag(flag) if flag.index() >= world.flags.len()) {
        return None;
    }
    let id = world.label_of(var);
    Some(match var {
        Var::Counter(counter) if world.counters[counter].measure == Measure::Route => {
            (world.counters[counter].span, format!("every step of the route of `{id}` has to be tracked: shorten it"))
        }
        Var::Counter(counter) if world.counters[counter].measure == Measure::Timer => {
            let advice = "lower its `turns`, or list it under `proof.budgets` if it only limits dawdling";
            (world.counters[counter].span, format!("every turn of `{id}` has to be tracked: {advice}"))
        }
        Var::Counter(counter) if world.counters[counter].max.abs_diff(world.counters[counter].min) < FEW_VALUES => {
            (world.counters[counter].span, format!("much depends on `{id}`: let fewer rules read it"))
        }
        Var::Counter(counter) => {
            let advice = "lower its `max`, or list it under `proof.budgets` if it only limits dawdling";
            (world.counters[counter].span, format!("every value of `{id}` has to be tracked: {advice}"))
        }
        Var::Place(item) if world.items[item].portable && world.items[item].droppable => (
            world.items[item].span,
            format!("`{id}` can be left anywhere: give it `droppable: false`, if it need not be"),
        ),
        Var::Locked(thing) if world.latch(thing).is_some_and(|it| it.key.is_some() && it.relockable) => {
            let advice = match world.format {
                Format::One => "give it an action on `lock` that refuses, if it need not be",
                Format::Two => "remove `relockable`, if it need not be",
            };
            (world.thing_span(thing), format!("`{id}` can be locked again with keys on either side: {advice}"))
        }
        Var::Flag(flag) if world.flags[flag].is_written() => {
            (world.flags[flag].span, format!("much depends on `{id}`: let fewer rules read it, or leave it set"))
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::fixture;

    #[test]
    fn only_a_counter_with_many_values_is_to_be_lowered() {
        let loaded = fixture(
            "# world.yaml\n{format: 1, title: T, start: lift, counters: {floor: {max: 2}, oil: {max: 900}}}\n\
             # rooms.yaml\n- {id: lift, name: Lift, description: D}\n",
        );
        let world = loaded.world.as_ref().unwrap();
        let is_lowered = |counter| advice(world, Var::Counter(counter)).unwrap().1.contains("lower its `max`");
        assert_eq!(Vec::from_iter(world.counters.ids().map(is_lowered)), [false, true]);
    }
}
