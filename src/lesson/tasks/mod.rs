//! One student's task: what it asks, which answers it takes, and how they are marked.
//!
//! An answer is a number in a numbered blank. Hand-ins keep both, so their meanings never change.

mod best_move;
mod period;
mod plan;
mod play;
mod positions;
mod table;
mod trace;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::best_move::{MoveBoard, MoveProblem};
use self::period::{PeriodBoard, PeriodProblem};
use self::plan::{PlanBoard, PlanProblem};
use self::play::{DuelBoard, PlayProblem};
use self::positions::MoveTo;
use self::table::{TableBoard, TableProblem};
use self::trace::{TraceBoard, TraceProblem};
use super::assignment::{TaskGame, TaskKind};
use super::misunderstanding::Misunderstanding;
use super::programs::FailedCase;
use crate::activity::preferences::CellLabels;
use crate::duel::Side;
use crate::input_error::ErrorKind;
use crate::stones::Outcome;
use crate::tournament::{Gesture, Player, Round};
use crate::{Budget, Error};

/// By blank.
pub type Answers = BTreeMap<u32, u64>;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Problem {
    /// The link of this student's variant.
    pub game: String,
    pub labels: CellLabels,
    asked: Asked,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
enum Asked {
    Table(TableProblem),
    Move(MoveProblem),
    Period(PeriodProblem),
    Play(PlayProblem),
    Trace(TraceProblem),
    Plan(PlanProblem),
    /// The judge's name for it.
    Program(String),
}

trait Markable {
    fn accepts(&self, answers: &Answers, blank: u32, value: u64) -> bool;
    /// Whether changing this blank takes away the answers after it.
    fn leads_on(&self, _blank: u32) -> bool {
        false
    }
    /// It gives nothing away.
    fn board(&self, answers: &Answers) -> TaskBoard;
    fn mark(&self, answers: &Answers) -> Marking;
    fn key(&self) -> TaskKey;
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "value", rename_all = "lowercase")]
pub enum TaskBoard {
    Table(TableBoard),
    Move(MoveBoard),
    Period(PeriodBoard),
    Play(DuelBoard),
    Trace(TraceBoard),
    Plan(PlanBoard),
    Program(String),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Marking {
    pub parts: Vec<PartMark>,
    /// The places of a table's losing cells among the parts.
    #[serde(skip)]
    pub losses: Vec<usize>,
    pub explanations: Vec<Explanation>,
    pub misunderstandings: Vec<Misunderstanding>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum PartMark {
    Right,
    Wrong,
    Blank,
}

/// Why the right answer is right. Positions are written as in links.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Explanation {
    /// `winning` is a move that wins. With none, every one of the `legal` moves loses.
    Position {
        position: String,
        outcome: Outcome,
        winning: Option<MoveTo>,
        legal: usize,
    },
    Value {
        position: String,
        value: u64,
        reached: Vec<u64>,
    },
    /// Those of a table.
    Losses {
        positions: Vec<String>,
    },
    /// So many more cells are wrong.
    MoreCells {
        count: usize,
    },
    /// Changyoung is to move at a cell that holds `outcome`.
    Reading {
        position: String,
        outcome: Outcome,
    },
    /// The same, where they have put the other outcome in that cell.
    ReadingOfWrongCell {
        position: String,
        outcome: Outcome,
    },
    /// A table earns the lower of these shares. Each is how many are right, and of how many.
    Shares {
        losses: [usize; 2],
        others: [usize; 2],
    },
    /// The move leaves a win, which `reply` takes.
    Refuted {
        chosen: MoveTo,
        reply: Option<MoveTo>,
    },
    /// The table differs at these two piles, which the claimed period would make equal.
    NotAPeriod {
        claimed: u64,
        piles: [u64; 2],
    },
    Period {
        period: u64,
        preperiod: u64,
    },
    /// Rounds count from 1, and so does the opponent's `turn`.
    Throw {
        round: usize,
        player: Player,
        turn: usize,
        gesture: Gesture,
    },
    Winner {
        round: usize,
        decided: Round,
    },
    /// All of them, as they really go.
    Rounds {
        rounds: Vec<Round>,
    },
    Program {
        failure: FailedCase,
    },
    /// A plan, or that there is none.
    Plan {
        throws: Option<Vec<Gesture>>,
    },
}

/// For the teacher's sheet of answers.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TaskKey {
    /// Of the cells that are asked, and then why the last is as it is.
    Table {
        values: Vec<u64>,
        moves: Vec<Vec<MoveTo>>,
        winner: Side,
        reason: Explanation,
    },
    Move {
        winning: Vec<MoveTo>,
    },
    Period {
        period: u64,
        preperiod: u64,
    },
    Trace {
        rounds: Vec<Round>,
    },
    Plan {
        throws: Option<Vec<Gesture>>,
        rounds: Vec<Round>,
    },
    Program,
}

/// Enough of a task to tell whether it is like another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sketch {
    pub answer: String,
    /// Alike tasks have the same.
    pub shape: u64,
    /// Alike tasks have nearly the same.
    pub effort: u64,
}

impl Problem {
    pub fn new(kind: TaskKind, game: &TaskGame, is_varied: bool, budget: &mut Budget) -> Result<Self, Error> {
        let asked = match (kind, game) {
            (TaskKind::Table, _) => Asked::Table(TableProblem::new(game, is_varied, budget)?),
            (TaskKind::Move, _) => Asked::Move(MoveProblem::new(game, budget)?),
            (TaskKind::Play, _) => Asked::Play(PlayProblem::new(game, budget)?),
            (TaskKind::Period, TaskGame::Stones(rules, _)) => {
                Asked::Period(PeriodProblem::new(rules, budget)?)
            }
            (TaskKind::Trace, TaskGame::Tournament(draft)) => Asked::Trace(TraceProblem::new(draft, budget)?),
            (TaskKind::Plan, TaskGame::Tournament(draft)) => Asked::Plan(PlanProblem::new(draft, budget)?),
            (TaskKind::Program, TaskGame::Judge(problem)) => Asked::Program(problem.name.to_owned()),
            _ => return Err(ErrorKind::NoSuchTask.into()),
        };
        Ok(Self { game: game.link(), labels: CellLabels::default(), asked })
    }

    /// `None` for a program, which only running it can mark.
    fn markable(&self) -> Option<&dyn Markable> {
        Some(match &self.asked {
            Asked::Table(problem) => problem,
            Asked::Move(problem) => problem,
            Asked::Period(problem) => problem,
            Asked::Play(problem) => problem,
            Asked::Trace(problem) => problem,
            Asked::Plan(problem) => problem,
            Asked::Program(_) => return None,
        })
    }

    /// The judge's problem, if this asks for a program.
    pub fn judge(&self) -> Option<&str> {
        if let Asked::Program(name) = &self.asked { Some(name) } else { None }
    }

    /// `None` clears the blank. Says whether anything changed: what is no answer to it changes nothing.
    pub fn answer(&self, answers: &mut Answers, blank: u32, value: Option<u64>) -> bool {
        let Some(markable) = self.markable() else { return false };
        let is_refused = value.is_some_and(|value| !markable.accepts(answers, blank, value));
        if is_refused || answers.get(&blank).copied() == value {
            return false;
        }
        answers.retain(|&other, _| other < blank || other > blank && !markable.leads_on(blank));
        answers.extend(value.map(|value| (blank, value)));
        true
    }

    pub fn board(&self, answers: &Answers) -> TaskBoard {
        let program = || TaskBoard::Program(self.judge().unwrap_or_default().to_owned());
        self.markable().map_or_else(program, |markable| markable.board(answers))
    }

    pub fn mark(&self, answers: &Answers) -> Option<Marking> {
        let mut marking = self.markable()?.mark(answers);
        for what in &mut marking.misunderstandings {
            if (*what, self.labels) == (Misunderstanding::SkIsSanggeun, CellLabels::Outcomes) {
                *what = Misunderstanding::WinIsSanggeun;
            }
        }
        Some(marking)
    }

    pub fn key(&self) -> TaskKey {
        self.markable().map_or(TaskKey::Program, Markable::key)
    }

    /// The positions of a table's cells that are asked.
    pub fn cell_names(&self) -> Vec<String> {
        if let Asked::Table(table) = &self.asked { table.cell_names() } else { Vec::new() }
    }
}

impl TaskBoard {
    /// Whether nothing is left to answer, rightly or not.
    pub fn is_complete(&self) -> bool {
        match self {
            Self::Table(table) => {
                !table.values.contains(&None) && (table.winner.is_some() || table.largest_value.is_some())
            }
            Self::Move(choice) => choice.answer.is_some(),
            Self::Period(period) => period.period.is_some() && period.preperiod.is_some(),
            Self::Play(play) => play.has_won.is_some(),
            Self::Trace(trace) => {
                trace.rounds.iter().all(|round| round.winner.is_some() && !round.gestures.contains(&None))
            }
            Self::Plan(plan) => plan.says_impossible || plan.facing.is_none(),
            Self::Program(_) => false,
        }
    }
}

impl Sketch {
    /// `None` for a game that makes a poor variant, such as one where every move wins.
    pub fn of(kind: TaskKind, game: &TaskGame, budget: &mut Budget) -> Result<Option<Self>, Error> {
        if kind == TaskKind::Play {
            return play::sketch(game, budget);
        }
        Ok(match Problem::new(kind, game, true, budget)?.asked {
            Asked::Table(table) => table.sketch(),
            Asked::Move(choice) => choice.sketch(),
            Asked::Period(period) => Some(period.sketch()),
            Asked::Trace(trace) => Some(trace.sketch()),
            Asked::Plan(plan) => plan.sketch(budget)?,
            Asked::Play(_) | Asked::Program(_) => None,
        })
    }
}

impl PartMark {
    fn of<T: PartialEq>(answer: Option<T>, right: T) -> Self {
        answer.map_or(Self::Blank, |answer| if answer == right { Self::Right } else { Self::Wrong })
    }
}

impl Marking {
    /// By the share of the parts that are right, rounded down. Most cells of a table are wins, so it gets
    /// the lower of two shares, and saying "win" everywhere earns nothing.
    pub fn points(&self, out_of: u32) -> u32 {
        let points = |[right, all]: [usize; 2]| (out_of as usize * right).checked_div(all);
        self.shares().into_iter().filter_map(points).min().unwrap_or(0) as u32
    }

    /// Of the losing cells, and of the other parts.
    fn shares(&self) -> [[usize; 2]; 2] {
        [true, false].map(|of_losses| {
            let parts = (0..self.parts.len()).filter(|part| self.losses.contains(part) == of_losses);
            [parts.clone().filter(|&part| self.parts[part] == PartMark::Right).count(), parts.count()]
        })
    }
}
