//! `save`, `load` and the autosave, over whatever stores them.

use super::{Console, Reply, Style};
use crate::play::{Progress, Restored, Save, Unusable};
use crate::words::{fold, list, nearest, printable};

const AUTOSAVE: &str = "autosave";
/// The name of a `save` or `load` that gives none.
const QUICKSAVE: &str = "quicksave";
const LONGEST_NAME: usize = 50;
/// How many missing things a notice names.
const MOST_NAMED: usize = 20;

/// Where saves are kept. It is given only names that are safe as file names. Errors are reasons, in lower case.
pub trait Store: Send {
    fn read(&self, name: &str) -> Result<Option<String>, String>;
    /// Must leave the old save whole if it fails.
    fn write(&mut self, name: &str, text: &str) -> Result<(), String>;
    /// Newest first.
    fn names(&self) -> Vec<String>;
}

#[derive(Default)]
pub struct MemoryStore(Vec<(String, String)>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveInfo {
    pub name: String,
    pub room: String,
    pub turn: u64,
}

impl Store for MemoryStore {
    fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(self.0.iter().find(|(known, _)| known == name).map(|(_, text)| text.clone()))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.into(), text.into()));
        Ok(())
    }

    fn names(&self) -> Vec<String> {
        self.0.iter().rev().map(|(name, _)| name.clone()).collect()
    }
}

impl Console {
    /// This game's saves that can be loaded, newest first.
    pub fn saves(&self) -> Vec<SaveInfo> {
        let info = |name: String| {
            let save = self.read_save(&name).ok()??;
            Some(SaveInfo { name, room: printable(save.room_name(self.world())).into(), turn: save.turn })
        };
        let names = self.options.store.names().into_iter();
        names.filter(|name| checked_name(name).as_ref() == Ok(name)).filter_map(info).collect()
    }

    /// Does nothing unless a move has been made. After an ending it keeps the moment before, from which there is still
    /// a game to continue.
    pub fn autosave(&mut self) -> Result<(), String> {
        if !self.played {
            return Ok(());
        }
        let history = self.session.history();
        let progress = match history.steps().last().filter(|_| self.state().ending().is_some()) {
            Some(last) => Progress { state: history.state_before(1), turn: last.turn, memory: last.memory },
            None => self.session.progress().clone(),
        };
        self.write_save(AUTOSAVE, &progress)?;
        self.played = false;
        Ok(())
    }

    pub(super) fn save(&mut self, name: &str) -> Result<Reply, String> {
        let name = if name.is_empty() { QUICKSAVE.into() } else { checked_name(name)? };
        self.write_save(&name, &self.session.progress().clone())?;
        Ok(Reply::of(Style::Notice, format!("Saved as '{name}'.")))
    }

    pub(super) fn load_save(&mut self, name: &str) -> Result<Reply, String> {
        let name = match name {
            "" if self.options.store.read(QUICKSAVE) != Ok(None) => QUICKSAVE.into(),
            "" => self.saves().into_iter().next().ok_or("There are no saves of this game.")?.name,
            name => checked_name(name)?,
        };
        let save = self.read_save(&name)?.ok_or_else(|| self.no_such_save(&name))?;
        let Restored { progress, missing } = save.restore(self.world()).map_err(|why| unusable(&name, why))?;
        self.session.resume(progress);
        (self.origin, self.played) = (Some(save), false);
        let mut reply = Reply::of(Style::Notice, format!("Loaded '{name}'."));
        reply.say(Style::Notice, changes(&missing));
        Ok(reply.then(self.session.scene()))
    }

    pub(super) fn list_saves(&self) -> Reply {
        let line = |SaveInfo { name, room, turn }| format!("{name}: {room}, turn {turn}");
        let lines: Vec<String> = self.saves().into_iter().map(line).collect();
        Reply::of(
            Style::Notice,
            if lines.is_empty() { "There are no saves of this game.".into() } else { lines.join("\n") },
        )
    }

    fn read_save(&self, name: &str) -> Result<Option<Save>, String> {
        let text = self.options.store.read(name).map_err(|why| format!("The save '{name}' cannot be read: {why}."))?;
        text.map(|text| Save::from_yaml(self.world(), &text).map_err(|why| unusable(name, why))).transpose()
    }

    fn write_save(&mut self, name: &str, progress: &Progress) -> Result<(), String> {
        let old =
            self.options.store.read(name).ok().flatten().and_then(|text| Save::from_yaml(self.world(), &text).err());
        if let Some(why) = old.filter(|why| !matches!(why, Unusable::Damaged(_))) {
            return Err(format!("Not saved, since that would overwrite something else. {}", unusable(name, why)));
        }
        let written = Save::of(self.world(), progress).to_yaml().and_then(|text| self.options.store.write(name, &text));
        written.map_err(|why| format!("The game could not be saved as '{name}': {why}."))
    }

    fn no_such_save(&self, name: &str) -> String {
        let saves = self.saves();
        let advice = match nearest(name, saves.iter().map(|save| save.name.as_str())) {
            Some(near) => format!(" Did you mean '{near}'?"),
            None if saves.is_empty() => String::new(),
            None => format!(" Try {}.", list(saves.iter().take(5).map(|save| format!("'{}'", save.name)), "or")),
        };
        format!("There is no save called '{name}'.{advice}")
    }
}

/// The notice for what a save names and its pack no longer has.
pub fn changes(missing: &[String]) -> String {
    let more = missing.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
    match list(missing.iter().take(MOST_NAMED).cloned().chain(more), "and") {
        names if names.is_empty() => names,
        names => format!("The game has changed since this was saved. It no longer has {names}."),
    }
}

fn unusable(name: &str, why: Unusable) -> String {
    match why {
        Unusable::Damaged(how) => format!("The save '{name}' is damaged: {how}."),
        Unusable::NotASave => format!("The file '{name}' is not a saved game, or is damaged."),
        Unusable::Newer(format) => format!("The save '{name}' is in format {format}, which needs a newer `world`."),
        Unusable::OtherGame(title) => format!("The save '{name}' belongs to another game, \"{title}\"."),
    }
}

/// A name that means one file inside the folder, on every system.
fn checked_name(typed: &str) -> Result<String, String> {
    let name = fold(typed.trim());
    let is_allowed = |letter: char| {
        letter.is_alphanumeric() || unicode_normalization::char::is_combining_mark(letter) || " -_".contains(letter)
    };
    let is_numbered_device = name.len() == 4 && name.ends_with(|last: char| last.is_ascii_digit());
    let is_device = ["con", "prn", "aux", "nul"].contains(&&*name)
        || (is_numbered_device && (name.starts_with("com") || name.starts_with("lpt")));
    if name.is_empty() || !name.chars().all(is_allowed) || name.chars().count() > LONGEST_NAME {
        Err(format!("A save's name is up to {LONGEST_NAME} letters, digits, spaces, '-' and '_'."))
    } else if is_device {
        Err(format!("Windows keeps the name '{name}' for itself. Choose another."))
    } else {
        Ok(name.into())
    }
}
