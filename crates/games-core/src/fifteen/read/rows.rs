//! Fitting rows that follow one another into boards.

use super::{
    ReadError,
    line::{Row, board},
};
use crate::fifteen::Board;

/// The boards that start before row `end` and how many rows they take, or what is wrong and the
/// row at which that board starts.
pub(super) fn boards(rows: &[Row], end: usize) -> Result<(Vec<Board>, usize), (usize, ReadError)> {
    let (mut boards, mut at) = (Vec::new(), 0);
    while at < end {
        // A line or two before a board may give its size or its number.
        let skipping =
            |skip| first_board(rows.get(at + skip..)?).ok().map(|it| (it.0, it.1 + skip));
        let (board, length) = match first_board(&rows[at..]) {
            Ok(found) => found,
            Err(_) if !boards.is_empty() && rows.len() - at == 1 && count(&rows[at]) < 3 => break,
            Err(fault) => (1..=2).find_map(skipping).ok_or((at, fault))?,
        };
        boards.push(board);
        at += length;
    }
    Ok((boards, at))
}

fn count(row: &Row) -> usize {
    row.fields.iter().flatten().count()
}

/// The board that starts at the first row, and how many rows it takes.
fn first_board(rows: &[Row]) -> Result<(Board, usize), ReadError> {
    let side = rows.iter().take(3).map(count).max().unwrap_or(0);
    if side < 3 || rows.len() < side {
        // Perhaps there is a tile on each line.
        let tiles =
            |length| rows.iter().take(length).flat_map(|row| &row.fields).flatten().copied();
        let read =
            |length: usize| board(tiles(length).collect()).map(|it| (it, length.min(rows.len())));
        return Ok(read(9).or_else(|_| read(16)).or_else(|_| read(25))?);
    }
    let rows = &rows[..side];
    let width = rows.iter().map(|row| row.fields.len()).max().unwrap_or(0);
    let field = |row: &Row, column: usize| row.fields.get(column).copied().flatten();
    let used =
        Vec::from_iter((0..width).filter(|&at| rows.iter().any(|it| field(it, at).is_some())));
    let mut tiles = Vec::new();
    for (number, row) in (1..).zip(rows) {
        let mut written = Vec::from_iter(row.fields.iter().flatten().copied());
        let gap = match &row.ends {
            _ if written.len() + 1 != side => None,
            Some(_) => rows.iter().find_map(|full| spaced_gap(row, full)),
            None => used.iter().position(|&at| field(row, at).is_none()).filter(|&gap| {
                // A row that only stops short may have lost any of its tiles.
                used.len() == side && used[gap] < row.fields.len()
            }),
        };
        match gap {
            Some(gap) => written.insert(gap, 0),
            None if written.len() == side => {}
            None => return Err(ReadError::Row { row: number, found: written.len(), wanted: side }),
        }
        tiles.extend(written);
    }
    Ok((board(tiles)?, side))
}

/// Where a row has spaces for its gap, judging by how its tiles line up with a full row's.
fn spaced_gap(row: &Row, full: &Row) -> Option<usize> {
    let ((ends, length), (columns, _)) = (row.ends.as_ref()?, full.ends.as_ref()?);
    let gap = columns.iter().position(|column| !ends.contains(column))?;
    let is_aligned = columns.len() == count(row) + 1
        && ends.len() == count(row)
        && ends.iter().all(|end| columns.contains(end));
    (is_aligned && columns[gap] <= *length).then_some(gap)
}
