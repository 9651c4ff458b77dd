//! Both games written straight from their rules, sharing nothing with the solvers.

use std::collections::HashMap;

use winlose::tournament::draft::Draft;

/// Whether the player to move wins, for each pile up to `pile`.
pub fn stone_table(moves: &[u64], misere: bool, pile: u64) -> Vec<bool> {
    let mut wins: Vec<bool> = Vec::new();
    for stones in 0..=pile {
        let mut legal = moves.iter().filter(|&&take| take <= stones).peekable();
        wins.push(if legal.peek().is_none() {
            misere
        } else {
            legal.any(|take| !wins[(stones - take) as usize])
        });
    }
    wins
}

#[derive(Debug, Default)]
pub struct Played {
    /// 0 is Jiwoo, 1 Kyunghee and 2 Minho. `None` if she ran out of gestures.
    pub champion: Option<usize>,
    pub winners: Vec<usize>,
    pub wins: [usize; 3],
    /// How many gestures she threw.
    pub used: usize,
    pub cursors: [usize; 3],
    /// Whom she would play next.
    pub rival: usize,
}

pub fn play(draft: &Draft, order: &[usize]) -> Played {
    let index =
        |sequence: &[winlose::tournament::Gesture]| sequence.iter().map(|entry| entry.index()).collect();
    let sequences: [Vec<usize>; 3] = [order.to_vec(), index(&draft.kyunghee), index(&draft.minho)];
    let mut cursors = [0; 3];
    let mut played = Played::default();
    let (mut stayer, mut challenger) = (0, 1);
    while played.champion.is_none() {
        if (stayer == 0 || challenger == 0) && cursors[0] == order.len() {
            break;
        }
        let winner = match draft.matrix[sequences[stayer][cursors[stayer]]]
            [sequences[challenger][cursors[challenger]]]
        {
            2 => stayer,
            0 => challenger,
            _ => stayer.max(challenger),
        };
        cursors[stayer] += 1;
        cursors[challenger] += 1;
        played.wins[winner] += 1;
        played.winners.push(winner);
        played.champion = (played.wins[winner] == draft.wins).then_some(winner);
        (stayer, challenger) = (winner, 3 - stayer - challenger);
    }
    (played.used, played.cursors, played.rival) = (cursors[0], cursors, stayer + challenger);
    played
}

/// Every ordering of `size` gestures, in dictionary order.
pub fn orderings(size: usize) -> Vec<Vec<usize>> {
    (0..size).fold(vec![Vec::new()], |starts, _| {
        let extend = |start: Vec<usize>| {
            let unused: Vec<_> = (0..size).filter(|gesture| !start.contains(gesture)).collect();
            unused.into_iter().map(move |gesture| [&start[..], &[gesture]].concat())
        };
        starts.into_iter().flat_map(extend).collect()
    })
}

pub fn all_plays(draft: &Draft) -> Vec<Played> {
    orderings(draft.size()).iter().map(|order| play(draft, order)).collect()
}

pub fn winnable(draft: &Draft) -> bool {
    all_plays(draft).iter().any(|played| played.champion == Some(0))
}

pub fn grundy_values(moves: &[u64], pile: u64) -> Vec<u16> {
    let mut values: Vec<u16> = Vec::new();
    for stones in 0..=pile {
        let reached: Vec<_> = moves
            .iter()
            .filter(|&&take| take <= stones)
            .map(|take| values[(stones - take) as usize])
            .collect();
        values.push((0..).find(|value| !reached.contains(value)).unwrap());
    }
    values
}

/// Plain game-tree search on several piles: the (pile, take) moves that win. Piles count from 1.
pub fn winning_pile_moves(moves: &[u64], piles: &[u64]) -> Vec<(usize, u64)> {
    fn search(
        moves: &[u64],
        piles: &[u64],
        known: &mut HashMap<Vec<u64>, Vec<(usize, u64)>>,
    ) -> Vec<(usize, u64)> {
        if let Some(winning) = known.get(piles) {
            return winning.clone();
        }
        let mut winning = Vec::new();
        for (index, &pile) in piles.iter().enumerate() {
            for &take in moves.iter().filter(|&&take| take <= pile) {
                let mut left = piles.to_vec();
                left[index] -= take;
                if search(moves, &left, known).is_empty() {
                    winning.push((index + 1, take));
                }
            }
        }
        known.insert(piles.to_vec(), winning.clone());
        winning
    }
    search(moves, piles, &mut HashMap::new())
}
