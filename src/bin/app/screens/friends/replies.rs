//! How everyone did at a secret that the player chose.

use super::parts::way_back;
use crate::boards;
use crate::drawing::{Drawing, View};
use crate::widgets::sharing::{link_offer, shared_text};
use hunch::page::screens::friends::RepliesScreen;
use hunch::page::screens::play::view::Contest;
use hunch::player::friends::rivals::Rival;
use hunch::text::caption;
use yew::prelude::*;

impl View for RepliesScreen {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.challenge_from_you(text.kind(self.game.kind()))
    }

    fn draw(&self, drawing @ &Drawing { page, text, .. }: &Drawing) -> Html {
        let (round, game) = (&self.game.round, self.game.round.game());
        let side = |Rival { label, score, round: theirs, .. }: &Rival| {
            let guesses = theirs.as_ref().map(|it| it.listed(it.turns())).unwrap_or_default();
            (caption(&[&text.friend(label), &text.marked_score(round.setup(), *score)]), guesses)
        };
        let replies = Contest {
            lead: text.replies(self.rivals.len()),
            sides: self.rivals.iter().map(side).collect(),
        };
        html! {
            <>
                <p>{way_back(text)}</p>
                <div id="replies" class="card">
                    if let Some(secret) = round.puzzle().secret {
                        <p class="suggestion">{text.coach_guesses_secret()}{" "}{boards::small(text, game, &secret, None)}</p>
                    }
                    {boards::side_by_side(text, game, &replies)}
                </div>
                <div class="card">
                    <h2>{text.challenge_a_friend()}</h2>
                    {link_offer(drawing, text.challenge_link(), &self.challenge(page))}
                    {shared_text(drawing)}
                </div>
            </>
        }
    }
}
