//! One row of a screen in SVG. Blocks and lines are shapes, so they meet in any font.

use std::collections::BTreeMap;
use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::text::cells;
use crate::format::markup::escaped;
use crate::tui::widgets::text::width;

/// One cell, in pixels.
pub const WIDTH: u32 = 10;
pub const HEIGHT: u32 = 20;

#[derive(Clone, Copy)]
pub enum Paper {
    Dark,
    Light,
}

impl Paper {
    pub(super) fn colour(self) -> &'static str {
        match self {
            Self::Dark => "#181818",
            Self::Light => "#ffffff",
        }
    }

    fn ink(self) -> &'static str {
        match self {
            Self::Dark => "#d4d4d4",
            Self::Light => "#202020",
        }
    }
}

/// Shapes that are painted alike share one path. Backgrounds come first, then what is drawn on them.
#[derive(Default)]
struct Row {
    paths: BTreeMap<(bool, String), String>,
    texts: String,
}

pub(super) fn draw(buffer: &Buffer, y: u16, paper: Paper) -> String {
    let is_one_run = |(_, a): &(u16, &Cell), (_, b): &(u16, &Cell)| {
        let is_text = |cell: &Cell| cell.symbol().is_ascii();
        a.style() == b.style() && (is_text(a) && is_text(b) || a.symbol() == b.symbol())
    };
    let mut row = Row::default();
    for run in cells(buffer, y).collect::<Vec<_>>().chunk_by(is_one_run) {
        let text: String = run.iter().map(|(_, cell)| cell.symbol()).collect();
        row.add(u32::from(run[0].0) * WIDTH, &text, run[0].1, paper);
    }
    let paths = row.paths.iter().map(|((_, paint), path)| format!("<path {paint} d=\"{path}\"/>"));
    paths.chain([row.texts]).collect()
}

impl Row {
    fn add(&mut self, x: u32, text: &str, cell: &Cell, paper: Paper) {
        let has = |modifier: Modifier| cell.modifier.contains(modifier);
        let mut ink = hex(cell.fg).unwrap_or_else(|| if has(Modifier::DIM) { "#808080" } else { paper.ink() }.into());
        let mut behind = hex(cell.bg);
        if has(Modifier::REVERSED) {
            behind = Some(std::mem::replace(&mut ink, behind.unwrap_or(paper.colour().into())));
        }
        let length = u32::from(width(text)) * WIDTH;
        let mut block = |is_front: bool, fill: &str, opacity: &str, top: u32, height: u32| {
            let path = self
                .paths
                .entry((is_front, format!("fill=\"{fill}\"{opacity} shape-rendering=\"crispEdges\"")))
                .or_default();
            let _ = write!(path, "M{x} {top}h{length}v{height}H{x}z");
        };
        if let Some(behind) = behind {
            block(false, &behind, "", 0, HEIGHT);
        }
        match text.chars().next().unwrap_or(' ') {
            '▀' => block(true, &ink, "", 0, HEIGHT / 2),
            eighths @ '▁'..='█' => {
                let height = (eighths as u32 - '▀' as u32) * HEIGHT / 8;
                block(true, &ink, "", HEIGHT - height, height);
            }
            shade @ '░'..='▓' => {
                block(true, &ink, &format!(" opacity=\".{}\"", 25 * (shade as u32 - '▐' as u32)), 0, HEIGHT)
            }
            symbol if let Some(line) = line(symbol) => {
                let weight = if "━┃".contains(symbol) { 3 } else { 1 };
                let path = self
                    .paths
                    .entry((true, format!("fill=\"none\" stroke=\"{ink}\" stroke-width=\"{weight}\"")))
                    .or_default();
                match line {
                    ACROSS => _ = write!(path, "M{x} 10h{length}"),
                    _ => (x..x + length).step_by(WIDTH as usize).for_each(|x| _ = write!(path, "M{x} 0{line}")),
                }
            }
            _ => self.text(x, text, &ink, cell.modifier),
        }
    }

    /// Viewers collapse runs of spaces, so each phrase is placed on its own.
    fn text(&mut self, mut left: u32, text: &str, ink: &str, modifier: Modifier) {
        let weight = if modifier.contains(Modifier::BOLD) { " font-weight=\"bold\"" } else { "" };
        let line = if modifier.contains(Modifier::UNDERLINED) { " text-decoration=\"underline\"" } else { "" };
        for piece in text.split_inclusive("  ") {
            let phrase = piece.trim();
            let x = left + (piece.len() - piece.trim_start().len()) as u32 * WIDTH;
            left += u32::from(width(piece)) * WIDTH;
            if !phrase.is_empty() {
                let length = u32::from(width(phrase)) * WIDTH;
                let phrase = escaped(phrase);
                let _ = write!(
                    self.texts,
                    "<text x=\"{x}\" y=\"15\" textLength=\"{length}\" fill=\"{ink}\"{weight}{line}>{phrase}</text>"
                );
            }
        }
    }
}

const ACROSS: &str = "m0 10h10";

/// A box-drawing symbol as a path from its cell's top left.
fn line(symbol: char) -> Option<&'static str> {
    Some(match symbol {
        '─' | '━' => ACROSS,
        '│' | '┃' => "m5 0v20",
        '╭' => "m5 20q0-10 5-10",
        '╮' => "m5 20q0-10-5-10",
        '╰' => "m5 0q0 10 5 10",
        '╯' => "m5 0q0 10-5 10",
        '├' => "m5 0v20m0-10h5",
        '┤' => "m5 0v20m0-10h-5",
        '┬' => "m0 10h10m-5 0v10",
        '┴' => "m0 10h10m-5 0v-10",
        '┼' => "m0 10h10m-5-10v20",
        _ => return None,
    })
}

/// The theme uses only the colour cube and the grey ramp of the 256.
pub fn rgb(colour: Color) -> Option<[u8; 3]> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        Color::Indexed(grey @ 232..) => Some([8 + 10 * (grey - 232); 3]),
        Color::Indexed(index @ 16..) => Some([36, 6, 1].map(|place| level((index - 16) / place % 6))),
        _ => None,
    }
}

fn hex(colour: Color) -> Option<String> {
    rgb(colour).map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"))
}
