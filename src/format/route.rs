//! Every address in the page, read and written in one place.

use super::challenge::Challenge;
use super::delivery::Path;
use super::error::ParseError;
use super::locator::Locator;
use super::query::{Query, QueryWriter};
use super::setup::{read_kind, read_setup, write_setup};
use super::signature::PlayerId;
use super::subject::{ExternalGame, Subject};
use super::token;
use super::word_set::{SetView, WordSet};
use crate::games::{Kind, Series};
use crate::play::{Date, Habit, Setup, daily};
use crate::scoring::Code;
use crate::words::Language;
use percent_encoding::{CONTROLS, utf8_percent_encode};

/// A screen, as the part of the address after `#` names it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Route {
    /// The empty address, which stands for a daily puzzle or a free game.
    Start,
    /// Today's puzzles, and what else there is to do.
    Today,
    /// The free game in progress, or a new one.
    Free(Kind),
    /// A day's puzzle, or today's.
    Daily(Series, Option<Date>),
    /// One exact puzzle.
    Challenge(Box<Challenge>),
    /// The calendar of daily puzzles.
    Calendar(Series),
    /// The form for a word set.
    MakeSet(Kind),
    /// A word set, or one of its words.
    Set(Box<WordSet>, SetView),
    /// The form for a challenge with these settings and a secret of the player's choice.
    Compose(Setup),
    /// The coach, for a game that is played elsewhere.
    Assistant(Kind),
    /// Two players who set each other secrets on one device.
    PassThePhone(Kind),
    /// The coach, guessing a secret that the player has thought of.
    CoachGuesses(Kind),
    /// A saved game.
    Past(Kind, Locator),
    /// The form for a game that was played elsewhere.
    ExternalGame(Kind),
    /// The review of a finished game.
    Review(Subject),
    /// A finished game, played again from after some turns, and then perhaps another guess.
    Replay(Subject, usize, Option<Code>),
    /// Drills, on one habit or on any.
    Practice(Kind, Option<Habit>),
    /// The player's ratings and progress.
    Train,
    /// Today's workout.
    Workout,
    /// The run in progress, or a new one.
    Run(Kind),
    /// The table of friends' results.
    Friends,
    /// The player against the friend who has an id.
    Friend(PlayerId),
    /// The token of some results to file, and the daily puzzle to open then.
    Results(Option<(Date, Series)>, String),
    /// The replies to the secret that the player chose for the game that has an id.
    Replies(Kind, u64),
    /// Everyone's results at the word set that has an id.
    Class(u64),
    /// The way to send things to another device.
    Send,
    /// The token of what another device has sent.
    Receive(String),
    /// The form for a record from another game.
    Record,
    /// A game's statistics and history.
    Stats(Kind),
    /// The settings and backups.
    Settings,
    /// The licences of all that Hunch is made of.
    Credits,
}

/// Reads what stands between a game and its daily puzzles: a language, a number of boards or the liar.
fn read_series(kind: Kind, parts: &[&str]) -> Option<Series> {
    let several = kind.daily_boards().map(|boards| boards.to_string());
    match *parts {
        [] => Some(kind.into()),
        ["liar"] => Series::from(kind).against_the_liar(),
        [ref rest @ .., boards] if rest.len() < 2 && several.as_deref() == Some(boards) => {
            read_series(kind, rest)?.on_several_boards()
        }
        [code] if kind.has_words() => Some(Series::new(kind, Language::named(code)?)),
        _ => None,
    }
}

/// Reads the token of a `results` link. It may begin with a daily puzzle, as `words_es_360-`, so that
/// the board can be painted before the rest is read.
fn read_results(token: &str) -> Route {
    let puzzle = |end: usize| {
        let (series, number) = token[..end].rsplit_once('_')?;
        let date = Date::from_index(i32::from(number.parse::<u16>().ok()?) - 1)?;
        Some((Some((date, Series::named(series, '_')?)), &token[end + 1..]))
    };
    let (daily, rest) =
        token.match_indices('-').find_map(|it| puzzle(it.0)).unwrap_or((None, token));
    Route::Results(daily, rest.into())
}

impl Route {
    /// Reads an address, with or without its `#`, as it was written or as it was delivered.
    pub fn parse(hash: &str) -> Result<Self, ParseError> {
        let path = Path::of(hash);
        let given: Vec<&str> = path.text.split('/').filter(|part| !part.is_empty()).collect();
        let lower: Vec<String> = given.iter().map(|part| part.to_ascii_lowercase()).collect();
        let parts: Vec<&str> = lower.iter().map(String::as_str).collect();
        let (game, rest) = match parts[..] {
            [] => return Ok(Self::Start),
            ["today"] => return Ok(Self::Today),
            ["settings"] => return Ok(Self::Settings),
            ["credits"] => return Ok(Self::Credits),
            ["train"] => return Ok(Self::Train),
            ["train", "workout"] => return Ok(Self::Workout),
            ["friends"] => return Ok(Self::Friends),
            ["friends", id] if let Some(id) = PlayerId::parse(id) => return Ok(Self::Friend(id)),
            ["class", id] if let Ok(id) = u64::from_str_radix(id, 16) => {
                return Ok(Self::Class(id));
            }
            ["results", _, ..] => return Ok(read_results(token::leading(given[1]))),
            ["results"] => return Err(ParseError::TokenUnreadable),
            ["transfer"] => return Ok(Self::Send),
            ["transfer", ..] => return Ok(Self::Receive(token::leading(given[1]).into())),
            ["record"] => return Ok(Self::Record),
            ["friends" | "class" | "train", ..] => {
                return Err(ParseError::UnknownPage(hash.into()));
            }
            ["stats"] => return Ok(Self::Stats(Kind::ALL[0])),
            ["stats", game] => return Ok(Self::Stats(read_kind(game)?)),
            [game, ref rest @ ..] => (game, rest),
        };
        let (kind, unknown) = (read_kind(game)?, || ParseError::UnknownPage(hash.into()));
        // Only a token keeps its case.
        let token = || given[2..].join("/");
        let saved =
            |game| Locator::parse(game).map(|it| Subject::Saved(kind, it)).ok_or_else(unknown);
        let told = || {
            ExternalGame::parse(kind, token::leading(&token()))
                .map(|it| Subject::External(it.into()))
        };
        let count = |turns: &str| turns.parse().map_err(|_| unknown());
        let replay = |game, rest: &[&str]| match *rest {
            [turns] => Ok(Self::Replay(game, count(turns)?, None)),
            [turns, guess] => {
                Ok(Self::Replay(game, count(turns)?, Some(Code::parse(guess).ok_or_else(unknown)?)))
            }
            _ => Err(unknown()),
        };
        // A guess in a replay may be any word.
        let is_series =
            |part: &&str| matches!(*part, "daily" | "calendar") && !rest.contains(&"replay");
        let (series, rest) = match rest.iter().position(is_series) {
            Some(page) => (read_series(kind, &rest[..page]).ok_or_else(unknown)?, &rest[page..]),
            None => (kind.into(), rest),
        };
        Ok(match *rest {
            [] => Self::Free(kind),
            ["daily"] => Self::Daily(series, None),
            ["daily", date] => {
                let day = Date::parse(date).ok_or_else(|| ParseError::NotADate(date.into()))?;
                Self::Daily(series, Some(day))
            }
            ["calendar"] => Self::Calendar(series),
            ["set"] if kind.has_words() => Self::MakeSet(kind),
            ["set", _, ref view @ ..] if kind.has_words() => {
                let set = WordSet::parse(kind, token::leading(given[2]))?;
                let view = match *view {
                    [] => SetView::Next,
                    ["all"] => SetView::Overview,
                    [number] if (1..=set.words.len()).contains(&count(number)?) => {
                        SetView::Word(count(number)? - 1)
                    }
                    _ => return Err(unknown()),
                };
                Self::Set(set.into(), view)
            }
            ["assistant"] => Self::Assistant(kind),
            ["pass"] => Self::PassThePhone(kind),
            ["yours"] => Self::CoachGuesses(kind),
            ["compose"] => Self::Compose(Setup::usual(kind)),
            ["compose", _] => {
                let setup = read_setup(kind, &Query::new(&token::read(&token())?))?;
                Self::Compose(Some(setup).filter(Setup::takes_secret).ok_or_else(unknown)?)
            }
            ["game", game] => Self::Past(kind, Locator::parse(game).ok_or_else(unknown)?),
            ["game", id, "replies"] => {
                Self::Replies(kind, u64::from_str_radix(id, 16).map_err(|_| unknown())?)
            }
            ["game", game, "review"] => Self::Review(saved(game)?),
            ["game", game, "replay", ref rest @ ..] => replay(saved(game)?, rest)?,
            ["review"] => Self::ExternalGame(kind),
            ["review", _, "replay", ref rest @ ..] => replay(told()?, rest)?,
            ["review", ..] => Self::Review(told()?),
            ["run"] => Self::Run(kind),
            ["practice"] => Self::Practice(kind, None),
            ["practice", habit] => {
                Self::Practice(kind, Some(Habit::named(habit).ok_or_else(unknown)?))
            }
            ["puzzle", ..] => {
                Self::Challenge(Box::new(Challenge::parse(kind, token::leading(&token()))?))
            }
            // This form cannot tell that it was cut.
            ["challenge", ..] if path.trails_off => return Err(ParseError::TokenUnreadable),
            ["challenge", ..] => {
                Self::Challenge(Box::new(Challenge::parse_first_form(kind, &token())?))
            }
            _ => return Err(unknown()),
        })
    }

    /// Returns the game that the screen belongs to.
    pub fn kind(&self) -> Option<Kind> {
        match self {
            Self::Free(kind)
            | Self::Daily(Series { kind, .. }, _)
            | Self::Calendar(Series { kind, .. })
            | Self::MakeSet(kind)
            | Self::Assistant(kind)
            | Self::PassThePhone(kind)
            | Self::CoachGuesses(kind)
            | Self::Past(kind, _)
            | Self::Replies(kind, _)
            | Self::ExternalGame(kind)
            | Self::Practice(kind, _)
            | Self::Run(kind)
            | Self::Stats(kind) => Some(*kind),
            Self::Review(game) | Self::Replay(game, ..) => Some(game.kind()),
            Self::Set(set, _) => Some(set.series.kind),
            Self::Compose(setup) => Some(setup.game.kind()),
            Self::Challenge(challenge) => Some(challenge.puzzle.setup.game.kind()),
            Self::Results(daily, _) => daily.map(|(_, series)| series.kind),
            Self::Start
            | Self::Today
            | Self::Train
            | Self::Workout
            | Self::Settings
            | Self::Credits
            | Self::Friends
            | Self::Friend(_)
            | Self::Class(_)
            | Self::Send
            | Self::Receive(_)
            | Self::Record => None,
        }
    }

    /// Writes the address, with its `#`.
    pub fn hash(&self) -> String {
        let game = match self {
            Self::Daily(series, _) | Self::Calendar(series) => series.name('/'),
            _ => self.kind().map_or("", Kind::name).into(),
        };
        let rest = match self {
            Self::Start => return "#/".into(),
            Self::Today => return "#/today".into(),
            Self::Train => return "#/train".into(),
            Self::Workout => return "#/train/workout".into(),
            Self::Settings => return "#/settings".into(),
            Self::Credits => return "#/credits".into(),
            Self::Friends => return "#/friends".into(),
            Self::Friend(id) => return format!("#/friends/{id}"),
            Self::Class(id) => return format!("#/class/{id:x}"),
            Self::Results(daily, token) => {
                let puzzle =
                    daily.and_then(|(date, series)| Some((series.name('_'), daily::number(date)?)));
                let start = puzzle.map(|(series, number)| format!("{series}_{number}-"));
                return format!("#/results/{}{token}", start.unwrap_or_default());
            }
            Self::Send => return "#/transfer".into(),
            Self::Receive(token) => return format!("#/transfer/{token}"),
            Self::Record => return "#/record".into(),
            Self::Stats(_) => return format!("#/stats/{game}"),
            Self::Free(_) => String::new(),
            Self::Daily(_, None) => "/daily".into(),
            Self::Daily(_, Some(date)) => format!("/daily/{date}"),
            Self::Challenge(challenge) => format!("/puzzle/{}", challenge.token()),
            Self::Calendar(_) => "/calendar".into(),
            Self::MakeSet(_) => "/set".into(),
            Self::Set(set, SetView::Next) => format!("/set/{}", set.token()),
            Self::Set(set, SetView::Word(index)) => format!("/set/{}/{}", set.token(), index + 1),
            Self::Set(set, SetView::Overview) => format!("/set/{}/all", set.token()),
            Self::Assistant(_) => "/assistant".into(),
            Self::PassThePhone(_) => "/pass".into(),
            Self::CoachGuesses(_) => "/yours".into(),
            Self::Compose(setup) => {
                let mut query = QueryWriter::default();
                write_setup(setup, &mut query);
                match query.finish().as_str() {
                    "" => "/compose".into(),
                    query => format!("/compose/{}", token::write(query)),
                }
            }
            Self::Past(_, game) => format!("/game/{game}"),
            Self::Replies(_, id) => format!("/game/{id:x}/replies"),
            Self::ExternalGame(_) => "/review".into(),
            Self::Review(Subject::Saved(_, game)) => format!("/game/{game}/review"),
            Self::Review(Subject::External(game)) => format!("/review/{}", game.token()),
            Self::Replay(subject, turns, guess) => {
                let guess = guess.map(|it| format!("/{it}")).unwrap_or_default();
                let guess = utf8_percent_encode(&guess, CONTROLS);
                match subject {
                    Subject::Saved(_, game) => format!("/game/{game}/replay/{turns}{guess}"),
                    Subject::External(it) => {
                        format!("/review/{}/replay/{turns}{guess}", it.token())
                    }
                }
            }
            Self::Run(_) => "/run".into(),
            Self::Practice(_, None) => "/practice".into(),
            Self::Practice(_, Some(habit)) => format!("/practice/{}", habit.name()),
        };
        format!("#/{game}{rest}")
    }
}
