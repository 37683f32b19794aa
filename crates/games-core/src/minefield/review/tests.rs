use super::*;
use crate::minefield::pattern::Pattern;
use crate::{
    History, Outcome, Random, Record,
    minefield::{Field, Laying, Setup},
    review::testing::{checked_review, figure, indices},
};

fn board(width: usize, first: usize, layout: &str) -> History<Minefield> {
    let field = Field::new(width, layout.len() / width, layout.matches('*').count()).unwrap();
    let setup =
        Setup::laid(field, Laying::Fair(crate::minefield::Logic::Full), first, layout).unwrap();
    History::replay(Record { setup, moves: vec![Move::Dig(first)] }).unwrap()
}

/// How many of the layouts that fit the numbers have a mine on each square, and how many there are.
fn brute_force(game: &Minefield) -> (Vec<u32>, u32) {
    let field = game.field();
    let fits = |layout: &u32| {
        let mines_around =
            |square| field.around(square).filter(|&it| layout >> it & 1 == 1).count();
        layout.count_ones() as usize == field.mines()
            && game.squares().iter().enumerate().all(|(square, seen)| match *seen {
                Square::Open(number) => {
                    layout >> square & 1 == 0 && mines_around(square) == usize::from(number)
                }
                _ => true,
            })
    };
    let layouts: Vec<u32> = (0..1 << field.squares()).filter(fits).collect();
    let with_mine =
        |square| layouts.iter().filter(|&layout| layout >> square & 1 == 1).count() as u32;
    ((0..field.squares()).map(with_mine).collect(), layouts.len() as u32)
}

#[test]
fn the_guesses_of_random_play_and_their_risks_are_those_that_brute_force_finds() {
    let (mut guesses, mut proved) = (0, 0);
    for seed in 0..60 {
        let (mut random, mut layout) = (Random::new(seed), *b"...............");
        for _ in 0..4 {
            layout[*random.pick(&[2, 3, 4, 7, 8, 9, 10, 11, 12, 13, 14]).unwrap()] = b'*';
        }
        let (mut history, mut expected) =
            (board(5, 0, str::from_utf8(&layout).unwrap()), Vec::new());
        while history.game().outcome() == Outcome::Playing {
            let (square, before) = (random.index(15), history.game().clone());
            let step = if random.chance(1, 3) { Move::Flag(square) } else { Move::Dig(square) };
            if history.play(step).is_ok() {
                let (mined, all) = brute_force(&before);
                match before.targets(step).into_iter().map(|square| mined[square]).max() {
                    Some(0) => proved += 1,
                    Some(risky) => expected.push((
                        history.played() - 1,
                        (risky * 20_000 / all).div_ceil(2),
                        mined,
                    )),
                    None => {}
                }
            }
        }
        let review = checked_review(history.record());
        assert_eq!(indices(&review), Vec::from_iter(expected.iter().map(|it| it.0)));
        for (moment, (_, risk, mined)) in review.moments().iter().zip(expected) {
            assert!(moment.cost.abs_diff(risk) <= 1);
            assert!(moment.sketch.safe.iter().all(|&square| mined[square] == 0));
            assert!(moment.sketch.risked.iter().all(|&square| mined[square] > 0));
            guesses += 1;
        }
    }
    assert!(guesses > 30 && proved > 30);
}

#[test]
fn a_lucky_dig_is_a_moment_and_costs_the_seal() {
    // Under a row of 1 1 2 1 1 lie . * . * . and then a row that no number touches.
    let start = board(5, 0, concat!(".....", ".....", ".*.*.", "..*.."));
    let play = |digs: &[usize]| {
        let mut history = start.clone();
        digs.iter().for_each(|&square| _ = history.play(Move::Dig(square)).unwrap());
        checked_review(history.record())
    };
    let proved = play(&[10, 12, 14, 15, 16, 18, 19]);
    assert!(proved.is_clean());
    assert_eq!(
        (figure(&proved, "bv"), figure(&proved, "efficiency")),
        (Some(8.into()), Some(100.into()))
    );
    let lucky = play(&[15, 10, 12, 14, 16, 18, 19]);
    assert_eq!((indices(&lucky), lucky.is_clean()), (vec![1], false));
    assert!(lucky.moments()[0].text.starts_with("A lucky guess, at 20% risk."));
    assert_eq!(lucky.moments()[0].sketch.risked, [15]);
}

#[test]
fn patterns_along_a_wall_are_named() {
    let name = |layout: &str, numbers: [usize; 2]| {
        let width = layout.len();
        let history = board(width, 0, &format!("{}{layout}", ".".repeat(2 * width)));
        let step = Step {
            reason: crate::minefield::Reason::Overlap,
            numbers: numbers.map(|it| width + it).into(),
            ..Step::default()
        };
        Pattern::of(&step, history.game().field(), history.game().squares())
            .map(|pattern| pattern.name)
    };
    assert_eq!(name(".*.*.", [2, 1]), Some("1-2-1"));
    assert_eq!(name("..**..", [2, 1]), Some("1-2-2-1"));
    assert_eq!(name(".*...", [1, 0]), Some("1-1"));
    assert_eq!(name(".*.*.", [2, 0]), None);
}

#[test]
fn a_hint_names_its_pattern() {
    let history = board(5, 0, concat!(".....", ".....", ".*.*.", "..*.."));
    let step = history.game().sight().hint(&[], &mut Budget::new(STEPS)).unwrap().unwrap();
    let Explanation { nudge, reason, .. } = Explanation::of(&step, history.game());
    assert_eq!(nudge, "Compare the boxed 1 with the circled 1.");
    assert!(reason.ends_with(": the 1-1 pattern."), "{reason}");
}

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
        assert_eq!(wording::count_of_mines(1, &[2], &game), expected);
    }
}
