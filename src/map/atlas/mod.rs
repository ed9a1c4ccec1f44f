//! The writer's map: the whole pack as it starts, with nothing kept secret.

mod floors;
mod graphs;
mod links;
mod picture;
mod plan;
mod sheet;
mod text;

pub use floors::Atlas;
use floors::{Floor, Trait};

impl super::Drawing for Atlas<'_> {
    fn text(&self, width: usize) -> String {
        text::text(self, width)
    }

    fn dot(&self) -> String {
        graphs::dot(self)
    }

    fn mermaid(&self) -> String {
        graphs::mermaid(self)
    }

    fn svg(&self) -> String {
        picture::svg(self)
    }
}
