//! `lockstep frame`: one screen of the app, or a run of them, through the app's own drawing code.

use std::io::Write;
use std::time::Duration;

use super::app::workspace;
use super::args::{FrameArgs, FrameFormat, PuzzleArgs};
use super::report::bad_input;
use super::solution;
use crate::search::{Moment, StepSize};
use crate::teach::lesson::moment;
use crate::tui::export::{self, Paper, Svg};
use crate::tui::{App, Event, Palette, Symbols, Theme, Workspace};

/// The most steps that an animation may have.
const MOST_FRAMES: usize = 500;

/// How long its last frame stays before it begins again.
const LAST_FRAME: Duration = Duration::from_secs(4);

pub fn run(args: FrameArgs, out: &mut dyn Write) -> anyhow::Result<()> {
    let svg_option = args.animate.map(|_| "--animate").or(args.light.then_some("--light"));
    let format = match (svg_option, args.format) {
        (None, None) if args.output.has_ending("svg") => FrameFormat::Svg,
        (None, format) => format.unwrap_or(FrameFormat::Text),
        (Some(_), None | Some(FrameFormat::Svg)) => FrameFormat::Svg,
        (Some(option), Some(_)) => return Err(bad_input(format!("{option} writes an SVG; leave out --format"))),
    };
    let given = match args.view.solution {
        Some(_) if args.puzzle == PuzzleArgs::default() => None,
        _ => Some(args.puzzle.first()?.into()),
    };
    // A file should not depend on the environment in which it was made.
    let palette = if format == FrameFormat::Text { Palette::Mono } else { Palette::Full };
    let workspace = workspace(&args.view, given.as_ref())?;
    let symbols = if args.view.ascii { Symbols::Ascii } else { Symbols::All };
    let mut app = App::new(workspace, Theme { palette, symbols });
    if let Some(path) = &args.view.solution {
        solution::begin(&mut app, path, given.is_some())?;
        solution::run_once(&mut app, path)?;
    }
    let last = last_moment(&args, &app.workspace)?;
    let earlier =
        args.animate.map(|size| stops_before(last, size, &mut app.workspace)).transpose()?.unwrap_or_default();

    app.is_bare = args.bare;
    let picture = match format {
        FrameFormat::Text | FrameFormat::Ansi => {
            app.workspace.jump(last);
            let write = if format == FrameFormat::Text { export::text } else { export::ansi };
            write(&app.draw_offscreen(args.size))
        }
        FrameFormat::Svg => svg(&mut app, earlier.into_iter().chain([(last, LAST_FRAME)]), &args),
    };
    Ok(out.write_all(picture.as_bytes())?)
}

fn last_moment(args: &FrameArgs, workspace: &Workspace) -> anyhow::Result<Moment> {
    let trace = workspace.shown().trace;
    Ok(match (&args.at, args.layer) {
        (Some(at), _) => {
            moment::parse(at, trace, workspace.last_stop()).map_err(|why| bad_input(format!("--at {why}")))?
        }
        (None, Some(layer)) if layer < trace.layer_sizes().len() => trace.frontier(layer),
        (None, None) => workspace.bug().unwrap_or(workspace.last_stop()),
        (None, Some(_)) => workspace.last_stop(),
    })
}

/// Where steps of this size stop on the way to `last`, and how long each stop is shown.
fn stops_before(last: Moment, size: StepSize, workspace: &mut Workspace) -> anyhow::Result<Vec<(Moment, Duration)>> {
    let stops = std::iter::successors(Some(Moment::START), |&stop| {
        workspace.jump(stop);
        workspace.next_stop(size)
    });
    let lasts = Duration::from_millis(if size == StepSize::Layer { 1200 } else { 700 });
    let stops: Vec<_> = stops.take_while(|&stop| stop < last).take(MOST_FRAMES).map(|stop| (stop, lasts)).collect();
    if stops.len() == MOST_FRAMES {
        let remedy = "end it sooner with --at, such as --at \"layer 2\", or take larger steps";
        return Err(bad_input(format!("this animation would have more than {MOST_FRAMES} frames; {remedy}")));
    }
    Ok(stops)
}

fn svg(app: &mut App, frames: impl Iterator<Item = (Moment, Duration)>, args: &FrameArgs) -> String {
    let mut svg = Svg::new(if args.light { Paper::Light } else { Paper::Dark });
    for (moment, lasts) in frames {
        app.jump(moment);
        let mut screen = app.draw_offscreen(args.size);
        while let Some(time) = app.frame_time() {
            svg.add(&screen, time);
            app.update(Event::AnimationFrame);
            screen = app.draw_offscreen(args.size);
        }
        svg.add(&screen, lasts);
    }
    let title = &app.workspace.handout().title;
    svg.finish(if title.is_empty() { "lockstep" } else { title })
}
