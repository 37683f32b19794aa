//! The names in `www/games/dice/table.html`.

use crate::shell::bindings;

/// The setting that holds the slug of the puzzle last opened.
pub(super) const LAST_OPENED: &str = "puzzle";
/// The attribute that holds the table's puzzle, if that was made to order.
pub(super) const ON_TABLE: &str = "data-endless";

bindings! {
    root "[data-game=dice] [data-table]";
    actions {
        MoreHelp = "more-help",
        Edit = "edit",
        TogglePlan = "plan",
    }
    unlisted_actions {
        OpenLabs = "labs",
        /// Its value is the puzzle's slug.
        OpenPuzzle = "open",
        NextPuzzle = "next-puzzle",
        OpenEndless = "endless",
        ResumeEndless = "resume-endless",
        StartAgain = "start-again",
        UndoInPlan = "undo-in-plan",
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
        PLAN = "plan",
        HELD = "held",
        SPARE_DICE = "spare-dice",
        TRIES = "tries",
        POSITIONS = "positions",
        FIRST_MOVES = "first-moves",
        TRAPS = "traps",
        ROUTES = "routes",
        LOOKAHEAD = "lookahead",
        BLIND_ODDS = "blind-odds",
    }
    flags {
        IS_DEALT = "dealt",
        IS_STUCK = "stuck",
        IS_MEASURED = "measured",
        CAN_GO_BACK = "go-back",
        HAS_PLAN = "plan",
        IS_ENDLESS = "endless",
        HAS_FIRST_TRY = "first-try",
        HAS_PAR = "in-par",
    }
    controls {
        ORDER = "order",
        PREPARED = "prepared",
    }
    dialogs {
        LABS_DIALOG = "labs",
        ENDLESS_DIALOG = "endless",
    }
}
