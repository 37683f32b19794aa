//! Reading a puzzle in any form. The worker does this, so that the page need carry no reader.

use games_core::{
    session::Playable,
    sudoku::{Evidence, Grid, Move, Pasted, Proof, Setup, Sudoku},
};
use serde::{Deserialize, Serialize};

use crate::{
    games::sudoku::wording,
    shell::{format, worker::Job},
};

/// Room for any one puzzle with a page of text around it.
const MOST_BYTES: usize = 100_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Judge {
    pub(crate) text: String,
    /// It is being typed into the grid, so more clues may be on their way.
    pub(crate) is_typed: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Judgement {
    /// The proof, or why the text is no puzzle.
    pub(crate) sentence: String,
    pub(crate) clues: Option<Grid>,
    /// What puts the pasted digits and marks on the board.
    pub(crate) moves: Vec<Move>,
    pub(crate) evidence: Option<Evidence>,
    pub(crate) can_play: bool,
}

impl Job for Judge {
    const NAME: &'static str = "sudoku-judge";
    type Reply = Judgement;

    fn run(self) -> impl Iterator<Item = Option<Judgement>> {
        let refusal = |sentence| Judgement { sentence, ..Judgement::default() };
        let judge = move |pasted| judge(&pasted, self.is_typed);
        std::iter::once_with(move || Some(read(&self.text).map_or_else(refusal, judge)))
    }
}

fn read(text: &str) -> Result<Pasted, String> {
    if text.len() > MOST_BYTES {
        return Err(wording::too_long(MOST_BYTES));
    }
    text.parse().map_err(format::sentence)
}

fn judge(pasted: &Pasted, is_typed: bool) -> Judgement {
    let (clues, moves) = (pasted.clues(), pasted.moves());
    let setup = Setup::from(clues);
    let evidence = Sudoku::examine(&setup);
    let proof = evidence.map_or(Proof::Unproved, |evidence| evidence.proof(&setup));
    let sentence = wording::imported(&proof, is_typed, !moves.is_empty());
    // Two solutions of a puzzle that is half typed would give much of its answer away.
    let evidence = evidence.filter(|found| !is_typed || !matches!(found, Evidence::Several(..)));
    Judgement { sentence, clues: Some(clues), moves, evidence, can_play: proof.is_playable() }
}
