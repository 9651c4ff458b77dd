use winlose::listings::Notation;
use winlose::listings::stones::{StoneMethod, listing};

use crate::programs::{LANGUAGES, Program};
use crate::stones::{rules, solve};

const METHODS: [StoneMethod; 3] = [StoneMethod::Recursion, StoneMethod::Memo, StoneMethod::Table];

/// Each method under both endings, and each kind of move set, in each language.
#[test]
fn listings_compile_and_answer_rightly() {
    let sets = ["1,3,4", "2,5", "squares", "primes", "fibonacci", "powers:3", "3-10000"];
    for (index, moves) in sets.into_iter().enumerate() {
        let (method, misere) = (METHODS[(index + 2) % 3], index % 2 == 1);
        let largest = if method == StoneMethod::Recursion { 20 } else { 1_000 };
        let solution = solve(moves, misere, largest);
        let latest_loss = (0..largest).rfind(|&pile| solution.outcome(pile).label() == "CY").unwrap();
        for language in LANGUAGES {
            let program = Program::build(&listing(&rules(moves, misere), 8, method, language), language);
            for pile in [1, latest_loss, latest_loss + 1, largest] {
                assert_eq!(
                    program.answer(&format!("{pile}\n")),
                    solution.outcome(pile).label(),
                    "{moves} {language:?} {pile}"
                );
            }
        }
    }
}

#[test]
fn every_notation_has_the_same_marks() {
    for method in METHODS {
        let marks = |notation| {
            let mut marks: Vec<_> = listing(&rules("1", false), 8, method, notation)
                .into_iter()
                .flat_map(|line| line.marks)
                .collect();
            marks.sort();
            marks
        };
        assert!(LANGUAGES.into_iter().all(|language| marks(language) == marks(Notation::Pseudocode)));
    }
}
