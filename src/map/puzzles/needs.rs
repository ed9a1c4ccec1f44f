//! Reading the relaxation's graph backwards from a node, as far as the nearest milestones.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::model::{
    CounterId, Direction, Duty, EndingId, ItemId, Measure, Place, Purpose, QuestId, RoomId, Thing, Var,
};
use crate::reach::{Fact, Passage, Reach};
use crate::relaxation::Node;
use crate::rules::Site;
use crate::sorting::Sorting;

/// Only containers nest deeper, and their contents are milestones.
const DEEPEST: usize = 100;

/// A box of the chart: something that a player has to do or bring about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Milestone {
    /// By its first room.
    Area(RoomId),
    Item(ItemId),
    Light,
    /// Of an exit with conditions that leads to no new area.
    Shortcut(RoomId, Direction),
    Placed(ItemId, Place),
    /// Of something that cannot be carried away.
    Gone(ItemId),
    /// A flag with the value that it does not start with, a lock undone, or something worn or entered.
    Changed(Var),
    /// A variable with the value that it started with, after a step has changed it.
    Restored(Var, bool),
    Counter(CounterId),
    Quest(QuestId),
    Ending(EndingId),
    /// The node of an action, a recipe, an event or an exit with effects.
    Step(Node),
}

impl Milestone {
    /// The part of the pack that it is, if it is one that has conditions.
    pub fn site(self, reach: &Reach<'_>) -> Option<Site> {
        match self {
            Self::Step(node) if let Fact::Rule(site) = reach.fact(node) => Some(site),
            Self::Quest(quest) => Some(Site::Quest(quest)),
            Self::Ending(ending) => Some(Site::Ending(ending)),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Needs {
    pub required: BTreeSet<Milestone>,
    /// Those that some ways need, and others do not.
    pub optional: BTreeSet<Milestone>,
}

impl Needs {
    pub fn of(milestone: Milestone) -> Self {
        Self { required: [milestone].into(), optional: BTreeSet::new() }
    }

    pub fn and(mut self, mut other: Self) -> Self {
        self.required.extend(other.required);
        // Where one of two ways is needed anyway, there is no choice left.
        for choice in [&mut self.optional, &mut other.optional] {
            if choice.len() == 2 && !choice.is_disjoint(&self.required) {
                choice.clear();
            }
        }
        self.optional.extend(other.optional);
        self.optional.retain(|milestone| !self.required.contains(milestone));
        self
    }

    /// `None` if there is no way.
    pub fn one_of(ways: impl IntoIterator<Item = Self>) -> Option<Self> {
        /// A way that needs all that another does, and more, adds nothing. Each is compared with this many.
        const MOST_COMPARED: usize = 16;
        let mut ways = Vec::from_iter(ways);
        ways.order_by_key(|way| way.iter().count());
        let mut kept: Vec<Self> = Vec::new();
        for way in ways {
            let is_within =
                |other: &Self| other.required.is_subset(&way.required) && other.optional.is_subset(&way.optional);
            if !kept.iter().take(MOST_COMPARED).any(is_within) {
                kept.push(way);
            }
        }
        let required = kept.iter().map(|way| way.required.clone()).reduce(|ours, theirs| &ours & &theirs)?;
        Some(Self {
            optional: kept.iter().flat_map(Self::iter).filter(|it| !required.contains(it)).collect(),
            required,
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = Milestone> {
        self.required.iter().chain(&self.optional).copied()
    }

    pub fn is_empty(&self) -> bool {
        self.required.is_empty() && self.optional.is_empty()
    }

    pub fn retain(&mut self, keep: impl Fn(&Milestone) -> bool) {
        self.required.retain(&keep);
        self.optional.retain(keep);
    }
}

pub struct Reader<'r, 'a> {
    reach: &'r Reach<'a>,
    /// The milestone whose needs are being read. Its own nodes are read through.
    explained: Option<Milestone>,
    /// How a milestone is drawn, or `None` if it goes without saying.
    drawn_as: &'r dyn Fn(Milestone) -> Option<Milestone>,
    is_possible: &'r dyn Fn(Node) -> bool,
    known: FxHashMap<Node, Option<Needs>>,
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(
        reach: &'r Reach<'a>,
        explained: Option<Milestone>,
        drawn_as: &'r dyn Fn(Milestone) -> Option<Milestone>,
        is_possible: &'r dyn Fn(Node) -> bool,
    ) -> Self {
        Self { reach, explained, drawn_as, is_possible, known: FxHashMap::default() }
    }

    /// What the inputs of `node` need, or `None` if they cannot be had.
    pub fn inputs(&mut self, node: Node, depth: usize) -> Option<Needs> {
        let reach = self.reach;
        let (fact, mut inputs) = (reach.fact(node), reach.inputs(node));
        // A key that unlocks a door on the way is drawn as leading to that lock.
        if let (Fact::Any, &[lock, key]) = (fact, inputs)
            && let Fact::Is(var @ Var::Locked(thing), false) = reach.fact(lock)
            && reach.world.key_of(thing).map(Thing::Item) == reach.fact(key).subject()
            && self.explained != Some(Milestone::Changed(var))
        {
            inputs = &inputs[..1];
        }
        // Nothing is a way to itself.
        self.known.insert(node, None);
        let mut read = |&input: &Node| match (fact, reach.fact(input)) {
            _ if self.known.get(&input) == Some(&None) => None,
            // A guard that lets the player by is no step of its own, nor is a walk that opens a door.
            (Fact::Ran(_), _) => (self.is_possible)(input).then(|| self.inputs(input, depth + 1))?,
            (Fact::Is(Var::Open(_) | Var::Locked(_), _), Fact::Rule(site @ Site::Exit(..)))
                if site.effects(reach.world).is_empty() =>
            {
                None
            }
            _ => self.node(input, depth + 1),
        };
        let needs = match reach.needs_all(node) {
            true => inputs.iter().try_fold(Needs::default(), |all, input| Some(all.and(read(input)?))),
            false => {
                let mut ways: Vec<_> = inputs.iter().filter_map(read).collect();
                // What the player can simply open or switch is not also drawn by the steps that do it.
                let is_plain = |need| matches!(need, Milestone::Area(_) | Milestone::Changed(Var::Locked(_)));
                let is_by_hand = |way: &Needs| way.iter().all(is_plain);
                if matches!(fact, Fact::Is(Var::Open(_) | Var::Switch(_), _)) && ways.iter().any(is_by_hand) {
                    ways.retain(is_by_hand);
                }
                Needs::one_of(ways)
            }
        };
        self.known.insert(node, needs.clone());
        needs
    }

    /// What it takes to pass, whether by an exit or by an effect.
    pub fn passage(&mut self, node: Node) -> Option<Needs> {
        if matches!(self.reach.fact(node), Fact::Rule(_)) { self.inputs(node, 0) } else { self.node(node, 0) }
    }

    /// As [`passage`](Self::passage), but an effect is a step of its own.
    pub fn way_in(&mut self, Passage { site, node, .. }: Passage) -> Option<Needs> {
        if matches!(site, Site::Exit(..)) { self.passage(node) } else { self.node(node, 0) }
    }

    fn node(&mut self, node: Node, depth: usize) -> Option<Needs> {
        match (self.reach.fact(node), milestone(self.reach, node)) {
            (Fact::Away, _) => return Some(Needs::default()),
            _ if depth > DEEPEST => return Some(Needs::default()),
            (_, own) if own.is_some() && own == self.explained => {}
            _ if !(self.is_possible)(node) => return None,
            (_, Some(other)) => return Some((self.drawn_as)(other).map(Needs::of).unwrap_or_default()),
            (_, None) => {}
        }
        self.known.get(&node).cloned().unwrap_or_else(|| self.inputs(node, depth))
    }
}

/// The milestone that `node` stands for. An area is given by the room itself.
pub fn milestone(reach: &Reach<'_>, node: Node) -> Option<Milestone> {
    let world = reach.world;
    // Furniture is there as soon as its room is.
    let is_furniture = |item: ItemId| !reach.changes().is_holdable(item) && world.items[item].start.room().is_some();
    Some(match reach.fact(node) {
        Fact::In(room) | Fact::Visited(room) => Milestone::Area(room),
        Fact::CarriedLight => Milestone::Light,
        Fact::Present(Thing::Item(item)) | Fact::Found(item) if is_furniture(item) => return None,
        Fact::Present(Thing::Item(item)) | Fact::Found(item) => Milestone::Item(item),
        Fact::Carried(item) | Fact::Has(item) | Fact::AtHand(item) => Milestone::Item(item),
        Fact::At(item, place) | Fact::Within(item, place) => Milestone::Placed(item, place),
        Fact::Moved(item) | Fact::Absent(item) if !reach.changes().is_holdable(item) => Milestone::Gone(item),
        Fact::Is(var @ Var::Flag(flag), _)
            if matches!(world.flags[flag].purpose, Purpose::Written | Purpose::Running) =>
        {
            Milestone::Changed(var)
        }
        Fact::Is(var @ Var::Locked(_), false) | Fact::Is(var @ Var::Occupied(_), true) => Milestone::Changed(var),
        Fact::Is(var @ Var::Worn(item), value) if value != world.items[item].starts_worn => Milestone::Changed(var),
        // A person walks the whole route, whatever the player does.
        Fact::AtLeast(it, _) | Fact::Below(it, _) if world.counters[it].measure == Measure::Route => return None,
        Fact::Is(Var::QuestDone(quest), _) | Fact::Rule(Site::Quest(quest)) => Milestone::Quest(quest),
        Fact::AtLeast(counter, _) | Fact::Below(counter, _) => Milestone::Counter(counter),
        Fact::Ended(ending) => Milestone::Ending(ending),
        Fact::Rule(Site::Routine(id)) if matches!(world.routines[id].duty, Duty::Expire(_)) => Milestone::Step(node),
        Fact::Rule(Site::Action(_) | Site::Recipe(_) | Site::Event(_) | Site::Exit(..)) => Milestone::Step(node),
        _ => return None,
    })
}
