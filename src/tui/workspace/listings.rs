//! What is made from a listing. Every frame needs it and it seldom changes, so the last of each kind is kept.

use std::cell::RefCell;
use std::rc::Rc;

use crate::teach::listing::{ChangedLine, LineKinds, Listing, Row, kinds_of_row};

pub struct ColouredListing {
    pub listing: Listing,
    pub rows: Vec<Row>,
    pub kinds: Vec<LineKinds>,
}

#[derive(Default)]
pub struct Listings {
    coloured: Last<ColouredListing>,
    diff: Last<Vec<ChangedLine>>,
}

impl Listings {
    pub fn coloured(&self, listing: Listing) -> Rc<ColouredListing> {
        self.coloured.get(listing, || {
            let rows = listing.rows();
            let kinds = rows.iter().map(|row| kinds_of_row(listing.language, &row.text)).collect();
            ColouredListing { listing, rows, kinds }
        })
    }

    pub fn diff(&self, listing: Listing) -> Rc<Vec<ChangedLine>> {
        self.diff.get(listing, || listing.diff())
    }
}

/// The last value that was made, and the listing that it was made from.
struct Last<T>(RefCell<Option<(Listing, Rc<T>)>>);

impl<T> Default for Last<T> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<T> Last<T> {
    fn get(&self, listing: Listing, make: impl FnOnce() -> T) -> Rc<T> {
        let mut last = self.0.borrow_mut();
        last.take_if(|(source, _)| *source != listing);
        let (_, value) = last.get_or_insert_with(|| (listing, Rc::new(make())));
        Rc::clone(value)
    }
}
