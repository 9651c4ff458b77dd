//! All that Undo brings back. It is a value, and cheap to copy.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::class::{Given, TeacherPage, Teaching};
use super::desk::Desk;
use super::scene::SceneRun;
use crate::activity::Environment;
use crate::activity::preferences::Preferences;
use crate::activity::task::Solving;
use crate::formats::fragment::{ASSIGNMENT, Fragment, LESSON, Params, TEACHING};
use crate::formats::lesson;
use crate::games::GameId;
use crate::input_error::{ErrorKind, InputErrors};
use crate::lesson::{Opener, SceneRef};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct State {
    pub own: Desk,
    /// While there is one, it is on show instead.
    pub scene: Option<SceneRun>,
    /// By id, as they were left, to come back to.
    left_scenes: BTreeMap<String, Rc<SceneRun>>,
    pub view: View,
    /// The presenter has asked for the answer.
    pub is_revealed: bool,
    /// The teacher's lesson that was last played, as scenes or as an assignment.
    pub given: Option<Given>,
    /// The place of the assignment's task that is on show.
    pub open_task: Option<usize>,
    /// The assignment is the teacher's own, and they are trying it.
    pub is_trial: bool,
    pub teaching: Teaching,
}

/// How the page is dressed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum View {
    #[default]
    Usual,
    /// The first screen, in front of the games.
    Home,
    Embed,
    Present,
    Practice,
    /// The teacher's pages. A link names this and the next in its game's place.
    Teacher,
    Assignment,
}

impl View {
    /// The one that a link's `view` names.
    fn read(params: &Params) -> Self {
        params
            .get("view")
            .filter(|view| !matches!(view, Self::Teacher | Self::Assignment))
            .unwrap_or_default()
    }

    pub fn shows_game(self) -> bool {
        !matches!(self, Self::Home | Self::Teacher | Self::Assignment)
    }
}

/// Where the user is, without their work: what the browser's Back and Forward move between.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Route {
    pub game: GameId,
    pub mode: String,
    pub scene: Option<String>,
    /// The link of the game that is being practised.
    pub task: Option<String>,
    #[serde(default)]
    pub is_home: bool,
    /// The scene is of a teacher's lesson.
    #[serde(default)]
    pub is_given: bool,
    pub opener: Option<Opener>,
    pub teacher: Option<TeacherPage>,
    /// In an assignment: the number of the open task, or 0.
    pub student: Option<usize>,
}

impl State {
    pub fn desk(&self) -> &Desk {
        self.scene.as_ref().map_or(&self.own, |scene| &scene.desk)
    }

    pub fn desk_mut(&mut self) -> &mut Desk {
        self.scene.as_mut().map_or(&mut self.own, |scene| &mut scene.desk)
    }

    pub fn game_link(&self) -> Fragment {
        self.desk().session().game_link()
    }

    pub fn link(&self, preferences: &Preferences) -> Fragment {
        if self.view == View::Teacher {
            return self.teaching.link();
        }
        if let Some(given) = self.given.as_ref().filter(|_| self.view == View::Assignment) {
            let mut link = given.link(ASSIGNMENT);
            link.params.put("task", self.open_task.map(|task| task + 1));
            return link;
        }
        let mut link = self.desk().session().link(preferences);
        link.params.put_unless_default("view", self.view);
        link.params.put("revealed", self.is_revealed.then_some(1));
        if let Some(scene) = &self.scene {
            scene.write(&mut link.params);
            link.params.put(
                lesson::KEY,
                self.given.as_ref().filter(|_| !scene.at.is_ours()).map(|given| &*given.packed),
            );
        }
        link
    }

    /// Whose page the scene or the assignment on show was opened from.
    pub fn way_back(&self) -> Option<Opener> {
        let of_trial = (self.view == View::Assignment && self.is_trial).then_some(Opener::Teacher);
        self.scene.as_ref().map_or(of_trial, |scene| scene.at.opener)
    }

    /// For a reload. The address goes without, since it may be passed on.
    pub fn with_way_back(&self, mut link: Fragment) -> Fragment {
        link.params.put("opener", self.way_back());
        link
    }

    /// On an error the state is to be thrown away.
    pub fn open(&mut self, link: &Fragment) -> Result<(), InputErrors> {
        if link.game == TEACHING {
            self.teaching.show(&link.params);
            self.show_teacher(self.teaching.page);
            return Ok(());
        }
        let given = link.params.text(lesson::KEY).map(Given::read).transpose()?;
        let (id, opener) = (link.params.text("scene"), link.params.get("opener"));
        self.given = given.clone().or(self.given.take());
        if [LESSON, ASSIGNMENT].contains(&link.game.as_str()) {
            let lesson = given.ok_or(ErrorKind::DamagedLink)?.lesson;
            let has_tasks = !lesson.assignment.tasks.is_empty();
            match SceneRef::nth(&lesson, 0).filter(|_| link.game == LESSON || !has_tasks) {
                Some(first) => {
                    self.set_view(if View::read(&link.params) == View::Present {
                        View::Present
                    } else {
                        View::Usual
                    });
                    self.is_trial = false;
                    return self.start_scene(first);
                }
                None if has_tasks => self.show_assignment(opener == Some(Opener::Teacher)),
                None => return Err(ErrorKind::NoTasks.into()),
            }
            self.open_task = link.params.get("task").and_then(|task: usize| task.checked_sub(1));
            return Ok(());
        }
        self.view = View::read(&link.params);
        self.is_revealed = self.view == View::Present && link.params.text("revealed").is_some();
        let find = |id| {
            given.as_ref().map_or_else(|| SceneRef::find(id), |given| SceneRef::find_in(&given.lesson, id))
        };
        let scene = id.and_then(find).filter(|_| self.view != View::Practice).map(|at| at.opened_by(opener));
        self.set_scene(scene.clone().map(|at| SceneRun::read(at, link)).transpose()?);
        if scene.is_none() {
            self.own.open(link)?;
        }
        if self.view == View::Practice {
            self.own.session_mut().start_practice();
        }
        Ok(())
    }

    pub fn set_view(&mut self, view: View) {
        (self.view, self.is_revealed) = (view, false);
    }

    /// Whether `link` is the bare task that is being practised, which is then to go on as it stands.
    pub fn is_practising(&self, link: &str) -> bool {
        let is_this_task = |link: Fragment| -> Result<bool, InputErrors> {
            let mut opened = Self::default();
            opened.open(&link)?;
            Ok(opened.route() == self.route() && opened.own.session().is_at_start())
        };
        self.view == View::Practice && Fragment::read(link).and_then(is_this_task).unwrap_or(false)
    }

    /// With `None`, the user's own games are on show again.
    pub fn set_scene(&mut self, scene: Option<SceneRun>) {
        if let Some(left) = std::mem::replace(&mut self.scene, scene) {
            self.left_scenes.insert(left.at.scene().id.clone(), Rc::new(left));
        }
    }

    /// Whatever stood in front of them.
    pub fn show_own_games(&mut self) {
        self.set_scene(None);
        if !self.view.shows_game() {
            self.set_view(View::Usual);
        }
    }

    pub fn start_scene(&mut self, at: SceneRef) -> Result<(), InputErrors> {
        self.set_scene(Some(SceneRun::new(at)?));
        Ok(())
    }

    /// As it was left, unless the user had wandered from its game.
    pub fn resume_scene(&mut self, at: SceneRef) -> Result<(), InputErrors> {
        self.set_scene(None);
        match self.take_left(&at).filter(SceneRun::is_on_topic) {
            Some(left) => self.scene = Some(left),
            None => self.start_scene(at)?,
        }
        Ok(())
    }

    /// As a clicker left it, or would have.
    pub fn return_to_scene(&mut self, environment: Environment, at: SceneRef) -> Solving<()> {
        self.set_scene(None);
        self.scene = Some(match self.take_left(&at) {
            Some(left) => left,
            None => SceneRun::at_end(environment, at)?,
        });
        Ok(())
    }

    /// Two lessons may each have a scene with one id.
    fn take_left(&mut self, at: &SceneRef) -> Option<SceneRun> {
        self.left_scenes.remove(&at.scene().id).filter(|left| left.at == *at).map(Rc::unwrap_or_clone)
    }

    pub fn was_told(&self, at: &SceneRef) -> bool {
        self.left_scenes.get(&at.scene().id).is_some_and(|left| left.told.is_some())
    }

    /// The game on show stays, to experiment with, unless it would take the place of the user's own work.
    pub fn leave_lesson(&mut self) -> Result<(), InputErrors> {
        let (game, open_task) = (self.desk().game, self.open_task);
        match self.scene.as_ref().and_then(|scene| Some((scene.at.opener?, scene.at.index))) {
            Some((Opener::Teacher, index)) => {
                if self.scene.as_ref().is_some_and(|run| run.at.lesson == self.teaching.open.lesson) {
                    self.teaching.scene = index;
                }
                self.show_teacher(self.teaching.page);
                return Ok(());
            }
            Some((Opener::Student, _)) if self.given.is_some() => {
                self.show_assignment(self.is_trial);
                self.open_task = open_task;
                return Ok(());
            }
            _ => {}
        }
        if !self.own.sessions.get(game).holds_work() {
            return self.adopt_scenes_game();
        }
        self.set_scene(None);
        self.own.game = game;
        Ok(())
    }

    /// For when the user has put another game in the scene's place: there is no scene to come back to.
    pub fn abandon_scene(&mut self) -> Result<(), InputErrors> {
        let id = self.scene.as_ref().map(|scene| scene.at.scene().id.clone());
        self.adopt_scenes_game()?;
        self.left_scenes.retain(|left, _| Some(left) != id.as_ref());
        Ok(())
    }

    fn adopt_scenes_game(&mut self) -> Result<(), InputErrors> {
        let link = self.desk().session().link(&Preferences::default());
        self.set_scene(None);
        self.own.open(&link)
    }

    pub fn route(&self) -> Route {
        Route {
            game: self.desk().game,
            mode: self.desk().session().mode_name(),
            scene: self.scene.as_ref().map(|scene| scene.at.scene().id.clone()),
            task: (self.view == View::Practice).then(|| self.game_link().to_string()),
            is_home: self.view == View::Home,
            is_given: self.scene.as_ref().is_some_and(|scene| !scene.at.is_ours()),
            opener: self.way_back(),
            teacher: (self.view == View::Teacher).then(|| self.teaching.shown_page()),
            student: (self.view == View::Assignment).then(|| self.open_task.map_or(0, |task| task + 1)),
        }
    }

    /// Changes the view, and no work.
    pub fn return_to(&mut self, route: &Route) -> Result<(), InputErrors> {
        self.set_scene(None);
        if let Some(page) = route.teacher {
            self.show_teacher(page);
            return Ok(());
        }
        if let Some(number) = route.student.filter(|_| self.given.is_some()) {
            self.show_assignment(route.opener.is_some());
            self.open_task = number.checked_sub(1);
            return Ok(());
        }
        let find = |id| {
            if route.is_given {
                SceneRef::find_in(&self.given.as_ref()?.lesson, id)
            } else {
                SceneRef::find(id)
            }
        };
        match route.scene.as_deref().and_then(find).map(|at| at.opened_by(route.opener)) {
            Some(at) => match self.take_left(&at) {
                Some(left) => self.scene = Some(left),
                None => self.start_scene(at)?,
            },
            None => self.own.game = route.game,
        }
        self.desk_mut().session_mut().open_mode(&route.mode);
        if route.is_home {
            self.set_view(View::Home);
        } else if route.task == Some(self.game_link().to_string()) {
            self.set_view(View::Practice);
        } else if self.view == View::Practice || !self.view.shows_game() {
            self.set_view(View::Usual);
        }
        Ok(())
    }
}
