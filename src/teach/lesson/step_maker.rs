//! Makes steps of their keys, by holding each against the searches of its puzzle.

use std::rc::Rc;

use super::errors::Errors;
use super::facts::{algorithm, fill};
use super::fields::{ChoiceFields, StepFields, Text};
use super::maze::MazeSize;
use super::moment;
use super::prose::tidy;
use super::searches::Searches;
use super::step::{Exercise, LessonPage};
use super::task::{Goal, Task};
use crate::format::{Handout, read_code_for};
use crate::puzzle::Code;
use crate::search::{Algorithm, Moment, Snapshot};
use crate::teach::quiz::{Choice, Prediction, Topic, reply};
use crate::teach::{Language, View, listing};
use crate::text::{excerpt, joined};

const MAX_TEXT: usize = 400;
const MAX_CHOICE: usize = 40;
const MAX_SOURCE_LINES: usize = 60;

/// What carries over from step to step until a step changes it, or sets another puzzle.
pub struct StepMaker<'a> {
    handout: &'a Rc<Handout>,
    maze: Option<MazeSize>,
    searches: &'a Searches,
    against: Option<Algorithm>,
    /// `None` after an `at` that is wrong, so that it causes no further errors.
    moment: Option<Moment>,
}

impl<'a> StepMaker<'a> {
    pub fn new(handout: &'a Rc<Handout>, maze: Option<MazeSize>, searches: &'a Searches) -> Self {
        Self { handout, maze, searches, against: None, moment: Some(Moment::START) }
    }

    /// A key that is wrong is left out, and is among the `errors`.
    pub fn step(&mut self, fields: &StepFields, view: View, errors: &mut Errors<'_>) -> LessonPage {
        self.against = errors.check(fields.against.as_ref(), algorithm).or(self.against);
        if fields.at.is_some() {
            self.moment = errors.check(fields.at.as_ref(), |at| self.moment(at, view));
        }
        let lock = self.handout.puzzle.lock();
        LessonPage {
            handout: Rc::clone(self.handout),
            view,
            is_plain: fields.plain,
            source: errors.check(fields.source.as_ref(), source),
            maze: self.maze,
            against: self.against,
            moment: self.moment.unwrap_or(Moment::START),
            selection: errors.check(fields.pick.as_ref(), |text| self.code(text)),
            highlighted: errors.check(fields.light.as_ref(), |text| reply::codes(lock, text)).unwrap_or_default(),
            say: self.text(&fields.say, errors),
            then: self.text(&fields.then, errors),
            exercise: self.exercise(fields, errors).unwrap_or(Exercise::Read),
        }
    }

    pub fn text(&self, text: &Text, errors: &mut Errors<'_>) -> String {
        let filled = |text: &str| {
            let text = fill(&tidy(text), self.searches)?;
            match one_line(&text).chars().count() {
                ..=MAX_TEXT => Ok(text),
                length => {
                    Err(format!("this text has {length} characters, and the limit is {MAX_TEXT}; split the step"))
                }
            }
        };
        errors.check(text.as_ref(), filled).unwrap_or_default()
    }

    fn code(&self, text: &str) -> Result<Code, String> {
        read_code_for(self.handout.puzzle.lock(), text)
    }

    fn moment(&self, at: &str, view: View) -> Result<Moment, String> {
        let trace = &self.searches.correct;
        let other = || self.searches.by(self.against.unwrap_or(Algorithm::DEFAULT_OTHER));
        let shows_other = view == View::Compare || self.against.is_some() && matches!(view, View::Graph | View::Map);
        let end = if shows_other && at.trim() == "end" {
            trace.finish().max(Moment::after(other().dequeues))
        } else {
            trace.finish()
        };
        moment::parse(at, trace, end).map_err(|why| format!("at = {why}"))
    }

    fn exercise(&self, fields: &StepFields, errors: &mut Errors<'_>) -> Option<Exercise> {
        let now = Snapshot::new(&self.searches.correct, self.moment.unwrap_or(Moment::START));
        let ask = |topic: Topic| match topic {
            Topic::Next | Topic::NewNeighbours | Topic::LayerSize if self.moment.is_none() => Ok(Exercise::Read),
            _ => Prediction::new(&now, topic)
                .map(Exercise::Ask)
                .map_err(|why| format!("this cannot be asked here: {why}")),
        };
        let choices: Vec<Choice> = fields.choices.iter().map(|choice| self.choice(choice, errors)).collect();
        let chosen = (!choices.is_empty()).then(|| ask(Topic::Choice(choices)).ok()).flatten();
        let hint = self.text(&fields.hint, errors);
        let asked = errors.check(fields.ask.as_ref(), |text| ask(self.topic(text, hint)?));
        let task = errors.check(fields.task.as_ref(), Goal::parse).and_then(|goal| {
            let impossible = fields.impossible.as_ref().map(|_| self.text(&fields.impossible, errors));
            let solution = fields.solution.as_ref();
            let task = |_: &str| {
                Task::new(self.searches, goal, solution.map(|solution| solution.get_ref().as_str()), impossible)
            };
            errors.check(solution.or(fields.task.as_ref()), task)
        });
        chosen.or(asked).or(task.map(Exercise::Do))
    }

    fn topic(&self, ask: &str, hint: String) -> Result<Topic, String> {
        Ok(match ask.split_whitespace().collect::<Vec<_>>()[..] {
            ["next"] => Topic::Next,
            ["joins"] => Topic::NewNeighbours,
            ["layer-size"] => Topic::LayerSize,
            ["distance", subject] => Topic::Distance(self.code(subject)?),
            ["parent", subject] => Topic::Parent(self.code(subject)?),
            ["number", ref number @ ..] => {
                Topic::Number { answer: reply::number(&fill(&number.join(" "), self.searches)?)?, hint }
            }
            ["returns", name] => {
                let algorithm = algorithm(name)?;
                let outcome = self.searches.by(algorithm).outcome;
                outcome.returned().ok_or(format!("{name} gives up on this puzzle, and returns nothing"))?;
                Topic::Returns(algorithm, outcome)
            }
            _ => {
                let known = "next, joins, layer-size, distance CODE, parent CODE, returns NAME or number N";
                return Err(format!("ask = \"{}\"; expected {known}", excerpt(ask, 40)));
            }
        })
    }

    fn choice(&self, fields: &ChoiceFields, errors: &mut Errors<'_>) -> Choice {
        errors.check(fields.text.as_ref(), |text| match text.chars().count() {
            ..=MAX_CHOICE => Ok(()),
            _ => Err(format!("the choice \"{}\" is longer than {MAX_CHOICE} characters", excerpt(text, 20))),
        });
        Choice {
            text: one_line(&self.text(&fields.text, errors)),
            why: self.text(&fields.why, errors),
            right: fields.right,
        }
    }
}

fn source(text: &str) -> Result<String, String> {
    if text == "starter" {
        return Ok(listing::starter(Language::Python));
    }
    match text.lines().count() {
        1..=MAX_SOURCE_LINES => Ok(textwrap::dedent(text)),
        count => Err(format!("a source has 1 to {MAX_SOURCE_LINES} lines, not {count}")),
    }
}

fn one_line(text: &str) -> String {
    joined(text.split_whitespace(), " ")
}
