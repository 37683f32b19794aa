//! While the whole board is on show, input chooses the part to go to, and never digs.

use crate::{
    games::minefield::{draw::Scene, jobs::Table},
    shell::{Input, notice},
};

/// How many squares an arrow key moves the view.
const STRIDE: f64 = 5.0;

/// True if the input was used.
pub(super) fn read(input: &Input, scene: &mut Scene, table: &Table) -> bool {
    let (frame, cursor) = (scene.frame(table), table.stage().cursor());
    let (square, is_done) = match *input {
        Input::Press(pointer) | Input::Drag(pointer) => (frame.square_at(pointer.at), false),
        Input::Release(pointer) => {
            // A finger's click is still to come, and gives the focus to what is under it by then.
            scene.is_whole = false;
            table.stage().set_cursor(scene.frame(table).square_at(pointer.at).unwrap_or(cursor));
            return true;
        }
        Input::Activate(square) => (Some(square), true),
        Input::Key(ref key) if let Some(direction) = key.direction() => {
            let (right, down) = direction.offset();
            let square = frame.square_beyond(cursor, right as f64 * STRIDE, down as f64 * STRIDE);
            notice::say(&frame.name_of(square.unwrap_or(cursor)));
            (square, false)
        }
        Input::Key(ref key) if matches!(key.text.as_str(), "Enter" | " " | "Escape") => {
            (None, true)
        }
        _ => return false,
    };
    if let Some(square) = square {
        scene.centre_on(square, table);
    }
    scene.is_whole = !is_done;
    true
}
