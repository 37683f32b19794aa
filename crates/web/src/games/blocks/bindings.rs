//! The names in `www/games/blocks/table.html`.

use games_core::blocks::Mode;

use crate::shell::bindings;

bindings! {
    root "[data-game=blocks] [data-table]";
    actions {
        TogglePause = "pause",
        TogglePad = "buttons",
        ResetKeys = "usual-keys",
        Demonstrate = "demonstrate",
        ChangeHandling = "handling",
        ChangeColours = "recolour",
    }
    unlisted_actions {
        /// Waits for a new key for one control.
        Rebind = "bind",
    }
    fields {
        SCORE = "score",
        LINES = "lines",
        PLAYED = "played",
        HUNDREDTHS = "hundredths",
        CARD_TITLE = "state",
        CARD_VERB = "go",
        CARD_BEST = "best",
        RESUME = "resume",
        KEY_LIST = "keys",
        KEY_BUTTONS = "bindings",
        KEY_NEWS = "key-news",
        PIECES = "pieces",
        PACE = "pace",
        LONGEST_WAIT = "longest-wait",
        SHAPE_WAIT = "shape-wait",
        SHAPE_LONGEST_WAIT = "shape-longest-wait",
    }
    flags {
        SHOWS_CARD = "waiting",
        RUNNING = "running",
        SHOWS_PAD = "pad",
        HAS_OWN_COLOURS = "own-colours",
        HAS_BAG = "has-bag",
    }
    controls {
        PAD_SWITCH = "buttons",
        FINESSE_SWITCH = "finesse",
        REPEAT_DELAY = "delay",
        REPEAT_RATE = "rate",
        SOFT_DROP_RATE = "soft-drop",
        PALETTE = "palette",
        COLOUR_I = "colour-i",
        COLOUR_O = "colour-o",
        COLOUR_T = "colour-t",
        COLOUR_S = "colour-s",
        COLOUR_Z = "colour-z",
        COLOUR_J = "colour-j",
        COLOUR_L = "colour-l",
    }
    choices {
        MODE: Mode = "mode" {
            "marathon" => Mode::Marathon,
            "sprint" => Mode::Sprint,
            "sprint20" => Mode::Sprint20,
            "sprint100" => Mode::Sprint100,
            "dig" => Mode::Dig,
            "attack" => Mode::Attack,
            "practice" => Mode::Practice,
        }
    }
    parts {
        BOARD = ".board",
        TABLE = ".table",
        STATUS = ".status",
        STOPWATCH = ".hundredths canvas",
        OPTIONS_DIALOG = "#options",
        PAD_LEFT = "[data-pad=left]",
        PAD_RIGHT = "[data-pad=right]",
        PAD_DOWN = "[data-pad=down]",
        PAD_DROP = "[data-pad=drop]",
        PAD_CLOCKWISE = "[data-pad=clockwise]",
        PAD_ANTICLOCKWISE = "[data-pad=anticlockwise]",
        PAD_FLIP = "[data-pad=flip]",
        PAD_HOLD = "[data-pad=hold]",
    }
}
