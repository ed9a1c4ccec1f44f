//! Where each flag, counter and item is read or written.

use crate::model::{Change, CounterId, FlagId, ItemId, Place, Table, Test, Thing, World};
use crate::reach::scripts;
use crate::source::Span;

pub struct Mentions {
    /// By flag, and then in reading order.
    flags: Vec<(FlagId, Access, Span)>,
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
        let mut mentions = Self {
            flags: Vec::new(),
            counters_read: world.counters.map(|_| false),
            items_wanted: world.items.map(|_| None),
        };
        for key in world.things().filter_map(|thing| world.latch(thing)?.key) {
            mentions.want(Thing::Item(key.value), key.span);
        }
        let operands = world.recipes.values().flat_map(|recipe| [&recipe.a, &recipe.b]);
        for thing in operands.chain(world.actions.values().flat_map(|action| &action.with)) {
            mentions.want(thing.value, thing.span);
        }
        scripts::for_each_condition_list(world, |list| {
            for condition in list {
                condition.for_each_leaf(&mut |leaf, positive| mentions.note(&leaf.test, leaf.span, positive));
            }
        });
        for effect in scripts::effects(world) {
            if let Change::Flag(flag, set) = effect.change {
                mentions.flags.push((flag, if set { Access::Set } else { Access::Clear }, effect.span));
            }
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

    fn note(&mut self, test: &Test, span: Span, positive: bool) {
        match *test {
            Test::Flag(flag) => self.flags.push((flag, Access::Read, span)),
            Test::Counter { counter, .. } => self.counters_read[counter] = true,
            _ if !positive => {}
            Test::Has(item) | Test::SwitchedOn(item) => self.want(Thing::Item(item), span),
            Test::Here(thing) | Test::Open(thing) => self.want(thing, span),
            Test::At(item, place) => {
                self.want(Thing::Item(item), span);
                if let Place::Container(holder) = place {
                    self.want(Thing::Item(holder), span);
                }
            }
            _ => {}
        }
    }

    fn want(&mut self, thing: Thing, span: Span) {
        if let Thing::Item(item) = thing {
            self.items_wanted[item].get_or_insert(span);
        }
    }
}
