//! Telling a move as it happens, so that each text is rendered in the state of its moment.

use rustc_hash::FxHashSet;

use super::lexicon::Lexicon;
use super::prose::Describer;
use super::recall::Recall;
use super::reply::{Reply, Style};
use super::trace::Traced;
use crate::engine::{Observer, State, View};
use crate::lang::say;
use crate::model::{
    ActionId, Binding, Direction, Duty, EndingId, Format, ItemId, Origin, Outcome, Place, RoomId, Text, Thing, Var,
    World,
};
use crate::rules::library::{GIVE, OPEN};
use crate::rules::{Call, Happening, NOTHING_HAPPENS, Refusal};

pub struct Narrator<'a> {
    world: &'a World,
    lexicon: &'a Lexicon,
    recall: &'a Recall,
    /// The number of the turn that is being told.
    pub turn: u64,
    /// The person whom the player has turned to.
    pub greeted: Option<ItemId>,
    /// Whether the player described a door, and so should hear it described.
    pub door_was_described: bool,
    /// While true, rooms are not described.
    pub travelling: bool,
    pub heading: Option<Direction>,
    /// What is said in place of "Nothing happens."
    pub unheard: Option<String>,
    pub brevity: Brevity,
    pub trace: Vec<Traced>,
    pub reply: Reply,
    /// Whether the player has moved since a room was last described.
    moved: bool,
    was_lit: bool,
    /// Whether the last paragraph is a built-in's short sentence, which the next may follow without a gap.
    terse: bool,
    binding: Binding,
    /// While true, a room waits to be described until the followers have come.
    is_gathering: bool,
    /// The way that the player has walked in this move.
    walked: Option<Direction>,
    /// The rooms whose `on_enter` has yet to be told.
    entered: Vec<RoomId>,
    /// That of the room that the player is in, which waits for the room's description.
    welcome: String,
    score: u64,
    /// The items whose `appearance` lasts until they are moved, each with where it was.
    unmoved: Vec<(ItemId, Place)>,
}

/// Whether a room's description is left out once the player has read it.
#[derive(Default)]
pub struct Brevity {
    pub is_on: bool,
    pub described: FxHashSet<RoomId>,
}

impl<'a> Narrator<'a> {
    pub fn new(world: &'a World, lexicon: &'a Lexicon, recall: &'a Recall, state: &State, turn: u64) -> Self {
        let (view, items) = (View::new(world, state), world.items.iter().take_while(|_| world.format != Format::One));
        let unmoved = items.filter(|&(id, item)| item.appearance.is_some() && item.portable && !recall.has_moved(id));
        Self {
            world,
            lexicon,
            recall,
            turn,
            greeted: None,
            door_was_described: false,
            travelling: false,
            heading: None,
            unheard: None,
            brevity: Brevity::default(),
            trace: Vec::new(),
            reply: Reply::default(),
            moved: false,
            was_lit: view.is_lit(view.room),
            terse: false,
            binding: Binding::default(),
            is_gathering: false,
            walked: None,
            entered: Vec::new(),
            welcome: String::new(),
            score: view.score(),
            unmoved: unmoved.map(|(id, _)| (id, state.place(id))).collect(),
        }
    }

    pub fn describer<'s>(&self, state: &'s State) -> Describer<'s>
    where
        'a: 's,
    {
        let view = View::new(self.world, state).with(self.binding);
        Describer { view, lexicon: self.lexicon, recall: self.recall, turn: self.turn }
    }

    pub fn begin_move(&mut self) {
        self.is_gathering = self.world.routines.values().take(1).any(|first| matches!(first.duty, Duty::Follow(_)));
        self.walked = None;
    }

    /// Sums up a `go to` and describes the room in which it ended.
    pub fn arrive(&mut self, state: &State, walked: Vec<RoomId>) {
        let name = |&room: &RoomId| self.world.room_name(room);
        if let [from, between @ .., to] = &walked[..] {
            let through = between.get(between.len() / 2).map(name);
            self.say(Style::Story, say!(self.world, "travel-done", from = name(from), through, to = name(to)));
        }
        self.reply.walked = walked;
        self.travelling = false;
        self.describe_if_moved(state);
    }

    /// Adds what follows a whole command: a change of light or of score, and the ending.
    pub fn finish(&mut self, state: &State) {
        self.note_moves(state);
        let describer = self.describer(state);
        let view = describer.view;
        match (self.was_lit, view.is_lit(view.room)) {
            _ if state.ending().is_some() => {}
            (true, false) => self.say(Style::Story, say!(self.world, "room-now-dark")),
            (false, true) => self.describe(state),
            _ => {}
        }
        if view.score() > self.score && state.ending().is_none() {
            self.say(Style::Quest, say!(self.world, "score-rose", points = view.score() - self.score));
        }
        self.reply.paragraphs.extend(state.ending().into_iter().flat_map(|id| ending(describer, id).paragraphs));
        if self.reply.paragraphs.is_empty() && self.greeted.is_none() {
            self.say(Style::Story, say!(self.world, "move-done"));
        }
    }

    pub fn say(&mut self, style: Style, text: impl AsRef<str>) {
        let before = self.reply.paragraphs.len();
        self.reply.say(style, text);
        self.terse &= self.reply.paragraphs.len() == before;
    }

    /// A remark on how the command was read.
    pub fn note(&mut self, text: &str) {
        self.say(Style::Aside, text);
    }

    fn say_tersely(&mut self, style: Style, text: String) {
        match self.reply.paragraphs.last_mut().filter(|last| self.terse && last.style == style) {
            Some(last) => last.add_line(&text),
            None => self.reply.say(style, text),
        }
        self.terse = true;
    }

    /// A text of the pack's, and then the room, if the effects before it moved the player.
    fn respond(&mut self, state: &State, response: Option<&Text>) {
        self.say(Style::Story, self.describer(state).render(response));
        self.describe_if_moved(state);
    }

    fn describe_if_moved(&mut self, state: &State) {
        if self.is_gathering {
            return;
        }
        for room in std::mem::take(&mut self.entered) {
            self.say_welcome();
            let on_enter = self.world.rooms[room].on_enter.as_ref();
            self.welcome = self.describer(state).render(on_enter.and_then(|it| it.response.as_ref()));
        }
        if self.moved && !self.travelling {
            self.describe(state);
            self.say_welcome();
        }
    }

    fn say_unheard(&mut self) {
        self.say(Style::Refusal, self.unheard.clone().unwrap_or_else(|| say!(self.world, "nothing-happens")));
    }

    fn say_welcome(&mut self) {
        let welcome = std::mem::take(&mut self.welcome);
        self.say(Style::Story, welcome);
    }

    fn note_moves(&mut self, state: &State) {
        for (item, was) in &mut self.unmoved {
            let place = state.place(*item);
            if place == Place::Inventory || (place != *was && *was != Place::Nowhere) {
                self.recall.note_moved(*item);
            }
            *was = place;
        }
    }

    fn answer(&mut self, state: &State, id: ActionId) {
        let (action, describer) = (&self.world.actions[id], self.describer(state));
        match (&action.origin, &action.response, self.binding.it) {
            (Origin::UnknownTopic, None, Some(it)) => {
                self.say(Style::Story, say!(describer, "topic-unknown", thing = describer.name(it)))
            }
            (_, response, _) => self.respond(state, response.as_ref()),
        }
    }

    /// Tells of a person who has come into the player's room or left it.
    fn tell_of(&mut self, state: &State, id: ItemId, from: Place, has_followed: bool) {
        self.binding = Binding { it: Some(Thing::Item(id)), other: None };
        let (describer, to, here) = (self.describer(state), state.place(id), Place::Room(state.room()));
        let (view, thing) = (describer.view, describer.name(Thing::Item(id)));
        let Some(person) = self.world.items[id].person.as_ref().filter(|_| view.is_lit(view.room)) else { return };
        let way_to = |place| view.exits().find(|exit| Place::Room(exit.to) == place).map(|exit| exit.direction);
        let came_too = |way| {
            from.room().is_some_and(|from| self.world.rooms[from].exits_toward(way).any(|exit| exit.to == view.room))
        };
        let (written, usual) =
            match (has_followed && self.moved && self.walked.is_none_or(came_too), to == here, from == here) {
                (true, ..) if self.travelling => return,
                (true, ..) => (&person.arrives, say!(describer, "person-follows", thing, direction = self.walked)),
                (_, true, _) => (&person.arrives, say!(describer, "person-arrives", thing, direction = way_to(from))),
                (.., true) => (&person.leaves, say!(describer, "person-leaves", thing, direction = way_to(to))),
                _ => return,
            };
        self.say(Style::Story, written.as_ref().map_or(usual, |text| describer.render(text)));
    }

    fn describe(&mut self, state: &State) {
        self.note_moves(state);
        let describer = self.describer(state);
        let is_new = !describer.view.is_lit(state.room()) || self.brevity.described.insert(state.room());
        self.reply.paragraphs.extend(describer.room_told(is_new || !self.brevity.is_on).paragraphs);
        (self.moved, self.terse, self.was_lit) = (false, false, describer.view.is_lit(state.room()));
    }

    fn succeed(&mut self, describer: Describer<'_>, call: Call, described: bool) {
        self.say_tersely(Style::Story, describer.sentence(&format!("{}-done", call.verb.id), call, described));
    }

    fn refuse(&mut self, describer: Describer<'_>, call: Call, refusal: Refusal) {
        match describer.render(refusal.unmet.and_then(|site| site.fail_text(self.world))) {
            text if text.is_empty() => {
                let id = closer_refusal(describer.view, call, refusal.message).unwrap_or(refusal.message);
                self.say_tersely(Style::Refusal, describer.sentence(id, call, self.door_was_described));
            }
            text => self.say(Style::Story, text),
        }
    }
}

impl Observer for Narrator<'_> {
    fn notice(&mut self, state: &State, happening: Happening) {
        let (world, describer) = (self.world, self.describer(state));
        let text = |text: &Option<Text>| describer.render(text.as_ref());
        self.trace.push(Traced::new(describer.view, happening));
        match happening {
            Happening::ActionSkipped(_) | Happening::Ended(_) => {}
            Happening::Matched(binding) => self.binding = binding,
            Happening::ActionRan(action) => self.answer(state, action),
            Happening::Greeted(person) => self.greeted = Some(person),
            Happening::ActionRefused(action) => match text(&world.actions[action].fail_text) {
                text if text.is_empty() => self.say_unheard(),
                text => self.say(Style::Story, text),
            },
            Happening::NothingHappened => self.say_unheard(),
            Happening::Reported(report) => {
                self.reply.paragraphs.extend(describer.report(report).paragraphs);
                self.terse = false;
            }
            Happening::Examined(thing) => self.say(Style::Story, describer.thing(thing)),
            Happening::Did(call) => self.succeed(describer, call, self.door_was_described),
            Happening::Refused(call, refusal) => self.refuse(describer, call, refusal),
            // A door that opens on the way was never named, so it is told in full.
            Happening::DidFirst(call) => self.succeed(describer, call, self.door_was_described || call.verb == &OPEN),
            Happening::Walked { from, way } => {
                self.walked = Some(way.direction);
                self.heading = self.walked.filter(|&way| way < Direction::Up).or(self.heading);
                self.respond(state, world.rooms[from].exit_at(way).and_then(|exit| exit.response.as_deref()));
            }
            Happening::Entered(room) => {
                self.moved = true;
                self.entered.push(room);
                self.say_welcome();
            }
            Happening::Followed(person, from) => self.tell_of(state, person, from, true),
            Happening::Patrolled(person, from) => self.tell_of(state, person, from, false),
            Happening::Gathered => {
                self.is_gathering = false;
                self.describe_if_moved(state);
            }
            Happening::Counted(timer) => {
                let (timer, left) = (&world.timers[timer], state.get(Var::Counter(world.timers[timer].counter)));
                let warning = timer.warnings.iter().find(|(at, _)| *at == left);
                self.say(Style::Story, describer.render(warning.map(|(_, text)| text)));
            }
            Happening::Expired(timer) => self.respond(state, world.timers[timer].response.as_ref()),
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

/// A reply that fits better than the rule's own. Format 1 has to keep its words.
fn closer_refusal(view: View<'_>, call: Call, message: &str) -> Option<&'static str> {
    let (world, things) = (view.world, Vec::from_iter(call.things()));
    let is_person =
        |at: usize| things.get(at).and_then(|it| it.item()).is_some_and(|it| world.items[it].person.is_some());
    let locked = things.first().copied().or_else(|| Some(Thing::Door(view.exit(call.direction()?)?.door?)));
    let has_no_key = locked.is_some_and(|thing| world.key_of(thing).is_none());
    let id = match message {
        NOTHING_HAPPENS if call.verb == &GIVE && is_person(1) => "give-unwanted",
        NOTHING_HAPPENS if call.verb == &GIVE && is_person(0) => "give-unwanted-turned",
        NOTHING_HAPPENS if call.verb == &GIVE => "give-to-nobody",
        NOTHING_HAPPENS if things.len() == 2 => "use-no-help",
        NOTHING_HAPPENS if things.len() == 1 => "use-unclear",
        "open-locked" if has_no_key => "open-keyless",
        "go-locked" if has_no_key => "go-closed",
        _ => return None,
    };
    (world.format != Format::One).then_some(id)
}

/// An ending's text, its banner and the score.
pub fn ending(describer: Describer<'_>, id: EndingId) -> Reply {
    let view = describer.view;
    let ending = &view.world.endings[id];
    let title = ending.title.as_ref().map(|title| title.trim());
    let banner = match ending.outcome == Outcome::Win {
        true => say!(view.world, "ending-won", title),
        false => say!(view.world, "ending-lost", title),
    };
    let score = Reply::of(Style::Story, describer.score().unwrap_or_default());
    Reply::of(Style::Story, describer.render(&ending.text)).then(Reply::of(Style::Ending, banner)).then(score)
}
