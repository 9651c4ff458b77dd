use std::cmp::Reverse;
use std::collections::{BTreeSet, HashSet};

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{Signed, ToPrimitive, Zero};
use winlose::random::Random;
use winlose::tournament::Gesture;
use winlose::tournament::balance::{Margins, Mix};
use winlose::tournament::draft::Draft;
use winlose::tournament::generate::random_draft;
use winlose::{Budget, Error};

use crate::naive;

/// The margins, as the naive methods read them.
type Table = Vec<Vec<i64>>;

/// A win rate of 100%, with ten decimals.
const CERTAIN: i64 = 10_000_000_000;
const LARGEST_MARGIN: i64 = 2_000_000_000_000_000_000;

/// `margin` is asked about each pair once, with the earlier gesture first.
fn table(size: usize, mut margin: impl FnMut(usize, usize) -> i64) -> Table {
    let mut table = vec![vec![0; size]; size];
    for (first, second) in pairs(size) {
        table[first][second] = margin(first, second);
        table[second][first] = -table[first][second];
    }
    table
}

fn pairs(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..size).flat_map(|second| (0..second).map(move |first| (first, second)))
}

fn margins(table: &Table) -> Margins {
    Margins::new(table.len(), |row, column| {
        if row < column { table[row][column] - table[row][column] / 2 } else { table[row][column] / 2 }
    })
}

fn within(most: i64, random: &mut Random) -> i64 {
    random.between(0, 2 * most as u64) as i64 - most
}

fn plain(size: usize, percent_ties: usize, random: &mut Random) -> Table {
    table(size, |_, _| if random.below(100) < percent_ties { 0 } else { [1, -1][random.below(2)] })
}

fn cycle(size: usize) -> Table {
    table(size, |first, second| if 2 * (second - first) <= size { 1 } else { -1 })
}

/// Each pair of gestures makes a cycle of three with all those before it, which divides their
/// shares by three.
fn nested_cycles(size: usize) -> Table {
    table(size, |first, second| if second % 2 == 1 || first + 1 == second { 1 } else { -1 })
}

/// A table with many ties and equal rows, but for the last decimals.
fn nearly_degenerate(size: usize, scale: i64, random: &mut Random) -> Table {
    let kinds = 1 + random.below(size);
    let coarse = plain(kinds, 40, random);
    table(size, |first, second| coarse[first % kinds][second % kinds] * (scale - 2) + within(2, random))
}

fn every_table(size: usize) -> impl Iterator<Item = Table> {
    (0..3_i64.pow(pairs(size).count() as u32)).map(move |mut code| {
        table(size, |_, _| {
            let digit = code % 3;
            code /= 3;
            digit - 1
        })
    })
}

fn relabelled(old: &Table, order: &[usize]) -> Table {
    table(old.len(), |first, second| old[order[first]][order[second]])
}

fn indices(pairs: &[(Gesture, Gesture)]) -> Vec<(usize, usize)> {
    pairs.iter().map(|(first, second)| (first.index(), second.index())).collect()
}

fn mix(table: &Table) -> Mix {
    margins(table).mix(&mut Budget::unlimited()).unwrap_or_else(|error| panic!("{error}: {table:?}"))
}

fn unused(mix: &Mix) -> Vec<usize> {
    mix.unused.iter().map(|gesture| gesture.index()).collect()
}

fn expected_margins(table: &Table, weights: &[BigInt]) -> Vec<BigInt> {
    table.iter().map(|row| row.iter().zip(weights).map(|(&margin, weight)| weight * margin).sum()).collect()
}

fn determinant(rows: &[Vec<BigInt>], columns: &[usize]) -> BigInt {
    let Some((row, rest)) = rows.split_first() else { return 1.into() };
    let term = |(place, &column): (usize, &usize)| {
        let minor = determinant(rest, &[&columns[..place], &columns[place + 1..]].concat());
        &row[column] * minor * [1, -1][place % 2]
    };
    columns.iter().enumerate().filter(|&(_, &column)| !row[column].is_zero()).map(term).sum()
}

/// The corners of the set of optimal mixes, as weights in lowest terms. Each meets all but one of
/// `size` inequalities exactly, so every such choice is solved by Cramer's rule.
fn corners(table: &Table) -> BTreeSet<Vec<BigInt>> {
    let size = table.len();
    let inequality = |index: usize| -> Vec<BigInt> {
        let entry =
            |column| if index < size { i64::from(column == index) } else { table[index - size][column] };
        (0..size).map(|column| entry(column).into()).collect()
    };
    let corner = |chosen: u32| {
        let rows: Vec<_> = (0..2 * size).filter(|index| chosen >> index & 1 == 1).map(inequality).collect();
        let cofactor = |column: usize| {
            let others: Vec<_> = (0..size).filter(|&other| other != column).collect();
            determinant(&rows, &others) * [1, -1][column % 2]
        };
        let weights: Vec<BigInt> = (0..size).map(cofactor).collect();
        let total: BigInt = weights.iter().sum();
        let unit = weights.iter().fold(BigInt::ZERO, |unit, weight| unit.gcd(weight)) * total.signum();
        let weights: Vec<_> =
            weights.iter().map(|weight| weight.checked_div(&unit)).collect::<Option<_>>()?;
        let is_optimal = !weights.iter().any(Signed::is_negative)
            && !expected_margins(table, &weights).iter().any(Signed::is_positive);
        is_optimal.then_some(weights)
    };
    (0..1_u32 << (2 * size))
        .filter(|chosen| chosen.count_ones() as usize == size - 1)
        .filter_map(corner)
        .collect()
}

/// Checks all that can be without knowing the other optimal mixes.
fn assert_optimal(table: &Table, mix: &Mix) {
    let largest = table.iter().flatten().copied().fold(1, i64::max);
    assert!((mix.shares.iter().sum::<f64>() - 1.0).abs() < 1e-12, "{table:?}");
    for (gesture, row) in table.iter().enumerate() {
        let expected: f64 = row.iter().zip(&mix.shares).map(|(&margin, share)| margin as f64 * share).sum();
        assert!(expected / (largest as f64) < 1e-12, "{table:?}");
        assert_eq!(mix.shares[gesture] > 0.0, !unused(mix).contains(&gesture), "{table:?}");
    }
    let Some(fractions) = &mix.fractions else { return assert!(largest > 1, "{table:?}") };
    let parse = |fraction: &String| -> [BigInt; 2] {
        let (numerator, denominator) = fraction.split_once('/').unwrap_or((fraction, "1"));
        [numerator, denominator].map(|number| number.parse().unwrap())
    };
    let fractions: Vec<_> = fractions.iter().map(parse).collect();
    let total = fractions.iter().fold(BigInt::from(1), |total, [_, denominator]| total.lcm(denominator));
    let weights: Vec<_> =
        fractions.iter().map(|[numerator, denominator]| numerator * &total / denominator).collect();
    assert_eq!(weights.iter().sum::<BigInt>(), total, "{table:?}");
    for (gesture, expected) in expected_margins(table, &weights).iter().enumerate() {
        let [numerator, denominator] = &fractions[gesture];
        assert_eq!(numerator.gcd(denominator), 1.into());
        assert!(is_close(mix.shares[gesture], numerator, denominator), "{table:?}");
        assert!(!expected.is_positive() && !numerator.is_negative(), "{table:?}");
        assert_eq!(expected.is_negative(), numerator.is_zero(), "{table:?}");
    }
}

fn is_close(share: f64, weight: &BigInt, total: &BigInt) -> bool {
    (share - weight.to_f64().unwrap() / total.to_f64().unwrap()).abs() <= share * 1e-14
}

/// `corners` are those of the table before it was relabelled by `order`.
fn assert_agrees(table: &Table, corners: &BTreeSet<Vec<BigInt>>, order: &[usize]) -> Mix {
    let mix = mix(table);
    assert_optimal(table, &mix);
    assert_eq!(mix.unique, corners.len() == 1, "{table:?}");
    let never =
        (0..table.len()).filter(|&gesture| corners.iter().all(|corner| corner[order[gesture]].is_zero()));
    assert_eq!(unused(&mix), never.collect::<Vec<_>>(), "{table:?}");
    if let Some(only) = corners.first().filter(|_| mix.unique) {
        let total = only.iter().sum();
        assert!(
            order.iter().zip(&mix.shares).all(|(&old, &share)| is_close(share, &only[old], &total)),
            "{table:?}"
        );
    }
    mix
}

#[test]
fn records_and_domination_follow_the_margins() {
    // Win rates, whose mirrored cells need not add up to 100.
    let cells = [[50, 60, 45, 60], [40, 50, 45, 50], [45, 55, 0, 55], [40, 50, 45, 50]];
    let chart = Margins::new(4, |row, column| cells[row][column]);
    assert_eq!(chart.records(), [[2, 1, 0], [0, 1, 2], [2, 1, 0], [0, 1, 2]]);
    assert_eq!(indices(&chart.dominated()), [(1, 0), (1, 2), (2, 0), (3, 0), (3, 2)]);
    assert_eq!(Margins::new(1, |_, _| 1).records(), [[0, 0, 0]]);
}

#[test]
fn well_known_games_have_their_known_mixes() {
    let game = |size, wins: &[(usize, usize)]| {
        table(size, |first, second| {
            i64::from(wins.contains(&(first, second))) - i64::from(wins.contains(&(second, first)))
        })
    };
    let [rock, paper, scissors, well, fire, water] = [0, 1, 2, 3, 3, 4];
    let usual = [(rock, scissors), (scissors, paper), (paper, rock)];

    let with_well = game(4, &[&usual[..], &[(well, rock), (well, scissors), (paper, well)]].concat());
    assert_eq!(indices(&margins(&with_well).dominated()), [(rock, well)]);
    assert_eq!(mix(&with_well).fractions.unwrap(), ["0", "1/3", "1/3", "1/3"]);

    let more = [rock, paper, scissors].map(|usual| [(fire, usual), (usual, water)]).concat();
    let with_fire = mix(&game(5, &[&usual[..], &more, &[(water, fire)]].concat()));
    assert_eq!(with_fire.fractions.unwrap(), ["1/9", "1/9", "1/9", "1/3", "1/3"]);
    assert!(with_fire.unique);

    let two_rocks = mix(&game(4, &[&usual[..], &[(3, scissors), (paper, 3)]].concat()));
    assert_eq!(two_rocks.fractions.unwrap(), ["1/6", "1/3", "1/3", "1/6"]);
    assert!(!two_rocks.unique);
}

#[test]
fn a_chart_has_fractions_only_if_they_are_short() {
    let chart = |margins: [i64; 3]| mix(&table(3, |first, second| margins[first + second - 1])).fractions;
    assert_eq!(chart([CERTAIN / 10, -CERTAIN / 5, CERTAIN / 2]).unwrap(), ["5/8", "1/4", "1/8"]);
    assert_eq!(chart([CERTAIN / 10, -CERTAIN / 5, CERTAIN / 2 + 1]), None);
}

#[test]
fn the_mix_of_every_table_of_up_to_five_gestures_is_right() {
    for size in 1..=5 {
        let orders = naive::orderings(size);
        let mut seen = HashSet::new();
        for first in every_table(size) {
            if seen.contains(&first) {
                continue;
            }
            let corners = corners(&first);
            let mut shares = Vec::new();
            for order in &orders {
                let table = relabelled(&first, order);
                if seen.insert(table.clone()) {
                    let mix = assert_agrees(&table, &corners, order);
                    if table == first {
                        shares = mix.shares;
                    }
                }
            }
            // It is natural: the table's symmetries leave it alone, and it is uniform if it can be.
            for order in orders.iter().filter(|order| relabelled(&first, order) == first) {
                assert!(order.iter().zip(&shares).all(|(&old, &share)| shares[old] == share), "{first:?}");
            }
            assert_eq!(
                shares.iter().all(|&share| share == shares[0]),
                unevenness(&first).is_zero(),
                "{first:?}"
            );
        }
        assert_eq!(seen.len(), 3_usize.pow(pairs(size).count() as u32));
    }
}

#[test]
fn the_mix_of_a_small_chart_is_right_however_fine_its_differences() {
    let random = &mut Random::new(1);
    for case in 0..400 {
        let size = 2 + random.below(5);
        let chart = match case % 5 {
            0 => table(size, |_, _| within(CERTAIN, random)),
            1 => table(size, |_, _| within(2, random)),
            2 => table(size, |_, _| within(2, random) * 10_i64.pow(random.below(19) as u32)),
            3 => nearly_degenerate(size, CERTAIN, random),
            _ => nearly_degenerate(size, LARGEST_MARGIN, random),
        };
        assert_agrees(&chart, &corners(&chart), &(0..size).collect::<Vec<_>>());
    }
}

#[test]
fn a_table_without_ties_has_one_mix_of_an_odd_number_of_gestures() {
    let random = &mut Random::new(2);
    for size in (1..=40).cycle().take(200) {
        let table = plain(size, 0, random);
        let mix = mix(&table);
        assert_optimal(&table, &mix);
        assert!(mix.unique && (size - mix.unused.len()) % 2 == 1, "{table:?}");
    }
}

#[test]
fn relabelling_changes_neither_uniqueness_nor_the_unused_gestures() {
    let random = &mut Random::new(3);
    for case in 0..300 {
        let size = 6 + random.below(20);
        let table = match case % 3 {
            0 => nearly_degenerate(size, CERTAIN, random),
            _ => plain(size, 50 + random.below(50), random),
        };
        let mut order: Vec<_> = (0..size).collect();
        random.shuffle(&mut order);
        let (before, after) = (mix(&table), mix(&relabelled(&table, &order)));
        assert_optimal(&table, &before);
        assert_eq!(before.unique, after.unique, "{table:?}");
        let moved: BTreeSet<_> = unused(&after).into_iter().map(|gesture| order[gesture]).collect();
        assert_eq!(Vec::from_iter(moved), unused(&before), "{table:?}");
    }
}

#[test]
fn the_largest_tables_have_exact_mixes() {
    let random = &mut Random::new(4);
    let checked = |table: Table| {
        let mix = mix(&table);
        assert_optimal(&table, &mix);
        mix
    };
    assert!(checked(plain(128, 0, random)).unique);
    assert!(checked(table(128, |_, _| within(CERTAIN, random))).unique);
    assert!(!checked(plain(128, 99, random)).unique);
    checked(plain(128, 95, random));
    checked(table(128, |_, _| if random.below(30) == 0 { within(CERTAIN, random) } else { 0 }));
    checked(nearly_degenerate(128, CERTAIN, random));
    assert!(checked(cycle(128)).unique);
    assert_eq!(checked(cycle(127)).fractions.unwrap(), ["1/127"; 127]);
    assert_eq!(unused(&checked(table(128, |_, _| 1))), (1..128).collect::<Vec<_>>());

    let all_ties = checked(table(128, |_, _| 0));
    assert!(!all_ties.unique && all_ties.fractions.unwrap() == ["1/128"; 128]);

    // Its least shares are far below what floating point can tell from 0.
    let nested = checked(nested_cycles(127));
    assert!(nested.unique && nested.unused.is_empty());
    assert_eq!(nested.fractions.unwrap()[0], format!("1/{}", BigInt::from(3).pow(63)));
}

/// The work of finding the mix, which must be optimal.
fn work(table: Table) -> u64 {
    let budget = &mut Budget::unlimited();
    assert_optimal(&table, &margins(&table).mix(budget).unwrap());
    budget.work()
}

#[test]
fn a_chart_that_is_decided_by_its_last_decimal_takes_little_more_work_than_another() {
    let random = &mut Random::new(5);
    let usual = work(table(128, |_, _| within(CERTAIN, random)));
    for kinds in [9, 31, 63] {
        let coarse = cycle(kinds);
        let fine =
            table(128, |row, column| coarse[row % kinds][column % kinds] * (CERTAIN / 2) + within(2, random));
        assert!(work(fine) < 2 * usual, "{kinds} kinds");
    }
}

#[test]
fn a_degenerate_chart_with_ten_decimals_takes_little_more_work_than_a_fair_one() {
    let random = &mut Random::new(5);
    let mut near_cycle = |size: usize, noise: i64| {
        let beats =
            |row: usize, column: usize| (1..size.div_ceil(2)).contains(&((column + size - row) % size));
        table(size, |row, column| i64::from(beats(row, column)) * (CERTAIN / 2) + within(noise, random))
    };
    let (fair, even_cycle) = (near_cycle(63, 1_000), near_cycle(64, 2));
    let neutral = table(64, |row, column| if row.max(column) < 63 { fair[row][column] } else { 0 });
    let twins = table(64, |row, column| fair[row % 63][column % 63]);
    let usual = work(fair);
    for (name, table) in [("neutral", neutral), ("twins", twins), ("even cycle", even_cycle)] {
        assert!(work(table) < 2 * usual, "{name}");
    }
}

#[test]
fn a_table_of_mostly_ties_shares_out_its_mix_broadly() {
    let random = &mut Random::new(13);
    for _ in 0..50 {
        let table = plain(18, 95, random);
        assert!(mix(&table).shares.iter().all(|&share| share == 0.0 || share > 0.01), "{table:?}");
    }
}

#[test]
fn long_work_stops_when_the_budget_runs_out() {
    let table = margins(&plain(64, 0, &mut Random::new(5)));
    assert_eq!(table.mix(&mut Budget::new(|_| false)), Err(Error::Undecided));
    assert_eq!(table.informed(10, 1, &mut Budget::new(|_| false)), Err(Error::Undecided));
}

fn unevenness(table: &Table) -> BigInt {
    table.iter().map(|row| row.iter().map(|&margin| BigInt::from(margin)).sum::<BigInt>().pow(2)).sum()
}

fn flipped(table: &Table, flips: &[(usize, usize)]) -> Table {
    let mut table = table.clone();
    for &(winner, loser) in flips {
        assert!(table[winner][loser] > 0, "a flip names the winner first");
        table[winner][loser] *= -1;
        table[loser][winner] *= -1;
    }
    table
}

/// Every flip there is, in order.
fn wins(table: &Table) -> Vec<(usize, usize)> {
    let all = (0..table.len()).flat_map(|winner| (0..table.len()).map(move |loser| (winner, loser)));
    all.filter(|&(winner, loser)| table[winner][loser] > 0).collect()
}

/// Best first.
fn helpful_flips(table: &Table) -> Vec<(usize, usize)> {
    let gain = |flip: &(usize, usize)| unevenness(table) - unevenness(&flipped(table, &[*flip]));
    let mut flips: Vec<_> = wins(table).into_iter().filter(|flip| gain(flip).is_positive()).collect();
    flips.sort_by_cached_key(|flip| Reverse(gain(flip)));
    flips
}

#[test]
fn a_plain_table_is_evened_as_far_as_it_can_be_by_the_fewest_flips() {
    let random = &mut Random::new(6);
    let larger = (0..300).map(|case| plain(5 + case % 5, [0, 20, 50, 60, 70][case % 5], random));
    for table in (1..=4).flat_map(every_table).chain(larger).filter(|table| wins(table).len() <= 15) {
        let wins = wins(&table);
        let outcome = |chosen: u32| {
            let mut sums = vec![0_i64; table.len()];
            for (index, &(winner, loser)) in wins.iter().enumerate() {
                let margin = if chosen >> index & 1 == 1 { -1 } else { 1 };
                sums[winner] += margin;
                sums[loser] -= margin;
            }
            (sums.iter().map(|sum| sum * sum).sum::<i64>(), chosen.count_ones() as usize)
        };
        let (least, fewest) = (0..1 << wins.len()).map(outcome).min().unwrap();
        let evening = margins(&table).evening_flips(usize::MAX);
        assert_eq!(unevenness(&flipped(&table, &indices(&evening.all))), least.into(), "{table:?}");
        assert_eq!(evening.all.len(), fewest, "{table:?}");
        assert_eq!((evening.is_even, evening.all_is_even), (unevenness(&table).is_zero(), least == 0));
        assert_eq!(indices(&evening.best), helpful_flips(&table), "{table:?}");
    }
}

#[test]
fn a_pecking_order_is_evened_by_the_known_number_of_flips() {
    // The gesture in place i has to give up 63 − i wins, and one flip can move each of them.
    let evening = margins(&table(127, |_, _| 1)).evening_flips(0);
    assert!(evening.all_is_even && evening.best.is_empty());
    assert_eq!(evening.all.len(), (1..=63).sum::<usize>());
}

#[test]
fn a_chart_is_evened_until_no_flip_helps() {
    let random = &mut Random::new(7);
    for most in [3, CERTAIN, LARGEST_MARGIN].repeat(40) {
        let lean = random.below(2) as i64 * (most / 2);
        let chart = table(1 + random.below(12), |_, _| lean + within(most - lean, random));
        let limit = random.below(6);
        let evening = margins(&chart).evening_flips(limit);
        assert_eq!(indices(&evening.best), helpful_flips(&chart).into_iter().take(limit).collect::<Vec<_>>());
        let evened = flipped(&chart, &indices(&evening.all));
        assert!(helpful_flips(&evened).is_empty() && unevenness(&evened) <= unevenness(&chart), "{chart:?}");
        assert_eq!(evening.all_is_even, unevenness(&evened).is_zero());
    }
}

/// Follows every way that the rounds can go. `takes` is the chance that one player beats another.
fn enumerated(to_win: u8, wins: [u8; 3], pair: [usize; 2], takes: &dyn Fn(usize, usize) -> f64) -> [f64; 3] {
    if wins.contains(&to_win) {
        return wins.map(|wins| f64::from(wins == to_win));
    }
    let mut chances = [0.0; 3];
    for [winner, loser] in [pair, [pair[1], pair[0]]] {
        let mut wins = wins;
        wins[winner] += 1;
        let later = enumerated(to_win, wins, [winner, 3 - winner - loser], takes);
        (0..3).for_each(|player| chances[player] += takes(winner, loser) * later[player]);
    }
    chances
}

fn assert_near(found: [f64; 3], expected: [f64; 3], tolerance: f64) {
    assert!(
        (0..3).all(|player| (found[player] - expected[player]).abs() <= tolerance),
        "{found:?} {expected:?}"
    );
}

#[test]
fn the_seats_match_enumeration() {
    let random = &mut Random::new(8);
    for case in 0..60 {
        let (size, wins) = (1 + random.below(6), 1 + random.below(5));
        let table = plain(size, 30, random);
        let given = (case % 2 == 0).then(|| mix(&table).shares);
        let shares = given.clone().unwrap_or(vec![1.0 / size as f64; size]);
        let chance = |sign: i64| -> f64 {
            let throws = (0..size).flat_map(|own| (0..size).map(move |other| (own, other)));
            throws
                .filter(|&(own, other)| table[own][other] == sign)
                .map(|(own, other)| shares[own] * shares[other])
                .sum()
        };
        let by_order = |player, other| chance(1) + if player > other { chance(0) } else { 0.0 };
        let by_coin = |_, _| chance(1) + chance(0) / 2.0;
        let seats = margins(&table).seats(wins, given.as_deref());
        assert!((seats.tie - chance(0)).abs() < 1e-12);
        assert_near(seats.chances, enumerated(wins as u8, [0; 3], [0, 1], &by_order), 1e-12);
        assert_near(seats.without_ties, enumerated(wins as u8, [0; 3], [0, 1], &by_coin), 1e-12);
    }
}

#[test]
fn ties_favour_the_later_seats_in_the_longest_tournament() {
    let seats = margins(&cycle(15)).seats(64, None);
    let [jiwoo, kyunghee, minho] = seats.chances;
    assert!(jiwoo < kyunghee && kyunghee < minho && (jiwoo + kyunghee + minho - 1.0).abs() < 1e-12);
    assert!((seats.without_ties[0] - seats.without_ties[1]).abs() < 1e-12);
    assert_eq!(margins(&cycle(1)).seats(64, None).chances, [0.0, 0.0, 1.0]);
}

#[test]
fn quick_tournaments_settle_on_the_seats() {
    let table = margins(&cycle(5));
    for (wins, shares) in [(1, None), (3, None), (4, Some(&[0.0, 0.7, 0.0, 0.3, 0.0][..])), (64, None)] {
        let count = 40_000 / wins;
        let played = table.quick_tournaments(wins, shares, 9, count);
        assert_eq!(played[..50], table.quick_tournaments(wins, shares, 9, 50));
        assert_ne!(played[..50], table.quick_tournaments(wins, shares, 10, 50));
        let mut tallies = [0.0; 3];
        for tournament in played {
            let has_won = tournament.wins.map(|each| usize::from(each) >= wins);
            assert_eq!(has_won, [0, 1, 2].map(|player| player == tournament.champion as usize));
            tallies[tournament.champion as usize] += 1.0 / count as f64;
        }
        // Four standard deviations at most.
        assert_near(tallies, table.seats(wins, shares).chances, 2.0 / (count as f64).sqrt());
    }
}

#[test]
fn an_informed_jiwoo_wins_about_as_often_as_over_all_sequences() {
    let random = &mut Random::new(11);
    for _ in 0..4 {
        let mut draft: Draft = random_draft(3, 2, random);
        draft.set_matchup(0, 1, random.below(3) as u8);
        // With K = 2 there are four rounds at most.
        let sequence = |code: usize| [1, 3, 9, 27].map(|place| Gesture::at(code / place % 3)).to_vec();
        let is_winnable = |code: &usize| {
            naive::winnable(&Draft {
                kyunghee: sequence(code % 81),
                minho: sequence(code / 81),
                ..draft.clone()
            })
        };
        let exact = (0..81 * 81).filter(is_winnable).count() as f64 / (81.0 * 81.0);
        let table = Margins::new(3, |row, column| draft.matrix[row][column].into());
        let informed = table.informed(2, 1, &mut Budget::unlimited()).unwrap();
        assert_eq!((informed.tried, informed.undecided), (1_000, 0));
        assert!(informed.margin_of_error < 0.032);
        assert!((f64::from(informed.won) / 1_000.0 - exact).abs() < 2.0 * informed.margin_of_error);
    }
}

#[test]
fn a_certain_loss_still_has_a_margin_of_error() {
    let informed = margins(&cycle(3)).informed(4, 1, &mut Budget::unlimited()).unwrap();
    assert_eq!((informed.won, informed.tried), (0, 1_000));
    assert!((informed.margin_of_error - 0.003_827).abs() < 1e-6);
}

#[test]
fn dear_samples_do_not_depend_on_what_the_budget_has_spent() {
    let table = margins(&plain(128, 97, &mut Random::new(12)));
    let budget = &mut Budget::unlimited();
    let first = table.informed(40, 1, budget).unwrap();
    assert_eq!(table.informed(40, 1, budget).unwrap(), first);
    assert!(first.won + first.undecided <= first.tried);
}
