//! The board of Pegs: the covered secret, the active row, then the earlier guesses.

use super::common::{BoardProps, Look, keep_typing, shake, use_newest_in_view};
use super::peg_controls::controls;
use super::peg_pieces::{peg, pegs, shown_digit};
use super::row_field::RowField;
use super::several::Several;
use crate::widgets::{Keys, focus, sends, use_row, variables};
use hunch::games::pegs::Pegs;
use hunch::games::{Draft, Edit, Game, Tool};
use hunch::scoring::{Code, Turn, digit};
use hunch::text::Text;
use yew::prelude::*;

/// The board, with the colours and the buttons beside it.
#[function_component]
pub fn PegsBoard(props: &BoardProps) -> Html {
    let history = use_newest_in_view(props.view.turns.len());
    let tool = props.view.notes.and_then(|notes_editor| notes_editor.tool);
    let draw = &|code: &Code, turn: Option<&Turn>| pegs(props.game(), code, turn);
    let several = Several { props, frame: use_node_ref(), draw };
    let active = html! { <ActiveHoles ..props.clone() /> };
    html! {
        <div class="table" data-tool={tool.map(Tool::name)}>
            if props.view.panes.is_empty() {
                {one_board(props, active, history)}
            } else {
                {several.around(active)}
            }
            {controls(props)}
            <Keys on_key={props.on_key()} on_paste={props.on_paste()} />
        </div>
    }
}

/// Draws the secret, the active row and the guesses. `history` comes to refer to their list.
fn one_board(props: &BoardProps, active: Html, history: NodeRef) -> Html {
    let BoardProps { view, text, .. } = props;
    let to_come = view.turns_left.filter(|_| view.is_open()).map_or(0, |left| left as usize - 1);
    let sizes = [("columns", props.game().size().length), ("played", view.turns.len())];
    html! {
        <div class="board" ~style={variables(&sizes)}>
            {secret_row(props)}
            if view.is_open() { {active} }
            <ol
                ref={history}
                class="history"
                aria-label={text.earlier_guesses()}
                tabindex={(!view.turns.is_empty()).then_some("0")}
            >
                {for (0..view.turns.len()).rev().map(|index| scored_row(props, index))}
            </ol>
            <div class="to-come" ~style={variables(&[("to-come", to_come)])} />
        </div>
    }
}

/// The row that is being entered.
#[function_component]
fn ActiveHoles(props: &BoardProps) -> Html {
    let (active, holes, cursor) = (use_row(), use_node_ref(), use_node_ref());
    // The focus follows the cursor for as long as a hole has it.
    use_effect({
        let (holes, cursor) = (holes.clone(), cursor.clone());
        move || {
            if focus::is_in(&holes) {
                focus::reach(&cursor);
            }
        }
    });
    let Some(row) = active.as_ref().map(|active| &active.view.row) else { return Html::default() };
    html! {
        <div class={classes!("guess", "active", shake(row))}>
            <RowField ..props.clone() />
            <span class="turn arrow" />
            <span ref={holes} class="pegs-row" onmousedown={keep_typing(&props.main)}>
                {for (0..props.game().size().length).map(|at| hole(props, &row.draft, at, &cursor))}
            </span>
            {pencillings(props)}
        </div>
    }
}

/// Draws the secret, covered until the end, and the turns left.
fn secret_row(props: &BoardProps) -> Html {
    let (BoardProps { view, text, .. }, game) = (props, props.game());
    let (label, row) = match view.secrets.first() {
        Some(secret) => (text.code_uncovered(&text.code(game, secret)), pegs(game, secret, None)),
        None => (
            text.code_covered().into(),
            html! { for _ in 0..game.size().length { <span class="peg covered">{"?"}</span> } },
        ),
    };
    let (id, hook) = props.secret_hooks();
    let last = (view.turns_left == Some(1)).then_some("last");
    html! {
        <div class="code" {id} data-secret={hook}>
            <span class="pegs-row" role="img" aria-label={label}>{row}</span>
            if view.is_open() {
                <span class={classes!("turns-left", last)}>
                    {text.turns_left(view.turns_left)}
                </span>
            }
        </div>
    }
}

/// Draws an earlier guess.
fn scored_row(props: &BoardProps, index: usize) -> Html {
    let (turn, own) = (&props.view.turns[index], index.checked_sub(props.view.given));
    props.scored(
        index,
        html! {
            <>
                <span class="turn" aria-hidden={own.is_none().then_some("true")}>
                    {own.map_or(props.text.clue_tag().into(), |own| (own + 1).to_string())}
                </span>
                <span class="pegs-row" aria-hidden="true">
                    {pegs(props.game(), &turn.guess, Some(turn))}
                </span>
                {props.read_out(index)}
            </>
        },
    )
}

/// Draws a hole of the active row. `cursor` comes to refer to the one that the next colour goes in.
fn hole(props: &BoardProps, draft: &Draft, at: usize, cursor: &NodeRef) -> Html {
    let (BoardProps { view, text, on_move, .. }, game) = (props, props.game());
    let peg_notes = view.notes.unwrap_or_default().peg_notes;
    let (symbol, is_cursor) = (draft.at(at), at == draft.cursor());
    // The row is one stop for Tab, or passing through it would move the cursor.
    let is_tab_stop = at == draft.marked_hole();
    let held = peg_notes.held.has(at).then_some("held");
    let mut label = text.hole(at + 1, &text.place(game, symbol));
    if held.is_some() {
        label = text.hole_held(&label);
    }
    if peg_notes.pencilled[at].iter().next().is_some() {
        label = text.hole_pencilled(&label, &text.noted_colours(game, peg_notes.pencilled[at]));
    }
    html! {
        <button
            ref={if is_cursor { cursor.clone() } else { NodeRef::default() }}
            type="button"
            class={classes!("hole", is_cursor.then_some("cursor"), symbol.map(|_| "peg"), held)}
            aria-label={label}
            tabindex={(!is_tab_stop).then_some("-1")}
            data-colour={symbol.map(|symbol| digit(symbol).to_string())}
            data-digit={symbol.and_then(|symbol| shown_digit(game, symbol))}
            onfocus={sends(on_move, Edit::Select(at).into())}
            onclick={sends(on_move, Edit::Cycle(at).into())}
        />
    }
}

/// Draws the colours that are pencilled in under each hole, if any are or may be about to be.
fn pencillings(props: &BoardProps) -> Html {
    let (notes_editor, game) = (props.view.notes.unwrap_or_default(), props.game());
    let places = &notes_editor.peg_notes.pencilled[..game.size().length];
    let is_blank = places.iter().all(|colours| colours.iter().next().is_none());
    html! {
        if !is_blank || notes_editor.tool == Some(Tool::Pencil) {
            <span class="pegs-row pencillings" aria-hidden="true">
                for colours in places {
                    <span>{for colours.iter().map(|it| peg(game, Pegs::symbol_of(it), 0))}</span>
                }
            </span>
        }
    }
}

impl Look for Pegs {
    fn board(&self, props: BoardProps) -> Html {
        html! { <PegsBoard ..props /> }
    }

    fn code(&self, _: Text, code: &Code, turn: Option<&Turn>) -> Html {
        pegs(&Game::Pegs(*self), code, turn)
    }

    fn emblem(&self, _: Text) -> (&'static str, Vec<&'static str>) {
        ("0231", vec!["0125", "0231"])
    }

    fn legend(&self, text: Text, _: bool) -> Vec<(&'static str, String)> {
        vec![("pin black", text.legend_black().into()), ("pin white", text.legend_white().into())]
    }
}
