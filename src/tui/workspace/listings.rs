//! The listing with its syntax colours. Several parts of a frame need it, so the last one is kept.

use std::cell::RefCell;
use std::rc::Rc;

use crate::teach::listing::{LineKinds, Listing, Row, kinds_of_row};

pub struct ColouredListing {
    pub listing: Listing,
    pub rows: Vec<Row>,
    pub kinds: Vec<LineKinds>,
}

#[derive(Default)]
pub struct Listings(RefCell<Option<Rc<ColouredListing>>>);

impl Listings {
    pub fn get(&self, listing: Listing) -> Rc<ColouredListing> {
        let mut last = self.0.borrow_mut();
        last.take_if(|last| last.listing != listing);
        let coloured = last.get_or_insert_with(|| {
            let rows = listing.rows();
            let kinds = rows.iter().map(|row| kinds_of_row(listing.language, &row.text)).collect();
            Rc::new(ColouredListing { listing, rows, kinds })
        });
        Rc::clone(coloured)
    }
}
