use crate::{
    Budget, Game, History, Outcome, Random, Record,
    minefield::{Chance, Effect, Field, Generator, Laying, Logic, Minefield, Move, Setup, Square},
    practice::Drilled,
    review::testing::checked_review,
    session::{Playable, Request, Source},
    store::Origin,
};

fn begun(setup: Setup) -> History<Minefield> {
    let moves = vec![Move::Dig(setup.first().unwrap())];
    History::replay(Record { setup: setup.with_strictness(true), moves }).unwrap()
}

fn drawn(rows: &[&str]) -> History<Minefield> {
    let layout = rows.concat();
    let field = Field::new(rows[0].len(), rows.len(), layout.matches('*').count()).unwrap();
    begun(Setup::laid(field, Laying::Fair(Logic::Full), 0, &layout).unwrap())
}

fn assert_shows_a_layout_that_fits(lost: &Minefield) {
    let (field, squares) = (lost.field(), lost.squares());
    assert!(lost.shows_mine(lost.exploded().unwrap()));
    assert_eq!((0..squares.len()).filter(|&at| lost.shows_mine(at)).count(), field.mines());
    for (square, &face) in squares.iter().enumerate() {
        if let Square::Open(number) = face {
            let around = field.around(square).filter(|&at| lost.shows_mine(at)).count();
            assert_eq!((lost.shows_mine(square), around), (false, number.into()));
        }
    }
}

/// Plays proved digs in a random order, and before each tries some lucky ones. The solver's exact
/// chances say which are which. Returns how many there were of each.
fn hold_against_the_solver(field: Field, laying: Laying, seed: u64) -> [usize; 2] {
    let (mut random, mut counts) = (Random::new(seed), [0; 2]);
    let first = random.index(field.squares());
    let generator = Generator::new(field, first, laying, Random::new(seed), Generator::BUDGET);
    let mut game = begun(generator.unwrap().finish().setup).game().clone();
    while game.outcome() == Outcome::Playing {
        let chances = game.sight().chances(&mut Budget::new(100_000_000)).unwrap();
        let (mut proved, mut lucky): (Vec<usize>, Vec<usize>) = (0..field.squares())
            .filter(|&at| game.squares()[at] == Square::Hidden && !game.mines[at])
            .partition(|&at| chances[at] == Chance::SAFE);
        random.shuffle(&mut lucky);
        for &square in lucky.iter().take(6) {
            let mut lost = game.clone();
            assert_eq!(lost.play(&Move::Dig(square)), Ok(Effect::Exploded(square)), "{seed}");
            assert_shows_a_layout_that_fits(&lost);
            counts[1] += 1;
        }
        if proved.is_empty() {
            assert_eq!(laying, Laying::Unchecked, "a fair board is won without a guess");
            break;
        }
        random.shuffle(&mut proved);
        for &square in proved.iter().take(3) {
            if game.squares()[square] == Square::Hidden {
                assert!(matches!(game.play(&Move::Dig(square)), Ok(Effect::Opened(_))), "{seed}");
                counts[0] += 1;
            }
        }
    }
    counts
}

#[test]
fn a_dig_loses_exactly_when_the_solver_cannot_prove_it() {
    let (full, field) = (Laying::Fair(Logic::Full), |w, h, mines| Field::new(w, h, mines).unwrap());
    let times = std::env::var("FAIRGROUND_FUZZ").map_or(1, |times| times.parse().unwrap());
    for (field, laying, boards) in [
        (field(6, 5, 7), Laying::Unchecked, 100),
        (field(9, 9, 20), full, 20),
        (Field::MEDIUM, full, 3),
        (Field::LARGE, full, 2),
    ] {
        let counts = (0..boards * times).map(|seed| hold_against_the_solver(field, laying, seed));
        let [proved, lucky] = counts.fold([0; 2], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
        assert!(proved > 100 && lucky > 100, "{proved} and {lucky}");
    }
}

#[test]
fn the_count_of_mines_is_a_proof() {
    let mut history = drawn(&["..*."]);
    history.play(Move::Dig(3)).unwrap();
    assert_eq!(history.game().outcome(), Outcome::Won);
}

#[test]
fn clearing_around_a_flag_that_is_right_but_unproved_loses() {
    let mut history = drawn(&["..*", "..."]);
    history.play(Move::Flag(2)).unwrap();
    assert_eq!(history.play(Move::Dig(1)), Ok(Effect::Exploded(5)));
    let lost = history.game();
    assert_shows_a_layout_that_fits(lost);
    assert!(lost.is_lost_unproved() && lost.fatal_flag(Move::Dig(1)).is_none());
    assert_eq!(lost.corrections(), [Move::Flag(2)], "a safe square gets no flag");
}

#[test]
fn a_strict_loss_is_version_2_and_is_replayed_reviewed_and_practised() {
    let mut history = drawn(&[".....", ".....", ".*.*.", "..*.."]);
    history.play(Move::Dig(15)).unwrap();
    let json = history.record().to_json();
    assert!(json.starts_with(r#"{"version":2,"#) && json.contains(r#""strict":true"#));
    let replayed = History::<Minefield>::replay(Record::from_json(&json).unwrap()).unwrap();
    assert_eq!((replayed.game(), replayed.game().outcome()), (history.game(), Outcome::Lost));
    let review = checked_review(history.record());
    assert!(review.moments()[0].text.starts_with("A guess, at"));

    history.undo();
    let drill = Minefield::of_moment(&history, Default::default()).unwrap();
    let lenient = drill.record.to_json();
    assert!(lenient.starts_with(r#"{"version":1,"#) && !lenient.contains("strict"));
}

#[test]
fn strict_is_a_mode_of_its_own_but_never_the_dailys_or_an_unfair_boards() {
    let strict = crate::minefield::Params { strict: true, first: Some(40), ..Default::default() };
    let deal = |params, source| Minefield::deal(&Request { params, source }).unwrap();
    let key = Minefield::mode_key(&deal(strict, Source::Seed(1)), &Origin::Dealt);
    assert_eq!(key.as_str(), "9 × 9, 10 mines, Simple, strict");
    assert!(Minefield::has_mode(key.as_str(), false));
    assert!(!Minefield::has_mode("16 × 16, 40 mines, Simple, strict", true));
    assert!(!deal(strict, Source::Daily("2027-01-04".parse().unwrap())).is_strict());
    assert!(!deal(Minefield::with_fault(strict), Source::Seed(1)).is_strict());
}
