//! Packed states, each kept once and compared whole.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

/// Packs lists of numbers into as few bits as their ranges need.
pub struct Packer {
    /// For each number, its least value and its width.
    fields: Vec<(i32, u32)>,
    pub words: usize,
}

impl Packer {
    pub fn new(bounds: impl IntoIterator<Item = (i32, i32)>) -> Self {
        let field = |(least, most): (i32, i32)| (least, u32::BITS - most.abs_diff(least).leading_zeros());
        let fields: Vec<_> = bounds.into_iter().map(field).collect();
        Self { words: fields.iter().map(|field| field.1 as usize).sum::<usize>() / 64 + 1, fields }
    }

    pub fn pack(&self, values: impl IntoIterator<Item = i32>) -> Vec<u64> {
        let mut packed = Vec::with_capacity(self.words);
        let (mut pending, mut bits) = (0_u128, 0);
        for (value, &(least, width)) in values.into_iter().zip(&self.fields) {
            pending |= u128::from(value.abs_diff(least)) << bits;
            bits += width;
            if bits >= 64 {
                packed.push(pending as u64);
                (pending, bits) = (pending >> 64, bits - 64);
            }
        }
        packed.push(pending as u64);
        packed
    }

    /// As [`pack`](Self::pack), with the least value in place of each that is not `kept`.
    pub fn pack_only(&self, values: &[i32], kept: &[bool]) -> Vec<u64> {
        let fields = values.iter().zip(kept).zip(&self.fields);
        self.pack(fields.map(|((&value, &kept), &(least, _))| if kept { value } else { least }))
    }

    pub fn unpack(&self, packed: &[u64]) -> impl Iterator<Item = i32> {
        let (mut words, mut pending, mut bits) = (packed.iter(), 0_u128, 0);
        self.fields.iter().map(move |&(least, width)| {
            if bits < width {
                pending |= u128::from(words.next().copied().unwrap_or_default()) << bits;
                bits += 64;
            }
            let offset = (pending & ((1 << width) - 1)) as u32;
            (pending, bits) = (pending >> width, bits - width);
            least.wrapping_add_unsigned(offset)
        })
    }
}

/// A set of rows of one length, numbered in the order in which they came.
pub struct Store {
    words: usize,
    rows: Vec<u64>,
    numbers: HashTable<u32>,
}

impl Store {
    pub fn new(words: usize) -> Self {
        Self { words, rows: Vec::new(), numbers: HashTable::new() }
    }

    pub fn len(&self) -> usize {
        self.rows.len() / self.words
    }

    pub fn bytes(&self) -> usize {
        8 * self.rows.capacity() + self.numbers.allocation_size()
    }

    pub fn row(&self, number: usize) -> &[u64] {
        &self.rows[number * self.words..][..self.words]
    }

    pub fn find(&self, row: &[u64]) -> Option<usize> {
        self.numbers.find(FxBuildHasher.hash_one(row), |&it| self.row(it as usize) == row).map(|&it| it as usize)
    }

    /// The row's number, and whether it is new.
    pub fn insert(&mut self, row: &[u64]) -> (usize, bool) {
        let (next, stored) = (self.len(), |&number: &u32| &self.rows[number as usize * self.words..][..self.words]);
        let hash = |row: &[u64]| FxBuildHasher.hash_one(row);
        let entry = self.numbers.entry(hash(row), |it| stored(it) == row, |it| hash(stored(it)));
        let number = *entry.or_insert(next as u32).get() as usize;
        self.rows.extend_from_slice(if number == next { row } else { &[] });
        (number, number == next)
    }
}

/// A stored state, if any, and the transitions made after it.
pub type Origin = (Option<usize>, Vec<usize>);

/// The transitions from the first state up to `end`, given the origin of each stored state.
pub fn trail_to(origins: &[Origin], end: &Origin) -> Vec<usize> {
    let path: Vec<_> = std::iter::successors(Some(end), |origin| Some(&origins[origin.0?])).collect();
    path.into_iter().rev().flat_map(|origin| &origin.1).copied().collect()
}

/// Marks `from`, and every node that has a path to it and is not yet marked.
pub fn mark_ancestors(marked: &mut [bool], predecessors: &[Vec<u32>], from: usize) {
    let mut open = vec![from];
    while let Some(node) = open.pop() {
        if !std::mem::replace(&mut marked[node], true) {
            open.extend(predecessors[node].iter().map(|&it| it as usize).filter(|&it| !marked[it]));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn packing_keeps_every_value() {
        let bounds = [(i32::MIN, i32::MAX), (7, 7), (-3, 4), (0, i32::MAX), (0, 1), (i32::MIN, 0)];
        let packer = Packer::new(bounds);
        for values in [bounds.map(|it| it.0), bounds.map(|it| it.1), [-1, 7, 0, 12_345, 1, -9]] {
            let packed = packer.pack(values);
            assert_eq!(packed.len(), packer.words);
            assert_eq!(packer.unpack(&packed).collect::<Vec<_>>(), values);
        }
    }
}
