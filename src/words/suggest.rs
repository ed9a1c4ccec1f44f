//! "Did you mean": the name nearest to a misspelt one.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;
use unicode_normalization::UnicodeNormalization;

use super::fold;

/// Up to this many names are compared one by one.
const FEW: usize = 200;
/// The most names compared for one lookup in the index.
const CANDIDATES_PER_KEY: usize = 16;
/// Longer names are indexed whole, so that a huge id cannot make indexing quadratic.
const LONGEST_INDEXED: usize = 64;

/// The candidate that `typed` most likely misspells, if any is near. Ties go to the earlier one.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = skeleton(typed);
    let scored = candidates.into_iter().filter_map(|name| Some((distance(&typed, &skeleton(name))?, name)));
    scored.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

/// [`nearest`] for many lookups among many names, at a cost for each that does not grow with the names.
///
/// Two names one slip apart are equal once a letter is left out of one or both, so those forms are the index.
pub struct Suggester<'a> {
    names: Vec<&'a str>,
    index: Vec<(u64, u32)>,
}

impl<'a> Suggester<'a> {
    pub fn new(names: impl IntoIterator<Item = &'a str>) -> Self {
        let names: Vec<_> = names.into_iter().collect();
        let mut index = Vec::new();
        if names.len() > FEW {
            for (position, name) in (0..).zip(&names) {
                index.extend(keys(&skeleton(name)).map(|key| (key, position)));
            }
            index.sort_unstable();
        }
        Self { names, index }
    }

    pub fn nearest(&self, typed: &str) -> Option<&'a str> {
        if self.index.is_empty() {
            return nearest(typed, self.names.iter().copied());
        }
        let mut positions = Vec::new();
        for key in keys(&skeleton(typed)) {
            let first = self.index.partition_point(|&(other, _)| other < key);
            let matching = self.index[first..].iter().take_while(|&&(other, _)| other == key);
            positions.extend(matching.take(CANDIDATES_PER_KEY).map(|&(_, position)| position));
        }
        positions.sort_unstable();
        positions.dedup();
        nearest(typed, positions.into_iter().map(|position| self.names[position as usize]))
    }
}

/// A name without the case, separators and letter widths in which spellings of one name differ.
fn skeleton(name: &str) -> Vec<char> {
    let is_kept = |letter: &char| !matches!(letter, '_' | '-' | ' ');
    let name = fold(name);
    if name.is_ascii() { name.chars().filter(is_kept).collect() } else { name.nfkc().filter(is_kept).collect() }
}

fn keys(skeleton: &[char]) -> impl Iterator<Item = u64> {
    let whole = skeleton.len();
    let first = if whole > LONGEST_INDEXED { whole } else { 0 };
    (first..=whole).map(move |left_out| {
        let kept = skeleton.iter().enumerate().filter(|&(at, _)| at != left_out);
        kept.fold(0, |hash, (_, letter)| FxBuildHasher.hash_one((hash, letter)))
    })
}

/// How many slips turn one skeleton into the other, if few enough for the length.
fn distance(typed: &[char], name: &[char]) -> Option<usize> {
    if typed == name {
        return Some(0);
    }
    let longest = typed.len().max(name.len());
    let allowed = (longest / 3).min(3);
    if longest > 4 * LONGEST_INDEXED || typed.len().abs_diff(name.len()) > allowed {
        return None;
    }
    Some(strsim::generic_damerau_levenshtein(typed, name)).filter(|&slips| slips <= allowed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn near_names_are_offered_and_far_ones_are_not() {
        let names = ["torch", "iron_key", "rope"];
        assert_eq!(nearest("troch", names), Some("torch"));
        assert_eq!(nearest("Iron Key", names), Some("iron_key"));
        assert_eq!(nearest("lantern", names), None);
    }

    #[test]
    fn the_index_finds_every_kind_of_slip() {
        let mut names: Vec<_> = (0..1000).map(|number| format!("room_{number}")).collect();
        names.push("lighthouse".into());
        let suggester = Suggester::new(names.iter().map(String::as_str));
        for typed in ["lighthose", "lighthousse", "lihgthouse", "lighthouze", "Light-House"] {
            assert_eq!(suggester.nearest(typed), Some("lighthouse"), "{typed}");
        }
        assert_eq!(suggester.nearest("harbour"), None);
    }
}
