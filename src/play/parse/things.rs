//! The built-in verbs that act on things.

use super::{Candidates, Command, Heard, Parsed, Parser, Reading, Stop, around};
use crate::engine::{Builtin, Move, Var};
use crate::model::{ItemId, Place, Thing};
use crate::play::english::capitalised;
use crate::play::phrase::{Link, Word, text_of};
use crate::play::verbs::Verb;

impl Parser<'_> {
    pub(super) fn on_things(self, verb: Verb, reading: &Reading, heard: Heard<'_>) -> Parsed {
        let words = &reading.rest;
        let mention = self.scope.mentions(words).next();
        // Words may come before the thing only as an action's `words`: `look under rug`.
        let mention = mention.filter(|mention| {
            let rest = around(words, mention);
            mention.words.start == 0 || mention.things.iter().any(|&thing| self.has_words(thing, heard, &rest))
        });
        let Some(mention) = mention else { return self.on_nothing(verb, reading, heard) };
        let target = self.choose(words, &mention, || verb.name().into())?;
        let rest = around(words, &mention);
        let takes_second = verb.pairs() || matches!(verb, Verb::Lock | Verb::Unlock);
        let found = self.candidates(target, heard, &rest, takes_second.then_some(verb))?;
        let command = match takes_second {
            true => self.with_two_things(verb, target, &rest, found)?,
            false => self.with_one_thing(verb, target, &rest, found)?,
        };
        Ok(Command::Move(command))
    }

    fn with_one_thing(self, verb: Verb, target: Thing, rest: &[Word], found: Candidates) -> Result<Move, Stop> {
        if found.actions.is_empty() && !rest.is_empty() {
            let source = self.scope.mention_at(rest, 0).filter(|_| verb == Verb::Take);
            match source.map(|source| &rest[source.words.end..]) {
                Some([]) => {}
                None if verb == Verb::Take && rest[0].after != Link::Nothing => return Err(self.not_seen(rest)),
                leftover => return Err(self.leftover(leftover.unwrap_or(rest))),
            }
        }
        Ok(self.on_target(target, found, builtin(verb, target, None)))
    }

    fn with_two_things(self, verb: Verb, target: Thing, rest: &[Word], found: Candidates) -> Result<Move, Stop> {
        if let Some((second, length)) = found.second {
            let command = match verb.pairs() {
                true => self.lexicon().pair(self.world(), verb, target, second),
                false => self.on_target(target, found, builtin(verb, target, Some(second))),
            };
            let ignores_leftover = !command.actions.is_empty() || (verb.pairs() && verb != Verb::Put);
            return if length == rest.len() || ignores_leftover {
                Ok(command)
            } else {
                Err(self.leftover(&rest[length..]))
            };
        }
        if !found.worded
            && let Some(next) = rest.first()
        {
            let means_a_thing =
                next.after != Link::Nothing || self.lexicon().names_a_thing(self.world(), &text_of(rest));
            if means_a_thing || found.actions.is_empty() {
                return Err(if means_a_thing || verb.pairs() { self.missing(verb, rest) } else { self.leftover(rest) });
            }
        }
        let builtin = builtin(verb, target, None);
        if builtin.is_none() && found.actions.is_empty() {
            let (name, thing) = (capitalised(verb.name()), self.scope.the(target));
            return Err(Stop::Say(format!("{name} {thing} {} what?", verb.preposition())));
        }
        Ok(self.on_target(target, found, builtin))
    }

    fn on_nothing(self, verb: Verb, reading: &Reading, heard: Heard<'_>) -> Parsed {
        let words = &reading.rest;
        let says_all = words.first().is_some_and(|word| word.text == "all" || word.text == "everything");
        let says_all = says_all && matches!(verb, Verb::Take | Verb::Drop | Verb::Put);
        let heard = match reading.key.as_str() {
            _ if says_all => Heard { by: &[], by_words: heard.by },
            "look at" => Heard { by_words: &["look"], ..heard },
            _ => heard,
        };
        match self.targetless(reading, heard, true)? {
            Some(command) => Ok(command),
            None if says_all => self.on_all(verb, reading),
            None if words.is_empty() => Err(self.what(verb.name())),
            None => Err(self.missing(verb, words)),
        }
    }

    /// `take all`, `take all from X`, `drop all` and `put all in X`, each perhaps with `but` and some things.
    fn on_all(self, verb: Verb, reading: &Reading) -> Parsed {
        let (world, view) = (self.world(), self.scope.view);
        let (mut holder, mut spared, mut sparing) = (None, Vec::new(), false);
        let mut rest = &reading.rest[1..];
        while let [word, after @ ..] = rest {
            if ["but", "except", "and"].contains(&word.text.as_str()) {
                (sparing, rest) = (true, after);
                continue;
            }
            let mention = self.scope.mention_at(rest, 0).ok_or_else(|| self.not_seen(rest))?;
            if sparing && word.after == Link::Nothing {
                spared.extend(&mention.things);
            } else if verb != Verb::Drop && holder.is_none() {
                let purpose = || format!("{} everything {}", verb.name(), verb.preposition());
                holder = Some(self.choose(rest, &mention, purpose)?);
            } else {
                return Err(self.leftover(rest));
            }
            rest = &rest[mention.words.end..];
        }
        if verb == Verb::Put && holder.is_none() {
            return Err(Stop::Say("Put everything in what?".into()));
        }
        let is_meant = |item: ItemId| match (verb, holder) {
            (Verb::Take, None) => world.items[item].portable && !self.is_in_portable(item) && !view.has(item),
            (Verb::Take, Some(holder)) => {
                world.items[item].portable && holder.item().map(Place::Container) == Some(view.state.place(item))
            }
            _ => view.state.place(item) == Place::Inventory && holder != Some(Thing::Item(item)),
        };
        let things =
            self.scope.present.iter().filter(|thing| thing.item().is_some_and(is_meant) && !spared.contains(*thing));
        let second = holder.map(|holder| format!("[{}]", world.thing_id(holder))).unwrap_or_default();
        let lines: Vec<_> =
            things.map(|&thing| (thing, format!("{} [{}] {second}", reading.key, world.thing_id(thing)))).collect();
        if !lines.is_empty() {
            return Ok(Command::Each(lines));
        }
        let closed = holder.filter(|&holder| world.latch(holder).is_some() && !view.state.bit(Var::Open(holder)));
        Err(Stop::Say(match closed {
            Some(holder) => self.scope.is(holder, "closed"),
            None if verb == Verb::Take => "There is nothing to take.".into(),
            None => format!("You have nothing to {}.", verb.name()),
        }))
    }

    /// Taking a bag is enough: nobody means to empty it too.
    fn is_in_portable(self, item: ItemId) -> bool {
        matches!(self.scope.view.state.place(item), Place::Container(holder) if self.world().items[holder].portable)
    }
}

/// `None` for a verb that needs two things.
fn builtin(verb: Verb, thing: Thing, key: Option<Thing>) -> Option<Builtin> {
    Some(match verb {
        Verb::Take => Builtin::Take(thing),
        Verb::Drop => Builtin::Drop(thing),
        Verb::Open => Builtin::Open(thing),
        Verb::Close => Builtin::Close(thing),
        Verb::Unlock => Builtin::Unlock(thing, key),
        Verb::Lock => Builtin::Lock(thing, key),
        Verb::Switch(on) => Builtin::Switch(thing, on),
        Verb::Use => Builtin::Use(thing),
        Verb::Examine => Builtin::Examine(thing),
        _ => return None,
    })
}
