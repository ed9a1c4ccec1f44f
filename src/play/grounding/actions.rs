//! Grounding: from the rules' commands to the distinct moves that they make.
//!
//! A pack's own words are free text, which may name a thing or lengthen a verb, so the parser is asked what those mean.
//! Of the moves that can never do anything, `wait` stands for all, unless an action may take it over.

use std::sync::OnceLock;

use ecow::EcoVec;
use rustc_hash::FxHashSet;

use crate::engine::{State, View};
use crate::model::{ActionId, ItemId, Owner, Place, RoomId, Table, Thing, World};
use crate::play::lexicon::Lexicon;
use crate::play::memory::{Group, Memory};
use crate::play::parse::{Intent, Pick, Stop, parse, taken_before_wearing};
use crate::play::phrase::{join, normalise};
use crate::play::scope::Scope;
use crate::play::understand::{Failure, Setting, Understood, first_command, understand};
use crate::rules::library::{PUT, WAIT};
use crate::rules::{Call, Command, Move, NO_WORDS, OTHER_WORDS, Operands, Pattern, Rest};
use crate::sorting::Sorting;
use crate::words::first_word;

pub struct Grounding<'a> {
    pub(super) world: &'a World,
    pub(super) lexicon: &'a Lexicon,
    /// Stands in for the state, which only words that name things depend on.
    any_state: State,
    rooms: Table<RoomId, OnceLock<Vec<GroundAction>>>,
    things: Vec<OnceLock<Vec<GroundAction>>>,
}

/// A move that can be made whenever its things are present and none of the `named` is.
#[derive(Debug)]
pub struct GroundAction {
    pub made: Move,
    /// Nearly always empty: things that its words name, and that could change what it means. While one is present, only
    /// [`Grounding::moves`] is exact.
    pub named: Vec<Thing>,
    command: Command,
    /// What the parser was asked, if it was.
    asked: Option<String>,
}

impl<'a> Grounding<'a> {
    pub fn new(world: &'a World, lexicon: &'a Lexicon) -> Self {
        let (rooms, things) = (world.rooms.map(|_| OnceLock::new()), world.things().map(|_| OnceLock::new()).collect());
        Self { world, lexicon, any_state: State::initial(world), rooms, things }
    }

    /// The moves that can be made in `state`. Any other has the same effect as one of these.
    pub fn moves(&self, state: &State) -> Vec<Move> {
        let mut moves = Vec::new();
        self.for_each_move(state, &mut |made, _| moves.push(made.clone()));
        moves.retain(|made| made.heard_in(self.world, state.room()).counts());
        moves
    }

    /// The moves with no target: walks, `wait`, and the actions of the room and the world.
    pub fn in_room(&self, room: RoomId) -> &[GroundAction] {
        self.rooms[room].get_or_init(|| self.ground(room, None, self.lexicon.dispatch.commands_in(self.world, room)))
    }

    /// The moves, in any room, that come of this thing's nature, actions, key or recipes (those in which it is `a`).
    /// A `put` into a container is among them only if it has a candidate; see [`put`](Self::put).
    pub fn on_thing(&self, thing: Thing) -> &[GroundAction] {
        let commands = || self.lexicon.dispatch.commands_on(self.world, thing);
        self.things[self.world.thing_index(thing)]
            .get_or_init(|| self.ground(self.world.start, Some(thing), commands()))
    }

    /// Whether any action may hear a command on `thing`.
    pub fn is_heard(&self, thing: Thing) -> bool {
        self.lexicon.dispatch.all_patterns(Owner::Thing(thing)).next().is_some()
    }

    /// Putting an item in a container, with its candidates.
    pub fn put(&self, item: ItemId, container: ItemId) -> Move {
        let (dispatch, call) =
            (&self.lexicon.dispatch, PUT.call(Operands::Two(Thing::Item(item), Thing::Item(container))));
        dispatch.resolve(self.world.start, dispatch.command_for(call))
    }

    /// The moves that come to `call` on a thing, whatever else is present.
    pub fn ways_to(&self, call: Call) -> impl Iterator<Item = &Move> {
        let actions = call.things().flat_map(|thing| self.on_thing(thing)).filter(|action| action.named.is_empty());
        actions.map(|action| &action.made).filter(move |made| made.builtin == Some(call))
    }

    /// A move that only lets a turn pass in `room`, whatever the state.
    pub fn idle_move(&self, room: RoomId) -> Option<Move> {
        let dispatch = &self.lexicon.dispatch;
        if !dispatch.needs_idle_moves {
            return Some(WAIT.call(Operands::None).into());
        }
        let mut commands = dispatch.commands_in(self.world, room);
        commands.retain(|&command| dispatch.meaning(command).builtin.is_some());
        let actions = self.ground(room, None, commands);
        let unheard = actions.iter().filter(|it| it.named.is_empty() && it.made.actions.is_empty());
        let idle = unheard.filter_map(|it| it.made.builtin).filter(|call| call.rules(self.world, room).is_empty());
        idle.min_by_key(|call| call.verb != &WAIT).map(Move::from)
    }

    /// The moves that `action` can make while `present` are those of its named things that are. `room` is the one that
    /// lists it, if any does. `None` if that depends on more, as it does for "the open box" or "the north door".
    pub fn meanings(&self, room: Option<RoomId>, action: &GroundAction, present: &[Thing]) -> Option<Vec<Move>> {
        let (line, has_latch) = (self.line_of(action), |thing: &Thing| self.world.latch(*thing).is_some());
        let varies = |word: &str| self.world.grammar().is_state_or_direction(word);
        if present.iter().any(has_latch) && line.split(' ').skip(1).any(varies) {
            return None;
        }
        let view = View::new(self.world, &self.any_state).standing_in(room.unwrap_or(self.world.start));
        let mut present = [&action.made.things, present].concat();
        present.order_by(Ord::cmp);
        present.dedup();
        Some(self.outcomes(view, &present, &line, room.is_none()).into_iter().map(|(made, _)| made).collect())
    }

    /// The move that `typed` makes when a player types it in `state`. Lines after its first answer questions, with ids.
    pub fn parse(&self, state: &State, typed: &str) -> Option<Move> {
        let (view, mut lines, mut picks) = (View::new(self.world, state), typed.lines(), Vec::new());
        let (line, present, group) = (lines.next()?, &view.present(), &Group::default());
        let scope = Scope { view, lexicon: self.lexicon, present, memory: Memory::UNUSED, is_anywhere: false };
        if first_command(Setting { scope, group, picks: &[] }, line) != (line.trim().into(), "") {
            return None;
        }
        loop {
            match understand(Setting { scope, group, picks: &picks }, line) {
                Ok(Understood { intent: Intent::Move(made), .. }) => {
                    return Some(made).filter(|made| made.counts() && lines.next().is_none());
                }
                Err(Failure::Ask(question)) => {
                    let thing =
                        self.world.names.things.get(lines.next()?).filter(|it| question.options.contains(it))?;
                    picks.push(Pick { at: question.at, thing });
                }
                _ => return None,
            }
        }
    }

    /// Gives `visit` each move, and a way to get the lines that make it.
    pub(super) fn for_each_move(&self, state: &State, visit: &mut dyn FnMut(&Move, &dyn Fn() -> String)) {
        if state.ending().is_some() {
            return;
        }
        let (world, view) = (self.world, View::new(self.world, state));
        let present = view.present();
        let is_present = |thing: &Thing| view.is_present(*thing);
        for action in self.in_room(view.room).iter().chain(present.iter().flat_map(|&thing| self.on_thing(thing))) {
            if action.named.iter().any(is_present) {
                let line = self.line_of(action);
                for (made, answers) in self.outcomes(view, &present, &line, false) {
                    visit(&made, &|| format!("{line}{answers}"));
                }
            } else if action.made.things.iter().all(is_present) && taken_before_wearing(view, &action.made).is_none() {
                visit(&action.made, &|| self.line_of(action));
            }
        }
        let items = || present.iter().filter_map(|thing| thing.item());
        for container in items().filter(|&item| world.items[item].container.is_some()) {
            for item in items().filter(|&item| item != container && state.place(item) == Place::Inventory) {
                Some(self.put(item, container))
                    .filter(|it| it.actions.is_empty())
                    .inspect(|it| visit(it, &String::new));
            }
        }
    }

    /// With things as `[id]`, which means the same whatever else is present.
    pub(super) fn line(&self, command: Command) -> String {
        let (verbs, exact) = (&self.lexicon.verbs, |thing| self.exact(thing));
        let rest = match command.second {
            Some(second) => format!("{} {}", verbs.spellings[command.verb].preposition, exact(second)),
            None => verbs.topics[command.topic].to_string(),
        };
        self.world
            .grammar()
            .line(verbs.key(command.verb), &join([&*command.first.map(exact).unwrap_or_default(), &rest]))
    }

    pub(super) fn exact(&self, thing: Thing) -> String {
        format!("[{}]", self.world.thing_id(thing))
    }

    fn line_of(&self, action: &GroundAction) -> String {
        action.asked.clone().unwrap_or_else(|| self.line(action.command))
    }

    /// The moves that `line` can make, each with the answers that it takes, a line feed before each.
    fn outcomes(&self, view: View<'_>, present: &[Thing], line: &str, is_anywhere: bool) -> Vec<(Move, String)> {
        let scope = Scope { view, lexicon: self.lexicon, present, memory: Memory::UNUSED, is_anywhere };
        let mut outcomes = Vec::new();
        let mut open: Vec<Vec<Pick>> = vec![Vec::new()];
        while let Some(picks) = open.pop() {
            match parse(scope, line, &picks) {
                Ok((Intent::Move(made), _)) if made.counts() => {
                    let answers = picks.iter().map(|pick| format!("\n{}", self.world.thing_id(pick.thing)));
                    outcomes.push((made, answers.collect()));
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

    fn ground(&self, room: RoomId, owner: Option<Thing>, commands: Vec<Command>) -> Vec<GroundAction> {
        let (dispatch, view) = (&self.lexicon.dispatch, View::new(self.world, &self.any_state).standing_in(room));
        // `words: [on]` is all filler, and so is heard where nothing follows the verb.
        let is_blank = |pattern: &Pattern| pattern.rest == Rest::Words(NO_WORDS);
        let has_blank_words = match owner {
            Some(thing) => dispatch.all_patterns(Owner::Thing(thing)).any(is_blank),
            None => dispatch.patterns_in(room).any(is_blank),
        };
        let (mut seen, mut actions) = (FxHashSet::default(), Vec::new());
        for command in commands {
            let things: Vec<_> = command.first.into_iter().chain(command.second).collect();
            let mut add = |mut made: Move, named: &[Thing], asked: Option<String>| {
                let is_wanted = owner.is_none_or(|owner| made.things.contains(&owner)) && self.matters(&made);
                if !is_wanted || (named.is_empty() && seen.contains(&self.effect_of(&made))) {
                    return;
                }
                // `take X from Y` does not act on Y, but cannot be typed without it.
                let bystanders: Vec<Thing> = things.iter().copied().filter(|it| !made.things.contains(it)).collect();
                made.things.extend(bystanders);
                if !named.is_empty() || seen.insert(self.effect_of(&made)) {
                    actions.push(GroundAction { made, named: named.into(), command, asked });
                }
            };
            if !has_blank_words && !self.has_free_text(command) {
                dispatch.accept(room, command).into_iter().for_each(|made| add(made, &[], None));
                continue;
            }
            for (line, named) in self.wordings(command) {
                self.outcomes(view, &things, &line, owner.is_some())
                    .into_iter()
                    .for_each(|(made, _)| add(made, &named, Some(line.clone())));
            }
        }
        actions
    }

    fn has_free_text(&self, command: Command) -> bool {
        let spelling = &self.lexicon.verbs.spellings[command.verb];
        ![NO_WORDS, OTHER_WORDS].contains(&command.topic)
            || (command.first.is_none() && spelling.meaning.is_none() && spelling.key.contains(' '))
    }

    /// The lines for `command`, each with the things that its words may be taken to name.
    fn wordings(&self, command: Command) -> Vec<(String, Vec<Thing>)> {
        let (world, Lexicon { verbs, dispatch, .. }) = (self.world, self.lexicon);
        let (line, key, words) = (self.line(command), verbs.key(command.verb), &verbs.topics[command.topic]);
        let Some(target) = command.first else {
            // A thing that has an action of its own for the line would take it from the room.
            let (verb, rest) = line.split_once(' ').unwrap_or_default();
            let is_alike = |pattern: &Pattern| {
                first_word(verbs.key(pattern.verb)) == verb
                    || dispatch.verbs[pattern.verb].family == dispatch.verbs[command.verb].family
            };
            let mut named = self.lexicon.things_named(world, rest);
            named.retain(|&thing| dispatch.all_patterns(Owner::Thing(thing)).any(is_alike));
            return vec![(line, named)];
        };
        let mut named = self.lexicon.things_named(world, words);
        let is_accepted = |&thing: &Thing| dispatch.hears(Owner::Thing(target), command, Rest::with(thing));
        if !dispatch.verbs[command.verb].builtin.is_some_and(|it| it.takes_two()) && !named.iter().any(is_accepted) {
            named.clear();
        }
        // `turn dial off` is heard only by the dial's actions that have those words, unlike `turn [dial] off`.
        let separable =
            verbs.starting(key).iter().filter(|&&it| verbs.spellings[it].is_separable && command.second.is_none());
        let particles = separable.filter_map(|&verb| Some(verbs.key(verb).split_once(' ')?.1));
        let separated = particles
            .max_by_key(|&it| (words.ends_with(it), normalise(world.grammar(), it).is_empty()))
            .map(|particle| {
                let rest = join([
                    world.thing_id(target).as_str(),
                    words,
                    if words.ends_with(particle) { "" } else { particle },
                ]);
                let others = self.lexicon.things_named(world, &rest).into_iter().filter(|&thing| thing != target);
                (format!("{key} {rest}"), others.collect())
            });
        [(line, named)].into_iter().chain(separated).collect()
    }

    fn matters(&self, made: &Move) -> bool {
        let Some(call) = made.builtin.filter(|_| made.actions.is_empty() && !made.things.is_empty()) else {
            return true;
        };
        let changes = call.rules(self.world, self.world.start).iter().any(|rule| rule.does.verb != &PUT);
        changes || self.lexicon.dispatch.needs_idle_moves
    }

    /// Equal for moves that are sure to do the same.
    fn effect_of(&self, made: &Move) -> (EcoVec<ActionId>, Vec<Call>, Vec<Thing>) {
        let does = |call: Call| match made.things.is_empty() {
            true => vec![call],
            false => call.rules(self.world, self.world.start).iter().map(|rule| rule.does).collect(),
        };
        let mut things = made.things.clone();
        if !made.is_ordered(self.world) {
            things.order_by(Ord::cmp);
        }
        (made.actions.clone(), made.builtin.map(does).unwrap_or_default(), things)
    }
}
