//! How the wave's columns or rows share the cells that there are. If the cells are too few, boxes are grouped.

use std::ops::Range;

/// A column or a row as it is drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Band {
    pub boxes: Range<usize>,
    /// Counted from the start's corner.
    pub cells: Range<u16>,
}

/// The first band and the last keep a box to themselves, since they hold the start, the target and the direct paths.
/// The far bands are grouped before the near ones, since a detour is seldom long.
pub fn bands(boxes: usize, cells: u16) -> Vec<Band> {
    let count = boxes.min(cells.into());
    let mut sizes = vec![1; count];
    let grouped = if count > 2 { 1..count - 1 } else { count.saturating_sub(1)..count };
    for band in grouped.rev().cycle().take(boxes - count) {
        sizes[band] += 1;
    }
    let edge = |band: usize| (band * usize::from(cells) / count) as u16;
    let mut first = 0;
    let mut bands = Vec::with_capacity(count);
    for (band, size) in sizes.into_iter().enumerate() {
        bands.push(Band { boxes: first..first + size, cells: edge(band)..edge(band + 1) });
        first += size;
    }
    bands
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_box_is_in_one_band_and_the_ends_are_alone() {
        let boxes = |count, cells| Vec::from_iter(bands(count, cells).into_iter().map(|band| band.boxes));
        assert_eq!(boxes(7, 5), [0..1, 1..2, 2..4, 4..6, 6..7]);
        assert_eq!(boxes(7, 2), [0..1, 1..7]);
        assert!(boxes(7, 0).is_empty());
        assert_eq!(Vec::from_iter(bands(3, 10).into_iter().map(|band| band.cells)), [0..3, 3..6, 6..10]);
    }
}
