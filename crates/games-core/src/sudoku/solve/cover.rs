//! The search behind subsets, fish and wings: a few sets with few members between them.

/// Shows `found` each choice of `size` sets that have at most `span` members between them: the
/// sets' indices as bits, and their union. Empty sets are left out.
pub(super) fn find_cover<T>(
    sets: &[u16],
    size: usize,
    span: usize,
    mut found: impl FnMut(u16, u16) -> Option<T>,
) -> Option<T> {
    fn extend<T>(
        sets: &[u16],
        (more, span): (usize, usize),
        (chosen, union): (u16, u16),
        found: &mut impl FnMut(u16, u16) -> Option<T>,
    ) -> Option<T> {
        if more == 0 {
            return found(chosen, union);
        }
        (0..sets.len()).find_map(|last| {
            let (chosen, union) = (chosen | 1 << last, union | sets[last]);
            let fits = sets[last] != 0 && union.count_ones() as usize <= span;
            fits.then(|| extend(&sets[..last], (more - 1, span), (chosen, union), found))?
        })
    }
    extend(sets, (size, span), (0, 0), &mut found)
}

/// The items whose indices are among `bits`.
pub(super) fn picked<T>(items: impl IntoIterator<Item = T>, bits: u16) -> impl Iterator<Item = T> {
    items
        .into_iter()
        .zip(0..)
        .filter(move |(_, index)| bits >> index & 1 == 1)
        .map(|(item, _)| item)
}
