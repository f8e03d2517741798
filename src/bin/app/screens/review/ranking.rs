//! The best guesses of a turn, each with a picture of how it splits what was left.

use super::open_turn::OpenTurn;
use super::turns::grade_badge;
use crate::boards;
use crate::widgets::variables;
use hunch::coach::protocol::{BEST_GUESSES, Finding, RankedGuess, Request};
use hunch::page::screens::review::ExplorerAction;
use yew::prelude::*;

/// Draws the best guesses and the player's, or the wait for them.
pub fn ranking(
    open @ OpenTurn { text, explorer, round, .. }: OpenTurn,
    question: &Request,
) -> Html {
    let ranked =
        if let Some(Finding::Ranking(ranked)) = open.finding(question) { &ranked[..] } else { &[] };
    let (game, played) = (round.game(), round.guesses().nth(explorer.turn));
    let largest = ranked.iter().map(|it| it.groups[0]).max().unwrap_or(1);
    let widest = ranked.iter().map(|it| it.groups.len()).max().unwrap_or(1);
    let row = |(place, ranked @ &RankedGuess { guess, rank, grade, ref groups, .. }): (
        usize,
        &RankedGuess,
    )| {
        let (is_best, is_played) = (place < BEST_GUESSES, played == Some(guess));
        html! {
            <li class={is_played.then_some("yours")} data-alternative={is_best.then(|| guess.to_string())}>
                <button type="button" onclick={open.asks(ExplorerAction::Try(guess))}>
                    <span class="spoken">{text.guess_rank(!is_best, rank)}</span>
                    <span class="turn" aria-hidden="true">{if is_best { "" } else { "≈" }}{text.number(rank)}</span>
                    {boards::small(text, game, &guess, None)}
                    if is_played { <b>{text.you()}</b> }
                    {grade_badge(text, grade)}
                    <span class="splitting">
                        <span class="groups" aria-hidden="true">
                            for &size in groups { <i ~style={variables(&[("size", size as usize)])} /> }
                        </span>
                        <span class="muted">{text.ranked_guess(ranked)}</span>
                    </span>
                </button>
            </li>
        }
    };
    html! {
        <div class="ranking" ~style={variables(&[("largest", largest as usize), ("widest", widest)])}>
            if !ranked.is_empty() || open.drawing.page.coach.answer_to(question).is_none() {
                <h3>{text.best_guesses()}</h3>
            }
            {open.wait_for(question)}
            if !ranked.is_empty() {
                <ol>{for ranked.iter().enumerate().map(row)}</ol>
                <p class="muted">
                    {text.best_guesses_key()}
                    if game.is_symmetric() { {" "}{text.swaps_count_once()} }
                </p>
            }
        </div>
    }
}
