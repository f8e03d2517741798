//! Puts the parts of the review together.

use super::details::details;
use super::headline::headline;
use super::turns::{Turns, hook};
use crate::boards;
use crate::browser::host;
use crate::screens::sharing::SharedPart;
use crate::widgets::{button, coach_progress, prose};
use hunch::coach::protocol::{Finding, Lesson, Review};
use hunch::format::{ExternalGame, Route};
use hunch::page::{Action, CoachReply, Move, Reviewing};
use hunch::play::Status;
use hunch::scoring::{Code, Turn};
use hunch::text::{Text, caption};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ReviewProps {
    pub reviewing: Reviewing,
    /// The game's words that our list lacks.
    pub unknown: Vec<Code>,
    pub coach: CoachReply,
    pub text: Text,
    pub on_action: Callback<Action>,
}

/// A finished game, as the coach sees it.
#[function_component]
pub fn ReviewScreen(props: &ReviewProps) -> Html {
    let ReviewProps { reviewing, unknown, coach, on_action, .. } = props;
    let ExternalGame { round, has_external_secret } = &reviewing.finished.game;
    let (game, text) = (round.game(), props.text.of(round.game()));
    // A classic game has its scores before the coach has played it.
    let review = match &coach.finding {
        Finding::Review(review) if coach.is_done() || review.balance().is_some() => Some(review),
        _ => None,
    };
    let is_form = reviewing.back == Route::ExternalGame(game.kind()).hash();
    let back = if is_form { text.back_to_the_guesses() } else { text.back_to_the_game() };
    let place = if *has_external_secret { text.played_elsewhere() } else { "" };
    let outcome = text.outcome(round.turns(), round.status() == Status::Won);
    let missed = (1u32..)
        .zip(round.boards())
        .filter_map(|(number, it)| Some((number, round.missed_on(it)?)));
    html! {
        <>
            <div class="about">
                <p class="muted">{caption(&[&text.setup(round.setup()), &outcome, place])}</p>
                <a class="chip back" href={reviewing.back.clone()}>{back}</a>
            </div>
            for (number, secret) in missed {
                <p class="suggestion">
                    if round.setup().has_several_boards() { {text.board_number(number) + " "} }
                    {text.answer_was()}{" "}{boards::small(text, game, &secret, None)}
                </p>
            }
            if *has_external_secret && round.is_given_up() { <p class="notice">{text.unsolved_note()}</p> }
            if game.lacks_list() {
                <p class="notice news">{text.own_no_list()}</p>
            } else if round.setup().is_own() {
                <p class="notice news">{text.own_review()}</p>
            } else if !unknown.is_empty() {
                <div class="notice news">
                    <p>{prose(&text.unknown_words(unknown.len(), &text.codes(game, unknown)))}</p>
                </div>
            }
            if let Some(review) = review { {findings(props, review)} }
            if round.setup().has_several_boards() {
                <p class="muted footnote">{text.boards_review_note()}</p>
            }
            if *has_external_secret { <p class="muted footnote">{text.elsewhere_note()}</p> }
            if !game.lacks_list() { {coach_progress(text, coach, on_action)} }
            {ways_on(props, review)}
            if let Some(shared) = reviewing.shared.clone() { <SharedPart {shared} {text} /> }
        </>
    }
}

/// Draws all that the coach has found.
fn findings(props: &ReviewProps, review: &Review) -> Html {
    let (finished, on_action) = (&props.reviewing.finished, &props.on_action);
    let (round, balance) = (&finished.game.round, review.balance());
    let (clues, text) = (round.clues(), props.text.of(round.game()));
    let listed = round.listed(&clues);
    let turns = Turns { setup: round.setup(), clues: &listed, review, text, on_action };
    html! {
        <div
            id="review"
            class={classes!("findings", balance.map(|_| "scored"))}
            data-done={props.coach.is_done().to_string()}
            data-par={balance.map(|it| hook(it.par))}
            data-skill-score={balance.map(|it| it.skill_score.to_string())}
            data-luck-score={balance.map(|it| it.luck_score.to_string())}
        >
            if let Some(balance) = balance { {headline(text, finished, balance, on_action)} }
            <div class="card turns">
                <h2>{text.guess_by_guess()}</h2>
                {turns.list()}
            </div>
            if let Some(coached) = &review.coached { {both_games(props, &clues, coached)} }
            {details(&turns)}
        </div>
    }
}

/// Draws the coach's game beside the player's.
fn both_games(props: &ReviewProps, ours: &[Turn], coached: &[Turn]) -> Html {
    let (round, text) = (&props.reviewing.finished.game.round, props.text);
    let has_won = |turns: &[Turn]| {
        round.all_revealed().iter().all(|&secret| turns.iter().any(|turn| turn.guess == secret))
    };
    let sides = [(text.you(), ours), (text.the_coach(), coached)]
        .map(|(name, turns)| (caption(&[name, &text.outcome(turns, has_won(turns))]), turns));
    let is_stumped = !has_won(coached) && round.setup().limit != Some(coached.len() as u32);
    let lead = if is_stumped { text.coach_gave_up() } else { text.coachs_game() };
    html! { <div class="card both">{boards::side_by_side(text, round, lead, &sides)}</div> }
}

/// Draws what the player can do next.
fn ways_on(props: &ReviewProps, review: Option<&Review>) -> Html {
    let ReviewProps { reviewing: Reviewing { finished, .. }, text, on_action, .. } = props;
    let link = host::public_address().zip(finished.public_route());
    let copy = link.map(|(address, route)| Move::Copy(address + &route.hash()));
    let is_practice_first =
        review.and_then(Review::balance).is_some_and(|it| matches!(it.lesson, Lesson::Slip(..)));
    let class = if is_practice_first { "quiet" } else { "primary" };
    html! {
        <p class="buttons">
            {button(class, text.play_again(), on_action, Action::PlayOn)}
            if let Some(copy) = copy {
                {button("quiet", text.copy_link(), on_action, copy.into())}
            }
        </p>
    }
}
