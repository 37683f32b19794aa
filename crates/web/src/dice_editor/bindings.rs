//! The names in `www/games/dice/pages/editor.html`.

use games_core::dice::{Brush, Goal, Mechanic, Owner};

use crate::shell::bindings;

bindings! {
    root "#editor";
    actions {
        Undo = "undo",
        Redo = "redo",
        ShowSolution = "solution",
        Clear = "clear",
        Share = "share",
        Play = "play",
        TypeText = "text",
        ChangeName = "name",
        ChangeGoal = "goal",
        ChangeCount = "count",
        ToggleFaces = "faces",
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
        TEXT_ERROR = "text-error",
        FIGURES = "figures",
    }
    flags {
        GOAL_HAS_COUNT = "own",
        HAS_FACES = "faces",
        HIDES_SOLUTION = "hidden-solution",
        HAS_OTHER_DRAFTS = "other-drafts",
    }
    controls {
        TEXT = "text",
        NAME = "name",
        COUNT = "count",
        FACES = "faces",
        VANGUARD = "vanguard",
        PLUNDER = "plunder",
        ABSORBER = "absorber",
    }
    choices {
        BRUSH: Brush = "brush" {
            "yours" => Brush::Claim(Owner::Player),
            "rival" => Brush::Claim(Owner::Opponent(1)),
            "neutral" => Brush::Claim(Owner::Neutral),
            "fewer" => Brush::Fewer,
            "erase" => Brush::Erase,
            "fortress" => Brush::Mark(Mechanic::Fortress),
            "tower" => Brush::Mark(Mechanic::Tower),
            "portal" => Brush::Mark(Mechanic::Portal),
            "star" => Brush::Star,
            "face-1" => Brush::Face(1),
            "face-2" => Brush::Face(2),
            "face-3" => Brush::Face(3),
            "face-4" => Brush::Face(4),
            "face-5" => Brush::Face(5),
            "face-6" => Brush::Face(6),
        }
        GOAL: Goal = "goal" {
            // How many is in `COUNT`.
            "own" => Goal::Own(0),
            "capture" => Goal::Capture,
            "eliminate" => Goal::Eliminate,
        }
    }
    parts {
        TEXT_BOX = "textarea",
        PROOF_LINE = ".proof",
    }
}
