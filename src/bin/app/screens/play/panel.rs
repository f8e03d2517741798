//! The panel by the board: a challenge, a friend's game, shared text and the coach.

use super::coach::coach;
use super::drill::drill;
use super::invitation::InvitationPanel;
use crate::boards;
use crate::drawing::Drawing;
use crate::widgets::sharing::shared_text;
use crate::widgets::{button, quick_button};
use hunch::page::screens::play::view::{PanelView, PlayView};
use hunch::page::screens::play::{Asked, Move, PlayAction};
use yew::prelude::*;

/// Draws the panel, if it has anything to show.
pub fn panel(drawing @ &Drawing { page, text, on_action, .. }: &Drawing, view: &PlayView) -> Html {
    let &PanelView { asked, provenance, ref invitation, ref contest, .. } = &view.panel;
    let game = &view.setup.game;
    if let Some(position) = &view.panel.drill {
        return drill(drawing, game, position);
    } else if view.panel.offers_review {
        return html! {
            <section class="panel" aria-label={text.result()}>
                <p>{text.assist_review()}</p>
                {button("primary", text.review(), on_action, PlayAction::Review.into())}
            </section>
        };
    } else if page.shared.is_none()
        && invitation.is_none()
        && contest.is_none()
        && asked == Asked::Nothing
    {
        return Html::default();
    }
    let label = if provenance.is_some() { text.more_of_the_result() } else { text.help() };
    let (name, address) = (page.settings.name.clone(), page.device.public_address.clone());
    html! {
        <section class="panel" aria-label={label} tabindex="0">
            if let Some(invitation) = invitation.clone() {
                <InvitationPanel {invitation} {provenance} {name} {address} {text} {on_action} />
            }
            {shared_text(drawing)}
            if let Some(contest) = contest { {boards::side_by_side(text, game, contest)} }
            if asked == Asked::Warning {
                {warning(drawing)}
            } else if asked != Asked::Nothing {
                {coach(drawing, view)}
            }
        </section>
    }
}

/// Draws what a hint would do to a daily puzzle, and the ways on.
fn warning(&Drawing { text, on_action, .. }: &Drawing) -> Html {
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
