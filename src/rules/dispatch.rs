//! Which actions hear a command. Verbs and words are numbers here, and the language knows how they are spelled.

use rustc_hash::{FxHashMap, FxHashSet};

use super::library;
use super::moves::Move;
use super::rule::{Builtin, Call, Form, Operands};
use crate::model::{ActionId, Direction, Owner, RoomId, Selector, Table, Thing, TopicId, VerbId, World};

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
    With(Selector),
}

impl Rest {
    pub fn with(thing: Thing) -> Self {
        Self::With(Selector::Thing(thing))
    }
}

/// Whose patterns a list holds: an owner's, or those of the rooms and the world that have this among their `target`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Hearer {
    Owner(Owner),
    Target(Selector),
}

pub struct Dispatch {
    pub verbs: Table<VerbId, Verb>,
    /// The verbs of each family. A direction's are the ways to walk there, and the first of those is the usual one.
    pub(super) families: FxHashMap<VerbId, Vec<VerbId>>,
    /// The first verb of each built-in, and of each direction.
    names: FxHashMap<(&'static Builtin, Option<Direction>), VerbId>,
    /// In file order, and sorted.
    patterns: FxHashMap<Hearer, [Vec<Pattern>; 2]>,
    /// For each thing that has tags, the selectors for them.
    tags: FxHashMap<Thing, Vec<Selector>>,
    /// The actions of the world, which come after those of a room.
    last_resorts: FxHashSet<ActionId>,
    /// False if no action can hear a command on a thing that it does not name.
    has_general: bool,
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
            let action = &world.actions[pattern.action];
            let own = action.target.is_empty().then_some(Hearer::Owner(action.owner));
            // `get out` means the thing that the player is in, though it need not name it.
            let is_for_seats = verbs[pattern.verb].builtin == Some(&library::GET_OUT) && pattern.rest == Rest::Anything;
            let seats = world
                .seats
                .iter()
                .filter(|_| is_for_seats && own.is_some() && !matches!(action.owner, Owner::Thing(_)));
            let targets =
                action.target.iter().map(|it| it.value).chain(seats.map(|it| Selector::Thing(Thing::Item(it.0))));
            for hearer in targets.map(Hearer::Target).chain(own) {
                patterns.entry(hearer).or_default().iter_mut().for_each(|list| list.push(pattern));
            }
        }
        let mut tags = FxHashMap::<_, Vec<_>>::default();
        for (id, tag) in world.tags.iter() {
            tag.things.iter().for_each(|&thing| tags.entry(thing).or_default().push(Selector::Tag(id)));
        }
        let last_resorts = world.global_actions.iter().copied().collect();
        let has_general = !world.seats.is_empty() || world.actions.values().any(|action| action.is_general());
        patterns.values_mut().for_each(|[_, sorted]| sorted.sort_unstable());
        let (mut partners, mut seen) = (FxHashMap::<_, Vec<_>>::default(), FxHashSet::default());
        for verb in library::all(world.format) {
            let Form::Pair { pairs, .. } = verb.form else { continue };
            let new = pairs(world).into_iter().filter(|&pair| seen.insert(pair));
            new.for_each(|(thing, partner)| partners.entry(thing).or_default().push(partner));
        }
        Self { verbs, families, names, patterns, tags, last_resorts, has_general, partners, needs_idle_moves }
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
                needs_second |= second.is_some_and(|it| self.hears(Owner::Thing(first), command, Rest::with(it)));
                let mut general = self.heard_by(self.targeting(first), command, usize::MAX);
                if let Some(second) = second.filter(|&second| second != first && verb.pairs()) {
                    let turned = Command { first: Some(second), second: Some(first), ..command };
                    actions.extend(self.candidates(Owner::Thing(second), turned, usize::MAX));
                    general.extend(self.heard_by(self.targeting(second), turned, usize::MAX));
                }
                general.sort_unstable_by_key(|id| (self.last_resorts.contains(id), *id));
                general.dedup();
                actions.extend(general);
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
        self.heard_by([Hearer::Owner(owner)].into_iter(), command, most)
    }

    /// Whether an action of `owner`, or one that targets it, hears the verb of `command` with just this rest.
    pub fn hears(&self, owner: Owner, command: Command, rest: Rest) -> bool {
        let second = if let Rest::With(Selector::Thing(second)) = rest { Some(second) } else { None };
        let rests = || second.into_iter().flat_map(|it| self.selectors(it)).map(Rest::With).chain([rest]);
        let is_heard =
            |sorted: &[Pattern]| rests().any(|it| self.matching(sorted, command, it).any(|all| !all.is_empty()));
        self.hearers(owner).filter_map(|hearer| self.patterns.get(&hearer)).any(|[_, sorted]| is_heard(sorted))
    }

    /// Whether an action of `owner`, or one that targets it, hears the verb of `command` with some rest.
    pub fn listens(&self, owner: Owner, command: Command) -> bool {
        let is_heard = |pattern: &Pattern| self.verbs_heard(command, pattern.rest).any(|verb| verb == pattern.verb);
        self.all_patterns(owner).any(is_heard)
    }

    /// In file order, and without those of actions that have a `target`.
    pub fn patterns(&self, owner: Owner) -> &[Pattern] {
        self.patterns_of(Hearer::Owner(owner))
    }

    /// The owner's, and then those that target it.
    pub fn all_patterns(&self, owner: Owner) -> impl Iterator<Item = &Pattern> + Clone {
        self.hearers(owner).flat_map(|hearer| self.patterns_of(hearer))
    }

    /// Whether general actions make the commands on `thing` too many to list for each thing of a large pack.
    pub fn has_many_commands(&self, thing: Thing) -> bool {
        const FEW: usize = 100;
        let is_general = |it: &Pattern| matches!(it.rest, Rest::With(Selector::Tag(_) | Selector::Anything));
        let mut targeting = self.targeting(thing).flat_map(|hearer| self.patterns_of(hearer));
        self.has_general
            && (targeting.clone().nth(FEW).is_some()
                || targeting.any(is_general)
                || self.patterns(Owner::Thing(thing)).iter().any(is_general))
    }

    /// Those that select `thing`, where any but the first can matter.
    fn selectors(&self, thing: Thing) -> impl Iterator<Item = Selector> + Clone {
        let tags = self.has_general.then(|| self.tags.get(&thing)).flatten().into_iter().flatten().copied();
        [Selector::Thing(thing)].into_iter().chain(tags).chain(self.has_general.then_some(Selector::Anything))
    }

    fn targeting(&self, thing: Thing) -> impl Iterator<Item = Hearer> + Clone {
        self.selectors(thing).filter(|_| self.has_general).map(Hearer::Target)
    }

    fn hearers(&self, owner: Owner) -> impl Iterator<Item = Hearer> + Clone {
        let thing = if let Owner::Thing(thing) = owner { Some(thing) } else { None };
        [Hearer::Owner(owner)].into_iter().chain(thing.into_iter().flat_map(|thing| self.targeting(thing)))
    }

    fn patterns_of(&self, hearer: Hearer) -> &[Pattern] {
        self.patterns.get(&hearer).map_or(&[], |[written, _]| written)
    }

    fn heard_by(&self, hearers: impl Iterator<Item = Hearer>, command: Command, most: usize) -> Vec<ActionId> {
        let mut actions = Vec::new();
        for [_, sorted] in hearers.filter_map(|hearer| self.patterns.get(&hearer)) {
            let is_pair = command.second.is_some() && self.meaning(command).pairs();
            let open_ended = [Rest::Anything, Rest::Words(command.topic)].into_iter().filter(|_| !is_pair);
            let rests = open_ended.chain(command.second.into_iter().flat_map(|it| self.selectors(it)).map(Rest::With));
            let patterns =
                rests.flat_map(|rest| self.matching(sorted, command, rest).flat_map(|all| all.iter().take(most)));
            actions.extend(patterns.map(|pattern| pattern.action));
        }
        actions.sort_unstable();
        actions.dedup();
        actions.truncate(most);
        actions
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
