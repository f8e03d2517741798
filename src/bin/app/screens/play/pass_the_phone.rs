//! What two players see around the board when they pass the phone.

use super::props::PlayProps;
use super::result::ending;
use crate::widgets::{button, prose};
use hunch::page::screens::play::Move;
use hunch::player::items::pass_the_phone::PassThePhone;
use hunch::text::sentences;
use yew::prelude::*;

/// Draws each player's points, and marks whose turn it is.
pub fn scoreboard(PlayProps { text, .. }: &PlayProps, pass_the_phone: &PassThePhone) -> Html {
    let holder = if pass_the_phone.round.is_some() {
        pass_the_phone.guesser()
    } else {
        pass_the_phone.setter()
    };
    html! {
        <ul class="scoreboard" aria-label={text.pass_scores()}>
            for (player, score) in pass_the_phone.scores().into_iter().enumerate() {
                <li
                    aria-current={(player == holder).then_some("true")}
                    data-points={score.to_string()}
                >
                    {text.player(player + 1)}{" "}<b translate="no">{text.number(score)}</b>
                </li>
            }
        </ul>
    }
}

/// Draws the result of a round, once it is over, with the way on to the next.
pub fn card(props: &PlayProps, pass_the_phone: &PassThePhone) -> Html {
    let over = pass_the_phone.round.as_ref().filter(|round| round.is_over());
    let Some(round) = over else { return Html::default() };
    let text = props.text.of(round.game());
    let points = text.pass_points(pass_the_phone.points(), pass_the_phone.guesser() + 1);
    let body = html! {
        <>
            <div class="praise">
                <h2>{prose(&text.headline(round))}</h2>
                <p translate="no">{text.bare_score(round)}</p>
            </div>
            <p>{sentences(&[&points, &text.pass_lead(pass_the_phone)])}</p>
        </>
    };
    let shared = text.shared_pass_the_phone(
        pass_the_phone,
        props.drawing.page.device.public_address.clone().as_deref(),
    );
    ending(
        props,
        body,
        shared,
        button("primary", text.pass_swap(), &props.on_action, Move::Swap.into()),
    )
}
