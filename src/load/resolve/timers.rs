//! Resolving timers. Each is a counter, two flags and the routines that count it down.

use super::Resolver;
use super::made::setting;
use super::resolver::TimerVars;
use crate::diagnostic::Diagnostic;
use crate::load::file::Entry;
use crate::load::index::{Sort, Wanted};
use crate::model::*;
use crate::pack;
use crate::source::{Spanned, Str};

impl Resolver<'_> {
    pub(super) fn make_timer_vars(&mut self) {
        let timers = Vec::from_iter(self.index.of(Sort::Timer).map(|(symbol, _)| symbol));
        for (symbol, entry) in timers.into_iter().zip(self.entries(|entries| &entries.timers)) {
            let (id, turns) = (&entry.value.id.0, entry.value.turns.0);
            let [running, fresh] = [Purpose::Running, Purpose::Fresh].map(|it| self.make_flag(it, id, id.span));
            self.timer_vars.push(TimerVars { counter: self.as_counter(symbol), turns, running, fresh });
        }
    }

    pub(super) fn timer_named(&mut self, pack::TimerRef(id): &pack::TimerRef) -> TimerVars {
        let position = self.find(id, Wanted::Timer).map(|symbol| symbol.position as usize);
        position.and_then(|position| self.timer_vars.values().nth(position)).copied().unwrap_or_default()
    }

    pub(super) fn timer(&mut self, id: TimerId, Entry { value: timer, .. }: &Entry<pack::Timer>) -> Timer {
        let (TimerVars { counter, turns, running, fresh }, span) = (self.timer_vars[id], timer.id.0.span);
        if turns < 1 {
            let error = Diagnostic::error("invalid-value", timer.turns.span, "a timer needs at least one turn");
            self.conflict(error.help("for something that happens at once, use an event"));
        }
        let (measure, name) = (Measure::Timer, timer.id.0.value.clone());
        self.world.counters.push(Counter {
            id: name,
            measure,
            is_shown: false,
            start: turns,
            min: 0,
            max: turns,
            span,
        });
        self.set_at_start.extend((timer.running == Some(true)).then_some(running));

        let (left, is_set) =
            (Var::Counter(counter), |flag| Condition::from(Atom::bit(Var::Flag(flag))).written_at(span));
        let counts = [is_set(running), !is_set(fresh)].into_iter().chain(self.conditions(&timer.r#while)).collect();
        let expires = vec![is_set(running), !Condition::from(Atom::AtLeast(left, 1)).written_at(span)];
        let expiry = [setting(running, false, span)].into_iter().chain(self.effects(&timer.effects)).collect();
        for (duty, when, effects) in [
            (Duty::Count(id), counts, vec![Effect { op: Op::Add(left, -1), span }]),
            (Duty::Expire(id), expires, expiry),
        ] {
            self.world.routines.push(Routine { duty, when, effects, span });
        }
        let warnings = timer.warnings.0.iter().map(|(left, text)| (self.turns_left(left, turns), self.text(text)));
        Timer { counter, running, warnings: warnings.collect(), response: self.optional_text(&timer.response) }
    }

    fn turns_left(&mut self, written: &Spanned<Str>, turns: i32) -> i32 {
        written.parse().ok().filter(|left| (0..turns.max(1)).contains(left)).unwrap_or_else(|| {
            let message = format!("this timer never counts down to `{}`", written.value);
            let help = format!("a warning's key is the turns left after a move, from {} down to 0", turns.max(1) - 1);
            self.conflict(Diagnostic::error("invalid-value", written.span, message).help(help));
            0
        })
    }
}
