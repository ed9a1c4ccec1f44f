//! Folding levers into the map, so that pulling one is a walk like any other.
//!
//! Each room of the folded model is a **spot**: a room of the plain model, together with a setting of the levers. The
//! two models have the same games.

use rustc_hash::FxHashMap;

use crate::graphs::reachable;
use crate::prove::budget::{Halt, Meter, Search};
use crate::prove::commuting::lower::{Comparison, Model, ROOM, Slot, Step, Transition};
use crate::prove::logic::{FALSE, Formula, Logic, Node, TRUE};

/// Past this many spots for each room, or this many transitions and values of levers in all, folding costs more than it
/// saves.
const MOST_SETTINGS: usize = 256;
const MOST_SIZE: usize = 600_000;

/// How a folded model relates to the plain one.
pub struct Folding {
    /// For each transition, the plain one that it is a case of. A walk into a stand-in is none.
    pub origins: Vec<Option<usize>>,
    /// For each room, whether it stands in for several spots: all those of one room, or of one setting. A transition
    /// that is the same in all of them is made there, so that it has no copies to interfere with. Each of the spots has
    /// a walk to it, and there is no walk back.
    pub is_stand_in: Vec<bool>,
}

/// The value of each lever.
type Setting = Vec<i32>;

/// The player starts in room 0 of the folded model.
pub fn fold(plain: &Model, levers: &[Slot], start: &[i32], meter: &Meter<'_>) -> Search<(Model, Folding)> {
    let mut folder = Folder::new(plain, levers, start);
    folder.spot(start[ROOM] as usize, &folder.first.clone());
    let dealings = Vec::from_iter(plain.transitions.iter().map(|it| folder.dealing_of(it)));
    let mut spots = 0;
    while let Some((room, setting)) = folder.spots.get(spots).cloned() {
        for index in plain.offered_in(room) {
            meter.spend(if dealings[index] == Dealing::None { 1 } else { 100 })?;
            let is_anywhere = plain.transitions[index].room.is_none();
            if dealings[index] == Dealing::Moves || (dealings[index] == Dealing::Reads && !is_anywhere) {
                folder.add_case(index, spots, room, &setting);
            }
        }
        spots += 1;
        let size = folder.spots.len() * levers.len() + folder.transitions.len();
        if folder.spots.len() > MOST_SETTINGS * plain.in_room.len() || size > MOST_SIZE {
            return Err(Halt::Unable);
        }
    }

    let (mut of_room, mut of_setting) = (vec![Vec::new(); plain.in_room.len()], std::collections::BTreeMap::new());
    for (number, (room, setting)) in folder.spots.iter().enumerate() {
        of_room[*room].push(number);
        of_setting.entry(setting.clone()).or_insert_with(Vec::new).push(number);
    }
    let dealing =
        |wanted: Dealing, among: &[usize]| Vec::from_iter(among.iter().copied().filter(|&it| dealings[it] == wanted));
    dealing(Dealing::None, &plain.anywhere).into_iter().for_each(|index| folder.add_unchanged(index, None));
    let mut rooms = spots;
    for (spots, offered) in of_room.iter().zip(&plain.in_room) {
        let indifferent = dealing(Dealing::None, offered);
        if !spots.is_empty() && !indifferent.is_empty() {
            folder.add_ways_in(spots, rooms);
            indifferent.into_iter().for_each(|index| folder.add_unchanged(index, Some(rooms)));
            rooms += 1;
        }
    }
    let readers = dealing(Dealing::Reads, &plain.anywhere);
    for (setting, spots) in of_setting.iter().filter(|_| !readers.is_empty()) {
        meter.spend(100 * readers.len())?;
        folder.add_ways_in(spots, rooms);
        // What can be made anywhere does not read the room, so any will do.
        readers.iter().for_each(|&index| folder.add_case(index, rooms, 0, setting));
        rooms += 1;
    }
    let is_stand_in = Vec::from_iter((0..rooms).map(|room| room >= spots));
    let Folder { logic, transitions, origins, reads_spot, .. } = folder;
    let mut model = plain.with(logic, transitions, rooms);
    // A walk can now set off a trigger that reads a lever, without writing anything that the trigger is seen to read.
    for (when, trigger) in plain.transitions.iter().flat_map(|transition| Step::conditions(&transition.body)) {
        trigger.into_iter().for_each(|trigger| model.is_lasting[trigger] &= !reads_spot[when.node()]);
    }
    Ok((model, Folding { origins, is_stand_in }))
}

/// What a transition has to do with the player's spot.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dealing {
    None,
    Reads,
    Moves,
}

struct Folder<'a> {
    plain: &'a Model,
    levers: &'a [Slot],
    first: Setting,
    /// For each lever and room, whether anything can still read it. If not, its value is forgotten.
    is_remembered: Vec<Vec<bool>>,
    /// For each node of the plain logic, whether it reads a lever or the room.
    reads_spot: Vec<bool>,
    spots: Vec<(usize, Setting)>,
    numbers: FxHashMap<(usize, Setting), usize>,
    formulas: FxHashMap<(Formula, Setting), Formula>,
    logic: Logic<Comparison>,
    transitions: Vec<Transition>,
    origins: Vec<Option<usize>>,
}

impl<'a> Folder<'a> {
    fn new(plain: &'a Model, levers: &'a [Slot], start: &[i32]) -> Self {
        let first = levers.iter().map(|&lever| start[lever]).collect();
        let (is_remembered, logic) = (rooms_before_readers(plain, levers), plain.logic.clone());
        let reads_spot = logic.nodes_with(|atom| atom.slot() == ROOM || levers.contains(&atom.slot()));
        let (spots, numbers, formulas, transitions, origins) = Default::default();
        Self { plain, levers, first, is_remembered, reads_spot, spots, numbers, formulas, logic, transitions, origins }
    }

    fn dealing_of(&self, transition: &Transition) -> Dealing {
        if Step::writes(&transition.body).iter().any(|it| it.slot() == ROOM || self.levers.contains(&it.slot())) {
            Dealing::Moves
        } else if transition.formulas().any(|formula| self.reads_spot[formula.node()]) {
            Dealing::Reads
        } else {
            Dealing::None
        }
    }

    fn spot(&mut self, room: usize, setting: &[i32]) -> i32 {
        let value = |lever: usize| if self.is_remembered[lever][room] { setting[lever] } else { self.first[lever] };
        let spot = (room, Setting::from_iter((0..setting.len()).map(value)));
        *self.numbers.entry(spot).or_insert_with_key(|spot| {
            self.spots.push(spot.clone());
            self.spots.len() - 1
        }) as i32
    }

    fn add_unchanged(&mut self, index: usize, room: Option<usize>) {
        self.transitions.push(Transition { room, ..self.plain.transitions[index].clone() });
        self.origins.push(Some(index));
    }

    fn add_ways_in(&mut self, spots: &[usize], stand_in: usize) {
        for &spot in spots {
            let body = vec![Step::Set(ROOM, stand_in as i32)];
            self.transitions.push(Transition { branch: 0, room: Some(spot), guard: TRUE, body, is_careless: false });
            self.origins.push(None);
        }
    }

    /// Adds, to the folded room `home`, what a plain transition comes to in one room and setting.
    fn add_case(&mut self, index: usize, home: usize, mut room: usize, setting: &[i32]) {
        let plain = &self.plain.transitions[index];
        let guard = self.formula(plain.guard, setting);
        if guard == FALSE {
            return;
        }
        let (mut setting, mut body, mut moves) = (setting.to_vec(), Vec::new(), false);
        let mut rest = &plain.body[..];
        while let [Step::Set(slot, value), later @ ..] = rest {
            match self.levers.binary_search(slot) {
                Ok(lever) => (setting[lever], moves) = (*value, true),
                Err(_) if *slot == ROOM => (room, moves) = (*value as usize, true),
                Err(_) => body.push(Step::Set(*slot, *value)),
            }
            rest = later;
        }
        let arrival = moves.then(|| self.spot(room, &setting)).filter(|&spot| spot != home as i32);
        body.extend(arrival.map(|spot| Step::Set(ROOM, spot)));
        body.extend(self.steps(rest, &setting));
        if !body.is_empty() {
            let guard = self.logic.tighten(guard);
            self.transitions.push(Transition { room: Some(home), guard, body, ..*plain });
            self.origins.push(Some(index));
        }
    }

    /// None of `steps` writes a lever.
    fn steps(&mut self, steps: &[Step], setting: &[i32]) -> Vec<Step> {
        let mut folded = Vec::new();
        for step in steps {
            match step {
                Step::Set(ROOM, room) => folded.push(Step::Set(ROOM, self.spot(*room as usize, setting))),
                Step::Set(..) | Step::Add { .. } | Step::End(_) => folded.push(step.clone()),
                Step::Cases(cases) => {
                    let cases = cases.iter().map(|&(when, slot, value)| (self.formula(when, setting), slot, value));
                    folded.push(Step::Cases(cases.collect()));
                }
                Step::If { when, then, otherwise, trigger } => {
                    let when = self.formula(*when, setting);
                    let mut taken =
                        |steps, is_possible| if is_possible { self.steps(steps, setting) } else { Vec::new() };
                    let (then, otherwise) = (taken(then, when != FALSE), taken(otherwise, when != TRUE));
                    folded.extend(Step::conditional(when, then, otherwise, *trigger));
                }
                Step::Repeat(round) => {
                    folded.extend(Some(self.steps(round, setting)).filter(|round| !round.is_empty()).map(Step::Repeat));
                }
            }
        }
        folded
    }

    fn formula(&mut self, formula: Formula, setting: &[i32]) -> Formula {
        if !self.reads_spot[formula.node()] {
            return formula;
        }
        let key = (formula, setting.to_vec());
        if let Some(&known) = self.formulas.get(&key) {
            return known;
        }
        let folded = match self.plain.logic.node(formula) {
            Node::Atom(atom) if let Ok(lever) = self.levers.binary_search(&atom.slot()) => {
                Formula::constant(atom.holds(setting[lever]))
            }
            Node::Atom(atom) => {
                let spot = self.spot(atom.value() as usize, setting);
                self.logic.atom(Comparison::Is(ROOM, spot))
            }
            Node::Sum(..) => unreachable!("a model has no sums"),
            Node::And(parts) => {
                let parts = Vec::from_iter(parts.iter().map(|&part| self.formula(part, setting)));
                self.logic.and(parts)
            }
        };
        *self.formulas.entry(key).or_insert(folded.signed(!formula.is_negated()))
    }
}

/// For each lever, the rooms from which a transition that reads it can be come to.
fn rooms_before_readers(model: &Model, levers: &[Slot]) -> Vec<Vec<bool>> {
    let rooms = model.in_room.len();
    let (mut sources, mut readers) = (vec![Vec::new(); rooms], vec![Vec::new(); levers.len()]);
    for transition in &model.transitions {
        transition.landings().into_iter().for_each(|to| sources[to].extend(transition.room));
        for lever in
            model.slots_read_by(transition.formulas()).iter().filter_map(|slot| levers.binary_search(slot).ok())
        {
            readers[lever].extend(transition.room.map_or(0..rooms, |room| room..room + 1));
        }
    }
    readers.into_iter().map(|readers| reachable(rooms, readers, |room| sources[room].iter().copied())).collect()
}
