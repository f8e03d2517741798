//! The card that takes the place of the controls at the end of a game.

use super::props::PlayProps;
use super::tally::tally_chart;
use crate::widgets::sharing::share_buttons;
use crate::widgets::{button, countdown, prose, variables};
use hunch::coach::protocol::Review;
use hunch::format::{Origin, Route, SetView};
use hunch::page::Action;
use hunch::page::screens::play::{Move, PlayAction};
use hunch::play::{Attempt, Mode, Setup, Status};
use hunch::text::{Text, caption};
use yew::prelude::*;

/// Draws the card, once the game is over.
pub fn card(props: &PlayProps) -> Html {
    let (PlayProps { board, on_action, .. }, activity) = (props, &props.board.activity);
    let attempt = activity.attempt().filter(|attempt| attempt.round.is_over());
    let Some(attempt) = attempt else { return Html::default() };
    let (round, friend) = (&attempt.round, activity.friend());
    let text = props.text.of(round.game());
    let (name, rule) = (text.friend(friend.name.as_ref()), round.setup().strictness().name());
    let score = caption(&[&text.score(&attempt), &text.margin(round), &text.strictness_tag(rule)]);
    let is_classic = round.setup().mode == Mode::Classic;
    let has_liar = Mode::offered(board.kind()).contains(&Mode::Liar);
    let liar = Action::Start(Setup::new(props.settings.series(board.kind()).usual(), Mode::Liar));
    let is_daily = matches!(activity.origin(), Some(Origin::Daily(_)));
    html! {
        <section id="result" aria-label={text.result()}>
            <div class="result-body" tabindex="0" role="group" aria-label={text.result_details()}>
                <div class="praise">
                    <h2>{prose(&text.headline(round))}</h2>
                    <p translate="no">{score}</p>
                </div>
                if let Some(theirs) = &friend.game {
                    <p><b>{text.contest(&attempt, theirs, name)}</b></p>
                }
                if !props.meaning.is_empty() { {definition(props, text)} }
                if round.setup().is_scored() {
                    {scores(props, text)}
                } else if round.setup().is_own() && board.set.is_none() {
                    <p class="muted">{text.own_no_scores()}</p>
                }
                if let (Some(tally), None) = (&board.tally, &board.set) {
                    {tally_chart(text, tally, round)}
                }
                if is_daily && props.is_day_done {
                    <a class="onward" href={Route::Today.hash()}>{text.all_done_link()}</a>
                }
                if is_classic && has_liar && round.status() == Status::Won {
                    {button("onward", text.try_the_liar(), on_action, liar)}
                }
                if is_daily && !board.is_new_day { {countdown(text, props.minutes_to_midnight)} }
            </div>
            {next_steps(props, text, &attempt)}
        </section>
    }
}

/// Draws the card of a game that is not one of the player's results, with its one way on.
pub fn ending(props: &PlayProps, body: Html, shared: String, onward: Html) -> Html {
    let PlayProps { text, on_action, .. } = props;
    html! {
        <section id="result" aria-label={text.result()}>
            <div class="result-body" tabindex="0" role="group" aria-label={text.result_details()}>
                {body}
            </div>
            <div class="buttons lesser">
                {button("quiet", text.review(), on_action, Action::from(PlayAction::Review))}
                {share_buttons(*text, ("quiet", text.share()), Some(shared), on_action)}
            </div>
            <div class="buttons">{onward}</div>
        </section>
    }
}

/// Draws the secret with its meaning.
fn definition(props: &PlayProps, text: Text) -> Html {
    let activity = &props.board.activity;
    let Some((round, board)) = activity.round().zip(activity.board_in_view()) else {
        return Html::default();
    };
    html! {
        <p id="definition">
            <b translate="no">{round.revealed_on(board).map(|secret| text.code(round.game(), &secret))}</b>
            for sense in &props.meaning {
                {" "}<i>{text.part_of_speech(&sense.part)}</i>
                <span lang="en">{format!(" {}.", sense.gloss)}</span>
            }
        </p>
    }
}

/// Draws Skill and Luck with the coach's one line, in room that is kept for them until they come.
fn scores(props: &PlayProps, text: Text) -> Html {
    let balance = props.coach.review().and_then(Review::balance);
    let line = match balance {
        Some(balance) => text.one_line(balance.lesson),
        None if props.coach.has_failed => text.no_scores().into(),
        None => text.coach_is_scoring().into(),
    };
    let dials = [
        ("skill", text.skill(), balance.map(|balance| balance.skill_score)),
        ("luck", text.luck(), balance.map(|balance| balance.luck_score)),
    ];
    html! {
        <div class="scores">
            for (class, name, score) in dials {
                <p {class} data-score={score.map(|score| score.to_string())}>
                    <span>{format!("{name} ")}</span>
                    <b
                        class="dial"
                        translate="no"
                        ~style={variables(&[("share", score.unwrap_or(0) as usize)])}
                    >
                        {score}
                    </b>
                </p>
            }
            <p>{prose(&line)}</p>
        </div>
    }
}

/// Draws the one main button, and the other things that can be done with a result.
fn next_steps(props: &PlayProps, text: Text, attempt: &Attempt) -> Html {
    let PlayProps { board, coach, on_action, .. } = props;
    let (source, address) =
        (board.activity.source(), props.drawing.page.device.public_address.clone());
    let results = text.shared_result(attempt, source, coach.review(), address.as_deref());
    let is_ready =
        !attempt.round.setup().is_scored() || coach.review().is_some() || !coach.is_imminent();
    let results = is_ready.then_some(results);
    let again = if board.is_free_game_waiting { text.back_to_game() } else { text.another_game() };
    let onward = match (board.next_in_set(), props.next_daily) {
        (Some(route @ Route::Set(_, SetView::Overview)), _) => {
            Some((route, text.set_overview().into()))
        }
        (Some(route), _) => Some((route, text.set_next().into())),
        (None, next) => {
            next.map(|it| (Route::Daily(it, None), text.next_daily_game(text.kind(it.kind))))
        }
    };
    let class = if onward.is_some() { "quiet" } else { "primary" };
    html! {
        <>
            <div class="buttons lesser">
                {button("quiet", text.review(), on_action, Action::from(PlayAction::Review))}
                {share_buttons(text, ("quiet", text.share()), results, on_action)}
                {button("quiet", text.challenge(), on_action, Move::Challenge(true).into())}
            </div>
            <div class="buttons">
                if board.set.is_none() { {button(class, again, on_action, Action::from(PlayAction::PlayOn))} }
                if let Some((route, label)) = onward {
                    <a class="primary" href={route.hash()}>{label}</a>
                }
            </div>
        </>
    }
}
