//! Reading and writing what users type, paste, save and share.

pub mod judge_text;
pub mod link;
pub mod moves;
pub mod number;
pub mod stones;
pub mod text;
pub(crate) mod words;
