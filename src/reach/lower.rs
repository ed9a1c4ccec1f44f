//! From a pack's exits, actions, combinations, events, quests and endings to nodes that supply facts.

use super::conditions::{Scope, required_room};
use super::graph::{ALWAYS, Node};
use super::network::{Network, Passage};
use super::{Clash, Fact, Site, scripts};
use crate::model::{
    ActionId, Change, Condition, Darkness, Direction, Effect, Exit, ItemId, Owner, Place, RecipeId, RoomId, Test, Thing,
};

/// A part of the pack whose effects run once its node is true.
#[derive(Clone, Copy)]
struct Rule {
    node: Node,
    site: Site,
    /// The room in which it runs, if that is certain.
    room: Option<RoomId>,
    /// Whether it runs at most once in a game.
    once: bool,
}

impl<'a> Network<'a> {
    pub fn lower_rules(&mut self) {
        let world = self.world;
        world.actions.ids().for_each(|action| self.action(action));
        let world_guards = Direction::ALL.map(|direction| self.unguarded(Owner::World, &[direction.name(), "go"]));
        for (id, room) in world.rooms.iter() {
            room.exits.iter().for_each(|exit| self.exit(id, exit, world_guards[exit.direction as usize]));
        }
        world.recipes.ids().for_each(|recipe| self.recipe(recipe));
        for (id, event) in world.events.iter() {
            let rule = self.rule(Site::Event(id), [ALWAYS; 3], &event.when, None);
            let once = !event.repeat || self.disarms_itself(&event.when, &event.effects);
            self.effects(Rule { once, ..rule }, &event.effects);
        }
        for (id, quest) in world.quests.iter() {
            let started = self.rule(Site::QuestStart(id), [ALWAYS; 3], &quest.starts_when, None).node;
            let rule = self.rule(Site::Quest(id), [started, ALWAYS, ALWAYS], &quest.done_when, None);
            self.supply(rule.node, Fact::QuestDone(id));
            self.effects(Rule { once: true, ..rule }, &quest.effects);
        }
        for (id, ending) in world.endings.iter() {
            let ended = self.node(Fact::Ended(id));
            if let Some(when) = &ending.when {
                let rule = self.rule(Site::Ending(id), [ALWAYS; 3], when, None);
                self.graph.link(rule.node, ended);
            }
        }
        scripts::for_each_aside(world, |when| _ = self.holds(when, Scope { site: Some(Site::Aside), room: None }));
    }

    /// The node that says that the built-in of `verb` can run on `thing`, in spite of the thing's own actions.
    pub fn allowed(&mut self, thing: Thing, verb: &str) -> Node {
        let owner = Owner::Thing(thing);
        self.unguarded(owner, &[verb]).map_or(ALWAYS, |(guard, passed)| self.allowed_by(owner, guard, passed))
    }

    /// The first of `owner`'s actions that catch every spelling of one of `verbs`, if there is one, and the node that
    /// says that all of them can stand aside. Actions for a synonym or for some words leave another spelling open.
    fn unguarded(&mut self, owner: Owner, verbs: &[&str]) -> Option<(ActionId, Node)> {
        let world = self.world;
        let mut guards = world.actions_of(owner).iter().copied().filter(|&id| {
            let action = &world.actions[id];
            let catches = action.verbs.iter().any(|verb| verbs.contains(&verb.as_str()));
            catches && action.words.is_empty() && action.with.is_empty()
        });
        let first = guards.next()?;
        let room = self.room_of(owner);
        let passed = std::iter::once(first).chain(guards).map(|id| match &world.actions[id] {
            action if action.fail_text.is_some() => self.clash(Clash::NotAlways),
            action => self.fails(&action.requires, room),
        });
        let passed: Vec<_> = passed.collect();
        Some((first, self.all(&passed)))
    }

    /// `passed`, or any action of `owner` that continues, whatever its verb.
    fn allowed_by(&mut self, owner: Owner, guard: ActionId, passed: Node) -> Node {
        if passed == ALWAYS {
            return ALWAYS;
        }
        let allowed = self.graph.add(Fact::Allowed(guard));
        self.graph.link(passed, allowed);
        for &id in self.world.actions_of(owner).iter().filter(|&&id| self.world.actions[id].continues) {
            let ran = self.node(Fact::Continued(id));
            self.graph.link(ran, allowed);
        }
        allowed
    }

    fn room_of(&self, owner: Owner) -> Option<RoomId> {
        match owner {
            Owner::World => None,
            Owner::Room(room) => Some(room),
            Owner::Thing(thing) => self.survey.home(thing),
        }
    }

    fn rule(&mut self, site: Site, [a, b, c]: [Node; 3], conditions: &'a [Condition], room: Option<RoomId>) -> Rule {
        let room = room.or_else(|| required_room(conditions));
        let holds = self.holds(conditions, Scope { site: Some(site), room });
        let (mut inputs, mut count) = ([a; 4], 1);
        for input in [b, c, holds].into_iter().filter(|&input| input != ALWAYS) {
            inputs[count] = input;
            count += 1;
        }
        Rule { node: self.graph.join(Fact::Rule(site), &inputs[..count]), site, room, once: false }
    }

    fn action(&mut self, id: ActionId) {
        let action = &self.world.actions[id];
        let (approach, with) = match action.owner {
            Owner::World => (ALWAYS, ALWAYS),
            Owner::Room(room) => (self.node(Fact::In(room)), ALWAYS),
            Owner::Thing(thing) => {
                let with: Vec<_> = action.with.iter().map(|other| self.present_with(thing, other.value)).collect();
                (self.node(Fact::Present(thing)), if with.is_empty() { ALWAYS } else { self.any(&with) })
            }
        };
        let rule = self.rule(Site::Action(id), [approach, with, ALWAYS], &action.requires, self.room_of(action.owner));
        self.effects(Rule { once: self.disarms_itself(&action.requires, &action.effects), ..rule }, &action.effects);
        if action.continues {
            self.supply(rule.node, Fact::Continued(id));
            let carries_off = action.effects.iter().any(|effect| matches!(effect.change, Change::Goto(_)));
            if action.owner == Owner::World || (carries_off && matches!(action.owner, Owner::Room(_))) {
                self.supply(rule.node, Fact::Detour);
            }
        }
    }

    fn present_with(&mut self, thing: Thing, other: Thing) -> Node {
        if self.survey.can_meet(thing, other) {
            self.node(Fact::Present(other))
        } else {
            self.clash(Clash::Apart(thing, other))
        }
    }

    fn exit(&mut self, from: RoomId, exit: &'a Exit, world_guard: Option<(ActionId, Node)>) {
        let world = self.world;
        let site = Site::Exit(from, exit.direction);
        let here = self.node(Fact::In(from));
        let allowed = self.walk_allowed(from, exit.direction, world_guard);
        let door = exit.door.map_or(ALWAYS, |door| {
            let open = self.node(Fact::Open(Thing::Door(door), true));
            if !world.doors[door].auto_open {
                return open;
            }
            let unlocked = self.node(Fact::Locked(Thing::Door(door), false));
            self.any(&[open, unlocked])
        });
        let lit = if world.darkness == Darkness::Blocks { self.node(Fact::Lit(exit.to)) } else { ALWAYS };
        let way = self.all(&[door, lit]);
        let is_plain = allowed == ALWAYS && exit.requires.is_empty() && exit.effects.is_empty() && exit.door.is_none();
        let rule = if is_plain {
            Rule { node: self.gate(site, here, way), site, room: Some(from), once: false }
        } else {
            self.rule(site, [here, allowed, way], &exit.requires, Some(from))
        };
        if let Some(door) = exit.door {
            if world.doors[door].auto_open {
                self.supply(rule.node, Fact::Open(Thing::Door(door), true));
            }
            let shown =
                if exit.hidden { self.holds(&exit.requires, Scope { site: None, room: Some(from) }) } else { ALWAYS };
            let seen = self.all(&[here, shown]);
            self.supply(seen, Fact::Present(Thing::Door(door)));
        }
        let stays = !exit.effects.iter().any(|effect| matches!(effect.change, Change::Goto(_)));
        self.arrive(rule, exit.to, stays);
        let once = self.disarms_itself(&exit.requires, &exit.effects);
        self.effects_in(Rule { once, ..rule }, &exit.effects, Some(exit.to));
    }

    fn walk_allowed(&mut self, from: RoomId, direction: Direction, world_guard: Option<(ActionId, Node)>) -> Node {
        let owner = Owner::Room(from);
        let guards = [self.unguarded(owner, &[direction.name(), "go"]), world_guard];
        let Some(&(first, _)) = guards.iter().flatten().next() else { return ALWAYS };
        let passed = self.all(&guards.map(|guard| guard.map_or(ALWAYS, |(_, passed)| passed)));
        let allowed = self.allowed_by(owner, first, passed);
        let detour = self.node(Fact::Detour);
        self.graph.link(detour, allowed);
        allowed
    }

    fn recipe(&mut self, id: RecipeId) {
        let recipe = &self.world.recipes[id];
        let (a, b) = (recipe.a.value, recipe.b.value);
        let operands = [ALWAYS, self.node(Fact::Present(a)), self.present_with(a, b)];
        let room = self.survey.home(a).or(self.survey.home(b));
        let rule = self.rule(Site::Recipe(id), operands, &recipe.requires, room);
        let mut once = self.disarms_itself(&recipe.requires, &recipe.effects);
        for item in &recipe.consume {
            once |= [a, b].contains(&Thing::Item(item.value)) && !self.survey.items[item.value].brought;
            self.relocate(rule.node, item.value, Place::Nowhere);
        }
        if let Some(product) = recipe.produce {
            self.relocate(rule.node, product.value, Place::Inventory);
        }
        self.effects(Rule { once, ..rule }, &recipe.effects);
    }

    /// Whether a rule needs a flag to be clear that it sets, and that nothing clears.
    fn disarms_itself(&self, conditions: &[Condition], effects: &[Effect]) -> bool {
        let counts = effects.iter().any(|effect| matches!(effect.change, Change::AddToCounter(..)));
        let guard = conditions.iter().filter_map(|condition| match &condition.test {
            Test::Not(inner) => match inner.test {
                Test::Flag(flag) if !self.survey.cleared[flag] => Some(flag),
                _ => None,
            },
            _ => None,
        });
        counts && guard.take(8).any(|flag| effects.iter().any(|effect| effect.change == Change::Flag(flag, true)))
    }

    fn effects(&mut self, rule: Rule, effects: &[Effect]) {
        self.effects_in(rule, effects, rule.room);
    }

    fn effects_in(&mut self, rule: Rule, effects: &[Effect], mut room: Option<RoomId>) {
        let last_goto = effects.iter().rposition(|effect| matches!(effect.change, Change::Goto(_)));
        let node = rule.node;
        for (index, effect) in effects.iter().enumerate() {
            match effect.change {
                Change::Flag(flag, set) => self.supply(node, Fact::Flag(flag, set)),
                Change::Move(item, place) => self.relocate(node, item, place),
                Change::Drop(item) => match room {
                    Some(room) => self.relocate(node, item, Place::Room(room)),
                    None => {
                        self.supply(node, Fact::Dropped(item));
                        self.supply(node, Fact::Moved(item));
                    }
                },
                Change::Goto(to) => {
                    self.arrive(rule, to, Some(index) == last_goto);
                    room = Some(to);
                }
                Change::Open(thing) => {
                    self.supply(node, Fact::Open(thing, true));
                    self.supply(node, Fact::Locked(thing, false));
                }
                Change::Close(thing) => self.supply(node, Fact::Open(thing, false)),
                Change::Lock(thing) => {
                    self.supply(node, Fact::Open(thing, false));
                    self.supply(node, Fact::Locked(thing, true));
                }
                Change::Unlock(thing) => self.supply(node, Fact::Locked(thing, false)),
                Change::Switch(item, on) => self.supply(node, Fact::Switched(item, on)),
                Change::AddToCounter(counter, amount) => {
                    self.graph.join(Fact::Added { counter, amount, once: rule.once }, &[node]);
                }
                Change::SetCounter(counter, value) => _ = self.graph.join(Fact::Set(counter, value), &[node]),
                Change::End(ending) => self.supply(node, Fact::Ended(ending)),
            }
        }
    }

    fn arrive(&mut self, rule: Rule, to: RoomId, stays: bool) {
        self.supply(rule.node, if stays { Fact::In(to) } else { Fact::Visited(to) });
        self.passages.push(Passage { from: rule.room, to, site: rule.site, stays, node: rule.node });
    }

    fn relocate(&mut self, rule: Node, item: ItemId, place: Place) {
        if place == self.world.items[item].start {
            return;
        }
        match place {
            Place::Nowhere => {}
            Place::Inventory => self.supply(rule, Fact::Carried(item)),
            Place::Room(_) | Place::Container(_) => {
                self.supply(rule, Fact::Placed(item, place));
                self.placements.push((item, place));
            }
        }
        self.supply(rule, Fact::Moved(item));
    }
}
