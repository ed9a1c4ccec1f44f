//! The saves that a player does not ask for: on quitting, and after each move in case there is no chance to quit.

use super::saves::AUTOSAVE;
use super::{Console, Store};
use crate::lang::say;
use crate::play::Save;

/// A name that no player can type, so that a checkpoint changes nothing that `load` or `saves` does.
const CHECKPOINT: &str = ".unfinished";
/// How many autosaves of other games are kept beside the latest.
const EARLIER_AUTOSAVES: usize = 5;

impl Console {
    /// Does nothing unless a move has been made. Returns a notice if the autosave of another game had to make way.
    pub fn autosave(&mut self) -> Result<Option<String>, String> {
        let notice = if self.played { self.replace_autosave(&self.unfinished_game())? } else { None };
        self.played = false;
        if let Some(key) = self.checkpoint.take() {
            self.options.store.remove(&key);
        }
        Ok(notice)
    }

    /// As [`autosave`](Self::autosave), even if no move has been made, for a caller that never learns of the last line.
    pub fn autosave_now(&mut self) -> Result<Option<String>, String> {
        self.replace_autosave(&self.unfinished_game())
    }

    /// Goes on with other saves. Says whether their autosave is of this very game.
    pub fn adopt(&mut self, store: Box<dyn Store>) -> bool {
        self.options.store = store;
        let autosave = self.find(AUTOSAVE).ok().flatten().map(|(_, save)| save);
        self.own_autosave = autosave.filter(|save| *save == self.unfinished_game());
        self.own_autosave.is_some()
    }

    /// Keeps the game for [`recover`](Self::recover). A closed Windows console, a kill or a power cut gives no warning.
    pub fn checkpoint(&mut self) {
        if std::mem::take(&mut self.is_checkpoint_due) && self.played {
            // The autosave reports a store that cannot be written.
            let written = self.try_to_write(CHECKPOINT, &self.unfinished_game());
            self.checkpoint = written.ok().or(self.checkpoint.take());
        }
    }

    /// Makes the autosave that an earlier run had no chance to make. A failure leaves that for the next run.
    pub fn recover(&mut self) {
        if let Ok(Some((key, save))) = self.find(CHECKPOINT)
            && self.replace_autosave(&save).is_ok()
        {
            self.options.store.remove(&key);
        }
    }

    /// After an ending it is the moment before, from which there is still a game to continue.
    fn unfinished_game(&self) -> Save {
        self.save_before(usize::from(self.state().ending().is_some() && self.can_undo()))
    }

    fn replace_autosave(&mut self, new: &Save) -> Result<Option<String>, String> {
        let own = [Some(new), self.own_autosave.as_ref(), self.origin.as_ref().map(|origin| &origin.save)];
        let is_superseded = |old: &Save| old.turn == 0 || own.contains(&Some(old));
        let mut notice = None;
        if let Some((_, old)) = self.find(AUTOSAVE).ok().flatten().filter(|(_, old)| !is_superseded(old)) {
            let name = self.name_for_earlier_autosave();
            self.write_save(&name, &old)?;
            notice = Some(say!(self, "autosave-renamed", name = self.shown_name(&name)));
        }
        self.write_save(AUTOSAVE, new)?;
        self.own_autosave = Some(new.clone());
        Ok(notice)
    }

    /// A free name or else that of the shortest game, so that no number of short games can push out a long one.
    fn name_for_earlier_autosave(&self) -> String {
        let names = (1..=EARLIER_AUTOSAVES).map(|number| format!("{AUTOSAVE}-{number}"));
        names.min_by_key(|name| self.find(name).ok().flatten().map(|(_, save)| save.turn)).unwrap_or_default()
    }
}
