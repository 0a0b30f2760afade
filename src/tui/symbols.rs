//! For `--ascii`: one pass over the finished screen, so that no panel needs a second version.

use ratatui::buffer::Buffer;

pub fn flatten(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        let plain = cell.symbol().chars().next().map_or('?', stand_in);
        cell.set_char(plain);
    }
}

fn stand_in(symbol: char) -> char {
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
        '╎' => ':',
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
