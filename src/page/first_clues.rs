//! The clues that the painted board shows on a first visit, while the app is on its way.

use crate::format::{Identity, Route};
use crate::games::Strictness;
use crate::play::{Date, Puzzle, Round, Setup, daily};
use crate::scoring::Turn;
use crate::words::Dictionary;

/// Returns the turns that some guesses make at an address, for a player who has nothing stored.
/// They end before the first guess that is refused. There are none unless the address opens a
/// daily puzzle or a challenge that the painted board has the size of.
pub fn first_clues(
    hash: &str,
    today: Date,
    guesses: &[&str],
    dictionary: &Dictionary,
) -> Vec<Turn> {
    let Some(puzzle) = puzzle_at(hash, today, dictionary) else { return Vec::new() };
    let mut round = Round::new(puzzle);
    _ = guesses.iter().try_for_each(|guess| round.play(guess, dictionary).map(drop));
    round.turns().to_vec()
}

/// Returns the puzzle that follows from an address and the date, if it suits the painted board.
fn puzzle_at(hash: &str, today: Date, dictionary: &Dictionary) -> Option<Puzzle> {
    let suits = |setup: Setup| {
        setup.everyday() == Setup::usual(setup.series())
            && !setup.has_several_boards()
            && setup.game.missing_words(dictionary).is_none()
    };
    match Route::parse(hash).ok()? {
        Route::Daily(series, date) if suits(Setup::usual(series)) => {
            let date = date.unwrap_or(today);
            daily::check(date, today).ok()?;
            Some(daily::puzzle(series, date, dictionary))
        }
        Route::Challenge(link) if suits(link.puzzle.under(Strictness::Normal).setup) => {
            if let Some(Identity::Daily(date)) = link.identity {
                daily::check(date, today).ok()?;
            }
            link.check(dictionary).ok()?;
            Some(link.puzzle)
        }
        _ => None,
    }
}
