//! The figures and the charts, and where each part of the screen goes.

use super::history::Lists;
use super::progress;
use crate::boards;
use crate::drawing::{Drawing, Layout, View};
use crate::widgets::{coach_progress, game_links, variables, ways_to_start};
use hunch::coach::protocol::Guesses;
use hunch::format::Route;
use hunch::page::screens::statistics::{Figures, Statistics, StatisticsAction};
use hunch::player::items::brought_record::RecordFigures;
use hunch::player::stats::statistics::{Filter, Totals};
use hunch::text::{Text, caption, sentences};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

impl View for Statistics {
    fn heading(&self, &Drawing { text, .. }: &Drawing) -> String {
        text.statistics_heading(text.kind(self.kind))
    }

    fn draw(&self, drawing @ &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
        let (Self { kind, games, .. }, totals) = (self, &self.figures.totals);
        let lists = Lists { statistics: self, text, on_action };
        let (awaited, language) =
            (self.awaited_reviews(page), page.streak_language(self.figures.series));
        let waiting = (awaited > 0).then(|| html! {
            <><p id="reviewing" class="muted">{text.still_reviewing(awaited)}</p>{coach_progress(drawing)}</>
        });
        let has_games = !games.results.is_empty() || !games.uncounted.is_empty();
        let has_habits = !self.drills.is_empty() || self.figures.recent.reviewed().next().is_some();
        html! {
            <>
                <div class="choosing">
                    {game_links(text, text.statistics_of(), Some(*kind), &Route::Stats)}
                    if has_games { {filters(self, drawing)} }
                </div>
                <div class="columns">
                    <div>
                        if totals.played == 0 {
                            {nothing_yet(text, self, has_games)}
                        } else {
                            {figures(text, &self.figures, language)}
                            {distribution(text, totals)}
                        }
                        if kind.has_words() { {brought(text, &self.figures)} }
                        {lists.unfinished()}
                    </div>
                    <div>
                        {progress::skill(text, self, waiting)}
                        if totals.played > 0 || has_habits {
                            {progress::habits(text, self, awaited)}
                        }
                        {progress::openers(text, self)}
                    </div>
                    <div>
                        if games.results.iter().any(|game| self.filter.admits(game)) { {lists.results()} }
                        {lists.uncounted()}
                    </div>
                </div>
            </>
        }
    }

    fn layout(&self) -> Layout {
        Layout::Wide
    }
}

/// Draws some figures, each with its hook and its label.
fn list(class: &'static str, figures: &[(&'static str, &str, String)]) -> Html {
    html! {
        <dl {class}>
            for (hook, label, value) in figures {
                <div><dt>{*label}</dt><dd data-stat={*hook} translate="no">{value}</dd></div>
            }
        </dl>
    }
}

/// Draws the four main figures, and the others behind a tap. `language` names that of the daily ones.
fn figures(
    text: Text,
    Figures { totals, daily_streak: daily, .. }: &Figures,
    language: &str,
) -> Html {
    let [current, best] =
        [text.daily_streak(), text.best_daily_streak()].map(|it| caption(&[it, language]));
    let (wins, guesses) = totals.wins_and_guesses();
    let average = (wins > 0).then(|| text.decimal(Guesses::average(guesses, wins as usize), 1));
    let leading = [
        ("played", text.played(), totals.played.to_string()),
        ("won", text.won(), totals.won.to_string()),
        ("daily-streak", &current, daily.current.to_string()),
        ("best-daily-streak", &best, daily.best.to_string()),
    ];
    let others = [
        ("win-rate", text.win_rate(), totals.win_percent().to_string()),
        ("average", text.average(), average.unwrap_or("–".into())),
        ("given-up", text.given_up(), totals.given_up.to_string()),
        ("streak", text.streak(), totals.streak.current.to_string()),
        ("best-streak", text.best_streak(), totals.streak.best.to_string()),
    ];
    html! {
        <div class="card">
            {list("figures leading", &leading)}
            <details class="more-figures">
                <summary>{text.more_figures()}</summary>
                {list("figures", &others)}
                <p class="muted footnote">{text.streaks_explained()}</p>
            </details>
        </div>
    }
}

/// Says what of the figures was brought from another game, or offers to bring a record.
fn brought(text: Text, figures: &Figures) -> Html {
    let href = Route::Record.hash();
    html! {
        if let Some(RecordFigures { played, won, current, .. }) = figures.brought.map(|it| it.figures) {
            <div id="brought" class="card">
                <h2>{text.brought_record()}</h2>
                <p>{text.brought_summary(played, won, current)}</p>
                <p class="buttons"><a class="quiet" {href}>{text.edit()}</a></p>
            </div>
        } else {
            <p class="buttons"><a class="chip" {href}>{text.bring_record()}</a></p>
        }
    }
}

/// Says that there is nothing to count, and offers a game. The main figures are only spoken.
fn nothing_yet(text: Text, statistics: &Statistics, has_other_games: bool) -> Html {
    let (kind, streak) = (&statistics.kind, statistics.figures.daily_streak.current);
    let figures = [
        ("played", text.played(), "0".into()),
        ("won", text.won(), "0".into()),
        ("daily-streak", text.daily_streak(), streak.to_string()),
    ];
    let sentence = if has_other_games {
        text.no_statistics_here().into()
    } else {
        text.no_statistics(text.kind(*kind))
    };
    html! {
        <div class="card nothing-yet">
            {boards::emblem(text, *kind)}
            <p>{sentence}</p>
            {list("spoken", &figures)}
            {ways_to_start(text, statistics.figures.series)}
        </div>
    }
}

/// Draws the menus that narrow the games that are counted.
fn filters(statistics: &Statistics, drawing @ &Drawing { text, .. }: &Drawing) -> Html {
    let Statistics { kind, filter, offered: (categories, sizes), .. } = statistics;
    let mut by_category =
        vec![(text.all_but_challenges().into(), Filter { category: None, ..*filter })];
    for &category in categories {
        by_category.push((text.category(category), Filter { category: Some(category), ..*filter }));
    }
    let mut by_size = vec![(text.all_sizes().into(), Filter { size: None, ..*filter })];
    for &size in sizes {
        by_size.push((text.size_of(*kind, size), Filter { size: Some(size), ..*filter }));
    }
    html! {
        <div key={kind.name()} class="filters">
            {menu(drawing, *filter, text.mode(), by_category)}
            {menu(drawing, *filter, text.size(), by_size)}
        </div>
    }
}

/// Draws a menu whose every option has a name and stands for a filter.
fn menu(
    drawing: &Drawing,
    chosen: Filter,
    label: &'static str,
    options: Vec<(String, Filter)>,
) -> Html {
    let filters: Vec<Filter> = options.iter().map(|option| option.1).collect();
    let oninput = drawing.on_action.reform(move |event: InputEvent| {
        let index = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        StatisticsAction::Filter(filters.get(index as usize).copied().unwrap_or_default()).into()
    });
    html! {
        <label>
            {label}
            <select {oninput}>
                // The first option narrows nothing.
                for (index, (name, filter)) in options.into_iter().enumerate() {
                    <option
                        key={name.as_str()}
                        value={if index == 0 { String::new() } else { name.clone() }}
                        selected={filter == chosen}
                    >
                        {&name}
                    </option>
                }
            </select>
        </label>
    }
}

/// Draws how many guesses the wins took.
fn distribution(text: Text, totals: &Totals) -> Html {
    let most = totals.wins_by_turn.iter().fold(1, |most, &wins| most.max(wins));
    let bar = |turn: usize| {
        let wins = totals.wins_by_turn.get(turn - 1).copied().unwrap_or(0);
        let style = variables(&[("share", (wins * 100 / most) as usize)]);
        html! {
            <li>
                <span role="img" aria-label={text.wins_in(turn, wins)}>
                    <span class="turn">{turn}</span>
                    <span class={if wins == 0 { "bar empty" } else { "bar" }} ~style={style}>
                        {wins}
                    </span>
                </span>
            </li>
        }
    };
    let note = |count: u32, say: fn(Text, u32) -> String| (count > 0).then(|| say(text, count));
    let notes = [
        note(totals.won_with_hints, Text::wins_with_hints),
        note(totals.won_late, Text::wins_late),
        note(totals.riddles_solved, Text::riddles_apart),
        note(totals.won_on_boards, Text::boards_apart),
    ];
    let notes = sentences(&notes.each_ref().map(|note| note.as_deref().unwrap_or_default()));
    html! {
        <div class="card">
            <h2>{text.guesses_to_win()}</h2>
            <ol class="bars">{for (1..=totals.wins_by_turn.len().max(6)).map(bar)}</ol>
            if !notes.is_empty() { <p class="muted footnote">{notes}</p> }
        </div>
    }
}
