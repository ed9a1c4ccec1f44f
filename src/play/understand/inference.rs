//! A command that lacks a thing: it is inferred if only one suits, and otherwise asked for.

use super::lead::Lead;
use super::reader::{Failure, Gap, Outcome, Reader};
use crate::lang::{VerbKind, say};
use crate::model::{Item, LatchState, Owner, Place, Thing};
use crate::play::parse::verb_as_typed;
use crate::play::phrase::{Link, text_of};
use crate::play::scope::Mention;
use crate::rules::library::{DROP, ENTER, EXAMINE, GET_OUT, GIVE, GO, OPEN, PUT, TAKE, TALK, UNLOCK, USE, WEAR};
use crate::rules::{Command, Operands, Rest};

impl Reader<'_> {
    pub(super) fn with_missing_thing(&self) -> Option<Outcome> {
        let lead = self.lead.as_ref()?;
        if self.meta().is_some()
            || lead.builtin.is_some_and(|verb| !verb.takes_one() && !verb.takes_two()) && lead.library.is_none()
        {
            let asks_where = lead.is(&GO) && lead.rest.is_empty();
            return asks_where.then(|| Err(Failure::Lacks(say!(self, "needs-direction"), self.gap_at_end(lead, ""))));
        }
        let rest = self.operands(lead);
        match self.scope.mention_at(&rest, 0) {
            _ if rest.is_empty() => self.with_first_thing(lead),
            _ if let Some(outcome) = self.with_listener(lead) => Some(outcome),
            Some(mention) if mention.words.end == rest.len() => match self.choose(&rest, &mention) {
                Ok(thing) => self.with_second_thing(lead, thing),
                Err(question) => mention.things.iter().any(|&it| self.needs_second(lead, it)).then_some(Err(question)),
            },
            _ => None,
        }
    }

    /// The things that the verb would do something to, and that the player can know of.
    pub(super) fn suited(&self, lead: &Lead<'_>) -> Vec<Thing> {
        let (world, view) = (self.world(), self.scope.view);
        let is_listed = |thing: Thing| thing.item().is_none_or(|it| !world.items[it].scenery) || self.is_person(thing);
        let is_held =
            |thing: Thing| thing.item().is_some_and(|it| view.state.place(it) == Place::Inventory && !view.wears(it));
        let suits = |&thing: &Thing| match lead.builtin.filter(|&verb| verb != &GO) {
            Some(verb) if verb == &DROP || !verb.takes_one() => is_held(thing),
            Some(verb) if verb == &EXAMINE || verb == &USE => true,
            // What is not held is taken first.
            Some(verb) if verb == &WEAR => {
                world.traits(thing).wearable && !thing.item().is_some_and(|it| view.wears(it))
            }
            Some(verb) if verb == &OPEN || verb == &UNLOCK => {
                let state = world.latch(thing).map(|_| view.state.latch(thing));
                state.is_some_and(|it| it == LatchState::Locked || (verb == &OPEN && it == LatchState::Closed))
            }
            Some(verb) => {
                let is_in_hand = thing.item().is_some_and(|it| view.has(it)) && verb == &TAKE;
                view.rule_for(world, verb.on(thing)).is_ok() && !is_in_hand
            }
            // Which thing has an action for a verb is for the player to find out.
            None => false,
        };
        self.scope.present.iter().copied().filter(|&thing| is_listed(thing)).filter(suits).collect()
    }

    fn with_first_thing(&self, lead: &Lead<'_>) -> Option<Outcome> {
        let has_reply = self.has_reply(lead, "alone");
        let is_social = lead.is(&TALK) || self.is_asking();
        let suited = if is_social { self.listeners(lead) } else { self.suited(lead) };
        let is_heard = || self.scope.present.iter().any(|&thing| self.listens(lead, thing));
        let gap = self.gap_at_end(lead, "");
        let verb = match lead.builtin {
            Some(verb) if verb == &ENTER => self.grammar().before_thing(&lead.key),
            Some(verb) if verb != &GO => self.scope.lexicon.verbs.name(lead.spelled?).to_string(),
            _ => verb_as_typed(self.grammar(), self.line, lead.key.split(' ').count(), &lead.key),
        };
        Some(match suited[..] {
            [thing] if !has_reply || is_social => self.inferring(&gap, "", thing),
            [] if lead.is(&TALK) => Err(Failure::Say(say!(self, "needs-anyone"), None)),
            _ if has_reply && (!is_social || suited.is_empty()) => return None,
            // The parser's own reply stands for what is not done to things, or to none that is here.
            _ if lead.builtin.is_some_and(|verb| verb == &GET_OUT) => return None,
            _ if lead.builtin.is_none() && lead.library.is_none() && !is_heard() => return None,
            _ if lead.is(&TALK) || self.grammar().talking.contains(&lead.key) => {
                Err(Failure::Lacks(say!(self, "needs-listener", verb = lead.key), gap))
            }
            _ if is_social => Err(Failure::Lacks(say!(self, "needs-person", verb = lead.key), gap)),
            _ => Err(Failure::Lacks(say!(self, "needs-thing", verb), gap)),
        })
    }

    /// `ask about the tide`, `type 1234`: words that only one thing here can be meant to hear.
    fn with_listener(&self, lead: &Lead<'_>) -> Option<Outcome> {
        let (lexicon, gap) = (self.scope.lexicon, Gap::at(self.line, lead.end..lead.end));
        let lacks_person = (self.is_asking() || lead.is(&TALK)) && self.operands(lead).first()?.after != Link::Nothing;
        let names_listener = |it: Mention| {
            it.words.start == 0 && it.things.iter().any(|&it| self.listens(lead, it) || self.is_person(it))
        };
        if self.scope.mentions(&lead.rest).next().is_some_and(names_listener) {
            return None;
        }
        let topic = Rest::Words(lexicon.verbs.topic(&text_of(&lead.rest)));
        let hears = |&it: &Thing| {
            lead.command(Some(it))
                .is_some_and(|command: Command| lexicon.dispatch.hears(Owner::Thing(it), command, topic))
        };
        let is_code = lead.library.is_some_and(|verb| verb.kind == VerbKind::Text)
            && !self.is_asking()
            && self.scope.mentions(&lead.rest).next().is_none()
            && !lexicon.names_a_thing(self.world(), &text_of(&lead.rest))
            && lead.rest.iter().all(|word| word.after == Link::Nothing);
        let has_words = |&it: &Thing| self.has_rest(lead, it, |rest| matches!(rest, Rest::Words(_)));
        let listeners =
            match lacks_person && (self.is_asking() || !self.grammar().is_skipped(&self.tokens.get(1)?.text)) {
                true => self.listeners(lead),
                false => Vec::from_iter(
                    self.scope.present.iter().copied().filter(|it| hears(it) || (is_code && has_words(it))),
                ),
            };
        let last_addressed = self.scope.memory.named.into_iter().flatten().find(|it| listeners.contains(it));
        Some(match (&listeners[..], last_addressed) {
            ([], _) => return None,
            (&[thing], _) | (_, Some(thing)) => self.inferring(&gap, "", thing),
            _ if lacks_person => Err(Failure::Lacks(say!(self, "needs-person", verb = lead.key), gap)),
            _ => return None,
        })
    }

    fn with_second_thing(&self, lead: &Lead<'_>, thing: Thing) -> Option<Outcome> {
        let (world, name) = (self.world(), self.name(thing));
        if self.is_asking() && self.listens(lead, thing) {
            let gap = self.gap_at_end(lead, self.grammar().before_topic(&lead.key));
            return Some(Err(Failure::Lacks(say!(self, "needs-topic", verb = lead.key, thing = name), gap)));
        } else if !self.needs_second(lead, thing) {
            let needs_words =
                lead.library.is_some() && self.has_rest(lead, thing, |rest| matches!(rest, Rest::Words(_)));
            let question = || say!(self, "needs-manner", verb = lead.key, thing = name);
            return (needs_words && lead.builtin.is_none())
                .then(|| Err(Failure::Lacks(question(), self.gap_at_end(lead, ""))));
        }
        let preposition = self.second_preposition(lead, thing);
        let is_person = (lead.is(&GIVE) || lead.library.is_some_and(|it| it.to_person && world.traits(thing).portable))
            && !self.is_person(thing);
        let is_container = |item: &Item| item.container.is_some() && !item.scenery;
        let suits = |&other: &Thing| match other.item().filter(|_| other != thing) {
            Some(_) if is_person => self.is_person(other),
            Some(item) if lead.is(&PUT) && is_container(&world.items[item]) => {
                self.scope.view.rule_for(world, PUT.call(Operands::Two(thing, other))).is_ok()
            }
            _ => false,
        };
        let verb =
            lead.spelled.filter(|_| lead.builtin.is_some()).map_or(&lead.key, |it| self.scope.lexicon.verbs.name(it));
        let (grammar, gap) = (self.grammar(), self.gap_at_end(lead, preposition));
        let may_be_particle = grammar.particles_come_last
            && self
                .tokens
                .last()
                .is_some_and(|last| grammar.particles.contains(&last.text) && !lead.key.ends_with(&*last.text));
        Some(match Vec::from_iter(self.scope.present.iter().copied().filter(suits))[..] {
            [other] if !may_be_particle => self.inferring(&gap, preposition, other),
            _ => {
                let is_person = is_person && !self.is_format_1();
                Err(Failure::Lacks(say!(self, "needs-second", verb, thing = name, preposition, is_person), gap))
            }
        })
    }

    fn needs_second(&self, lead: &Lead<'_>, thing: Thing) -> bool {
        match lead.builtin.filter(|&verb| verb != &GO) {
            Some(verb) => !verb.takes_one(),
            None => {
                let has_second = lead.library.is_some_and(|verb| verb.second.is_some());
                self.has_rest(lead, thing, |rest| matches!(rest, Rest::With(_)))
                    || (has_second && self.world().traits(thing).portable && !self.has_reply(lead, "held"))
            }
        }
    }

    fn listeners(&self, lead: &Lead<'_>) -> Vec<Thing> {
        let is_talker =
            |thing: Thing| lead.is(&TALK) && thing.item().is_some_and(|it| self.world().items[it].person.is_some());
        self.scope.present.iter().copied().filter(|&thing| is_talker(thing) || self.listens(lead, thing)).collect()
    }

    fn inferring(&self, gap: &Gap, preposition: &str, thing: Thing) -> Outcome {
        let (name, grammar) = (self.name(thing), self.grammar());
        let before = if preposition.is_empty() { self.verb().unwrap_or_default() } else { preposition };
        let words = grammar.declined(&name, grammar.form_after(before));
        let words = if preposition.is_empty() { words } else { grammar.nouns.contracted(preposition, &words) };
        self.reread(&gap.filled(&self.exact(thing))).map(|it| it.noting(say!(self, "line-inferred", words)))
    }
}
