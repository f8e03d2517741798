//! Which screen an address opens.

use super::board::{
    Activity, Answering, Assisting, Composing, Friend, Passing, PlayScreen, Playing, Recalling,
    Replaying,
};
use super::environment::Environment;
use super::external_game::ExternalGameForm;
use super::finished::Finished;
use super::practice::Practice;
use super::reviewing::Reviewing;
use super::screen::{Calendar, Problem, Screen};
use super::set_maker::SetMaker;
use super::set_progress::SetProgress;
use super::statistics::Statistics;
use super::today::Today;
use super::wait::Wait;
use crate::format::{
    Challenge, Locator, Origin, ParseError, Record, Route, Sender, SetView, WordSet,
};
use crate::games::{Kind, Series};
use crate::play::daily::{self, NoPuzzle};
use crate::play::{Date, Setup};
use crate::player::games::challenges::{self, Target};
use crate::player::games::saved_games;
use crate::player::items::assistant_game::AssistantGame;
use crate::player::items::coach_guesses::CoachGuesses;
use crate::player::items::pass_the_phone::PassThePhone;
use crate::player::items::settings::Settings;
use crate::player::stats::statistics::Filter;
use crate::player::store::Stored;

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
        Route::Daily(series, date) => {
            Activity::Playing(open_daily(env, series, date.unwrap_or(today))?)
        }
        Route::Challenge(challenge) => {
            let (mut playing, is_new) = open_challenge(env, *challenge)?;
            if is_new {
                // Today lists it from now on, so that it is not lost with the link.
                playing.keep_unbegun(env);
            }
            Activity::Playing(playing)
        }
        Route::Set(set, view) => return open_set(env, *set, view),
        Route::MakeSet(kind) => {
            return Ok(Screen::MakeSet(SetMaker::new(own_series(env, kind)).into()));
        }
        Route::Compose(setup) => Activity::Composing(Composing::new(setup)),
        Route::Assistant(kind) => Activity::Assisting(Assisting::new(open_notes(env, kind))),
        Route::PassThePhone(kind) => {
            let pass_the_phone = match PassThePhone::named(&mut env.storage, kind.name()) {
                Some(pass_the_phone) if pass_the_phone.is_begun() => pass_the_phone,
                unbegun => PassThePhone::new(own_setup(env, kind, unbegun.map(|it| it.setup))),
            };
            pass_the_phone.save(&mut env.storage);
            Activity::Passing(Passing::new(pass_the_phone))
        }
        Route::CoachGuesses(kind) => {
            let coach_guesses = match CoachGuesses::named(&mut env.storage, kind.name()) {
                Some(coach_guesses) if !coach_guesses.turns.is_empty() => coach_guesses,
                unbegun => CoachGuesses::new(own_setup(env, kind, unbegun.map(|it| it.setup))),
            };
            coach_guesses.save(&mut env.storage);
            Activity::Answering(Answering::new(coach_guesses))
        }
        Route::Past(kind, locator) => match find(env, kind, locator)? {
            game if game.round.is_over() => {
                let provenance = saved_games::provenance(&mut env.storage, &game);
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
        Route::ExternalGame(kind) => {
            return Ok(Screen::ExternalGame(Box::new(ExternalGameForm::new(own_series(
                env, kind,
            )))));
        }
        Route::Practice(kind, habit) => {
            return Ok(Screen::Practice(Practice::new(env, kind, habit)));
        }
        Route::Calendar(series) => {
            return Ok(Screen::Calendar(Calendar::load(&mut env.storage, series, today)));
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
    Ok(Screen::Play(Box::new(PlayScreen::new(activity, env))))
}

/// Returns the saved game that an address names.
fn find(env: &mut Environment, kind: Kind, locator: Locator) -> Result<Record, Problem> {
    saved_games::find(&mut env.storage, kind, locator).ok_or(Problem::NotInHistory)
}

/// Returns a game in the language of the player's words.
fn own_series(env: &mut Environment, kind: Kind) -> Series {
    Settings::load(&mut env.storage).series(kind)
}

/// Returns the settings that were last used, or the usual ones, in the player's word language.
fn own_setup(env: &mut Environment, kind: Kind, last: Option<Setup>) -> Setup {
    let series = own_series(env, kind);
    last.map_or(Setup::usual(series), |setup| setup.in_language(series.language))
}

/// Returns the assistant's notes. Those with no guess yet take the language of the player's words.
fn open_notes(env: &mut Environment, kind: Kind) -> AssistantGame {
    let (mut notes, language) =
        (AssistantGame::load(&mut env.storage, kind), own_series(env, kind).language);
    if notes.turns.is_empty() && notes.setup.game.language() != language {
        notes = notes.with_setup(notes.setup.in_language(language));
        notes.save(&mut env.storage);
    }
    notes
}

/// Checks that the words which a series draws its daily puzzles from are at hand.
fn need_daily_words(env: &Environment, series: Series) -> Result<(), Problem> {
    let game = series.usual();
    game.missing_words(&env.dictionary).map_or(Ok(()), |_| Err(Problem::NoWordsYet(game)))
}

/// Opens a word of a set, or its overview.
fn open_set(env: &mut Environment, set: WordSet, view: SetView) -> Result<Screen, Problem> {
    let progress = SetProgress::load(&mut env.storage, set.into());
    let index = match view {
        SetView::Next => progress.unfinished_from(0),
        SetView::Word(index) => Some(index),
        SetView::Overview => None,
    };
    let Some(index) = index else { return Ok(Screen::Set(progress)) };
    let (playing, _) = open_challenge(env, progress.set.challenges().swap_remove(index))?;
    let mut board = PlayScreen::new(Activity::Playing(playing), env);
    board.set = Some((progress, index));
    Ok(Screen::Play(board.into()))
}

/// Opens a day's puzzle.
fn open_daily(env: &mut Environment, series: Series, date: Date) -> Result<Playing, Problem> {
    daily::check(date, env.clock.today()).map_err(Problem::NoPuzzle)?;
    need_daily_words(env, series)?;
    let puzzle = daily::puzzle(series, date, &env.dictionary);
    if puzzle.secrets().len() < series.boards as usize {
        return Err(Problem::NoPuzzle(NoPuzzle::TooFewSecrets));
    }
    let fresh = env.begin(Origin::Daily(date), puzzle);
    Ok(Playing::fixed(env, fresh))
}

/// Opens the game that a challenge is to, and tells whether it is new and known to be sound.
fn open_challenge(env: &mut Environment, challenge: Challenge) -> Result<(Playing, bool), Problem> {
    let (game, today) = (challenge.puzzle.setup.game, env.clock.today());
    if !challenge.puzzle.setup.is_own() {
        need_daily_words(env, Series::of(&game))?;
    }
    let mut is_checked = false;
    let mut playing = match challenges::target(&challenge, &mut env.storage, &env.dictionary, today)
    {
        Target::Saved(record) => Playing::saved(env, *record),
        Target::Daily(date) => open_daily(env, challenge.puzzle.setup.series(), date)?,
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
    Ok((playing, is_checked))
}
