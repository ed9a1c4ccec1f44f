//! `/why`: what the last command met, with the file and line of each part.

use super::Console;
use crate::model::{Atom, Condition, Owner, Place, Purpose, RoomId, Thing, Var, conjuncts};
use crate::play::{Traced, action_name};
use crate::rules::{Call, Happening, Refusal, Site};
use crate::sorting::Sorting;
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
        similar.order_by_key(|(_, action)| match action.owner {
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
        let action = |id, what| {
            (world.actions[id].span, {
                let kind = if world.actions[id].topic().is_some() { "topic" } else { "action" };
                format!("the {kind} {} {what}", action_name(world, id))
            })
        };
        let (span, text) = match *happening {
            Happening::ActionSkipped(id) => action(id, "could not run"),
            Happening::ActionRan(id) => action(id, "ran"),
            Happening::ActionRefused(id) => action(id, "gave its `fail_text`"),
            Happening::Combined(id) => (world.recipes[id].span, "the recipe was followed".into()),
            Happening::EventFired(id) => (world.events[id].span, format!("the event `{}` fired", world.events[id].id)),
            Happening::Counted(id) | Happening::Expired(id) => {
                let (timer, what) = (
                    &world.counters[world.timers[id].counter],
                    if *happening == Happening::Counted(id) { "counted" } else { "expired" },
                );
                (timer.span, format!("the timer `{}` {what}", timer.id))
            }
            Happening::Followed(id, _) => (world.items[id].span, format!("`{}` followed", world.items[id].id)),
            Happening::Patrolled(id, _) => {
                (world.items[id].span, format!("`{}` took a step of the route", world.items[id].id))
            }
            Happening::Entered(id) if world.rooms[id].on_enter.is_some() => {
                (world.rooms[id].span, format!("the `on_enter` of `{}` ran", world.rooms[id].id))
            }
            Happening::QuestDone(id) => {
                (world.quests[id].span, format!("the quest `{}` was done", world.quests[id].id))
            }
            Happening::Ended(id) => (world.endings[id].span, format!("the game ended with `{}`", world.endings[id].id)),
            Happening::Refused(call, refusal) => self.refusal(*room, call, refusal)?,
            _ => return None,
        };
        let failed = unmet.iter().map(|it| format!("\n  {}: {}", self.place(it.span), self.failure(it)));
        Some(format!("{}: {text}{}", self.place(span), failed.collect::<String>()))
    }

    /// The conditions that `once` and replies stand for have no text of their own.
    fn failure(&self, condition: &Condition) -> String {
        let written = self.sources.text(condition.span).split_whitespace().collect::<Vec<_>>().join(" ");
        match conjuncts(std::slice::from_ref(condition))[..] {
            [(Atom::Is(Var::Flag(_), _), false)] if !written.contains(':') => "it has `once`, and has run".into(),
            [(Atom::Is(Var::Flag(flag), _), true)] if self.world().flags[flag].purpose == Purpose::Offered => {
                format!("it is a reply, offered only just after `{}`", self.world().flags[flag].subject())
            }
            _ => format!("`{written}` does not hold"),
        }
    }

    /// A refusal that is not known here is named by the id of its reply.
    fn refusal(&self, room: RoomId, call: Call, Refusal { message, unmet }: Refusal) -> Option<(Span, String)> {
        let world = self.world();
        let thing = |thing, what: &str| (world.thing_span(thing), format!("`{}` {what}", world.thing_id(thing)));
        let reason = message.strip_prefix(call.verb.id).map_or(message, |reason| reason.trim_start_matches('-'));
        if let Some(site @ Site::Recipe(_)) = unmet {
            return Some((site.span(world), "the recipe could not run".into()));
        } else if let Some(barrier) = unmet.and_then(|site| site.barrier(world)) {
            return Some((barrier.span, format!("the exit {} has no `to`, and only refuses", barrier.way.direction)));
        } else if let Some(direction) = call.direction() {
            let view = self.session.view().standing_in(room);
            let met = || world.rooms[room].exits_toward(direction).find(|exit| view.all_hold(exit.chosen_when()));
            let Some(exit) = unmet.and_then(|site| site.exit(world)).or_else(met) else {
                return Some((world.rooms[room].span, format!("`{}` has no exit {direction}", world.rooms[room].id)));
            };
            return Some(match (reason, exit.door.map(Thing::Door), &world.rooms[exit.to]) {
                ("locked", Some(door), _) => thing(door, &self.about_key(door)),
                ("closed", Some(door), _) => thing(door, "is closed, and has no `auto_open`"),
                ("in-vehicle", _, beyond) => (exit.span, format!("`{}` is not among the vehicle's `rooms`", beyond.id)),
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
            "person" => thing(first, "is a `person`"),
            "not-a-person" => thing(first, "is no `person`"),
            "not-wearable" => thing(first, "is not `wearable`"),
            "not-worn" => thing(first, "is not worn"),
            "not-enterable" => thing(first, "is not `enterable`"),
            "not-relockable" => thing(first, "is not `relockable`"),
            "not-on-the-floor" => thing(first, "does not lie directly in the room"),
            "occupied" => thing(first, "is what the player is in"),
            "not-inside" => thing(first, "is not what the player is in"),
            "inside-another" => thing(first, "cannot be entered from something else"),
            "hands-full" => thing(first, "would be one more than `player.carry.items`"),
            "too-heavy" => thing(first, "would bring the load past `player.carry.weight`"),
            "too-heavy-to-lift" => thing(first, "weighs more than `player.carry.weight`"),
            "no-room" => thing(last, "would hold more than its `capacity`"),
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
