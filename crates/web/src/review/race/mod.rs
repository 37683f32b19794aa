//! A race, for any game: the score to beat, the rival's headway beside the player's, and the reply.
//! The table says in `data-race` that there is one, and the game's worker plays the rival's moves.

mod widget;
mod wording;

pub(super) use widget::mount;
