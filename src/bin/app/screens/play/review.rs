//! The review of a finished game.

use crate::boards;
use crate::widgets::{prose, sends, variables};
use hunch::activity::Action;
use hunch::coach::findings::{Guesses, Judgement, Review, Summary, Verdict};
use hunch::play::Setup;
use hunch::scoring::Turn;
use hunch::text::Text;
use yew::prelude::*;

/// Writes a figure for a `data-` attribute, which is the same in every language.
fn hook(figure: Guesses) -> String {
    figure.rounded(4, ".")
}

/// Draws the review of a game that had some clues.
pub fn review(
    text: Text,
    setup: &Setup,
    clues: &[Turn],
    review: &Review,
    on_action: &Callback<Action>,
) -> Html {
    let par = if let Summary::Balance { par, .. } = review.summary { Some(par) } else { None };
    html! {
        <div id="review" class="part" data-done="true" data-par={par.map(hook)}>
            <p>{text.summary(&setup.game, review)}</p>
            <ol>
                for (index, (found, turn)) in review.verdicts.iter().zip(clues).enumerate() {
                    {verdict(text, setup, (index, turn), found, on_action)}
                }
            </ol>
            <p class="muted">{text.review_key()}</p>
        </div>
    }
}

/// Draws one turn. Its bar shrinks with the secrets that were left, and is cut into their groups.
fn verdict(
    text: Text,
    setup: &Setup,
    (index, turn): (usize, &Turn),
    verdict: &Verdict,
    on_action: &Callback<Action>,
) -> Html {
    let (game, Verdict { judgement, better, luck, narrowing }) = (&setup.game, verdict);
    let cost = if let Judgement::Weighed { cost, .. } = judgement { Some(*cost) } else { None };
    html! {
        <li class="verdict" data-cost={cost.map(hook)} data-luck={luck.map(hook)}>
            <div class="suggestion">
                {boards::small(text, game, &turn.guess, Some(turn))}
                if !setup.mode.is_riddle() {
                    <button
                        type="button"
                        class="chip"
                        aria-label={text.replay_from(index + 1)}
                        onclick={sends(on_action, Action::Replay(index))}
                    >
                        {text.replay()}
                    </button>
                }
            </div>
            <p>
                <b>{prose(&text.judgement(game, *judgement))}</b>
                {" "}
                {luck.map(|saved| text.luck(saved))}
            </p>
            if let Some(better) = better {
                <p class="suggestion">
                    {format!("{} ", text.best_was())}
                    {boards::small(text, game, better, None)}
                </p>
            }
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
            <p class="muted">{text.narrowing(game, verdict)}</p>
        </li>
    }
}
