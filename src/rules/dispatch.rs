//! Which actions hear a command. Verbs and words are numbers here, and the language knows how they are spelled.

use rustc_hash::{FxHashMap, FxHashSet};

use super::library;
use super::moves::Move;
use super::rule::{Builtin, Call, Form, Operands};
use crate::model::{ActionId, Direction, Owner, RoomId, Table, Thing, TopicId, VerbId, World};

/// The topic of a command that has no words besides its verb and its first thing.
pub const NO_WORDS: TopicId = TopicId::at(0);
/// The topic of any words that no action has.
pub const OTHER_WORDS: TopicId = TopicId::at(1);

/// What a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    pub verb: VerbId,
    pub first: Option<Thing>,
    pub second: Option<Thing>,
    /// All the words besides the verb and the first thing, those for the second thing too.
    pub topic: TopicId,
    /// Whether it is worded so that only actions which have its topic hear it.
    pub needs_topic: bool,
    /// Another verb, whose actions hear it too if they have its topic.
    pub also: Option<VerbId>,
}

/// One spelling of a verb. A pack may single out any of them, so each has a number.
#[derive(Clone, Debug)]
pub struct Verb {
    pub builtin: Option<&'static Builtin>,
    pub direction: Option<Direction>,
    /// The verbs by which an action hears it: itself, and those that cover it.
    pub heard_as: Vec<VerbId>,
    /// The first of the verbs that can be heard by one action.
    pub family: VerbId,
    /// What it means when anything follows it, if that is another verb.
    pub with_more: Option<VerbId>,
    /// With no thing and no words it belongs to the program, and no action hears it.
    pub is_reserved: bool,
}

/// One kind of command that an action hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    pub verb: VerbId,
    pub rest: Rest,
    pub action: ActionId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rest {
    Anything,
    Words(TopicId),
    With(Thing),
}

pub struct Dispatch {
    pub verbs: Table<VerbId, Verb>,
    /// The verbs of each family. A direction's are the ways to walk there, and the first of those is the usual one.
    pub(super) families: FxHashMap<VerbId, Vec<VerbId>>,
    /// The first verb of each built-in, and of each direction.
    names: FxHashMap<(&'static Builtin, Option<Direction>), VerbId>,
    /// For each owner, in file order and sorted.
    patterns: FxHashMap<Owner, [Vec<Pattern>; 2]>,
    /// For each thing, those with which a verb can pair it.
    pub(super) partners: FxHashMap<Thing, Vec<Thing>>,
    /// Whether an action may take `wait` over, so that refused moves are worth making to let a turn pass.
    pub needs_idle_moves: bool,
}

impl Command {
    pub fn new(verb: VerbId, first: Option<Thing>, topic: TopicId) -> Self {
        Self { verb, first, second: None, topic, needs_topic: false, also: None }
    }

    pub fn on_two(verb: VerbId, first: Thing, second: Thing) -> Self {
        Self { second: Some(second), ..Self::new(verb, Some(first), OTHER_WORDS) }
    }
}

impl Dispatch {
    pub fn new(world: &World, verbs: Table<VerbId, Verb>, all_patterns: Vec<Pattern>) -> Self {
        let (mut families, mut names) = (FxHashMap::<_, Vec<_>>::default(), FxHashMap::default());
        for (id, verb) in verbs.iter() {
            families.entry(verb.family).or_default().push(id);
            verb.builtin.into_iter().for_each(|builtin| _ = names.entry((builtin, verb.direction)).or_insert(id));
        }
        let wait = names.get(&(&library::WAIT, None));
        let needs_idle_moves = all_patterns.iter().any(|pattern| Some(&pattern.verb) == wait);
        let mut patterns = FxHashMap::<_, [Vec<_>; 2]>::default();
        for pattern in all_patterns {
            let lists = patterns.entry(world.actions[pattern.action].owner).or_default();
            lists.iter_mut().for_each(|list| list.push(pattern));
        }
        patterns.values_mut().for_each(|[_, sorted]| sorted.sort_unstable());
        let (mut partners, mut seen) = (FxHashMap::<_, Vec<_>>::default(), FxHashSet::default());
        for verb in library::all() {
            let Form::Pair { pairs, .. } = verb.form else { continue };
            let new = pairs(world).into_iter().filter(|&pair| seen.insert(pair));
            new.for_each(|(thing, partner)| partners.entry(thing).or_default().push(partner));
        }
        Self { verbs, families, names, patterns, partners, needs_idle_moves }
    }

    /// The move that `command` makes in `room`. Play and every analysis ask here.
    pub fn resolve(&self, room: RoomId, command: Command) -> Move {
        let verb = self.meaning(command);
        let builtin = verb.builtin.and_then(|builtin| call(builtin, verb.direction, command));
        let (mut things, mut actions) = (Vec::from_iter(command.first), Vec::new());
        let mut needs_second = builtin.is_some_and(|call| call.things().count() == 2);
        match (command.first, command.second) {
            (None, _) => {
                actions = self.candidates(Owner::Room(room), command, usize::MAX);
                actions.extend(self.candidates(Owner::World, command, usize::MAX));
            }
            (Some(first), second) => {
                actions.extend(self.candidates(Owner::Thing(first), command, usize::MAX));
                needs_second |= second.is_some_and(|it| self.hears(Owner::Thing(first), command, Rest::With(it)));
                if let Some(second) = second.filter(|&second| second != first && verb.pairs()) {
                    let turned = Command { first: Some(second), second: Some(first), ..command };
                    actions.extend(self.candidates(Owner::Thing(second), turned, usize::MAX));
                }
            }
        }
        things.extend(command.second.filter(|_| needs_second));
        Move { things, actions: actions.into(), builtin }
    }

    /// As [`resolve`](Self::resolve), unless the command is no move, or has words that nothing has a use for.
    pub fn accept(&self, room: RoomId, command: Command) -> Option<Move> {
        let made = self.resolve(room, command);
        let is_whole = |call: Call| match call.verb.form {
            Form::Walk(_) => true,
            Form::FromAnywhere(_) | Form::WithTool(_) | Form::Pair { .. } if command.second.is_some() => true,
            _ => command.topic == NO_WORDS && call.things().next() == command.first,
        };
        (made.counts() && (!made.actions.is_empty() || made.builtin.is_some_and(is_whole))).then_some(made)
    }

    /// The first `most` actions of one owner that hear `command`, in file order.
    pub fn candidates(&self, owner: Owner, command: Command, most: usize) -> Vec<ActionId> {
        let Some([_, sorted]) = self.patterns.get(&owner) else { return Vec::new() };
        let is_pair = command.second.is_some() && self.meaning(command).pairs();
        let open_ended = [Rest::Anything, Rest::Words(command.topic)].into_iter().filter(|_| !is_pair);
        let rests = open_ended.chain(command.second.map(Rest::With));
        let patterns =
            rests.flat_map(|rest| self.matching(sorted, command, rest).flat_map(|all| all.iter().take(most)));
        let mut actions: Vec<_> = patterns.map(|pattern| pattern.action).collect();
        actions.sort_unstable();
        actions.dedup();
        actions.truncate(most);
        actions
    }

    /// Whether an action of `owner` hears the verb of `command` with just this rest.
    pub fn hears(&self, owner: Owner, command: Command, rest: Rest) -> bool {
        let sorted = self.patterns.get(&owner).map_or(&[][..], |[_, sorted]| sorted);
        self.matching(sorted, command, rest).any(|patterns| !patterns.is_empty())
    }

    /// Whether an action of `owner` hears the verb of `command` with some rest.
    pub fn listens(&self, owner: Owner, command: Command) -> bool {
        let is_heard = |pattern: &Pattern| self.verbs_heard(command, pattern.rest).any(|verb| verb == pattern.verb);
        self.patterns(owner).iter().any(is_heard)
    }

    /// In file order.
    pub fn patterns(&self, owner: Owner) -> &[Pattern] {
        self.patterns.get(&owner).map_or(&[], |[written, _]| written)
    }

    /// The usual command for `call`.
    pub fn command_for(&self, call: Call) -> Command {
        let verb = self.names[&(call.verb, call.direction())];
        match call.operands {
            Operands::Two(first, second) => Command::on_two(verb, first, second),
            _ => Command::new(verb, call.things().next(), NO_WORDS),
        }
    }

    pub fn meaning(&self, command: Command) -> &Verb {
        let has_more = command.first.is_some() || command.topic != NO_WORDS;
        &self.verbs[self.verbs[command.verb].with_more.filter(|_| has_more).unwrap_or(command.verb)]
    }

    fn verbs_heard(&self, command: Command, rest: Rest) -> impl Iterator<Item = VerbId> {
        let verb = self.meaning(command);
        let is_reserved = verb.is_reserved && command.first.is_none();
        let (hears_own, also) = match rest {
            Rest::Words(topic) => (!is_reserved || topic != NO_WORDS, command.also),
            Rest::Anything | Rest::With(_) => (!is_reserved && !command.needs_topic, None),
        };
        verb.heard_as.iter().copied().filter(move |_| hears_own).chain(also)
    }

    fn matching<'a>(&self, sorted: &'a [Pattern], command: Command, rest: Rest) -> impl Iterator<Item = &'a [Pattern]> {
        self.verbs_heard(command, rest).map(move |verb| {
            let from = &sorted[sorted.partition_point(|it| (it.verb, it.rest) < (verb, rest))..];
            &from[..from.partition_point(|it| (it.verb, it.rest) == (verb, rest))]
        })
    }
}

impl Verb {
    pub fn pairs(&self) -> bool {
        self.builtin.is_some_and(Builtin::pairs)
    }
}

/// `None` if the command lacks what the built-in acts on, so that only actions can answer it.
fn call(builtin: &'static Builtin, direction: Option<Direction>, command: Command) -> Option<Call> {
    Some(builtin.call(match (builtin.form, command.first, command.second) {
        (Form::Walk(_), None, _) => Operands::Direction(direction?),
        (Form::Alone(_) | Form::Report(_), ..) => Operands::None,
        (_, Some(first), Some(second)) if builtin.takes_two() => Operands::Two(first, second),
        (_, Some(first), _) if builtin.takes_one() => Operands::One(first),
        _ => return None,
    }))
}
