//! From conditions to the nodes that say whether they can hold.

use super::facts::{Clash, Fact};
use super::network::{ALWAYS, Network, Use};
use crate::model::{Atom, Condition, Id, Literal, Place, RoomId, Test, Thing, Var, contradict};
use crate::relaxation::Node;
use crate::rules::Site;
use crate::source::Span;

/// Each literal of a list is compared with this many before it, so that a huge list stays cheap.
const LOOK_BACK: usize = 32;

/// Where conditions are judged.
#[derive(Clone, Copy)]
pub struct Setting {
    /// `None` for conditions that the writer never asked to be true.
    pub site: Option<Site>,
    /// The room in which the player is certain to stand.
    pub room: Option<RoomId>,
}

impl Network<'_> {
    /// The node that says that all of `conditions` can hold.
    pub fn holds(&mut self, conditions: &[Condition], setting: Setting) -> Node {
        self.list(conditions, true, true, setting)
    }

    /// The node that says that one of `conditions` can be false.
    pub fn fails(&mut self, conditions: &[Condition], room: Option<RoomId>) -> Node {
        self.list(conditions, false, false, Setting { site: None, room })
    }

    fn list(&mut self, conditions: &[Condition], every: bool, wanted: bool, setting: Setting) -> Node {
        if let [only] = conditions {
            return self.condition(only, wanted, only.span, setting);
        }
        let (mut nodes, mut stated) = (Vec::with_capacity(conditions.len()), Vec::new());
        for condition in conditions {
            let (first, mut clash) = (stated.len(), None);
            if every && wanted {
                condition.for_each_conjunct(true, &mut |literal| {
                    let mut earlier = stated[first.saturating_sub(LOOK_BACK)..first].iter();
                    clash = clash.or(earlier.find(|&&(other, _)| contradict(other, literal)).map(|&(_, span)| span));
                    stated.push((literal, condition.span));
                });
            }
            nodes.push(match clash {
                Some(other) => {
                    let node =
                        self.clash(if other == condition.span { Clash::EmptyRange } else { Clash::Conditions(other) });
                    self.note_use(node, condition.span, setting)
                }
                None => self.condition(condition, wanted, condition.span, setting),
            });
        }
        if every { self.all(&nodes) } else { self.any(&nodes) }
    }

    /// `span` takes in the `not`s that lead straight to `condition`.
    fn condition(&mut self, condition: &Condition, wanted: bool, span: Span, setting: Setting) -> Node {
        let (parts, every) = match &condition.test {
            Test::Not(inner) => return self.condition(inner, !wanted, span, setting),
            Test::Atom(atom) => {
                let node = self.literal((*atom, wanted), setting.room);
                return self.note_use(node, span, setting);
            }
            Test::All(parts) => (parts, wanted),
            Test::Any(parts) => (parts, !wanted),
        };
        if !condition.is_one_test() {
            return self.list(parts, every, wanted, setting);
        }
        let node = self.list(parts, every, wanted, Setting { site: None, ..setting });
        self.note_use(node, span, setting)
    }

    /// What cannot be told from the facts is taken to be possible.
    fn literal(&mut self, (atom, wanted): Literal, room: Option<RoomId>) -> Node {
        let start_of = |item| self.world.items[item].start;
        let fact = match (atom, wanted) {
            (Atom::Is(Var::Room, code), _) => match (RoomId::from_code(code), room) {
                (there, Some(here)) if (here == there) != wanted => return self.clash(Clash::WrongRoom(here)),
                (there, _) if wanted => Fact::In(there),
                (there, None) if there == self.start => Fact::Away,
                _ => return ALWAYS,
            },
            (Atom::Is(Var::Visited(there), _), true) => Fact::Visited(there),
            (Atom::Is(Var::Visited(there), _), false) if there == self.start => {
                return self.clash(Clash::StartIsVisited);
            }
            (Atom::Is(Var::Visited(_), _), false) => return ALWAYS,
            (Atom::Is(Var::Place(item), code), _) => match Place::from_code(code) {
                Place::Inventory if wanted => Fact::Carried(item),
                place if wanted => Fact::At(item, place),
                place if place == start_of(item) => Fact::Moved(item),
                _ => return ALWAYS,
            },
            (Atom::Is(var, _), _) => Fact::Is(var, wanted),
            (Atom::AtLeast(Var::Counter(counter), bound), true) => Fact::AtLeast(counter, bound),
            (Atom::AtLeast(Var::Counter(counter), bound), false) => Fact::Below(counter, bound),
            (Atom::Has(item), true) => Fact::Has(item),
            (Atom::AtHand(item), true) => Fact::AtHand(item),
            (Atom::Has(item) | Atom::AtHand(item), false) if start_of(item) == Place::Inventory => Fact::Moved(item),
            (Atom::Present(thing), true) => match room {
                Some(room) if !self.changes.can_be_in(thing, room) => return self.clash(Clash::Elsewhere(thing, room)),
                _ => Fact::Present(thing),
            },
            (Atom::Present(Thing::Item(item)), false)
                if !self.changes.is_holdable(item) && start_of(item).room().is_some() =>
            {
                Fact::Absent(item)
            }
            (Atom::Lit(room), true) => Fact::Lit(room),
            (Atom::Has(_) | Atom::AtHand(_) | Atom::Present(_) | Atom::Lit(_), false) => return ALWAYS,
            (Atom::Inside(item, holder), true) if item != holder => Fact::Within(item, Place::Container(holder)),
            (Atom::InRoom(item, Some(room)), true) => Fact::Within(item, Place::Room(room)),
            (Atom::Beside(item) | Atom::InRoom(item, None), true) if self.changes.is_missing(Thing::Item(item)) => {
                Fact::Found(item)
            }
            (Atom::Compound(asked), _) => return self.compound(asked, wanted),
            (Atom::AtLeast(..) | Atom::Inside(..) | Atom::Beside(_) | Atom::InRoom(..), _) => return ALWAYS,
        };
        self.node(fact)
    }

    fn note_use(&mut self, node: Node, span: Span, setting: Setting) -> Node {
        if let Some(site) = setting.site.filter(|_| node != ALWAYS) {
            self.uses.push(Use { node, span, site });
        }
        node
    }
}
