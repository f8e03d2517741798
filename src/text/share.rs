//! A result to show to others, with nothing in it that gives the secret away.

use super::catalogue::Text;
use super::pieces::caption;
use crate::format::Route;
use crate::play::{Attempt, Date, Round, Status};
use crate::scoring::{Clue, Turn};

/// Returns the score of a finished round: "4/6", or "X/6" for a loss.
fn score(round: &Round) -> String {
    let taken =
        if round.status() == Status::Won { round.turns().len().to_string() } else { "X".into() };
    format!("{taken}/{}", round.setup().limit.map_or("∞".into(), |limit| limit.to_string()))
}

/// Draws a turn's clue in text.
fn symbols(turn: &Turn) -> String {
    let row: Vec<&str> = match turn.clue {
        Clue::Letters(marks) => marks.iter().map(|mark| ["○", "◎", "●"][mark as usize]).collect(),
        Clue::Pegs { black, white } => {
            let shade = |pin| usize::from(pin >= black) + usize::from(pin >= black + white);
            (0..turn.guess.symbols().len() as u8).map(|pin| ["●", "○", "·"][shade(pin)]).collect()
        }
        // Which way each guess missed would spell out the secret of anyone who halves.
        Clue::Low | Clue::High => return "○ ".into(),
        Clue::Correct => return "● ".into(),
    };
    row.join(" ") + "\n"
}

impl Text {
    /// Returns the score of a finished game, with where it came from: "4/6 · with hints".
    pub fn score(self, attempt: &Attempt) -> String {
        caption(&[&score(&attempt.round), &self.provenance_tag(attempt.provenance.name())])
    }

    /// Returns the text that shares a finished round, which may be a `daily` puzzle. `address` is
    /// the page's public address, if it has one.
    pub fn shared_result(
        self,
        attempt: &Attempt,
        daily: Option<Date>,
        address: Option<&str>,
    ) -> String {
        let (round, kind) = (&attempt.round, attempt.round.game().kind());
        let (label, route) = match daily {
            Some(date) => (self.share_daily(&date.to_string()), Route::Daily(kind, daily)),
            None => (self.setup(round.setup()), Route::Free(kind)),
        };
        let title = caption(&[&self.share_heading(self.kind(kind)), &label, &self.score(attempt)]);
        let clues: String = round.turns().iter().map(symbols).collect();
        let link = address.map_or(String::new(), |address| format!("\n{address}{}", route.hash()));
        format!("{title}\n{}{link}", clues.trim_ascii_end())
    }
}
