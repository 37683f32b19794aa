//! The names in `www/games/words/pages/your-game.html`.

use games_core::words::Mode;

use crate::shell::bindings;

bindings! {
    root "#your-game";
    actions {
        TypeGuesses = "guesses",
        PasteGrid = "grid",
        TypeAnswer = "answer",
        ChooseMode = "mode",
        Clear = "clear",
        BringBack = "bring-back",
        ListWords = "words-left",
        Hint = "hint",
        Review = "review",
    }
    unlisted_actions {
        /// Its value is the tile's number.
        CycleTile = "tile",
    }
    fields {
        ROWS = "rows",
        VERDICT = "verdict",
        PASTE_FAULT = "paste-fault",
        HINT_LABEL = "hint",
        REPLY = "reply",
    }
    flags {
        HAS_ROWS = "rows",
        CAN_BRING_BACK = "bring-back",
        IS_BEING_PLAYED = "being-played",
    }
    controls {
        GUESSES = "guesses",
        GRID = "grid",
        ANSWER = "answer",
    }
    choices {
        MODE: Mode = "mode" {
            "normal" => Mode::Normal,
            "hard" => Mode::Hard,
            "strict" => Mode::Strict,
        }
    }
    parts {
        REPLY_BOX = ".reply",
    }
}
