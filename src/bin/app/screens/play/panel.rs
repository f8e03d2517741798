//! The panel by the board: what to do after a game, how to share it, and the coach.

use super::coach::CoachPanel;
use super::props::PlayProps;
use super::sharing::{InvitationPart, SharedPart};
use crate::boards;
use crate::browser::host;
use crate::widgets::{countdown, late_button};
use hunch::activity::{Action, Activity, Asked, Move, Panel, Playing};
use hunch::format::Origin;
use hunch::play::Round;
use hunch::text::{Text, caption, score};
use yew::prelude::*;

/// Draws the panel, if it has anything to show.
pub fn panel(props: &PlayProps) -> Html {
    let PlayProps { board, on_action, .. } = props;
    let (Panel { asked, invitation, shared }, text) = (board.panel.clone(), props.text);
    let finished = board.activity.round().filter(|round| round.is_over());
    let rival = match &board.activity {
        Activity::Playing(Playing { rival, .. }) if asked != Asked::Review => rival.as_ref(),
        _ => None,
    };
    let is_daily = matches!(board.activity.origin(), Some(Origin::Daily(_)));
    let label = if finished.is_some() { text.result() } else { text.help() };
    if finished.is_none() && invitation.is_none() && asked == Asked::Nothing {
        return Html::default();
    }
    html! {
        <section class="panel" aria-label={label} tabindex="0">
            if let Some(round) = finished { {next_steps(props, round)} }
            if is_daily && finished.is_some() { {countdown(text, props.minutes_to_midnight)} }
            if let Some(invitation) = invitation {
                <InvitationPart {invitation} has_guesses={finished.is_some()} {text} {on_action} />
            }
            if let Some(shared) = shared { <SharedPart {shared} {text} /> }
            if let Some((ours, theirs)) = finished.zip(rival) { {comparison(text, ours, theirs)} }
            if asked != Asked::Nothing {
                <CoachPanel
                    setup={board.activity.setup()}
                    clues={board.activity.round().map(Round::clues)}
                    progress={props.coach.clone()}
                    main={&props.main}
                    {asked}
                    {text}
                    {on_action}
                />
            }
        </section>
    }
}

/// Draws the buttons of a finished game.
fn next_steps(props: &PlayProps, round: &Round) -> Html {
    let (PlayProps { text, on_action, .. }, activity) = (props, &props.board.activity);
    let daily = activity.record().and_then(|record| match record.origin {
        Origin::Daily(date) => Some(date),
        Origin::Free | Origin::Challenge => None,
    });
    let address = host::public_address();
    let result = text.shared_result(round, daily, activity.is_hinted(), address.as_deref());
    let step = |label, made: Move| late_button("quiet", label, on_action, made.into());
    html! {
        <div class="buttons next">
            if !boards::look(round.game()).has_input() {
                {late_button("primary", text.play_again(), on_action, Action::NewGame)}
            }
            {step(text.review(), Move::Ask(Asked::Review))}
            {step(text.share(), Move::Share(result.clone()))}
            {step(text.copy(), Move::Copy(result))}
            {step(text.challenge(), Move::Challenge(true))}
        </div>
    }
}

/// Draws the player's game beside that of the friend who sent it.
fn comparison(text: Text, ours: &Round, theirs: &Round) -> Html {
    html! {
        <div class="part rivals">
            <p>{text.contest(ours, theirs)}</p>
            for (name, round) in [(text.you(), ours), (text.your_friend(), theirs)] {
                <div>
                    <h2>{caption(&[name, &score(round)])}</h2>
                    for turn in round.turns() {
                        {boards::small(text, round.game(), &turn.guess, Some(turn))}
                    }
                </div>
            }
        </div>
    }
}
