//! A writer's prose, in parts.

use serde::{Deserialize, Serialize};

use super::conditions::Condition;
use super::ids::SeriesId;
use crate::source::{Span, Str};

/// Prose whose parts, where their conditions hold, are joined by a space.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Text {
    pub parts: Vec<TextPart>,
    pub span: Span,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TextPart {
    /// Empty for a part that is always shown.
    pub when: Vec<Condition>,
    /// As written, so it may hold markup or control characters, or end in a line feed.
    pub text: Str,
    /// In place of `text`.
    pub series: Option<SeriesId>,
}

/// A `sequence` or a `cycle`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Series {
    /// Its name in saves, made from its first words so that edits elsewhere leave it alone.
    pub key: Str,
    /// As written, and not empty.
    pub lines: Vec<Str>,
    pub cycles: bool,
}
