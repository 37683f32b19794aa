//! The names in `templates/table.html`, the frame around every game.

use crate::shell::bindings;

bindings! {
    root "[data-table]";
    actions {
        New = "new",
        /// A mode or a size has been changed.
        Choose = "choose",
        /// The obvious step after an ending.
        Next = "next",
        Retry = "retry",
        Undo = "undo",
        Restart = "restart",
        BringBack = "bring-back",
        Hint = "hint",
        Dismiss = "dismiss",
        /// The explainer's switch.
        ToggleFault = "broken",
        ShareBoard = "share-board",
        ShareReplay = "share-replay",
        Replay = "replay",
        /// Its value is the record that leads to the position.
        OpenDrill = "drill",
        /// A review or a drill has something to draw: the moves to stop after, if any, a space, and a sketch.
        ShowMoment = "moment",
        PlayFromHere = "play-from-here",
        Rematch = "rematch",
        ToggleReplay = "toggle-replay",
        Scrub = "scrub",
        ChangeSpeed = "speed",
        CloseReplay = "close-replay",
    }
    unlisted_actions {
        Redo = "redo",
    }
    fields {
        PLACE = "place",
        TIME = "time",
        MESSAGE = "message",
        GUIDE = "guide",
        PROOF = "proof",
        ENDING_TITLE = "ending-title",
        ENDING_DETAIL = "ending-detail",
        NEXT = "next",
        REPLAY_PLACE = "replay-place",
        CLOSE_REPLAY = "close-replay",
    }
    flags {
        FREE = "free",
        HAS_MESSAGE = "message",
        HAS_GUIDE = "guide",
        REPLACED = "replaced",
        NEWCOMER = "newcomer",
        FAILED = "failed",
        HAS_NEXT = "next",
        STOPPED = "stopped",
        BEGUN = "begun",
        OVER = "over",
        REPLAYING = "replay",
        REVIEWING = "reviewing",
        RACING = "racing",
        REMATCH = "rematch",
        HAS_TOPIC = "topic",
        HAS_MORE_HINT = "more-hint",
        REPLAY_RUNNING = "replay-running",
    }
    controls {
        FAULT = "broken",
        SCRUBBER = "scrub",
        SPEED = "speed",
    }
    dialogs {
        HELP = "help",
        EVIDENCE = "evidence",
    }
    parts {
        BOARD = ".board",
        MESSAGE_BOX = ".message",
        TOPIC_LINK = ".message .topic",
        PROOF_LINE = ".proof",
        NEXT_DAILY = ".next-daily",
    }
}
