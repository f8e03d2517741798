//! What is still possible: the secrets themselves, and what they have in common.

use super::peg_pieces::peg;
use super::small;
use hunch::coach::protocol::{Listing, Proved};
use hunch::games::Game;
use hunch::scoring::Scoring;
use hunch::text::Text;
use yew::prelude::*;

/// Draws those of so many secrets that are listed.
pub fn secrets(text: Text, game: &Game, listing: &Listing, count: u32) -> Html {
    let is_spelt = matches!(game.scoring(), Scoring::Marks { .. });
    html! {
        <div class="secrets" role="group" aria-label={text.still_possible_label()} tabindex="0">
            if let Listing::Drawn(codes) = listing {
                for code in codes { {small(text, game, code, None)} }
            }
            <span translate={is_spelt.then_some("no")}>{text.listing(game, listing, count)}</span>
        </div>
    }
}

/// Draws what the clues have proved: what is in and out, and what each place can still hold.
pub fn proved(text: Text, game: &Game, proved: &Proved) -> Html {
    html! {
        <div class="proved">
            <p>{text.proved_key()}</p>
            <div class="small" role="img" aria-label={text.proved_places(game, proved)}>
                for (place, symbols) in proved.places.iter().enumerate() {
                    <span data-place={(place + 1).to_string()}>
                        for &symbol in symbols { {peg(game, symbol, place)} }
                    </span>
                }
            </div>
            <p>{text.proved(game, proved)}</p>
        </div>
    }
}
