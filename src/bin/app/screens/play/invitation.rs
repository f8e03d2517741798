//! The link that challenges a friend to a secret of the player's.

use crate::drawing::Drawing;
use crate::widgets::focus::FocusOnNews;
use crate::widgets::own_name;
use crate::widgets::sharing::link_offer;
use hunch::format::Route;
use yew::prelude::*;

/// Draws the link to a challenge, and the name that it is signed with.
pub fn invitation(drawing @ &Drawing { page, text, .. }: &Drawing, challenge: &Route) -> Html {
    let heading = NodeRef::default();
    html! {
        <div class="part">
            <h2 ref={&heading} tabindex="-1">{text.challenge_a_friend()}</h2>
            <FocusOnNews node={heading} news={text.challenge_a_friend().to_owned()} />
            if page.device.public_address.is_some() { {own_name(drawing)} }
            {link_offer(drawing, text.challenge_link(), challenge)}
        </div>
    }
}
