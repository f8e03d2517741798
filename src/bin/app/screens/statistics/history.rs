//! The lists of saved games, each a link to its board.

use crate::boards;
use crate::widgets::button;
use hunch::format::{Locator, Origin, Record, Route};
use hunch::page::Action;
use hunch::page::screens::statistics::{Statistics, StatisticsAction};
use hunch::play::{Mode, Status};
use hunch::player::stats::statistics::Category;
use hunch::player::store::SavedGame;
use hunch::text::{Text, caption};
use yew::prelude::*;

/// What the lists are drawn from.
pub struct Lists<'a> {
    pub statistics: &'a Statistics,
    pub text: Text,
    pub on_action: &'a Callback<Action>,
}

impl Lists<'_> {
    /// Draws the games that can be played on, whatever the filter, if there are any.
    pub fn unfinished(&self) -> Html {
        let games = &self.statistics.games.unfinished;
        html! {
            if !games.is_empty() {
                <div class="card">
                    <h2>{self.text.in_progress()}</h2>
                    {self.latest(games.iter().collect(), Locator::of_copy)}
                </div>
            }
        }
    }

    /// Draws the games that are counted.
    pub fn results(&self) -> Html {
        let (text, games) = (self.text, self.admitted(&self.statistics.games.results));
        let calendar = Route::Calendar(self.statistics.figures.series).hash();
        html! {
            <div class="card">
                <h2>{text.history()}</h2>
                {self.latest(games, Locator::of_game)}
                <p class="buttons"><a class="quiet" href={calendar}>{text.daily_calendar()}</a></p>
            </div>
        }
    }

    /// Draws the finished games that are not counted, if there are any.
    pub fn uncounted(&self) -> Html {
        let games = self.admitted(&self.statistics.games.uncounted);
        html! {
            if !games.is_empty() {
                <div class="card">
                    <h2>{self.text.not_counted()}</h2>
                    <p class="muted">{self.text.not_counted_explained()}</p>
                    {self.latest(games, Locator::of_copy)}
                </div>
            }
        }
    }

    /// Returns those of some games that the filter admits.
    fn admitted<'a>(&self, games: &'a [SavedGame]) -> Vec<&'a SavedGame> {
        games.iter().filter(|game| self.statistics.filter.admits(game)).collect()
    }

    /// Draws the latest of some games, and the way to more.
    fn latest(&self, games: Vec<&SavedGame>, locate: fn(&Record) -> Locator) -> Html {
        let (text, listed) = (self.text, self.statistics.listed);
        let more = StatisticsAction::ShowMore.into();
        let entries = games
            .iter()
            .rev()
            .take(listed)
            .map(|game| entry(text, game, locate, &self.statistics.guessed_on));
        html! {
            <>
                <ol class="past">{for entries}</ol>
                if games.len() > listed {
                    <p class="buttons">
                        {button("quiet", text.show_more(), self.on_action, more)}
                    </p>
                }
            </>
        }
    }
}

/// Draws one game, with its answers unless it is still being `guessed_on`.
fn entry(
    text: Text,
    game: &SavedGame,
    locate: fn(&Record) -> Locator,
    guessed_on: &[Locator],
) -> Html {
    let record = game.record();
    let (round, taken, locator) = (&record.round, game.guesses, locate(&record));
    let result = match round.status() {
        Status::Won if round.setup().mode.is_riddle() => text.solved_riddle(taken),
        Status::Won => text.won_in(taken),
        Status::Lost if round.is_given_up() => text.given_up().into(),
        Status::Lost => text.lost().into(),
        Status::Started | Status::Playing => text.unfinished().into(),
    };
    let date = if let Origin::Daily(date) = game.origin { date } else { game.day };
    let category = match Category::of(game) {
        // The name of the settings begins with any other mode, or with the boards.
        Category::Free(mode) if mode != Mode::Classic => String::new(),
        Category::Boards(_) => String::new(),
        Category::Daily(_) | Category::LiarDaily => text.daily().into(),
        Category::Challenge => text.challenge_tag().into(),
        category => text.category(category),
    };
    let late = if game.is_late() { text.played_late(&text.date(game.day)) } else { String::new() };
    let (setup, tag) = (text.setup(round.setup()), text.provenance_tag(game.provenance().name()));
    html! {
        <li>
            <a href={Route::Past(game.series.kind, locator).hash()}>
                if guessed_on.contains(&Locator::of_copy(&record)) {
                    <span>{text.guess_on()}</span>
                } else if round.is_over() {
                    <span class="answers">
                        for it in round.all_revealed() {
                            {boards::small(text, round.game(), &it, None)}
                        }
                    </span>
                } else {
                    <span>{text.guesses_so_far(taken)}</span>
                }
                <b class={round.status().name()}>{result}</b>
                <span class="muted">
                    {caption(&[&text.date(date), &category, &setup, &tag, &late])}
                </span>
            </a>
        </li>
    }
}
