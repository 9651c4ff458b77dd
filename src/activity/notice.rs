use serde::Serialize;

use crate::formats::import::Reading;
use crate::tournament::edit::Replaced;

/// What an action has to say. It holds only until the next one.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Notice {
    /// A link or a file took the place of what was on show.
    Opened,
    AlreadyOpen,
    /// The last scene is over, and its game is left to experiment with.
    LessonEnded,
    LessonDeleted,
    HandInRemoved,
    /// By a ready-made question.
    WordsReplaced,
    /// By a new name, so that the work on them is not carried over.
    TasksChanged {
        count: usize,
    },
    ReadTournament {
        reading: Reading,
    },
    /// The table did not say which moves it was for.
    InferredMoves,
    /// It was taken to be for this problem.
    OpenedProgram {
        problem: &'static str,
    },
    /// A program that the page can't run.
    OtherLanguage {
        language: &'static str,
    },
    GamesAdded {
        saved: usize,
        all: usize,
    },
    /// What Undo or Redo did to a saved game.
    SavedGameBack {
        name: String,
    },
    SavedGameDeleted {
        name: String,
    },
    SavedGameReplaced {
        name: String,
    },
    /// It was changed in the meantime, as by another tab.
    SavedGameLeft {
        name: String,
    },
    GestureReplaced {
        replaced: Replaced,
    },
    /// The student said that Jiwoo can't win.
    ClaimedImpossible {
        is_right: bool,
    },
}
