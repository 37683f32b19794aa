//! Tiles, attacks and what a stack can do, for the page and for a screen reader.

use games_core::dice::{Attack, DiceLab, Draft, Goal, Owner, Tile, Totals};

pub(crate) const CHOOSE_FIRST: &str = "Choose one of your stacks first.";
pub(crate) const RESTARTED: &str = "Back at the start.";

/// "B2, yours, 4 dice, tower".
pub(crate) fn tile(map: &Draft, tile: &Tile) -> String {
    let owner = match tile.owner {
        Owner::Player => "yours",
        Owner::Opponent(_) => "rival",
        Owner::Neutral => "neutral",
    };
    let mut label = format!("{}, {owner}, {}", tile.name(), dice(tile.dice));
    for (has_mark, mark) in [
        (tile.fortress, ", fortress"),
        (tile.tower, ", tower"),
        (tile.portal, ", portal"),
        (tile.target && map.goal == Goal::Capture, ", star"),
    ] {
        if has_mark {
            label += mark;
        }
    }
    label
}

fn dice(count: u8) -> String {
    format!("{count} {}", if count == 1 { "die" } else { "dice" })
}

/// "4 + 2 against 5 wins".
pub(crate) fn outcome(totals: Totals) -> String {
    format!("{totals} {}", if totals.wins() { "wins" } else { "is not enough" })
}

/// "4+2 v 5", to fit on a tile.
pub(crate) fn short_totals(totals: Totals) -> String {
    let side = |(dice, extra): (u8, u8)| match extra {
        0 => dice.to_string(),
        _ => format!("{dice}+{extra}"),
    };
    format!("{} v {}", side(totals.attack), side(totals.defence))
}

/// "B1 takes C2".
pub(crate) fn attack(map: &Draft, attack: Attack) -> String {
    format!("{} takes {}", map.tiles[attack.from()].name(), map.tiles[attack.to()].name())
}

/// An attack that has just been made on this map.
pub(crate) fn capture(map: &Draft, made: Attack, totals: Totals) -> String {
    let (taken, left) = (attack(map, made), dice(map.tiles[made.to()].dice));
    format!("{taken}, {totals}, and has {left}. {}.", to_go(map))
}

pub(crate) fn to_go(map: &Draft) -> String {
    format!("{} to go", map.shortfall())
}

/// The attacks that a stack would win.
fn wins(game: &DiceLab, from: usize) -> Vec<(Attack, Totals)> {
    let own = game.attacks().filter(|attack| attack.from() == from);
    own.filter_map(|attack| Some((attack, game.totals(attack).ok()?))).collect()
}

/// What a stack can take, for someone who can see where.
pub(crate) fn prospects(game: &DiceLab, from: usize) -> String {
    let mut different: Vec<String> = Vec::new();
    for (_, totals) in wins(game, from) {
        let totals = totals.to_string();
        if !different.contains(&totals) {
            different.push(totals);
        }
    }
    match different.len() {
        0 => "This stack has nothing in reach that it can beat.".into(),
        1..=3 => format!("Take an outlined tile: {}.", different.join(", or ")),
        _ => "Take any of the outlined tiles.".into(),
    }
}

/// What a stack can take, for someone who cannot.
pub(crate) fn choices(game: &DiceLab, from: usize) -> String {
    let tiles = game.map().tiles;
    let mut choices: Vec<String> = Vec::new();
    for (attack, totals) in wins(game, from) {
        choices.push(format!("{}, {totals}", tiles[attack.to()].name()));
    }
    let all = if choices.is_empty() { "nothing".into() } else { choices.join("; ") };
    format!("{} chosen. It can take {all}.", tiles[from].name())
}
