//! Marking a dig against the exact chances. Any square that is proved safe will do.

use serde::{Deserialize, Serialize};

use super::{
    posing::pattern_steps,
    topics::{COUNTING, MINES_FIRST, MINES_KNOWN, REDUCED},
};
use crate::{
    Budget, Game,
    minefield::{
        Chance, Effect, Explanation, Logic, Minefield, Move, Sketch, Square, Step,
        review::wording::{self, Dig},
    },
    practice::{Line, Mark, Scene, Task},
};

const STEPS: u64 = 20_000_000;
/// The most deductions that a worked answer goes through.
const MOST_STEPS_SHOWN: usize = 6;

/// Dig a square that is proved safe.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DigSafely {
    /// The key of the way in, or nothing.
    pub(super) topic: String,
}

fn chances(game: &Minefield) -> Vec<Chance> {
    game.sight().chances(&mut Budget::new(STEPS)).unwrap_or_default()
}

/// The squares that are not open, and have this chance.
pub(super) fn with_chance(game: &Minefield, chance: Chance) -> Vec<usize> {
    let squares = chances(game).into_iter().zip(game.squares()).enumerate();
    let matching =
        squares.filter(|(_, (own, square))| *own == chance && !matches!(square, Square::Open(_)));
    matching.map(|(square, _)| square).collect()
}

impl DigSafely {
    /// The deductions that lead to a safe square: the topic's pattern, or else what hints would say.
    fn reasons(&self, game: &Minefield) -> Vec<Step> {
        let (mut solver, mut step, budget) =
            (game.sight().solver(), Step::default(), &mut Budget::new(STEPS));
        while solver.find(Logic::Simple, &mut step, budget) == Ok(true) && step.safe.is_empty() {
            solver.take(&step, &[]);
        }
        let mut steps = pattern_steps(&self.topic, &solver, game.squares());
        if !steps.is_empty() {
            // A pattern that is the same from both ends is shown from both.
            steps.truncate(if self.topic.starts_with("1-2-") { 2 } else { 1 });
            return steps;
        }
        let mut shown = game.flagged();
        while steps.len() < MOST_STEPS_SHOWN && steps.last().is_none_or(|last| last.safe.is_empty())
        {
            let Ok(Some(step)) = game.sight().hint(&shown, budget) else { break };
            shown.extend(&step.mines);
            steps.push(step);
        }
        steps
    }
}

/// Of the known mines, it marks only those that its numbers touch.
fn sketch_of(step: &Step, game: &Minefield) -> Sketch {
    let mut sketch = Sketch::from(step.clone());
    sketch.known.retain(|&mine| {
        step.numbers.iter().any(|&number| game.field().distance(number, mine) == 1)
    });
    sketch
}

impl Task<Minefield> for DigSafely {
    fn sentence(&self, _: &Minefield) -> String {
        match self.topic.as_str() {
            "" => "Dig a square that you can prove is safe.".into(),
            MINES_KNOWN => "The flags are right. Dig a square that they make safe.".into(),
            MINES_FIRST => "Find a sure mine, then dig a square that it makes safe.".into(),
            REDUCED => {
                "Take the flags off the numbers, find a pattern, and dig a safe square.".into()
            }
            COUNTING => "Use the count of mines left to dig a safe square.".into(),
            pattern => format!("Find the {pattern} pattern, and dig a safe square."),
        }
    }

    fn answers(&self, start: &Minefield) -> Vec<Move> {
        let is_legal = |step: &Move| start.clone().play(step).is_ok();
        with_chance(start, Chance::SAFE).into_iter().map(Move::Dig).filter(is_legal).collect()
    }

    fn mark(&self, line: &Line<Minefield>, &step: &Move) -> Mark<Minefield> {
        let (game, targets) = (line.game(), line.game().targets(step));
        if targets.is_empty() {
            return Mark::Open;
        }
        let chances = chances(game);
        let chance = |&square: &usize| chances.get(square).copied().unwrap_or(Chance::MINE);
        let risked: Vec<usize> =
            targets.iter().copied().filter(|it| chance(it) != Chance::SAFE).collect();
        let reasons = self.reasons(line.start());
        let Some(risk) = risked.iter().map(chance).max() else {
            let own =
                reasons.iter().find(|reason| targets.iter().any(|it| reason.safe.contains(it)));
            let reason = own.map(|reason| Explanation::of(reason, game).reason);
            let scene = line
                .then([step])
                .scene(reason.unwrap_or("The numbers prove that square safe.".into()));
            let sketch = own.map(|reason| Sketch { safe: Vec::new(), ..sketch_of(reason, game) });
            return Mark::Right(vec![Scene { sketch, ..scene }]);
        };
        let has_exploded = matches!(game.clone().play(&step), Ok(Effect::Exploded(_)));
        let dig = Dig { risk, has_exploded, is_chord: step != Move::Dig(targets[0]) };
        let sketch = reasons.last().map(|reason| sketch_of(reason, game)).unwrap_or_default();
        let text = wording::guess(&dig, reasons.last(), line.start());
        Mark::Wrong(vec![line.scene(text).marking(Sketch { risked, ..sketch })])
    }

    fn solution(&self, line: &Line<Minefield>) -> Vec<Scene<Minefield>> {
        let (start, mut scenes) = (line.start(), Vec::new());
        for step in self.reasons(start) {
            let (Explanation { nudge, reason, outcome }, whole) =
                (Explanation::of(&step, start), sketch_of(&step, start));
            let grounds = Sketch { safe: Vec::new(), mines: Vec::new(), ..whole.clone() };
            scenes.push(line.scene(format!("{nudge} {reason}")).marking(grounds));
            scenes.push(line.scene(outcome).marking(whole));
        }
        scenes
    }
}
