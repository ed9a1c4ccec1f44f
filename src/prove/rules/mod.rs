//! A world's rules as formulas and operations: every way in which a move can change the game, for one question.

mod branches;
mod careless;
mod conditions;
mod quiescence;
mod spending;

pub use branches::{changes, holdable};
pub use careless::Careless;
pub use conditions::{Fact, place_code, place_of_code, value_of};

use super::budget::{Halt, Meter, Search};
use super::logic::{FALSE, Formula, Logic, TRUE};
use crate::engine::{Builtin, Move, State, Var, View};
use crate::model::{ActionId, Change, Condition, EndingId, FlagId, Id, ItemId, Outcome, RoomId, Table, Test, World};
use crate::play::Repertoire;
use crate::reach::Site;

/// What counts as success.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// A win that the player may put off. Whoever can reach it can win, but the game can also go on past it.
    Win,
    /// A win that ends the game by itself, as it does in play.
    ExactWin,
    /// A win without this one of `proof.needs` ever holding.
    Bypass(usize),
    Ending(EndingId),
    /// An ending, in a game without the `when` of any other. That is far smaller, but the way found may not work.
    EndingAlone(EndingId),
    Room(RoomId),
    Item(ItemId),
    /// No goal: every room and item matters, and only an `end` effect ends the game.
    Survey,
}

/// The values of `Var::Ending` under these rules.
pub const PLAYING: i32 = 0;
pub const SUCCEEDED: i32 = 1;
pub const FAILED: i32 = 2;

pub struct Rules<'a> {
    pub world: &'a World,
    pub goal: Goal,
    pub logic: Logic<Fact>,
    pub branches: Vec<Branch>,
    /// In the order in which they are tried after a move.
    pub watchers: Vec<Watcher>,
    /// For each room, when it is dark.
    pub darkness: Table<RoomId, Formula>,
    pub careless: Careless,
    /// False if there are so many careless moves that the `put`s among them were left out.
    pub lists_every_move: bool,
}

/// One way that a move can go. Those that do nothing are left to the branch that lets a turn pass.
#[derive(Clone)]
pub struct Branch {
    pub kind: Kind,
    /// The only room in which it can happen.
    pub room: Option<RoomId>,
    /// When the move goes this way, by the presence of its things and the conditions that the pack gives.
    pub choice: Formula,
    /// What the built-in needs besides.
    pub allowed: Formula,
    pub body: Vec<Op>,
    /// The action that runs.
    pub action: Option<ActionId>,
    /// The built-in that takes effect. `use lamp` is a `Switch`, and a recipe is a `Combine`.
    pub builtin: Option<Builtin>,
    pub is_careless: bool,
}

#[derive(Clone)]
pub enum Kind {
    Move(Move),
    /// A turn passes.
    Idle,
    /// The player claims an ending that holds. This takes no turn.
    Claim(EndingId),
}

#[derive(Clone, Debug)]
pub enum Op {
    Set(Var, i32),
    Add(Var, i32),
    /// Puts an item in the player's room.
    Leave(ItemId),
    /// Sends each item whose condition holds to nowhere, judging all of them first.
    Consume(Vec<(Formula, ItemId)>),
    /// What happens if it holds, and what if not.
    If(Formula, Vec<Op>, Vec<Op>),
    /// The first of a move counts.
    End(i32),
}

/// Something that happens by itself after a move: an event, a quest's start or end, or an ending.
pub struct Watcher {
    pub site: Site,
    pub phase: Phase,
    pub when: Formula,
    /// What it sets so as to happen only once. `when` and `body` leave this out.
    pub latch: Option<Var>,
    pub body: Vec<Op>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// In the first round after every move.
    EveryMove,
    /// The same, for an event that is never due between moves.
    FirstRound,
    /// In every round, until nothing more happens.
    Rounds,
    /// After the last round.
    Last,
}

/// A flag past the pack's own, which is set once one of `proof.known_dead_ends` has held.
pub fn excused(world: &World) -> Var {
    Var::Flag(FlagId::from_index(world.flags.len()))
}

impl<'a> Rules<'a> {
    pub fn new(world: &'a World, repertoire: &Repertoire<'_>, goal: Goal, meter: &Meter<'_>) -> Search<Self> {
        let mut rules = Self {
            world,
            goal,
            logic: Logic::default(),
            branches: Vec::new(),
            watchers: Vec::new(),
            darkness: Table::default(),
            careless: Careless::none(world),
            lists_every_move: true,
        };
        rules.darkness = world.rooms.map(|room| room.dark.as_ref().map_or(FALSE, |when| rules.all(when)));
        rules.add_events_and_quests();
        rules.find_quiescent_events();
        rules.add_endings();
        let passes_turns = rules.watchers.iter().any(|watcher| watcher.phase == Phase::EveryMove);
        if passes_turns && !world.rooms.ids().all(|room| idle_move(world, repertoire, room).is_some()) {
            return Err(Halt::Unable);
        }
        rules.branches.push(Branch::new(Kind::Idle, TRUE, Vec::new()));
        rules.add_moves(repertoire, meter)?;
        if let Goal::Bypass(need) = goal {
            rules.forbid(&world.needs[need]);
        }
        rules.careless = Careless::of(&rules);
        rules.mark_careless_moves(repertoire);
        if goal == Goal::ExactWin {
            rules.force_claims();
        }
        rules.add_excuse();
        rules.pick_up_what_is_spent();
        Ok(rules)
    }

    /// Whether a move that ends the game can still be worth making, for the room or the item that it reaches.
    pub fn losing_can_succeed(&self) -> bool {
        matches!(self.goal, Goal::Room(_) | Goal::Item(_) | Goal::Survey)
    }

    /// Whether no event is due that these rules take never to be due between moves. Only a debugger can make one so.
    pub fn is_quiet(&self, state: &State) -> bool {
        self.watchers.iter().filter(|watcher| watcher.phase == Phase::FirstRound).all(|watcher| match watcher.site {
            Site::Event(event) => !View::new(self.world, state).all_hold(&self.world.events[event].when),
            _ => true,
        })
    }

    fn status_of(&self, ending: EndingId) -> i32 {
        let succeeds = match self.goal {
            Goal::Win | Goal::ExactWin | Goal::Bypass(_) => self.world.endings[ending].outcome == Outcome::Win,
            Goal::Ending(wanted) | Goal::EndingAlone(wanted) => wanted == ending,
            Goal::Room(_) | Goal::Item(_) | Goal::Survey => false,
        };
        if succeeds { SUCCEEDED } else { FAILED }
    }

    fn add_events_and_quests(&mut self) {
        let world = self.world;
        for (id, event) in world.events.iter().filter(|(_, event)| !event.effects.is_empty()) {
            let (when, body) = (self.all(&event.when), self.effects(&event.effects));
            let (phase, latch) = if event.repeat { (Phase::EveryMove, None) } else { (Phase::Rounds, Some(id)) };
            self.watchers.push(Watcher { site: Site::Event(id), phase, when, latch: latch.map(Var::Fired), body });
        }
        for (id, quest) in world.quests.iter() {
            let (phase, started) = (Phase::Rounds, Var::QuestStarted(id));
            let when = self.all(&quest.starts_when);
            self.watchers.push(Watcher {
                site: Site::QuestStart(id),
                phase,
                when,
                latch: Some(started),
                body: Vec::new(),
            });
            let parts = [self.bit(started), self.all(&quest.done_when)];
            let (when, body) = (self.logic.and(parts), self.effects(&quest.effects));
            self.watchers.push(Watcher { site: Site::Quest(id), phase, when, latch: Some(Var::QuestDone(id)), body });
        }
    }

    fn add_endings(&mut self) {
        let world = self.world;
        let mut earlier_successes = Vec::new();
        for (id, ending) in world.endings.iter() {
            let is_ignored =
                self.goal == Goal::Survey || matches!(self.goal, Goal::EndingAlone(wanted) if wanted != id);
            let Some(when) = ending.when.as_ref().filter(|_| !is_ignored) else { continue };
            let (when, status) = (self.all(when), self.status_of(id));
            if status == SUCCEEDED {
                self.branches.push(Branch::new(Kind::Claim(id), when, vec![Op::End(status)]));
                earlier_successes.push(!when);
            } else {
                let when = self.logic.and(earlier_successes.iter().copied().chain([when]));
                self.watch_last(Site::Ending(id), when, Op::End(status));
            }
        }
        // These hold even in a move that ends the game.
        let (when, status) = match self.goal {
            Goal::Bypass(need) => (self.condition(&world.needs[need]), FAILED),
            Goal::Room(room) => (self.bit(Var::Visited(room)), SUCCEEDED),
            Goal::Item(item) => (self.logic.atom(Fact::Has(item)), SUCCEEDED),
            _ => return,
        };
        self.watch_last(Site::Aside, when, Op::Set(Var::Ending, status));
    }

    /// If `need` stays true once it is, whatever makes it so only fails. The future can then see past it no more.
    fn forbid(&mut self, need: &Condition) {
        let var = match need.test {
            Test::Visited(room) => Var::Visited(room),
            Test::QuestDone(quest) => Var::QuestDone(quest),
            Test::Flag(flag) if changes(self.world).all(|change| change != Change::Flag(flag, false)) => {
                Var::Flag(flag)
            }
            _ => return,
        };
        let sets_it = |body: &[Op]| body.iter().any(|op| matches!(*op, Op::Set(written, 1) if written == var));
        self.branches.retain(|branch| !sets_it(&branch.body));
        for watcher in self.watchers.iter_mut().filter(|it| it.latch == Some(var) || sets_it(&it.body)) {
            (watcher.latch, watcher.body) = (None, vec![Op::Set(Var::Ending, FAILED)]);
        }
    }

    /// Done late, so that careful play is the same as for a win that can be put off. Losses already give way to the
    /// wins before them, so the wins can come last.
    fn force_claims(&mut self) {
        let claims: Vec<_> = self.branches.extract_if(.., |branch| matches!(branch.kind, Kind::Claim(_))).collect();
        for claim in claims {
            self.watch_last(claim.site(self.world), claim.choice, Op::End(SUCCEEDED));
        }
    }

    /// Added last, since an excuse has no bearing on which moves can help.
    fn add_excuse(&mut self) {
        let known = &self.world.known_dead_ends;
        if matches!(self.goal, Goal::Win | Goal::ExactWin) && !known.is_empty() {
            let each: Vec<_> = known.iter().map(|dead_end| self.all(&dead_end.when)).collect();
            let (when, latch) = (self.logic.or(each), Some(excused(self.world)));
            self.watchers.push(Watcher { site: Site::Aside, phase: Phase::Last, when, latch, body: Vec::new() });
        }
    }

    fn watch_last(&mut self, site: Site, when: Formula, op: Op) {
        self.watchers.push(Watcher { site, phase: Phase::Last, when, latch: None, body: vec![op] });
    }

    fn all(&mut self, conditions: &[Condition]) -> Formula {
        let parts: Vec<_> = conditions.iter().map(|condition| self.condition(condition)).collect();
        self.logic.and(parts)
    }
}

impl Branch {
    /// The part of the pack that it comes from.
    pub fn site(&self, world: &World) -> Site {
        match (&self.kind, self.action, self.builtin) {
            (Kind::Claim(ending), ..) => Site::Ending(*ending),
            (_, Some(action), _) => Site::Action(action),
            (_, _, Some(builtin)) => site_of(world, builtin, self.room.unwrap_or(world.start)),
            _ => Site::Aside,
        }
    }

    fn new(kind: Kind, choice: Formula, body: Vec<Op>) -> Self {
        Self { kind, room: None, choice, allowed: TRUE, body, action: None, builtin: None, is_careless: false }
    }
}

impl Op {
    /// Visits each of `ops`, and those inside them.
    pub fn walk<'a>(ops: &'a [Op], visit: &mut impl FnMut(&'a Op)) {
        for op in ops {
            visit(op);
            if let Op::If(_, then, otherwise) = op {
                Op::walk(then, visit);
                Op::walk(otherwise, visit);
            }
        }
    }

    /// The variables that `ops` can change, but for the end of the game.
    pub fn written(ops: &[Op]) -> Vec<Var> {
        let mut vars = Vec::new();
        Op::walk(ops, &mut |op| match op {
            Op::Set(var, _) | Op::Add(var, _) => vars.push(*var),
            Op::Leave(item) => vars.push(Var::Place(*item)),
            Op::Consume(items) => vars.extend(items.iter().map(|&(_, item)| Var::Place(item))),
            Op::If(..) | Op::End(_) => {}
        });
        vars
    }

    /// The conditions inside `ops`.
    pub fn read(ops: &[Op]) -> Vec<Formula> {
        let mut formulas = Vec::new();
        Op::walk(ops, &mut |op| match op {
            Op::If(when, ..) => formulas.push(*when),
            Op::Consume(items) => formulas.extend(items.iter().map(|&(when, _)| when)),
            _ => {}
        });
        formulas
    }

    pub fn any(ops: &[Op], test: impl Fn(&Op) -> bool) -> bool {
        let mut found = false;
        Op::walk(ops, &mut |op| found |= test(op));
        found
    }
}

/// A move that only lets a turn pass in `room`, whatever the state.
pub fn idle_move(world: &World, repertoire: &Repertoire<'_>, room: RoomId) -> Option<Move> {
    let offers = repertoire.in_room(room).iter().filter(|it| it.rivals.is_empty() && it.command.actions.is_empty());
    let mut commands = offers.map(|offer| &offer.command);
    let goes_nowhere = |command: &&Move| match command.builtin {
        Some(Builtin::Go(direction)) => world.rooms[room].exit(direction).is_none(),
        _ => false,
    };
    commands.clone().find(|it| it.builtin == Some(Builtin::Wait)).or_else(|| commands.find(goes_nowhere)).cloned()
}

/// The part of the pack that `builtin` acts on, in `room`.
pub fn site_of(world: &World, builtin: Builtin, room: RoomId) -> Site {
    match builtin {
        Builtin::Go(direction) => Site::Exit(room, direction),
        Builtin::Combine(a, b) if let Some(recipe) = world.recipe_for(a, b) => Site::Recipe(recipe),
        _ => builtin.things().next().map_or(Site::Aside, Site::Lock),
    }
}
