//! Reading a puzzle in any form. The worker does this, so that the page need carry no reader.

use games_core::{
    session::Playable,
    sudoku::{Evidence, Grid, Proof, Setup, Sudoku},
};
use serde::{Deserialize, Serialize};

use crate::{
    games::sudoku::wording,
    shell::{format, worker::Job},
};

/// Room for any one puzzle with a page of text around it.
const MOST_BYTES: usize = 100_000;

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Judge {
    pub(crate) text: String,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Judgement {
    /// The proof, or why the text is no puzzle.
    pub(crate) sentence: String,
    pub(crate) clues: Option<Grid>,
    pub(crate) evidence: Option<Evidence>,
    pub(crate) can_play: bool,
}

impl Job for Judge {
    const NAME: &'static str = "sudoku-judge";
    type Reply = Judgement;

    fn run(self) -> impl Iterator<Item = Option<Judgement>> {
        let refusal = |sentence| Judgement { sentence, ..Judgement::default() };
        std::iter::once_with(move || Some(read(&self.text).map_or_else(refusal, judge)))
    }
}

fn read(text: &str) -> Result<Grid, String> {
    if text.len() > MOST_BYTES {
        return Err(wording::too_long(MOST_BYTES));
    }
    text.parse().map_err(format::sentence)
}

fn judge(clues: Grid) -> Judgement {
    let setup = Setup::from(clues);
    let evidence = Sudoku::examine(&setup);
    let proof = evidence.map_or(Proof::Unproved, |evidence| evidence.proof(&setup));
    let sentence = wording::proof(&proof);
    Judgement { sentence, clues: Some(clues), evidence, can_play: proof.is_playable() }
}
