//! What can be wrong with an input. Errors are data: the page words them in the user's language,
//! and the English here is the command line's.

use std::fmt;
use std::mem::discriminant;

use serde::Serialize;
use thiserror::Error;

use crate::impartial::RuleProblem;
use crate::player::Player;

/// Of one input. A longer list helps nobody, and a large file could make millions.
const MOST_ERRORS: usize = 100;
/// More than this of one kind have one cause, such as a whole table read the wrong way.
const MOST_ALIKE: usize = 3;
/// By the judge's number for the cell.
const VERBS: [&str; 3] = ["loses to", "ties with", "beats"];

/// Something that a user supplies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    #[error("the number of stones")]
    Pile,
    #[error("the number of piles")]
    Piles,
    #[error("the number of games")]
    Games,
    #[error("the starting number")]
    StartingNumber,
    #[error("the number of vertices")]
    Vertices,
    #[error("a move")]
    Move,
    #[error("the number of moves")]
    Moves,
    #[error("the base of the powers")]
    Base,
    #[error("the number of gestures")]
    Gestures,
    #[error("K")]
    Wins,
    #[error("a matchup")]
    Matchup,
    #[error("a gesture")]
    Gesture,
    #[error("the length of a sequence")]
    Sequence,
    #[error("the length of a name")]
    Name,
    #[error("the length of a link")]
    Link,
    #[error("the number of students")]
    Students,
    #[error("the row width")]
    RowWidth,
    #[error("the number of cells")]
    Cells,
    #[error("the seed")]
    Seed,
    #[error("the step")]
    Step,
    #[error("the length of the text")]
    Text,
    #[error("the program's length in bytes")]
    Program,
    #[error("a position's number")]
    Position,
    #[error("the number of parts")]
    Parts,
    #[error("the number of positions")]
    Positions,
    #[error("the number of turns")]
    Turns,
    #[error("the number of scenes")]
    Scenes,
    #[error("the number of tasks")]
    Tasks,
    #[error("the number of choices")]
    Choices,
    #[error("the number of points")]
    Points,
    #[error("the lesson's length in bytes")]
    Lesson,
    #[error("the number of hand-ins")]
    HandIns,
    #[error("the answer")]
    Answer,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ErrorKind {
    #[error("{subject} is missing")]
    Missing { subject: Subject },
    #[error("{subject} must be a whole number, not {found:?}")]
    NotANumber { subject: Subject, found: String },
    #[error("{subject} must be a whole number, not the fraction {found}")]
    Fraction { subject: Subject, found: String },
    /// The bounds are text because they outgrow a JavaScript number.
    #[error("{subject} must be from {least} to {most}, not {found}")]
    OutOfRange { subject: Subject, found: String, least: Box<str>, most: Box<str> },
    #[error("{found:?} is left over after the end of the input")]
    Leftover { found: String },

    #[error("the set of moves is empty; give at least one, as in 1,3,4")]
    NoMoves,
    #[error("{found:?} is not a move; give numbers as in 1-5,8, or squares, primes, fibonacci or powers:B")]
    UnknownMoves { found: String },
    #[error("the range {found} runs backwards")]
    BackwardRange { found: String },
    #[error("these moves have no proved period, so a pile can hold at most {limit} stones")]
    PileNeedsPeriod { limit: u64 },
    #[error("no period can be proved: the proof needs a largest move, and this set has none")]
    EndlessMoves,
    #[error(
        "Grundy values and several piles need the last stone to win: under misère play the piles' \
         values do not settle their sum"
    )]
    MisereSum,
    #[error("{take} is not a legal move from {pile}")]
    IllegalMove { take: u64, pile: u64 },

    #[error(
        "the input is one line of {found} numbers; that takes {needed}, or else a line for each row and sequence"
    )]
    OneLine { found: usize, needed: usize },
    #[error("row {row} of the matrix is missing")]
    RowMissing { row: String },
    #[error("row {row} of the matrix has {found} cells, and needs {needed}")]
    RowLength { row: String, found: usize, needed: usize },
    #[error("{gesture:?} must tie with itself")]
    Diagonal { gesture: String },
    #[error(
        "{first:?} {} {second:?}, but {second:?} {} {first:?}", VERBS[usize::from(*forward)], VERBS[usize::from(*backward)]
    )]
    Contradiction { first: String, second: String, forward: u8, backward: u8 },
    #[error("{player}'s sequence is missing")]
    SequenceMissing { player: Player },
    #[error("{player}'s sequence has {found} gestures, and K = {wins} needs {needed}")]
    SequenceShort { player: Player, found: usize, needed: usize, wins: usize },
    #[error("{found:?} is not a gesture; give a name, or a number from 1 to {gestures}")]
    UnknownGesture { found: String, gestures: usize, nearest: Option<String> },
    #[error(
        "{position} is no gesture's name, so {either} could be a name or a position; rename the gestures or use only their names"
    )]
    NameOrPosition { position: u64, either: u64 },
    #[error("two players are named {name:?}")]
    PlayerTwice { name: String },
    #[error("plans are counted for at most {limit} gestures")]
    TooManyToCount { limit: usize },
    #[error("no such puzzle was found with this many gestures and this K")]
    NoPuzzle,
    #[error("a gesture needs a name")]
    NameEmpty,
    #[error("two gestures are named {name:?}")]
    NameTwice { name: String },

    #[error("{found:?} is not a matchup that winlose knows")]
    UnknownCell { found: String },
    #[error("{found:?} doesn't fit the other cells")]
    MixedCells { found: String },
    #[error("{doubt}")]
    Unsure { doubt: Doubt },
    #[error("{found:?} is not a number")]
    NotADecimal { found: String },
    #[error("a chart's numbers must be from -{limit} to {limit}, not {found}")]
    NumberTooLarge { found: String, limit: u64 },
    #[error("each pair of this chart adds up to {total}, so a cell must be from 0 to that, not {found}")]
    PastTotal { found: String, total: String },
    #[error("this chart's rates are out of 100: for {meant}% type {meant}, and for {found}% type {found}%")]
    RateScale { found: String, meant: String },
    #[error("{first:?} against {second:?} is {forward}, but {second:?} against {first:?} is {backward}")]
    ScoresDiffer { first: Box<str>, second: Box<str>, forward: Box<str>, backward: Box<str> },
    #[error("there is a row for {row:?}, but no column")]
    ColumnMissing { row: String },
    #[error("{found:?} is not the title, number or letter of a row or column")]
    NoSuchLine { found: String },
    #[error("{first:?} against {second:?} is empty, and so is its mirror")]
    EmptyPair { first: String, second: String },
    #[error("there is a column for {row:?}, but no row")]
    NamedRowMissing { row: String },
    #[error("there are two rows for {row:?}")]
    RowTwice { row: String },
    #[error("the row {found:?} is not a gesture of the top row, K, Kyunghee or Minho")]
    UnknownRow { found: String },
    #[error("this text holds {count} inputs; keep one")]
    SeveralInputs { count: usize },
    #[error("this file holds {count} tournaments; export one from the page")]
    SeveralGames { count: usize },
    #[error("this holds no tournament")]
    NoTournament,
    #[error("this is not judge text, a matchup chart, or a winlose file or link")]
    Unrecognised,
    #[error("a file may have at most {limit} bytes")]
    FileTooLarge { limit: usize },
    #[error("a workbook may unpack to at most {limit} bytes")]
    WorkbookTooLarge { limit: usize },
    #[error("the file is damaged: {detail}")]
    DamagedFile { detail: String },
    #[error("{found:?} is not a value of this array; give 0/1, true/false, SK/CY or W/L")]
    UnknownValue { found: String },
    #[error("a practice task can't be changed; leave the practice first")]
    InPractice,
    #[error("the browser's storage is blocked or full")]
    NotStored,
    #[error("the link is damaged")]
    DamagedLink,
    #[error("this is format version {found}, from a newer winlose; this one reads up to version {known}")]
    Newer { found: String, known: u32 },
    #[error("the file is empty")]
    EmptyFile,
    #[error("this winlose file holds no games")]
    NoGames,
    #[error("this is not a workbook, or it is damaged or has a password; save it again as .xlsx or CSV")]
    UnreadableWorkbook,
    #[error("the row for {stones} stones is missing; the table must count up from 0")]
    TableRowMissing { stones: u64 },
    #[error("the row for {stones} stones is not what the table's moves give")]
    TableDiffers { stones: u64 },
    #[error("there are more errors than these {limit}")]
    TooManyErrors { limit: usize },
    #[error("{problem}")]
    Rules { problem: Box<RuleProblem> },

    #[error("this game has no such task")]
    NoSuchTask,
    #[error("these bounds give no two variants that are alike in difficulty and have different answers")]
    NoVariants,
    #[error("this lesson has no tasks")]
    NoTasks,
    #[error("this is not a lesson's file or link")]
    NoLesson,
    #[error("these are hand-ins; open their assignment first")]
    NoAssignment,
    #[error("give a name or a number")]
    NoName,
    #[error("nothing can be imported into an assignment")]
    InAssignment,
}

/// What is not certain in the reading of a chart.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Doubt {
    #[error("these cells could mean two things")]
    Cells,
    #[error("the chart's words suggest that the columns are the attackers, or that it counts losses")]
    Winners,
    #[error("the column {column:?} may not be the row {row:?}")]
    Order { column: String, row: String },
    #[error("the column {title:?} has no row, and may not be an extra")]
    Column { title: String },
    #[error("the line {title:?} was not understood")]
    Line { title: String },
    #[error("{first:?} and {second:?} may be one gesture")]
    Names { first: String, second: String },
    #[error("{name:?} may not be a gesture")]
    Phrase { name: String },
    #[error("{first:?} and {second:?} don't add up as the other pairs do")]
    Pair { first: String, second: String },
}

/// Where in the input. Everything counts from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Error)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Place {
    #[error("line {line}")]
    Line { line: usize },
    #[error("line {line}, entry {entry}")]
    Word { line: usize, entry: usize },
    #[error("line {line}, column {column}")]
    Letters { line: u32, column: u32, length: u32 },
    #[error("cell {}{line}", column_letters(*column))]
    Cell { line: usize, column: usize },
    #[error("gesture {gesture}")]
    Name { gesture: usize },
    #[error("row {row}, column {column}")]
    Matchup { row: usize, column: usize },
    #[error("entry {entry} of {player}'s sequence")]
    Entry { player: Player, entry: usize },
    #[error("scene {scene}")]
    Scene { scene: usize },
    #[error("task {task}")]
    Task { task: usize },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct InputError {
    /// In a workbook that has several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sheet: Option<Box<str>>,
    pub place: Option<Place>,
    pub kind: ErrorKind,
    /// How many more have the same cause, and are not listed.
    pub more: usize,
}

/// Everything that is wrong with one input.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct InputErrors(Vec<InputError>);

impl ErrorKind {
    pub fn at(self, place: Place) -> InputError {
        InputError { sheet: None, place: Some(place), kind: self, more: 0 }
    }

    /// A misspelt name is like no other, since each has a repair of its own to show. Nor is a mistake
    /// in rules, which is underlined.
    fn is_like(&self, other: &Self) -> bool {
        let is_unique =
            |kind: &Self| matches!(kind, Self::UnknownGesture { nearest: Some(_), .. } | Self::Rules { .. });
        discriminant(self) == discriminant(other) && !is_unique(self) && !is_unique(other)
    }

    pub fn out_of_range(subject: Subject, found: impl ToString, least: u64, most: u64) -> Self {
        let found = excerpt(&found.to_string());
        Self::OutOfRange { subject, found, least: least.to_string().into(), most: most.to_string().into() }
    }
}

/// A, B, …, Z, AA, as in a spreadsheet.
pub fn column_letters(column: usize) -> String {
    column.checked_sub(1).map_or(String::new(), |index| {
        format!("{}{}", column_letters(index / 26), char::from(b'A' + (index % 26) as u8))
    })
}

/// Checks a count against its limits.
pub fn within(subject: Subject, count: usize, least: usize, most: usize) -> Result<(), ErrorKind> {
    if (least..=most).contains(&count) {
        return Ok(());
    }
    Err(ErrorKind::out_of_range(subject, count, least as u64, most as u64))
}

/// Enough of a user's text to recognise it by in a message.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(crate::limits::NAME_CHARACTERS) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl InputErrors {
    pub fn push(&mut self, error: impl Into<InputError>) {
        let error = error.into();
        let is_alike = |other: &InputError| other.kind.is_like(&error.kind);
        let is_same = |other: &InputError| other.kind == error.kind;
        let is_many =
            self.0.iter().filter(|other| is_alike(other)).map(|other| 1 + other.more).sum::<usize>()
                + error.more
                >= MOST_ALIKE;
        if let Some(same) = self.0.iter_mut().find(|other| is_same(other)) {
            same.more += 1 + error.more;
            return;
        }
        if let Some(first) = self.0.iter().position(is_alike).filter(|_| is_many) {
            let others = self
                .0
                .extract_if(first + 1.., |other| is_alike(other))
                .map(|other| 1 + other.more)
                .sum::<usize>();
            self.0[first].more += others + 1 + error.more;
            return;
        }
        match self.0.len() {
            ..MOST_ERRORS => self.0.push(error),
            MOST_ERRORS => self.0.push(ErrorKind::TooManyErrors { limit: MOST_ERRORS }.into()),
            _ => {}
        }
    }

    pub fn and(mut self, others: Self) -> Self {
        others.0.into_iter().for_each(|error| self.push(error));
        self
    }

    /// Keeps the error, if there is one, and carries on, so that one reading finds them all.
    pub fn note<T>(&mut self, result: Result<T, impl Into<InputErrors>>) -> Option<T> {
        result.map_err(|errors| errors.into().0.into_iter().for_each(|error| self.push(error))).ok()
    }

    /// `value`, if nothing is wrong.
    pub fn or<T>(self, value: T) -> Result<T, InputErrors> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    /// Gives each error the place that it has in the text that was read.
    pub fn relocate(mut self, place_of: impl Fn(&InputError) -> Option<Place>) -> Self {
        for error in &mut self.0 {
            error.place = place_of(error).or(error.place);
        }
        self
    }

    pub fn replace_places(mut self, replace: impl Fn(Place) -> Option<Place>) -> Self {
        self.0.iter_mut().for_each(|error| error.place = error.place.and_then(&replace));
        self
    }

    pub fn in_sheet(mut self, name: &str) -> Self {
        for error in &mut self.0 {
            error.sheet = Some(excerpt(name).into());
        }
        self
    }

    pub fn list(&self) -> &[InputError] {
        &self.0
    }
}

impl From<ErrorKind> for InputError {
    fn from(kind: ErrorKind) -> Self {
        Self { sheet: None, place: None, kind, more: 0 }
    }
}

impl From<InputError> for InputErrors {
    fn from(error: InputError) -> Self {
        Self(vec![error])
    }
}

impl From<ErrorKind> for InputErrors {
    fn from(kind: ErrorKind) -> Self {
        InputError::from(kind).into()
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(sheet) = &self.sheet {
            write!(f, "sheet {sheet:?}: ")?;
        }
        match self.place {
            Some(place) => write!(f, "{place}: {}", self.kind)?,
            None => self.kind.fmt(f)?,
        }
        if self.more > 0 { write!(f, " (and {} more like it)", self.more) } else { Ok(()) }
    }
}

impl fmt::Display for InputErrors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<_> = self.0.iter().map(InputError::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}
