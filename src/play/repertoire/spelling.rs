//! From a move back to a line that makes it.

use super::Repertoire;
use crate::engine::{Builtin, Move, State, View};
use crate::model::Thing;
use crate::play::english::name_of;
use crate::play::phrase::bracketed;
use crate::play::verbs::{Verb, normalise_verb};

impl Repertoire<'_> {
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
        let with_direction = |thing| {
            let mut exits =
                View::new(self.world, state).exits().filter(|exit| exit.door.map(Thing::Door) == Some(thing));
            exits.next().map_or_else(|| name(thing), |exit| format!("{} {}", exit.direction, name(thing)))
        };
        let id = |thing| self.world.thing_id(thing).to_string();
        self.spelled(state, command, &[&|it| door(it, &with_label), &|it| door(it, &with_direction), &with_label, &id])
    }

    fn spelled(&self, state: &State, command: &Move, namings: &[&dyn Fn(Thing) -> String]) -> String {
        let makes_it = |line: &String| {
            self.parse(state, line)
                .is_some_and(|made| made.actions == command.actions && made.builtin == command.builtin)
        };
        let mut exact = command.builtin.map(|builtin| self.plain_line(builtin)).unwrap_or_default();
        if !makes_it(&exact) {
            let mut lines = Vec::new();
            self.for_each_move(state, &mut |offered, line| {
                lines.extend(
                    (offered.actions == command.actions && offered.builtin == command.builtin).then(|| line.to_owned()),
                );
            });
            exact = lines.into_iter().next().unwrap_or(exact);
        }
        let wordings = [self.as_written(command, &exact), exact.clone()];
        let named = |line: &String, naming: &dyn Fn(Thing) -> String| {
            let word = |word: &str| match bracketed(word) {
                Some(id) => self.world.names.things.get(id).map_or_else(|| "somehow".into(), naming),
                None => word.to_owned(),
            };
            line.split(' ').map(word).collect::<Vec<_>>().join(" ")
        };
        let mut friendlier = namings.iter().flat_map(|naming| wordings.iter().map(move |line| named(line, naming)));
        friendlier.find(makes_it).unwrap_or(exact)
    }

    /// `line` with the fillers that the writer gave the verb, or that English does: `talk to`, `ask … about`.
    fn as_written(&self, command: &Move, line: &str) -> String {
        let mut verbs = command.actions.iter().flat_map(|&action| &self.world.actions[action].verbs);
        let split =
            verbs.find_map(|verb| Some((verb.trim(), line.strip_prefix(&format!("{} ", normalise_verb(verb)))?)));
        let Some((verb, rest)) = split.filter(|(verb, _)| !verb.contains(char::is_control)) else { return line.into() };
        match (verb, rest.split_once("] ").filter(|(_, after)| !after.contains('['))) {
            ("ask" | "tell", Some((person, topic))) => format!("{verb} {person}] about {topic}"),
            ("type" | "enter" | "dial", Some((device, code))) => format!("{verb} {code} on {device}]"),
            ("say" | "whisper", Some((person, words))) => format!("{verb} {words} to {person}]"),
            ("talk" | "speak" | "listen", None) if rest.starts_with('[') => format!("{verb} to {rest}"),
            _ => format!("{verb} {rest}"),
        }
    }

    fn plain_line(&self, builtin: Builtin) -> String {
        let verb = match builtin {
            Builtin::Go(direction) => return format!("go {direction}"),
            Builtin::Take(_) => Verb::Take,
            Builtin::Drop(_) => Verb::Drop,
            Builtin::Put(..) => Verb::Put,
            Builtin::Open(_) => Verb::Open,
            Builtin::Close(_) => Verb::Close,
            Builtin::Unlock(..) => Verb::Unlock,
            Builtin::Lock(..) => Verb::Lock,
            Builtin::Switch(_, on) => Verb::Switch(on),
            Builtin::Use(_) | Builtin::Combine(..) => Verb::Use,
            Builtin::Examine(_) => Verb::Examine,
            Builtin::Wait => Verb::Wait,
            Builtin::Report(report) => Verb::Report(report),
        };
        match builtin.things().collect::<Vec<_>>()[..] {
            [first, second] => self.two_things(verb.name(), first, second).text,
            [thing] => format!("{} {}", verb.name(), self.exact(thing)),
            _ => verb.name().into(),
        }
    }
}
