//! Every move that a player can type, for proofs and lints.
//!
//! Each is found by writing a line and giving it to the parser, so none is listed that cannot be typed. The lines name
//! things as `[id]`, which means the same whatever else is present. Of the moves that can never do anything, `wait`
//! stands for all, unless an action may take it over.

mod lines;
mod rivals;
mod spelling;

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::lexicon::{Lexicon, grouped, thing_index};
use super::parse::{Command, Pick, Stop, parse};
use super::scope::{Memory, Scope};
use super::verbs::Verb;
use crate::engine::{Builtin, Move, State, View};
use crate::model::{ActionId, ItemId, Place, RoomId, Table, Thing, World};

pub struct Repertoire<'a> {
    world: &'a World,
    lexicon: Lexicon,
    /// Stands in for the state, which only an offer with rivals depends on.
    any_state: State,
    /// For each thing, its key and the other halves of its recipes.
    partners: FxHashMap<Thing, Vec<Thing>>,
    /// Whether `wait` may do more than let a turn pass, so that refused moves are worth making.
    lists_idle_moves: bool,
    rooms: Table<RoomId, OnceLock<Vec<Offer>>>,
    things: Vec<OnceLock<Vec<Offer>>>,
}

/// A move that can be typed whenever its things are present and none of its rivals is.
#[derive(Debug)]
pub struct Offer {
    pub command: Move,
    /// Nearly always empty: things that its `words` name, and that could change what the command means.
    /// While one is present, only [`Repertoire::moves`] is exact.
    pub rivals: Vec<Thing>,
    line: String,
}

impl<'a> Repertoire<'a> {
    pub fn new(world: &'a World) -> Self {
        let lexicon = Lexicon::new(world);
        let recipes = world.recipes.values().map(|recipe| (recipe.a.value, recipe.b.value));
        let keys = world.things().filter_map(|thing| Some((thing, Thing::Item(world.key_of(thing)?))));
        let mut verbs = world.actions.ids().flat_map(|action| &lexicon.pattern(action).verbs);
        Self {
            lists_idle_moves: verbs.any(|key| key == Verb::Wait.name()),
            any_state: State::initial(world),
            partners: grouped(recipes.chain(keys)),
            rooms: world.rooms.map(|_| OnceLock::new()),
            things: world.things().map(|_| OnceLock::new()).collect(),
            world,
            lexicon,
        }
    }

    /// The moves that can be typed in `state`. Any other has the same effect as one of these.
    pub fn moves(&self, state: &State) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(state, &mut |command, _| moves.push(command.clone()));
        moves
    }

    /// The moves with no target: walks, `wait`, and the actions of the room and the world.
    pub fn in_room(&self, room: RoomId) -> &[Offer] {
        self.rooms[room].get_or_init(|| self.offers(room, None, self.room_lines(room)))
    }

    /// The moves, in any room, that come of this thing's nature, actions, key or recipes (those in which it is `a`).
    /// A `put` into a container is among them only if it has a candidate; see [`put`](Self::put).
    pub fn on_thing(&self, thing: Thing) -> &[Offer] {
        self.things[thing_index(self.world, thing)]
            .get_or_init(|| self.offers(self.world.start, Some(thing), self.thing_lines(thing)))
    }

    /// `put ITEM in CONTAINER`, with its candidates.
    pub fn put(&self, item: ItemId, container: ItemId) -> Move {
        self.lexicon.pair(self.world, Verb::Put, Thing::Item(item), Thing::Item(container))
    }

    /// The move that `typed` makes in `state`. Lines after its first answer questions, with ids.
    pub fn parse(&self, state: &State, typed: &str) -> Option<Move> {
        let view = View::new(self.world, state);
        let line = typed.lines().next()?;
        let outcomes = self.outcomes(view, &view.present(), line);
        outcomes.into_iter().find(|(_, answers)| typed[line.len()..] == *answers).map(|(command, _)| command)
    }

    /// Gives `visit` each move and the lines that make it.
    fn for_each_move(&self, state: &State, visit: &mut dyn FnMut(&Move, &str)) {
        if state.ending().is_some() {
            return;
        }
        let (world, view) = (self.world, View::new(self.world, state));
        let present = view.present();
        let is_present = |thing: &Thing| view.is_present(*thing);
        for offer in self.in_room(view.room).iter().chain(present.iter().flat_map(|&thing| self.on_thing(thing))) {
            if offer.rivals.iter().any(is_present) {
                for (command, answers) in self.outcomes(view, &present, &offer.line) {
                    visit(&command, &format!("{}{answers}", offer.line));
                }
            } else if offer.command.things.iter().all(is_present) {
                visit(&offer.command, &offer.line);
            }
        }
        let items = || present.iter().filter_map(|thing| thing.item());
        for container in items().filter(|&item| world.items[item].container.is_some()) {
            for item in items().filter(|&item| item != container && state.place(item) == Place::Inventory) {
                let command = self.put(item, container);
                if command.actions.is_empty() {
                    visit(&command, "");
                }
            }
        }
    }

    /// The moves that `line` can make, each with the answers that it takes, a line feed before each.
    fn outcomes(&self, view: View<'_>, present: &[Thing], line: &str) -> Vec<(Move, String)> {
        let scope = Scope { view, lexicon: &self.lexicon, present, memory: Memory::default() };
        let mut outcomes = Vec::new();
        let mut open: Vec<Vec<Pick>> = vec![Vec::new()];
        while let Some(picks) = open.pop() {
            match parse(scope, line, &picks) {
                Ok((Command::Move(command), _)) if command.counts() => {
                    let answers = picks.iter().map(|pick| format!("\n{}", self.world.thing_id(pick.thing)));
                    outcomes.push((command, answers.collect()));
                }
                Err(Stop::Ask(question)) => {
                    let picked = |&thing| [&picks[..], &[Pick { at: question.at, thing }]].concat();
                    open.extend(question.options.iter().rev().map(picked));
                }
                _ => {}
            }
        }
        outcomes
    }

    fn offers(&self, room: RoomId, owner: Option<Thing>, lines: Vec<lines::Line>) -> Vec<Offer> {
        let view = View::new(self.world, &self.any_state).standing_in(room);
        let mut seen = FxHashSet::default();
        let mut offers = Vec::new();
        for lines::Line { text, things, rivals } in lines {
            for (mut command, _) in self.outcomes(view, &things, &text) {
                let is_wanted = owner.is_none_or(|owner| command.things.contains(&owner)) && self.matters(&command);
                if !is_wanted || (rivals.is_empty() && seen.contains(&self.effect_of(&command))) {
                    continue;
                }
                // `take X from Y` does not act on Y, but cannot be typed without it.
                let bystanders: Vec<Thing> = things.iter().copied().filter(|it| !command.things.contains(it)).collect();
                command.things.extend(bystanders);
                if !rivals.is_empty() || seen.insert(self.effect_of(&command)) {
                    offers.push(Offer { command, rivals: rivals.clone(), line: text.clone() });
                }
            }
        }
        offers
    }

    fn matters(&self, command: &Move) -> bool {
        match command.builtin {
            _ if !command.actions.is_empty() || self.lists_idle_moves => true,
            Some(Builtin::Put(_, holder)) if self.is_container(holder) => false,
            Some(Builtin::Put(first, second) | Builtin::Combine(first, second)) => {
                let unlocks = |lock, key: Thing| key.item().is_some() && self.world.key_of(lock) == key.item();
                self.world.recipe_for(first, second).is_some() || unlocks(first, second) || unlocks(second, first)
            }
            Some(Builtin::Lock(thing, key) | Builtin::Unlock(thing, key)) => {
                self.world.key_of(thing).is_some_and(|right| key.is_none_or(|key| key == Thing::Item(right)))
            }
            _ => true,
        }
    }

    /// Equal for moves that are sure to do the same.
    fn effect_of(&self, command: &Move) -> (Vec<ActionId>, Option<Builtin>, Vec<Thing>) {
        let builtin = command.builtin.map(|builtin| match builtin {
            Builtin::Put(_, holder) if self.is_container(holder) => builtin,
            Builtin::Put(a, b) | Builtin::Combine(a, b) if self.world.key_of(a).and(self.world.key_of(b)).is_none() => {
                Builtin::Combine(a.min(b), a.max(b))
            }
            _ => builtin,
        });
        let mut things = command.things.clone();
        things.sort();
        (command.actions.clone(), builtin, things)
    }

    fn is_container(&self, thing: Thing) -> bool {
        thing.item().is_some_and(|item| self.world.items[item].container.is_some())
    }
}
