//! Putting a task together.

use super::branch::{Branch, FAILED, Goal, Kind, Op, SUCCEEDED, Trigger, excused};
use super::careless::Careless;
use super::formulas::Task;
use super::readings::find_careless_moves;
use crate::model::{Atom, Binding, Condition, Outcome, Table, Test, Var, World};
use crate::play::Grounding;
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::logic::{Formula, Logic, TRUE};
use crate::rules::derived::{self, Judge};
use crate::rules::{Changes, Phase, Site, triggers};

impl<'a> Task<'a> {
    /// `past_wins` leaves out the `when` of each winning ending that is not the goal.
    pub fn new(
        world: &'a World,
        grounding: &Grounding<'_>,
        goal: Goal,
        past_wins: bool,
        meter: &Meter<'_>,
    ) -> Search<Self> {
        let mut task = Self {
            world,
            changes: Changes::new(world).into(),
            goal,
            logic: Logic::default(),
            branches: Vec::new(),
            triggers: Vec::new(),
            darkness: Table::default(),
            careless: Careless::none(world).into(),
            lists_every_move: true,
            binding: Binding::default(),
        };
        task.darkness = world.rooms.ids().map(|room| derived::is_dark(world, &mut task, room)).collect();
        task.add_events_and_quests();
        task.find_quiescent_events();
        task.add_endings(past_wins);
        let counts_turns = task.has_every_move_trigger() || world.grace > 0;
        if counts_turns && !world.rooms.ids().all(|room| grounding.idle_move(room).is_some()) {
            return Err(Halt::Unable);
        }
        task.branches.push(Branch::new(Kind::Idle, Site::Aside, TRUE, Vec::new()));
        task.add_moves(grounding, meter)?;
        if let Goal::Bypass(need) = goal {
            task.forbid(&world.needs[need]);
        }
        meter.spend(100 * task.branches.len())?;
        task.careless = find_careless_moves(&task).into();
        meter.spend(100 * task.branches.len())?;
        task.mark_careless_moves(grounding);
        if goal == Goal::ExactWin {
            task.force_claims();
        }
        task.add_excuse();
        Ok(task)
    }

    fn add_events_and_quests(&mut self) {
        let is_idle = |site, effects: &[_]| matches!(site, Site::Event(_)) && effects.is_empty();
        for trigger in triggers(self.world).filter(|trigger| !is_idle(trigger.site, trigger.body)) {
            let parts = [trigger.after.map_or(TRUE, |var| self.atom(Atom::bit(var))), self.conditions(trigger.when)];
            let (when, body) = (self.logic.and(parts), self.ops(trigger.body.iter().map(|effect| &effect.op)));
            let crate::rules::Trigger { site, phase, once, .. } = trigger;
            self.triggers.push(Trigger { site, phase, after: None, when, once, body });
        }
    }

    fn add_endings(&mut self, past_wins: bool) {
        let world = self.world;
        let mut earlier_successes = Vec::new();
        for (id, ending) in world.endings.iter() {
            let Some(when) = ending.when.as_ref().filter(|_| self.goal != Goal::Survey) else { continue };
            let (when, status) = (self.conditions(when), self.status_of(id));
            if status == SUCCEEDED {
                self.branches.push(Branch::new(Kind::Claim, Site::Ending(id), when, vec![Op::End(status)]));
                earlier_successes.push(!when);
            } else if !(past_wins && ending.outcome == Outcome::Win) {
                let when = self.logic.and(earlier_successes.iter().copied().chain([when]));
                self.add_last(Site::Ending(id), when, None, vec![Op::End(status)]);
            }
        }
        // These hold even in a move that ends the game.
        let (when, status) = match self.goal {
            Goal::Bypass(need) => (self.condition(&world.needs[need]), FAILED),
            Goal::Room(room) => (self.atom(Atom::bit(Var::Visited(room))), SUCCEEDED),
            Goal::Item(item) => (self.logic.atom(Atom::Has(item)), SUCCEEDED),
            _ => return,
        };
        self.add_last(Site::Aside, when, None, vec![Op::Set(Var::Ending, status)]);
    }

    /// If `need` stays true once it is, whatever makes it so only fails. The relaxation can then see past it no more.
    fn forbid(&mut self, need: &Condition) {
        let var = match need.test {
            Test::Atom(Atom::Is(var @ (Var::Visited(_) | Var::QuestDone(_) | Var::Flag(_)), _)) => var,
            _ => return,
        };
        if self.changes.sets(var, false) {
            return;
        }
        let sets_it = |body: &[Op]| body.iter().any(|op| matches!(*op, Op::Set(written, 1) if written == var));
        self.branches.retain(|branch| !sets_it(&branch.body));
        for trigger in self.triggers.iter_mut().filter(|it| it.once == Some(var) || sets_it(&it.body)) {
            (trigger.once, trigger.body) = (None, vec![Op::Set(Var::Ending, FAILED)]);
        }
    }

    /// Done late, so that careful play is the same as for a win that can be put off. Losses already give way to the
    /// wins before them, so the wins can come last.
    fn force_claims(&mut self) {
        let claims: Vec<_> = self.branches.extract_if(.., |branch| matches!(branch.kind, Kind::Claim)).collect();
        for claim in claims {
            self.add_last(claim.site, claim.choice, None, vec![Op::End(SUCCEEDED)]);
        }
    }

    /// Added last, since a known dead end has no bearing on which moves can help.
    fn add_excuse(&mut self) {
        let known = &self.world.known_dead_ends;
        if matches!(self.goal, Goal::Win | Goal::ExactWin) && !known.is_empty() {
            let each: Vec<_> = known.iter().map(|dead_end| self.conditions(&dead_end.when)).collect();
            let when = self.logic.or(each);
            self.add_last(Site::Aside, when, Some(excused(self.world)), Vec::new());
        }
    }

    fn add_last(&mut self, site: Site, when: Formula, once: Option<Var>, body: Vec<Op>) {
        self.triggers.push(Trigger { site, phase: Phase::Last, after: None, when, once, body });
    }
}
