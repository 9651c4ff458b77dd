//! A student's assignment. Their work is outside the state, so that Undo takes no answer back, and is
//! read from storage each time, so that two tabs go on from each other.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::jobs::Deal;
use super::task_view::TaskView;
use crate::activity::notice::Notice;
use crate::activity::session::Applied;
use crate::activity::task::{Solving, Task};
use crate::formats::hand_in;
use crate::input_error::{ErrorKind, Subject, within};
use crate::lesson::assignment::{Feedback, TaskKind};
use crate::lesson::programs::ProgramVerdict;
use crate::lesson::tasks::{Marking, Problem};
use crate::lesson::variants::student_key;
use crate::lesson::work::{HandIn, TaskWork};
use crate::lesson::{Lesson, Opener, SceneRef};
use crate::limits;
use crate::program::checking::Checked;
use crate::typed::{number, text};
use crate::workspace::Workspace;
use crate::workspace::host::Area;
use crate::workspace::state::{State, View};

/// A `task` is its place, from 0.
#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum StudentAction {
    Name(String),
    /// The same student, spelt otherwise. They keep their work on each task whose variant stays the same.
    Rename(String),
    /// With `None`, the list of tasks.
    Open(Option<usize>),
    Answer {
        task: usize,
        blank: u32,
        value: Option<u64>,
    },
    /// A number, as far as it is typed.
    Type {
        task: usize,
        blank: u32,
        typed: String,
    },
    Program {
        task: usize,
        source: String,
    },
    RunProgram {
        task: usize,
    },
    StopProgram {
        task: usize,
    },
    /// Where mistakes are shown at once: ends this task, and shows them.
    Check {
        task: usize,
    },
    HandIn,
    /// The lesson's own scenes, from the first.
    TakeLesson,
    /// One of our scenes.
    Address(String),
}

/// By each task's fingerprint.
type Progress = BTreeMap<u32, TaskProgress>;

#[derive(Clone, Default, Serialize, Deserialize)]
struct TaskProgress {
    work: TaskWork,
    is_closed: bool,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AssignmentFrame {
    pub title: String,
    pub has_scenes: bool,
    /// The teacher is trying it.
    pub is_trial: bool,
    pub feedback: Feedback,
    pub task_count: usize,
    /// Some task depends on the name.
    pub is_varied: bool,
    /// `None` until they have given one.
    pub name: Option<String>,
    pub work: Option<Task<StudentFrame>>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct StudentFrame {
    pub tasks: Vec<TaskLine>,
    pub open: Option<TaskView>,
    /// The open task's program, once they have run it.
    pub checked: Option<Task<Checked>>,
    /// One of ours that addresses their mistake in the open task.
    pub scene: Option<&'static str>,
    /// Once every task is closed.
    pub code: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TaskLine {
    pub kind: TaskKind,
    pub stage: TaskStage,
    pub points: u32,
    pub earned: Option<u32>,
}

#[derive(Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum TaskStage {
    Blank,
    Begun,
    Answered,
    Closed,
}

fn read_name(typed: &str) -> Result<String, ErrorKind> {
    let name = Some(text::tidy(&typed.replace(char::is_control, " ")))
        .filter(|name| !name.is_empty())
        .ok_or(ErrorKind::NoName)?;
    within(Subject::Name, name.chars().count(), 1, limits::NAME_CHARACTERS).map(|()| name)
}

fn name_key(lesson: &Lesson) -> String {
    format!("student.{}", lesson.assignment.seed)
}

fn work_key(lesson: &Lesson, name: &str) -> String {
    format!("work.{}.{}", lesson.assignment.seed, student_key(name))
}

impl Workspace {
    /// A teacher's trial is kept only in their tab.
    fn student_area(&self) -> Area {
        if self.state.is_trial { Area::Tab } else { Area::Browser }
    }

    fn recall(&self, key: String) -> Option<String> {
        let key = (self.student_area(), key);
        self.unstored.get(&key).cloned().unwrap_or_else(|| self.host.load(key.0, &key.1))
    }

    fn keep(&mut self, area: Area, key: String, value: Option<String>) {
        if self.host.store(area, &key, value.as_deref()) {
            self.unstored.remove(&(area, key));
        } else {
            self.unstored.insert((area, key), value);
        }
    }

    fn progress(&self, lesson: &Lesson, name: &str) -> Progress {
        self.recall(work_key(lesson, name))
            .and_then(|json| serde_json::from_str(&json).ok())
            .unwrap_or_default()
    }

    /// So that the next trial starts afresh.
    pub(super) fn forget_trial(&mut self) {
        let lesson = Arc::clone(&self.state.teaching.open.lesson);
        if let Some(name) = self.host.load(Area::Tab, &name_key(&lesson)) {
            self.keep(Area::Tab, work_key(&lesson, &name), None);
        }
        self.keep(Area::Tab, name_key(&lesson), None);
    }

    pub(super) fn deal(&self, lesson: &Lesson, name: &str) -> Solving<Rc<Vec<Vec<Problem>>>> {
        self.jobs.get(&Deal { settings: lesson.assignment.settings(), students: vec![name.to_owned()] })
    }

    fn assigned(&self) -> Option<Arc<Lesson>> {
        self.state
            .given
            .as_ref()
            .filter(|_| self.state.view == View::Assignment)
            .map(|given| Arc::clone(&given.lesson))
    }

    pub(in crate::workspace) fn study(&mut self, action: StudentAction) -> Solving<Applied> {
        let Some(lesson) = self.assigned() else { return Ok(Applied::default()) };
        let (area, name) = (self.student_area(), self.recall(name_key(&lesson)));
        let scene = match (action, name) {
            (StudentAction::Rename(typed), Some(old)) => {
                let count = self.rename(&lesson, &old, read_name(&typed)?)?;
                return Ok(Applied {
                    notice: (count > 0).then_some(Notice::TasksChanged { count }),
                    ..Applied::default()
                });
            }
            (StudentAction::Name(typed) | StudentAction::Rename(typed), _) => {
                self.keep(area, name_key(&lesson), Some(read_name(&typed)?));
                None
            }
            (StudentAction::Open(task), _) => {
                self.state.open_task = task;
                None
            }
            (StudentAction::TakeLesson, _) => SceneRef::nth(&lesson, 0),
            (StudentAction::Address(id), _) => SceneRef::find(&id),
            (action, Some(name)) => {
                let mut progress = self.progress(&lesson, &name);
                self.work_on(&lesson, &name, &mut progress, action)?;
                self.keep(area, work_key(&lesson, &name), serde_json::to_string(&progress).ok());
                None
            }
            (_, None) => None,
        };
        if let Some(at) = scene {
            self.state.start_scene(at.opened_by(Some(Opener::Student)))?;
            self.state.set_view(View::Usual);
        }
        Ok(Applied::default())
    }

    /// Work that the new name has already is never replaced. Gives on how many tasks the work is left behind.
    fn rename(&mut self, lesson: &Lesson, old: &str, new: String) -> Solving<usize> {
        let dealt = self.jobs.get(&Deal {
            settings: lesson.assignment.settings(),
            students: vec![old.to_owned(), new.clone()],
        })?;
        let (area, mut before, mut progress) =
            (self.student_area(), self.progress(lesson, old), self.progress(lesson, &new));
        let mut left_behind = 0;
        for (fingerprint, problems) in lesson.assignment.fingerprints().into_iter().zip(dealt.iter()) {
            match before.remove(&fingerprint) {
                Some(work) if problems[0].game == problems[1].game => {
                    _ = progress.entry(fingerprint).or_insert(work);
                }
                Some(_) if !progress.contains_key(&fingerprint) => left_behind += 1,
                _ => {}
            }
        }
        self.keep(area, work_key(lesson, &new), serde_json::to_string(&progress).ok());
        self.keep(area, name_key(lesson), Some(new));
        Ok(left_behind)
    }

    fn work_on(
        &mut self,
        lesson: &Lesson,
        name: &str,
        progress: &mut Progress,
        action: StudentAction,
    ) -> Solving<()> {
        use StudentAction::*;
        let (dealt, fingerprints) = (self.deal(lesson, name)?, lesson.assignment.fingerprints());
        let (Answer { task, .. }
        | Type { task, .. }
        | Program { task, .. }
        | RunProgram { task }
        | StopProgram { task }
        | Check { task }) = action
        else {
            for fingerprint in fingerprints {
                progress.entry(fingerprint).or_default().is_closed = true;
            }
            self.state.open_task = None;
            return Ok(());
        };
        let Some((&fingerprint, [problem])) = fingerprints.get(task).zip(dealt.get(task).map(Vec::as_slice))
        else {
            return Ok(());
        };
        let TaskProgress { work, is_closed } = progress.entry(fingerprint).or_default();
        let checking = problem.judge().and_then(|judge| work.checking(judge));
        match (action, checking) {
            (RunProgram { .. }, Some(checking)) => {
                self.jobs.forget(&checking);
                // The frame shows that it is waiting.
                let _ = self.jobs.ask(&checking);
            }
            (StopProgram { .. }, Some(checking)) => self.jobs.forget(&checking),
            _ if *is_closed => {}
            (Answer { blank, value, .. }, _) => work.answer(problem, blank, value, false),
            (Type { blank, typed, .. }, _) => {
                let read = || number::whole(&typed, Subject::Answer, 0..=limits::TABLE);
                work.answer(problem, blank, (!typed.trim().is_empty()).then(read).transpose()?, true);
            }
            (Program { source, .. }, _) if problem.judge().is_some() => {
                within(Subject::Program, source.len(), 0, limits::PROGRAM_BYTES)?;
                work.program = source;
            }
            (Check { .. }, _) => *is_closed = lesson.assignment.feedback == Feedback::AtOnce,
            _ => {}
        }
        Ok(())
    }

    pub(in crate::workspace) fn assignment_frame(&self) -> Option<AssignmentFrame> {
        let lesson = self.assigned()?;
        let name = self.recall(name_key(&lesson));
        Some(AssignmentFrame {
            title: lesson.title.of(self.language()).to_owned(),
            has_scenes: !lesson.scenes.is_empty(),
            is_trial: self.state.is_trial,
            feedback: lesson.assignment.feedback,
            task_count: lesson.assignment.tasks.len(),
            is_varied: lesson.assignment.tasks.iter().any(|task| task.vary.is_some()),
            work: name.as_ref().map(|name| self.student_frame(&lesson, name).into()),
            name,
        })
    }

    fn student_frame(&self, lesson: &Lesson, name: &str) -> Solving<StudentFrame> {
        let (dealt, progress) = (self.deal(lesson, name)?, self.progress(lesson, name));
        let mut frame =
            StudentFrame { tasks: Vec::new(), open: None, checked: None, scene: None, code: None };
        let mut hand_in = HandIn { name: name.to_owned(), tasks: BTreeMap::new() };
        let tasks = lesson.assignment.tasks.iter().zip(lesson.assignment.fingerprints());
        for (index, ((task, fingerprint), problem)) in tasks.zip(dealt.iter().flatten()).enumerate() {
            let TaskProgress { work, is_closed } = progress.get(&fingerprint).cloned().unwrap_or_default();
            let answers = work.answers(problem);
            let checking = problem.judge().and_then(|judge| work.checking(judge));
            let checked = checking.as_ref().and_then(|checking| self.jobs.asked(checking));
            let of_program = || ProgramVerdict::from(&*checked.clone()?.ok()?).marking();
            let marking: Option<Marking> =
                is_closed.then(|| problem.mark(&answers).or_else(of_program)).flatten();
            let stage = match () {
                () if is_closed => TaskStage::Closed,
                () if checking.is_some() || problem.board(&answers).is_complete() => TaskStage::Answered,
                () if answers.is_empty() => TaskStage::Blank,
                () => TaskStage::Begun,
            };
            let earned = marking.as_ref().map(|marking| marking.points(task.points));
            frame.tasks.push(TaskLine { kind: task.kind, stage, points: task.points, earned });
            if self.state.open_task == Some(index) {
                frame.scene = marking
                    .iter()
                    .flat_map(|marking| &marking.misunderstandings)
                    .find_map(|what| what.scene());
                frame.checked = checked.map(|checked| checked.map(|checked| Checked::clone(&checked)).into());
                let view = TaskView::new(index, task, problem, &answers, self.language())?;
                frame.open = Some(TaskView { program: work.program.clone(), ..view.marked(marking) });
            }
            hand_in.tasks.insert(fingerprint, work);
        }
        let is_over = frame.tasks.iter().all(|task| matches!(task.stage, TaskStage::Closed));
        frame.code = is_over.then(|| hand_in::write(&hand_in));
        Ok(frame)
    }
}

impl State {
    pub(in crate::workspace) fn show_assignment(&mut self, is_trial: bool) {
        self.set_scene(None);
        self.set_view(View::Assignment);
        (self.is_trial, self.open_task) = (is_trial, None);
    }
}
