//! The rules of the game, played through typed lines.

/// A test for each row: its name, and the games in which to [`Game::check`] its scripts.
macro_rules! scripts {
    ($($name:ident: $($game:expr => $script:expr),+;)*) => {
        $(#[test]
        fn $name() {
            $($game.check($script);)+
        })*
    };
}

mod actions;
mod choosing;
mod combining;
mod completion;
mod german;
mod handling;
mod library;
mod living_text;
mod many_things;
mod messages;
pub mod modern;
mod moves;
mod parsing;
mod people;
mod properties;
pub mod random;
mod scripts;
mod seeds;
mod timers;
mod translated;
mod travel;
mod typing;

use super::{Reply, Response, Session};
use crate::load::fixture_world;
use crate::model::{Place, Thing, Var};

struct Game {
    session: Session,
    opening: String,
}

impl Game {
    fn new(fixture: &str) -> Self {
        let mut session = Session::new(fixture_world(fixture));
        Self { opening: session.begin().text(), session }
    }

    /// A pack of format 2 with a quay, a yard to the north and a shed beyond. `fields` are for the manifest and each room.
    fn harbour([world, quay, yard]: [&str; 3], items: &str) -> Self {
        let exits = |fields: &str, usual| if fields.contains("exits:") { "" } else { usual };
        let ways = [exits(quay, "exits: {north: yard},"), exits(yard, "exits: {south: quay, north: shed},")];
        Self::new(&format!(
            "# world.yaml\n{{format: 2, title: T, start: quay, {world}}}\n# rooms.yaml\n\
             - {{id: quay, name: Quay, description: Wet., {} {quay}}}\n\
             - {{id: yard, name: Yard, description: Nets., {} {yard}}}\n\
             - {{id: shed, name: Shed, description: Tar., exits: {{south: yard}}}}\n# items.yaml\n{}\n",
            ways[0],
            ways[1],
            String::from_iter(items.lines().map(|line| format!("{}\n", line.trim())))
        ))
    }

    fn reply(&mut self, line: &str) -> Reply {
        let (mut all, mut next) = (Reply::default(), Some(self.session.submit(line)));
        while let Some(response) = next {
            let reply = match response {
                Response::Told(reply) => reply,
                Response::Outside(request, words) => Reply::of(super::Style::Notice, format!("{request:?} {words}")),
            };
            (all, next) = (Reply { walked: reply.walked.clone(), ..all.then(reply) }, self.session.proceed());
        }
        all
    }

    fn say(&mut self, line: &str) -> String {
        self.reply(line).text()
    }

    /// Types commands parted by `;`, and returns the last reply.
    fn run(&mut self, lines: &str) -> String {
        lines.split(';').map(|line| self.say(line)).fold(String::new(), |_, reply| reply)
    }

    /// Each line of `script` is `COMMAND => REPLY` for a move, or `COMMAND -> REPLY` for what must take no turn and
    /// change nothing. Each further `=` is one more move. In a reply, ` / ` is a line break, and a last `...` is whatever follows.
    #[track_caller]
    fn check(&mut self, script: &str) {
        for line in script.lines().map(str::trim).filter(|line| !line.is_empty()) {
            let is_move = line.contains("=>");
            let (typed, expected) = line.split_once(if is_move { "=>" } else { "->" }).unwrap();
            let turns = u64::from(is_move) + (typed.len() - typed.trim_end_matches('=').len()) as u64;
            let typed = typed.trim_end_matches('=');
            let before = self.session.progress().clone();
            let reply = self.say(typed).replace("\n\n", "\n").replace('\n', " / ");
            match expected.trim().strip_suffix("...") {
                Some(start) => assert!(reply.starts_with(start), "{line}\nfound: {reply}"),
                None => assert_eq!(reply, expected.trim(), "{line}"),
            }
            assert_eq!(self.turn(), before.turn + turns, "turn after {line}");
            assert!(is_move || before.state == *self.session.state(), "{line} changed the state");
        }
    }

    fn turn(&self) -> u64 {
        self.session.progress().turn
    }

    fn room(&self) -> &str {
        &self.session.world().rooms[self.session.state().room()].id
    }

    fn thing(&self, id: &str) -> Thing {
        self.session.world().names.things.get(id).unwrap()
    }

    /// The id of the room or container, `inventory` or `nowhere`.
    fn place(&self, item: &str) -> &str {
        let world = self.session.world();
        match self.session.state().place(self.thing(item).item().unwrap()) {
            Place::Nowhere => "nowhere",
            Place::Inventory => "inventory",
            Place::Room(room) => &world.rooms[room].id,
            Place::Container(holder) => &world.items[holder].id,
        }
    }

    fn latch(&self, thing: &str) -> &str {
        ["open", "closed", "locked"][self.session.state().latch(self.thing(thing)) as usize]
    }

    fn flag(&self, id: &str) -> bool {
        self.session.state().bit(Var::Flag(self.session.world().names.flags.get(id).unwrap()))
    }

    fn ending(&self) -> Option<&str> {
        Some(&self.session.world().endings[self.session.state().ending()?].id)
    }
}
