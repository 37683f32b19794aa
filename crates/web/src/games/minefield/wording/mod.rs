//! All that is said about a game.

mod advice;
mod game;
mod verdicts;

pub(super) use advice::{hint, reason, remark_on_chances};
pub(super) use game::{
    DIG_ANYWHERE, NOT_WHOLE_NUMBERS, NOTHING_TO_FLAG, Note, effect, field, instruction, logic,
    mines_left, place, square, start_at,
};
pub(super) use verdicts::{LAYING_MINES, ending, proof};
