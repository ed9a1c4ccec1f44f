//! One game in progress: a line goes in, and a reply comes out.

mod lines;

use super::credits;
use super::describe::QuestLine;
use super::history::{History, Typed};
use super::lexicon::Lexicon;
use super::memory::{Group, Memory};
use super::menu::Menu;
use super::narrate::{Brevity, Narrator, ending};
use super::parse::{Intent, Question};
use super::player::Player;
use super::prose::Describer;
use super::question::choices;
use super::recall::Recall;
use super::reply::{Paragraph, Reply, Style};
use super::scope::Scope;
use super::trace::Traced;
use super::understand::{Gap, Understood};
use super::verbs::Request;
use crate::engine::{self, State, View};
use crate::lang::say;
use crate::model::{Format, Thing, World};
use crate::rules::{Form, Move};

pub struct Session {
    world: World,
    lexicon: Lexicon,
    progress: Progress,
    history: History,
    pending: Option<Pending>,
    menu: Option<Menu>,
    /// What `again` repeats.
    last: Option<Typed>,
    rest: String,
    mending: Option<Mending>,
    group: Group,
    brevity: Brevity,
    trace: Vec<Traced>,
    moves: Vec<Move>,
}

/// How the next line can mend the last.
enum Mending {
    /// By naming what it lacked.
    Answer(Gap),
    Oops(Gap),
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
            rest: String::new(),
            mending: None,
            group: Group::default(),
            brevity: Brevity::default(),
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
        let start = Some(self.world.start).filter(|&start| self.view().is_lit(start));
        self.brevity.described.extend(start);
        self.trace = trace;
        reply
    }

    /// Carries on from `progress`, with nothing to undo.
    pub fn resume(&mut self, progress: Progress) {
        self.history = History::new(&progress.state);
        (self.progress, self.pending, self.menu, self.last, self.trace) = (progress, None, None, None, Vec::new());
        (self.mending, self.group) = Default::default();
        self.brevity.described.clear();
    }

    pub fn be_verbose(&mut self) {
        self.brevity.is_on = false;
    }

    /// Changes the state outside the rules, as a step that `undo` takes back.
    pub fn tamper(&mut self, line: &str, change: impl FnOnce(&mut State)) {
        change(&mut self.progress.state);
        self.progress.state.mend(&self.world);
        let Progress { state, turn, memory, recall } = &self.progress;
        self.history.record(state, line.into(), *turn, *memory, recall.clone());
    }

    pub fn title(&self) -> Reply {
        credits::title(&self.world)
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

    /// The moves that the last command made.
    pub(super) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(super) fn describer(&self) -> Describer<'_> {
        Describer { view: self.view(), lexicon: &self.lexicon, recall: &self.progress.recall, turn: self.progress.turn }
    }

    pub(super) fn scope<'a>(&'a self, present: &'a [Thing]) -> Scope<'a> {
        Scope { view: self.view(), lexicon: &self.lexicon, present, memory: self.progress.memory, is_anywhere: false }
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

    fn play(&mut self, understood: &Understood, typed: Typed) -> Reply {
        let (turn, memory, recall) = (self.progress.turn, self.progress.memory, self.progress.recall.clone());
        let (world, lexicon, room) = (&self.world, &self.lexicon, self.progress.state.room());
        let moved = match &understood.intent {
            Intent::Move(made) if world.format != Format::One => &made.things[..],
            _ => &[],
        };
        for &thing in moved.iter().chain(&understood.named.last) {
            self.progress.memory.note(world, lexicon, thing);
            self.group.note(world, lexicon, thing);
        }
        match &understood.intent {
            // The two moves of one `wear` are no group.
            Intent::Each(lines) | Intent::List(lines) if lines.windows(2).all(|pair| pair[0].0 != pair[1].0) => {
                self.group = Group::of(lines.iter().map(|&(thing, _)| thing).collect());
            }
            Intent::Move(made)
                if !made.counts()
                    && let Some(Form::Report(report)) = made.builtin.map(|it| it.verb.form) =>
            {
                let notes = understood.notes.iter().map(|note| Paragraph::new(Style::Aside, note)).collect();
                return Reply { paragraphs: notes, ..Reply::default() }.then(self.describer().report(report));
            }
            _ => {}
        }
        let mut narrator = Narrator::new(world, lexicon, &self.progress.recall, &self.progress.state, turn);
        narrator.brevity = std::mem::take(&mut self.brevity);
        let mut player =
            Player { world, lexicon, state: &mut self.progress.state, narrator, memory, moves: Vec::new() };
        let turns = player.carry_out(understood);
        let Player { mut narrator, state, moves, .. } = player;
        (self.progress.turn, narrator.turn) = (turn.saturating_add(turns), turn.saturating_add(turns));
        narrator.finish(state);
        if turns > 0 {
            self.history.record(state, typed, turn, memory, recall);
        }
        self.progress.memory.heading = narrator.heading.or(memory.heading);
        if state.room() != room {
            self.progress.memory.came_from = Some(narrator.reply.walked.iter().rev().nth(1).copied().unwrap_or(room));
        }
        let Narrator { trace, reply, greeted, brevity, .. } = narrator;
        self.trace.extend(trace);
        (self.moves, self.brevity) = (moves, brevity);
        reply.then(self.open(|describer| match greeted {
            Some(person) => Menu::of_person(describer, person),
            None => (turns > 0).then(|| Menu::of_replies(describer)).flatten(),
        }))
    }
}
