//! Puts together all that can be asked of one turn.

use super::open_turn::OpenTurn;
use super::ranking::ranking;
use super::turns::suggestion;
use super::what_if::what_if;
use crate::boards;
use crate::drawing::Drawing;
use crate::widgets::sends;
use hunch::coach::protocol::{Finding, Remaining, Request, Review, Scope, SecondGuess};
use hunch::page::screens::review::{Count, ExplorerAction, ReviewAction, ReviewScreen};
use yew::prelude::*;

/// Draws the button that opens a turn, and the turn's questions if it is open.
pub fn explore(
    screen: &ReviewScreen,
    drawing: &Drawing,
    turn: usize,
    review: &Review,
) -> (Html, Html) {
    let round = &screen.finished.game.round;
    let (text, explorer) =
        (drawing.text.of(round.game()), screen.explorer.as_ref().filter(|it| it.turn == turn));
    let button = html! {
        <button
            type="button"
            class="chip"
            aria-expanded={explorer.is_some().to_string()}
            onclick={sends(drawing.on_action, ReviewAction::Explore(turn).into())}
        >
            {text.explore()}
        </button>
    };
    let open = explorer.map(|explorer| OpenTurn { drawing, text, screen, explorer, round });
    (button, open.map(|open| questions(open, review)).unwrap_or_default())
}

/// Draws the questions of an open turn, with their answers so far.
fn questions(
    open @ OpenTurn { drawing, text, explorer, round, .. }: OpenTurn,
    review: &Review,
) -> Html {
    let Some(reviewed) = review.turns.get(explorer.turn) else { return Html::default() };
    let (game, narrowing) = (round.game(), &reviewed.narrowing);
    let is_listed = !round.setup().has_several_boards() && !game.scoring().is_order();
    let earlier = review.turns[..explorer.turn].last().map(|it| it.narrowing.after);
    let before = earlier.unwrap_or(Remaining::all(narrowing.before));
    let was_listed = is_listed && before.scope != Scope::Unlisted;
    let replay = ReviewAction::Replay(explorer.turn, None);
    html! {
        <div class="explorer">
            <div class="buttons">
                if was_listed { {open.count(&text.count_before(&text.counted(game, before)), Count::Before)} }
                {open.counts_after(round, reviewed, Count::After)}
            </div>
            {open.opened_count(&|count| matches!(count, Count::Before | Count::After(_)))}
            if let Some(proved) = &narrowing.proved {
                <h3>{text.proved_after()}</h3>
                {boards::proved(text, game, proved)}
            }
            if let Some(question) = explorer.ranking_question() { {ranking(open, &question)} }
            if explorer.takes_guesses() { {what_if(open)} }
            <div class="buttons">
                if explorer.takes_guesses() {
                    <button type="button" class="chip" onclick={sends(drawing.on_action, replay.into())}>
                        {text.replay_from(explorer.turn + 1)}
                    </button>
                }
                if explorer.second_guesses_question().is_some() {
                    {open.opener(text.second_guesses(), explorer.shows_second_guesses, ExplorerAction::ToggleSecondGuesses)}
                }
            </div>
            if let Some(question) = explorer.second_guesses_question().filter(|_| explorer.shows_second_guesses) {
                {second_guesses(open, &question)}
            }
        </div>
    }
}

/// Draws what to play after each of the opener's commonest clues.
fn second_guesses(open @ OpenTurn { text, round, .. }: OpenTurn, question: &Request) -> Html {
    let game = round.game();
    let rows = if let Some(Finding::SecondGuesses(rows)) = open.finding(question) {
        &rows[..]
    } else {
        &[]
    };
    let row = |&SecondGuess { after, count, guess, safer }: &SecondGuess| {
        html! {
            <li data-second-guess={guess.to_string()} data-after={after.clue.to_string()}>
                <p>
                    {boards::small(text, game, &after.guess, Some(&after))}
                    {open.count(&text.secrets(count), Count::Opener(after))}
                    {boards::small(text, game, &guess, None)}
                </p>
                if let Some(safer) = &safer { {suggestion(text, game, text.safer_still(), safer)} }
                {open.opened_count(&|count| count == Count::Opener(after))}
            </li>
        }
    };
    html! {
        <div class="second-guesses">
            <p class="muted">{text.second_guesses_key()}</p>
            <ol>{for rows.iter().map(row)}</ol>
            {open.wait_for(question)}
        </div>
    }
}
