//! All that is said about a game. A mode that is not known here gets no words, not another's.

mod lights;
mod places;

use games_core::{
    memory::{Memory, Mode, Phase, Proof, Speed},
    store::Score,
};

pub(super) use self::places::is_on_left;
use self::places::place;
use crate::shell::{format, table::Ending};

pub(super) const HOW_TO_HIDE: &str = "Press S to hide them.";
pub(super) const VOIDED: &str = "You were away for that showing, so it does not count.";
pub(super) const TILES: &str = "Tiles";
pub(super) const GOAL_REACHED: &str = "That’s a win! See how far you can go.";

pub(super) fn proof(proof: &Proof) -> String {
    match *proof {
        Proof::Fair { mode: Mode::Sequence, .. } => {
            "Every sequence is as likely as any other.".into()
        }
        Proof::Fair { mode: Mode::Pattern, .. } => {
            "Every pattern is as likely as any other.".into()
        }
        Proof::Fair { .. } => "Every layout is as likely as any other.".into(),
        Proof::Unchecked { .. } => "This came in a link, so its shuffle cannot be checked.".into(),
        Proof::Biased { dealt, unmoved } => {
            let unmoved = format::count(unmoved, "number");
            format!("Not a fair shuffle: in {dealt} layouts, {unmoved} stayed in place.")
        }
    }
}

/// How many layouts this round has.
pub(super) fn arithmetic(game: &Memory, mode: Mode) -> String {
    let (numbers, squares) = (game.numbers(), mode.squares());
    let (second, last) = (squares - 1, squares + 1 - usize::from(numbers));
    let layouts = large_number(game.possible_layouts());
    let ways = match numbers {
        3 => format!("{squares} × {second} × {last} ways"),
        _ => format!("{squares} × {second} × … × {last} ways"),
    };
    match mode {
        Mode::Sequence => format!(
            "The first {numbers} of {squares} shuffled squares can come in {ways}. That makes \
             {layouts} sequences for this round."
        ),
        Mode::Pattern => format!(
            "The first {numbers} of {squares} shuffled squares can come in {ways}. Every pattern \
             comes in just as many orders, which leaves {layouts} patterns for this round."
        ),
        _ => format!(
            "{numbers} numbers can lie on {squares} squares in {ways}. That makes {layouts} \
             layouts for this round."
        ),
    }
}

fn large_number(value: u128) -> String {
    match u64::try_from(value) {
        Ok(value) => format::number(value),
        // The browser's logarithm, since `ilog10` would add 128-bit division to the page.
        Err(_) => format!("a {}-digit number of", js_sys::Math::log10(value as f64) as u32 + 1),
    }
}

/// The number above the board that says how the game is going.
#[derive(Default)]
pub(super) struct Figure {
    pub(super) name: &'static str,
    pub(super) value: String,
}

pub(super) fn figure(game: &Memory, mode: Mode) -> Figure {
    let (name, value) = match mode {
        Mode::Classic { .. } => ("Recall", format::duration(game.recall_ms())),
        Mode::Flash { .. } => ("Right", format!("{}/{}", game.cleared(), rounds_played(game))),
        Mode::Ladder | Mode::Sequence | Mode::Pattern => {
            ("Strikes", format!("{}/3", game.missed()))
        }
        _ => return Figure::default(),
    };
    Figure { name, value }
}

fn rounds_played(game: &Memory) -> u8 {
    game.cleared() + game.missed()
}

/// A time has its unit. A count of numbers or of rounds stands alone.
pub(super) fn best(best: Option<Score>) -> String {
    match best {
        None => "–".into(),
        Some(Score::Millis(ms)) => format::duration(ms),
        Some(count) => count.value().to_string(),
    }
}

/// The round that is being played, or is next.
pub(super) fn round(game: &Memory) -> u8 {
    rounds_played(game) + u8::from(!matches!(game.phase(), Phase::Cleared | Phase::Missed(_)))
}

pub(super) fn found(game: &Memory) -> String {
    format!("{}/{}", game.found(), game.numbers())
}

/// The average time for a tap in this round.
pub(super) fn pace(game: &Memory) -> String {
    game.recall_ms().checked_div(game.found().into()).map_or("–".into(), format::duration)
}

pub(super) fn guide(game: &Memory, mode: Mode, is_untimed: bool) -> String {
    if mode.has_lights() {
        return lights::guide(game, mode, is_untimed);
    }
    let numbers = game.numbers();
    let sentence = match (game.phase(), mode) {
        (Phase::Waiting, Mode::Classic { show_ms, .. }) => {
            let seconds = format::count((show_ms + 500) / 1_000, "second");
            &format!("You get {seconds} to learn {numbers} tiles. Then tap them in order.")
        }
        (Phase::Waiting, Mode::Flash { .. }) => {
            &format!("{numbers} numbers will flash. Tap where they were, in order.")
        }
        (Phase::Waiting, _) => "Learn the numbers, then tap them in order. Recall eight to win.",
        (Phase::Showing, _) if is_untimed => "Untimed: look for as long as you like.",
        (Phase::Showing, Mode::Ladder) => "Learn them all. When you tap 1, the rest turn over.",
        (Phase::Showing, _) => "Remember where each number is.",
        (Phase::Recalling, _) if game.found() == 0 => "Now tap them in order. Where was 1?",
        (Phase::Recalling, _) => &format!("Where was {}?", game.found() + 1),
        (Phase::Cleared, Mode::Ladder) => &format!("All {numbers}! Now for one more."),
        (Phase::Cleared, _) => &format!("All {numbers}!"),
        (Phase::Missed(square), _) => &miss(square, game),
    };
    sentence.into()
}

fn miss(square: u8, game: &Memory) -> String {
    format!("That was {}, not {}.", game.number_on(square).unwrap_or_default(), game.found() + 1)
}

pub(super) fn hint(number: u8, square: u8, mode: Mode) -> [String; 3] {
    let side = if is_on_left(square, mode) { "left" } else { "right" };
    let it = if mode.has_lights() { lights::wanted(number, mode) } else { number.to_string() };
    [
        format!("{it} is in the outlined part, toward the {side}."),
        format!("{it} is in row {}.", usize::from(square) / mode.columns() + 1),
        format!("{it} is at {}.", place(square, mode)),
    ]
}

pub(super) fn ending(game: &Memory, mode: Mode) -> Ending {
    let (title, mut detail) = match mode {
        _ if rounds_played(game) == 0 => ("Called off".into(), String::new()),
        Mode::Classic { tiles, .. } if game.has_won() => {
            let title = speed(Speed::of(tiles, game.recall_ms()));
            (title.into(), format!("All {tiles} in {}.", format::duration(game.recall_ms())))
        }
        Mode::Classic { tiles, .. } => {
            ("Not that one".into(), format!("You had {} of {tiles}.", game.found()))
        }
        Mode::Flash { show_ms } => {
            let title = format!("{} of {}", game.cleared(), rounds_played(game));
            (title, format!("Right after a glimpse of {show_ms} ms."))
        }
        Mode::Ladder if game.has_won() => {
            (format::count(game.span(), "number"), "Recalled in order: a win.".into())
        }
        Mode::Ladder => {
            (format::count(game.span(), "number"), "Recalled in order. Eight wins.".into())
        }
        Mode::Sequence | Mode::Pattern => lights::ending(game, mode),
        _ => return Ending::default(),
    };
    if !game.is_played_out() {
        detail = format!("{detail} Too many showings were missed to go on.").trim_ascii().into();
    }
    Ending { to_share: format!("{title}. {detail}"), title, detail, next: None }
}

fn speed(speed: Speed) -> &'static str {
    match speed {
        Speed::Lightning => "Lightning",
        Speed::Swift => "Swift",
        Speed::Steady => "Steady",
        Speed::Careful => "Careful",
    }
}

/// What a screen reader hears after a move. A hidden number is never in it.
pub(super) fn narration(game: &Memory, mode: Mode) -> String {
    match game.phase() {
        _ if mode.has_lights() => lights::narration(game, mode),
        Phase::Showing => {
            let places = (1..)
                .zip(game.layout())
                .map(|(n, &square)| format!("{n}: {}. ", place(square, mode)));
            places.collect()
        }
        Phase::Recalling if game.found() == 0 => "Hidden. Find 1.".into(),
        Phase::Recalling => format!("{}.", game.found()),
        Phase::Cleared => format!("All {}.", game.found()),
        Phase::Missed(square) => {
            let (tapped, next) = (game.number_on(square).unwrap_or_default(), game.found());
            format!(
                "That was {tapped}. {} was at {}.",
                next + 1,
                place(game.layout()[usize::from(next)], mode)
            )
        }
        Phase::Waiting => String::new(),
    }
}

pub(super) fn label(game: &Memory, mode: Mode, square: u8, sees_through: bool) -> String {
    match game.number_on(square) {
        _ if mode.has_lights() => lights::label(game, mode, square, sees_through),
        None => "empty".into(),
        Some(number) if number <= game.found() => format!("{number}, found"),
        Some(number) if game.is_face_up(number) => number.to_string(),
        Some(number) if sees_through => format!("{number}, hidden"),
        Some(_) => "hidden".into(),
    }
}
