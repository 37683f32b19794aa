//! The board for keyboards and screen readers: labelled cells laid over the canvas, one tab stop.

use web_sys::Element;

use super::{Key, Lattice, Node, Rect, dom};

/// A board in words.
#[derive(Default)]
pub struct Grid {
    pub label: String,
    /// Rows may differ in length. A very large board may give only the part in view.
    pub rows: Vec<Vec<Cell>>,
}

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
    nodes: Vec<Node>,
}

impl GridLayer {
    pub(super) fn new(element: Element) -> Self {
        Self { element, grid: Grid::default(), nodes: Vec::new() }
    }

    /// Shows `grid`, and returns the cell that is its tab stop: `cursor`, if that is still there.
    pub(super) fn show(&mut self, grid: Grid, cursor: usize) -> usize {
        let first = grid.rows.iter().flatten().next();
        // Cells are placed from the first, so that a pan restyles one element and not all.
        let (first, origin) = first.map_or((cursor, Rect::default()), |cell| (cell.id, cell.rect));
        let cursor = grid.position(cursor).map_or(first, |_| cursor);
        let row = |cells: &Vec<Cell>| {
            let cells = cells.iter().map(|cell| cell_node(cell, origin, cell.id == cursor));
            Node::new("div").with("role", "row").children(cells)
        };
        let [left, top] = [origin.x, origin.y].map(|length| length.round() as i32);
        let node = Node::new("div")
            .with("role", "grid")
            .with("aria-label", &grid.label)
            .with("style", format!("left:{left}px;top:{top}px"));
        let nodes = Vec::from_iter(
            (!grid.rows.is_empty()).then(|| node.children(grid.rows.iter().map(row))),
        );
        let focused = dom::has_focus_within(&self.element);
        Node::patch(&self.element, &self.nodes, &nodes);
        (self.grid, self.nodes) = (grid, nodes);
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
    let Rect { x, y, width, height } = cell.rect;
    let [x, y, width, height] =
        [x - origin.x, y - origin.y, width, height].map(|length| length.round() as i32);
    Node::new("div")
        .with("role", "gridcell")
        .with("data-cell", cell.id)
        .with("aria-label", &cell.label)
        .with("tabindex", if is_cursor { 0 } else { -1 })
        .with("style", format!("left:{x}px;top:{y}px;width:{width}px;height:{height}px"))
}
