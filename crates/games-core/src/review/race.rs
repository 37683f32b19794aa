//! Racing someone else's attempt at the same board.
//!
//! A challenge is the record of a board with no moves, and under `rival` the sender's attempt. A
//! reply also has, under `against`, the attempt that it answers. No score is sent: the moves are
//! played again.

use serde::{Deserialize, Serialize};

use super::{Judged, Review};
use crate::{
    Attempt, History, Notes, Record, RecordError, json,
    store::{Origin, Score},
};

/// Times in a challenge are rounded to this, which makes its link a third shorter.
const TICK_MS: u32 = 100;

/// The JSON of a challenge to beat the attempt that has this JSON.
pub fn challenge(attempt: &str) -> String {
    let with_moves = |moves: &str| {
        let [version, game, setup] =
            ["version", "game", "setup"].map(|name| member(attempt, name).unwrap_or("null"));
        format!(r#"{{"version":{version},"game":{game},"setup":{setup},"moves":{moves}}}"#)
    };
    let mut notes = Notes::read(attempt);
    round_all_but_the_total(&mut notes.times);
    let rival = notes.beside(with_moves(member(attempt, "moves").unwrap_or("[]")));
    json::joined(with_moves("[]"), &format!(r#"{{"rival":{rival}}}"#))
}

/// Makes a challenge of one's own the reply to another.
pub fn reply(own: String, answered: &str) -> String {
    match member(answered, "rival") {
        Some(against) => json::joined(own, &format!(r#"{{"against":{against}}}"#)),
        None => own,
    }
}

fn round_all_but_the_total(gaps: &mut [u32]) {
    let Some((last, earlier)) = gaps.split_last_mut() else { return };
    let mut carried = 0_u32;
    for gap in earlier {
        let whole = gap.saturating_add(carried);
        carried = whole % TICK_MS;
        *gap = whole - carried;
    }
    *last = last.saturating_add(carried);
}

pub(super) fn member<'a>(object: &'a str, name: &str) -> Option<&'a str> {
    json::members(object).ok()?.into_iter().find(|(key, _)| key == name).map(|(_, value)| value)
}

/// The other side of a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rival {
    /// The key of the mode that such a board is dealt in.
    pub mode: String,
    /// How it ended.
    pub finish: Finish,
    /// How the attempt that it answers ended, if it is a reply.
    pub against: Option<Finish>,
    /// What the strides' headway counts.
    pub unit: String,
    strides: Vec<Stride>,
    follows_clock: bool,
}

/// Where a player had got to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stride {
    /// After how many moves.
    pub played: usize,
    /// What the clock read.
    pub clock_ms: u32,
    /// See [`Judged::headway`].
    pub headway: u32,
}

/// How an attempt ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    /// Whether the goal was met.
    pub won: bool,
    /// `None` for a loss that scores nothing, or a time that is not known.
    pub score: Option<Score>,
    /// Whether help was owned up to.
    pub helped: bool,
    /// How long it took, if that is known.
    pub duration_ms: Option<u32>,
}

impl Finish {
    /// Plays an attempt through, and counts it.
    pub fn of<G: Judged>(attempt: &Attempt<G>) -> Result<Self, RecordError> {
        let duration_ms = attempt.duration_ms();
        let game = History::replay(attempt.record.clone())?.game().clone();
        let standing = game.standing(duration_ms.unwrap_or(0));
        let score = match standing.score {
            Score::Points(_) => Some(standing.score),
            Score::Millis(0) => None,
            score => standing.won.then_some(score),
        };
        Ok(Self { won: standing.won, score, helped: attempt.notes.helped, duration_ms })
    }

    /// Which did better: a win beats a loss, and then the score decides, if both have one.
    pub fn compare(&self, other: &Self) -> std::cmp::Ordering {
        let merits = self.score.zip(other.score).map(|(own, other)| (own.merit(), other.merit()));
        let (own, others) = merits.unwrap_or_default();
        (self.won, own).cmp(&(other.won, others))
    }
}

impl Rival {
    /// Reads a challenge. The review that comes with it says, once it is done, if it was clean.
    pub fn read<G: Judged>(challenge: &str) -> Result<(Self, Review<G>), RecordError> {
        let board = Record::<G>::from_json(challenge)?.setup;
        let on_the_board = |json: &str| match Attempt::<G>::from_json(json)? {
            attempt if attempt.record.setup == board => Ok(attempt),
            _ => Err(RecordError::Malformed("its game was played on another board".into())),
        };
        let rival = member(challenge, "rival");
        let rival = rival.ok_or_else(|| RecordError::Malformed("it has no game to race".into()))?;
        let attempt = on_the_board(rival)?;
        let against = member(challenge, "against").map(|json| Finish::of(&on_the_board(json)?));
        let finish = Finish::of(&attempt)?;
        let rival = Self {
            mode: G::mode_key(&board, &Origin::Dealt).as_str().into(),
            finish,
            against: against.transpose()?,
            unit: G::HEADWAY.into(),
            strides: strides(&attempt)?,
            follows_clock: G::RACES_THE_CLOCK && finish.duration_ms.is_some(),
        };
        Ok((rival, Review::begin(attempt)?))
    }

    /// The rival's headway at the point that the player has reached.
    pub fn headway_beside(&self, player: Stride) -> u32 {
        let reached = self.strides.partition_point(|stride| match self.follows_clock {
            // The clock starts at the first move, which the rival must not make before the player.
            true if player.played + player.clock_ms as usize > 0 => {
                stride.clock_ms <= player.clock_ms
            }
            _ => stride.played <= player.played,
        });
        self.strides[reached.saturating_sub(1)].headway
    }

    /// Whether the race rests on the rival's times, which nothing can check.
    pub fn rests_on_times(&self) -> bool {
        matches!(self.finish.score, Some(Score::Millis(_)))
    }

    /// The most headway that the rival ever made.
    pub fn most_headway(&self) -> u32 {
        self.strides.iter().map(|stride| stride.headway).max().unwrap_or(0)
    }
}

/// The start, and each change of headway.
fn strides<G: Judged>(attempt: &Attempt<G>) -> Result<Vec<Stride>, RecordError> {
    let mut history = History::replay(attempt.record.clone())?;
    history.seek(0);
    let mut stride = Stride { headway: history.game().headway(), ..Stride::default() };
    let mut strides = vec![stride];
    while history.redo().is_some() {
        let wait_ms = attempt.wait_before(stride.played).unwrap_or(0);
        let (clock_ms, headway) =
            (stride.clock_ms.saturating_add(wait_ms), history.game().headway());
        stride = Stride { played: history.played(), clock_ms, headway };
        strides.push(stride);
    }
    strides.dedup_by_key(|stride| stride.headway);
    Ok(strides)
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering;

    use super::*;
    use crate::fifteen::{Fifteen, Setup};

    fn attempt(moves: &[u8], times: &[u32]) -> String {
        let setup = Setup { board: "1 2 3 4 5 6 _ 7 8".parse().unwrap(), shuffle: None };
        let notes = Notes { times: times.into(), ..Notes::default() };
        Attempt::<Fifteen> { record: Record { setup, moves: moves.into() }, notes }.to_json()
    }

    fn read(challenge: &str) -> Result<Rival, RecordError> {
        Rival::read::<Fifteen>(challenge).map(|(rival, _)| rival)
    }

    #[test]
    fn a_challenge_is_a_bare_board_to_anyone_who_reads_only_records() {
        let record = Record::<Fifteen>::from_json(&challenge(&attempt(&[7, 8], &[]))).unwrap();
        assert_eq!((record.setup.board.tiles()[6], record.moves), (0, vec![]));
    }

    #[test]
    fn the_score_comes_from_the_moves_and_the_time_survives_rounding() {
        let sent = challenge(&attempt(&[4, 4, 7, 8], &[0, 170, 170, 1_234]));
        let rival = read(&sent.replace(r#""helped""#, r#""score":{"moves":1},"helped""#)).unwrap();
        assert_eq!(
            (rival.finish.score, rival.finish.duration_ms),
            (Some(Score::Moves(4)), Some(1_574))
        );
        let beside = |played| rival.headway_beside(Stride { played, ..Stride::default() });
        assert_eq!([0, 1, 2, 3, 4, 9].map(beside), [6, 5, 6, 7, 8, 8]);
    }

    #[test]
    fn a_reply_carries_both_sides_and_no_more() {
        let first = challenge(&attempt(&[4, 4, 7, 8], &[]));
        let second = reply(challenge(&attempt(&[7, 8], &[])), &first);
        let third = read(&reply(challenge(&attempt(&[7], &[])), &second)).unwrap();
        let second = read(&second).unwrap();
        assert_eq!(second.finish.compare(&second.against.unwrap()), Ordering::Greater);
        assert_eq!((third.against, third.finish.score), (Some(second.finish), None));
    }

    #[test]
    fn an_illegal_rival_or_one_on_another_board_is_refused() {
        let refusal = read(&challenge(&attempt(&[7, 1], &[]))).unwrap_err();
        assert!(matches!(refusal, RecordError::BadMove { number: 2, .. }));
        let moved = challenge(&attempt(&[8], &[])).replacen("0,7,8", "7,0,8", 1);
        assert!(read(&moved).unwrap_err().to_string().contains("another board"));
    }
}
