//! Which actions of one owner compete for the same commands.

use super::logic;
use crate::model::{ActionId, Condition, Owner, Thing, World};
use crate::play::{Lexicon, Verb, verb_covers};

/// At most this many rivals are weighed for one command, which keeps a huge list of actions cheap.
const MOST_RIVALS: usize = 16;
/// An action with more pairs of a verb and a rest than this is left alone.
const MOST_COMMANDS: usize = 256;

/// An action, with the others that hear each of its commands.
pub struct Contest {
    pub action: ActionId,
    /// For each verb with each of its `words` or `with`: the actions that are candidates whenever it is, in file order.
    rivals: Vec<Vec<ActionId>>,
}

impl Contest {
    /// The earlier actions of which one always runs in its place, if there are such.
    pub fn shadowed_by(&self, world: &World) -> Option<Vec<ActionId>> {
        let premise = &world.actions[self.action].requires;
        self.blamed(|rivals| smallest_cover(world, &rivals[..self.count_earlier(rivals)], &[], premise))
    }

    /// The actions that always run or refuse when its `requires` fail, if there are such.
    pub fn answered_by(&self, world: &World) -> Option<Vec<ActionId>> {
        self.blamed(|rivals| {
            let mut earlier = rivals[..self.count_earlier(rivals)].iter();
            let refuses_first = earlier.find(|&&rival| world.actions[rival].fail_text.is_some());
            refuses_first.map(|&rival| vec![rival]).or_else(|| smallest_cover(world, rivals, &[self.action], &[]))
        })
    }

    fn count_earlier(&self, rivals: &[ActionId]) -> usize {
        rivals.partition_point(|&rival| rival < self.action)
    }

    /// All that `blame` finds, if it finds something for every command.
    fn blamed(&self, blame: impl Fn(&[ActionId]) -> Option<Vec<ActionId>>) -> Option<Vec<ActionId>> {
        let mut blamed = self.rivals.iter().map(|rivals| blame(rivals)).collect::<Option<Vec<_>>>()?.concat();
        blamed.sort_unstable();
        blamed.dedup();
        Some(blamed).filter(|blamed| !blamed.is_empty())
    }
}

/// The actions that have a rival for every command that they hear.
pub fn contests(world: &World, lexicon: &Lexicon) -> Vec<Contest> {
    let owners = world.rooms.ids().map(Owner::Room).chain(world.things().map(Owner::Thing)).chain([Owner::World]);
    let mut contests = Vec::new();
    let mut ears = Vec::new();
    for owner in owners.filter(|&owner| world.actions_of(owner).len() > 1) {
        ears.clear();
        world.actions_of(owner).iter().for_each(|&action| ears.extend(Ear::all(world, lexicon, action)));
        let mut sorted = ears.clone();
        sorted.sort_unstable();
        if sorted.windows(2).all(|pair| pair[0].family != pair[1].family) {
            continue;
        }
        for own in ears.chunk_by(|a, b| a.action == b.action) {
            let rivals = own.iter().map(|ear| Some(ear.rivals(world, lexicon, &sorted)).filter(|all| !all.is_empty()));
            contests.extend(rivals.collect::<Option<_>>().map(|rivals| Contest { action: own[0].action, rivals }));
        }
    }
    contests
}

/// One kind of command that an action hears.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ear<'a> {
    /// The same for verbs of which one may cover the other.
    family: &'a str,
    rest: Rest<'a>,
    action: ActionId,
    verb: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rest<'a> {
    Anything,
    Words(&'a str),
    With(Thing),
}

impl<'a> Ear<'a> {
    fn all(world: &'a World, lexicon: &'a Lexicon, action: ActionId) -> impl Iterator<Item = Self> {
        let (pattern, with) = (lexicon.pattern(action), &world.actions[action].with);
        let named = pattern.words.len() + with.len();
        let verbs = if pattern.verbs.len() * named > MOST_COMMANDS { &[] } else { &pattern.verbs[..] };
        verbs.iter().flat_map(move |verb| {
            let family = match Verb::spelled(verb) {
                Some(Verb::Walk(_)) => "go",
                builtin => builtin.map_or(verb.as_str(), |builtin| builtin.name()),
            };
            (pattern.words.iter().map(|words| Rest::Words(words)))
                .chain(with.iter().map(|thing| Rest::With(thing.value)))
                .chain((named == 0).then_some(Rest::Anything))
                .map(move |rest| Self { family, rest, action, verb })
        })
    }

    fn rivals(&self, world: &World, lexicon: &Lexicon, sorted: &[Ear<'_>]) -> Vec<ActionId> {
        let listening_for = |rest| {
            let first = sorted.partition_point(|ear| (ear.family, ear.rest) < (self.family, rest));
            sorted[first..]
                .iter()
                .take(MOST_RIVALS)
                .take_while(move |ear| (ear.family, ear.rest) == (self.family, rest))
        };
        let on_thing = matches!(world.actions[self.action].owner, Owner::Thing(_));
        // `go` takes the direction as its words, and never hears a direction that is aimed at a thing.
        let covers = |ear: &&Ear<'_>| match ear.verb {
            "go" if self.verb != "go" && (on_thing || ear.rest != Rest::Anything) => false,
            verb => verb_covers(verb, self.verb),
        };
        let is_rival = |ear: &&Ear<'_>| ear.action != self.action && covers(ear);
        let wider = listening_for(Rest::Anything).filter(is_rival);
        let wider = wider.filter(|_| self.is_heard_without_rest(world, lexicon, on_thing));
        let mut rivals: Vec<_> = listening_for(self.rest).filter(is_rival).chain(wider).map(|ear| ear.action).collect();
        rivals.sort_unstable();
        rivals.dedup();
        rivals
    }

    /// Whether an action with this verb and no `words` or `with` is a candidate for these commands too.
    fn is_heard_without_rest(&self, world: &World, lexicon: &Lexicon, on_thing: bool) -> bool {
        match (self.rest, Verb::spelled(self.verb)) {
            (Rest::Anything, _) => true,
            (Rest::With(_), verb) => !verb.is_some_and(Verb::pairs),
            (Rest::Words(_), Some(verb)) => on_thing && !matches!(verb, Verb::Go | Verb::Walk(_) | Verb::Meta(_)),
            // `turn dial off` is the built-in, unless `off` is among an action's words.
            (Rest::Words(_), None) if matches!(self.verb, "turn" | "switch") => false,
            (Rest::Words(words), None) => on_thing || !lexicon.names_a_thing(world, words),
        }
    }
}

/// One of `rivals` or else all of them, if with `own` they leave no case of `premise` over.
fn smallest_cover(
    world: &World,
    rivals: &[ActionId],
    own: &[ActionId],
    premise: &[Condition],
) -> Option<Vec<ActionId>> {
    let cover = |rivals: &&[ActionId]| {
        let lists: Vec<_> = rivals.iter().chain(own).map(|&action| &world.actions[action].requires[..]).collect();
        logic::covers(&lists, premise)
    };
    let all = Some(rivals).filter(|all| !all.is_empty()).filter(cover)?;
    Some(rivals.chunks(1).find(cover).unwrap_or(all).to_vec())
}
