//! The commands of `--debug`. Each begins with `/`, so that none can clash with a pack's verb.

use super::help::{COMMANDS, debug_help};
use super::{Completions, Console, Debugging, Reply, Style};
use crate::model::{Measure, Place, Purpose, Thing, Var, World};
use crate::words::{fold, nearest};

impl Console {
    /// `None` if `line` is no debug command.
    pub(super) fn debug(&mut self, line: &str) -> Option<Reply> {
        let line = line.trim();
        let (name, operand) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let name = fold(name);
        let is_known = COMMANDS.iter().any(|(known, ..)| *known == name);
        if self.options.debug == Debugging::Off || !is_known || self.is_asking() {
            return None;
        }
        let operand = operand.trim();
        let done = match &*name {
            "/state" => Ok(Reply::of(Style::Notice, self.state_report())),
            "/why" => Ok(Reply::of(Style::Notice, self.why())),
            "/winnable" => Ok(self.winnable()),
            "/help" => Ok(debug_help()),
            name => self.tamper(line, name, operand),
        };
        Some(done.unwrap_or_else(|problem| Reply::of(Style::Error, problem)))
    }

    pub(super) fn complete_debug(&self, line: &str) -> Option<Completions> {
        if self.options.debug == Debugging::Off || !line.starts_with('/') {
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
        let mut rows = [
            "Carried",
            "Worn",
            "Inside",
            "Moved",
            "Open",
            "Locked",
            "On",
            "Flags",
            "Counters",
            "Timers",
            "Discussed",
            "Fired",
            "Quests",
        ]
        .map(|heading| (heading, Vec::<String>::new()));
        for (var, id) in world.vars().map(|var| (var, world.id_of(var))) {
            let (heading, entry) = match var {
                Var::Place(item) => match state.place(item) {
                    Place::Inventory => ("Carried", id.into()),
                    place if place == world.items[item].start => continue,
                    Place::Nowhere => ("Moved", format!("{id} (nowhere)")),
                    Place::Room(room) => ("Moved", format!("{id} (in {})", world.rooms[room].id)),
                    Place::Container(holder) => ("Moved", format!("{id} (in {})", world.items[holder].id)),
                },
                Var::Counter(it) if world.counters[it].measure == Measure::Written => {
                    ("Counters", format!("{id} = {}", state.get(var)))
                }
                Var::Counter(counter) if let Some(timer) = world.timers.values().find(|it| it.counter == counter) => {
                    let running = if state.bit(Var::Flag(timer.running)) { "running" } else { "stopped" };
                    ("Timers", format!("{id} = {} ({running})", state.get(var)))
                }
                _ if !state.bit(var) => continue,
                Var::Open(_) => ("Open", id.into()),
                Var::Locked(_) => ("Locked", id.into()),
                Var::Switch(_) => ("On", id.into()),
                Var::Worn(_) => ("Worn", id.into()),
                Var::Occupied(_) => ("Inside", id.into()),
                Var::Flag(flag) if world.flags[flag].is_written() => ("Flags", id.into()),
                Var::Flag(it) if world.flags[it].purpose == Purpose::Discussed => {
                    ("Discussed", world.flags[it].subject().into())
                }
                Var::Fired(_) => ("Fired", id.into()),
                Var::QuestStarted(quest) if state.bit(Var::QuestDone(quest)) => ("Quests", format!("{id} (done)")),
                Var::QuestStarted(_) => ("Quests", format!("{id} (started)")),
                _ => continue,
            };
            rows.iter_mut().filter(|(name, _)| *name == heading).for_each(|(_, entries)| entries.push(entry.clone()));
        }
        let rows = rows.iter().filter(|(_, entries)| !entries.is_empty());
        let rows: String = rows.map(|(heading, entries)| format!("\n{heading}: {}", entries.join(", "))).collect();
        format!("Room: {}, turn {}{rows}", world.rooms[state.room()].id, self.session.progress().turn)
    }
}

/// The kind of id that a debug command takes, and all of them.
fn ids<'a>(world: &'a World, command: &str) -> (&'static str, Vec<&'a str>) {
    match command {
        "/teleport" => ("room", world.rooms.values().map(|it| it.id.as_str()).collect()),
        "/fetch" => ("item", world.items.values().map(|it| it.id.as_str()).collect()),
        "/set" | "/clear" => {
            ("flag", world.flags.values().filter(|it| it.is_written()).map(|it| it.id.as_str()).collect())
        }
        "/counter" => {
            ("counter", world.counters.values().filter(|it| !it.id.contains(':')).map(|it| it.id.as_str()).collect())
        }
        _ => ("", Vec::new()),
    }
}
