//! What follows every move: one list of routines, events and quests, tried in rounds until none fires.

use super::site::Site;
use crate::model::{Condition, Duty, Effect, Var, World};

/// Something that happens by itself. The prover has its own kinds of condition and of body.
#[derive(Clone)]
pub struct Trigger<C, B> {
    pub site: Site,
    pub phase: Phase,
    /// What must be set before it is tried.
    pub after: Option<Var>,
    pub when: C,
    /// What it sets so as to fire only once. `when` and `body` leave this out.
    pub once: Option<Var>,
    pub body: B,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// In the first round after every move.
    EveryMove,
    /// The same, for an event that the prover has shown never to be due between moves.
    FirstRound,
    /// In every round.
    Rounds,
    /// After the last round, as an ending is.
    Last,
}

/// In the order in which a round tries them.
pub fn triggers(world: &World) -> impl Iterator<Item = Trigger<&[Condition], &[Effect]>> {
    let routines = world.routines.iter().map(|(id, routine)| {
        let once = if let Duty::Award(flag) = routine.duty { Some(Var::Flag(flag)) } else { None };
        let phase = if once.is_some() { Phase::Rounds } else { Phase::EveryMove };
        Trigger {
            site: Site::Routine(id),
            phase,
            after: None,
            when: &routine.when[..],
            once,
            body: &routine.effects[..],
        }
    });
    let events = world.events.iter().map(|(id, event)| Trigger {
        site: Site::Event(id),
        phase: if event.repeat { Phase::EveryMove } else { Phase::Rounds },
        after: None,
        when: &event.when[..],
        once: (!event.repeat).then_some(Var::Fired(id)),
        body: &event.effects[..],
    });
    let quests = world.quests.iter().flat_map(|(id, quest)| {
        let stage = |site, after, when, once, body| Trigger { site, phase: Phase::Rounds, after, when, once, body };
        let (started, done) = (Some(Var::QuestStarted(id)), Some(Var::QuestDone(id)));
        [
            stage(Site::QuestStart(id), None, &quest.starts_when[..], started, &[][..]),
            stage(Site::Quest(id), started, &quest.done_when, done, &quest.effects),
        ]
    });
    routines.chain(events).chain(quests)
}
