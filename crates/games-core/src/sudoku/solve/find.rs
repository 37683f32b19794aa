//! Which search finds each technique, and the order in which they are tried.

use super::{
    Position, Step, Technique,
    chains::{self, Links},
    fish, single_digit, singles, subsets, uniqueness, wings,
};
use crate::{Budget, OutOfBudget, sudoku::House};

impl Position {
    /// The first step of the easiest technique that has one. Each that is tried spends a step.
    pub(in crate::sudoku) fn easiest_step(
        &self,
        ceiling: u8,
        budget: &mut Budget,
    ) -> Result<Option<Step>, OutOfBudget> {
        for technique in Technique::ALL.iter().take_while(|t| t.rating() <= ceiling) {
            budget.step()?;
            if let Some(step) = technique.find(self) {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// The first step of the easiest technique that has one, going no further than `hardest`.
    pub(in crate::sudoku) fn step_up_to(&self, hardest: Technique) -> Option<Step> {
        Technique::ALL[..=hardest as usize].iter().find_map(|technique| technique.find(self))
    }

    /// Steps that between them place or rule out all that a technique can here.
    pub(in crate::sudoku) fn every_step(&self, technique: Technique) -> Vec<Step> {
        let mut position = self.clone();
        std::iter::from_fn(|| technique.find(&position).inspect(|step| position.pass_over(step)))
            .collect()
    }
}

impl Technique {
    pub(super) fn find(self, at: &Position) -> Option<Step> {
        match self {
            Self::LastCell => singles::last_cell(at),
            Self::BoxSingle => singles::hidden(at, House::boxes(), self),
            Self::LineSingle => singles::hidden(at, House::lines(), self),
            Self::NakedSingle => singles::naked(at),
            Self::Pointing => subsets::locked(at, House::boxes(), self),
            Self::Claiming => subsets::locked(at, House::lines(), self),
            Self::NakedPair => subsets::naked(at, 2, self),
            Self::XWing => fish::find(at, 2, self),
            Self::HiddenPair => subsets::hidden(at, 2, self),
            Self::NakedTriple => subsets::naked(at, 3, self),
            Self::Swordfish => fish::find(at, 3, self),
            Self::HiddenTriple => subsets::hidden(at, 3, self),
            Self::Skyscraper => single_digit::two_links(at, self),
            Self::Kite => single_digit::two_links(at, self),
            Self::TurbotFish => single_digit::two_links(at, self),
            Self::EmptyRectangle => single_digit::empty_rectangle(at),
            Self::XyWing => wings::pivoted(at, 2, self),
            Self::XyzWing => wings::pivoted(at, 3, self),
            Self::WWing => wings::w_wing(at),
            Self::UniqueRectangle => uniqueness::rectangle(at),
            Self::NakedQuad => subsets::naked(at, 4, self),
            Self::Jellyfish => fish::find(at, 4, self),
            Self::HiddenQuad => subsets::hidden(at, 4, self),
            Self::WxyzWing => wings::wide(at, 3, self),
            Self::Bug => uniqueness::bug(at),
            Self::VwxyzWing => wings::wide(at, 4, self),
            Self::XChain => chains::shortest(at, Links::OneDigit),
            Self::XyChain => chains::shortest(at, Links::TwoMarkCells),
            Self::Chain => chains::shortest(at, Links::Any),
        }
    }
}
