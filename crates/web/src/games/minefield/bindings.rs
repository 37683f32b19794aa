//! The names in `www/games/minefield/table.html`.

use games_core::minefield::{Field, Logic};

use crate::shell::bindings;

bindings! {
    root "[data-game=minefield] [data-table]";
    actions {
        ChooseSize = "size",
        CheckCustom = "check-custom",
        PlayCustom = "custom",
        ToggleChances = "chances",
        CarryOn = "carry-on",
        ZoomIn = "zoom-in",
        ZoomOut = "zoom-out",
    }
    fields {
        MINES_LEFT = "mines-left",
        CUSTOM_PROBLEM = "custom-problem",
    }
    flags {
        CAN_CARRY_ON = "lost",
    }
    controls {
        WIDTH = "width",
        HEIGHT = "height",
        MINES = "mines",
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
    /// Whatever is typed in the dialog.
    Custom,
}

/// What a tap does to a hidden square.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tool {
    Dig,
    Flag,
}
