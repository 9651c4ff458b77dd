use std::cell::OnceCell;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::pace::Pace;
use super::{Sent, receive, send};
use crate::formats::judge_text;
use crate::tournament::draft::Draft;
use crate::tournament::edit::{Edit, Edited};
use crate::tournament::methods::Searches;
use crate::tournament::presets::{Language, Preset};
use crate::tournament::replay::{Replay, StageFrame};
use crate::tournament::{Gesture, Player, Tournament, Verdict};

#[wasm_bindgen(js_name = presetDraft)]
pub fn preset_draft(preset: Ts<Preset>) -> Sent<Draft> {
    send(&receive(preset)?.draft())
}

#[wasm_bindgen(js_name = editTournament)]
pub fn edit_tournament(
    draft: Ts<Draft>,
    language: Ts<Language>,
    edit: Ts<Edit>,
    repair: bool,
) -> Sent<Edited> {
    send(&receive(draft)?.in_language(receive(language)?).edited(receive(edit)?, repair)?)
}

#[wasm_bindgen(js_name = solveTournament)]
pub fn solve_tournament(draft: Ts<Draft>, pace: Pace) -> Sent<Verdict> {
    send(&validated(draft)?.solve(&mut pace.budget())?)
}

/// How a gesture is shown.
#[derive(Serialize, Tsify)]
pub struct Label {
    name: String,
    picture: Option<String>,
}

#[wasm_bindgen]
pub struct TournamentGame {
    draft: Draft,
    pub(super) game: Tournament,
    pub(super) searches: OnceCell<Searches>,
}

#[wasm_bindgen]
impl TournamentGame {
    #[wasm_bindgen(constructor)]
    pub fn new(draft: Ts<Draft>, language: Ts<Language>) -> Result<Self, JsValue> {
        let draft = receive(draft)?;
        Ok(Self {
            searches: OnceCell::new(),
            game: draft.validate()?,
            draft: draft.in_language(receive(language)?),
        })
    }

    pub fn labels(&self) -> Result<Vec<Ts<Label>>, JsValue> {
        let label = |(name, picture): (&String, Option<&str>)| {
            send(&Label { name: name.clone(), picture: picture.map(Into::into) })
        };
        self.draft.names.iter().zip(self.draft.pictures()).map(label).collect()
    }

    /// The preset that this is, if it is still unchanged.
    pub fn preset(&self) -> Result<Option<Ts<Preset>>, JsValue> {
        Preset::of(&self.draft).as_ref().map(send).transpose()
    }

    #[wasm_bindgen(js_name = isWithinJudgesLimits)]
    pub fn is_within_judges_limits(&self) -> bool {
        judge_text::is_within_judges_limits(&self.draft)
    }

    #[wasm_bindgen(js_name = sequenceText)]
    pub fn sequence_text(&self, player: Ts<Player>) -> Result<String, JsValue> {
        Ok(self.draft.sequence_text(receive(player)?))
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self, throws: &[u8]) -> usize {
        self.replay(throws).last_step()
    }

    #[wasm_bindgen(js_name = stepOfRound)]
    pub fn step_of_round(&self, round: usize) -> usize {
        Replay::step_of_round(round)
    }

    pub fn frame(&self, throws: &[u8], step: usize) -> Sent<StageFrame> {
        send(&self.replay(throws).frame(step))
    }

    /// Her last round with its gestures shown, or the end if the tournament is over.
    #[wasm_bindgen(js_name = latestFrame)]
    pub fn latest_frame(&self, throws: &[u8]) -> Sent<StageFrame> {
        send(&self.replay(throws).latest_frame())
    }

    fn replay(&self, throws: &[u8]) -> Replay {
        Replay::new(&self.game, &gestures(throws))
    }
}

pub(super) fn validated(draft: Ts<Draft>) -> Result<Tournament, JsValue> {
    Ok(receive(draft)?.validate()?)
}

pub(super) fn gestures(indices: &[u8]) -> Vec<Gesture> {
    indices
        .iter()
        .map_while(|&index| (usize::from(index) < crate::limits::GESTURES).then(|| Gesture::at(index.into())))
        .collect()
}
