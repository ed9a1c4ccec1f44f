//! From a move back to a line that makes it.

use super::actions::Grounding;
use crate::engine::{self, State, View};
use crate::model::Thing;
use crate::play::describe::name_of;
use crate::play::naming::directions_of;
use crate::play::phrase::bracketed;
use crate::rules::{Happening, Move};

impl Grounding<'_> {
    /// A line that does what `command` does in `state`, in the writer's words, naming things by their ids.
    ///
    /// It asks no question, unless the action's own `words` name several present things. Then the answer follows, on a
    /// line of its own.
    pub fn spell(&self, state: &State, command: &Move) -> String {
        self.spelled(state, command, &[&|thing| self.world.thing_id(thing).to_string()])
    }

    /// As [`spell`](Self::spell), but with the names that a player sees, where those will do.
    pub fn spell_for_player(&self, state: &State, command: &Move) -> String {
        let name = |thing| name_of(self.world, thing).to_owned();
        let with_label = |thing| match &self.lexicon.naming(self.world, thing).label {
            Some(label) => format!("{label} {}", name(thing)),
            None => name(thing),
        };
        let door = |thing: Thing, fuller: &dyn Fn(Thing) -> String| match thing {
            Thing::Item(_) => name(thing),
            Thing::Door(_) => fuller(thing),
        };
        let with_direction = |thing| match directions_of(View::new(self.world, state), thing).next() {
            Some(direction) => format!("{} {}", self.world.grammar().direction_name(direction), name(thing)),
            None => name(thing),
        };
        let id = |thing| self.world.thing_id(thing).to_string();
        self.spelled(state, command, &[&|it| door(it, &with_label), &|it| door(it, &with_direction), &with_label, &id])
    }

    fn spelled(&self, state: &State, command: &Move, namings: &[&dyn Fn(Thing) -> String]) -> String {
        let outcome = self.outcome(state, command);
        let is_in_order = |made: &Move| !command.is_ordered(self.world) || made.things == command.things;
        let is_same =
            |made: &Move| made.actions == command.actions && made.builtin == command.builtin && is_in_order(made);
        let does_it = |line: &String| {
            let does_the_same = |made: &Move| outcome.is_some() && self.outcome(state, made) == outcome;
            self.parse(state, line).is_some_and(|made| is_same(&made) || does_the_same(&made))
        };
        let first_that_works = |lines: &[String]| {
            namings.iter().flat_map(|naming| lines.iter().map(move |line| self.named(line, naming))).find(does_it)
        };
        let happenings = outcome.as_ref().map_or(&[][..], |(_, happenings)| happenings);
        if let Some(line) = first_that_works(&self.natural_lines(command, happenings)) {
            return line;
        }
        let mut exact =
            command.builtin.map(|call| self.line(self.lexicon.dispatch.command_for(call))).unwrap_or_default();
        if !does_it(&exact) {
            let mut first = None;
            self.for_each_move(state, &mut |listed, line| {
                if first.is_none() && is_same(listed) {
                    first = Some(line());
                }
            });
            exact = first.unwrap_or(exact);
        }
        first_that_works(std::slice::from_ref(&exact)).unwrap_or(exact)
    }

    /// The state after a move, and all that the player is told of it.
    fn outcome(&self, state: &State, command: &Move) -> Option<(State, Vec<Happening>)> {
        let (mut state, mut happenings) = (state.clone(), Vec::new());
        let is_move = engine::step(self.world, &mut state, command, &mut happenings);
        happenings.retain(|happening| !matches!(happening, Happening::ActionSkipped(_) | Happening::Matched(_)));
        is_move.then_some((state, happenings))
    }

    /// `line` with a name for each `[id]`.
    fn named(&self, line: &str, naming: &dyn Fn(Thing) -> String) -> String {
        let other_words = || self.world.grammar().other_words.to_string();
        let word = |word: &str| match bracketed(word) {
            Some(id) => self.world.names.things.get(id).map_or_else(other_words, naming),
            None => word.to_owned(),
        };
        line.split(' ').map(word).collect::<Vec<_>>().join(" ")
    }
}
