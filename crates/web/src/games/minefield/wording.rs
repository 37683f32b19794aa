//! All that is said about a game. Only the worker calls the part on the solver's findings, so the
//! game's page does not carry it.

use games_core::{
    Game, Outcome,
    minefield::{
        Chance, Effect, Explanation, Field, Laying, Logic, Minefield, Proof, Square, Step,
    },
};

use crate::shell::{format, table::Ending};

pub(super) const LAYING_MINES: &str = "Laying the mines…";
pub(super) const DIG_ANYWHERE: &str = "Dig anywhere to begin.";
pub(super) const NOTHING_TO_FLAG: &str = "Dig first. There are no mines to flag until you do.";
pub(super) const CHOOSE_A_PART: &str = "This is the whole board. Choose a part to go to.";
pub(super) const NOT_WHOLE_NUMBERS: &str =
    "Give a whole number for the width, the height and the mines.";

pub(super) fn logic(logic: Logic) -> &'static str {
    match logic {
        Logic::Simple => "Simple",
        Logic::Pairs => "Pairs",
        Logic::Full => "Full",
    }
}

pub(super) fn field(field: Field) -> String {
    format!("{} × {}, {}", field.width(), field.height(), format::count(field.mines(), "mine"))
}

/// The counter. A win flags every mine that is left.
pub(super) fn mines_left(game: &Minefield) -> i32 {
    let unflagged = game.field().mines() as i32 - game.flags() as i32;
    if game.outcome() == Outcome::Won { 0 } else { unflagged }
}

fn chance(chance: Chance) -> String {
    match chance.per_ten_thousand() {
        whole if whole % 100 == 0 => format!("{}%", whole / 100),
        part => format!("{}%", format::hundredths(part)),
    }
}

/// Only a certainty is 0 or 100, and those are not written as figures.
pub(super) fn percent(chance: Chance) -> u16 {
    ((chance.per_ten_thousand() + 50) / 100).clamp(1, 99)
}

/// Both are counted from 0.
pub(super) fn place(row: usize, column: usize) -> String {
    format!("row {}, column {}", row + 1, column + 1)
}

pub(super) fn start_at(place: &str) -> String {
    format!("Start at the marked square: {place}.")
}

/// Where the first number of a hint is.
pub(super) fn look_at(place: &str) -> String {
    format!("See {place}.")
}

/// What to do with the first square of a hint.
pub(super) fn instruction(is_safe: bool, place: &str) -> String {
    format!("{} {place}.", if is_safe { "Dig" } else { "Flag" })
}

pub(super) fn effect(effect: &Effect, game: &Minefield) -> String {
    match *effect {
        Effect::Exploded(_) if game.is_lost_unproved() => "Not proved safe.".into(),
        Effect::Exploded(_) => "A mine.".into(),
        Effect::Flagged(square) if game.squares()[square] == Square::Flagged => "Flagged.".into(),
        Effect::Flagged(_) => "Flag removed.".into(),
        Effect::Opened(ref opened) => match (opened.len(), game.squares()[opened[0]]) {
            (1, Square::Open(number)) => format!("{number}."),
            (count, _) => format!("Opened {count} squares."),
        },
    }
}

/// What a square's label may add to its name.
pub(super) enum Note {
    Start,
    Risked,
    Safe,
    Mine,
    Known,
    Boxed,
    Circled,
    Chance(Chance),
}

/// `face` is the square as it is drawn.
pub(super) fn square(square: usize, face: Square, game: &Minefield, note: Option<Note>) -> String {
    const NUMBERS: [&str; 9] = ["blank", "1", "2", "3", "4", "5", "6", "7", "8"];
    let (is_mine, is_unproved) = (game.shows_mine(square), game.is_lost_unproved());
    let name = match face {
        _ if game.exploded() == Some(square) && is_unproved => "unproved dig",
        _ if game.exploded() == Some(square) => "exploded mine",
        Square::Open(number) => NUMBERS[usize::from(number)],
        Square::Flagged if is_unproved && !is_mine => "unproved flag",
        Square::Flagged if game.outcome() == Outcome::Lost && !is_mine => "wrong flag",
        Square::Flagged => "flag",
        Square::Hidden if is_mine => "mine",
        Square::Hidden => "hidden",
    };
    let note = match note {
        None => return name.into(),
        Some(Note::Start) => "start here",
        Some(Note::Safe | Note::Chance(Chance::SAFE)) => "safe",
        Some(Note::Risked) => "crossed",
        Some(Note::Mine) => "a mine",
        Some(Note::Known) => "known mine",
        Some(Note::Boxed) => "boxed",
        Some(Note::Circled) => "circled",
        Some(Note::Chance(odds)) => &chance(odds),
    };
    format!("{name}, {note}")
}

// The proof, the guide and the ending.

pub(super) fn proof(proof: &Proof) -> String {
    let sentence = match *proof {
        Proof::NoGuess { needs, instead_of: Some(asked), .. } => {
            &format!("No guess needed, but this board is {}, not {}.", logic(needs), logic(asked))
        }
        Proof::NoGuess { .. } => "No guess needed: logic alone clears it.",
        Proof::Unlaid => "Wherever you start, it needs no guess.",
        Proof::Checking => "Checking this board…",
        Proof::Unchecked => "Unchecked: any square may be a mine.",
        Proof::NoGuessByLuck => "Unchecked, but by luck it needs no guess.",
        Proof::UncheckedGuess => "Unchecked, and it cannot be cleared without a guess.",
        Proof::NoFairLayoutFound => "No fair board was found in time: this one needs a guess.",
        Proof::NotFair => "Not a fair board: this one needs a guess.",
        Proof::Unproved => "Too tangled to check, so you may have to guess.",
    };
    sentence.into()
}

/// How the board was found, if it has just been dealt.
pub(super) fn search(proof: &Proof) -> String {
    match *proof {
        Proof::NoGuess { effort: Some(effort), .. } if effort.repaired => {
            "Mines were moved where the solver stuck. Then it cleared the board from the start."
                .into()
        }
        Proof::NoGuess { effort: Some(effort), .. } => {
            format!(
                "This is the {} layout that was tried.",
                format::ordinal(effort.attempts.into())
            )
        }
        _ => String::new(),
    }
}

/// What the guide depends on, beside the game.
pub(super) struct Situation {
    pub(super) awaits_board: bool,
    pub(super) laying: Laying,
    pub(super) has_marked_start: bool,
    pub(super) is_strict: bool,
    pub(super) shows_whole_board: bool,
    pub(super) is_newcomer: bool,
    pub(super) is_by_touch: bool,
    pub(super) is_flagging: bool,
    pub(super) shows_chances: bool,
    /// Whether some of the board is out of view.
    pub(super) overflows: bool,
    pub(super) moves: usize,
}

/// It is never empty, or the board would grow into its room under the player's finger.
pub(super) fn guide(game: &Minefield, now: &Situation) -> String {
    let sentence = match (game.opened(), now.laying) {
        _ if now.awaits_board => "One moment…",
        _ if now.shows_whole_board => CHOOSE_A_PART,
        (0, _) if now.has_marked_start && now.overflows => {
            "Dig the marked square first. Drag to see the rest of the board."
        }
        (0, _) if now.has_marked_start => "Dig the marked square first. It is safe.",
        (0, _) if now.is_strict => "Start anywhere. After that, a guess loses, even a lucky one.",
        (0, Laying::Fair(Logic::Pairs)) => "Dig anywhere. At Pairs you will compare two numbers.",
        (0, Laying::Fair(Logic::Full)) => "Dig anywhere. At Full you will weigh many numbers.",
        (0, _) => "Dig every square that has no mine. Start anywhere.",
        _ if now.shows_chances => "Each figure is the chance of a mine, in per cent.",
        _ if now.is_flagging => "A tap now plants a flag. Choose Dig to dig again.",
        _ if !now.is_newcomer => {
            let left = format::count(safe_squares(game) - game.opened(), "safe square");
            &format!("{left} to go.{}", if now.overflows { " Drag to see more." } else { "" })
        }
        _ if now.moves <= 1 => "A number counts the mines touching it. Dig where none can be.",
        _ if game.flags() == 0 && now.is_by_touch => "Sure of a mine? Press and hold to flag it.",
        _ if game.flags() == 0 => "Sure of a mine? Right-click to flag it.",
        _ if game.flags() < 4 => "Once a number has its flags, press it to dig all around it.",
        _ => "Stuck? Hint shows the next step, and why.",
    };
    sentence.into()
}

fn safe_squares(game: &Minefield) -> usize {
    game.field().squares() - game.field().mines()
}

/// The share of the safe squares that are open.
pub(super) fn cleared(game: &Minefield) -> String {
    format!("{}%", game.opened() * 100 / safe_squares(game))
}

pub(super) fn ending(game: &Minefield, is_strict: bool, played_ms: u32) -> Ending {
    let size = field(game.field()) + if is_strict { ", strict" } else { "" };
    let (title, detail, to_share) = if game.outcome() == Outcome::Won {
        let time = format::duration(played_ms);
        ("Cleared", format!("In {time}."), format!("Cleared {size}, in {time}"))
    } else {
        let share = cleared(game);
        let (title, detail) = match game.is_lost_unproved() {
            true => ("A guess", "These mines fit every number too.".into()),
            false => ("Boom", format!("You cleared {share}.")),
        };
        (title, detail, format!("Cleared {share} of {size}"))
    };
    Ending { title: title.into(), detail, to_share, ..Ending::default() }
}

// The solver's findings.

pub(super) const MUST_GUESS: &str = "No square can be proved safe. You have to guess.";
pub(super) const TOO_TANGLED_FOR_HINT: &str = "This position is too tangled for a hint.";
pub(super) const TOO_TANGLED_TO_COUNT: &str = "This position is too tangled to count exactly.";

pub(super) fn hint(step: &Step, game: &Minefield) -> [String; 3] {
    let Explanation { nudge, reason, mut outcome } = Explanation::of(step, game);
    if step.safe.iter().any(|&square| game.squares()[square] == Square::Flagged) {
        outcome += " Take your flag off first.";
    } else if step.safe.is_empty() {
        outcome += " Hint again to go on.";
    }
    [nudge, reason, outcome]
}

pub(super) fn reason(step: &Step, game: &Minefield) -> String {
    let Explanation { reason, outcome, .. } = Explanation::of(step, game);
    format!("{reason} {outcome}")
}
