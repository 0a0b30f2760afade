//! One round of "be the queue". It asks for each move of a search, and records the moves that have been made.

use super::moves::Move;
use super::question::Answer;
use crate::puzzle::{Code, Puzzle, Turn};
use crate::search::{Outcome, QueueEvent, Snapshot, Trace, Verdict};

pub struct Round {
    steps: Vec<Option<QueueEvent>>,
    /// The steps so far, as a search that the views can show.
    trace: Trace,
    /// `None` once the round is over.
    question: Option<Move>,
    /// What has become of the neighbours of the code that was taken last.
    judged: Vec<(Turn, Verdict)>,
    /// The end of the path, as far as the parents have been followed.
    path: Vec<Code>,
}

impl Round {
    pub fn new(puzzle: &Puzzle) -> Self {
        let steps = vec![Some(QueueEvent::AddStart)];
        Self {
            trace: Trace::of_events(puzzle, steps.clone(), Outcome::Unanswered),
            steps,
            question: Some(Move::Take),
            judged: Vec::new(),
            path: Vec::new(),
        }
    }

    pub fn now(&self) -> Snapshot<'_> {
        Snapshot::new(&self.trace, self.trace.finish())
    }

    pub fn question(&self) -> Option<&Move> {
        self.question.as_ref()
    }

    pub fn judged(&self) -> &[(Turn, Verdict)] {
        &self.judged
    }

    pub fn path(&self) -> &[Code] {
        &self.path
    }

    /// Neighbours may be judged in any order.
    pub fn can_turn_to(&self, turn: Turn) -> bool {
        matches!(self.question, Some(Move::Judge(_, asked)) if asked != turn)
            && self.unjudged().any(|unjudged| unjudged == turn)
    }

    pub fn turn_to(&mut self, turn: Turn) {
        if self.can_turn_to(turn)
            && let Some(Move::Judge(_, asked)) = &mut self.question
        {
            *asked = turn;
        }
    }

    /// Makes the move, and goes on to the next question. With no right answer from the learner, it makes the usual one.
    pub fn advance(&mut self, right_answer: Option<Answer>) {
        let Some(question) = self.question.take() else { return };
        let answer = right_answer.unwrap_or_else(|| question.usual_answer(&self.now()));
        match (question, answer) {
            (Move::Take, Answer::Code(code)) => self.take(code),
            (Move::Judge(from, turn), Answer::Verdict(verdict)) => self.judge(from, turn, verdict),
            (Move::Parent(_), Answer::Code(parent)) => self.path.insert(0, parent),
            _ => return,
        }
        self.question = Some(self.next_question());
    }

    fn take(&mut self, code: Code) {
        self.record(QueueEvent::Take { entry: self.trace.index_of(code).unwrap_or(0) });
        self.judged.clear();
        if code == self.trace.puzzle().target() {
            self.path.push(code);
        }
    }

    fn judge(&mut self, from: Code, turn: Turn, verdict: Verdict) {
        self.judged.push((turn, verdict));
        if verdict == Verdict::New {
            let code = self.trace.puzzle().lock().turn(from, turn);
            self.record(QueueEvent::Add { code, parent: self.trace.index_of(from).unwrap_or(0) });
        }
    }

    fn record(&mut self, event: QueueEvent) {
        self.steps.push(Some(event));
        self.trace = Trace::of_events(self.trace.puzzle(), self.steps.clone(), Outcome::Unanswered);
    }

    fn next_question(&self) -> Move {
        let now = self.now();
        match (self.path.first(), now.current().zip(self.unjudged().next())) {
            (Some(&first), _) if first == now.puzzle().start() => Move::Return(self.path.clone()),
            (Some(&first), _) => Move::Parent(first),
            (None, Some((current, turn))) => Move::Judge(current.code, turn),
            (None, None) if now.queue_len() == 0 => Move::Return(Vec::new()),
            (None, None) => Move::Take,
        }
    }

    fn unjudged(&self) -> impl Iterator<Item = Turn> {
        self.trace.puzzle().lock().turns().filter(|&turn| self.judged.iter().all(|&(done, _)| done != turn))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::search::{answer, fewest_turns};
    use crate::teach::quiz::wrong_move::Rule;
    use crate::testing::{any_puzzle, code, puzzle, seeded};

    #[test]
    fn a_wrong_move_is_named_by_its_rule() {
        for (moves, answer, rule) in [
            (3, Answer::Verdict(Verdict::New), Rule::AvoidDeadends),
            (1, Answer::Verdict(Verdict::Visited), Rule::TryEveryTurn),
            (2, Answer::Verdict(Verdict::Visited), Rule::TryEveryTurn),
            (7, Answer::Verdict(Verdict::New), Rule::ExploreOnce),
            (16, Answer::Verdict(Verdict::New), Rule::ExploreOnce),
            (10, Answer::Code(code("19")), Rule::ClosestFirst),
            (10, Answer::Code(code("20")), Rule::ClosestFirst),
            (136, Answer::Code(code("00")), Rule::OneTurnAtATime),
            (140, Answer::Number(27), Rule::ReturnTheDistance),
            (140, Answer::Number(5), Rule::ReturnTheDistance),
        ] {
            let mut round = Round::new(&puzzle("02", "01"));
            (0..moves).for_each(|_| round.advance(None));
            let wrong = round.question().unwrap().mistake_in(&round.now(), &answer).unwrap();
            assert_eq!(wrong.rule, Some(rule), "{moves}");
        }
    }

    #[test]
    fn the_target_may_be_taken_as_soon_as_it_has_been_added() {
        let mut round = Round::new(&puzzle("20", ""));
        (0..10).for_each(|_| round.advance(None));
        assert_eq!(round.now().queue().next().unwrap().code, code("90"));
        assert!(round.question().unwrap().mistake_in(&round.now(), &Answer::Code(code("20"))).is_none());
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn whatever_the_rules_allow_gives_the_right_answer(puzzle in any_puzzle(40), seed: u64) {
            prop_assume!(!puzzle.is_stuck());
            let mut round = Round::new(&puzzle);
            let mut rng = fastrand::Rng::with_seed(seed);
            while round.question().is_some() {
                round.turn_to(Turn::nth(rng.usize(..puzzle.lock().turns().len())));
                let waiting = rng.choice(Vec::from_iter(round.now().queue())).map(|entry| Answer::Code(entry.code));
                let is_allowed = |answer: &Answer| round.question().unwrap().mistake_in(&round.now(), answer).is_none();
                round.advance(waiting.filter(is_allowed));
            }
            prop_assert_eq!(round.path.len() as i64 - 1, answer(fewest_turns(&puzzle)));
        }
    }
}
