//! A page as the `index.html` of a ZIP archive, which is what itch.io takes.

use std::io::{self, Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const COMMENT: &str = "A game made with world";

pub fn archive(page: &str) -> io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    archive.set_comment(COMMENT)?;
    archive.start_file("index.html", SimpleFileOptions::default())?;
    archive.write_all(page.as_bytes())?;
    Ok(archive.finish()?.into_inner())
}

/// Not if the writer has added a file, such as a walkthrough, which a new archive would lose.
pub fn is_archive(bytes: &[u8]) -> bool {
    ZipArchive::new(Cursor::new(bytes)).is_ok_and(|it| it.len() == 1 && it.comment() == COMMENT.as_bytes())
}
