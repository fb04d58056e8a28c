pub mod levels;
pub mod model;
