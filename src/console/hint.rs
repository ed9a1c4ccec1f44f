//! `hint` and `/winnable`: the prover's outlook, in words.

use std::cell::Cell;
use std::time::Duration;

use super::{Console, Hints, Inquiry, Outlook, Reply, Style};
use crate::lang::say;
use crate::play::{Grounding, Request};
use crate::words::count;

const SLOW: Duration = Duration::from_secs(1);

impl Console {
    pub(super) fn hint(&mut self) -> Result<Reply, String> {
        match self.options.hints {
            Hints::Awaited => {
                let outlook = self.outlook();
                Ok(self.hint_from(outlook))
            }
            Hints::Deferred => Ok(Reply::default()),
            Hints::Off => Err(say!(self, "hint-none")),
        }
    }

    /// Whether the last line ended at a deferred hint.
    pub fn awaits_hint(&self) -> bool {
        self.options.hints == Hints::Deferred && self.requests.last().is_some_and(|it| it.request == Request::Hint)
    }

    pub fn inquiry(&self) -> Inquiry {
        Inquiry { history: self.session.history().clone(), plan: self.plan.clone() }
    }

    /// Gives the hint that was deferred.
    pub fn advise(&mut self, outlook: Outlook) -> Reply {
        self.requests.clear();
        let reply = self.hint_from(outlook).then(self.session.abandon());
        self.seen_words.learn(&self.session, "", &reply);
        reply
    }

    /// The debug command, which shows the whole way.
    pub(super) fn winnable(&mut self) -> Reply {
        let text = match self.outlook() {
            Outlook::Win(moves) if moves.is_empty() => "The game has been won.".into(),
            Outlook::Win(moves) => {
                self.follow(&moves);
                let way = moves.join(", ").replace('\n', ", ");
                format!("The game can be won from here, for example in {}: {way}.", count(moves.len(), "move"))
            }
            lost @ (Outlook::Lost(_) | Outlook::LostAtLeast(_)) => return self.hint_from(lost),
            Outlook::Unknown => "Unknown: the prover ran out of time or memory.".into(),
            Outlook::Interrupted => "Unknown: the prover was stopped.".into(),
        };
        Reply::of(Style::Notice, text)
    }

    fn hint_from(&mut self, outlook: Outlook) -> Reply {
        let steps = self.session.history().steps();
        let text = match outlook {
            Outlook::Win(moves) => {
                self.follow(&moves);
                match moves.first() {
                    Some(next) => say!(self, "hint-try", command = self.for_player(next)),
                    None => say!(self, "hint-won"),
                }
            }
            Outlook::Lost(moves) => match steps.len().checked_sub(moves).map(|at| &steps[at].typed.line) {
                Some(line) => say!(self, "hint-undo", moves, line),
                None if self.origin.is_some() => say!(self, "hint-lost-when-saved"),
                None => say!(self, "hint-never-winnable"),
            },
            Outlook::LostAtLeast(moves) => say!(self, "hint-undo-at-least", moves),
            Outlook::Unknown => say!(self, "hint-timed-out"),
            Outlook::Interrupted => say!(self, "hint-stopped"),
        };
        Reply::of(Style::Notice, text)
    }

    fn follow(&mut self, win: &[String]) {
        if !self.plan.ends_with(win) {
            self.plan = win.to_vec();
        }
    }

    fn outlook(&mut self) -> Outlook {
        let (start, is_slow) = ((self.options.clock)(), Cell::new(false));
        let known = self.seeds.take();
        let should_stop = || {
            let elapsed = (self.options.clock)() - start;
            if elapsed > SLOW && !is_slow.replace(true) {
                (self.options.on_slow_hint)(&say!(self, "hint-slow"));
            }
            self.interrupt.is_raised() || elapsed > self.options.patience
        };
        // Vast transcripts must leave time for the search.
        let has_read_enough = || should_stop() || (self.options.clock)() - start > self.options.patience / 3;
        let mut are_whole = true;
        let seeds = known.unwrap_or_else(|| {
            let seeds = (self.options.seeds)(self.world(), &has_read_enough);
            are_whole = !self.interrupt.is_raised();
            seeds
        });
        let outlook = self.inquiry().outlook(self.world(), self.session.lexicon(), &seeds, &should_stop);
        self.seeds = are_whole.then_some(seeds);
        // Taken even if it came too late to stop anything, since it was meant for this.
        match (outlook, self.interrupt.take()) {
            (Outlook::Unknown, true) => Outlook::Interrupted,
            (outlook, _) => outlook,
        }
    }

    fn for_player(&self, line: &str) -> String {
        let grounding = Grounding::new(self.world(), self.session.lexicon());
        let friendly = grounding.parse(self.state(), line).map(|it| grounding.spell_for_player(self.state(), &it));
        let quoted = friendly.as_deref().unwrap_or(line).split('\n').map(|text| say!(self, "in-quotes", text));
        quoted.reduce(|command, answer| say!(self, "hint-answer", command, answer)).unwrap_or_default()
    }
}
