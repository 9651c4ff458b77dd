use winlose::formats::link::{Lesson, read, write};
use winlose::formats::stones::StoneDraft;
use winlose::tournament::presets::Language;

#[test]
fn a_typed_stone_link_opens() {
    let link = read("#/stones?n=1e3&moves=4,1,3&misere=1&lang=ko").unwrap();
    assert_eq!(link.stones, StoneDraft { pile: "1000".into(), moves: "1,3,4".into(), misere: true });
    assert_eq!((link.lesson, link.language, link.step), (Lesson::Stones, Some(Language::Ko), 0));
    assert_eq!(write(&link), "#/stones?v=1&n=1000&moves=1,3,4&misere=1&lang=ko");
}

#[test]
fn what_a_link_leaves_out_takes_its_default() {
    for link in ["", "#", "#/", "#/stones"] {
        assert_eq!(
            read(link).unwrap().stones,
            StoneDraft { pile: "8".into(), moves: "1,3,4".into(), misere: false }
        );
    }
    assert_eq!(read("#/tournament").unwrap().lesson, Lesson::Tournament);
}

#[test]
fn a_damaged_or_newer_link_is_refused() {
    for (link, message) in
        [("#/chess", "damaged"), ("#/stones?v=2", "newer"), ("#/stones?n=x", "whole number")]
    {
        assert!(read(link).unwrap_err().to_string().contains(message), "{link}");
    }
}
