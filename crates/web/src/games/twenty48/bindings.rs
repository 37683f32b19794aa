//! The names in `www/games/2048/table.html`.

use crate::shell::bindings;

bindings! {
    root "[data-game='2048'] [data-table]";
    actions {
        ToggleAutoplay = "autoplay",
    }
    fields {
        GOAL = "goal",
        SCORE = "score",
        BEST = "best",
        MOVES = "moves",
        MERGES = "merges",
        REPEATS = "repeats",
        BEST_TILE = "best-tile",
        FREE_SQUARES = "free-squares",
    }
    controls {
        AUTOPLAY_WAIT = "autoplay-wait",
    }
}
