//! The puzzle dependency chart: what each key, recipe and flag opens, as the delete relaxation has it.

mod areas;
mod build;
mod chart;
mod layers;
mod needs;
mod order;
mod render;
mod setbacks;
mod ways;

pub use chart::Chart;
pub use render::NOTHING;
