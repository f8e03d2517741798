//! The figures behind a review, which wait behind a tap.

use super::turns::{Turns, suggestion};
use crate::boards;
use crate::widgets::variables;
use hunch::coach::protocol::Narrowing;
use yew::prelude::*;

/// Draws par, and for each turn its cost, its luck and how it split the secrets. The guesses are
/// the player's, or else the coach's own.
pub fn details(&Turns { setup, clues, review, text, .. }: &Turns, is_coachs: bool) -> Html {
    let (game, figures) = (&setup.game, review.rounded_turns());
    html! {
        <details class="card figures-behind">
            <summary>{text.details()}</summary>
            <p>{text.summary(game, review, is_coachs)}</p>
            for (index, (reviewed, turn)) in review.turns.iter().zip(clues).enumerate() {
                <div class="verdict">
                    {boards::played(text, game, turn)}
                    if let Some((found, &figures)) = reviewed.graded_guess().zip(figures.get(index)) {
                        <p>{text.figures(figures, found.certainty)}</p>
                        if found.coached != turn.guess {
                            {suggestion(text, game, text.coach_plays(), &found.coached)}
                        }
                        if let Some(sharper) = &found.sharper {
                            {suggestion(text, game, text.sharper_still(), sharper)}
                        }
                    }
                    {split(&reviewed.narrowing)}
                    <p class="muted">{text.narrowing(game, reviewed)}</p>
                </div>
            }
            <p class="muted footnote">{text.review_key()}</p>
        </details>
    }
}

/// Draws a bar that shrinks with the secrets that were left, and is cut into their groups.
fn split(narrowing: &Narrowing) -> Html {
    html! {
        <div
            class="split"
            aria-hidden="true"
            ~style={variables(&[("breadth", narrowing.breadth as usize)])}
        >
            for &(size, is_kept) in &narrowing.groups {
                <span
                    class={is_kept.then_some("kept")}
                    ~style={variables(&[("size", size as usize)])}
                />
            }
        </div>
    }
}
