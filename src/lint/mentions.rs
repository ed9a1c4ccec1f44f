//! Where each flag, counter and item is read or written.

use crate::model::{
    Atom, Compound, CounterId, FlagId, ItemId, Literal, Place, QueryId, Role, Table, Thing, Var, World, Write,
};
use crate::rules::scripts;
use crate::sorting::Sorting;
use crate::source::Span;

pub struct Mentions {
    /// By flag, and then in reading order.
    flags: Vec<(FlagId, Access, Span)>,
    /// Those that must hold. It is empty once the items that they want are known.
    queries: Vec<(QueryId, Span)>,
    pub counters_read: Table<CounterId, bool>,
    /// The first place that needs each item to be in the game.
    pub items_wanted: Table<ItemId, Option<Span>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    Read,
    Set,
    Clear,
}

impl Mentions {
    pub fn new(world: &World) -> Self {
        let (counters_read, items_wanted) = (world.counters.map(|counter| counter.is_shown), world.items.map(|_| None));
        let mut mentions = Self { flags: Vec::new(), queries: Vec::new(), counters_read, items_wanted };
        for key in world.things().filter_map(|thing| world.latch(thing)?.key) {
            mentions.want(key.value, key.span);
        }
        let operands = world.recipes.values().flat_map(|recipe| [recipe.a, recipe.b]);
        for thing in operands.chain(world.actions.values().flat_map(|action| action.named_with())) {
            thing.item().into_iter().for_each(|item| mentions.want(item, thing.span));
        }
        scripts::for_each_condition_list(world, |list| {
            for condition in list {
                condition.for_each_literal(&mut |literal, span| mentions.note(literal, span));
            }
        });
        for effect in scripts::effects(world) {
            effect.op.for_each_write(&mut |write| {
                if let Write::Set(Var::Flag(flag), value) = write {
                    mentions.flags.push((flag, if value == 0 { Access::Clear } else { Access::Set }, effect.span));
                }
            });
        }
        // Once for each tag, however many conditions ask for all that have it.
        let mut tags = std::mem::take(&mut mentions.queries)
            .into_iter()
            .map(|(id, span)| (&world.queries[id], span))
            .collect::<Vec<_>>();
        tags.retain(|(query, _)| query.role == Role::Every);
        tags.order_by_key(|(query, _)| &query.among);
        tags.dedup_by_key(|(query, _)| &query.among);
        for (query, span) in tags {
            let things = query.among.iter().flat_map(|&selector| world.selected(selector).into_owned());
            things.filter_map(Thing::item).for_each(|item| mentions.want(item, span));
        }
        mentions.flags.sort_unstable();
        mentions.flags.dedup();
        mentions
    }

    /// The conditions or effects that treat `flag` in this way, in reading order.
    pub fn of_flag(&self, flag: FlagId, access: Access) -> impl Iterator<Item = Span> + Clone {
        let first = self.flags.partition_point(|&(other, how, _)| (other, how) < (flag, access));
        let matching = self.flags[first..].iter().take_while(move |&&(other, how, _)| (other, how) == (flag, access));
        matching.map(|&(_, _, span)| span)
    }

    fn note(&mut self, (atom, positive): Literal, span: Span) {
        match atom {
            Atom::Is(Var::Flag(flag), _) => self.flags.push((flag, Access::Read, span)),
            Atom::AtLeast(Var::Counter(counter), _) => self.counters_read[counter] = true,
            _ if !positive => {}
            Atom::Compound(Compound::Query(query)) => self.queries.push((query, span)),
            Atom::Is(Var::Switch(item) | Var::Worn(item) | Var::Occupied(item) | Var::Open(Thing::Item(item)), _) => {
                self.want(item, span)
            }
            Atom::Is(Var::Place(item), code) => {
                let holder = Place::from_code(code).container();
                [item].into_iter().chain(holder).for_each(|item| self.want(item, span));
            }
            _ => atom.item().into_iter().for_each(|item| self.want(item, span)),
        }
    }

    fn want(&mut self, item: ItemId, span: Span) {
        self.items_wanted[item].get_or_insert(span);
    }
}
