//! A tournament played out, and the frames that show it on a stage.

use serde::Serialize;

use super::gesture::{Gesture, GestureSet};
use super::rules::{Player, Round, Standing, Throw, Tournament};

/// The steps of one round.
const PHASES: [Phase; 3] = [Phase::FaceOff, Phase::Reveal, Phase::Result];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Ending {
    Champion {
        player: Player,
    },
    /// Jiwoo is up and has used every gesture.
    OutOfGestures,
    /// Jiwoo is up and has yet to choose.
    HerTurn,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    Opening,
    FaceOff,
    Reveal,
    Result,
    End,
}

/// The stage at one step. Arrays of three are in the players' fixed order.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct StageFrame {
    pub phase: Phase,
    /// Of the round on stage, from 1.
    pub number: usize,
    /// The round on stage, once its gestures are shown.
    pub round: Option<Round>,
    /// Who stands on the left and on the right. A winner keeps their side.
    pub sides: [Player; 2],
    pub wins: [u8; 3],
    /// How many gestures each has shown.
    pub cursors: [u8; 3],
    /// The gestures that Jiwoo has shown.
    pub spent: Vec<Gesture>,
    /// The rounds that are decided.
    pub log: Vec<Round>,
    /// On the last step.
    pub ending: Option<Ending>,
    /// On the last step, if it is her turn.
    pub facing: Option<Throw>,
}

#[derive(Debug, Clone)]
pub struct Replay {
    pub rounds: Vec<Round>,
    pub ending: Ending,
    facing: Option<Throw>,
    /// Before each round, and after the last.
    standings: Vec<Standing>,
}

impl Replay {
    /// Plays `throws` for Jiwoo, as far as they are legal and needed.
    pub fn new(game: &Tournament, throws: &[Gesture]) -> Self {
        let mut throws = throws.iter().copied();
        let mut unused = game.gestures();
        let mut standing = Standing::START;
        let (mut rounds, mut standings) = (Vec::new(), vec![standing]);
        let ending = loop {
            if let Some(player) = game.champion(standing) {
                break Ending::Champion { player };
            }
            let choose = || {
                let gesture = throws
                    .next()
                    .filter(|&gesture| gesture.index() < game.size() && unused.contains(gesture))?;
                unused = unused.without(gesture);
                Some(gesture)
            };
            let Some((round, next)) = game.play_round(standing, choose) else {
                break if unused == GestureSet::EMPTY { Ending::OutOfGestures } else { Ending::HerTurn };
            };
            standing = next;
            rounds.push(round);
            standings.push(standing);
        };
        let facing = (ending == Ending::HerTurn).then(|| game.facing(standing));
        Self { rounds, ending, facing, standings }
    }

    pub(crate) fn standing(&self) -> Standing {
        self.standings[self.rounds.len()]
    }

    pub fn her_throws(&self) -> impl Iterator<Item = Gesture> {
        her_throws(&self.rounds)
    }

    /// Each player's wins after `rounds` rounds.
    pub fn wins_after(&self, rounds: usize) -> [u8; 3] {
        self.standings[rounds].wins
    }

    pub fn last_step(&self) -> usize {
        self.rounds.len() * PHASES.len() + 1
    }

    /// The step at which a round, counted from 0, has just been decided.
    pub fn step_of_round(round: usize) -> usize {
        (round + 1) * PHASES.len()
    }

    pub fn frame(&self, step: usize) -> StageFrame {
        let (phase, index) = match step {
            _ if step >= self.last_step() => (Phase::End, self.rounds.len()),
            0 => (Phase::Opening, 0),
            _ => (PHASES[(step - 1) % PHASES.len()], (step - 1) / PHASES.len()),
        };
        let decided = index + usize::from(phase == Phase::Result);
        let revealed = index + usize::from(matches!(phase, Phase::Reveal | Phase::Result));
        // A champion is crowned where they won; otherwise the next pair has already come on.
        let crowned = phase == Phase::End && matches!(self.ending, Ending::Champion { .. });
        let on_stage = index - usize::from(crowned);
        StageFrame {
            phase,
            number: on_stage + 1,
            round: (revealed > index).then(|| self.rounds[index]),
            sides: self.sides(on_stage),
            wins: self.standings[decided].wins,
            cursors: self.standings[revealed].played,
            spent: her_throws(&self.rounds[..revealed]).collect(),
            log: self.rounds[..decided].to_vec(),
            ending: (phase == Phase::End).then_some(self.ending),
            facing: self.facing.filter(|_| phase == Phase::End),
        }
    }

    /// Her last round just decided, or the end if someone has won.
    pub fn latest_frame(&self) -> StageFrame {
        let hers = self
            .rounds
            .iter()
            .rposition(|round| [round.winner.player, round.loser.player].contains(&Player::Jiwoo));
        match self.ending {
            Ending::Champion { .. } => self.frame(self.last_step()),
            _ => self.frame(hers.map_or(0, Self::step_of_round)),
        }
    }

    fn sides(&self, round: usize) -> [Player; 2] {
        let changes = self.rounds[..round].iter().zip(&self.standings);
        changes.fold(Standing::START.pair(), |sides, (round, before)| {
            sides.map(|player| if player == round.loser.player { before.bench } else { player })
        })
    }
}

fn her_throws(rounds: &[Round]) -> impl Iterator<Item = Gesture> {
    let throws = rounds.iter().flat_map(|round| [round.winner, round.loser]);
    throws.filter(|throw| throw.player == Player::Jiwoo).map(|throw| throw.gesture)
}
