use super::*;
use crate::{
    Budget, Date, Game as _, Random, Record,
    review::Review,
    session::{Command, Now, Place, Session},
    store::{MemoryStorage, list_saves},
    words::{
        Mark, Mode, Params, Row, Scoring, Solver, Word, Words,
        tests::{played, word},
    },
};

/// `colours` has G, Y or a dot for each tile.
fn sheet(guesses: &str, colours: &str) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.guesses = guesses.into();
    sheet.paste(&colours.replace('G', "🟩").replace('Y', "🟨").replace('.', "⬛")).unwrap();
    sheet
}

/// As a site with this answer would have coloured them.
fn coloured(guesses: &str, answer: &str) -> Sheet {
    let mut sheet = Sheet::default();
    sheet.guesses = guesses.into();
    let marks = |guess| Scoring::TwoPasses.row(word(guess), word(answer)).marks();
    for (tile, mark) in guesses.split(' ').flat_map(marks).enumerate() {
        sheet.set_mark(tile, mark);
    }
    sheet
}

fn reviewed(sheet: &Sheet) -> Reviewed {
    sheet.check().unwrap().review().flatten().next().unwrap()
}

#[test]
fn a_grid_is_found_in_what_people_paste() {
    for text in [
        "Daily 1,234 2/6* 🟩\r\n\r\n⬜🟨⬜⬜🟩\r\n🟩🟩🟩🟩🟩\r\nhttps://example.com",
        "⬛\u{fe0f}🟦⬛\u{fe0f}⬛\u{fe0f}🟧\n🟧🟧🟧🟧🟧",
        "Five Letters\n2 of 6\n➖🟠➖➖🟩\n🟩🟩🟩🟩🟩",
        "Title 2/6 ⬛🟨⬛⬛🟩 🟩🟩🟩🟩🟩",
        ":black_large_square::large_yellow_square:⬛⬛:green_square:\n🟩🟩🟩🟩🟩",
    ] {
        let mut pasted = sheet("", "YYYYY YYYYY YYYYY");
        assert_eq!((pasted.paste(text), has_squares(text)), (Ok(()), true));
        assert_eq!(pasted, sheet("", ".Y..G GGGGG"), "{text}");
    }
    let mut pasted = Sheet::default();
    pasted.paste("➖🟠➖➖➖ ||SLATE||\n🟠➖➖➖➖ lorry").unwrap();
    assert_eq!(pasted, sheet("SLATE lorry", ".Y... Y...."));
}

#[test]
fn a_refused_paste_says_why_and_changes_nothing() {
    for (text, error) in [
        ("slate crony", PasteError::NoSquares),
        ("🟩🟩🟩🟩🟩\n🟩🟩🟩🟩", PasteError::Length(2, 4)),
        (&"🟩🟩🟩🟩🟩\n".repeat(7), PasteError::Rows(7)),
        ("🟥🟡🟦🟦🟦", PasteError::Colour(1, '🟥')),
    ] {
        let mut kept = sheet("slate", "Y....");
        assert_eq!((kept.paste(text), kept), (Err(error), sheet("slate", "Y....")));
    }
}

#[test]
fn a_fault_points_at_its_tiles_and_says_why() {
    let cases: [(_, _, &[usize], _); 11] = [
        (
            "slate crony",
            "G.... G....",
            &[0, 5],
            "cannot be both S, as in row 1, and C, as in row 2",
        ),
        ("slate shiny", "G.... Y....", &[0, 5], "cannot be amber there in row 2"),
        ("speed", "...Y.", &[2, 3], "grey E before an amber one"),
        ("slate moist", "..... ...Y.", &[0, 8], "S is grey in row 1"),
        ("speed eerie", "..Y.. YY...", &[3, 5, 6], "only 1 of the letter E"),
        ("slate crony", "YYYY. YY...", &[0, 1, 2, 3, 5, 6], "more than five"),
        ("slate", "GGGGY", &[0, 1, 2, 3, 4], "E must be in the word, but every place"),
        ("slate crony", "GGGGG .....", &[5, 6, 7, 8, 9], "ended there"),
        (
            "error other",
            "YY.YG GGGGG",
            &[1],
            "2nd letter of row 1, R, should be grey and not amber",
        ),
        ("slat crony", ".....", &[0, 1, 2, 3, 4], "Row 1 cannot be read: a word has five letters"),
        ("a b c d e f g", ".....", &[], "six guesses at most"),
    ];
    for (guesses, colours, tiles, words) in cases {
        let fault = sheet(guesses, colours).check().unwrap_err();
        assert!(fault.tiles == tiles && fault.text.contains(words), "{guesses}: {fault:?}");
    }
    assert_eq!(sheet("1. Slate, cro", "Y....").check().unwrap().rows().len(), 1);
}

/// Guesses are of four letters, so that they repeat, and a fifth stands for all the others.
#[test]
fn colours_are_faulted_exactly_when_no_five_letters_would_give_them() {
    let (mut random, mut faulted) = (Random::new(1), 0);
    let all =
        (0..5_u32.pow(5)).map(|n| Word([1, 5, 25, 125, 625].map(|unit| (n / unit % 5) as u8)));
    let all = Vec::from_iter(all);
    for _ in 0..3_000 {
        let answer = *random.pick(&all).unwrap();
        let row = |_| {
            let guess = Word([(); 5].map(|()| random.below(4) as u8));
            let mut marks = Scoring::TwoPasses.row(guess, answer).marks();
            if random.chance(1, 2) {
                marks[random.index(5)] =
                    [Mark::Absent, Mark::Elsewhere, Mark::InPlace][random.index(3)];
            }
            Row::reported(guess, marks)
        };
        let rows = Vec::from_iter((0..3).map(row));
        let fits =
            |&word: &Word| rows.iter().all(|&row| Scoring::TwoPasses.row(row.guess(), word) == row);
        let fault = fault::among(&rows);
        assert_eq!(fault.is_none(), all.iter().any(fits), "{rows:?}: {fault:?}");
        faulted += usize::from(fault.is_some());
    }
    assert!((500..2_500).contains(&faulted), "{faulted}");
}

#[test]
fn the_hint_and_the_review_are_those_of_the_same_game_played_here() {
    let (mut solver, budget) = (Solver::default(), &mut Budget::new(Solver::STEPS));
    for mode in [Mode::Normal, Mode::Strict] {
        let mut sheet = coloured("mummy error", "other");
        sheet.mode = mode;
        let (game, own) = (sheet.check().unwrap(), played("other", mode, "mummy error"));
        assert!(game.remarks().is_empty() && game.doubt().is_none());
        let hint = Solver::default().advise(&game.position().unwrap(), budget).unwrap().unwrap();
        assert_eq!(Some(hint), solver.advise(&own, budget).unwrap());
        assert_eq!(hint.answers_left, game.words_left().everyday.len());
    }
    let moves = ["mummy", "error", "other"].map(word).into();
    let record = Record::<Words> { setup: played("other", Mode::Normal, "").setup, moves };
    let own = Review::of(record.into()).unwrap();
    let outside = reviewed(&coloured("mummy error other", "other"));
    assert_eq!(outside.summary, own.conclusion().unwrap().summary);
    assert!(outside.guesses.iter().map(|it| &it.0).eq(own.moments().iter().map(|it| &it.text)));
}

#[test]
fn words_beyond_our_lists_are_taken_and_remarked_on() {
    let rare = coloured("aeiou cakey", "cakes").check().unwrap();
    let remarks = rare.remarks().join(" ");
    assert!(remarks.contains("does not have AEIOU") && remarks.contains("wider list"), "{remarks}");
    let left = rare.words_left();
    assert!(left.everyday.is_empty() && left.rarer.contains(&word("cakes")));
    let hint = Solver::default().advise(&rare.position().unwrap(), &mut Budget::new(Solver::STEPS));
    assert_eq!(hint.unwrap().unwrap().answers_left, left.rarer.len());

    let mut unknown = coloured("slate blare", "zlare");
    let doubt = coloured("slate blare flare glare clare", "zlare").check().unwrap().doubt();
    assert!(
        doubt.is_some_and(|it| it.text.contains("no word that we know") && it.tiles.contains(&10))
    );
    unknown.answer = "zlare".into();
    assert!(unknown.check().unwrap().remarks()[0].contains("neither of our lists"));
    let review = reviewed(&coloured("slate zlare", "zlare"));
    assert!(review.guesses[0].0.contains("left") && review.guesses[1].0.contains("new to us"));
    assert_eq!(reviewed(&coloured("zlare", "zlare")).summary, "");
}

#[test]
fn advice_on_the_rows_of_a_game_in_progress_here_is_help_with_it() {
    let today = Date::new(2027, 1, 4).unwrap();
    let (now, mut storage) = (Now { clock_ms: 0, today, unix_ms: 1 }, MemoryStorage::default());
    let mut session = Session::<Words>::new(1, now);
    session.apply(Command::Open(Place::Daily(today), Params::default()), now, &mut storage);
    session.apply(Command::Play(word("slate")), now, &mut storage);
    let answer = session.setup().answer().to_string();
    for (guesses, is_twin) in [("crony", false), ("slate crony", false), ("slate", true)] {
        let game = coloured(guesses, &answer).check().unwrap();
        assert_eq!(game.is_being_played(&mut storage), is_twin);
        game.note_help(now, &mut storage);
        assert_eq!(list_saves(&storage, Words::ID)[0].1.helped, is_twin);
    }
    session.apply(Command::Play(word("crony")), now, &mut storage);
    assert!(session.is_helped());
}
