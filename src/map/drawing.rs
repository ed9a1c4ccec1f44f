//! The formats of `world map`.

/// A picture that can be written in each of the formats of `world map`.
pub trait Drawing {
    /// For a terminal of `width` columns.
    fn text(&self, width: usize) -> String;
    fn dot(&self) -> String;
    fn mermaid(&self) -> String;
    fn svg(&self) -> String;
}
