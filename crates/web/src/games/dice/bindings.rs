//! The names in `www/games/dice/table.html`.

use crate::shell::bindings;

/// The setting that holds the slug of the puzzle last opened.
pub(crate) const LAST_OPENED: &str = "puzzle";
/// The attribute that holds the record of the game so far, for the widgets of the dialogs.
pub(crate) const RECORD: &str = "data-record";

bindings! {
    root "[data-game=dice] [data-table]";
    actions {
        MoreHelp = "more-help",
        Edit = "edit",
        OpenPlan = "plan",
        /// Its value is the attacks, as JSON.
        PlayPlan = "planned",
    }
    unlisted_actions {
        OpenLabs = "labs",
        /// Its value is the puzzle's slug.
        OpenPuzzle = "open",
        NextPuzzle = "next-puzzle",
        OpenEndless = "endless",
        ResumeEndless = "resume-endless",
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
    }
    flags {
        IS_DEALT = "dealt",
        IS_STUCK = "stuck",
        CAN_GO_BACK = "go-back",
        IS_ENDLESS = "endless",
        HAS_FIRST_TRY = "first-try",
        HAS_PAR = "in-par",
    }
    controls {
        ORDER = "order",
        PREPARED = "prepared",
        PLANNED = "planned",
    }
    dialogs {
        LABS_DIALOG = "labs",
        ENDLESS_DIALOG = "endless",
        PLAN_DIALOG = "plan",
    }
}
