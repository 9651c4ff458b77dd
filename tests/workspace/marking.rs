//! Hand-ins as they really come back, and what the teacher gets from them.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Cursor, Write};
use std::rc::Rc;

use assert_cmd::Command;
use serde_json::{Value, json};
use winlose::formats::hand_in::{read, write};
use winlose::lesson::class_list::call;
use winlose::lesson::work::HandIn;
use winlose::limits;

use crate::class::{hand_in, solve, student, teacher};
use crate::tab::{Browser, Tab};

const CLASS: &str = "tests/fixtures/v2/class";
const STONES: &str = "#/stones?n=15&moves=1,3,4";

fn fixture(name: &str) -> String {
    fs::read_to_string(format!("{CLASS}/{name}")).unwrap()
}

fn two_tasks() -> Tab {
    teacher(&[(STONES, "table", false), (STONES, "move", false)])
}

/// The exit status, the output and the errors.
fn mark(args: &[&str], input: &str) -> (i32, String, String) {
    let ran = Command::new(env!("CARGO_BIN_EXE_winlose"))
        .arg("mark")
        .args(args)
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().replace('\r', "");
    (ran.status.code().unwrap(), text(ran.stdout), text(ran.stderr))
}

#[test]
fn a_chat_log_gives_each_hand_in_once_and_names_what_is_wrong() {
    let mut tab = two_tasks();
    let [ann, bo, other_bo, cy] = [("Ann", ""), ("Bo", "skIsSanggeun"), ("bo", "leavesAWin"), ("Cy", "")]
        .map(|(name, belief)| hand_in(&tab, name, belief));
    let elsewhere = hand_in(&teacher(&[("#/stones?n=9", "table", false)]), "Di", "");
    let log = [
        format!("[Teacher] [9:00 AM] {}", tab.lesson_link("assignment")),
        format!("[Ann] [9:14 AM] here:{ann}THANKS"),
        format!("[보] [오전 9:15] `{bo}`입니다 {other_bo}."),
        format!("[Cy] {}…", &cy[..40]),
        format!("[Di] {elsewhere}"),
        format!("> {}\r\n> {}", &ann[..30], &ann[30..]),
        "what is WL2?".to_owned(),
    ];
    tab.paste(&log.join("\n")).unwrap();
    let refused = [
        json!({"file": "", "line": 4, "name": "Cy", "reason": "cut", "hasOther": false}),
        json!({"file": "", "line": 5, "name": "Di", "reason": "otherAssignment", "hasOther": false}),
    ];
    assert_eq!(tab.page()["receipt"], json!({"added": 3, "repeated": 1, "refused": refused}));
    let csv = tab.csv();
    let mut rows: Vec<_> = csv.lines().map(|row| row.replace(" (1/2)", "*").replace(" (2/2)", "*")).collect();
    rows.sort();
    assert_eq!(
        rows,
        ["Ann,20,20,10,10", "Bo*,19,20,9,10", "bo*,10,20,10,0", "name,score,out_of,task1_table,task2_move"]
    );
    let heat = tab.page()["marks"]["value"]["columns"][0]["heat"].take();
    assert_eq!((&heat[15]["wrong"], &heat[16]), (&json!(0), &json!({"right": 2, "wrong": 1, "blank": 0})));
}

#[test]
fn a_refusal_stays_until_that_student_has_handed_in_and_a_respelt_name_is_a_repeat() {
    let mut tab = two_tasks();
    let [ann, bo, again] = ["Ann Lee", "Bo", "ann lee"].map(|name| hand_in(&tab, name, ""));
    for (pasted, added, refused) in [(&ann[..40], 0, 1), (&bo, 1, 1), (&ann, 1, 0), (&again, 0, 0)] {
        let receipt = tab.offer(&[("", pasted.as_bytes())]);
        assert_eq!(
            (&receipt["added"], receipt["refused"].as_array().unwrap().len()),
            (&json!(added), refused)
        );
    }
    assert_eq!(tab.offer(&[("", &ann.as_bytes()[..40])])["refused"][0]["hasOther"], true);
}

#[test]
fn no_cut_or_mistyped_code_is_ever_marked() {
    let code = hand_in(&two_tasks(), "김민수", "");
    assert!(code.len() < 150 && code.bytes().all(|letter| letter.is_ascii_alphanumeric()), "{code}");
    for at in 3..code.len() {
        assert!(read(&code[..at]).is_err());
        let other = if &code[at..=at] == "Q" { "A" } else { "Q" };
        assert!(read(&format!("{}{other}{}", &code[..at], &code[at + 1..])).is_err());
    }
}

#[test]
fn files_are_read_however_they_were_saved_and_one_bad_file_stops_no_other() {
    let mut tab = two_tasks();
    let [ann, bo, cy, di] = ["Ann", "Bo", "Cy", "Di"].map(|name| hand_in(&tab, name, ""));
    let utf16: Vec<_> = format!("\u{feff}{bo}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let korean = encoding_rs::EUC_KR.encode(&format!("선생님 과제 제출합니다\r\n{cy}")).0.into_owned();
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("Di/work.txt", di.as_str()), ("Ed/work.txt", "I forgot")] {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let zip = zip.finish().unwrap().into_inner();
    let files: [(&str, &[u8]); 5] = [
        ("photo.png", b"\x89PNG\0\0"),
        ("a.txt", ann.as_bytes()),
        ("b.txt", &utf16),
        ("c.txt", &korean),
        ("all.zip", &zip),
    ];
    let receipt = tab.offer(&files);
    let refused: Vec<_> =
        receipt["refused"].as_array().unwrap().iter().map(|refusal| &refusal["file"]).collect();
    assert_eq!(json!([receipt["added"], refused]), json!([4, ["photo.png", "all.zip/Ed/work.txt"]]));
}

#[test]
fn a_hand_in_finds_its_own_assignment_or_says_that_it_is_not_here() {
    let mut tab = two_tasks();
    let (code, link) = (hand_in(&tab, "Ann", ""), tab.lesson_link("assignment"));
    tab.teach(json!("copy"));
    assert_eq!(tab.offer(&[("", code.as_bytes())])["refused"][0]["reason"], "otherAssignment");
    let mut later = tab.close_and_open("#/stones");
    later.paste(&code).unwrap();
    assert!(later.csv().contains("Ann,20,20"));

    let mut elsewhere = Tab::new("#/teach");
    assert!(elsewhere.paste(&code).unwrap_err().contains("open their assignment first"));
    elsewhere.offer(&[("", link.as_bytes())]);
    elsewhere.paste(&code).unwrap();
    assert_eq!(elsewhere.csv(), later.csv());
}

#[test]
fn a_student_who_sends_the_link_back_is_named_and_stops_nobody() {
    let mut tab = two_tasks();
    let (code, link) = (hand_in(&tab, "Ann", ""), tab.lesson_link("assignment"));
    tab.edit_task(json!({"points": "5"}));
    let receipt = tab.offer(&[
        ("bo.txt", link.as_bytes()),
        ("cy.txt", &link.as_bytes()[..60]),
        ("ann.txt", code.as_bytes()),
    ]);
    assert_eq!([&receipt["refused"][0]["file"], &receipt["refused"][1]["file"]], ["bo.txt", "cy.txt"]);
    assert!(tab.csv().ends_with("Ann,15,15,10,5\n"));

    // Where the lesson is not stored, the link above the codes brings it.
    let mut elsewhere = Tab::new("#/teach");
    elsewhere.offer(&[("", format!("{link}\n{code}").as_bytes())]);
    assert!(elsewhere.csv().ends_with("Ann,20,20,10,10\n"));
}

#[test]
fn undo_in_one_tab_takes_no_hand_in_from_another() {
    let mut first = two_tasks();
    let mut second = Tab::in_browser(&first.browser, "#/teach?page=marks");
    second.paste(&hand_in(&first, "Ann", "")).unwrap();
    first.undo();
    first.undo();
    assert!(first.close_and_open("#/teach?page=marks").csv().ends_with("Ann,20,20,10,10\n"));
}

#[test]
fn several_lessons_that_are_dropped_at_once_are_all_kept() {
    let mut tab = Tab::new("#/teach");
    let files = [two_tasks().lesson_file(true), fixture("results.json"), fixture("link.txt")];
    tab.offer(&files.each_ref().map(|file| ("backup", file.as_bytes())));
    let own = tab.close_and_open("#/teach").page()["own"].take();
    assert_eq!(
        json!(own.as_array().unwrap().iter().map(|lesson| &lesson["handIns"]).collect::<Vec<_>>()),
        json!([4, 0])
    );
}

#[test]
fn editing_the_assignment_later_unmarks_only_the_task_that_changed() {
    let mut tab = two_tasks();
    tab.paste(&hand_in(&tab, "Ann", "")).unwrap();
    tab.turn_to("tasks");
    tab.edit_task(json!({"list": "earlier"}));
    tab.edit_task(json!({"points": "3"}));
    tab.edit_task(json!({"note": {"language": "en", "text": "Think."}}));
    assert!(tab.csv().ends_with("task1_move,task2_table\nAnn,13,13,3,10\n"));
    tab.edit_task(json!({"start": "16"}));
    assert!(tab.csv().ends_with("Ann,10,10,,10\n"));
    tab.undo();
    assert!(tab.csv().ends_with("Ann,13,13,3,10\n"));
}

#[test]
fn a_name_never_runs_in_a_spreadsheet() {
    let mut tab = two_tasks();
    let codes = ["=1+1", "Lee, \"Al\"", "10", "9"].map(|name| student(&tab, name).hand_in());
    tab.paste(&codes.join("\n")).unwrap();
    let csv = tab.csv();
    let names: Vec<_> = csv.lines().skip(1).map(|row| row.strip_suffix(",0,20,0,0").unwrap()).collect();
    assert_eq!(names, ["9", "10", "'=1+1", "\"Lee, \"\"Al\"\"\""]);
}

#[test]
fn a_class_list_is_matched_as_teachers_and_students_write_names() {
    let cases: [(&str, &[&str], &[&str]); 8] = [
        ("Ann\n12 김철수\nBo", &["Ann Lee", "3반 12번 김철수"], &["Bo"]),
        ("Ann Lee\r\nBo Kim\r\n\r\nCy", &["lee ann", "CY"], &["Bo Kim"]),
        ("Ann, Bo; Cy", &["Bo"], &["Ann", "Cy"]),
        ("번호\t이름\n1\t김민수\n2\t이지은\n3\t박서준", &["김 민수", "3번"], &["2 이지은"]),
        ("1 김민수\n2 김민수", &["2번 김민수"], &["1 김민수"]),
        (
            "\"Lee, Ann\",ann@example.org\n\"Kim, Bo\",bo@example.org",
            &["Ann Lee"],
            &["Kim Bo bo@example.org"],
        ),
        ("Ann Lee\nAnn Kim", &["Ann"], &["Ann Lee", "Ann Kim"]),
        ("1\n2\n12", &["12 Ann", "01"], &["2"]),
    ];
    for (list, names, missing) in cases {
        assert_eq!(call(list, names).missing, missing, "{list}");
    }
    assert_eq!(call("Ann\nBo", &["Ann", "Zed"]).unlisted, ["Zed"]);
    assert_eq!(call("7 Joe Lee\nAnn", &["7", "ann"]).fuller, [("7".to_owned(), "7 Joe Lee".to_owned())]);
}

#[test]
fn a_skipped_task_is_told_from_a_wrong_one_and_both_earn_nothing() {
    let mut tab = two_tasks();
    let mut ann = student(&tab, "Ann");
    ann.put(0, 0, 1);
    tab.paste(&ann.hand_in()).unwrap();
    assert_eq!(tab.page()["marks"]["value"]["rows"][0]["tasks"], json!([{"points": 0}, "skipped"]));
    assert!(tab.csv().ends_with("Ann,0,20,0,0\n"));
}

#[test]
fn an_attempt_is_replayed_an_action_at_a_time() {
    let mut tab = two_tasks();
    let mut own = student(&tab, "Ann");
    for (blank, value) in [(2, 1), (0, 0), (2, 0)] {
        own.put(0, blank, value);
    }
    let code = own.hand_in();
    tab.paste(&code).unwrap();
    tab.teach(json!({"replay": {"code": code, "task": 0}}));
    assert_eq!(tab.frame()["lastStep"], 3);
    for expected in
        [json!([0, null, 0]), json!([0, null, 1]), json!([null, null, 1]), json!([null, null, null])]
    {
        let values = tab.page()["attempt"]["value"]["view"]["board"]["value"]["values"].take();
        assert_eq!(json!(values.as_array().unwrap()[..3]), expected);
        tab.send(json!({"seek": {"by": -1}}));
    }
    tab.teach(json!({"remove": code}));
    assert_eq!(tab.frame()["teacher"]["handInCount"], 0);
    tab.undo();
    assert_eq!(tab.frame()["teacher"]["handInCount"], 1);
}

#[test]
fn hand_ins_past_the_limit_are_refused_and_the_rest_stay() {
    let mut tab = two_tasks();
    let tasks = read(&hand_in(&tab, "Ann", "")).unwrap().tasks;
    let code = |number: usize| write(&HandIn { name: number.to_string(), tasks: tasks.clone() });
    tab.paste(&(0..limits::HAND_INS).map(code).collect::<Vec<_>>().join("\n")).unwrap();
    assert_eq!(
        tab.paste(&code(9_999)).unwrap_err(),
        "the number of hand-ins must be from 0 to 2000, not 2001"
    );
    assert_eq!(tab.csv().lines().count(), 2_001);
}

#[test]
fn programs_in_hand_ins_run_only_when_the_teacher_asks() {
    let mut tab =
        teacher(&[(STONES, "move", false), ("#/stones?mode=code&problem=boj-9655", "program", false)]);
    let programs = [("Ann", "print('SK' if int(input()) % 2 else 'CY')"), ("Bo", "print('SK')"), ("Cy", " ")];
    let codes = programs.map(|(name, source)| {
        let mut own = student(&tab, name);
        solve(&mut own, 0, "");
        own.study(json!({"program": {"task": 1, "source": source}}));
        own.hand_in()
    });
    tab.paste(&codes.join("\n")).unwrap();
    tab.reload();
    let unrun = tab.csv();
    assert!(unrun.ends_with("Ann,10,10,10,\nBo,10,10,10,\nCy,10,10,10,\n"));
    assert_eq!((&tab.page()["programs"]["toRun"], tab.python_runs()), (&json!(2), 0));

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lesson.json");
    fs::write(&path, tab.lesson_file(false)).unwrap();
    let said = "winlose: task 2 is left unmarked: programs are run only in the page\n";
    assert_eq!(mark(&[path.to_str().unwrap(), "-"], &codes.join("\n")), (0, unrun, said.to_owned()));

    while tab.page()["programs"]["toRun"] != 0 {
        tab.teach(json!("runPrograms"));
    }
    tab.reload();
    tab.teach(json!({"replay": {"code": codes[1], "task": 1}}));
    let failure = tab.page()["attempt"]["value"]["view"]["marking"]["explanations"][0]["failure"].take();
    assert_eq!([&failure["input"], &failure["expected"], &failure["actual"]], ["2", "CY", "SK"]);
    tab.turn_to("marks");
    assert!(tab.csv().ends_with("Ann,20,20,10,10\nBo,10,20,10,0\nCy,10,20,10,0\n"));
    assert_eq!(
        tab.page()["marks"]["value"]["misunderstandings"][0]["what"],
        json!({"program": "constant-answer"})
    );
    tab.teach(json!("forgetVerdicts"));
    assert_eq!(tab.page()["programs"], json!({"toRun": 2, "haveRun": false, "running": null}));
}

#[test]
fn the_example_class_keeps_its_marks_in_the_page_and_on_the_command_line() {
    let paths: Vec<_> =
        fs::read_dir(format!("{CLASS}/handins")).unwrap().map(|entry| entry.unwrap().path()).collect();
    let (assignment, marks) = (format!("{CLASS}/assignment.json"), fixture("marks.csv"));
    let args: Vec<_> =
        [assignment.as_str()].into_iter().chain(paths.iter().map(|path| path.to_str().unwrap())).collect();
    assert_eq!(mark(&args, ""), (0, marks.clone(), String::new()));
    assert_eq!(mark(&[&format!("{CLASS}/results.json")], "").1, marks);

    for lesson in ["assignment.json", "link.txt"] {
        let mut tab = Tab::new("#/teach");
        tab.offer(&[(lesson, fixture(lesson).as_bytes())]);
        for path in &paths {
            tab.open_file(&fs::read(path).unwrap()).unwrap();
        }
        assert_eq!(tab.csv(), marks);
    }
    let mut tab = Tab::new("");
    tab.open_file(fixture("results.json").as_bytes()).unwrap();
    assert_eq!((tab.csv(), &tab.page()["roll"]["missing"]), (marks, &json!(["5 Eun"])));
}

#[test]
fn the_example_class_keeps_its_variants_and_what_its_browser_stored() {
    let browser = Rc::new(Browser::default());
    browser.storage.replace(serde_json::from_str::<BTreeMap<_, _>>(&fixture("storage.json")).unwrap());
    let mut own = Tab::in_browser(&browser, "");
    assert_eq!(own.hand_in(), fixture("handins/2.txt").trim());

    let mut tab = Tab::in_browser(&browser, "#/teach?page=marks");
    assert_eq!(tab.csv(), fixture("programs.csv"));
    let sheets = tab.turn_to("paper")["sheets"]["value"].take();
    let keys =
        |sheet: &Value| json!(sheet.as_array().unwrap().iter().map(|task| &task["key"]).collect::<Vec<_>>());
    for (sheet, line) in fixture("keys.jsonl").lines().enumerate() {
        assert_eq!(keys(&sheets[sheet]), serde_json::from_str::<Value>(line).unwrap());
    }
}

#[test]
fn the_command_names_a_bad_hand_in_and_marks_the_others() {
    let (assignment, code) = (format!("{CLASS}/assignment.json"), fixture("handins/1.txt"));
    let (status, out, errors) =
        mark(&[&assignment, "-", "absent.txt", &format!("{CLASS}/handins/2.txt")], &code[..60]);
    assert_eq!((status, out.lines().count()), (0, 2));
    assert!(errors.contains("absent.txt") && errors.contains("(1 Ann): the code is cut short"), "{errors}");
    assert_eq!(mark(&[&assignment, "-"], "hello").0, 2);
    assert!(
        mark(&[&format!("{CLASS}/handins/1.txt"), &assignment], "").2.contains("not a lesson's file or link")
    );
}
