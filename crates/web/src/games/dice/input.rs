//! Choosing a stack and aiming it, by tap, drag or key.

use games_core::{
    Game, Outcome,
    dice::{Attack, DiceLab, Error, Owner, Tile, Totals},
};

use super::{
    draw::{Motion, Selection, layout},
    wording,
};
use crate::shell::{
    Button, Input, Rect, format, notice,
    sound::{self, Cue},
};

#[derive(Default)]
pub(crate) struct Hand {
    pub(crate) selection: Selection,
    pub(crate) motion: Motion,
    refusal: Option<Refusal>,
}

/// A try that came to nothing.
struct Refusal {
    tile: usize,
    cause: String,
}

pub(crate) enum Intent {
    Attack(Attack),
    StartAgain,
    /// It was meant for the board, but changed no more than the hand.
    Nothing,
}

impl Hand {
    /// The hand with a stack that has just taken a tile, unless that cannot go on.
    pub(crate) fn holding(tile: usize, game: &DiceLab) -> Self {
        let stack = game.attacks().map(Attack::from).find(|&from| from == tile);
        Self { selection: Selection { stack, ..Selection::default() }, ..Self::default() }
    }

    /// The hand after an attack.
    pub(crate) fn after(attack: Attack, totals: Totals, game: &DiceLab) -> Self {
        let motion = Motion::of_attack(attack, totals, game.outcome() == Outcome::Won);
        Self { motion, ..Self::holding(attack.to(), game) }
    }

    /// `None` if the input is not the board's.
    pub(crate) fn intent(&mut self, input: &Input, game: &DiceLab, area: Rect) -> Option<Intent> {
        let tiles = game.map().tiles;
        let tile_at = |point| layout::tile_at(&layout::hexes(area, &tiles), point);
        let selection = &mut self.selection;
        match *input {
            Input::Key(ref key) if key.letter() == Some('r') && !key.repeat => {
                return Some(Intent::StartAgain);
            }
            _ if game.outcome().is_over() => return None,
            Input::Press(pointer) if pointer.button == Button::Main => {
                selection.aim = tile_at(pointer.at);
                if let Some(tile) = selection.aim.filter(|&tile| is_stack(&tiles[tile])) {
                    selection.dragged_to = Some(pointer.at);
                    self.choose(tile, game);
                }
            }
            Input::Drag(pointer) if selection.dragged_to.is_some() => {
                (selection.dragged_to, selection.aim) = (Some(pointer.at), tile_at(pointer.at));
            }
            Input::Release(pointer) if pointer.button == Button::Main => {
                let was_dragged = selection.dragged_to.take().is_some();
                selection.aim = None;
                match tile_at(pointer.at) {
                    Some(tile) if was_dragged && tiles[tile].owner == Owner::Player => {}
                    Some(tile) if was_dragged || tile_at(pointer.from) == Some(tile) => {
                        return Some(self.touch(tile, &tiles, game));
                    }
                    _ => self.put_down(),
                }
            }
            Input::Cancel(_) | Input::Away => selection.dragged_to = None,
            Input::Hover(point) if point.and_then(tile_at) != selection.aim => {
                selection.aim = point.and_then(tile_at);
            }
            Input::Cursor(tile) => selection.aim = Some(tile),
            Input::Activate(tile) if tile < tiles.len() => {
                return Some(self.touch(tile, &tiles, game));
            }
            Input::Key(ref key) if key.text == "Escape" && selection.stack.is_some() => {
                self.put_down();
            }
            _ => return None,
        }
        Some(Intent::Nothing)
    }

    /// Touching the chosen stack again keeps it, so that tap-tap works whether or not it was.
    fn touch(&mut self, tile: usize, tiles: &[Tile], game: &DiceLab) -> Intent {
        match self.selection.stack {
            _ if is_stack(&tiles[tile]) => self.choose(tile, game),
            _ if tiles[tile].owner == Owner::Player => {
                self.refuse(tile, format::sentence(Error::SingleDie));
            }
            Some(from) => return Intent::Attack(Attack::new(from, tile)),
            None => self.refuse(tile, wording::CHOOSE_FIRST.into()),
        }
        Intent::Nothing
    }

    fn choose(&mut self, tile: usize, game: &DiceLab) {
        (self.selection.stack, self.refusal) = (Some(tile), None);
        sound::play(Cue::Tick);
        notice::say(&wording::choices(game, tile));
    }

    fn put_down(&mut self) {
        (self.selection.stack, self.refusal) = (None, None);
    }

    pub(crate) fn refuse(&mut self, tile: usize, cause: String) {
        sound::play(Cue::Refused);
        notice::say(&cause);
        self.motion.refuse(tile);
        self.refusal = Some(Refusal { tile, cause });
    }

    /// Why the last try was refused, or how the one that is aimed would go.
    pub(crate) fn remark(&self, game: &DiceLab) -> Option<String> {
        let aim = self.selection.aim;
        if let Some(refusal) = &self.refusal
            && aim.is_none_or(|tile| tile == refusal.tile)
        {
            return Some(refusal.cause.clone());
        }
        Some(format::sentence(wording::outcome(self.selection.totals(game, aim?)?)))
    }
}

/// Whether the player can pick it up.
fn is_stack(tile: &Tile) -> bool {
    tile.owner == Owner::Player && tile.dice > 1
}
