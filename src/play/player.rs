//! Making the moves of one command.

use super::lexicon::Lexicon;
use super::memory::{Group, Memory};
use super::narrate::Narrator;
use super::parse::{Intent, parse};
use super::reply::Style;
use super::scope::Scope;
use super::understand::{Failure, Setting, Understood, understand};
use crate::engine::{self, State, View};
use crate::lang::say;
use crate::model::{Direction, Owner, RoomId, Thing, World};
use crate::rules::Move;
use crate::rules::library::GO;

pub struct Player<'a> {
    pub world: &'a World,
    pub lexicon: &'a Lexicon,
    pub state: &'a mut State,
    pub narrator: Narrator<'a>,
    pub memory: Memory,
    pub moves: Vec<Move>,
}

impl Player<'_> {
    /// Returns the turns that passed.
    pub fn carry_out(&mut self, understood: &Understood) -> u64 {
        understood.notes.iter().for_each(|note| self.narrator.note(note));
        self.narrator.door_was_described = understood.named.with_adjectives;
        self.narrator.unheard.clone_from(&understood.unheard);
        let describer = self.narrator.describer(self.state);
        let (style, text) = match &understood.intent {
            Intent::Move(made) => return self.make(made).into(),
            Intent::Travel(rooms) => return self.travel(rooms).into(),
            Intent::Each(lines) => {
                return lines.iter().map(|(thing, line)| u64::from(self.make_typed(*thing, line))).sum();
            }
            Intent::List(lines) => return lines.iter().map(|(_, line)| self.carry_out_line(line)).sum(),
            Intent::Meta(..) => return 0,
            Intent::Glance(thing) => {
                self.narrator.say(Style::Story, describer.thing(*thing));
                (Style::Story, understood.unheard.clone().unwrap_or_default())
            }
            Intent::Me => (Style::Story, describer.render(self.world.player_description.as_ref())),
            Intent::Reply { text, is_failure } => {
                (if *is_failure { Style::Refusal } else { Style::Story }, text.clone())
            }
        };
        self.narrator.say(style, text);
        0
    }

    /// For one thing of a list, in the state that the others have left.
    fn carry_out_line(&mut self, line: &str) -> u64 {
        if self.state.ending().is_some() {
            return 0;
        }
        let view = View::new(self.world, self.state);
        let scope =
            Scope { view, lexicon: self.lexicon, present: &view.present(), memory: self.memory, is_anywhere: false };
        match understand(Setting { scope, group: &Group::default(), picks: &[] }, line) {
            Ok(understood) => return self.carry_out(&understood),
            Err(Failure::Say(problem, _) | Failure::Lacks(problem, _)) => self.narrator.say(Style::Refusal, problem),
            Err(Failure::Ask(question)) => self.narrator.say(Style::Refusal, question.text),
        }
        0
    }

    /// Says whether a turn passed.
    fn make(&mut self, command: &Move) -> bool {
        // A journey is one turn, however many moves it takes.
        self.narrator.turn =
            self.narrator.turn.saturating_add((self.moves.is_empty() || !self.narrator.travelling).into());
        self.narrator.begin_move();
        let is_made = engine::step(self.world, self.state, command, &mut self.narrator);
        self.moves.extend(is_made.then(|| command.clone()));
        is_made
    }

    /// Does nothing if an earlier move has put `thing` out of reach.
    fn make_typed(&mut self, thing: Thing, line: &str) -> bool {
        let view = View::new(self.world, self.state);
        let ids = line.split(' ').filter_map(super::phrase::bracketed);
        let present: Vec<Thing> = ids.filter_map(|id| self.world.names.things.get(id)).collect();
        if !view.is_present(thing) || !present.iter().all(|&named| view.is_present(named)) {
            return false;
        }
        let scope =
            Scope { view, lexicon: self.lexicon, present: &present, memory: Memory::UNUSED, is_anywhere: false };
        matches!(parse(scope, line, &[]), Ok((Intent::Move(command), _)) if self.make(&command))
    }

    fn travel(&mut self, goals: &[RoomId]) -> bool {
        let (world, lexicon, start) = (self.world, self.lexicon, self.state.room());
        let commands = Direction::ALL.map(|direction| lexicon.dispatch.command_for(GO.toward(direction)));
        let walk = |room, direction: Direction| lexicon.dispatch.resolve(room, commands[direction as usize]);
        // A search may cross every room, and most have no action to ask.
        let is_heard_anywhere = lexicon.dispatch.patterns(Owner::World).iter().any(|it| lexicon.dispatch.is_walk(it));
        let heard = |room, way| (is_heard_anywhere || !world.rooms[room].actions.is_empty()).then(|| walk(room, way));
        let steps = match engine::route(View::new(world, self.state), goals, heard) {
            Some(steps) if !steps.is_empty() => steps,
            found => {
                let already = |_| say!(world, "travel-already-there", room = world.room_name(start));
                self.narrator.say(Style::Refusal, found.map_or_else(|| say!(world, "travel-no-way"), already));
                return false;
            }
        };
        self.narrator.travelling = true;
        let mut walked = vec![start];
        for (direction, expected) in steps {
            let from = self.state.room();
            self.make(&walk(from, direction));
            walked.extend(Some(self.state.room()).filter(|&room| room != from));
            if self.state.room() != expected || self.state.ending().is_some() {
                break;
            }
        }
        self.narrator.arrive(self.state, walked);
        true
    }
}
