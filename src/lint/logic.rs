//! Whether some lists of conditions leave no case for another, by a truth table.

use crate::model::{Condition, Test};

/// The table has a row for each subset of this many plain conditions.
const MOST_ATOMS: usize = 10;

/// Whether one of `lists` is certain to hold whenever `premise` does. False where that is too hard to tell.
pub fn covers(lists: &[&[Condition]], premise: &[Condition]) -> bool {
    if lists.iter().any(|list| list.is_empty()) {
        return true;
    }
    let mut atoms: Vec<&Test> = Vec::new();
    for condition in lists.iter().copied().flatten().chain(premise) {
        condition.for_each_leaf(&mut |leaf, _| {
            if atoms.len() <= MOST_ATOMS && position(&atoms, &leaf.test).is_none() {
                atoms.push(&leaf.test);
            }
        });
    }
    if atoms.len() > MOST_ATOMS {
        return lists.len() > 1 && lists.iter().any(|&list| covers(&[list], premise));
    }
    let rows = || (0..1_u32 << atoms.len()).map(|truths| Row { atoms: &atoms, truths });
    let cases = || rows().filter(|row| row.all(premise) && row.is_possible());
    // A premise that never holds is a fault of its own.
    cases().all(|row| lists.iter().any(|list| row.all(list))) && cases().next().is_some()
}

struct Row<'a> {
    atoms: &'a [&'a Test],
    truths: u32,
}

impl Row<'_> {
    fn all(&self, conditions: &[Condition]) -> bool {
        conditions.iter().all(|condition| self.holds(condition))
    }

    fn holds(&self, condition: &Condition) -> bool {
        match &condition.test {
            Test::Not(inner) => !self.holds(inner),
            Test::All(parts) => self.all(parts),
            Test::Any(parts) => parts.iter().any(|part| self.holds(part)),
            test => position(self.atoms, test).is_some_and(|index| self.is_true(index)),
        }
    }

    fn is_true(&self, index: usize) -> bool {
        self.truths >> index & 1 == 1
    }

    /// False if it has "at least 3" true and "at least 2" false, or the like.
    fn is_possible(&self) -> bool {
        let with = |truth| self.atoms.iter().enumerate().filter(move |&(index, _)| self.is_true(index) == truth);
        with(true).all(|(_, held)| with(false).all(|(_, failed)| !held.implies(failed)))
    }
}

fn position(atoms: &[&Test], test: &Test) -> Option<usize> {
    atoms.iter().position(|atom| atom.implies(test) && test.implies(atom))
}
