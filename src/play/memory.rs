//! What the parser keeps from one command to the next, and what pronouns mean by it. No rule of the game reads it.

use super::lexicon::Lexicon;
use crate::lang::Class;
use crate::model::{Direction, Format, RoomId, Thing, World};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memory {
    /// The things last named, the latest first. No two are of one kind, so that none pushes out another pronoun's.
    pub named: [Option<Thing>; 5],
    /// The compass direction last walked.
    pub heading: Option<Direction>,
    /// The room that the player was in before this one.
    pub came_from: Option<RoomId>,
    /// Whether a pronoun means nothing, not even the only thing here of its gender.
    pub is_unused: bool,
}

/// The things of the last list or `all`, for as long as a plural pronoun may mean them.
#[derive(Default)]
pub struct Group {
    things: Vec<Thing>,
    /// Of the things that have been named since.
    classes_since: Vec<Class>,
}

impl Memory {
    /// For words that must mean the same whatever was typed before, and whatever else is present.
    pub const UNUSED: Self = Self { named: [None; 5], heading: None, came_from: None, is_unused: true };

    pub fn note(&mut self, world: &World, lexicon: &Lexicon, thing: Thing) {
        let kind = |thing| (lexicon.naming(world, thing).class, lexicon.naming(world, thing).is_person);
        let alike = self.named.iter().position(|it| it.is_none_or(|it| kind(it) == kind(thing)));
        let end = alike.unwrap_or(self.named.len() - 1);
        self.named[..=end].rotate_right(1);
        self.named[0] = Some(thing);
    }

    /// What a pronoun stands for, present or not. In format 1 each is the thing last named.
    pub fn referent(self, world: &World, lexicon: &Lexicon, pronoun: &str) -> Option<Thing> {
        let classes = world.grammar().pronouns.get(pronoun)?;
        let (last, named) = (self.named[0], self.named.into_iter().flatten().map(|it| (it, lexicon.naming(world, it))));
        let find = |fits: &dyn Fn(Class, bool) -> bool| {
            named.clone().find(|it| fits(it.1.class, it.1.is_person)).map(|it| it.0)
        };
        match classes[..] {
            _ if world.format == Format::One => last,
            [] => {
                find(&|class, is_person| !(is_person && [Class::Masculine, Class::Feminine].contains(&class))).or(last)
            }
            [Class::Plural] => find(&|class, _| class == Class::Plural).or(last),
            _ => self.by_gender(world, lexicon, classes),
        }
    }

    /// The last thing named that is of one of `classes`, or else the last whose gender may be.
    pub fn by_gender(self, world: &World, lexicon: &Lexicon, classes: &[Class]) -> Option<Thing> {
        let mut named = self.named.into_iter().flatten().map(|it| (it, lexicon.naming(world, it)));
        let has_gender = |is_person| is_person || world.grammar().nouns.needs_genders();
        let known = named.clone().find(|(_, it)| classes.contains(&it.class));
        known.or_else(|| named.find(|(_, it)| it.class == Class::Other && has_gender(it.is_person))).map(|it| it.0)
    }
}

impl Group {
    pub fn of(things: Vec<Thing>) -> Self {
        Self { things, classes_since: Vec::new() }
    }

    pub fn note(&mut self, world: &World, lexicon: &Lexicon, thing: Thing) {
        // In format 1, `them` after that is the thing.
        let class = if world.format == Format::One { Class::Plural } else { lexicon.naming(world, thing).class };
        self.classes_since.extend(Some(class).filter(|class| !self.classes_since.contains(class)));
    }

    /// Empty unless `pronoun` means the group.
    pub fn meant_by(&self, world: &World, pronoun: &str) -> &[Thing] {
        let is_meant =
            |it: &Vec<Class>| it.contains(&Class::Plural) && !it.iter().any(|it| self.classes_since.contains(it));
        if world.grammar().pronouns.get(pronoun).is_some_and(is_meant) { &self.things } else { &[] }
    }
}
