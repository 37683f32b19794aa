//! Play from a drill's position, and pictures of it.

use crate::{History, Record, review::Judged};

/// A drill's position, and the moves that have been made from it.
#[derive(Clone)]
pub struct Line<G: Judged> {
    start: G,
    /// How many moves led to the start.
    first: usize,
    history: History<G>,
}

/// One step of a lesson or a refutation.
#[derive(Clone, Debug)]
pub struct Scene<G: Judged> {
    /// A move that follows the ones on show is marked as the one that was played.
    pub record: Record<G>,
    /// How many of its moves are on show.
    pub played: usize,
    /// Whether the last of those is seen being made.
    pub is_moving: bool,
    /// What is drawn over the board.
    pub sketch: Option<G::Sketch>,
    /// What is said. It fits three lines of a phone.
    pub text: String,
}

impl<G: Judged> Line<G> {
    /// Stands at the end of a record, if the rules accept it.
    pub(crate) fn at(record: Record<G>) -> Option<Self> {
        let history = History::replay(record).ok()?;
        Some(Self { start: history.game().clone(), first: history.played(), history })
    }

    /// The drill's own position.
    pub(crate) fn start(&self) -> &G {
        &self.start
    }

    /// The position now.
    pub(crate) fn game(&self) -> &G {
        self.history.game()
    }

    pub(crate) fn record(&self) -> &Record<G> {
        self.history.record()
    }

    /// The moves since the start.
    pub(crate) fn moves(&self) -> &[G::Move] {
        &self.record().moves[self.first..]
    }

    /// The line with more moves. Any that the rules refuse is left out.
    pub(crate) fn then(&self, moves: impl IntoIterator<Item = G::Move>) -> Self {
        let mut longer = self.clone();
        moves.into_iter().for_each(|step| _ = longer.history.play(step));
        longer
    }

    /// The line with only its first so many moves.
    pub(crate) fn back_to(&self, moves: usize) -> Self {
        let mut shorter = self.clone();
        shorter.history.seek(self.first + moves);
        shorter
    }

    /// The position now, at rest.
    pub(crate) fn scene(&self, text: impl Into<String>) -> Scene<G> {
        let (record, played) = (self.record().clone(), self.history.played());
        Scene { record, played, is_moving: false, sketch: None, text: text.into() }
    }
}

impl<G: Judged> Scene<G> {
    pub(crate) fn moving(self) -> Self {
        Self { is_moving: true, ..self }
    }

    pub(crate) fn marking(self, sketch: G::Sketch) -> Self {
        Self { sketch: Some(sketch), ..self }
    }

    /// Marks a move as the one that was played from here.
    pub(crate) fn before(mut self, played: G::Move) -> Self {
        self.record.moves.push(played);
        self
    }
}
