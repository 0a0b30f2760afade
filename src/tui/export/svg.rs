//! Screens as one self-contained SVG, which plays them if there are several.
//!
//! A row is written once however many frames show it, and switched on and off by SMIL, which needs no
//! script. A viewer that cannot play it shows the last frame.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::svg_row::{self, HEIGHT, Paper, WIDTH};
use crate::format::markup::escaped;

const MARGIN: u32 = 10;

pub struct Svg {
    paper: Paper,
    size: Size,
    /// By its `y` and its drawing: from when to when it shows.
    rows: BTreeMap<(u16, String), Vec<(Duration, Duration)>>,
    length: Duration,
}

impl Svg {
    pub fn new(paper: Paper) -> Self {
        Self { paper, size: Size::ZERO, rows: BTreeMap::new(), length: Duration::ZERO }
    }

    pub fn add(&mut self, screen: &Buffer, lasts: Duration) {
        let from = self.length;
        let to = self.length + lasts;
        for y in 0..screen.area.height {
            let times = self.rows.entry((y, svg_row::draw(screen, y, self.paper))).or_default();
            match times.last_mut().filter(|(_, end)| *end == from) {
                Some((_, end)) => *end = to,
                None => times.push((from, to)),
            }
        }
        self.size = screen.area.as_size();
        self.length = to;
    }

    pub fn finish(&self, title: &str) -> String {
        let across = u32::from(self.size.width) * WIDTH + 2 * MARGIN;
        let down = u32::from(self.size.height) * HEIGHT + 2 * MARGIN;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}\" height=\"{down}\" viewBox=\"0 0 {across} \
             {down}\" \
             font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"16.6\">\n\
             <title>{}</title>\n<rect width=\"{across}\" height=\"{down}\" rx=\"6\" fill=\"{}\"/>\n",
            escaped(title),
            self.paper.colour()
        );
        for ((y, drawing), times) in self.rows.iter().filter(|((_, drawing), _)| !drawing.is_empty()) {
            let is_last = times.last().is_some_and(|&(_, end)| end == self.length);
            let top = MARGIN + u32::from(*y) * HEIGHT;
            let hidden = if is_last { "" } else { " visibility=\"hidden\"" };
            let _ =
                writeln!(svg, "<g transform=\"translate({MARGIN} {top})\"{hidden}>{}{drawing}</g>", self.switch(times));
        }
        svg + "</svg>\n"
    }

    fn switch(&self, times: &[(Duration, Duration)]) -> String {
        if times == [(Duration::ZERO, self.length)] {
            return String::new();
        }
        let changes = times.iter().flat_map(|&(from, to)| [(from, "visible"), (to, "hidden")]);
        let changes: BTreeMap<Duration, &str> = [(Duration::ZERO, "hidden")].into_iter().chain(changes).collect();
        let (shares, values): (Vec<String>, Vec<&str>) = changes
            .range(..self.length)
            .map(|(at, &value)| (format!("{:.5}", at.div_duration_f64(self.length)), value))
            .unzip();
        format!(
            "<animate attributeName=\"visibility\" calcMode=\"discrete\" dur=\"{}ms\" repeatCount=\"indefinite\" \
             keyTimes=\"{}\" values=\"{}\"/>",
            self.length.as_millis(),
            shares.join(";"),
            values.join(";")
        )
    }
}
