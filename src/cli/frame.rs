//! `lockstep frame`: one screen of the app, through the app's own drawing code.

use std::io::Write;

use super::args::{FrameArgs, FrameFormat};
use crate::app::{App, Look, Palette};
use crate::view::{self, export};

pub fn run(args: FrameArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    // A file should not depend on the environment in which it was made.
    let palette = if args.format == FrameFormat::Text { Palette::Mono } else { Palette::Full };
    let mut app = App::new(args.puzzle.first()?.handout(), Look { palette, ascii: args.view.ascii }, args.size);
    args.view.apply(&mut app);
    app.go_to_layer(args.layer.unwrap_or(usize::MAX));
    let screen = view::render(&app);
    let title = &app.version().handout.title;
    let frame = match args.format {
        FrameFormat::Text => export::text(&screen),
        FrameFormat::Ansi => export::ansi(&screen),
        FrameFormat::Svg => export::svg(&screen, if title.is_empty() { "lockstep" } else { title }),
    };
    Ok(out.write_all(frame.as_bytes())?)
}
