use std::collections::HashSet;

use winlose::Budget;
use winlose::formats::judge_text;
use winlose::homework::worksheets;
use winlose::stones::Outcome;

use crate::naive;
use crate::tournament::is_plan;

#[test]
fn sixty_students_get_different_tasks_with_right_keys() {
    let sheets = worksheets(7, 60, &mut Budget::unlimited()).unwrap();
    assert_eq!(worksheets(7, 3, &mut Budget::unlimited()).unwrap(), sheets[..3]);
    let mut tasks = HashSet::new();
    for sheet in &sheets {
        let moves: Vec<u64> = sheet.stones.moves.split(',').map(|take| take.parse().unwrap()).collect();
        assert!(sheet.table.iter().map(|&cell| cell == Outcome::Win).eq(naive::stone_table(
            &moves,
            sheet.stones.misere,
            15
        )));
        assert!([&sheet.trace, &sheet.puzzle].iter().all(|task| is_plan(&task.draft, &task.plan)));
        tasks.extend([
            format!("{:?}", sheet.stones),
            judge_text::write(&sheet.trace.draft),
            judge_text::write(&sheet.puzzle.draft),
        ]);
    }
    assert_eq!(tasks.len(), 180);
    assert!(worksheets(7, 61, &mut Budget::unlimited()).unwrap_err().to_string().contains("from 1 to 60"));
}
