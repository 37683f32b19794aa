use serde::{Deserialize, Serialize};

use super::{Daily, DiceLab, Order, Report, Setup};
use crate::{
    Date, Game,
    session::{Seal, Verdict},
    store::Origin,
};

/// Whether the map can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The solver has not answered yet.
    Searching,
    /// It can.
    Solvable(Par),
    /// It can, but it is the daily of this date and is easier than that weekday asks.
    Softened(Par, Date),
    /// It can, but it is only the nearest that the search found to what was ordered.
    Nearest(Par),
    /// It can, though it was dealt without the solver.
    SolvableByLuck(Par),
    /// Every line loses.
    Impossible,
    /// The solver ran out of steps before it found a win.
    Unproved,
}

/// The shortest win that the solver found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Par {
    /// Its length.
    pub attacks: u8,
    /// Whether every line was tried, so that there is no shorter one.
    pub is_proved: bool,
}

/// As much of a [`Report`] as a game needs. It is sent as a list, which a page reads with less code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Listed", into = "Listed")]
#[non_exhaustive]
pub struct Findings {
    /// The fewest attacks that were found to win.
    pub par: Option<u8>,
    /// Known only if it can be won and every line was searched.
    pub level: Option<u8>,
    /// Whether every line was searched.
    pub complete: bool,
    /// First attacks that lose.
    pub traps: u32,
}

type Listed = (Option<u8>, Option<u8>, bool, u32);

impl From<Listed> for Findings {
    fn from((par, level, complete, traps): Listed) -> Self {
        Self { par, level, complete, traps }
    }
}

impl From<Findings> for Listed {
    fn from(Findings { par, level, complete, traps }: Findings) -> Self {
        (par, level, complete, traps)
    }
}

impl From<&Report> for Findings {
    fn from(&Report { par, level, complete, traps, .. }: &Report) -> Self {
        Self { par, level, complete, traps }
    }
}

impl Proof {
    /// What a report proves of a map on its own, wherever that came from.
    pub fn of_report(report: &Report) -> Self {
        Self::of_findings(&report.into())
    }

    fn of_findings(report: &Findings) -> Self {
        match report.par {
            Some(attacks) => Self::Solvable(Par { attacks, is_proved: report.complete }),
            None if report.complete => Self::Impossible,
            None => Self::Unproved,
        }
    }

    pub(super) fn of(setup: &Setup, origin: &Origin, report: &Findings) -> Self {
        match (Self::of_findings(report), origin) {
            (Self::Solvable(par), _) if DiceLab::is_broken(setup) => Self::SolvableByLuck(par),
            (Self::Solvable(par), &(Origin::Daily(date) | Origin::SecondDaily(date)))
                if !Daily::is_on_rung(date, setup.puzzle(), report.level, report.par) =>
            {
                Self::Softened(par, date)
            }
            (Self::Solvable(par), Origin::Dealt) if setup.puzzle().name == Order::NEAREST => {
                Self::Nearest(par)
            }
            (proof, _) => proof,
        }
    }
}

impl Verdict for Proof {
    fn seal(&self) -> Seal {
        match self {
            Self::Solvable(_) | Self::Softened(..) | Self::Nearest(_) => Seal::Kept,
            Self::Searching => Seal::Pending,
            Self::SolvableByLuck(_) | Self::Impossible | Self::Unproved => Seal::Broken,
        }
    }
}
