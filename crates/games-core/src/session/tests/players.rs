//! For each game, random options and moves, and a way to win.

use crate::{
    Budget, Direction, History, Random,
    blocks::{self, Action, Blocks},
    dice::{self, DiceLab},
    fifteen::{self, Fifteen},
    memory::{self, Memory},
    minefield::{self, Minefield, Square},
    session::Playable,
    sudoku::{self, Candidate, Sudoku},
    twenty48::{self, Twenty48},
    words::{self, Words},
};

pub(super) trait Player: Playable + std::fmt::Debug {
    /// The most moves to make on end, when playing well.
    const LONGEST_SPELL: usize = 60;

    /// Options for a fair game.
    fn any_params(_: &mut Random) -> Self::Params {
        Self::Params::default()
    }

    /// A move, which the rules may well refuse.
    fn any_move(history: &History<Self>, random: &mut Random) -> Self::Move;

    /// Moves that lead toward a win. None if there is no way, or no board yet.
    fn good_moves(history: &History<Self>) -> Vec<Self::Move>;

    /// Options to revise this board with.
    fn revision(_: &Self::Setup, random: &mut Random) -> Self::Params {
        Self::any_params(random)
    }

    /// A board as it might come in a link, given one that was dealt.
    fn linked(dealt: Self::Setup) -> Self::Setup {
        dealt
    }
}

pub(super) fn one_of<T: Clone>(items: &[T], random: &mut Random) -> T {
    items[random.index(items.len())].clone()
}

impl Player for Blocks {
    const LONGEST_SPELL: usize = 520;

    fn any_params(random: &mut Random) -> blocks::Params {
        use blocks::Mode::*;
        let modes = [Sprint, Sprint20, Sprint100, Dig, Attack, Practice, Practice];
        blocks::Params { mode: one_of(&modes, random), ..Default::default() }
    }

    fn any_move(_: &History<Self>, random: &mut Random) -> blocks::Move {
        let actions = [Action::Drop, Action::Drop, Action::Left, Action::Hold, Action::Clockwise];
        blocks::Move(one_of(&[0, 40, 300, 60_000], random), one_of(&actions, random))
    }

    fn good_moves(history: &History<Self>) -> Vec<blocks::Move> {
        let game = history.game();
        let left_ms = game.mode().limit_ms().map(|limit| limit - game.elapsed_ms());
        if let Some(left_ms @ ..=3_000) = left_ms {
            return vec![blocks::Move(left_ms as u16, Action::Wait)];
        }
        let actions = blocks::advise(game, &mut Budget::new(100)).unwrap();
        actions.into_iter().map(|action| blocks::Move(350, action)).collect()
    }
}

impl Player for DiceLab {
    fn any_params(random: &mut Random) -> dice::Params {
        let ordered =
            |dice| dice::Params::Ordered(crate::json::to_string(&dice::Order::new(dice, 1)));
        one_of(
            &[dice::Params::default(), ordered(dice::Dice::Lab), ordered(dice::Dice::Faces)],
            random,
        )
    }

    fn any_move(history: &History<Self>, random: &mut Random) -> dice::Attack {
        let mut attacks: Vec<_> = history.game().attacks().collect();
        attacks.push(dice::Attack::new(random.index(12), random.index(12)));
        one_of(&attacks, random)
    }

    fn good_moves(history: &History<Self>) -> Vec<dice::Attack> {
        match dice::advise(history, &mut Budget::new(dice::STEPS)) {
            dice::Advice::Winnable(attacks) => attacks,
            _ => Vec::new(),
        }
    }
}

impl Player for Fifteen {
    const LONGEST_SPELL: usize = 330;

    fn any_params(random: &mut Random) -> fifteen::Params {
        let sizes = [fifteen::Size::Three, fifteen::Size::Three, fifteen::Size::Four];
        fifteen::Params { size: one_of(&sizes, random), ..Default::default() }
    }

    fn any_move(history: &History<Self>, random: &mut Random) -> u8 {
        let mut tiles: Vec<u8> = history.game().board().movable_tiles().collect();
        tiles.push(random.below(17) as u8);
        one_of(&tiles, random)
    }

    fn good_moves(history: &History<Self>) -> Vec<u8> {
        fifteen::quick_solution(history.game().board()).unwrap_or_default()
    }
}

impl Player for Memory {
    fn any_params(random: &mut Random) -> memory::Params {
        use memory::Mode;
        let modes = [
            Mode::classic(4),
            Mode::Ladder,
            Mode::Flash { show_ms: 650 },
            Mode::Sequence,
            Mode::Pattern,
        ];
        memory::Params { mode: one_of(&modes, random), ..Default::default() }
    }

    fn any_move(history: &History<Self>, random: &mut Random) -> memory::Move {
        use memory::Move::{Hide, Show, Tap, Void};
        let square = random.pick(history.game().layout()).copied().unwrap_or(0);
        one_of(&[Show, Hide, Hide, Void, Tap(square, 90), Tap(square, 700)], random)
    }

    fn good_moves(history: &History<Self>) -> Vec<memory::Move> {
        let game = history.game();
        vec![match game.phase() {
            memory::Phase::Showing => memory::Move::Hide,
            memory::Phase::Recalling => {
                let square = game.layout()[usize::from(game.found())];
                memory::Move::Tap(square, 100 + u32::from(square) * u32::from(game.found()))
            }
            _ => memory::Move::Show,
        }]
    }
}

impl Player for Minefield {
    fn any_move(history: &History<Self>, random: &mut Random) -> minefield::Move {
        let (game, first) = (history.game(), history.record().setup.first());
        let square = random.index(game.squares().len() + 1);
        let dig = first.filter(|_| game.opened() == 0).unwrap_or(square);
        one_of(&[minefield::Move::Dig(dig), minefield::Move::Flag(square)], random)
    }

    fn good_moves(history: &History<Self>) -> Vec<minefield::Move> {
        let (game, setup) = (history.game(), &history.record().setup);
        let Some((first, layout)) = setup.first().zip(setup.layout()) else { return Vec::new() };
        let chances = (setup.is_strict() && game.opened() > 0)
            .then(|| game.sight().chances(&mut Budget::new(1_000_000)).unwrap());
        let is_left = |&square: &usize| {
            layout.as_bytes()[square] == b'.'
                && !matches!(game.squares()[square], Square::Open(_))
                && chances.as_ref().is_none_or(|all| all[square] == minefield::Chance::SAFE)
        };
        let step = |square: usize| match game.squares()[square] {
            Square::Flagged => minefield::Move::Flag(square),
            _ => minefield::Move::Dig(square),
        };
        [first].into_iter().chain(0..layout.len()).find(is_left).map(step).into_iter().collect()
    }

    fn revision(setup: &minefield::Setup, random: &mut Random) -> minefield::Params {
        let (first, strict) = one_of(&[(0, false), (40, true)], random);
        minefield::Params { first: Some(first), strict, ..Self::params(setup) }
    }
}

impl Player for Sudoku {
    const LONGEST_SPELL: usize = 80;

    fn any_params(random: &mut Random) -> sudoku::Params {
        let level = one_of(&[sudoku::Level::Easy, sudoku::Level::Medium], random);
        let variant = one_of(
            &[sudoku::Variant::Classic, sudoku::Variant::Killer, sudoku::Variant::Mini],
            random,
        );
        sudoku::Params::new(variant, level)
    }

    fn any_move(_: &History<Self>, random: &mut Random) -> sudoku::Move {
        use sudoku::Move::{Erase, Mark, Put, Write};
        let candidate = Candidate(random.index(82), random.below(10) as u8);
        let pen = one_of(&[sudoku::Pen::Digit, sudoku::Pen::Corner, sudoku::Pen::Colour], random);
        let several = Write(pen, candidate.1, vec![candidate.0, candidate.0 + 1]);
        one_of(
            &[Put(candidate), Put(candidate), Mark(candidate), Erase(candidate.0), several],
            random,
        )
    }

    fn good_moves(history: &History<Self>) -> Vec<sudoku::Move> {
        let givens = &history.record().setup.givens;
        let found = history.game().layout().solutions(givens, &mut Budget::new(1_000_000));
        let Ok(sudoku::Solutions::One(solution)) = found else { return Vec::new() };
        let wrong = (0..81).filter(|&cell| history.game().grid()[cell] != solution[cell]);
        wrong.map(|cell| sudoku::Move::Put(Candidate(cell, solution[cell]))).collect()
    }
}

impl Player for Twenty48 {
    const LONGEST_SPELL: usize = 330;

    fn any_params(random: &mut Random) -> twenty48::Params {
        twenty48::Params { size: one_of(&twenty48::Size::ALL, random), ..Default::default() }
    }

    fn any_move(_: &History<Self>, random: &mut Random) -> Direction {
        one_of(&Direction::ALL, random)
    }

    fn good_moves(history: &History<Self>) -> Vec<Direction> {
        thread_local!(static ADVISOR: std::cell::RefCell<twenty48::Advisor> = Default::default());
        let board = history.game().board();
        let advice = ADVISOR.with_borrow_mut(|advisor| advisor.advise(board, &mut Budget::new(0)));
        advice.best().into_iter().collect()
    }

    fn linked(dealt: twenty48::Setup) -> twenty48::Setup {
        twenty48::Setup { goal: 32, ..dealt }
    }
}

impl Player for Words {
    fn any_params(random: &mut Random) -> words::Params {
        let mode = one_of(&[words::Mode::Normal, words::Mode::Hard], random);
        words::Params { mode, ..Default::default() }
    }

    fn any_move(_: &History<Self>, random: &mut Random) -> words::Word {
        one_of(&words::answers()[..30], random)
    }

    fn good_moves(history: &History<Self>) -> Vec<words::Word> {
        vec![history.record().setup.answer()]
    }

    fn revision(setup: &words::Setup, random: &mut Random) -> words::Params {
        words::Params { answer: Some(setup.answer()), ..Self::any_params(random) }
    }
}
