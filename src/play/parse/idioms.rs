//! Common ways of putting things, tried only for a line that otherwise means nothing.

use std::ops::Range;

use super::{Intent, Parsed, Parser, Stop};
use crate::lang::{Grammar, Sense, fill, say};
use crate::model::{Direction, Format, Owner, Thing};
use crate::play::naming::directions_of;
use crate::play::phrase::{Token, join, text, words};
use crate::rules::library::{EXAMINE, GO};
use crate::rules::{Command, Move, NO_WORDS, Pattern};

/// A placeholder of an idiom, and the tokens that stand for it.
type Gap<'p> = (&'p str, Range<usize>);

impl Parser<'_> {
    /// By the first idiom that makes sense of the line or, failing that, the first that has something to say of it.
    pub(super) fn idiom(self) -> Option<Parsed> {
        let idioms = self.grammar().idioms.iter().filter(|idiom| !idiom.old || self.world().format == Format::One);
        let lines = idioms.flat_map(|idiom| idiom.lines.iter().map(|line| (line, &idiom.means)));
        let mut problem = None;
        for (gaps, sense) in lines.filter_map(|(line, sense)| Some((fit(self.grammar(), line, self.tokens)?, sense))) {
            match self.in_sense(sense, &gaps) {
                Some(Err(Stop::Say(text))) => _ = problem.get_or_insert(text),
                None => {}
                understood => return understood,
            }
        }
        problem.map(|text| Err(Stop::Say(text)))
    }

    /// `go north east` and `row north` are no `go north` and `row`, with a word to spare.
    pub(super) fn move_or_idiom(self, made: Move) -> Parsed {
        let Some((cell, unused)) = self.unused.and_then(|cell| Some((cell, cell.take()?))) else {
            return Ok(Intent::Move(made));
        };
        let is_walk = made.builtin.is_some_and(|call| call.verb == &GO);
        let is_in_doubt = match self.world().format {
            Format::One => {
                is_walk && matches!(&unused.words[..], [word] if self.grammar().direction(&word.text).is_some())
            }
            _ => is_walk || unused.objection.is_some(),
        };
        match is_in_doubt.then(|| self.idiom()).flatten() {
            Some(Err(Stop::Say(_))) | None => {
                cell.replace(Some(unused));
                Ok(Intent::Move(made))
            }
            Some(parsed) => parsed,
        }
    }

    pub(super) fn me(self) -> Parsed {
        Ok(match self.world().player_description {
            Some(_) => Intent::Me,
            None => return Err(Stop::Say(say!(self, "self-examined"))),
        })
    }

    fn in_sense(self, sense: &Sense, gaps: &[Gap<'_>]) -> Option<Parsed> {
        let (grammar, gap) = (self.grammar(), gaps.first().map_or(0..0, |(_, gap)| gap.clone()));
        let verb = &self.tokens.iter().find(|token| !grammar.is_skipped(&token.text))?.text;
        let own = self.verbs().starting(verb).iter().filter(|&&it| self.verbs().spellings[it].meaning.is_none());
        let commands = own.map(|&verb| Command::new(self.verbs().spellings[verb].stands_for, None, NO_WORDS));
        let listens = |thing: Thing| commands.clone().any(|command| self.listens(thing, command));
        let reread = |line: &str| Some(self.reread(line, self.scope.memory));
        match sense {
            Sense::Walk(way) => Some(self.walk(way)),
            Sense::Exit(way) => self.scope.view.exit(grammar.direction(way)?).map(|_| self.walk(way)),
            Sense::Command(line) => reread(&filled(line, gaps, self.tokens)),
            Sense::Action(line) => reread(&filled(line, gaps, self.tokens))
                .filter(|parsed| matches!(parsed, Ok(Intent::Move(made)) if !made.actions.is_empty())),
            Sense::Reply(id) => Some(Err(Stop::Say(self.language().format(id, &[])))),
            Sense::Lamp(line) => {
                let thing = self.only_thing(gap)?.ok().filter(|&thing| !listens(thing))?;
                let lamp = &self.world().items[thing.item()?];
                let line = (lamp.light && lamp.switchable).then_some(line)?;
                reread(&fill(line, &[("{thing}", &format!("[{}]", lamp.id))]))
            }
            Sense::Direction => {
                let [word] = &words(grammar, &self.tokens[gap])[..] else { return None };
                grammar.direction(&word.text).filter(|&way| way != Direction::In).map(|_| self.walk(&word.text))
            }
            Sense::Door => self.through_door(gap),
            Sense::Room => {
                let rooms = self.known_rooms(&words(grammar, &self.tokens[gap]));
                (!rooms.is_empty()).then_some(Ok(Intent::Travel(rooms)))
            }
            Sense::Enter if self.only_thing(gap.clone()).is_some_and(|thing| thing.is_ok_and(listens)) => None,
            Sense::Enter => self.through_door(gap).or_else(|| Some(Err(Stop::Say(say!(self, "try-any-direction"))))),
            Sense::Glance => self.glance(gap),
            Sense::Me => Some(self.me()),
            Sense::Back => Some(self.back()),
        }
    }

    fn walk(self, way: &str) -> Parsed {
        self.reread(&join([self.grammar().verb_name(GO.id), way]), self.scope.memory)
    }

    fn through_door(self, gap: Range<usize>) -> Option<Parsed> {
        self.only_thing(gap)?.map_or_else(|question| Some(Err(question)), |door| self.walk_through(door))
    }

    pub(super) fn walk_through(self, door: Thing) -> Option<Parsed> {
        Some(self.walk(self.grammar().direction_name(directions_of(self.scope.view, door).next()?)))
    }

    fn glance(self, gap: Range<usize>) -> Option<Parsed> {
        let glance = |thing| {
            // What such an action would say or hide cannot be told without making the move.
            let examines = |pattern: &Pattern| self.dispatch().verbs[pattern.verb].builtin == Some(&EXAMINE);
            if self.dispatch().all_patterns(Owner::Thing(thing)).any(examines) {
                return Err(Stop::Say(say!(self, "try-examine", thing = self.name(thing))));
            }
            Ok(Intent::Glance(thing))
        };
        Some(self.only_thing(gap)?.and_then(glance))
    }

    /// The thing that all the words in `gap` name.
    fn only_thing(self, gap: Range<usize>) -> Option<Result<Thing, Stop>> {
        let (verb, rest) = (&self.tokens[..gap.start], &self.tokens[gap]);
        let rest = words(self.grammar(), rest);
        let Some(mention) = self.scope.mention_at(&rest, 0) else {
            return (!rest.is_empty() && verb.first().is_none_or(|it| it.text != self.grammar().verb_name(GO.id)))
                .then(|| Err(self.not_seen(&rest)));
        };
        let question = |words: &str, kind| self.which(words, kind, &text(verb));
        (mention.words.end == rest.len()).then(|| self.choose(&rest, &mention, question))
    }
}

/// `template` with the words that stand for the placeholders of `pattern`, if `tokens` fit that.
pub fn fitted(grammar: &Grammar, pattern: &str, tokens: &[Token], template: &str) -> Option<String> {
    fit(grammar, pattern, tokens).map(|gaps| filled(template, &gaps, tokens))
}

fn filled(template: &str, gaps: &[Gap<'_>], tokens: &[Token]) -> String {
    let texts = Vec::from_iter(gaps.iter().map(|(placeholder, gap)| (*placeholder, text(&tokens[gap.clone()]))));
    fill(template, &Vec::from_iter(texts.iter().map(|(placeholder, text)| (*placeholder, text.as_str()))))
}

/// Each gap is as short as it can be. Articles are passed over wherever `pattern` wants a word.
fn fit<'p>(grammar: &Grammar, pattern: &'p str, tokens: &[Token]) -> Option<Vec<Gap<'p>>> {
    /// A pattern with more would take too long to try.
    const MOST_GAPS: usize = 3;
    pattern.matches('{').nth(MOST_GAPS).is_none().then(|| fit_from(grammar, pattern, tokens, 0))?
}

fn fit_from<'p>(grammar: &Grammar, pattern: &'p str, tokens: &[Token], at: usize) -> Option<Vec<Gap<'p>>> {
    let (part, rest) = pattern.split_once(' ').unwrap_or((pattern, ""));
    if part.starts_with('{') {
        let mut ends = at + usize::from(part != "{words}")..=tokens.len();
        return ends.find_map(|end| Some([vec![(part, at..end)], fit_from(grammar, rest, tokens, end)?].concat()));
    }
    let is_wanted = |token: &Token| part.split('|').any(|word| token.text == word);
    match (at..tokens.len()).find(|&next| is_wanted(&tokens[next]) || !grammar.articles.contains(&tokens[next].text)) {
        None => part.is_empty().then(Vec::new),
        Some(next) => is_wanted(&tokens[next]).then(|| fit_from(grammar, rest, tokens, next + 1))?,
    }
}
