//! The names in `www/games/2048/table.html`.

use games_core::twenty48::Size;

use crate::shell::bindings;

bindings! {
    root "[data-game='2048'] [data-table]";
    actions {
        ToggleAutoplay = "autoplay",
        ReviewSoFar = "review-so-far",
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
    flags {
        OFFERS_REVIEW = "review-so-far",
        OFFERS_RESULT = "result-so-far",
    }
    controls {
        AUTOPLAY_WAIT = "autoplay-wait",
    }
    choices {
        SIZE: Size = "size" {
            "3" => Size::Three,
            "4" => Size::Four,
            "5" => Size::Five,
            "6" => Size::Six,
        }
    }
}
