//! Looking for dead ends by playing badly on purpose. It proves nothing safe, but is quick where a proof is not.

mod suspects;
mod catch;
mod tries;

pub use catch::Catch;
pub use tries::Hunt;
