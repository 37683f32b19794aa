use crate::{
    Budget, Game, Outcome, Random,
    minefield::{Field, Generator, Laying, Logic, Minefield, Move, Reason, Square, Step},
};

/// A fair board after some safe digs, with flags on so many in ten of its mines and safe squares.
fn part_played(seed: u64, right_flags: u32, wrong_flags: u32) -> Minefield {
    let mut random = Random::new(seed);
    let field = Field::new(8, 8, 10 + random.index(8)).unwrap();
    let logic = *random.pick(&[Logic::Simple, Logic::Pairs, Logic::Full, Logic::Full]).unwrap();
    let first = random.index(field.squares());
    let search =
        Generator::new(field, first, Laying::Fair(logic), Random::new(seed), Generator::BUDGET);
    let setup = search.unwrap().finish().setup;
    let mut game = Minefield::start(&setup).unwrap();
    game.play(&Move::Dig(first)).unwrap();
    for (square, symbol) in setup.layout().unwrap().bytes().enumerate() {
        let is_mine = symbol == b'*';
        if random.chance(if is_mine { right_flags } else { wrong_flags }, 10) {
            _ = game.play(&Move::Flag(square));
        } else if !is_mine && game.squares()[square] == Square::Hidden && random.chance(1, 20) {
            _ = game.play(&Move::Dig(square));
        }
    }
    game
}

/// Whether the undecided squares can be filled in to suit the numbers, and the count if it is used.
fn can_complete(game: &Minefield, step: &Step, mines: &mut [Option<bool>]) -> bool {
    let field = game.field();
    let suits = |wanted: usize, squares: &mut dyn Iterator<Item = usize>| {
        let values: Vec<_> = squares.map(|square| mines[square]).collect();
        let count = |value| values.iter().filter(|&&other| other == value).count();
        (count(Some(true))..=count(Some(true)) + count(None)).contains(&wanted)
    };
    let suits_number = |&square: &usize| match game.squares()[square] {
        Square::Open(number) => suits(number.into(), &mut field.around(square)),
        _ => panic!("a hint rests on a hidden square"),
    };
    let is_counted = matches!(step.reason, Reason::Count(_));
    if !step.numbers.iter().all(suits_number)
        || is_counted && !suits(field.mines(), &mut (0..field.squares()))
    {
        return false;
    }
    let mut beside = step.numbers.iter().flat_map(|&number| field.around(number));
    let Some(next) = beside.find(|&square| mines[square].is_none()) else { return true };
    let is_possible = [true, false].into_iter().any(|is_mine| {
        mines[next] = Some(is_mine);
        can_complete(game, step, mines)
    });
    mines[next] = None;
    is_possible
}

/// Tries the opposite of each claim against just the numbers and the mines that the hint shows.
fn assert_holds(game: &Minefield, step: &Step) {
    let is_open = |square: &Square| matches!(square, Square::Open(_));
    let mut mines: Vec<_> = game.squares().iter().map(|s| is_open(s).then_some(false)).collect();
    step.known.iter().for_each(|&mine| mines[mine] = Some(true));
    assert!(can_complete(game, step, &mut mines), "{step:?}");
    for (squares, opposite) in [(&step.safe, true), (&step.mines, false)] {
        for &square in squares {
            assert_eq!(mines[square].replace(opposite), None, "{step:?}");
            assert!(!can_complete(game, step, &mut mines), "{step:?}");
            mines[square] = None;
        }
    }
    if let Reason::Count(left) = step.reason {
        assert_eq!(left + step.known.len(), game.field().mines());
    }
}

#[test]
fn every_hint_holds_on_what_it_shows_and_following_them_wins_with_any_flags_or_none() {
    let mut reasons = Vec::new();
    for seed in 0..160 {
        let (right_flags, wrong_flags) = [(0, 0), (7, 0), (0, 2), (5, 3)][seed as usize % 4];
        let (mut game, mut shown) = (part_played(seed, right_flags, wrong_flags), Vec::new());
        while !game.outcome().is_over() {
            let marked = [game.flagged(), shown.clone()].concat();
            let step = game.sight().hint(&marked, &mut Budget::new(10_000_000)).unwrap().unwrap();
            assert_holds(&game, &step);
            let is_marked = |mine| marked.contains(mine);
            assert!(!step.safe.is_empty() || !step.mines.iter().all(is_marked), "{seed}: no news");
            assert!(matches!(step.reason, Reason::Count(_)) || step.known.iter().all(is_marked));
            if let Some(&safe) = step.safe.first() {
                if game.squares()[safe] == Square::Flagged {
                    game.play(&Move::Flag(safe)).unwrap();
                }
                game.play(&Move::Dig(safe)).unwrap();
            }
            shown.extend(step.mines);
            reasons.push(step.reason);
        }
        assert_eq!(game.outcome(), Outcome::Won, "{seed}");
    }
    assert!(reasons.contains(&Reason::Overlap) && reasons.contains(&Reason::Arrangements));
    assert!(reasons.iter().any(|reason| matches!(reason, Reason::Count(1..))));
}
