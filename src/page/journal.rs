//! Every line that the player has given. To play them again brings back what no save holds: the story so far, the moves
//! to undo, and a transcript that starts at the beginning.

use crate::console::{Console, Hints, Options, Reply};
use crate::model::World;
use crate::play::transcript::{exchange, prompt};
use crate::source::Sources;

#[derive(Default)]
pub struct Journal(String);

impl From<String> for Journal {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl Journal {
    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn len(&self) -> usize {
        self.0.lines().count()
    }

    pub fn add(&mut self, line: &str) {
        self.0.extend([line, "\n"]);
    }

    /// Plays it in a new game whose saves are in memory, as `world test` would. `None` stands before the opening.
    pub fn replay(&self, world: &World, hints: Hints, mut told: impl FnMut(&Console, Option<&str>, Reply)) -> Console {
        let mut console = Console::new(world.clone(), Sources::default(), Options { hints, ..Options::default() });
        let opening = console.new_game();
        told(&console, None, opening);
        for line in self.0.lines() {
            let reply = console.submit(line);
            told(&console, Some(line), reply);
        }
        console
    }

    /// Whether it leads to the game that `console` is at. It does not after the loading of a save that it did not make.
    pub fn leads_to(&self, console: &Console) -> bool {
        self.replay(console.world(), Hints::Deferred, |_, _, _| ()).state() == console.state()
    }

    /// Lines to which `world test` would give another reply are comments: a hint, and what it takes for a debug command.
    pub fn transcript(&self, world: &World) -> String {
        let mut text = String::new();
        self.replay(world, Hints::Deferred, |console, line, reply| {
            let Some(line) = line else { return text += &exchange(None, &reply.text()) };
            let hint = console.requests().last().filter(|_| console.awaits_hint()).map(|hint| hint.at);
            let cut = if line.starts_with('/') { 0 } else { line.floor_char_boundary(hint.unwrap_or(line.len())) };
            let (played, left_out) = line.split_at(cut);
            if !played.is_empty() || left_out.is_empty() {
                text += &exchange(Some(played), &reply.text());
            }
            if !left_out.is_empty() {
                text += &format!("\n# {}\n", prompt(left_out));
            }
        });
        text
    }
}
