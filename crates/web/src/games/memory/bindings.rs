//! The names in `www/games/memory/table.html`.

use games_core::memory::Mode;

use crate::shell::bindings;

bindings! {
    root "[data-game=memory] [data-table]";
    actions {
        BeginRound = "begin",
        /// Ends a showing early.
        Hide = "hide",
        ChooseShowing = "showing",
        StartUntimed = "untimed",
    }
    unlisted_actions {
        /// A new game that begins by itself.
        PlayAgain = "play-again",
    }
    fields {
        FIGURE_NAME = "figure-name",
        FIGURE = "figure",
        BEST = "best",
        ROUND = "round",
        FOUND = "found",
        PACE = "pace",
        ARITHMETIC = "arithmetic",
    }
    flags {
        OFFERS_START = "start",
        OFFERS_NEXT_ROUND = "next-round",
        OFFERS_HIDE = "hide",
        OFFERS_UNTIMED = "untimed",
    }
    controls {
        SHOWING_PERCENT = "showing",
    }
    choices {
        MODE: Mode = "mode" {
            "classic-4" => Mode::classic(4),
            "classic-6" => Mode::classic(6),
            "classic-9" => Mode::classic(9),
            "classic-12" => Mode::classic(12),
            "classic-16" => Mode::classic(16),
            "classic-20" => Mode::classic(20),
            "classic-25" => Mode::classic(25),
            "ladder" => Mode::Ladder,
            "flash-650" => Mode::Flash { show_ms: 650 },
            "flash-430" => Mode::Flash { show_ms: 430 },
            "flash-210" => Mode::Flash { show_ms: 210 },
            "sequence" => Mode::Sequence,
            "pattern" => Mode::Pattern,
        }
    }
}
