//! The language in which a world speaks.

use std::sync::Arc;

use super::ids::{RoomId, Thing};
use super::world::World;
use crate::lang::{Agreement, Grammar, Language, Name, fill};

impl World {
    pub fn language(&self) -> &Arc<Language> {
        self.language.as_ref().map_or_else(|| Language::english(), |language| &language.value)
    }

    pub fn grammar(&self) -> &Grammar {
        &self.language().grammar
    }

    pub fn agreement(&self, thing: Thing) -> &Agreement {
        match thing {
            Thing::Item(item) => &self.items[item].agreement,
            Thing::Door(door) => &self.doors[door].agreement,
        }
    }

    pub fn room_name(&self, room: RoomId) -> Name {
        let declared = self.rooms[room].agreement.as_deref().cloned().unwrap_or_default();
        // A place may be named after a person, and still be "the Captain's Cabin".
        let agreement = Agreement { proper: declared.proper.or(Some(false)), ..declared };
        self.grammar().name(self.rooms[room].name.trim(), &agreement, false)
    }

    /// `verb` with an action's owner and a thing of its `with`, in the order in which a player would type them.
    pub fn line_on_two(&self, verb: &str, pair: [Thing; 2], name: impl Fn(Thing) -> String) -> String {
        let is_container = |thing: Thing| thing.item().is_some_and(|item| self.items[item].container.is_some());
        let is_fixed = |thing: Thing| thing.item().is_none_or(|item| !self.items[item].portable);
        let (grammar, phrasings) = (self.grammar(), &self.grammar().phrasings);
        // The action may belong to either: to the gift, or to the one who gets it.
        let stays = |thing| (is_fixed(thing), is_container(thing) && phrasings.container.contains_key(verb));
        let [owner, other] = pair;
        let [thing, tool] = if stays(other) > stays(owner) { [other, owner] } else { pair };
        let rest = match phrasings.container.get(verb).filter(|_| is_container(thing)).or(phrasings.tool.get(verb)) {
            Some(phrasing) => fill(phrasing, &[("{thing}", &name(thing)), ("{tool}", &name(tool))]),
            None => format!("{} {} {}", name(owner), grammar.preposition, name(other)),
        };
        grammar.line(verb, &rest)
    }
}
