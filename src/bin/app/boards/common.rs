//! What every board is given, and the parts that they all draw alike.

use crate::widgets::{digit_key, focus, is_shortcut, is_within, key_name, prose, scrolling};
use hunch::games::{Edit, Game};
use hunch::page::screens::play::view::BoardView;
use hunch::page::screens::play::{ActiveRow, Input, Move, Pick};
use hunch::player::items::settings::Settings;
use hunch::scoring::{Code, Turn};
use hunch::text::Text;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

/// How a game is drawn.
pub trait Look {
    /// Returns the game's board component.
    fn board(&self, props: BoardProps) -> Html;

    /// Draws the symbols of a code, with its clue if it has one.
    fn code(&self, text: Text, code: &Code, turn: Option<&Turn>) -> Html;

    /// Returns a secret, and some guesses at it that show at a glance what the game is.
    fn emblem(&self, text: Text) -> (&'static str, Vec<&'static str>);

    /// Returns the class of each kind of mark, with what it means. The board may have a spare letter.
    fn legend(&self, _text: Text, _has_spare: bool) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    /// Tells whether a guess is typed in an input. That stands above the board, clear of a phone's
    /// keypad, and reads itself out.
    fn has_input(&self) -> bool {
        false
    }
}

/// Returns a reference to a list with its newest turn on top, which is scrolled there at each turn.
#[hook]
pub fn use_newest_in_view(turns: usize) -> NodeRef {
    let list = use_node_ref();
    use_effect_with((turns, list.clone()), |(turns, list)| {
        if let Some(list) = list.cast::<Element>().filter(|_| *turns > 0) {
            list.set_scroll_top(0);
        }
    });
    list
}

/// Returns an `onmousedown` that leaves the focus on the game, so that Enter still submits.
pub fn keep_typing(main: &NodeRef) -> Callback<MouseEvent> {
    let main = main.clone();
    Callback::from(move |press: MouseEvent| {
        press.prevent_default();
        if !is_within(&press, ".hole:focus") {
            focus::give_to_screen(&main);
        }
    })
}

/// Returns the classes that shake an element if the last move was refused. Two take turns, so that
/// a second refusal shakes it again.
pub fn shake(row: &ActiveRow) -> Option<&'static str> {
    row.objection.map(|_| if row.refusals.is_multiple_of(2) { "shake again" } else { "shake" })
}

/// Draws a scored guess, with its hooks and some more classes, around some content.
pub fn scored(index: usize, turn: &Turn, classes: Classes, content: Html) -> Html {
    html! {
        <li
            key={index}
            class={classes!("guess", classes)}
            data-guess={turn.guess.to_string()}
            data-clue={turn.clue.to_string()}
        >
            {content}
        </li>
    }
}

/// What every board is given. The row that is being entered comes from `use_row`.
#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    pub view: Rc<BoardView>,
    pub text: Text,
    pub settings: Settings,
    /// Whether key presses are for the board, as opposed to a dialog above it.
    pub takes_keys: bool,
    /// The element that holds the focus while no control needs it.
    pub main: NodeRef,
    pub on_move: Callback<Move>,
}

impl BoardProps {
    /// Returns the name of the row that is being entered.
    pub fn row_label(&self) -> &'static str {
        if self.view.submit_label.is_some() {
            self.text.coach_guesses_secret()
        } else {
            self.text.your_guess()
        }
    }

    /// Returns the game on the board.
    pub fn game(&self) -> &Game {
        &self.view.game
    }

    /// Returns the handler that makes a move of a key press, while the board takes keys.
    pub fn on_key(&self) -> Option<Callback<KeyboardEvent>> {
        let (game, main, on_move) = (*self.game(), self.main.clone(), self.on_move.clone());
        let (is_open, has_several) = (self.view.is_open(), !self.view.panes.is_empty());
        let on_key = move |press: KeyboardEvent| {
            // AZERTY needs Shift for its digits.
            let key = digit_key(&press).filter(|digit| game.key(digit).is_some());
            let key = key.unwrap_or_else(|| key_name(&press));
            if key == "Escape" {
                focus::give_to_screen(&main);
            }
            let made = match key.as_str() {
                "PageUp" if has_several && is_open => Some(Pick::Previous.into()),
                "PageDown" if has_several && is_open => Some(Pick::Next.into()),
                key => Move::of_key(&game, key),
            };
            if made.is_none() && is_within(&press, ".row-field") {
                scrolling::scroll_as_usual(&key);
            }
            let made = made.filter(|_| !is_shortcut(&press));
            // With no row to leave a blank in, Space scrolls the page.
            let Some(made) = made.filter(|it| is_open || *it != Edit::Skip.into()) else { return };
            press.prevent_default();
            if made == Move::Enter && press.repeat() {
                return;
            }
            // Whatever was clicked before, the next Enter now belongs to the game.
            if !is_within(&press, ".hole, #entry") {
                focus::give_to_screen(&main);
            }
            if is_open {
                scrolling::show_board(&main);
            }
            on_move.emit(made);
        };
        self.takes_keys.then(|| on_key.into())
    }

    /// Returns the handler that enters pasted text, while the board takes keys.
    pub fn on_paste(&self) -> Option<Callback<String>> {
        self.takes_keys.then(|| self.on_move.reform(|text| Move::Input(Input::Paste(text))))
    }

    /// Draws one of the board's scored guesses around some content.
    pub fn scored(&self, index: usize, content: Html) -> Html {
        let BoardView { turns, given, is_just_played, .. } = &*self.view;
        let fresh = (*is_just_played && index + 1 == turns.len()).then_some("fresh");
        scored(index, &turns[index], classes!(fresh, (index < *given).then_some("given")), content)
    }

    /// Draws what a screen reader says of a scored guess.
    pub fn read_out(&self, index: usize) -> Html {
        let turn = self.text.turn(self.game(), &self.view.turns[index]);
        let turn = if index < self.view.given { self.text.given_read_out(&turn) } else { turn };
        html! { <span class="spoken">{prose(&turn)}</span> }
    }

    /// Returns the `id` and the `data-secret` of the element that uncovers the secret, at the end.
    pub fn secret_hooks(&self) -> (Option<&'static str>, Option<String>) {
        let secrets: Vec<String> = self.view.secrets.iter().map(Code::to_string).collect();
        (!secrets.is_empty()).then(|| ("secret", secrets.join("."))).unzip()
    }
}
