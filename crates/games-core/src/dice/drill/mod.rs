//! Drills: the only good opening, with each mechanic.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{
    Advice, Attack, Brief, Dice, DiceLab, Draft, Loss, Mechanic, Puzzle, STEPS, Tile, advise,
    branches,
};
use crate::{
    Budget, Game, History, Random, Record,
    english::count,
    practice::{Drill, Drilled, Line, Mark, Scene, Task, Topic},
};

/// A try that takes longer is dropped for another.
const STEPS_A_TRY: u64 = 60_000;
/// With fewer, a guess would do.
const FEWEST_OPENINGS: usize = 3;

const fn topic(key: &'static str, level: u8, title: &'static str, idea: &'static str) -> Topic {
    Topic::new(DiceLab::ID, key, level, title, idea)
}

/// The rule set and the mechanic that a topic's key names.
fn subject(topic: &Topic) -> (Dice, Option<Mechanic>) {
    match topic.key.strip_prefix(Dice::Faces.name()) {
        Some(rest) => (Dice::Faces, Mechanic::named(rest.trim_start_matches('-'))),
        None => (Dice::Lab, Mechanic::named(topic.key)),
    }
}

impl Drilled for DiceLab {
    type Task = KeepTheWin;

    #[rustfmt::skip]
    const TOPICS: &'static [Topic] = &[
        topic("opening", 1, "The first attack", "More dice win, and each attack leaves one behind. So look at the biggest stack that you must beat, and work back."),
        topic("fortress", 2, "Fortress", "A walled tile defends as one die more. Get to it while your stack is still tall enough."),
        topic("vanguard", 2, "Vanguard", "Your first attack counts two extra dice. Spend them on a tile that nothing could beat later."),
        topic("plunder", 3, "Plunder", "The first tile that you take gains two dice. Give them to the stack that has most to do."),
        topic("tower", 3, "Tower", "A stack on a tower can also attack two steps away. See what only the tower can reach."),
        topic("faces", 3, "Visible faces", "The higher total wins, and the lowest die stays behind. A stack’s total says what it can beat, and its number of dice how far it can go."),
        topic("portal", 4, "Portal", "The two purple tiles are neighbours. The short way across the map may be through them."),
        topic("absorber", 4, "Absorber", "After every win your stack gains the defender’s dice. Eat the small stacks in an order that leads to the big ones."),
        topic("faces-vanguard", 4, "Faces and Vanguard", "With faces, your first attack counts seven points more. A long stack of low dice may need them more than a short one of sixes."),
        topic("faces-absorber", 5, "Faces and Absorber", "You gain the defender’s dice, faces and all, and leave your lowest. A single low die adds nothing, but carries you one tile further."),
    ];

    fn pose(topic: &Topic, random: &mut Random) -> Option<Drill<Self>> {
        let (dice, mechanic) = subject(topic);
        let mechanics = Vec::from_iter(mechanic);
        // Two stacks can open in either order, unless a bonus goes to the first.
        let stacks = Some(if matches!(mechanics[..], [Mechanic::Vanguard | Mechanic::Plunder]) {
            2
        } else {
            1
        });
        let brief = Brief { dice, mechanics, stacks, par: 3..=5, most_tiles: 11, ..Brief::new(2) };
        let puzzle = brief.invent(random, &mut Budget::new(STEPS_A_TRY)).ok()?;
        let game = DiceLab::new(puzzle.clone());
        let is_choice =
            game.attacks().count() >= FEWEST_OPENINGS && KeepTheWin.answers(&game).len() == 1;
        is_choice.then(|| Drill { record: Record::new(puzzle.into()), task: KeepTheWin })
    }

    fn of_moment(before: &History<Self>, _: (Attack, Option<usize>)) -> Option<Drill<Self>> {
        Some(Drill { record: before.record().clone(), task: KeepTheWin })
    }

    /// Mirrored, and without the name and the intro, which would give it away.
    fn disguise(drill: Drill<Self>, random: &mut Random) -> Drill<Self> {
        let (old, ways) = (drill.record.setup.puzzle(), 1 + random.below(3));
        let moved = mirrored(&old.tiles, ways & 1 == 1, ways & 2 == 2);
        let mut tiles = moved.clone();
        tiles.sort_by_key(|tile| (tile.row, tile.column));
        let new_place =
            |old: usize| tiles.iter().position(|tile| *tile == moved[old]).unwrap_or(old);
        let moves = drill
            .record
            .moves
            .iter()
            .map(|it| Attack::new(new_place(it.from()), new_place(it.to())));
        let moves = moves.collect();
        let draft = Draft {
            dice: old.dice,
            goal: old.goal,
            bonuses: old.bonuses.clone(),
            tiles,
            ..Draft::default()
        };
        // A map of the greatest size may have no room to be mirrored in.
        let Ok(puzzle) = draft.to_string().parse::<Puzzle>() else { return drill };
        Drill { record: Record { setup: puzzle.into(), moves }, task: KeepTheWin }
    }
}

/// Every other row sits half a tile to the right, so each axis lies where that stays true.
fn mirrored(tiles: &[Tile], across: bool, down: bool) -> Vec<Tile> {
    let halves = |tile: &Tile| 2 * tile.column + tile.row % 2;
    let width = tiles.iter().map(halves).max().unwrap_or(0).next_multiple_of(2);
    let height = tiles.iter().map(|tile| tile.row).max().unwrap_or(0).next_multiple_of(2);
    let mirror = |tile: &Tile| Tile {
        row: if down { height - tile.row } else { tile.row },
        column: if across { (width - halves(tile)) / 2 } else { tile.column },
        ..*tile
    };
    tiles.iter().map(mirror).collect()
}

/// Make an attack after which the goal can still be met.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct KeepTheWin;

/// The attacks that win from the end of a line.
fn way_to_win(line: &Line<DiceLab>) -> Option<Vec<Attack>> {
    match advise(&History::replay(line.record().clone()).ok()?, &mut Budget::new(STEPS)) {
        Advice::Winnable(attacks) => Some(attacks),
        _ => None,
    }
}

/// A scene for each attack.
fn played_out(line: &Line<DiceLab>, attacks: &[Attack]) -> Vec<Scene<DiceLab>> {
    let scene = |(made, &attack): (usize, &Attack)| {
        let before = line.then(attacks[..made].iter().copied());
        let totals = before.game().totals(attack).ok()?;
        let end = if made + 1 == attacks.len() { ", and the goal is met" } else { "" };
        Some(before.then([attack]).scene(format!("This attack is {totals}{end}.")).moving())
    };
    attacks.iter().enumerate().filter_map(scene).collect()
}

impl Task<DiceLab> for KeepTheWin {
    fn sentence(&self, start: &DiceLab) -> String {
        match self.answers(start).len() {
            1 => "Only one attack keeps the goal in reach. Make it.".into(),
            _ => "Make an attack that keeps the goal in reach.".into(),
        }
    }

    fn answers(&self, start: &DiceLab) -> Vec<Attack> {
        let branches = branches(start, &mut Budget::new(STEPS)).unwrap_or_default();
        branches.iter().filter(|branch| branch.solutions > 0).map(|branch| branch.attack).collect()
    }

    fn mark(&self, line: &Line<DiceLab>, &attack: &Attack) -> Mark<DiceLab> {
        let after = line.then([attack]);
        if let Some(rest) = way_to_win(&after) {
            let text = match rest.len() {
                0 => "That meets the goal.".into(),
                more => format!("From here it takes {} to win.", count(more, "more attack")),
            };
            return Mark::Right([vec![after.scene(text)], played_out(&after, &rest)].concat());
        }
        let Loss { why, stranded } = Loss::after(after.record(), usize::MAX);
        let sketch = way_to_win(line).and_then(|way| Some((*way.first()?, stranded)));
        Mark::Wrong(vec![Scene {
            sketch,
            ..line.scene(format!("That attack loses: {why}.")).before(attack)
        }])
    }

    fn solution(&self, line: &Line<DiceLab>) -> Vec<Scene<DiceLab>> {
        let way = way_to_win(line).unwrap_or_default();
        let text = format!("The ticked attack wins, in {}.", count(way.len(), "attack"));
        let opening = way.first().map(|&first| line.scene(text).marking((first, None)));
        opening.into_iter().chain(played_out(line, &way)).collect()
    }
}
