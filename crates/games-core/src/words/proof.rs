use super::{Row, Setup, Word, Words};
use crate::{
    Game,
    session::{Seal, Verdict},
};

/// Whether each letter has been coloured only as often as the answer has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It has, and always will be.
    Counted {
        /// How many marks were checked.
        marks: usize,
    },
    /// It has, but the scoring does not count letters.
    Uncounted {
        /// How many marks were checked.
        marks: usize,
    },
    /// A guess has a letter coloured too often.
    Miscounted {
        /// The first such guess.
        guess: Word,
        /// The letter.
        letter: char,
        /// How often it is coloured.
        coloured: usize,
        /// How often the answer has it.
        in_answer: usize,
    },
}

impl Proof {
    pub(super) fn of(game: &Words, setup: &Setup) -> Self {
        let (answer, marks) = (setup.answer(), game.rows().len() * Word::LENGTH);
        let miscounted = |row: &Row| {
            let letter = row.miscounted(answer)?;
            let (coloured, in_answer) = (row.coloured(letter), answer.count(letter));
            Some(Self::Miscounted { guess: row.guess(), letter, coloured, in_answer })
        };
        match game.rows().iter().find_map(miscounted) {
            Some(proof) => proof,
            None if Words::is_broken(setup) => Self::Uncounted { marks },
            None => Self::Counted { marks },
        }
    }
}

impl Verdict for Proof {
    fn seal(&self) -> Seal {
        match self {
            Self::Counted { .. } => Seal::Kept,
            Self::Uncounted { .. } | Self::Miscounted { .. } => Seal::Broken,
        }
    }
}
