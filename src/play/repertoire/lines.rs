//! The lines worth trying in a room or on a thing: one for each way of hitting or dodging an action.

use super::Repertoire;
use crate::engine::Report;
use crate::model::{ActionId, Direction, Owner, RoomId, Thing};
use crate::play::lexicon::{Lexicon, grouped};
use crate::play::phrase::{NONSENSE, first_word, join};
use crate::play::verbs::Verb;

const PAIRING: [Verb; 4] = [Verb::Use, Verb::Give, Verb::Combine, Verb::Put];

pub struct Line {
    pub text: String,
    /// Those that it names by id.
    pub things: Vec<Thing>,
    pub rivals: Vec<Thing>,
}

impl Line {
    fn plain(words: &[&str]) -> Self {
        Self { text: join(words.iter().copied()).into(), things: Vec::new(), rivals: Vec::new() }
    }
}

impl Repertoire<'_> {
    pub(super) fn room_lines(&self, room: RoomId) -> Vec<Line> {
        let actions = Lexicon::targetless_actions(self.world, room);
        let mut lines = self.walk_lines(room);
        lines.push(Line::plain(&["wait"]));
        for (verbs, words) in self.families(actions) {
            for verb in verbs {
                for &rest in ["", NONSENSE].iter().chain(&words) {
                    let line = Line::plain(&[verb, rest]);
                    lines.push(Line { rivals: self.possible_targets(&line.text), ..line });
                }
            }
        }
        lines
    }

    pub(super) fn thing_lines(&self, thing: Thing) -> Vec<Line> {
        let world = self.world;
        let actions = world.actions_of(Owner::Thing(thing));
        let one =
            |verb: &str, rest: &str| Line { things: vec![thing], ..Line::plain(&[verb, &self.exact(thing), rest]) };
        let mut lines: Vec<Line> = self.natural_verbs(thing).map(|verb| one(verb.name(), "")).collect();

        let accepted: Vec<Thing> = actions.iter().flat_map(|&it| &world.actions[it].with).map(|it| it.value).collect();
        let key = world.key_of(thing).map(Thing::Item);
        // The thing itself stands for any second thing that neither an action nor its lock knows.
        let stands_for_others = !accepted.contains(&thing) && key != Some(thing);
        let others: Vec<Thing> = if stands_for_others { vec![thing] } else { world.things().collect() };
        for (verbs, words) in self.families(actions.iter().copied()) {
            for verb in verbs {
                let builtin = Verb::spelled(verb);
                let takes_second = builtin.is_some_and(|it| it.pairs() || matches!(it, Verb::Lock | Verb::Unlock));
                lines.extend(["", NONSENSE].map(|rest| one(verb, rest)));
                for &rest in &words {
                    let mut rivals = self.lexicon.things_named(world, rest);
                    if !takes_second && !rivals.iter().any(|rival| accepted.contains(rival)) {
                        rivals.clear();
                    }
                    lines.push(Line { rivals, ..one(verb, rest) });
                }
                for &second in others.iter().chain(&accepted).chain(&key) {
                    lines.push(self.two_things(verb, thing, second));
                    lines.extend(builtin.filter(|it| it.pairs()).map(|_| self.two_things(verb, second, thing)));
                }
            }
        }
        let idle = self.lists_idle_moves.then_some(&thing);
        for &partner in self.partners.get(&thing).into_iter().flatten().chain(idle) {
            for verb in PAIRING.map(Verb::name) {
                lines.extend([self.two_things(verb, partner, thing), self.two_things(verb, thing, partner)]);
            }
        }
        lines
    }

    pub(super) fn two_things(&self, verb: &str, first: Thing, second: Thing) -> Line {
        let preposition = Verb::spelled(verb).map_or("with", Verb::preposition);
        let line = Line::plain(&[verb, &self.exact(first), preposition, &self.exact(second)]);
        Line { things: vec![first, second], ..line }
    }

    pub(super) fn exact(&self, thing: Thing) -> String {
        format!("[{}]", self.world.thing_id(thing))
    }

    /// The built-ins that can ever do something to `thing` alone.
    fn natural_verbs(&self, thing: Thing) -> impl Iterator<Item = Verb> {
        let item = thing.item().map(|item| &self.world.items[item]);
        let (opens, locks) = (self.world.latch(thing).is_some(), self.world.key_of(thing).is_some());
        let switches = item.is_some_and(|item| item.switchable);
        let verbs = [
            (Verb::Take, item.is_some_and(|item| item.portable)),
            (Verb::Drop, item.is_some_and(|item| item.droppable)),
            (Verb::Open, opens),
            (Verb::Close, opens),
            (Verb::Unlock, locks),
            (Verb::Lock, locks),
            (Verb::Switch(true), switches),
            (Verb::Switch(false), switches),
            (Verb::Use, switches),
            (Verb::Examine, false),
        ];
        verbs.into_iter().filter(|&(_, works)| works || self.lists_idle_moves).map(|(verb, _)| verb)
    }

    fn walk_lines(&self, room: RoomId) -> Vec<Line> {
        let patterns = Lexicon::targetless_actions(self.world, room).map(|action| self.lexicon.pattern(action));
        let patterns: Vec<_> = patterns.filter(|pattern| pattern.hears_walks).collect();
        let is_tried = |&direction: &Direction| {
            self.lists_idle_moves || !patterns.is_empty() || self.world.rooms[room].exit(direction).is_some()
        };
        let mut lines: Vec<Line> = Direction::ALL
            .into_iter()
            .filter(is_tried)
            .map(|direction| Line::plain(&["go", direction.name()]))
            .collect();

        let is_synonym = |key: &str| matches!(Verb::spelled(key), Some(walk @ Verb::Walk(_)) if key != walk.name());
        if patterns.iter().any(|it| !it.words.is_empty() || it.verbs.iter().any(|key| is_synonym(key))) {
            let words = patterns.iter().flat_map(|pattern| &pattern.words);
            let leftovers = words.flat_map(|words| [words.as_str(), words.split_once(' ').unwrap_or_default().1]);
            let directions = Direction::ALL.into_iter().flat_map(|it| [Some(it.name()), it.abbreviation()]).flatten();
            for leftover in distinct(["", NONSENSE].into_iter().chain(leftovers)) {
                for direction in directions.clone() {
                    lines.extend(["", "go", "move", "walk"].map(|verb| Line::plain(&[verb, direction, leftover])));
                }
            }
        }
        lines
    }

    /// The verbs of `actions` in groups that can hear one command, each with all its spellings and all its `words`.
    fn families(&self, actions: impl Iterator<Item = ActionId> + Clone) -> Vec<(Vec<&str>, Vec<&str>)> {
        let family = |key| match Verb::spelled(key) {
            Some(Verb::Report(Report::Look)) => Verb::Examine.name(),
            Some(verb) => verb.name(),
            None => key,
        };
        let verbs = actions.flat_map(|action| {
            let pattern = self.lexicon.pattern(action);
            pattern.verbs.iter().map(move |key| (key.as_str(), pattern))
        });
        let members = grouped(verbs.clone().map(|(key, pattern)| (family(key), (key, pattern))));
        let describe = |name| {
            let members = &members[name];
            let look = if name == Verb::Examine.name() { Verb::Report(Report::Look).spellings() } else { &[] };
            let synonyms = Verb::spelled(name).map_or(&[][..], Verb::spellings).iter().chain(look).copied();
            let verbs = [name].into_iter().chain(members.iter().map(|&(key, _)| key)).chain(synonyms);
            let words = members.iter().flat_map(|(_, pattern)| &pattern.words).map(|words| words.as_str());
            (distinct(verbs), distinct(words))
        };
        distinct(verbs.map(|(key, _)| family(key))).into_iter().map(describe).collect()
    }

    /// The things that would take `line` away from the room, by having an action of their own for it.
    fn possible_targets(&self, line: &str) -> Vec<Thing> {
        let Some((verb, rest)) = line.split_once(' ').filter(|&(_, rest)| rest != NONSENSE) else { return Vec::new() };
        let listens = |thing: &Thing| {
            let actions = self.world.actions_of(Owner::Thing(*thing)).iter();
            let mut keys = actions.flat_map(|&action| &self.lexicon.pattern(action).verbs);
            keys.any(|key| {
                first_word(key) == verb || Verb::spelled(key).is_some_and(|it| Some(it) == Verb::spelled(verb))
            })
        };
        self.lexicon.things_named(self.world, rest).into_iter().filter(listens).collect()
    }
}

fn distinct<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = rustc_hash::FxHashSet::default();
    texts.filter(|text| seen.insert(*text)).collect()
}
