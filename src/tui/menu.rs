//! A list to choose from with the arrow keys.

use crate::console::SaveInfo;
use crate::lang::{Language, say};
use crate::map::flatten;

#[derive(Clone, PartialEq, Eq)]
pub enum Choice {
    NewGame,
    /// Back to the game in progress.
    Resume,
    Load(String),
    ListSaves,
    Undo,
    Quit,
}

pub struct Entry {
    pub label: String,
    pub detail: String,
    /// `None` while it cannot be chosen.
    pub choice: Option<Choice>,
}

#[derive(Default)]
pub struct Menu {
    pub entries: Vec<Entry>,
    pub selected: usize,
}

impl Menu {
    /// `saves` are newest first, and `in_progress` is the room and turn of the game that is being played.
    pub fn main(language: &Language, saves: &[SaveInfo], in_progress: Option<(&str, u64)>) -> Self {
        let (detail, choice) = match (in_progress, saves.first()) {
            (Some((room, turn)), _) => (whereabouts(language, room, turn), Some(Choice::Resume)),
            (None, Some(save)) => (whereabouts(language, &save.room, save.turn), Some(Choice::Load(save.name.clone()))),
            (None, None) => (String::new(), None),
        };
        let selected = usize::from(choice.is_some());
        let entries = vec![
            entry(say!(language, "menu-new-game"), Some(Choice::NewGame)),
            Entry { label: say!(language, "menu-continue"), detail, choice },
            entry(say!(language, "menu-load"), (!saves.is_empty()).then_some(Choice::ListSaves)),
            entry(say!(language, "menu-quit"), Some(Choice::Quit)),
        ];
        Self { entries, selected }
    }

    pub fn saves(language: &Language, saves: &[SaveInfo]) -> Self {
        let entry = |save: &SaveInfo| Entry {
            label: flatten(&save.name),
            detail: whereabouts(language, &save.room, save.turn),
            choice: Some(Choice::Load(save.name.clone())),
        };
        Self { entries: saves.iter().map(entry).collect(), selected: 0 }
    }

    pub fn ending(language: &Language, can_undo: bool, has_saves: bool) -> Self {
        let entries = vec![
            entry(say!(language, "menu-undo"), can_undo.then_some(Choice::Undo)),
            entry(say!(language, "menu-load"), has_saves.then_some(Choice::ListSaves)),
            entry(say!(language, "menu-restart"), Some(Choice::NewGame)),
            entry(say!(language, "menu-quit"), Some(Choice::Quit)),
        ];
        Self { selected: entries.iter().position(|entry| entry.choice.is_some()).unwrap_or(0), entries }
    }

    pub fn choice(&self) -> Option<Choice> {
        self.entries.get(self.selected)?.choice.clone()
    }

    /// Selects the next entry that can be chosen, going round at the end.
    pub fn step(&mut self, forwards: bool) {
        let count = self.entries.len();
        let mut others = (1..count).map(|far| (self.selected + if forwards { far } else { count - far }) % count);
        self.selected = others.find(|&index| self.entries[index].choice.is_some()).unwrap_or(self.selected);
    }

    /// Selects the next entry that starts with `letter`.
    pub fn seek(&mut self, letter: char) {
        let count = self.entries.len();
        let starts = |entry: &Entry| entry.label.to_lowercase().starts_with(&letter.to_lowercase().to_string());
        let mut others = (1..count).map(|far| (self.selected + far) % count);
        let found = others.find(|&index| self.entries[index].choice.is_some() && starts(&self.entries[index]));
        self.selected = found.unwrap_or(self.selected);
    }
}

fn entry(label: String, choice: Option<Choice>) -> Entry {
    Entry { label, detail: String::new(), choice }
}

fn whereabouts(language: &Language, room: &str, turn: u64) -> String {
    say!(language, "menu-progress", room = flatten(room), turn)
}
