//! For a terminal that lacks some symbols: one pass over the finished screen, so that no panel needs a second version.

use ratatui::buffer::Buffer;

use super::theme::Symbols;

pub fn keep_to(symbols: Symbols, buffer: &mut Buffer) {
    if symbols == Symbols::All {
        return;
    }
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        if let Some(symbol) = cell.symbol().chars().next().filter(|&symbol| stand_in(symbols, symbol) != symbol) {
            cell.set_char(stand_in(symbols, symbol));
        }
    }
}

pub fn stand_in(symbols: Symbols, symbol: char) -> char {
    match symbols {
        Symbols::All => symbol,
        Symbols::Windows => on_windows(symbol),
        Symbols::Ascii => in_ascii(symbol),
    }
}

/// Every console font for Windows has the set called WGL4.
fn on_windows(symbol: char) -> char {
    match symbol {
        '▁' | '▂' => '_',
        '▃'..='▆' => '▄',
        '▇' => '█',
        '╭' => '┌',
        '╮' => '┐',
        '╰' => '└',
        '╯' => '┘',
        '━' => '═',
        '┃' => '║',
        '╌' => '-',
        '╎' => '¦',
        '▸' => '►',
        '◆' => '♦',
        '◇' => '◊',
        '✓' => '√',
        other => other,
    }
}

fn in_ascii(symbol: char) -> char {
    match symbol {
        '─' => '-',
        '━' => '=',
        '│' => '|',
        '┃' => '#',
        '←' => '<',
        '╭' | '╮' | '╰' | '╯' | '┬' | '┴' | '┼' | '├' | '┤' | '◇' => '+',
        '○' => 'o',
        '▁' | '▂' | '▃' => '_',
        '▄'..='█' => '#',
        '·' | '╌' => '.',
        '╎' | '░' => ':',
        '…' => '~',
        '●' => '@',
        '◆' => '*',
        '×' => 'x',
        '✓' => '+',
        '→' | '▸' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        _ => '?',
    }
}
