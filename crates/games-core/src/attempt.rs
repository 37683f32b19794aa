//! One go at a board: its record, and what is known beside the moves.

use serde::{Deserialize, Serialize};

use crate::{Game, Record, RecordError, json};

/// A record and its [`Notes`]. As JSON it is the record with their keys added, so whatever reads a
/// record reads this too.
#[derive(Clone, Debug)]
pub struct Attempt<G: Game> {
    /// What was played.
    pub record: Record<G>,
    /// How it was played.
    pub notes: Notes,
}

/// What the rules cannot check. A note can take a seal away, and never gives one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Notes {
    /// The milliseconds before each of the last so many moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub times: Vec<u32>,
    /// Whether a hint was used, or a take-back that counts as one.
    #[serde(default)]
    pub helped: bool,
    /// How often the player went back and played differently.
    #[serde(default)]
    pub retries: u64,
}

impl Notes {
    /// Reads the notes in an attempt's JSON. Any that are damaged are dropped, and the game stands.
    pub fn read(json: &str) -> Self {
        json::from_str(json).unwrap_or_default()
    }

    /// Adds the notes to a record's JSON.
    pub(crate) fn beside(&self, record: String) -> String {
        json::joined(record, &json::to_string(self))
    }
}

impl<G: Game> From<Record<G>> for Attempt<G> {
    fn from(record: Record<G>) -> Self {
        Self { record, notes: Notes::default() }
    }
}

impl<G: Game> Attempt<G> {
    /// The attempt as one line of JSON.
    pub fn to_json(&self) -> String {
        self.notes.beside(self.record.to_json())
    }

    /// Reads what [`to_json`](Self::to_json) wrote, or a plain record.
    pub fn from_json(json: &str) -> Result<Self, RecordError> {
        Ok(Self { record: Record::from_json(json)?, notes: Notes::read(json) })
    }

    /// How long the player took over the move at this index, if that is known.
    pub(crate) fn wait_before(&self, index: usize) -> Option<u32> {
        let untimed = self.record.moves.len().checked_sub(self.notes.times.len())?;
        self.notes.times.get(index.checked_sub(untimed)?).copied()
    }

    /// What the clock read after so many moves, if every move has a time.
    pub(crate) fn clock_after(&self, played: usize) -> Option<u32> {
        let times = &self.notes.times;
        let reading = times.iter().take(played).fold(0_u32, |sum, &gap| sum.saturating_add(gap));
        (times.len() == self.record.moves.len()).then_some(reading)
    }

    /// What the clock read at the last move, if every move has a time.
    pub(crate) fn duration_ms(&self) -> Option<u32> {
        self.clock_after(usize::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Tally, tally};

    fn timed(times: &[u32]) -> Attempt<Tally> {
        let notes = Notes { times: times.into(), helped: true, retries: 2 };
        Attempt { record: tally(3).record().clone(), notes }
    }

    #[test]
    fn its_json_is_also_a_record_and_damaged_notes_cost_only_themselves() {
        let json = timed(&[0, 20, 30]).to_json();
        assert_eq!(Record::<Tally>::from_json(&json).unwrap().moves.len(), 3);
        assert_eq!(Attempt::<Tally>::from_json(&json).unwrap().notes, timed(&[0, 20, 30]).notes);
        let damaged = Attempt::<Tally>::from_json(&json.replace("20", "-1")).unwrap();
        assert_eq!((damaged.record.moves.len(), damaged.notes), (3, Notes::default()));
    }

    #[test]
    fn times_belong_to_the_last_moves() {
        let waits = |times| [0, 1, 2].map(|index| timed(times).wait_before(index));
        assert_eq!(waits(&[20, 30]), [None, Some(20), Some(30)]);
        assert_eq!(waits(&[1, 2, 3, 4]), [None; 3]);
        assert_eq!(
            [timed(&[20, 30]).duration_ms(), timed(&[5, 20, 30]).duration_ms()],
            [None, Some(55)]
        );
    }
}
