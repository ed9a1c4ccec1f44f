//! The commands of `--debug`. Each begins with `/`, so that none can clash with a pack's verb.

use super::{Completions, Console, Reply, Style};
use crate::engine::{Builtin, Happening, Refusal, Var};
use crate::model::{Place, Thing, World};
use crate::play::{Traced, action_name};
use crate::source::Span;
use crate::words::{fold, nearest};

/// The name, operands and job of each.
pub const COMMANDS: [(&str, &str, &str); 9] = [
    ("/teleport", "ROOM", "go straight to a room"),
    ("/fetch", "ITEM", "put an item in the inventory"),
    ("/set", "FLAG", "set a flag"),
    ("/clear", "FLAG", "clear a flag"),
    ("/counter", "NAME N", "give a counter a value"),
    ("/state", "", "show flags, counters, quests and moved items"),
    ("/why", "", "explain the last command, with files and lines"),
    ("/winnable", "", "ask the prover whether the game can still be won"),
    ("/help", "", "show this list"),
];

impl Console {
    /// `None` if `line` is no debug command.
    pub(super) fn debug(&mut self, line: &str) -> Option<Reply> {
        let line = line.trim();
        let (name, operand) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let name = fold(name);
        let is_known = COMMANDS.iter().any(|(known, ..)| *known == name);
        if !self.options.debug || !is_known || self.is_asking() {
            return None;
        }
        let operand = operand.trim();
        let done = match &*name {
            "/state" => Ok(Reply::of(Style::Notice, self.state_report())),
            "/why" => Ok(Reply::of(Style::Notice, self.why())),
            "/winnable" => Ok(self.winnable()),
            "/help" => Ok(super::help::debug_help()),
            name => self.tamper(line, name, operand),
        };
        Some(done.unwrap_or_else(|problem| Reply::of(Style::Error, problem)))
    }

    pub(super) fn complete_debug(&self, line: &str) -> Option<Completions> {
        if !self.options.debug || !line.starts_with('/') {
            return None;
        }
        let (start, options) = match line.split_once(' ') {
            Some((name, _)) => (name.len() + 1, ids(self.world(), name).1),
            None => (0, COMMANDS.map(|(name, ..)| name).into()),
        };
        let partial = fold(&line[start..]);
        let options = options.into_iter().filter(|option| fold(option).starts_with(&*partial));
        Some(Completions { start, options: options.map(String::from).collect() })
    }

    fn tamper(&mut self, line: &str, name: &str, operand: &str) -> Result<Reply, String> {
        let world = self.world();
        let (id, value) = operand.split_once(' ').filter(|_| name == "/counter").unwrap_or((operand, ""));
        let unknown = || {
            let (kind, ids) = ids(world, name);
            match nearest(id, ids) {
                _ if id.is_empty() => format!("Which {kind}? Give its id."),
                Some(near) => format!("There is no {kind} `{id}`. Did you mean `{near}`?"),
                None => format!("There is no {kind} `{id}`."),
            }
        };
        let is_called = |name: &str| fold(name.trim()) == fold(id);
        let notice = match name {
            "/teleport" => {
                let by_name = || world.rooms.ids().find(|&room| is_called(&world.rooms[room].name));
                let room = world.names.rooms.get(id).or_else(by_name).ok_or_else(unknown)?;
                self.session.tamper(line, |state| state.enter(room));
                return Ok(self.session.scene());
            }
            "/fetch" => {
                let by_name = || world.items.ids().find(|&item| is_called(&world.items[item].name));
                let item = world.names.things.get(id).and_then(Thing::item).or_else(by_name).ok_or_else(unknown)?;
                let notice = format!("Fetched `{}`.", world.items[item].id);
                self.session.tamper(line, |state| _ = state.set_place(item, Place::Inventory));
                notice
            }
            "/counter" => {
                let counter = world.names.counters.get(id).ok_or_else(unknown)?;
                let (min, max) = (world.counters[counter].min, world.counters[counter].max);
                let value = value.trim().parse().ok().filter(|value| (min..=max).contains(value));
                let value = value.ok_or_else(|| format!("`{id}` takes a number from {min} to {max}."))?;
                self.session.tamper(line, |state| state.set(Var::Counter(counter), value));
                format!("`{id}` is now {value}.")
            }
            _ => {
                let (flag, set) = (world.names.flags.get(id).ok_or_else(unknown)?, name == "/set");
                self.session.tamper(line, |state| state.set_bit(Var::Flag(flag), set));
                format!("`{id}` is now {}.", if set { "set" } else { "clear" })
            }
        };
        Ok(Reply::of(Style::Notice, notice))
    }

    fn state_report(&self) -> String {
        let (world, state) = (self.world(), self.state());
        let place = |place| match place {
            Place::Nowhere => "nowhere".into(),
            Place::Inventory => "carried".into(),
            Place::Room(room) => format!("in {}", world.rooms[room].id),
            Place::Container(holder) => format!("in {}", world.items[holder].id),
        };
        let mut rows = ["Carried", "Moved", "Open", "Locked", "On", "Flags", "Counters", "Fired", "Quests"]
            .map(|heading| (heading, Vec::<String>::new()));
        for var in Var::all(world) {
            let (heading, entry) = match var {
                Var::Place(item) if state.place(item) == Place::Inventory => {
                    ("Carried", world.items[item].id.to_string())
                }
                Var::Place(item) if state.place(item) != world.items[item].start => {
                    ("Moved", format!("{} ({})", world.items[item].id, place(state.place(item))))
                }
                Var::Counter(counter) => ("Counters", format!("{} = {}", world.counters[counter].id, state.get(var))),
                _ if !state.bit(var) => continue,
                Var::Open(thing) => ("Open", world.thing_id(thing).to_string()),
                Var::Locked(thing) => ("Locked", world.thing_id(thing).to_string()),
                Var::Switch(item) => ("On", world.items[item].id.to_string()),
                Var::Flag(flag) => ("Flags", world.flags[flag].id.to_string()),
                Var::Fired(event) => ("Fired", world.events[event].id.to_string()),
                Var::QuestStarted(quest) => {
                    let stage = if state.bit(Var::QuestDone(quest)) { "done" } else { "started" };
                    ("Quests", format!("{} ({stage})", world.quests[quest].id))
                }
                _ => continue,
            };
            rows.iter_mut().filter(|(name, _)| *name == heading).for_each(|(_, entries)| entries.push(entry.clone()));
        }
        let rows = rows.iter().filter(|(_, entries)| !entries.is_empty());
        let rows: String = rows.map(|(heading, entries)| format!("\n{heading}: {}", entries.join(", "))).collect();
        format!("Room: {}, turn {}{rows}", world.rooms[state.room()].id, self.session.progress().turn)
    }

    fn why(&self) -> String {
        let (line, trace) = &self.last;
        let lines: Vec<String> = trace.iter().filter_map(|traced| self.explain(traced)).collect();
        match (line.is_empty(), trace.is_empty(), lines.is_empty()) {
            (true, ..) => "There is no command to explain.".into(),
            (_, true, _) => {
                format!("'{line}' was not a move: no built-in and no action took it.{}", self.unheard(line))
            }
            (_, _, true) => format!("'{line}' worked as the built-in does. Nothing stood in its way."),
            _ => lines.join("\n"),
        }
    }

    /// The actions that have the line's first word as a verb, which the writer may have expected to hear it.
    fn unheard(&self, line: &str) -> String {
        let world = self.world();
        let first = |text: &str| fold(text.split_whitespace().next().unwrap_or_default()).into_owned();
        let verb = first(line);
        let mut similar: Vec<_> =
            world.actions.iter().filter(|(_, action)| action.verbs.iter().any(|it| first(it) == verb)).collect();
        let view = self.session.view();
        similar.sort_by_key(|(_, action)| match action.owner {
            crate::model::Owner::World => false,
            crate::model::Owner::Room(room) => room != view.room,
            crate::model::Owner::Thing(thing) => !view.is_present(thing),
        });
        let lines = similar
            .iter()
            .take(5)
            .map(|&(id, action)| format!("\n  {}: {}", self.place(action.span), action_name(world, id)));
        let lines: String = lines.collect();
        if lines.is_empty() { lines } else { format!(" Actions with that verb:{lines}") }
    }

    fn explain(&self, Traced { happening, room, unmet }: &Traced) -> Option<String> {
        let world = self.world();
        let action = |id, what| (world.actions[id].span, format!("the action {} {what}", action_name(world, id)));
        let thing = |thing, what: &str| (world.thing_span(thing), format!("`{}` {what}", world.thing_id(thing)));
        let (span, text) = match *happening {
            Happening::ActionSkipped(id) => action(id, "could not run"),
            Happening::ActionRan(id) => action(id, "ran"),
            Happening::ActionRefused(id) => action(id, "gave its `fail_text`"),
            Happening::Combined(id) => (world.recipes[id].span, "the recipe was followed".into()),
            Happening::EventFired(id) => (world.events[id].span, format!("the event `{}` fired", world.events[id].id)),
            Happening::QuestDone(id) => {
                (world.quests[id].span, format!("the quest `{}` was done", world.quests[id].id))
            }
            Happening::Ended(id) => (world.endings[id].span, format!("the game ended with `{}`", world.endings[id].id)),
            Happening::Refused(_, Refusal::RecipeRequires(id)) => {
                (world.recipes[id].span, "the recipe could not run".into())
            }
            Happening::Refused(_, Refusal::Locked(locked)) => thing(locked, &self.about_key(locked)),
            Happening::Refused(Builtin::Go(_), Refusal::Closed(door)) => {
                thing(door, "is closed, and has no `auto_open`")
            }
            Happening::Refused(Builtin::Go(direction), refusal) => match world.rooms[*room].exit(direction) {
                None => (world.rooms[*room].span, format!("`{}` has no exit {direction}", world.rooms[*room].id)),
                Some(exit) if refusal == Refusal::TooDark => {
                    let beyond = &world.rooms[exit.to];
                    let span = beyond.dark.as_ref().map_or(beyond.span, |dark| dark.span);
                    (span, format!("`{}` is dark, and no lit light is carried or lies there", beyond.id))
                }
                Some(exit) => {
                    (exit.span, format!("the exit {direction} is {}", if exit.hidden { "hidden" } else { "barred" }))
                }
            },
            Happening::Refused(builtin, refusal) => {
                let (first, last) = (builtin.things().next()?, builtin.things().last()?);
                match refusal {
                    Refusal::NotPortable => thing(first, "is not `portable`"),
                    Refusal::NotDroppable => thing(first, "has `droppable: false`"),
                    Refusal::NotAContainer => thing(last, "has no `container`"),
                    Refusal::NotOpenable => thing(first, "is no door or openable container"),
                    Refusal::NoKeyhole => thing(first, "has no `key`"),
                    Refusal::KeyNotAtHand | Refusal::WrongKey => thing(first, &self.about_key(first)),
                    Refusal::NothingHappens if first != last => {
                        thing(first, &format!("has no recipe with `{}`", world.thing_id(last)))
                    }
                    Refusal::NotSwitchable | Refusal::NothingHappens => thing(first, "is not `switchable`"),
                    Refusal::NotCarried => thing(first, "is not directly in the inventory"),
                    Refusal::Closed(holder) => thing(holder, "is closed"),
                    Refusal::StillOpen => thing(first, "is open"),
                    Refusal::InsideItself => thing(first, "would be inside itself"),
                    _ => thing(first, "is so already"),
                }
            }
            _ => return None,
        };
        let failed = unmet.iter().map(|&span| {
            let written = self.sources.text(span).split_whitespace().collect::<Vec<_>>().join(" ");
            format!("\n  {}: `{written}` does not hold", self.place(span))
        });
        Some(format!("{}: {text}{}", self.place(span), failed.collect::<String>()))
    }

    fn about_key(&self, locked: Thing) -> String {
        let world = self.world();
        let Some(key) = world.key_of(locked) else {
            return "is locked, and has no `key`: only an effect unlocks it".into();
        };
        let place = match self.state().place(key) {
            Place::Nowhere => "is nowhere".into(),
            Place::Inventory => "is carried".into(),
            Place::Room(room) => format!("lies in `{}`", world.rooms[room].id),
            Place::Container(holder) => format!("is inside `{}`", world.items[holder].id),
        };
        format!("needs `{}`, which {place}", world.items[key].id)
    }

    /// By its path in the pack, so that a transcript reads the same from any folder.
    fn place(&self, span: Span) -> String {
        let file = &self.sources[span.file];
        format!("{}:{}", file.name, file.line_of(span.start as usize) + 1)
    }
}

/// The kind of id that a debug command takes, and all of them.
fn ids<'a>(world: &'a World, command: &str) -> (&'static str, Vec<&'a str>) {
    match command {
        "/teleport" => ("room", world.rooms.values().map(|it| it.id.as_str()).collect()),
        "/fetch" => ("item", world.items.values().map(|it| it.id.as_str()).collect()),
        "/set" | "/clear" => ("flag", world.flags.values().map(|it| it.id.as_str()).collect()),
        "/counter" => ("counter", world.counters.values().map(|it| it.id.as_str()).collect()),
        _ => ("", Vec::new()),
    }
}
