use std::collections::HashSet;

use serde_json::json;

use crate::tab::Tab;

/// The face and the caption that the first gesture has under this name.
fn face_of(name: &str) -> [String; 2] {
    let mut tab = Tab::new("#/tournament");
    tab.change(json!({"rename": [0, name]}));
    ["face", "caption"].map(|key| tab.view()["labels"][0][key].as_str().unwrap().to_owned())
}

#[test]
fn a_face_is_an_emoji_or_else_initials() {
    for (name, face, caption) in [
        ("Fire", "🔥", "Fire"),
        ("🐲 Wyvern", "🐲", "Wyvern"),
        ("Medic 👩🏽‍⚕️", "👩🏽‍⚕️", "Medic"),
        ("🇰🇷한국", "🇰🇷", "한국"),
        ("7️⃣", "7️⃣", ""),
        ("Pikeman", "Pi", "Pikeman"),
        ("Black Knight", "BK", "Black Knight"),
        ("Unit 7", "U7", "Unit 7"),
        ("성기사", "성", "성기사"),
        ("궁수", "궁수", ""),
        ("101", "101", ""),
    ] {
        assert_eq!(face_of(name), [face, caption]);
    }
}

#[test]
fn no_two_gestures_share_initials() {
    let mut tab = Tab::new("#/tournament?preset=seven");
    for (gesture, name) in ["Archer", "Arch", "Armour", "Ar", "Aaa", "Aaaa", "Aaaaa"].into_iter().enumerate()
    {
        tab.change(json!({"rename": [gesture, name]}));
    }
    let view = tab.view();
    let faces: HashSet<_> =
        view["labels"].as_array().unwrap().iter().map(|label| label["face"].to_string()).collect();
    assert_eq!((faces.len(), &view["labels"][3]["face"]), (7, &json!("Ar")));
}

#[test]
fn a_chosen_emoji_replaces_the_last_and_goes_into_links() {
    let mut tab = Tab::new("#/tournament");
    for (emoji, name) in [("🪨", "🪨 Rock"), ("⚔️", "⚔️ Rock"), ("", "Rock")] {
        tab.change(json!({"emoji": [0, emoji]}));
        assert_eq!(Tab::new(&tab.link()).view()["labels"][0]["name"], name);
    }
}

#[test]
fn a_gesture_is_found_by_part_of_its_name() {
    let tab = Tab::new("#/tournament?preset=hundredAndOne&lang=ko");
    for (typed, found) in
        [("회오", json!(1)), ("너마", json!(0)), ("101", json!(100)), (" ", json!(null)), ("zz", json!(null))]
    {
        assert_eq!(
            tab.query(json!({"game": {"tournament": {"find": typed}}}))["value"]["value"],
            found,
            "{typed}"
        );
    }
}
