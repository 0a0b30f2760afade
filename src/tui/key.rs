//! Keys as the keymap names them, whatever the terminal or the input method sent.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::format::fold_char;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Alt(char),
    Named(KeyCode),
}

impl Key {
    /// A chord is a key of its own, so that Ctrl-4 is never taken for a 4.
    pub fn from_event(event: KeyEvent) -> Self {
        let held = |modifier: KeyModifiers| event.modifiers.contains(modifier);
        match (event.code, held(KeyModifiers::CONTROL), held(KeyModifiers::ALT)) {
            (KeyCode::Char('h'), true, false) => Self::Named(KeyCode::Backspace),
            (KeyCode::Char('j'), true, false) => Self::Named(KeyCode::Enter),
            (KeyCode::Char(c), true, false) => Self::Ctrl(latin_keys(c).next().unwrap_or(c).to_ascii_lowercase()),
            (KeyCode::Char(c), false, true) => Self::Alt(c),
            // Windows reports AltGr as Ctrl and Alt together.
            (KeyCode::Char(c), ..) => Self::Char(c),
            (named, ..) => Self::Named(named),
        }
    }

    pub fn label(self, ascii: bool) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(c) => c.into(),
            Self::Ctrl(c) => format!("Ctrl-{}", c.to_ascii_uppercase()),
            Self::Alt(c) => format!("Alt-{c}"),
            Self::Named(code) => match (code, ascii) {
                (KeyCode::Left, false) => "←".into(),
                (KeyCode::Right, false) => "→".into(),
                (KeyCode::Up, false) => "↑".into(),
                (KeyCode::Down, false) => "↓".into(),
                (KeyCode::BackTab, _) => "Shift-Tab".into(),
                (KeyCode::PageUp, _) => "PgUp".into(),
                (KeyCode::PageDown, _) => "PgDn".into(),
                // Unlike Display, Debug is the same on every platform.
                (other, _) => format!("{other:?}"),
            },
        }
    }
}

/// The keys that were pressed to type `c`: with a Korean input method on, `q` arrives as `ㅂ`, and
/// `t` then `u` as the one syllable `셔`.
pub fn latin_keys(c: char) -> impl Iterator<Item = char> {
    // The standard two-set layout, in Unicode's order.
    const CONSONANTS: &str = "r R rt s sw sg e E f fr fa fq ft fx fv fg a q Q qt t T d w W c z x v g";
    const INITIALS: &str = "r R s e E f a q Q t T d w W c z x v g";
    const VOWELS: &str = "k o i O j p u P h hk ho hl y n nj np nl b m ml l";
    const FINALS: &str = " r R rt s sw sg e f fr fa fq ft fx fv fg a q qt t T d w c z x v g";
    let nth = |table: &'static str, index: u32| table.split(' ').nth(index as usize).unwrap_or_default();
    let (keys, other) = match c {
        'ㄱ'..='ㅎ' => ([nth(CONSONANTS, c as u32 - 'ㄱ' as u32), "", ""], None),
        'ㅏ'..='ㅣ' => ([nth(VOWELS, c as u32 - 'ㅏ' as u32), "", ""], None),
        '가'..='힣' => {
            let syllable = c as u32 - '가' as u32;
            ([nth(INITIALS, syllable / 588), nth(VOWELS, syllable % 588 / 28), nth(FINALS, syllable % 28)], None)
        }
        _ => ([""; 3], fold_char(c)),
    };
    keys.into_iter().flat_map(str::chars).chain(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn input_methods_are_undone() {
        let pressed: String = "ㅂㅅㅇ셔핳５？".chars().flat_map(latin_keys).collect();
        assert_eq!(pressed, "qtdtugkg5?");
    }

    #[test]
    fn chords_are_not_digits_but_altgr_is_text() {
        let key = |c, modifiers| Key::from_event(KeyEvent::new(KeyCode::Char(c), modifiers));
        assert_eq!(key('4', KeyModifiers::CONTROL), Key::Ctrl('4'));
        assert_eq!(key('h', KeyModifiers::CONTROL), Key::Named(KeyCode::Backspace));
        assert_eq!(key('[', KeyModifiers::CONTROL | KeyModifiers::ALT), Key::Char('['));
    }
}
