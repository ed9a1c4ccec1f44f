//! Cubes that need no more thought, and a SAT solver that finds a state in none of them.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, lbool};
use rustc_hash::FxHashMap;

use crate::prove::budget::{Meter, Search};
use crate::prove::machine::{Bounds, Cube, Slot, Value, ValueSet, contains};
use crate::sorting::Sorting;

/// The solver is stopped this often, so that it pays for its work.
const CONFLICTS_AT_A_TIME: usize = 200;

/// Several sets of more values than this, in one cube, get one literal between them.
const WIDE: usize = 4;

pub type Choice = Lit;

/// Every clause only forbids, so a slot may be given several values, of which any will do.
pub struct Cover {
    solver: Solver<Conflicts>,
    possible: Bounds,
    /// For each slot, its possible values from the best, each with a literal that says that it has that value.
    choices: Vec<Vec<(Value, Lit)>>,
    /// Literals that are true if a slot has a value of a set.
    sets: FxHashMap<(Slot, ValueSet), Lit>,
    /// Literals that are true if none of several is.
    groups: FxHashMap<Vec<Lit>, Lit>,
    cubes: Vec<Cube>,
    /// The cubes that were filed under each value.
    filed: FxHashMap<(Slot, Value), Vec<usize>>,
    bytes: usize,
}

#[derive(Default)]
struct Conflicts(usize);

impl Callbacks for Conflicts {
    fn on_start(&mut self) {
        self.0 = 0;
    }

    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.0 += usize::from(kind == ClauseKind::Learnt);
    }

    fn stop(&self) -> bool {
        self.0 >= CONFLICTS_AT_A_TIME
    }
}

impl Cover {
    /// Of the states within `possible`. It prefers the values of least `rank`.
    pub fn new<R: Ord>(possible: &Bounds, slots: usize, rank: impl Fn(Slot, Value) -> R) -> Self {
        let mut solver = Solver::<Conflicts>::default();
        let mut choose = |slot| {
            let mut values = Vec::from_iter(possible.values(slot));
            values.order_by_key(|&value| rank(slot, value));
            let first = Lit::new(solver.new_var(lbool::TRUE, true), true);
            let others = (1..values.len()).map(|_| match values.len() {
                2 => !first,
                _ => Lit::new(solver.new_var(lbool::FALSE, true), true),
            });
            let literals: Vec<_> = [first].into_iter().chain(others).collect();
            solver.add_clause_reuse(&mut literals.clone());
            values.into_iter().zip(literals).collect()
        };
        let choices = (0..slots).map(&mut choose).collect();
        let (sets, groups, cubes, filed) = Default::default();
        Self { solver, possible: possible.clone(), choices, sets, groups, cubes, filed, bytes: 0 }
    }

    /// [`has`](Self::has) finds the cube only under the slot `key`.
    pub fn add(&mut self, cube: &Cube, key: Option<Slot>) {
        self.add_unless(cube, &[]);
        if let Some((slot, set)) = cube.iter().find(|literal| Some(literal.0) == key) {
            set.ones().for_each(|value| self.filed.entry((*slot, value as Value)).or_default().push(self.cubes.len()));
            // A small set is the likeliest to rule a state out.
            let mut cube = cube.clone();
            cube.order_by_key(|literal| literal.1.count_ones(..));
            self.bytes += 60 * cube.len();
            self.cubes.push(cube);
        }
    }

    /// Something about a state's past, which the solver may take to be so or not.
    pub fn new_choice(&mut self) -> Choice {
        Lit::new(self.solver.new_var(lbool::UNDEF, true), true)
    }

    /// Adds the cube for those pasts in which none of `choices` is so.
    pub fn add_unless(&mut self, cube: &Cube, choices: &[Choice]) {
        if self.possible.meets_cube(cube) {
            let (mut clause, mut wide) = (choices.to_vec(), Vec::new());
            for (slot, set) in cube {
                if self.possible.exceeds(*slot, set.as_slice()) {
                    let list = if set.count_ones(..) > WIDE { &mut wide } else { &mut clause };
                    list.push(!self.literal(*slot, set));
                }
            }
            // Under a carrying limit, thousands of lemmas all say that each other item is not in hand.
            if wide.len() > WIDE {
                let solver = &mut self.solver;
                wide = vec![!*self.groups.entry(wide).or_insert_with_key(|wide| {
                    let all = Lit::new(solver.new_var(lbool::FALSE, false), true);
                    solver.add_clause_reuse(&mut [&wide[..], &[all]].concat());
                    all
                })];
            }
            clause.extend(wide);
            self.bytes += 40 + 4 * clause.len();
            self.solver.add_clause_reuse(&mut clause);
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn has(&self, key: Slot, state: &[Value]) -> bool {
        self.filed.get(&(key, state[key])).into_iter().flatten().any(|&cube| contains(&self.cubes[cube], state))
    }

    /// A state that no cube has, if there is one.
    pub fn gap(&mut self, meter: &Meter<'_>) -> Search<Option<Vec<Value>>> {
        loop {
            let before = self.solver.num_propagations();
            let result = self.solver.solve_limited(&[]);
            if result == lbool::FALSE {
                return Ok(None);
            }
            meter.spend(8 * (self.solver.num_propagations() - before) as usize + 100)?;
            if result == lbool::TRUE {
                let chosen = |choices: &Vec<(Value, Lit)>| {
                    choices
                        .iter()
                        .find(|choice| self.solver.value_lit(choice.1) == lbool::TRUE)
                        .unwrap_or(&choices[0])
                        .0
                };
                return Ok(Some(self.choices.iter().map(chosen).collect()));
            }
        }
    }

    fn literal(&mut self, slot: Slot, set: &ValueSet) -> Lit {
        let members = || self.choices[slot].iter().filter(|choice| set.contains(choice.0 as usize)).map(|it| it.1);
        let key = (slot, set.clone());
        if let Some(&known) = self.sets.get(&key) {
            return known;
        }
        let literal = match Vec::from_iter(members())[..] {
            [only] => only,
            ref several => {
                let any = Lit::new(self.solver.new_var(lbool::FALSE, false), true);
                several.iter().for_each(|&member| _ = self.solver.add_clause_reuse(&mut vec![!member, any]));
                any
            }
        };
        self.sets.insert(key, literal);
        literal
    }
}
