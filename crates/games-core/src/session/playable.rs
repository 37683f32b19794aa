//! The one shape that all eight games have.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};

use super::{Dealt, ModeKey, Request, Source, Standing};
use crate::{
    Game,
    store::{Details, GameResult, Origin},
};

/// What a [`Session`](super::Session) needs of a game beyond its rules: how it is dealt, how it
/// is counted, and whether it keeps its promise.
///
/// Only this crate's games can implement it, since only they can make a [`ModeKey`].
pub trait Playable: Game {
    /// What a player chooses before a game. The default is what a newcomer gets.
    type Params: Clone + Debug + Default + PartialEq + Serialize + DeserializeOwned;
    /// What a solver must find out about a board before it is proved. `()` if nothing.
    type Evidence: Clone + Debug + Serialize + DeserializeOwned;
    /// Whether the promise holds, with the figures that show it.
    type Proof: Verdict;

    /// What taking a move back costs.
    const UNDO: Undo;
    /// Whether each move holds its own wait, which [`pace`](Self::pace) gives.
    const HAS_TIMED_MOVES: bool = false;
    /// Whether the game has a [`search`](Self::search) and an [`examine`](Self::examine).
    const NEEDS_SOLVER: bool = false;
    /// Whether a win can earn [`Medals`](crate::store::Medals).
    const AWARDS_MEDALS: bool = false;
    /// Whether a win has [`details`](Self::details).
    #[doc(hidden)]
    const KEEPS_DETAILS: bool = false;
    /// Whether they include a par, which comes as evidence and may come after the win.
    #[doc(hidden)]
    const KEEPS_PAR: bool = false;
    /// Whether a game against the clock can be called off for a fault that the player is training out.
    #[doc(hidden)]
    const MAY_WITHDRAW: bool = false;

    /// The options that would deal another game like this one.
    fn params(setup: &Self::Setup) -> Self::Params;

    /// The options that deal a game of this origin, given those that the player has chosen. `None`
    /// if there is no such board. A named puzzle is dealt from any seed.
    fn params_of(origin: &Origin, chosen: Self::Params) -> Option<Self::Params> {
        (!matches!(origin, Origin::Puzzle(_) | Origin::SecondDaily(_))).then_some(chosen)
    }

    /// The same options with the usual fault switched on.
    fn with_fault(params: Self::Params) -> Self::Params;

    /// Deals a board, however long that takes. `None` if the search gave up.
    fn deal(request: &Request<Self::Params>) -> Option<Self::Setup> {
        let searched = || Some(Self::search(request.clone()).flatten().next()?.setup);
        Self::deal_at_once(request).or_else(searched)
    }

    /// The half of [`deal`](Self::deal) that a page can afford. `None` if it takes a search.
    fn deal_at_once(request: &Request<Self::Params>) -> Option<Self::Setup>;

    /// The other half, in short slices. It ends with a board, or without one if it gives up.
    fn search(
        _request: Request<Self::Params>,
    ) -> impl Iterator<Item = Option<Dealt<Self::Setup, Self::Evidence>>> {
        std::iter::empty()
    }

    /// Whether a small worker, with only the search for the usual boards, can deal this one.
    fn suits_dealer(_request: &Request<Self::Params>) -> bool {
        false
    }

    /// A board to show until the one asked for has been dealt.
    fn placeholder(_request: &Request<Self::Params>) -> Self::Setup {
        let any = Request { params: Self::Params::default(), source: Source::Seed(0) };
        Self::deal_at_once(&any).expect("a game that searches has its own placeholder")
    }

    /// Runs the solver over a board. `None` if there is nothing to find out.
    fn examine(_setup: &Self::Setup) -> Option<Self::Evidence> {
        None
    }

    /// The proof for this position. It is worked out from the board, never taken from a link.
    fn proof(
        &self,
        setup: &Self::Setup,
        origin: &Origin,
        evidence: Option<&Self::Evidence>,
    ) -> Self::Proof;

    /// The mode that the game is counted in, unless it came in a link.
    fn mode_key(setup: &Self::Setup, origin: &Origin) -> ModeKey;

    /// What any copy of a board has in common with it, so that a solution read on the copy counts
    /// as help. `None` if the game takes no note of that.
    fn likeness(_setup: &Self::Setup) -> Option<String> {
        None
    }

    /// How the game would be counted if it stopped with its clock at `elapsed_ms`.
    fn standing(&self, elapsed_ms: u32) -> Standing;

    /// What is kept of this win beside its score.
    #[doc(hidden)]
    fn details(&self, _elapsed_ms: u32, _evidence: Option<&Self::Evidence>) -> Details {
        Details::default()
    }

    /// Whether such a win can have these details, of which there is at least one.
    #[doc(hidden)]
    fn can_have(_details: Details, _result: &GameResult) -> bool {
        false
    }

    /// Whether a game, or a daily, can be counted in the mode of this key. Boards from links apart.
    fn has_mode(key: &str, is_daily: bool) -> bool;

    /// Whether a game in the result's mode can come to its score. A backup is believed no further.
    fn can_score(result: &GameResult) -> bool;

    /// Whether no fewer moves would have led to this win. Only a game with medals need say.
    fn is_in_par(&self, _evidence: &Self::Evidence) -> bool {
        false
    }

    /// Whether a game that has undo has it with this setup.
    fn allows_undo(_setup: &Self::Setup) -> bool {
        true
    }

    /// How many of these moves one undo takes back. There is at least one.
    fn moves_to_undo(_moves: &[Self::Move]) -> usize {
        1
    }

    /// Whether taking this move back begins another try. Only a game with free undo need say.
    fn is_commitment(_step: &Self::Move) -> bool {
        false
    }

    /// The milliseconds that a replay waits before this move, if its time was not kept.
    fn pace(_step: &Self::Move) -> u32 {
        260
    }
}

/// What taking a move back costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    /// Nothing.
    Free,
    /// The game is counted as helped.
    Helps,
    /// It cannot be done.
    Never,
}

/// A game's own account of its promise.
pub trait Verdict {
    /// What it comes to.
    fn seal(&self) -> Seal;
}

/// Whether a promise holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seal {
    /// It is proved.
    Kept,
    /// It is switched off, or could not be kept.
    Broken,
    /// It is not known yet, or cannot be.
    Pending,
}
