//! Hints in words, of about a hundred characters, which is what fits on a phone.

use games_core::sudoku::{Candidate, Hint, House, Step, Technique};

use super::board::{digits, place};
use crate::shell::format;

pub(crate) const NO_HINT: &str = "No hint was found in time.";

/// The label of the button that leads on.
pub(crate) fn next_hint_step(is_explained: bool) -> &'static str {
    if is_explained { "Do it" } else { "Show" }
}

/// A hint's first step: where to look. `None` for a kind that has no words here yet.
pub(crate) fn pointer(hint: &Hint) -> Option<String> {
    let block = |&Candidate(cell, _): &Candidate| {
        let [_, _, block] = House::around(cell);
        block
    };
    Some(match hint {
        Hint::WrongDigit(at) => format!("First, a mistake: a digit in {} is wrong.", block(at)),
        Hint::WrongStrike(at) => {
            format!("First, a mistake: a mark that {} needs has been taken out.", block(at))
        }
        Hint::Step(step, _) => {
            let place = match step.houses[..] {
                [] => "the shaded cells".into(),
                [.., block] if step.placed.is_some() => block.to_string(),
                _ => format::list(&step.houses),
            };
            format!("{}. Look at {place}.", format::capitalised(step.technique.name()))
        }
        Hint::Reveal(at) => {
            format!(
                "This is beyond the techniques known here. A digit in {} can be shown.",
                block(at)
            )
        }
        Hint::Either(at, _) => {
            format!("Logic cannot finish this: it has several solutions. Look at {}.", block(at))
        }
        Hint::DeadEnd => {
            "No solution can be reached from here. Undo, or start another puzzle.".into()
        }
        _ => return None,
    })
}

/// A hint's second step, if it has one: why.
pub(crate) fn reason(hint: &Hint) -> Option<String> {
    Some(match *hint {
        Hint::WrongDigit(Candidate(cell, digit)) => {
            format!("The {digit} in {} is wrong.", place(cell))
        }
        Hint::WrongStrike(Candidate(cell, digit)) => {
            format!("{digit} cannot be ruled out of {}.", place(cell))
        }
        Hint::Step(ref step, _) => deduction(step),
        Hint::Reveal(Candidate(cell, digit)) => {
            format!("The solution has {digit} in {}. That was found by trial.", place(cell))
        }
        Hint::Either(Candidate(cell, one), Candidate(_, other)) => {
            format!("Both {one} and {other} in {} lead to a solution.", place(cell))
        }
        _ => return None,
    })
}

fn deduction(step: &Step) -> String {
    use Technique::*;
    let (own, lost) = (digits(&step.pattern), digits(&step.removed));
    let Candidate(first_cell, _) = step.pattern[0];
    let house = |index: usize| step.houses.get(index).map(House::to_string).unwrap_or_default();
    let (first, second, cell) = (house(0), house(1), place(first_cell));
    match step.technique {
        LastCell => format!("Only {own} is missing from {first}. It goes in {cell}."),
        BoxSingle | LineSingle => format!("In {first}, {own} has only one place left: {cell}."),
        NakedSingle => format!("Every digit but {own} is ruled out of {cell}."),
        Pointing | Claiming => {
            format!("In {first}, {own} can only be in {second}. So it is nowhere else in {second}.")
        }
        NakedPair | NakedTriple | NakedQuad => {
            format!("The circled cells use up {own}. No other cell of {first} can have them.")
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            format!("In {first}, {own} fit only the circled cells. Nothing else can go there.")
        }
        XWing | Swordfish | Jellyfish => {
            let count = step.houses.len();
            let [row, ..] = House::around(first_cell);
            let in_rows = step.houses.contains(&row);
            let (lines, across) = if in_rows { ("rows", "columns") } else { ("columns", "rows") };
            format!(
                "In these {count} {lines}, {own} fits only {count} {across}. So it is nowhere else in those {across}."
            )
        }
        EmptyRectangle => {
            format!(
                "A red {own} would fix the {own} of {second}, and leave {first} no place for one."
            )
        }
        XyWing | XyzWing | WxyzWing | VwxyzWing => {
            format!(
                "However the shaded cells are filled, one is {lost}. Each red {lost} sees every circled {lost}."
            )
        }
        UniqueRectangle => {
            format!(
                "A red mark would leave only {own} in these corners. They could swap: two solutions."
            )
        }
        Bug => {
            format!("Unless {cell} is {own}, every mark is in a pair, and one solution means two.")
        }
        Skyscraper | Kite | TurbotFish | WWing | XChain | XyChain | Chain => {
            let [one, other] = [0, step.pattern.len() - 1].map(|end| {
                let Candidate(cell, digit) = step.pattern[end];
                format!("{digit} in {}", place(cell))
            });
            format!("The chain forces {one}, or else {other}. So red marks go.")
        }
        // One that has no words here yet.
        other => format!("The circled marks make a pattern: {}.", other.name()),
    }
}
