use serde::{Deserialize, Serialize};

use super::{Error, Field, Logic};

/// A way to lay the mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Laying {
    /// Away from the first dig, so that this logic is enough and no lesser one is.
    Fair(Logic),
    /// Broken: away from the first dig, but never checked.
    Unchecked,
    /// Broken: anywhere, as if before the first dig, and never checked.
    Blind,
}

/// How a game begins. It has no layout until the first dig has been chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    field: Field,
    laying: Laying,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<Board>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    strict: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Board {
    first: usize,
    layout: String,
}

impl Setup {
    /// A board that waits for its first dig. The mines must fit wherever that falls.
    pub fn unlaid(field: Field, laying: Laying) -> Result<Self, Error> {
        field.check_room(field.middle())?;
        Ok(Self { field, laying, board: None, strict: false })
    }

    /// A board that starts from `first`. The layout runs row by row: `*` for a mine, else `.`.
    pub fn laid(field: Field, laying: Laying, first: usize, layout: &str) -> Result<Self, Error> {
        let board = Some(Board { first, layout: layout.into() });
        let setup = Self { field, laying, board, strict: false };
        setup.mines()?;
        Ok(setup)
    }

    pub(super) fn of_mines(field: Field, laying: Laying, first: usize, mines: &[bool]) -> Self {
        let symbol = |&mine: &bool| if mine { '*' } else { '.' };
        let layout = mines[..field.squares()].iter().map(symbol).collect();
        Self { field, laying, board: Some(Board { first, layout }), strict: false }
    }

    /// The same board, on which a dig that cannot be proved safe does or does not lose.
    pub fn with_strictness(self, strict: bool) -> Self {
        Self { strict, ..self }
    }

    /// Whether a dig that cannot be proved safe loses, even where there is no mine.
    pub fn is_strict(&self) -> bool {
        self.strict
    }

    /// The size and the number of mines.
    pub fn field(&self) -> Field {
        self.field
    }

    /// How the mines were meant to be laid. No proof rests on this.
    pub fn laying(&self) -> Laying {
        self.laying
    }

    /// The square that must be dug first, once the mines are laid.
    pub fn first(&self) -> Option<usize> {
        self.board.as_ref().map(|board| board.first)
    }

    /// The mines, once they are laid, as [`laid`](Self::laid) takes them.
    pub fn layout(&self) -> Option<&str> {
        self.board.as_ref().map(|board| board.layout.as_str())
    }

    /// Checks the setup, and says of each square whether it is a mine.
    pub(super) fn mines(&self) -> Result<Vec<bool>, Error> {
        let (field, squares) = (self.field, self.field.squares());
        let Some(Board { first, layout }) = &self.board else {
            return field.check_room(field.middle()).map(|()| vec![false; squares]);
        };
        if let Some(symbol) = layout.chars().find(|symbol| !matches!(symbol, '*' | '.')) {
            return Err(Error::Symbol(symbol));
        }
        let mines: Vec<bool> = layout.bytes().map(|symbol| symbol == b'*').collect();
        let found = mines.iter().filter(|&&mine| mine).count();
        if mines.len() != squares {
            Err(Error::Length { found: mines.len(), wanted: squares })
        } else if found != field.mines() {
            Err(Error::Count { found, wanted: field.mines() })
        } else if *first >= squares {
            Err(Error::OffBoard)
        } else {
            Ok(mines)
        }
    }
}
