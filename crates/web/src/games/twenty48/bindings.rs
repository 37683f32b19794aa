//! The names in `www/games/2048/table.html`.

use crate::shell::bindings;

bindings! {
    root "[data-game='2048'] [data-table]";
    actions {
        ToggleAutoplay = "autoplay",
        Review = "review",
    }
    unlisted_actions {
        ShowMistake = "mistake",
    }
    fields {
        GOAL = "goal",
        SCORE = "score",
        BEST = "best",
        MISTAKES = "mistakes",
    }
    controls {
        AUTOPLAY_WAIT = "autoplay-wait",
    }
}
