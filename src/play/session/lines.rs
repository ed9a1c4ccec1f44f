//! What a typed line is for: commands, the answer to a question, a word that mends the last line, or a menu's choice.

use super::{Mending, Pending, Response, Session};
use crate::lang::say;
use crate::model::{Format, ItemId, Thing};
use crate::play::credits;
use crate::play::history::Typed;
use crate::play::menu::number_in;
use crate::play::parse::{Intent, Pick};
use crate::play::phrase::normalise;
use crate::play::question::{answered, asking};
use crate::play::reply::{Reply, Style};
use crate::play::trace::Traced;
use crate::play::understand::{Failure, Gap, Setting, Understood, first_command, is_answer, understand};
use crate::play::verbs::{Meaning, Meta};
use crate::rules::Happening;

const WRONG_ANSWERS_ALLOWED: usize = 2;

impl Session {
    /// Carries out the first command of `line`. [`proceed`](Self::proceed) carries out any others.
    pub fn submit(&mut self, line: &str) -> Response {
        self.trace.clear();
        self.rest.clear();
        match self.pending.take() {
            Some(pending) => {
                self.moves.clear();
                self.answer(pending, line)
            }
            None => self.begin_line(line),
        }
    }

    /// Carries out the next command of the last line, unless a failure, a question or an ending has stopped it.
    pub fn proceed(&mut self) -> Option<Response> {
        let rest = std::mem::take(&mut self.rest);
        (!rest.is_empty()).then(|| self.begin_line(&rest))
    }

    /// The commands of the last line that have yet to be carried out.
    pub fn rest(&self) -> &str {
        &self.rest
    }

    /// Gives up the rest of the line, and says so.
    pub fn abandon(&mut self) -> Reply {
        match std::mem::take(&mut self.rest) {
            line if line.is_empty() => Reply::default(),
            line => Reply::of(Style::Notice, say!(self.world, "line-abandoned", line)),
        }
    }

    /// Plays a line with its answers. A question that they leave open is dropped.
    pub fn replay(&mut self, typed: Typed) {
        self.perform(typed);
        self.pending = None;
    }

    fn begin_line(&mut self, line: &str) -> Response {
        self.moves.clear();
        let (present, traced) = (self.view().present(), self.trace.len());
        let setting = Setting { scope: self.scope(&present), group: &self.group, picks: &[] };
        let (first, rest) = first_command(setting, line);
        let command = match &self.mending {
            Some(Mending::Answer(_)) if normalise(self.world.grammar(), line) == self.world.grammar().cancel => {
                self.mending = None;
                return Response::Told(Reply::of(Style::Refusal, say!(self.world, "answer-cancelled")));
            }
            Some(Mending::Answer(gap)) if is_answer(setting, &first) => gap.filled(&first).into(),
            _ => first,
        };
        let command: &str = &command;
        self.rest = rest.into();
        let response = match self.menu.as_ref().and_then(|menu| menu.complaint(self.describer(), command)) {
            Some(complaint) => Response::Told(complaint),
            None => {
                let picked = self.menu.take().and_then(|menu| menu.pick(self.describer(), command));
                self.perform_among(picked.unwrap_or_else(|| command.into()), &present)
            }
        };
        let Response::Told(mut reply) = response else { return response };
        let is_refusal = |it: &Traced| matches!(it.happening, Happening::Refused(..) | Happening::ActionRefused(_));
        let has_failed = self.trace.iter().skip(traced).any(is_refusal)
            || reply.paragraphs.iter().any(|it| it.style == Style::Refusal);
        if self.state().ending().is_some() && !has_failed {
            self.rest.clear();
        } else if self.pending.is_some() || matches!(self.mending, Some(Mending::Answer(_))) {
            // The question comes last, where its answer is typed.
            reply = self.abandon().then(reply);
        } else if has_failed {
            reply = reply.then(self.abandon());
        }
        Response::Told(reply)
    }

    fn perform(&mut self, typed: Typed) -> Response {
        self.perform_among(typed, &self.view().present())
    }

    /// Finding what is `present` takes a pass over every item of the pack.
    fn perform_among(&mut self, typed: Typed, present: &[Thing]) -> Response {
        let mending = self.mending.take();
        let setting = Setting { scope: self.scope(present), group: &self.group, picks: &typed.picks };
        let mut outcome = understand(setting, typed.exact.as_ref().unwrap_or(&typed.line));
        if self.state().ending().is_some() && !matches!(outcome, Ok(Understood { intent: Intent::Meta(..), .. })) {
            match self.lexicon.verbs.meaning(&normalise(self.world.grammar(), &typed.line)) {
                Some(Meaning::Meta(meta)) => return self.obey(meta, String::new(), None),
                _ => outcome = Err(Failure::Say(say!(self.world, "game-over"), None)),
            }
        }
        Response::Told(match outcome {
            Ok(Understood { intent: Intent::Meta(meta, argument), .. }) => return self.obey(meta, argument, mending),
            Ok(understood) => {
                self.last = Some(typed.clone());
                self.play(&understood, typed)
            }
            Err(Failure::Say(..)) if self.is_stray_number(&typed.line) => {
                Reply::of(Style::Refusal, say!(self.world, "topics-closed"))
            }
            Err(Failure::Say(problem, gap)) => {
                let rest = if self.rest.is_empty() { String::new() } else { format!(". {}", self.rest) };
                self.mending = gap.map(|gap| Mending::Oops(Gap { after: gap.after + &rest, ..gap }));
                Reply::of(Style::Refusal, problem)
            }
            Err(Failure::Lacks(question, gap)) => {
                self.mending = Some(Mending::Answer(gap));
                Reply::of(Style::Refusal, question)
            }
            Err(Failure::Ask(question)) => self.ask(Pending { typed, question, wrong_answers: 0 }, ""),
        })
    }

    fn obey(&mut self, meta: Meta, argument: String, mending: Option<Mending>) -> Response {
        let refusal = |text| Reply::of(Style::Refusal, text);
        Response::Told(match meta {
            Meta::Request(request) => return Response::Outside(request, argument),
            Meta::Again => return self.again(),
            Meta::Undo => self.undo(),
            Meta::Exits => self.describer().exits(),
            Meta::About => credits::about(&self.world),
            Meta::Credits => credits::credits(&self.world),
            Meta::Verbose | Meta::Brief => {
                self.brevity.is_on = meta == Meta::Brief;
                Reply::of(Style::Notice, say!(self.world, "brevity-changed", is_brief = self.brevity.is_on))
            }
            Meta::Oops => match mending {
                Some(Mending::Oops(gap)) if !argument.is_empty() => {
                    let line = gap.filled(&argument) + if self.rest.is_empty() { "" } else { ". " } + &self.rest;
                    return self.begin_line(&line);
                }
                Some(Mending::Oops(_)) => {
                    self.mending = mending;
                    refusal(say!(self.world, "oops-needs-word"))
                }
                Some(Mending::Answer(_)) | None => refusal(say!(self.world, "oops-nothing")),
            },
        })
    }

    /// Whether it seems meant for a menu that has closed.
    fn is_stray_number(&self, line: &str) -> bool {
        let is_near = |&person: &ItemId| self.view().is_present(Thing::Item(person));
        number_in(line).is_some() && self.state().ending().is_none() && self.lexicon.people.iter().any(is_near)
    }

    fn again(&mut self) -> Response {
        // Taken, because a pack's own `g` reads as `again` in another room, and would repeat itself for ever.
        let Some(last) = self.last.take() else {
            return Response::Told(Reply::of(Style::Refusal, say!(self.world, "again-nothing")));
        };
        let response = self.perform(last.clone());
        self.last = Some(last);
        response
    }

    fn ask(&mut self, pending: Pending, complaint: &str) -> Reply {
        let reply = Reply::of(Style::Question, format!("{complaint}{}", asking(self.describer(), &pending.question)));
        self.pending = Some(pending);
        reply
    }

    fn answer(&mut self, mut pending: Pending, line: &str) -> Response {
        let grammar = self.world.grammar();
        if line.trim().is_empty() || normalise(grammar, line) == grammar.cancel {
            return Response::Told(Reply::of(Style::Refusal, say!(self.world, "answer-cancelled")));
        }
        let gives_up = pending.wrong_answers == WRONG_ANSWERS_ALLOWED;
        let complaint = match answered(self.scope(&[]), &pending.question, line)[..] {
            [thing] => {
                pending.typed.picks.push(Pick { at: pending.question.at, thing });
                return self.perform(pending.typed);
            }
            [] if self.world.format != Format::One && self.is_command(line) => return self.begin_line(line),
            [] => say!(self.world, "answer-none", gives_up),
            _ => say!(self.world, "answer-several", gives_up),
        };
        pending.wrong_answers += 1;
        let reply =
            if gives_up { Reply::of(Style::Refusal, complaint) } else { self.ask(pending, &(complaint + "\n")) };
        Response::Told(reply)
    }

    fn is_command(&self, line: &str) -> bool {
        let present = self.view().present();
        !is_answer(Setting { scope: self.scope(&present), group: &self.group, picks: &[] }, line)
    }
}
