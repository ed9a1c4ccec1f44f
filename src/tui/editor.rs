//! The line being typed: editing, history and completion.

use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::console::Completions;
use crate::words::{fold, steers_terminal};

#[derive(Default)]
pub struct Editor {
    line: String,
    /// In bytes, between two graphemes.
    cursor: usize,
    history: Vec<String>,
    /// While going through the history: the entry shown, and the line that it replaced.
    recalled: Option<(usize, String)>,
    offer: Option<Offer>,
}

/// Several completions, which Tab goes through.
pub struct Offer {
    start: usize,
    pub options: Vec<String>,
    pub chosen: Option<usize>,
}

impl Editor {
    pub fn is_empty(&self) -> bool {
        self.line.is_empty()
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    /// The part of the line to show in `width` columns, and the cursor's column in it.
    pub fn window(&self, width: usize) -> (&str, usize) {
        let (mut start, mut column) = (self.cursor, 0);
        for (index, letter) in self.line[..self.cursor].grapheme_indices(true).rev() {
            if column + letter.width() >= width {
                break;
            }
            (start, column) = (index, column + letter.width());
        }
        (&self.line[start..], column)
    }

    /// Hands over the line, and remembers it.
    pub fn take(&mut self) -> String {
        let line = std::mem::take(&mut self.line);
        if !line.trim().is_empty() && self.history.last() != Some(&line) {
            self.history.push(line.clone());
        }
        self.clear();
        line
    }

    pub fn clear(&mut self) {
        self.replace(0..self.line.len(), "");
        (self.recalled, self.offer) = (None, None);
    }

    /// Tabs become spaces, and other control characters are left out.
    pub fn insert(&mut self, text: &str) {
        self.offer = None;
        let text = text.replace(['\t', '\n'], " ").replace(steers_terminal, "");
        self.replace(self.cursor..self.cursor, &text);
    }

    /// The keys of readline.
    pub fn press(&mut self, key: KeyEvent) {
        use KeyCode::*;
        self.offer = None;
        let (control, alt) = (key.modifiers.contains(KeyModifiers::CONTROL), key.modifiers.contains(KeyModifiers::ALT));
        let (here, end) = (self.cursor, self.line.len());
        match (key.code, control, alt) {
            // Windows reports AltGr as both.
            (Char(letter), ..) if control == alt => self.insert(letter.encode_utf8(&mut [0; 4])),
            (Left, false, false) | (Char('b'), true, _) => self.cursor = self.letter_before(),
            (Right, false, false) | (Char('f'), true, _) => self.cursor = self.letter_after(),
            (Left | Char('b'), ..) => self.cursor = self.word_before(),
            (Right | Char('f'), ..) => self.cursor = self.word_after(),
            (Home, ..) | (Char('a'), true, _) => self.cursor = 0,
            (End, ..) | (Char('e'), true, _) => self.cursor = end,
            (Backspace, false, false) | (Char('h'), true, _) => self.replace(self.letter_before()..here, ""),
            (Delete, ..) | (Char('d'), true, _) => self.replace(here..self.letter_after(), ""),
            (Backspace, ..) | (Char('w'), true, _) => self.replace(self.word_before()..here, ""),
            (Char('u'), true, _) => self.replace(0..here, ""),
            (Char('k'), true, _) => self.replace(here..end, ""),
            (Up, ..) | (Char('p'), true, _) => self.recall(true),
            (Down, ..) | (Char('n'), true, _) => self.recall(false),
            _ => {}
        }
    }

    /// Completes as far as the options agree and then, at each further call, tries the next of them.
    pub fn complete(&mut self, forwards: bool, completions: impl FnOnce(&str) -> Completions) {
        if let Some(mut offer) = self.offer.take() {
            let count = offer.options.len();
            let next = match offer.chosen {
                Some(chosen) => (chosen + if forwards { 1 } else { count - 1 }) % count,
                None if forwards => 0,
                None => count - 1,
            };
            self.replace(offer.start..self.cursor, &offer.options[next]);
            offer.chosen = Some(next);
            self.offer = Some(offer);
            return;
        }
        let Completions { start, options } = completions(&self.line[..self.cursor]);
        match &options[..] {
            [] => {}
            [only] => self.replace(start..self.cursor, &format!("{} ", only.trim_end())),
            [first, ..] => {
                let ends = first.grapheme_indices(true).map(|(index, letter)| index + letter.len());
                let shared =
                    ends.take_while(|&end| options.iter().all(|other| other.starts_with(&first[..end]))).last();
                let shared = &first[..shared.unwrap_or(0)];
                if fold(shared).starts_with(&*fold(&self.line[start..self.cursor])) {
                    self.replace(start..self.cursor, shared);
                }
                self.offer = Some(Offer { start, options, chosen: None });
            }
        }
    }

    fn replace(&mut self, range: std::ops::Range<usize>, text: &str) {
        self.cursor = range.start + text.len();
        self.line.replace_range(range, text);
    }

    fn recall(&mut self, older: bool) {
        let (shown, draft) = self.recalled.take().unwrap_or_else(|| (self.history.len(), self.line.clone()));
        let next = if older { shown.saturating_sub(1) } else { shown + 1 };
        let line = self.history.get(next).unwrap_or(&draft).clone();
        self.replace(0..self.line.len(), &line);
        self.recalled = (next < self.history.len()).then_some((next, draft));
    }

    fn letter_before(&self) -> usize {
        self.cursor - self.line[..self.cursor].graphemes(true).next_back().map_or(0, str::len)
    }

    fn letter_after(&self) -> usize {
        self.cursor + self.line[self.cursor..].graphemes(true).next().map_or(0, str::len)
    }

    fn word_before(&self) -> usize {
        self.line[..self.cursor].trim_end().trim_end_matches(|letter: char| !letter.is_whitespace()).len()
    }

    fn word_after(&self) -> usize {
        let rest = self.line[self.cursor..].trim_start().trim_start_matches(|letter: char| !letter.is_whitespace());
        self.line.len() - rest.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_edit_the_line_and_the_window_shows_the_cursor() {
        use KeyCode::{Backspace, Char, Left};
        let control = |key| KeyEvent::new(key, KeyModifiers::CONTROL);
        let cuts = [control(Left), control(Char('w')), control(Char('k'))];
        for (what, typed, keys, width, line, window) in [
            ("an accent is no step", "cafe\u{301}灯", &[Left.into(), Backspace.into()][..], 80, "caf灯", ("caf灯", 3)),
            ("words go whole", "take brass  key", &cuts[..2], 80, "take key", ("take key", 5)),
            ("the rest goes whole", "take brass  key", &cuts, 80, "take ", ("take ", 5)),
            ("a long line scrolls", "古い波止場", &[], 6, "古い波止場", ("止場", 4)),
            ("control characters are left out", "a\x1b[2J\tb", &[], 80, "a[2J b", ("a[2J b", 6)),
        ] {
            let mut editor = Editor::default();
            editor.insert(typed);
            keys.iter().for_each(|&key| editor.press(key));
            assert_eq!(editor.window(width), window, "{what}");
            assert_eq!(editor.take(), line, "{what}");
        }
    }

    #[test]
    fn history_gives_back_the_unfinished_line() {
        let mut editor = Editor::default();
        for line in ["north", "look", "look", " "] {
            editor.insert(line);
            editor.take();
        }
        editor.insert("ta");
        let mut after = |key: KeyCode| {
            editor.press(key.into());
            editor.line.clone()
        };
        let lines =
            [KeyCode::Up, KeyCode::Up, KeyCode::Up, KeyCode::Down, KeyCode::Down, KeyCode::Down].map(&mut after);
        assert_eq!(lines, ["look", "north", "north", "look", "ta", "ta"]);
    }

    #[test]
    fn tab_completes_what_is_shared_and_then_cycles() {
        let mut editor = Editor::default();
        editor.insert("take l");
        let mut after_tab = || {
            editor.complete(true, |_| Completions { start: 5, options: vec!["lamp".into(), "lantern".into()] });
            editor.line.clone()
        };
        assert_eq!([(); 4].map(|()| after_tab()), ["take la", "take lamp", "take lantern", "take lamp"]);
    }
}
