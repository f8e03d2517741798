//! "What about…?": any guess, graded in the place of the one that was played.

use super::open_turn::OpenTurn;
use super::turns::{aftermath, hook, read_out, verdict};
use crate::boards;
use crate::widgets::focus::ShowOnNews;
use crate::widgets::{button, prose};
use hunch::coach::protocol::{Finding, Grade, TurnReview};
use hunch::page::screens::review::{Count, ExplorerAction, ReviewAction};
use hunch::play::Round;
use hunch::scoring::{Scoring, digit, key_of};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Draws the field for a guess, and what the coach makes of the one that was last tried.
pub fn what_if(open @ OpenTurn { drawing, text, screen, explorer, round }: OpenTurn) -> Html {
    let (game, node) = (round.game(), NodeRef::default());
    let oninput = drawing.on_action.reform(|event: InputEvent| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        ReviewAction::Ask(ExplorerAction::Type(typed)).into()
    });
    let onsubmit = drawing.on_action.reform(|event: SubmitEvent| {
        event.prevent_default();
        ReviewAction::Ask(ExplorerAction::Submit).into()
    });
    let is_spelt = matches!(game.scoring(), Scoring::Marks { .. });
    let (outcome, spoken) = match (&explorer.what_if, screen.what_if_question()) {
        (Some(Err(refusal)), _) => {
            let refusal = text.refusal(refusal);
            (html! { <p class="alert">{prose(&refusal)}</p> }, refusal)
        }
        (Some(Ok(tried)), Some(question)) => match open.finding(&question) {
            Some(Finding::Turn(reviewed)) => graded(open, tried, reviewed),
            _ => (open.wait_for(&question), String::new()),
        },
        _ => Default::default(),
    };
    let shown = screen.what_if_question().filter(|it| drawing.page.coach.answer_to(it).is_some());
    html! {
        <>
            <form class="what-about" {onsubmit}>
                <label>
                    {text.what_about()}
                    <input
                        type="text"
                        name="what-if"
                        autocomplete="off"
                        autocapitalize="none"
                        spellcheck="false"
                        enterkeyhint="go"
                        inputmode={(!is_spelt).then_some("numeric")}
                        value={explorer.typed.clone()}
                        {oninput}
                    />
                </label>
                if game.is_coloured() { {palette(open)} }
                <button type="submit" class="quiet">{text.try_it()}</button>
            </form>
            <div ref={&node}>{outcome}</div>
            <p class="spoken" aria-live="polite">{spoken}</p>
            <ShowOnNews {node} news={shown.and(explorer.tried_guess()).map(|it| it.to_string())} />
            {open.opened_count(&|count| matches!(count, Count::WhatIf(_)))}
        </>
    }
}

/// Draws a button for each colour, which types its key.
fn palette(open @ OpenTurn { text, round, .. }: OpenTurn) -> Html {
    let game = round.game();
    html! {
        <div class="colours small">
            for symbol in (b'0'..).take(game.size().range as usize) {
                <button
                    type="button"
                    aria-label={format!("{} {}", key_of(digit(symbol)), text.symbol(game, symbol))}
                    onclick={open.asks(ExplorerAction::Press(key_of(digit(symbol))))}
                >
                    {boards::peg(game, symbol, 0)}{key_of(digit(symbol))}
                </button>
            }
        </div>
    }
}

/// Draws the last turn of a round that was tried, and the way to play on from it. With that comes what a
/// screen reader should say of it.
fn graded(
    open @ OpenTurn { drawing, text, explorer, .. }: OpenTurn,
    tried: &Round,
    reviewed: &TurnReview,
) -> (Html, String) {
    let Some(turn) = tried.listed(tried.turns()).pop() else { return Default::default() };
    let play_on = ReviewAction::Replay(explorer.turn, Some(turn.guess));
    let drawn = html! {
        <div
            id="what-if"
            class="verdict"
            data-grade={reviewed.grade().map(Grade::name)}
            data-cost={reviewed.graded_guess().map(|it| hook(it.cost))}
        >
            {verdict(text, tried.setup(), (explorer.turn, &turn, &tried.panes()), reviewed)}
            {aftermath(text, tried.setup(), &turn, reviewed)}
            if !tried.is_over() {
                <div class="buttons">
                    {open.counts_after(tried, reviewed, Count::WhatIf)}
                    {button("chip", text.play_on_from_here(), drawing.on_action, play_on.into())}
                </div>
            }
        </div>
    };
    (drawn, read_out(text, tried.setup(), &turn, reviewed))
}
