//! What the solver made of the puzzle: a line under the map, and a list of figures.

use games_core::{
    dice::{Proof, Puzzle, ReadError, Review},
    session::{Seal, Verdict},
};

use super::bindings::{FIGURES, PROOF_LINE, VERDICT};
use crate::{
    figures::percent,
    games::dice::{attack_in_words, proof_in_words},
    shell::{Hud, Node, format},
};

/// `review` is `None` until the worker has replied.
pub(super) fn show(hud: &mut Hud, puzzle: &Result<Puzzle, ReadError>, review: Option<&Review>) {
    let proof = review.map_or(Proof::Searching, |review| Proof::of_report(&review.report));
    let (seal, sentence) = match (puzzle, review.and_then(|review| review.report.level)) {
        (Err(error), _) => (Seal::Broken, format::sentence(error)),
        (Ok(_), Some(level)) => {
            (proof.seal(), format!("Level {level}. {}", proof_in_words(&proof)))
        }
        (Ok(_), None) => (proof.seal(), proof_in_words(&proof)),
    };
    hud.seal(PROOF_LINE, seal);
    hud.text(VERDICT, sentence);
    let figures = puzzle.as_ref().ok().zip(review).map(|(puzzle, review)| figures(puzzle, review));
    hud.nodes(FIGURES, figures.unwrap_or_default());
}

fn figures(puzzle: &Puzzle, review: &Review) -> Vec<Node> {
    let report = &review.report;
    let Some(par) = report.par else { return Vec::new() };
    let bound =
        |exact: bool, figure: String| if exact { figure } else { format!("at least {figure}") };
    let or_none = |list: String| if list.is_empty() { "none".into() } else { list };
    let unknown = || "not known".to_owned();

    let level = report
        .level
        .map(|level| format!("{level} (random play wins {})", percent(report.blind_chance)));
    let traps = format!("{} of {}", report.traps, format::count(report.first_moves, "opening"));
    let decorative = review
        .decorative
        .as_ref()
        .map(|all| format::list(all.iter().map(|mechanic| mechanic.name())));
    let solution: Vec<_> =
        report.solution.iter().map(|&attack| attack_in_words(puzzle, attack)).collect();
    [
        ("Par", format!("{}{par}", if report.complete { "" } else { "at most " })),
        ("Level", level.unwrap_or_else(unknown)),
        ("Traps", bound(report.complete, traps)),
        ("Solutions", bound(report.complete, format::number(report.solutions))),
        ("Cooks", bound(report.variants_complete, format::number(report.variants - 1))),
        ("Decorative", decorative.map_or_else(unknown, or_none)),
        ("Simple rules", or_none(format::list(review.simple_rules.iter().map(|rule| rule.name())))),
        ("Solution", solution.join(", ")),
    ]
    .into_iter()
    .map(|(term, value)| {
        Node::new("div").child(Node::new("dt").text(term)).child(Node::new("dd").text(value))
    })
    .collect()
}
