//! Which panels each view has.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::old::layout::{Layout, Pane, Panel, inside, path_grid, views::Views};
use super::old::{App, canvas::Canvas, panels};
use super::scene::Scene;
use crate::search::Snapshot;
use crate::teach::View;

pub type Panels = Vec<(Panel, Rect)>;

pub fn main(scene: &Scene<'_>, area: Rect) -> Panels {
    let app = App::new(scene);
    let mut views = Views::new(&app);
    match scene.view {
        View::Search => views.search(area),
        View::Map => views.map(area),
        View::Code => views.code(area),
        View::Compare => views.compare(area),
    }
    views.panels
}

pub fn by_hand(scene: &Scene<'_>, _lit: usize, area: Rect) -> Panels {
    let app = App::new(scene);
    let mut views = Views::new(&app);
    views.by_hand(area);
    views.panels
}

pub fn beside_width(_scene: &Scene<'_>, _area: Rect) -> u16 {
    0
}

pub fn beside(_scene: &Scene<'_>, _area: Rect) -> Panels {
    Vec::new()
}

pub fn draw(all: &Panels, scene: &Scene<'_>, buffer: &mut Buffer) {
    let (app, layout) = (App::new(scene), Layout { panels: all.clone() });
    let mut canvas = Canvas::new(&app, &layout, buffer);
    all.iter().for_each(|(panel, area)| panels::draw(&mut canvas, panel, *area));
}

pub fn maps(all: &Panels) -> impl Iterator<Item = &Pane> {
    all.iter().filter_map(|(panel, _)| if let Panel::Map(_, pane) = panel { Some(pane) } else { None })
}

pub fn frontier_area(all: &Panels) -> Rect {
    all.iter().find(|(panel, _)| matches!(panel, Panel::Frontier)).map_or(Rect::ZERO, |it| inside(it.1))
}

pub fn path_columns(all: &Panels, now: &Snapshot<'_>) -> usize {
    let area = all.iter().find(|(panel, _)| matches!(panel, Panel::Path)).map_or(Rect::ZERO, |it| inside(it.1));
    path_grid(area, now.puzzle().lock(), now.path().len()).columns
}
