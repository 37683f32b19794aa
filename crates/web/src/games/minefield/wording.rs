//! All that is said about a game. Only the worker calls the part on the solver's findings, so the
//! game's page does not carry it.

use games_core::{
    Game, OutOfBudget, Outcome,
    minefield::{Chance, Effect, Field, Laying, Logic, Minefield, Proof, Reason, Square, Step},
};

use crate::shell::{format, table::Ending};

pub(super) const LAYING_MINES: &str = "Laying the mines…";
pub(super) const DIG_ANYWHERE: &str = "Dig anywhere to begin.";
pub(super) const NOTHING_TO_FLAG: &str = "Dig first. There are no mines to flag until you do.";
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

/// What to do with the first square of a hint.
pub(super) fn instruction(is_safe: bool, place: &str) -> String {
    format!("{} {place}.", if is_safe { "Dig" } else { "Flag" })
}

pub(super) fn effect(effect: &Effect, game: &Minefield) -> String {
    match *effect {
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
    let is_mine = game.shows_mine(square);
    let name = match face {
        _ if game.exploded() == Some(square) => "exploded mine",
        Square::Open(number) => NUMBERS[usize::from(number)],
        Square::Flagged if game.outcome() == Outcome::Lost && !is_mine => "wrong flag",
        Square::Flagged => "flag",
        Square::Hidden if is_mine => "mine",
        Square::Hidden => "hidden",
    };
    let note = match note {
        None => return name.into(),
        Some(Note::Start) => "start here",
        Some(Note::Safe | Note::Chance(Chance::SAFE)) => "safe",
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
        (0, _) if now.has_marked_start && now.overflows => {
            "Dig the marked square first. Drag to see the rest of the board."
        }
        (0, _) if now.has_marked_start => "Dig the marked square first. It is safe.",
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

pub(super) fn blame_flag(place: &str) -> String {
    format!("The flag at {place} was wrong, so clearing beside it hit a mine.")
}

pub(super) fn ending(game: &Minefield, played_ms: u32, post_mortem: &str) -> Ending {
    let size = field(game.field());
    let (title, detail, to_share) = if game.outcome() == Outcome::Won {
        let time = format::duration(played_ms);
        ("Cleared", format!("In {time}."), format!("Cleared {size}, in {time}"))
    } else {
        ("Boom", post_mortem.into(), format!("Cleared {} of {size}", cleared(game)))
    };
    Ending { title: title.into(), detail, to_share, ..Ending::default() }
}

// The solver's findings.

pub(super) fn hint(found: &Result<Option<Step>, OutOfBudget>, game: &Minefield) -> String {
    let is_flagged = |&square: &usize| game.squares()[square] == Square::Flagged;
    match found {
        Ok(Some(step)) if step.safe.iter().any(is_flagged) => {
            reason(step, game) + " Take your flag off first."
        }
        Ok(Some(step)) if step.safe.is_empty() => reason(step, game) + " Hint again to go on.",
        Ok(Some(step)) => reason(step, game),
        Ok(None) => "No square can be proved safe. You have to guess.".into(),
        Err(_) => "This position is too tangled for a hint.".into(),
    }
}

pub(super) fn reason(step: &Step, game: &Minefield) -> String {
    let safe = if step.safe.len() == 1 { "the ticked square is" } else { "the ticked squares are" };
    let mines = if step.mines.len() == 1 { "square is a mine" } else { "squares are mines" };
    let outcome = match (step.safe.is_empty(), step.mines.is_empty()) {
        (false, true) => format!("{safe} safe"),
        (true, _) => format!("the marked {mines}"),
        (false, false) => format!("the marked {mines} and {safe} safe"),
    };
    format!("{}, so {outcome}.", cause(step, game))
}

fn cause(step: &Step, game: &Minefield) -> String {
    let number = |index: usize| match step.numbers.get(index).map(|&at| game.squares()[at]) {
        Some(Square::Open(number)) => number,
        _ => 0,
    };
    let (boxed, circled) = (number(0), number(1));
    match step.reason {
        Reason::Satisfied if boxed == 0 => "No mine touches the boxed square".into(),
        Reason::Satisfied if boxed == 1 => "The boxed 1 already touches its mine".into(),
        Reason::Satisfied => format!("The boxed {boxed} already touches {boxed} mines"),
        Reason::Filled => {
            format!("The boxed {boxed} touches only {}", format::count(boxed, "hidden square"))
        }
        Reason::Overlap if step.mines.is_empty() => {
            format!("What the boxed {boxed} still needs also fills the circled {circled}")
        }
        Reason::Overlap => {
            format!("The boxed {boxed} needs more than it can share with the circled {circled}")
        }
        Reason::Count(left) => count_of_mines(left, &step.known, game),
        Reason::Arrangements => {
            format!("Every way to fill these {} numbers agrees", step.numbers.len())
        }
        _ => "The numbers prove it".into(),
    }
}

/// The counter goes by flags and the solver by proof, so any difference is accounted for.
fn count_of_mines(left: usize, known: &[usize], game: &Minefield) -> String {
    let unproved = game.flagged().iter().filter(|flag| !known.contains(flag)).count();
    let unflagged = known.len() + unproved - game.flags();
    let counter = mines_left(game);
    let mut sum = format!("The counter says {counter}");
    if unflagged > 0 {
        sum += &format!(", less {} marked here", format::count(unflagged, "mine"));
    }
    if unproved > 0 {
        sum += &format!(", plus {} not yet proved", format::count(unproved, "flag"));
    }
    match left {
        0 => sum + ": no mine is left",
        _ => format!("{sum}: exactly {left} more must fit"),
    }
}

/// After a loss, what the dig risked. Before, the chances speak for themselves, if there are any.
pub(super) fn remark_on_chances(chances: Option<&[Chance]>, game: &Minefield) -> String {
    match (chances, game.exploded()) {
        (Some(chances), Some(mine)) => post_mortem(chances, mine, game),
        (None, None) => "This position is too tangled to count exactly.".into(),
        _ => String::new(),
    }
}

fn post_mortem(chances: &[Chance], mine: usize, game: &Minefield) -> String {
    let was_safe = |&square: &usize| {
        chances[square] == Chance::SAFE && !matches!(game.squares()[square], Square::Open(_))
    };
    let risk = match chances[mine] {
        Chance::MINE => "That had to be a mine.".into(),
        risk => format!("That was a {}% risk.", percent(risk)),
    };
    match (0..chances.len()).filter(was_safe).count() {
        0 => risk + " No square was safe.",
        1 => risk + " The ticked square was safe.",
        safe => format!("{risk} The {safe} ticked squares were safe."),
    }
}

#[cfg(test)]
mod tests {
    use games_core::minefield::{Move, Setup};

    use super::*;

    #[test]
    fn a_count_of_mines_starts_from_the_counter_and_adds_up() {
        let field = Field::new(6, 1, 2).unwrap();
        let setup = Setup::laid(field, Laying::Unchecked, 0, "..*..*").unwrap();
        let mut game = Minefield::start(&setup).unwrap();
        for (step, sum) in [
            (Move::Dig(0), "2, less 1 mine marked here"),
            (Move::Flag(4), "1, less 1 mine marked here, plus 1 flag not yet proved"),
            (Move::Flag(2), "0, plus 1 flag not yet proved"),
            (Move::Flag(4), "1"),
        ] {
            game.play(&step).unwrap();
            let expected = format!("The counter says {sum}: exactly 1 more must fit");
            assert_eq!(count_of_mines(1, &[2], &game), expected);
        }
    }
}
