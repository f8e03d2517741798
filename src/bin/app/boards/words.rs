//! The board of Words: a row of letter tiles for each guess, and a keyboard.

use super::common::{BoardProps, Look};
use super::keyboard::Keyboard;
use super::several::Several;
use super::tiles::{self, ActiveTiles, TileGrid};
use crate::widgets::{Keys, focus};
use hunch::games::Game;
use hunch::games::words::Words;
use hunch::page::screens::play::Move;
use hunch::player::items::settings::{Choice, Setting};
use hunch::player::keyboard::letter_rows;
use hunch::scoring::{Code, Turn};
use hunch::text::Text;
use yew::prelude::*;

/// The grid of guesses above the keyboard.
#[function_component]
pub fn WordsBoard(props: &BoardProps) -> Html {
    let on_press = use_callback(
        (*props.game(), props.main.clone(), props.on_move.clone()),
        |key: String, (game, main, on_move)| {
            if let Some(made) = Move::of_key(game, &key) {
                focus::give_to_screen(main);
                on_move.emit(made);
            }
        },
    );
    let draw = &|word: &Code, turn: Option<&Turn>| {
        tiles::tiles(props.text, props.game(), "tile letter", word, turn)
    };
    let several = Several { props, frame: use_node_ref(), draw };
    html! {
        <div class="table">
            if props.view.panes.is_empty() {
                <TileGrid ..props.clone() />
            } else {
                {several.around(html! {
                    <ol class="rows">
                        <ActiveTiles ..props.clone() />
                    </ol>
                })}
            }
            <Keys on_key={props.on_key()} on_paste={props.on_paste()} />
            <Keyboard
                view={&props.view}
                rows={letter_rows(props.settings.get(Setting::Keyboard), props.game().language())}
                is_enter_on_right={props.settings.get(Setting::Enter) == Choice::Right}
                text={props.text}
                {on_press}
            />
        </div>
    }
}

impl Look for Words {
    fn board(&self, props: BoardProps) -> Html {
        html! { <WordsBoard ..props /> }
    }

    fn code(&self, text: Text, word: &Code, turn: Option<&Turn>) -> Html {
        tiles::tiles(text, &Game::Words(*self), "tile", word, turn)
    }

    fn emblem(&self, text: Text) -> (&'static str, Vec<&'static str>) {
        (text.emblem_word(), vec![text.emblem_guess(), text.emblem_word()])
    }

    fn legend(&self, text: Text, has_spare: bool) -> Vec<(&'static str, String)> {
        vec![
            ("tile correct", text.legend_correct().into()),
            ("tile misplaced", text.legend_misplaced().into()),
            ("tile wrong", text.legend_wrong(has_spare)),
        ]
    }
}
