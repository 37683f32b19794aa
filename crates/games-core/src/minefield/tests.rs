use proptest::prelude::*;

use super::*;
use crate::{
    Budget, Game, History, Outcome, Random,
    session::Playable,
    testing::{assert_record_is_robust, seeded},
};

const LOGICS: [Logic; 3] = [Logic::Simple, Logic::Pairs, Logic::Full];

fn plenty() -> Budget {
    Budget::new(100_000_000)
}

fn deal(field: Field, first: usize, laying: Laying, seed: u64) -> Dealt {
    Generator::new(field, first, laying, Random::new(seed), Generator::BUDGET).unwrap().finish()
}

fn opened(setup: &Setup) -> Minefield {
    let mut game = Minefield::start(setup).unwrap();
    game.play(&Move::Dig(setup.first().unwrap())).unwrap();
    game
}

fn drawn(rows: &[&str], first: usize) -> Setup {
    let layout = rows.concat();
    let field = Field::new(rows[0].len(), rows.len(), layout.matches('*').count()).unwrap();
    Setup::laid(field, Laying::Fair(Logic::Full), first, &layout).unwrap()
}

/// Plays by the game's own rules, on hints alone. Returns the hardest logic that they took.
fn follow_hints(game: &mut Minefield) -> Logic {
    let mut hardest = Logic::Simple;
    while !game.outcome().is_over()
        && let Some(step) = game.sight().hint(&game.flagged(), &mut plenty()).unwrap()
    {
        hardest = hardest.max(step.reason.logic());
        for mine in step.mines {
            if game.squares()[mine] == Square::Hidden {
                game.play(&Move::Flag(mine)).unwrap();
            }
        }
        for safe in step.safe {
            if game.squares()[safe] == Square::Hidden {
                game.play(&Move::Dig(safe)).unwrap();
            }
        }
    }
    hardest
}

/// Each square's chance, by trying every way to place the mines.
fn brute_force(game: &Minefield) -> Vec<f64> {
    let (field, squares) = (game.field(), game.squares());
    let is_open = |s: usize| matches!(squares[s], Square::Open(_));
    let hidden: Vec<usize> = (0..squares.len()).filter(|&s| !is_open(s)).collect();
    let (mut counts, mut total) = (vec![0.0; squares.len()], 0.0);
    for bits in (0u32..1 << hidden.len()).filter(|b| b.count_ones() as usize == field.mines()) {
        let mut mines = vec![false; squares.len()];
        hidden.iter().enumerate().for_each(|(bit, &s)| mines[s] = bits >> bit & 1 == 1);
        let number = |s| Square::Open(field.around(s).filter(|&n| mines[n]).count() as u8);
        if (0..squares.len()).all(|s| !is_open(s) || squares[s] == number(s)) {
            total += 1.0;
            hidden.iter().filter(|&&s| mines[s]).for_each(|&s| counts[s] += 1.0);
        }
    }
    counts.iter().map(|count| count / total).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_fair_board_falls_to_hints_and_needs_its_level(
        seed: u64, level in 0..3usize, mines in 10..26usize, first in 0..81usize,
    ) {
        let (field, logic) = (Field::new(9, 9, mines).unwrap(), LOGICS[level]);
        let dealt = deal(field, first, Laying::Fair(logic), seed);
        prop_assert_eq!(dealt.verdict, Verdict::Needs(logic));
        let evidence = Minefield::examine(&dealt.setup).unwrap();
        prop_assert_eq!(evidence.proved, dealt.proved);
        prop_assert_eq!(1 + evidence.proved.iter().sum::<u32>() as usize, 81 - mines);
        prop_assert!(LOGICS[level + 1..].iter().all(|&harder| evidence.proved_by(harder) == 0));
        let mut game = opened(&dealt.setup);
        prop_assert_eq!(game.squares()[first], Square::Open(0));
        prop_assert_eq!(follow_hints(&mut game), logic);
        prop_assert_eq!(game.outcome(), Outcome::Won);
    }
}

#[test]
fn chances_and_verdicts_agree_with_trying_every_layout() {
    for seed in 0..300 {
        let field = Field::new(5, 4, 3 + seed as usize % 5).unwrap();
        let dealt = deal(field, seed as usize % 20, Laying::Unchecked, seed);
        let mut game = opened(&dealt.setup);
        while !game.outcome().is_over() {
            let (exact, found) = (brute_force(&game), game.sight().chances(&mut plenty()).unwrap());
            for (&exact, &found) in exact.iter().zip(&found) {
                assert!((exact * 1e4 - f64::from(found.per_ten_thousand())).abs() <= 0.51);
                assert_eq!(
                    [found == Chance::SAFE, found == Chance::MINE],
                    [0.0, 1.0].map(|c| c == exact)
                );
            }
            let safe = (0..20).find(|&s| exact[s] == 0.0 && game.squares()[s] == Square::Hidden);
            let Some(safe) = safe else { break };
            game.play(&Move::Dig(safe)).unwrap();
        }
        assert_eq!(dealt.verdict == Verdict::Guess, game.outcome() != Outcome::Won, "{seed}");
    }
}

#[test]
fn chances_on_a_huge_board_add_up_to_its_mines() {
    let field = Field::new(100, 100, 2_000).unwrap();
    let setup = deal(field, field.middle(), Laying::Unchecked, 1).setup;
    let mut game = opened(&setup);
    for (square, _) in setup.layout().unwrap().match_indices('.').step_by(90) {
        let _ = game.play(&Move::Dig(square));
    }
    let chances = game.sight().chances(&mut plenty()).unwrap();
    let sum: u32 = chances.iter().map(|chance| u32::from(chance.per_ten_thousand())).sum();
    assert!(sum.abs_diff(2_000 * 10_000) < 5_000, "{sum}");
}

#[test]
fn large_and_crowded_boards_are_repaired_and_then_proved_from_the_start() {
    for (width, height, mines) in [(30, 16, 170), (30, 30, 240), (100, 100, 2_500)] {
        for logic in LOGICS {
            let field = Field::new(width, height, mines).unwrap();
            let dealt = deal(field, field.middle(), Laying::Fair(logic), 1);
            let game = opened(&dealt.setup);
            assert!(dealt.repaired && game.squares()[field.middle()] == Square::Open(0));
            assert_eq!([dealt.verdict, game.grade(&mut plenty())], [Verdict::Needs(logic); 2]);
        }
    }
}

#[test]
fn a_search_that_runs_out_claims_only_what_is_true() {
    let asked = Laying::Fair(Logic::Simple);
    let verdicts = Vec::from_iter((0..20).map(|seed| {
        let generator = Generator::new(Field::LARGE, 0, asked, Random::new(seed), Budget::new(500));
        let dealt = generator.unwrap().finish();
        assert_eq!(dealt.verdict, opened(&dealt.setup).grade(&mut plenty()));
        dealt.verdict
    }));
    assert!(verdicts.contains(&Verdict::Guess));

    let one_mine = Field::new(9, 9, 1).unwrap();
    let full = Laying::Fair(Logic::Full);
    let easy = Generator::new(one_mine, 40, full, Random::new(1), Budget::new(50_000)).unwrap();
    assert_eq!(easy.finish().verdict, Verdict::Needs(Logic::Simple));
}

#[test]
fn laying_again_picks_evenly_among_the_fair_boards() {
    let (field, mut seen) = (Field::new(4, 3, 2).unwrap(), std::collections::BTreeMap::new());
    for seed in 0..6_000 {
        let setup = deal(field, 0, Laying::Fair(Logic::Simple), seed).setup;
        *seen.entry(setup.layout().unwrap().to_owned()).or_insert(0usize) += 1;
    }
    let mean = 6_000 / seen.len();
    assert!(seen.len() > 1 && seen.values().all(|n| n.abs_diff(mean) < mean / 6), "{seen:?}");
}

#[test]
fn blind_laying_kills_at_the_first_dig_and_forces_guesses() {
    let boards = Vec::from_iter((0..2_000).map(|seed| deal(Field::SMALL, 40, Laying::Blind, seed)));
    let deaths = boards.iter().filter(|b| opened(&b.setup).outcome() == Outcome::Lost).count();
    assert!((200..300).contains(&deaths), "{deaths}");
    assert!(boards.iter().filter(|board| board.verdict == Verdict::Guess).count() > 2 * deaths);
    assert!(Minefield::is_broken(&boards[0].setup));
}

#[test]
fn a_hint_shows_the_count_when_only_the_count_helps() {
    let mut game = opened(&drawn(&["..*."], 0));
    game.play(&Move::Flag(2)).unwrap();
    let step = game.sight().hint(&[2], &mut plenty()).unwrap().unwrap();
    assert_eq!((step.reason, step.safe), (Reason::Count(0), vec![3]));
}

#[test]
fn a_hint_marks_every_mine_of_a_number_that_has_just_enough() {
    let mut with_several = 0;
    for seed in 0..300 {
        let game = opened(&deal(Field::SMALL, 40, Laying::Fair(Logic::Simple), seed).setup);
        let Some(step) = game.sight().hint(&[], &mut plenty()).unwrap() else { continue };
        if step.reason == Reason::Filled {
            let marked = step.mines.len() as u8;
            assert_eq!(game.squares()[step.numbers[0]], Square::Open(marked), "seed {seed}");
            with_several += usize::from(marked > 1);
        }
    }
    assert!(with_several > 0);
}

#[test]
fn wrong_flags_never_mislead_a_hint() {
    for seed in 0..60 {
        let setup = deal(Field::SMALL, 40, Laying::Fair(Logic::Full), seed).setup;
        let (layout, mut random) = (setup.layout().unwrap().as_bytes(), Random::new(seed));
        let flags = Vec::from_iter((0..81).filter(|_| random.chance(1, 2)));
        let step = opened(&setup).sight().hint(&flags, &mut plenty()).unwrap().unwrap();
        assert!(step.safe.iter().all(|&s| layout[s] == b'.'));
        assert!(step.mines.iter().all(|&s| layout[s] == b'*'));
    }
}

#[test]
fn a_number_clears_around_itself_only_once_it_has_its_flags() {
    let mut game = opened(&drawn(&["....", "....", "*..*"], 0));
    assert_eq!(game.play(&Move::Dig(4)), Err(Error::Unsatisfied(1)));
    let mut mistaken = game.clone();
    game.play(&Move::Flag(8)).unwrap();
    assert_eq!(game.play(&Move::Dig(8)), Err(Error::Flagged));
    assert_eq!(game.play(&Move::Dig(5)), Ok(Effect::Opened(vec![9, 10])));
    assert_eq!(game.outcome(), Outcome::Won);

    let before = mistaken.sight();
    mistaken.play(&Move::Flag(9)).unwrap();
    assert_eq!(mistaken.play(&Move::Dig(5)), Ok(Effect::Exploded(8)));
    assert_eq!(mistaken.sight(), before);
}

#[test]
fn a_number_with_just_enough_hidden_neighbours_has_sure_mines() {
    let mut game = opened(&drawn(&["....", "....", "**.*", "...."], 0));
    assert_eq!([4, 5, 6, 0, 8].map(|at| game.sure_mines(at).len()), [2, 0, 0, 0, 0]);
    game.play(&Move::Flag(8)).unwrap();
    assert_eq!(game.sure_mines(4), [9]);
}

#[test]
fn a_loss_names_the_flag_that_caused_it_and_carrying_on_takes_that_away() {
    let mut game = opened(&drawn(&["....", "....", "*..*"], 0));
    game.play(&Move::Flag(9)).unwrap();
    assert_eq!(game.wrong_flags().count(), 0, "nothing is given away in play");
    for (fatal, blamed) in [(Move::Dig(5), Some(9)), (Move::Dig(8), None)] {
        let mut lost = game.clone();
        lost.play(&fatal).unwrap();
        assert_eq!(lost.fatal_flag(fatal), blamed);
        assert_eq!(lost.corrections(), [Move::Flag(9), Move::Flag(8)]);
    }
}

#[test]
fn damaged_records_never_panic() {
    let setup = drawn(&["....", "....", "*..*"], 0);
    let mut history = History::<Minefield>::start(setup).unwrap();
    assert!(history.play(Move::Dig(1)).is_err());
    for step in [Move::Dig(0), Move::Flag(8), Move::Dig(5)] {
        history.play(step).unwrap();
    }
    assert_record_is_robust(history.record());
}

#[test]
fn a_crowded_field_is_told_the_room_that_a_safe_start_leaves() {
    assert_eq!(Field::with_safe_start(30, 16, 471), Field::new(30, 16, 471));
    for mines in [472, 500] {
        assert_eq!(Field::with_safe_start(30, 16, mines), Err(Error::Crowded(471)));
    }
    assert_eq!(Field::with_safe_start(1, 1, 1), Err(Error::Crowded(0)));
    assert_eq!(Field::with_safe_start(0, 9, 1), Err(Error::Side));
}
