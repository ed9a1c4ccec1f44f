//! The games that transcripts hold, as moves from which the prover can start.

use std::cell::Cell;

use super::session::{Response, Session};
use super::transcript::Transcript;
use super::verbs::Request;
use crate::model::World;
use crate::rules::Move;

/// The moves of one game from its start. Nothing is known of where they lead.
pub type Seed = Vec<Move>;

/// Bounds the memory of all seeds together, since each `undo` may copy a whole game.
const MOST_MOVES: usize = 500_000;

/// Types the commands of each transcript, and returns the games that they play. The expected replies do not matter.
///
/// `restart` begins another game, and one that ends and is then undone is kept too. A game is cut at a debug command or
/// at `load`. Other commands that make no move, such as `hint` and `save`, are passed over.
pub fn seeds(world: &World, texts: impl IntoIterator<Item = String>, should_stop: &dyn Fn() -> bool) -> Vec<Seed> {
    let mut session = None;
    let (mut games, is_full) = (Games::default(), Cell::new(false));
    let stop = || is_full.get() || should_stop();
    for text in texts.into_iter().take_while(|_| !stop()) {
        let session = session.get_or_insert_with(|| Session::new(world.clone()));
        let play = |line: Option<&str>| {
            let reply = match line {
                Some(line) => games.submit(session, line),
                None => games.restart(session),
            };
            is_full.set(games.moves_kept + games.current.len() >= MOST_MOVES);
            reply
        };
        Transcript::replay_until(&text, play, stop);
    }
    games.keep();
    games.kept
}

#[derive(Default)]
struct Games {
    kept: Vec<Seed>,
    moves_kept: usize,
    current: Seed,
    /// The length of `current` before each step that `undo` can take back.
    steps: Vec<usize>,
    /// Whether a move has been made since `current` was last kept.
    is_new: bool,
    is_cut: bool,
}

impl Games {
    /// Returns the game's reply, by which a transcript tells its commands from its text.
    fn submit(&mut self, session: &mut Session, line: &str) -> String {
        self.is_cut |= line.starts_with('/') && session.question().is_none();
        let (mut replies, mut next) = (Vec::new(), Some(session.submit(line)));
        while let Some(response) = next {
            match response {
                Response::Told(reply) => replies.push(reply.text()),
                Response::Outside(Request::Restart, _) => replies.push(self.restart(session)),
                Response::Outside(request, _) => self.is_cut |= request == Request::Load,
            }
            if !self.is_cut {
                self.follow(session);
            }
            next = session.proceed();
        }
        replies.join("\n\n")
    }

    fn follow(&mut self, session: &Session) {
        if let Some(&length) = self.steps.get(session.history().steps().len()) {
            self.current.truncate(length);
            self.steps.pop();
        } else if session.history().steps().len() > self.steps.len() {
            self.steps.push(self.current.len());
            self.current.extend_from_slice(session.moves());
            self.is_new = true;
        }
        if session.state().ending().is_some() {
            self.keep();
        }
    }

    fn restart(&mut self, session: &mut Session) -> String {
        self.keep();
        (self.current, self.steps, self.is_cut) = Default::default();
        session.begin().text()
    }

    fn keep(&mut self) {
        if std::mem::take(&mut self.is_new) && !self.current.is_empty() {
            self.moves_kept += self.current.len();
            self.kept.push(self.current.clone());
        }
    }
}
