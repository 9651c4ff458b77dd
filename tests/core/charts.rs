//! Charts as people publish and type them.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use winlose::formats::chart::{Corrections, GridLine, Meaning};
use winlose::formats::import::{self, Imported, Options, Source};
use winlose::tournament::draft::Draft;
use winlose::tournament::presets::Preset;

use crate::{cases, cli, random};

const NAMES: [&str; 4] = ["Rock", "Paper", "Fire", "Well"];
const MATRIX: [[u8; 4]; 4] = [[1, 0, 2, 0], [2, 1, 0, 2], [0, 2, 1, 0], [2, 0, 2, 1]];

/// The game and the sentence, or the errors.
fn read_with(text: &str, options: &Options) -> Result<(Draft, String), String> {
    match import::read_with(text, options).map_err(|errors| errors.to_string())? {
        Imported::Tournament { draft, reading } => match reading.source {
            Source::Chart(reading) => Ok((draft, reading.to_string())),
            Source::JudgeText => Err("judge text".into()),
        },
        other => panic!("{other:?}"),
    }
}

fn read(text: &str) -> Result<(Draft, String), String> {
    read_with(text, &Options::default())
}

fn corrected(text: &str, corrections: Corrections) -> Result<(Draft, String), String> {
    read_with(text, &Options { corrections, ..Options::default() })
}

fn case(name: &str) -> String {
    fs::read_to_string(cases::path("charts").join(name)).unwrap()
}

/// Rows of `MATRIX`, with a sign for each of a loss, a tie and a win.
fn rows(signs: [&str; 3], separator: &str) -> [String; 4] {
    MATRIX.map(|row| row.map(|cell| signs[usize::from(cell)]).join(separator))
}

fn sheet(signs: [&str; 3]) -> String {
    let body = NAMES.iter().zip(rows(signs, "\t")).map(|(name, row)| format!("\n{name}\t{row}"));
    format!("\t{}{}", NAMES.join("\t"), body.collect::<String>())
}

fn csv(signs: [&str; 3]) -> String {
    sheet(signs).replace('\t', ",")
}

/// With a cell added to the header and to each row.
fn with_column(table: &str, cells: [&str; 5], is_first: bool) -> String {
    let join = |(line, cell)| if is_first { format!("{cell},{line}\n") } else { format!("{line},{cell}\n") };
    table.lines().zip(cells).map(join).collect()
}

/// Every text is tried, so that one run shows all that fail.
fn assert_all_read(texts: &[String], is_named: bool) {
    let is_right = |text: &&String| {
        read(text).is_ok_and(|(draft, _)| draft.matrix == MATRIX && (!is_named || draft.names == NAMES))
    };
    let wrong: Vec<_> = texts
        .iter()
        .filter(|text| !is_right(text))
        .map(|text| {
            format!("{text}\n=> {:?}", read(text).map(|(draft, said)| (draft.names, draft.matrix, said)))
        })
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn the_cases_are_read_as_they_should_be() {
    let with_numbers =
        ["multipliers.csv", "win_rates.csv", "six_four.csv", "side_names_only.csv", "short_headers.csv"];
    let plain = [
        "markdown.md",
        "array.txt",
        "bare_with_k.csv",
        "table_only.csv",
        "sentences.txt",
        "beats.json",
        "tie0_win1_lose2.csv",
    ];
    for name in with_numbers.iter().chain(&plain) {
        let (draft, _) = read(&case(name)).unwrap_or_else(|errors| panic!("{name}: {errors}"));
        let is_cycle = draft.matrix.iter().all(|row| row.len() == 3 && row.contains(&0) && row.contains(&2));
        assert!(is_cycle && draft.chart.is_some() == with_numbers.contains(name), "{name}");
    }
    assert_eq!(read(&case("tie0_win1_lose2.csv")).unwrap().0.matrix[1][0], 2);
    assert_eq!(read(&case("short_headers.csv")).unwrap().0.names, ["Ann", "Bob", "Cyd"]);

    let (game, _) = read(&fs::read_to_string(cases::path("tables/plain.csv")).unwrap()).unwrap();
    for name in ["one_cell_rows.csv", "tally_column.csv", "notes_column.csv", "marks.csv"] {
        for repair in [false, true] {
            assert_eq!(
                read_with(&case(name), &Options { repair, ..Options::default() }).unwrap().0,
                game,
                "{name}"
            );
        }
    }
    assert!(read(&case("ones_and_blanks.csv")).unwrap_err().contains("could mean two things"));
    let accepted = Corrections { is_accepted: true, ..Corrections::default() };
    assert_eq!(corrected(&case("ones_and_blanks.csv"), accepted).unwrap().0, game);
    let mixed = read_with(&case("numbers_as_names.csv"), &Options { repair: true, ..Options::default() });
    assert!(mixed.unwrap_err().contains("could be a name or a position"));
}

/// They belong to their publishers, so they live outside the project.
#[test]
#[ignore = "needs the published charts in ../shared/cases"]
fn published_charts_open_as_they_stand() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/cases/published");
    let published = |name| read(&fs::read_to_string(folder.join(name)).unwrap());
    for (name, size, has_numbers) in [
        ("pokemon.csv", 18, true),
        ("fs-matchups.csv", 12, true),
        ("fs-gganalyser-celestial.csv", 17, true),
        ("rps15.csv", 15, false),
    ] {
        let (draft, _) = published(name).unwrap();
        assert_eq!((draft.size(), draft.chart.is_some()), (size, has_numbers), "{name}");
    }
    assert_eq!(
        published("fs-six-four.csv").unwrap_err(),
        "cell A11: row Argagarg of the matrix has 13 cells, and needs 12"
    );
}

#[test]
fn every_notation_gives_the_same_game_whole_or_as_a_triangle() {
    let signs = [
        ["X", "-", "O"],
        ["×", "△", "○"],
        ["no", "", "yes"],
        ["FALSE", "FALSE", "TRUE"],
        ["짐", "비김", "이김"],
        ["0", "0.5", "1"],
        ["0", "½", "1"],
        ["❌", "", "✔️"],
    ];
    let numbers = [
        ["0.4", "0.5", "0.6"],
        ["0,35", "0,5", "0,65"],
        ["42.5%", "50%", "57.5%"],
        ["4-6", "-", "6-4"],
        ["3:7", "5:5", "7:3"],
        ["3.5–6.5", "", "6.5–3.5"],
        ["4", "5", "6"],
        ["-3", "0", "+3"],
    ];
    let mut texts = Vec::new();
    for (index, notation) in signs.iter().chain(&numbers).enumerate() {
        let whole = sheet(*notation);
        assert_eq!(read(&whole).map(|(draft, _)| draft.chart.is_some()), Ok(index >= signs.len()), "{whole}");
        let triangle = whole.lines().enumerate().map(|(row, line)| {
            let cells = line
                .split('\t')
                .enumerate()
                .map(|(column, cell)| if (1..row).contains(&column) { "" } else { cell });
            cells.collect::<Vec<_>>().join("\t") + "\n"
        });
        texts.extend([triangle.collect(), whole]);
    }
    let others = [
        ["", "", "✓"],
        ["-", "0", "+"],
        ["2", "0", "1"],
        ["", "", "1"],
        ["½x", "1x", "2x"],
        ["0.5", "", "2"],
        ["0", "1", "3"],
        ["12", "", "31"],
    ];
    texts.extend(others.map(sheet));
    assert_all_read(&texts, true);
}

#[test]
fn every_form_gives_the_same_game() {
    let (table, letters) = (csv(["0", "1", "2"]), csv(["L", "D", "W"]));
    let rates = csv(["0.4", "0.5", "0.6"]);
    let body = |table: &str| table.split_once('\n').unwrap().1.to_owned();
    let markdown: Vec<_> = letters
        .lines()
        .map(|line| format!("| {} |", line.replace(',', " | ").replace("Rock", "**Rock**")))
        .collect();
    let named = [
        body(&table),
        body(&letters),
        body(&rates),
        format!("Season 9\n{}\nby Ann", body(&rates)),
        format!("vs,RK,P,Fi.,W\n{}", body(&letters)),
        format!("R,P,F,W\n{}", body(&rates)),
        format!("vs,1,2,3,4\n{}", body(&table)),
        format!("{}\n{}", NAMES.join(","), rows(["L", "D", "W"], ",").join("\n")),
        format!("sep=|\n{}", table.replace(',', "|")),
        format!("My game, version 2\n\n{}\n|:--|:-:|---|--:|---|\n{}\n\nHave fun", markdown[0], markdown[1..].join("\n")),
        table.replace(',', "   ").replacen('\n', "\n----  ----\n", 1),
        rates.replace(',', "\t").replace('.', ",").replace('\t', ";"),
        with_column(&table, ["#", "1", "2", "3", "4"], true),
        with_column(&rates, ["", "0", "1", "2", "3"], true),
        with_column(&table, ["Total", "3", "5", "3", "5"], false) + "Total,5,3,5,3,16",
        with_column(&rates, ["Average", "0.475", "0.525", "0.475", "0.525"], false) + "Average,0.525,0.475,0.525,0.475",
        with_column(&letters, ["Victories", "1", "2", "1", "2"], false),
        with_column(&letters, ["Remarks", "", "hard to draw", "", "deep"], false),
        with_column(&table, ["", "", "too strong?", "", ""], false),
        with_column(&body(&rates), ["1.9", "2.1", "1.9", "2.1", ""], false),
        format!("names = [\"Rock\", \"Paper\", \"Fire\", \"Well\"]\ntable = [\n  [{}],  # Well\n]", rows(["0", "1", "2"], ", ").join("],\n  [")),
        "Rock loses to Paper. Rock beats Fire; Rock loses to Well\nPaper beats Well\nFire > Paper\nWell is strong against Fire".into(),
        "My game\n- Rock loses to Paper, Fire defeats Paper\n- Well beats Rock, Fire and loses to Paper\n- Rock crushes Fire.".into(),
        "Rock은 Paper에게 진다\nRock이 Fire를 이긴다\nFire는 Paper를 이깁니다\nWell은 Rock과 Fire를 이긴다\nPaper가 Well을 이김".into(),
        "Rock loses to Paper (of course) but beats Fire.\nThe Well beats Rock & Fire. Paper also beats Well\nFire beats Paper too".into(),
        "Rock은 Paper에 약하고 Fire를 이기고, Fire는 Paper에 강하다\nWell은 Rock과 Fire를 이기고 Paper에게 진다".into(),
        "const beatenBy = { Rock: ['Paper', 'Well'], Paper: 'Fire', Fire: ['Rock', 'Well'], Well: ['Paper'], };".into(),
        r#"{"weaknesses": {"Rock": ["Paper", "Well"], "Paper": "Fire", "Fire": ["Rock", "Well"], "Well": "Paper"}, "K": 2}"#.into(),
        "Type,Strong against,Weak against\nRock,Fire,\"Paper, Well\"\nPaper,Well,Fire\nFire,,Well\nWell,-,-".into(),
        format!("defender  {}\nattacker\n{}", NAMES.join("  "), body(&table).replace(',', "    ")),
        format!("vs Rock,vs Paper,vs. Fire,vs Well\n{}", body(&letters)),
        format!("┌──┐\n{}\n└──┘", markdown.join("\n├──┤\n").replace('|', "│").replace("Fire", "[Fire](fire.md)")),
        with_column(&with_column(&format!("Player,1,2,3,4\n{}", body(&csv(["0", "*", "1"]))), ["#", "1", "2", "3", "4"], true), ["Pts", "1", "2", "1", "2"], false),
        r#"{"Rock": "Fire", "Paper": ["Rock", "Well"], "Fire": ["Paper"], "Well": ["Rock", "Fire"]}"#.into(),
        "BEATS = {'Rock': ['Fire'], 'Paper': ['Rock', 'Well'], 'Fire': ['Paper'], 'Well': ['Rock', 'Fire']}".into(),
        r#"{"gestures": [{"name": "Rock", "beats": ["Fire"]}, {"name": "Paper", "beats": ["Rock", "Well"]},
            {"name": "Fire", "beats": ["Paper"]}, {"name": "Well", "beats": ["Rock", "Fire"]}]}"#.into(),
        r#"{"Rock": {"Paper": 0.4, "Fire": 0.7, "Well": 0.1}, "Paper": {"Fire": 0.3, "Well": 0.9}, "Fire": {"Well": 0.2}, "Well": {}}"#.into(),
    ];
    assert_all_read(&named, true);
    let bare = [
        rows(["L", "D", "W"], ",").join("\n"),
        rows(["L", "-", "W"], "\t").join("\n"),
        rows(["0.4", "", "0.6"], ",").join("\n"),
        rows(["0", "1", "2"], " ").join("\n"),
        format!("4 2\n{}", rows(["0", "1", "2"], " ").join("\n")),
        format!("int a[4][4] = {{{{{}}}}};", rows(["-1", "0", "1"], ",").join("}, {")),
        format!(
            "table = [[{}]]\nkyunghee = [1, 2, 3, 4]\nminho = [3, 2, 1, 4]\nK = 2",
            rows(["0", "1", "2"], ", ").join("], [")
        ),
        format!("{{{{{}}}}}", rows(["0.5f", "1f", "2f"], ", ").join("},\n{")),
        format!("np.array([[{}]])", rows(["0.25", "0.5", "0.75"], ", ").join("],\n          [")),
        format!("[[{}]]", rows(["0.", "1.", "2."], " ").join("]\n [")),
    ];
    assert_all_read(&bare, false);
}

#[test]
fn sequences_are_read_in_rows_in_columns_or_in_one_cell() {
    let table = csv(["L", "D", "W"]);
    let (clean, _) =
        read(&format!("{table}\nK,2\nKyunghee,Rock,Fire,Well,Rock\nMinho,Paper,Rock,Well,Well")).unwrap();
    let beside = with_column(
        &table,
        [",Kyunghee,Minho,K", ",Rock,Paper,2", ",Fire,Rock", ",Well,Well", ",Rock,Well"],
        false,
    );
    for text in [
        format!("{table}\nK = 2\nKyunghee: Rock, Fire, Well, Rock\n민호: 2 1 4 4"),
        format!("{table}\nK,2\n\nKyunghee,Minho\nRock,Paper\nFire,Rock\nWell,Well\nRock,Well"),
        format!("K: 2\n{table}\nRound,Minho,Kyunghee\n1,Paper,Rock\n2,Rock,Fire\n3,Well,Well\n4,Well,Rock"),
        beside,
        format!("Kyunghee,Minho\nRock,Paper\nFire,Rock\nWell,Well\nRock,Well\n\n{table}\nK,2"),
    ] {
        assert_eq!(read(&text), Ok((clean.clone(), "W wins, L loses; Rock beats Fire".into())), "{text}");
    }
}

#[test]
fn the_sentence_names_whatever_was_left_out_or_filled_in() {
    let noted =
        format!("Class 2\n{}", with_column(&csv(["X", "", "O"]), ["Total", "1", "2", "1", "2"], false));
    for (text, sentence) in [
        (
            noted.as_str(),
            "O wins, X loses; the row “Class 2” is left out; the column “Total” is left out; Rock beats Fire",
        ),
        (
            ",a,b,c\na,,60%,30%\nb,,,55%\nc",
            "the higher number of each pair wins; an empty cell is 100% less the opposite cell; a beats b",
        ),
        ("a beats b\nc loses to b", "a pair that is not listed ties; a beats b"),
        (
            &case("short_headers.csv"),
            "the higher number of each pair wins; the columns are in the rows' order; Ann beats Bob",
        ),
    ] {
        assert_eq!(read(text).unwrap().1, sentence);
    }
}

#[test]
fn what_is_not_certain_is_asked_and_can_be_accepted() {
    let letters = csv(["L", "D", "W"]);
    for (text, question) in [
        (format!("Defender{letters}"), "the columns are the attackers"),
        (format!("Loss rate{}", csv(["40", "50", "60"])), "it counts losses"),
        (format!("패배율\n{}", csv(["40", "50", "60"])), "it counts losses"),
        (
            "전사는 궁수를 이긴다\n궁수는 도적을 이긴다\n도적은 전사를 이긴다\n궁슈는 전사를 이긴다".into(),
            "\"궁수\" and \"궁슈\" may be one gesture",
        ),
        (letters.replace("\nPaper", "\nPapre"), "the column \"Paper\" may not be the row \"Papre\""),
        (
            letters.replace(",Rock,Paper,Fire,Well", ",a,b,c,d"),
            "the column \"a\" may not be the row \"Rock\"",
        ),
        (with_column(&letters, ["Cost", "5", "9", "4", "7"], false), "the column \"Cost\" has no row"),
        (csv(["4", "5", "6"]).replace("Rock,5,4", "Rock,5,7"), "\"Rock\" and \"Paper\" don't add up"),
        (format!("W = the column wins\n{letters}"), "the columns are the attackers"),
        (
            format!(",,Attacker\n{}", with_column(&letters, ["", "Defender", "", "", ""], true)),
            "the columns are the attackers",
        ),
        (csv(["", "", "x"]), "could mean two things"),
        (
            "Fire baets Grass\nGrass beats Water\nWater beats Fire".into(),
            "\"Fire baets Grass\" was not understood",
        ),
        ("a beats b\nb beats c\nNothing beats a".into(), "\"Nothing beats a\" was not understood"),
        (
            "a beats b\nb beats c, as it always has\nc beats a".into(),
            "\"as it always has\" may not be a gesture",
        ),
        ("Sam: a beats b\nb beats c\nc beats a".into(), "\"a\" and \"Sam: a\" may be one gesture"),
        (csv(["2", "", "1"]), "could mean two things"),
        (",a,b,c\na,,6,3\nb,,,7\nc".into(), "could mean two things"),
        (",a,b,c\na,0,1,0\nb,0,0,0\nc,1,0,0".into(), "could mean two things"),
        (
            "Fire beats Grass\nGras beats Water\nWater beats Fire".into(),
            "\"Grass\" and \"Gras\" may be one gesture",
        ),
        (
            "Fire beats Grass\nGrass baets Water\nWater beats Fire".into(),
            "\"Grass baets Water\" was not understood",
        ),
    ] {
        let asked = read(&text).unwrap_err();
        assert!(asked.contains(question) && asked.lines().count() == 1, "{text}\n{asked}");
        assert!(
            corrected(&text, Corrections { is_accepted: true, ..Corrections::default() }).is_ok(),
            "{text}"
        );
    }
}

#[test]
fn corrections_change_the_reading() {
    let matrix = |text: &str, corrections| corrected(text, corrections).map(|(draft, _)| draft.matrix);
    let right = Ok(MATRIX.map(Vec::from).to_vec());
    let meanings = vec![("😀".into(), Meaning::Win), ("😢".into(), Meaning::Lose)];
    assert_eq!(matrix(&csv(["😢", "😐", "😀"]), Corrections { meanings, ..Corrections::default() }), right);
    assert_eq!(
        matrix(&csv(["W", "D", "L"]), Corrections { columns_win: Some(true), ..Corrections::default() }),
        right
    );
    assert_eq!(
        matrix(&csv(["1", "1", "2"]), Corrections { are_numbers: Some(true), ..Corrections::default() }),
        right
    );

    let lines = |lines: &[(GridLine, bool)]| Corrections { lines: lines.to_vec(), ..Corrections::default() };
    let table = csv(["L", "D", "W"]);
    for text in [table.as_str(), table.split_once('\n').unwrap().1] {
        for line in [GridLine::Typed("paper".into()), GridLine::Column(3)] {
            let (draft, _) = corrected(text, lines(&[(line, false)])).unwrap();
            assert_eq!((draft.names.join(" "), &draft.matrix[2]), ("Rock Fire Well".into(), &vec![2, 2, 1]));
        }
    }
    let priced: String = rows(["4", "5", "6"], ",")
        .iter()
        .zip(NAMES)
        .map(|(row, name)| format!("{name},99,{row}\n"))
        .collect();
    assert!(read(&priced).is_err());
    assert_eq!(matrix(&priced, lines(&[(GridLine::Typed("B".into()), false)])), right);
    assert!(
        matrix(&table, lines(&[(GridLine::Typed("Spock".into()), false)]))
            .unwrap_err()
            .contains("\"Spock\" is not")
    );
}

#[test]
fn one_cause_gets_one_message_and_no_repair_makes_another_game() {
    let fifteen =
        winlose::formats::sheet::write(&Preset::Fifteen.draft(), winlose::tournament::presets::Language::En);
    let rates = csv(["0.4", "0.5", "0.6"]);
    for (text, message) in [
        (fifteen.replace(",W,", ",S,"), "cell C2: \"S\" is not a matchup that winlose knows (and "),
        (fifteen.replace(",L,", ",W,").replace(",L,", ",W,"), "but \"Fire\" beats \"Rock\" (and "),
        (csv(["1", "1", "2"]), "(and 5 more like it)"),
        (csv(["0", "1", "2"]).replace("Rock,1,0,2", "Rock,1,0,22"), "cell D2: \"22\" doesn't fit"),
        (csv(["4-6", "", "6-4"]).replace("Rock,,4-6", "Rock,,6-4"), "\"Rock\" against \"Paper\" is 6-4, but"),
        (csv(["40%", "50%", "60%"]).replacen("60%", "0.6", 1), "cell D2: \"0.6\" doesn't fit"),
        (
            rates.replace("Paper,0.6,", "Paper,0.6,0.6,"),
            "cell A3: row Paper of the matrix has 5 cells, and needs 4",
        ),
        (rates.replace("Paper,0.6,", "Paper,"), "cell A3: row Paper of the matrix has 3 cells, and needs 4"),
        (
            format!("{}\nSpock,W,L,W,L", csv(["L", "D", "W"])),
            "cell A6: there is a row for \"Spock\", but no column",
        ),
    ] {
        let errors = read(&text).unwrap_err();
        assert!(errors.contains(message) && errors.lines().count() == 1, "{text}\n{errors}");
        assert!(read_with(&text, &Options { repair: true, ..Options::default() }).is_err(), "{text}");
    }
}

#[test]
fn a_repair_pads_no_short_row_and_settles_no_doubt_about_the_game() {
    let repair = Options { repair: true, ..Options::default() };
    let short = csv(["0", "1", "2"]).replace("Paper,2,1,", "Paper,2,");
    for text in [&short, "Fire beats Grass\nGras beats Water\nWater beats Fire", &csv(["", "", "x"])] {
        assert!(read_with(text, &repair).is_err(), "{text}");
    }
}

#[test]
fn dashes_that_face_each_other_tie_and_names_keep_their_spaces_and_stops() {
    assert_eq!(read(",a,b,c\na,-,X,-\nb,O,-,O\nc,-,X,-").unwrap().0.matrix[0], [1, 0, 1]);
    assert_eq!(read(",a,b,c\na,0,+,-\nb,,0,0\nc,,,0").unwrap().0.matrix[0], [1, 2, 0]);
    for text in [
        "Ryu beats E. Honda. E. Honda beats Ken",
        "   Ryu  E. Honda  Ken\nRyu  1  2  1\nE. Honda  0  1  2\nKen  1  0  1",
    ] {
        assert_eq!(read(text).unwrap().0.names, ["Ryu", "E. Honda", "Ken"]);
    }
}

#[test]
fn what_is_no_chart_is_not_taken_for_one() {
    for text in [
        "Name,Score\nAnn,90\nBob,85\nCy,70\nDi,99\nEd,60",
        r#"{"name": "winlose", "version": "1.0"}"#,
        "a = [[1, 2, 0], [0, 1, 2], [2, 0, 1]]\nprint(a[int(input())])",
        "Dear class,\nmy score = your score\nsee you on Monday",
        "[0, 1, 0, 1, 1, 1, 1, 0]",
    ] {
        assert!(import::picture(text, &Options::default()).is_err(), "{text}");
    }
}

#[test]
fn endless_nesting_and_endless_sentences_are_refused() {
    for text in [
        "[".repeat(100_000) + "]",
        "x = {a:".to_owned() + &"{a:".repeat(600) + "}",
        "a > b > ".repeat(20_000),
    ] {
        assert!(read(&text).is_err());
    }
}

#[test]
fn the_command_line_says_its_reading_takes_corrections_and_shows_the_lines_to_add() {
    let faces = csv(["😢", "😐", "😀"]);
    let asked = cli::run(&["tournament"], faces.clone());
    assert!(asked.status == 2 && asked.errors.contains("proposed reading"), "{}", asked.errors);
    let flags = [
        "tournament",
        "--means",
        "😀=lose",
        "--means",
        "😢=win",
        "--winners",
        "columns",
        "--leave-out",
        "Well",
    ];
    let told = cli::run(&flags, faces).errors;
    assert!(
        told.contains("😢 wins") && told.contains("“Well” is left out") && told.contains("Rock beats Fire"),
        "{told}"
    );

    for name in ["table_only.csv", "markdown.md", "array.txt", "sentences.txt", "beats.json", "win_rates.csv"]
    {
        let refused = cli::run(&["tournament"], case(name));
        let lines =
            refused.errors.lines().skip(2).map(|line| format!("\n{}", line.trim_start_matches("winlose: ")));
        assert_eq!(refused.status, 2);
        assert!(
            cli::json(&["tournament"], &(case(name) + &lines.collect::<String>()))["winnable"].is_boolean()
        );
    }
}

proptest! {
    #![proptest_config(random::seeded(3000))]

    #[test]
    fn a_mangled_chart_is_a_valid_game_or_an_error(
        index in 0..18_usize,
        edits in proptest::collection::vec((any::<prop::sample::Index>(), 0..4_usize, "[,\n|\t 0-2KxW가\\[\\]{}\":=-]{0,3}|Minho|Total|Kyunghee"), 1..5),
        lines in proptest::collection::vec((any::<bool>(), 0..8_usize, any::<bool>()), 0..4),
        repair: bool,
        are_numbers: Option<bool>,
    ) {
        let mut names: Vec<_> = fs::read_dir(cases::path("charts")).unwrap().map(|entry| entry.unwrap().path()).collect();
        names.sort();
        let mut letters: Vec<_> = fs::read_to_string(&names[index]).unwrap().chars().collect();
        for (at, length, new) in edits {
            let at = at.index(letters.len());
            letters.splice(at..letters.len().min(at + length), new.chars());
        }
        let line = |(is_row, number, is_kept)| (if is_row { GridLine::Row(number) } else { GridLine::Column(number) }, is_kept);
        let corrections = Corrections { lines: lines.into_iter().map(line).collect(), are_numbers, ..Corrections::default() };
        if let Ok((draft, _)) = read_with(&String::from_iter(letters), &Options { repair, corrections, ..Options::default() }) {
            prop_assert!(draft.validate().is_ok() && draft.chart.is_none_or(|chart| chart.matrix() == draft.matrix));
        }
    }
}

#[test]
fn korean_names_that_are_short_and_alike_are_no_typo() {
    assert_eq!(read("바위는 가위를 이긴다\n가위는 보를 이긴다").unwrap().0.names, ["바위", "가위", "보"]);
}

#[test]
fn a_sentence_may_end_in_its_score() {
    let listed = read("Ryu beats Ken 6-4\nKen beats Chun Li 7-3\nChun Li beats Ryu 6-4").unwrap().0;
    assert_eq!(listed.names, ["Ryu", "Ken", "Chun Li"]);
    assert_eq!(listed.chart, read(",Ryu,Ken,Chun Li\nRyu,5,6,4\nKen,4,5,7\nChun Li,6,3,5").unwrap().0.chart);
}

#[test]
fn scores_of_different_numbers_of_games_are_said_to_weigh_differently() {
    let said = |scores: [&str; 3]| {
        read(&format!(",a,b,c\na,,{},{}\nb,,,{}\nc", scores[0], scores[1], scores[2])).unwrap().1
    };
    assert!(said(["12-8", "3-7", "60-40"]).contains("a pair with more games weighs more"));
    assert!(!said(["6-4", "3-7", "6-4"]).contains("weighs more"));
}
