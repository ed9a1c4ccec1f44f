//! Every command worth giving: one for each way of meeting or dodging an action. Any other does the same as one of these.
//!
//! Putting an item into a container is left out unless an action asks for it, since any item may go in any of them.

use rustc_hash::FxHashSet;

use super::dispatch::{Command, Dispatch, NO_WORDS, OTHER_WORDS, Pattern, Rest};
use super::library;
use super::rule::{Call, Form, Operands};
use crate::model::{Direction, Format, Owner, RoomId, Thing, TopicId, VerbId, World};
use crate::sorting::Sorting;

impl Dispatch {
    /// Those that act on no thing.
    pub fn commands_in(&self, world: &World, room: RoomId) -> Vec<Command> {
        let has_guards = self.patterns_in(room).any(|pattern| self.is_walk(pattern));
        let is_tried = |&way: &Direction| self.needs_idle_moves || has_guards || world.rooms[room].exit(way).is_some();
        let mut commands: Vec<_> =
            Direction::ALL.into_iter().filter(is_tried).flat_map(|direction| self.walks(room, direction)).collect();
        let alone = library::all(world.format).filter(|verb| matches!(verb.form, Form::Alone(_)));
        commands.extend(alone.map(|verb| self.command_for(verb.call(Operands::None))));
        for (verb, topics) in self.verbs_for(self.patterns_in(room).filter(|pattern| !self.is_walk(pattern))) {
            commands.extend(topics.into_iter().map(|topic| Command::new(verb, None, topic)));
        }
        commands
    }

    /// The ways to walk in `direction`, the usual one first.
    pub fn walks(&self, room: RoomId, direction: Direction) -> Vec<Command> {
        let usual = self.command_for(library::GO.toward(direction));
        let family = self.verbs[usual.verb].family;
        let ours = || self.patterns_in(room).filter(|pattern| self.verbs[pattern.verb].family == family);
        // A guard on the direction's own name hears every way to say it.
        if ours().all(|pattern| pattern.verb == family && pattern.rest == Rest::Anything) {
            return vec![usual];
        }
        let topics = topics_of(ours());
        let verbs = self.families[&family].iter();
        verbs.flat_map(|&verb| topics.iter().map(move |&topic| Command::new(verb, None, topic))).collect()
    }

    /// Those, in any room, that come of the thing's nature, its actions or its partners.
    pub fn commands_on(&self, world: &World, thing: Thing) -> Vec<Command> {
        let mut commands: Vec<_> =
            library::on_one_thing(world.format).iter().map(|verb| self.command_for(verb.on(thing))).collect();
        let patterns = self.all_patterns(Owner::Thing(thing));
        let with = |pattern: &Pattern| if let Rest::With(others) = pattern.rest { Some(others) } else { None };
        let known =
            distinct(patterns.clone().filter_map(with)).into_iter().flat_map(|it| world.selected(it).into_owned());
        let known = distinct(known.chain(world.key_of(thing).map(Thing::Item)));
        for (verb, topics) in self.verbs_for(patterns) {
            commands.extend(topics.into_iter().map(|topic| Command::new(verb, Some(thing), topic)));
            // The thing itself stands for any second thing that neither an action nor its lock knows.
            let strangers = if known.contains(&thing) { world.things().collect() } else { vec![thing] };
            for &second in strangers.iter().chain(&known) {
                commands.push(Command::on_two(verb, thing, second));
                commands.extend(self.verbs[verb].pairs().then(|| Command::on_two(verb, second, thing)));
            }
        }
        let idle = self.needs_idle_moves.then(|| pairings(thing, thing)).into_iter().flatten();
        commands.extend(self.calls_with_partners(thing).chain(idle).map(|call| self.command_for(call)));
        commands
    }

    pub fn calls_with_partners(&self, thing: Thing) -> impl Iterator<Item = Call> {
        self.partners.get(&thing).into_iter().flatten().flat_map(move |&partner| pairings(thing, partner))
    }

    /// The room's and then the world's.
    pub fn patterns_in(&self, room: RoomId) -> impl Iterator<Item = &Pattern> + Clone {
        self.patterns(Owner::Room(room)).iter().chain(self.patterns(Owner::World))
    }

    pub fn is_walk(&self, pattern: &Pattern) -> bool {
        self.verbs[pattern.verb].builtin == Some(&library::GO)
    }

    /// Every verb in the families of `patterns`, those that the writer gave first, each with its family's topics.
    fn verbs_for<'a>(&self, patterns: impl Iterator<Item = &'a Pattern>) -> Vec<(VerbId, Vec<TopicId>)> {
        let mut patterns: Vec<_> = patterns.collect();
        let family = |pattern: &Pattern| self.verbs[pattern.verb].family;
        let order = distinct(patterns.iter().map(|pattern| family(pattern)));
        patterns.order_by_key(|pattern| family(pattern));
        let of_family = |head: VerbId| {
            let from = &patterns[patterns.partition_point(|pattern| family(pattern) < head)..];
            let own = from.iter().copied().take_while(move |pattern| family(pattern) == head);
            let verbs = [head].into_iter().chain(own.clone().map(|pattern| pattern.verb));
            let topics = topics_of(own);
            distinct(verbs.chain(self.families[&head].iter().copied())).into_iter().map(move |it| (it, topics.clone()))
        };
        order.into_iter().flat_map(of_family).collect()
    }
}

fn pairings(thing: Thing, partner: Thing) -> impl Iterator<Item = Call> {
    let orders = [Operands::Two(partner, thing), Operands::Two(thing, partner)];
    library::all(Format::One)
        .filter(|verb| verb.pairs())
        .flat_map(move |verb| orders.map(|operands| verb.call(operands)))
}

fn topics_of<'a>(patterns: impl Iterator<Item = &'a Pattern>) -> Vec<TopicId> {
    let written = patterns.filter_map(|pattern| if let Rest::Words(topic) = pattern.rest { Some(topic) } else { None });
    distinct([NO_WORDS, OTHER_WORDS].into_iter().chain(written))
}

fn distinct<T: Copy + Eq + std::hash::Hash>(all: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = FxHashSet::default();
    all.filter(|&it| seen.insert(it)).collect()
}
