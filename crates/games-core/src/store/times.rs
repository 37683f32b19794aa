use std::ops::Range;

/// What the game's clock read at each move.
///
/// They belong to the game's last so many moves: one begun in release 1 has none for its first.
/// They are stored as the gaps between moves, which take half the digits.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MoveTimes {
    readings_ms: Vec<u32>,
}

impl MoveTimes {
    pub(super) fn from_gaps(mut gaps: Vec<u32>) -> Self {
        let mut reading = 0_u32;
        for gap in &mut gaps {
            reading = reading.saturating_add(*gap);
            *gap = reading;
        }
        Self { readings_ms: gaps }
    }

    pub(crate) fn readings_ms(&self) -> &[u32] {
        &self.readings_ms
    }

    pub(crate) fn push(&mut self, reading_ms: u32) {
        // Another tab's clock may have been a little ahead.
        self.readings_ms.push(reading_ms.max(self.readings_ms.last().copied().unwrap_or(0)));
    }

    pub(crate) fn take_back(&mut self, moves: usize) {
        self.readings_ms.truncate(self.readings_ms.len().saturating_sub(moves));
    }

    /// How many of a game's first moves have no time.
    pub(super) fn untimed(&self, played: usize) -> usize {
        played.saturating_sub(self.readings_ms.len())
    }

    /// The gap before each of these moves that has a time.
    pub(crate) fn gaps(&self, moves: Range<usize>, played: usize) -> Vec<u32> {
        let (untimed, readings) = (self.untimed(played), &self.readings_ms);
        let timed = moves.start.saturating_sub(untimed)..moves.end.saturating_sub(untimed);
        let before = |index: usize| index.checked_sub(1).map_or(0, |earlier| readings[earlier]);
        timed.map(|index| readings[index] - before(index)).collect()
    }
}
