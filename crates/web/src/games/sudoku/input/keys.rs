//! What keys mean. With full notation they are SudokuPad's.

use games_core::{Direction, sudoku::Pen};
use web_sys::KeyboardEvent;

use crate::{
    games::sudoku::{
        bindings::{Action, NOTATION},
        jobs::{Message, Table},
    },
    shell::{Key, dom, is_for_the_page},
};

/// On the keypad, the eraser is the digit 0.
pub(super) const ERASER: u8 = 0;

pub(crate) enum Intent {
    /// As a button does.
    Act(Action),
    /// Writes with this pen, or else with the one in hand.
    Write(u8, Option<Pen>),
    TakePen(Pen),
    NextPen,
    SelectAll(bool),
    Extend(Direction),
}

/// Of a key without Ctrl.
pub(crate) fn intent(key: &Key, is_full: bool) -> Option<Intent> {
    if let Some(digit) = key.digit() {
        let shifted = if is_full { Pen::Corner } else { Pen::Centre };
        return Some(Intent::Write(digit, key.is_shifted_digit().then_some(shifted)));
    }
    Some(match (key.letter(), key.text.as_str()) {
        (_, "Backspace" | "Delete") => {
            Intent::Write(ERASER, (key.shift && is_full).then_some(Pen::Corner))
        }
        (Some('p'), _) => Intent::Act(Action::TogglePencil),
        (Some('a'), _) => Intent::Act(Action::ToggleAuto),
        (Some('k'), _) => Intent::Act(Action::Check),
        (Some('b'), _) | (_, "Pause") => Intent::Act(Action::Pause),
        (_, ",") => Intent::Act(Action::EarlierLink),
        (_, ".") => Intent::Act(Action::LaterLink),
        _ if !is_full => return None,
        (Some('z'), _) => Intent::TakePen(Pen::Digit),
        (Some('x'), _) => Intent::TakePen(Pen::Corner),
        (Some('c'), _) => Intent::TakePen(Pen::Centre),
        (Some('v'), _) => Intent::TakePen(Pen::Colour),
        (Some('m'), _) => Intent::Act(Action::ToggleSeveral),
        (Some('f'), _) => Intent::Act(Action::Find),
        (_, " ") => Intent::NextPen,
        _ => return None,
    })
}

/// Of a key with Ctrl or Command. Ctrl and 0 stays the browser's, for its zoom.
pub(crate) fn intent_with_ctrl(key: &Key) -> Option<Intent> {
    let pen = Some(if key.shift { Pen::Colour } else { Pen::Centre });
    Some(match (key.digit(), key.text.as_str()) {
        (Some(digit @ 1..), _) => Intent::Write(digit, pen),
        (_, "Backspace" | "Delete") => Intent::Write(ERASER, pen),
        _ if key.letter() == Some('a') => Intent::SelectAll(!key.shift),
        (_, name) if name.starts_with("Arrow") => Intent::Extend(key.direction()?),
        _ => return None,
    })
}

/// The shell leaves keys with Ctrl to the browser. Full notation takes some of them back.
pub(crate) fn listen_with_ctrl(table: &Table) {
    let (send, controls) = (table.sender(), table.controls().clone());
    dom::listen(&dom::page(), "keydown", move |event: &KeyboardEvent| {
        let has_ctrl = (event.ctrl_key() || event.meta_key()) && !event.alt_key();
        if has_ctrl && controls.is_on(NOTATION) && !is_for_the_page(event) {
            let key = Key::of(event);
            if intent_with_ctrl(&key).is_some() {
                event.prevent_default();
                send(Message::CtrlKey(key));
            }
        }
    });
}
