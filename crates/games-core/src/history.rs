use crate::{Game, Record, RecordError, record::MAX_MOVES};

/// Undo replays from the nearest checkpoint, so it costs the same however long the game is.
const CHECKPOINT_EVERY: usize = 128;

/// A game being played: its record, its present position, and the way back to any earlier one.
#[derive(Clone)]
pub struct History<G: Game> {
    record: Record<G>,
    game: G,
    /// `checkpoints[n]` is the position after `n * CHECKPOINT_EVERY` moves.
    checkpoints: Vec<G>,
    /// Moves taken back, the next to redo last.
    undone: Vec<G::Move>,
    /// How many leading moves have stood since the last save, which need not write them again.
    pub(crate) saved_moves: usize,
}

/// Why [`History::play`] refused a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum MoveError<E> {
    /// The rules refuse it.
    #[error(transparent)]
    Illegal(E),
    /// The record has no room for it.
    #[error("a game can hold at most {MAX_MOVES} moves")]
    RecordFull,
}

impl<G: Game> History<G> {
    /// Begins a game.
    pub fn start(setup: G::Setup) -> Result<Self, G::Error> {
        let game = G::start(&setup)?;
        let checkpoints = vec![game.clone()];
        Ok(Self { record: Record::new(setup), game, checkpoints, undone: vec![], saved_moves: 0 })
    }

    /// Plays a record through the rules, which is the only way to trust one.
    pub fn replay(record: Record<G>) -> Result<Self, RecordError> {
        if record.moves.len() > MAX_MOVES {
            return Err(RecordError::TooLong);
        }
        let mut history =
            Self::start(record.setup).map_err(|error| RecordError::BadSetup(error.to_string()))?;
        for (number, step) in (1..).zip(record.moves) {
            history
                .advance(step)
                .map_err(|error| RecordError::BadMove { number, cause: error.to_string() })?;
        }
        Ok(history)
    }

    /// The present position.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The setup, and the moves that led to the present position.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// How many moves led to the present position.
    pub fn played(&self) -> usize {
        self.record.moves.len()
    }

    /// The moves that were taken back and can be redone, the next one first.
    pub fn undone(&self) -> impl ExactSizeIterator<Item = &G::Move> {
        self.undone.iter().rev()
    }

    /// Makes a move, and forgets any that were taken back.
    pub fn play(&mut self, step: G::Move) -> Result<G::Effect, MoveError<G::Error>> {
        if self.played() == MAX_MOVES {
            return Err(MoveError::RecordFull);
        }
        let effect = self.advance(step).map_err(MoveError::Illegal)?;
        self.undone.clear();
        Ok(effect)
    }

    /// Takes back the last move. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.played().checked_sub(1).map(|earlier| self.seek(earlier)).is_some()
    }

    /// Plays again the move last taken back.
    pub fn redo(&mut self) -> Option<G::Effect> {
        let step = self.undone.pop()?;
        self.advance(step).ok()
    }

    /// Undoes or redoes until `played` moves stand, or as near as there are moves for.
    pub fn seek(&mut self, played: usize) {
        if played < self.played() {
            let checkpoint = played / CHECKPOINT_EVERY;
            self.checkpoints.truncate(checkpoint + 1);
            self.game = self.checkpoints[checkpoint].clone();
            self.undone.extend(self.record.moves.drain(checkpoint * CHECKPOINT_EVERY..).rev());
            self.saved_moves = self.saved_moves.min(played);
        }
        while self.played() < played && self.redo().is_some() {}
    }

    /// Goes back to the start, with nothing to redo.
    pub(crate) fn forget_moves(&mut self) {
        self.seek(0);
        self.undone.clear();
    }

    fn advance(&mut self, step: G::Move) -> Result<G::Effect, G::Error> {
        let effect = self.game.play(&step)?;
        self.record.moves.push(step);
        if self.played().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.game.clone());
        }
        Ok(effect)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{Tally, seeded, tally};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn seeking_anywhere_equals_playing_that_far(stops in prop::collection::vec(0..600usize, 8)) {
            let mut history = tally(500);
            for stop in stops {
                history.seek(stop);
                let direct = tally(stop.min(500));
                prop_assert_eq!(history.game(), direct.game());
            }
        }
    }

    #[test]
    fn a_new_move_forgets_the_undone_ones_and_a_refused_move_does_not() {
        let mut history = tally(2);
        assert!(history.undo());
        assert!(history.play(0).is_err());
        assert_eq!(history.undone().len(), 1);
        history.play(9).unwrap();
        assert!(history.redo().is_none());
    }

    #[test]
    fn replay_names_the_illegal_move() {
        let record = Record::<Tally> { setup: 0, moves: vec![1, 0, 1] };
        let error = History::replay(record).err().unwrap();
        assert_eq!(error.to_string(), "its move 2 breaks the rules: zero adds nothing");
    }

    #[test]
    fn a_full_record_refuses_more() {
        assert_eq!(tally(MAX_MOVES).play(1), Err(MoveError::RecordFull));
        let record = Record::<Tally> { setup: 0, moves: vec![1; MAX_MOVES + 1] };
        assert_eq!(History::replay(record).err(), Some(RecordError::TooLong));
    }
}
