//! What is said around a judge's own sentences.

use games_core::review::{Report, ReportedMoment, Severity};

use crate::shell::format;

pub(super) const CLEAN: &str = "Clean game.";

pub(super) fn severity(severity: Severity) -> &'static str {
    match severity {
        Severity::Note => "Note",
        Severity::Slip => "Slip",
        Severity::Mistake => "Mistake",
        Severity::Blunder => "Blunder",
    }
}

/// "Mistake at move 12, by estimate."
pub(super) fn heading(moment: &ReportedMoment) -> String {
    let estimate = if moment.is_estimate { ", by estimate" } else { "" };
    let number = format::number(moment.index + 1);
    match moment.severity {
        Severity::Note => format!("Move {number}."),
        worse => format!("{} at move {number}{estimate}.", severity(worse)),
    }
}

pub(super) fn summary(report: &Report) -> String {
    match report.percent {
        100.. => report.summary.clone(),
        percent => format!("Reviewing… {percent}%"),
    }
}

/// What the card says between moments.
pub(super) fn invitation(report: &Report) -> String {
    match report.moments.iter().filter(|moment| moment.is_key).count() {
        0 => String::new(),
        1 => "The arrows lead to the moment that mattered.".into(),
        moments => format!("The arrows lead through the {moments} moments that mattered most."),
    }
}

pub(super) fn others(report: &Report) -> String {
    let others = report.moments.iter().filter(|moment| !moment.is_key).count();
    match report.left_out {
        0 => format!("{} more", format::number(others)),
        left_out => format!("The next {others} of {}", format::number(others + left_out)),
    }
}

pub(super) fn method(report: &Report) -> String {
    let common = "A game is clean if it is won at the first try, with no help and no mistake. Moves \
                  are checked; times cannot be verified.";
    if report.method.is_empty() { String::new() } else { format!("{} {common}", report.method) }
}
