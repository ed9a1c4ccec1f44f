//! Maps: laying rooms out on a grid, and drawing them.
