//! The names in `www/games/dice/table.html`.

use crate::shell::bindings;

bindings! {
    root "[data-game=dice] [data-table]";
    actions {
        MoreHelp = "more-help",
        Edit = "edit",
    }
    unlisted_actions {
        OpenLabs = "labs",
        /// Its value is the puzzle's slug.
        OpenPuzzle = "open",
        NextPuzzle = "next-puzzle",
        StartAgain = "start-again",
    }
    fields {
        LAB = "lab",
        NAME = "name",
        LEVEL = "level",
        ATTACKS = "attacks",
        PAR = "par",
        GOAL = "goal",
        TO_GO = "to-go",
        MECHANICS = "mechanics",
        INTRO = "intro",
        HELD = "held",
        SPARE_DICE = "spare-dice",
        TRIES = "tries",
        POSITIONS = "positions",
        FIRST_MOVES = "first-moves",
        TRAPS = "traps",
        ROUTES = "routes",
        BLIND_ODDS = "blind-odds",
    }
    flags {
        IS_DEALT = "dealt",
        IS_STUCK = "stuck",
        IS_MEASURED = "measured",
        CAN_GO_BACK = "go-back",
    }
    dialogs {
        LABS_DIALOG = "labs",
    }
}
