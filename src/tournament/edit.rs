//! The changes that a user can make to a draft. Each gives a new valid draft, or errors.

use serde::{Deserialize, Serialize};

use super::draft::{BEATS, Draft, LOSES, TIES, numbered_names};
use super::presets::{self, Language};
use super::roster::Roster;
use super::{Gesture, Player, face};
use crate::input_error::{ErrorKind, InputErrors, Place, Subject, within};
use crate::limits;
use crate::random::Random;
use crate::typed::{number, text};

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Edit {
    /// Swaps winner and loser. A tie becomes a win for the first.
    Flip(Gesture, Gesture),
    /// Ties a pair. A tie becomes a win for the first.
    Tie(Gesture, Gesture),
    /// Flips each of these pairs that the first of it still wins.
    FlipAll(Vec<(Gesture, Gesture)>),
    /// A cell of the chart, as typed.
    Number(Gesture, Gesture, String),
    AddGesture(Language),
    RemoveGesture(Gesture),
    Rename(Gesture, String),
    /// Puts an emoji before the name, or with none, takes it away.
    Emoji(Gesture, String),
    /// K, as typed.
    Wins(String),
    /// A whole sequence, as typed.
    Sequence(Player, String),
    /// One entry of a sequence.
    Entry(Player, usize, Gesture),
    /// Draws both sequences afresh from all the gestures, with this seed.
    Shuffle(u32),
    /// With no name, the player gets the story's again.
    RenamePlayer(Player, String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Edited {
    pub draft: Draft,
    pub replaced: Option<Replaced>,
}

/// Entries of the sequences that had to change because their gesture was removed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Replaced {
    pub entries: usize,
    pub old: String,
    pub new: String,
}

impl Draft {
    /// With `repair`, what has an [evident repair](Draft::repair) is repaired instead of refused.
    pub fn edited(mut self, edit: Edit, repair: bool) -> Result<Edited, InputErrors> {
        let mut replaced = None;
        match edit {
            Edit::Flip(first, second) => {
                self.change_pair(first, second, |cell| if cell == BEATS { LOSES } else { BEATS })?;
            }
            Edit::Tie(first, second) => {
                self.change_pair(first, second, |cell| if cell == TIES { BEATS } else { TIES })?;
            }
            Edit::FlipAll(pairs) => {
                for (winner, loser) in pairs {
                    self.change_pair(winner, loser, |cell| if cell == BEATS { LOSES } else { cell })?;
                }
            }
            Edit::Number(row, column, typed) => {
                let (row, column) = (self.index_of(row)?, self.index_of(column)?);
                if let Some(mut chart) = self.chart.take() {
                    chart.set(row, column, &typed, repair)?;
                    self = self.with_chart(chart);
                }
            }
            Edit::AddGesture(language) => self.add_gesture(language)?,
            Edit::RemoveGesture(gesture) => replaced = self.remove_gesture(self.index_of(gesture)?)?,
            Edit::Rename(gesture, name) => {
                let (index, mut name) = (self.index_of(gesture)?, text::tidy(&name));
                // The name to repair is the one just typed, even if it stands first.
                if repair && Roster::new(&self.names).named(&name).is_some_and(|other| other != gesture) {
                    name += &format!(" ({})", gesture.number());
                }
                self.stock_names &= self.names[index] == name;
                self.names[index] = name;
            }
            Edit::Emoji(gesture, emoji) => {
                let name = face::with_emoji(&self.names[self.index_of(gesture)?], &emoji);
                return self.edited(Edit::Rename(gesture, name), repair);
            }
            Edit::Wins(typed) => self.wins = number::count(&typed, Subject::Wins, 1..=limits::WINS)?,
            Edit::Sequence(player, typed) => {
                *self.sequence_mut(player) = self.read_sequence(player, &typed, repair)?;
            }
            Edit::Entry(player, index, gesture) => {
                within(Subject::Sequence, index + 1, 1, self.sequence(player).len())?;
                self.sequence_mut(player)[index] = gesture;
            }
            Edit::Shuffle(seed) => self.deal_sequences(&mut Random::new(seed.into())),
            Edit::RenamePlayer(player, name) => {
                let name = text::tidy(&name);
                let is_stock = player.names().contains(&name.as_str());
                self.players[player as usize] = if is_stock { String::new() } else { name };
            }
        }
        if repair {
            self.repair();
        }
        self.validate()?;
        Ok(Edited { draft: self, replaced })
    }

    /// A sequence as text that [`Edit::Sequence`] reads back the same.
    pub fn sequence_text(&self, player: Player) -> String {
        let word = |gesture: &Gesture| match &self.names[gesture.index()] {
            name if text::plain(name).contains([',', ';', '"']) => {
                format!("\"{}\"", name.replace('"', "\"\""))
            }
            name => name.clone(),
        };
        let words: Vec<_> = self.sequence(player).iter().map(word).collect();
        words.join(if self.is_numbered() { " " } else { ", " })
    }

    fn index_of(&self, gesture: Gesture) -> Result<usize, InputErrors> {
        within(Subject::Gesture, gesture.number(), 1, self.size())?;
        Ok(gesture.index())
    }

    fn change_pair(
        &mut self,
        first: Gesture,
        second: Gesture,
        change: fn(u8) -> u8,
    ) -> Result<(), InputErrors> {
        let (row, column) = (self.index_of(first)?, self.index_of(second)?);
        if row == column {
            return Err(ErrorKind::Diagonal { gesture: self.names[row].clone() }.into());
        }
        self.set_matchup(row, column, change(self.matrix[row][column]));
        Ok(())
    }

    /// The newcomer beats every other old gesture, which keeps the game roughly fair. In a chart it
    /// ties, since the numbers are the user's to give.
    fn add_gesture(&mut self, language: Language) -> Result<(), InputErrors> {
        let new = self.size();
        within(Subject::Gestures, new + 1, 1, limits::GESTURES)?;
        let roster = Roster::new(&self.names);
        let stock = presets::spare_names(language).filter(|_| !self.is_numbered()).map(str::to_owned);
        let numbers = (new + 1..).map(|number| number.to_string());
        let name = stock.chain(numbers).find(|name| roster.named(name).is_none());
        self.names.extend(name);
        self.matrix.iter_mut().for_each(|row| row.push(TIES));
        self.matrix.push(vec![TIES; new + 1]);
        if let Some(chart) = &mut self.chart {
            chart.add_gesture();
            return Ok(());
        }
        for old in 0..new {
            self.set_matchup(new, old, if (new - old).is_multiple_of(2) { BEATS } else { LOSES });
        }
        Ok(())
    }

    fn remove_gesture(&mut self, index: usize) -> Result<Option<Replaced>, InputErrors> {
        within(Subject::Gestures, self.size() - 1, 1, limits::GESTURES)?;
        let was_numbered = self.is_numbered();
        let old = self.names.remove(index);
        if was_numbered {
            self.names = numbered_names(self.size());
        }
        self.matrix.remove(index);
        for row in &mut self.matrix {
            row.remove(index);
        }
        if let Some(chart) = &mut self.chart {
            chart.remove_gesture(index);
        }

        let heir = index.saturating_sub(1);
        let mut entries = 0;
        for entry in self.kyunghee.iter_mut().chain(&mut self.minho).filter(|entry| entry.index() >= index) {
            entries += usize::from(entry.index() == index);
            *entry = Gesture::at(entry.index().saturating_sub(1));
        }
        Ok((entries > 0).then(|| Replaced { entries, old, new: self.names[heir].clone() }))
    }

    fn read_sequence(&self, player: Player, typed: &str, repair: bool) -> Result<Vec<Gesture>, InputErrors> {
        let roster = Roster::new(&self.names);
        let words = roster.split(typed);
        within(Subject::Sequence, words.len().max(1), 1, limits::SEQUENCE)?;
        roster.check_numbers(words.iter().map(String::as_str))?;
        let mut errors = InputErrors::default();
        let found = (1..).zip(words).filter_map(|(entry, word)| {
            errors.note(roster.find(&word, repair).map_err(|kind| kind.at(Place::Entry { player, entry })))
        });
        let sequence = found.collect();
        errors.or(sequence)
    }
}
