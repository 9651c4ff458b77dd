//! What the teacher's pages show.

use std::rc::Rc;

use serde::Serialize;

use super::jobs::{Deal, MarkClass, Spread, Survey};
use super::ready_made;
use super::shelf::ShelvedLesson;
use super::task_view::{TaskView, view_of};
use super::teaching::{OpenLesson, Replaying, TeacherPage};
use crate::activity::task::{Solving, Task};
use crate::formats::hand_in;
use crate::games::{GameId, GameView};
use crate::input_error::ErrorKind;
use crate::judge::PROBLEMS;
use crate::lesson::assignment::{Feedback, SetTask, TaskGame, TaskKind};
use crate::lesson::class_list::{self, Roll};
use crate::lesson::marking::Marks;
use crate::lesson::ready::Asks;
use crate::lesson::results::{Receipt, Results};
use crate::lesson::tasks::Answers;
use crate::lesson::variants::Vary;
use crate::lesson::work::TaskWork;
use crate::lesson::{GUIDES, Scene, Text};
use crate::workspace::Workspace;
use crate::workspace::desk::Desk;
use crate::workspace::state::View;

/// The editor shows the variants of the students with the first few numbers.
const SAMPLES: usize = 3;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TeacherFrame {
    pub title: Text,
    pub scene_count: usize,
    pub task_count: usize,
    pub hand_in_count: usize,
    pub page: PageFrame,
}

// A frame is made once and sent on, so its size costs nothing.
#[allow(clippy::large_enum_variant)]
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageFrame {
    Lessons {
        own: Vec<ShelvedLesson>,
        ours: Vec<String>,
    },
    Scenes {
        titles: Vec<String>,
        open: Option<SceneForm>,
        on_show: NamedView,
    },
    Tasks {
        kinds: Vec<TaskKind>,
        feedback: Feedback,
        open: Option<TaskForm>,
        offers: Vec<TaskOffer>,
    },
    /// Nothing is to go out until every task can be set.
    Share {
        checked: Task<()>,
    },
    Paper {
        copies: usize,
        shows_key: bool,
        is_varied: Vec<bool>,
        sheets: Task<Vec<Vec<TaskView>>>,
    },
    Marks {
        marks: Task<Marks>,
        receipt: Option<Receipt>,
        class_list: String,
        roll: Roll,
        programs: Programs,
    },
    Class {
        marks: Task<Marks>,
    },
    Replay {
        code: String,
        kinds: Vec<TaskKind>,
        attempt: Task<Attempt>,
    },
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct NamedView {
    pub game: Option<GameView>,
    pub mode: String,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct SceneForm {
    pub index: usize,
    pub scene: Scene,
    pub view: NamedView,
    pub ready: Task<Vec<Asks>>,
    /// The solver's answer, where the one that is marked as right is not.
    pub solver_says: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TaskForm {
    pub index: usize,
    pub task: SetTask,
    pub game: Option<GameView>,
    /// The judge's problem that it asks a program for, and all that it may.
    pub problem: Option<&'static str>,
    pub problems: Vec<&'static str>,
    pub can_vary: bool,
    pub can_vary_moves: bool,
    pub spread: Task<Spread>,
    pub samples: Task<Vec<TaskView>>,
}

/// The tasks that can be set on one of the teacher's own games.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TaskOffer {
    pub game: GameView,
    pub kinds: Vec<TaskKind>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Programs {
    pub to_run: usize,
    pub have_run: bool,
    pub running: Option<Task<()>>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Attempt {
    pub name: String,
    pub task: usize,
    /// `None` if they weren't set this task.
    pub view: Option<TaskView>,
    /// The blank that the current step has changed.
    pub blank: Option<u32>,
}

impl Workspace {
    pub(in crate::workspace) fn teacher_frame(&self) -> Option<TeacherFrame> {
        let OpenLesson { lesson, results, .. } = &self.state.teaching.open;
        (self.state.view == View::Teacher).then(|| TeacherFrame {
            title: lesson.title.clone(),
            scene_count: lesson.scenes.len(),
            task_count: lesson.assignment.tasks.len(),
            hand_in_count: results.hand_ins.len(),
            page: self.page_frame(),
        })
    }

    fn page_frame(&self) -> PageFrame {
        let (teaching, language) = (&self.state.teaching, self.language());
        let (lesson, tasks) = (&teaching.open.lesson, &teaching.open.lesson.assignment.tasks);
        let kinds = tasks.iter().map(|task| task.kind).collect();
        match (teaching.shown_page(), &teaching.replay) {
            (TeacherPage::Lessons, _) => PageFrame::Lessons {
                own: self.shelved(),
                ours: GUIDES.iter().map(|guide| guide.title.of(language).to_owned()).collect(),
            },
            (TeacherPage::Scenes, _) => PageFrame::Scenes {
                titles: lesson.scenes.iter().map(|scene| scene.title.of(language).to_owned()).collect(),
                open: teaching.scene_shown().map(|index| self.scene_form(index, &lesson.scenes[index])),
                on_show: self.named_view(&self.link_to_save()),
            },
            (TeacherPage::Tasks, _) => PageFrame::Tasks {
                kinds,
                feedback: lesson.assignment.feedback,
                open: teaching.task_shown().map(|index| self.task_form(index, &tasks[index])),
                offers: GameId::ALL.iter().map(|&game| self.task_offer(game)).collect(),
            },
            (TeacherPage::Share, _) => PageFrame::Share {
                checked: self.jobs.get(&Survey(lesson.assignment.settings())).map(drop).into(),
            },
            (TeacherPage::Paper, _) => {
                let is_varied: Vec<_> = tasks.iter().map(|task| task.vary.is_some()).collect();
                let copies = if is_varied.contains(&true) { teaching.copies } else { 1 };
                let sheets = self.sheets(tasks, 0, copies).into();
                PageFrame::Paper { copies: teaching.copies, shows_key: teaching.shows_key, is_varied, sheets }
            }
            (TeacherPage::Replay, Some(replay)) => {
                PageFrame::Replay { code: replay.code.clone(), kinds, attempt: self.attempt(replay).into() }
            }
            (TeacherPage::Class, _) => {
                PageFrame::Class { marks: self.marks().map(Rc::unwrap_or_clone).into() }
            }
            (TeacherPage::Marks | TeacherPage::Replay, _) => self.marks_page(),
        }
    }

    fn named_view(&self, link: &str) -> NamedView {
        let mode = Desk::showing(link).map(|desk| desk.session().mode_name()).unwrap_or_default();
        NamedView { game: view_of(link, self.language()).ok(), mode }
    }

    fn scene_form(&self, index: usize, scene: &Scene) -> SceneForm {
        let questions = ready_made::questions(scene, self.environment());
        let contradicting = questions.iter().flatten().find(|ready| ready.contradicts(scene));
        let right = contradicting.and_then(|ready| ready.choices.iter().find(|choice| choice.is_right));
        SceneForm {
            index,
            scene: scene.clone(),
            view: self.named_view(&scene.link),
            solver_says: right.map(|choice| choice.text.of(self.language()).to_owned()),
            ready: questions.map(|questions| questions.iter().map(|ready| ready.asks).collect()).into(),
        }
    }

    fn task_form(&self, index: usize, task: &SetTask) -> TaskForm {
        let game = TaskGame::read(task.kind, &task.game).ok();
        let setting = task.setting(self.state.teaching.open.lesson.assignment.seed);
        let samples =
            self.sheets(std::slice::from_ref(task), index, if task.vary.is_some() { SAMPLES } else { 1 });
        TaskForm {
            index,
            task: task.clone(),
            game: view_of(&task.game, self.language()).ok(),
            problem: if let Some(TaskGame::Judge(problem)) = game { Some(problem.name) } else { None },
            problems: PROBLEMS.iter().map(|problem| problem.name).collect(),
            can_vary: game.as_ref().and_then(|game| Vary::usual(task.kind, game)).is_some(),
            can_vary_moves: game.as_ref().and_then(Vary::usual_move).is_some(),
            spread: self.jobs.get(&Survey(vec![setting])).map(|spreads| spreads[0]).into(),
            samples: samples.map(|sheets| sheets.into_iter().flatten().collect()).into(),
        }
    }

    fn task_offer(&self, game: GameId) -> TaskOffer {
        let sessions = &self.state.own.sessions;
        let link = sessions.get(game).game_link().to_string();
        let fits = |&kind: &TaskKind| kind == TaskKind::Program || TaskGame::read(kind, &link).is_ok();
        TaskOffer {
            game: sessions.view(game, self.language()),
            kinds: TaskKind::ALL.into_iter().filter(fits).collect(),
        }
    }

    /// For the students numbered from 1, each with its key. The tasks are numbered from `first`.
    fn sheets(&self, tasks: &[SetTask], first: usize, students: usize) -> Solving<Vec<Vec<TaskView>>> {
        let seed = self.state.teaching.open.lesson.assignment.seed;
        let dealt = self.jobs.get(&Deal {
            settings: tasks.iter().map(|task| task.setting(seed)).collect(),
            students: (1..=students).map(|number| number.to_string()).collect(),
        })?;
        let view = |student: usize, index: usize| {
            let problem = &dealt[index][student];
            let view =
                TaskView::new(first + index, &tasks[index], problem, &Answers::new(), self.language())?;
            Ok(TaskView { key: Some(problem.key()), ..view })
        };
        (0..students).map(|student| (0..tasks.len()).map(|index| view(student, index)).collect()).collect()
    }

    pub(in crate::workspace) fn marks(&self) -> Solving<Rc<Marks>> {
        let OpenLesson { lesson, results, .. } = &self.state.teaching.open;
        // Typing the class list doesn't start the marking again.
        self.jobs.get(&MarkClass(
            lesson.assignment.clone(),
            Results { class_list: String::new(), ..Results::clone(results) },
        ))
    }

    fn marks_page(&self) -> PageFrame {
        let (teaching, marks) = (&self.state.teaching, self.marks());
        let OpenLesson { lesson, results, .. } = &teaching.open;
        let names: Vec<_> = marks
            .iter()
            .flat_map(|marks| &marks.rows)
            .filter(|row| row.twin.is_none_or(|[place, _]| place == 1))
            .map(|row| row.name.as_str())
            .collect();
        let to_run = results.programs_to_run(&lesson.assignment);
        PageFrame::Marks {
            roll: class_list::call(&results.class_list, &names),
            marks: marks.map(Rc::unwrap_or_clone).into(),
            receipt: teaching.receipt.as_deref().cloned(),
            class_list: results.class_list.clone(),
            programs: Programs {
                to_run: to_run.len(),
                have_run: !results.verdicts.is_empty(),
                running: to_run
                    .first()
                    .and_then(|program| self.jobs.asked(program))
                    .map(|checked| checked.map(drop).into()),
            },
        }
    }

    /// The hand-in's name, and its work on the task that is being replayed.
    fn replayed(&self, replay: &Replaying) -> Option<(String, Option<TaskWork>)> {
        let mut hand_in = hand_in::read(&replay.code).ok()?;
        let fingerprints = self.state.teaching.open.lesson.assignment.fingerprints();
        Some((
            hand_in.name,
            fingerprints.get(replay.task).and_then(|fingerprint| hand_in.tasks.remove(fingerprint)),
        ))
    }

    /// The current step and the last, while an attempt is being replayed.
    pub(in crate::workspace) fn replay_steps(&self) -> (u64, u64) {
        let teaching = &self.state.teaching;
        let Some(replay) = teaching.replay.as_ref().filter(|_| teaching.page == TeacherPage::Replay) else {
            return (0, 0);
        };
        let last =
            self.replayed(replay).and_then(|(_, work)| work).map_or(0, |work| work.actions.len() as u64);
        (replay.step.within(last), last)
    }

    fn attempt(&self, replay: &Replaying) -> Solving<Attempt> {
        let OpenLesson { lesson, results, .. } = &self.state.teaching.open;
        let (name, work) = self.replayed(replay).ok_or(ErrorKind::DamagedLink)?;
        let Some(work) = work else {
            return Ok(Attempt { name, task: replay.task, view: None, blank: None });
        };
        let dealt = self.deal(lesson, &name)?;
        let (problem, step) = (&dealt[replay.task][0], self.replay_steps().0 as usize);
        let so_far = TaskWork { actions: work.actions[..step].to_vec(), program: work.program };
        let view = TaskView::new(
            replay.task,
            &lesson.assignment.tasks[replay.task],
            problem,
            &so_far.answers(problem),
            self.language(),
        )?;
        Ok(Attempt {
            name,
            task: replay.task,
            blank: so_far.actions.last().map(|&(blank, _)| blank),
            view: Some(TaskView {
                program: so_far.program.clone(),
                ..view.marked(results.mark_work(problem, &so_far))
            }),
        })
    }
}
