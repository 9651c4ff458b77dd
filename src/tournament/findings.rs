//! What a table's balance comes to, for a designer: one finding for each gesture, and which to lead with.

use serde::{Deserialize, Serialize};

use super::Gesture;
use super::balance::{Margins, Mix};
use super::draft::Draft;
use crate::{Budget, Error};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Weighed {
    /// Each gesture's wins, ties and losses.
    pub records: Vec<[usize; 3]>,
    /// Each gesture with one that dominates it.
    pub dominated: Vec<(Gesture, Gesture)>,
    /// The groups that do the same against everything.
    pub twins: Vec<Vec<Gesture>>,
    pub mix: Mix,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Finding {
    /// It wins something and loses nothing.
    Unbeaten {
        gesture: Gesture,
    },
    /// It loses to every other.
    Hopeless {
        gesture: Gesture,
    },
    Dominated {
        gesture: Gesture,
        by: Gesture,
    },
    /// Nothing dominates it, yet no optimal mix uses it.
    Unused {
        gesture: Gesture,
    },
    /// It is worth playing, but another does just the same against everything.
    Twin {
        gesture: Gesture,
        of: Gesture,
    },
    /// The mix uses it.
    Used {
        gesture: Gesture,
    },
    /// The mix uses all of them, and this one most.
    Favourite {
        gesture: Gesture,
    },
    /// Playing all of them equally is optimal.
    Even,
    AllTies,
}

/// The cells that a finding rests on: where these rows meet these columns.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Evidence {
    pub rows: Vec<Gesture>,
    pub columns: Vec<Gesture>,
}

impl Draft {
    /// It must be valid.
    pub fn margins(&self) -> Margins {
        Margins::new(self.size(), |row, column| match &self.chart {
            Some(chart) => chart.cells[row][column].0,
            None => self.matrix[row][column].into(),
        })
    }
}

impl Weighed {
    pub fn new(margins: &Margins, budget: &mut Budget) -> Result<Self, Error> {
        Ok(Self {
            mix: margins.mix(budget)?,
            records: margins.records(),
            dominated: margins.dominated(),
            twins: margins.twins(),
        })
    }

    fn gestures(&self) -> impl DoubleEndedIterator<Item = Gesture> + use<> {
        (0..self.records.len()).map(Gesture::at)
    }

    fn share(&self, gesture: Gesture) -> f64 {
        self.mix.shares[gesture.index()]
    }

    /// Wins less losses.
    fn score(&self, gesture: Gesture) -> isize {
        let [wins, _, losses] = self.records[gesture.index()];
        wins as isize - losses as isize
    }

    /// Of those that dominate it, the one most worth playing.
    pub fn dominator(&self, gesture: Gesture) -> Option<Gesture> {
        let start = self.dominated.partition_point(|&(weak, _)| weak < gesture);
        let others =
            self.dominated[start..].iter().take_while(|&&(weak, _)| weak == gesture).map(|&(_, by)| by);
        others.min_by_key(|&by| (self.share(by) == 0.0, -self.score(by)))
    }

    /// From the most worth playing to the least.
    pub fn ranking(&self) -> Vec<Gesture> {
        let mut ranking: Vec<_> = self.gestures().collect();
        ranking.sort_by(|&a, &b| {
            self.share(b).total_cmp(&self.share(a)).then(self.score(b).cmp(&self.score(a)))
        });
        ranking
    }

    fn twin(&self, gesture: Gesture) -> Option<Gesture> {
        let group = self.twins.iter().find(|group| group.contains(&gesture))?;
        group.iter().copied().find(|&other| other != gesture)
    }

    pub fn about(&self, gesture: Gesture) -> Finding {
        match (self.records[gesture.index()], self.dominator(gesture)) {
            ([0, 0, losses], _) if losses > 0 => Finding::Hopeless { gesture },
            (_, Some(by)) => Finding::Dominated { gesture, by },
            ([wins, _, 0], _) if wins > 0 => Finding::Unbeaten { gesture },
            _ if self.mix.unused.contains(&gesture) => Finding::Unused { gesture },
            _ => self.twin(gesture).map_or(Finding::Used { gesture }, |of| Finding::Twin { gesture, of }),
        }
    }

    /// The finding that a designer should hear first.
    pub fn lead(&self) -> Finding {
        let urgency = |gesture: Gesture| match self.about(gesture) {
            // Where others are as good as it, that it never loses is no news.
            Finding::Unbeaten { .. } if self.share(gesture) == 1.0 => Some(0),
            Finding::Hopeless { .. } => Some(1),
            Finding::Dominated { .. } => Some(2),
            Finding::Unused { .. } => Some(3),
            Finding::Twin { .. } => Some(4),
            _ => None,
        };
        let flawed = self
            .gestures()
            .filter_map(|gesture| Some((urgency(gesture)?, self.score(gesture), gesture)))
            .min();
        let favourite = self.gestures().rev().max_by(|&a, &b| self.share(a).total_cmp(&self.share(b)));
        match (flawed, favourite) {
            _ if self.records.iter().all(|&[wins, ..]| wins == 0) => Finding::AllTies,
            (Some((.., gesture)), _) => self.about(gesture),
            (_, Some(gesture)) if self.gestures().any(|other| self.share(other) != self.share(gesture)) => {
                Finding::Favourite { gesture }
            }
            _ => Finding::Even,
        }
    }

    pub fn evidence(&self, finding: Finding) -> Evidence {
        let all = self.gestures().collect();
        match finding {
            Finding::Dominated { gesture, by: other } | Finding::Twin { gesture, of: other } => {
                Evidence { rows: vec![gesture, other], columns: all }
            }
            Finding::Unbeaten { gesture } | Finding::Hopeless { gesture } => {
                Evidence { rows: vec![gesture], columns: all }
            }
            // How it does against what a good opponent throws.
            Finding::Unused { gesture } | Finding::Used { gesture } | Finding::Favourite { gesture } => {
                Evidence {
                    rows: vec![gesture],
                    columns: self.gestures().filter(|&other| self.share(other) > 0.0).collect(),
                }
            }
            Finding::Even | Finding::AllTies => Evidence::default(),
        }
    }
}
