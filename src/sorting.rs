//! One stable sort for the whole crate. That of `std` is compiled again for each caller, at about 8 KB a time.

use std::cmp::Ordering;

pub trait Sorting<T> {
    /// As `sort_by`.
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// As `sort_by_cached_key`.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps_that_sort(self.len(), &|a, b| compare(&self[a], &self[b]));
        swaps.into_iter().for_each(|(a, b)| self.swap(a, b));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            let swaps = swaps_that_sort(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
            swaps.into_iter().for_each(|(a, b)| self.swap(a, b));
        }
    }
}

#[inline(never)]
fn swaps_that_sort(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<(usize, usize)> {
    let mut sources = Vec::from_iter(0..length);
    sources.sort_by(|&a, &b| compare(a, b));
    let mut swaps = Vec::new();
    for start in 0..length {
        // Round one cycle of the permutation. A place that is settled becomes its own source.
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swaps.push((place, source));
            place = source;
        }
    }
    swaps
}

#[cfg(test)]
mod tests {
    use super::Sorting;

    #[test]
    fn it_gives_the_order_of_the_standard_sort_with_ties_kept() {
        let mut dice = fastrand::Rng::with_seed(0);
        for length in 0..200 {
            let items = Vec::from_iter((0..length).map(|place| (dice.u8(..9), place)));
            let [mut expected, mut by_key, mut by_comparison] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            by_comparison.order_by(|a, b| a.0.cmp(&b.0));
            assert_eq!([&by_key, &by_comparison], [&expected; 2]);
        }
    }
}
