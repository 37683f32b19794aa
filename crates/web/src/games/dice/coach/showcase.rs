//! A mechanic that the player has not met is acted out beside the map, by the real rules.

use games_core::{
    Game, History,
    dice::{Attack, Dice, DiceLab, Mechanic, Puzzle},
    session::Place,
};

use crate::{
    games::dice::{
        draw::{self, Motion, Selection},
        jobs::{Message, Table},
        wording,
    },
    shell::{Painter, Rect, settings, table::Until},
};

/// The setting that names the mechanics which the player has played with.
const MET: &str = "met";
/// Any more wait for another puzzle.
const MOST_AT_ONCE: usize = 2;
/// The attack is aimed and made, three times over, and is left aimed.
const BEATS: u8 = 6;
const BEAT_MS: u32 = 1_400;
/// How much of the board the examples take.
const SHARE: f64 = 0.28;
/// With fewer pixels than this they could not be read, and wait for a larger screen.
const LEAST_HEIGHT: f64 = 48.0;
/// Faces need more, and so does the map that is left.
const LEAST_HEIGHT_WITH_FACES: f64 = 70.0;

#[derive(Default)]
pub(crate) struct Showcase {
    examples: Vec<Example>,
    least_height: f64,
    beats_left: u8,
}

struct Example {
    mechanic: Mechanic,
    history: History<DiceLab>,
    motion: Motion,
}

impl Showcase {
    /// For the puzzle that has just come to the table.
    pub(crate) fn start(table: &mut Table) -> Self {
        let (mut showcase, dice) = (Self::default(), table.setup().puzzle().dice);
        showcase.least_height =
            if dice == Dice::Faces { LEAST_HEIGHT_WITH_FACES } else { LEAST_HEIGHT };
        for mechanic in table.setup().puzzle().mechanics() {
            let is_due = table.is_playing() && *table.place() != Place::Demo;
            if is_due && !is_met(mechanic) && showcase.examples.len() < MOST_AT_ONCE {
                showcase.examples.extend(Example::of(mechanic, dice));
            }
        }
        showcase.play(table);
        showcase
    }

    /// Acts them out again, unless that is going on.
    pub(crate) fn play(&mut self, table: &mut Table) {
        if self.beats_left == 0 && !self.examples.is_empty() {
            self.beats_left = BEATS;
            table.after(Until::NextGame, BEAT_MS, Message::Beat);
        }
    }

    pub(crate) fn beat(&mut self, table: &mut Table) {
        self.examples.iter_mut().for_each(Example::beat);
        self.beats_left = self.beats_left.saturating_sub(1);
        if self.beats_left > 0 {
            table.after(Until::NextGame, BEAT_MS, Message::Beat);
        }
    }

    /// They stay until the next puzzle, so that the map keeps still.
    pub(crate) fn note_as_met(&self, board: Rect) {
        for &Example { mechanic, .. } in self.shown(board) {
            if !is_met(mechanic) {
                settings::set(DiceLab::ID, MET, &format!("{}{} ", met(), mechanic.name()));
            }
        }
    }

    fn shown(&self, board: Rect) -> &[Example] {
        if strip_height(board) < self.least_height { &[] } else { &self.examples }
    }

    /// The part of the board that is left for the map.
    pub(crate) fn map_area(&self, board: Rect) -> Rect {
        let taken = if self.shown(board).is_empty() { 0.0 } else { strip_height(board) };
        Rect { height: board.height - taken, ..board }
    }

    pub(crate) fn draw(&self, painter: &Painter) {
        let (board, height) = (painter.area, strip_height(painter.area));
        let count = self.examples.len() as f64;
        let width = (board.width / count).min(height * 2.2);
        let mut card = Rect::new((board.width - width * count) / 2.0, 0.0, width, height);
        for example in self.shown(board) {
            example.draw(painter, card.moved(0.0, board.height - height).inset(3.0));
            card.x += width;
        }
    }
}

fn met() -> String {
    settings::get(DiceLab::ID, MET).unwrap_or_default()
}

fn is_met(mechanic: Mechanic) -> bool {
    met().split(' ').any(|name| name == mechanic.name())
}

fn strip_height(board: Rect) -> f64 {
    board.height.min(board.width) * SHARE
}

impl Example {
    fn of(mechanic: Mechanic, dice: Dice) -> Option<Self> {
        let [lab, faces] = match mechanic {
            Mechanic::Vanguard => ["03 14", "032 164"],
            Mechanic::Plunder | Mechanic::Absorber => ["04 13", "061 132"],
            Mechanic::Fortress => ["05 13F", "064 15F"],
            Mechanic::Tower => ["03T .. 12", "042T .. 15"],
            _ => ["03P .. 12P", "042P .. 15P"],
        };
        let map = if dice == Dice::Faces { faces } else { lab };
        let bonus = if mechanic.is_bonus() { mechanic.name() } else { "" };
        let text = format!("dice:{}\nbonuses:{bonus}\ngoal:eliminate\n{map}", dice.name());
        let puzzle: Puzzle = text.parse().ok()?;
        Some(Self {
            mechanic,
            history: History::start(puzzle.into()).ok()?,
            motion: Motion::default(),
        })
    }

    /// The first tile attacks the last.
    fn attack(&self) -> Attack {
        Attack::new(0, self.history.record().setup.puzzle().tiles.len() - 1)
    }

    fn beat(&mut self) {
        self.motion = match self.history.play(self.attack()) {
            Ok((attack, totals)) => Motion::of_attack(attack, totals, false),
            Err(_) => {
                self.history.seek(0);
                Motion::default()
            }
        };
    }

    fn draw(&self, painter: &Painter, card: Rect) {
        painter.fill(card, 10.0, "accent-soft");
        let size = (card.height * 0.15).max(11.0);
        let caption = card.point(0.5, 0.0).moved(0.0, size * 0.85);
        painter.text(&wording::novelty(self.mechanic), caption, size, "accent");
        let is_aiming = self.history.played() == 0;
        let selection = Selection {
            stack: is_aiming.then_some(0),
            aim: Some(self.attack().to()),
            dragged_to: None,
        };
        // The layout leaves room for a larger map, so it is given more than the card.
        let area = Rect::around(card.point(0.5, 0.6), card.width * 1.1, card.height * 1.9);
        let game = self.history.game();
        draw::board(painter, area, game, game, &selection, &self.motion);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_example_wins_and_would_go_otherwise_without_its_mechanic() {
        for (mechanic, dice) in
            Mechanic::ALL.into_iter().flat_map(|it| [(it, Dice::Lab), (it, Dice::Faces)])
        {
            let example = Example::of(mechanic, dice).unwrap();
            let result = |puzzle: Puzzle| {
                let mut game = DiceLab::new(puzzle);
                let (attack, totals) = game.play(&example.attack()).ok()?;
                Some((totals, game.map().tiles[attack.to()].dice))
            };
            let puzzle = example.history.record().setup.puzzle();
            assert!(result(puzzle.clone()).is_some(), "{mechanic:?}");
            assert_ne!(result(puzzle.clone()), result(puzzle.without(mechanic)), "{mechanic:?}");
        }
    }
}
