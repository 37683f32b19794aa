//! All that is said about a game.

use games_core::{
    Game, History, Outcome,
    dice::{
        Advice, Attack, Branch, Dice, DiceLab, Draft, Findings, Flaw, Goal, Loss, Mechanic, Owner,
        Par, Proof, Tile, Totals,
    },
    session::{Phase, Place, Session},
};
use serde::{Deserialize, Serialize};

use crate::shell::{format, table::Ending};

// What a puzzle is called, and what it asks.

pub(crate) struct Heading {
    /// Where the puzzle is from.
    pub(crate) source: String,
    pub(crate) name: String,
}

pub(crate) fn heading(session: &Session<DiceLab>) -> Heading {
    let (puzzle, place) = (session.setup().puzzle(), session.place());
    let own_name = match session.phase() {
        Phase::Dealing | Phase::Failed => "",
        _ => puzzle.name.as_str(),
    };
    let place_name = format::place(place, &session.origin(), session.today());
    let (source, name) = match place {
        Place::Puzzle(_) => (puzzle.lab.as_str(), own_name),
        Place::Daily(_) => ("Daily", place_name.as_str()),
        Place::SecondDaily(_) => ("Faces daily", place_name.as_str()),
        Place::Free if !puzzle.name.is_empty() => (puzzle.lab.as_str(), own_name),
        Place::Free => (puzzle.lab.as_str(), "Without end"),
        Place::Demo | Place::Drill => ("", "A random map"),
        // No dealt puzzle has a name, and a link does not say which day's it is.
        Place::Saved(_) | Place::Replay if own_name.is_empty() => {
            (puzzle.lab.as_str(), place_name.as_str())
        }
        Place::Saved(_) | Place::Replay => (place_name.as_str(), own_name),
    };
    Heading { source: source.into(), name: name.into() }
}

/// What a screen reader hears as a puzzle opens.
pub(crate) fn introduction(session: &Session<DiceLab>) -> String {
    let puzzle = session.setup().puzzle();
    format!("{}. {}. {}", heading(session).name, goal(puzzle), puzzle.intro)
}

pub(crate) fn goal(map: &Draft) -> String {
    match map.goal {
        Goal::Own(count) => format!("Own {count} tiles"),
        Goal::Capture if map.tiles.iter().filter(|tile| tile.target).count() == 1 => {
            "Take the star".into()
        }
        Goal::Capture => "Take every star".into(),
        Goal::Eliminate => "Take every rival tile".into(),
        // One that has no words here yet reads as it does in its file.
        other => other.to_string(),
    }
}

pub(crate) fn effect(mechanic: Mechanic, dice: Dice) -> &'static str {
    match mechanic {
        Mechanic::Vanguard if dice == Dice::Faces => "first attack counts +7",
        Mechanic::Plunder if dice == Dice::Faces => "first capture gains a 3 and a 4",
        Mechanic::Fortress if dice == Dice::Faces => "defends with +3",
        Mechanic::Vanguard => "first attack counts +2",
        Mechanic::Plunder => "first capture gains 2",
        Mechanic::Absorber => "gain the dice you beat",
        Mechanic::Fortress => "defends with +1",
        Mechanic::Tower => "reaches two steps",
        Mechanic::Portal => "joins two tiles",
        // One that has no words here yet shows only its name.
        _ => "",
    }
}

pub(crate) fn novelty(mechanic: Mechanic) -> String {
    format!("New rule: {}", format::capitalised(mechanic.name()))
}

// Tiles and attacks.

pub(crate) const CHOOSE_FIRST: &str = "Choose one of your stacks first.";
pub(crate) const RESTARTED: &str = "Back at the start.";

/// "B2, yours, 4 dice, tower", or "B2, rival, 3 dice, total 10: 1 3 6".
pub(crate) fn tile(map: &Draft, tile: &Tile) -> String {
    let owner = match tile.owner {
        Owner::Player => "yours",
        Owner::Opponent(_) => "rival",
        Owner::Neutral => "neutral",
    };
    let mut label = format!("{}, {owner}, {}", tile.name(), stack(tile));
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

fn stack(tile: &Tile) -> String {
    let mut words = format!("{} {}", tile.dice, if tile.dice == 1 { "die" } else { "dice" });
    if tile.has_faces() {
        words += &format!(", total {}:", tile.strength());
        tile.faces.iter().for_each(|face| words += &format!(" {face}"));
    }
    words
}

/// "4 + 2 against 5 wins".
pub(crate) fn outcome(totals: Totals) -> String {
    format!("{totals} {}", if totals.wins() { "wins" } else { "is not enough" })
}

/// "4+2 v 5", to fit on a tile.
pub(crate) fn short_totals(totals: Totals) -> String {
    let [attack, defence] = totals.sides().map(|(strength, extra)| match extra {
        0 => strength.to_string(),
        _ => format!("{strength}+{extra}"),
    });
    format!("{attack} v {defence}")
}

/// "B1 takes C2".
pub(crate) fn attack(map: &Draft, attack: Attack) -> String {
    format!("{} takes {}", map.tiles[attack.from()].name(), map.tiles[attack.to()].name())
}

/// An attack that has just been made on this map.
pub(crate) fn capture(map: &Draft, made: Attack, totals: Totals) -> String {
    let (taken, left) = (attack(map, made), stack(&map.tiles[made.to()]));
    format!("{taken}, {totals}, and has {left}. {}.", to_go(map))
}

pub(crate) fn to_go(map: &Draft) -> String {
    format!("{} to go", map.shortfall())
}

/// What to do next, with or without a stack in hand. A newcomer is also told why.
pub(crate) fn guide(
    session: &Session<DiceLab>,
    stack: Option<usize>,
    is_new: bool,
) -> &'static str {
    let can_attack = session.game().attacks().any(|attack| Some(attack.from()) == stack);
    match (stack, is_new, session.history().played()) {
        (None, true, _) => "Tap a stack of your white dice.",
        (None, false, _) => "Choose a stack.",
        _ if !can_attack => "This stack cannot beat anything in its reach.",
        (_, true, 0) => "Now tap an outlined tile. The higher number wins.",
        (_, true, 1) => "One die stayed behind. The rest can go on.",
        _ => "Take an outlined tile.",
    }
}

/// What a stack can take, for someone who cannot see it.
pub(crate) fn choices(game: &DiceLab, from: usize) -> String {
    let (tiles, mut choices) = (game.map().tiles, String::new());
    for attack in game.attacks().filter(|attack| attack.from() == from) {
        if let Ok(totals) = game.totals(attack) {
            let separator = if choices.is_empty() { "" } else { "; " };
            choices += &format!("{separator}{}, {totals}", tiles[attack.to()].name());
        }
    }
    let all = if choices.is_empty() { "nothing" } else { &choices };
    format!("{} chosen. It can take {all}.", tiles[from].name())
}

// The proof, and the ending.

pub(crate) fn proof(proof: &Proof) -> String {
    let attacks = |par: Par| format::count(u64::from(par.attacks), "attack");
    match *proof {
        Proof::Searching => "Checking that this can be won…".into(),
        Proof::Solvable(par) => format!("This can be won, in {}.", attacks(par)),
        Proof::Softened(_, date) => {
            format!("This can be won, but is easy for a {}.", date.weekday_name())
        }
        Proof::Nearest(_) => "This can be won, but is not quite what you asked for.".into(),
        Proof::SolvableByLuck(_) => "This can be won, but only by luck of the deal.".into(),
        Proof::Impossible => "This cannot be won: every way loses.".into(),
        Proof::Unproved => "Not proved: there are too many ways to try.".into(),
    }
}

pub(crate) fn ending(session: &Session<DiceLab>) -> Ending {
    if session.game().outcome() == Outcome::Lost {
        let short = format::count(session.game().map().shortfall(), "tile");
        return Ending {
            title: "No attacks left".into(),
            detail: format!("You are {short} short. You can undo, or start again."),
            to_share: format!("Stuck, {short} short"),
            next: Some("Start again"),
        };
    }
    let medals = session.medals();
    let title = match session.tries() {
        _ if medals.first_try => "Solved, first try".into(),
        tries @ 2.. if !session.is_helped() => format!("Solved, {} try", format::ordinal(tries)),
        _ => "Solved".into(),
    };
    let played = session.history().played();
    let (mut attacks, mut level, mut traps) = (format::count(played, "attack"), None, None);
    if let Some(report @ &Findings { level: Some(found), par: Some(par), .. }) = session.evidence()
    {
        attacks += &match played == usize::from(par) {
            true => ", the fewest possible".into(),
            false => format!("; {par} would do"),
        };
        let faces = if session.setup().puzzle().dice == Dice::Faces { ", with faces" } else { "" };
        level = Some(format!("Level {found}{faces}. "));
        traps = (report.traps > 0).then(|| {
            format!(" You avoided {} on the first move.", format::count(report.traps, "trap"))
        });
    }
    let first_try = if medals.first_try { "🥇 " } else { "" };
    let par = if medals.par { " 🎯" } else { "" };
    Ending {
        detail: format!("{attacks}.{}", traps.unwrap_or_default()),
        to_share: format!("{}{first_try}{title}: {attacks}{par}", level.unwrap_or_default()),
        title,
        next: match session.place() {
            Place::Demo | Place::Drill | Place::Daily(_) | Place::SecondDaily(_) => None,
            Place::Puzzle(_) | Place::Free => Some("Next puzzle"),
            Place::Saved(_) | Place::Replay => Some("The labs"),
        },
    }
}

// Hints, as steps that each give away a little more. The worker words them.

/// What a hint says and draws.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "ListedHint", into = "ListedHint")]
pub(crate) struct Hint {
    /// Three steps, or one sentence.
    pub(crate) steps: Vec<String>,
    /// The attack to make or, if the game is lost, the one that lost it.
    pub(crate) attack: Option<Attack>,
    pub(crate) ringed: Option<usize>,
    /// The index of that losing attack in the record.
    pub(crate) blunder: Option<usize>,
}

/// A page reads a list with less code than an object.
type ListedHint = (Vec<String>, Option<Attack>, Option<usize>, Option<usize>);

impl From<ListedHint> for Hint {
    fn from((steps, attack, ringed, blunder): ListedHint) -> Self {
        Self { steps, attack, ringed, blunder }
    }
}

impl From<Hint> for ListedHint {
    fn from(Hint { steps, attack, ringed, blunder }: Hint) -> Self {
        (steps, attack, ringed, blunder)
    }
}

pub(crate) fn hint(advice: &Advice, branches: &[Branch], history: &History<DiceLab>) -> Hint {
    let only = |sentence: &str| Hint { steps: vec![sentence.into()], ..Hint::default() };
    match *advice {
        Advice::Winnable(ref attacks) if let Some(&next) = attacks.first() => {
            way_to_win(next, attacks.len(), branches, history)
        }
        Advice::LostAt(blunder) => where_it_was_lost(blunder, history),
        Advice::Impossible => only("This map could never be won. It is not your fault."),
        Advice::Unknown => only("This map has too many ways to play for a hint."),
        _ => only("There is no hint for this position."),
    }
}

fn way_to_win(next: Attack, left: usize, branches: &[Branch], history: &History<DiceLab>) -> Hint {
    let traps = branches.iter().filter(|branch| branch.solutions == 0).count();
    let reason = match traps {
        0 => "The shortest way begins from the ringed stack.".into(),
        _ => format!(
            "{traps} of your {} attacks would lose. The ringed stack has one that wins.",
            branches.len()
        ),
    };
    let totals =
        history.game().totals(next).map(|totals| format!(": {totals}")).unwrap_or_default();
    let steps = vec![
        format!("You can still win, in {}.", format::count(left, "attack")),
        reason,
        format!("Follow the arrow. {}{totals}.", attack(history.record().setup.puzzle(), next)),
    ];
    Hint { steps, attack: Some(next), ringed: Some(next.from()), blunder: None }
}

fn where_it_was_lost(blunder: usize, history: &History<DiceLab>) -> Hint {
    let (record, which) = (history.record(), format::ordinal(blunder as u64 + 1));
    let (Loss { why, stranded }, lost_by) =
        (Loss::after(record, blunder + 1), record.moves[blunder]);
    let blame = format!("Your {which} attack lost it: {why}.");
    // With no attack left, the player knows already that it is lost.
    let steps = match history.game().outcome().is_over() {
        true => vec![blame],
        false => {
            let remedy = format!("Go back to before “{}”.", attack(record.setup.puzzle(), lost_by));
            vec!["This can no longer be won.".into(), blame, remedy]
        }
    };
    Hint { steps, attack: Some(lost_by), ringed: stranded, blunder: Some(blunder) }
}

// The editor.

/// What to paint next.
pub(crate) fn flaw(flaw: Flaw, map: &Draft) -> String {
    let name = |tile: usize| map.tiles[tile].name();
    match (flaw, map.goal) {
        (Flaw::TooManyTiles, _) => {
            let extra = map.tiles.len() - Draft::MAX_TILES;
            format!("A map has at most {} tiles. Erase {extra}.", Draft::MAX_TILES)
        }
        (Flaw::NoMap | Flaw::NoPlayer, _) => "Paint a tile of your own to start from.".into(),
        (Flaw::LonePortal(tile), _) => {
            format!("The portal on {} needs a second one to lead to.", name(tile))
        }
        (Flaw::ThirdPortal(tile), _) => {
            format!("A map has two portals or none. Take one away, such as {}.", name(tile))
        }
        (Flaw::GoalMet, Goal::Capture) => "Put a star on a tile that is not yours.".into(),
        (Flaw::GoalMet, Goal::Eliminate) => "There is no rival to beat yet. Paint one.".into(),
        (Flaw::GoalMet, _) => "You own that many tiles already. Raise the goal.".into(),
    }
}
