//! The names in `www/games/words/table.html`.

use games_core::words::Mode;

use crate::shell::bindings;

bindings! {
    root "[data-game=words] [data-table]";
    actions {
        ChangeMode = "mode",
        TypeChallenge = "challenge-word",
        SendChallenge = "challenge",
    }
    unlisted_actions {
        Letter = "letter",
        Delete = "delete",
        Enter = "enter",
    }
    fields {
        GUESSES_LEFT = "left",
        KEYBOARD = "keyboard",
        // Its key is a `Mark`, as a number.
        LETTERS = "letters",
        CHECKED = "checked",
        CHALLENGE_FAULT = "challenge-fault",
    }
    flags {
        EXPLAINS_REPEAT = "repeated",
    }
    controls {
        CHALLENGE_WORD = "challenge-word",
    }
    choices {
        MODE: Mode = "mode" {
            "normal" => Mode::Normal,
            "hard" => Mode::Hard,
            "strict" => Mode::Strict,
        }
        LAYOUT: Layout = "layout" {
            "qwerty" => Layout::Qwerty,
            "azerty" => Layout::Azerty,
            "qwertz" => Layout::Qwertz,
        }
    }
    parts {
        BOARD = ".board",
        PRESSED_BY_ENTER = ":is(a, button, input)",
    }
}

/// The order of the keys on the screen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Layout {
    Qwerty,
    Azerty,
    Qwertz,
}
