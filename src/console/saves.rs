//! `save`, `load` and `saves`, over whatever stores them.
//!
//! Several games may share a store. A save is kept under its name or, where that is taken, as `NAME.2` and so on.

use super::{Console, Origin, Reply, Style, Unsaved};
use crate::lang::{Language, say};
use crate::play::{Restored, Save, Unusable};
use crate::words::{fold, is_windows_device, nearest, printable};

pub const AUTOSAVE: &str = "autosave";
/// The name of a `save` or `load` that gives none.
const QUICKSAVE: &str = "quicksave";
const LONGEST_NAME: usize = 50;
/// How many missing things a notice names.
const MOST_NAMED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveInfo {
    /// Its name in the store, which is the same in every language.
    pub stored_name: String,
    pub name: String,
    pub room: String,
    pub turn: u64,
}

impl Console {
    /// This game's saves that can be loaded, newest first.
    pub fn saves(&self) -> Vec<SaveInfo> {
        let keys = self.options.store.keys();
        let info = |key: &String| {
            let name = Some(name_of(key)).filter(|&name| checked_name(name).is_some_and(|checked| checked == name))?;
            let (_, save) = self.find_among(name, &keys).ok()?.filter(|(found, _)| found == key)?;
            Some(SaveInfo {
                stored_name: name.into(),
                name: self.shown_name(name),
                room: printable(save.room_name(self.world())).into(),
                turn: save.turn,
            })
        };
        keys.iter().filter_map(info).collect()
    }

    /// The file of one of the [`saves`](Self::saves).
    pub fn export(&self, stored_name: &str) -> Option<String> {
        self.options.store.read(&self.find(stored_name).ok()??.0).ok()?
    }

    /// Adds a file to the saves, and replaces none. Returns the name by which to load it.
    pub fn import(&mut self, file_name: &str, text: &str) -> Result<String, String> {
        let checked = Save::from_yaml(self.world(), text).and_then(|save| save.restore(self.world()).map(|_| save));
        let save = checked.map_err(|why| self.unusable(file_name, why))?;
        let stem = file_name.split('.').next().unwrap_or_default().replace(|letter| !is_allowed(letter), "");
        // Short enough to take a number.
        let stem = checked_name(&String::from_iter(stem.chars().take(LONGEST_NAME - 5)));
        // The next move would replace an autosave.
        let stem = stem.filter(|stem| !stem.starts_with(AUTOSAVE)).unwrap_or_else(|| say!(self, "save-name-imported"));
        let is_free = |name: &String| self.find(name).is_ok_and(|found| found.is_none_or(|(_, old)| old == save));
        let mut names = [stem.clone()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let name = names.find_map(|name| self.typed_name(&name).map(|it| is_free(&it).then_some(it)).transpose());
        let name = name.unwrap_or(Ok(stem))?;
        self.write_save(&name, &save).map(|()| self.shown_name(&name))
    }

    pub(super) fn save(&mut self, name: &str) -> Result<Reply, String> {
        let name = if name.is_empty() { QUICKSAVE.into() } else { self.typed_name(name)? };
        if is_windows_device(&name) {
            return Err(say!(self, "save-device-name", name));
        }
        // The player chose this name, and can choose another.
        let is_chosen = ![QUICKSAVE, AUTOSAVE].contains(&&*name);
        if is_chosen
            && matches!(self.options.store.read(&name), Ok(Some(text)) if !text.is_empty() && !Save::is_save(&text))
        {
            return Err(say!(self, "save-name-taken", name));
        }
        self.write_save(&name, &self.save_before(0))?;
        Ok(Reply::of(Style::Notice, say!(self, "save-done", name = self.shown_name(&name))))
    }

    pub(super) fn load_save(&mut self, name: &str) -> Result<Reply, String> {
        let name = match name {
            "" if self.has_quicksave() => QUICKSAVE.into(),
            "" => self.newest_save().ok_or_else(|| say!(self, "saves-none"))?,
            name => self.typed_name(name)?,
        };
        let (found, name) = (self.find(&name), self.shown_name(&name));
        let (_, save) = found.map_err(|why| self.unusable(&name, why))?.ok_or_else(|| self.no_such_save(&name))?;
        let mut reply = Reply::of(Style::Notice, say!(self, "load-done", name));
        if !save.is_of(self.world()) {
            reply.say(Style::Notice, say!(self, "load-retitled", title = save.title()));
        }
        reply.say(Style::Notice, self.resume(save).map_err(|why| self.unusable(&name, why))?);
        self.played = false;
        Ok(reply.then(self.session.scene()))
    }

    /// Goes on from `save`. Returns a notice of what it names and the pack no longer has.
    pub(super) fn resume(&mut self, save: Save) -> Result<String, Unusable> {
        let Restored { progress, changed, missing } = save.restore(self.world())?;
        self.session.resume(progress);
        (self.origin, self.own_autosave) = (Some(Origin { save, changed }), None);
        let more =
            missing.len().checked_sub(MOST_NAMED + 1).map(|more| say!(self, "load-missing-more", count = more + 1));
        let missing = self.language().all_of(missing.into_iter().take(MOST_NAMED).chain(more));
        Ok(missing.map(|missing| say!(self, "load-changed", missing)).unwrap_or_default())
    }

    pub(super) fn list_saves(&self) -> Reply {
        let line = |SaveInfo { name, room, turn, .. }: SaveInfo| say!(self, "saves-line", name, room, turn);
        let lines: Vec<String> = self.saves().into_iter().map(line).collect();
        Reply::of(Style::Notice, if lines.is_empty() { say!(self, "saves-none") } else { lines.join("\n") })
    }

    /// A save of the game as it would be after this many undos.
    pub(super) fn save_before(&self, undos: usize) -> Save {
        let progress = self.session.progress_before(undos);
        let mut changed = self.session.history().cells_changed(undos);
        changed.extend(self.origin.iter().flat_map(|origin| &origin.changed).map(|&var| progress.state.cell(var)));
        Save::of(self.world(), &progress, |var| changed.contains(progress.state.cell(var)))
    }

    /// This game's save of this name, with its key. The error tells of some other file that has the name.
    pub(super) fn find(&self, name: &str) -> Result<Option<(String, Save)>, Unusable> {
        self.find_among(name, &self.options.store.keys())
    }

    /// Replaces only a save that was made under this very title or IFID.
    pub(super) fn write_save(&mut self, name: &str, save: &Save) -> Result<(), String> {
        self.try_to_write(name, save).map(drop).map_err(|unsaved| {
            let (Unsaved::Refused(why) | Unsaved::Failed(why)) = &unsaved;
            let problem = say!(self, "save-failed", name = self.shown_name(name), why);
            if matches!(unsaved, Unsaved::Failed(_)) {
                self.failures.push(say!(Language::english(), "save-failed", name, why));
            }
            problem
        })
    }

    /// Returns the key.
    pub(super) fn try_to_write(&mut self, name: &str, save: &Save) -> Result<String, Unsaved> {
        let keys = self.options.store.keys();
        let own = self.find_among(name, &keys).ok().flatten().filter(|(_, old)| old.is_of(self.world()));
        let key = own.map(|(key, _)| key).unwrap_or_else(|| {
            let taken: Vec<_> = keys.iter().map(|key| fold(key)).collect();
            let mut candidates = [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name}.{number}")));
            candidates.find(|key| !taken.contains(&key.into())).unwrap_or_default()
        });
        self.options.store.write(&key, &save.to_yaml().map_err(Unsaved::Failed)?)?;
        Ok(key)
    }

    fn find_among(&self, name: &str, keys: &[String]) -> Result<Option<(String, Save)>, Unusable> {
        let others = keys.iter().map(String::as_str).filter(|&key| key != name && name_of(key) == name);
        let (mut retitled, mut problem) = (None, None);
        for key in [name].into_iter().chain(others) {
            let text = self.options.store.read(key).map_err(Unusable::Unreadable);
            match text.and_then(|text| text.map(|text| Save::from_yaml(self.world(), &text)).transpose()) {
                Ok(Some(save)) if save.is_of(self.world()) => return Ok(Some((key.into(), save))),
                Ok(Some(save)) => _ = retitled.get_or_insert((key.into(), save)),
                Ok(None) => {}
                Err(why) if matches!(problem, None | Some(Unusable::OtherGame(_))) => problem = Some(why),
                Err(_) => {}
            }
        }
        problem.filter(|_| retitled.is_none()).map_or(Ok(retitled), Err)
    }

    /// A game that is autosaved as it goes would always find itself.
    fn newest_save(&self) -> Option<String> {
        let mut names = self.saves().into_iter().map(|save| save.stored_name);
        names.find(|name| self.own_autosave.is_none() || renamed(name, AUTOSAVE, "").is_none())
    }

    /// A damaged one counts, so that the player hears of it and is not given an older game.
    fn has_quicksave(&self) -> bool {
        !matches!(self.find(QUICKSAVE), Ok(None) | Err(Unusable::OtherGame(_)))
    }

    fn no_such_save(&self, name: &str) -> String {
        let saves = self.saves();
        if let Some(near) = nearest(name, saves.iter().map(|save| save.name.as_str())) {
            return say!(self, "load-misspelt", name, near);
        }
        let saves = self.language().one_of(saves.iter().take(5).map(|save| say!(self, "in-quotes", text = save.name)));
        say!(self, "load-unknown", name, saves)
    }

    fn unusable(&self, name: &str, why: Unusable) -> String {
        match why {
            Unusable::Unreadable(why) => say!(self, "load-unreadable", name, why),
            Unusable::Empty => say!(self, "load-empty", name),
            Unusable::CutShort => say!(self, "load-cut-short", name),
            Unusable::NoFormat => say!(self, "load-no-format", name),
            Unusable::BadYaml(line, why) => say!(self, "load-bad-yaml", name, line, why),
            Unusable::Damaged(why) => say!(self, "load-damaged", name, why),
            Unusable::InsideItself(id) => say!(self, "load-inside-itself", name, id),
            Unusable::NotASave => say!(self, "load-not-a-save", name),
            Unusable::Newer(format) => say!(self, "load-newer", name, format),
            Unusable::OtherGame(title) => say!(self, "load-other-game", name, title),
        }
    }

    fn typed_name(&self, typed: &str) -> Result<String, String> {
        let stored =
            self.own_names().iter().find_map(|(stored, shown)| renamed(&fold(typed.trim()), &fold(shown), stored));
        stored.or_else(|| checked_name(typed)).ok_or_else(|| say!(self, "save-bad-name", longest = LONGEST_NAME))
    }

    pub(super) fn shown_name(&self, name: &str) -> String {
        self.own_names().iter().find_map(|(stored, shown)| renamed(name, stored, shown)).unwrap_or_else(|| name.into())
    }

    /// As they are stored in every language, and as the player knows them.
    fn own_names(&self) -> [(&'static str, String); 2] {
        [(QUICKSAVE, say!(self, "save-name-quick")), (AUTOSAVE, say!(self, "save-name-auto"))]
    }
}

/// `new` for `old`, and `new-2` for `old-2`.
fn renamed(name: &str, old: &str, new: &str) -> Option<String> {
    let is_number = |end: &str| end.strip_prefix('-').is_some_and(|number| number.parse::<u8>().is_ok());
    name.strip_prefix(old).filter(|end| end.is_empty() || is_number(end)).map(|end| format!("{new}{end}"))
}

/// `quicksave`, for that key and for `quicksave.2`.
fn name_of(key: &str) -> &str {
    key.rsplit_once('.').filter(|(_, number)| number.parse::<u32>().is_ok()).map_or(key, |(name, _)| name)
}

/// A name that means one file inside the folder.
fn checked_name(typed: &str) -> Option<String> {
    let name = fold(typed.trim());
    (name.chars().all(is_allowed) && (1..=LONGEST_NAME).contains(&name.chars().count())).then(|| name.into())
}

fn is_allowed(letter: char) -> bool {
    letter.is_alphanumeric() || unicode_normalization::char::is_combining_mark(letter) || " -_".contains(letter)
}
