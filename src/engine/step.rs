//! One move: an action or the built-in, then the triggers, then the endings.

use super::state::State;
use super::view::View;
use crate::model::{ActionId, Binding, Condition, Duty, Effect, EndingId, Format, Id, Op, Place, RoomId, Var, World};
use crate::rules::{Call, Happening, Move, Phase, Sequel, Site, Step, Trigger, triggers};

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
    Turn { world, state: &mut state, observer, end: None, binding: Binding::default() }.settle(false);
    state
}

/// Plays one move. Returns false, and changes nothing, if it is not a move here: the game is over, a thing that it
/// acts on is not present, or it is a report or a pack's verb that has no candidate. So it does for `talk` and for a
/// `free` action, which are told all the same.
pub fn step(world: &World, state: &mut State, command: &Move, observer: &mut impl Observer) -> bool {
    let (view, command) = (View::new(world, state), &command.heard_in(world, state.room()));
    let is_heard = command.counts() || command.builtin.is_some_and(|call| call.verb.is_free);
    if !is_heard || state.ending().is_some() || !command.things.iter().all(|&thing| view.is_present(thing)) {
        return false;
    }
    let mut turn = Turn { world, state, observer, end: None, binding: Binding::default() };
    let takes_a_turn = turn.act(command);
    if takes_a_turn {
        turn.settle(true);
    }
    takes_a_turn
}

struct Turn<'a, O> {
    world: &'a World,
    state: &'a mut State,
    observer: &'a mut O,
    /// The first `end` effect of this move.
    end: Option<EndingId>,
    binding: Binding,
}

impl<O: Observer> Turn<'_, O> {
    fn view(&self) -> View<'_> {
        View::new(self.world, self.state).with(self.binding)
    }

    fn tell(&mut self, happening: Happening) {
        self.observer.notice(self.state, happening);
    }

    /// Says whether that takes a turn.
    fn act(&mut self, command: &Move) -> bool {
        let world = self.world;
        let mut cases = command.cases(world);
        let Some(case) = cases.find(|case| case.action.is_none_or(|id| self.try_action(command, id))) else {
            return false;
        };
        match case.sequel {
            Sequel::Builtin(call) if call.things().all(|it| self.view().is_present(it)) => self.perform(call),
            Sequel::Refusal(id) => {
                self.bind(command, id);
                self.tell(Happening::ActionRefused(id));
            }
            Sequel::Nothing if case.action.is_none() => self.tell(Happening::NothingHappened),
            Sequel::Builtin(_) | Sequel::Nothing => {}
        }
        match (case.action, case.sequel) {
            (Some(id), _) | (None, Sequel::Refusal(id)) => !world.actions[id].is_free,
            (None, Sequel::Builtin(call)) => !call.verb.is_free,
            (None, Sequel::Nothing) => true,
        }
    }

    /// Says whether it ran.
    fn try_action(&mut self, command: &Move, id: ActionId) -> bool {
        let action = &self.world.actions[id];
        self.bind(command, id);
        let holds = self.view().all_hold(&action.requires);
        if holds {
            self.run_script(&action.effects);
        }
        self.tell(if holds { Happening::ActionRan(id) } else { Happening::ActionSkipped(id) });
        holds
    }

    fn bind(&mut self, command: &Move, id: ActionId) {
        if self.world.format != Format::One {
            self.binding = command.binding(self.world, id);
            self.tell(Happening::Matched(self.binding));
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
            Op::Sweep(sweep) => {
                self.world.ops_of(sweep, self.binding).iter().fold(false, |changed, op| self.run(op) | changed)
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

    /// People and timers wait for the first move.
    fn settle(&mut self, has_moved: bool) {
        let world = self.world;
        let followers =
            world.routines.values().take_while(|it| has_moved && matches!(it.duty, Duty::Follow(_))).count();
        self.fire(triggers(world).take(followers));
        if followers > 0 {
            self.tell(Happening::Gathered);
        }
        let is_awake =
            |it: &Trigger<_, _>| has_moved || it.phase == Phase::Rounds || !matches!(it.site, Site::Routine(_));
        let mut has_fired = self.fire(triggers(world).skip(followers).filter(is_awake));
        while has_fired {
            has_fired = self.fire(triggers(world).filter(|trigger| trigger.phase == Phase::Rounds));
        }
        if let Some(ending) = self.end.or_else(|| self.view().ending_that_holds()) {
            self.state.set_ending(Some(ending));
            self.tell(Happening::Ended(ending));
        }
    }

    /// Says whether any fired.
    fn fire<'t>(&mut self, triggers: impl Iterator<Item = Trigger<&'t [Condition], &'t [Effect]>>) -> bool {
        let mut fired = false;
        for trigger in triggers {
            if self.view().is_due(&trigger) {
                trigger.once.into_iter().for_each(|once| self.state.set_bit(once, true));
                let happening = self.happening(trigger.site);
                self.run_script(trigger.body);
                match happening {
                    Some(Happening::Followed(it, from) | Happening::Patrolled(it, from))
                        if self.state.place(it) == from => {}
                    _ => happening.into_iter().for_each(|happening| self.tell(happening)),
                }
                fired = true;
            }
        }
        fired
    }

    /// What is to be told of a trigger that is about to fire.
    fn happening(&self, site: Site) -> Option<Happening> {
        Some(match site {
            Site::Event(event) => Happening::EventFired(event),
            Site::QuestStart(quest) => Happening::QuestStarted(quest),
            Site::Quest(quest) => Happening::QuestDone(quest),
            Site::Routine(routine) => match self.world.routines[routine].duty {
                Duty::Follow(person) => Happening::Followed(person, self.state.place(person)),
                Duty::Patrol(person) => Happening::Patrolled(person, self.state.place(person)),
                Duty::Count(timer) => Happening::Counted(timer),
                Duty::Expire(timer) => Happening::Expired(timer),
                Duty::Upkeep | Duty::Award(_) => return None,
            },
            _ => return None,
        })
    }
}
