//! Reading and writing what users type, paste, save and share.

pub mod chart;
mod compressed;
mod extract;
pub mod file;
pub mod fragment;
pub mod game;
pub mod game_table;
pub(crate) mod grid;
pub mod hand_in;
pub mod import;
pub mod json;
pub mod judge_text;
pub mod lesson;
pub mod link;
pub mod moves;
mod packed;
pub mod program;
mod reading;
pub mod sheet;
mod stone_table;
pub mod stones;
pub(crate) mod words;
mod workbook;

pub use crate::typed::{number, text};
