//! Which screen the state asks for, and what that screen is given.

use super::calendar::CalendarScreen;
use super::notices::notices;
use super::play::{self, Play};
use super::review::ReviewScreen;
use super::settings::SettingsScreen;
use super::statistics::StatisticsScreen;
use super::waiting::WaitingScreen;
use super::{credits, external_game, problem, safekeeping, sets, today};
use crate::widgets::coach_progress;
use hunch::page::{Action, Problem, Screen, State};
use hunch::player::items::settings::Setting;
use hunch::text::{Text, caption};
use yew::prelude::*;

/// All that the screens are drawn from.
pub struct Page<'a> {
    pub state: &'a State,
    pub text: Text,
    pub on_action: &'a Callback<Action>,
    /// Comes to refer to the `main` element, which stays from screen to screen.
    pub main: &'a NodeRef,
    /// Rises each time that a board should bring its active row into view.
    pub reveals: u32,
}

impl Page<'_> {
    /// Names the screen.
    fn heading(&self) -> String {
        let (text, game) = (self.text, self.text.kind(self.state.kind));
        match &self.state.screen {
            Screen::Today(_) => text.today().into(),
            Screen::Play(_) | Screen::Problem(Problem::NoWordsYet(_)) => game.into(),
            Screen::MakeSet(_) => text.word_set().into(),
            Screen::Set(progress) => text.set_title(&progress.set).into(),
            Screen::Review(_) => text.review_heading(game),
            Screen::ExternalGame(_) => text.external_game_heading().into(),
            Screen::Practice(_) => text.practice_heading(game),
            Screen::Statistics(_) => text.statistics_heading(game),
            Screen::Calendar(page) => {
                let boards = text.boards_tag(page.series.boards);
                caption(&[&text.calendar_heading(game), &boards, text.other_language(page.series)])
            }
            Screen::Settings(_) => text.settings().into(),
            Screen::Credits(_) => text.credits().into(),
            Screen::Problem(Problem::NoPuzzle(_)) => text.no_puzzle().into(),
            Screen::Problem(_) => text.broken_link().into(),
        }
    }

    /// Returns the title of the browser's tab.
    pub fn title(&self) -> String {
        caption(&[&self.heading(), self.text.site_name()])
    }

    /// Draws the `main` element, with the screen in it.
    pub(super) fn main(&self) -> Html {
        let board = self.state.board();
        let width = match self.state.screen {
            Screen::Review(_) | Screen::Statistics(_) | Screen::Today(_) => Some("wide-page"),
            _ => None,
        };
        html! {
            <main
                ref={self.main}
                class={board.map_or(classes!("page", width), play::main_classes)}
                tabindex="-1"
                data-game={board.map(|board| board.kind().name())}
                data-status={board.map(|board| board.activity.status().name())}
            >
                if board.is_none() {
                    {notices(self.state, self.text, self.on_action)}
                    <h1>{self.heading()}</h1>
                }
                {self.screen()}
            </main>
        }
    }

    /// Draws the screen.
    fn screen(&self) -> Html {
        let Self { state, text, on_action, .. } = *self;
        let State { today, minutes_to_midnight, .. } = *state;
        if let Some(waiting) = state.waiting {
            let has_coach_failed = state.coach.progress().has_failed;
            let is_stranded = state.is_free_game_stranded();
            return html! {
                <WaitingScreen {waiting} {has_coach_failed} {is_stranded} {text} {on_action} />
            };
        }
        match &state.screen {
            Screen::Today(day) => today::screen(state, day, text, on_action),
            Screen::Play(board) => html! {
                <Play
                    board={(**board).clone()}
                    coach={state.coach.progress().clone()}
                    settings={state.settings.clone()}
                    secret_count={board.activity.setup().game.secret_count(&state.env.dictionary)}
                    unlisted={board.unlisted_guess(&state.env.dictionary)}
                    meaning={state.meaning()}
                    next_daily={state.next_daily()}
                    is_day_done={state.done.next().is_none()}
                    notices={notices(state, text, on_action)}
                    takes_keys={state.sheet.is_none()}
                    reveals={self.reveals}
                    main={self.main}
                    {today}
                    {minutes_to_midnight}
                    {text}
                    {on_action}
                />
            },
            Screen::Review(reviewing) => html! {
                <ReviewScreen
                    reviewing={(**reviewing).clone()}
                    unknown={reviewing.unknown_words(&state.env.dictionary)}
                    coach={state.coach.progress().clone()}
                    {text}
                    {on_action}
                />
            },
            Screen::ExternalGame(form) => external_game::screen(text, form, on_action),
            Screen::MakeSet(form) => sets::maker(text, form, on_action),
            Screen::Set(progress) => sets::overview(text, progress),
            Screen::Practice(_) => html! {
                <>
                    <p class="muted" role="status">{text.finding_drill()}</p>
                    {coach_progress(text, state.coach.progress(), on_action)}
                </>
            },
            Screen::Statistics(statistics) => html! {
                <StatisticsScreen
                    statistics={statistics.clone()}
                    coach={state.pending_game().map(|_| state.coach.progress().clone())}
                    {today}
                    {text}
                    {on_action}
                />
            },
            Screen::Calendar(calendar) => html! {
                <CalendarScreen
                    calendar={calendar.clone()}
                    language={state.settings.language(Setting::WordsLanguage)}
                    {today}
                    {minutes_to_midnight}
                    {text}
                    {on_action}
                />
            },
            Screen::Settings(outcome) => html! {
                <SettingsScreen
                    settings={state.settings.clone()}
                    outcome={outcome.clone()}
                    offline_copy={state.offline_copy}
                    installing={safekeeping::installing(text, on_action)}
                    {text}
                    {on_action}
                />
            },
            Screen::Credits(credits) => credits::screen(text, state.kind, credits, on_action),
            Screen::Problem(cause) => {
                problem::screen(text, state.settings.series(state.kind), cause)
            }
        }
    }
}
