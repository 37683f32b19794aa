//! What a session holds, and what can be asked of it. The files beside this one change it.

use super::{
    Event, ModeKey, Now, Place, Playable, ReplayStep, Request, Source, Standing, Undo,
    replay::Replay, writer::Writer,
};
use crate::{
    Date, History, Random, Record,
    store::{MoveTimes, Origin, Progress, SavedGame},
};

/// What a session is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Waiting for a board.
    Dealing,
    /// No board could be dealt. It can be tried again.
    Failed,
    /// A move can be made.
    Playing,
    /// The clock is stopped, and no move can be made.
    Paused,
    /// The game is over.
    Ended,
    /// A game is being watched.
    Replaying,
}

/// One player at one game. See the [module](super).
pub struct Session<G: Playable> {
    pub(super) place: Place,
    /// The player's game at that place. It stays whole behind a deal or a replay.
    pub(super) own: SavedGame<G>,
    pub(super) showing: Showing<G>,
    /// The game that was last put aside, until something else is done.
    pub(super) discarded: Option<SavedGame<G>>,
    pub(super) evidence: Option<G::Evidence>,
    pub(super) clock: Clock,
    /// Whether the game that has just ended beat an earlier best.
    pub(super) is_new_best: bool,
    pub(super) writer: Writer<G>,
    /// For the seeds of new games, and their IDs.
    pub(super) random: Random,
    /// What the command in hand has led to so far.
    pub(super) events: Vec<Event<G>>,
}

/// What is on the table.
pub(super) enum Showing<G: Playable> {
    OwnGame,
    Deal(Deal<G>),
    Replay(Replay<G>),
}

/// A board that has been asked for and has not come.
pub(super) struct Deal<G: Playable> {
    pub(super) request: Request<G::Params>,
    /// Whether it revises the player's game, rather than replaces it.
    pub(super) is_revision: bool,
    pub(super) has_failed: bool,
    pub(super) placeholder: History<G>,
}

/// The time played is in the game's [`Progress`], and is brought up to date by each command.
pub(super) struct Clock {
    /// When the latest command came.
    pub(super) now: Now,
    pub(super) is_paused: bool,
    /// Whether it was started before the first move.
    pub(super) started_early: bool,
}

impl<G: Playable> Deal<G> {
    pub(super) fn of(request: Request<G::Params>, is_revision: bool) -> Self {
        let Ok(placeholder) = History::start(G::placeholder(&request)) else {
            panic!("the rules refuse the placeholder")
        };
        Self { request, is_revision, has_failed: false, placeholder }
    }
}

impl<G: Playable> Session<G> {
    /// A session at [`Place::Demo`], with nothing dealt yet. `seed` decides its games.
    pub fn new(seed: u64, now: Now) -> Self {
        let request = Request { params: G::Params::default(), source: Source::Daily(now.today) };
        let deal = Deal::of(request, false);
        let (history, times) = (deal.placeholder.clone(), MoveTimes::default());
        Self {
            place: Place::Demo,
            own: SavedGame { history, times, progress: Progress::new(0, now.today) },
            showing: Showing::Deal(deal),
            discarded: None,
            evidence: None,
            clock: Clock { now, is_paused: false, started_early: false },
            is_new_best: false,
            writer: Writer::new(),
            random: Random::new(seed),
            events: Vec::new(),
        }
    }

    /// What the session is doing.
    pub fn phase(&self) -> Phase {
        match &self.showing {
            Showing::Deal(deal) if deal.has_failed => Phase::Failed,
            Showing::Deal(_) => Phase::Dealing,
            Showing::Replay(_) => Phase::Replaying,
            Showing::OwnGame if self.game().outcome().is_over() => Phase::Ended,
            Showing::OwnGame if self.clock.is_paused => Phase::Paused,
            Showing::OwnGame => Phase::Playing,
        }
    }

    /// The date at the latest command.
    pub fn today(&self) -> Date {
        self.clock.now.today
    }

    /// Where the game is kept.
    pub fn place(&self) -> &Place {
        &self.place
    }

    /// Where the game came from.
    pub fn origin(&self) -> Origin {
        self.own.progress.origin("")
    }

    /// The position on the table, and the moves that led to it.
    pub fn history(&self) -> &History<G> {
        match &self.showing {
            Showing::OwnGame => &self.own.history,
            Showing::Deal(deal) => &deal.placeholder,
            Showing::Replay(replay) => &replay.cursor,
        }
    }

    /// The position on the table.
    pub fn game(&self) -> &G {
        self.history().game()
    }

    /// How the game on the table began.
    pub fn setup(&self) -> &G::Setup {
        &self.record().setup
    }

    /// The whole game on the table, wherever a replay has got to.
    pub fn record(&self) -> &Record<G> {
        match &self.showing {
            Showing::Replay(replay) => &replay.attempt.record,
            _ => self.history().record(),
        }
    }

    /// What the clock read at each of the player's moves, in milliseconds. Those made in
    /// release 1 have no time, so these belong to the last so many.
    pub(crate) fn move_times(&self) -> &[u32] {
        self.own.times.readings_ms()
    }

    /// Time played. The clock starts at the first move, and runs only while one can be made.
    pub fn elapsed_ms(&self, clock_ms: u64) -> u32 {
        let since = clock_ms.saturating_sub(self.clock.now.clock_ms);
        let running = if self.is_clock_running() { since } else { 0 };
        self.own.progress.elapsed_ms.saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    /// The time from the player's last move to the latest command, with any spent away from the page.
    #[doc(hidden)]
    pub fn ms_since_last_move(&self) -> u32 {
        let Progress { elapsed_ms, played_at, .. } = self.own.progress;
        let on_clock = elapsed_ms.saturating_sub(self.move_times().last().copied().unwrap_or(0));
        let passed =
            if played_at > 0 { self.clock.now.unix_ms.saturating_sub(played_at) } else { 0 };
        on_clock.max(passed.try_into().unwrap_or(u32::MAX))
    }

    /// Whether time is being counted.
    pub fn is_clock_running(&self) -> bool {
        self.phase() == Phase::Playing && (self.own.progress.begun || self.clock.started_early)
    }

    /// Whether a hint or a take-back was used.
    pub fn is_helped(&self) -> bool {
        self.own.progress.helped
    }

    /// Whether the game that has just ended beat an earlier best.
    pub fn is_new_best(&self) -> bool {
        self.is_new_best
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        let is_allowed = G::UNDO != Undo::Never
            && G::allows_undo(&self.own.history.record().setup)
            && self.place != Place::Drill;
        is_allowed && self.shows_own_game() && self.own.history.played() > 0
    }

    /// Whether there is a game to bring back.
    pub fn can_bring_back(&self) -> bool {
        match self.showing {
            Showing::OwnGame => self.discarded.is_some(),
            Showing::Deal(_) => self.discarded.is_some() || self.own.progress.begun,
            Showing::Replay(_) => false,
        }
    }

    /// Whether the game to bring back was cut short, and so may have been discarded by a slip.
    pub fn was_cut_short(&self) -> bool {
        self.shows_own_game() && self.discarded.as_ref().is_some_and(|game| !game.progress.finished)
    }

    /// The mode that the game is counted in.
    pub fn mode_key(&self) -> ModeKey {
        let (origin, setup) = (self.origin(), &self.own.history.record().setup);
        ModeKey::of_origin(&origin).unwrap_or_else(|| G::mode_key(setup, &origin))
    }

    /// How the player's game would be counted if it had stopped at the latest command.
    pub fn standing(&self) -> Standing {
        self.own.history.game().standing(self.own.progress.elapsed_ms)
    }

    /// What the solver has found out about the board, once it has.
    pub fn evidence(&self) -> Option<&G::Evidence> {
        self.evidence.as_ref()
    }

    /// Whether the game on the table keeps its promise.
    pub fn proof(&self) -> G::Proof {
        self.game().proof(self.setup(), &self.origin(), self.evidence())
    }

    /// The next step of a replay at so many times its natural speed, unless it is at its end.
    pub fn next_replay_step(&self, speed: u32) -> Option<ReplayStep> {
        let Showing::Replay(replay) = &self.showing else { return None };
        replay.next_step(speed)
    }

    pub(super) fn shows_own_game(&self) -> bool {
        matches!(self.showing, Showing::OwnGame)
    }

    /// Whether the player's game is one to save and count.
    pub(super) fn is_kept(&self) -> bool {
        self.writer.slot.is_some() && !G::is_broken(&self.own.history.record().setup)
    }

    /// Notes that the player's game has changed, so that it is saved after this command.
    pub(super) fn mark_for_saving(&mut self) {
        self.own.progress.open_on(self.clock.now.today);
        self.writer.game_is_due = self.is_kept();
    }

    /// Notes that the clock is about to stop. Only then is the time alone worth a save.
    pub(super) fn mark_clock_for_saving(&mut self) {
        if self.is_clock_running() {
            self.mark_for_saving();
        }
    }
}
