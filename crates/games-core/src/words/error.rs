use super::{Clue, Word};

/// Why a word, a setup or a guess is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are this many letters.
    #[error("a word has five letters, but this has {0}")]
    Length(usize),
    /// This character is not one of the twenty-six.
    #[error("“{0}” is not a letter from A to Z")]
    NotALetter(char),
    /// The guess is not in the list.
    #[error("{0} is not in the word list")]
    Unknown(Word),
    /// The answer is not in the list, so it could never be guessed.
    #[error("its answer is not in the word list")]
    UnknownAnswer,
    /// The guess would only waste a turn.
    #[error("you have already tried {0}")]
    Repeated(Word),
    /// The mode insists on a clue that the guess ignores.
    #[error("{0}")]
    Ignores(Clue),
    /// The game is over.
    #[error("the game is over")]
    Over,
}
