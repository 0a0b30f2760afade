//! What is made from a listing. Every frame needs it and it seldom changes, so the last of each kind is kept.

use std::cell::RefCell;
use std::rc::Rc;

use crate::teach::listing::{ChangedLine, Listing, Row};
use crate::teach::source::{LineKinds, kinds_by_line};
use crate::text::joined;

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
            let kinds = kinds_by_line(&joined(rows.iter().map(|row| &row.text), "\n"), listing.language);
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
