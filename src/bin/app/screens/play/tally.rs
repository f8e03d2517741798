//! The streak and the spread of the player's wins, on the result card.

use crate::widgets::variables;
use hunch::page::screens::play::view::TallyChart;
use hunch::text::{Text, caption};
use yew::prelude::*;

/// Draws the streak, and the wins by their guesses with this game's among them.
pub fn tally(text: Text, chart: &TallyChart) -> Html {
    let column = |&(turn, count): &(usize, u32)| {
        html! {
            <li
                class={(chart.this == Some(turn)).then_some("this")}
                ~style={variables(&[("share", (100 * count / chart.most) as usize)])}
            >
                <span role="img" aria-label={text.wins_in(turn, count)}>
                    <b>{(count > 0).then_some(count)}</b>
                    <span>{turn}</span>
                </span>
            </li>
        }
    };
    html! {
        <div class="standing">
            <p>
                <b translate="no">{chart.streak}</b>
                {format!(" {}", caption(&[&text.streak_of(chart.is_daily, chart.streak), chart.language]))}
            </p>
            if !chart.columns.is_empty() {
                <ol aria-label={text.guesses_to_win()} translate="no">
                    {for chart.columns.iter().map(column)}
                </ol>
            }
        </div>
    }
}
