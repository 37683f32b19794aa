//! All that is said about a game.

use games_core::{
    Game, Outcome,
    blocks::{Action, Blocks, Event, LONGEST_WAIT, Mode, Piece, Proof, Shape, Spin, Well},
    store::Score,
};

use crate::shell::{format, table::Ending};

// Around the well.

pub(super) const HOLD: &str = "HOLD";
pub(super) const LEVEL: &str = "LEVEL";
pub(super) const NEXT: &str = "NEXT";
pub(super) const BAG: &str = "BAG";
pub(super) const NO_BAG: &str = "NO BAG";

pub(super) fn lines(game: &Blocks) -> String {
    match game.mode().goal().filter(|_| game.mode().is_against_the_clock()) {
        Some(goal) => format!("{}/{goal}", game.counted_lines()),
        None => game.lines().to_string(),
    }
}

/// The time played or, where there is a limit, the time left.
pub(super) fn time(game: &Blocks) -> String {
    match game.mode().limit_ms() {
        // Rounded up, so that it reads 0:00 only at the end.
        Some(limit) => format::clock(limit - game.elapsed_ms() + 999),
        None if game.mode().has_gravity() => format::clock(game.elapsed_ms()),
        None => "–".into(),
    }
}

/// How a game that is waiting asks to be set going.
pub(super) struct Prompt {
    pub(super) title: &'static str,
    /// It follows "Tap to".
    pub(super) verb: &'static str,
    pub(super) button: &'static str,
}

pub(super) fn prompt(has_begun: bool) -> Prompt {
    match has_begun {
        true => Prompt { title: "Paused", verb: "go on", button: "Go on" },
        false => Prompt { title: "Ready?", verb: "start", button: "Start" },
    }
}

fn aim(mode: Mode) -> String {
    let rest = match mode {
        Mode::Dig => return "Fill the gaps to clear the grey rows, as fast as you can.".into(),
        Mode::Marathon => ". Can you clear 150?",
        Mode::Attack => ". Score all you can in two minutes.",
        Mode::Practice => ". Nothing falls until you drop it.",
        _ => &format!(": {}, as fast as you can.", mode.goal().unwrap_or_default()),
    };
    format!("Fill whole rows to clear them{rest}")
}

fn progress(game: &Blocks) -> String {
    match game.mode().goal().filter(|_| game.mode().has_gravity()) {
        Some(goal) => format::count(goal.saturating_sub(game.counted_lines()), "line") + " to go.",
        None => "The more lines at once, the more they score.".into(),
    }
}

/// What the player steers with.
pub(super) enum Means {
    Gestures,
    Buttons,
    /// What is printed on the key for the lesson in hand.
    Key(String),
}

/// The aim, until the game has begun. Then the next control that a newcomer has yet to use.
/// It is never empty, or the well would grow into its room in the middle of play.
pub(super) fn guide(game: &Blocks, has_begun: bool, lesson: Option<(Action, Means)>) -> String {
    let Some((action, means)) = lesson.filter(|_| has_begun) else {
        return if has_begun { progress(game) } else { aim(game.mode()) };
    };
    let sentence = match (action, means) {
        (Action::Left, Means::Gestures) => "Drag sideways to move the piece.",
        (Action::Clockwise, Means::Gestures) => "Tap to turn it.",
        (Action::Drop, Means::Gestures) => "Flick down to drop it onto its outline.",
        (_, Means::Gestures) => "Flick up to keep a piece for later.",
        (Action::Left, Means::Buttons) => "The side arrows move the piece.",
        (Action::Clockwise, Means::Buttons) => "The round arrows turn it.",
        (Action::Drop, Means::Buttons) => "The double arrow drops it.",
        (_, Means::Buttons) => "The wide button keeps a piece for later.",
        (Action::Left, Means::Key(keys)) => &format!("Press {keys} to move the piece."),
        (Action::Clockwise, Means::Key(key)) => &format!("Press {key} to turn it."),
        (Action::Drop, Means::Key(key)) => &format!("Press {key} to drop it onto its outline."),
        (_, Means::Key(key)) => &format!("Press {key} to keep a piece for later."),
    };
    sentence.into()
}

pub(super) fn best(best: Option<Score>) -> String {
    let best = match best {
        Some(Score::Millis(ms)) => format::exact_duration(ms),
        Some(points) => format::count(points.value(), "point"),
        None => return String::new(),
    };
    format!("Best: {best}")
}

/// Pieces a second.
pub(super) fn pace(game: &Blocks) -> String {
    format::per_second(game.placed(), game.elapsed_ms())
}

pub(super) fn proof(proof: &Proof) -> String {
    match *proof {
        Proof::Limited { .. } => {
            format!("You wait at most {LONGEST_WAIT} pieces for any shape.")
        }
        Proof::Unlimited { longest_wait } => {
            format!("With no bag there is no limit: the longest wait so far is {longest_wait}.")
        }
    }
}

pub(super) fn ending(game: &Blocks) -> Ending {
    let (lines, points) =
        (format::count(game.lines(), "line"), format::count(game.score(), "point"));
    let tally = format!("{points}, {lines}.");
    let (title, detail) = match (game.outcome(), game.mode()) {
        (Outcome::Won, mode) if mode.is_against_the_clock() => {
            let (lines, pace) = (format::count(game.counted_lines(), "line"), pace(game));
            let kind = if mode == Mode::Dig { " of rubbish" } else { "" };
            let detail = format!("{lines}{kind}, at {pace} pieces a second.");
            (format::exact_duration(game.elapsed_ms()), detail)
        }
        (Outcome::Won, Mode::Attack) => ("Time’s up".into(), tally),
        (Outcome::Won, _) => ("You made it".into(), tally),
        (Outcome::Lost | Outcome::Playing, _) => ("The well is full".into(), tally),
    };
    Ending { to_share: format!("{title}. {detail}"), title, detail, next: None }
}

// In the well, mostly for a screen reader.

pub(super) const PAUSED: &str = "Paused.";
pub(super) const ONE_TRY: &str = "The daily cannot be restarted.";
pub(super) const FINISH_FIRST: &str = "A shared board can be restarted once it is over.";
pub(super) const NOT_POSSIBLE: &str = "Not possible.";
/// The feat of clearing one line.
pub(super) const SINGLE: &str = "Single";

/// What a move achieved, a phrase at a time.
pub(super) fn feats(event: &Event, new_level: Option<u32>) -> Vec<String> {
    const LINES: [Option<&str>; 5] =
        [None, Some(SINGLE), Some("Double"), Some("Triple"), Some("Four lines")];
    let mut feats = Vec::new();
    let Some(landing) = event.landing else { return feats };
    let chain = landing.back_to_back.then_some("Back to back");
    let spin = landing.spin.map(|spin| match spin {
        Spin::Mini => "Mini T-spin",
        Spin::Full => "T-spin",
    });
    let all_clear = landing.perfect.then_some("All clear");
    for feat in [chain, spin, LINES[landing.lines() as usize], all_clear].into_iter().flatten() {
        feats.push(feat.into());
    }
    if landing.combo > 0 {
        feats.push(format!("Combo {}", landing.combo));
    }
    if let Some(level) = new_level {
        feats.push(format!("Level {level}"));
    }
    feats
}

/// What a move did, if there is time to hear it.
pub(super) fn event(event: &Event, feats: &[String], game: &Blocks) -> Option<String> {
    match event.action {
        _ if event.landing.is_some() => {
            let mut words = String::new();
            for feat in feats {
                words += feat;
                words += ". ";
            }
            Some(if game.outcome().is_over() { words } else { words + &piece(game) })
        }
        Action::Hold => Some(format!("Held. {}", piece(game))),
        Action::Wait | Action::Down => None,
        _ => (!game.mode().has_gravity()).then(|| position(game)),
    }
}

/// The piece in play. Without gravity there is time to hear where it is, too.
pub(super) fn piece(game: &Blocks) -> String {
    let letter = game.piece().shape().letter();
    match game.mode().has_gravity() {
        true => format!("{letter} piece."),
        false => {
            format!("{letter} piece, {} Next {}.", position(game), game.previews()[0].letter())
        }
    }
}

fn position(game: &Blocks) -> String {
    let landed = game.well().dropped(game.piece());
    let facing =
        ["flat", "turned right", "upside down", "turned left"][usize::from(landed.facing())];
    let squares = landed.squares();
    let is_over_gap = |&(x, y): &(i8, i8)| {
        y > 0 && game.well().at(x, y - 1).is_none() && !squares.contains(&(x, y - 1))
    };
    let gap = if squares.iter().any(is_over_gap) { ", over a gap" } else { "" };
    format!("{facing}, {}, lands on row {}{gap}.", columns(landed), landed.bottom() as u32 + 1)
}

fn columns(piece: Piece) -> String {
    let (mut first, mut last) = (u32::MAX, 0);
    for (x, _) in piece.squares() {
        let column = x as u32 + 1;
        (first, last) = (first.min(column), last.max(column));
    }
    if first == last { format!("column {first}") } else { format!("columns {first} to {last}") }
}

/// The whole position, on request.
pub(super) fn survey(game: &Blocks) -> String {
    let heights = format::list((0..Well::COLUMNS).map(|x| game.well().height(x) as u32));
    let next = format::list(game.previews().iter().map(|shape| shape.letter()));
    let held = game.held().map(Shape::letter).map_or("nothing".into(), String::from);
    let letter = game.piece().shape().letter();
    let top_row = game.rubbish() as i8 - 1;
    let gap = (0..Well::COLUMNS).find(|&x| top_row >= 0 && game.well().at(x, top_row).is_none());
    let gap = gap.map(|x| format!("Dig in column {}. ", x as u32 + 1)).unwrap_or_default();
    format!(
        "{gap}Heights {heights}. {letter} piece, {} Holding {held}. Next {next}.",
        position(game)
    )
}

// Keys, and the hint that lists them.

pub(super) const RESTART: &str = "Restart";
pub(super) const PRESS_A_KEY: &str = "Press a key…";

/// What became of the control whose key was taken, if it had no other.
pub(super) fn key_taken(from: &str, given: Option<&str>) -> String {
    match given {
        Some(key) => format!("That was the key for {from}, which is now {key}."),
        None => format!("That was the key for {from}, which now has none."),
    }
}

/// What a key does. `Wait` pauses.
pub(super) fn command(action: Action) -> &'static str {
    match action {
        Action::Left => "Move left",
        Action::Right => "Move right",
        Action::Down => "Soft drop",
        Action::Drop => "Hard drop",
        Action::Clockwise => "Turn right",
        Action::Anticlockwise => "Turn left",
        Action::Flip => "Half turn",
        Action::Hold => "Hold",
        Action::Wait => "Pause",
        _ => "Another move",
    }
}

/// What a QWERTY keyboard has on the key with this code.
pub(super) fn key(code: &str) -> &str {
    match code {
        "" => "None",
        "ShiftLeft" => "Shift",
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    }
}

/// The last step of a hint. The game's page never calls this: its worker does.
pub(super) fn advice(plan: &[Action]) -> String {
    let step = |run: &[Action]| match run[0] {
        Action::Left => format!("left {}", run.len()),
        Action::Right => format!("right {}", run.len()),
        Action::Down => format!("down {}", run.len()),
        Action::FarDown => "soft drop".into(),
        Action::Drop => "drop".into(),
        other => command(other).to_ascii_lowercase(),
    };
    let steps: Vec<String> = plan.chunk_by(|one, next| one == next).map(step).collect();
    format!("Try: {}.", steps.join(", "))
}
