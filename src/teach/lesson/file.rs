//! A lesson's TOML file, as `docs/teaching.md` describes it.

use std::rc::Rc;

use serde::Deserialize;
use toml::{Spanned, Table, Value};

use super::facts::{algorithm, code, fill};
use super::step::{Exercise, Lesson, Step};
use super::task::{Goal, Task};
use crate::format::text::{excerpt, printable, returned};
use crate::format::{Handout, line_of, presets, saved};
use crate::search::{Algorithm, ByParents, Comparison, Moment, Snapshot, Timeline, Trace};
use crate::teach::{Choice, Question, Topic, View, moment};

/// What one text of a step may run to, so that it fits a small screen beside its view.
const MAX_TEXT: usize = 400;
const MAX_CHOICE: usize = 40;
const MAX_STEPS: usize = 200;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFields {
    #[serde(rename = "version")]
    _version: u64,
    title: String,
    puzzle: Value,
    /// Each is read on its own, so that an error can name its step.
    step: Vec<Spanned<Table>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StepFields {
    say: String,
    #[serde(default)]
    then: String,
    puzzle: Option<Value>,
    view: Option<View>,
    against: Option<String>,
    at: Option<String>,
    pick: Option<String>,
    ask: Option<String>,
    #[serde(default)]
    choice: Vec<Choice>,
    task: Option<String>,
    solution: Option<String>,
    impossible: Option<String>,
}

pub fn is_lesson(text: &str) -> bool {
    text.contains("[[step]]")
}

pub fn parse(text: &str) -> Result<Lesson, String> {
    let fields: LessonFields =
        saved::parse(text).map_err(|error| match error.line().map(|line| steps_before(text, line)) {
            Some(step @ 1..) => format!("step {step}, {error}"),
            _ => error.to_string(),
        })?;
    if !(1..=MAX_STEPS).contains(&fields.step.len()) {
        return Err(format!("a lesson has 1 to {MAX_STEPS} steps, not {}", fields.step.len()));
    }
    let mut scene = Scene::new(handout(fields.puzzle).map_err(|error| format!("puzzle: {error}"))?, View::Search);
    let mut steps = Vec::new();
    for (number, table) in (1..).zip(fields.step) {
        let at = table.span().start;
        let fields = table.into_inner().try_into().map_err(|error: toml::de::Error| error.to_string());
        let step = fields.and_then(|fields| scene.step(fields));
        steps.push(
            step.map_err(|error| format!("step {number}, line {}: {}", line_of(text, at), printable(error.trim())))?,
        );
    }
    Ok(Lesson { title: excerpt(&fields.title, 60), steps, next: None })
}

fn steps_before(text: &str, line: usize) -> usize {
    text.lines().take(line).filter(|line| line.trim_start().starts_with("[[step]]")).count()
}

/// A preset's name, or a table in the saved format.
fn handout(value: Value) -> Result<Handout, String> {
    match value {
        Value::String(name) => presets::open(&name),
        Value::Table(table) => saved::handout(&table.to_string()).map_err(|error| error.message().into()),
        _ => Err("expected a preset's name, or a table with a target".into()),
    }
}

/// What carries over from step to step until a step changes it.
struct Scene {
    handout: Rc<Handout>,
    trace: Trace,
    view: View,
    against: Option<Algorithm>,
    moment: Moment,
}

impl Scene {
    fn new(handout: Handout, view: View) -> Self {
        Self {
            trace: Trace::record(&handout.puzzle),
            handout: Rc::new(handout),
            view,
            against: None,
            moment: Moment::START,
        }
    }

    fn step(&mut self, fields: StepFields) -> Result<Step, String> {
        if let Some(puzzle) = fields.puzzle.clone() {
            *self = Self::new(handout(puzzle)?, self.view);
        }
        self.view = fields.view.unwrap_or(self.view);
        if let Some(name) = &fields.against {
            self.against = Some(algorithm(name)?);
        }
        if let Some(at) = &fields.at {
            self.moment = self.moment(at)?;
        }
        Ok(Step {
            handout: Rc::clone(&self.handout),
            view: self.view,
            against: self.against,
            moment: self.moment,
            pick: fields.pick.as_deref().map(|text| code(&self.trace, text)).transpose()?,
            say: self.text(&fields.say)?,
            then: self.text(&fields.then)?,
            exercise: self.exercise(fields)?,
        })
    }

    fn moment(&self, at: &str) -> Result<Moment, String> {
        let other = || Trace::of(&self.handout.puzzle, self.against.unwrap_or(Algorithm::DEFAULT_OTHER));
        let end = match self.view {
            View::Compare if at.trim() == "end" => Comparison { left: &self.trace, right: &other() }.last_stop(),
            View::Graph => ByParents(&self.trace).last_stop(),
            _ => self.trace.last_stop(),
        };
        moment::parse(at, &self.trace, end).map_err(|why| format!("at = {why}"))
    }

    fn exercise(&self, fields: StepFields) -> Result<Exercise, String> {
        let has_task_keys = fields.solution.is_some() || fields.impossible.is_some();
        let topic = match (&fields.ask, fields.choice.is_empty(), &fields.task) {
            (_, _, None) if has_task_keys => {
                return Err("solution and impossible belong to a task".into());
            }
            (None, true, None) if fields.then.is_empty() => return Ok(Exercise::Read),
            (None, true, None) => {
                return Err("then needs an ask, a choice or a task before it".into());
            }
            (None, true, Some(goal)) => {
                let impossible = fields.impossible.map(|why| self.text(&why)).transpose()?;
                return Task::new(&self.trace, Goal::parse(goal)?, fields.solution.as_deref(), impossible)
                    .map(Exercise::Do);
            }
            (Some(ask), true, None) => self.topic(ask)?,
            (None, false, None) => self.choices(fields.choice)?,
            _ => return Err("a step has at most one of ask, choice and task".into()),
        };
        Question::new(&Snapshot::new(&self.trace, self.moment), topic)
            .map(Exercise::Ask)
            .map_err(|why| format!("this cannot be asked here: {why}"))
    }

    fn topic(&self, ask: &str) -> Result<Topic, String> {
        Ok(match ask.split_whitespace().collect::<Vec<_>>()[..] {
            ["next"] => Topic::Next,
            ["joins"] => Topic::Joins,
            ["layer-size"] => Topic::LayerSize,
            ["distance", subject] => Topic::Distance(code(&self.trace, subject)?),
            ["parent", subject] => Topic::Parent(code(&self.trace, subject)?),
            ["returns", name] => {
                let algorithm = algorithm(name)?;
                let outcome = Trace::of(&self.handout.puzzle, algorithm).outcome();
                returned(outcome).ok_or(format!("{name} gives up on this puzzle, and returns nothing"))?;
                Topic::Returns(algorithm, outcome)
            }
            _ => {
                return Err(format!(
                    "ask = \"{ask}\"; expected next, joins, layer-size, distance CODE, parent CODE or returns NAME"
                ));
            }
        })
    }

    fn choices(&self, choices: Vec<Choice>) -> Result<Topic, String> {
        if !(2..=6).contains(&choices.len()) || choices.iter().filter(|choice| choice.right).count() != 1 {
            return Err("expected 2 to 6 choices, exactly one with right = true".into());
        }
        if let Some(long) = choices.iter().find(|choice| choice.text.chars().count() > MAX_CHOICE) {
            return Err(format!("the choice \"{}\" is longer than {MAX_CHOICE} characters", excerpt(&long.text, 20)));
        }
        let filled =
            |choice: Choice| Ok(Choice { text: self.text(&choice.text)?, why: self.text(&choice.why)?, ..choice });
        choices.into_iter().map(filled).collect::<Result<_, _>>().map(Topic::Choice)
    }

    fn text(&self, text: &str) -> Result<String, String> {
        let text = fill(&printable(text), &self.trace)?.split_whitespace().collect::<Vec<_>>().join(" ");
        match text.chars().count() {
            ..=MAX_TEXT => Ok(text),
            length => {
                Err(format!("a text has {length} characters, and at most {MAX_TEXT} fit on the screen; split the step"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_error_names_its_step() {
        for (step, expected) in [
            ("say = \"a\"\nview = \"mop\"", "unknown variant `mop`"),
            ("say = \"a\"\nsya = \"b\"", "unknown field `sya`"),
            ("say = \"a", "invalid basic string"),
            ("say = \"{layer 9}\"", "{layer 9}"),
            ("say = \"{turns no-marks}\"\npuzzle = \"farthest\"", "that search gives up"),
            ("say = \"a\"\nat = \"layer 5\"", "expected a number from 0 to 4"),
            ("say = \"a\"\npick = \"123\"", "123 has 3 digits"),
            ("say = \"a\"\nagainst = \"astra\"", "Did you mean \"astar\"?"),
            ("say = \"a\"\npuzzle = { target = \"12\", deadends = [\"1x\"] }", "\"1x\" is not a code"),
            ("say = \"a\"\nask = \"parent 01\"", "the search never reaches 01"),
            ("say = \"a\"\ntask = \"force 6\"\nsolution = \"11\"", "the solution gives 4, not 6"),
            ("say = \"a\"\ntask = \"force 6\"", "needs either a solution"),
            ("say = \"a\"\n[[step.choice]]\ntext = \"a\"\nwhy = \"b\"", "exactly one with right"),
        ] {
            let text = format!(
                "version = 1\ntitle = \"t\"\npuzzle = \"two-wheels\"\n[[step]]\nsay = \"fine\"\n[[step]]\n{step}\n"
            );
            let error = parse(&text).unwrap_err();
            assert!(error.starts_with("step 2, line ") && error.contains(expected), "{error}");
        }
    }
}
