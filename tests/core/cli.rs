use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

use winlose::judge::PROBLEMS;

use crate::cases;

pub const LOSE_FIRST: &str = "3 2\n1 0 0\n2 1 0\n2 2 1\n1 1 1 1\n3 1 1 1\n";

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

pub fn run(args: &[&str], input: impl Into<Vec<u8>>) -> Ran {
    let output = Command::new(env!("CARGO_BIN_EXE_winlose")).args(args).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
}

pub fn answer(args: &[&str], input: &str) -> String {
    let ran = run(args, input);
    let has_only_reading = ran.errors.lines().all(|line| {
        ["winlose: read as: ", "winlose: repaired: "].iter().any(|start| line.starts_with(start))
    });
    assert!(ran.status == 0 && has_only_reading, "{args:?}: {}", ran.errors);
    ran.out
}

pub fn json(args: &[&str], input: &str) -> Value {
    serde_json::from_str(&answer(&[args, &["--json"]].concat(), input)).unwrap()
}

fn assert_samples_pass(problem: &str, folder: &Path) {
    for (input, expected) in cases::samples(folder) {
        assert_eq!(answer(&["judge", problem, input.to_str().unwrap()], ""), expected, "{input:?}");
    }
}

/// They belong to their publishers, so they live outside the project.
#[test]
#[ignore = "needs the judges' samples in ../shared/cases"]
fn the_judges_samples_pass() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/cases/judge");
    for problem in &PROBLEMS {
        assert_samples_pass(problem.name, &folder.join(problem.name));
    }
}

#[test]
fn the_hard_inputs_pass() {
    assert_samples_pass("boj-16986", &cases::path("hard"));
}

#[test]
fn tournament_gives_the_plan_and_its_rounds() {
    let result = json(&["tournament"], LOSE_FIRST);
    assert_eq!((&result["winnable"], &result["plan"][0]), (&json!(true), &json!(1)));
    let first = json!({"round": 1, "players": ["jiwoo", "kyunghee"], "gestures": [1, 1], "winner": "kyunghee", "tie": true, "wins": [0, 1, 0]});
    assert_eq!(result["rounds"][0], first);
    assert!(answer(&["tournament"], LOSE_FIRST).contains("Kyunghee (1) beats Jiwoo (1) on a tie"));

    let result = json(&["tournament"], "1 1\n1\n1\n1");
    assert_eq!((&result["winnable"], &result["plan"]), (&json!(false), &Value::Null));
}

#[test]
fn stones_gives_the_winning_moves() {
    assert_eq!(
        json(&["stones", "5"], ""),
        json!({"outcome": "win", "winning_moves": [{"pile": 1, "take": 3}]})
    );
    assert_eq!(json(&["stones", "1", "--misere"], ""), json!({"outcome": "lose", "winning_moves": []}));
    assert!(answer(&["stones", "7", "--moves", "1,3,4"], "").starts_with("CY"));
}

#[test]
fn bad_input_exits_with_2_and_says_why() {
    for (args, input, cause) in [
        (&["stones", "-1"][..], "", "from 0 to"),
        (&["stones", "8", "--moves", "0"], "", "a move must be from 1"),
        (&["judge", "boj-9657"], "8 9", "left over"),
        (&["judge", "boj-16986"], "3", "K is missing"),
        (&["judge", "boj-1"], "", "possible values"),
        (&["tournament", "no-such-file"], "", "no-such-file"),
    ] {
        let ran = run(args, input);
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.errors.contains(cause),
            "{args:?}: {}",
            ran.errors
        );
    }
}

#[test]
fn running_out_of_time_exits_with_3() {
    let ran = run(&["stones", "9999999", "--moves", "squares", "--time-limit", "0"], "");
    assert!(ran.status == 3 && ran.out.is_empty() && ran.errors.contains("undecided"));
}

#[test]
fn open_writes_the_released_page() {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("class/page.html");
    let printed = answer(&["open", "--no-browser", "--out", page.to_str().unwrap()], "");
    assert_eq!(printed.trim_end(), page.to_str().unwrap());
    assert!(fs::read_to_string(page).unwrap().contains("winlose-sources"));
}

#[cfg(target_os = "linux")]
#[test]
fn open_writes_where_a_snap_browser_can_read_and_says_once_where_the_page_was() {
    let home = tempfile::tempdir().unwrap();
    let old = home.path().join(".local/share/winlose/winlose.html");
    fs::create_dir_all(old.parent().unwrap()).unwrap();
    fs::write(&old, "old").unwrap();
    for is_first in [true, false] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_winlose"));
        command.args(["open", "--no-browser"]).env("HOME", home.path()).env_remove("XDG_DATA_HOME");
        let ran = command.assert().stdout(format!("{}/winlose-page/winlose.html\n", home.path().display()));
        assert_eq!(
            String::from_utf8_lossy(&ran.get_output().stderr).contains(old.to_str().unwrap()),
            is_first
        );
    }
    assert_eq!(fs::read_to_string(old).unwrap(), "old");
}

#[test]
fn balance_needs_only_a_table() {
    let well =
        "Rock beats Scissors\nScissors beats Paper\nPaper beats Rock and Well\nWell beats Rock and Scissors";
    let weighed = json(&["balance"], well);
    assert_eq!(weighed["names"], json!(["Rock", "Scissors", "Paper", "Well"]));
    assert_eq!((&weighed["records"][3], &weighed["dominated"]), (&json!([2, 0, 1]), &json!([[1, 4]])));
    assert_eq!(
        (&weighed["mix"], &weighed["unique"]),
        (&json!([0.0, 1.0 / 3.0, 1.0 / 3.0, 1.0 / 3.0]), &json!(true))
    );
    assert!(
        answer(&["balance"], well).starts_with("Rock is never worth playing: Well does at least as well")
    );

    // At K = 1 the first round decides, and Jiwoo wins 6 of its 16 pairs.
    let one_round = json!([0.375, 0.625, 0.0]);
    assert_eq!(json(&["balance", "--wins", "1"], well)["seats"], one_round);
    assert_eq!(json(&["balance"], &format!("{well}\nK: 1\nMinho: nonsense"))["seats"], one_round);
    assert_eq!(json(&["balance", "--wins", "3"], well)["seats"], weighed["seats"]);
    assert_eq!(json(&["balance"], LOSE_FIRST)["mix"], json!([0.0, 0.0, 1.0]));
    assert_eq!(run(&["balance", "--wins", "65"], well).status, 2);

    let twins = "Rock beats Scissors\nStone beats Scissors\nScissors beats Paper\nPaper beats Rock and Stone\nRock ties Stone";
    assert_eq!((&json(&["balance"], twins)["twins"], &weighed["twins"]), (&json!([[1, 3]]), &json!([])));
}
