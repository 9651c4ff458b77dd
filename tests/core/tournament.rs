use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use winlose::Budget;
use winlose::formats::judge_text;
use winlose::tournament::draft::Draft;
use winlose::tournament::presets::{Language, Preset};
use winlose::tournament::replay::{Ending, Phase, Replay};
use winlose::tournament::{Gesture, Player, Verdict};

use crate::{cases, naive, random};

pub fn solve(draft: &Draft) -> Verdict {
    draft.validate().unwrap().solve(&mut Budget::unlimited()).unwrap()
}

pub fn indices(gestures: &[Gesture]) -> Vec<usize> {
    gestures.iter().map(|gesture| gesture.index()).collect()
}

/// Distinct gestures, all thrown, that end in her win.
pub fn is_plan(draft: &Draft, plan: &[Gesture]) -> bool {
    let played = naive::play(draft, &indices(plan));
    let distinct = plan.iter().collect::<std::collections::BTreeSet<_>>().len();
    played.champion == Some(0) && played.used == plan.len() && distinct == plan.len()
}

#[test]
fn agrees_with_trying_every_order() {
    const CASES: u32 = 1500;
    let winnable = Cell::new(0);
    let agrees = |draft: Draft| {
        let verdict = solve(&draft);
        let plays = naive::all_plays(&draft);
        let shown = naive::play(&draft, &indices(verdict.throws()));
        let fewest_rounds =
            plays.iter().filter(|play| play.champion == Some(0)).map(|play| play.winners.len()).min();
        prop_assert_eq!(verdict.plan().map(|_| shown.winners.len()), fewest_rounds);
        prop_assert!(verdict.plan().is_none_or(|plan| is_plan(&draft, plan)));
        prop_assert_eq!(Some(shown.wins[0]), plays.iter().map(|play| play.wins[0]).max());
        prop_assert!(
            shown.champion.is_some() || shown.used == draft.size(),
            "the attempt is played to its end"
        );

        let replay = Replay::new(&draft.validate().unwrap(), verdict.throws());
        let winners: Vec<_> = replay.rounds.iter().map(|round| round.winner.player as usize).collect();
        prop_assert_eq!(winners, shown.winners);
        winnable.set(winnable.get() + u32::from(verdict.plan().is_some()));
        Ok(())
    };
    TestRunner::new(random::seeded(CASES)).run(&random::drafts(7, 4), agrees).unwrap();
    assert!((CASES / 4..CASES * 3 / 4).contains(&winnable.get()), "a good share of each answer");
}

#[test]
fn makes_none_of_the_known_mistakes() {
    for row in cases::rows("mistakes.tsv") {
        let draft = judge_text::read(&row[4].replace('|', "\n"), false).unwrap();
        assert_eq!(solve(&draft).plan().is_some(), row[2] == "1", "{}", row[0]);
        assert_eq!(naive::winnable(&draft), row[2] == "1", "{}", row[0]);
    }
}

#[test]
fn every_preset_can_be_won_and_translated() {
    for preset in Preset::ALL {
        let draft = preset.draft();
        assert!(is_plan(&draft, solve(&draft).plan().unwrap()), "{preset:?}");
        assert_eq!(Preset::of(&draft), Some(preset));
        let korean = draft.clone().in_language(Language::Ko);
        assert!(korean.validate().is_ok());
        assert!(!draft.stock_names || korean.names.iter().all(|name| !name.is_ascii()));
        assert_eq!(korean.in_language(Language::En), draft);
    }
    let names = Preset::Fifteen.draft().in_language(Language::Ko).names.join(" ");
    assert_eq!(names, "바위 불 가위 뱀 사람 나무 늑대 스펀지 보 공기 물 용 악마 번개 총");
}

#[test]
fn the_cycles_are_the_published_ones() {
    for row in cases::rows("cycles.tsv") {
        let drafts = Preset::ALL.map(Preset::draft);
        if let Some(draft) = drafts.iter().find(|draft| draft.size().to_string() == row[0]) {
            assert_eq!(draft.names.join(",").to_lowercase(), row[1]);
        }
    }
}

#[test]
fn frames_show_each_cursor_moving_only_when_its_owner_plays() {
    let draft = Preset::LoseFirst.draft();
    let replay = Replay::new(&draft.validate().unwrap(), solve(&draft).throws());
    let frames: Vec<_> = (0..=replay.last_step()).map(|step| replay.frame(step)).collect();
    let results = frames.iter().filter(|frame| frame.phase == Phase::Result);
    let states: Vec<_> = results.map(|frame| (frame.sides, frame.cursors, frame.wins)).collect();
    let [jiwoo, kyunghee, minho] = Player::ALL;
    assert_eq!(
        states,
        [
            ([jiwoo, kyunghee], [1, 1, 0], [0, 1, 0]),
            ([minho, kyunghee], [1, 2, 1], [0, 1, 1]),
            ([minho, jiwoo], [2, 2, 2], [1, 1, 1]),
            ([kyunghee, jiwoo], [3, 3, 2], [2, 1, 1]),
        ]
    );
    assert!(frames[2].round.unwrap().tie);
    assert_eq!(frames[1].round, None);
    assert_eq!(frames.last().unwrap().ending, Some(Ending::Champion { player: jiwoo }));
}
