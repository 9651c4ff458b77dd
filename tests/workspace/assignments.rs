//! Tasks, their variants, and a student's work on them.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use winlose::impartial::Preset;
use winlose::limits;
use winlose::random::Random;

use crate::class::{hand_in, solve, student, teacher};
use crate::tab::Tab;

const STONES: &str = "#/stones?n=15&moves=1,3,4";
const MISERE: &str = "#/stones?n=15&moves=2,4,7&misere=1";

fn sheets(tab: &mut Tab) -> Vec<Value> {
    let sheets = tab.turn_to("paper")["sheets"].take();
    sheets["value"].as_array().unwrap_or_else(|| panic!("{sheets}")).clone()
}

#[test]
fn a_student_who_works_each_variant_out_has_full_marks() {
    let mut tasks = Vec::new();
    for is_varied in [false, true] {
        for link in [STONES, MISERE] {
            tasks.extend(["table", "move", "period", "play"].map(|kind| (link, kind, is_varied)));
        }
        tasks.extend(["trace", "plan"].map(|kind| ("#/tournament?preset=loseFirst", kind, is_varied)));
    }
    // A lost start has no winning move, and there the computer moves first.
    tasks.extend(["move", "play"].map(|kind| ("#/stones?n=14", kind, false)));
    let mut tab = teacher(&tasks);
    let codes = ["1", "2", "Ann", "김민수"].map(|name| hand_in(&tab, name, ""));
    tab.paste(&codes.join("\n")).unwrap();
    let marks = tab.page()["marks"]["value"].take();
    assert_eq!(marks["misunderstandings"], json!([]));
    let scores: Vec<_> = marks["rows"].as_array().unwrap().iter().map(|row| &row["score"]).collect();
    assert_eq!(json!(scores), json!([220, 220, 220, 220]));
}

#[test]
fn each_misunderstanding_is_named_and_leads_to_its_scene() {
    let ties = "#/tournament?g=AwMBIhQAAQIAAAEBAgAAAQECAAABAQIAAAEUAAEAAgIAAQACAgABAAICAAEAAgIABABSb2NrCABTY2lzc29ycwUAUGFwZXI8FA";
    let cases = [
        (STONES, "table", "skIsSanggeun", "dp-labels"),
        (STONES, "table", "opposite", "dp-labels"),
        (MISERE, "table", "otherEnding", "dp-rules"),
        (STONES, "table", "andForOr", "dp-five"),
        (STONES, "table", "takeMost", "dp-eight"),
        (STONES, "move", "leavesAWin", "dp-eight"),
        (STONES, "play", "takeMost", "dp-eight"),
        (STONES, "period", "longerPeriod", "dp-period"),
        ("#/stones?moves=2,4,7", "period", "noPreperiod", "dp-period"),
        (ties, "trace", "indexByRound", "bt-cursor"),
        ("#/tournament?preset=loseFirst", "trace", "tieEarlier", "bt-ties"),
        ("#/tournament?preset=five", "trace", "transposed", "bt-rules"),
        ("#/tournament?preset=loseFirst", "plan", "neverLoses", "bt-greedy"),
    ];
    for (link, kind, belief, scene) in cases {
        let mut tab = teacher(&[(link, kind, false)]);
        tab.paste(&[hand_in(&tab, "Ann", belief), hand_in(&tab, "Bo", "")].join(" ")).unwrap();
        let marks = tab.turn_to("class")["marks"]["value"].take();
        assert_eq!(
            marks["misunderstandings"],
            json!([{"what": belief, "students": 1, "scene": scene}]),
            "{kind}"
        );
        assert!(marks["rows"][0]["score"].as_u64() < Some(10));
        tab.teach(json!({"address": scene}));
        assert_eq!(tab.frame()["scene"]["id"], scene);
        tab.send(json!({"lesson": "leave"}));
        assert_eq!(tab.page()["kind"], "class");
    }
}

#[test]
fn answers_that_were_worked_out_under_a_rarer_wrong_rule_name_it() {
    let cases: [(&str, &str, &[u64], &str); 8] = [
        ("#/stones?n=1&labels=outcomes", "table", &[0, 1, 0], "winIsSanggeun"),
        // Taking 1, 3 or 4, the fewest moves are 0, 1, 2, 1, 1, 2, 2, 2, 2, 3.
        ("#/stones?n=9", "table", &[0, 1, 0, 1, 1, 0, 0, 0, 0, 1], "fewestMoves"),
        ("#/stones?n=9&misere=1", "table", &[1, 0, 1, 0, 0, 0, 0, 1, 0, 1], "misereSwap"),
        ("#/game?preset=kayles&at=5", "table", &[0, 1, 1, 1, 1, 1], "outcomesForGrundy"),
        ("#/game?preset=kayles&at=5", "table", &[0, 1, 2, 0, 1, 2], "sumForXor"),
        (STONES, "move", &[0], "missesWin"),
        ("#/stones?n=14", "move", &[1], "expectsAWin"),
        (STONES, "period", &[5, 0], "periodFromMoves"),
    ];
    for (link, kind, answers, belief) in cases {
        let mut tab = student(&teacher(&[(link, kind, false)]), "Ann");
        answers.iter().enumerate().for_each(|(blank, &value)| tab.put(0, blank, value));
        tab.hand_in();
        assert_eq!(tab.open_task(0)["marking"]["misunderstandings"], json!([belief]));
    }
}

#[test]
fn a_tie_rule_is_told_from_the_others_by_several_ties() {
    // The student has Kyunghee take round 1 outright, and makes the next two rounds ties.
    let mut teacher = Tab::new("");
    teacher.paste("3 3\n1 0 0\n2 1 0\n2 2 1\n2 2 2 2 2 2 2\n2 2 2 2 2 2 2").unwrap();
    teacher.teach(json!("new"));
    teacher.turn_to("tasks");
    teacher.teach(json!({"addTask": ["trace", "tournament"]}));
    for (second, third, belief) in [(1, 0, "tieChallenger"), (0, 1, "tieStayer"), (0, 0, "tieEarlier")] {
        let mut tab = student(&teacher, "Ann");
        let order = tab.open_task(0)["board"]["value"]["order"].take();
        let [first, next] = [0, 1].map(|turn| order[turn].as_u64().unwrap());
        for (blank, value) in [0, (first + 1) % 3, 1, 0, 0, second, 0, next, third].into_iter().enumerate() {
            tab.put(0, blank, value);
        }
        tab.hand_in();
        assert_eq!(tab.open_task(0)["marking"]["misunderstandings"], json!([belief]));
    }
}

#[test]
fn one_slip_is_explained_and_is_no_misunderstanding() {
    let mut tab = student(&teacher(&[(STONES, "table", false)]), "Ann");
    solve(&mut tab, 0, "");
    tab.put(0, 5, 0);
    tab.study(json!({"check": {"task": 0}}));
    let task = tab.work()["open"].take();
    assert_eq!((&task["earned"], &task["marking"]["misunderstandings"]), (&json!(9), &json!([])));
    let why = json!({"kind": "position", "position": "5", "outcome": "win", "winning": {"take": "3", "to": "2"}, "legal": 3});
    assert_eq!(task["marking"]["explanations"][0], why);
    assert_eq!(
        task["marking"]["explanations"][2],
        json!({"kind": "shares", "losses": [5, 5], "others": [11, 12]})
    );
}

#[test]
fn after_a_wrong_last_cell_neither_its_winner_nor_the_true_one_costs_again() {
    for changyoung_wins in [0, 1] {
        let mut tab = student(&teacher(&[(STONES, "table", false)]), "Ann");
        solve(&mut tab, 0, "");
        tab.put(0, 15, 0);
        tab.put(0, 16, changyoung_wins);
        tab.study(json!({"check": {"task": 0}}));
        let marking = tab.work()["open"]["marking"].take();
        assert_eq!(marking["parts"].as_array().unwrap()[15..], ["wrong", "right"]);
        assert_eq!(
            marking["explanations"][2],
            json!({"kind": "readingOfWrongCell", "position": "15", "outcome": "win"})
        );
    }
}

#[test]
fn a_table_of_a_game_that_splits_takes_grundy_values() {
    let mut tab = student(&teacher(&[("#/game?preset=kayles&at=9", "table", false)]), "Ann");
    for (cell, value) in [0, 1, 2, 3, 1, 4, 3, 2, 1, 4].into_iter().enumerate() {
        tab.put(0, cell, value);
    }
    tab.hand_in();
    assert_eq!(tab.work()["tasks"][0]["earned"], 10);
}

#[test]
fn variants_keep_to_their_bounds_are_alike_and_have_different_answers() {
    let mut tab = teacher(&[
        (MISERE, "table", true),
        ("#/tournament?preset=five", "trace", true),
        (STONES, "move", true),
    ]);
    tab.edit_task(json!({"least": "30"}));
    tab.edit_task(json!({"most": "50"}));
    let sheets = sheets(&mut tab);
    let all = |task: usize, pointer: &str| -> Vec<Value> {
        sheets.iter().map(|sheet| sheet[task].pointer(pointer).unwrap().clone()).collect()
    };
    let different = |values: &[Value]| values.iter().map(Value::to_string).collect::<BTreeSet<_>>().len();
    let lengths = |values: Vec<Value>, keep: fn(&&Value) -> bool| -> BTreeSet<_> {
        values.iter().map(|list| list.as_array().unwrap().iter().filter(keep).count()).collect()
    };

    assert!(all(0, "/game/value/draft").iter().all(|draft| draft["misere"] == true && draft["pile"] == "15"));
    assert_eq!(different(&all(0, "/key/values")[..20]), 20);
    let losses = lengths(all(0, "/key/values"), |value| **value == 0);
    assert!(losses.last().unwrap() - losses.first().unwrap() <= 2, "{losses:?}");

    assert_eq!(different(&all(1, "/game/value/matrix")), 1);
    assert_eq!(different(&all(1, "/key/rounds")[..12]), 12);
    assert_eq!(lengths(all(1, "/key/rounds"), |_| true).len(), 1);

    let piles = all(2, "/board/value/position");
    assert!(piles.iter().all(|pile| (30..=50).contains(&pile.as_str().unwrap().parse().unwrap())));
    assert_ne!(sheets[0][2]["key"]["winning"][0]["take"], sheets[1][2]["key"]["winning"][0]["take"]);
}

#[test]
fn a_variant_follows_from_the_seed_and_the_name_however_it_is_spelt() {
    let mut tab = teacher(&[(STONES, "table", true), (STONES, "period", true)]);
    let games = |tab: &Tab, name: &str| {
        let mut student = student(tab, name);
        [0, 1].map(|task| student.open_task(task)["game"].take())
    };
    assert_eq!(games(&tab, "Ann Lee"), games(&tab, " ann  LEE "));
    assert_eq!(games(&tab, "김민수"), games(&tab, "김 \u{1106}\u{1175}\u{11ab}수"));
    let before = games(&tab, "7");
    assert_eq!(before, games(&tab, "０７번"));
    assert_eq!(before[0], sheets(&mut tab)[6][0]["game"]);
    tab.turn_to("tasks");
    tab.teach(json!({"showTask": 0}));
    tab.edit_task(json!("dealAgain"));
    let after = games(&tab, "7");
    assert!(before[0] != after[0] && before[1] == after[1]);

    let different = |names: &[String], task: usize| {
        names.iter().map(|name| games(&tab, name)[task].to_string()).collect::<BTreeSet<_>>().len()
    };
    assert!(different(&["김철수", "이영희", "박민수", "최지은"].map(|name| format!("3반 {name}")), 0) > 2);
    assert_eq!(
        different(&(20_260_101..20_260_113).map(|number| number.to_string()).collect::<Vec<_>>(), 0),
        12
    );
}

#[test]
fn sheets_can_be_made_of_every_preset_as_it_stands() {
    let games = Preset::ALL.iter().map(|preset| format!("#/game?preset={}", preset.name));
    let others =
        ["#/stones", MISERE, "#/stones?n=1000000&moves=squares", "#/tournament", "#/tournament?preset=nine"];
    let mut failed = Vec::new();
    for link in games.chain(others.map(str::to_owned)) {
        let mut tab = Tab::new(&link);
        let (view, _) = (tab.view(), tab.teach(json!("makeSheets")));
        let sheets = tab.page()["sheets"].take();
        let Some(first) = sheets["value"][0].as_array() else {
            failed.push(format!("{link}: {sheets}"));
            continue;
        };
        for task in first {
            assert_eq!(task["game"]["value"]["draft"]["misere"], view["draft"]["misere"]);
        }
        assert_eq!(tab.turn_to("share")["checked"]["kind"], "done", "{link}");
    }
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn a_task_that_nobody_could_do_is_refused_before_it_goes_out() {
    let cases = [
        ("#/stones?n=1000000", "table", "outOfRange"),
        ("#/stones?n=100000", "play", "outOfRange"),
        ("#/stones?n=0", "move", "outOfRange"),
        ("#/stones?n=1&misere=1", "play", "outOfRange"),
        ("#/stones?moves=primes", "period", "endlessMoves"),
        ("#/game?preset=wythoff&at=900,900", "move", "outOfRange"),
        ("#/tournament?preset=hundredAndOne", "plan", "outOfRange"),
    ];
    for (link, kind, error) in cases {
        let mut tab = teacher(&[(STONES, "table", false), (link, kind, false)]);
        let refusal = tab.turn_to("share")["checked"]["error"]["errors"][0].take();
        assert_eq!(
            (&refusal["kind"]["kind"], &refusal["place"]["task"]),
            (&json!(error), &json!(2)),
            "{link}"
        );
    }
    let mut tab = teacher(&[(STONES, "move", true)]);
    tab.edit_task(json!({"most": "15"}));
    assert_eq!(tab.page()["open"]["spread"]["error"]["errors"][0]["kind"]["kind"], "noVariants");
}

#[test]
fn work_goes_on_in_any_order_after_the_tab_is_closed_and_in_a_second_tab() {
    let teacher = teacher(&[(STONES, "table", true), (STONES, "move", true)]);
    let mut tab = student(&teacher, "Ann");
    tab.browser.is_slow.set(true);
    tab.put(1, 0, 1);
    tab.put(0, 3, 1);
    tab.undo();
    let mut tab = tab.close_and_open("");
    let mut other = Tab::in_browser(&tab.browser, &teacher.lesson_link("assignment"));
    other.put(0, 4, 0);
    tab.put(0, 5, 1);
    assert_eq!(tab.open_task(1)["board"]["value"]["answer"], 1);
    assert_eq!(
        tab.open_task(0)["board"]["value"]["values"].as_array().unwrap()[2..7],
        [json!(null), json!(1), json!(0), json!(1), json!(null)]
    );

    tab.study(json!({"name": "Bo"}));
    assert_eq!(tab.work()["tasks"][1]["stage"], "blank");
    tab.study(json!({"name": "ann"}));
    assert_eq!(tab.work()["tasks"][1]["stage"], "answered");
}

#[test]
fn a_corrected_name_keeps_the_work_that_still_fits() {
    let mut tab = student(&teacher(&[(STONES, "table", true), (STONES, "move", false)]), "7");
    solve(&mut tab, 0, "");
    solve(&mut tab, 1, "");
    for (name, first) in [("07", "answered"), ("8", "blank"), ("7", "answered")] {
        let notice = tab.study(json!({"rename": name}));
        assert_eq!(notice, json!((first == "blank").then(|| json!({"kind": "tasksChanged", "count": 1}))));
        let tasks = tab.work()["tasks"].take();
        assert_eq!([&tasks[0]["stage"], &tasks[1]["stage"]], [first, "answered"]);
    }
}

#[test]
fn a_table_of_nothing_but_wins_earns_nothing_and_a_skipped_task_shows_its_answer() {
    let tasks = [
        ("#/game?preset=wythoff&at=3,5", "table", false),
        (STONES, "table", false),
        ("#/tournament", "trace", false),
    ];
    let mut tab = student(&teacher(&tasks), "Ann");
    (0..=24).for_each(|blank| tab.put(0, blank, 1));
    tab.hand_in();
    assert_eq!(tab.work()["tasks"][0]["earned"], 0);
    assert_eq!(
        tab.open_task(1)["marking"]["explanations"][1]["positions"],
        json!(["0", "2", "7", "9", "14"])
    );
    assert_eq!(tab.open_task(2)["marking"]["explanations"][0]["kind"], "rounds");
}

#[test]
fn a_program_is_for_the_problem_that_has_the_games_rules() {
    assert_eq!(
        teacher(&[("#/stones?moves=1,3,4&misere=1", "program", false)]).page()["open"]["problem"],
        "boj-9658"
    );
}

#[test]
fn work_goes_on_without_storage_and_says_so() {
    let mut tab = Tab::new(&teacher(&[(STONES, "table", false)]).lesson_link("assignment"));
    tab.browser.is_full.set(true);
    tab.study(json!({"name": "Ann with a long name"}));
    solve(&mut tab, 0, "");
    tab.hand_in();
    assert_eq!(
        (&tab.work()["tasks"][0]["earned"], &tab.frame()["status"]["isSaving"]),
        (&json!(10), &json!(false))
    );
}

#[test]
fn mistakes_show_when_the_teacher_chose_and_then_no_answer_changes() {
    for (feedback, is_at_once) in [("at-once", true), ("at-end", false)] {
        let mut teacher = teacher(&[(STONES, "move", false), (STONES, "table", false)]);
        teacher.try_edit_lesson(json!({"feedback": feedback})).unwrap();
        let mut tab = student(&teacher, "Ann");
        tab.put(0, 0, 2);
        let task = tab.open_task(0);
        assert!(task["marking"].is_null() && task["key"].is_null() && tab.work()["code"].is_null());
        tab.study(json!({"check": {"task": 0}}));
        assert_eq!(tab.open_task(0)["marking"].is_object(), is_at_once);
        tab.put(0, 0, 1);
        let code = tab.hand_in();
        assert_eq!(tab.open_task(0)["earned"], if is_at_once { 0 } else { 10 });
        tab.put(1, 0, 0);
        assert_eq!(tab.hand_in(), code);
    }
}

#[test]
fn a_teachers_trial_is_kept_from_students_and_starts_afresh() {
    let mut tab = teacher(&[(STONES, "move", false)]);
    for _ in 0..2 {
        tab.teach(json!("tryAsStudent"));
        tab.study(json!({"name": "Me"}));
        assert_eq!(tab.work()["tasks"][0]["stage"], "blank");
        tab.hand_in();
        tab.reload();
        assert_eq!(tab.frame()["assignment"]["isTrial"], true);
        let sent = Tab::in_browser(&tab.browser, &tab.link()).frame()["assignment"].take();
        assert_eq!((&sent["isTrial"], &sent["name"]), (&json!(false), &Value::Null));
    }
}

#[test]
fn whatever_a_student_presses_the_teacher_sees_their_board_and_their_mark() {
    let mut tasks = Vec::from(["table", "move", "period", "play"].map(|kind| ("#/stones?n=9", kind, true)));
    tasks.extend(["table", "move", "play"].map(|kind| ("#/game?preset=kayles&at=6", kind, false)));
    tasks.extend(["trace", "plan"].map(|kind| ("#/tournament", kind, true)));
    let mut tab = teacher(&tasks);
    for seed in 0..6 {
        let (mut own, random) = (student(&tab, &format!("S{seed}")), &mut Random::new(seed));
        for _ in 0..400 {
            let value = Some(if random.below(20) == 0 { random.bits() } else { random.between(0, 3) });
            own.put(random.below(tasks.len() + 1), random.below(12), value.filter(|_| random.below(12) > 0));
        }
        let code = own.hand_in();
        tab.paste(&code).unwrap();
        for task in 0..tasks.len() {
            tab.teach(json!({"replay": {"code": code, "task": task}}));
            assert_eq!(tab.page()["attempt"]["value"]["view"], own.open_task(task));
        }
    }
}

#[test]
fn endless_changes_of_mind_keep_the_answers_and_a_short_code() {
    let mut tab = student(&teacher(&[(STONES, "table", false)]), "Ann");
    solve(&mut tab, 0, "");
    for change in 0..limits::TASK_ACTIONS {
        tab.put(0, 1, change % 2);
    }
    assert!(tab.hand_in().len() < 200);
    assert_eq!(tab.work()["tasks"][0]["earned"], 10);
}
