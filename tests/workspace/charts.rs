//! A designer's chart: pasted, weighed, edited and passed on.

use serde_json::{Value, json};

use crate::tab::Tab;

const RATES: &str = "\tWood\tFrost\tIron\tFlame
Wood\t50%\t60%\t70%\t30%
Frost\t40%\t50%\t60%\t30%
Iron\t30%\t40%\t50%\t70%
Flame\t70%\t70%\t30%\t50%";

fn with_chart(text: &str) -> Tab {
    let mut tab = Tab::new("#/tournament?mode=experiment");
    tab.paste(text).unwrap();
    tab
}

fn balance(tab: &Tab) -> Value {
    tab.screen()["topic"]["value"]["value"].take()
}

fn attempt_change(tab: &mut Tab, edit: Value) -> Result<Value, String> {
    tab.attempt(json!({"input": tab.edit_input(json!({"change": {"edit": edit, "repair": false}}))}))
}

#[test]
fn a_pasted_chart_is_weighed_and_one_cell_moves_its_mix_through_a_link() {
    let mut tab = with_chart(RATES);
    let before = balance(&tab);
    assert_eq!(before["finding"], json!({"kind": "dominated", "gesture": 1, "by": 0}));
    assert_eq!(before["evidence"], json!({"rows": [1, 0], "columns": [0, 1, 2, 3]}));
    assert_eq!(before["mix"]["fractions"], json!(["1/3", "0", "1/3", "1/3"]));
    assert_eq!(before["averages"][0], 160.0 / 3.0);

    tab.change(json!({"number": [0, 2, "90"]}));
    assert_eq!(tab.view()["chart"]["cells"][2][0], 10.0);
    assert_eq!(balance(&tab)["mix"]["fractions"], json!(["1/4", "0", "1/4", "1/2"]));
    assert!(tab.link().starts_with("#/tournament?v=2&g2="));
    assert_eq!(Tab::new(&tab.link()).picture(), tab.picture());
    for export in [
        tab.query(json!({"file": null})),
        tab.query(json!({"game": {"tournament": {"sheet": null}}}))["value"]["value"].take(),
    ] {
        assert_eq!(with_chart(export.as_str().unwrap()).view(), tab.view());
    }
    tab.undo();
    assert_eq!(balance(&tab), before);
}

#[test]
fn a_charts_edits_keep_its_numbers_in_step_with_who_wins() {
    let mut tab = with_chart(RATES);
    let pair =
        |tab: &Tab| [(0, 1), (1, 0)].map(|(row, column)| tab.view()["chart"]["cells"][row][column].take());
    for (edit, cells) in [("flip", [40.0, 60.0]), ("tie", [50.0, 50.0]), ("flip", [60.0, 40.0])] {
        tab.change(json!({edit: [0, 1]}));
        assert_eq!(pair(&tab), cells);
    }
    tab.change(json!({"number": [0, 1, "80–20"]}));
    assert_eq!(pair(&tab), [80.0, 20.0]);
    tab.change(json!({"number": [0, 1, "3-1"]}));
    assert_eq!(pair(&tab), [75.0, 25.0]);
    tab.change(json!({"addGesture": "en"}));
    tab.change(json!({"removeGesture": 2}));
    assert_eq!(tab.view()["chart"]["cells"][3], json!([50.0, 50.0, 50.0, 50.0]));
    assert!(
        attempt_change(&mut tab, json!({"number": [0, 1, "140"]})).unwrap_err().contains("adds up to 100%")
    );
    assert!(
        attempt_change(&mut tab, json!({"number": [0, 1, "lots"]})).unwrap_err().contains("not a number")
    );

    // Multipliers have no total, so the mirror stays.
    let mut tab = Tab::new("#/tournament?preset=spells");
    tab.change(json!({"number": [0, 1, "¼"]}));
    assert_eq!((pair(&tab), tab.view()["matrix"][0][1].take()), ([0.25, 0.5].map(Value::from), json!(0)));
}

#[test]
fn a_rate_is_typed_on_the_charts_own_scale() {
    let cell = |tab: &Tab| tab.view()["chart"]["cells"][0][1].take();
    let mut tab = with_chart(RATES);
    let doubtful = json!({"number": [0, 1, "0.7"]});
    assert!(attempt_change(&mut tab, doubtful.clone()).unwrap_err().contains("for 70% type 70"));
    tab.send(json!({"input": tab.edit_input(json!({"change": {"edit": doubtful, "repair": true}}))}));
    assert_eq!(cell(&tab), 70.0);
    for (typed, number) in [("0", 0.0), ("1", 1.0), ("0.7%", 0.7), ("0.8", 0.8)] {
        tab.change(json!({"number": [0, 1, typed]}));
        assert_eq!(cell(&tab), number);
    }

    let mut tab = with_chart(",a,b\na,0.5,0.6\nb,0.4,0.5");
    for (typed, number) in [("70%", 0.7), ("0.5%", 0.005), ("0.3", 0.3)] {
        tab.change(json!({"number": [0, 1, typed]}));
        assert_eq!(cell(&tab), number);
    }
}

#[test]
fn gestures_that_do_the_same_are_pointed_out() {
    let shown = balance(&with_chart("a beats b and d, b beats c, d beats c, c beats a"));
    assert_eq!(shown["twins"], json!([[1, 2]]));
    assert_eq!(shown["finding"], json!({"kind": "twin", "gesture": 1, "of": 2}));
    assert_eq!(shown["evidence"]["rows"], json!([1, 2]));
    assert_eq!(shown["ranking"], json!([0, 3, 1, 2]));
    assert_eq!(balance(&with_chart(RATES))["twins"], json!([]));
}

#[test]
fn each_table_leads_with_what_matters_most() {
    for (game, finding) in [
        ("preset=five", json!({"kind": "even"})),
        ("preset=loseFirst", json!({"kind": "unbeaten", "gesture": 2})),
        ("preset=elements", json!({"kind": "dominated", "gesture": 5, "by": 0})),
        ("preset=beasts&about=0", json!({"kind": "unused", "gesture": 0})),
        ("preset=beasts&about=2", json!({"kind": "used", "gesture": 2})),
    ] {
        assert_eq!(
            balance(&Tab::new(&format!("#/tournament?mode=experiment&{game}")))["finding"],
            finding,
            "{game}"
        );
    }
    assert_eq!(balance(&Tab::new("#/tournament?mode=experiment&preset=spells"))["mix"]["unique"], false);
    let hopeless = "a beats b, b beats c, c beats a\nd loses to a, b and c";
    assert_eq!(balance(&with_chart(hopeless))["finding"], json!({"kind": "hopeless", "gesture": 3}));
    assert_eq!(
        balance(&with_chart(",a,b,c\na,,70%,40%\nb,,,60%\nc"))["finding"],
        json!({"kind": "favourite", "gesture": 2})
    );
    assert_eq!(balance(&with_chart(",a,b\na,,D\nb"))["finding"]["kind"], "allTies");
}

#[test]
fn the_offered_flips_even_a_table_once_however_often_they_are_sent() {
    let mut tab = Tab::new("#/tournament?mode=experiment&preset=loseFirst");
    let flips = json!({"flipAll": balance(&tab)["evening"]["all"]});
    for _ in 0..2 {
        tab.change(flips.clone());
        assert_eq!(balance(&tab)["finding"]["kind"], "even");
    }
}

#[test]
fn quick_tournaments_settle_on_the_seats() {
    let mut tab = Tab::new("#/tournament?mode=experiment&preset=elements&topic=seats");
    let chances = |tab: &Tab| tab.screen()["topic"]["value"]["chances"]["value"].take();
    assert_eq!(chances(&tab)["tallies"], json!([0, 0, 0]));
    let mut all = Vec::new();
    for action in [json!({"throws": "random"}), json!({"throws": "mix"}), json!("playAgain")] {
        tab.act(action);
        tab.send(json!({"seek": {"to": 50}}));
        let shown = chances(&tab);
        for seat in 0..3 {
            let tally = shown["tallies"][seat].as_f64().unwrap() / 500.0;
            assert!((tally - shown["seats"]["chances"][seat].as_f64().unwrap()).abs() < 0.07, "{shown}");
        }
        all.push(shown);
    }
    assert!(all[0]["seats"] != all[1]["seats"] && all[1]["seats"] == all[2]["seats"] && all[1] != all[2]);
}

#[test]
fn players_are_renamed_and_only_what_format_1_cannot_say_is_format_2() {
    let mut tab = Tab::new("#/tournament?preset=elements");
    tab.change(json!({"shuffle": 7}));
    let plain = tab.link();
    assert!(
        plain.starts_with("#/tournament?v=1&g=") && plain != Tab::new("#/tournament?preset=elements").link()
    );
    assert!(tab.query(json!({"file": null})).as_str().unwrap().contains("\"version\":1"));
    tab.change(json!({"renamePlayer": ["minho", " Max "]}));
    assert_eq!(Tab::new(&tab.link()).view()["players"], json!(["", "", "Max"]));
    for taken in ["max", "경희"] {
        assert!(
            attempt_change(&mut tab, json!({"renamePlayer": ["jiwoo", taken]}))
                .unwrap_err()
                .contains("two players")
        );
    }
    tab.paste(RATES).unwrap();
    assert_eq!((tab.view()["players"][2].take(), tab.mode()), (json!("Max"), "experiment".into()));
    tab.undo();
    tab.change(json!({"renamePlayer": ["minho", "민호"]}));
    assert_eq!(tab.link(), plain);
}

#[test]
fn a_doubtful_chart_is_pictured_and_changes_nothing_until_it_is_accepted() {
    let mut tab = Tab::new("#/tournament");
    let text = "Defending,a,b,Cost\na,,W,9\nb,L,,7";
    assert!(tab.paste(text).is_err() && tab.frame()["status"]["canUndo"] == false);
    let picture = tab.query(json!({"chart": {"source": {"text": text}, "repair": false}}));
    assert_eq!(picture["columns"][2], json!({"number": 4, "title": "Cost", "isKept": false}));
    assert_eq!(picture["cells"][0][1], json!({"text": "W", "outcome": 2}));
    let corrections = json!({"meanings": [], "lines": [], "isAccepted": true});
    let notice =
        tab.send(json!({"import": {"source": {"text": text}, "repair": false, "corrections": corrections}}));
    let reading = &notice["reading"]["source"]["chart"];
    assert_eq!((&reading["example"], &reading["sequences"]), (&json!(["b", "a"]), &json!("supplied")));
}
