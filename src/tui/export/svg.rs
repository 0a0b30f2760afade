//! A screen as a self-contained SVG. Blocks and borders are shapes, so they meet in any font.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::text::cells;
use crate::tui::widgets::text::width;

/// One cell, in pixels.
const WIDTH: f32 = 10.0;
const HEIGHT: f32 = 20.0;
const MARGIN: f32 = 10.0;
const PAPER: &str = "#181818";

pub fn svg(buffer: &Buffer, title: &str) -> String {
    let (across, down) =
        (f32::from(buffer.area.width) * WIDTH + 2.0 * MARGIN, f32::from(buffer.area.height) * HEIGHT + 2.0 * MARGIN);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}\" height=\"{down}\" viewBox=\"0 0 {across} {down}\" \
         font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"16.6\">\n\
         <title>{}</title>\n<rect width=\"{across}\" height=\"{down}\" rx=\"6\" fill=\"{PAPER}\"/>\n",
        escaped(title)
    );
    for y in 0..buffer.area.height {
        let row: Vec<(u16, &Cell)> = cells(buffer, y).collect();
        let is_one_run = |(_, a): &(u16, &Cell), (_, b): &(u16, &Cell)| {
            let is_text = |cell: &Cell| cell.symbol().is_ascii();
            a.style() == b.style() && (is_text(a) && is_text(b) || a.symbol() == b.symbol())
        };
        for run in row.chunk_by(is_one_run) {
            let text: String = run.iter().map(|(_, cell)| cell.symbol()).collect();
            write_run(&mut svg, MARGIN + f32::from(run[0].0) * WIDTH, MARGIN + f32::from(y) * HEIGHT, &text, run[0].1);
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

fn write_run(svg: &mut String, x: f32, y: f32, text: &str, cell: &Cell) {
    let has = |modifier: Modifier| cell.modifier.contains(modifier);
    let mut ink = hex(cell.fg).unwrap_or_else(|| if has(Modifier::DIM) { "#808080" } else { "#d4d4d4" }.into());
    let mut paper = hex(cell.bg);
    if has(Modifier::REVERSED) {
        paper = Some(std::mem::replace(&mut ink, paper.unwrap_or(PAPER.into())));
    }
    let length = f32::from(width(text)) * WIDTH;
    let block = |svg: &mut String, top: f32, height: f32, fill: &str, opacity: &str| {
        let (top, height) = (y + top * HEIGHT, height * HEIGHT);
        let _ = write!(
            svg,
            "<rect x=\"{x}\" y=\"{top}\" width=\"{length}\" height=\"{height}\" fill=\"{fill}\"{opacity} shape-rendering=\"crispEdges\"/>"
        );
    };
    if let Some(paper) = paper {
        block(svg, 0.0, 1.0, &paper, "");
    }
    let (middle, centre, right, bottom) = (y + HEIGHT / 2.0, x + WIDTH / 2.0, x + length, y + HEIGHT);
    let stroke =
        |svg: &mut String, path: String| _ = write!(svg, "<path d=\"{path}\" fill=\"none\" stroke=\"{ink}\"/>");
    match text.chars().next().unwrap_or(' ') {
        '▀' => block(svg, 0.0, 0.5, &ink, ""),
        eighths @ '▁'..='█' => {
            let height = (eighths as u32 - '▀' as u32) as f32 / 8.0;
            block(svg, 1.0 - height, height, &ink, "");
        }
        '░' => block(svg, 0.0, 1.0, &ink, " opacity=\".3\""),
        '▓' => block(svg, 0.0, 1.0, &ink, " opacity=\".8\""),
        '▒' => block(svg, 0.0, 1.0, &ink, " opacity=\".55\""),
        '─' => stroke(svg, format!("M{x} {middle}H{right}")),
        '│' => stroke(
            svg,
            (0..width(text)).map(|nth| format!("M{} {y}V{bottom}", centre + f32::from(nth) * WIDTH)).collect(),
        ),
        corner @ '╭'..='╰' => {
            let (end, side) = (
                if matches!(corner, '╭' | '╮') { bottom } else { y },
                if matches!(corner, '╭' | '╰') { right } else { x },
            );
            stroke(svg, format!("M{centre} {end}Q{centre} {middle} {side} {middle}"));
        }
        // Viewers collapse runs of spaces, so each phrase is placed on its own.
        _ => {
            let weight = if has(Modifier::BOLD) { " font-weight=\"bold\"" } else { "" };
            let line = if has(Modifier::UNDERLINED) { " text-decoration=\"underline\"" } else { "" };
            let (mut left, y) = (x, y + 15.0);
            for piece in text.split_inclusive("  ") {
                let phrase = piece.trim();
                let x = left + (piece.len() - piece.trim_start().len()) as f32 * WIDTH;
                left += f32::from(width(piece)) * WIDTH;
                if !phrase.is_empty() {
                    let (length, phrase) = (f32::from(width(phrase)) * WIDTH, escaped(phrase));
                    let _ =
                        write!(svg, "<text x=\"{x}\" y=\"{y}\" textLength=\"{length}\" fill=\"{ink}\"{weight}{line}>");
                    let _ = write!(svg, "{phrase}</text>");
                }
            }
        }
    }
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

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
