//! From conditions to the nodes that say whether they can hold.

use super::graph::{ALWAYS, Node};
use super::network::{Network, Use};
use super::{Clash, Fact, Site};
use crate::model::{Condition, Place, RoomId, Test, Thing};
use crate::source::Span;

/// Each condition of a list is compared with this many before it, so that a huge list stays cheap.
const LOOK_BACK: usize = 32;

/// Where conditions are judged.
#[derive(Clone, Copy)]
pub struct Scope {
    /// `None` for a list that is turned round, whose parts the writer never asked to be true.
    pub site: Option<Site>,
    /// The room in which the player is certain to stand.
    pub room: Option<RoomId>,
}

/// The room to which a list of conditions ties the player.
pub fn required_room(conditions: &[Condition]) -> Option<RoomId> {
    conditions.iter().find_map(|condition| match condition.test {
        Test::In(room) => Some(room),
        _ => None,
    })
}

impl<'a> Network<'a> {
    /// The node that says that all of `conditions` can hold.
    pub fn holds(&mut self, conditions: &'a [Condition], scope: Scope) -> Node {
        self.list(conditions, true, true, scope)
    }

    /// The node that says that one of `conditions` can be false.
    pub fn fails(&mut self, conditions: &'a [Condition], room: Option<RoomId>) -> Node {
        self.list(conditions, false, false, Scope { site: None, room })
    }

    fn list(&mut self, conditions: &'a [Condition], every: bool, wanted: bool, scope: Scope) -> Node {
        if let [only] = conditions {
            return self.condition(only, wanted, only.span, scope);
        }
        let mut nodes = Vec::with_capacity(conditions.len());
        for (index, condition) in conditions.iter().enumerate() {
            let earlier = if every && wanted { &conditions[index.saturating_sub(LOOK_BACK)..index] } else { &[] };
            nodes.push(match earlier.iter().find(|other| excludes(other, condition) || excludes(condition, other)) {
                Some(other) => {
                    let node = self.clash(Clash::Conditions(other.span));
                    self.note_use(node, condition.span, scope)
                }
                None => self.condition(condition, wanted, condition.span, scope),
            });
        }
        if every { self.all(&nodes) } else { self.any(&nodes) }
    }

    /// `span` takes in the `not`s that lead straight to `condition`.
    fn condition(&mut self, condition: &'a Condition, wanted: bool, span: Span, scope: Scope) -> Node {
        let world = self.world;
        let node = match (&condition.test, wanted) {
            (Test::Not(inner), _) => return self.condition(inner, !wanted, span, scope),
            (Test::All(parts), _) => return self.list(parts, wanted, wanted, scope),
            (Test::Any(parts), _) => return self.list(parts, !wanted, wanted, scope),
            (&Test::Flag(flag), _) => self.node(Fact::Flag(flag, wanted)),
            (&Test::Open(thing), _) => self.node(Fact::Open(thing, wanted)),
            (&Test::Locked(thing), _) => self.node(Fact::Locked(thing, wanted)),
            (&Test::SwitchedOn(item), _) => self.node(Fact::Switched(item, wanted)),
            (&Test::Has(item), true) => self.node(Fact::Has(item)),
            (&Test::Has(item), false) if world.items[item].start == Place::Inventory => self.node(Fact::Moved(item)),
            (&Test::At(item, place), true) => self.node(Fact::At(item, place)),
            (&Test::At(item, place), false) if world.items[item].start == place => self.node(Fact::Moved(item)),
            (&Test::Here(thing), true) => self.present_in(thing, scope.room),
            (&Test::In(room), _) => match scope.room {
                Some(here) if (here == room) != wanted => self.clash(Clash::WrongRoom(here)),
                _ if wanted => self.node(Fact::In(room)),
                None if room == self.start => self.node(Fact::Away),
                _ => ALWAYS,
            },
            (&Test::Visited(room), true) => self.node(Fact::Visited(room)),
            (&Test::Visited(room), false) if room == self.start => self.clash(Clash::StartIsVisited),
            (&Test::QuestDone(quest), true) => self.node(Fact::QuestDone(quest)),
            (&Test::Counter { at_least, at_most, .. }, true) if at_least > at_most => self.clash(Clash::EmptyRange),
            (&Test::Counter { counter, at_least, at_most }, true) => {
                let above = at_least.checked_sub(1).map_or(ALWAYS, |bound| self.node(Fact::Above(counter, bound)));
                let below = at_most.checked_add(1).map_or(ALWAYS, |bound| self.node(Fact::Below(counter, bound)));
                // The counter starts on one side of the range or inside it, so at most one bound is still to pass.
                self.all(&[above, below])
            }
            (&Test::Counter { counter, at_least, at_most }, false) => {
                let below = (at_least > i32::MIN).then(|| self.node(Fact::Below(counter, at_least)));
                let above = (at_most < i32::MAX).then(|| self.node(Fact::Above(counter, at_most)));
                self.any(&Vec::from_iter(below.into_iter().chain(above)))
            }
            (Test::Has(_) | Test::At(..) | Test::Here(_) | Test::Visited(_) | Test::QuestDone(_), false) => ALWAYS,
        };
        self.note_use(node, span, scope)
    }

    fn present_in(&mut self, thing: Thing, room: Option<RoomId>) -> Node {
        match room {
            Some(room) if !self.survey.can_be_in(thing, room) => self.clash(Clash::Elsewhere(thing, room)),
            _ => self.node(Fact::Present(thing)),
        }
    }

    fn note_use(&mut self, node: Node, span: Span, scope: Scope) -> Node {
        if let Some(site) = scope.site.filter(|_| node != ALWAYS) {
            self.uses.push(Use { node, span, site });
        }
        node
    }
}

/// Whether `a` and `b` cannot hold at once. Some pairs are known in one order only.
fn excludes(a: &Condition, b: &Condition) -> bool {
    match (&a.test, &b.test) {
        (_, Test::Not(inner)) => a.test.implies(&inner.test),
        (Test::In(ours), Test::In(theirs)) => ours != theirs,
        (Test::At(ours, here), Test::At(theirs, there)) => ours == theirs && here != there,
        (Test::Has(carried), Test::At(lying, Place::Room(_))) => carried == lying,
        (Test::Open(open), Test::Locked(locked)) => open == locked,
        (Test::Counter { counter: ours, at_least, .. }, Test::Counter { counter: theirs, at_most, .. }) => {
            ours == theirs && at_least > at_most
        }
        _ => false,
    }
}

impl Test {
    /// Whether `other` holds whenever this does, as far as two conditions without `not`, `any` and `all` show.
    pub fn implies(&self, other: &Test) -> bool {
        match (self, other) {
            (Test::Flag(a), Test::Flag(b)) => a == b,
            (Test::Has(a), Test::Has(b)) | (Test::SwitchedOn(a), Test::SwitchedOn(b)) => a == b,
            (Test::Here(a), Test::Here(b)) | (Test::Open(a), Test::Open(b)) | (Test::Locked(a), Test::Locked(b)) => {
                a == b
            }
            (Test::At(a, here), Test::At(b, there)) => (a, here) == (b, there),
            (Test::In(a), Test::In(b) | Test::Visited(b)) | (Test::Visited(a), Test::Visited(b)) => a == b,
            (Test::QuestDone(a), Test::QuestDone(b)) => a == b,
            (
                Test::Counter { counter: a, at_least: our_least, at_most: our_most },
                Test::Counter { counter: b, at_least, at_most },
            ) => a == b && our_least >= at_least && our_most <= at_most,
            _ => false,
        }
    }
}
