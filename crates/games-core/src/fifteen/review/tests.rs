use std::collections::{HashMap, VecDeque};

use super::*;
use crate::{
    Game, History, Notes, Random, Record,
    fifteen::{Setup, Shuffle, Size},
    review::{
        Review,
        testing::{checked_review, figure, indices},
    },
};

/// The fewest moves home from every 3 × 3 tray, by breadth-first search.
fn distances() -> HashMap<Vec<u8>, usize> {
    let solved = Board::solved(Size::Three);
    let mut distances = HashMap::from([(solved.tiles().to_vec(), 0)]);
    let mut queue = VecDeque::from([(solved, 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for tile in board.movable_tiles() {
            let mut next = board.clone();
            if next.slide(tile).unwrap().tiles.len() == 1 && !distances.contains_key(next.tiles()) {
                distances.insert(next.tiles().to_vec(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    distances
}

fn shortest_game(size: Size, seed: u64) -> Record<Fifteen> {
    let setup = Setup::deal(size, Shuffle::Walk, &mut Random::new(seed));
    let moves = Solver::default().solve(&setup.board, &mut Budget::new(u64::MAX)).unwrap();
    Record { setup, moves }
}

#[test]
fn the_moments_of_random_play_are_those_that_brute_force_finds() {
    let distances = distances();
    for seed in 0..12 {
        let mut random = Random::new(seed);
        let setup = Setup::deal(Size::Three, Shuffle::Swap, &mut random);
        let (mut history, mut expected) = (History::<Fifteen>::start(setup).unwrap(), Vec::new());
        let total = |game: &Fifteen| game.steps() as usize + distances[game.board().tiles()];
        for _ in 0..60 {
            let before = total(history.game());
            if history.play(1 + random.index(8) as u8).is_ok() && total(history.game()) > before {
                expected.push(history.played() - 1);
            }
        }
        let review = checked_review(history.record());
        assert_eq!(indices(&review), expected);
        for moment in review.moments() {
            history.seek(moment.index);
            let mut game = history.game().clone();
            game.play(&moment.better).unwrap();
            assert_eq!(total(&game), total(history.game()));
        }
    }
}

#[test]
fn one_planted_detour_is_the_only_moment() {
    let mut record = shortest_game(Size::Four, 3);
    let flawless = checked_review(&record);
    assert!(flawless.is_clean() && flawless.moments().is_empty());

    // The last move but one, taken back and made again.
    let at = record.moves.len() - 1;
    record.moves.splice(at..at, [record.moves[at - 1]; 2]);
    let review = checked_review(&record);
    assert_eq!((indices(&review), review.is_clean()), (vec![at], false));
    assert_eq!(
        (figure(&review, "over_par"), figure(&review, "moves_per_second")),
        (Some(2.into()), None)
    );
}

#[test]
fn help_a_retry_or_stopping_short_costs_a_flawless_game_its_seal() {
    let mut record = shortest_game(Size::Three, 1);
    let is_clean = |record: &Record<Fifteen>, notes| {
        Review::of(Attempt { record: record.clone(), notes }).unwrap().is_clean()
    };
    assert!(is_clean(&record, Notes::default()));
    assert!(!is_clean(&record, Notes { helped: true, ..Notes::default() }));
    assert!(!is_clean(&record, Notes { retries: 1, ..Notes::default() }));
    record.moves.pop();
    assert!(!is_clean(&record, Notes::default()));
}

#[test]
fn a_large_tray_is_judged_by_estimate_and_an_impossible_one_not_at_all() {
    let setup = Setup::deal(Size::Five, Shuffle::Walk, &mut Random::new(1));
    let tile = setup.board.movable_tiles().next().unwrap();
    let review = checked_review(&Record::<Fifteen> { setup, moves: vec![tile; 2] });
    assert!(!review.moments().is_empty() && review.moments().iter().all(|it| it.is_estimate));

    let setup = Setup { board: "2 1 3 4 5 6 7 8 _".parse().unwrap(), shuffle: None };
    let review = checked_review(&Record::<Fifteen> { setup, moves: vec![8] });
    assert_eq!(review.report().summary, "No moves could have solved this tray.");
}
