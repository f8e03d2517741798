//! The clues that the painted board shows on a first visit, while the app is on its way.

use crate::format::{Identity, Route, token};
use crate::games::Strictness;
use crate::play::{Date, Mode, Puzzle, Round, daily};
use crate::scoring::Scoring;
use crate::words::Dictionary;

/// Returns the round that some guesses make at an address, for a player who has nothing stored. It
/// stops before the first guess that is refused. There is none unless the address opens a daily
/// puzzle or a challenge that the painted board can show.
pub fn first_clues(
    hash: &str,
    today: Date,
    guesses: &[&str],
    dictionary: &Dictionary,
) -> Option<Round> {
    let mut round = Round::new(puzzle_at(hash, today, dictionary).filter(fits_painted_board)?);
    _ = guesses.iter().try_for_each(|guess| round.play(guess, dictionary).map(drop));
    Some(round)
}

/// Returns the puzzle that follows from an address and the date, if its words are at hand.
fn puzzle_at(hash: &str, today: Date, dictionary: &Dictionary) -> Option<Puzzle> {
    let route = match Route::parse(hash).ok()? {
        Route::Results(Some((date, series)), token) if token::read_bytes(&token).is_ok() => {
            Route::Daily(series, Some(date))
        }
        route => route,
    };
    match route {
        Route::Daily(series, date) if series.usual().missing_words(dictionary).is_none() => {
            let date = date.unwrap_or(today);
            daily::check(date, today).ok()?;
            Some(daily::puzzle(series, date, dictionary))
        }
        Route::Challenge(link) if link.puzzle.setup.game.missing_words(dictionary).is_none() => {
            if let Some(Identity::Daily(date)) = link.identity {
                daily::check(date, today).ok()?;
            }
            link.check(dictionary).ok()?;
            Some(link.puzzle)
        }
        _ => None,
    }
}

/// Tells whether a puzzle is a classic one, on one board of the usual size. A number is typed in
/// the same way whatever its range.
fn fits_painted_board(puzzle: &Puzzle) -> bool {
    let setup = puzzle.under(Strictness::Normal).setup;
    let is_number = matches!(setup.game.scoring(), Scoring::Order { .. });
    setup.mode == Mode::Classic
        && !setup.has_several_boards()
        && (is_number || setup.game == setup.series().usual())
}
