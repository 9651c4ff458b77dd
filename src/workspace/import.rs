//! Whatever is pasted, dropped or chosen.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Workspace;
use super::desk::game_of;
use super::history::Cause;
use super::state::{State, View};
use crate::activity::jobs::Job;
use crate::activity::notice::Notice;
use crate::activity::session::Applied;
use crate::activity::task::Solving;
use crate::formats::chart::{ChartPicture, Corrections, Origin};
use crate::formats::fragment::{ASSIGNMENT, Fragment, LESSON};
use crate::formats::import::{self, Imported, Options, Reading, Source};
use crate::formats::link::{self, Link};
use crate::formats::stones::{self, StoneDraft, StoneReading};
use crate::formats::{file, game_table, hand_in, lesson, program};
use crate::games::stones::COUNT_KEY;
use crate::games::{GameId, code};
use crate::impartial::{Rules, Setup};
use crate::input_error::{ErrorKind, InputErrors, Subject, within};
use crate::mistakes::dp_array;
use crate::tournament::draft::Draft;
use crate::{Budget, Error, limits};

/// Longer text is read in a worker, and so is any file that may be packed.
const QUICK_BYTES: usize = 50_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Import {
    pub source: ImportSource,
    /// Makes the evident repairs instead of refusing.
    pub repair: bool,
    /// Of a chart's reading.
    #[serde(default)]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub corrections: Option<Corrections>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ImportSource {
    Text(String),
    /// Text that was pasted into the editor, in place of all that was there.
    Program(String),
    File(#[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array"))] ByteBuf),
}

#[derive(Serialize, Deserialize)]
pub struct ReadImport {
    import: Import,
    /// The open games supply what the text leaves out.
    stones: StoneDraft,
    tournament: Draft,
    is_on_stones: bool,
    /// The user is looking for a bug, so a list may be a program's table.
    is_debugging: bool,
}

/// Games are given as links.
#[derive(Serialize, Deserialize)]
pub enum Found {
    Link(String),
    /// With their names, which may be empty.
    Games(Vec<(String, String)>),
    Tournament(String, Reading),
    Stones {
        link: String,
        inferred_moves: bool,
    },
    Program(String),
    DpArray(String),
    /// Its file.
    Lesson(String),
    /// Text with codes in it.
    HandIns(String),
}

impl Job for ReadImport {
    type Output = Found;

    fn run(&self, _: &mut Budget) -> Result<Found, Error> {
        Ok(match &self.import.source {
            ImportSource::Text(text) => self.read(text)?,
            ImportSource::Program(text) => read_program(text)?,
            ImportSource::File(bytes) => {
                match (game_table::link_in(bytes), stones::read_long_export(bytes)) {
                    (Some(link), _) => self.read(&link)?,
                    (_, Some(draft)) => Found::Stones {
                        link: link::write(&Link { stones: Some(draft), ..Link::default() }),
                        inferred_moves: false,
                    },
                    _ => file::read(bytes, |text| self.read(text))?,
                }
            }
        })
    }

    fn may_be_quick(&self) -> bool {
        matches!(&self.import.source, ImportSource::Text(text) | ImportSource::Program(text) if text.len() <= QUICK_BYTES)
    }
}

fn read_program(text: &str) -> Result<Found, InputErrors> {
    within(Subject::Program, text.len(), 0, limits::PROGRAM_BYTES)?;
    Ok(Found::Program(program::runnable(text).trim_matches('\n').to_owned()))
}

/// How the chart in an import is read, whether or not it can be opened.
#[derive(Serialize, Deserialize)]
pub struct DrawImport(ReadImport);

impl Job for DrawImport {
    type Output = ChartPicture;

    fn run(&self, _: &mut Budget) -> Result<ChartPicture, Error> {
        let draw = |text: &str| import::picture(text, &self.0.options());
        Ok(match &self.0.import.source {
            ImportSource::Text(text) | ImportSource::Program(text) => draw(text)?,
            // Of a workbook's sheets, the one that would be opened comes before the first that looks like a chart.
            ImportSource::File(bytes) => file::read(bytes, |text| self.0.read(text).and_then(|_| draw(text)))
                .or_else(|_| file::read(bytes, draw))?,
        })
    }

    fn may_be_quick(&self) -> bool {
        self.0.may_be_quick()
    }
}

impl ReadImport {
    fn options(&self) -> Options<'_> {
        let corrections = self.import.corrections.clone().unwrap_or_default();
        Options {
            current: Some(&self.tournament),
            repair: self.import.repair,
            corrections,
            only_table: false,
        }
    }

    fn read(&self, text: &str) -> Result<Found, InputErrors> {
        if lesson::is_one(text) {
            return lesson::read(text).map(|_| Found::Lesson(text.to_owned()));
        }
        if hand_in::find(text)
            .iter()
            .any(|(_, read)| read.as_ref().err().is_none_or(|damaged| damaged.name.is_some()))
        {
            return Ok(Found::HandIns(text.to_owned()));
        }
        // A teacher's link comes with words round it.
        if let Some(packed) = lesson::in_link(text).filter(|_| text.trim().contains(char::is_whitespace)) {
            let path = if text.contains(&format!("/{ASSIGNMENT}?")) { ASSIGNMENT } else { LESSON };
            return self.read_game(&format!("#/{path}?{}={packed}", lesson::KEY));
        }
        self.read_game(text).or_else(|errors| match program::language_of(text) {
            Some(_) => read_program(text),
            None if self.is_on_stones && self.is_debugging && dp_array::is_one(text) => {
                Ok(Found::DpArray(text.to_owned()))
            }
            None => Err(errors),
        })
    }

    fn read_game(&self, text: &str) -> Result<Found, InputErrors> {
        let games: Vec<_> = GameId::ALL.iter().map(|game| game.name()).chain([LESSON, ASSIGNMENT]).collect();
        if Rules::look_like(text) && program::language_of(text).is_none() {
            let game = Setup::typed(program::runnable(text).trim_matches('\n').parse()?, &[]).draft();
            let link = Link { game: Some(game), mode: "rules".to_owned(), ..Link::default() };
            return Ok(Found::Link(link::write(&link)));
        }
        if let Some(link) = Fragment::find(text, &games).or_else(|| game_table::link_in(text.as_bytes())) {
            let mut link = Fragment::read(&link)?;
            // Embed code is pasted to get at its game, not to lose the page's own controls.
            link.params.0.retain(|(key, value)| (key.as_str(), value.as_str()) != ("view", "embed"));
            return State::default().open(&link).map(|()| Found::Link(link.to_string()));
        }
        // Beside a tournament, a lone number is more likely the start of one.
        let is_table = text.trim().contains(['\n', '\r']);
        if let Some(read) = stones::read(text, &self.stones).filter(|_| self.is_on_stones || is_table) {
            let StoneReading { draft, inferred_moves } = read?;
            let link = link::write(&Link { stones: Some(draft), ..Link::default() });
            return Ok(Found::Stones { link, inferred_moves });
        }
        Ok(match import::read_with(text, &self.options())? {
            Imported::Link { link } => Found::Link(link::write(&link)),
            Imported::Games { games } => {
                Found::Games(games.into_iter().map(|game| (game.name, link::write(&game.link))).collect())
            }
            Imported::Tournament { draft, reading } => {
                Found::Tournament(link::write(&Link { tournament: Some(draft), ..Link::default() }), reading)
            }
        })
    }
}

impl Workspace {
    fn import_job(&self, import: &Import) -> ReadImport {
        let (desk, language) = (self.state.desk(), self.language());
        ReadImport {
            import: import.clone(),
            stones: desk.sessions.stones.setup().draft.clone(),
            tournament: desk.sessions.tournament.setup().draft.clone().in_language(language),
            is_on_stones: desk.game == GameId::Stones,
            is_debugging: [code::MODE, "debug"].contains(&desk.session().mode_name().as_str()),
        }
    }

    pub(super) fn draw_import(&self, import: &Import) -> Solving<Rc<ChartPicture>> {
        self.jobs.get(&DrawImport(self.import_job(import)))
    }

    pub(super) fn read_import(&self, import: &Import) -> Solving<Rc<Found>> {
        let found = self.jobs.get(&self.import_job(import))?;
        let is_task = |link: &str| {
            Fragment::read(link).is_ok_and(|link| link.params.get("view") == Some(View::Practice))
        };
        if self.state.view == View::Practice && !matches!(&*found, Found::Link(link) if is_task(link)) {
            return Err(ErrorKind::InPractice.into());
        }
        let is_lesson = matches!(&*found, Found::Lesson(_))
            || matches!(&*found, Found::Link(link) if lesson::in_link(link).is_some());
        if self.state.view == View::Assignment && !is_lesson {
            return Err(ErrorKind::InAssignment.into());
        }
        Ok(found)
    }

    pub(super) fn import(&mut self, import: &Import) -> Solving<Applied> {
        let opened = |has_changed| if has_changed { Notice::Opened } else { Notice::AlreadyOpen };
        let notice = match &*self.read_import(import)? {
            Found::HandIns(text) => return self.receive(&[(String::new(), text.clone())]),
            Found::Lesson(text) => self.import_lesson(text)?,
            Found::Link(link) => opened(self.open_undoably(link, Cause::Action)?),
            Found::Games(games) => {
                let (_, first) = games.first().ok_or(ErrorKind::Unrecognised)?;
                let has_changed = self.open_undoably(first, Cause::Action)?;
                self.state.own.session().work().is_only_viewed.set(false);
                let named = games.iter().filter(|(name, _)| !name.is_empty());
                match named.filter(|(name, link)| self.save_as(name, link).is_ok()).count() {
                    0 => opened(has_changed),
                    saved => Notice::GamesAdded { saved, all: games.len() },
                }
            }
            Found::Tournament(link, reading) => {
                self.replace_game(link)?;
                // Such a chart was not made for Jiwoo's problem, and is brought for its balance.
                if matches!(&reading.source, Source::Chart(chart) if chart.are_numbers || chart.sequences == Origin::Supplied)
                {
                    self.state.own.session_mut().open_mode("experiment");
                }
                Notice::ReadTournament { reading: reading.clone() }
            }
            Found::Stones { link, inferred_moves } => match self.replace_game(&self.still_counting(link)?)? {
                _ if *inferred_moves => Notice::InferredMoves,
                has_changed => opened(has_changed),
            },
            Found::Program(source) => self.open_program(source)?,
            Found::DpArray(array) => self.open_array(array)?,
        };
        // The notice would offer Undo, which a student's pages don't have.
        Ok(Applied { notice: (self.state.view != View::Assignment).then_some(notice), ..Applied::default() })
    }

    /// A pasted pile is a new M for `boj-9662`, if that is open.
    fn still_counting(&self, link: &str) -> Result<String, InputErrors> {
        let mut link = Fragment::read(link)?;
        link.params.put(COUNT_KEY, self.state.own.sessions.stones.setup().counts_losses.then_some(1));
        Ok(link.to_string())
    }

    /// In the mode that is open. Says whether that changed anything.
    fn replace_game(&mut self, link: &str) -> Solving<bool> {
        let (link, before) = (Fragment::read(link)?, self.state.clone());
        self.change(|state, _| {
            state.show_own_games();
            state.own.game = game_of(&link)?;
            state.own.session_mut().replace(&link.params)?;
            Ok(Applied::undoable())
        })?;
        Ok(before != self.state)
    }
}
