//! `/why`: what the last command met, with the file and line of each part.

use super::Console;
use crate::model::{Owner, Place, RoomId, Thing};
use crate::play::{Traced, action_name};
use crate::rules::{Call, Happening, Refusal, Site};
use crate::source::Span;
use crate::words::fold;

impl Console {
    pub(super) fn why(&self) -> String {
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
            Owner::World => false,
            Owner::Room(room) => room != view.room,
            Owner::Thing(thing) => !view.is_present(thing),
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
            Happening::Refused(call, refusal) => self.refusal(*room, call, refusal)?,
            _ => return None,
        };
        let failed = unmet.iter().map(|&span| {
            let written = self.sources.text(span).split_whitespace().collect::<Vec<_>>().join(" ");
            format!("\n  {}: `{written}` does not hold", self.place(span))
        });
        Some(format!("{}: {text}{}", self.place(span), failed.collect::<String>()))
    }

    /// A refusal that is not known here is named by the id of its reply.
    fn refusal(&self, room: RoomId, call: Call, Refusal { message, unmet }: Refusal) -> Option<(Span, String)> {
        let world = self.world();
        let thing = |thing, what: &str| (world.thing_span(thing), format!("`{}` {what}", world.thing_id(thing)));
        let reason = message.strip_prefix(call.verb.id).map_or(message, |reason| reason.trim_start_matches('-'));
        if let Some(site @ Site::Recipe(_)) = unmet {
            return Some((site.span(world), "the recipe could not run".into()));
        } else if let Some(direction) = call.direction() {
            let Some(exit) = world.rooms[room].exit(direction) else {
                return Some((world.rooms[room].span, format!("`{}` has no exit {direction}", world.rooms[room].id)));
            };
            return Some(match (reason, exit.door.map(Thing::Door), &world.rooms[exit.to]) {
                ("locked", Some(door), _) => thing(door, &self.about_key(door)),
                ("closed", Some(door), _) => thing(door, "is closed, and has no `auto_open`"),
                ("too-dark", _, beyond) => (
                    beyond.dark.as_ref().map_or(beyond.span, |dark| dark.span),
                    format!("`{}` is dark, and no lit light is carried or lies there", beyond.id),
                ),
                _ => (exit.span, format!("the exit {direction} is {}", if exit.hidden { "hidden" } else { "barred" })),
            });
        }
        let (first, last) = (call.things().next()?, call.things().last()?);
        Some(match reason {
            "not-portable" => thing(first, "is not `portable`"),
            "not-droppable" => thing(first, "has `droppable: false`"),
            "not-a-container" => thing(last, "has no `container`"),
            "not-openable" => thing(first, "is no door or openable container"),
            "no-keyhole" => thing(first, "has no `key`"),
            "locked" | "key-not-at-hand" | "wrong-key" => thing(first, &self.about_key(first)),
            "nothing-happens" if first != last => {
                thing(first, &format!("has no recipe with `{}`", world.thing_id(last)))
            }
            "not-switchable" | "nothing-happens" => thing(first, "is not `switchable`"),
            "not-carried" => thing(first, "is not directly in the inventory"),
            "closed" => thing(last, "is closed"),
            "still-open" => thing(first, "is open"),
            "inside-itself" => thing(first, "would be inside itself"),
            _ if reason.starts_with("already-") => thing(first, "is so already"),
            _ => thing(first, &format!("was refused with `{message}`")),
        })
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
