//! Reading and writing what users type, paste, save and share.

pub mod encoding;
mod grid;
pub mod import;
pub mod json;
pub mod judge_text;
pub mod link;
pub mod matchups;
pub mod moves;
pub mod number;
mod packed;
pub mod sheet;
pub mod stones;
mod surroundings;
pub mod text;
pub(crate) mod words;
