//! The choice of the daily puzzles that make the player's day.

use super::card::pitch;
use crate::drawing::Drawing;
use crate::widgets::sends;
use hunch::format::Route;
use hunch::games::Series;
use hunch::page::Action;
use hunch::player::items::settings::{Choice, Setting};
use yew::prelude::*;

/// Draws a check box for each daily puzzle, with the way to its calendar.
pub fn choice(&Drawing { page, text, on_action, .. }: &Drawing) -> Html {
    let chosen = page.settings.dailies();
    let row = |series: Series| {
        let (checked, title) = (chosen.contains(&series), text.series_title(series));
        let other = if checked { Choice::Off } else { Choice::On };
        let onclick = sends(on_action, Action::Choose(Setting::in_day(series), other));
        html! {
            <li>
                <label class="check">
                    <input type="checkbox" {checked} disabled={chosen == [series]} {onclick} />
                    <span><b>{&title}</b>{" "}<span class="muted">{pitch(text, series)}</span></span>
                </label>
                <a
                    class="icon calendar"
                    href={Route::Calendar(series).hash()}
                    aria-label={text.daily_calendar_of(&title)}
                    title={text.daily_calendar()}
                />
            </li>
        }
    };
    html! {
        <details id="choose-dailies" class="card">
            <summary>{text.choose_dailies()}</summary>
            <ul>{for Series::all(page.settings.language(Setting::WordsLanguage)).map(row)}</ul>
        </details>
    }
}
