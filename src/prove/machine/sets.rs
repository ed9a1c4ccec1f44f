//! Sets of states that give each variable its own set of values.

use std::rc::Rc;

use fixedbitset::FixedBitSet;

/// A variable's position in a state.
pub type Slot = usize;
/// Counted from 0.
pub type Value = i32;
pub type ValueSet = FixedBitSet;
/// The states in which each listed slot has one of its listed values.
pub type Cube = Vec<(Slot, ValueSet)>;

const BITS: usize = usize::BITS as usize;

pub fn contains(cube: &Cube, state: &[Value]) -> bool {
    cube.iter().all(|(slot, set)| set.contains(state[*slot] as usize))
}

/// The values below `size` that pass `test`.
pub fn set_of(size: usize, mut test: impl FnMut(Value) -> bool) -> ValueSet {
    let mut set = ValueSet::with_capacity(size);
    set.extend((0..size).filter(|&value| test(value as Value)));
    set
}

/// A set for every slot, in one piece of memory, since analyses copy and join them all the time.
#[derive(Clone, PartialEq, Eq)]
pub struct Bounds {
    words: Vec<usize>,
    /// For each slot, its first word and its number of values.
    layout: Rc<[(usize, usize)]>,
}

impl Bounds {
    pub fn empty(sizes: &[usize]) -> Self {
        let mut end = 0;
        let place = |&size: &usize| {
            end += size.div_ceil(BITS);
            (end - size.div_ceil(BITS), size)
        };
        let layout = sizes.iter().map(place).collect();
        Self { words: vec![0; end], layout }
    }

    /// With the same slots, and only `state`.
    pub fn only(&self, state: &[Value]) -> Self {
        let mut bounds = Self { words: vec![0; self.words.len()], layout: self.layout.clone() };
        state.iter().enumerate().for_each(|(slot, &value)| bounds.insert(slot, value));
        bounds
    }

    pub fn weight(&self) -> usize {
        self.words.len()
    }

    #[inline]
    pub fn words(&self, slot: Slot) -> &[usize] {
        let (start, size) = self.layout[slot];
        &self.words[start..start + size.div_ceil(BITS)]
    }

    #[inline]
    fn words_mut(&mut self, slot: Slot) -> &mut [usize] {
        let (start, size) = self.layout[slot];
        &mut self.words[start..start + size.div_ceil(BITS)]
    }

    pub fn get(&self, slot: Slot) -> ValueSet {
        ValueSet::with_capacity_and_blocks(self.layout[slot].1, self.words(slot).iter().copied())
    }

    pub fn values(&self, slot: Slot) -> impl Iterator<Item = Value> {
        self.words(slot).iter().enumerate().flat_map(|(index, &word)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&rest| rest != 0)
                .map(move |rest| (index * BITS) as Value + rest.trailing_zeros() as Value)
        })
    }

    #[inline]
    pub fn has(&self, slot: Slot, value: Value) -> bool {
        self.words[self.layout[slot].0 + value as usize / BITS] >> (value as usize % BITS) & 1 == 1
    }

    pub fn count(&self, slot: Slot) -> usize {
        self.words(slot).iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub fn meets(&self, slot: Slot, set: &[usize]) -> bool {
        self.words(slot).iter().zip(set).any(|(ours, theirs)| ours & theirs != 0)
    }

    #[inline]
    pub fn exceeds(&self, slot: Slot, set: &[usize]) -> bool {
        self.words(slot).iter().zip(set).any(|(ours, theirs)| ours & !theirs != 0)
    }

    pub fn meets_cube(&self, cube: &Cube) -> bool {
        cube.iter().all(|(slot, set)| self.meets(*slot, set.as_slice()))
    }

    #[inline]
    pub fn insert(&mut self, slot: Slot, value: Value) {
        self.words[self.layout[slot].0 + value as usize / BITS] |= 1 << (value as usize % BITS);
    }

    #[inline]
    pub fn remove(&mut self, slot: Slot, value: Value) {
        self.words[self.layout[slot].0 + value as usize / BITS] &= !(1 << (value as usize % BITS));
    }

    #[inline]
    pub fn fix(&mut self, slot: Slot, value: Value) {
        self.words_mut(slot).fill(0);
        self.insert(slot, value);
    }

    #[inline]
    pub fn replace(&mut self, slot: Slot, set: &[usize]) {
        self.words_mut(slot).copy_from_slice(set);
    }

    /// Keeps the values that are in `set`, or with false those that are not. Says whether any are left.
    #[inline]
    pub fn keep(&mut self, slot: Slot, set: &[usize], inside: bool) -> bool {
        let (flip, mut left) = (if inside { 0 } else { usize::MAX }, 0);
        for (ours, theirs) in self.words_mut(slot).iter_mut().zip(set) {
            *ours &= theirs ^ flip;
            left |= *ours;
        }
        left != 0
    }

    /// Says whether it grew.
    pub fn join(&mut self, other: &Self) -> bool {
        let mut new = 0;
        for (ours, theirs) in self.words.iter_mut().zip(&other.words) {
            new |= theirs & !*ours;
            *ours |= theirs;
        }
        new != 0
    }

    pub fn intersect(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(ours, theirs)| *ours &= theirs);
    }

    /// The slots in which it allows less than `all` does.
    pub fn cube(&self, all: &Self) -> Cube {
        (0..self.layout.len()).filter(|&it| all.exceeds(it, self.words(it))).map(|it| (it, self.get(it))).collect()
    }
}
