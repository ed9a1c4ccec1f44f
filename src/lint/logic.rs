//! Whether some lists of conditions leave no case for another, by a truth table.

use crate::model::{Atom, Condition};
use crate::rules::derived::{Judge, weighs_at_least};

/// The table has a row for each subset of this many atoms.
const MOST_ATOMS: usize = 10;

/// Whether one of `lists` is certain to hold whenever `premise` does. False where that is too hard to tell.
pub fn covers(lists: &[&[Condition]], premise: &[Condition]) -> bool {
    if lists.iter().any(|list| list.is_empty()) {
        return true;
    }
    let mut atoms = Vec::new();
    for condition in lists.iter().copied().flatten().chain(premise) {
        condition.for_each_literal(&mut |(atom, _), _| {
            atoms.extend((atoms.len() <= MOST_ATOMS && !atoms.contains(&atom)).then_some(atom));
        });
    }
    if atoms.len() > MOST_ATOMS {
        return lists.len() > 1 && lists.iter().any(|&list| covers(&[list], premise));
    }
    let rows = || (0..1_u32 << atoms.len()).map(|truths| Row { atoms: &atoms, truths });
    let cases = || rows().filter(|&row| Row::conditions(&mut { row }, premise) && row.is_possible());
    // A premise that never holds is a fault of its own.
    cases().all(|row| lists.iter().any(|list| Row::conditions(&mut { row }, list))) && cases().next().is_some()
}

#[derive(Clone, Copy)]
struct Row<'a> {
    atoms: &'a [Atom],
    truths: u32,
}

impl Judge for Row<'_> {
    type Truth = bool;

    fn atom(&mut self, atom: Atom) -> bool {
        self.atoms.iter().position(|&known| known == atom).is_some_and(|index| self.is_true(index))
    }

    fn sum(&mut self, parts: Vec<(bool, u32)>, least: u64) -> bool {
        weighs_at_least(parts, least)
    }

    fn all<T>(&mut self, parts: impl IntoIterator<Item = T>, mut judge: impl FnMut(&mut Self, T) -> bool) -> bool {
        parts.into_iter().all(|part| judge(self, part))
    }
}

impl Row<'_> {
    fn is_true(&self, index: usize) -> bool {
        self.truths >> index & 1 == 1
    }

    /// False if it has "at least 3" true and "at least 2" false, or the like.
    fn is_possible(&self) -> bool {
        let with = |truth| self.atoms.iter().enumerate().filter(move |&(index, _)| self.is_true(index) == truth);
        with(true).all(|(_, held)| with(false).all(|(_, failed)| !held.implies(*failed)))
    }
}
