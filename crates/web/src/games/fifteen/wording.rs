//! All that is said about a game.

use games_core::fifteen::{Board, Fifteen, Parity, Plan, Proof, Slide, Stage};

use crate::shell::{format, table::Ending};

pub(super) const IN_ORDER: &str = "These tiles are in order already, so there is nothing to solve.";

pub(super) fn proof(proof: &Proof) -> &'static str {
    match proof {
        Proof::Solvable(_) => "This can be solved: its parity is even.",
        Proof::SolvableByLuck(_) => "This can be solved, by luck: its parity is even.",
        Proof::Impossible(_) => "This cannot be solved: its parity is odd.",
    }
}

/// "44, which is even".
pub(super) fn parity_total(parity: Parity) -> String {
    format!("{}, which is {}", parity.sum(), if parity.is_even() { "even" } else { "odd" })
}

pub(super) const HOW_TO_LET_GO: &str = "Click to let go of the gap.";

/// A newcomer is led from tile to tile.
pub(super) fn guide(game: &Fifteen, is_newcomer: bool) -> String {
    let board = game.board();
    let placed = (0..board.tiles().len()).take_while(|&square| board.is_home(square)).count();
    let (side, next) = (board.size().side(), placed + 1);
    match placed {
        _ if !board.parity().is_even() => "No moves can put these in order.".into(),
        _ if !is_newcomer => "Slide the tiles into order.".into(),
        _ if game.steps() == 0 => {
            "Tap a tile beside the gap to slide it. Put them all in order.".into()
        }
        0 => "Bring 1 to the top left corner.".into(),
        _ if placed >= side * (side - 2) => {
            "Finish the last two rows together, from the left.".into()
        }
        _ if next % side == 0 => format!("{next} ends the row. Its neighbour must make way first."),
        _ if placed % side == 0 => format!("That row is done. Now bring {next} home."),
        _ => format!("Now bring {next} home, beside {placed}."),
    }
}

/// "44 inversions + 0 gap rows".
pub(super) fn parity_sum(parity: Parity) -> String {
    let inversions = format::count(parity.inversions, "inversion");
    match parity.gap_rows {
        Some(rows) => format!("{inversions} + {}", format::count(rows, "gap row")),
        None => inversions,
    }
}

pub(super) fn solvability(board: &Board) -> &'static str {
    match board.parity().is_even() {
        true => "This can be solved.",
        false => "No moves can solve this. Lift out any two tiles and swap them.",
    }
}

/// "7 of 15".
pub(super) fn tiles_home(board: &Board) -> String {
    let tiles = board.tiles().len() - 1;
    format!("{} of {tiles}", (0..tiles).filter(|&square| board.is_home(square)).count())
}

/// Moves a second.
pub(super) fn pace(steps: u32, played_ms: u32) -> String {
    format::per_second(steps, played_ms.max(1_000))
}

pub(super) fn slide(slide: &Slide) -> String {
    format!("{} {}.", format::list(&slide.tiles), slide.direction.name())
}

fn instruction(slide: &Slide) -> String {
    format!("Slide {} {}.", slide.tiles[0], slide.direction.name())
}

pub(super) fn hint(slide: &Slide, plan: &Plan) -> [String; 3] {
    let (tile, moves) = plan.first_home().unwrap_or_default();
    [
        format!("You can finish in {}.", length(plan)),
        format!("That way brings {tile} home first, in {}.", format::count(moves, "move")),
        instruction(slide),
    ]
}

/// A hint in the row-by-row method.
pub(super) fn lesson(Stage { pair: [one, other], moves }: &Stage, slide: &Slide) -> [String; 3] {
    let (aim, way) = match other - one {
        0 => (
            format!("Next, bring {one} home."),
            "Lead the gap round to the side where it is going, slide it, and do that again.".into(),
        ),
        1 => (
            format!("Finish the row: {one} and {other} go in together."),
            format!("Put {one} in the corner with {other} under it, then slide both round."),
        ),
        _ => (
            format!("The last two rows go by columns: {one} and {other} together."),
            format!(
                "Put {other} where {one} belongs, with {one} to its right, then slide both round."
            ),
        ),
    };
    [
        aim,
        way,
        format!(
            "{} This stage takes {}.",
            instruction(slide),
            format::count(moves.len(), "more move")
        ),
    ]
}

/// How long a plan is, and how far that can be trusted.
fn length(plan: &Plan) -> String {
    let moves = format::count(plan.tiles().len(), "move");
    format!(
        "{moves}, {}",
        if plan.is_shortest() { "the fewest possible" } else { "or perhaps fewer" }
    )
}

pub(super) fn par(par: Option<&Plan>, start: &Board) -> String {
    match par {
        Some(par) if par.is_shortest() => par.tiles().len().to_string(),
        Some(par) => format!("≤{}", par.tiles().len()),
        None if start.parity().is_even() => "…".into(),
        None => "–".into(),
    }
}

pub(super) fn solution(par: Option<&Plan>, start: &Board) -> String {
    match par {
        Some(par) => format!("From the start it takes {}. Slide these in turn.", length(par)),
        None if start.parity().is_even() => "Looking for one…".into(),
        None => solvability(start).into(),
    }
}

pub(super) fn ending(steps: u32, played_ms: u32, par: Option<&Plan>) -> Ending {
    if steps == 0 {
        let title = "Already in order";
        return Ending { title: title.into(), to_share: title.into(), ..Ending::default() };
    }
    let par = match par {
        Some(par) if par.is_shortest() && par.tiles().len() == steps as usize => {
            ", the fewest possible".into()
        }
        Some(par) if par.tiles().len() < steps as usize => {
            format!("; {} would do", par.tiles().len())
        }
        _ => String::new(),
    };
    let (moves, time) = (format::count(steps, "move"), format::clock(played_ms));
    Ending {
        title: format!("Solved in {time}"),
        detail: format!("You took {moves}{par}."),
        to_share: format!("Solved in {time} and {moves}{par}"),
        next: None,
    }
}
