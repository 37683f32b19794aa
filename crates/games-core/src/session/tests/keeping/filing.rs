//! What the archive takes from the desk, and what a game still knows afterwards.

use super::history::play_a_while;
use crate::{
    Game, Random, Record,
    dice::{DiceLab, LabProgress, LabPuzzle, Solved},
    session::{
        Command, Phase, Place,
        tests::page::{Page, today},
    },
    store::{
        GameResult, MemoryStorage, Progress, Score, Storage, Summary, add_result,
        archive::{Store, without_waiting},
        backup,
    },
    twenty48::Twenty48,
    words::Words,
};

fn win(page: &mut Page<Words>) {
    page.run(Command::Play(page.session.setup().answer()));
}

#[test]
fn filing_changes_no_figure_and_no_backup_of_results() {
    let (mut page, mut random) = (Page::<Words>::blank(1), Random::new(1));
    for round in 0..600 {
        play_a_while(&mut page, &mut random);
        page.wait_days(u32::from(round % 5 == 0));
    }
    page.file();
    let mut unfiled = MemoryStorage::default();
    backup::import(&mut unfiled, page.export().as_bytes()).unwrap();
    let summary = Summary::of(&page.storage, "words");
    assert!(summary.played() > 150, "{}", summary.played());
    assert_eq!(summary, Summary::of(&unfiled, "words"));
}

#[test]
fn a_game_that_was_brought_back_counts_once_and_as_far_as_it_went() {
    let mut page = Page::<Words>::at(Place::Free);
    let answer = page.session.setup().answer();
    let guesses = ["crane", "moist", "pluck", "fjord", "nymph", "vixen", "glyph"];
    let mut misses = guesses.into_iter().map(|it| it.parse().unwrap()).filter(|it| *it != answer);
    page.run(Command::Play(misses.next().unwrap()));
    page.run(Command::New(Default::default()));
    page.file();
    page.run(Command::BringBack);
    misses.take(5).for_each(|guess| page.run(Command::Play(guess)));

    for _ in ["before it is filed", "after"] {
        let summary = Summary::of(&page.storage, "words");
        let scores = Vec::from_iter(summary.latest().map(|result| result.score));
        assert_eq!((summary.played(), scores), (1, vec![Score::Guesses(6)]));
        page.file();
    }
}

#[test]
fn the_desk_hardly_grows_in_twenty_years() {
    let (mut page, mut random) = (Page::<Words>::blank(1), Random::new(2));
    let mut bytes_by_year = Vec::new();
    for day in 0..7_305 {
        for game in 0..4 {
            let mut progress = Progress::new(random.seed(), today().plus_days(day));
            progress.daily = game == 0;
            let result = GameResult::new(
                &progress,
                "Normal".into(),
                true,
                Score::Guesses(2 + random.below(5)),
            );
            add_result(&mut page.storage, "words", result).unwrap();
        }
        if day % 365 == 364 || day == 7_304 {
            page.file();
            bytes_by_year.push(page.storage.bytes());
        }
    }
    let summary = Summary::of(&page.storage, "words");
    assert_eq!(
        (summary.played(), summary.streak(today().plus_days(7_305)).current),
        (29_220, 7_305)
    );
    assert_eq!(page.archive.keys("result:").len(), 29_220);
    // A letter for each day's daily is all that is added.
    assert!(bytes_by_year[19] - bytes_by_year[0] < 19 * 420, "{bytes_by_year:?}");
}

#[test]
fn the_records_of_every_daily_and_of_the_last_thousand_other_games_are_kept() {
    let mut page = Page::<Words>::at(Place::Daily(today()));
    win(&mut page);
    let mut ids = Vec::new();
    for game in 0..1_005 {
        page.run(Command::New(Default::default()));
        win(&mut page);
        ids.push(page.session.own.progress.id);
        if game % 50 == 4 {
            page.file();
        }
    }
    let past = page.with_store(async |store| store.past_games("words", 2_000).await).unwrap();
    let with_records: Vec<_> =
        past.iter().filter(|game| game.record.is_some()).map(|game| game.result.id).collect();
    let expected: Vec<_> = ids[5..].iter().rev().copied().map(Some).chain([None]).collect();
    assert_eq!((past.len(), with_records), (1_006, expected));
    let latest = Record::<Words>::from_json(past[0].record.as_ref().unwrap()).unwrap();
    assert_eq!(latest.to_json(), page.session.record().to_json());
}

#[test]
fn a_game_that_is_brought_back_is_no_past_game_until_it_ends() {
    let mut page = Page::<Words>::at(Place::Free);
    let outcomes = |page: &mut Page<Words>| {
        page.file();
        let past = page.with_store(async |store| store.past_games("words", 9).await).unwrap();
        past.iter().map(|game| game.result.won).collect::<Vec<_>>()
    };
    page.run(Command::Play("soapy".parse().unwrap()));
    page.run(Command::New(Default::default()));
    assert_eq!(outcomes(&mut page), [false]);
    page.run(Command::BringBack);
    assert!(outcomes(&mut page).is_empty());
    win(&mut page);
    assert_eq!(outcomes(&mut page), [true]);
}

#[test]
fn a_best_and_a_solved_puzzle_are_known_long_after_they_were_filed() {
    let mut page = Page::<Words>::at(Place::Free);
    win(&mut page);
    for _ in 0..40 {
        page.run(Command::New(Default::default()));
        page.run(Command::Play("soapy".parse().unwrap()));
        win(&mut page);
        page.file();
        assert!(!page.session.is_new_best());
    }
    assert_eq!(page.session.best(&page.storage), Some(Score::Guesses(1)));

    let mut page = Page::<DiceLab>::at(Place::Puzzle("right-of-way".into()));
    page.run(Command::Help);
    page.win();
    page.file();
    let solved = LabProgress::load(&page.storage).solved(LabPuzzle::find("right-of-way").unwrap());
    assert_eq!(solved, Solved::WithHelp);
}

#[test]
fn a_game_left_for_years_leaves_the_desk_and_comes_back_whole() {
    let mut page = Page::<Twenty48>::at(Place::Daily(today()));
    page.play(5);
    let (moves, times) = (page.moves(), page.session.move_times().to_vec());
    page.wait_days(800);
    page.file();
    assert_eq!(page.storage.keys("save:"), [""; 0]);
    assert_eq!(page.with_store(async |store| store.holdings().await).unwrap().in_progress, 1);

    page.visit(Place::Daily(today()));
    page.file();
    assert_eq!((page.moves(), page.session.move_times()), (moves, &times[..]));
    assert_eq!(page.archive.keys("shelf:"), [""; 0]);
}

#[test]
fn an_old_daily_shows_how_it_ended_or_else_counts_as_a_second_try() {
    let mut page = Page::<Words>::blank(1);
    for day in 0..40 {
        page.visit(Place::Daily(today().plus_days(day)));
        win(&mut page);
        page.file();
        page.wait_days(1);
    }
    page.visit(Place::Daily(today().plus_days(1)));
    assert_eq!(page.session.phase(), Phase::Ended);
    page.file();
    assert_eq!(Summary::of(&page.storage, Words::ID).played(), 40);

    page.archive.keys("daily:").iter().for_each(|key| page.archive.remove(key));
    page.visit(Place::Daily(today()));
    assert_eq!((page.session.phase(), page.session.is_helped()), (Phase::Playing, true));
}

#[test]
fn without_an_archive_results_stay_and_records_do_not_fill_the_desk() {
    let mut page = Page::<Words>::at(Place::Free);
    win(&mut page);
    let mut store = Store::<&mut MemoryStorage>::new(&mut page.storage, None, today());
    without_waiting(store.file()).unwrap();
    assert_eq!((page.results().len(), page.storage.keys("save:words:past").len()), (1, 0));
}

#[test]
fn a_result_stays_in_sight_when_there_is_no_room_for_the_summary() {
    let mut page = Page::<Words>::at(Place::Daily(today()));
    win(&mut page);
    page.storage.keys("save:").iter().for_each(|key| page.storage.remove(key));
    page.leave_room(0);
    assert!(page.with_store(async |store| store.file().await).is_err());
    let in_sight = |page: &Page<Words>| {
        let summary = Summary::of(&page.storage, Words::ID);
        (summary.played(), summary.daily(today()).is_some())
    };
    assert_eq!(in_sight(&page), (1, true));
    page.free_storage();
    page.file();
    assert_eq!((in_sight(&page), page.storage.keys("result:").len()), ((1, true), 0));
}

#[test]
fn while_the_archive_is_full_results_wait_for_good_and_records_for_a_fortnight() {
    let mut page = Page::<Words>::at(Place::Free);
    page.archive.limit_to(0);
    win(&mut page);
    let waiting = [14, 1].map(|days| {
        page.wait_days(days);
        assert!(page.with_store(async |store| store.file().await).is_err());
        (page.results().len(), page.storage.keys("save:words:past").len())
    });
    assert_eq!(waiting, [(1, 1), (1, 0)]);
}

#[test]
fn an_old_daily_shows_how_it_ended_though_no_other_game_was_opened_since() {
    let mut page = Page::<Words>::at(Place::Daily(today()));
    win(&mut page);
    page.file();
    page.wait_days(60);
    page.visit(Place::Daily(today()));
    assert_eq!(page.session.phase(), Phase::Ended);
}
