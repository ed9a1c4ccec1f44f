//! The arguments that the messages of all built-in verbs get.

use super::scope::Scope;
use crate::lang::{Argument, is_surface};
use crate::model::{Place, Thing};
use crate::rules::Call;

impl Scope<'_> {
    /// Any verb's message. `lang/en/verbs.ftl` explains the arguments, of which only those that it uses are worked out.
    pub fn sentence(self, id: &str, call: Call, described: bool) -> String {
        let (thing, second, direction) = (call.things().next(), call.things().nth(1), call.direction());
        let (view, world, item) = (self.view, self.view.world, thing.and_then(Thing::item));
        let name = |thing: Option<Thing>| thing.map(|thing| self.name(thing)).argument();
        let state = |thing: Option<Thing>| thing.map(|thing| self.latch_word(thing)).argument();
        let door = || world.rooms[view.room].exit(direction?)?.door.map(Thing::Door);
        let holder = || match view.state.place(item?) {
            Place::Container(holder) if view.has(holder) => Some(Thing::Item(holder)),
            _ => None,
        };
        // The format has no word for a surface, so the noun decides.
        let surface = |it| world.latch(it).is_none() && self.naming(it).nouns.iter().any(|noun| is_surface(noun));
        self.language().format(id, |argument| {
            Some(match argument {
                "thing" => name(thing),
                "second" => name(second),
                "two_things" => (second.is_some() && second != thing).argument(),
                "state" => state(thing),
                "key" => name(thing.and_then(|thing| world.key_of(thing)).map(Thing::Item)),
                "holder" => name(holder()),
                "contents" => item.and_then(|item| self.list(&self.contents(item))).argument(),
                "surface" => second.is_some_and(surface).argument(),
                "direction" => direction.argument(),
                "door" => name(door()),
                "door_state" => state(door()),
                "doors" => view.doors().len().argument(),
                "described" => described.argument(),
                _ => return None,
            })
        })
    }
}
