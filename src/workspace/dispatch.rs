//! What each action does.

use super::action::{Action, Input, LessonAction, Preference};
use super::history::{Cause, Direction};
use super::host::Area;
use super::state::{Route, State, View};
use super::{Dispatched, Workspace};
use crate::Error;
use crate::activity::notice::Notice;
use crate::activity::session::Applied;
use crate::activity::task::{Solving, Unsolved};
use crate::activity::{Environment, UndoStep};
use crate::input_error::{ErrorKind, InputErrors};
use crate::lesson::SceneRef;

impl Workspace {
    /// # Errors
    /// If its input is refused. Nothing has then changed.
    pub fn dispatch(&mut self, action: Action) -> Result<Dispatched, Error> {
        let is_step = matches!(action, Action::Seek(_));
        let (is_typing, is_input) = (matches!(action, Action::Type(_)), matches!(action, Action::Input(_)));
        let is_click = matches!(action, Action::Click { .. });
        let is_field_left = matches!(action, Action::EndTyping | Action::CancelTyping);
        let result = self.perform(action);
        // Typing goes on through what the page does by itself: playing, and the computer's moves.
        let is_reply = is_input && result.as_ref().is_ok_and(|applied| applied.undo == UndoStep::None);
        if !is_typing && !is_step && !is_reply {
            self.end_typing();
        }
        if !is_click && !is_reply && !is_typing && !is_field_left {
            self.before_clicks.clear();
        }
        if !is_step {
            self.save();
        }
        match result {
            Ok(Applied { notice, animate, .. }) => Ok(Dispatched { notice, animate, needs: None }),
            Err(Unsolved::Waiting(job)) => Ok(Dispatched { needs: Some(job), ..Dispatched::default() }),
            Err(Unsolved::Failed(error)) => Err(error),
        }
    }

    fn perform(&mut self, action: Action) -> Solving<Applied> {
        let leaves_task = matches!(
            action,
            Action::Home
                | Action::Demonstrate(_)
                | Action::OpenGame(_)
                | Action::OpenMode(_)
                | Action::Lesson(_)
                | Action::Teacher(_)
                | Action::Present(true)
                | Action::Reveal
        );
        if leaves_task && self.state.view == View::Practice {
            return Err(ErrorKind::InPractice.into());
        }
        let shows_game = matches!(action, Action::OpenGame(_) | Action::Lesson(_) | Action::Present(true));
        if shows_game && !self.state.view.shows_game() {
            self.state.set_view(View::Usual);
        }
        let may_change_lesson = matches!(
            action,
            Action::Teacher(_)
                | Action::Input(Input::Teacher(_))
                | Action::Type(Input::Teacher(_))
                | Action::Undo
                | Action::Redo
                | Action::Return { .. }
        );
        if may_change_lesson {
            self.refresh_lesson();
        }
        match action {
            Action::Input(input) => return self.change(|state, environment| state.input(environment, input)),
            Action::Type(input) => return self.type_text(input),
            Action::EndTyping => {}
            Action::CancelTyping => self.cancel_typing(),
            Action::Home => {
                self.state.set_scene(None);
                self.state.set_view(View::Home);
            }
            Action::Demonstrate(link) => {
                self.open_undoably(&link, Cause::Action)?;
                return Ok(Applied { animate: true, ..Applied::default() });
            }
            Action::OpenGame(game) if game == self.state.desk().game => {}
            Action::OpenGame(game) => {
                // A scene's question never stands over another game.
                self.state.set_scene(None);
                (self.state.own.game, self.state.is_revealed) = (game, false);
            }
            Action::OpenMode(name) => self.state.desk_mut().session_mut().open_mode(&name),
            Action::Seek(seek) if self.state.view == View::Teacher => {
                let (_, last) = self.replay_steps();
                if let Some(replay) = &mut self.state.teaching.replay {
                    replay.step = replay.step.after(seek, last);
                }
            }
            Action::Seek(seek) => {
                return self.change(|state, environment| {
                    state.desk_mut().session_mut().seek(environment, seek);
                    Ok(Applied::default())
                });
            }
            Action::Click { forward, held } => return self.click(forward, held),
            // A student's answers are no part of the history.
            Action::Undo | Action::Redo if self.state.view == View::Assignment => {}
            Action::Undo => return self.retrace(Direction::Undo),
            Action::Redo => return self.retrace(Direction::Redo),
            Action::Follow { link, visit } => _ = self.open_undoably(&link, Cause::Address(visit))?,
            Action::Return { route, from_visit, to_visit } => self.go_back(&route, from_visit, to_visit)?,
            Action::Import(import) => {
                return self.import(&import);
            }
            Action::Library(action) => {
                return Ok(Applied { notice: self.use_library(action)?, ..Applied::default() });
            }
            Action::Lesson(action) => return self.change(|state, _| Ok(state.lesson(action)?)),
            Action::Teacher(action) => return self.teach(action),
            Action::Student(action) => return self.study(action),
            Action::Present(is_on) => match (is_on, self.state.view) {
                (true, View::Usual) => self.state.set_view(View::Present),
                (false, View::Present) => self.state.set_view(View::Usual),
                _ => {}
            },
            Action::Reveal => self.state.is_revealed = self.state.view == View::Present,
            Action::LeavePractice if self.state.view != View::Practice => {}
            Action::LeavePractice => {
                return self.change(|state, _| {
                    state.set_view(View::Usual);
                    Ok(Applied::undoable())
                });
            }
            Action::Prefer(preference) => self.prefer(preference),
        }
        Ok(Applied::default())
    }

    /// Makes a change whole or not at all, and records it for Undo.
    pub(super) fn change(
        &mut self,
        change: impl FnOnce(&mut State, Environment) -> Solving<Applied>,
    ) -> Solving<Applied> {
        let mut state = self.state.clone();
        let applied = change(&mut state, self.environment())?;
        let before = std::mem::replace(&mut self.state, state);
        let cause = match applied.undo {
            UndoStep::Own => Cause::Action,
            UndoStep::Run(name) => Cause::Run(name),
            UndoStep::None => return Ok(applied),
        };
        if before != self.state {
            self.state.is_revealed &= before.game_link() == self.state.game_link();
            self.state.desk().session().work().is_only_viewed.set(false);
            if before.view == View::Practice && self.state.view == View::Practice {
                // In a task the first answer counts.
                self.history.forget_redo();
            } else {
                self.history.record(cause, before);
            }
        }
        Ok(applied)
    }

    fn retrace(&mut self, direction: Direction) -> Solving<Applied> {
        let notice = self.retrace_saved(direction)?;
        if notice.is_none() {
            self.history.go(direction, &mut self.state);
        }
        Ok(Applied { notice, ..Applied::default() })
    }

    /// Says whether anything changed.
    pub(super) fn open_undoably(&mut self, link: &str, cause: Cause) -> Result<bool, InputErrors> {
        let before = self.state.clone();
        self.open_link(link)?;
        let has_changed = before != self.state;
        if has_changed {
            self.history.record(cause, before);
        }
        Ok(has_changed)
    }

    /// Going back past a link that was opened in the address bar closes it again, unless the user
    /// has worked on it since.
    fn go_back(&mut self, route: &Route, from_visit: u32, to_visit: u32) -> Result<(), InputErrors> {
        let is_between = |cause, earlier: u32, later: u32| matches!(cause, Some(Cause::Address(visit)) if earlier < visit && visit <= later);
        while is_between(self.history.next_undo(), to_visit, from_visit) {
            self.history.go(Direction::Undo, &mut self.state);
        }
        while is_between(self.history.next_redo(), from_visit, to_visit) {
            self.history.go(Direction::Redo, &mut self.state);
        }
        self.state.return_to(route)
    }

    fn prefer(&mut self, preference: Preference) {
        let (key, value) = match preference {
            Preference::Language(language) => {
                (self.own_language, self.link_language) = (language, self.link_language.and(Some(language)));
                ("language", serde_plain::to_string(&language))
            }
            Preference::Labels(labels) => {
                self.preferences.labels = Some(labels);
                ("labels", serde_plain::to_string(&labels))
            }
            Preference::Matchups(matchups) => return self.preferences.matchups = matchups,
        };
        if self.autosave.is_some() && self.state.view != View::Embed {
            self.host.store(Area::Browser, key, value.ok().as_deref());
        }
    }
}

impl State {
    pub(super) fn input(&mut self, environment: Environment, input: Input) -> Solving<Applied> {
        let desk = self.desk_mut();
        let applied = match input {
            Input::Teacher(input) => return Ok(self.teaching.input(input).map(|()| Applied::undoable())?),
            Input::Edit(edit) => desk.sessions.edit(desk.game, environment, edit)?,
            Input::Act(action) => desk.sessions.act(desk.game, environment, action)?,
        };
        // A scene's question never stands over another game.
        if applied.replaced && self.scene.is_some() {
            self.abandon_scene()?;
        }
        Ok(applied)
    }

    fn lesson(&mut self, action: LessonAction) -> Result<Applied, InputErrors> {
        match (action, &mut self.scene) {
            (LessonAction::Open(id), _) => {
                self.start_scene(SceneRef::find(&id).ok_or(ErrorKind::DamagedLink)?)?;
            }
            (LessonAction::Resume(id), _) => {
                self.resume_scene(SceneRef::find(&id).ok_or(ErrorKind::DamagedLink)?)?;
            }
            (LessonAction::Choose { scene, choice }, Some(run)) if run.at.scene().id == scene => {
                run.tell(Some(choice))?;
            }
            (LessonAction::GoOn(scene), Some(run)) if run.at.scene().id == scene => run.tell(None)?,
            (LessonAction::Turn { scene, forward }, Some(run)) if run.at.scene().id == scene => {
                let at = run.at.clone();
                return self.turn(&at, forward);
            }
            (LessonAction::Leave, Some(_)) => self.leave_lesson()?,
            _ => {}
        }
        Ok(Applied::undoable())
    }

    pub(super) fn turn(&mut self, from: &SceneRef, forward: bool) -> Result<Applied, InputErrors> {
        match if forward { from.next() } else { from.previous() } {
            // Going forward, a scene always asks before it tells.
            Some(at) if forward && self.was_told(&at) => self.start_scene(at)?,
            Some(at) => self.resume_scene(at)?,
            // A click too many must not put the editor, with its answers, on the projector.
            None if forward && from.opener.is_some() && self.view == View::Present => {}
            None if forward && from.opener.is_some() => self.leave_lesson()?,
            // The class does the tasks on their own screens, and not on the projector.
            None if forward && !from.lesson.assignment.tasks.is_empty() && self.view == View::Usual => {
                self.show_assignment(false);
            }
            None if forward => {
                self.leave_lesson()?;
                // The class has just been told this game's answer.
                self.is_revealed = self.view == View::Present;
                return Ok(Applied { notice: Some(Notice::LessonEnded), ..Applied::undoable() });
            }
            None => {}
        }
        Ok(Applied::undoable())
    }
}
