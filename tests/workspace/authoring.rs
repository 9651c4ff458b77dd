//! Writing a lesson, keeping it, and giving it to others.

use serde_json::{Value, json};
use winlose::limits;

use crate::class::teacher;
use crate::tab::Tab;

fn en(text: &str) -> Value {
    json!({"language": "en", "text": text})
}

/// With a scene for each link, titled A, B, C.
fn author(links: &[&str]) -> Tab {
    let mut tab = Tab::new("");
    for (link, title) in links.iter().zip(["A", "B", "C"]) {
        tab.follow(link);
        tab.teach(json!("addView"));
        tab.edit_scene(json!({"title": en(title)}));
    }
    tab
}

fn titles(tab: &Tab) -> Value {
    tab.page()["titles"].take()
}

#[test]
fn every_mode_of_every_game_can_be_a_scene_and_comes_back_as_it_was() {
    let mut tab = Tab::new("");
    let mut views = Vec::new();
    for game in ["stones", "tournament", "game"] {
        tab.send(json!({"openGame": game}));
        for mode in tab.frame()["modes"].as_array().unwrap() {
            tab.send(json!({"openGame": game}));
            tab.open_mode(mode.as_str().unwrap());
            tab.send(json!({"seek": {"to": 2}}));
            views.push((tab.screen(), tab.view()));
            tab.teach(json!("addView"));
            assert_eq!(tab.page()["open"]["ready"]["kind"], "done");
        }
    }
    let mut class = Tab::new(&tab.lesson_link("lesson"));
    for view in views {
        assert_eq!((class.screen(), class.view()), view);
        class.page_down();
    }
    assert!(class.frame()["scene"].is_null());
}

#[test]
fn scenes_are_reordered_duplicated_and_deleted_and_each_is_one_undo() {
    let mut tab = author(&["#/stones?n=5", "#/stones?n=6", "#/tournament"]);
    let steps = [
        ("earlier", json!(["A", "C", "B"])),
        ("duplicate", json!(["A", "C", "C", "B"])),
        ("later", json!(["A", "C", "B", "C"])),
        ("delete", json!(["A", "C", "B"])),
    ];
    for (edit, after) in &steps {
        tab.edit_scene(json!({"list": edit}));
        assert_eq!(titles(&tab), *after);
    }
    for (_, after) in steps.iter().rev() {
        assert_eq!(titles(&tab), *after);
        tab.undo();
    }
    tab.reload();
    assert_eq!(titles(&tab), json!(["A", "B", "C"]));
}

#[test]
fn a_ready_made_question_has_the_solvers_answer_and_another_is_warned_of() {
    let cases = [
        ("#/stones?n=14", "who-wins", "Changyoung"),
        ("#/stones?n=14&misere=1", "who-wins", "Sanggeun"),
        ("#/stones?n=14&mode=play&players=people&first=changyoung", "who-wins", "Sanggeun"),
        ("#/stones?n=9&mode=play&players=people&taken=4", "which-move", "Take 3"),
        ("#/stones?n=1000000000000", "which-move", "Take 1"),
        ("#/stones?n=7", "which-move", "No move wins"),
        ("#/game?preset=wythoff&at=3,6", "which-move", "(3, 6) → (3, 5)"),
        ("#/game?preset=nim&at=3|4|5", "which-move", "3 → 1"),
        ("#/tournament?preset=loseFirst", "who-wins", "Yes"),
        ("#/tournament?preset=loseFirst&step=1", "who-takes-round", "Kyunghee"),
        ("#/tournament?preset=loseFirst&mode=play", "which-move", "1"),
    ];
    for (link, asks, answer) in cases {
        let mut tab = author(&[link]);
        tab.teach(json!({"askReadyMade": asks}));
        let form = tab.page()["open"].take();
        let (right, choices) =
            (form["scene"]["right"].as_u64().unwrap() as usize, form["scene"]["choices"].as_array().unwrap());
        assert_eq!((&choices[right]["en"], &form["solverSays"]), (&json!(answer), &Value::Null), "{link}");
        tab.edit_scene(json!({"right": (right + 1) % choices.len()}));
        assert_eq!(tab.page()["open"]["solverSays"], answer, "{link}");
    }
}

#[test]
fn a_ready_made_question_hides_the_table_and_follows_its_view() {
    let mut tab = author(&["#/stones?n=11&misere=1&mode=play"]);
    tab.teach(json!({"askReadyMade": "which-move"}));
    tab.teach(json!("preview"));
    tab.edit(json!({"pile": "10"}));
    tab.teach(json!("keepView"));
    let mut class = Tab::new(&tab.lesson_link("lesson"));
    let asked = "Whoever makes the last move loses. There are 10 stones, and it is Sanggeun’s turn. Which of these wins?";
    assert_eq!(
        (&class.frame()["scene"]["text"], &class.screen()["isTableHidden"]),
        (&json!(asked), &json!(true))
    );
    class.page_down();
    assert_eq!(class.frame()["scene"]["answer"]["rightChoice"], "No move wins");
    assert_eq!(class.view()["draft"]["pile"], "10");
}

#[test]
fn a_link_is_found_in_the_teachers_message() {
    let link = teacher(&[("#/stones", "move", false)]).lesson_link("assignment");
    for message in [
        format!("{link} due Friday"),
        format!("숙제입니다\nhttps://example.org/w.html{link}\n내일까지"),
        format!("<{link}>"),
    ] {
        let mut class = Tab::new("");
        class.paste(&message).unwrap();
        assert_eq!(class.frame()["view"], "assignment");
    }
}

#[test]
fn a_question_in_the_teachers_own_words_is_checked_too() {
    for (language, ask, wrong) in [("en", "So, who wins?", "SK"), ("ko", "누가 이길까요?", "상근이")]
    {
        let mut tab = author(&["#/stones?n=14"]);
        tab.edit_scene(json!({"ask": {"language": language, "text": ask}}));
        tab.edit_scene(json!("addChoice"));
        tab.edit_scene(json!({"choice": [0, {"language": language, "text": wrong}]}));
        tab.edit_scene(json!({"right": 0}));
        assert_eq!(tab.page()["open"]["solverSays"], "Changyoung");
    }
}

#[test]
fn our_lessons_can_be_copied_and_changed_and_the_solver_agrees_with_them() {
    let mut tab = Tab::new("");
    for lesson in 0..3 {
        tab.teach(json!({"copyOurs": lesson}));
        for scene in 0..titles(&tab).as_array().unwrap().len() {
            tab.teach(json!({"showScene": scene}));
            assert!(tab.page()["open"]["solverSays"].is_null(), "{}", tab.page()["open"]);
        }
    }
    tab.teach(json!({"showScene": 0}));
    tab.edit_scene(json!({"title": en("Mine")}));
    assert_eq!(Tab::new(&tab.lesson_link("lesson")).frame()["scene"]["title"], "Mine");
    tab.send(json!({"lesson": {"open": "pos-two"}}));
    assert_eq!(tab.frame()["scene"]["title"], "From one pile to two");

    let mut other = Tab::new("");
    other.paste(include_str!("../../src/lesson/dp.json")).unwrap();
    assert_eq!(other.frame()["scene"]["id"], "dp-lose");
}

#[test]
fn a_preview_leaves_the_open_game_alone_and_can_change_its_scenes_view() {
    let mut tab = author(&["#/tournament?preset=five"]);
    tab.follow("#/stones?n=21&step=7");
    let own = tab.picture();
    tab.turn_to("scenes");
    tab.teach(json!("preview"));
    tab.send(json!({"seek": {"to": 4}}));
    assert!(!tab.link().contains("opener"));
    tab.reload();
    tab.teach(json!("keepView"));
    assert_eq!(tab.page()["open"]["scene"]["link"], "#/tournament?v=1&preset=five&step=4");
    tab.teach(json!("preview"));
    tab.page_down();
    assert_eq!(tab.page()["kind"], "scenes");
    tab.send(json!({"openGame": "stones"}));
    assert_eq!(tab.picture(), own);
}

#[test]
fn a_clicker_goes_through_notes_and_questions_and_back() {
    let mut tab = author(&["#/stones?n=5", "#/stones?n=6", "#/stones?n=7"]);
    tab.edit_scene(json!({"ask": {"language": "ko", "text": "끝"}}));
    tab.teach(json!({"showScene": 1}));
    tab.teach(json!({"askReadyMade": "who-wins"}));
    tab.edit_scene(json!({"steps": "1"}));
    tab.teach(json!("present"));
    let place = |tab: &Tab| {
        let frame = tab.frame();
        json!([frame["scene"]["number"], frame["isAnswerHidden"], frame["step"]])
    };
    let places = [json!([1, false, 0]), json!([2, true, 0]), json!([2, false, 0]), json!([2, false, 1])];
    for expected in &places {
        assert_eq!(place(&tab), *expected);
        tab.page_down();
    }
    // It was written in one language, and is shown in that.
    assert_eq!(tab.frame()["scene"]["text"], "끝");
    // A reload forgets the clicks, so going back has to work them out.
    tab.reload();
    for expected in places.iter().rev() {
        tab.page_up();
        assert_eq!(place(&tab), *expected);
    }
}

#[test]
fn a_lesson_that_was_sent_leads_to_its_tasks_and_can_be_found_again() {
    let mut tab = teacher(&[("#/stones", "move", false)]);
    tab.teach(json!("addView"));
    let mut class = Tab::new("");
    class.open_file(tab.lesson_file(false).as_bytes()).unwrap();
    let mut class = class.close_and_open("");
    class.page_down();
    assert_eq!(class.frame()["view"], "assignment");
    class.send(json!("home"));
    let class = class.close_and_open("");
    assert_eq!(class.query(json!({"lessons": null}))["given"][1], tab.lesson_link("assignment"));
}

#[test]
fn a_cut_link_or_a_damaged_file_is_refused_with_its_cause() {
    let mut tab = author(&["#/stones?n=5"]);
    tab.add_task("#/stones", "table", false);
    let (link, file) = (tab.lesson_link("lesson"), tab.lesson_file(false));
    let cases = [
        (link[..link.len() - 20].to_owned(), "the link is damaged"),
        (file.replace("\"version\": 2", "\"version\": 3"), "from a newer winlose"),
        (file.replace("\"right\": null", "\"right\": 0"), "scene 1: the file is damaged"),
        (file.replace("n=5", "n=x"), "scene 1: the number of stones"),
        (file.replace("\"table\"", "\"plan\""), "task 1: this game has no such task"),
        (file[..file.len() - 9].to_owned(), "the file is damaged"),
    ];
    for (text, cause) in cases {
        let mut class = Tab::new("#/stones?n=3");
        let error = class.paste(&text).unwrap_err();
        assert!(error.contains(cause), "{error}");
        assert_eq!(class.view()["draft"]["pile"], "3");
    }
}

#[test]
fn a_lesson_stops_at_its_limit_of_scenes() {
    let mut tab = author(&["#/stones"]);
    let duplicate = json!({"scene": ["s1", {"list": "duplicate"}]});
    for _ in 1..limits::SCENES {
        tab.try_edit_lesson(duplicate.clone()).unwrap();
    }
    assert_eq!(
        tab.try_edit_lesson(duplicate).unwrap_err(),
        "the number of scenes must be from 0 to 200, not 201"
    );
    assert!(tab.attempt(json!({"teacher": "addView"})).is_err());
    assert_eq!(Tab::new(&tab.lesson_link("lesson")).frame()["scene"]["of"], 200);
}

#[test]
fn two_tabs_each_add_to_one_lesson() {
    let mut first = author(&["#/stones?n=5"]);
    let mut second = Tab::in_browser(&first.browser, "#/stones?n=6");
    second.teach(json!("addView"));
    first.teach(json!("addView"));
    assert_eq!(first.close_and_open("#/teach?page=scenes").frame()["teacher"]["sceneCount"], 3);
}

#[test]
fn a_deleted_lesson_comes_back_by_undo_and_another_version_never_replaces_it() {
    let mut tab = author(&["#/stones?n=5"]);
    let earlier = tab.lesson_file(false);
    tab.edit_scene(json!({"title": en("Later")}));
    let shelved =
        |tab: &Tab| Tab::in_browser(&tab.browser, "#/teach").page()["own"].as_array().unwrap().len();
    tab.teach(json!("delete"));
    assert_eq!(shelved(&tab), 0);
    tab.undo();
    assert_eq!(shelved(&tab), 1);
    for _ in 0..2 {
        tab.offer(&[("earlier.json", earlier.as_bytes())]);
        assert_eq!((shelved(&tab), titles(&tab)), (2, json!(["A"])));
    }
}

#[test]
fn a_lesson_that_cannot_be_stored_says_so_and_is_stored_once_there_is_room() {
    let mut tab = author(&["#/stones?n=5"]);
    tab.browser.is_full.set(true);
    tab.edit_scene(json!({"title": en("Kept")}));
    assert_eq!(tab.frame()["status"]["isSaving"], false);
    tab.browser.is_full.set(false);
    tab.turn_to("scenes");
    assert_eq!(titles(&tab.close_and_open("#/teach?page=scenes")), json!(["Kept"]));
}

#[test]
fn presenting_waits_on_the_last_scene_and_is_left_for_the_editor() {
    let mut tab = author(&["#/stones?n=5", "#/stones?n=6"]);
    tab.teach(json!("present"));
    (0..5).for_each(|_| tab.page_down());
    let frame = tab.frame();
    assert_eq!(
        json!([frame["view"], frame["scene"]["number"], frame["scene"]["isPreview"]]),
        json!(["present", 2, false])
    );
    tab.send(json!({"lesson": "leave"}));
    assert_eq!(tab.page()["open"]["index"], 1);
}

#[test]
fn a_ready_made_question_says_when_it_has_replaced_the_teachers_words() {
    let mut tab = author(&["#/stones?n=5"]);
    let ask = json!({"askReadyMade": "who-wins"});
    assert_eq!(tab.teach(ask.clone()), Value::Null);
    tab.edit_scene(json!({"tell": en("Mine")}));
    assert_eq!(tab.teach(ask)["kind"], "wordsReplaced");
    tab.undo();
    assert_eq!(tab.page()["open"]["scene"]["tell"]["en"], "Mine");
}
