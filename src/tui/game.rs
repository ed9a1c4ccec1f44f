//! The game as the screen shows it, which lags behind the console while the marker walks.

use std::time::{Duration, Instant};

use super::menu::Menu;
use super::story::Story;
use crate::console::{Carried, Console, Edit, EndingView, QuestLine, Reply, Status, Style};
use crate::engine::View;
use crate::map::{Layout, Minimap};
use crate::model::RoomId;
use crate::words::fold;

pub struct Game<'a> {
    pub console: &'a mut Console,
    pub story: Story,
    /// `None` until a game has begun.
    pub panes: Option<Panes>,
    /// What the last edit broke, under `--watch`.
    pub faults: Vec<String>,
    /// Set by the `map` command, for the screen to take.
    pub wants_map: bool,
    pub has_quit: bool,
    layout: Layout,
    step: Duration,
    walk: Option<Walk>,
    /// A slow command, held back until the screen has said so.
    thought: Option<String>,
}

/// What the panes show.
pub struct Panes {
    pub status: Status,
    pub inventory: Vec<Carried>,
    pub quests: Vec<QuestLine>,
    pub ending: Option<(EndingView, Menu)>,
}

/// A `go to` that the console has finished, and that is being shown room by room.
struct Walk {
    reply: Reply,
    /// The marker's place in `reply.walked`.
    reached: usize,
    next_step: Instant,
}

impl<'a> Game<'a> {
    pub fn new(console: &'a mut Console, step: Duration) -> Self {
        Self {
            layout: Layout::new(console.world()),
            console,
            story: Story::default(),
            panes: None,
            faults: Vec::new(),
            wants_map: false,
            has_quit: false,
            step,
            walk: None,
            thought: None,
        }
    }

    /// Starts a fresh story with the opening of a new or loaded game.
    pub fn begin(&mut self, opening: Reply) {
        (self.story, self.walk) = (Story::default(), None);
        self.show(opening);
    }

    pub fn submit(&mut self, line: String) {
        self.think();
        self.skip_walk();
        self.story.echo(&line);
        let ask_the_prover = [self.console.world().grammar().verb_name("hint"), "/winnable"];
        if fold(&line).split([' ', '.', ',', ';']).any(|word| ask_the_prover.contains(&word)) {
            self.thought = Some(line);
        } else {
            self.answer(&line);
        }
    }

    /// Types the command that has this id in the grammar.
    pub fn command(&mut self, id: &str) {
        self.submit(self.console.world().grammar().verb_name(id).into());
    }

    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    pub fn think(&mut self) {
        if let Some(line) = self.thought.take() {
            self.answer(&line);
        }
    }

    pub fn reload(&mut self, edit: Edit) {
        self.skip_walk();
        self.faults = match &edit {
            Edit::Broken(errors) => errors.trim().lines().map(String::from).collect(),
            Edit::Loaded(..) => Vec::new(),
        };
        let mut reply = self.console.reload(edit);
        reply.paragraphs.retain(|told| told.style != Style::Verbatim || self.faults.is_empty());
        self.layout = Layout::new(self.console.world());
        if self.panes.is_some() {
            self.story.turn_page();
            self.show(reply);
        }
    }

    /// Where the marker stands, and where it is going, during a walk.
    pub fn walking(&self) -> Option<(RoomId, RoomId)> {
        let Walk { reply, reached, .. } = self.walk.as_ref()?;
        Some((reply.walked[*reached], *reply.walked.last()?))
    }

    pub fn next_step(&self) -> Option<Instant> {
        self.walk.as_ref().map(|walk| walk.next_step)
    }

    /// Moves the marker one room if that is due. A late frame delays the walk, and never skips a room.
    pub fn advance(&mut self, now: Instant) {
        if let Some(walk) = self.walk.as_mut().filter(|walk| walk.next_step <= now) {
            walk.reached += 1;
            walk.next_step = later(now, self.step);
            if walk.reached + 1 == walk.reply.walked.len() {
                self.skip_walk();
            }
        }
    }

    pub fn skip_walk(&mut self) {
        if let Some(walk) = self.walk.take() {
            self.show(walk.reply);
        }
    }

    pub fn minimap(&self) -> Minimap<'_> {
        let view = View::new(self.console.world(), self.console.state());
        Minimap { view: self.walking().map_or(view, |(room, _)| view.standing_in(room)), layout: &self.layout }
    }

    /// The choices of the ending screen, while it is shown.
    pub fn ending_menu(&mut self) -> Option<&mut Menu> {
        self.panes.as_mut()?.ending.as_mut().map(|(_, menu)| menu)
    }

    fn answer(&mut self, line: &str) {
        let reply = self.console.submit(line);
        if reply.walked.len() > 1 && !self.step.is_zero() {
            self.walk = Some(Walk { reply, reached: 0, next_step: later(Instant::now(), self.step) });
        } else {
            self.show(reply);
        }
    }

    fn show(&mut self, mut reply: Reply) {
        self.has_quit |= reply.quit;
        self.wants_map |= reply.paragraphs.extract_if(.., |told| told.style == Style::Map).count() > 0;
        self.story.tell(reply.paragraphs);
        let console = &*self.console;
        let ending = console
            .ending()
            .map(|ending| (ending, Menu::ending(console.language(), console.can_undo(), !console.saves().is_empty())));
        self.panes =
            Some(Panes { status: console.status(), inventory: console.inventory(), quests: console.quests(), ending });
    }
}

/// A step of more than a day is a day, which every clock can count.
fn later(now: Instant, step: Duration) -> Instant {
    now + step.min(Duration::from_secs(24 * 60 * 60))
}
