//! `/why`: what the last command met, with the file and line of each part.

use super::Console;
use crate::engine::{Builtin, Happening, Refusal};
use crate::model::{Owner, Place, Thing};
use crate::play::{Traced, action_name};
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
