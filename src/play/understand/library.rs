//! The default replies of the library's verbs, for a command that no action hears.

use super::lead::Lead;
use super::reader::{Failure, Gap, Outcome, Reader, Understood, span_of};
use crate::lang::{Argument, LibraryVerb, VerbKind, say};
use crate::model::{Owner, Place, Thing};
use crate::play::naming::written;
use crate::play::parse::{Intent, Named};
use crate::play::phrase::{Link, Word};
use crate::rules::library::{EXAMINE, GO};
use crate::rules::{Pattern, Rest};

impl Reader<'_> {
    pub(super) fn by_library(&self) -> Option<Outcome> {
        let (lead, verb) = self.lead.as_ref().and_then(|lead| Some((lead, lead.library?)))?;
        let rest = self.operands(lead);
        if lead.is(&GO) && rest.first().is_none_or(|word| word.after != Link::Nothing) {
            return None;
        }
        Some(match &verb.means {
            Some(other) if !rest.is_empty() => {
                let (other, gap) = (self.grammar().verb_name(other), self.gap_at_end(lead, ""));
                self.reread(&self.grammar().line(other, gap.before.get(lead.end..).unwrap_or_default()))
            }
            _ if verb.kind == VerbKind::Speech
                && let Some(spoken) = self.spoken(lead) =>
            {
                spoken
            }
            _ => self.default_reply(lead, verb, &rest),
        })
    }

    /// What a move says in place of "Nothing happens."
    pub(super) fn reply_if_unheard(&self, intent: &Intent) -> Option<String> {
        let Intent::Move(made) = intent else { return None };
        let verb = self.lead.as_ref()?.library.filter(|_| made.builtin.is_none())?;
        self.reply_of(verb, made.things.first().copied(), made.things.get(1).copied().filter(|_| verb.second.is_some()))
    }

    fn default_reply(&self, lead: &Lead<'_>, verb: &LibraryVerb, rest: &[Word]) -> Outcome {
        let grammar = self.grammar();
        let is_text = verb.kind.is_text() || verb.kind == VerbKind::Loose;
        let is_manner = |word: &Word| {
            grammar.particles.contains(&word.text)
                || grammar.and.contains(&word.text)
                || grammar.direction(&word.text).is_some()
                || grammar.side_meant(&word.text).is_some()
        };
        let has = |kind| self.has_reply(lead, kind);
        // `roll up rug`
        let rest = match rest {
            [first, after @ ..]
                if is_manner(first) && self.scope.mention_at(rest, 0).is_none() && !after.is_empty() =>
            {
                after
            }
            _ => rest,
        };
        let mention = if is_text { self.scope.mentions(rest).next() } else { self.scope.mention_at(rest, 0) };
        let Some(first) = mention.filter(|it| has("thing") && !(self.is_asking() && it.words.start > 0)) else {
            let names_someone = self.is_asking() && rest.first().is_some_and(|word| word.after == Link::Nothing);
            return match self.reply_of(verb, None, None) {
                Some(reply) if rest.iter().all(is_manner) || (is_text && !names_someone) => {
                    Ok(replying(reply, None, false))
                }
                _ if rest.is_empty() => {
                    Err(Failure::Lacks(say!(self, "needs-thing", verb = lead.key), self.gap_at_end(lead, "")))
                }
                _ if has("thing") && !rest.iter().all(is_manner) => Err(self.not_seen(rest)),
                _ => Err(self.leftover(rest)),
            };
        };
        let (mut thing, after) = (self.choose(rest, &first)?, &rest[first.words.end..]);
        let after = &after
            [after.iter().take_while(|word| is_manner(word) && self.scope.mention_at(after, 0).is_none()).count()..];
        let has_words = self.has_rest(lead, thing, |rest| matches!(rest, Rest::Words(_)));
        let is_guess = is_text || has_words;
        let mut second = match self.scope.mention_at(after, 0) {
            _ if after.is_empty() || is_guess => None,
            Some(it) if !after[it.words.end..].iter().all(is_manner) => {
                return Err(self.leftover(&after[it.words.end..]));
            }
            Some(it) if has("second") || after[0].after != Link::Nothing => Some(self.choose(after, &it)?),
            None if after[0].after != Link::Nothing => return Err(self.not_seen(after)),
            _ => return Err(self.leftover(after)),
        };
        // `show Pim the coin`
        if let Some(other) = second.as_mut().filter(|_| after[0].after == Link::Nothing && self.is_person(thing)) {
            std::mem::swap(other, &mut thing);
        }
        let is_deed = verb.kind == VerbKind::Deed;
        if verb.kind == VerbKind::Search && self.is_worth_a_look(thing) {
            return self.reread(&self.exact_line(EXAMINE.id, thing, None));
        } else if let Some(understood) = self.by_built_in(verb, thing, second) {
            return Ok(understood);
        } else if let Some(outcome) = second.filter(|_| is_deed).and_then(|second| self.by_using(thing, second)) {
            return outcome;
        }
        // `hide in sack` and `pour on cap` name the place, and not the thing.
        let is_place =
            second.is_none() && verb.second.is_some() && rest[0].after != Link::Nothing && !self.is_person(thing);
        let reply = match has_words && !is_text {
            true => None,
            false if is_place && has("fixed") => {
                Some(self.language().format(&format!("{}-fixed", verb.id), &[("thing", &self.name(thing))]))
            }
            false => self.reply_of(verb, Some(thing), second),
        };
        let reply = reply.unwrap_or_else(|| say!(self, "nothing-happens"));
        // What there is to find may be in its description.
        if verb.kind == VerbKind::Search && !self.is_person(thing) && written(self.world(), thing).3.is_some() {
            let named = Named { last: Some(thing), ..Named::default() };
            return Ok(Understood { unheard: Some(reply), ..Understood::new(Intent::Glance(thing), named) });
        }
        Ok(replying(reply, Some(thing), is_deed))
    }

    /// `climb boat` and `hang coat on hook`, where `enter` and `put` would work.
    fn by_built_in(&self, verb: &LibraryVerb, thing: Thing, second: Option<Thing>) -> Option<Understood> {
        let understood = self.reread(&self.exact_line(verb.tries.as_ref()?, thing, second)).ok()?;
        let works = understood.made()?.builtin.is_some_and(|call| self.scope.view.rule_for(self.world(), call).is_ok());
        let has_all = understood.made()?.things == Vec::from_iter([thing].into_iter().chain(second))[..];
        (understood.is_heard_pair() || works && has_all).then_some(understood)
    }

    /// The verb's reply that fits best, if it has one.
    fn reply_of(&self, verb: &LibraryVerb, thing: Option<Thing>, second: Option<Thing>) -> Option<String> {
        let (world, language) = (self.world(), self.language());
        let kind = |thing: Thing| match thing.item().map(|item| (&world.items[item], self.scope.view.state.place(item)))
        {
            Some((item, _)) if item.person.is_some() => "person",
            Some((_, Place::Inventory)) => "held",
            Some((item, _)) if item.portable => "thing",
            _ => "fixed",
        };
        let id = |kind: &str| Some(format!("{}-{kind}", verb.id)).filter(|id| language.has(id));
        let (name, tool) = (thing.map(|it| self.name(it)), second.map(|it| self.name(it)));
        let is_spared = thing.is_some_and(|it| kind(it) != "held" && kind(it) != "thing") && verb.second.is_some();
        let found = match (thing, second) {
            (None, _) => id("alone"),
            (Some(_), Some(_)) if !is_spared && let Some(id) = id("second") => Some(id),
            (Some(thing), Some(_)) if verb.second.is_none() && kind(thing) != "person" => {
                return Some(say!(self, "tool-no-help", thing = name, second = tool));
            }
            // A translation's general reply is better than a closer one in English.
            (Some(thing), _) => {
                [id(kind(thing)), id("thing")].into_iter().flatten().min_by_key(|id| !language.has_own(id))
            }
        };
        let arguments: [(_, &dyn Argument); _] = [("thing", &name), ("second", &tool)];
        found.map(|id| language.format(&id, &arguments))
    }

    /// Whether "you find nothing" could be untrue of it.
    fn is_worth_a_look(&self, thing: Thing) -> bool {
        let dispatch = &self.scope.lexicon.dispatch;
        let examines = |pattern: &Pattern| dispatch.verbs[pattern.verb].builtin == Some(&EXAMINE);
        self.world().traits(thing).container || dispatch.all_patterns(Owner::Thing(thing)).any(examines)
    }

    /// `say hotel`, `yes`, `say hello to Pim`: as if they followed her name and a comma.
    fn spoken(&self, lead: &Lead<'_>) -> Option<Outcome> {
        let named = self.scope.mentions(&lead.rest).find(|mention| mention.things.iter().all(|&it| self.is_person(it)));
        let is_saying =
            lead.library.is_some_and(|verb| verb.prepositions.iter().any(|it| *it == self.grammar().towards));
        let start = if is_saying { lead.end } else { 0 };
        let (person, words) = match named {
            Some(mention) => {
                let name = span_of(&lead.rest[mention.words.clone()]);
                let words = Gap::at(&self.line[start..], name.start.checked_sub(start)?..name.end - start).filled("");
                let words = words.strip_suffix(&format!(" {}", self.grammar().towards)).unwrap_or(&words).to_owned();
                (self.choose(&lead.rest, &mention).ok()?, words)
            }
            None => {
                let mut people = self.scope.present.iter().copied().filter(|&it| self.is_person(it));
                let last = self
                    .scope
                    .memory
                    .named
                    .into_iter()
                    .flatten()
                    .find(|it| self.is_person(*it) && self.scope.present.contains(it));
                (last.or(people.next().filter(|_| people.next().is_none()))?, self.line[start..].into())
            }
        };
        self.heard_by(person, &words)
    }
}

fn replying(text: String, thing: Option<Thing>, is_failure: bool) -> Understood {
    Understood::new(Intent::Reply { text, is_failure }, Named { last: thing, ..Named::default() })
}
