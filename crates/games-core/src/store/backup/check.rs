//! Whether what a backup claims can have happened.

use std::{fmt, ops::RangeInclusive};

use serde::Deserialize;

use crate::{
    Date, Game, History, Record, RecordError,
    blocks::Blocks,
    dice::DiceLab,
    fifteen::Fifteen,
    json,
    memory::Memory,
    minefield::Minefield,
    record::{Label, MAX_MOVES, NEWEST_VERSION},
    session::{ModeKey, Place, Playable, Request, Source, Standing},
    store::{Details, Entry, GameResult, Origin, Score, Slot, save::Save},
    sudoku::Sudoku,
    twenty48::Twenty48,
    words::Words,
};

/// A daily of any date can be played, so this leaves room for birthdays and for wrong clocks.
const YEARS: RangeInclusive<i32> = 1900..=2199;
/// The last millisecond of those years, near enough.
const LATEST_TIME: u64 = 7_258_000_000_000;
const MOST_NAME_LETTERS: usize = 64;

/// Something in a backup that was left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The ID of the game that it claims to be of, cut short if need be.
    pub game: String,
    /// What it is.
    pub item: Item,
    /// Its date, if that could be read.
    pub date: Option<Date>,
    /// What is wrong with it.
    pub cause: String,
}

/// A kind of thing in a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// A result.
    Result,
    /// A saved or a finished game.
    Game,
    /// Answers to drills, or a mistake that is to come back.
    Practice,
}

impl Item {
    /// "a result".
    pub fn phrase(self) -> &'static str {
        match self {
            Self::Result => "a result",
            Self::Game => "a game",
            Self::Practice => "a record of practice",
        }
    }
}

impl Fault {
    pub(super) fn new(
        game: &str,
        item: Item,
        date: Option<Date>,
        cause: impl fmt::Display,
    ) -> Self {
        Self { game: shortened(game), item, date, cause: cause.to_string() }
    }

    pub(super) fn of_game(save: &Save, cause: impl fmt::Display) -> Self {
        Self::new(&save.record.game, Item::Game, Some(save.progress.date), cause)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} of \"{}\" ", self.item.phrase(), self.game)?;
        self.date.iter().try_for_each(|date| write!(f, "on {date} "))?;
        write!(f, "is wrong: {}", self.cause)
    }
}

/// How far to believe what is being imported.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Trust {
    /// It comes from a file.
    None,
    /// It has been stored here before, so only damage could be wrong with it.
    Own,
}

/// What the rules make of a game's moves.
pub(super) struct Replayed {
    pub(super) is_over: bool,
    pub(super) standing: Standing,
}

/// One game's checks.
#[derive(Clone, Copy)]
struct Rules {
    result: fn(&GameResult) -> Result<(), String>,
    can_have: fn(Details, &GameResult) -> bool,
    game: fn(&Save, Trust) -> Result<Replayed, String>,
}

impl Rules {
    fn named(game: &str) -> Result<Self, String> {
        const fn of<G: Playable>() -> Rules {
            Rules { result: result_of::<G>, can_have: G::can_have, game: game_of::<G> }
        }
        Ok(match game {
            Blocks::ID => of::<Blocks>(),
            DiceLab::ID => of::<DiceLab>(),
            Fifteen::ID => of::<Fifteen>(),
            Memory::ID => of::<Memory>(),
            Minefield::ID => of::<Minefield>(),
            Sudoku::ID => of::<Sudoku>(),
            Twenty48::ID => of::<Twenty48>(),
            Words::ID => of::<Words>(),
            _ => return Err("Fairground has no such game".into()),
        })
    }
}

pub(super) fn check_result(game: &str, entry: &Entry) -> Result<(), Fault> {
    let Entry { at, result, details } = entry;
    let checked = Rules::named(game).and_then(|rules| {
        check_time(result.date, *at)?;
        (rules.result)(result)?;
        let is_worthy = result.won && !result.helped && !result.is_from_elsewhere();
        match details.is_empty() || (is_worthy && (rules.can_have)(*details, result)) {
            true => Ok(()),
            false => Err("its time, par or lack of flags is not one that it can have".into()),
        }
    });
    checked.map_err(|cause| Fault::new(game, Item::Result, Some(result.date), cause))
}

pub(super) fn replay(save: &Save, trust: Trust) -> Result<Replayed, Fault> {
    let replayed = Rules::named(&save.record.game).and_then(|rules| (rules.game)(save, trust));
    replayed.map_err(|cause| Fault::of_game(save, cause))
}

/// Reads a game and replays it. Whether it has been begun and finished is then as its moves say.
pub(super) fn read_game(text: &str, trust: Trust) -> Result<Save, Fault> {
    let mut save: Save = json::from_str(text).map_err(|error| unreadable(text, error))?;
    let replayed = replay(&save, trust)?;
    save.progress.begun |= !save.record.moves.is_empty();
    save.progress.finished = replayed.is_over || !save.is_playable();
    if save.times.len() > save.record.moves.len() {
        save.times.clear();
    }
    Ok(save)
}

/// Names a game from as much as can be read of it.
fn unreadable(text: &str, error: json::Error) -> Fault {
    let members = json::members(text).unwrap_or_default();
    let record = members.iter().find(|(name, _)| name == "record").map_or("", |member| member.1);
    #[derive(Default, Deserialize)]
    struct Named {
        game: String,
    }
    let Named { game } = json::from_str(record).unwrap_or_default();
    let cause = match Label::read(record) {
        Err(newer @ RecordError::Newer(_)) => newer,
        _ => error.into(),
    };
    Fault::new(&game, Item::Game, None, cause)
}

fn result_of<G: Playable>(result: &GameResult) -> Result<(), String> {
    let is_mode =
        result.mode.len() <= MOST_NAME_LETTERS && G::has_mode(&result.mode, result.is_daily());
    if !(result.is_from_elsewhere() || is_mode) {
        let whose = if result.is_daily() { "the daily is never" } else { "there is no mode" };
        return Err(format!("{whose} \"{}\"", shortened(&result.mode)));
    }
    if result.puzzle.as_deref().is_some_and(|name| !Slot::is_valid_name(name) || result.is_daily())
    {
        return Err("there is no such puzzle".into());
    }
    let second_daily = || G::params_of(&Origin::SecondDaily(result.date), G::Params::default());
    if result.is_second_daily() && second_daily().is_none() {
        return Err("the game has only one daily".into());
    }
    let can_earn_medals = G::AWARDS_MEDALS && result.won && !result.helped;
    if !(can_earn_medals || result.medals.is_empty()) {
        return Err("it has a medal that it cannot have earned".into());
    }
    let before_help = result.before_help.map(|score| {
        // Only points count without a win.
        let won = !matches!(score, Score::Points(_));
        GameResult { score, won, ..result.clone() }
    });
    match G::can_score(result) && before_help.iter().all(G::can_score) {
        true => Ok(()),
        false if result.is_instant_win() => Err("no game is won before it begins".into()),
        false => Err("no game can end with its score".into()),
    }
}

fn game_of<G: Playable>(save: &Save, trust: Trust) -> Result<Replayed, String> {
    let history = history_of::<G>(save).map_err(|error| error.to_string())?;
    let standing = history.game().standing(save.progress.elapsed_ms);
    if trust == Trust::None {
        check_time(save.progress.date, save.progress.played_at)?;
        check_time(save.progress.last_opened(), 0)?;
        check_place::<G>(save, &history.record().setup, standing)?;
    }
    Ok(Replayed { is_over: history.game().outcome().is_over(), standing })
}

fn history_of<G: Game>(save: &Save) -> Result<History<G>, RecordError> {
    let written = &save.record;
    if written.version > NEWEST_VERSION {
        return Err(RecordError::Newer(written.version));
    }
    if written.moves.len() > MAX_MOVES {
        return Err(RecordError::TooLong);
    }
    let moves = written.moves.iter().map(G::Move::deserialize).collect::<Result<_, _>>()?;
    History::replay(Record { setup: G::Setup::deserialize(&written.setup)?, moves })
}

/// A game must be what its slot and its origin say, since they decide how it is counted.
fn check_place<G: Playable>(
    save: &Save,
    setup: &G::Setup,
    standing: Standing,
) -> Result<(), String> {
    let origin = save.progress.origin(&save.slot);
    let mode_as =
        |origin: &Origin| ModeKey::of_origin(origin).unwrap_or_else(|| G::mode_key(setup, origin));
    let fits_its_slot = match Origin::named(save.home()) {
        // Release 1 kept a lab's best without saying that it was a puzzle.
        _ if save.is_best() => {
            [origin.clone(), Origin::Puzzle(String::new())].iter().any(|origin| {
                Place::of_best(mode_as(origin).as_str()) == Place::of_slot(&save.slot)
                    && !save.progress.helped
            })
        }
        Origin::Dealt => save.home() != Slot::FREE || origin == Origin::Dealt,
        home => home == origin,
    };
    if !(Slot::is_valid_name(&save.slot) && fits_its_slot) {
        return Err(format!("it does not belong under \"{}\"", shortened(&save.slot)));
    }
    if G::is_broken(setup) {
        return Err("its board is one of the unfair ones".into());
    }
    match &origin {
        Origin::Puzzle(_) if !is_puzzle::<G>(&origin, setup) => {
            return Err("its board is not that puzzle’s".into());
        }
        Origin::Daily(date) | Origin::SecondDaily(date) if !is_daily::<G>(save, setup, *date) => {
            return Err("its board is not that day’s".into());
        }
        _ => {}
    }
    // A win is counted when it is opened.
    let mode = mode_as(&origin).as_str().into();
    let result = GameResult::new(&save.progress, mode, standing.won, standing.score);
    if standing.won { result_of::<G>(&result) } else { Ok(()) }
}

fn is_puzzle<G: Playable>(origin: &Origin, setup: &G::Setup) -> bool {
    let deal = |params| G::deal(&Request { params, source: Source::Seed(0) });
    G::params_of(origin, G::Params::default()).and_then(deal).as_ref() == Some(setup)
}

/// A search for each of twenty years of boards would take minutes, so a finished game's record,
/// which can only be watched, is spared it.
fn is_daily<G: Playable>(save: &Save, setup: &G::Setup, date: Date) -> bool {
    let origin = save.progress.origin(&save.slot);
    let Some(params) = G::params_of(&origin, G::params(setup)) else { return false };
    let request = Request { params, source: Source::Daily(date) };
    let dealt = if save.is_past() { G::deal_at_once(&request) } else { G::deal(&request) };
    dealt.is_none_or(|daily| daily == *setup)
}

fn check_time(date: Date, unix_ms: u64) -> Result<(), String> {
    if YEARS.contains(&date.year()) && unix_ms <= LATEST_TIME {
        Ok(())
    } else {
        Err(format!("it is not dated between {} and {}", YEARS.start(), YEARS.end()))
    }
}

fn shortened(name: &str) -> String {
    let ellipsis = name.chars().nth(40).map(|_| '…');
    name.chars().take(40).chain(ellipsis).collect()
}
