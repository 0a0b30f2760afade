//! Contrast, by the WCAG formula, on xterm's own colours.

use ratatui::style::Color;

use super::robustness::scenes;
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
        .map(|channel| if channel <= 0.04045 { channel / 12.92 } else { ((channel + 0.055) / 1.055).powf(2.4) });
    0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
}

#[test]
fn text_has_a_contrast_of_three_on_white_and_on_black() {
    for (keys, palette) in
        scenes().into_iter().flat_map(|keys| [Palette::Full, Palette::Sixteen].map(|palette| (keys, palette)))
    {
        let picture = User::at("classic").theme(Theme { palette, symbols: Symbols::All }).keys(keys).picture();
        let texts = picture.content.iter().filter(|cell| cell.symbol().contains(char::is_alphanumeric));
        for (cell, (ink, paper)) in texts.flat_map(|cell| [(0.0, 1.0), (1.0, 0.0)].map(|terminal| (cell, terminal))) {
            let [ink, paper] = [(cell.fg, ink), (cell.bg, paper)]
                .map(|(colour, own)| 0.05 + if colour == Color::Reset { own } else { luminance(colour) });
            assert!((ink / paper).max(paper / ink) >= 3.0, "{cell:?} after {keys}");
        }
    }
}
