//! One verb for several things: a list, `them`, or `all` after a verb that the parser does not know it for.

use std::ops::Range;

use super::breaks::Break;
use super::lead::Lead;
use super::reader::{Failure, Gap, Outcome, Reader, Understood, span_of};
use crate::lang::say;
use crate::model::Thing;
use crate::play::parse::{Intent, Named, is_text};
use crate::play::phrase::{Link, Word, text_of, tokens, words};
use crate::play::scope::Mention;
use crate::rules::library::{COMBINE, DROP, GO, PUT, TAKE};

/// Things, and the bytes of the line that name them.
type Listed = (Vec<Thing>, Range<usize>);

impl Reader<'_> {
    /// `None` if the line has no list.
    pub(super) fn list(&self) -> Option<Outcome> {
        let lead = self.lead.as_ref();
        let start = lead.map(|lead| lead.end).or(self.verb().and(self.tokens.first().map(|first| first.span.end)))?;
        let after_verb = &self.words[self.words.partition_point(|word| word.span.end <= start)..];
        let is_for_all = after_verb.iter().any(|word| self.grammar().all.contains(&word.text));
        if is_for_all || self.is_walk() {
            return None;
        }
        let breaks = Vec::from_iter(self.breaks().filter(|it| !it.is_final && it.span.start >= start));
        if let Some(topics) = self.on_each_topic(&breaks) {
            return Some(Ok(topics));
        }
        let members = breaks.iter().enumerate().find_map(|(at, first)| self.members(start, first, &breaks[at + 1..]));
        let (things, span) = match members {
            Some(Ok(found)) => found,
            Some(Err(failure)) => return Some(Err(failure)),
            None => {
                let group = |word: &Word| self.group.meant_by(self.world(), &word.text);
                let word =
                    after_verb.iter().find(|word| !group(word).is_empty() && !is_text(self.scope, &self.words))?;
                (self.present_of(group(word)), word.span.clone())
            }
        };
        if things.is_empty() {
            return Some(Err(Failure::Say(say!(self, "absent-group"), None)));
        }
        // In `mix flour and water`, the flour's own `mix` has always had the whole line.
        let is_for_first =
            |lead: &Lead<'_>| lead.builtin.is_none() && !things[1..].iter().any(|&it| self.listens(lead, it));
        if things.len() > 1 && lead.is_some_and(is_for_first) && self.is_promised() {
            return None;
        }
        Some(self.as_pair(&things, &span).unwrap_or_else(|| self.on_each(things, span)))
    }

    /// `take keys`, `drop both coins`.
    pub(super) fn on_each_named(&self) -> Option<Outcome> {
        let (lead, grammar) = (self.lead.as_ref().filter(|_| !self.is_walk() && !self.takes_text())?, self.grammar());
        let has_each = grammar.each.contains(&lead.rest.first()?.text);
        let words = &lead.rest[usize::from(has_each)..];
        words.first().filter(|first| !has_each || first.after == Link::Nothing)?;
        let end = (1..=words.len()).find(|&end| self.ends_phrase(words, end))?;
        let (last, front) = words[..end].split_last()?;
        let singulars = grammar.singulars(&last.text).map(|text| [front, &[Word { text, ..last.clone() }]].concat());
        let is_name = self.whole_name(&words[..end]).is_some();
        let mut names = has_each.then(|| words[..end].to_vec()).into_iter().chain(singulars.filter(|_| !is_name));
        let mut things = names.find_map(|name| self.whole_name(&name))?.things;
        // `take all bag` is from the bag.
        if is_name && matches!(things[..], [only] if !grammar.is_plural(&self.name(only))) {
            return None;
        }
        let is_held = |thing: &Thing| thing.item().is_some_and(|item| self.scope.view.has(item));
        let suits = |thing: &Thing| if lead.is(&TAKE) { !is_held(thing) } else { !lead.is(&DROP) || is_held(thing) };
        if things.iter().any(suits) {
            things.retain(suits);
        }
        Some(self.on_each(things, lead.rest[0].span.start..last.span.end))
    }

    /// `ask Pim about the tide and the boat`, where each is a topic of its own.
    fn on_each_topic(&self, breaks: &[Break]) -> Option<Understood> {
        let lead = self.lead.as_ref().filter(|_| !breaks.is_empty() && self.is_asking() && !self.is_format_1())?;
        let person = self.scope.mention_at(&lead.rest, 0)?;
        let (&[listener], start) = (&person.things[..], lead.rest.get(person.words.end)?.span.start) else {
            return None;
        };
        let starts = [start].into_iter().chain(breaks.iter().map(|it| it.span.end));
        let ends = breaks.iter().map(|it| it.span.start).chain([self.line.len()]);
        let (mut lines, mut moves) = (Vec::new(), Vec::new());
        for topic in starts.zip(ends).map(|(start, end)| self.line.get(start..end)) {
            let line = self.grammar().line(&lead.key, &format!("{} {}", self.exact(listener), topic?));
            let made = self.reread(&line).ok()?.made()?.clone();
            if !moves.contains(&made) {
                moves.push(made);
                lines.push((listener, line));
            }
        }
        let has_topics = moves.iter().all(|made| self.is_heard_by_words(made));
        let named = Named { last: Some(listener), ..Named::default() };
        (lines.len() > 1 && has_topics).then(|| Understood::new(Intent::List(lines), named))
    }

    /// `wear all`, `open all`. The parser itself knows `all` after the verbs that move things.
    pub(super) fn on_all(&self) -> Option<Outcome> {
        let lead = self.lead.as_ref().filter(|lead| ![&TAKE, &DROP, &PUT, &GO].iter().any(|&verb| lead.is(verb)))?;
        let all = lead.rest.first().filter(|word| self.grammar().all.contains(&word.text))?;
        if lead.library.is_some_and(|verb| verb.means.is_some()) {
            return None;
        }
        let has_but = lead.rest.iter().any(|word| self.grammar().but.contains(&word.text));
        Some(match self.suited(lead) {
            _ if lead.builtin.is_none() || has_but => Err(Failure::Say(say!(self, "all-one-at-a-time"), None)),
            things if things.is_empty() => Err(Failure::Say(say!(self, "all-nothing-suits", verb = lead.key), None)),
            things => self.on_each(things, all.span.clone()),
        })
    }

    /// Whether it begins with a name that nothing but a preposition or another name of a list follows.
    pub(super) fn begins_with_member(&self) -> bool {
        let end = self.breaks().next().map_or(self.line.len(), |next| next.span.start);
        let words = self.words_in(0..end);
        self.any_mention_at(&words, 0).is_some_and(|mention| self.ends_phrase(&words, mention.words.end))
    }

    /// The things on both sides of `first`, and of the breaks that go on from it.
    fn members(&self, start: usize, first: &Break, more: &[Break]) -> Option<Result<Listed, Failure>> {
        let before = self.words_in(start..first.span.start);
        let ends_there = |at| self.member_at(&before, at).filter(|(mention, _)| mention.words.end == before.len());
        let (mention, is_group) = (0..before.len()).find_map(ends_there)?;
        // What follows the first thing of `ask` may be any words.
        if mention.words.start > 0 && self.takes_text() {
            return None;
        }
        let is_second = mention.words.start > 0 && before[mention.words.start].after != Link::Nothing;
        let mut span = span_of(&before[mention.words.clone()]);
        let mut found = vec![(before, mention, is_group)];
        for (at, previous) in [first].into_iter().chain(more).enumerate() {
            let words = self.words_in(previous.span.end..more.get(at).map_or(self.line.len(), |next| next.span.start));
            let Some((mention, is_group)) = self.member_at(&words, 0).filter(|_| words[0].after == Link::Nothing)
            else {
                let is_a_name = || self.scope.lexicon.names_a_thing(self.world(), &text_of(&words));
                let is_meant =
                    !words.is_empty() && (is_a_name() || (previous.has_word || at > 0) && !self.is_promised());
                return is_meant.then(|| Err(self.not_seen(&words)));
            };
            let is_last = mention.words.end < words.len();
            span.end = span_of(&words[mention.words.clone()]).end;
            found.push((words, mention, is_group));
            if is_last {
                break;
            }
        }
        if is_second {
            return (!self.is_promised()).then(|| Err(Failure::Say(say!(self, "list-one-at-a-time"), None)));
        }
        let mut things = Vec::new();
        for (words, mention, is_group) in &found {
            let chosen =
                if *is_group { Ok(mention.things.clone()) } else { self.choose(words, mention).map(|it| vec![it]) };
            match chosen {
                Ok(chosen) => things.extend(Vec::from_iter(chosen.into_iter().filter(|thing| !things.contains(thing)))),
                Err(question) => return Some(Err(question)),
            }
        }
        Some(Ok((things, span)))
    }

    /// With whether it means all its things, and not one of them.
    fn member_at(&self, words: &[Word], start: usize) -> Option<(Mention, bool)> {
        match self.present_of(self.group.meant_by(self.world(), &words.get(start)?.text)) {
            things if things.is_empty() => self.any_mention_at(words, start).map(|mention| (mention, false)),
            things => Some((Mention { words: start..start + 1, things, has_adjectives: false }, true)),
        }
    }

    /// `mix flour and water` and `use key, door` are one command on two things.
    fn as_pair(&self, things: &[Thing], span: &Range<usize>) -> Option<Outcome> {
        let (&[first, second], lead) = (things, self.lead.as_ref()?) else { return None };
        let preposition = &self.grammar().preposition;
        let pair = format!("{} {preposition} {}", self.exact(first), self.exact(second));
        let understood = self.reread(&Gap::at(self.line, span.clone()).filled(&pair)).ok()?;
        let (view, is_pairing) =
            (self.scope.view, lead.library.is_some_and(|it| it.second.as_ref() == Some(preposition)));
        let is_pair = match &understood.intent {
            Intent::Move(made) if made.things.len() == 2 => {
                let works = |call| view.rule_for(view.world, call).is_ok();
                // Nobody who says `put bag and box` means the one to go in the other.
                let is_spaced = !self.words.iter().any(|word| self.grammar().and.contains(&word.text));
                !made.actions.is_empty()
                    || lead.is(&COMBINE)
                    || (made.builtin.is_some_and(works) && (is_spaced || !lead.is(&PUT)))
            }
            _ => is_pairing,
        };
        (is_pair && understood.is_whole).then_some(Ok(understood))
    }

    fn on_each(&self, things: Vec<Thing>, span: Range<usize>) -> Outcome {
        let gap = Gap { before: self.settled(0..span.start)?, after: self.settled(span.end..self.line.len())? };
        let lines = Vec::from_iter(things.iter().map(|&thing| (thing, self.unparted(&gap.filled(&self.exact(thing))))));
        match self.reread(&lines[0].1) {
            first if lines.len() == 1 => first,
            Err(Failure::Lacks(..)) if let Some(lead) = &self.lead => {
                let preposition = self.second_preposition(lead, things[0]);
                let question = say!(self, "needs-second-for-several", verb = lead.key, preposition);
                Err(Failure::Lacks(question, self.gap_at_end(lead, preposition)))
            }
            Err(failure) => Err(failure),
            Ok(_) => {
                Ok(Understood::new(Intent::List(lines), Named { last: things.last().copied(), ..Named::default() }))
            }
        }
    }

    /// A part of the line, with `[id]` for each name that is in doubt, so that one answer serves the whole list.
    fn settled(&self, range: Range<usize>) -> Result<String, Failure> {
        let verb_end = self.lead.as_ref().map_or(0, |lead| lead.end).clamp(range.start, range.end);
        let (words, mut text, mut done) = (self.words_in(verb_end..range.end), String::new(), range.start);
        for mention in
            self.scope.mentions(&words).filter(|it| it.things.len() > 1 || self.is_pronoun(&words[it.words.start]))
        {
            let span = span_of(&words[mention.words.clone()]);
            // A contraction stands for a preposition too.
            let is_contraction = words[mention.words.start].after != Link::Nothing && self.grammar().inflects();
            if mention.things.len() > 1 || !is_contraction {
                text += &format!(
                    "{} {} ",
                    &self.line[done..span.start.max(done)],
                    self.exact(self.choose(&words, &mention)?)
                );
                done = span.end;
            }
        }
        Ok(text + &self.line[done..range.end])
    }

    fn is_pronoun(&self, word: &Word) -> bool {
        self.grammar().pronouns.contains_key(&word.text)
    }

    fn present_of(&self, things: &[Thing]) -> Vec<Thing> {
        things.iter().copied().filter(|&thing| self.scope.view.is_present(thing)).collect()
    }

    /// With their bytes in the whole line.
    pub(super) fn words_in(&self, range: Range<usize>) -> Vec<Word> {
        let mut found = words(self.grammar(), &tokens(self.grammar(), &self.line[range.clone()]));
        found.iter_mut().for_each(|word| word.span = word.span.start + range.start..word.span.end + range.start);
        found
    }
}
