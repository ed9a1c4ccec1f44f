//! Telling a move as it happens, so that each text is rendered in the state of its moment.

use super::describe::render_any;
use super::english::{capitalised, the_room};
use super::lexicon::Lexicon;
use super::reply::{Reply, Style};
use super::scope::{Memory, Scope};
use super::trace::Traced;
use crate::engine::{Builtin, Happening, Observer, Refusal, State, View};
use crate::model::{Direction, EndingId, Outcome, RoomId, Text, Thing, World};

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
        let name = |at: usize| the_room(self.world.rooms[walked[at]].name.trim());
        let summary = match walked.len() {
            0 | 1 => String::new(),
            2 => format!("You make your way from {} to {}.", name(0), name(1)),
            n => format!("You make your way from {}, through {}, to {}.", name(0), name(n / 2), name(n - 1)),
        };
        self.say(Style::Story, summary);
        self.reply.walked = walked;
        self.travelling = false;
        self.describe_if_moved(state);
    }

    /// Adds what follows a whole command: a change of light, and the ending.
    pub fn finish(&mut self, state: &State) {
        let view = View::new(self.world, state);
        match (self.was_lit, view.is_lit(view.room)) {
            _ if state.ending().is_some() => {}
            (true, false) => self.say(Style::Story, "It is now pitch dark."),
            (false, true) => self.describe(state),
            _ => {}
        }
        self.reply.paragraphs.extend(state.ending().into_iter().flat_map(|id| ending(view, id).paragraphs));
        if self.reply.paragraphs.is_empty() {
            self.say(Style::Story, "Done.");
        }
    }

    pub fn say(&mut self, style: Style, text: impl AsRef<str>) {
        let before = self.reply.paragraphs.len();
        self.reply.say(style, text);
        self.terse &= self.reply.paragraphs.len() == before;
    }

    fn say_tersely(&mut self, style: Style, text: String) {
        let joins = self.terse && self.reply.paragraphs.last().is_some_and(|last| last.style == style);
        match joins.then(|| self.reply.paragraphs.last_mut()).flatten() {
            Some(last) => last.text.extend(["\n", &crate::words::printable(&text)]),
            None => self.reply.say(style, text),
        }
        self.terse = true;
    }

    fn scope<'s>(&self, state: &'s State) -> Scope<'s>
    where
        'a: 's,
    {
        Scope { view: View::new(self.world, state), lexicon: self.lexicon, present: &[], memory: Memory::default() }
    }

    /// A text of the pack's, and then the room, if the effects before it moved the player.
    fn respond(&mut self, state: &State, response: Option<&Text>) {
        self.say(Style::Story, render_any(View::new(self.world, state), response));
        self.describe_if_moved(state);
    }

    fn describe_if_moved(&mut self, state: &State) {
        if self.moved && !self.travelling {
            self.describe(state);
        }
    }

    fn describe(&mut self, state: &State) {
        let scope = self.scope(state);
        self.reply.paragraphs.extend(scope.room().paragraphs);
        (self.moved, self.terse, self.was_lit) = (false, false, scope.view.is_lit(state.room()));
    }

    fn refuse(&mut self, state: &State, builtin: Builtin, refusal: Refusal) {
        let scope = self.scope(state);
        let fail_text = match (builtin, refusal) {
            (Builtin::Go(way), Refusal::ExitRequires) => {
                scope.view.exit(way).and_then(|exit| exit.fail_text.as_deref())
            }
            (_, Refusal::RecipeRequires(recipe)) => self.world.recipes[recipe].fail_text.as_ref(),
            _ => None,
        };
        match render_any(scope.view, fail_text) {
            text if text.is_empty() => self.say_tersely(Style::Refusal, scope.refusal(builtin, refusal)),
            text => self.say(Style::Story, text),
        }
    }
}

impl Observer for Narrator<'_> {
    fn notice(&mut self, state: &State, happening: Happening) {
        let (world, scope) = (self.world, self.scope(state));
        let text = |text: &Option<Text>| render_any(scope.view, text.as_ref());
        self.trace.push(Traced::new(scope.view, happening));
        match happening {
            Happening::ActionSkipped(_) | Happening::Ended(_) => {}
            Happening::ActionRan(action) => self.respond(state, world.actions[action].response.as_ref()),
            Happening::ActionRefused(action) => match text(&world.actions[action].fail_text) {
                text if text.is_empty() => self.say(Style::Refusal, "Nothing happens."),
                text => self.say(Style::Story, text),
            },
            Happening::NothingHappened => self.say(Style::Refusal, "Nothing happens."),
            Happening::Did(Builtin::Report(report)) => {
                self.reply.paragraphs.extend(scope.report(report).paragraphs);
                self.terse = false;
            }
            Happening::Did(Builtin::Examine(thing)) => self.say(Style::Story, scope.thing(thing)),
            Happening::Did(builtin) => self.say_tersely(Style::Story, scope.success(builtin, self.door_was_described)),
            Happening::Refused(builtin, refusal) => self.refuse(state, builtin, refusal),
            Happening::UnlockedWith(thing, key) => {
                let unlock = Builtin::Unlock(thing, Some(Thing::Item(key)));
                self.say_tersely(Style::Story, scope.success(unlock, self.door_was_described));
            }
            Happening::OpenedOnTheWay(door) => {
                self.say_tersely(Style::Story, scope.success(Builtin::Open(Thing::Door(door)), true));
            }
            Happening::Walked { from, direction } => {
                self.heading = Some(direction).filter(|&way| way < Direction::Up).or(self.heading);
                self.moved = true;
                self.respond(state, world.rooms[from].exit(direction).and_then(|exit| exit.response.as_deref()));
            }
            Happening::Carried { .. } => self.moved = true,
            Happening::Combined(recipe) => self.respond(state, Some(&world.recipes[recipe].response)),
            Happening::EventFired(event) => self.respond(state, world.events[event].response.as_ref()),
            Happening::QuestStarted(quest) => {
                let quest = &world.quests[quest];
                let description = textwrap::indent(&text(&quest.description), "  ");
                self.say(Style::Quest, format!("New quest: {}\n{description}", quest.title.trim()));
            }
            Happening::QuestDone(quest) => {
                let quest = &world.quests[quest];
                self.say(Style::Story, text(&quest.response));
                self.say(Style::Quest, format!("Quest complete: {}", quest.title.trim()));
                self.describe_if_moved(state);
            }
        }
    }
}

/// An ending's text and its banner.
pub fn ending(view: View<'_>, id: EndingId) -> Reply {
    let ending = &view.world.endings[id];
    let verdict = if ending.outcome == Outcome::Win { "you have won" } else { "you have lost" };
    let banner = match &ending.title {
        Some(title) => format!("*** {}: {verdict} ***", title.trim()),
        None => format!("*** {} ***", capitalised(verdict)),
    };
    Reply::of(Style::Story, render_any(view, Some(&ending.text))).then(Reply::of(Style::Ending, banner))
}
