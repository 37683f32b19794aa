//! What the shell does not hear: a gamepad arriving, the keyboard's layout, and buttons being held.

use games_core::blocks::Action;
use js_sys::Function;
use wasm_bindgen::JsCast;
use web_sys::{Event, MouseEvent};

use crate::{
    games::blocks::{
        bindings::{
            BOARD, PAD_ANTICLOCKWISE, PAD_CLOCKWISE, PAD_DOWN, PAD_DROP, PAD_FLIP, PAD_HOLD,
            PAD_LEFT, PAD_RIGHT,
        },
        jobs::{Message, Table},
    },
    shell::{Part, dom},
};

const PAD: &[(Part, Action)] = &[
    (PAD_LEFT, Action::Left),
    (PAD_RIGHT, Action::Right),
    (PAD_DOWN, Action::Down),
    (PAD_DROP, Action::Drop),
    (PAD_CLOCKWISE, Action::Clockwise),
    (PAD_ANTICLOCKWISE, Action::Anticlockwise),
    (PAD_FLIP, Action::Flip),
    (PAD_HOLD, Action::Hold),
];

/// What an event does to a button of the pad.
#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Down,
    Up,
    /// Both at once.
    Click,
}

pub(crate) fn connect(table: &Table) {
    if let Some(board) = table.stage().find(BOARD) {
        dom::set_attribute(&board, "tabindex", Some("0"));
        // So that a screen reader passes the arrows and letters on to the game.
        dom::set_attribute(&board, "role", Some("application"));
    }
    let send = table.sender();
    dom::listen(&dom::window(), "gamepadconnected", move |_: &Event| {
        send(Message::GamepadConnected);
    });
    ask_for_layout(table);
    listen_to_pad("pointerdown", Stroke::Down, table);
    listen_to_pad("pointerup", Stroke::Up, table);
    listen_to_pad("pointerout", Stroke::Up, table);
    listen_to_pad("click", Stroke::Click, table);
}

/// Only Chromium answers.
fn ask_for_layout(table: &Table) {
    let keyboard = dom::property(&dom::window().navigator(), "keyboard");
    if let Some(ask) = dom::property(&keyboard, "getLayoutMap").dyn_ref::<Function>()
        && let Ok(answer) = ask.call0(&keyboard)
    {
        let send = table.sender();
        dom::when_settled(answer.unchecked_ref(), move |layout| {
            if let Ok(layout) = layout {
                send(Message::Layout(layout.unchecked_into()));
            }
        });
    }
}

fn listen_to_pad(name: &'static str, stroke: Stroke, table: &Table) {
    let send = table.sender();
    dom::listen(table.stage().root(), name, move |event: &MouseEvent| {
        // A click counts only if no pointer made it: it is a key's or a screen reader's.
        if stroke == Stroke::Click && event.detail() != 0 {
            return;
        }
        let Some(action) = pad_action(event) else { return };
        if stroke != Stroke::Up {
            send(Message::Pressed(action));
        }
        if stroke != Stroke::Down {
            send(Message::Released(action));
        }
    });
}

fn pad_action(event: &Event) -> Option<Action> {
    PAD.iter().find_map(|&(button, action)| dom::around(event, &button.selector()).map(|_| action))
}
