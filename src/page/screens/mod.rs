//! The screens. Each owns its state, its actions and its update, and says what it needs.

pub mod calendar;
pub mod credits;
pub mod external_game;
pub mod friends;
mod import_file;
pub mod play;
pub mod problem;
pub mod record;
pub mod review;
pub mod set_maker;
pub mod set_overview;
pub mod settings;
pub mod statistics;
pub mod today;
pub mod training;
pub mod transfer;

use super::common::Page;
use super::early::Early;
use super::model::{Arrival, Next, ScreenModel};
use crate::format::{ParseError, Route};
use crate::player::stats::rating::rated_kinds;

/// Makes `Screen` and `ScreenAction` from a list of each screen's name, model and actions.
macro_rules! screens {
    ($($name:ident($model:ty $(, $action:ty)?),)+) => {
        /// What fills the page between the header and the footer.
        #[allow(missing_docs, reason = "each model has its own")]
        pub enum Screen {
            $($name(Box<$model>),)+
        }

        /// An action of any screen.
        #[derive(Clone, Debug)]
        #[allow(missing_docs, reason = "each type of action has its own")]
        pub enum ScreenAction {
            $($($name($action),)?)+
        }

        $(
            impl From<$model> for Screen {
                fn from(model: $model) -> Self {
                    Self::$name(Box::new(model))
                }
            }

            $(impl From<$action> for ScreenAction {
                fn from(action: $action) -> Self {
                    Self::$name(action)
                }
            })?
        )+

        impl Screen {
            /// Returns the name of the screen's type.
            pub fn name(&self) -> &'static str {
                match self {
                    $(Self::$name(_) => stringify!($name),)+
                }
            }

            /// Returns the screen's model.
            pub(super) fn model(&self) -> &dyn ScreenModel {
                match self {
                    $(Self::$name(model) => &**model,)+
                }
            }

            /// Returns the screen's model, to change it.
            pub(super) fn model_mut(&mut self) -> &mut dyn ScreenModel {
                match self {
                    $(Self::$name(model) => &mut **model,)+
                }
            }

            /// Gives the screen an action, if it is one of its own.
            pub(super) fn update(&mut self, action: ScreenAction, page: &mut Page) -> Next {
                match (self, action) {
                    $($((Self::$name(model), ScreenAction::$name(action)) => {
                        let action: $action = action;
                        model.update(action, page)
                    })?)+
                    _ => Next::Unchanged,
                }
            }
        }
    };
}

screens! {
    Calendar(calendar::Calendar, calendar::CalendarAction),
    Class(friends::ClassScreen, friends::ClassAction),
    Credits(credits::Credits),
    ExternalGame(external_game::ExternalGameForm, external_game::ExternalGameAction),
    Friend(friends::FriendScreen, friends::FriendAction),
    Friends(friends::FriendsScreen, friends::FriendsAction),
    Play(play::PlayScreen, play::PlayAction),
    Practice(training::Practice),
    Problem(problem::Problem),
    Receive(transfer::ReceiveScreen, transfer::ReceiveAction),
    Record(record::RecordForm, record::RecordAction),
    Replies(friends::RepliesScreen),
    Review(review::ReviewScreen, review::ReviewAction),
    Run(training::RunScreen, training::RunAction),
    Send(transfer::SendScreen, transfer::SendAction),
    SetMaker(set_maker::SetMaker, set_maker::SetChange),
    SetOverview(set_overview::SetProgress, set_overview::SetAction),
    Settings(settings::SettingsScreen, settings::SettingsAction),
    Statistics(statistics::Statistics, statistics::StatisticsAction),
    Today(today::Today, today::TodayAction),
    Train(training::TrainScreen, training::TrainAction),
    Workout(training::WorkoutScreen),
}

impl From<play::Move> for ScreenAction {
    fn from(made: play::Move) -> Self {
        Self::Play(made.into())
    }
}

impl Screen {
    /// Returns the screen that a route names, or the one that says why it cannot be opened.
    pub(super) fn open(
        route: Result<Route, ParseError>,
        arrival: Arrival,
        page: &mut Page,
    ) -> Self {
        let route = route.map_err(problem::Problem::BrokenLink);
        route.and_then(|route| Self::at(route, arrival, page)).unwrap_or_else(Self::from)
    }

    /// Returns the screen that a route names.
    fn at(route: Route, arrival: Arrival, page: &mut Page) -> Result<Self, problem::Problem> {
        page.kind = route.kind().unwrap_or(page.kind);
        Ok(match route {
            Route::Start => Self::instead(page.first_route(), arrival, page)?,
            Route::Results(daily, token) => {
                Self::instead(friends::file_results(daily, &token, page)?, arrival, page)?
            }
            Route::Friends => friends::FriendsScreen::open(page).into(),
            Route::Friend(id) if let Some(screen) = friends::FriendScreen::open(id, page) => {
                screen.into()
            }
            Route::Class(id) if let Some(screen) = friends::ClassScreen::open(id, page) => {
                screen.into()
            }
            // They have been removed, or the address is from another device.
            Route::Friend(_) | Route::Class(_) => Self::instead(Route::Friends, arrival, page)?,
            Route::Replies(kind, id) => friends::RepliesScreen::open(kind, id, page)?.into(),
            Route::Send => transfer::SendScreen::open(page).into(),
            Route::Receive(token) => transfer::ReceiveScreen::open(token, page)?.into(),
            Route::Record => record::RecordForm::open(page).into(),
            Route::Calendar(series) => calendar::Calendar::open(series, page).into(),
            Route::Credits => credits::Credits.into(),
            Route::ExternalGame(_) => external_game::ExternalGameForm::open(page).into(),
            Route::MakeSet(_) => set_maker::SetMaker::open(page).into(),
            Route::Practice(_, habit) => training::Practice::open(habit, page).into(),
            Route::Train => training::TrainScreen::open(page).into(),
            Route::Workout => training::WorkoutScreen::open(page).into(),
            Route::Run(kind) if rated_kinds().any(|it| it == kind) => {
                training::RunScreen::open(kind, page).into()
            }
            Route::Run(_) => Self::instead(Route::Train, arrival, page)?,
            Route::Review(subject) => review::ReviewScreen::open(subject, arrival, page)?.into(),
            Route::Set(set, view) => {
                let progress = set_overview::SetProgress::open(*set, page);
                match progress.word_shown(view) {
                    Some(index) => play::opening::set_word(progress, index, page)?.into(),
                    None => progress.into(),
                }
            }
            Route::Settings => settings::SettingsScreen::default().into(),
            Route::Stats(kind) => statistics::Statistics::open(kind, page).into(),
            Route::Today => today::Today::open(page).into(),
            Route::Free(kind) => play::opening::free(kind, arrival, page).into(),
            Route::Daily(series, date) => play::opening::daily(series, date, page)?.into(),
            Route::Challenge(challenge) => {
                let is_reply = challenge.rival.is_some();
                let screen = play::opening::challenge(*challenge, page)?;
                match screen.activity.record().filter(|game| is_reply && game.is_own_secret()) {
                    Some(game) => {
                        Self::instead(Route::Replies(game.kind(), game.id), arrival, page)?
                    }
                    None => screen.into(),
                }
            }
            Route::Past(kind, locator) => {
                let screen = play::opening::past(kind, locator, page)?;
                match screen
                    .activity
                    .record()
                    .and_then(|game| set_overview::route_in_set(game, page))
                {
                    Some(route) => Self::instead(route, arrival, page)?,
                    None => screen.into(),
                }
            }
            Route::Replay(game, turns, guess) => {
                play::opening::replay(game, (turns, guess), arrival, page)?.into()
            }
            Route::Compose(setup) => play::opening::friend_secret(setup, page).into(),
            Route::Assistant(_) => play::opening::assistant(page).into(),
            Route::PassThePhone(_) => play::opening::pass_the_phone(page).into(),
            Route::CoachGuesses(_) => play::opening::coach_guesses(page).into(),
        })
    }

    /// Returns the screen at another route, whose address takes the place of the one that was asked for.
    fn instead(route: Route, arrival: Arrival, page: &mut Page) -> Result<Self, problem::Problem> {
        page.replace_address(&route);
        Self::at(route, arrival, page)
    }

    /// Returns the screen at a route if this one fills it in, as a review does its game's form.
    pub(super) fn leads_to(&self, route: &Route) -> Option<Self> {
        let (Self::Review(review), &Route::ExternalGame(kind)) = (self, route) else { return None };
        let game = review.linked_game().filter(|game| game.round.game().kind() == kind)?;
        Some(external_game::ExternalGameForm::of(game).into())
    }

    /// Returns the play screen, if this is it.
    pub fn as_play(&self) -> Option<&play::PlayScreen> {
        if let Self::Play(screen) = self { Some(screen) } else { None }
    }

    /// Plays what was entered before there was a board, if anything was. Another screen drops it.
    pub(super) fn catch_up(&mut self, early: &mut Vec<Early>, page: &mut Page) -> Option<Next> {
        match self {
            Self::Play(screen) if !early.is_empty() => Some(screen.catch_up(early, page)),
            _ => {
                early.clear();
                None
            }
        }
    }
}
