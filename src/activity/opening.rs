//! Which screen an address opens.

use super::board::{Activity, Assisting, Board, Composing, Friend, Playing, Recalling, Replaying};
use super::environment::Environment;
use super::finished::Finished;
use super::practice::Practice;
use super::retell::Retell;
use super::reviewing::Reviewing;
use super::screen::{Calendar, Problem, Screen};
use super::statistics::Statistics;
use super::today::Today;
use super::wait::Wait;
use crate::format::{Challenge, Locator, Origin, ParseError, Record, Route, Sender};
use crate::games::Kind;
use crate::play::{Date, daily};
use crate::player::challenges::{self, Target};
use crate::player::ledger;
use crate::player::notes::Notes;
use crate::player::statistics::Filter;

/// Returns the screen that a route names, or the one that says why it cannot be opened.
pub(super) fn screen_at(route: Result<Route, ParseError>, env: &mut Environment) -> Screen {
    let opened = route.map_err(Problem::BrokenLink).and_then(|route| open(route, env));
    opened.unwrap_or_else(Screen::Problem)
}

/// Returns the screen that a route names.
fn open(route: Route, env: &mut Environment) -> Result<Screen, Problem> {
    let today = env.clock.today();
    let activity = match route {
        Route::Free(kind) => Activity::Playing(Playing::free(env, kind)),
        Route::Daily(kind, date) => {
            Activity::Playing(open_daily(env, kind, date.unwrap_or(today))?)
        }
        Route::Challenge(challenge) => Activity::Playing(open_challenge(env, *challenge)?),
        Route::Compose(setup) => Activity::Composing(Composing::new(setup)),
        Route::Assistant(kind) => {
            Activity::Assisting(Assisting::new(Notes::load(&mut env.storage, kind)))
        }
        Route::Past(kind, locator) => match find(env, kind, locator)? {
            game if game.round.is_over() => {
                let provenance = ledger::provenance(&mut env.storage, &game);
                Activity::Recalling(Recalling::new(game, provenance))
            }
            game => Activity::Playing(Playing::saved(env, game)),
        },
        Route::Replay(subject, turns) => {
            let game = Finished::find(subject, &mut env.storage).ok_or(Problem::NotInHistory)?;
            Activity::Replaying(Replaying::new(game, turns))
        }
        Route::Review(subject) => {
            let game = Finished::find(subject, &mut env.storage).ok_or(Problem::NotInHistory)?;
            return Ok(Screen::Review(Box::new(Reviewing::new(game))));
        }
        Route::Retell(kind) => return Ok(Screen::Retell(Box::new(Retell::new(kind)))),
        Route::Practice(kind, habit) => {
            return Ok(Screen::Practice(Practice::new(env, kind, habit)));
        }
        Route::Calendar(kind) => {
            return Ok(Screen::Calendar(Calendar::load(&mut env.storage, kind, today)));
        }
        Route::Stats(kind) => {
            return Ok(Screen::Statistics(Statistics::load(
                &mut env.storage,
                kind,
                Filter::default(),
            )));
        }
        Route::Today => return Ok(Screen::Today(Today::load(&mut env.storage, today).into())),
        Route::Settings => return Ok(Screen::Settings(None)),
        Route::Credits => return Ok(Screen::Credits(Err(Wait::default()))),
    };
    Ok(Screen::Board(Box::new(Board::new(activity, env))))
}

/// Returns the saved game that an address names.
fn find(env: &mut Environment, kind: Kind, locator: Locator) -> Result<Record, Problem> {
    ledger::find(&mut env.storage, kind, locator).ok_or(Problem::NotInHistory)
}

/// Opens a day's puzzle.
fn open_daily(env: &mut Environment, kind: Kind, date: Date) -> Result<Playing, Problem> {
    daily::check(date, env.clock.today()).map_err(Problem::NoPuzzle)?;
    let puzzle = daily::puzzle(kind, date, &env.dictionary);
    let fresh = env.begin(Origin::Daily(date), puzzle);
    Ok(Playing::fixed(env, fresh))
}

/// Opens the game that a challenge is to.
fn open_challenge(env: &mut Environment, challenge: Challenge) -> Result<Playing, Problem> {
    let (game, today) = (challenge.puzzle.setup.game, env.clock.today());
    let mut is_checked = false;
    let mut playing = match challenges::target(&challenge, &mut env.storage, &env.dictionary, today)
    {
        Target::Saved(record) => Playing::saved(env, *record),
        Target::Daily(date) => open_daily(env, game.kind(), date)?,
        Target::New => {
            is_checked = game.missing_words(&env.dictionary).is_none();
            if is_checked {
                challenge.check(&env.dictionary).map_err(Problem::BrokenLink)?;
            }
            let fresh = env.begin(Origin::Challenge(Sender::Friend), challenge.puzzle.clone());
            Playing::fixed(env, Record { id: challenge.id(), ..fresh })
        }
    };
    playing.note_sender(Friend { name: challenge.name, game: challenge.rival });
    if is_checked {
        // Today lists it from now on, so that it is not lost with the link.
        playing.keep_unbegun(env);
    }
    Ok(playing)
}
