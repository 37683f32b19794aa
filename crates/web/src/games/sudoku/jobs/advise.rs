//! A hint made ready to show. The worker does this, so that the page need know no technique.

use games_core::{
    History, Record,
    sudoku::{Hint, Level, Move, Note, Sudoku},
};
use serde::{Deserialize, Serialize};

use super::budget;
use crate::{games::sudoku::wording, shell::worker::Job};

/// Finds a hint for the position at the end of a record, or only looks for wrong digits.
#[derive(Serialize, Deserialize)]
pub(crate) struct Advise {
    pub(crate) record: String,
    pub(crate) only_checks: bool,
}

/// A tuple, since a page would carry the code to read a struct's names.
#[derive(Serialize, Deserialize)]
pub(crate) struct Lesson(
    /// Where to look, why, and what to do. Without a remedy there is only the first.
    pub(crate) [String; 3],
    /// What is drawn.
    pub(crate) Vec<Note>,
    /// The remedy: the moves that "Do it" makes.
    pub(crate) Vec<Move>,
    /// The key of the topic that it names, or nothing.
    pub(crate) String,
    /// For a chain, what to say and draw at each link, and last at its conclusion.
    pub(crate) Vec<(String, Vec<Note>)>,
);

impl Job for Advise {
    const NAME: &'static str = "sudoku-advise";
    type Reply = Lesson;

    fn run(self) -> impl Iterator<Item = Option<Lesson>> {
        std::iter::once_with(move || {
            let history = Record::from_json(&self.record).and_then(History::<Sudoku>::replay);
            let advise = if self.only_checks { check } else { hint };
            let lesson = history.ok().and_then(|history| advise(history.game()));
            Some(lesson.unwrap_or_else(|| remark(wording::NO_HINT.into(), Vec::new())))
        })
    }
}

fn remark(text: String, notes: Vec<Note>) -> Lesson {
    let (remedy, topic, links) = Default::default();
    Lesson([text, String::new(), String::new()], notes, remedy, topic, links)
}

fn check(game: &Sudoku) -> Option<Lesson> {
    let wrong = game.wrong_digits(&mut budget()).ok()?;
    let cells = wrong.unwrap_or_default().iter();
    let notes = cells.clone().map(Note::Shade).chain(cells.map(Note::Frame)).collect();
    Some(remark(wording::checked(wrong), notes))
}

fn hint(game: &Sudoku) -> Option<Lesson> {
    let (hint, layout) = (game.hint(&mut budget()).ok()??, game.layout());
    let remedy = game.remedy(&hint);
    let reason = wording::reason(&hint, game).unwrap_or_default();
    let steps = [wording::pointer(&hint, layout)?, reason, wording::remedy(&remedy, game.grid())];
    let topic = match &hint {
        Hint::Step(step, _) if step.technique.level() > Level::Easy => step.technique.topic_key(),
        _ => "",
    };
    let (frames, notes) = (hint.frames(layout), hint.notes(game.grid(), layout));
    let count = frames.len();
    let links = frames.into_iter().enumerate();
    let links = links.map(|(index, frame)| (wording::link(index, count, &frame.text), frame.notes));
    let conclusion = (count > 0).then(|| (steps[1..].join(" "), notes.clone()));
    Some(Lesson(steps, notes, remedy, topic.into(), links.chain(conclusion).collect()))
}
