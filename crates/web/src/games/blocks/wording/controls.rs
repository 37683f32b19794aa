//! The names of keys and of what they do, and the hint that lists them.

use games_core::blocks::Action;

pub(crate) const PRESS_A_KEY: &str = "Press a key…";

/// What a key does. `Wait` pauses.
pub(crate) fn command(action: Action) -> &'static str {
    match action {
        Action::Left => "Move left",
        Action::Right => "Move right",
        Action::Down => "Soft drop",
        Action::Drop => "Hard drop",
        Action::Clockwise => "Turn right",
        Action::Anticlockwise => "Turn left",
        Action::Flip => "Half turn",
        Action::Hold => "Hold",
        Action::Wait => "Pause",
        _ => "Another move",
    }
}

/// What a QWERTY keyboard has on the key with this code.
pub(crate) fn key(code: &str) -> &str {
    match code {
        "" => "None",
        "ShiftLeft" => "Shift",
        "ArrowLeft" => "←",
        "ArrowRight" => "→",
        "ArrowUp" => "↑",
        "ArrowDown" => "↓",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).unwrap_or(code),
    }
}

/// A hint. The game's page never calls this: its worker does.
pub(crate) fn advice(plan: &[Action]) -> String {
    let step = |run: &[Action]| match run[0] {
        Action::Left => format!("left {}", run.len()),
        Action::Right => format!("right {}", run.len()),
        Action::Drop => "drop".into(),
        other => command(other).to_ascii_lowercase(),
    };
    let steps: Vec<String> = plan.chunk_by(|one, next| one == next).map(step).collect();
    format!("Try: {}.", steps.join(", "))
}
