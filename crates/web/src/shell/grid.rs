//! The board for keyboards and screen readers: labelled cells laid over the canvas, one tab stop.

use web_sys::Element;

use super::{Key, Lattice, Node, Rect, dom};

/// A board in words.
#[derive(Default, PartialEq)]
pub struct Grid {
    pub label: String,
    /// Rows may differ in length. A very large board may give only the part in view.
    pub rows: Vec<Vec<Cell>>,
}

#[derive(PartialEq)]
pub struct Cell {
    /// What [`Input::Activate`](super::Input::Activate) calls it.
    pub id: usize,
    /// A few words. A screen reader adds the row and column itself.
    pub label: String,
    pub rect: Rect,
}

impl Grid {
    /// One cell for each square.
    pub fn of(label: impl Into<String>, lattice: &Lattice, name: impl Fn(usize) -> String) -> Self {
        let cell = |id| Cell { id, label: name(id), rect: lattice.rect(id) };
        let row = |row| (0..lattice.columns).map(|x| cell(row * lattice.columns + x)).collect();
        Self { label: label.into(), rows: (0..lattice.rows).map(row).collect() }
    }

    fn position(&self, id: usize) -> Option<(usize, usize)> {
        let column = |cells: &Vec<Cell>| cells.iter().position(|cell| cell.id == id);
        self.rows.iter().enumerate().find_map(|(row, cells)| Some((row, column(cells)?)))
    }

    /// Where a key leads from a cell. At an edge it leads back to the same cell.
    fn neighbour(&self, id: usize, key: &str) -> Option<usize> {
        let (row, column) = self.position(id)?;
        let cells = &self.rows[row];
        let offset = |cell: &&Cell| (cell.rect.x - cells[column].rect.x).abs() as u32;
        let nearest = |row: usize| self.rows.get(row)?.iter().min_by_key(offset);
        let next = match key {
            "ArrowLeft" => cells.get(column.wrapping_sub(1)),
            "ArrowRight" => cells.get(column + 1),
            "ArrowUp" => nearest(row.wrapping_sub(1)),
            "ArrowDown" => nearest(row + 1),
            "Home" => cells.first(),
            "End" => cells.last(),
            _ => return None,
        };
        Some(next.map_or(id, |cell| cell.id))
    }
}

/// A [`Grid`] as it stands on the page.
pub(super) struct GridLayer {
    element: Element,
    grid: Grid,
    cursor: usize,
    nodes: Vec<Node>,
}

impl GridLayer {
    pub(super) fn new(element: Element) -> Self {
        Self { element, grid: Grid::default(), cursor: 0, nodes: Vec::new() }
    }

    /// Shows `grid`, and returns the cell that is its tab stop: `cursor`, if that is still there.
    pub(super) fn show(&mut self, grid: Grid, cursor: usize) -> usize {
        // One tap is a press, a tap and a release, and at most one of them changes anything.
        if cursor == self.cursor && grid == self.grid {
            return cursor;
        }
        let first = grid.rows.iter().flatten().next();
        // Cells are measured by the first, so that a pan or a zoom restyles one element and not all.
        let (first, origin) = first.map_or((cursor, Rect::default()), |cell| (cell.id, cell.rect));
        let cursor = grid.position(cursor).map_or(first, |_| cursor);
        let row = |cells: &Vec<Cell>| {
            let cells = cells.iter().map(|cell| cell_node(cell, origin, cell.id == cursor));
            Node::new("div").with("role", "row").children(cells)
        };
        let node = Node::new("div")
            .with("role", "grid")
            .with("aria-label", &grid.label)
            .with("style", placing(origin, [100.0; 2], "e-2px"));
        let nodes = Vec::from_iter(
            (!grid.rows.is_empty()).then(|| node.children(grid.rows.iter().map(row))),
        );
        let focused = dom::has_focus_within(&self.element);
        Node::patch(&self.element, &self.nodes, &nodes);
        (self.grid, self.cursor, self.nodes) = (grid, cursor, nodes);
        // Focusing costs a layout, even of what has the focus already.
        if focused && dom::find(&self.element, "[tabindex='0']:focus").is_none() {
            self.focus();
        }
        cursor
    }

    /// Moves focus to the tab stop. False if there are no cells.
    pub(super) fn focus(&self) -> bool {
        dom::find(&self.element, "[tabindex='0']").map(|cell| dom::focus(&cell)).is_some()
    }

    pub(super) fn has_focus(&self) -> bool {
        dom::has_focus_within(&self.element)
    }

    pub(super) fn neighbour(&self, cursor: usize, key: &Key) -> Option<usize> {
        self.grid.neighbour(cursor, &key.text)
    }
}

fn cell_node(cell: &Cell, origin: Rect, is_cursor: bool) -> Node {
    let percent = [100.0 / origin.width, 100.0 / origin.height];
    Node::new("div")
        .with("role", "gridcell")
        .with("data-cell", cell.id)
        .with("aria-label", &cell.label)
        .with("tabindex", if is_cursor { 0 } else { -1 })
        .with("style", placing(cell.rect.moved(-origin.x, -origin.y), percent, "%"))
}

/// The style that puts an element at a rectangle, scaled to whole units.
fn placing(Rect { x, y, width, height }: Rect, [across, down]: [f64; 2], unit: &str) -> String {
    let [x, y, width, height] =
        [x * across, y * down, width * across, height * down].map(|length| length.round() as i32);
    format!("left:{x}{unit};top:{y}{unit};width:{width}{unit};height:{height}{unit}")
}
