//! A puzzle as it is written down, before any check.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Dice, Faces, Owner, Tile};

/// What ends a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Hold at least this many tiles.
    Own(u8),
    /// Take every target.
    Capture,
    /// Take every opponent's tile. Neutral ones may stay.
    #[default]
    Eliminate,
}

/// A rule that only some puzzles have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mechanic {
    /// The first attack counts two extra dice, or with faces seven points. They do not move with
    /// the stack.
    Vanguard,
    /// The first tile captured gains two dice: with faces, a 3 and a 4.
    Plunder,
    /// After every win the moving stack gains the defender's dice.
    Absorber,
    /// A tile that defends as one die more, or with faces as three points more.
    Fortress,
    /// A tile from which a stack also reaches two steps away.
    Tower,
    /// Two tiles that are neighbours.
    Portal,
}

impl Mechanic {
    /// The bonuses, then the marks on tiles.
    pub const ALL: [Self; 6] =
        [Self::Vanguard, Self::Plunder, Self::Absorber, Self::Fortress, Self::Tower, Self::Portal];

    /// The lower-case English word.
    pub const fn name(self) -> &'static str {
        ["vanguard", "plunder", "absorber", "fortress", "tower", "portal"][self as usize]
    }

    /// The mechanic of that name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mechanic| mechanic.name().eq_ignore_ascii_case(name))
    }

    /// Whether it belongs to the whole turn rather than to a tile.
    pub const fn is_bonus(self) -> bool {
        matches!(self, Self::Vanguard | Self::Plunder | Self::Absorber)
    }

    pub(super) fn mark(self, tile: &mut Tile) -> Option<&mut bool> {
        match self {
            Self::Fortress => Some(&mut tile.fortress),
            Self::Tower => Some(&mut tile.tower),
            Self::Portal => Some(&mut tile.portal),
            Self::Vanguard | Self::Plunder | Self::Absorber => None,
        }
    }
}

/// What keeps a draft from being a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// It has more than [`Draft::MAX_TILES`].
    TooManyTiles,
    /// It has no tile.
    NoMap,
    /// The player has no tile.
    NoPlayer,
    /// The tile of this index is the only portal.
    LonePortal(usize),
    /// The tile of this index is a third portal.
    ThirdPortal(usize),
    /// The goal asks for nothing that the player lacks.
    GoalMet,
}

/// A puzzle being made, which may be anything. It prints as a puzzle file, and reading that file
/// is how it becomes a [`Puzzle`](super::Puzzle).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// Its title, or nothing.
    pub name: String,
    /// A line to read before playing, or nothing.
    pub intro: String,
    /// The lab that it belongs to, or nothing.
    pub lab: String,
    /// The level that its file claims. The solver's is the one that counts.
    pub level: Option<u8>,
    /// The rules that it is played by.
    pub dice: Dice,
    /// What ends it.
    pub goal: Goal,
    /// The mechanics that belong to the whole turn.
    pub bonuses: Vec<Mechanic>,
    /// The map, in reading order. An attack names tiles by their places here.
    pub tiles: Vec<Tile>,
}

impl Draft {
    /// The most tiles on a map, which keeps it readable on a phone.
    pub const MAX_TILES: usize = 15;

    /// Whether a mechanic is in play.
    pub fn has(&self, mechanic: Mechanic) -> bool {
        let marked = |&(mut tile): &Tile| mechanic.mark(&mut tile).is_some_and(|mark| *mark);
        self.bonuses.contains(&mechanic) || self.tiles.iter().any(marked)
    }

    /// Every mechanic in play.
    pub fn mechanics(&self) -> impl Iterator<Item = Mechanic> {
        Mechanic::ALL.into_iter().filter(|&mechanic| self.has(mechanic))
    }

    /// Whether the goal asks for this very tile.
    pub fn wants(&self, tile: &Tile) -> bool {
        match self.goal {
            Goal::Own(_) => false,
            Goal::Capture => tile.target,
            Goal::Eliminate => matches!(tile.owner, Owner::Opponent(_)),
        }
    }

    /// How many tiles the goal still asks for.
    pub fn shortfall(&self) -> usize {
        let unowned = self.tiles.iter().filter(|tile| tile.owner != Owner::Player);
        match self.goal {
            Goal::Own(count) => {
                (usize::from(count) + unowned.count()).saturating_sub(self.tiles.len())
            }
            _ => unowned.filter(|tile| self.wants(tile)).count(),
        }
    }

    pub(super) fn flaw(&self) -> Option<Flaw> {
        let mut portals = (0..self.tiles.len()).filter(|&index| self.tiles[index].portal);
        Some(match [portals.next(), portals.next(), portals.next()] {
            _ if self.tiles.len() > Self::MAX_TILES => Flaw::TooManyTiles,
            _ if self.tiles.is_empty() => Flaw::NoMap,
            _ if self.tiles.iter().all(|tile| tile.owner != Owner::Player) => Flaw::NoPlayer,
            [Some(lone), None, _] => Flaw::LonePortal(lone),
            [_, _, Some(third)] => Flaw::ThirdPortal(third),
            _ if self.shortfall() == 0 => Flaw::GoalMet,
            _ => return None,
        })
    }

    /// The same map and the same numbers of dice, with their faces rubbed off.
    pub(super) fn with_lab_dice(&self) -> Self {
        let tiles = self.tiles.iter().map(|&tile| Tile { faces: Faces::default(), ..tile });
        Self { dice: Dice::Lab, tiles: tiles.collect(), ..self.clone() }
    }

    pub(super) fn remove(&mut self, mechanic: Mechanic) {
        self.bonuses.retain(|&bonus| bonus != mechanic);
        self.tiles.iter_mut().filter_map(|tile| mechanic.mark(tile)).for_each(|mark| *mark = false);
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Own(count) => write!(out, "own {count}"),
            Self::Capture => out.write_str("capture"),
            Self::Eliminate => out.write_str("eliminate"),
        }
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let bonuses: Vec<_> = self.mechanics().filter(|m| m.is_bonus()).map(|m| m.name()).collect();
        let keys = [
            ("name", self.name.as_str()),
            ("lab", &self.lab),
            ("level", &self.level.map(|level| level.to_string()).unwrap_or_default()),
            ("intro", &self.intro),
            ("dice", if self.dice == Dice::Faces { self.dice.name() } else { "" }),
            ("goal", &self.goal.to_string()),
            ("bonuses", &bonuses.join(" ")),
        ];
        for (key, value) in keys.into_iter().filter(|(_, value)| !value.is_empty()) {
            writeln!(out, "{key}: {value}")?;
        }
        writeln!(out)?;
        for row in 0..=self.tiles.iter().map(|tile| tile.row).max().unwrap_or(0) {
            let tiles = || self.tiles.iter().filter(move |tile| tile.row == row);
            for column in 0..=tiles().map(|tile| tile.column).max().unwrap_or(0) {
                out.write_str(if column > 0 || row % 2 == 1 { " " } else { "" })?;
                match tiles().find(|tile| tile.column == column) {
                    Some(tile) => tile.fmt(out),
                    None => out.write_str(".."),
                }?;
            }
            writeln!(out)?;
        }
        Ok(())
    }
}
