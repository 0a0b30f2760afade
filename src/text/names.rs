//! Names that are not known, and what may have been meant.

use super::printable::excerpt;

/// The one of `known` that `name` may be a misspelling of.
pub fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name = excerpt(name, 40).to_lowercase();
    let likeness = |other: &str| strsim::jaro_winkler(&name, other);
    known.iter().copied().max_by(|a, b| likeness(a).total_cmp(&likeness(b))).filter(|other| likeness(other) > 0.8)
}

pub fn unknown_name(kind: &str, name: &str, known: &[&str]) -> String {
    let guess = nearest(name, known).map(|other| format!(" Did you mean \"{other}\"?")).unwrap_or_default();
    format!("no {kind} is called \"{}\".{guess} Expected one of: {}", excerpt(name, 40), known.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_near_name_is_suggested() {
        assert!(unknown_name("preset", "Clasic", &["classic", "maze"]).contains("Did you mean \"classic\"?"));
        assert!(!unknown_name("preset", "qq", &["classic", "maze"]).contains("Did you mean"));
    }
}
