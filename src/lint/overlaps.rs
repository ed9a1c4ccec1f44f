//! Which actions of one owner hear the same commands.

use super::logic;
use crate::model::{ActionId, Condition, Origin, Owner, Selector, World};
use crate::play::Lexicon;
use crate::rules::{Command, NO_WORDS, OTHER_WORDS, Pattern, Rest};

/// At most this many actions are weighed for one command, which keeps a huge list of them cheap.
const MOST_CANDIDATES: usize = 32;

/// An action, with the others that hear each of its commands.
pub struct Overlap {
    pub action: ActionId,
    /// For each of its patterns: the actions that are candidates whenever it is, in file order.
    others: Vec<Vec<ActionId>>,
}

impl Overlap {
    /// The earlier actions of which one always runs in its place, if there are such.
    pub fn shadowed_by(&self, world: &World) -> Option<Vec<ActionId>> {
        let premise = &world.actions[self.action].requires;
        self.blamed(|others| smallest_cover(world, &others[..self.count_earlier(others)], &[], premise))
    }

    /// The actions that always run or refuse when its `requires` fail, if there are such.
    pub fn answered_by(&self, world: &World) -> Option<Vec<ActionId>> {
        self.blamed(|others| {
            let mut earlier = others[..self.count_earlier(others)].iter();
            let refuses_first = earlier.find(|&&other| world.actions[other].fail_text.is_some());
            refuses_first.map(|&other| vec![other]).or_else(|| smallest_cover(world, others, &[self.action], &[]))
        })
    }

    fn count_earlier(&self, others: &[ActionId]) -> usize {
        others.partition_point(|&other| other < self.action)
    }

    /// All that `blame` finds, if it finds something for every command.
    fn blamed(&self, blame: impl Fn(&[ActionId]) -> Option<Vec<ActionId>>) -> Option<Vec<ActionId>> {
        let mut blamed = self.others.iter().map(|others| blame(others)).collect::<Option<Vec<_>>>()?.concat();
        blamed.sort_unstable();
        blamed.dedup();
        Some(blamed).filter(|blamed| !blamed.is_empty())
    }
}

/// The actions that share every command that they hear.
pub fn overlaps(world: &World, lexicon: &Lexicon) -> Vec<Overlap> {
    let owners = world.rooms.ids().map(Owner::Room).chain(world.things().map(Owner::Thing)).chain([Owner::World]);
    let mut overlaps = Vec::new();
    for owner in owners.filter(|&owner| world.actions_of(owner).len() > 1) {
        let each = lexicon.dispatch.patterns(owner).chunk_by(|a, b| a.action == b.action);
        // Every person has an answer for an unknown topic, which the writer may have meant to replace.
        for own in each.filter(|own| !matches!(world.actions[own[0].action].origin, Origin::UnknownTopic)) {
            let others = own.iter().map(|pattern| {
                let mut all =
                    lexicon.dispatch.candidates(owner, narrowest(world, lexicon, owner, pattern), MOST_CANDIDATES);
                all.retain(|&other| other != pattern.action);
                Some(all).filter(|all| !all.is_empty())
            });
            overlaps.extend(others.collect::<Option<_>>().map(|others| Overlap { action: own[0].action, others }));
        }
    }
    overlaps
}

/// Of the commands that `pattern` hears, the one that the fewest other actions do.
fn narrowest(world: &World, lexicon: &Lexicon, owner: Owner, &Pattern { verb, rest, .. }: &Pattern) -> Command {
    let first = if let Owner::Thing(thing) = owner { Some(thing) } else { None };
    let command = Command::new(verb, first, OTHER_WORDS);
    match rest {
        Rest::Anything if first.is_none() && lexicon.dispatch.verbs[verb].with_more.is_some() => {
            Command::new(verb, None, NO_WORDS)
        }
        Rest::Anything => command,
        Rest::With(Selector::Thing(second)) => Command { second: Some(second), ..command },
        // Only an action that hears any rest is sure to hear all of these.
        Rest::With(Selector::Tag(_) | Selector::Anything) if lexicon.dispatch.verbs[verb].pairs() => {
            Command { needs_topic: true, ..command }
        }
        Rest::With(Selector::Tag(_) | Selector::Anything) => command,
        Rest::Words(topic) => {
            let command = Command { topic, ..command };
            Command { needs_topic: lexicon.may_need_topic(world, command), ..command }
        }
    }
}

/// One of `others` or else all of them, if with `own` they leave no case of `premise` over.
fn smallest_cover(
    world: &World,
    others: &[ActionId],
    own: &[ActionId],
    premise: &[Condition],
) -> Option<Vec<ActionId>> {
    let cover = |others: &&[ActionId]| {
        let lists: Vec<_> = others.iter().chain(own).map(|&action| &world.actions[action].requires[..]).collect();
        logic::covers(&lists, premise)
    };
    let all = Some(others).filter(|all| !all.is_empty()).filter(cover)?;
    Some(others.chunks(1).find(cover).unwrap_or(all).to_vec())
}
