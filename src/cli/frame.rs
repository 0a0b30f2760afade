//! `lockstep frame`: one screen of the app, through the app's own drawing code.

use std::io::Write;

use super::args::{FrameArgs, FrameFormat};
use crate::tui::{App, Palette, Theme, export};

pub fn run(args: FrameArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    // A file should not depend on the environment in which it was made.
    let palette = if args.format == FrameFormat::Text { Palette::Mono } else { Palette::Full };
    let mut workspace = args.view.workspace(args.puzzle.first()?.handout());
    let layer = args.layer.filter(|&layer| layer < workspace.followed().layer_sizes().len());
    workspace.jump(layer.map_or(workspace.last_stop(), |layer| workspace.followed().frontier(layer)));
    let mut app = App::new(workspace, Theme { palette, ascii: args.view.ascii });
    let screen = app.picture(args.size);
    let title = &app.workspace.handout().title;
    let frame = match args.format {
        FrameFormat::Text => export::text(&screen),
        FrameFormat::Ansi => export::ansi(&screen),
        FrameFormat::Svg => export::svg(&screen, if title.is_empty() { "lockstep" } else { title }),
    };
    Ok(out.write_all(frame.as_bytes())?)
}
