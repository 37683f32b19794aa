//! What a review of Sudoku says, and the reasons that hints share with it.

use std::collections::BTreeMap;

use crate::{
    english::{capitalised, clock, count, list},
    review::{Conclusion, Figure, Findings},
    sudoku::{Candidate, Cause, Grid, House, Inference, Layout, Level, Step, Sudoku, Technique},
};

pub(super) const LINE: &str = "Cells filled rightly";
pub(super) const WRONG_DIGIT: &str = "wrong-digit";
pub(super) const STALL: &str = "stall";
pub(super) const ITS_CAGE: &str = "its cage";

/// "row 1, column 2".
pub fn place(cell: usize) -> String {
    let [row, column, _] = House::around(cell);
    format!("{row}, {column}")
}

/// Each digit of these marks, once.
pub fn digits(marks: &[Candidate]) -> String {
    let is_among = |&digit: &u8| marks.iter().any(|&Candidate(_, marked)| marked == digit);
    list(&(1..10).filter(is_among).collect::<Vec<_>>()[..])
}

/// Why a step holds. It stops short of both naming a digit and saying where to write it.
pub fn deduction(step: &Step, grid: &Grid, layout: &Layout) -> String {
    use Technique::*;
    let (own, lost) = (digits(&step.pattern), digits(&step.removed));
    let Candidate(first_cell, first_digit) = step.pattern[0];
    let house = |index: usize| step.houses.get(index).map(House::to_string).unwrap_or_default();
    let (first, second, cell) = (house(0), house(1), place(first_cell));
    let is_rival = |at: usize| {
        at != first_cell && grid[at] == 0 && layout.allowed(grid, at).contains(first_digit)
    };
    let sum = step.total.as_ref().map_or(0, |total| total.sum);
    match step.technique {
        BoxSingle | LineSingle if layout.cells_of(step.houses[0]).iter().any(is_rival) => {
            format!("In {first}, the notes leave {own} only one place.")
        }
        NakedSingle if layout.allowed(grid, first_cell).len() > 1 => {
            format!("Only one note is left in {cell}.")
        }
        LastCell => format!("Only {own} is missing from {first}."),
        BoxSingle | LineSingle => format!("There is only one place left for {own} in {first}."),
        NakedSingle => format!("The cell in {cell} sees every digit but one."),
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
                "A red note would leave only {own} in these corners. They could swap: two solutions."
            )
        }
        Bug => {
            format!(
                "Unless {cell} is {own}, every note is in a pair, and there would be two solutions."
            )
        }
        Skyscraper | Kite | TurbotFish | WWing | XChain | XyChain | Chain => {
            let [one, other] = [0, step.pattern.len() - 1].map(|end| {
                let Candidate(cell, digit) = step.pattern[end];
                format!("{digit} in {}", place(cell))
            });
            format!("The chain forces {one}, or else {other}. So the red notes go.")
        }
        FinnedXWing | FinnedSwordfish | FinnedJellyfish => {
            let (count, in_rows) = (step.houses.len(), step.houses[0].kind() == 0);
            let (lines, across) = if in_rows { ("rows", "columns") } else { ("columns", "rows") };
            format!(
                "Either a framed cell is {own}, or these {count} {lines} keep {own} to {count} {across}. Both rule out the red notes."
            )
        }
        GroupedChain | AlsXz | AlsChain => {
            let [one, other] = [step.walk.first(), step.walk.last()].map(|end| {
                let marks = end.map_or(&[][..], |end| &end.marks);
                format!("{} in {}", digits(marks), places(marks))
            });
            let what = if step.technique == AlsXz { "two sets force" } else { "chain forces" };
            format!("The {what} {one}, or else {other}. So the red notes go.")
        }
        ForcingChain | ForcingNet => {
            let end = step.walk.last().map(dead_end).unwrap_or_default();
            format!("If {cell} were {lost}, then {end}. So the red note goes.")
        }
        CommonPeer => {
            format!("In {first}, {own} must be in a circled cell. Each red {own} sees them all.")
        }
        CageLastCell => format!("The cage of {sum} has one blank, which takes what is left."),
        CageCombinations => format!("No way of making {sum} in this cage uses a red note."),
        CagePointing => {
            format!(
                "Every way of making {sum} in this cage has {own}. Each red {own} sees all its places."
            )
        }
        BlockedCombination => {
            format!(
                "With a red note, the cage of {sum} would use up digits that the circled cells need."
            )
        }
        Rule45Cell => format!("{} That leaves one digit for the blank.", rule_of_45(step, layout)),
        Rule45 | Rule45Wide => format!("{} No red note fits that.", rule_of_45(step, layout)),
    }
}

/// Where a total that is no cage's comes from.
fn rule_of_45(step: &Step, layout: &Layout) -> String {
    let Some(total) = &step.total else { return String::new() };
    let houses = match step.houses[..] {
        [house] => format!("{} adds", capitalised(house.to_string())),
        _ => "The shaded cells add".into(),
    };
    let is_inside = step.houses.iter().any(|&it| !(layout.cells_of(it) & total.area()).is_empty());
    let (whole, sum) = (45 * step.houses.len(), total.sum);
    let framed = if total.cells.len() == 1 { "the framed cell" } else { "the framed cells" };
    match is_inside {
        true => {
            format!("{houses} up to {whole}, and the whole cages there leave {sum} for {framed}.")
        }
        false => {
            let covering = whole + sum as usize;
            format!(
                "{houses} up to {whole}, but the cages there to {covering}. So {sum} sticks out, in {framed}."
            )
        }
    }
}

/// "row 1, column 2", or for a group "row 1, column 2 or 3".
pub(super) fn places(marks: &[Candidate]) -> String {
    let either = |number: fn(usize) -> usize| {
        Vec::from_iter(marks.iter().map(|mark| (number(mark.0) + 1).to_string())).join(" or ")
    };
    let Some(&Candidate(first, _)) = marks.first() else { return String::new() };
    let [row, column, _] = House::around(first);
    if marks.iter().all(|mark| mark.0 / 9 == first / 9) {
        format!("{row}, column {}", either(|cell| cell % 9))
    } else if marks.iter().all(|mark| mark.0 % 9 == first % 9) {
        format!("{column}, row {}", either(|cell| cell / 9))
    } else {
        Vec::from_iter(marks.iter().map(|mark| place(mark.0))).join(" or ")
    }
}

/// What is wrong at the end of a forcing chain.
fn dead_end(last: &Inference) -> String {
    match last.cause {
        Cause::House(house, digit) => format!("{house} would have no place for {digit}"),
        Cause::Cell(cell) => format!("{} would have no digit", place(cell)),
        _ => String::new(),
    }
}

/// One link of a chain.
pub(super) fn inference(inference: &Inference) -> String {
    let (digit, cells) = (digits(&inference.marks), places(&inference.marks));
    match inference.cause {
        _ if inference.marks.is_empty() => format!("But then {}.", dead_end(inference)),
        Cause::Supposed if inference.is_true => format!("Suppose that {digit} is in {cells}."),
        Cause::Supposed => format!("Suppose that {digit} is not in {cells}."),
        Cause::Clash => format!("Then {digit} is not in {cells}."),
        Cause::Cell(_) => format!("That leaves only {digit} for {cells}."),
        Cause::House(house, _) => format!("So {house} must have its {digit} in {cells}."),
        Cause::Set(ref set) => {
            let size = set.len();
            format!(
                "The {size} shaded cells now need all their {size} digits, so {digit} is in {cells}."
            )
        }
        Cause::Cage(sum) => format!("Then the cage cannot make {sum} with {digit} in {cells}."),
    }
}

/// `clash` names a house or a cage that had the digit already.
pub(super) fn wrong_digit(
    Candidate(cell, digit): Candidate,
    right: u8,
    clash: Option<&str>,
) -> String {
    let why = match clash {
        Some(house) => format!("{house} had one already"),
        None => "the rest cannot be filled around it".into(),
    };
    format!("{digit} cannot go in {}: {why}. That cell takes {right}.", place(cell))
}

pub(super) fn stall(waited_ms: u32, step: &Step, grid: &Grid, layout: &Layout) -> String {
    let answer = step.placed.map(|Candidate(_, digit)| format!(" The ticked cell takes {digit}."));
    let (time, reason) = (clock(waited_ms), deduction(step, grid, layout));
    format!("This digit took {time}. {reason}{}", answer.unwrap_or_default())
}

/// The harder steps go by the names that players can look up.
pub fn pattern(technique: Technique) -> String {
    match technique.level() {
        Level::Easy => String::new(),
        _ => format!("The pattern to find: {}.", technique.name()),
    }
}

pub(super) fn conclusion(
    ms_by_technique: &BTreeMap<Technique, u32>,
    findings: &Findings<Sudoku>,
) -> Conclusion {
    let (wrong, stalls) = (findings.count(WRONG_DIGIT), findings.count(STALL));
    let digits = if wrong == 0 { "No wrong digits".into() } else { count(wrong, "wrong digit") };
    let summary = match stalls {
        0 => format!("{digits}."),
        _ => format!("{digits}, and {}.", count(stalls, "long wait")),
    };
    let time = |(technique, &ms): (&Technique, &u32)| {
        let key = format!("ms_{}", technique.name().to_lowercase().replace([' ', '-'], "_"));
        Figure::new(&key, ms, &capitalised(technique.name()), clock(ms))
    };
    let figures = [Figure::count("wrong_digits", "Wrong digits", wrong)].into_iter();
    let method = "A digit is wrong if no solution has it, which is proved. The time before each right \
        digit is put down to the easiest technique that would have given one.";
    Conclusion {
        summary,
        method: method.into(),
        figures: figures.chain(ms_by_technique.iter().map(time)).collect(),
    }
}
