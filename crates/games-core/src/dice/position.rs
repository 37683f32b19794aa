//! The rules in packed form. The game and the solver both play by these and no others.
//!
//! A tile that the player does not own never changes, so a position is only the player's stacks,
//! and any set of tiles is one 16-bit mask.

use std::hash::{Hash, Hasher};

use super::{Attack, Dice, Draft, Faces, Goal, Mechanic, Owner, Tile, Totals, stack::Stack};

/// This total beats nine sixes in a fortress, and so anything.
const UNSTOPPABLE: usize = 58;

/// What the mechanics are worth. This is all that the two rule sets differ in.
struct Worth {
    vanguard: u8,
    fortress: u8,
    plunder: Faces,
}

impl Worth {
    const fn under(dice: Dice) -> Self {
        match dice {
            Dice::Lab => Self { vanguard: 2, fortress: 1, plunder: Faces::of(2, 1) },
            Dice::Faces => Self { vanguard: 7, fortress: 3, plunder: Faces::of(1, 3).with(4) },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Eq)]
pub(super) struct Position<S: Stack = Faces> {
    /// The player's stack on each tile; an empty one where the tile is someone else's.
    pub(super) stacks: [S; 16],
    pub(super) owned: u16,
    /// The stacks of two or more.
    pub(super) armed: u16,
}

impl<S: Stack> Position<S> {
    #[inline]
    pub(super) fn place(&mut self, tile: usize, stack: S) {
        self.stacks[tile] = stack;
        self.owned |= 1 << tile;
        self.armed = self.armed & !(1 << tile) | u16::from(stack.dice() >= 2) << tile;
    }
}

/// A single die never moves again, so its face makes no difference.
impl<S: Stack> PartialEq for Position<S> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.owned, self.armed) == (other.owned, other.armed)
            && tiles_in(self.armed).all(|tile| self.stacks[tile] == other.stacks[tile])
    }
}

impl<S: Stack> Hash for Position<S> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(u64::from(self.owned) << 16 | u64::from(self.armed));
        tiles_in(self.armed).for_each(|tile| self.stacks[tile].hash(hasher));
    }
}

/// All that stays the same through a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Rules<S: Stack = Faces> {
    pub(super) start: Position<S>,
    /// What a stack on each tile can get at, with towers and portals counted in.
    pub(super) reach: [u16; 16],
    /// The tiles that the goal names.
    pub(super) wanted: u16,
    tiles_to_own: u32,
    defenders: [S; 16],
    /// What a fortress adds to each tile's defence.
    walls: [u8; 16],
    /// For each attacking total, the tiles that it beats.
    beaten_by: [u16; UNSTOPPABLE + 1],
    vanguard: u8,
    plunder: S,
    absorber: bool,
}

impl<S: Stack> Rules<S> {
    pub(super) fn of(draft: &Draft) -> Self {
        let (worth, has) = (Worth::under(draft.dice), |bonus| draft.bonuses.contains(&bonus));
        let mut rules = Self {
            start: Position::default(),
            reach: [0; 16],
            wanted: 0,
            tiles_to_own: if let Goal::Own(count) = draft.goal { count.into() } else { 0 },
            defenders: [S::default(); 16],
            walls: [0; 16],
            beaten_by: [0; UNSTOPPABLE + 1],
            vanguard: if has(Mechanic::Vanguard) { worth.vanguard } else { 0 },
            plunder: if has(Mechanic::Plunder) { S::of(worth.plunder) } else { S::default() },
            absorber: has(Mechanic::Absorber),
        };
        for (index, tile) in draft.tiles.iter().enumerate() {
            rules.defenders[index] = S::of(tile.stack());
            if tile.owner == Owner::Player {
                rules.start.place(index, rules.defenders[index]);
            }
            for (earlier, other) in draft.tiles[..index].iter().enumerate() {
                let steps = tile.distance(other);
                rules.reach[index] |= u16::from(reaches(tile, other, steps)) << earlier;
                rules.reach[earlier] |= u16::from(reaches(other, tile, steps)) << index;
            }
            rules.wanted |= u16::from(draft.wants(tile)) << index;
            rules.walls[index] = if tile.fortress { worth.fortress } else { 0 };
            rules.beaten_by[usize::from(rules.defence(index)) + 1] |= 1 << index;
        }
        (1..=UNSTOPPABLE).for_each(|total| rules.beaten_by[total] |= rules.beaten_by[total - 1]);
        rules
    }

    /// Sets a goal that nothing meets.
    pub(super) fn forget_goal(&mut self) {
        self.tiles_to_own = u32::MAX;
    }

    #[inline]
    pub(super) fn is_won(&self, position: &Position<S>) -> bool {
        self.wanted & !position.owned == 0 && position.owned.count_ones() >= self.tiles_to_own
    }

    /// Every attack takes a tile, so none has been made while none has been taken.
    #[inline]
    pub(super) fn is_start(&self, position: &Position<S>) -> bool {
        position.owned == self.start.owned
    }

    #[inline]
    fn vanguard(&self, position: &Position<S>) -> u8 {
        if self.is_start(position) { self.vanguard } else { 0 }
    }

    pub(super) fn defence(&self, tile: usize) -> u16 {
        self.defenders[tile].total() + u16::from(self.walls[tile])
    }

    /// The tiles that are not the player's, and fall to this total.
    #[inline]
    fn weaker_than(&self, total: u16, position: &Position<S>) -> u16 {
        self.beaten_by[usize::from(total).min(UNSTOPPABLE)] & !position.owned
    }

    pub(super) fn totals(&self, position: &Position<S>, attack: Attack) -> Totals {
        let (attacker, defender) = (position.stacks[attack.from()], self.defenders[attack.to()]);
        Totals {
            attack: (attacker.dice(), self.vanguard(position)),
            defence: (defender.dice(), self.walls[attack.to()]),
            strengths: [attacker.total(), defender.total()],
        }
    }

    /// The winning attacks, in reading order.
    #[inline]
    pub(super) fn attacks(&self, position: &Position<S>) -> impl Iterator<Item = Attack> {
        let vanguard = u16::from(self.vanguard(position));
        tiles_in(position.armed).flat_map(move |from| {
            let total = position.stacks[from].total() + vanguard;
            let prey = self.reach[from] & self.weaker_than(total, position);
            tiles_in(prey).map(move |to| Attack::new(from, to))
        })
    }

    /// True only if the goal is plainly out of reach. It spares the solver most of its work.
    #[inline]
    pub(super) fn is_hopeless(&self, position: &Position<S>) -> bool {
        if self.absorber || self.is_start(position) {
            return false;
        }
        // From here on stacks only shrink, so one without an attack now will never have one.
        let (mut attacks_left, mut beatable) = (0, 0);
        for from in tiles_in(position.armed) {
            let stack = position.stacks[from];
            let weaker = self.weaker_than(stack.total(), position);
            if weaker & self.reach[from] != 0 {
                attacks_left += u32::from(stack.dice() - 1);
                beatable |= weaker;
            }
        }
        self.asks_for_more(position, attacks_left, beatable)
    }

    /// A sharper test, which follows each stack outward a step at a time, as it shrinks.
    pub(super) fn is_cut_off(&self, position: &Position<S>) -> bool {
        if self.is_start(position) {
            return false;
        }
        let (mut attacks_left, mut in_range) = (0, 0);
        for from in tiles_in(position.armed) {
            let (mut stack, mut edge, mut range) = (position.stacks[from], 1 << from, 0_u16);
            let most_attacks = if self.absorber { u32::MAX } else { u32::from(stack.dice() - 1) };
            while edge != 0 && stack.dice() >= 2 {
                let beside = tiles_in(edge).fold(0, |beside, tile| beside | self.reach[tile]);
                let total = if self.absorber { u16::MAX } else { stack.total() };
                edge = beside & self.weaker_than(total, position) & !range;
                range |= edge;
                stack = if self.absorber { stack } else { stack.split().1 };
            }
            attacks_left += range.count_ones().min(most_attacks);
            in_range |= range;
        }
        self.asks_for_more(position, attacks_left, in_range)
    }

    /// Whether so many attacks, on these tiles, are too few for the goal.
    #[inline]
    fn asks_for_more(&self, position: &Position<S>, attacks: u32, tiles: u16) -> bool {
        let (wanted, owned) = (self.wanted & !position.owned, position.owned.count_ones());
        let needed = wanted.count_ones().max(self.tiles_to_own.saturating_sub(owned));
        wanted & !tiles != 0 || needed > attacks.min(tiles.count_ones())
    }

    /// The position after a winning attack.
    #[inline]
    pub(super) fn after(&self, position: &Position<S>, attack: Attack) -> Position<S> {
        let (left_behind, mut moving) = position.stacks[attack.from()].split();
        if self.is_start(position) {
            moving = moving.joined(self.plunder);
        }
        if self.absorber {
            moving = moving.joined(self.defenders[attack.to()]);
        }
        let mut next = *position;
        next.place(attack.to(), moving);
        next.place(attack.from(), left_behind);
        next
    }
}

#[inline]
fn reaches(from: &Tile, to: &Tile, steps: u32) -> bool {
    steps == 1 || from.portal && to.portal || from.tower && steps == 2
}

/// The tiles of a mask, in reading order.
#[inline]
pub(super) fn tiles_in(mut mask: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let tile = (mask != 0).then_some(mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(tile)
    })
}
