//! Marking a class: the same for the page and the command line.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::assignment::{Assignment, Setting, TaskKind};
use super::misunderstanding::Misunderstanding;
use super::programs::program_key;
use super::results::Results;
use super::tasks::{Marking, PartMark, Problem};
use super::variants::{Variants, student_key};
use super::work::{HandIn, TaskWork};
use crate::formats::grid;
use crate::input_error::Place;
use crate::{Budget, Error};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Marks {
    pub columns: Vec<MarksColumn>,
    /// In the order of their names.
    pub rows: Vec<MarksRow>,
    /// The commonest first.
    pub misunderstandings: Vec<SharedMisunderstanding>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MarksColumn {
    pub kind: TaskKind,
    pub points: u32,
    /// For each cell, round or other part.
    pub heat: Vec<Heat>,
    /// Those of a table's cells, if they are the same for everyone.
    pub positions: Option<Vec<String>>,
    /// A table's last part is the question of who wins.
    pub asks_winner: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Heat {
    pub right: u32,
    pub wrong: u32,
    pub blank: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct MarksRow {
    pub name: String,
    /// Where several different hand-ins have this name: which of how many.
    pub twin: Option<[usize; 2]>,
    pub code: String,
    pub score: u32,
    /// Of the tasks that are marked.
    pub out_of: u32,
    pub tasks: Vec<TaskMark>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TaskMark {
    Points(u32),
    /// Nothing in it was answered, which earns 0.
    Skipped,
    /// A program that has not been run.
    NotRun,
    /// It was added or changed after the student got the assignment.
    NotSet,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SharedMisunderstanding {
    pub what: Misunderstanding,
    pub students: usize,
    pub scene: Option<String>,
}

impl Results {
    pub fn mark(&self, assignment: &Assignment, budget: &mut Budget) -> Result<Marks, Error> {
        let hand_ins = self.read();
        let mut marks = Marks { rows: rows_for(&hand_ins), ..Marks::default() };
        let mut believed = vec![Vec::new(); hand_ins.len()];
        for (index, task) in assignment.tasks.iter().enumerate() {
            budget.report(index as u64, assignment.tasks.len() as u64);
            let setting = task.setting(assignment.seed);
            let (markings, positions) =
                self.mark_task(&setting, &hand_ins, budget).map_err(in_task(index))?;
            let mut heat = Vec::new();
            for ((row, believed), marking) in marks.rows.iter_mut().zip(&mut believed).zip(markings) {
                row.tasks.push(match &marking {
                    Ok(marking) if marking.parts.iter().all(|&part| part == PartMark::Blank) => {
                        TaskMark::Skipped
                    }
                    Ok(marking) => TaskMark::Points(marking.points(task.points)),
                    Err(mark) => *mark,
                });
                let Ok(marking) = marking else { continue };
                row.score += marking.points(task.points);
                row.out_of += task.points;
                add_heat(&mut heat, &marking.parts);
                believed.extend(marking.misunderstandings);
            }
            let asks_winner =
                task.kind == TaskKind::Table && positions.iter().all(|cells| cells.len() < heat.len());
            let positions = positions.first().filter(|_| positions.len() == 1).cloned();
            marks.columns.push(MarksColumn {
                kind: task.kind,
                points: task.points,
                heat,
                positions,
                asks_winner,
            });
        }
        marks.misunderstandings = shared(&believed);
        Ok(marks)
    }

    /// Each hand-in's marking or why it has none, and the cells of each variant that was met.
    #[allow(clippy::type_complexity)]
    fn mark_task(
        &self,
        setting: &Setting,
        hand_ins: &[(&String, HandIn)],
        budget: &mut Budget,
    ) -> Result<(Vec<Result<Marking, TaskMark>>, BTreeSet<Vec<String>>), Error> {
        let (mut variants, fingerprint) = (Variants::new(setting, budget)?, setting.fingerprint());
        let (mut markings, mut positions) = (Vec::new(), BTreeSet::new());
        for (_, hand_in) in hand_ins {
            let Some(work) = hand_in.tasks.get(&fingerprint) else {
                markings.push(Err(TaskMark::NotSet));
                continue;
            };
            budget.spend(2_000 * (1 + work.actions.len() as u64))?;
            let problem = variants.for_student(&hand_in.name, budget)?;
            positions.insert(problem.cell_names());
            markings.push(self.mark_work(problem, work).ok_or(TaskMark::NotRun));
        }
        Ok((markings, positions))
    }

    /// `None` for a program that has not been run.
    pub fn mark_work(&self, problem: &Problem, work: &TaskWork) -> Option<Marking> {
        let Some(judge) = problem.judge() else { return problem.mark(&work.answers(problem)) };
        // Until some are run, a whole column is unmarked, so that every row is out of the same.
        let have_run = self.verdicts.keys().any(|key| key.starts_with(judge));
        match work.checking(judge) {
            None => have_run.then(|| Marking { parts: vec![PartMark::Blank], ..Marking::default() }),
            Some(checking) => self.verdicts.get(&program_key(&checking))?.marking(),
        }
    }
}

/// Says in which task an error is.
pub fn in_task(index: usize) -> impl Fn(Error) -> Error {
    move |error| match error {
        Error::BadInput(errors) => errors.relocate(|_| Some(Place::Task { task: index + 1 })).into(),
        other => other,
    }
}

fn rows_for(hand_ins: &[(&String, HandIn)]) -> Vec<MarksRow> {
    let mut rows = Vec::new();
    for twins in hand_ins.chunk_by(|(_, a), (_, b)| student_key(&a.name) == student_key(&b.name)) {
        rows.extend((1..).zip(twins).map(|(place, (code, hand_in))| MarksRow {
            name: hand_in.name.clone(),
            twin: (twins.len() > 1).then_some([place, twins.len()]),
            code: String::clone(code),
            score: 0,
            out_of: 0,
            tasks: Vec::new(),
        }));
    }
    rows
}

fn add_heat(heat: &mut Vec<Heat>, parts: &[PartMark]) {
    heat.resize(heat.len().max(parts.len()), Heat::default());
    for (heat, part) in heat.iter_mut().zip(parts) {
        match part {
            PartMark::Right => heat.right += 1,
            PartMark::Wrong => heat.wrong += 1,
            PartMark::Blank => heat.blank += 1,
        }
    }
}

/// A student counts once for each, in however many tasks it shows.
fn shared(believed: &[Vec<Misunderstanding>]) -> Vec<SharedMisunderstanding> {
    let mut shared: Vec<SharedMisunderstanding> = Vec::new();
    for &what in believed.iter().flatten() {
        if shared.iter().all(|known| known.what != what) {
            let students = believed.iter().filter(|own| own.contains(&what)).count();
            shared.push(SharedMisunderstanding { what, students, scene: what.scene().map(str::to_owned) });
        }
    }
    shared.sort_by_key(|shared| std::cmp::Reverse(shared.students));
    shared
}

impl Marks {
    /// For a gradebook. A task that is not marked has an empty cell.
    pub fn csv(&self) -> String {
        let title = |(number, column): (usize, &MarksColumn)| {
            format!("task{number}_{}", serde_plain::to_string(&column.kind).unwrap_or_default())
        };
        let titles = ["name", "score", "out_of"]
            .map(str::to_owned)
            .into_iter()
            .chain((1..).zip(&self.columns).map(title));
        let mut rows = vec![titles.collect::<Vec<_>>()];
        for row in &self.rows {
            let name =
                row.twin.map_or(row.name.clone(), |[place, of]| format!("{} ({place}/{of})", row.name));
            let cell = |mark: &TaskMark| match mark {
                TaskMark::Points(points) => points.to_string(),
                TaskMark::Skipped => "0".to_owned(),
                TaskMark::NotRun | TaskMark::NotSet => String::new(),
            };
            rows.push(
                [name, row.score.to_string(), row.out_of.to_string()]
                    .into_iter()
                    .chain(row.tasks.iter().map(cell))
                    .collect(),
            );
        }
        grid::write(&rows.iter().map(|row| row.iter().map(String::as_str).collect()).collect::<Vec<_>>())
    }
}
