//! Bests by time, by moves over par and without flags, and averages of 5 and 12.

use crate::session::tests::page::Page;
use crate::{
    Budget, Random,
    fifteen::{self, Fifteen, Solver},
    minefield::{self, Minefield, Move},
    session::{Command, Place},
    store::{Measure, Summary, backup},
};

/// A Fifteen result, played so many minutes into a day. Without seconds it was given up, and with
/// a negative number it was helped.
fn result(minute: u64, seconds: Option<i32>) -> String {
    let at = 1_800_000_000_000 + minute * 60_000;
    let rest = match seconds {
        None => r#""won":false"#.into(),
        Some(..0) => r#""won":true,"helped":true"#.into(),
        Some(seconds) => format!(r#""won":true,"details":{{"ms":{seconds}000,"par":50}}"#),
    };
    let moves = 50 + 2 * seconds.unwrap_or(0).abs();
    format!(
        r#"{{"date":"2027-01-04","id":{},"mode":"4 × 4","score":{{"moves":{moves}}},"at":{at},{rest}}}"#,
        minute * 7 % 101
    )
}

fn file_of(results: &[String]) -> String {
    let head = r#""kind":"fairground-backup","version":1,"settings":{},"saves":[],"aside":{}"#;
    format!(r#"{{{head},"results":{{"fifteen":[{}]}}}}"#, results.join(","))
}

/// The best game, then the current and the best average of 5, and of 12.
fn figures(page: &Page<Fifteen>, mode: &str, measure: Measure) -> Vec<Option<u32>> {
    let summary = Summary::of(&page.storage, "fifteen");
    let forms = summary.forms(mode).into_iter().filter(|form| form.measure() == measure);
    let of_form = |form: &crate::store::Form| {
        let averages = form.averages().into_iter().flat_map(|it| [it.current, it.best]);
        [form.best()].into_iter().chain(averages)
    };
    forms.flat_map(of_form).collect()
}

#[test]
fn an_average_drops_the_best_and_the_worst_and_bears_one_game_that_did_not_finish() {
    let mut page = Page::<Fifteen>::blank(1);
    let old = r#"{"date":"2027-01-03","id":1,"mode":"4 × 4","won":false,"score":{"moves":9}}"#;
    page.import(&file_of(&[old.into()]));
    let mut minutes = 0..;
    let mut play = |games: &[Option<i32>]| {
        let results = games.iter().map(|&seconds| result(minutes.next().unwrap(), seconds));
        assert_eq!(page.import(&file_of(&Vec::from_iter(results))).faults, []);
        [Measure::Time, Measure::OverPar].map(|measure| figures(&page, "4 × 4", measure))
    };
    assert_eq!(play(&[30, 10, 20, 41].map(Some))[0], [Some(10_000), None, None, None, None]);
    let [time, over_par] = play(&[Some(90)]);
    assert_eq!((time[1], over_par[0], over_par[1]), (Some(30_333), Some(20_000), Some(60_667)));
    assert_eq!(play(&[None])[0][1..3], [Some(50_333), Some(30_333)]);
    assert_eq!(play(&[Some(-5)])[0][1..3], [None, Some(30_333)]);
    assert_eq!(play(&[Some(50); 5])[0][1..], [Some(50_000), Some(30_333), None, None]);
    assert_eq!(play(&[Some(40); 6])[0][1..], [40_000, 30_333, 45_000, 45_000].map(Some));
}

#[test]
fn averages_are_the_same_however_the_games_arrive_and_follow_a_removal() {
    let mut random = Random::new(1);
    let mut results = Vec::from_iter((0..90).map(|minute| {
        let seconds = 20 + minute as i32 + random.below(40) as i32;
        result(minute, (!random.chance(1, 9)).then_some(seconds))
    }));
    let (mut in_order, mut shuffled, mut desk) = (Page::blank(1), Page::blank(2), Page::blank(3));
    results.chunks(1).for_each(|some| _ = in_order.import(&file_of(some)));
    random.shuffle(&mut results);
    results.chunks(7).for_each(|some| _ = shuffled.import(&file_of(some)));
    backup::import(&mut desk.storage, in_order.export().as_bytes()).unwrap();
    let times = |page: &Page<Fifteen>| figures(page, "4 × 4", Measure::Time);
    let expected = times(&in_order);
    assert!(expected[2] < expected[1] && expected[4].is_some(), "{expected:?}");
    assert_eq!([times(&shuffled), times(&desk)], [expected.clone(), expected.clone()]);

    let summary = Summary::of(&in_order.storage, "fifteen");
    let best = summary.scores("4 × 4").into_iter().filter(|it| it.won);
    let best = best.min_by_key(|it| it.score.value()).unwrap();
    let label = String::new();
    in_order.with_store(async |store| store.remove_result("fifteen", best, label).await).unwrap();
    assert!(times(&in_order)[0] > expected[0]);
}

#[test]
fn details_that_no_win_can_have_are_left_out_of_an_import() {
    let sound = result(1, Some(9));
    for (right, wrong) in [
        (r#""par":50"#, r#""par":70"#),
        (r#""par":50"#, r#""par":51"#),
        (r#""par":50"#, r#""no_flags":true"#),
        ("9000", "0"),
        (r#""won":true"#, r#""won":false"#),
    ] {
        let report = Page::<Fifteen>::blank(1).import(&file_of(&[sound.replace(right, wrong)]));
        assert!(report.faults[0].cause.contains("time, par"), "{wrong}");
    }
}

#[test]
fn a_win_keeps_its_time_and_gains_a_par_that_comes_late_whether_or_not_it_was_filed() {
    for is_filed in [false, true] {
        let mut page = Page::<Fifteen>::blank(1);
        let small = fifteen::Params { size: fifteen::Size::Three, ..Default::default() };
        page.run(Command::Open(Place::Free, small));
        let setup = page.session.setup().clone();
        let way = Solver::default().solve(&setup.board, &mut Budget::new(10_000_000)).unwrap();
        way[..1].repeat(2).iter().chain(&way).for_each(|&tile| page.run(Command::Play(tile)));
        if is_filed {
            page.file();
        }
        assert_eq!(figures(&page, "3 × 3", Measure::OverPar), []);
        page.run(Command::Examined(setup, way.len() as u32));
        // The same game again, with help, changes nothing.
        page.run(Command::Undo);
        page.win();
        for _ in 0..2 {
            let bests = [Measure::Time, Measure::OverPar].map(|it| figures(&page, "3 × 3", it)[0]);
            assert_eq!(bests, [Some(1_000 * (way.len() as u32 + 1)), Some(2_000)]);
            page.file();
        }
    }
}

#[test]
fn a_win_without_ever_a_flag_has_its_own_best_and_counts_toward_the_usual_one() {
    let mut page = Page::<Minefield>::at(Place::Free);
    let mut win = |flags: usize, wait_ms: u64| {
        page.run(Command::New(Default::default()));
        page.run(Command::Revise(minefield::Params { first: Some(40), ..Default::default() }));
        page.play(1);
        let mine = page.session.setup().layout().unwrap().find('*').unwrap();
        (0..flags).for_each(|_| page.run(Command::Play(Move::Flag(mine))));
        page.now.clock_ms += wait_ms;
        page.win();
        page.file();
        let (summary, result) = (Summary::of(&page.storage, "minefield"), page.session.result());
        let is_best = summary.forms_of(&result).first().map(|&(_, is_best)| is_best);
        let no_flags = summary.forms(&result.mode).first().and_then(|form| form.best());
        let bests = [no_flags, summary.best(&result.mode).map(|best| best.value())];
        (is_best, bests.map(|best| best.map(|ms| ms / 100_000)))
    };
    assert_eq!(win(2, 500_000), (None, [None, Some(5)]));
    assert_eq!(win(0, 700_000), (Some(true), [Some(7), Some(5)]));
    assert_eq!(win(0, 900_000), (Some(false), [Some(7), Some(5)]));
    assert_eq!(win(0, 300_000), (Some(true), [Some(3), Some(3)]));
}
