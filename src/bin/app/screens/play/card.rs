//! The card that takes the place of the controls at the end of a game.

use super::tally::tally;
use crate::boards;
use crate::drawing::Drawing;
use crate::widgets::sharing::share_button;
use crate::widgets::{button, countdown, dial, prose, sends};
use hunch::format::Route;
use hunch::games::Game;
use hunch::page::screens::play::view::{Card, NextStep, Scores};
use hunch::page::screens::play::{Move, Pick, PlayAction};
use hunch::page::{Action, Install};
use hunch::scoring::Code;
use hunch::text::Text;
use hunch::words::Sense;
use yew::prelude::*;

/// Draws the card.
pub fn card(
    drawing @ &Drawing { page, text, on_action, .. }: &Drawing,
    game: &Game,
    card: &Card,
) -> Html {
    let text = text.of(game);
    html! {
        <section id="result" aria-label={text.result()}>
            <div class="result-body" tabindex="0" role="group" aria-label={text.result_details()}>
                <div class="praise">
                    <h2 tabindex="-1">{prose(&card.headline)}</h2>
                    if let Some(score) = &card.score { <p translate="no">{score}</p> }
                </div>
                if !card.answers.is_empty() { {answers(text, game, &card.answers, on_action)} }
                <>for line in &card.lines { <p>{line}</p> }</>
                if let Some(contest) = &card.contest {
                    <p id="standing">
                        <b>{contest}</b>
                        if card.has_table { {" "}<a href={Route::Friends.hash()}>{text.see_the_table()}</a> }
                    </p>
                }
                if let Some((word, senses)) = &card.definition { {definition(text, game, word, senses)} }
                if let Some(found) = &card.scores {
                    {scores(text, found)}
                } else if card.lacks_scores {
                    <p class="muted">{text.own_no_scores()}</p>
                }
                if card.has_reminder { {reminder(drawing)} }
                if let Some(chart) = &card.tally { {tally(text, chart)} }
                if card.has_countdown { {countdown(text, page.day.minutes_left)} }
            </div>
            {next_steps(text, card, on_action)}
        </section>
    }
}

/// Says that the browser may erase the player's games, and offers the ways to keep them.
fn reminder(&Drawing { page, text, on_action, .. }: &Drawing) -> Html {
    html! {
        <p id="safekeeping" role="status">
            {text.may_be_erased()}{" "}
            if page.device.install == Install::Offered {
                {button("text-link", text.install(), on_action, Action::Install)}
            }
            {button("text-link", text.export(), on_action, Action::Export)}
            <a class="text-link" href={Route::Send.hash()}>{text.send_to_device()}</a>
        </p>
    }
}

/// Draws the secret with its meaning.
fn definition(text: Text, game: &Game, word: &str, senses: &[Sense]) -> Html {
    html! {
        <p id="definition">
            <b translate="no">{word}</b>
            for sense in senses {
                {" "}<i>{text.part_of_speech(&sense.part)}</i>
                <span lang={game.language().code()}>{format!(" {}.", sense.gloss)}</span>
            }
        </p>
    }
}

/// Draws Skill and Luck, with the coach's one line.
fn scores(text: Text, scores: &Scores) -> Html {
    html! {
        <div class="scores">
            {dial("skill", text.skill(), scores.skill)}
            {dial("luck", text.luck(), scores.luck)}
            <p>{prose(&scores.line)}</p>
        </div>
    }
}

/// Draws the secret of each of several boards, by its number. Those that were missed stand out. A tap
/// turns to its board and its meaning.
fn answers(text: Text, game: &Game, answers: &[(Code, bool)], to: &Callback<Action>) -> Html {
    html! {
        <ol id="answers" translate="no">
            for (index, &(secret, is_found)) in answers.iter().enumerate() {
                <li>
                    <button
                        type="button"
                        class={(!is_found).then_some("missed")}
                        onclick={sends(to, Move::from(Pick::At(index)).into())}
                    >
                        <span class="turn" aria-hidden="true">{index + 1}</span>
                        <span class="spoken">{text.board_result(is_found, index + 1)}</span>
                        if game.is_coloured() {
                            {boards::small(text, game, &secret, None)}
                        } else {
                            <b>{text.code(game, &secret)}</b>
                        }
                    </button>
                </li>
            }
        </ol>
    }
}

/// Draws Review, Share and the one main button.
fn next_steps(text: Text, card: &Card, on_action: &Callback<Action>) -> Html {
    html! {
        <div class="buttons">
            {button("quiet", text.review(), on_action, PlayAction::Review.into())}
            {share_button(("quiet", text.share()), card.share.as_ref().map(|_| PlayAction::Share.into()), on_action)}
            {match &card.next {
                Some(NextStep::Action(label, action)) => {
                    button("primary", label, on_action, action.clone().into())
                }
                Some(NextStep::Link(label, route)) => {
                    html! { <a class="primary" href={route.hash()}>{label}</a> }
                }
                None => Html::default(),
            }}
        </div>
    }
}
