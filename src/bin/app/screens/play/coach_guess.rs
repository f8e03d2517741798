//! The coach's guess at the player's secret, and the buttons that give its clue.

use crate::boards;
use crate::widgets::{Keys, keep_focus, key_name, prose, radio, sends, variables};
use hunch::games::Game;
use hunch::page::screens::play::Move;
use hunch::scoring::{Clue, Marks, Turn};
use hunch::text::Text;
use yew::prelude::*;

/// One guess of the coach's, waiting for its clue.
pub struct CoachGuess<'a> {
    pub game: &'a Game,
    /// The guess, and its clue so far.
    pub turn: &'a Turn,
    pub text: Text,
    pub on_move: &'a Callback<Move>,
}

/// Draws the guess and its buttons, with the way to have the earlier clues checked if it
/// `can_check` any.
pub fn coach_guess(asked: &CoachGuess, can_check: bool, takes_keys: bool) -> Html {
    let &CoachGuess { game, turn, text, on_move } = asked;
    let is_order = game.scoring().is_order();
    let enter = on_move.filter_reform(|press: KeyboardEvent| {
        (key_name(&press) == "Enter" && !press.repeat()).then_some(Move::Submit)
    });
    let on_key = (takes_keys && !is_order).then(|| Callback::from(move |it| _ = enter.emit(it)));
    // The next guess has its buttons in the same places, where a double tap would answer it.
    let action = |class: &'static str, label: &'static str, made: Move| {
        let onclick = sends(on_move, made);
        html! { <button type="button" {class} data-once="" {onclick}>{label}</button> }
    };
    let is_right = Move::Answer(game.score(&turn.guess, &turn.guess));
    html! {
        <section
            class="asking"
            tabindex="-1"
            aria-label={text.coach_guesses_guess()}
            data-asked={turn.guess.to_string()}
        >
            {match turn.clue {
                Clue::Letters(marks) => letters(asked, marks),
                Clue::Pegs { black, white } => counts(asked, black, white),
                _ => html! { <p class="asked" translate="no">{text.code(game, &turn.guess)}</p> },
            }}
            <Keys {on_key} />
            <div class="buttons">
                if is_order {
                    {action("primary", text.coach_guesses_lower(), Move::Answer(Clue::High))}
                    {action("primary", text.coach_guesses_higher(), Move::Answer(Clue::Low))}
                }
                {action("quiet", text.coach_guesses_that_is_it(), is_right)}
                if !is_order { {action("primary", text.coach_guesses_next_guess(), Move::Submit)} }
            </div>
            if can_check { {action("onward", text.coach_guesses_check(), Move::GiveUp)} }
        </section>
    }
}

/// Draws a word as tiles, each of which a tap moves on to its next mark.
fn letters(CoachGuess { game, turn, text, on_move }: &CoachGuess, marks: Marks) -> Html {
    let faces = text.faces(game, &turn.guess);
    html! {
        <>
            <div class="marking" translate="no" ~style={variables(&[("columns", faces.len())])}>
                for (place, (face, mark)) in faces.iter().zip(marks.iter()).enumerate() {
                    <button
                        type="button"
                        class={classes!("tile", mark.name())}
                        aria-label={text.marked_key(mark.name(), face)}
                        onmousedown={keep_focus()}
                        onclick={sends(on_move, Move::Mark(Clue::Letters(marks.cycled(place))))}
                    >
                        {face}
                    </button>
                }
            </div>
            <p class="how">{prose(text.coach_guesses_how())}</p>
        </>
    }
}

/// Draws a code, and a row of choices for each kind of result peg.
fn counts(asked: &CoachGuess, black: u8, white: u8) -> Html {
    let CoachGuess { game, turn, text, on_move } = asked;
    let holes = turn.guess.symbols().len() as u8;
    let row = |pin: &'static str, legend: &'static str, chosen, clue: &dyn Fn(u8) -> Clue| {
        html! {
            <fieldset class="counting">
                <legend><span class={classes!("pin", pin)} />{legend}</legend>
                <div class="choices">
                    for it in 0..=holes {
                        {radio(pin, it.into(), it == chosen, sends(on_move, Move::Mark(clue(it))))}
                    }
                </div>
            </fieldset>
        }
    };
    let with_black = |black| Clue::Pegs { black, white: white.min(holes - black) };
    let with_white = |white| Clue::Pegs { black: black.min(holes - white), white };
    html! {
        <>
            {boards::small(*text, game, &turn.guess, None)}
            {row("black", text.coach_guesses_blacks(), black, &with_black)}
            {row("white", text.coach_guesses_whites(), white, &with_white)}
        </>
    }
}
