//! What a game says of itself: its title page, `about` and `credits`.

use super::reply::{Reply, Style};
use crate::lang::say;
use crate::model::World;

pub fn title(world: &World) -> Reply {
    let World { title, author, metadata, .. } = world;
    let titles = [title].into_iter().chain(&metadata.subtitle).map(|title| title.trim().to_owned());
    let author = author.as_ref().map(|name| say!(world, "game-author", author = name.trim()));
    let version = metadata.version.as_ref().map(|it| say!(world, "game-version", version = it.trim()));
    Reply::of(Style::Title, Vec::from_iter(titles.chain(author).chain(version)).join("\n"))
}

pub fn about(world: &World) -> Reply {
    let mut reply = title(world);
    reply.say(Style::Story, world.metadata.blurb.as_deref().unwrap_or_default());
    reply.say(Style::Story, say!(world, "game-about"));
    reply
}

pub fn credits(world: &World) -> Reply {
    let (title, author) = (world.title.trim(), world.author.as_ref().map(|name| name.trim()));
    Reply::of(Style::Story, say!(world, "game-credits", title, author))
}
