use crate::fault::{Fault, Faults, Problem};

/// Why there is no answer.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input is wrong or past a limit. It displays as one line for each fault.
    #[error("{0}")]
    BadInput(Faults),
    /// The [`Budget`](crate::Budget) ran out.
    #[error("undecided: the time limit ran out")]
    Undecided,
    /// The table did not provably repeat as far as it was searched.
    #[error("undecided: no period was proved in the first {searched} positions")]
    #[non_exhaustive]
    NoPeriod {
        /// How many positions were searched.
        searched: u64,
    },
}

#[doc(hidden)]
impl From<Faults> for Error {
    fn from(faults: Faults) -> Self {
        Self::BadInput(faults)
    }
}

#[doc(hidden)]
impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Faults::from(fault).into()
    }
}

#[doc(hidden)]
impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Faults::from(problem).into()
    }
}
