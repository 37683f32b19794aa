//! The names in `www/games/fifteen/table.html`.

use games_core::fifteen::{Shuffle, Size};

use crate::shell::bindings;

bindings! {
    root "[data-game=fifteen] [data-table]";
    actions {
        ShowSolution = "solution",
        WatchSolution = "watch",
        ShuffleArray = "shuffle-array",
        TypePosition = "position",
        OpenPosition = "open-position",
        ColourRows = "row-colours",
    }
    fields {
        MOVES = "moves",
        PAR = "par",
        SOLUTION_LENGTH = "solution-length",
        SOLUTION_TILES = "solution-tiles",
        TYPED_VERDICT = "typed-verdict",
        TILES_HOME = "tiles-home",
        PACE = "pace",
        INVERSIONS = "inversions",
        GAP_ROWS = "gap-rows",
        PARITY = "parity",
    }
    flags {
        GAP_COUNTS = "gap-counts",
        IS_ARRAY = "array",
    }
    controls {
        POSITION = "position",
        BY_ROWS = "by-rows",
        ROW_COLOURS = "row-colours",
    }
    choices {
        SIZE: Size = "size" {
            "3" => Size::Three,
            "4" => Size::Four,
            "5" => Size::Five,
        }
        SHUFFLE: Shuffle = "shuffle" {
            "walk" => Shuffle::Walk,
            "swap" => Shuffle::Swap,
        }
        LEADING: Leading = "leading" {
            "off" => Leading::Off,
            "drag" => Leading::Drag,
            "hover" => Leading::Hover,
        }
    }
}

/// When the gap follows a pointer.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Leading {
    Off,
    /// While a finger or a button that came down on it stays down.
    Drag,
    /// Also once a mouse has passed over it.
    Hover,
}
