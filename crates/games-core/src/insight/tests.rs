use super::{Comparison, DailyState, Day, Direction, Trend};
use crate::{
    Date,
    store::{
        GameResult, MemoryStorage, Progress, Score, Storage, Summary, add_result, setting_key,
    },
};

fn date(day: i32) -> Date {
    Date::new(2027, 1, 1).unwrap().plus_days(day)
}

/// Wins in so many moves, a day apart. A negative number is a win with help.
fn wins(moves: &[i32]) -> (Summary, GameResult) {
    let (mut storage, mut last) = (MemoryStorage::default(), None);
    for (day, &moves) in (0..).zip(moves) {
        let mut progress = Progress::new(day as u64, date(day));
        progress.helped = moves < 0;
        let result =
            GameResult::new(&progress, "4 × 4".into(), true, Score::Moves(moves.unsigned_abs()));
        add_result(&mut storage, "fifteen", last.insert(result).clone()).unwrap();
    }
    (Summary::of(&storage, "fifteen"), last.unwrap())
}

#[test]
fn a_result_is_compared_with_the_unhelped_ones_before_it() {
    let compared = |game, moves: &[i32]| {
        let (summary, last) = wins(moves);
        Comparison::of(game, &summary, &last)
    };
    assert_eq!(compared("fifteen", &[-50, 90]), Comparison::First);
    assert_eq!(compared("fifteen", &[90, -50, 80]), Comparison::NewBest(Score::Moves(90)));
    assert_eq!(compared("fifteen", &[80, 90, 80]), Comparison::LevelWithBest);
    let behind = Comparison::Behind { best: Score::Moves(70), beaten: 2, recent: 4 };
    assert_eq!(compared("fifteen", &[70, 120, 100, 130, 100]), behind);
    assert_eq!(compared("fifteen", &[90, -50]), Comparison::Unranked { won: 2, played: 2 });
    assert_eq!(compared("dice", &[6, 4]), Comparison::Unranked { won: 2, played: 2 });
}

#[test]
fn a_trend_shows_helped_games_but_averages_only_the_others() {
    let trend = |moves: &[i32]| Trend::of("fifteen", &wins(moves).0, "4 × 4");
    assert_eq!(trend(&[100]), None);
    let marks = trend(&[100, -10, 200, 30, 40, 50, 80]).unwrap().marks;
    let averages: Vec<_> = marks.iter().map(|mark| mark.average.map(Score::value)).collect();
    assert_eq!(averages, [Some(100), None, Some(150), Some(110), Some(93), Some(84), Some(80)]);

    let direction = |then, now| trend(&[[then; 5], [now; 5]].concat()).unwrap().direction();
    assert_eq!(direction(100, 80), Some(Direction::Better(20)));
    assert_eq!(direction(100, 103), Some(Direction::Steady));
    assert_eq!(direction(100, 150), Some(Direction::Worse(50)));
    assert_eq!(direction(100, -80), None);
}

#[test]
fn one_streak_runs_across_the_games_and_pinned_dailies_come_first() {
    let mut storage = MemoryStorage::default();
    for (game, day, won) in
        [("fifteen", 0, true), ("sudoku", 1, true), ("words", 2, true), ("2048", 2, false)]
    {
        let mut progress = Progress::new(0, date(day));
        progress.daily = true;
        add_result(&mut storage, game, GameResult::new(&progress, "".into(), won, Score::Moves(9)))
            .unwrap();
    }
    storage.set(&setting_key("blocks", "pinned"), "on").unwrap();
    let day =
        Day::of(&storage, ["memory", "2048", "words", "sudoku", "blocks", "fifteen"], date(2));
    assert_eq!(day.streak.current, 3);
    let states: Vec<_> = day.dailies.iter().map(|daily| daily.state).collect();
    assert_eq!(states[1..4], [DailyState::New, DailyState::Lost, DailyState::Won]);
    let open: Vec<_> = day.open().iter().map(|daily| daily.game.as_str()).collect();
    assert_eq!(open, ["blocks", "sudoku", "fifteen", "memory"]);
    let next = |game| day.next_after(game).map(|daily| daily.game.as_str());
    assert_eq!([next("memory"), next("words")], [Some("memory"), Some("blocks")]);
}
