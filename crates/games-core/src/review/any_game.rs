//! The review of a record or a link whose game is not known beforehand.

use serde::Serialize;
use serde_json::{Map, Value};

use super::{Judged, Review, Severity, race::member};
use crate::{
    Attempt, Game, RecordError,
    blocks::Blocks,
    dice::DiceLab,
    fifteen::Fifteen,
    link::{self, LinkError},
    memory::Memory,
    minefield::Minefield,
    record::Label,
    sudoku::Sudoku,
    twenty48::Twenty48,
    words::Words,
};

/// A finished review, as `fairground review` prints it.
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct Printed {
    pub game: &'static str,
    pub clean: bool,
    pub summary: String,
    pub method: String,
    pub figures: Map<String, Value>,
    /// The same, each as a label and a value for people.
    #[serde(skip)]
    pub worded_figures: Vec<(String, String)>,
    /// The mistakes.
    pub moments: Vec<PrintedMoment>,
    /// The moments that are not.
    pub notes: Vec<PrintedMoment>,
}

/// See [`Moment`](super::Moment).
#[derive(Clone, Debug, Serialize)]
#[allow(missing_docs)]
pub struct PrintedMoment {
    #[serde(rename = "move")]
    pub index: usize,
    pub kind: &'static str,
    pub severity: Severity,
    pub estimate: bool,
    pub text: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub detail: String,
    pub better: Value,
}

/// A review that has been checked against the rules, and is made when this is called.
type Deferred = Box<dyn FnOnce() -> Printed>;

/// Reads a record's JSON, or text with a link in it. Of a challenge, it takes the rival's game.
pub fn of_line(line: &str) -> Result<Deferred, LinkError> {
    let json = match line.split_whitespace().find_map(link::fragment_in) {
        Some(fragment) if !line.starts_with('{') => link::unpack(fragment)?,
        _ if line.starts_with('{') => line.into(),
        _ => return Err(malformed("it is neither a record nor a link to a game")),
    };
    let json = member(&json, "rival").unwrap_or(&json);
    Ok(match Label::read(json)?.game.as_deref().unwrap_or_default() {
        Blocks::ID => deferred::<Blocks>(json)?,
        DiceLab::ID => deferred::<DiceLab>(json)?,
        Fifteen::ID => deferred::<Fifteen>(json)?,
        Memory::ID => deferred::<Memory>(json)?,
        Minefield::ID => deferred::<Minefield>(json)?,
        Sudoku::ID => deferred::<Sudoku>(json)?,
        Twenty48::ID => deferred::<Twenty48>(json)?,
        Words::ID => deferred::<Words>(json)?,
        _ => return Err(malformed("it names none of Fairground's games")),
    })
}

fn malformed(cause: &str) -> LinkError {
    RecordError::Malformed(cause.into()).into()
}

fn deferred<G: Judged + 'static>(json: &str) -> Result<Deferred, RecordError> {
    let mut review = Review::<G>::begin(Attempt::from_json(json)?)?;
    Ok(Box::new(move || {
        while !review.is_done() {
            review.work();
        }
        printed(&review)
    }))
}

fn printed<G: Judged>(review: &Review<G>) -> Printed {
    let conclusion = review.conclusion().unwrap_or_default();
    let moments = review.moments().iter().map(|moment| PrintedMoment {
        index: moment.index,
        kind: moment.kind,
        severity: moment.severity,
        estimate: moment.is_estimate,
        text: moment.text.clone(),
        detail: moment.detail.clone(),
        better: serde_json::to_value(&moment.better).unwrap_or_default(),
    });
    let (notes, moments) = moments.partition(|moment| moment.severity == Severity::Note);
    let figures =
        conclusion.figures.into_iter().map(|it| ((it.key, it.value), (it.label, it.text)));
    let (figures, worded_figures) = figures.unzip();
    Printed {
        game: G::ID,
        clean: review.is_clean(),
        summary: conclusion.summary,
        method: conclusion.method,
        figures,
        worded_figures,
        moments,
        notes,
    }
}
