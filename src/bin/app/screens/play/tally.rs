//! The streak and the spread of the player's wins, on the result card.

use crate::widgets::variables;
use hunch::page::screens::play::Tally;
use hunch::play::{Round, Status};
use hunch::player::stats::statistics::Category;
use hunch::text::Text;
use yew::prelude::*;

/// The most columns that the chart has room for.
const MOST_COLUMNS: usize = 10;

/// Draws the streak, and the wins by their guesses with this round's among them.
pub fn tally_chart(text: Text, tally: &Tally, round: &Round) -> Html {
    let (wins, taken) = (&tally.wins_by_turn, round.turns().len());
    let usual = round.setup().limit.map_or(0, |limit| limit as usize);
    let last = wins.len().max(usual).min(MOST_COLUMNS.max(taken + 2));
    let most = wins.iter().fold(1, |most, &wins| most.max(wins));
    let is_daily = matches!(tally.category, Category::Daily(_));
    let column = |turn: usize| {
        let count = wins.get(turn - 1).copied().unwrap_or(0);
        let is_this = turn == taken && round.status() == Status::Won;
        html! {
            <li
                class={is_this.then_some("this")}
                ~style={variables(&[("share", (100 * count / most) as usize)])}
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
                <b translate="no">{tally.streak}</b>
                {format!(" {}", text.streak_of(is_daily, tally.streak))}
            </p>
            if !wins.is_empty() {
                <ol aria-label={text.guesses_to_win()} translate="no">
                    {for (last.saturating_sub(MOST_COLUMNS) + 1..=last).map(column)}
                </ol>
            }
        </div>
    }
}
