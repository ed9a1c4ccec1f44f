//! A verb with a second thing that it does not take by itself.

use super::lead::Lead;
use super::reader::{Failure, Outcome, Reader, Understood};
use crate::lang::say;
use crate::model::{Owner, Selector, Thing, Var};
use crate::play::phrase::Link;
use crate::rules::Rest;
use crate::rules::library::{OPEN, UNLOCK, USE};

impl Reader<'_> {
    /// `open door with key`, and `open crate with crowbar`.
    pub(super) fn open_with_key(&self) -> Option<Outcome> {
        let lead = self.lead.as_ref().filter(|lead| lead.is(&OPEN))?;
        let first = self.scope.mention_at(&lead.rest, 0)?;
        let after = &lead.rest[first.words.end..];
        after.first().filter(|word| word.after != Link::Nothing)?;
        let Some(second) = self.scope.mention_at(after, 0) else { return Some(Err(self.not_seen(after))) };
        Some(match &after[second.words.end..] {
            [] => {
                self.choose(&lead.rest, &first).and_then(|thing| self.opened(lead, thing, self.choose(after, &second)?))
            }
            leftover => Err(self.leftover(leftover)),
        })
    }

    /// For a verb of the library that neither thing hears. A default reply must not deny that the two go together.
    pub(super) fn by_using(&self, thing: Thing, tool: Thing) -> Option<Outcome> {
        if let Some(understood) = self.using(thing, tool) {
            let grammar = self.grammar();
            let preposition =
                grammar.verbs.iter().find(|verb| verb.id == USE.id).and_then(|verb| verb.preposition.as_ref());
            let preposition = preposition.unwrap_or(&grammar.preposition);
            let [tool, thing] =
                [(tool, ""), (thing, preposition)].map(|(it, after)| grammar.in_command(&self.name(it), after));
            let line = grammar.line(grammar.verb_name(USE.id), &format!("{tool} {preposition} {thing}"));
            return Some(Ok(understood.taken_as(self.world(), &line)));
        }
        let goes_with = |owner, other| {
            let mut patterns = self.scope.lexicon.dispatch.all_patterns(Owner::Thing(owner));
            patterns.any(|it| matches!(it.rest, Rest::With(Selector::Thing(it)) if it == other))
        };
        let nudge = || say!(self, "try-another-way", thing = self.name(thing), second = self.name(tool));
        (goes_with(thing, tool) || goes_with(tool, thing)).then(|| Err(Failure::Say(nudge(), None)))
    }

    fn opened(&self, lead: &Lead<'_>, thing: Thing, tool: Thing) -> Outcome {
        let (world, view, grammar) = (self.world(), self.scope.view, self.grammar());
        let open = || self.reread(&self.exact_line(OPEN.id, thing, None));
        let is_locked = world.latch(thing).is_some() && view.state.bit(Var::Locked(thing));
        if world.key_of(thing).is_some_and(|key| Thing::Item(key) == tool && view.has(key)) {
            open()
        } else if let Some(understood) = self.using(thing, tool) {
            Ok(understood)
        } else if is_locked && !self.listens(lead, thing) {
            self.reread(&self.exact_line(UNLOCK.id, thing, Some(tool)))
        } else {
            let plain = grammar.line(grammar.verb_name(OPEN.id), &grammar.in_command(&self.name(thing), ""));
            open().map(|understood| understood.taken_as(world, &plain))
        }
    }

    /// `use`, if an action or a recipe has the two.
    fn using(&self, thing: Thing, tool: Thing) -> Option<Understood> {
        let understood = self.reread(&self.exact_line(USE.id, thing, Some(tool))).ok()?;
        (understood.is_heard_pair() || self.world().recipe_for(thing, tool).is_some()).then_some(understood)
    }
}
