//! A puzzle file being written, by typing or by painting.
//!
//! The text is all there is. Painting changes one word of it and an option changes one line, so
//! comments, spacing and even mistakes stay as they were typed.

#[cfg(test)]
mod tests;

use std::ops::Range;

use super::{
    Dice, Draft, Faces, Flaw, Goal, Mechanic, Owner, Tile,
    read::{self, MAX_DICE},
};

/// Rows and columns, unless a pasted map needs more.
const SIDE: u8 = 5;
const HOLE: &str = "..";
/// The faces that dice are given, in turn, when none is chosen.
const USUAL_FACES: [u8; 6] = [3, 4, 2, 5, 1, 6];

/// What a tap does to a place on a [`Sheet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Brush {
    /// Gives the tile to this owner, or adds a die if it is theirs already.
    Claim(Owner),
    /// Takes away a die, the lowest if they have faces, and the tile with its last.
    Fewer,
    /// Leaves a hole.
    Erase,
    /// Adds or removes a fortress, a tower or a portal.
    Mark(Mechanic),
    /// Adds or removes a target, and makes targets the goal.
    Star,
    /// Sets the number of dice.
    Dice(u8),
    /// Adds a die with this face, if the dice have faces.
    Face(u8),
}

/// Any text, and as much of a puzzle as can be made out in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    text: String,
    draft: Draft,
    has_typo: bool,
}

impl Sheet {
    /// A word that is no tile leaves a hole, and a line that is no key is passed over.
    pub fn new(text: &str) -> Self {
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
        let (draft, has_typo) = read::legible_draft(&text);
        Self { text, draft, has_typo }
    }

    /// The file.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// What can be made out.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// What keeps the map from being a puzzle, unless the fault may lie in how it is written.
    pub fn flaw(&self) -> Option<Flaw> {
        self.draft.flaw().filter(|_| !self.has_typo)
    }

    /// Every place where a tile may go, in reading order.
    pub fn spots(&self) -> Vec<Tile> {
        let side = |along: fn(&Tile) -> u8| {
            self.draft.tiles.iter().map(|tile| along(tile) + 1).fold(SIDE, u8::max)
        };
        let (rows, columns) = (side(|tile| tile.row), side(|tile| tile.column));
        let spot = |index| Tile::new(index / columns, index % columns, Owner::Neutral, 1);
        (0..rows * columns).map(spot).collect()
    }

    /// The tile at one of the [`spots`](Self::spots).
    pub fn tile(&self, spot: &Tile) -> Option<&Tile> {
        self.draft.tiles.iter().find(|tile| (tile.row, tile.column) == (spot.row, spot.column))
    }

    /// The sheet after a tap on one of the [`spots`](Self::spots).
    pub fn painted(&self, spot: &Tile, brush: Brush) -> Self {
        let old = self.tile(spot);
        let mut tile = *old.unwrap_or(spot);
        match brush {
            Brush::Claim(Owner::Player) if old.is_none() => {
                (tile.owner, tile.dice) = (Owner::Player, 3);
            }
            Brush::Claim(owner) if old.is_some() && tile.owner == owner => {
                tile.dice = tile.dice % MAX_DICE + 1;
            }
            Brush::Claim(owner) => tile.owner = owner,
            Brush::Fewer => tile.dice -= 1,
            Brush::Erase => tile.dice = 0,
            Brush::Mark(mechanic) => {
                mechanic.mark(&mut tile).into_iter().for_each(|on| *on ^= true)
            }
            Brush::Star => tile.target = !tile.target || self.draft.goal != Goal::Capture,
            Brush::Dice(dice) => tile.dice = dice.min(MAX_DICE),
            Brush::Face(face @ 1..=Faces::HIGHEST) if self.draft.dice == Dice::Faces => {
                let others = with_count(tile.faces, tile.faces.dice().min(MAX_DICE - 1));
                tile.set_faces(others.with(face));
            }
            Brush::Face(_) => return self.clone(),
        }
        if self.draft.dice == Dice::Faces {
            tile.set_faces(with_count(tile.faces, tile.dice));
        }
        let word = match (tile.dice, old) {
            (0, None) => return self.clone(),
            (0, Some(_)) => HOLE.into(),
            _ => tile.to_string(),
        };
        // What the file claimed was for the map as it was.
        let sheet = self.with_word(spot, &word).with_key("level", "").with_key("lab", "");
        if brush == Brush::Star { sheet.with_goal(Goal::Capture) } else { sheet }
    }

    /// The sheet under another name.
    pub fn with_name(&self, name: &str) -> Self {
        self.with_line("name", (!name.trim().is_empty()).then(|| format!("name: {name}")))
    }

    /// The sheet under a rule set. Each tile keeps its number of dice.
    pub fn with_dice(&self, dice: Dice) -> Self {
        if dice == self.draft.dice {
            return self.clone();
        }
        let rewritten = self.draft.tiles.iter().fold(self.clone(), |sheet, tile| {
            let count = if dice == Dice::Faces { tile.dice } else { 0 };
            let faces = with_count(Faces::default(), count);
            sheet.with_word(tile, &Tile { faces, ..*tile }.to_string())
        });
        let value = if dice == Dice::Faces { dice.name() } else { "" };
        rewritten.with_key("dice", value).with_key("level", "").with_key("lab", "")
    }

    /// The sheet with another goal.
    pub fn with_goal(&self, goal: Goal) -> Self {
        self.with_key("goal", &goal.to_string())
    }

    /// The sheet with a bonus switched on or off.
    pub fn with_bonus(&self, bonus: Mechanic, is_on: bool) -> Self {
        let written =
            self.line_of("bonuses").and_then(|line| read::key_and_value(&self.text[line]));
        let value = read::without_comment(written.map_or("", |(_, value)| value));
        let others = read::bare_words(value).filter(|&word| Mechanic::named(word) != Some(bonus));
        let words: Vec<_> = others.chain(is_on.then_some(bonus.name())).collect();
        self.with_key("bonuses", &words.join(" "))
    }

    /// Where each line is, without its ending.
    fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        self.text.split('\n').map(|line| self.place_of(line))
    }

    /// Where a slice of the text is in it.
    fn place_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    fn line_of(&self, key: &str) -> Option<Range<usize>> {
        self.lines().find(|line| {
            read::key_and_value(&self.text[line.clone()])
                .is_some_and(|(written, _)| written.trim().eq_ignore_ascii_case(key))
        })
    }

    /// An empty value takes the key away. A comment on its line stays.
    fn with_key(&self, key: &str, value: &str) -> Self {
        let old = self.line_of(key).map_or("", |line| &self.text[line]);
        let comment = &old[read::without_comment(old).len()..];
        let said = if value.is_empty() { String::new() } else { format!("{key}: {value}") };
        let line = format!("{said} {comment}");
        self.with_line(key, Some(line.trim().to_owned()).filter(|line| !line.is_empty()))
    }

    fn with_line(&self, key: &str, line: Option<String>) -> Self {
        match (self.line_of(key), line) {
            (Some(old), Some(line)) => self.replacing(old, &line),
            (Some(old), None) => self.replacing(old.start..self.text.len().min(old.end + 1), ""),
            (None, Some(line)) => self.replacing(0..0, &(line + "\n")),
            (None, None) => self.clone(),
        }
    }

    /// Holes fill whatever rows and columns lie between the map and the spot.
    fn with_word(&self, spot: &Tile, word: &str) -> Self {
        let lines = self.text.split('\n').filter(|line| read::key_and_value(line).is_none());
        let rows: Vec<Vec<&str>> = lines
            .map(|line| read::bare_words(read::without_comment(line)).collect())
            .filter(|words: &Vec<_>| !words.is_empty())
            .collect();
        let (row, column) = (usize::from(spot.row), usize::from(spot.column));
        let holes = |count: usize| format!("{HOLE} ").repeat(count);
        let Some(words) = rows.get(row) else {
            let end = self.text.trim_end().len();
            let indent = |row: usize| if row % 2 == 1 { "\n " } else { "\n" };
            let empty: String = (rows.len()..row).flat_map(|row| [indent(row), HOLE]).collect();
            return self.replacing(end..end, &[&empty, indent(row), &holes(column), word].concat());
        };
        match words.get(column) {
            Some(old) => self.replacing(self.place_of(old), word),
            None => {
                let end = self.place_of(words[words.len() - 1]).end;
                self.replacing(end..end, &format!(" {}{word}", holes(column - words.len())))
            }
        }
    }

    fn replacing(&self, part: Range<usize>, with: &str) -> Self {
        Self::new(&[&self.text[..part.start], with, &self.text[part.end..]].concat())
    }
}

/// Takes away the lowest dice, or adds some, until there are so many.
fn with_count(mut faces: Faces, count: u8) -> Faces {
    while let Some(lowest) = faces.lowest().filter(|_| faces.dice() > count) {
        faces = faces.without(lowest);
    }
    let added = USUAL_FACES.into_iter().cycle().take(count.into()).skip(faces.dice().into());
    added.fold(faces, Faces::with)
}
