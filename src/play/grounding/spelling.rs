//! From a move back to a line that makes it.

use super::actions::Grounding;
use crate::engine::{self, State, View};
use crate::model::Thing;
use crate::play::naming::directions_of;
use crate::play::phrase::bracketed;
use crate::rules::{Builtin, Happening, Move};

/// Gives a thing's words in a command, after the given word.
type Naming<'a> = &'a dyn Fn(Thing, &str) -> String;

impl Grounding<'_> {
    /// A line that does what `command` does in `state`, in the writer's words. In English it names things by their ids.
    ///
    /// It asks no question, unless the action's own `words` name several present things. Then the answer follows, on a
    /// line of its own.
    pub fn spell(&self, state: &State, command: &Move) -> String {
        if !self.world.language().is_english() {
            return self.spell_for_player(state, command);
        }
        self.spelled(state, command, &[&|thing, _| self.world.thing_id(thing).to_string()])
    }

    /// As [`spell`](Self::spell), but with the names that a player sees, where those will do.
    pub fn spell_for_player(&self, state: &State, command: &Move) -> String {
        let (world, grammar) = (self.world, self.world.grammar());
        let described = |thing, adjective: Option<&str>, before: &str| {
            let name = self.lexicon.plain_name(world, thing);
            match adjective {
                Some(adjective) if world.language().is_english() => format!("{adjective} {}", name.text),
                _ => grammar
                    .in_command(&adjective.into_iter().fold(name, |name, it| grammar.qualified(name, it)), before),
            }
        };
        let with_label =
            |thing, before: &str| described(thing, self.lexicon.naming(world, thing).label.as_deref(), before);
        let with_direction = |thing, before: &str| {
            let adjective =
                |way| match grammar.direction_adjectives.get(way as usize).filter(|_| !world.language().is_english()) {
                    Some(adjective) => adjective.as_str(),
                    None => grammar.direction_name(way),
                };
            described(thing, directions_of(View::new(world, state), thing).next().map(adjective), before)
        };
        let door = |thing: Thing, before: &str, fuller: Naming<'_>| match thing {
            Thing::Item(_) => described(thing, None, before),
            Thing::Door(_) => fuller(thing, before),
        };
        let id = |thing, _: &str| world.thing_id(thing).to_string();
        let namings: [Naming<'_>; _] = [
            &|it, before| door(it, before, &with_label),
            &|it, before| door(it, before, &with_direction),
            &with_label,
            &id,
        ];
        self.spelled(state, command, &namings)
    }

    /// A built-in verb on a thing, or with a tool on it, whatever the pack makes of that.
    pub fn usual_line(&self, verb: &Builtin, thing: Thing, tool: Option<Thing>, naming: Naming<'_>) -> String {
        let verb = self.world.grammar().verb_name(verb.id);
        self.named(&tool.map_or_else(|| self.on_one(verb, thing, ""), |tool| self.on_two(verb, [thing, tool])), naming)
    }

    fn spelled(&self, state: &State, command: &Move, namings: &[Naming<'_>]) -> String {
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
                if first.as_ref().is_none_or(|first| !does_it(first)) && is_same(listed) {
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
    fn named(&self, line: &str, naming: Naming<'_>) -> String {
        let (grammar, mut words) = (self.world.grammar(), Vec::<String>::new());
        for word in line.split(' ') {
            let Some(id) = bracketed(word) else {
                words.push(word.into());
                continue;
            };
            let before = words.pop().unwrap_or_default();
            let name = self
                .world
                .names
                .things
                .get(id)
                .map_or_else(|| grammar.other_words.to_string(), |it| naming(it, &before));
            words.push(grammar.nouns.contracted(&before, &name));
        }
        words.join(" ")
    }
}
