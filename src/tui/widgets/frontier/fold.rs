//! Fitting a long list into a few rows, as a diff does: some items show, and each run of the others becomes one row.

use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Debug, PartialEq, Eq)]
pub enum Piece<Row> {
    Shown(Vec<Row>),
    Folded(Range<usize>),
}

/// Shows items of `all` in the order in which they are `wanted`, for as long as they and the folds fit in `height`.
/// The first always shows. A run for which `is_empty` holds needs no fold.
pub fn fold<Row>(
    all: Range<usize>,
    wanted: impl IntoIterator<Item = usize>,
    rows_of: impl Fn(usize) -> Vec<Row>,
    is_empty: impl Fn(&Range<usize>) -> bool,
    height: usize,
) -> Vec<Piece<Row>> {
    let mut shown: BTreeMap<usize, Vec<Row>> = BTreeMap::new();
    let gaps = |shown: &BTreeMap<usize, Vec<Row>>| -> Vec<Range<usize>> {
        let starts = [all.start].into_iter().chain(shown.keys().map(|item| item + 1));
        let ends = shown.keys().copied().chain([all.end]);
        starts.zip(ends).map(|(start, end)| start..end).collect()
    };
    for item in wanted {
        if shown.contains_key(&item) {
            continue;
        }
        shown.insert(item, rows_of(item));
        let folds = gaps(&shown).iter().filter(|gap| !is_empty(gap)).count();
        if shown.len() > 1 && folds + shown.values().map(Vec::len).sum::<usize>() > height {
            shown.remove(&item);
            break;
        }
    }
    let mut pieces = Vec::new();
    let gaps = gaps(&shown);
    let mut shown = shown.into_values();
    for gap in gaps {
        pieces.extend((!is_empty(&gap)).then_some(Piece::Folded(gap)));
        pieces.extend(shown.next().map(Piece::Shown));
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::Piece::{Folded, Shown};
    use super::*;

    #[test]
    fn the_most_wanted_items_show_in_their_own_order() {
        let folded = |height| fold(0..10, [6, 0, 7, 3], |item| vec![item], Range::is_empty, height);
        assert_eq!(folded(3), [Folded(0..6), Shown(vec![6]), Folded(7..10)]);
        assert_eq!(folded(6), [Shown(vec![0]), Folded(1..6), Shown(vec![6]), Shown(vec![7]), Folded(8..10)]);
    }
}
