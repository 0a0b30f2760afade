//! What `str` has for characters, for tokens. Each `set` lists the tokens that match.

use super::token::Token;

pub trait TokenSlice {
    /// The longest beginning that has only tokens of the set.
    fn leading(&self, set: &[Token]) -> &[Token];

    /// The longest beginning that has no token of the set.
    fn until(&self, set: &[Token]) -> &[Token];

    /// What follows the last token of the set, or everything if there is none.
    fn after_last(&self, set: &[Token]) -> &[Token];

    fn trim_start(&self, set: &[Token]) -> &[Token];

    fn trim_end(&self, set: &[Token]) -> &[Token];

    fn has_any(&self, set: &[Token]) -> bool;

    fn has_only(&self, set: &[Token]) -> bool;

    /// Whether these tokens come one after another somewhere.
    fn has_sequence(&self, sequence: &[Token]) -> bool;

    fn places_of(&self, set: &[Token]) -> impl DoubleEndedIterator<Item = usize>;

    /// The first place at which `begins_here` accepts the tokens from there to the end.
    fn first_place(&self, begins_here: impl Fn(&[Token]) -> bool) -> Option<usize>;
}

impl TokenSlice for [Token] {
    fn leading(&self, set: &[Token]) -> &[Token] {
        &self[..self.iter().take_while(|token| set.contains(token)).count()]
    }

    fn until(&self, set: &[Token]) -> &[Token] {
        &self[..self.places_of(set).next().unwrap_or(self.len())]
    }

    fn after_last(&self, set: &[Token]) -> &[Token] {
        &self[self.places_of(set).next_back().map_or(0, |last| last + 1)..]
    }

    fn trim_start(&self, set: &[Token]) -> &[Token] {
        &self[self.leading(set).len()..]
    }

    fn trim_end(&self, set: &[Token]) -> &[Token] {
        &self[..self.iter().rposition(|token| !set.contains(token)).map_or(0, |last| last + 1)]
    }

    fn has_any(&self, set: &[Token]) -> bool {
        self.iter().any(|token| set.contains(token))
    }

    fn has_only(&self, set: &[Token]) -> bool {
        self.iter().all(|token| set.contains(token))
    }

    fn has_sequence(&self, sequence: &[Token]) -> bool {
        self.windows(sequence.len()).any(|window| window == sequence)
    }

    fn places_of(&self, set: &[Token]) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.len()).filter(|&index| set.contains(&self[index]))
    }

    fn first_place(&self, begins_here: impl Fn(&[Token]) -> bool) -> Option<usize> {
        (0..self.len()).find(|&index| begins_here(&self[index..]))
    }
}
