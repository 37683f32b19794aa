//! Puzzle files as people type and paste them.

#[cfg(test)]
mod tests;

use super::{Dice, Draft, Faces, Flaw, Goal, Mechanic, Owner, Tile};

pub(super) const MAX_BYTES: usize = 20_000;
/// Rows and columns, holes included.
const MAX_SIDE: u8 = 15;
pub(super) const MAX_DICE: u8 = 9;
const MAX_NAME: usize = 60;
const MAX_INTRO: usize = 200;
const QUOTED_CHARACTERS: usize = 16;

/// Where a puzzle file is wrong, and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {cause}", place.line, place.column)]
pub struct ReadError {
    place: Place,
    cause: String,
}

impl ReadError {
    /// The line, from 1.
    pub fn line(&self) -> usize {
        self.place.line
    }

    /// The character in that line, from 1.
    pub fn column(&self) -> usize {
        self.place.column
    }

    /// What is wrong there.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    column: usize,
}

impl Place {
    const START: Self = Self { line: 1, column: 1 };

    fn after(self, text: &str) -> Self {
        Self { column: self.column + text.chars().count(), ..self }
    }

    fn refuse<T>(self, cause: impl Into<String>) -> Result<T, ReadError> {
        Err(ReadError { place: self, cause: cause.into() })
    }

    /// Refuses `word`, which begins here.
    fn reject<T>(self, word: &str, cause: &str) -> Result<T, ReadError> {
        let printable = printable_words(word).collect::<Vec<_>>().join(" ");
        let start: String = printable.chars().take(QUOTED_CHARACTERS).collect();
        self.refuse(format!("“{start}” {cause}"))
    }
}

#[derive(Default)]
struct Reader {
    draft: Draft,
    keys: Vec<(String, Place)>,
    /// Where each tile was written.
    places: Vec<Place>,
    rows: u8,
}

/// The draft in a puzzle file, if the rules accept it.
pub(super) fn playable_draft(text: &str) -> Result<Draft, ReadError> {
    if text.len() > MAX_BYTES {
        return Place::START.refuse(format!("a puzzle file has at most {MAX_BYTES} bytes"));
    }
    // A carriage return on its own ends a line too.
    let lines = text.trim_start_matches('\u{FEFF}').lines().flat_map(|line| line.split('\r'));
    let lines: Vec<&str> = lines.collect();
    let mut reader = Reader::of(&lines);
    for (line, said) in (1..).zip(lines) {
        let place = Place { line, column: 1 };
        match key_and_value(said) {
            Some((key, value)) => reader.key(key, value, place)?,
            None => reader.row(without_comment(said), place)?,
        }
    }
    reader.finish()
}

/// As much of a draft as can be made out, and whether anything was passed over or is missing.
pub(super) fn legible_draft(text: &str) -> (Draft, bool) {
    let lines: Vec<&str> = text.lines().collect();
    let (mut reader, mut has_typo) = (Reader::of(&lines), text.len() > MAX_BYTES);
    for said in lines {
        let Some((key, value)) = key_and_value(said) else {
            let row = reader.rows;
            for (column, word) in (0..=MAX_SIDE).zip(bare_words(without_comment(said))) {
                has_typo |= reader.word(word, row, column, Place::START).is_err();
            }
            continue;
        };
        has_typo |= reader.key(key, value, Place::START).is_err();
        if key.trim().eq_ignore_ascii_case("bonuses") {
            let named = bare_words(without_comment(value)).filter_map(Mechanic::named);
            reader.draft.bonuses = in_order(&named.collect::<Vec<_>>());
        }
    }
    has_typo |= reader.place_of("goal").is_none();
    (reader.draft, has_typo)
}

/// `None` if the line is a row of the map, a comment or empty.
pub(super) fn key_and_value(line: &str) -> Option<(&str, &str)> {
    line.split_once(':').filter(|(key, _)| !key.contains('#'))
}

pub(super) fn without_comment(text: &str) -> &str {
    text.split('#').next().unwrap_or(text)
}

/// In a name or an intro, `#` starts a comment only as a word by itself with no number after it.
fn prose_without_comment(text: &str) -> String {
    let mut words: Vec<&str> = printable_words(text).collect();
    let is_number = |word: &&str| word.starts_with(|first: char| first.is_ascii_digit());
    let is_comment = |&at: &usize| words[at] == "#" && !words.get(at + 1).is_some_and(is_number);
    words.truncate((0..words.len()).find(is_comment).unwrap_or(words.len()));
    words.join(" ")
}

impl Reader {
    /// The rule set says how tiles are written, and its key may stand below them.
    fn of(lines: &[&str]) -> Self {
        let mut reader = Self::default();
        for (key, value) in lines.iter().filter_map(|line| key_and_value(line)) {
            if key.trim().eq_ignore_ascii_case("dice") {
                reader.draft.dice = dice(value).unwrap_or(reader.draft.dice);
            }
        }
        reader
    }

    fn key(&mut self, written: &str, rest: &str, line: Place) -> Result<(), ReadError> {
        let (key, value) = (written.trim().to_ascii_lowercase(), without_comment(rest));
        let at_key = words(written, line).next().map_or(line, |(place, _)| place);
        let values: Vec<_> = words(value, line.after(written).after(":")).collect();
        let at = values.first().map_or(at_key, |&(place, _)| place);
        if self.place_of(&key).is_some() {
            return at_key.reject(&key, "is given twice; a file holds one puzzle");
        }
        let prose = |most: usize| match prose_without_comment(rest) {
            text if text.chars().count() <= most => Ok(text),
            _ => at.refuse(format!("the {key} has at most {most} characters")),
        };
        match key.as_str() {
            "name" => self.draft.name = prose(MAX_NAME)?,
            "lab" => self.draft.lab = prose(MAX_NAME)?,
            "intro" => self.draft.intro = prose(MAX_INTRO)?,
            "level" => match value.trim().parse() {
                Ok(level @ 1..=5) => self.draft.level = Some(level),
                _ => return at.reject(value, "is not a level from 1 to 5"),
            },
            "dice" if dice(value).is_some() => {}
            "dice" => return at.reject(value, "is not a kind of dice; write “faces” or “lab”"),
            "goal" => self.draft.goal = goal(&values, value, at)?,
            "bonuses" => self.draft.bonuses = bonuses(&values)?,
            _ => {
                let cause = "is not a key; use name, goal, bonuses, dice, intro, lab or level";
                return at_key.reject(&key, cause);
            }
        }
        self.keys.push((key, at));
        Ok(())
    }

    fn row(&mut self, said: &str, line: Place) -> Result<(), ReadError> {
        let row = self.rows;
        for (column, (place, word)) in (0..).zip(words(said, line)) {
            self.word(word, row, column, place)?;
        }
        Ok(())
    }

    fn word(&mut self, word: &str, row: u8, column: u8, place: Place) -> Result<(), ReadError> {
        if row.max(column) >= MAX_SIDE {
            return place.refuse(format!("a map has at most {MAX_SIDE} rows and columns"));
        }
        self.rows = row + 1;
        if word != ".." {
            self.draft.tiles.push(tile(word, self.draft.dice, row, column, place)?);
            self.places.push(place);
        }
        Ok(())
    }

    /// Where a key's value was written.
    fn place_of(&self, key: &str) -> Option<Place> {
        self.keys.iter().find(|(seen, _)| seen == key).map(|&(_, place)| place)
    }

    fn finish(self) -> Result<Draft, ReadError> {
        let Some(at_goal) = self.place_of("goal") else {
            return Place::START.refuse("there is no goal; add a line such as “goal: own 8”");
        };
        let Some(flaw) = self.draft.flaw() else { return Ok(self.draft) };
        let (tile, cause) = match (flaw, self.draft.goal) {
            (Flaw::TooManyTiles, _) => {
                let cause = format!("a map has at most {} tiles", Draft::MAX_TILES);
                return self.places[Draft::MAX_TILES].refuse(cause);
            }
            (Flaw::NoMap, _) => (None, "there is no map; add rows of tiles such as “04 12 n3”"),
            (Flaw::NoPlayer, _) => {
                (Some(0), "the player has no tile; the player’s begin with 0, as in “04”")
            }
            (Flaw::LonePortal(lone), _) => {
                (Some(lone), "this portal needs a second one to lead to")
            }
            (Flaw::ThirdPortal(third), _) => (Some(third), "a map has two portals or none"),
            (Flaw::GoalMet, Goal::Own(_)) => (None, "the player owns that many tiles already"),
            (Flaw::GoalMet, Goal::Capture) => {
                (None, "there is no target to capture; mark one with *")
            }
            (Flaw::GoalMet, Goal::Eliminate) => (None, "there is no opponent to eliminate"),
        };
        tile.map_or(at_goal, |tile| self.places[tile]).refuse(cause)
    }
}

/// The words of some text that begins at `start`, each with its own place.
fn words(text: &str, start: Place) -> impl Iterator<Item = (Place, &str)> {
    let pieces = text.split(|character: char| character.is_whitespace() || character == ',');
    let placed = pieces.scan(start, |next, word| {
        Some((std::mem::replace(next, next.after(word).after(" ")), word))
    });
    placed.filter(|(_, word)| !word.is_empty())
}

pub(super) fn bare_words(text: &str) -> impl Iterator<Item = &str> {
    words(text, Place::START).map(|(_, word)| word)
}

/// Nothing in these could give orders to a terminal.
fn printable_words(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|character: char| character.is_whitespace() || character.is_control());
    words.filter(|word| !word.is_empty())
}

fn dice(value: &str) -> Option<Dice> {
    Dice::named(without_comment(value).trim())
}

fn goal(words: &[(Place, &str)], whole: &str, at: Place) -> Result<Goal, ReadError> {
    match *words {
        [(_, word)] if word.eq_ignore_ascii_case("capture") => Ok(Goal::Capture),
        [(_, word)] if word.eq_ignore_ascii_case("eliminate") => Ok(Goal::Eliminate),
        [(_, word), (place, count)] if word.eq_ignore_ascii_case("own") => count
            .parse()
            .map(Goal::Own)
            .or_else(|_| place.reject(count, "is not a number of tiles")),
        _ => at.reject(whole, "is not a goal; write “own 8”, “capture” or “eliminate”"),
    }
}

fn bonuses(words: &[(Place, &str)]) -> Result<Vec<Mechanic>, ReadError> {
    let mut named = Vec::new();
    for &(place, word) in words.iter().filter(|(_, word)| !word.eq_ignore_ascii_case("none")) {
        match Mechanic::named(word).filter(|mechanic| mechanic.is_bonus()) {
            Some(bonus) => named.push(bonus),
            None => return place.reject(word, "is not a bonus; use vanguard, plunder or absorber"),
        }
    }
    Ok(in_order(&named))
}

fn in_order(named: &[Mechanic]) -> Vec<Mechanic> {
    Mechanic::ALL.into_iter().filter(|bonus| bonus.is_bonus() && named.contains(bonus)).collect()
}

fn tile(word: &str, dice: Dice, row: u8, column: u8, place: Place) -> Result<Tile, ReadError> {
    let at = |offset| Place { column: place.column + offset, ..place };
    let mut characters = word.chars().map(|character| character.to_ascii_uppercase());
    let owner = match characters.next() {
        Some('0') => Owner::Player,
        Some(digit @ '1'..='9') => Owner::Opponent(digit as u8 - b'0'),
        Some('N') => Owner::Neutral,
        _ => {
            return place.reject(word, "is not a tile: it must begin with 0 to 9 or n, or be “..”");
        }
    };
    let mut tile = Tile::new(row, column, owner, 0);
    let mut is_marked = false;
    for (offset, character) in (1..).zip(characters) {
        let digit = character.to_digit(10).map(|digit| digit as u8);
        let cause = match (digit, character) {
            (Some(_), _) if is_marked => Some("has a digit among its marks"),
            (Some(digit), _) => add_digit(&mut tile, digit, dice).err(),
            _ if tile.dice == 0 => break,
            (_, mark) => {
                is_marked = true;
                add_mark(&mut tile, mark).err()
            }
        };
        if let Some(cause) = cause {
            return at(offset).reject(word, cause);
        }
    }
    match (tile.dice, dice) {
        (0, Dice::Lab) => at(1).reject(word, NEEDS_DICE),
        (0, Dice::Faces) => at(1).reject(word, "needs its faces, each 1 to 6, after its owner"),
        _ => Ok(tile),
    }
}

const NEEDS_DICE: &str = "needs its dice, 1 to 9, after its owner";

fn add_digit(tile: &mut Tile, digit: u8, dice: Dice) -> Result<(), &'static str> {
    match (dice, tile.dice, digit) {
        (Dice::Lab, 0, 0) => return Err(NEEDS_DICE),
        (Dice::Lab, 0, _) => tile.dice = digit,
        (Dice::Lab, ..) => {
            return Err("has too many digits; the most dice is 9, and faces need “dice: faces”");
        }
        (Dice::Faces, MAX_DICE.., _) => return Err("has too many faces; the most dice is 9"),
        (Dice::Faces, _, 1..=Faces::HIGHEST) => tile.set_faces(tile.faces.with(digit)),
        (Dice::Faces, ..) => return Err("has a face that no die shows; use 1 to 6"),
    }
    Ok(())
}

fn add_mark(tile: &mut Tile, mark: char) -> Result<(), &'static str> {
    match mark {
        'F' => tile.fortress = true,
        'T' => tile.tower = true,
        'P' => tile.portal = true,
        '*' => tile.target = true,
        _ => return Err("has an unknown mark; use F, T, P or *"),
    }
    Ok(())
}
