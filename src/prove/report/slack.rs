//! How much of one of `proof.budgets` a game leaves to spare.

use crate::engine::State;
use crate::model::{Atom, Condition, CounterId, Var, World, Write, writes};
use crate::play::Lexicon;
use crate::rules::library::EXAMINE;
use crate::rules::{Builtin, Form, Phase, scripts, triggers};

/// How far `counter` is from running out at the worst of `states`. `None` if no repeating event changes it.
///
/// It runs out at the furthest value that makes a difference to more than text, or else at the end of its range.
pub fn slack(world: &World, counter: CounterId, states: &[State]) -> Option<i64> {
    let (var, sign) = (Var::Counter(counter), direction(world, counter)?);
    let [start, min, max] = limits(world, counter);
    let mut thresholds = Vec::new();
    for condition in consequential(world) {
        condition.for_each_literal(&mut |(atom, _), _| match atom {
            // On the way down, the answer changes one below the bound.
            Atom::AtLeast(read, bound) if read == var && (min + 1..=max).contains(&bound.into()) => {
                thresholds.push(i64::from(bound) - i64::from(sign < 0));
            }
            _ => {}
        });
    }
    let furthest = thresholds.into_iter().map(|it| sign * it).filter(|&it| it >= sign * start).max();
    let worst = states.iter().map(|state| sign * i64::from(state.get(var))).max().unwrap_or(sign * start);
    Some((furthest.unwrap_or((sign * min).max(sign * max)) - worst).max(0))
}

/// 1 if the repeating events raise the counter, and -1 if they lower it. If they do both, the way that has more room.
fn direction(world: &World, counter: CounterId) -> Option<i64> {
    let [start, min, max] = limits(world, counter);
    let all = triggers(world).filter(|trigger| trigger.phase == Phase::EveryMove).flat_map(|it| writes(it.body));
    // A `set` beside an `add` only starts the count again.
    let change = |write| match write {
        Write::Add(var, amount) if var == Var::Counter(counter) && amount != 0 => Some((true, amount > 0)),
        Write::Set(var, value) if var == Var::Counter(counter) => Some((false, i64::from(value) > start)),
        _ => None,
    };
    let room = |rises| if rises { max - start } else { start - min };
    let (_, rises) = all.filter_map(change).max_by_key(|&(adds, rises)| (adds, room(rises)))?;
    Some(if rises { 1 } else { -1 })
}

fn limits(world: &World, counter: CounterId) -> [i64; 3] {
    let counter = &world.counters[counter];
    [counter.start, counter.min, counter.max].map(i64::from)
}

/// The conditions on which more than text depends.
fn consequential(world: &World) -> Vec<&Condition> {
    let dispatch = Lexicon::new(world).dispatch;
    let acts = |verb: &Builtin| verb != &EXAMINE && !matches!(verb.form, Form::Report(_));
    let blocks_a_verb = |id| {
        let mut own = dispatch.patterns(world.actions[id].owner).iter().filter(|pattern| pattern.action == id);
        !world.actions[id].continues && own.any(|pattern| dispatch.verbs[pattern.verb].builtin.is_some_and(acts))
    };
    let actions = world.actions.iter().filter(|(_, action)| !action.requires.is_empty());
    let actions = actions.filter(|&(id, action)| !action.effects.is_empty() || blocks_a_verb(id));
    let is_only_text = |once, body: &[_]| body.is_empty() && matches!(once, None | Some(Var::Fired(_)));
    (world.exits().map(|(_, exit)| &exit.requires[..]))
        .chain(actions.map(|(_, action)| &action.requires[..]))
        .chain(world.recipes.values().map(|recipe| &recipe.requires[..]))
        .chain(triggers(world).filter(|it| !is_only_text(it.once, it.body)).map(|it| it.when))
        .chain(world.endings.values().filter_map(|ending| ending.when.as_deref()))
        .chain(world.rooms.values().filter_map(|room| Some(&room.dark.as_ref()?[..])))
        .chain(world.rooms.values().flat_map(|room| &room.barriers).map(|barrier| &barrier.chosen_when[..]))
        .flatten()
        .chain(scripts::conditions_in_effects(world))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::load::fixture_world;
    use crate::model::Id;

    /// For a counter from 0 to 100 that starts at the first of `values`, and passes through the rest.
    fn spare(each_turn: &str, more: &str, values: &[i32]) -> Option<i64> {
        let world = fixture_world(&format!(
            "# world.yaml\n{{format: 2, title: T, start: hall, counters: {{c: {{start: {}, max: 100}}}}}}\n\
             # rooms.yaml\n- {{id: hall, name: Hall, description: D}}\n\
             # events.yaml\n- {{id: tick, repeat: true, effects: [{each_turn}]}}\n{more}",
            values[0]
        ));
        let counter = CounterId::from_index(0);
        let state = |&value: &i32| {
            let mut state = State::initial(&world);
            state.set(Var::Counter(counter), value);
            state
        };
        slack(&world, counter, &Vec::from_iter(values.iter().map(state)))
    }

    const UP: &str = "{counter: {name: c, add: 1}}";
    const DOWN: &str = "{counter: {name: c, add: -1}}";

    fn event(id: &str, bound: &str, does: &str) -> String {
        format!("- {{id: {id}, when: [{{counter: {{name: c, {bound}}}}}], {does}}}\n")
    }

    #[test]
    fn it_is_measured_from_the_worst_point_to_the_furthest_threshold() {
        let rising =
            event("a", "at_least: 50", "effects: [set: dim]") + &event("b", "at_least: 80", "effects: [set: out]");
        assert_eq!(spare(UP, &rising, &[0, 30, 10]), Some(50));
        assert_eq!(spare(UP, &rising, &[0, 90]), Some(0));
        assert_eq!(spare(DOWN, &event("a", "at_most: 10", "effects: [set: out]"), &[100, 30, 60]), Some(20));
    }

    #[test]
    fn with_no_threshold_that_matters_it_is_measured_to_the_end_of_the_range() {
        assert_eq!(spare(UP, &event("a", "at_least: 50", "response: Dim."), &[0, 30]), Some(70));
        assert_eq!(spare(DOWN, &event("a", "at_least: 90", "effects: [set: full]"), &[50, 30]), Some(30));
    }

    #[test]
    fn an_action_with_no_effects_matters_if_it_blocks_a_verb() {
        let action = |verb| {
            let requires = "requires: [{counter: {name: c, at_least: 40}}]";
            format!("# items.yaml\n- {{id: rock, actions: [{{verbs: [{verb}], {requires}, response: Too tired.}}]}}")
        };
        assert_eq!(["take", "examine"].map(|verb| spare(UP, &action(verb), &[0, 30])), [Some(10), Some(70)]);
    }

    #[test]
    fn a_threshold_may_stand_in_an_if() {
        let dims = "{if: {when: [{counter: {name: c, at_least: 40}}], then: [set: out]}}";
        assert_eq!(spare(&format!("{UP}, {dims}"), "", &[0, 30]), Some(10));
    }

    #[test]
    fn the_repeating_events_give_the_direction() {
        assert_eq!(spare("set: late", "", &[0]), None);
        assert_eq!(spare(&format!("{DOWN}, {{counter: {{name: c, set: 100}}}}"), "", &[20, 15]), Some(15));
        assert_eq!(spare(&format!("{DOWN}, {UP}"), "", &[90, 70]), Some(70));
    }
}
