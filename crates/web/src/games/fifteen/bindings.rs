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
    }
}
