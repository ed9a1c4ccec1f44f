//! A game as people sit at it: the session, with saves, hints, recording, debugging and reloading.
//!
//! Line mode, JSON mode, full-screen mode, a published page and `world test` all drive a [`Console`].

mod autosave;
mod debug;
mod help;
mod hint;
mod interrupt;
mod outlook;
mod reload;
mod saves;
mod store;
mod transcript;
mod why;

use std::sync::Arc;
use std::time::Duration;

pub use interrupt::Interrupt;
pub use outlook::{Inquiry, Outlook};
pub use reload::Edit;
pub use saves::{AUTOSAVE, SaveInfo};
pub use store::{MemoryStore, Store, Unsaved, Writer};

use crate::engine::State;
use crate::lang::{Language, say};
use crate::model::{Format, Outcome, Var, World};
use crate::play::{self, Request, Response, Save, Seed, SeenWords, Session, Traced};
pub use crate::play::{Carried, Completions, Paragraph, QuestLine, Reply, Stress, Style};
use crate::source::Sources;
use crate::words::printable;

/// How long the prover may think while a player waits.
pub const HINT_PATIENCE: Duration = Duration::from_secs(20);

pub struct Console {
    session: Session,
    sources: Sources,
    options: Options,
    seen_words: SeenWords,
    /// The save that this game went on from, unless it began at the beginning.
    origin: Option<Origin>,
    /// Whether a move has been made since the game began or was loaded.
    played: bool,
    /// Whether a move has been made since the last checkpoint.
    is_checkpoint_due: bool,
    /// The key of the checkpoint, while there is one.
    checkpoint: Option<String>,
    /// The autosave that this game last wrote, which its next one may replace.
    own_autosave: Option<Save>,
    /// A sentence for each save or recording that could not be written, in the English of the command line.
    failures: Vec<String>,
    transcript: Transcript,
    interrupt: Interrupt,
    /// Whether the player has been told anything, so that a new game is a restart.
    has_begun: bool,
    /// The commands of the win that hints are leading to.
    plan: Vec<String>,
    /// `None` until a hint needs them.
    seeds: Option<Vec<Seed>>,
    /// The last line that was no debug command, and what it did.
    last: (String, Vec<Traced>),
    requests: Vec<Requested>,
}

#[derive(Default)]
struct Transcript {
    /// All that has been typed and told.
    text: String,
    /// While it is being written, with where.
    file: Option<(Writer, Option<String>)>,
}

struct Origin {
    save: Save,
    /// What play had changed before it.
    changed: Vec<Var>,
}

/// A command of the last line that needed more than the game.
#[derive(Clone, Copy)]
pub struct Requested {
    pub request: Request,
    /// The byte of the line at which it began.
    pub at: usize,
}

/// What a console needs from outside.
pub struct Options {
    pub store: Box<dyn Store>,
    pub debug: Debugging,
    pub hints: Hints,
    /// The time since some fixed moment.
    pub clock: Box<dyn Fn() -> Duration + Send>,
    /// How long the prover may think about a hint.
    pub patience: Duration,
    /// Called once when a hint is slow to come, with a sentence that says so.
    pub on_slow_hint: fn(&str),
    /// Gives the games from which hints may start.
    pub seeds: SeedSource,
    /// Given each new piece of the transcript.
    pub record: Option<Recorder>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hints {
    /// The console waits for the prover.
    Awaited,
    /// `hint` ends the line. The caller takes the [`inquiry`](Console::inquiry) to the prover, and comes back to
    /// [`advise`](Console::advise).
    Deferred,
    Off,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Debugging {
    Off,
    /// The commands work, but `help` reads as it does for a player.
    Unlisted,
    On,
}

/// Its second argument says when to stop.
pub type SeedSource = Box<dyn Fn(&World, &dyn Fn() -> bool) -> Vec<Seed> + Send>;

pub type Recorder = Box<dyn FnMut(Piece, &str) -> Result<(), String> + Send>;

/// What a piece of a transcript answers.
#[derive(Clone, Copy)]
pub enum Piece {
    /// Nothing: it is the opening, or a comment.
    Unasked,
    /// An empty line, or `quit`.
    Idle,
    Command,
}

pub struct Status {
    pub room: String,
    pub turn: u64,
    pub score: u64,
    /// 0 in a game that keeps no score.
    pub max_score: u64,
    /// The key by which `screen-status` selects.
    pub light: &'static str,
}

pub struct EndingView {
    pub title: String,
    pub won: bool,
}

impl Default for Options {
    /// Saves are kept in memory, and no time passes.
    fn default() -> Self {
        let (store, clock) = (Box::new(MemoryStore::default()), Box::new(|| Duration::ZERO));
        let (patience, seeds) = (Duration::from_secs(10), Box::new(|_: &World, _: &dyn Fn() -> bool| Vec::new()));
        let (debug, hints) = (Debugging::Off, Hints::Awaited);
        Self { store, debug, hints, clock, patience, on_slow_hint: |_| (), seeds, record: None }
    }
}

impl Console {
    /// A console that waits for [`new_game`](Self::new_game) or [`load`](Self::load).
    pub fn new(world: World, sources: Sources, options: Options) -> Self {
        Self {
            session: Session::new(world),
            sources,
            options,
            seen_words: SeenWords::default(),
            origin: None,
            played: false,
            is_checkpoint_due: false,
            checkpoint: None,
            own_autosave: None,
            failures: Vec::new(),
            transcript: Default::default(),
            interrupt: Interrupt::default(),
            has_begun: false,
            plan: Vec::new(),
            seeds: None,
            last: Default::default(),
            requests: Vec::new(),
        }
    }

    pub fn new_game(&mut self) -> Reply {
        let reply = self.restart();
        let line = self.has_begun.then(|| self.world().grammar().verb_name("restart").to_owned());
        self.told(line.as_deref(), reply)
    }

    /// Loads a save as the `load` command does. A failure changes nothing.
    pub fn load(&mut self, name: &str) -> Result<Reply, Reply> {
        let reply = self.load_save(name).map_err(|problem| Reply::of(Style::Error, problem))?;
        Ok(self.told(Some(&format!("{} {name}", self.world().grammar().verb_name("load"))), reply))
    }

    /// Any line: a command, or the answer to a question.
    pub fn submit(&mut self, line: &str) -> Reply {
        self.requests.clear();
        if let Some(reply) = self.debug(line) {
            return self.told(Some(line), reply);
        }
        let (mut reply, mut afterword, mut turn) = (Reply::default(), Reply::default(), self.session.progress().turn);
        let (mut next, mut at) = (Some(self.session.submit(line)), 0);
        while let Some(response) = next {
            if turn != self.session.progress().turn {
                (self.played, self.is_checkpoint_due) = (true, true);
            }
            let more = match response {
                Response::Told(reply) => reply,
                Response::Outside(request, argument) => {
                    self.requests.push(Requested { request, at });
                    let granted = self.grant(request, &argument);
                    afterword = afterword.then(self.afterword(request));
                    granted.unwrap_or_else(|problem| Reply::of(Style::Error, problem).then(self.session.abandon()))
                }
            };
            reply = Reply { walked: more.walked.clone(), quit: more.quit, ..reply.then(more) };
            turn = self.session.progress().turn;
            at = line.trim_end().len().saturating_sub(self.session.rest().trim_end().len());
            next = if reply.quit || self.awaits_hint() { None } else { self.session.proceed() };
        }
        self.last = (line.trim().into(), self.session.trace().to_vec());
        self.told(Some(line), reply).then(afterword)
    }

    /// Makes ready for a new player, who has seen nothing and has these saves.
    pub fn reset(&mut self, store: Box<dyn Store>) {
        (self.options.store, self.seen_words, self.has_begun) = (store, SeenWords::default(), false);
        self.transcript = Default::default();
        self.session.be_verbose();
        self.plan.clear();
    }

    pub fn requests(&self) -> &[Requested] {
        &self.requests
    }

    /// All that has been typed and told.
    pub fn transcript(&self) -> &str {
        &self.transcript.text
    }

    /// A sentence for each save or recording that could not be written.
    pub fn failures(&self) -> &[String] {
        &self.failures
    }

    pub fn stop_recording(&mut self) {
        self.options.record = None;
    }

    pub fn interrupt(&self) -> Interrupt {
        self.interrupt.clone()
    }

    pub fn title(&self) -> Reply {
        self.session.title()
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn world(&self) -> &World {
        self.session.world()
    }

    pub fn language(&self) -> &Arc<Language> {
        self.world().language()
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn state(&self) -> &State {
        self.session.state()
    }

    /// What the last line did.
    pub fn trace(&self) -> &[Traced] {
        self.session.trace()
    }

    pub fn status(&self) -> Status {
        let view = self.session.view();
        let light = match (view.is_dark(view.room), view.is_lit(view.room)) {
            (false, _) => "bright",
            (true, true) => "lamplit",
            (true, false) => "dark",
        };
        let (score, max_score) = (view.score(), view.world.max_score());
        Status {
            score,
            max_score,
            room: printable(&play::place_name(view)).into(),
            turn: self.session.progress().turn,
            light,
        }
    }

    pub fn inventory(&self) -> Vec<Carried> {
        play::carried(self.session.view())
    }

    /// Those that have started.
    pub fn quests(&self) -> Vec<QuestLine> {
        self.session.quests()
    }

    /// The lines of an open question or menu, which a number picks.
    pub fn choices(&self) -> Vec<String> {
        self.session.choices()
    }

    pub fn is_asking(&self) -> bool {
        self.session.question().is_some()
    }

    pub fn can_undo(&self) -> bool {
        !self.session.history().steps().is_empty()
    }

    pub fn ending(&self) -> Option<EndingView> {
        let ending = &self.world().endings[self.state().ending()?];
        let title =
            ending.title.as_ref().map_or_else(|| say!(self, "ending-untitled"), |it| printable(it.trim()).into());
        Some(EndingView { title, won: ending.outcome == Outcome::Win })
    }

    /// The ways to finish `line`, which ends at the cursor.
    pub fn complete(&self, line: &str) -> Completions {
        self.complete_debug(line).unwrap_or_else(|| self.seen_words.complete(&self.session, line))
    }

    fn grant(&mut self, request: Request, argument: &str) -> Result<Reply, String> {
        Ok(match request {
            Request::Help => {
                let more = (self.world().format != Format::One).then(|| say!(self, "help-more-commands"));
                Reply::of(Style::Listing, say!(self, "help-commands") + "\n" + &more.unwrap_or_default())
                    .then(Reply::of(Style::Story, say!(self, "help-advice")))
            }
            Request::Save => self.save(argument)?,
            Request::Load => self.load_save(argument)?,
            Request::Saves => self.list_saves(),
            Request::Hint => self.hint()?,
            Request::Restart => self.restart(),
            Request::Quit => Reply { quit: true, ..Reply::of(Style::Notice, say!(self, "quit-done")) },
            Request::Transcript => self.start_transcript()?,
            Request::Unscript => self.stop_transcript(),
        })
    }

    /// What is kept out of recordings, so that they replay the same on any machine, and without `--debug`.
    fn afterword(&self, request: Request) -> Reply {
        match request {
            Request::Help if self.options.debug == Debugging::On => help::debug_help(),
            Request::Transcript => self.transcript_place(),
            _ => Reply::default(),
        }
    }

    fn restart(&mut self) -> Reply {
        (self.origin, self.own_autosave, self.played) = (None, None, false);
        self.session.begin()
    }

    /// Notes a reply on its way to the player.
    fn told(&mut self, line: Option<&str>, mut reply: Reply) -> Reply {
        self.has_begun = true;
        self.seen_words.learn(&self.session, line.unwrap_or_default(), &reply);
        let text = play::transcript::exchange(line, &reply.text());
        let piece = match line {
            None => Piece::Unasked,
            Some(line) if line.trim().is_empty() || reply.quit => Piece::Idle,
            Some(_) => Piece::Command,
        };
        self.record(piece, &text, &mut reply);
        reply
    }

    fn record(&mut self, piece: Piece, text: &str, reply: &mut Reply) {
        self.add_to_transcript(text, reply);
        if let Some(Err(problem)) = self.options.record.as_mut().map(|record| record(piece, text)) {
            self.stop_recording();
            reply.say(Style::Error, say!(self, "recording-stopped", why = problem));
            self.failures.push(say!(Language::english(), "recording-stopped", why = problem));
        }
    }
}
