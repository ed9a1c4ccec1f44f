//! One move: an action or the built-in, then the triggers, then the endings.

use super::state::State;
use super::view::View;
use crate::model::{Effect, EndingId, Id, Op, Place, RoomId, Var, World};
use crate::rules::{Call, Happening, Move, Phase, Sequel, Site, Step, triggers};

/// Told of each part of a step as soon as it is done, so that text is rendered in the state of that moment.
pub trait Observer {
    fn notice(&mut self, state: &State, happening: Happening);
}

/// For callers that want only the next state.
impl Observer for () {
    fn notice(&mut self, _: &State, _: Happening) {}
}

impl Observer for Vec<Happening> {
    fn notice(&mut self, _: &State, happening: Happening) {
        self.push(happening);
    }
}

/// A new game, after the triggers of the start.
pub fn begin(world: &World, observer: &mut impl Observer) -> State {
    let mut state = State::initial(world);
    Turn { world, state: &mut state, observer, end: None }.settle();
    state
}

/// Plays one move. Returns false, and changes nothing, if it is not a move here: the game is over, a thing that it
/// acts on is not present, or it is a report or a pack's verb that has no candidate.
pub fn step(world: &World, state: &mut State, command: &Move, observer: &mut impl Observer) -> bool {
    let view = View::new(world, state);
    if !command.counts() || state.ending().is_some() || !command.things.iter().all(|&thing| view.is_present(thing)) {
        return false;
    }
    let mut turn = Turn { world, state, observer, end: None };
    turn.act(command);
    turn.settle();
    true
}

struct Turn<'a, O> {
    world: &'a World,
    state: &'a mut State,
    observer: &'a mut O,
    /// The first `end` effect of this move.
    end: Option<EndingId>,
}

impl<O: Observer> Turn<'_, O> {
    fn view(&self) -> View<'_> {
        View::new(self.world, self.state)
    }

    fn tell(&mut self, happening: Happening) {
        self.observer.notice(self.state, happening);
    }

    fn act(&mut self, command: &Move) {
        let world = self.world;
        for case in command.cases(world) {
            if let Some(id) = case.action {
                if !self.view().all_hold(&world.actions[id].requires) {
                    self.tell(Happening::ActionSkipped(id));
                    continue;
                }
                self.run_script(&world.actions[id].effects);
                self.tell(Happening::ActionRan(id));
            }
            match case.sequel {
                Sequel::Builtin(call) if call.things().all(|it| self.view().is_present(it)) => self.perform(call),
                Sequel::Refusal(id) => self.tell(Happening::ActionRefused(id)),
                Sequel::Nothing if case.action.is_none() => self.tell(Happening::NothingHappened),
                Sequel::Builtin(_) | Sequel::Nothing => {}
            }
            return;
        }
    }

    fn perform(&mut self, call: Call) {
        let rule = match self.view().rule_for(self.world, call) {
            Ok(rule) => rule,
            Err(refusal) => return self.tell(Happening::Refused(call, refusal)),
        };
        let mut has_changed = false;
        for step in &rule.steps {
            match *step {
                Step::Run(ref op) => has_changed = self.run(op),
                Step::Script(effects) => self.run_script(effects),
                Step::TellIfChanged(_) if !has_changed => {}
                Step::Tell(happening) | Step::TellIfChanged(happening) => self.tell(happening),
            }
        }
    }

    fn run_script(&mut self, effects: &[Effect]) {
        effects.iter().for_each(|effect| _ = self.run(&effect.op));
    }

    /// Says whether it changed a variable.
    fn run(&mut self, op: &Op) -> bool {
        match *op {
            Op::Set(var, value) => self.set(var, value),
            Op::Add(var, amount) => self.set(var, self.state.get(var).saturating_add(amount)),
            Op::Leave(item) => self.set(Var::Place(item), Place::Room(self.state.room()).code()),
            Op::Consume(ref items) => {
                let spent: Vec<_> = items.iter().filter(|(when, _)| self.view().holds(when)).collect();
                spent.iter().fold(false, |changed, &&(_, item)| self.run(&Op::put(item, Place::Nowhere)) | changed)
            }
            Op::If(ref when, ref then, ref otherwise) => {
                let ops = if self.view().holds(when) { then } else { otherwise };
                ops.iter().fold(false, |changed, op| self.run(op) | changed)
            }
            Op::End(ending) => {
                self.end.get_or_insert(ending);
                false
            }
        }
    }

    fn set(&mut self, var: Var, value: i32) -> bool {
        let before = self.state.get(var);
        self.state.set(var, self.world.clamp(var, value));
        if var == Var::Room {
            self.tell(Happening::Entered(RoomId::from_code(value)));
        }
        self.state.get(var) != before
    }

    fn settle(&mut self) {
        let mut is_first = true;
        while self.fire_triggers(std::mem::take(&mut is_first)) {}
        if let Some(ending) = self.end.or_else(|| self.view().ending_that_holds()) {
            self.state.set_ending(Some(ending));
            self.tell(Happening::Ended(ending));
        }
    }

    /// Says whether any fired.
    fn fire_triggers(&mut self, is_first_round: bool) -> bool {
        let mut fired = false;
        for trigger in triggers(self.world).filter(|trigger| is_first_round || trigger.phase == Phase::Rounds) {
            if self.view().is_due(&trigger) {
                trigger.once.into_iter().for_each(|once| self.state.set_bit(once, true));
                self.run_script(trigger.body);
                match trigger.site {
                    Site::Event(event) => self.tell(Happening::EventFired(event)),
                    Site::QuestStart(quest) => self.tell(Happening::QuestStarted(quest)),
                    Site::Quest(quest) => self.tell(Happening::QuestDone(quest)),
                    _ => {}
                }
                fired = true;
            }
        }
        fired
    }
}
