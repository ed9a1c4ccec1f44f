//! One game in progress: a line goes in, and a reply comes out.

use super::describe::QuestLine;
use super::history::{History, Typed};
use super::lexicon::Lexicon;
use super::menu::{Menu, number_in};
use super::narrate::{Narrator, ending};
use super::parse::{Intent, Named, Pick, Question, Stop, parse};
use super::phrase::normalise;
use super::prose::Describer;
use super::question::{answered, asking, choices};
use super::recall::Recall;
use super::reply::{Reply, Style};
use super::scope::{Memory, Scope};
use super::trace::Traced;
use super::verbs::{Meaning, Meta, Request};
use crate::engine::{self, State, View};
use crate::lang::say;
use crate::model::{Direction, ItemId, Owner, RoomId, Thing, World};
use crate::rules::library::GO;
use crate::rules::{Form, Move};

const WRONG_ANSWERS_ALLOWED: usize = 2;

pub struct Session {
    world: World,
    lexicon: Lexicon,
    progress: Progress,
    history: History,
    pending: Option<Pending>,
    menu: Option<Menu>,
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
    pub recall: Recall,
}

impl From<State> for Progress {
    fn from(state: State) -> Self {
        Self { state, turn: 0, memory: Memory::default(), recall: Recall::default() }
    }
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
        let progress = Progress::from(State::initial(&world));
        let (lexicon, history) = (Lexicon::for_playing(&world), History::new(&progress.state));
        Self {
            world,
            lexicon,
            progress,
            history,
            pending: None,
            menu: None,
            last: None,
            trace: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// Starts from the beginning: the title, the introduction, the first room, and the events of the start.
    pub fn begin(&mut self) -> Reply {
        let (world, laid_out, recall) = (&self.world, State::initial(&self.world), Recall::default());
        let mut narrator = Narrator::new(world, &self.lexicon, &recall, &laid_out, 0);
        let describer = narrator.describer(&laid_out);
        narrator.reply = self.title();
        narrator.say(Style::Story, describer.render(world.intro.as_ref()));
        narrator.reply.paragraphs.extend(describer.room().paragraphs);
        let state = engine::begin(world, &mut narrator);
        narrator.finish(&state);
        let Narrator { reply, trace, .. } = narrator;
        self.resume(Progress { recall, ..state.into() });
        self.trace = trace;
        reply
    }

    /// Carries on from `progress`, with nothing to undo.
    pub fn resume(&mut self, progress: Progress) {
        self.history = History::new(&progress.state);
        (self.progress, self.pending, self.menu, self.last, self.trace) = (progress, None, None, None, Vec::new());
    }

    pub fn submit(&mut self, line: &str) -> Response {
        self.trace.clear();
        self.moves.clear();
        if let Some(complaint) = self.menu.as_ref().and_then(|menu| menu.complaint(self.describer(), line)) {
            return Response::Told(complaint);
        }
        let picked = self.menu.take().and_then(|menu| menu.pick(self.describer(), line));
        match self.pending.take() {
            Some(pending) => self.answer(pending, line),
            None => self.perform(picked.unwrap_or_else(|| line.trim().into())),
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
        self.progress.state.mend(&self.world);
        let Progress { state, turn, memory, recall } = &self.progress;
        self.history.record(state, line.into(), *turn, *memory, recall.clone());
    }

    pub fn title(&self) -> Reply {
        let World { title, author, metadata, .. } = &self.world;
        let titles = [title].into_iter().chain(&metadata.subtitle).map(|title| title.trim().to_owned());
        let author = author.as_ref().map(|name| say!(self.world, "game-author", author = name.trim()));
        let version = metadata.version.as_ref().map(|it| say!(self.world, "game-version", version = it.trim()));
        Reply::of(Style::Title, Vec::from_iter(titles.chain(author).chain(version)).join("\n"))
    }

    /// The room as `look` would show it, and the ending if there is one. No series moves on.
    pub fn scene(&self) -> Reply {
        let describer = Describer { recall: &self.progress.recall.clone(), ..self.describer() };
        describer.room().then(self.state().ending().map(|id| ending(describer, id)).unwrap_or_default())
    }

    /// Those that have started. No series moves on.
    pub fn quests(&self) -> Vec<QuestLine> {
        Describer { recall: &self.progress.recall.clone(), ..self.describer() }.quests()
    }

    /// The lines of an open question or menu, which a number picks.
    pub fn choices(&self) -> Vec<String> {
        let asked = self.question().map(|question| choices(self.describer(), question));
        asked.or_else(|| self.menu.as_ref().map(Menu::choices)).unwrap_or_default()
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
        let Progress { turn, memory, ref recall, .. } = self.progress;
        let (turn, memory, recall) =
            undone.map_or((turn, memory, recall), |step| (step.turn, step.memory, &step.recall));
        Progress { state: self.history.state_before(undos), turn, memory, recall: recall.clone() }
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
        Describer { view: self.view(), lexicon: &self.lexicon, recall: &self.progress.recall, turn: self.progress.turn }
    }

    pub(super) fn scope<'a>(&'a self, present: &'a [Thing]) -> Scope<'a> {
        Scope { view: self.view(), lexicon: &self.lexicon, present, memory: self.progress.memory, is_anywhere: false }
    }

    fn perform(&mut self, typed: Typed) -> Response {
        let mut parsed =
            parse(self.scope(&self.view().present()), typed.exact.as_ref().unwrap_or(&typed.line), &typed.picks);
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
            Err(Stop::Say(_)) if self.is_stray_number(&typed.line) => {
                Reply::of(Style::Refusal, say!(self.world, "topics-closed"))
            }
            Err(Stop::Say(problem)) => Reply::of(Style::Refusal, problem),
            Err(Stop::Ask(question)) => self.ask(Pending { typed, question, wrong_answers: 0 }, ""),
        })
    }

    /// Whether it seems meant for a menu that has closed.
    fn is_stray_number(&self, line: &str) -> bool {
        let is_near = |&person: &ItemId| self.view().is_present(Thing::Item(person));
        number_in(line).is_some() && self.state().ending().is_none() && self.lexicon.people.iter().any(is_near)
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
        (self.progress.turn, self.progress.memory, self.progress.recall) = (step.turn, step.memory, step.recall);
        let reply = Reply::of(Style::Notice, say!(self.world, "undo-done", line = step.typed.line));
        let reply = if had_ended || room != self.state().room() { reply.then(self.scene()) } else { reply };
        reply.then(self.open(Menu::of_replies))
    }

    fn open(&mut self, menu: impl FnOnce(Describer<'_>) -> Option<Menu>) -> Reply {
        self.menu = self.state().ending().is_none().then(|| menu(self.describer())).flatten();
        self.menu.as_ref().map(|menu| menu.reply(self.describer())).unwrap_or_default()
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
        let (turn, memory, recall) = (self.progress.turn, self.progress.memory, self.progress.recall.clone());
        named.last.into_iter().for_each(|thing| self.progress.memory.note(&self.world, thing));
        let mut narrator = Narrator::new(&self.world, &self.lexicon, &self.progress.recall, &self.progress.state, turn);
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
            Intent::Me => {
                return Reply::of(Style::Story, self.describer().render(self.world.player_description.as_ref()));
            }
            Intent::Move(made) => match made.builtin.map(|call| call.verb.form) {
                Some(Form::Report(report)) if !made.counts() => return self.describer().report(report),
                _ => player.make(made).into(),
            },
            Intent::Travel(rooms) => player.travel(rooms).into(),
            Intent::Each(lines) => lines.iter().map(|(thing, line)| u64::from(player.make_typed(*thing, line))).sum(),
            Intent::Meta(..) => 0,
        };
        let Player { mut narrator, state, moves, .. } = player;
        (self.progress.turn, narrator.turn) = (turn.saturating_add(turns), turn.saturating_add(turns));
        narrator.finish(state);
        if turns > 0 {
            self.history.record(state, typed, turn, memory, recall);
        }
        self.progress.memory.heading = narrator.heading.or(memory.heading);
        let Narrator { trace, reply, greeted, .. } = narrator;
        (self.trace, self.moves) = (trace, moves);
        reply.then(self.open(|describer| match greeted {
            Some(person) => Menu::of_person(describer, person),
            None => (turns > 0).then(|| Menu::of_replies(describer)).flatten(),
        }))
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
            Scope { view, lexicon: self.lexicon, present: &present, memory: Memory::default(), is_anywhere: false };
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
