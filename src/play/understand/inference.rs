//! A command that lacks a thing: it is inferred if only one suits, and otherwise asked for.

use super::reader::{Failure, Gap, Lead, Outcome, Reader, Understood};
use crate::lang::{VerbKind, say};
use crate::model::{Format, Item, Owner, Place, Thing};
use crate::play::parse::{Intent, without_prepositions};
use crate::play::phrase::{Link, text_of};
use crate::play::verbs::Meaning;
use crate::rules::library::{DROP, ENTER, EXAMINE, GIVE, GO, OPEN, PUT, TALK, UNLOCK, USE};
use crate::rules::{Command, Operands, Pattern, Rest};

impl Reader<'_> {
    pub(super) fn with_missing_thing(&self) -> Option<Outcome> {
        let lead = self.lead.as_ref()?;
        let is_meta = lead
            .spelled
            .is_some_and(|it| matches!(self.scope.lexicon.verbs.spellings[it].meaning, Some(Meaning::Meta(_))));
        if is_meta || lead.builtin.is_some_and(|verb| !verb.takes_one() && !verb.takes_two()) && lead.library.is_none()
        {
            let asks_where = lead.is(&GO) && lead.rest.is_empty();
            return asks_where.then(|| Err(Failure::Lacks(say!(self, "needs-direction"), self.gap_at_end(lead, ""))));
        }
        let rest =
            lead.library.map_or_else(|| lead.rest.clone(), |verb| without_prepositions(self.scope, verb, &lead.rest));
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

    /// `launch boat`, where it is the room that has an action for `launch`.
    pub(super) fn for_the_room(&self) -> Option<Outcome> {
        let lead = self.lead.as_ref().filter(|lead| lead.builtin.is_none() && !lead.rest.is_empty())?;
        let rest =
            lead.library.map_or_else(|| lead.rest.clone(), |verb| without_prepositions(self.scope, verb, &lead.rest));
        let mentions = Vec::from_iter(self.scope.mentions(&rest));
        let is_all_named = mentions.iter().map(|mention| mention.words.len()).sum::<usize>() == rest.len();
        let has_listener = mentions.iter().flat_map(|mention| &mention.things).any(|&thing| self.listens(lead, thing));
        let made = self.scope.lexicon.dispatch.resolve(self.scope.view.room, lead.command(None)?);
        if !is_all_named || has_listener || made.actions.is_empty() {
            return None;
        }
        let understood = self.reread(&lead.key).ok().filter(|it| matches!(it.intent, Intent::Move(_)))?;
        Some(Ok(understood.taken_as(self.world(), &lead.key)))
    }

    /// `open door with key`, and `open crate with crowbar`.
    pub(super) fn open_with_key(&self) -> Option<Outcome> {
        let lead = self.lead.as_ref().filter(|lead| lead.is(&OPEN))?;
        let (world, view, rest) = (self.world(), self.scope.view, &lead.rest);
        let first = self.scope.mention_at(rest, 0)?;
        let after =
            rest.get(first.words.end..).filter(|it| it.first().is_some_and(|word| word.after != Link::Nothing))?;
        let Some(second) = self.scope.mention_at(after, 0) else { return Some(Err(self.not_seen(after))) };
        let opened = || {
            if let [_, ..] = &after[second.words.end..] {
                return Err(self.leftover(&after[second.words.end..]));
            }
            let (thing, tool) = (self.choose(rest, &first)?, self.choose(after, &second)?);
            let line = |verb: &str, rest: &str| self.grammar().line(self.grammar().verb_name(verb), rest);
            let both = format!("{} {} {}", self.exact(thing), self.grammar().preposition, self.exact(tool));
            let is_key = world.key_of(thing).is_some_and(|key| Thing::Item(key) == tool && view.has(key));
            let is_heard = |line: &String| match self.reread(line) {
                Ok(Understood { intent: Intent::Move(made), .. }) => made.things.len() == 2 && !made.actions.is_empty(),
                _ => false,
            };
            let is_locked = world.latch(thing).is_some() && view.state.bit(crate::model::Var::Locked(thing));
            let (open, unlock, using) =
                (line(OPEN.id, &self.exact(thing)), line(UNLOCK.id, &both), line(USE.id, &both));
            if is_key {
                self.reread(&open)
            } else if is_heard(&using) || world.recipe_for(thing, tool).is_some() {
                self.reread(&using)
            } else if is_locked && !self.listens(lead, thing) {
                self.reread(&unlock)
            } else {
                let plain = line(OPEN.id, &self.grammar().in_command(&self.name(thing), ""));
                self.reread(&open).map(|understood| understood.taken_as(world, &plain))
            }
        };
        Some(opened())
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
            Some(verb) if verb == &crate::rules::library::WEAR => {
                world.traits(thing).wearable && !thing.item().is_some_and(|it| view.wears(it))
            }
            Some(verb) if verb == &OPEN || verb == &UNLOCK => {
                let state = world.latch(thing).map(|_| view.state.latch(thing));
                state.is_some_and(|it| {
                    it == crate::model::LatchState::Locked || (verb == &OPEN && it == crate::model::LatchState::Closed)
                })
            }
            Some(verb) => {
                let is_in_hand = thing.item().is_some_and(|it| view.has(it)) && verb == &crate::rules::library::TAKE;
                view.rule_for(world, verb.on(thing)).is_ok() && !is_in_hand
            }
            None => self.listens(lead, thing),
        };
        self.scope.present.iter().copied().filter(|&thing| is_listed(thing)).filter(suits).collect()
    }

    /// Whether what follows the verb, or its first thing, may be any words.
    pub(super) fn takes_text(&self) -> bool {
        let Some(verb) = self.verb() else { return false };
        let is_text =
            self.grammar().library_verb(verb).is_some_and(|it| [VerbKind::Text, VerbKind::Speech].contains(&it.kind));
        is_text || self.lead.as_ref().is_some_and(|lead| lead.is(&TALK))
    }

    pub(super) fn listens(&self, lead: &Lead<'_>, thing: Thing) -> bool {
        lead.command(Some(thing))
            .is_some_and(|command| self.scope.lexicon.dispatch.listens(Owner::Thing(thing), command))
    }

    /// Whether `thing` has an action for the verb whose rest is of this kind.
    pub(super) fn has_rest(&self, lead: &Lead<'_>, thing: Thing, is_of_kind: fn(Rest) -> bool) -> bool {
        let dispatch = &self.scope.lexicon.dispatch;
        let is_heard = |it: &Pattern| lead.spelled.is_some_and(|verb| dispatch.verbs[verb].heard_as.contains(&it.verb));
        dispatch.all_patterns(Owner::Thing(thing)).any(|it| is_heard(it) && is_of_kind(it.rest))
    }

    pub(super) fn second_preposition<'l>(&'l self, lead: &'l Lead<'_>, thing: Thing) -> &'l str {
        let (grammar, verbs) = (self.grammar(), &self.scope.lexicon.verbs);
        let phrased =
            || grammar.phrasings.tool.get(&lead.key)?.split(' ').nth(1).filter(|_| self.world().traits(thing).portable);
        let typed = self
            .tokens
            .last()
            .map(|last| last.text.as_str())
            .filter(|&last| grammar.is_preposition(last) && !lead.key.ends_with(last));
        let own =
            lead.spelled.filter(|_| lead.builtin.is_some()).map(|verb| verbs.spellings[verb].preposition.as_str());
        typed
            .or(own)
            .or(lead.library.and_then(|verb| verb.second.as_deref()).filter(|_| self.world().traits(thing).portable))
            .or_else(phrased)
            .unwrap_or(&grammar.preposition)
    }

    /// After all that was typed, but before a particle that has to come last.
    pub(super) fn gap_at_end(&self, lead: &Lead<'_>, preposition: &str) -> Gap {
        let grammar = self.grammar();
        let is_particle = |last: &&crate::play::phrase::Token| {
            lead.key.rsplit_once(' ').is_some_and(|(_, it)| last.text == it) && grammar.particles.contains(&last.text)
        };
        let particle =
            self.tokens.last().filter(is_particle).filter(|_| grammar.particles_come_last || !lead.rest.is_empty());
        let end = self.tokens.iter().map(|token| token.span.end).max().unwrap_or(0);
        let (before, after) = self.line[..end].split_at(particle.map_or(end, |particle| particle.span.start));
        Gap { before: format!("{before} {preposition}"), after: after.into() }
    }

    fn with_first_thing(&self, lead: &Lead<'_>) -> Option<Outcome> {
        let has_reply = lead.library.is_some_and(|verb| self.language().has(&format!("{}-alone", verb.id)));
        let is_social = lead.is(&TALK) || self.is_asking();
        let suited = if is_social { self.listeners(lead) } else { self.suited(lead) };
        let is_heard = || self.scope.present.iter().any(|&thing| self.listens(lead, thing));
        let gap = self.gap_at_end(lead, "");
        let verb = match lead.builtin {
            Some(verb) if verb == &ENTER => self.grammar().before_thing(&lead.key),
            Some(verb) if verb != &GO => self.scope.lexicon.verbs.name(lead.spelled?).to_string(),
            _ => crate::play::parse::verb_as_typed(self.grammar(), self.line, lead.key.split(' ').count(), &lead.key),
        };
        Some(match suited[..] {
            [thing] if !has_reply || is_social => self.inferring(&gap, "", thing),
            [] if lead.is(&TALK) => Err(Failure::Say(say!(self, "needs-anyone"), None)),
            _ if has_reply && (!is_social || suited.is_empty()) => return None,
            // The parser's own reply stands for what is not done to things, or to none that is here.
            _ if lead.builtin.is_some_and(|verb| verb == &crate::rules::library::GET_OUT) => return None,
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
        let lacks_person = (self.is_asking() || lead.is(&TALK)) && lead.rest[0].after != Link::Nothing;
        let names_listener = |it: crate::play::scope::Mention| {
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
            return None;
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
        let gap = self.gap_at_end(lead, preposition);
        Some(match Vec::from_iter(self.scope.present.iter().copied().filter(suits))[..] {
            [other] => self.inferring(&gap, preposition, other),
            _ => {
                let is_person = is_person && world.format != Format::One;
                Err(Failure::Lacks(say!(self, "needs-second", verb, thing = name, preposition, is_person), gap))
            }
        })
    }

    fn needs_second(&self, lead: &Lead<'_>, thing: Thing) -> bool {
        match lead.builtin.filter(|&verb| verb != &GO) {
            Some(verb) => !verb.takes_one(),
            None => {
                let is_needed = |verb: &crate::lang::LibraryVerb| {
                    verb.second.is_some()
                        && self.world().traits(thing).portable
                        && !self.language().has(&format!("{}-held", verb.id))
                };
                self.has_rest(lead, thing, |rest| matches!(rest, Rest::With(_))) || lead.library.is_some_and(is_needed)
            }
        }
    }

    pub(super) fn is_asking(&self) -> bool {
        let (grammar, Some(verb)) = (self.grammar(), self.verb()) else { return false };
        let family = grammar.library_position(verb);
        grammar.asking.iter().any(|it| it == verb || family.is_some() && grammar.library_position(it) == family)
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
