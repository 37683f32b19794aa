//! The names in `www/games/dice/pages/editor.html`.

use games_core::dice::Goal;

use super::sheet::Brush;
use crate::shell::bindings;

bindings! {
    root "#editor";
    actions {
        Undo = "undo",
        Clear = "clear",
        Share = "share",
        Play = "play",
        TypeText = "text",
        ChangeName = "name",
        ChangeGoal = "goal",
        ChangeCount = "count",
        ToggleVanguard = "vanguard",
        TogglePlunder = "plunder",
        ToggleAbsorber = "absorber",
    }
    unlisted_actions {
        OpenOtherDraft = "other-draft",
    }
    fields {
        OTHER_DRAFTS = "other-drafts",
        VERDICT = "verdict",
        FIGURES = "figures",
    }
    flags {
        GOAL_HAS_COUNT = "own",
        HAS_OTHER_DRAFTS = "other-drafts",
    }
    controls {
        TEXT = "text",
        NAME = "name",
        COUNT = "count",
        VANGUARD = "vanguard",
        PLUNDER = "plunder",
        ABSORBER = "absorber",
    }
    choices {
        BRUSH: Brush = "brush" {
            "yours" => Brush::Yours,
            "rival" => Brush::Rival,
            "neutral" => Brush::Neutral,
            "fewer" => Brush::Fewer,
            "erase" => Brush::Erase,
            "fortress" => Brush::Fortress,
            "tower" => Brush::Tower,
            "portal" => Brush::Portal,
            "star" => Brush::Star,
        }
        GOAL: Goal = "goal" {
            // How many is in `COUNT`.
            "own" => Goal::Own(0),
            "capture" => Goal::Capture,
            "eliminate" => Goal::Eliminate,
        }
    }
    parts {
        PROOF_LINE = ".proof",
    }
}
