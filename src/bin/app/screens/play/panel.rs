//! The panel by the board: a challenge, a friend's game, shared text and the coach.

use super::coach::CoachPanel;
use super::drill;
use super::invitation::InvitationPanel;
use super::props::PlayProps;
use crate::boards;
use crate::widgets::sharing::shared_text;
use crate::widgets::{button, coach_progress, quick_button};
use hunch::page::Action;
use hunch::page::screens::play::{Activity, Asked, Move, Panel, PlayAction};
use hunch::play::Attempt;
use hunch::text::caption;
use yew::prelude::*;

/// Draws the panel, if it has anything to show.
pub fn panel(props: &PlayProps) -> Html {
    let PlayProps { board, on_action, .. } = props;
    let (Panel { asked, invitation }, text) = (board.panel.clone(), props.text);
    let assisting = match &board.activity {
        Activity::Drilling(drilling) => return drill::panel(props, drilling),
        Activity::Assisting(assisting) if assisting.notes.solved().is_some() => {
            return solved(props);
        }
        Activity::Assisting(assisting) => Some(assisting),
        _ => None,
    };
    let unset = assisting.filter(|it| it.awaits_clue()).map(|it| it.notes.turns.len());
    let ours = board.activity.attempt();
    let finished = ours.as_ref().filter(|ours| ours.round.is_over());
    let (rival, name) = (board.activity.rival(), props.settings.name.clone());
    let contest = ours.as_ref().zip(rival.as_ref());
    let provenance = finished.map(|ours| ours.provenance);
    let label = if finished.is_some() { text.more_of_the_result() } else { text.help() };
    if props.drawing.page.shared.is_none()
        && invitation.is_none()
        && contest.is_none()
        && asked == Asked::Nothing
    {
        return Html::default();
    }
    html! {
        <section class="panel" aria-label={label} tabindex="0">
            if let Some(invitation) = invitation {
                <InvitationPanel address={props.drawing.page.device.public_address.clone()} {invitation} {provenance} {name} {text} {on_action} />
            }
            {shared_text(props.drawing)}
            if let Some((ours, theirs)) = contest { {comparison(props, ours, theirs)} }
            if asked == Asked::Warning {
                {warning(props)}
            } else if asked != Asked::Nothing {
                <CoachPanel
                    setup={board.activity.setup()}
                    clues={board.activity.round().map(|round| round.listed(&round.clues()))}
                    progress={props.coach.clone()}
                    waiting={coach_progress(props.drawing)}
                    main={&props.main}
                    {asked}
                    {unset}
                    chosen={board.activity.chosen()}
                    {text}
                    {on_action}
                />
            }
        </section>
    }
}

/// Draws the panel of a game that the assistant has seen solved.
fn solved(PlayProps { text, on_action, .. }: &PlayProps) -> Html {
    html! {
        <section class="panel" aria-label={text.result()}>
            <p>{text.assist_review()}</p>
            {button("primary", text.review(), on_action, Action::from(PlayAction::Review))}
        </section>
    }
}

/// Draws what a hint would do to a daily puzzle, and the ways on.
fn warning(PlayProps { text, on_action, .. }: &PlayProps) -> Html {
    let ask = |label: &str, asked| {
        quick_button("quiet", label.into(), on_action, Move::Ask(asked).into())
    };
    html! {
        <div class="part coach">
            <p role="status">{text.hint_warning()}</p>
            <div class="buttons">
                {ask(text.show_hint(), Asked::NUDGE)}
                {ask(text.not_now(), Asked::Nothing)}
            </div>
        </div>
    }
}

/// Draws the player's game, if it is over, beside that of the friend who sent it.
fn comparison(props: &PlayProps, ours: &Attempt, theirs: &Attempt) -> Html {
    let (text, name) = (props.text, props.board.activity.friend().name);
    let friend = text.friend(name.as_ref());
    let sides = [(text.you(), ours), (friend, theirs)];
    let finished = sides.into_iter().filter(|side| side.1.round.is_over());
    let sides: Vec<_> =
        finished.map(|(name, it)| (caption(&[name, &text.score(it)]), it.round.turns())).collect();
    boards::side_by_side(text, &ours.round, &text.contest(ours, theirs, friend), &sides)
}
