//! The names in `www/games/minefield/table.html`.

use games_core::minefield::{Field, Logic};

use crate::shell::bindings;

bindings! {
    root "[data-game=minefield] [data-table]";
    actions {
        ChooseSize = "size",
        OpenCustom = "open-custom",
        CheckCustom = "check-custom",
        PlayCustom = "custom",
        ToggleChances = "chances",
        CarryOn = "carry-on",
        ZoomIn = "zoom-in",
        ZoomOut = "zoom-out",
        ToggleWholeBoard = "whole-board",
        ChooseTool = "tool",
    }
    unlisted_actions {
        LayAndShare = "lay-and-share",
    }
    fields {
        MINES_LEFT = "mines-left",
        CUSTOM_PROBLEM = "custom-problem",
        CLEARED = "cleared",
        FLAGS = "flags",
        MOVES = "moves",
        SEARCH = "search",
        PROVED = "proved",
    }
    flags {
        CAN_CARRY_ON = "lost",
        HAS_WORKING = "working",
        IS_LARGE = "large",
    }
    controls {
        STRICT = "strict",
        NUMBERS_FLAG = "numbers-flag",
        HOLD_MS = "hold-ms",
        WIDTH = "width",
        HEIGHT = "height",
        MINES = "mines",
        TYPED_WIDTH = "typed-width",
        TYPED_HEIGHT = "typed-height",
        TYPED_MINES = "typed-mines",
    }
    choices {
        SIZE: Size = "size" {
            "small" => Size::Standard(Field::SMALL),
            "medium" => Size::Standard(Field::MEDIUM),
            "large" => Size::Standard(Field::LARGE),
            "custom" => Size::Custom,
        }
        LOGIC: Logic = "logic" {
            "Simple" => Logic::Simple,
            "Pairs" => Logic::Pairs,
            "Full" => Logic::Full,
        }
        TOOL: Tool = "tool" {
            "dig" => Tool::Dig,
            "flag" => Tool::Flag,
        }
    }
    dialogs {
        CUSTOM = "custom",
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Size {
    Standard(Field),
    /// The one last sent from the dialog.
    Custom,
}

/// What a tap does to a hidden square.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    Dig,
    Flag,
}
