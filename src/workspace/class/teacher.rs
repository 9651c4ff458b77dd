//! What a teacher's actions do.

use std::rc::Rc;

use serde::Deserialize;

use super::jobs::MakeWorksheet;
use super::ready_made;
use super::receiving::OfferedFile;
use super::teaching::{Given, OpenLesson, Replaying, TeacherPage};
use crate::activity::notice::Notice;
use crate::activity::preferences::CellLabels;
use crate::activity::session::Applied;
use crate::activity::step::Step;
use crate::activity::task::Solving;
use crate::activity::{Environment, UndoStep};
use crate::formats::lesson::{self, check_limits};
use crate::games::{GameId, code};
use crate::input_error::{ErrorKind, InputErrors};
use crate::judge::{JudgeProblem, PROBLEMS};
use crate::lesson::assignment::{TaskGame, TaskKind};
use crate::lesson::programs::program_key;
use crate::lesson::ready::Asks;
use crate::lesson::{GUIDES, Lesson, Opener, SceneRef, Text};
use crate::program::checking::CheckProgram;
use crate::workspace::Workspace;
use crate::workspace::desk::Desk;
use crate::workspace::state::{State, View};

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TeacherAction {
    Page(TeacherPage),
    New,
    Open(String),
    /// One of our lessons, by its place.
    CopyOurs(usize),
    Copy,
    Delete,

    /// What is on show becomes a new scene.
    AddView,
    ShowScene(usize),
    /// The rest of these are about the scene, or the task, that is being edited.
    AskReadyMade(Asks),
    Preview,
    /// In a preview: what is on show becomes that scene's view.
    KeepView,
    Present,

    AddTask(TaskKind, GameId),
    ShowTask(usize),
    /// The task takes the teacher's own game of this kind, as it now stands.
    TakeGame(GameId),
    TryAsStudent,
    /// A new assignment from the game on show, ready to print.
    MakeSheets,
    ShowKey(bool),

    Receive(Vec<OfferedFile>),
    DismissReceipt,
    Remove(String),
    Replay {
        code: String,
        task: usize,
    },
    /// Keeps the verdict that has come, and starts on the next program.
    RunPrograms,
    StopPrograms,
    /// So that the programs can be run again.
    ForgetVerdicts,
    /// Opens one of our scenes.
    Address(String),
}

impl Workspace {
    pub(in crate::workspace) fn teach(&mut self, action: TeacherAction) -> Solving<Applied> {
        use TeacherAction::*;
        let open = match &action {
            MakeSheets => {
                let desk = self.state.desk();
                let link = task_link(desk, TaskKind::Table, desk.game, self.preferences.labels);
                Some(self.find_or_shelve(lesson::read(&self.jobs.get(&MakeWorksheet(link))?)?.0))
            }
            New => Some(self.shelve_copy(&Lesson::default())),
            AddView if self.state.teaching.open.key.is_empty() => Some(self.shelve_copy(&Lesson::default())),
            Open(key) => self.shelf().into_iter().find(|open| open.key == *key),
            CopyOurs(index) => GUIDES.get(*index).map(|guide| self.shelve_copy(guide)),
            Copy => Some(self.shelve_copy(&self.state.teaching.open.lesson)),
            Receive(files) => return self.receive_files(files),
            RunPrograms => return self.run_programs(),
            StopPrograms => {
                self.next_program().inspect(|program| self.jobs.forget(program));
                None
            }
            TryAsStudent => {
                self.forget_trial();
                None
            }
            _ => None,
        };
        if let Some(open) = open {
            self.open_lesson(open, matches!(action, AddView));
        }
        let offer =
            Offer { seed: self.new_seed(), view: self.link_to_save(), labels: self.preferences.labels };
        self.change(|state, environment| state.teach(action, environment, offer))
    }

    /// It is a step of Undo, unless it `is_part_of_next`, since the other steps are about the lesson that was open.
    pub(super) fn open_lesson(&mut self, open: OpenLesson, is_part_of_next: bool) {
        if let Some(autosave) = self.autosave.as_mut().filter(|_| open.key != self.state.teaching.open.key) {
            autosave.know_lesson(&*self.host, &open);
        }
        let undo = if is_part_of_next { UndoStep::None } else { UndoStep::Own };
        let _ = self.change(|state, _| {
            state.teaching.take(open);
            Ok(Applied { undo, ..Applied::default() })
        });
    }

    pub(super) fn next_program(&self) -> Option<CheckProgram> {
        let OpenLesson { lesson, results, .. } = &self.state.teaching.open;
        results.programs_to_run(&lesson.assignment).into_iter().next()
    }

    fn run_programs(&mut self) -> Solving<Applied> {
        while let Some(program) = self.next_program() {
            // The frame shows that it is waiting.
            let Ok(checked) = self.jobs.ask(&program) else { break };
            let results = Rc::make_mut(&mut self.state.teaching.open.results);
            results.verdicts.insert(program_key(&program), (&*checked).into());
            self.jobs.forget(&program);
        }
        Ok(Applied::default())
    }
}

/// What an action may take from outside the state.
struct Offer {
    seed: u32,
    view: String,
    labels: Option<CellLabels>,
}

/// For a task on one of a desk's games.
fn task_link(desk: &Desk, kind: TaskKind, game: GameId, labels: Option<CellLabels>) -> String {
    if kind == TaskKind::Program {
        let draft = &desk.sessions.stones.setup().draft;
        let has_its_rules = |problem: &&JudgeProblem| {
            problem
                .stones()
                .is_some_and(|stones| stones.moves == draft.moves && stones.misere == draft.misere)
        };
        let is_unchosen = game == GameId::Stones && desk.sessions.get(game).mode_name() != code::MODE;
        let problem = PROBLEMS.iter().find(has_its_rules).filter(|_| is_unchosen);
        return TaskGame::Judge(problem.unwrap_or(desk.problem(game))).link();
    }
    let mut link = desk.sessions.get(game).game_link();
    link.params.put("labels", labels);
    link.to_string()
}

impl State {
    fn teach(&mut self, action: TeacherAction, environment: Environment, offer: Offer) -> Solving<Applied> {
        use TeacherAction::*;
        let lesson = self.teaching.open.lesson.clone();
        let (scene, task) = (self.teaching.scene_shown(), self.teaching.task_shown());
        let is_edit = matches!(
            action,
            Delete
                | AddView
                | AskReadyMade(_)
                | KeepView
                | AddTask(..)
                | TakeGame(_)
                | ForgetVerdicts
                | Remove(_)
        );
        let mut applied = if is_edit { Applied::undoable() } else { Applied::default() };
        match (action, scene, task) {
            (Page(page), ..) => self.show_teacher(page),
            (New | Open(_) | CopyOurs(_) | Copy, ..) => self.show_teacher(self.teaching.open.first_page()),
            (Delete, ..) => {
                self.teaching.open =
                    OpenLesson { key: self.teaching.open.key.clone(), ..OpenLesson::default() };
                self.teaching.lesson_mut().assignment.seed = offer.seed;
                self.show_teacher(TeacherPage::Lessons);
                applied.notice = Some(Notice::LessonDeleted);
            }
            (AddView, ..) => {
                self.teaching.lesson_mut().add_scene(offer.view);
                self.teaching.scene = lesson.scenes.len();
                self.show_teacher(TeacherPage::Scenes);
            }
            (ShowScene(index), ..) => self.teaching.scene = index,
            (AskReadyMade(asks), Some(index), _) => {
                let (old, new) = (&lesson.scenes[index], &mut self.teaching.lesson_mut().scenes[index]);
                ready_made::ask(new, asks, environment)?;
                let is_lost = |old: &Text, new: &Text| !old.is_blank() && old != new;
                applied.notice = (is_lost(&old.ask, &new.ask) || is_lost(&old.tell, &new.tell))
                    .then_some(Notice::WordsReplaced);
            }
            (Preview, Some(index), _) => self.play_own_lesson(index, View::Usual)?,
            (Present, Some(_), _) => self.play_own_lesson(0, View::Present)?,
            (KeepView, ..) => self.keep_view(offer.view, environment)?,
            (AddTask(kind, game), ..) => {
                let link = task_link(&self.own, kind, game, offer.labels);
                self.teaching.lesson_mut().add_task(kind, link)?;
                self.teaching.task = lesson.assignment.tasks.len();
            }
            (ShowTask(index), ..) => self.teaching.task = index,
            (TakeGame(game), _, Some(index)) => {
                let link = task_link(&self.own, lesson.assignment.tasks[index].kind, game, offer.labels);
                self.teaching.lesson_mut().assignment.tasks[index].take_game(link)?;
            }
            (ForgetVerdicts, ..) => Rc::make_mut(&mut self.teaching.open.results).verdicts.clear(),
            (TryAsStudent, ..) => {
                self.given = Some(Given::new(&lesson));
                self.show_assignment(true);
            }
            (MakeSheets, ..) => self.show_teacher(TeacherPage::Paper),
            (ShowKey(shows_key), ..) => self.teaching.shows_key = shows_key,
            (DismissReceipt, ..) => self.teaching.receipt = None,
            (Remove(code), ..) => {
                Rc::make_mut(&mut self.teaching.open.results).hand_ins.remove(&code);
                self.teaching.replay = None;
                applied.notice = Some(Notice::HandInRemoved);
            }
            (Replay { code, task }, ..) => {
                self.teaching.replay = Some(Replaying { code, task, step: Step::End });
                self.show_teacher(TeacherPage::Replay);
            }
            (Address(id), ..) => {
                let at = SceneRef::find(&id).ok_or(ErrorKind::DamagedLink)?;
                self.start_scene(at.opened_by(Some(Opener::Teacher)))?;
                self.set_view(View::Usual);
            }
            (
                AskReadyMade(_) | Preview | Present | TakeGame(_) | Receive(_) | RunPrograms | StopPrograms,
                ..,
            ) => {}
        }
        if is_edit {
            check_limits(&self.teaching.open.lesson)?;
        }
        Ok(applied)
    }

    pub(in crate::workspace) fn show_teacher(&mut self, page: TeacherPage) {
        self.set_scene(None);
        self.set_view(View::Teacher);
        self.teaching.page = page;
    }

    fn play_own_lesson(&mut self, index: usize, view: View) -> Result<(), InputErrors> {
        let given = self.given.insert(Given::new(&self.teaching.open.lesson));
        let at = SceneRef::nth(&given.lesson, index).ok_or(ErrorKind::DamagedLink)?;
        self.set_view(view);
        self.start_scene(at.opened_by(Some(Opener::Teacher)))
    }

    /// Whether the scene on show is a preview of the lesson that is being edited.
    pub(in crate::workspace) fn is_previewing(&self) -> bool {
        self.view != View::Present
            && self.scene.as_ref().is_some_and(|run| {
                run.at.opener == Some(Opener::Teacher) && run.at.lesson == self.teaching.open.lesson
            })
    }

    /// Once the question is answered, it is the view that goes with the answer.
    fn keep_view(&mut self, view: String, environment: Environment) -> Solving<()> {
        let Some(run) = self.scene.as_ref().filter(|_| self.is_previewing()) else { return Ok(()) };
        let (index, is_reveal) = (run.at.index, run.is_revealed());
        let scene = &mut self.teaching.lesson_mut().scenes[index];
        if is_reveal {
            scene.reveal = Some(view).filter(|view| *view != scene.link);
        } else {
            ready_made::change_view(scene, view, environment)?;
        }
        self.teaching.scene = index;
        self.show_teacher(TeacherPage::Scenes);
        Ok(())
    }
}
