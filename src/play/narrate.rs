//! Telling a move as it happens, so that each text is rendered in the state of its moment.

use super::describe::{Describer, render};
use super::lexicon::Lexicon;
use super::reply::{Reply, Style};
use super::trace::Traced;
use crate::engine::{Observer, State, View};
use crate::lang::say;
use crate::model::{Direction, EndingId, Outcome, RoomId, Text, World};
use crate::rules::library::OPEN;
use crate::rules::{Call, Happening, Refusal};

pub struct Narrator<'a> {
    world: &'a World,
    lexicon: &'a Lexicon,
    /// Whether the player described a door, and so should hear it described.
    pub door_was_described: bool,
    /// While true, rooms are not described.
    pub travelling: bool,
    pub heading: Option<Direction>,
    pub trace: Vec<Traced>,
    pub reply: Reply,
    /// Whether the player has moved since a room was last described.
    moved: bool,
    was_lit: bool,
    /// Whether the last paragraph is a built-in's short sentence, which the next may follow without a gap.
    terse: bool,
}

impl<'a> Narrator<'a> {
    pub fn new(view: View<'_>, world: &'a World, lexicon: &'a Lexicon) -> Self {
        Self {
            world,
            lexicon,
            door_was_described: false,
            travelling: false,
            heading: None,
            trace: Vec::new(),
            reply: Reply::default(),
            moved: false,
            was_lit: view.is_lit(view.room),
            terse: false,
        }
    }

    /// Sums up a `go to` and describes the room in which it ended.
    pub fn arrive(&mut self, state: &State, walked: Vec<RoomId>) {
        let name = |&room: &RoomId| self.world.rooms[room].name.trim();
        if let [from, between @ .., to] = &walked[..] {
            let through = between.get(between.len() / 2).map(name);
            self.say(Style::Story, say!(self.world, "travel-done", from = name(from), through, to = name(to)));
        }
        self.reply.walked = walked;
        self.travelling = false;
        self.describe_if_moved(state);
    }

    /// Adds what follows a whole command: a change of light, and the ending.
    pub fn finish(&mut self, state: &State) {
        let view = View::new(self.world, state);
        match (self.was_lit, view.is_lit(view.room)) {
            _ if state.ending().is_some() => {}
            (true, false) => self.say(Style::Story, say!(self.world, "room-now-dark")),
            (false, true) => self.describe(state),
            _ => {}
        }
        self.reply.paragraphs.extend(state.ending().into_iter().flat_map(|id| ending(view, id).paragraphs));
        if self.reply.paragraphs.is_empty() {
            self.say(Style::Story, say!(self.world, "move-done"));
        }
    }

    pub fn say(&mut self, style: Style, text: impl AsRef<str>) {
        let before = self.reply.paragraphs.len();
        self.reply.say(style, text);
        self.terse &= self.reply.paragraphs.len() == before;
    }

    fn say_tersely(&mut self, style: Style, text: String) {
        match self.reply.paragraphs.last_mut().filter(|last| self.terse && last.style == style) {
            Some(last) => last.text.extend(["\n", &crate::words::printable(&text)]),
            None => self.reply.say(style, text),
        }
        self.terse = true;
    }

    /// A text of the pack's, and then the room, if the effects before it moved the player.
    fn respond(&mut self, state: &State, response: Option<&Text>) {
        self.say(Style::Story, render(View::new(self.world, state), response));
        self.describe_if_moved(state);
    }

    fn describe_if_moved(&mut self, state: &State) {
        if self.moved && !self.travelling {
            self.describe(state);
        }
    }

    fn describe(&mut self, state: &State) {
        let describer = Describer::new(self.world, self.lexicon, state);
        self.reply.paragraphs.extend(describer.room().paragraphs);
        (self.moved, self.terse, self.was_lit) = (false, false, describer.view.is_lit(state.room()));
    }

    fn succeed(&mut self, describer: Describer<'_>, call: Call, described: bool) {
        self.say_tersely(Style::Story, describer.sentence(&format!("{}-done", call.verb.id), call, described));
    }

    fn refuse(&mut self, describer: Describer<'_>, call: Call, refusal: Refusal) {
        match render(describer.view, refusal.unmet.and_then(|site| site.fail_text(self.world))) {
            text if text.is_empty() => {
                self.say_tersely(Style::Refusal, describer.sentence(refusal.message, call, self.door_was_described));
            }
            text => self.say(Style::Story, text),
        }
    }
}

impl Observer for Narrator<'_> {
    fn notice(&mut self, state: &State, happening: Happening) {
        let (world, describer) = (self.world, Describer::new(self.world, self.lexicon, state));
        let text = |text: &Option<Text>| render(describer.view, text.as_ref());
        self.trace.push(Traced::new(describer.view, happening));
        match happening {
            Happening::ActionSkipped(_) | Happening::Ended(_) => {}
            Happening::ActionRan(action) => self.respond(state, world.actions[action].response.as_ref()),
            Happening::ActionRefused(action) => match text(&world.actions[action].fail_text) {
                text if text.is_empty() => self.say(Style::Refusal, say!(world, "nothing-happens")),
                text => self.say(Style::Story, text),
            },
            Happening::NothingHappened => self.say(Style::Refusal, say!(world, "nothing-happens")),
            Happening::Reported(report) => {
                self.reply.paragraphs.extend(describer.report(report).paragraphs);
                self.terse = false;
            }
            Happening::Examined(thing) => self.say(Style::Story, describer.thing(thing)),
            Happening::Did(call) => self.succeed(describer, call, self.door_was_described),
            Happening::Refused(call, refusal) => self.refuse(describer, call, refusal),
            // A door that opens on the way was never named, so it is told in full.
            Happening::DidFirst(call) => self.succeed(describer, call, self.door_was_described || call.verb == &OPEN),
            Happening::Walked { from, direction } => {
                self.heading = Some(direction).filter(|&way| way < Direction::Up).or(self.heading);
                self.respond(state, world.rooms[from].exit(direction).and_then(|exit| exit.response.as_deref()));
            }
            Happening::Entered(_) => self.moved = true,
            Happening::Combined(recipe) => self.respond(state, Some(&world.recipes[recipe].response)),
            Happening::EventFired(event) => self.respond(state, world.events[event].response.as_ref()),
            Happening::QuestStarted(quest) => {
                let quest = &world.quests[quest];
                let description = textwrap::indent(&text(&quest.description), "  ");
                self.say(Style::Quest, say!(world, "quest-started", title = quest.title.trim()) + "\n" + &description);
            }
            Happening::QuestDone(quest) => {
                let quest = &world.quests[quest];
                self.say(Style::Story, text(&quest.response));
                self.say(Style::Quest, say!(world, "quest-done", title = quest.title.trim()));
                self.describe_if_moved(state);
            }
        }
    }
}

/// An ending's text and its banner.
pub fn ending(view: View<'_>, id: EndingId) -> Reply {
    let ending = &view.world.endings[id];
    let title = ending.title.as_ref().map(|title| title.trim());
    let banner = match ending.outcome == Outcome::Win {
        true => say!(view.world, "ending-won", title),
        false => say!(view.world, "ending-lost", title),
    };
    Reply::of(Style::Story, render(view, &ending.text)).then(Reply::of(Style::Ending, banner))
}
