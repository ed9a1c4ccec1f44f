//! A writer's names, made to fit on a map.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::lang::{Grammar, Language};
use crate::model::{Selector, Thing, World};
use crate::words::printable;

/// `text` on one line, with nothing that could steer a terminal or that XML forbids.
pub fn flatten(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    printable(&words.join(" ")).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}")
}

/// An item's name, or a door's id as words, since most doors are named just "door".
pub fn thing_name(world: &World, thing: Thing) -> String {
    match thing {
        Thing::Item(item) => flatten(&world.items[item].name),
        Thing::Door(door) => flatten(&world.doors[door].id.as_str().replace(['_', '-'], " ")),
    }
}

pub fn selector_name(world: &World, selector: Selector) -> String {
    match selector {
        Selector::Thing(thing) => thing_name(world, thing),
        Selector::Tag(tag) => format!("any {}", world.tags[tag].id),
        Selector::Anything => "anything".into(),
    }
}

/// `text` in at most `width` columns, ending in an ellipsis if it was cut.
pub fn clip(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let kept = prefix(text, width.saturating_sub(1)).trim_end();
    if width == 0 { String::new() } else { format!("{kept}…") }
}

/// As much of a room's name as fits, keeping the words that tell most: "The Old Quay", "Old Quay", "Quay".
pub fn shorten(grammar: &Grammar, name: &str, width: usize) -> String {
    /// From this width, the start of a name tells more than one word of it.
    const ROOMY: usize = 12;
    if name.width() <= width {
        return name.into();
    }
    let name = grammar.bare_room(name);
    if width >= ROOMY || name.width() <= width {
        return clip(name, width);
    }
    let (head, noun) = grammar.room_head(name);
    if (1..=width).contains(&head.width()) { head } else { clip(noun, width) }
}

/// `text` in at most `most` lines of `width` columns.
pub fn wrap(text: &str, width: usize, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = textwrap::wrap(text, width).into_iter().map(Into::into).collect();
    if lines.len() > most {
        let rest = lines.split_off(most - 1).join(" ");
        lines.push(clip(&rest, width));
    }
    lines
}

/// For the writer's maps, which are always in English.
pub fn floor_name(floor: i32) -> String {
    Language::english().floor_name(floor)
}

fn prefix(text: &str, width: usize) -> &str {
    let mut used = 0;
    let too_wide = text.grapheme_indices(true).find(|(_, letter)| {
        used += letter.width();
        used > width
    });
    too_wide.map_or(text, |(end, _)| &text[..end])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shorten(name: &str, width: usize) -> String {
        super::shorten(&Language::english().grammar, name, width)
    }

    #[test]
    fn short_names_keep_their_noun() {
        assert_eq!(shorten("The Old Quay", 12), "The Old Quay");
        assert_eq!(shorten("The Old Quay", 8), "Old Quay");
        assert_eq!(shorten("The Old Quay", 6), "Quay");
        assert_eq!(shorten("Great Hall of Mists", 6), "Hall");
        assert_eq!(shorten("Waiting Room", 9), "Waiting");
        assert_eq!(shorten("Great Hall of Mists", 12), "Great Hall…");
    }

    #[test]
    fn wide_letters_are_never_split() {
        assert_eq!(shorten("古い波止場", 4), "古…");
        assert_eq!(clip("古い波止場", 6), "古い…");
    }
}
