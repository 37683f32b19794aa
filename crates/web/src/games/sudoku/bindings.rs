//! The names in `www/games/sudoku/table.html`.

use games_core::sudoku::{Level, Variant};

use crate::shell::bindings;

/// The attributes that hold the game so far and the cell that was chosen last, for `sudoku_extras`.
pub(crate) const RECORD: &str = "data-record";
pub(crate) const CHOSEN_CELL: &str = "data-chosen";

/// Which of the two is tapped first.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum TapFirst {
    Cell,
    Digit,
}

bindings! {
    root "[data-game=sudoku] [data-table]";
    actions {
        /// Its key is the digit, or 0 for the eraser.
        Digit = "digit",
        TogglePencil = "pencil",
        ToggleCorner = "corner",
        ToggleColour = "colour",
        ToggleAuto = "auto",
        ToggleSeveral = "several",
        Find = "find",
        Check = "check",
        Pause = "pause",
        EarlierLink = "earlier-link",
        LaterLink = "later-link",
        ChangeTapFirst = "entry",
        ChangeNotation = "notation",
        ShowImport = "show-import",
        /// Its value is the import dialog's text.
        KeepPaste = "kept-paste",
        /// Its value is a record.
        OpenImport = "imported",
    }
    fields {
        BLANKS = "blanks",
        LEFT = "left",
        FOUND = "found",
    }
    flags {
        HAS_CAGES = "cages",
        HAS_TIMER = "timer",
        IS_FULL = "full-notation",
        CAN_APPLY = "can-apply",
        CAN_WALK = "can-walk",
        HAS_EARLIER_LINK = "earlier-link",
        HAS_LATER_LINK = "later-link",
    }
    controls {
        SHADE = "shade",
        NOTATION = "notation",
        PATTERNS = "patterns",
        LISTS_COMBINATIONS = "combinations",
        TIMER = "timer",
        PASTE = "paste",
        KEPT_PASTE = "kept-paste",
        RECALLED_PASTE = "recalled-paste",
        IMPORTED = "imported",
    }
    choices {
        LEVEL: Level = "level" {
            "easy" => Level::Easy,
            "medium" => Level::Medium,
            "hard" => Level::Hard,
            "expert" => Level::Expert,
            "master" => Level::Master,
        }
        VARIANT: Variant = "variant" {
            "classic" => Variant::Classic,
            "killer" => Variant::Killer,
            "jigsaw" => Variant::Jigsaw,
            "diagonal" => Variant::Diagonal,
            "mini" => Variant::Mini,
        }
        TAP_FIRST: TapFirst = "entry" {
            "cell" => TapFirst::Cell,
            "digit" => TapFirst::Digit,
        }
    }
    dialogs {
        IMPORT = "import",
    }
    parts {
        CELLS = ".cells",
        KEYPAD = ".keypad:not(.tools)",
    }
}
