//! Sliding by drag or hover: a pointer picks up the gap, which then follows it.

use crate::{
    games::fifteen::{
        bindings::{LEADING, Leading},
        draw,
        jobs::Table,
    },
    shell::{Input, Lattice, Point},
};

/// A quick pointer jumps squares between events, so its way is walked in steps of this share of one.
const STEP: f64 = 0.1;
/// A pointer must be this share of a square inside it, or one at rest on an edge would rattle tiles.
const MARGIN: f64 = 0.04;

#[derive(Default)]
pub(crate) struct Trail {
    /// Where the pointer that leads the gap was last seen.
    at: Option<Point>,
    /// Which it is, unless it is a mouse that hovers.
    contact: Option<i32>,
    /// Whether the mouse has let go, and must move off the gap before it picks it up again.
    is_resting: bool,
}

impl Trail {
    /// Slides the tiles that the pointer has crossed. True if the input was this trail's.
    pub(crate) fn read(&mut self, input: &Input, table: &mut Table) -> bool {
        let leading = table.controls().chosen(LEADING).unwrap_or(Leading::Off);
        let lattice = draw::lattice(table.area(), table.game().board());
        let is_on_gap = |at| lattice.square_at(at) == Some(table.game().board().gap());
        match *input {
            _ if leading == Leading::Off => return false,
            Input::Press(pointer)
                if is_on_gap(pointer.at) || (self.is_hovering() && !pointer.touch) =>
            {
                // A hovering mouse lets go, so that it can leave the tray without a move.
                let leads = pointer.touch || leading == Leading::Drag;
                (self.at, self.contact) = (leads.then_some(pointer.at), Some(pointer.id));
            }
            Input::Drag(pointer) if self.contact == Some(pointer.id) => {
                self.lead(pointer.at, lattice, table);
            }
            Input::Swipe(_, pointer) if self.contact == Some(pointer.id) => {}
            Input::Release(pointer) | Input::Cancel(pointer)
                if self.contact == Some(pointer.id) =>
            {
                *self = Self { is_resting: !pointer.touch, ..Self::default() };
            }
            Input::Hover(Some(at)) if leading == Leading::Hover => {
                self.is_resting &= is_on_gap(at);
                if self.at.is_some() || self.is_resting || !is_on_gap(at) {
                    return self.lead(at, lattice, table);
                }
                self.at = Some(at);
            }
            Input::Hover(None) if self.contact.is_none() => {
                return std::mem::take(self).is_hovering();
            }
            // The gap may go elsewhere, and must not leap back when the mouse next stirs.
            Input::Key(_) | Input::Away if self.contact.is_none() => {
                self.is_resting |= self.at.take().is_some();
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Whether the gap is following a mouse whose button is up.
    pub(crate) fn is_hovering(&self) -> bool {
        self.at.is_some() && self.contact.is_none()
    }

    /// Lets go of the gap. A finger that is still down does nothing more.
    pub(crate) fn let_go(&mut self) {
        self.at = None;
    }

    /// True if a tile slid.
    fn lead(&mut self, to: Point, lattice: Lattice, table: &mut Table) -> bool {
        let Some(from) = self.at.as_mut().map(|at| std::mem::replace(at, to)) else { return false };
        let (pitch, played) = (lattice.pitch(), table.history().played());
        let steps = (from.distance(to) / (pitch * STEP)) as u32 + 1;
        for step in 1..=steps {
            let point = from.toward(to, f64::from(step) / f64::from(steps));
            let is_inside = |&it: &usize| lattice.rect(it).inset(pitch * MARGIN).contains(point);
            let board = table.game().board();
            let tile = lattice.square_at(point).filter(is_inside).map(|it| board.tiles()[it]);
            if let Some(tile) = tile.filter(|&tile| tile != 0 && board.slide_of(tile).is_ok())
                && table.is_playing()
            {
                table.play(tile);
            }
        }
        table.history().played() != played
    }
}
