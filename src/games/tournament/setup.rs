//! One valid tournament, and the edits that give another.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::Tournaments;
use super::jobs::Generate;
use crate::activity::Effect;
use crate::activity::notice::Notice;
use crate::formats::fragment::Params;
use crate::input_error::InputErrors;
use crate::language::Language;
use crate::tournament::balance::Margins;
use crate::tournament::chart::Chart;
use crate::tournament::draft::Draft;
use crate::tournament::edit::{Edit, Edited};
use crate::tournament::face::Label;
use crate::tournament::presets::Preset;
use crate::tournament::replay::Replay;
use crate::tournament::{Gesture, Player, Tournament, most_rounds};

#[derive(Debug, Clone, PartialEq)]
pub struct Setup {
    pub draft: Draft,
    /// The same, without its names.
    pub game: Tournament,
    pub margins: Margins,
}

#[derive(Debug, Clone, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum TournamentEdit {
    /// With `repair`, what has an evident repair is repaired instead of refused.
    Change {
        edit: Edit,
        repair: bool,
    },
    Preset(Preset),
    Generate(Generate),
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TournamentView {
    pub labels: Vec<Label>,
    /// The judge's 2, 1 and 0, which the page shows as they are. As bytes, a large one crosses quickly.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Uint8Array[]"))]
    pub matrix: Vec<ByteBuf>,
    pub chart: Option<ChartView>,
    /// What the user calls each player. Empty for the story's own name.
    pub players: [String; 3],
    /// K.
    pub wins: usize,
    /// The longest that it can last, and so all of a sequence that matters.
    most_rounds: usize,
    pub kyunghee: SequenceView,
    pub minho: SequenceView,
    /// The preset that this is, if it is still unchanged.
    pub preset: Option<Preset>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ChartView {
    pub cells: Vec<Vec<f64>>,
    pub is_percent: bool,
    /// What every cell and its mirror add up to.
    pub total: Option<String>,
}

impl From<&Chart> for ChartView {
    fn from(chart: &Chart) -> Self {
        let cells = chart.cells.iter().map(|row| row.iter().map(|cell| cell.to_f64()).collect()).collect();
        Self { cells, is_percent: chart.is_percent, total: chart.total().map(|total| chart.text(total)) }
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SequenceView {
    pub gestures: Vec<Gesture>,
    /// As it would be typed.
    pub text: String,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(Preset::ALL[0].draft()).expect("a preset is valid")
    }
}

impl Setup {
    pub fn new(draft: Draft) -> Result<Self, InputErrors> {
        Ok(Self { game: draft.validate()?, margins: draft.margins(), draft })
    }

    /// Plays `throws` for Jiwoo, as far as they are legal and needed.
    pub fn replay(&self, throws: &[Gesture]) -> Replay {
        Replay::new(&self.game, throws)
    }

    /// Those of the throws under a link's `key` that she really gets to play.
    pub(super) fn read_throws(&self, params: &Params, key: &str) -> Vec<Gesture> {
        let indices = params.list::<usize>(key).into_iter().take_while(|&index| index < self.draft.size());
        self.replay(&indices.map(Gesture::at).collect::<Vec<_>>()).her_throws().collect()
    }

    pub(super) fn view(&self, language: Language) -> TournamentView {
        let draft = self.draft.clone().in_language(language);
        let [kyunghee, minho] = Player::OPPONENTS.map(|player| SequenceView {
            gestures: draft.sequence(player).to_vec(),
            text: draft.sequence_text(player),
        });
        TournamentView {
            labels: draft.labels(),
            preset: Preset::of(&draft),
            wins: draft.wins,
            most_rounds: most_rounds(draft.wins),
            chart: draft.chart.as_ref().map(ChartView::from),
            players: draft.players,
            matrix: draft.matrix.into_iter().map(ByteBuf::from).collect(),
            kyunghee,
            minho,
        }
    }

    pub(super) fn edit(
        &self,
        edit: Edit,
        repair: bool,
        language: Language,
    ) -> Result<Effect<Tournaments>, InputErrors> {
        let Edited { draft, replaced } = self.draft.clone().in_language(language).edited(edit, repair)?;
        // Stock names are kept in English, so that the language of an edit is no part of the game.
        let setup = Self::new(draft.in_language(Language::En))?;
        Ok(Effect::Edit(setup, replaced.map(|replaced| Notice::GestureReplaced { replaced })))
    }
}

pub(super) fn write_throws(params: &mut Params, key: &str, throws: &[Gesture]) {
    params.put_list(key, throws.iter().map(|gesture| gesture.index()));
}
