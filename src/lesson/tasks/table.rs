//! Fill this table. A blank is a cell, and holds 1 for a win and 0 for a loss, or else its Grundy
//! value. One more blank asks who wins at the last cell if Changyoung is to move: 1 if he does.

use serde::{Deserialize, Serialize};

use super::positions::{MoveTo, Positions, explain};
use super::{Answers, Explanation, Markable, Marking, PartMark, Sketch, TaskBoard, TaskKey};
use crate::duel::Side;
use crate::input_error::ErrorKind;
use crate::input_error::Subject;
use crate::lesson::assignment::TaskGame;
use crate::lesson::misunderstanding::Misunderstanding;
use crate::mistakes::{self, Mistake};
use crate::stones::{LastStone, Outcome};
use crate::{Budget, Error, limits};

/// Of a larger table, the earlier cells are given.
const MOST_ASKED: usize = 100;
/// A game from rules has one table for all, so its variants ask for different stretches of it.
const STRETCH: usize = 16;
const MOST_EXPLAINED: usize = 3;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TableProblem {
    cells: Vec<Cell>,
    given: usize,
    has_values: bool,
    /// The likeliest first.
    wrong_tables: Vec<(Misunderstanding, Vec<u64>)>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Cell {
    position: String,
    value: u64,
    /// Each with the cells of what it leaves.
    moves: Vec<(MoveTo, Vec<usize>)>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TableBoard {
    pub positions: Vec<String>,
    pub values: Vec<Option<u64>>,
    /// So many of them are filled in already.
    pub given: usize,
    /// Where it takes Grundy values, the largest to offer.
    pub largest_value: Option<u64>,
    /// The answer in the blank after the cells, which a table of Grundy values doesn't have.
    pub winner: Option<Side>,
}

impl TableProblem {
    pub fn new(game: &TaskGame, is_varied: bool, budget: &mut Budget) -> Result<Self, Error> {
        let too_many = |cells| ErrorKind::out_of_range(Subject::Cells, cells, 1, limits::TASK_CELLS);
        let positions = Positions::solve(game, budget)?;
        if positions.cells() > limits::TASK_CELLS {
            return Err(too_many(positions.cells()).into());
        }
        let mut cells = Vec::new();
        for cell in 0..positions.cells() {
            let at = positions.cell(cell);
            let is_win = positions.outcome(&at) == Outcome::Win;
            let moves = positions.moves(&at, budget)?;
            cells.push(Cell {
                position: at.name(),
                value: positions.needed_value(cell).map_or(is_win.into(), u64::from),
                moves: moves.into_iter().map(|legal| (legal.made, legal.after.cells())).collect(),
            });
        }
        let asked = if is_varied && matches!(game, TaskGame::Rules(_)) { STRETCH } else { MOST_ASKED };
        let mut table = Self {
            given: cells.len().saturating_sub(asked),
            cells,
            has_values: positions.needed_value(0).is_some(),
            wrong_tables: Vec::new(),
        };
        table.wrong_tables = table.fill_wrongly(game, budget)?;
        Ok(table)
    }

    fn fill_wrongly(
        &self,
        game: &TaskGame,
        budget: &mut Budget,
    ) -> Result<Vec<(Misunderstanding, Vec<u64>)>, Error> {
        use Misunderstanding::*;
        if self.has_values {
            let added = self.fill(|moves| mex(moves.iter().map(|parts| parts.iter().sum()).collect()));
            let outcomes = self.cells.iter().map(|cell| cell.value.min(1)).collect();
            return Ok(vec![(SumForXor, added), (OutcomesForGrundy, outcomes)]);
        }
        let stuck = self.cells[0].value;
        let by_moves = |stuck: u64, wins: fn(&[u64]) -> bool| {
            self.fill(|moves| if moves.is_empty() { stuck } else { wins(&moves.concat()).into() })
        };
        let mut tables = vec![
            (OtherEnding, by_moves(1 - stuck, |left| left.contains(&0))),
            (Opposite, self.cells.iter().map(|cell| 1 - cell.value).collect()),
            (AndForOr, by_moves(stuck, |left| !left.contains(&1))),
        ];
        if let TaskGame::Stones(rules, pile) = game {
            let mut under = |mistake| -> Result<Vec<u64>, Error> {
                let table = mistakes::stones::table(rules, *pile, mistake, budget)?;
                Ok(table.into_iter().map(|outcome| (outcome == Outcome::Win).into()).collect())
            };
            if rules.last_stone == LastStone::Loses {
                // `AndForOr` gives the same table, but this is the likelier way to it.
                tables.insert(0, (MisereSwap, under(Mistake::MisereSwap)?));
            }
            tables
                .extend([(TakeMost, under(Mistake::TakeMost)?), (FewestMoves, under(Mistake::FewestMoves)?)]);
        }
        Ok(tables)
    }

    /// The cells that are asked, each by `rule` from the values that each of its moves leaves.
    fn fill(&self, rule: impl Fn(&[Vec<u64>]) -> u64) -> Vec<u64> {
        let mut values: Vec<_> = self.cells.iter().map(|cell| cell.value).collect();
        for (index, cell) in self.cells.iter().enumerate().skip(self.given) {
            let left = |(_, parts): &(MoveTo, Vec<usize>)| parts.iter().map(|&part| values[part]).collect();
            values[index] = rule(&cell.moves.iter().map(left).collect::<Vec<_>>());
        }
        values
    }

    fn asked(&self) -> impl Iterator<Item = (u32, &Cell)> {
        (0..).zip(&self.cells).skip(self.given)
    }

    pub fn cell_names(&self) -> Vec<String> {
        self.asked().map(|(_, cell)| cell.position.clone()).collect()
    }

    /// Some past the largest that is needed, so as not to give that away.
    fn largest_value(&self) -> u64 {
        let largest = self.cells.iter().map(|cell| cell.value).max().unwrap_or(0);
        if self.has_values { (largest + 2).next_multiple_of(4) - 1 } else { 1 }
    }

    fn value_left(&self, parts: &[usize]) -> u64 {
        parts.iter().fold(0, |sum, &part| sum ^ self.cells[part].value)
    }

    fn reason(&self, cell: &Cell) -> Explanation {
        if self.has_values {
            let mut reached: Vec<_> = cell.moves.iter().map(|(_, parts)| self.value_left(parts)).collect();
            reached.sort_unstable();
            reached.dedup();
            return Explanation::Value { position: cell.position.clone(), value: cell.value, reached };
        }
        let moves = cell.moves.iter().map(|(made, parts)| (made, self.value_left(parts) == 0));
        explain(&cell.position, Outcome::win_if(cell.value > 0), moves)
    }

    /// The wrong rule that accounts for their mistakes, give or take a slip.
    fn diagnose(&self, answers: &Answers) -> Option<Misunderstanding> {
        let differences = |value_of: &dyn Fn(usize) -> u64| {
            let filled = self.asked().filter_map(|(blank, _)| Some((blank as usize, *answers.get(&blank)?)));
            filled.filter(|&(cell, value)| value != value_of(cell)).count()
        };
        let wrong = differences(&|cell| self.cells[cell].value);
        let fits = self.wrong_tables.iter().map(|(name, table)| (*name, differences(&|cell| table[cell])));
        let (name, unexplained) = fits.min_by_key(|&(_, unexplained)| unexplained)?;
        (wrong >= 2 && 4 * unexplained <= wrong).then_some(name)
    }

    pub fn sketch(&self) -> Option<Sketch> {
        let values: Vec<_> = self.asked().map(|(_, cell)| cell.value).collect();
        let losses = values.iter().filter(|&&value| value == 0).count() as u64;
        let alternates = values.windows(2).all(|pair| pair[0] != pair[1]) && !self.has_values;
        (losses > 0 || self.has_values).then(|| Sketch {
            answer: format!("{values:?}"),
            shape: 2 * values.len() as u64 + u64::from(alternates),
            effort: losses,
        })
    }
}

fn mex(reached: Vec<u64>) -> u64 {
    (0..).take_while(|value| reached.contains(value)).count() as u64
}

/// Changyoung is to move.
fn winner(value: u64) -> Side {
    if value > 0 { Side::Changyoung } else { Side::Sanggeun }
}

impl Markable for TableProblem {
    fn accepts(&self, _: &Answers, blank: u32, value: u64) -> bool {
        let blanks = self.given..self.cells.len() + usize::from(!self.has_values);
        blanks.contains(&(blank as usize)) && value <= self.largest_value()
    }

    fn board(&self, answers: &Answers) -> TaskBoard {
        let given = self.cells[..self.given].iter().map(|cell| Some(cell.value));
        TaskBoard::Table(TableBoard {
            positions: self.cells.iter().map(|cell| cell.position.clone()).collect(),
            values: given.chain(self.asked().map(|(blank, _)| answers.get(&blank).copied())).collect(),
            given: self.given,
            largest_value: self.has_values.then(|| self.largest_value()),
            winner: answers.get(&(self.cells.len() as u32)).copied().map(winner),
        })
    }

    fn mark(&self, answers: &Answers) -> Marking {
        let mark = |(blank, cell): (u32, &Cell)| PartMark::of(answers.get(&blank), &cell.value);
        let mut parts: Vec<_> = self.asked().map(mark).collect();
        let wrong: Vec<_> = self.asked().filter(|&asked| mark(asked) == PartMark::Wrong).collect();
        let mut explanations: Vec<_> =
            wrong.iter().take(MOST_EXPLAINED).map(|(_, cell)| self.reason(cell)).collect();
        if let Some(count @ 1..) = wrong.len().checked_sub(MOST_EXPLAINED) {
            explanations.push(Explanation::MoreCells { count });
        }
        let is_loss = |(_, cell): &(u32, &Cell)| cell.value == 0 && !self.has_values;
        let (losses, positions): (Vec<_>, Vec<_>) = self
            .asked()
            .filter(is_loss)
            .map(|(blank, cell)| (blank as usize - self.given, cell.position.clone()))
            .unzip();
        if wrong.is_empty() {
            let first_blank = self.asked().find(|&asked| mark(asked) == PartMark::Blank);
            explanations.extend(first_blank.map(|(_, cell)| self.reason(cell)));
        }
        if !explanations.is_empty() && !losses.is_empty() {
            explanations.push(Explanation::Losses { positions });
        }
        let mut misunderstandings = Vec::from_iter(self.diagnose(answers));
        if let Some((blank, last)) = self.asked().last().filter(|_| !self.has_values) {
            let (own, answer) = (answers.get(&blank).copied(), answers.get(&(blank + 1)));
            // Their own cell's winner is as right as the true one, so that a wrong cell doesn't cost twice.
            let follows_own = own.is_some() && answer == own.as_ref();
            let reading = if follows_own { PartMark::Right } else { PartMark::of(answer, &last.value) };
            parts.push(reading);
            let (position, outcome) = (last.position.clone(), Outcome::win_if(last.value > 0));
            if reading == PartMark::Wrong {
                explanations.push(Explanation::Reading { position, outcome });
            } else if answer.is_some() && own.is_some_and(|own| own != last.value) {
                explanations.push(Explanation::ReadingOfWrongCell { position, outcome });
            }
            if own.is_some() && answer.is_some() && !follows_own {
                misunderstandings.push(Misunderstanding::SkIsSanggeun);
            }
        }
        let mut marking = Marking { parts, losses, explanations, misunderstandings };
        let [losses, others] = marking.shares();
        if !wrong.is_empty() && losses[1] > 0 {
            marking.explanations.push(Explanation::Shares { losses, others });
        }
        marking
    }

    fn key(&self) -> TaskKey {
        let winning = |(_, cell): (u32, &Cell)| {
            let moves = cell.moves.iter().filter(|(_, parts)| self.value_left(parts) == 0);
            moves.map(|(made, _)| made.clone()).collect()
        };
        let last = &self.cells[self.cells.len() - 1];
        TaskKey::Table {
            values: self.asked().map(|(_, cell)| cell.value).collect(),
            moves: self.asked().map(winning).collect(),
            winner: winner(last.value),
            reason: self.reason(last),
        }
    }
}
