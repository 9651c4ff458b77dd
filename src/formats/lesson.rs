//! A lesson as a file, and as one word for a link.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::json::{self, FORMAT, damaged};
use super::{compressed, link};
use crate::input_error::{ErrorKind, InputErrors, Place, Subject, within};
use crate::lesson::assignment::{SetTask, TaskGame};
use crate::lesson::results::Results;
use crate::lesson::{Lesson, Scene, Text};
use crate::limits;

/// The link key.
pub const KEY: &str = "lesson";
const VERSION: u32 = 2;

#[derive(Serialize)]
struct File<'a> {
    format: &'a str,
    version: u32,
    #[serde(flatten)]
    lesson: &'a Lesson,
    #[serde(skip_serializing_if = "Option::is_none")]
    results: Option<&'a Results>,
}

/// Whether it claims to be one, whatever else is wrong with it.
pub fn is_one(text: &str) -> bool {
    let is_json = text.trim_start_matches('\u{feff}').trim_start().starts_with('{');
    is_json && text.contains("\"format\"") && (text.contains("\"scenes\"") || text.contains("\"assignment\""))
}

pub fn read(text: &str) -> Result<(Lesson, Results), InputErrors> {
    let value = json::stamped(text.trim_start_matches('\u{feff}'))?;
    let lesson = Lesson::deserialize(&value).map_err(damaged)?;
    let results =
        value.get("results").map(Results::deserialize).transpose().map_err(damaged)?.unwrap_or_default();
    within(Subject::HandIns, results.hand_ins.len(), 0, limits::HAND_INS)?;
    check(&lesson).map(|()| (lesson, results))
}

/// The packed lesson of a link anywhere in `text`, which may be a page that was saved with one.
pub fn in_link(text: &str) -> Option<String> {
    // zlib's header, in base64.
    let word = &text[text.find(&format!("{KEY}=eJ"))? + KEY.len() + 1..];
    Some(word.chars().take_while(|&letter| letter.is_ascii_alphanumeric() || "-_".contains(letter)).collect())
}

/// A file, or a link.
pub fn read_any(text: &str) -> Result<(Lesson, Results), InputErrors> {
    match in_link(text) {
        _ if is_one(text) => read(text),
        Some(packed) => Ok((unpack(&packed)?, Results::default())),
        None => Err(ErrorKind::NoLesson.into()),
    }
}

/// Without results, it is what a class is given.
pub fn write(lesson: &Lesson, results: Option<&Results>) -> String {
    format!("{:#}\n", as_json(lesson, results))
}

fn as_json(lesson: &Lesson, results: Option<&Results>) -> Value {
    serde_json::json!(File { format: FORMAT, version: VERSION, lesson, results })
}

pub fn pack(lesson: &Lesson) -> String {
    compressed::pack(&as_json(lesson, None).to_string())
}

pub fn unpack(word: &str) -> Result<Lesson, InputErrors> {
    Ok(read(&compressed::unpack(word, limits::FILE_BYTES).ok_or(ErrorKind::DamagedLink)?)?.0)
}

/// Its counts and lengths, which is all that an edit can get wrong.
pub fn check_limits(lesson: &Lesson) -> Result<(), ErrorKind> {
    let tasks = &lesson.assignment.tasks;
    within(Subject::Scenes, lesson.scenes.len(), 0, limits::SCENES)?;
    within(Subject::Tasks, tasks.len(), 0, limits::SCENES)?;
    let mut texts: Vec<&Text> = tasks.iter().map(|task| &task.note).chain([&lesson.title]).collect();
    for scene in &lesson.scenes {
        within(Subject::Choices, scene.choices.len(), 0, limits::CHOICES)?;
        within(Subject::Step, scene.steps as usize, 0, limits::SCENE_STEPS)?;
        texts.extend([&scene.title, &scene.ask, &scene.tell].into_iter().chain(&scene.choices));
    }
    for text in texts.into_iter().flat_map(Text::both) {
        within(Subject::Text, text.chars().count(), 0, limits::LESSON_TEXT)?;
    }
    tasks.iter().try_for_each(|task| within(Subject::Points, task.points as usize, 1, limits::POINTS))?;
    within(Subject::Lesson, write(lesson, None).len(), 0, limits::LESSON_BYTES)
}

fn check(lesson: &Lesson) -> Result<(), InputErrors> {
    check_limits(lesson)?;
    let (mut errors, mut scene_ids, mut task_ids) =
        (InputErrors::default(), BTreeSet::new(), BTreeSet::new());
    for (scene, each) in (1..).zip(&lesson.scenes) {
        let checked = check_scene(each, scene_ids.insert(&each.id));
        errors.note(checked.map_err(|errors| errors.relocate(|_| Some(Place::Scene { scene }))));
    }
    for (task, each) in (1..).zip(&lesson.assignment.tasks) {
        let checked = check_task(each, task_ids.insert(each.id));
        errors.note(checked.map_err(|errors| errors.relocate(|_| Some(Place::Task { task }))));
    }
    errors.or(())
}

fn check_scene(scene: &Scene, has_new_id: bool) -> Result<(), InputErrors> {
    if !has_new_id || scene.id.is_empty() {
        return Err(damaged("it needs an \"id\" of its own").into());
    }
    if scene.right >= Some(scene.choices.len()) {
        return Err(damaged("\"right\" is not the index of a choice").into());
    }
    scene.reveal.iter().chain([&scene.link]).try_for_each(|link| link::read(link).map(drop))
}

fn check_task(task: &SetTask, has_new_id: bool) -> Result<(), InputErrors> {
    if !has_new_id {
        return Err(damaged("it needs an \"id\" of its own").into());
    }
    TaskGame::read(task.kind, &task.game).map(drop)
}
