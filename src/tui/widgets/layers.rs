//! The layers' sizes, and under them the shortest path: one code in each layer.
//!
//! ```text
//! layer  0         1         2
//! codes  ▁ 1       ▃ 8       █ 31
//! path   0000 ───→ 1000 ───→ 1100
//! ```
//!
//! Layers that outgrow the width go on in bands below, and those that outgrow the bands scroll.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Block, Padding, Paragraph, Widget};

use super::text;
use super::window::Window;
use crate::puzzle::Code;
use crate::search::Snapshot;
use crate::teach::explain::CodeState;
use crate::text::counted;
use crate::tui::theme::{BOLD, HIGHLIGHT, PLAIN, Theme};

const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// The rows of one band. With fewer than two more, there is no border.
pub const BAND_ROWS: u16 = 3;

pub struct Layers<'a> {
    pub now: Snapshot<'a>,
    pub old_path: &'a [Code],
    /// The code of the path that is in brackets.
    pub cursor: Option<Code>,
    /// While the path is rebuilt, its arrows lead from each code to its parent.
    pub points_back: bool,
    pub theme: Theme,
}

/// How a band is divided. Each column begins with a character for a mark.
#[derive(Clone, Copy)]
struct Columns {
    label: usize,
    pitch: usize,
    count: usize,
}

impl Layers<'_> {
    /// How many layers a band holds in a panel this wide.
    pub fn per_band(&self, width: u16) -> usize {
        self.columns(width).count
    }

    /// The rows, border included, that show every layer, or else `most`.
    pub fn height(&self, width: u16, most: u16) -> u16 {
        let bands = self.len().div_ceil(self.per_band(width));
        let rows = |numbered: bool| bands * (self.band_rows(bands) + usize::from(numbered)) + 2;
        (if rows(true) <= most.into() { rows(true) } else { rows(false).min(most.into()) }) as u16
    }

    fn len(&self) -> usize {
        (self.now.layer() + 1).max(self.old_path.len())
    }

    /// The path, once a layer holds the target. Only the part that has been rebuilt may be drawn.
    fn found_path(&self) -> &[Code] {
        if self.now.outcome().is_some() { self.now.trace.path() } else { &[] }
    }

    fn sizes(&self) -> impl Iterator<Item = usize> {
        self.now.trace.layer_sizes().take(self.now.layer() + 1)
    }

    fn columns(&self, width: u16) -> Columns {
        let digits = |number: usize| number.max(1).ilog10() as usize + 1;
        let label = "layer".len().max(2 * digits(self.len() - 1) + 1);
        // The border, the padding, and a column at the end for a bracket or a sign.
        let room = usize::from(width).saturating_sub(label + 5);
        let least = 1 + self.now.puzzle().lock().wheels().max(digits(self.sizes().max().unwrap_or(0).max(self.len())));
        // A finished search that needs several bands is shared out evenly, which parts its columns as far as can be.
        let bands = if self.now.outcome().is_none() { 1 } else { self.len().div_ceil((room / least).max(1)) };
        let pitch = (room / self.len().div_ceil(bands).max(7)).max(least);
        Columns { label, pitch, count: (room / pitch).max(1) }
    }

    /// The rows that a band cannot do without.
    fn band_rows(&self, bands: usize) -> usize {
        1 + usize::from(bands == 1 || !self.found_path().is_empty()) + usize::from(!self.old_path.is_empty())
    }

    fn band(&self, layers: Range<usize>, columns: Columns, rows: usize, area: Rect, buffer: &mut Buffer) {
        let Columns { label, pitch, .. } = columns;
        let labelled = |name: &str, spans: Vec<Span<'static>>| {
            [Span::styled(format!("{name:label$} "), self.theme.faint())].into_iter().chain(spans).collect::<Line<'_>>()
        };
        let over = area.height - rows as u16;
        let [numbers, bars, rest] =
            area.layout(&Layout::vertical([over.min(1), over.saturating_sub(1), rows as u16].map(Length)));
        let numbered = layers.clone().map(|layer| Span::styled(format!(" {layer:<0$}", pitch - 1), self.theme.faint()));
        labelled("layer", numbered.collect()).render(numbers, buffer);

        let tallest = self.sizes().max().unwrap_or(1);
        let sizes = || self.sizes().enumerate().skip(layers.start).take(layers.len());
        let eighths = |size: usize, rows: u16| (size * 8 * usize::from(rows)).div_ceil(tallest);
        let chart = sizes()
            .map(|(layer, size)| Bar::new(eighths(size, bars.height) as u64).text_value("").style(self.style(layer)));
        let indent = label as u16 + 2;
        let gap = (pitch as u16 / 3).max(1);
        let chart = BarChart::new(chart.collect::<Vec<_>>())
            .max(8 * u64::from(bars.height))
            .bar_width(pitch as u16 - gap)
            .bar_gap(gap);
        chart.block(Block::new().padding(Padding::left(indent))).render(bars, buffer);

        let size = |(layer, size): (usize, usize)| {
            let spare = if bars.is_empty() { pitch - tallest.to_string().len() } else { 0 };
            let bar = if spare > 1 { EIGHTHS[eighths(size, 1) - 1] } else { ' ' };
            let text = if spare > 3 { format!(" {bar} {size}") } else { format!("{bar}{size}") };
            Span::styled(format!("{text:pitch$}"), self.style(layer))
        };
        let name = if numbers.is_empty() { format!("{}-{}", layers.start, layers.end - 1) } else { "codes".into() };
        let mut lines = vec![labelled(&name, sizes().map(size).collect())];
        lines.push(labelled("path", self.path_row(layers.clone(), pitch)));
        if layers.start < self.old_path.len() {
            lines.truncate(rows - 1);
            lines.push(labelled("was", self.path(self.old_path, 0, layers.clone(), pitch, self.theme.faint(), None)));
        }
        Paragraph::new(lines).render(rest, buffer);
    }

    fn style(&self, layer: usize) -> Style {
        let is_frontier = layer == self.now.layer() && self.now.queue_len() > 0;
        self.theme.of(if is_frontier { CodeState::Queued } else { CodeState::Done { odd: false } })
    }

    fn path_row(&self, layers: Range<usize>, pitch: usize) -> Vec<Span<'static>> {
        let path = self.found_path();
        let words = match self.now.outcome() {
            _ if !path.is_empty() => {
                let unknown = path.len() - self.now.walked_back().len().max(1);
                return self.path(path, unknown, layers, pitch, self.theme.of(CodeState::Path), self.cursor);
            }
            Some(_) => format!("none: {} cannot be reached", self.now.puzzle().target()),
            None => "not known yet".into(),
        };
        vec![Span::styled(format!(" {words}"), PLAIN)]
    }

    /// The digit that moved is underlined. The first `unknown` codes are left out.
    fn path(
        &self,
        path: &[Code],
        unknown: usize,
        layers: Range<usize>,
        pitch: usize,
        style: Style,
        cursor: Option<Code>,
    ) -> Vec<Span<'static>> {
        let lock = self.now.puzzle().lock();
        let gap = pitch - lock.wheels();
        let is_highlighted = |layer: usize| layer >= unknown && cursor.is_some() && path.get(layer).copied() == cursor;
        let arrow = if self.points_back { '←' } else { '→' };
        let mut spans = Vec::new();
        let shown = layers.start.min(path.len())..layers.end.min(path.len());
        for layer in shown.clone() {
            let mut before: Vec<char> = match gap {
                _ if layer <= unknown => vec![' '; if layer == layers.start { 1 } else { gap }],
                _ if layer == layers.start => vec![arrow],
                ..=2 => format!("{arrow:>gap$}").chars().collect(),
                _ if self.points_back => format!(" {arrow:─<0$} ", gap - 2).chars().collect(),
                _ => format!(" {arrow:─>0$} ", gap - 2).chars().collect(),
            };
            if layer > layers.start && is_highlighted(layer - 1) {
                before[0] = ']';
            }
            if let Some(last) = before.last_mut().filter(|_| is_highlighted(layer)) {
                *last = '[';
            }
            spans.push(Span::styled(String::from_iter(before), style));
            if layer < unknown {
                spans.push(Span::styled(format!("{:1$}", '?', lock.wheels()), self.theme.faint()));
                continue;
            }
            let turn = (layer > unknown).then(|| lock.turn_between(path[layer - 1], path[layer])).flatten();
            let style = if is_highlighted(layer) { style.patch(HIGHLIGHT) } else { style };
            spans.extend(path[layer].digits().enumerate().map(|(wheel, digit)| {
                let has_moved = turn.is_some_and(|turn| turn.wheel == wheel);
                Span::styled(
                    digit.to_string(),
                    if has_moved { style.add_modifier(Modifier::UNDERLINED) } else { style },
                )
            }));
        }
        spans.extend(shown.last().filter(|&last| is_highlighted(last)).map(|_| Span::styled("]", style)));
        spans
    }
}

impl Widget for Layers<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let title = match self.found_path().len().checked_sub(1) {
            Some(turns) => format!("Layers, and the shortest path · {}", counted(turns, "turn")),
            None => "Layers".into(),
        };
        let boxed = text::panel(self.theme, &[title, "Layers".into()], area);
        let block = if area.height >= BAND_ROWS + 2 { boxed } else { Block::new() }.padding(Padding::horizontal(1));
        let inside = block.inner(area);
        let columns = self.columns(area.width);
        let all_bands = self.len().div_ceil(columns.count);
        let rows = self.band_rows(all_bands).min(inside.height.into()).max(1);
        let bands = all_bands.min(usize::from(inside.height) / rows);
        let on_path = self.found_path().iter().position(|&code| Some(code) == self.cursor);
        let focus = on_path.filter(|_| !self.now.walked_back().is_empty()).unwrap_or(self.now.layer());
        let shown = Window::around(self.len(), bands * columns.count, focus).shown;

        let band_height = inside.height.checked_div(bands as u16).unwrap_or(0);
        let areas = inside.layout_vec(&Layout::vertical(vec![Length(band_height); bands]));
        for (&area, first) in areas.iter().zip(shown.clone().step_by(columns.count)) {
            self.band(first..shown.end.min(first + columns.count), columns, rows, area, buffer);
        }
        if let (Some(first), Some(last)) = (areas.first(), areas.last()) {
            let signs = [
                (shown.start > 0, first.x + columns.label as u16 + 1, first.y),
                (shown.end < self.len(), last.right() - 1, last.y),
            ];
            for (_, x, y) in signs.into_iter().filter(|&(is_cut, ..)| is_cut) {
                buffer.set_string(x, y, "…", BOLD);
            }
        }
        let is_noted = shown.len() < self.len() && inside.y > area.y;
        let note =
            is_noted.then(|| format!("layers {}-{} of 0-{}", shown.start, shown.end.saturating_sub(1), self.len() - 1));
        note.into_iter().fold(block, |block, note| block.title_bottom(text::note(&note))).render(area, buffer);
    }
}
