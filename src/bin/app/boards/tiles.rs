//! A grid of tiles, for a game in which each symbol of a guess gets a mark.

use super::common::BoardProps;
use crate::widgets::variables;
use hunch::games::Game;
use hunch::play::Status;
use hunch::scoring::{Code, Turn};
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
    let count = wanted.min(MOST_ROWS_AT_FIRST).max(taken + usize::from(view.is_open()));
    // The grid's end holds the uncovered secret, unless blank rows lie between.
    let lowest = match view.status {
        Status::Started | Status::Playing => Some(taken),
        Status::Won if taken < count => Some(taken - 1),
        _ => None,
    };
    use_effect_with(props.reveals, {
        let (grid, rows) = (grid.clone(), rows.clone());
        move |_| _ = (taken > 0).then(|| scroll_to_row(&grid, &rows, lowest))
    });

    let row = |index: usize| match view.turns.get(index) {
        Some(turn) => props.scored(
            index,
            html! {
                <>
                    <span class="letters" aria-hidden="true">
                        {tiles(*text, game, "tile letter", &turn.guess, Some(turn))}
                    </span>
                    {props.read_out(index)}
                </>
            },
        ),
        None if index == taken && view.is_open() => active_row(props),
        None => html! {
            <li key={index} class="blank" aria-hidden="true">
                <span class="letters">{slots(props, "tile", "")}</span>
            </li>
        },
    };
    let sizes = [("columns", length), ("rows", count + usize::from(view.secret.is_some()))];
    let (id, hook) = props.secret_hooks();
    html! {
        <div
            ref={grid}
            class="board tiled"
            translate="no"
            role="group"
            aria-label={text.guesses_label()}
            tabindex="0"
            ~style={variables(&sizes)}
        >
            <ol ref={rows} class="rows">{for (0..count).map(row)}</ol>
            if let Some(secret) = view.secret {
                <p
                    class={classes!("answer", (view.status == Status::Won).then_some("found"))}
                    {id}
                    data-secret={hook}
                >
                    {text.code(game, &secret)}
                </p>
            }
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

/// Draws the row that is being entered.
fn active_row(props: &BoardProps) -> Html {
    let (text, typed) = (props.text, props.view.row.draft.text());
    let label = text.your_guess_is(if typed.is_empty() { text.empty_place() } else { &typed });
    html! {
        <li key={props.view.turns.len()} class={classes!("guess", "active", props.shake())}>
            <span class="letters" role="img" aria-label={label}>
                {slots(props, "tile letter", &typed)}
            </span>
        </li>
    }
}

/// Draws a row of unmarked tiles that begins with some symbols.
fn slots(props: &BoardProps, class: &'static str, typed: &str) -> Html {
    let slot = |place: usize| {
        let symbol = typed.as_bytes().get(place).map(|&it| props.text.symbol(props.game(), it));
        html! { <span class={classes!(class, symbol.is_some().then_some("typed"))}>{symbol}</span> }
    };
    (0..props.game().size().length).map(slot).collect()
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
        for (place, &symbol) in code.symbols().iter().enumerate() {
            <span
                class={classes!(class, marks.get(place).map_or("typed", |mark| mark.name()))}
                ~style={variables(&[("place", place)])}
            >
                {text.symbol(game, symbol)}
            </span>
        }
    }
}

/// Returns the class of each kind of mark, with what it means.
pub fn legend(text: Text) -> Vec<(&'static str, String)> {
    let marks = [
        ("disc", text.legend_correct()),
        ("ring", text.legend_misplaced()),
        ("bare", text.legend_wrong()),
    ];
    marks.map(|(class, meaning)| (class, meaning.into())).into()
}
