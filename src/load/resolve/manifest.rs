//! Resolving `world.yaml`.

use rustc_hash::FxHashSet;

use super::Resolver;
use super::things::phrases;
use crate::diagnostic::Diagnostic;
use crate::load::file::Entry;
use crate::load::index::Wanted;
use crate::model::*;
use crate::pack::{self, Prose};
use crate::source::{Spanned, Str};

impl Resolver<'_> {
    pub(super) fn manifest(&mut self, entry: &Entry<pack::Manifest>) {
        let manifest = &entry.value;
        self.in_damaged_entry = entry.damaged;
        self.language(manifest);
        self.world.counters = manifest.counters.0.iter().map(|(id, counter)| self.counter(id, counter)).collect();
        for flag in &manifest.flags {
            let flag = self.flag(flag);
            self.set_at_start.push(flag);
        }
        self.place(&manifest.inventory, Place::Inventory);
        manifest.player.iter().for_each(|player| self.player(player));
        let words = |prose: &Option<Prose>| prose.as_ref().map(|prose| prose.0.value.clone());
        let ifid = manifest.ifid.as_ref().and_then(|ifid| self.ifid(&ifid.0));
        let [subtitle, version, blurb] = [&manifest.subtitle, &manifest.version, &manifest.blurb].map(words);
        let cover = manifest.cover.as_ref().map(|cover| cover.0.clone());
        self.world.metadata = Metadata { subtitle, version, blurb, cover, ifid };
        (self.world.title, self.world.span) = (manifest.title.0.value.clone(), manifest.title.0.span);
        self.world.author = words(&manifest.author);
        self.world.intro = self.optional_text(&manifest.intro);
        self.world.start = self.index_of(&manifest.start.0, Wanted::Room);
        self.world.darkness = match manifest.darkness {
            Some(pack::Darkness::Hides) => Darkness::Hides,
            Some(pack::Darkness::Blocks) | None => Darkness::Blocks,
        };
        self.world.vocabulary = phrases(&manifest.vocabulary);
        self.world.global_actions = self.actions(Owner::World, "", &manifest.actions);
        manifest.proof.iter().for_each(|proof| self.proof(proof));
    }

    fn player(&mut self, player: &pack::Player) {
        self.world.player_description = self.optional_text(&player.description);
        for pack::WearableRef(id) in &player.wears {
            let Some(symbol) = self.find(id, Wanted::Wearable) else { continue };
            let item = ItemId::from_index(symbol.position as usize);
            if self.placings[item].is_none_or(|place| place.value != Place::Inventory) {
                self.place_one(item, id, Place::Inventory);
            }
            self.worn_at_start.push(item);
        }
        if let Some(pack::Carry { items, weight }) = &player.carry {
            self.world.carry =
                Carry { items: self.amount("items", items.as_ref()), weight: self.amount("weight", weight.as_ref()) };
        }
    }

    fn ifid(&mut self, written: &Spanned<Str>) -> Option<Str> {
        let ifid = uuid::Uuid::try_parse(written).ok().map(|ifid| ecow::eco_format!("{ifid:X}"));
        if ifid.is_none() {
            let error = Diagnostic::error("invalid-value", written.span, "`ifid` must be a UUID");
            self.conflict(
                error.help("it is 32 hexadecimal digits, in groups of 8, 4, 4, 4 and 12; `world init` makes one"),
            );
        }
        ifid
    }

    fn proof(&mut self, proof: &pack::Proof) {
        let known = proof.known_dead_ends.iter().map(|known| KnownDeadEnd { when: self.conditions(&known.when) });
        self.world.known_dead_ends = known.collect();
        self.world.needs = self.conditions(&proof.needs);
        let mut seen = FxHashSet::default();
        let budgets = proof.budgets.iter().map(|id| self.counter_named(&id.0));
        self.world.budgets = budgets.filter(|&id| seen.insert(id)).collect();
        self.world.grace = proof.grace.map_or(0, |grace| self.grace(grace));
    }

    fn grace(&mut self, moves: Spanned<pack::Number>) -> usize {
        usize::try_from(moves.0).unwrap_or_else(|_| {
            let error = Diagnostic::error("invalid-value", moves.span, "`grace` cannot be negative");
            self.conflict(error.help("give a number of moves; the default is 0"));
            0
        })
    }

    fn counter(&mut self, id: &Spanned<Str>, counter: &pack::Counter) -> Counter {
        let [start, min] = [counter.start, counter.min].map(|number| number.map_or(0, |number| number.0));
        let max = counter.max.0;
        if min > max {
            let message = format!("the `max` of `{}` is below its `min`, which is {min}", id.value);
            let error = Diagnostic::error("invalid-value", counter.max.span, message);
            self.conflict(error.help("raise `max`, or give a lower `min`"));
        } else if !(min..=max).contains(&start) {
            let message = format!("`{}` starts at {start}, outside its range of {min} to {max}", id.value);
            let error = Diagnostic::error("invalid-value", counter.start.map_or(id.span, |start| start.span), message);
            self.conflict(error.help("give it a `start` within the range; the default is 0"));
        }
        Counter { id: id.value.clone(), measure: Measure::Written, is_shown: false, start, min, max, span: id.span }
    }
}
