//! What the player is told about backups and about what is stored.

use games_core::{
    Date,
    store::{
        GameResult, Progress,
        archive::Holdings,
        backup::{BackupError, Fault, Report},
    },
};

use crate::{
    shell::{format, medals},
    site::{Listed, wording as labels},
};

pub(super) const NOT_SAVED: &str = "This browser would not save the file.";
pub(super) const CUT_OFF: &str =
    "Your history cannot be opened just now. Close the browser, open it again, and come back.";
pub(super) const PARTIAL_BACKUP: &str =
    "Your history cannot be opened just now, so this backup has only your latest results.";

pub(super) fn refusal(cause: &BackupError) -> String {
    match cause {
        BackupError::Store(cause) => format!(
            "The import stopped, because {cause}. Nothing that was here has been lost. Make room, \
             and import the file again."
        ),
        cause => format!("That file was not imported, because {cause}. Nothing has changed."),
    }
}

pub(super) fn imported(report: &Report) -> String {
    let added = counts([
        (report.imported.results, "result"),
        (report.imported.saves, "saved game"),
        (report.records, "replay"),
        (report.imported.practice, "practice record"),
        (report.imported.settings, "setting"),
    ]);
    let mut text = match added {
        Some(added) => format!("Added {added}."),
        None if report.left_out + report.records_unkept > 0 => "Nothing was added.".into(),
        None => "Everything in that backup is here already.".into(),
    };
    if report.records_unkept > 0 {
        let replays = format::count(report.records_unkept, "replay");
        text += &format!(" This browser is keeping no history, so it has no place for {replays}.");
    }
    if report.left_out > 0 {
        text +=
            &format!(" Left out {} that cannot be right:", format::count(report.left_out, "item"));
    }
    text
}

pub(super) fn left_out(report: &Report) -> Vec<String> {
    let name = |Fault { game, item, date, cause }: &Fault| {
        let item = item.phrase();
        let date = date.map(|date| format!(" of {}", format::date(date))).unwrap_or_default();
        format::sentence(of_game(game, &format!("{item}{date}: {cause}")))
    };
    let unnamed = report.left_out - report.faults.len();
    let rest = (unnamed > 0).then(|| format!("And {} more.", format::number(unnamed)));
    report.faults.iter().map(name).chain(rest).collect()
}

pub(super) fn holdings(holdings: Holdings, has_archive: bool) -> String {
    let Holdings { results, in_progress, records, set_aside } = holdings;
    let held = counts([(results, "result"), (in_progress, "unfinished game"), (records, "replay")]);
    let mut text = held
        .map_or("No games or results yet.".into(), |held| format!("This browser holds {held}."));
    if set_aside > 0 {
        let damaged = format::count(set_aside, "damaged item");
        text += &format!(" Set aside, and included in every backup: {damaged}.");
    }
    text + match has_archive {
        true => {
            " Results are kept for good. So are the replays of dailies and bests, and those of your last 1,000 other games."
        }
        false => {
            " This browser is not letting Fairground keep a history, so there are no replays but of bests, and there is room for only a few years of results."
        }
    }
}

/// "2 results and 1 setting", leaving out whatever there is none of.
fn counts<const N: usize>(counts: [(usize, &str); N]) -> Option<String> {
    let some = counts.into_iter().filter(|&(count, _)| count > 0);
    Some(format::list(some.map(|(count, noun)| format::count(count, noun))))
        .filter(|list| !list.is_empty())
}

/// How it went, and which game it was.
pub(super) fn result(game: &str, result: &GameResult) -> [String; 2] {
    let mut outcome = match (result.ranked_score(), result.won) {
        (Some(score), true) => format!("Won, {}", labels::score(game, &result.mode, score)),
        (Some(score), false) => labels::score(game, &result.mode, score),
        (None, _) => "Not won".into(),
    };
    if result.helped {
        outcome += ", with help";
    }
    outcome += &medals::words(result.medals);
    let which = match &result.puzzle {
        Some(puzzle) => labels::puzzle(puzzle),
        None if let Some(daily) = labels::daily(result) => daily.into(),
        None => labels::mode(game, &result.mode).into(),
    };
    [outcome, format!("{which}, {}", format::date(result.date))]
}

pub(super) fn time_played(progress: &Progress) -> String {
    let (time, day) = (format::clock(progress.elapsed_ms), format::date(progress.last_opened()));
    format!("Played for {time}, last on {day}")
}

/// Puts a game's name before some words.
pub(super) fn of_game(slug: &str, words: &str) -> String {
    match Listed::on_page().into_iter().find(|game| game.slug == slug) {
        Some(game) => format!("{}, {words}", game.name),
        None if slug.is_empty() => words.into(),
        None => format!("“{slug}”, {words}"),
    }
}

pub(super) fn removed(label: &str) -> String {
    format!("Removed: {label}. You can put it back for a week.")
}

pub(super) fn removed_on(date: Date) -> String {
    format!("Removed on {}", format::date(date))
}
