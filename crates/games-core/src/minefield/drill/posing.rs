//! Finding a position: the solver plays a random board, and stops where the topic is the way on.

use super::topics::{COUNTING, MINES_FIRST, MINES_KNOWN};
use crate::{
    Budget, History, Random, Record,
    minefield::{
        Field, Laying, Logic, Minefield, Move, Reason, Setup, Square, Step,
        pattern::Pattern,
        solve::{Solver, State},
    },
};

const SIDE: usize = 9;
const MINES: usize = 15;
const STEPS: u64 = 200_000;
/// Fewer open squares do not look like a game.
const FEWEST_OPEN: usize = 18;
/// A person can count no further.
const MOST_TO_COUNT: usize = 4;

pub(super) fn position_for(topic: &str, random: &mut Random) -> Option<Record<Minefield>> {
    let field = Field::new(SIDE, SIDE, MINES).ok()?;
    let first = random.index(field.squares());
    let mut spots: Vec<usize> =
        (0..field.squares()).filter(|&at| field.distance(at, first) > 1).collect();
    random.shuffle(&mut spots);
    let mines: Vec<bool> = (0..=field.squares()).map(|at| spots[..MINES].contains(&at)).collect();
    let mut solver = Solver::new(field);
    let (budget, setup) =
        (&mut Budget::new(STEPS), Setup::of_mines(field, Laying::Fair(Logic::Full), first, &mines));
    let record = match topic {
        MINES_KNOWN | MINES_FIRST => opening(setup, topic == MINES_KNOWN)?,
        _ => {
            solver.begin(&mines, first);
            play_until(topic, &mut solver, &mines, budget)?;
            record_of(setup, squares_in(&solver, State::Number), squares_in(&solver, State::Mine))?
        }
    };
    let game = History::replay(record.clone()).ok()?.game().clone();
    (game.opened() >= FEWEST_OPEN).then_some(record)
}

/// The first dig, where one number at a time gives a safe square. It may have its sure mines flagged.
fn opening(setup: Setup, has_flags: bool) -> Option<Record<Minefield>> {
    let history = History::replay(record_of(setup, [], [])?).ok()?;
    let (mut solver, mut step, mut flags) =
        (history.game().sight().solver(), Step::default(), Vec::new());
    while solver.find(Logic::Simple, &mut step, &mut Budget::new(STEPS)).ok()? {
        if step.reason == Reason::Satisfied {
            flags.retain(|_| has_flags);
            return record_of(history.record().setup.clone(), [], flags);
        }
        solver.take(&step, &[]);
        flags.extend(&step.mines);
    }
    None
}

fn play_until(topic: &str, solver: &mut Solver, mines: &[bool], budget: &mut Budget) -> Option<()> {
    let mut step = Step::default();
    while solver.clear(mines, Logic::Simple, budget).ok()?.is_none() {
        if !pattern_steps(topic, solver, &squares_of(solver, mines)).is_empty() {
            return Some(());
        }
        solver.find(Logic::Full, &mut step, budget).ok()?.then_some(())?;
        if topic == COUNTING
            && matches!(step.reason, Reason::Count(1..=MOST_TO_COUNT))
            && !step.safe.is_empty()
        {
            return Some(());
        }
        solver.take(&step, mines);
    }
    None
}

/// The deductions on offer that go by a topic's name, and prove a square safe.
pub(super) fn pattern_steps(topic: &str, solver: &Solver, squares: &[Square]) -> Vec<Step> {
    let (known, mut steps) = (Vec::from_iter(squares_in(solver, State::Mine)), Vec::new());
    solver.find_overlap(&mut Step::default(), |step| {
        let step = Step { known: known.clone(), ..step.clone() };
        let is_named =
            Pattern::of(&step, solver.field, squares).is_some_and(|it| it.topic() == topic);
        steps.extend((is_named && !step.safe.is_empty()).then_some(step));
        false
    });
    steps
}

fn squares_in(solver: &Solver, state: State) -> impl Iterator<Item = usize> {
    (0..solver.field.squares()).filter(move |&square| solver.state(square) == state)
}

fn squares_of(solver: &Solver, mines: &[bool]) -> Vec<Square> {
    let mut squares = vec![Square::Hidden; solver.field.squares()];
    for square in squares_in(solver, State::Number) {
        squares[square] =
            Square::Open(solver.field.around(square).filter(|&at| mines[at]).count() as u8);
    }
    squares
}

/// The first dig, then those that it takes to open these squares, then the flags.
pub(super) fn record_of(
    setup: Setup,
    open: impl IntoIterator<Item = usize>,
    flags: impl IntoIterator<Item = usize>,
) -> Option<Record<Minefield>> {
    let first = setup.first()?;
    let mut history = History::<Minefield>::start(setup).ok()?;
    for square in [first].into_iter().chain(open) {
        if history.game().squares()[square] == Square::Hidden {
            history.play(Move::Dig(square)).ok()?;
        }
    }
    flags.into_iter().try_for_each(|mine| history.play(Move::Flag(mine)).map(drop)).ok()?;
    Some(history.record().clone())
}
