//! Reading a puzzle in any form. The worker does this, so that the page need carry no reader.

use games_core::{
    Record,
    session::Playable,
    sudoku::{Evidence, Grid, Pasted, Proof, ReadError, Sudoku, read_setups},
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
    pub(crate) evidence: Option<Evidence>,
    /// If it can be played, its record as JSON, with any pasted digits and marks as moves.
    pub(crate) record: Option<String>,
}

impl Job for Judge {
    const NAME: &'static str = "sudoku-judge";
    type Reply = Judgement;

    fn run(self) -> impl Iterator<Item = Option<Judgement>> {
        let refusal = |sentence| Judgement { sentence, ..Judgement::default() };
        let judge = move |record| judge(&record, self.is_typed);
        std::iter::once_with(move || Some(read(&self.text).map_or_else(refusal, judge)))
    }
}

fn read(text: &str) -> Result<Record<Sudoku>, String> {
    if text.len() > MOST_BYTES {
        return Err(wording::too_long(MOST_BYTES));
    }
    let fault = match text.parse::<Pasted>() {
        Ok(pasted) => return Ok(Record { setup: pasted.clues().into(), moves: pasted.moves() }),
        Err(fault) => fault,
    };
    Err(format::sentence(match read_setups(text) {
        Ok(mut setups) if setups.len() == 1 => return Ok(Record::new(setups.remove(0))),
        Ok(setups) if setups.iter().any(|it| it.is_variant()) => ReadError::Several(setups.len()),
        Ok(_) => fault,
        Err(cause) => cause,
    }))
}

fn judge(record @ Record { setup, moves }: &Record<Sudoku>, is_typed: bool) -> Judgement {
    let evidence = Sudoku::examine(setup);
    let proof = evidence.map_or(Proof::Unproved, |evidence| evidence.proof(setup));
    let sentence = wording::imported(&proof, setup.variant, is_typed, !moves.is_empty());
    // Two solutions of a puzzle that is half typed would give much of its answer away.
    let evidence = evidence.filter(|found| !is_typed || !matches!(found, Evidence::Several(..)));
    let record = proof.is_playable().then(|| record.to_json());
    Judgement { sentence, clues: Some(setup.givens), evidence, record }
}
