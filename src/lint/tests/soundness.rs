//! Whatever reach or a rule calls impossible never happens, in a search of every game of tiny random packs.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::FxHashSet;

use crate::diagnostic::Diagnostic;
use crate::engine::{self, Observer, State, View};
use crate::model::{Atom, Condition, Test, Thing, Var, World};
use crate::play::{Grounding, Lexicon};
use crate::reach::{Loss, Reach, Routes};
use crate::rules::{Happening, Refusal, scripts};
use crate::source::Span;
use crate::{lint, load, prove};

/// Over nine packs in ten have fewer. The others are searched as far as this.
const MOST_STATES: usize = 2000;

/// The rules that say that something never happens.
const CLAIMS: [&str; 12] = [
    "unreachable-room",
    "unobtainable-item",
    "key-behind-own-door",
    "no-light-source",
    "impossible-combination",
    "impossible-condition",
    "uncompletable-quest",
    "unreachable-ending",
    "shadowed-action",
    "unused-fail-text",
    "unused-item",
    "flag-never-set",
];

/// `WORLD_SEEDS=20000` makes it a longer hunt.
#[test]
fn no_game_contradicts_a_finding() {
    let seeds = std::env::var("WORLD_SEEDS").map_or(300, |seeds| seeds.parse().unwrap());
    let mut tested = BTreeSet::new();
    for seed in 0..seeds {
        let pack = prove::pack_of_any_format(seed);
        let loaded = load::fixture(&pack);
        let Some(world) = loaded.world.as_ref() else { continue };
        let (seen, findings) = (Seen::explore(world), lint::check(&loaded));
        let wrong = findings.iter().filter(|found| seen.contradicts(found)).map(|found| found.message.clone());
        let faults: Vec<_> = wrong.chain(faults_of_reach(world, &seen, &findings)).collect();
        assert!(faults.is_empty(), "seed {seed}: {faults:#?}\n{pack}");
        tested.extend(findings.iter().map(|found| found.code));
    }
    let untested: Vec<_> = CLAIMS.iter().filter(|&code| !tested.contains(code)).collect();
    assert!(untested.is_empty(), "no pack gave {untested:?}");
}

/// Reach must deny nothing that happened, have a route to all that it grants, and see each loss reported.
fn faults_of_reach(world: &World, seen: &Seen<'_>, findings: &[Diagnostic]) -> Vec<String> {
    let lexicon = Lexicon::new(world);
    let reach = Reach::new(world, &lexicon.dispatch);
    let routes = Routes::new(&reach, world.start);
    let unrouted = world.rooms.ids().filter(|&room| routes.distance(room).is_some() != reach.room(room));
    let mut faults: Vec<_> = unrouted.map(|room| format!("the routes disagree about {room:?}")).collect();

    let rooms = world.rooms.ids().filter(|&room| !reach.room(room)).map(Loss::Room);
    let items = world.items.ids().filter(|&item| reach.item(item) != Some(true)).map(Loss::Item);
    let endings = world.endings.ids().filter(|&ending| !reach.ending(ending)).map(Loss::Ending);
    let blamed = reach.causes().iter().flat_map(|cause| &cause.losses).copied();
    let said: Vec<_> = findings.iter().filter(|found| found.code != "one-way-exit").collect();
    let said: Vec<_> = said.iter().flat_map(|found| found.notes.iter().chain([&found.message])).collect();
    for loss in rooms.chain(items).chain(endings).chain(blamed) {
        let name = match loss {
            Loss::Room(room) => &world.rooms[room].id,
            Loss::Quest(quest) => &world.quests[quest].id,
            Loss::Ending(ending) => &world.endings[ending].id,
            Loss::Item(_) | Loss::Recipe(_) => "",
        };
        if seen.has(loss) {
            faults.push(format!("{loss:?} can be reached"));
        } else if !name.is_empty() && !said.iter().any(|line| line.contains(&format!("`{name}`"))) {
            faults.push(format!("no finding mentions `{name}`"));
        }
    }
    faults
}

/// What happened in some game, as the codes that would deny it and the places that they would underline.
struct Seen<'a> {
    world: &'a World,
    deeds: FxHashSet<(&'static str, Span)>,
    /// The moments in the middle of the latest move.
    moments: Vec<State>,
}

impl<'a> Seen<'a> {
    fn explore(world: &'a World) -> Self {
        let mut seen = Self { world, deeds: FxHashSet::default(), moments: Vec::new() };
        let lexicon = Lexicon::new(world);
        let grounding = Grounding::new(world, &lexicon);
        let start = engine::begin(world, &mut seen);
        let (mut known, mut waiting) = (FxHashSet::from_iter([start.clone()]), VecDeque::from([start]));
        let mut moments = FxHashSet::default();
        while let Some(state) = waiting.pop_front() {
            for command in grounding.moves(&state) {
                let mut next = state.clone();
                engine::step(world, &mut next, &command, &mut seen);
                if known.len() < MOST_STATES && known.insert(next.clone()) {
                    waiting.push_back(next);
                }
            }
            moments.extend(seen.moments.drain(..));
        }
        known.union(&moments).for_each(|state| seen.look_at(View::new(world, state)));
        seen
    }

    fn look_at(&mut self, view: View<'_>) {
        let (world, state) = (self.world, view.state);
        let mut note = |happened: bool, code, span| _ = happened && self.deeds.insert((code, span));
        for (id, room) in world.rooms.iter() {
            note(state.bit(Var::Visited(id)), "unreachable-room", room.span);
            room.dark.iter().for_each(|dark| note(view.is_lit(id), "no-light-source", dark.span));
        }
        for (id, item) in world.items.iter() {
            note(view.has(id), "carried", item.span);
            note(view.holds(&Atom::AtHand(id).into()), "unobtainable-item", item.span);
            note(view.is_present(Thing::Item(id)), "unused-item", item.span);
        }
        for thing in world.things() {
            let key = world.latch(thing).and_then(|latch| latch.key);
            key.iter().for_each(|key| note(state.bit(Var::Open(thing)), "key-behind-own-door", key.span));
        }
        scripts::for_each_condition_list(world, |list| {
            for condition in list {
                condition.for_each_literal(&mut |(atom, _), span| {
                    note(matches!(atom, Atom::Is(Var::Flag(_), _)) && view.holds(&atom.into()), "flag-never-set", span);
                });
            }
        });
    }

    fn has(&self, loss: Loss) -> bool {
        let world = self.world;
        self.deeds.contains(&match loss {
            Loss::Room(room) => ("unreachable-room", world.rooms[room].span),
            Loss::Item(item) => ("carried", world.items[item].span),
            Loss::Recipe(recipe) => ("impossible-combination", world.recipes[recipe].span),
            Loss::Quest(quest) => ("uncompletable-quest", world.quests[quest].span),
            Loss::Ending(ending) => ("unreachable-ending", world.endings[ending].span),
        })
    }

    fn contradicts(&self, found: &Diagnostic) -> bool {
        self.deeds.iter().any(|&(code, span)| code == found.code && span.contains(found.span))
    }

    /// A rule ran, so each condition of its list held.
    fn ran(&mut self, conditions: &[Condition]) {
        for condition in conditions {
            match &condition.test {
                _ if condition.is_one_test() => _ = self.deeds.insert(("impossible-condition", condition.span)),
                Test::All(parts) => self.ran(parts),
                Test::Any(_) => {}
                Test::Not(inner) if !inner.is_one_test() => {}
                _ => _ = self.deeds.insert(("impossible-condition", condition.span)),
            }
        }
    }

    fn refused(&mut self, text: Option<&crate::model::Text>) {
        self.deeds.extend(text.map(|text| ("unused-fail-text", text.span)));
    }
}

impl Observer for Seen<'_> {
    fn notice(&mut self, state: &State, happening: Happening) {
        let world = self.world;
        let conditions = match happening {
            Happening::Walked { from, way } => &world.rooms[from].exit_at(way).unwrap().requires,
            Happening::ActionRan(id) => {
                let action = &world.actions[id];
                self.deeds.extend([("shadowed-action", action.span), ("impossible-condition", action.span)]);
                &action.requires
            }
            Happening::Combined(id) => {
                self.deeds.insert(("impossible-combination", world.recipes[id].span));
                &world.recipes[id].requires
            }
            Happening::EventFired(id) => &world.events[id].when,
            Happening::QuestDone(id) => {
                self.deeds.insert(("uncompletable-quest", world.quests[id].span));
                &world.quests[id].done_when
            }
            Happening::Ended(id) => return self.deeds.extend([("unreachable-ending", world.endings[id].span)]),
            Happening::ActionRefused(id) => return self.refused(world.actions[id].fail_text.as_ref()),
            Happening::Refused(_, Refusal { unmet: Some(site), .. }) => return self.refused(site.fail_text(world)),
            _ => return,
        };
        self.ran(conditions);
        self.moments.push(state.clone());
    }
}
