//! What a proof may spend, and the meter that every search pays into.

use std::cell::Cell;

/// The limits of a proof. The caller owns the clock.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    /// Asked about once a millisecond. After it says true, whatever is still open is unknown.
    pub should_stop: &'a dyn Fn() -> bool,
    /// Told, as often, what is being worked on.
    pub progress: &'a dyn Fn(Progress),
    /// The bytes that one search may fill.
    pub memory: usize,
    /// A limit that is the same on every machine. A second is roughly a hundred million.
    pub effort: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// A few words, such as "careful play".
    pub question: &'static str,
    pub states: u64,
}

impl<'a> Budget<'a> {
    /// With the usual memory, and no progress reports.
    pub fn until(should_stop: &'a dyn Fn() -> bool) -> Self {
        Self { should_stop, progress: &|_| (), memory: 1 << 30, effort: u64::MAX }
    }

    /// A budget that gives the same answers on every run.
    pub fn effort(effort: u64) -> Self {
        Self { effort, ..Self::until(&|| false) }
    }
}

/// Why a search gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// Its share of effort is spent. It may do better with more.
    Effort,
    /// It cannot finish, with any effort: it needs too much memory, or does not suit this pack.
    Unable,
    /// The whole budget is spent.
    Stopped,
}

pub type Search<T> = Result<T, Halt>;

/// Searches share out effort, not time, so that a proof that finishes always prints the same.
pub struct Meter<'a> {
    budget: Budget<'a>,
    spent: Cell<u64>,
    share_ends: Cell<u64>,
    next_poll: Cell<u64>,
    stopped: Cell<bool>,
    out_of_memory: Cell<bool>,
    states: Cell<u64>,
    question: Cell<&'static str>,
}

const POLL_EVERY: u64 = 50_000;

impl<'a> Meter<'a> {
    pub fn new(budget: Budget<'a>) -> Self {
        let (spent, stopped, out_of_memory, states, question) = Default::default();
        let (share_ends, next_poll) = (Cell::new(u64::MAX), Cell::new(POLL_EVERY));
        Self { budget, spent, share_ends, next_poll, stopped, out_of_memory, states, question }
    }

    #[inline]
    pub fn spend(&self, effort: usize) -> Search<()> {
        let spent = self.spent.get() + effort as u64;
        self.spent.set(spent);
        if spent >= self.next_poll.get() {
            self.poll()?;
        }
        if spent > self.share_ends.get() { Err(Halt::Effort) } else { Ok(()) }
    }

    /// Runs `search` on at most `effort`, and on no more than is left of the share that it is part of.
    pub fn share<T>(&self, effort: u64, search: impl FnOnce() -> Search<T>) -> Search<T> {
        self.ending_at(self.share_ends.get().min(self.spent.get().saturating_add(effort)), search)
    }

    /// Runs `work` whatever is left of the present share: for work whose result is kept.
    pub fn unshared<T>(&self, work: impl FnOnce() -> Search<T>) -> Search<T> {
        let before = self.spent.get();
        let result = self.ending_at(u64::MAX, work);
        self.share_ends.set(self.share_ends.get().saturating_add(self.spent.get() - before));
        result
    }

    /// Fails if a search that holds this many bytes is too large.
    pub fn hold(&self, bytes: usize) -> Search<()> {
        if bytes <= self.budget.memory {
            return Ok(());
        }
        self.out_of_memory.set(true);
        Err(Halt::Unable)
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn count_state(&self) {
        self.states.set(self.states.get() + 1);
    }

    pub fn states(&self) -> u64 {
        self.states.get()
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.get()
    }

    pub fn ran_out_of_memory(&self) -> bool {
        self.out_of_memory.get()
    }

    pub fn work_on(&self, question: &'static str) {
        self.question.set(question);
    }

    fn ending_at<T>(&self, end: u64, search: impl FnOnce() -> Search<T>) -> Search<T> {
        let outer = self.share_ends.replace(end);
        let result = search();
        self.share_ends.set(outer);
        result
    }

    #[cold]
    fn poll(&self) -> Search<()> {
        if self.stopped.get() || self.spent.get() > self.budget.effort || (self.budget.should_stop)() {
            self.stopped.set(true);
            return Err(Halt::Stopped);
        }
        (self.budget.progress)(Progress { question: self.question.get(), states: self.states.get() });
        self.next_poll.set(self.spent.get() + POLL_EVERY);
        Ok(())
    }
}

/// For a search that is only worth a try: no answer is no failure, unless the whole budget is spent.
pub fn attempt<T>(result: Search<T>) -> Search<Option<T>> {
    match result {
        Ok(answer) => Ok(Some(answer)),
        Err(Halt::Stopped) => Err(Halt::Stopped),
        Err(_) => Ok(None),
    }
}

/// What came of several searches for one answer.
#[derive(Default)]
pub struct Turns {
    wants_effort: bool,
}

impl Turns {
    pub fn note<T>(&mut self, result: Search<T>) -> Search<Option<T>> {
        self.wants_effort |= matches!(result, Err(Halt::Effort));
        attempt(result)
    }

    /// The answer of the last search to try, or else why there is none.
    pub fn last<T>(mut self, result: Search<T>) -> Search<T> {
        self.note(result)?.map_or_else(|| self.halt(), Ok)
    }

    /// Why none of them gave the answer.
    pub fn halt<T>(&self) -> Search<T> {
        Err(if self.wants_effort { Halt::Effort } else { Halt::Unable })
    }
}

/// The effort that each search gets in each round. Starting again with four times as much wastes only a third.
pub fn rounds() -> impl Iterator<Item = u64> {
    std::iter::successors(Some(FIRST_EFFORT), |effort| effort.checked_mul(4))
}

pub const FIRST_EFFORT: u64 = 4_000_000;
