//! A result to show to others, with nothing in it that gives the secret away.

use super::catalogue::Text;
use super::pieces::caption;
use crate::coach::protocol::Review;
use crate::format::{Origin, Record, Route};
use crate::games::{Kind, Series};
use crate::play::{Attempt, Board, Date, Round, Setup, Status, Taken, halving};
use crate::player::items::runs::Run;
use crate::scoring::Mark;
use crate::words::Language;

/// What stands for a part of a guess that is wrong, misplaced and correct, in every game.
const MARKS: [&str; 3] = ["➖", "🔶", "🔵"];

/// How many of a run's marks fit a line of a chat on a phone.
const MARKS_TO_A_LINE: usize = 10;

/// What stands for the guesses of a game that was lost.
pub const LOST: &str = "X";

/// Draws some marks in text.
fn symbols(marks: &[Mark]) -> String {
    marks.iter().map(|&mark| MARKS[mark as usize]).collect()
}

/// Draws one of several boards on a line: a mark for each guess, and how many it took.
fn board_line(board: &Board) -> String {
    let taken = if board.is_solved() { board.turns().len().to_string() } else { LOST.into() };
    format!("{} {taken}", symbols(&board.hits()))
}

/// Names the language of a daily puzzle, which is English unless it says otherwise.
fn language_tag(series: Series) -> &'static str {
    if series.language == Language::ENGLISH { "" } else { series.language.name() }
}

/// Joins some lines, and ends them with a link if the page has an address.
pub fn with_link(mut lines: Vec<String>, address: Option<&str>, to: Route) -> String {
    lines.extend(address.map(|address| format!("{address}{}", to.hash())));
    lines.join("\n")
}

impl Text {
    /// Writes the guesses that a game with some settings took: "4/6", "X/6" for a loss, or "9 (par 10)".
    pub fn taken(self, setup: &Setup, taken: Taken) -> String {
        let taken = taken.or(LOST);
        match (setup.mode.sure_limit(&setup.game), setup.limit) {
            (Some(par), _) => self.score_with_par(&taken, par),
            (None, Some(limit)) => format!("{taken}/{limit}"),
            (None, None) => format!("{taken}/∞"),
        }
    }

    /// Returns the score of a finished game, with where it came from: "4/6 · with hints".
    pub fn score(self, Attempt { round, provenance }: &Attempt) -> String {
        caption(&[
            &self.taken(round.setup(), Taken::of(round)),
            &self.provenance_tag(provenance.name()),
        ])
    }

    /// Says how a win compares with par, in a game that has one.
    pub fn margin(self, round: &Round) -> String {
        let (par, taken) = (halving::par(round), round.turns().len() as u32);
        let par = par.filter(|_| round.status() == Status::Won);
        par.map_or(String::new(), |par| self.against_par(taken < par, taken.abs_diff(par)))
    }

    /// Returns a title, the score and the skill, on one line.
    fn result_line(self, title: &str, attempt: &Attempt, skill: Option<u32>) -> String {
        let skill = skill.map_or(String::new(), |score| self.share_skill(score));
        let halving = if halving::is_perfect(&attempt.round) { self.perfect_halving() } else { "" };
        caption(&[title, &self.score(attempt), &skill, halving])
    }

    /// Draws the clues of a round, a line each. `left` has how many secrets each guess left, as far
    /// as that is known.
    fn clue_lines(self, round: &Round, left: &[u32]) -> Vec<String> {
        if round.boards().len() > 1 {
            return round.boards().iter().map(board_line).collect();
        }
        // The sizes of the ranges would tell which way each number missed.
        let left = if round.game().scoring().is_order() { &[] } else { left };
        let line = |(index, marks): (usize, &Vec<Mark>)| match left.get(index) {
            Some(&count) if Some(round.turns()[index].guess) != round.revealed() => {
                format!("{} {}", symbols(marks), self.share_left(count))
            }
            _ => symbols(marks),
        };
        round.outline().iter().enumerate().map(line).collect()
    }

    /// Returns the text that shares a finished round, without its link. `source` is the saved game that
    /// it is or replays.
    pub fn shared_result(
        self,
        attempt: &Attempt,
        source: Option<&Record>,
        review: Option<&Review>,
    ) -> String {
        let (round, series) = (&attempt.round, attempt.round.setup().series());
        let heading = self.share_heading(self.kind(round.game().kind()));
        let title = match source.map(|record| record.origin) {
            Some(Origin::Daily(date)) => {
                let rule = self.strictness_tag(round.setup().strictness().name());
                caption(&[
                    &format!("{heading} {}", self.daily_number(date)),
                    &self.variant_tag(series),
                    language_tag(series),
                    &rule,
                ])
            }
            _ => caption(&[&heading, &self.setup(round.setup())]),
        };
        let review = review.filter(|_| round.setup().is_scored());
        let left: Vec<u32> = match review {
            Some(review) => review.turns.iter().map(|it| it.narrowing.after.count).collect(),
            None => round.dodges().into(),
        };
        let skill = review.and_then(Review::balance).map(|balance| balance.skill_score);
        let mut lines = vec![self.result_line(&title, attempt, skill)];
        lines.extend(self.clue_lines(round, &left));
        lines.join("\n")
    }

    /// Returns the lines that share a run, without its link.
    pub fn shared_run(self, kind: Kind, run: &Run) -> Vec<String> {
        let mark = |&is_passed: &bool| if is_passed { Mark::Correct } else { Mark::Wrong };
        let title = self.share_heading(&self.run_heading(self.kind(kind)));
        let language = language_tag(Series::new(kind, run.language));
        let marks: Vec<Mark> = run.passes.0.iter().map(mark).collect();
        let mut lines = vec![caption(&[&title, language, &self.run_score(run.score())])];
        lines.extend(marks.chunks(MARKS_TO_A_LINE).map(symbols));
        lines
    }

    /// Returns the one text that shares the results of a day's puzzles, a line for each, without its link.
    pub fn shared_day(self, date: Date, games: &[(&Record, Option<u32>)]) -> String {
        let mut parts = vec![self.share_heading(&self.daily_number(date))];
        for &(game, skill) in games {
            let rule = self.strictness_tag(game.round.setup().strictness().name());
            let title =
                caption(&[&self.series_title(game.series()), language_tag(game.series()), &rule]);
            let mark = if game.round.status() == Status::Won { Mark::Correct } else { Mark::Wrong };
            let result = self.result_line(&title, &game.attempt(), skill);
            parts.push(format!("{} {result}", symbols(&[mark])));
        }
        parts.join("\n")
    }
}
