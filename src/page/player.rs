//! A console that outlives its page: it keeps the game after every line, and takes it up again when the page opens.

use std::collections::BTreeMap;

use serde::Serialize;

use super::frame::Frame;
use super::journal::Journal;
use super::panes::{Chart, Panes};
use super::story::Story;
use crate::console::{AUTOSAVE, Console, Hints, Inquiry, Options, Outlook, Reply, Store, Style};
use crate::lang::say;
use crate::map::Layout;
use crate::model::World;
use crate::play::{Noticed, Request, Tap};
use crate::source::Sources;
use crate::words::one_line;

/// The journal's key among the saves, which no player can type.
const JOURNAL: &str = ".journal";
/// A restart drops a journal of more lines, since it is played again each time that the page opens.
const LONG_JOURNAL: usize = 2_000;
const NOT_REPLAYABLE: &str =
    "# `world test` cannot replay this: it goes on from a save that was made elsewhere, or in another version.\n\n";

pub struct Player {
    console: Console,
    store: Box<dyn Store>,
    hints: Hints,
    layout: Layout,
    noticed: Noticed,
    /// `None` once it no longer leads to this game.
    journal: Option<Journal>,
}

#[derive(Debug, Serialize)]
pub struct SavedGame {
    /// Its file is this and `.yaml`.
    pub key: String,
    pub name: String,
    pub progress: String,
}

#[cfg_attr(not(feature = "web"), allow(dead_code, reason = "only a browser calls it"))]
impl Player {
    /// Goes on from the autosave if there is one, and otherwise begins.
    pub fn open(Story { world, seeds }: Story, store: impl Store + Clone + 'static) -> (Self, Frame) {
        let hints = if seeds.is_some() { Hints::Deferred } else { Hints::Off };
        let has_autosave = store.keys().iter().any(|key| key.split('.').next() == Some(AUTOSAVE));
        let (console, noticed, journal, frame) = match has_autosave.then(|| resume(&world, hints, &store)).flatten() {
            Some(resumed) => resumed,
            None => {
                let options = Options { store: Box::new(store.clone()), hints, ..Options::default() };
                let mut console = Console::new(world, Sources::default(), options);
                let (opening, journal) = match has_autosave.then(|| console.load(AUTOSAVE)) {
                    Some(Ok(scene)) => (console.title().then(scene), None),
                    Some(Err(refusal)) => (console.new_game().then(refusal), Some(Journal::default())),
                    None => (console.new_game(), Some(Journal::default())),
                };
                let (mut noticed, mut frame) = (Noticed::default(), Frame::default());
                noticed.learn(console.session(), &opening);
                frame.add(&console, None, opening);
                (console, noticed, journal, frame)
            }
        };
        let layout = Layout::new(console.world());
        (Self { console, store: Box::new(store), hints, layout, noticed, journal }, frame)
    }

    pub fn submit(&mut self, line: &str) -> Frame {
        let mut frame = Frame::default();
        self.play(line, &mut frame);
        frame
    }

    /// As [`submit`](Self::submit), for a line that must not be taken for the answer to an open question.
    pub fn tap(&mut self, line: &str) -> Frame {
        let mut frame = Frame::default();
        if self.console.is_asking() {
            self.play(&self.console.world().grammar().cancel.clone(), &mut frame);
        }
        self.play(line, &mut frame);
        frame
    }

    /// Writes the autosave and the journal. The store says for itself if they will not last.
    pub fn keep(&mut self) {
        let _ = self.console.autosave_now();
        match &self.journal {
            Some(journal) => _ = self.store.write(JOURNAL, journal.text()),
            None => self.store.remove(JOURNAL),
        }
    }

    pub fn inquiry(&self) -> Inquiry {
        self.console.inquiry()
    }

    pub fn advise(&mut self, outlook: Outlook) -> Frame {
        let reply = self.console.advise(outlook);
        self.frame(reply)
    }

    pub fn panes(&self) -> Panes {
        Panes::of(&self.console, &self.noticed)
    }

    pub fn chart(&self) -> Chart {
        Chart::of(&self.console, &self.layout)
    }

    /// What to offer for the thing at this position.
    pub fn taps(&self, thing: usize) -> Vec<Tap> {
        let thing = self.console.world().things().nth(thing);
        thing.map(|thing| self.noticed.taps(self.console.session(), thing)).unwrap_or_default()
    }

    /// The part of `line` that stays, and each way to go on from there.
    pub fn complete<'l>(&self, line: &'l str) -> (&'l str, Vec<String>) {
        let mut found = self.console.complete(line);
        let hint = self.console.world().grammar().verb_name("hint");
        found.options.retain(|option| self.hints != Hints::Off || option != hint);
        (&line[..found.start], found.options)
    }

    /// What to type for each command of the program, by its id.
    pub fn commands(&self) -> BTreeMap<&str, &str> {
        let grammar = self.console.world().grammar();
        let ids = grammar.verbs.iter().map(|verb| verb.id.as_str());
        ids.filter(|&id| self.hints != Hints::Off || id != "hint").map(|id| (id, grammar.verb_name(id))).collect()
    }

    pub fn saves(&self) -> Vec<SavedGame> {
        let saves = self.console.saves().into_iter();
        let progress = |room, turn| say!(self.console, "menu-progress", room, turn);
        saves.map(|it| SavedGame { key: it.stored_name, name: it.name, progress: progress(it.room, it.turn) }).collect()
    }

    pub fn export(&self, key: &str) -> Option<String> {
        self.console.export(key)
    }

    /// Adds a file to the saves, and loads it.
    pub fn import(&mut self, file_name: &str, text: &str) -> Frame {
        match self.console.import(&one_line(file_name), text) {
            Ok(name) => self.tap(&format!("{} {name}", self.console.world().grammar().verb_name("load"))),
            Err(problem) => self.frame(Reply::of(Style::Error, problem)),
        }
    }

    pub fn transcript(&self) -> String {
        match &self.journal {
            Some(journal) => journal.transcript(self.console.world()),
            None => NOT_REPLAYABLE.to_owned() + self.console.transcript(),
        }
    }

    fn play(&mut self, line: &str, frame: &mut Frame) {
        let line = &*one_line(line.trim());
        let mut reply = self.console.submit(line);
        self.journal.iter_mut().for_each(|journal| journal.add(line));
        for asked in self.console.requests().to_vec() {
            match asked.request {
                Request::Restart => {
                    if self.journal.as_ref().is_none_or(|journal| journal.len() > LONG_JOURNAL) {
                        self.journal.insert(Journal::default()).add(&line[line.floor_char_boundary(asked.at)..]);
                    }
                    reply.say(Style::Notice, self.console.autosave_now().ok().flatten().unwrap_or_default());
                }
                Request::Load => self.journal = self.journal.take().filter(|it| it.leads_to(&self.console)),
                Request::Transcript => reply.say(Style::Notice, say!(self.console, "page-transcript-place")),
                Request::Help | Request::Save | Request::Saves | Request::Hint | Request::Quit | Request::Unscript => {}
            }
        }
        self.noticed.learn(self.console.session(), &reply);
        frame.add(&self.console, Some(line), reply);
    }

    fn frame(&mut self, reply: Reply) -> Frame {
        let mut frame = Frame::default();
        self.noticed.learn(self.console.session(), &reply);
        frame.add(&self.console, None, reply);
        frame
    }
}

/// The game that the journal leads to, if that is the one in the autosave.
fn resume(
    world: &World,
    hints: Hints,
    store: &(impl Store + Clone + 'static),
) -> Option<(Console, Noticed, Option<Journal>, Frame)> {
    let journal = Journal::from(store.read(JOURNAL).ok().flatten().unwrap_or_default());
    let (mut noticed, mut earlier) = (Noticed::default(), Frame::default());
    let mut console = journal.replay(world, hints, |console, line, reply| {
        noticed.learn(console.session(), &reply);
        earlier.add(console, line, reply);
    });
    let frame = console.adopt(Box::new(store.clone())).then(|| Frame::resuming(earlier.exchanges, &console))?;
    Some((console, noticed, Some(journal), frame))
}
