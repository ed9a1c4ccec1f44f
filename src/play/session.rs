//! One game in progress: a line goes in, and a reply comes out.

use super::describe::{Describer, render};
use super::history::{History, Typed};
use super::lexicon::Lexicon;
use super::narrate::{Narrator, ending};
use super::parse::{Intent, Named, Pick, Question, Stop, parse};
use super::phrase::normalise;
use super::question::{answered, asking};
use super::reply::{Reply, Style};
use super::scope::{Memory, Scope};
use super::trace::Traced;
use super::verbs::{Meaning, Meta, Request};
use crate::engine::{self, State, View};
use crate::lang::say;
use crate::model::{Direction, Owner, RoomId, Thing, World};
use crate::rules::library::GO;
use crate::rules::{Form, Move};

const WRONG_ANSWERS_ALLOWED: usize = 2;

pub struct Session {
    world: World,
    lexicon: Lexicon,
    progress: Progress,
    history: History,
    pending: Option<Pending>,
    /// What `again` repeats.
    last: Option<Typed>,
    trace: Vec<Traced>,
    moves: Vec<Move>,
}

/// All that a save holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub state: State,
    pub turn: u64,
    pub memory: Memory,
}

pub enum Response {
    Told(Reply),
    /// A command that needs more than the game, with the words after its verb.
    Outside(Request, String),
}

struct Pending {
    typed: Typed,
    question: Question,
    wrong_answers: usize,
}

impl Session {
    /// A game that has yet to [`begin`](Self::begin) or [`resume`](Self::resume).
    pub fn new(world: World) -> Self {
        let progress = Progress { state: State::initial(&world), turn: 0, memory: Memory::default() };
        let (lexicon, history) = (Lexicon::for_playing(&world), History::new(&progress.state));
        Self { world, lexicon, progress, history, pending: None, last: None, trace: Vec::new(), moves: Vec::new() }
    }

    /// Starts from the beginning: the title, the introduction, the first room, and the events of the start.
    pub fn begin(&mut self) -> Reply {
        let (world, laid_out) = (&self.world, State::initial(&self.world));
        let view = View::new(world, &laid_out);
        let mut narrator = Narrator::new(view, world, &self.lexicon);
        narrator.reply = self.title();
        narrator.say(Style::Story, render(view, world.intro.as_ref()));
        narrator.reply.paragraphs.extend(Describer { view, lexicon: &self.lexicon }.room().paragraphs);
        let state = engine::begin(world, &mut narrator);
        narrator.finish(&state);
        let Narrator { reply, trace, .. } = narrator;
        self.resume(Progress { state, turn: 0, memory: Memory::default() });
        self.trace = trace;
        reply
    }

    /// Carries on from `progress`, with nothing to undo.
    pub fn resume(&mut self, progress: Progress) {
        self.history = History::new(&progress.state);
        (self.progress, self.pending, self.last, self.trace) = (progress, None, None, Vec::new());
    }

    pub fn submit(&mut self, line: &str) -> Response {
        self.trace.clear();
        self.moves.clear();
        match self.pending.take() {
            Some(pending) => self.answer(pending, line),
            None => self.perform(Typed { line: line.trim().into(), picks: Vec::new() }),
        }
    }

    /// Plays a line with its answers. A question that they leave open is dropped.
    pub fn replay(&mut self, typed: Typed) {
        self.perform(typed);
        self.pending = None;
    }

    /// Changes the state outside the rules, as a step that `undo` takes back.
    pub fn tamper(&mut self, line: &str, change: impl FnOnce(&mut State)) {
        change(&mut self.progress.state);
        let Progress { state, turn, memory } = &self.progress;
        self.history.record(state, Typed { line: line.into(), picks: Vec::new() }, *turn, *memory);
    }

    pub fn title(&self) -> Reply {
        let author = self.world.author.as_ref().map(|name| say!(self.world, "game-author", author = name.trim()));
        Reply::of(Style::Title, format!("{}\n{}", self.world.title.trim(), author.unwrap_or_default()))
    }

    /// The room as `look` shows it, and the ending if there is one.
    pub fn scene(&self) -> Reply {
        let ending = self.state().ending().map(|id| ending(self.view(), id));
        self.describer().room().then(ending.unwrap_or_default())
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub fn state(&self) -> &State {
        &self.progress.state
    }

    pub fn view(&self) -> View<'_> {
        View::new(&self.world, self.state())
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The progress after this many undos.
    pub fn progress_before(&self, undos: usize) -> Progress {
        let undone = self.history.steps().iter().rev().take(undos).next_back();
        let (turn, memory) = undone.map_or((self.progress.turn, self.progress.memory), |step| (step.turn, step.memory));
        Progress { state: self.history.state_before(undos), turn, memory }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn question(&self) -> Option<&Question> {
        self.pending.as_ref().map(|pending| &pending.question)
    }

    /// What the last line did.
    pub fn trace(&self) -> &[Traced] {
        &self.trace
    }

    /// The moves that the last line made.
    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn describer(&self) -> Describer<'_> {
        Describer { view: self.view(), lexicon: &self.lexicon }
    }

    pub(super) fn scope<'a>(&'a self, present: &'a [Thing]) -> Scope<'a> {
        Scope { view: self.view(), lexicon: &self.lexicon, present, memory: self.progress.memory }
    }

    fn perform(&mut self, typed: Typed) -> Response {
        let mut parsed = parse(self.scope(&self.view().present()), &typed.line, &typed.picks);
        if self.state().ending().is_some() && !matches!(parsed, Ok((Intent::Meta(..), _))) {
            parsed = match self.lexicon.verbs.meaning(&normalise(self.world.grammar(), &typed.line)) {
                Some(Meaning::Meta(meta)) => Ok((Intent::Meta(meta, String::new()), Named::default())),
                _ => Err(Stop::Say(say!(self.world, "game-over"))),
            };
        }
        Response::Told(match parsed {
            Ok((Intent::Meta(Meta::Request(request), argument), _)) => return Response::Outside(request, argument),
            Ok((Intent::Meta(Meta::Again, _), _)) => return self.again(),
            Ok((Intent::Meta(Meta::Undo, _), _)) => self.undo(),
            Ok((Intent::Meta(Meta::Exits, _), _)) => self.describer().exits(),
            Ok((command, named)) => {
                self.last = Some(typed.clone());
                self.play(&command, named, typed)
            }
            Err(Stop::Say(problem)) => Reply::of(Style::Refusal, problem),
            Err(Stop::Ask(question)) => self.ask(Pending { typed, question, wrong_answers: 0 }, ""),
        })
    }

    fn again(&mut self) -> Response {
        // Taken, because a pack's own `g` reads as `again` in another room, and would repeat itself for ever.
        let Some(last) = self.last.take() else {
            return Response::Told(Reply::of(Style::Refusal, say!(self.world, "again-nothing")));
        };
        let response = self.perform(last.clone());
        self.last = Some(last);
        response
    }

    fn undo(&mut self) -> Reply {
        let room = self.state().room();
        let had_ended = self.state().ending().is_some();
        let Some(step) = self.history.undo(&mut self.progress.state) else {
            return Reply::of(Style::Refusal, say!(self.world, "undo-nothing"));
        };
        (self.progress.turn, self.progress.memory) = (step.turn, step.memory);
        let reply = Reply::of(Style::Notice, say!(self.world, "undo-done", line = step.typed.line));
        if had_ended || room != self.state().room() { reply.then(self.scene()) } else { reply }
    }

    fn ask(&mut self, pending: Pending, complaint: &str) -> Reply {
        let reply = Reply::of(Style::Question, format!("{complaint}{}", asking(self.describer(), &pending.question)));
        self.pending = Some(pending);
        reply
    }

    fn answer(&mut self, mut pending: Pending, line: &str) -> Response {
        let grammar = self.world.grammar();
        if line.trim().is_empty() || normalise(grammar, line) == grammar.cancel {
            return Response::Told(Reply::of(Style::Refusal, say!(self.world, "answer-cancelled")));
        }
        let gives_up = pending.wrong_answers == WRONG_ANSWERS_ALLOWED;
        let complaint = match answered(self.scope(&[]), &pending.question, line)[..] {
            [thing] => {
                pending.typed.picks.push(Pick { at: pending.question.at, thing });
                return self.perform(pending.typed);
            }
            [] => say!(self.world, "answer-none", gives_up),
            _ => say!(self.world, "answer-several", gives_up),
        };
        pending.wrong_answers += 1;
        let reply =
            if gives_up { Reply::of(Style::Refusal, complaint) } else { self.ask(pending, &(complaint + "\n")) };
        Response::Told(reply)
    }

    fn play(&mut self, command: &Intent, named: Named, typed: Typed) -> Reply {
        let (turn, memory) = (self.progress.turn, self.progress.memory);
        self.progress.memory.it = named.last.or(memory.it);
        let mut narrator = Narrator::new(self.view(), &self.world, &self.lexicon);
        narrator.door_was_described = named.with_adjectives;
        let mut player = Player {
            world: &self.world,
            lexicon: &self.lexicon,
            state: &mut self.progress.state,
            narrator,
            moves: Vec::new(),
        };
        let turns = match command {
            Intent::Glance(thing) => return Reply::of(Style::Story, self.describer().thing(*thing)),
            Intent::Move(made) => match made.builtin.map(|call| call.verb.form) {
                Some(Form::Report(report)) if !made.counts() => return self.describer().report(report),
                _ => player.make(made).into(),
            },
            Intent::Travel(rooms) => player.travel(rooms).into(),
            Intent::Each(lines) => lines.iter().map(|(thing, line)| u64::from(player.make_typed(*thing, line))).sum(),
            Intent::Meta(..) => 0,
        };
        let Player { mut narrator, state, moves, .. } = player;
        narrator.finish(state);
        if turns > 0 {
            self.history.record(state, typed, turn, memory);
        }
        self.progress.turn = turn.saturating_add(turns);
        self.progress.memory.heading = narrator.heading.or(memory.heading);
        (self.trace, self.moves) = (narrator.trace, moves);
        narrator.reply
    }
}

/// Makes the moves of one command. Each method says whether a turn passed.
struct Player<'a> {
    world: &'a World,
    lexicon: &'a Lexicon,
    state: &'a mut State,
    narrator: Narrator<'a>,
    moves: Vec<Move>,
}

impl Player<'_> {
    fn make(&mut self, command: &Move) -> bool {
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
        let scope = Scope { view, lexicon: self.lexicon, present: &present, memory: Memory::default() };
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
                let already = |_| say!(world, "travel-already-there", room = world.rooms[start].name.trim());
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
