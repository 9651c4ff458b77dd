//! What Experiment shows of a table's balance: who is worth playing, and what would even it out.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Tournaments;
use crate::activity::Context;
use crate::activity::jobs::Job;
use crate::activity::task::{Solving, Task};
use crate::tournament::Gesture;
use crate::tournament::balance::{Evening, Margins, Mix};
use crate::tournament::chart::Chart;
use crate::tournament::findings::{Evidence, Finding, Weighed};
use crate::{Budget, Error};

const FLIPS_OFFERED: usize = 3;

#[derive(Serialize, Deserialize)]
pub struct Weigh(Margins);

impl Job for Weigh {
    type Output = (Weighed, Evening);

    fn run(&self, budget: &mut Budget) -> Result<Self::Output, Error> {
        Ok((Weighed::new(&self.0, budget)?, self.0.evening_flips(FLIPS_OFFERED)))
    }

    fn may_be_quick(&self) -> bool {
        self.0.size() <= 32
    }
}

impl Context<'_, Tournaments> {
    pub(super) fn weighed(&self) -> Solving<Rc<(Weighed, Evening)>> {
        self.jobs.get(&Weigh(self.setup.margins.clone()))
    }
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct BalanceFrame {
    /// Each gesture's wins, ties and losses.
    pub records: Vec<[usize; 3]>,
    /// Of each row of a chart of rates.
    pub averages: Option<Vec<f64>>,
    /// For each gesture, the best of those that dominate it.
    pub dominators: Vec<Option<Gesture>>,
    /// The groups that do the same against everything.
    pub twins: Vec<Vec<Gesture>>,
    pub mix: Mix,
    /// From the most worth playing to the least.
    pub ranking: Vec<Gesture>,
    /// About the chosen gesture, or else the one that matters most.
    pub finding: Finding,
    pub chosen: Option<Gesture>,
    pub evidence: Evidence,
    pub evening: Evening,
}

pub(super) fn frame(context: &Context<Tournaments>, chosen: Option<Gesture>) -> Task<BalanceFrame> {
    let frame = context.weighed().map(|both| {
        let (weighed, evening) = &*both;
        let finding = chosen.map_or_else(|| weighed.lead(), |gesture| weighed.about(gesture));
        BalanceFrame {
            records: weighed.records.clone(),
            averages: context.setup.draft.chart.as_ref().and_then(Chart::averages),
            dominators: (0..weighed.records.len())
                .map(|index| weighed.dominator(Gesture::at(index)))
                .collect(),
            twins: weighed.twins.clone(),
            mix: weighed.mix.clone(),
            ranking: weighed.ranking(),
            evidence: weighed.evidence(finding),
            finding,
            chosen,
            evening: evening.clone(),
        }
    });
    frame.into()
}
