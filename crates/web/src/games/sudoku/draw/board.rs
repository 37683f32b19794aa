//! A game in play, with whatever a hint or a moment has noted on it.

use games_core::{
    Game,
    sudoku::{Evidence, Move, Note, Sudoku},
};

use super::{Motion, Sheet, colours, marks};
use crate::{
    games::sudoku::{
        bindings::{PATTERNS, SHADE},
        jobs::Table,
        options::has_full_notation,
    },
    shell::Painter,
};

const PLAY_ICON: &str = "M8 5v14l11-7z";

/// What the player has picked out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Highlight<'a> {
    pub(crate) cells: &'a [usize],
    pub(crate) digit: Option<u8>,
    /// Whether each cell with a note for that digit is tinted too.
    pub(crate) lights_cells: bool,
}

pub(crate) fn board(
    painter: &Painter,
    table: &Table,
    mut highlight: Highlight,
    notes: &[Note],
    motion: &Motion,
) {
    let (game, grid) = (table.game(), table.game().grid());
    let sheet = Sheet::new(painter, game.layout());
    for &note in notes {
        if let Note::Light(digit) = note {
            highlight.digit = Some(digit);
        }
    }
    let conflicts = game.layout().conflicts(grid);
    let has_patterns = table.controls().text(PATTERNS) != "off";
    sheet.paper(&|| {
        let shades = notes.is_empty() && table.controls().text(SHADE) != "off";
        ground(&sheet, game, highlight, shades);
        // A hint's own colours would be lost among the player's.
        for cell in game.layout().cells().iter().filter(|_| notes.is_empty()) {
            colours::stripes(painter, sheet.rect(cell), game.colours(cell), has_patterns);
        }
        for &note in notes {
            if let Note::Shade(cell) = note {
                sheet.tint(cell, "sudoku-hint");
            }
        }
        for cell in grid.filled().iter().filter(|&cell| Some(grid[cell]) == highlight.digit) {
            if game.colours(cell).is_empty() || !notes.is_empty() {
                sheet.tint(cell, "sudoku-lit");
            }
        }
        let unfair = table.evidence().map(Evidence::faulty_cells).unwrap_or_default();
        unfair.iter().for_each(|cell| sheet.flag(cell));
        conflicts.iter().for_each(|cell| sheet.fault(cell));
        motion.ripple(&sheet);
    });
    motion.blockers().iter().for_each(|&cell| sheet.ring(cell, "sudoku-wrong"));
    highlight.cells.iter().for_each(|&cell| sheet.frame(cell, "accent"));

    for cell in grid.filled().iter() {
        let colour = match (conflicts.contains(cell), table.setup().givens[cell]) {
            (true, _) => "sudoku-wrong",
            (_, 0) => "accent",
            _ => "ink",
        };
        motion.digit(&sheet, cell, grid[cell], colour);
    }
    // A hint's lines need each note in a place of its own.
    let is_centred = notes.is_empty() && !game.is_auto() && has_full_notation(table);
    let style = marks::Style { is_centred, has_patterns, lit: highlight.digit };
    game.blanks().iter().for_each(|cell| marks::draw(&sheet, game, notes, cell, style));
    notes.iter().for_each(|&note| over_digits(&sheet, note, table.next_move()));
}

/// Even a killer's cages are hidden, since they are its clues.
pub(crate) fn paused(painter: &Painter) {
    let paper = painter.area.fit(1.0, 1.0);
    painter.fill(paper, 8.0, "accent-soft");
    painter.icon(PLAY_ICON, paper.scaled(0.3), "accent");
}

/// What lies under any colours.
fn ground(sheet: &Sheet, game: &Sudoku, highlight: Highlight, shades: bool) {
    if game.outcome().is_over() {
        sheet.chequer(game.layout());
    }
    if let (&[cell], true) = (highlight.cells, shades) {
        sheet.tint(cell, "sudoku-seen");
        sheet.shade(game.layout().peers(cell), "sudoku-seen");
    }
    sheet.tint_areas();
    for cell in game.blanks().iter().filter(|_| highlight.lights_cells) {
        let noted = game.marks(cell) | game.corners(cell);
        if highlight.digit.is_some_and(|digit| noted.contains(digit)) {
            sheet.tint(cell, "sudoku-found");
        }
    }
}

fn over_digits(sheet: &Sheet, note: Note, played: Option<&Move>) {
    match note {
        Note::Frame(cell) => sheet.target(cell),
        Note::Cross(cell) => sheet.cross(cell),
        Note::StrongLink([from, to]) => sheet.link(from, to, true),
        Note::WeakLink([from, to]) => sheet.link(from, to, false),
        Note::Circle(mark) => sheet.spot(mark, "accent", "on-accent"),
        Note::Strike(mark) => sheet.strike(mark),
        Note::Answer(right) => match played {
            Some(&Move::Put(wrong)) if wrong.0 == right.0 && wrong != right => {
                sheet.correction(wrong, right.1);
            }
            _ => sheet.answer(right),
        },
        Note::Shade(_) | Note::Light(_) | Note::Mark(_) => {}
    }
}
