//! Filling in `web/page.html`. A `{{slot}}` with a hyphen in it is a message of the pack's language.

use std::io::{self, Write};

use data_encoding::BASE64;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::Cover;
use crate::map::{flatten, xml};
use crate::model::World;
use crate::page::Story;
use crate::source::Str;
use crate::words::bare_title;

const PAGE: &str = include_str!("../../web/page.html");
/// `scripts/build-player` makes these four.
const STYLE: &str = include_str!("../../web/built/page.css");
const SCRIPT: &str = include_str!("../../web/built/player.js");
const ENGINE: &[u8] = include_bytes!("../../web/built/engine.wasm.xz");
const CRATES: &str = include_str!("../../web/built/crates.txt");

const GENERATOR: &str = "<meta name=\"generator\" content=\"world\">";

pub fn html(story: &Story, cover: Option<&Cover>) -> io::Result<String> {
    let mut compressed = GzEncoder::new(Vec::new(), Compression::best());
    compressed.write_all(&story.to_bytes().map_err(io::Error::other)?)?;
    let (world, compressed) = (&story.world, compressed.finish()?);
    let slot = |name: &str| match name {
        "lang" => text(&world.language().code),
        "title" => text(&world.title),
        "metadata" => metadata(world),
        "shelves" => text(&shelves(world)),
        "cover" => cover.map(Cover::url).unwrap_or_default(),
        "style" => STYLE.into(),
        "script" => SCRIPT.into(),
        "crates" => CRATES.into(),
        "engine" => BASE64.encode(ENGINE),
        "story" => BASE64.encode(&compressed),
        id => text(&world.language().format(id, &[])),
    };
    // In one pass, so that no writer's text is searched for slots.
    let pieces =
        PAGE.split("{{").map(|piece| piece.split_once("}}").map_or(piece.into(), |(name, rest)| slot(name) + rest));
    Ok(pieces.collect())
}

/// Whether `text` is some game's page.
pub fn is_page(text: &str) -> bool {
    text.starts_with("<!doctype html>") && text.lines().take(10).any(|line| line == GENERATOR)
}

/// For an element or a quoted attribute.
fn text(words: &str) -> String {
    xml(&flatten(words)).replace('"', "&quot;")
}

fn metadata(world: &World) -> String {
    let tag = |attribute: &str, content: &Option<Str>| {
        content.as_ref().map(|content| format!("<meta {attribute} content=\"{}\">", text(content)))
    };
    let (ifid, blurb) = (&world.metadata.ifid, &world.metadata.blurb);
    let tags = [
        Some(GENERATOR.into()),
        // The Treaty of Babel looks for the tag in a page, and for the marker in a file of any kind.
        tag("prefix=\"ifiction: http://babel.ifarchive.org/protocol/iFiction/\" property=\"ifiction:ifid\"", ifid),
        ifid.as_ref().map(|ifid| format!("<!-- UUID://{ifid}// -->")),
        tag("name=\"author\"", &world.author),
        tag("name=\"description\"", blurb),
        tag("property=\"og:title\"", &Some(world.title.clone())),
        tag("property=\"og:description\"", blurb),
    ];
    Vec::from_iter(tags.into_iter().flatten()).join("\n")
}

/// The names under which a browser may hold this game's saves: as for their folder, the IFID and then the title.
fn shelves(world: &World) -> String {
    let title = bare_title(&world.title);
    let title = if title.is_empty() { BASE64.encode(world.title.trim().as_bytes()) } else { title };
    Vec::from_iter(world.metadata.ifid.iter().map(Str::to_string).chain([title])).join(" ")
}
