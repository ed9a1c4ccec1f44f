//! From a move back to a line that makes it.

use super::actions::Grounding;
use crate::engine::{State, View};
use crate::lang::fill;
use crate::model::Thing;
use crate::play::describe::name_of;
use crate::play::naming::directions_of;
use crate::play::phrase::bracketed;
use crate::rules::Move;

impl Grounding<'_> {
    /// A line that makes `command` in `state`, naming things by their ids.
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
        let makes_it = |line: &String| {
            self.parse(state, line)
                .is_some_and(|made| made.actions == command.actions && made.builtin == command.builtin)
        };
        let mut exact =
            command.builtin.map(|call| self.line(self.lexicon.dispatch.command_for(call))).unwrap_or_default();
        if !makes_it(&exact) {
            let mut lines = Vec::new();
            self.for_each_move(state, &mut |listed, line| {
                lines.extend((listed.actions == command.actions && listed.builtin == command.builtin).then(line));
            });
            exact = lines.into_iter().next().unwrap_or(exact);
        }
        let other_words = &self.world.grammar().other_words;
        let wordings = [self.as_written(command, &exact), exact.clone()];
        let named = |line: &String, naming: &dyn Fn(Thing) -> String| {
            let word = |word: &str| match bracketed(word) {
                Some(id) => self.world.names.things.get(id).map_or_else(|| other_words.to_string(), naming),
                None => word.to_owned(),
            };
            line.split(' ').map(word).collect::<Vec<_>>().join(" ")
        };
        let mut friendlier = namings.iter().flat_map(|naming| wordings.iter().map(move |line| named(line, naming)));
        friendlier.find(makes_it).unwrap_or(exact)
    }

    /// `line` with the fillers that the writer gave the verb, or that the language does: `talk to`, `ask … about`.
    fn as_written(&self, command: &Move, line: &str) -> String {
        let (world, verbs) = (self.world, &self.lexicon.verbs);
        let mut written =
            command.actions.iter().flat_map(|&it| world.actions[it].verbs.iter().zip(&verbs.actions[it].verbs));
        let split =
            written.find_map(|(verb, &id)| Some((verb.trim(), line.strip_prefix(&format!("{} ", verbs.key(id)))?)));
        let Some((verb, rest)) = split.filter(|(verb, _)| !verb.contains(char::is_control)) else { return line.into() };
        let phrasings = &world.grammar().phrasings;
        let phrased = match rest.split_once("] ").filter(|(_, after)| !after.contains('[')) {
            Some((thing, words)) => phrasings.words.get(verb).map(|it| (it, &rest[..=thing.len()], words)),
            None => phrasings.thing.get(verb).filter(|_| rest.starts_with('[')).map(|it| (it, rest, "")),
        };
        let filled = phrased.map(|(phrasing, thing, words)| fill(phrasing, &[("{thing}", thing), ("{words}", words)]));
        format!("{verb} {}", filled.as_deref().unwrap_or(rest))
    }
}
