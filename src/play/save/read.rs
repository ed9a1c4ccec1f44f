//! From a file's text to a save, or to the reason why it is none.

use super::{FORMAT, FULL_FORMAT, Save, Unusable};
use crate::model::World;
use crate::source::FileId;
use crate::words::bare_title;
use crate::yaml::{self, Top, Value};

impl Save {
    /// Whether `text` is some game's save, in any format, even if it is damaged further on.
    pub fn is_save(text: &str) -> bool {
        let has = |key: &str| text.lines().any(|line| line.starts_with(key));
        (has("format:") && has("game:") && !has("title:")) || format_of(text).is_ok()
    }

    /// Reads a save of `world`, which may since have had its title's punctuation changed.
    pub fn from_yaml(world: &World, text: &str) -> Result<Self, Unusable> {
        let text = text.trim_start_matches('\u{feff}');
        match format_of(text)? {
            FULL_FORMAT | FORMAT => {}
            newer => return Err(Unusable::Newer(newer)),
        }
        let save: Self = serde_yaml::from_str(text).map_err(|error| Unusable::Damaged(error.to_string()))?;
        let is_retitled = || {
            let saved = bare_title(&save.game);
            (save.ifid.is_none() || world.metadata.ifid.is_none())
                && !saved.is_empty()
                && saved == bare_title(&world.title)
                && world.names.rooms.get(&save.room).is_some()
        };
        if save.is_of(world) || is_retitled() { Ok(save) } else { Err(Unusable::OtherGame(save.game.into())) }
    }
}

/// Read as a pack's file is, since that has limits on nesting and on aliases, and serde_yaml is slow to reach its own.
fn format_of(text: &str) -> Result<u64, Unusable> {
    let mut format = Err(Unusable::Empty);
    let read = |top: Top<'_>| {
        format = match top {
            Top::Whole(map) if map.get("game").is_some() && map.get("title").is_none() => {
                let number = map.get("format").and_then(|number| number.text().parse().ok());
                number.filter(|&number| number > 0).ok_or(Unusable::NoFormat)
            }
            Top::Whole(map)
                if matches!(map.value(), Value::Map) && map.pairs().all(|(key, _)| key.text() == "format") =>
            {
                Err(Unusable::CutShort)
            }
            Top::Whole(_) | Top::Entry(_) => Err(Unusable::NotASave),
        }
    };
    yaml::parse(FileId::default(), text, read).map_err(|error| {
        let line = text[..error.span.start as usize].matches('\n').count() + 1;
        Unusable::BadYaml(line, error.message.to_string())
    })?;
    format
}
