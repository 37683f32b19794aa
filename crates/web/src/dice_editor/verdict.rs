//! What the solver made of the puzzle: a line under the map, and a list of figures.

use games_core::{
    dice::{Proof, Puzzle, ReadError, Review, Sheet},
    session::{Seal, Verdict},
};

use super::bindings::{FIGURES, HIDES_SOLUTION, PROOF_LINE, TEXT_BOX, TEXT_ERROR, VERDICT};
use crate::{
    figures::percent,
    games::dice::{attack_in_words, flaw_in_words, proof_in_words},
    shell::{Hud, Node, format},
};

/// What is known of the text in the box.
pub(super) struct Judgement {
    pub(super) puzzle: Result<Puzzle, ReadError>,
    /// `None` until the worker has replied.
    pub(super) review: Option<Review>,
    pub(super) shows_solution: bool,
}

impl Judgement {
    pub(super) fn of(sheet: &Sheet) -> Self {
        Self { puzzle: sheet.text().parse(), review: None, shows_solution: false }
    }

    /// Lines and columns are for someone who is typing.
    pub(super) fn show(&self, hud: &mut Hud, sheet: &Sheet, is_typing: bool) {
        let review = self.review.as_ref();
        let proof = review.map_or(Proof::Searching, |review| Proof::of_report(&review.report));
        let in_text = self.puzzle.as_ref().err().map(format::sentence);
        let on_map =
            sheet.flaw().map(|flaw| flaw_in_words(flaw, sheet.draft())).or(in_text.clone());
        let error = if is_typing { &in_text } else { &on_map };
        hud.text(TEXT_ERROR, error.as_deref().unwrap_or_default());
        hud.attribute(TEXT_BOX, "aria-invalid", error.as_ref().map(|_| "true"));
        hud.seal(PROOF_LINE, if on_map.is_some() { Seal::Broken } else { proof.seal() });
        hud.text(VERDICT, on_map.unwrap_or_else(|| proof_in_words(&proof)));

        let judged = self.puzzle.as_ref().ok().zip(review);
        let mut figures =
            judged.map(|(puzzle, review)| figures(puzzle, review)).unwrap_or_default();
        // The solution is the last of them.
        hud.flag(HIDES_SOLUTION, !self.shows_solution && figures.pop().is_some());
        hud.nodes(FIGURES, figures);
    }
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
    let lookahead = report.lookahead.map(|attacks| format::count(attacks, "attack"));
    let faces = review.needs_faces.map(|are_needed| match are_needed {
        true => ("Faces", "needed".into()),
        false => ("Faces", "not needed: lab dice have the same solution".into()),
    });
    [
        ("Par", format!("{}{par}", if report.complete { "" } else { "at most " })),
        ("Level", level.unwrap_or_else(unknown)),
        ("Look-ahead", lookahead.unwrap_or_else(unknown)),
        ("Traps", bound(report.complete, traps)),
        ("Solutions", bound(report.complete, format::number(report.solutions))),
        ("Cooks", bound(report.variants_complete, format::number(report.variants - 1))),
        ("Decorative", decorative.map_or_else(unknown, or_none)),
        ("Simple rules", or_none(format::list(review.simple_rules.iter().map(|rule| rule.name())))),
    ]
    .into_iter()
    .chain(faces)
    .chain([("Solution", solution.join(", "))])
    .map(|(term, value)| {
        Node::new("div").child(Node::new("dt").text(term)).child(Node::new("dd").text(value))
    })
    .collect()
}
