//! Which search finds each technique, and the order in which they are tried.

use super::{
    Position, Step, Technique,
    chains::{self, Links},
    fish, forcing, groups, killer, single_digit, singles, subsets, uniqueness, wings,
};
use crate::{Budget, OutOfBudget};

impl Position<'_> {
    /// The first step of the easiest technique up to Master that has one. Each that is tried spends
    /// a step.
    pub(in crate::sudoku) fn easiest_step(
        &self,
        ceiling: u8,
        budget: &mut Budget,
    ) -> Result<Option<Step>, OutOfBudget> {
        let is_in_reach = |it: &Technique| it.rating() <= ceiling && !it.is_past_master();
        for technique in self.techniques().take_while(is_in_reach) {
            budget.step()?;
            if let Some(step) = technique.find(self) {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// The first step of the easiest technique that has one, however hard.
    pub(in crate::sudoku) fn any_step(
        &self,
        budget: &mut Budget,
    ) -> Result<Option<Step>, OutOfBudget> {
        if let Some(step) = self.easiest_step(u8::MAX, budget)? {
            return Ok(Some(step));
        }
        for technique in self.techniques().filter(|technique| technique.is_past_master()) {
            if let Some(step) = technique.search(self, budget)? {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// Those that suit its variant, easiest first.
    pub(super) fn techniques(&self) -> impl Iterator<Item = Technique> {
        let variant = self.layout.variant();
        Technique::EASIEST_FIRST.iter().copied().filter(move |technique| technique.suits(variant))
    }

    /// The first step of the easiest technique that has one, going no further than `hardest`.
    pub(in crate::sudoku) fn step_up_to(&self, hardest: Technique) -> Option<Step> {
        Technique::CLASSIC[..=hardest as usize].iter().find_map(|technique| technique.find(self))
    }

    /// Steps that between them place or rule out all that a technique can here.
    pub(in crate::sudoku) fn every_step(&self, technique: Technique) -> Vec<Step> {
        let mut position = self.clone();
        std::iter::from_fn(|| technique.find(&position).inspect(|step| position.pass_over(step)))
            .collect()
    }
}

impl Technique {
    /// Finds a step of any technique.
    pub(super) fn search(
        self,
        at: &Position,
        budget: &mut Budget,
    ) -> Result<Option<Step>, OutOfBudget> {
        budget.step()?;
        match self {
            Self::FinnedXWing => Ok(fish::finned(at, 2, self)),
            Self::FinnedSwordfish => Ok(fish::finned(at, 3, self)),
            Self::FinnedJellyfish => Ok(fish::finned(at, 4, self)),
            Self::GroupedChain | Self::AlsXz | Self::AlsChain => groups::shortest(at, self, budget),
            Self::ForcingChain | Self::ForcingNet => forcing::shortest(at, self, budget),
            _ => Ok(self.find(at)),
        }
    }

    /// Finds a step of a technique up to Master. The rest are left to [`search`](Self::search), so
    /// that a program which only deals need not link them.
    pub(super) fn find(self, at: &Position) -> Option<Step> {
        match self {
            Self::LastCell => singles::last_cell(at),
            Self::BoxSingle => singles::hidden(at, at.layout.blocks(), self),
            Self::LineSingle => singles::hidden(at, at.layout.lines(), self),
            Self::NakedSingle => singles::naked(at),
            Self::Pointing => subsets::locked(at, at.layout.blocks(), self),
            Self::Claiming => subsets::locked(at, at.layout.lines(), self),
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
            Self::CageLastCell => killer::last_cell(at, &at.cages, self),
            Self::Rule45Cell => killer::last_cell(at, &at.left_over, self),
            Self::CageCombinations => killer::combinations(at),
            Self::CagePointing => killer::needed_digit(at),
            Self::CommonPeer => subsets::common_peer(at),
            Self::Rule45 => killer::left_over(at, [2, 3], self),
            Self::BlockedCombination => killer::blocked(at),
            Self::Rule45Wide => killer::left_over(at, [4, 5], self),
            Self::FinnedXWing
            | Self::FinnedSwordfish
            | Self::FinnedJellyfish
            | Self::GroupedChain
            | Self::AlsXz
            | Self::AlsChain
            | Self::ForcingChain
            | Self::ForcingNet => None,
        }
    }
}
