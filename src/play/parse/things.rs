//! The built-in verbs that act on things.

use super::{Aimed, Intent, Parsed, Parser, Reading, Stop, around};
use crate::lang::say;
use crate::model::{Format, ItemId, Place, Thing, Var, VerbId};
use crate::play::phrase::{Link, Word, text_of};
use crate::play::verbs::Meaning;
use crate::rules::library::{DROP, ENTER, EXAMINE, LOOK, PUT, TAKE, TALK};
use crate::rules::{Builtin, Command, Form, Move};
use crate::words::first_word;

impl Parser<'_> {
    /// `verb` is the spelling whose name stands for `builtin` in replies.
    pub(super) fn on_things(self, builtin: &'static Builtin, verb: VerbId, reading: &Reading) -> Parsed {
        let (words, command) = (&reading.rest, reading.command());
        let mention = self.scope.mentions(words).next();
        // Words may come before the thing only as an action's `words`: `look under rug`.
        let mention = mention.filter(|mention| {
            let rest = around(words, mention);
            mention.words.start == 0 || mention.things.iter().any(|&thing| self.has_words(thing, command, &rest))
        });
        let Some(mention) = mention else { return self.on_nothing(builtin, verb, reading) };
        let target = self.choose(words, &mention, |words, kind| self.which(words, kind, self.verbs().name(verb)))?;
        let rest = around(words, &mention);
        let aimed = self.aim(target, command, &rest, builtin.takes_two().then_some(verb))?;
        if builtin == &TALK
            && let Some(asked) = self.as_asking(target, &rest, &aimed)
        {
            return asked;
        }
        let made = self.resolve(aimed.command);
        match builtin.takes_two() {
            true => self.check_two_things(builtin, &rest, &aimed, &made)?,
            false if made.actions.is_empty() => self.check_one_thing(builtin, &rest)?,
            false => {}
        }
        if !made.counts() && !builtin.is_free {
            let (preposition, verb) = (&self.verbs().spellings[verb].preposition, self.verbs().name(verb));
            return Err(Stop::Say(say!(
                self,
                "needs-second",
                verb,
                thing = self.name(target),
                preposition,
                is_person = false
            )));
        }
        self.note_unused(aimed.command, &made, &rest);
        self.instead_of(&made).unwrap_or(Ok(Intent::Move(made)))
    }

    /// For a command that no action hears.
    fn check_one_thing(self, builtin: &Builtin, rest: &[Word]) -> Result<(), Stop> {
        let Some(next) = rest.first() else { return Ok(()) };
        let takes_source = matches!(builtin.form, Form::FromAnywhere(_));
        match self.scope.mention_at(rest, 0).filter(|_| takes_source).map(|source| &rest[source.words.end..]) {
            Some([]) => Ok(()),
            None if takes_source && next.after != Link::Nothing => Err(self.not_seen(rest)),
            leftover => Err(self.leftover(leftover.unwrap_or(rest))),
        }
    }

    fn check_two_things(self, builtin: &Builtin, rest: &[Word], aimed: &Aimed, made: &Move) -> Result<(), Stop> {
        let leftover = &rest[aimed.second_length..];
        let Some(next) = leftover.first() else { return Ok(()) };
        if aimed.command.second.is_some() {
            let ignores_leftover = !made.actions.is_empty() || combines(builtin);
            return if ignores_leftover { Ok(()) } else { Err(self.leftover(leftover)) };
        }
        let means_a_thing =
            || next.after != Link::Nothing || self.lexicon().names_a_thing(self.world(), &text_of(rest));
        match made.actions.is_empty() {
            _ if aimed.worded => Ok(()),
            is_unheard if means_a_thing() || (is_unheard && builtin.pairs()) => Err(self.missing(builtin, rest)),
            true => Err(self.leftover(rest)),
            false => Ok(()),
        }
    }

    /// For an operand of `builtin` that `words` begin with, and that is not present.
    fn missing(self, builtin: &Builtin, words: &[Word]) -> Stop {
        if combines(builtin) { self.no_tool(words) } else { self.not_seen(words) }
    }

    fn on_nothing(self, builtin: &'static Builtin, verb: VerbId, reading: &Reading) -> Parsed {
        let (words, verbs) = (&reading.rest, self.verbs());
        let says_all = words.first().is_some_and(|word| self.grammar().all.contains(&word.text));
        let says_all = says_all && [&TAKE, &DROP, &PUT].contains(&builtin);
        // A room's `look` hears `look at` its words.
        let stem = verbs.id(first_word(verbs.key(reading.verb))).filter(|&stem| stem != reading.verb);
        let also = stem.filter(|&stem| verbs.spellings[stem].meaning == Some(Meaning::Builtin(&LOOK)));
        match self.targetless(reading, Command { needs_topic: says_all, also, ..reading.command() }, true)? {
            Some(intent) => Ok(intent),
            None if says_all => self.on_all(builtin, reading),
            // Nobody who types `sit` has asked to enter anything.
            None if words.is_empty() && builtin == &ENTER => {
                Err(Stop::Say(say!(self, "needs-thing", verb = self.grammar().before_thing(verbs.key(verb)))))
            }
            None if words.is_empty() => Err(Stop::Say(say!(self, "needs-thing", verb = verbs.name(verb)))),
            None if builtin == &EXAMINE && self.grammar().me.contains(&text_of(words)) => self.me(),
            None => Err(self.missing(builtin, words)),
        }
    }

    /// `take all`, `take all from X`, `drop all` and `put all in X`, each perhaps with `but` and some things.
    fn on_all(self, verb: &Builtin, reading: &Reading) -> Parsed {
        let (world, view) = (self.world(), self.scope.view);
        let (mut holder, mut spared, mut sparing) = (None, Vec::new(), false);
        let mut rest = &reading.rest[1..];
        while let [word, after @ ..] = rest {
            // `take all from box and bag` spares nothing.
            if !sparing && self.grammar().and.contains(&word.text) && world.format != Format::One {
                return Err(Stop::Say(say!(self, "list-one-at-a-time")));
            } else if self.grammar().but.contains(&word.text) {
                (sparing, rest) = (true, after);
                continue;
            }
            let mention = self.scope.mention_at(rest, 0).ok_or_else(|| self.not_seen(rest))?;
            if sparing && word.after == Link::Nothing {
                spared.extend(&mention.things);
            } else if verb != &DROP && holder.is_none() {
                let (verb, preposition) =
                    (self.verbs().name(reading.verb), &self.verbs().spellings[reading.verb].preposition);
                let question = |words: &str, kind| say!(self, "which-container", words, kind, verb, preposition);
                holder = Some(self.choose(rest, &mention, question)?);
            } else {
                return Err(self.leftover(rest));
            }
            rest = &rest[mention.words.end..];
        }
        if verb == &PUT && holder.is_none() {
            return Err(Stop::Say(say!(self, "needs-container")));
        }
        let is_meant = |item: ItemId| match (verb == &TAKE, holder) {
            (true, None) => {
                world.items[item].portable && !self.is_in_portable(item) && !view.has(item) && view.seat() != Some(item)
            }
            (true, Some(holder)) => {
                world.items[item].portable && holder.item().map(Place::Container) == Some(view.state.place(item))
            }
            // Nobody means their clothes by `all`.
            _ => view.state.place(item) == Place::Inventory && holder != Some(Thing::Item(item)) && !view.wears(item),
        };
        let things =
            self.scope.present.iter().filter(|thing| thing.item().is_some_and(is_meant) && !spared.contains(*thing));
        let second = holder.map(|holder| format!("[{}]", world.thing_id(holder))).unwrap_or_default();
        let line = |thing| {
            self.grammar().line(self.verbs().key(reading.verb), &format!("[{}] {second}", world.thing_id(thing)))
        };
        let lines: Vec<_> = things.map(|&thing| (thing, line(thing))).collect();
        if !lines.is_empty() {
            return Ok(Intent::Each(lines));
        }
        let closed = holder.filter(|&holder| world.latch(holder).is_some() && !view.state.bit(Var::Open(holder)));
        Err(Stop::Say(match closed {
            Some(holder) => say!(self, "all-closed", thing = self.name(holder)),
            None if verb == &TAKE => say!(self, "all-nothing-here"),
            None => say!(self, "all-nothing-carried", verb = self.verbs().name(reading.verb)),
        }))
    }

    /// Taking a bag is enough: nobody means to empty it too.
    fn is_in_portable(self, item: ItemId) -> bool {
        matches!(self.scope.view.state.place(item), Place::Container(holder) if self.world().items[holder].portable)
    }
}

/// Whether it only brings two things together.
fn combines(builtin: &Builtin) -> bool {
    builtin.pairs() && builtin != &PUT
}
