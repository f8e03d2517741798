//! The panel by the board: what to do after a game, how to share it, and the coach.

use super::coach::CoachPanel;
use super::props::PlayProps;
use super::sharing::{InvitationPart, SharedPart};
use crate::boards;
use crate::browser::host;
use crate::widgets::{button, countdown, variables};
use hunch::activity::{Action, Asked, Move, Panel};
use hunch::format::Origin;
use hunch::play::{Attempt, Round};
use hunch::text::{Text, caption};
use yew::prelude::*;

/// Draws the panel, if it has anything to show.
pub fn panel(props: &PlayProps) -> Html {
    let PlayProps { board, on_action, .. } = props;
    let (Panel { asked, invitation, shared }, text) = (board.panel.clone(), props.text);
    let ours = board.activity.attempt();
    let finished = ours.as_ref().filter(|ours| ours.round.is_over());
    // A riddle's review opens by itself, and must not hide the friend's game.
    let has_room = asked != Asked::Review || board.activity.setup().mode.is_riddle();
    let contest = ours.as_ref().zip(board.activity.rival()).filter(|_| has_room);
    let provenance = finished.map(|ours| ours.provenance);
    let awaits_next =
        matches!(board.activity.origin(), Some(Origin::Daily(_))) && !board.is_new_day;
    let label = if finished.is_some() { text.result() } else { text.help() };
    if finished.is_none() && invitation.is_none() && contest.is_none() && asked == Asked::Nothing {
        return Html::default();
    }
    html! {
        <section class="panel" aria-label={label} tabindex="0">
            if let Some(ours) = finished { {next_steps(props, ours)} }
            if awaits_next && finished.is_some() {
                {countdown(text, props.minutes_to_midnight)}
            }
            if let Some(invitation) = invitation {
                <InvitationPart {invitation} {provenance} {text} {on_action} />
            }
            if let Some(shared) = shared { <SharedPart {shared} {text} /> }
            if let Some((ours, theirs)) = contest { {comparison(text, ours, theirs)} }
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
fn next_steps(props: &PlayProps, attempt: &Attempt) -> Html {
    let (PlayProps { text, on_action, .. }, activity) = (props, &props.board.activity);
    let daily = activity.source().and_then(|record| match record.origin {
        Origin::Daily(date) => Some(date),
        Origin::Free | Origin::Challenge(_) => None,
    });
    let address = host::public_address();
    let result = text.shared_result(attempt, daily, address.as_deref());
    let step = |label, made: Move| button("quiet", label, on_action, made.into());
    let next =
        if props.board.is_free_game_waiting { text.back_to_game() } else { text.play_again() };
    html! {
        <div class="buttons next">
            if !boards::look(attempt.round.game()).has_input() {
                {button("primary", next, on_action, Action::PlayOn)}
            }
            {step(text.review(), Move::Ask(Asked::Review))}
            {step(text.share(), Move::Share(result.clone()))}
            {step(text.copy(), Move::Copy(result))}
            {step(text.challenge(), Move::Challenge(true))}
        </div>
    }
}

/// Draws the player's game, if it is over, beside that of the friend who sent it.
fn comparison(text: Text, ours: &Attempt, theirs: &Attempt) -> Html {
    let sides = [(text.you(), ours), (text.your_friend(), theirs)];
    let lengths =
        sides.iter().flat_map(|side| side.1.round.turns()).map(|it| it.guess.symbols().len());
    let columns = lengths.max().unwrap_or(1);
    html! {
        <div class="part rivals" ~style={variables(&[("columns", columns)])}>
            <p>{text.contest(ours, theirs)}</p>
            for (name, attempt) in sides.into_iter().filter(|side| side.1.round.is_over()) {
                <div>
                    <h2>{caption(&[name, &text.score(attempt)])}</h2>
                    for turn in attempt.round.turns() {
                        {boards::small(text, attempt.round.game(), &turn.guess, Some(turn))}
                    }
                </div>
            }
        </div>
    }
}
