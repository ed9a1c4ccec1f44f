//! One move: actions first, then the built-in, then events, quests and endings.

use super::{Happening, Move, Observer, State, Var, View};
use crate::model::{ActionId, EndingId, World};

/// A new game, after the events and quests of the start.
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

/// A move in progress.
pub(super) struct Turn<'a, O> {
    pub world: &'a World,
    pub state: &'a mut State,
    observer: &'a mut O,
    /// The first `end` effect of this move.
    pub end: Option<EndingId>,
}

impl<O: Observer> Turn<'_, O> {
    pub fn view(&self) -> View<'_> {
        View::new(self.world, self.state)
    }

    pub fn report(&mut self, happening: Happening) {
        self.observer.notice(self.state, happening);
    }

    fn act(&mut self, command: &Move) {
        let actions = &self.world.actions;
        if let Some(id) = self.first_allowed(&command.actions) {
            self.run(&actions[id].effects);
            self.report(Happening::ActionRan(id));
            if actions[id].continues
                && let Some(builtin) = command.builtin
                && builtin.things().all(|thing| self.view().is_present(thing))
            {
                self.perform(builtin);
            }
        } else if let Some(&id) = command.actions.iter().find(|&&id| actions[id].fail_text.is_some()) {
            self.report(Happening::ActionRefused(id));
        } else if let Some(builtin) = command.builtin {
            self.perform(builtin);
        } else {
            self.report(Happening::NothingHappened);
        }
    }

    fn first_allowed(&mut self, candidates: &[ActionId]) -> Option<ActionId> {
        for &id in candidates {
            if self.view().all_hold(&self.world.actions[id].requires) {
                return Some(id);
            }
            self.report(Happening::ActionSkipped(id));
        }
        None
    }

    fn settle(&mut self) {
        // `|`, because quests take their turn whether or not an event fired.
        let mut changed = self.fire_events(true) | self.advance_quests();
        while changed {
            changed = self.fire_events(false) | self.advance_quests();
        }
        if let Some(ending) = self.end.or_else(|| self.ending_that_holds()) {
            self.state.set_ending(Some(ending));
            self.report(Happening::Ended(ending));
        }
    }

    fn ending_that_holds(&self) -> Option<EndingId> {
        let endings = &self.world.endings;
        endings.ids().find(|&id| endings[id].when.as_ref().is_some_and(|when| self.view().all_hold(when)))
    }

    fn fire_events(&mut self, with_repeating: bool) -> bool {
        let mut fired = false;
        for (id, event) in self.world.events.iter() {
            let armed = if event.repeat { with_repeating } else { !self.state.bit(Var::Fired(id)) };
            if armed && self.view().all_hold(&event.when) {
                self.state.set_bit(Var::Fired(id), !event.repeat);
                self.run(&event.effects);
                self.report(Happening::EventFired(id));
                fired = true;
            }
        }
        fired
    }

    fn advance_quests(&mut self) -> bool {
        let mut advanced = false;
        for (id, quest) in self.world.quests.iter() {
            if !self.state.bit(Var::QuestStarted(id)) {
                if !self.view().all_hold(&quest.starts_when) {
                    continue;
                }
                self.state.set_bit(Var::QuestStarted(id), true);
                self.report(Happening::QuestStarted(id));
                advanced = true;
            }
            if !self.state.bit(Var::QuestDone(id)) && self.view().all_hold(&quest.done_when) {
                self.state.set_bit(Var::QuestDone(id), true);
                self.run(&quest.effects);
                self.report(Happening::QuestDone(id));
                advanced = true;
            }
        }
        advanced
    }
}
