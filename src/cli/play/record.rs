//! `--record`.

use std::path::Path;

use crate::cli::Failure;
use crate::cli::write::{self, Content, Growing};
use crate::console::{Piece, Recorder};

/// Writes each exchange as it happens, from the first command on. An old file stays until there is a game to replace it.
pub fn recorder(path: &Path) -> Result<Recorder, Failure> {
    write::check(path, Content::Transcript)?;
    let (path, mut held_back, mut file) = (path.to_owned(), String::new(), None::<Growing>);
    Ok(Box::new(move |piece, text| {
        if let Some(file) = &mut file {
            return file.append(text.as_bytes()).map_err(|error| error.to_string());
        }
        held_back += text;
        let can_wait = match piece {
            Piece::Unasked => true,
            Piece::Idle => path.metadata().is_ok_and(|old| old.len() > 0),
            Piece::Command => false,
        };
        if !can_wait {
            let begun = Growing::begin(&path, Content::Transcript, held_back.as_bytes());
            file = Some(begun.map_err(|error| error.to_string())?);
        }
        Ok(())
    }))
}
