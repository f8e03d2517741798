//! A grid of tiles, for a game in which each symbol of a guess gets a mark.

use super::common::{BoardProps, keep_typing, shake};
use super::row_field::RowField;
use crate::widgets::{Reveal, sends, use_row, variables};
use hunch::games::{Edit, Game};
use hunch::play::Status;
use hunch::player::items::settings::Setting;
use hunch::scoring::{Code, Turn, known_letter};
use hunch::text::Text;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

/// A long turn limit is not drawn in full: the grid grows past this as it is needed.
const MOST_ROWS_AT_FIRST: usize = 8;
/// How many rows a game with no limit begins with.
const ROWS_WITHOUT_LIMIT: usize = 6;

/// A row for each guess, the row that is being entered, and the rows still to come.
#[function_component]
pub fn TileGrid(props: &BoardProps) -> Html {
    let (BoardProps { view, text, .. }, game) = (props, props.game());
    let (grid, rows) = (use_node_ref(), use_node_ref());
    let (taken, length) = (view.turns.len(), game.size().length);
    let wanted = view.turns_left.map_or(ROWS_WITHOUT_LIMIT, |left| taken + left as usize);
    // The result needs the room of the rows that were not used.
    let count = if view.is_open() { wanted.min(MOST_ROWS_AT_FIRST).max(taken + 1) } else { taken };
    let lowest = view.is_open().then_some(taken);
    let scroll = {
        let (grid, rows) = (grid.clone(), rows.clone());
        move |()| _ = (taken > 0).then(|| scroll_to_row(&grid, &rows, lowest))
    };
    let scored = |(index, turn): (usize, &Turn)| {
        let content = html! {
            <>
                <span class="letters" aria-hidden="true">
                    {tiles(*text, game, "tile letter", &turn.guess, Some(turn))}
                </span>
                {props.read_out(index)}
            </>
        };
        props.scored(index, content)
    };
    let blank = |_| {
        html! {
            <li class="blank" aria-hidden="true">
                <span class="letters">for _ in 0..length { <span class="tile" /> }</span>
            </li>
        }
    };
    let sizes = [("columns", length), ("rows", count + usize::from(view.status == Status::Lost))];
    let (id, hook) = props.secret_hooks();
    html! {
        <div
            ref={grid}
            class="board tiled"
            translate="no"
            role="group"
            aria-label={text.guesses_label()}
            tabindex={(!view.is_open()).then_some("0")}
            ~style={variables(&sizes)}
        >
            // The active row keeps its element from turn to turn, so that its field keeps the focus.
            <ol ref={rows} class="rows">
                <>{for view.turns.iter().enumerate().map(scored)}</>
                if view.is_open() { <ActiveTiles ..props.clone() /> }
                <>{for (taken + 1..count).map(blank)}</>
            </ol>
            if let Some(secret) = view.secrets.first() {
                <p
                    class={classes!("answer", (view.status == Status::Won).then_some("found"))}
                    {id}
                    data-secret={hook}
                >
                    {text.code(game, secret)}
                </p>
            }
            <Reveal {scroll} />
        </div>
    }
}

/// Scrolls a long grid so that one of its rows is the lowest on show, or with `None`, to its end.
fn scroll_to_row(grid: &NodeRef, rows: &NodeRef, index: Option<usize>) -> Option<()> {
    let (grid, rows) = (grid.cast::<HtmlElement>()?, rows.get()?.child_nodes());
    let row =
        index.and_then(|index| rows.get(index as u32)).map(JsCast::unchecked_into::<HtmlElement>);
    let bottom = row.map_or(grid.scroll_height(), |row| row.offset_top() + row.offset_height());
    grid.set_scroll_top(bottom - grid.client_height());
    Some(())
}

/// The row that is being entered.
#[function_component]
pub fn ActiveTiles(props: &BoardProps) -> Html {
    let Some(active) = use_row() else { return Html::default() };
    let (BoardProps { view, text, .. }, game) = (props, props.game());
    let (draft, length) = (&active.view.row.draft, game.size().length);
    let is_shown = props.settings.is_on(Setting::KnownLetters);
    let known = |place| known_letter(&view.turns, place).filter(|_| is_shown);
    let tile = |place: usize| {
        let symbol = draft.at(place).map(|symbol| text.symbol(game, symbol));
        let cursor = (draft.next_place(length) == Some(place)).then_some("cursor");
        html! {
            <span
                class={classes!("tile", "letter", symbol.is_some().then_some("typed"), cursor)}
                data-known={known(place).map(|symbol| text.symbol(game, symbol))}
                onclick={sends(&props.on_move, Edit::Select(place).into())}
            >
                {symbol}
            </span>
        }
    };
    html! {
        <li class={classes!("guess", "active", shake(&active.view.row))}>
            <RowField ..props.clone() />
            <span class="letters" aria-hidden="true" onmousedown={keep_typing(&props.main)}>
                {for (0..length).map(tile)}
            </span>
        </li>
    }
}

/// Draws a code's tiles, marked if it has been scored.
pub fn tiles(
    text: Text,
    game: &Game,
    class: &'static str,
    code: &Code,
    turn: Option<&Turn>,
) -> Html {
    let marks = turn.map_or(Vec::new(), |turn| turn.clue.marks());
    html! {
        for (place, face) in text.faces(game, code).into_iter().enumerate() {
            <span
                class={classes!(class, marks.get(place).map_or("typed", |mark| mark.name()))}
                ~style={variables(&[("place", place)])}
            >
                {face}
            </span>
        }
    }
}
