//! From the rules to nodes that supply facts.

use rustc_hash::FxHashMap;

use super::conditions::Setting;
use super::facts::{Clash, Fact};
use super::network::{ALWAYS, Network, Passage};
use crate::model::{
    self, ActionId, Atom, Condition, Direction, Exit, ItemId, Op, Owner, Place, RecipeId, RoomId, Selector, Thing, Var,
    Write, conjuncts, destinations, required_rooms,
};
use crate::relaxation::Node;
use crate::rules::{Builtin, Call, Move, Operands, Phase, Rule, Sequel, Site, library, scripts, triggers};
use crate::source::{Span, Spanned};

/// A command with more candidates than this is taken to get past them, so that a huge list of actions stays cheap.
const MOST_GUARDS: usize = 64;

/// A rule whose writes follow once its node is true.
#[derive(Clone, Copy)]
struct Lowered {
    node: Node,
    site: Site,
    /// The room in which it runs, if that is certain.
    room: Option<RoomId>,
    /// Whether it runs at most once in a game.
    once: bool,
}

impl Network<'_> {
    pub fn lower_rules(&mut self) {
        let world = self.world;
        // An action that moves the player and continues is followed by a walk that the new room's actions never see.
        let mut detours = FxHashMap::<RoomId, Vec<Node>>::default();
        for (id, action) in world.actions.iter() {
            let ran = self.action(id);
            let walks =
                || self.dispatch.patterns(action.owner).iter().any(|it| it.action == id && self.dispatch.is_walk(it));
            let rooms = if action.continues { destinations(&model::writes(&action.effects), None) } else { Vec::new() };
            if !rooms.is_empty() && !matches!(action.owner, Owner::Thing(_)) && walks() {
                rooms.into_iter().for_each(|room| detours.entry(room).or_default().push(ran));
            }
        }
        world.exits().for_each(|(room, exit)| self.exit(room, exit, detours.get(&room).map_or(&[], Vec::as_slice)));
        world.recipes.ids().for_each(|recipe| self.recipe(recipe));
        for rule in std::mem::take(&mut self.changes.displacing) {
            let mut needs: Vec<_> = rule.own_needs().map(|need| self.own_need(need, None)).collect();
            needs.extend(rule.does.things().map(|thing| self.node(Fact::Present(thing))));
            let lowered = Lowered { node: self.all(&needs), site: rule.site, room: None, once: false };
            self.supply_writes(lowered, rule.ops(), |_| true);
        }
        for trigger in triggers(world) {
            let armed = trigger.after.map_or(ALWAYS, |var| self.node(Fact::Is(var, true)));
            // Nothing asks whether an event has fired.
            let once = trigger.once.filter(|var| !matches!(var, Var::Fired(_))).map(|var| Op::Set(var, 1));
            let rule = self.rule(trigger.site, [armed, ALWAYS, ALWAYS], None);
            self.supply_writes(
                Lowered { once: rule.once || trigger.phase == Phase::Rounds, ..rule },
                trigger.body.iter().map(|effect| &effect.op).chain(&once),
                |_| true,
            );
        }
        for (id, ending) in world.endings.iter() {
            let ended = self.node(Fact::Ended(id));
            if ending.when.is_some() {
                let rule = self.rule(Site::Ending(id), [ALWAYS; 3], None);
                self.link(rule.node, ended);
            }
        }
        scripts::for_each_aside(world, |when| _ = self.holds(when, Setting { site: Some(Site::Aside), room: None }));
    }

    /// Gives `node` an input for each way in which a built-in on `thing`, or the `only` one that can, makes `write`.
    pub fn link_builtins(&mut self, node: Node, thing: Thing, write: Write, only: Option<&Builtin>) {
        let (world, dispatch) = (self.world, self.dispatch);
        let is_tried = |verb: Option<&Builtin>| only.is_none() || verb == only;
        // Where the commands are too many to list, they are taken to get past every action.
        if !dispatch.patterns(Owner::Thing(thing)).is_empty() && !dispatch.has_many_commands(thing) {
            let commands =
                dispatch.commands_on(world, thing).into_iter().filter(|&it| is_tried(dispatch.meaning(it).builtin));
            return self.link_moves(node, commands.filter_map(|command| dispatch.accept(world.start, command)), write);
        }
        // No command needs to be dispatched, nor any recipe read: those are rules of their own.
        let is_recipe = |call: &Call| matches!(call.operands, Operands::Two(a, b) if world.recipe_for(a, b).is_some());
        let calls = library::on_one_thing(world.format)
            .iter()
            .map(|verb| verb.on(thing))
            .chain(dispatch.calls_with_partners(thing));
        let calls = calls.filter(|call| is_tried(Some(call.verb)) && !is_recipe(call));
        self.link_moves(node, calls.map(|call| Move { builtin: Some(call), ..Move::default() }), write);
    }

    pub fn link_moves(&mut self, node: Node, moves: impl Iterator<Item = Move>, write: Write) {
        // Each rule, with the other thing that is named for it, and the moves that run it so.
        let mut ways: Vec<(Rule<'_>, Option<Thing>, Vec<Move>)> = Vec::new();
        let world = self.world;
        let moves = moves.map(|made| past_general_actions(world, made));
        for (call, made) in moves.filter_map(|made| Some((made.builtin?, made))) {
            for rule in call.rules(self.world, self.world.start) {
                let Site::Thing(thing) = rule.site else { continue };
                let other = call.things().find(|&other| other != thing);
                match ways.iter_mut().find(|(known, with, _)| known.does == rule.does && *with == other) {
                    Some((.., moves)) => moves.push(made.clone()),
                    None if rule.writes(|it| it == write) => ways.push((rule, other, vec![made.clone()])),
                    None => {}
                }
            }
        }
        for (rule, other, moves) in ways {
            self.builtin(node, &rule, other, &moves).into_iter().for_each(|way| self.link(way, node));
        }
    }

    /// `None` if it needs `result` already.
    fn builtin(&mut self, result: Node, rule: &Rule<'_>, other: Option<Thing>, moves: &[Move]) -> Option<Node> {
        let mut needs: Vec<_> = rule.own_needs().map(|need| self.own_need(need, None)).collect();
        let thing = rule.does.things().next().filter(|_| !needs.contains(&result))?;
        let allowed = self.allowed(moves, &[]);
        needs.push(allowed);
        let obstacle = self.all(&needs);
        if let Fact::Carried(item) = self.graph.labels[result] {
            let found = self.node(Fact::Found(item));
            return Some(self.gate(Site::Take(item), found, obstacle));
        }
        let [approach, with] = [Some(thing), other].map(|it| it.map_or(ALWAYS, |it| self.node(Fact::Present(it))));
        // A missing tool is a fault of its own. Whatever else stops a built-in is blamed on what wanted it.
        Some(match rule.needs(|atom| matches!(atom, Atom::AtHand(_))) && (with, allowed) == (ALWAYS, ALWAYS) {
            true => self.gate(rule.site, approach, obstacle),
            false => self.all(&[approach, with, obstacle]),
        })
    }

    fn own_need(&mut self, need: &Condition, room: Option<RoomId>) -> Node {
        self.holds(std::slice::from_ref(need), Setting { site: None, room })
    }

    /// The node that says that one of `moves` can get past its actions to its built-in, or that one of `others` is true.
    fn allowed(&mut self, moves: &[Move], others: &[Node]) -> Node {
        let Some(&guard) = moves.first().and_then(|first| first.actions.first()) else { return ALWAYS };
        if moves.iter().any(|made| made.actions.is_empty() || made.actions.len() > MOST_GUARDS) {
            return ALWAYS;
        }
        let mut ways = others.to_vec();
        for made in moves {
            for case in made.cases(self.world).filter(|case| matches!(case.sequel, Sequel::Builtin(_))) {
                let way = case.action.map(|id| self.node(Fact::Ran(id))).unwrap_or_else(|| {
                    let skipped: Vec<_> = made.actions.iter().map(|&id| self.skipped(id)).collect();
                    self.all(&skipped)
                });
                ways.push(way);
            }
        }
        ways.sort_unstable();
        ways.dedup();
        if ways.contains(&ALWAYS) { ALWAYS } else { self.graph.any(Fact::Allowed(guard), &ways) }
    }

    /// The node that says that the `requires` of an action can fail.
    fn skipped(&mut self, id: ActionId) -> Node {
        let action = &self.world.actions[id];
        self.skips[id].unwrap_or_else(|| {
            let node = self.fails(&action.requires, self.room_of(action.owner));
            *self.skips[id].insert(node)
        })
    }

    fn room_of(&self, owner: Owner) -> Option<RoomId> {
        match owner {
            Owner::World => None,
            Owner::Room(room) => Some(room),
            Owner::Thing(thing) => self.changes.home(thing),
        }
    }

    /// A rule that needs an approach, two other things and the conditions of its site.
    fn rule(&mut self, site: Site, [approach, b, c]: [Node; 3], room: Option<RoomId>) -> Lowered {
        let conditions = site.conditions(self.world);
        let room = room.or_else(|| if let [only] = required_rooms(conditions)[..] { Some(only) } else { None });
        let holds = self.holds(conditions, Setting { site: Some(site), room });
        let inputs = Vec::from_iter([approach].into_iter().chain([b, c, holds].into_iter().filter(|&it| it != ALWAYS)));
        Lowered { node: self.graph.all(Fact::Rule(site), &inputs), site, room, once: self.disarms_itself(site) }
    }

    fn action(&mut self, id: ActionId) -> Node {
        let action = &self.world.actions[id];
        let (place, owner) = match action.owner {
            Owner::World => (ALWAYS, None),
            Owner::Room(room) => (self.node(Fact::In(room)), None),
            Owner::Thing(thing) => (self.node(Fact::Present(thing)), Some(thing)),
        };
        let inputs = [place, self.one_of(&action.target, None), self.one_of(&action.with, owner)];
        let rule = self.rule(Site::Action(id), inputs, self.room_of(action.owner));
        self.supply_writes(rule, action.effects.iter().map(|effect| &effect.op), |_| true);
        if action.continues {
            self.supply(rule.node, Fact::Ran(id));
        }
        rule.node
    }

    /// The node that says that one of the things can be present, and `beside` too.
    fn one_of(&mut self, things: &[Spanned<Selector>], beside: Option<Thing>) -> Node {
        let present = |selector: &Spanned<Selector>| match (selector.value, beside) {
            (Selector::Thing(other), Some(thing)) => self.present_with(thing, other),
            (selector, _) => self.one_present(selector),
        };
        let each: Vec<_> = things.iter().map(present).collect();
        if each.is_empty() { ALWAYS } else { self.any(&each) }
    }

    fn present_with(&mut self, thing: Thing, other: Thing) -> Node {
        if self.changes.can_meet(thing, other) {
            self.node(Fact::Present(other))
        } else {
            self.clash(Clash::Apart(thing, other))
        }
    }

    fn exit(&mut self, from: RoomId, exit: &Exit, detours: &[Node]) {
        let here = self.node(Fact::In(from));
        let allowed = self.walk_allowed(from, exit.direction, detours);
        let walks = library::GO.toward(exit.direction).rules(self.world, from);
        for walk in walks.iter().filter(|walk| walk.site == Site::Exit(from, exit.way())) {
            let needs = walk.choice_needs().iter().chain(walk.own_needs());
            let needs: Vec<_> = needs.map(|need| self.own_need(need, Some(from))).collect();
            let way = self.all(&needs);
            // A walk does not unlock a door that has to be unlocked for it.
            let needed: Vec<_> = needs.iter().map(|&need| self.graph.labels[need]).collect();
            let is_needed = |var, value| !matches!(var, Var::Flag(_)) && needed.contains(&Fact::Is(var, value));
            let is_new = |write| !matches!(write, Write::Set(var, value) if is_needed(var, value != 0));
            let mut writes = Op::writes(walk.ops());
            writes.retain(|&write| is_new(write) && !is_seating(self.world, exit, write));
            let rule = match (allowed, &writes[..], walk.written_needs()) {
                (ALWAYS, [Write::Enter(..), Write::Set(..)], []) if exit.door.is_none() => {
                    Lowered { node: self.gate(walk.site, here, way), site: walk.site, room: Some(from), once: false }
                }
                _ => self.rule(walk.site, [here, allowed, way], Some(from)),
            };
            self.supply_writes(rule, walk.ops(), is_new);
        }
        if let Some(door) = exit.door {
            let shown =
                self.holds(if exit.hidden { &exit.requires } else { &[] }, Setting { site: None, room: Some(from) });
            let seen = self.all(&[here, shown]);
            self.supply(seen, Fact::Present(Thing::Door(door)));
        }
    }

    fn walk_allowed(&mut self, from: RoomId, direction: Direction, detours: &[Node]) -> Node {
        let dispatch = self.dispatch;
        if dispatch.patterns_in(from).next().is_none() {
            return ALWAYS;
        }
        let moves: Vec<_> = dispatch.walks(from, direction).into_iter().map(|it| dispatch.resolve(from, it)).collect();
        self.allowed(&moves, detours)
    }

    /// Four verbs lead to a recipe, in either order, so its things' actions are taken to leave one open.
    fn recipe(&mut self, id: RecipeId) {
        let recipe = &self.world.recipes[id];
        let (a, b) = (recipe.a.value, recipe.b.value);
        let operands = [ALWAYS, self.node(Fact::Present(a)), self.present_with(a, b)];
        let rule = self.rule(Site::Recipe(id), operands, self.changes.home(a).or(self.changes.home(b)));
        let is_spent = |item: &ItemId| [a, b].contains(&Thing::Item(*item)) && !self.changes.items[*item].brought;
        let once = rule.once || recipe.consume.iter().any(|item| is_spent(item));
        self.supply_writes(
            Lowered { once, ..rule },
            scripts::recipe_rules(self.world, id).iter().flat_map(Rule::ops),
            |_| true,
        );
    }

    /// Whether a rule needs a flag to be clear that it sets, and that nothing clears. Only counters care.
    fn disarms_itself(&self, site: Site) -> bool {
        let effects = site.effects(self.world);
        let is_set = |flag| effects.iter().any(|effect| matches!(effect.op, Op::Set(var, 1) if var == flag));
        let is_guard = |literal| matches!(literal, (Atom::Is(flag @ Var::Flag(_), _), false) if !self.changes.sets(flag, false) && is_set(flag));
        effects.iter().any(|effect| matches!(effect.op, Op::Add(..)))
            && conjuncts(site.conditions(self.world)).into_iter().take(64).any(is_guard)
    }

    pub fn supply_ops(&mut self, node: Node, site: Site, ops: &[Op]) {
        self.supply_writes(Lowered { node, site, room: None, once: false }, ops, |_| true);
    }

    /// Adds each write of `op`, with the node that says that it can be made.
    fn gate_writes(&mut self, op: &Op, node: Node, setting: Option<Setting>, writes: &mut Vec<(Write, Node)>) {
        let (Op::If(when, then, otherwise), Some(setting)) = (op, setting) else {
            return op.for_each_write(&mut |write| writes.push((write, node)));
        };
        let (first, when) = (writes.len(), std::slice::from_ref(when));
        for (side, holds) in [(then, true), (otherwise, false)].into_iter().filter(|(side, _)| !side.is_empty()) {
            let site = setting.site.filter(|_| when[0].span != Span::default());
            let needed = if holds { self.holds(when, Setting { site, ..setting }) } else { self.fails(when, None) };
            let gate = self.all(&[node, needed]);
            side.iter().for_each(|op| self.gate_writes(op, gate, Some(setting), writes));
        }
        for (write, _) in &mut writes[first..] {
            if let Write::Enter(_, is_certain) = write {
                *is_certain = false;
            }
        }
    }

    fn supply_writes<'o>(
        &mut self,
        rule: Lowered,
        ops: impl IntoIterator<Item = &'o Op>,
        keeps: impl Fn(Write) -> bool,
    ) {
        let (Lowered { site, room: from, once, .. }, ops, mut writes) = (rule, Vec::from_iter(ops), Vec::new());
        let mut entered = 0;
        ops.iter().for_each(|op| op.for_each_write(&mut |it| entered += usize::from(matches!(it, Write::Enter(..)))));
        // The facts do not say what holds in a room that the player is only carried through.
        let setting = (entered < 2).then_some(Setting { site: Some(Site::Aside), room: None });
        ops.iter().for_each(|op| self.gate_writes(op, rule.node, setting, &mut writes));
        writes.retain(|&(write, _)| keeps(write));
        let (mut room, last_certain) = (from, writes.iter().rposition(|it| matches!(it.0, Write::Enter(_, true))));
        for (index, &(write, node)) in writes.iter().enumerate() {
            match write {
                Write::Enter(to, is_certain) => {
                    let stays = Some(index) >= last_certain;
                    room = is_certain.then_some(to);
                    self.supply(node, if stays { Fact::In(to) } else { Fact::Visited(to) });
                    self.passages.push(Passage { from, to, site, stays, node });
                }
                Write::Set(Var::Visited(_), _) => {}
                Write::Set(Var::Counter(counter), value) => _ = self.graph.all(Fact::Set(counter, value), &[node]),
                Write::Add(Var::Counter(counter), amount) => {
                    _ = self.graph.all(Fact::Added { counter, amount, once }, &[node])
                }
                Write::Set(var, value) | Write::Add(var, value) => self.supply(node, Fact::Is(var, value > 0)),
                Write::Move(item, place) => self.relocate(node, item, place),
                Write::Leave(item) => match room {
                    Some(room) => self.relocate(node, item, Place::Room(room)),
                    None => [Fact::Dropped(item), Fact::Moved(item)].into_iter().for_each(|it| self.supply(node, it)),
                },
                Write::Sweep(sweep) => self.sweep(node, sweep),
                Write::End(ending) => self.supply(node, Fact::Ended(ending)),
            }
        }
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

/// A general action is taken to stand aside. One that continues may also lead past another's `fail_text`.
fn past_general_actions(world: &model::World, mut made: Move) -> Move {
    let is_general =
        |id: ActionId| world.actions[id].is_general() || !matches!(world.actions[id].owner, Owner::Thing(_));
    let leads_past = made.actions.iter().any(|&id| is_general(id) && world.actions[id].continues);
    made.actions.retain(|&mut id| !leads_past && !is_general(id));
    made
}

/// Whether a walk by `exit` makes `write` only because the player may be in or on something.
fn is_seating(world: &model::World, exit: &Exit, write: Write) -> bool {
    let is_drive = matches!(write, Write::Move(item, _) if world.items[item].goes_to(exit.to));
    exit.effects.is_empty() && (is_drive || matches!(write, Write::Set(Var::Occupied(_), 0)))
}
