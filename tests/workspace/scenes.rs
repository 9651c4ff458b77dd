//! What is on show while a scene asks its question.

use serde_json::{Value, json};

use crate::tab::Tab;

fn asking(id: &str) -> Tab {
    Tab::new(&format!("#/stones?scene={id}"))
}

fn scene_ids(lesson: usize) -> Vec<String> {
    let lessons = Tab::new("").query(json!({"lessons": null}));
    let id = |scene: &Value| scene["id"].as_str().unwrap().to_owned();
    lessons["lessons"][lesson]["scenes"].as_array().unwrap().iter().map(id).collect()
}

#[test]
fn a_question_about_a_move_shows_that_pile_with_no_move_tried() {
    for (id, pile) in [("dp-five", 5), ("dp-eight", 8), ("dp-quiz-1", 12)] {
        let tab = asking(id);
        assert!(tab.frame()["scene"]["text"].as_str().unwrap().contains(&format!(" {pile} stones")));
        let screen = tab.screen();
        assert_eq!(
            json!([screen["event"]["kind"], screen["current"], screen["filled"]]),
            json!(["ask", pile, pile])
        );
    }
}

#[test]
fn a_question_about_the_winner_shows_that_pile_and_that_player_to_move() {
    for (id, pile) in [("dp-labels", 4), ("dp-quiz-2", 100)] {
        let position = asking(id).screen()["game"]["position"].take();
        assert_eq!(
            json!([position["pile"], position["toMove"], position["turns"]]),
            json!([pile, "changyoung", []])
        );
    }
}

#[test]
fn the_scene_about_one_cell_has_it_lit_in_both_games() {
    let mut tab = asking("dp-fixed");
    for pile in [5, 10] {
        assert_eq!(json!([tab.screen()["current"], tab.screen()["lastCell"]]), json!([2, pile]));
        tab.page_down();
    }
}

#[test]
fn a_clicker_fills_the_last_cells_of_the_table_one_by_one() {
    let mut tab = asking("dp-predict");
    let mut filled = Vec::new();
    tab.page_down();
    while tab.frame()["scene"]["id"] == "dp-predict" {
        filled.push(tab.screen()["filled"].take());
        tab.page_down();
    }
    filled.dedup();
    assert_eq!(filled, [7, 8, 9, 10]);
}

#[test]
fn no_scene_shows_a_cell_that_a_later_one_asks_for() {
    let last_cell_told = |id: &String| {
        let mut tab = asking(id);
        tab.page_down();
        let screen = tab.screen();
        let is_shown = screen["isTableHidden"] != true && ["watch", "play"].contains(&tab.mode().as_str());
        if is_shown { screen["lastCell"].as_u64().unwrap() } else { 0 }
    };
    let ids = scene_ids(0);
    for (asker, first_unknown) in [("dp-predict", 5), ("dp-quiz-1", 12)] {
        for id in ids.iter().take_while(|id| *id != asker) {
            assert!(last_cell_told(id) < first_unknown, "{id} answers {asker}");
        }
    }
}

#[test]
fn no_scene_plays_the_round_that_a_later_one_asks_about() {
    for id in scene_ids(1).iter().take_while(|id| *id != "bt-ties") {
        let mut tab = asking(id);
        while tab.frame()["scene"]["id"] == *id {
            let stage = tab.screen()["stage"].take();
            assert!(stage["number"] == 1 || stage["round"].is_null(), "{id}");
            tab.page_down();
        }
    }
    for id in ["bt-cursor", "bt-ties", "bt-quiz-1"] {
        let stage = asking(id).screen()["stage"].take();
        assert_eq!(json!([stage["number"], stage["phase"]]), json!([2, "faceOff"]), "{id}");
    }
}
