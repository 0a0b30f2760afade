//! Contrast, by the WCAG formula, on xterm's own colours.

use ratatui::style::Color;

use super::robustness::SCENES;
use super::*;

fn luminance(colour: Color) -> f64 {
    let rgb = match colour {
        Color::Red => [205, 0, 0],
        Color::Magenta => [205, 0, 205],
        Color::LightBlue => [92, 92, 255],
        other => export::rgb(other).unwrap_or_else(|| panic!("{other} is not known to read on white and on black")),
    };
    let linear = rgb
        .map(|level| f64::from(level) / 255.0)
        .map(|it| if it <= 0.04045 { it / 12.92 } else { ((it + 0.055) / 1.055).powf(2.4) });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

#[test]
fn text_has_a_contrast_of_three_on_white_and_on_black() {
    for (keys, palette) in SCENES.into_iter().flat_map(|keys| [Palette::Full, Palette::Sixteen].map(|it| (keys, it))) {
        let picture = User::at("classic").theme(Theme { palette, ascii: false }).keys(keys).picture();
        let texts = picture.content.iter().filter(|cell| cell.symbol().contains(char::is_alphanumeric));
        for (cell, (ink, paper)) in texts.flat_map(|cell| [(0.0, 1.0), (1.0, 0.0)].map(|terminal| (cell, terminal))) {
            let [ink, paper] = [(cell.fg, ink), (cell.bg, paper)]
                .map(|(it, own)| 0.05 + if it == Color::Reset { own } else { luminance(it) });
            assert!((ink / paper).max(paper / ink) >= 3.0, "{cell:?} after {keys}");
        }
    }
}
