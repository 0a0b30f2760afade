//! For a terminal that lacks some symbols: one pass over the finished screen, so that no panel needs a second version.

use ratatui::buffer::Buffer;

use super::theme::Symbols;

pub fn keep_to(symbols: Symbols, buffer: &mut Buffer) {
    let stand_in = match symbols {
        Symbols::All => return,
        Symbols::NoEighths => nearest_half_block,
        Symbols::Ascii => in_ascii,
    };
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        if let Some(symbol) = cell.symbol().chars().next().filter(|&symbol| stand_in(symbol) != symbol) {
            cell.set_char(stand_in(symbol));
        }
    }
}

fn nearest_half_block(symbol: char) -> char {
    match symbol {
        '▁' | '▂' => '_',
        '▃'..='▆' => '▄',
        '▇' => '█',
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
