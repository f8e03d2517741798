//! Several boards, above the one row that is played on them all.

use super::common::{BoardProps, scored};
use crate::widgets::{Reveal, keep_focus, prose, sends, variables};
use hunch::page::screens::play::Pick;
use hunch::page::screens::play::view::BoardView;
use hunch::play::Pane;
use hunch::scoring::{Code, Turn};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// Tiles begin at a size that fits so many rows, and shrink only once a board has more.
const FIRST_ROWS: usize = 6;
/// The most empty rows that a board is drawn with.
const MOST_BLANKS: usize = 13;

/// What the boards are drawn from.
pub struct Several<'a> {
    pub props: &'a BoardProps,
    /// Comes to refer to the boards' frame, which is scrolled to keep the chosen one in view.
    pub frame: NodeRef,
    /// Draws a code, with its clue if it has one.
    pub draw: &'a dyn Fn(&Code, Option<&Turn>) -> Html,
}

/// Returns how many empty rows an open board is drawn with, as far as it has room.
fn rows_to_come(view: &BoardView) -> usize {
    let left = view.turns_left.map_or(MOST_BLANKS, |left| left as usize);
    if view.is_open() { left.min(MOST_BLANKS) } else { 0 }
}

/// Scrolls a frame no further than it takes to show its chosen board, or that board's last rows. With none
/// chosen, it shows the board that the game ended on.
fn scroll_to_chosen(frame: &Element) -> Option<()> {
    let find = |selector| frame.query_selector(selector).ok().flatten();
    let board: HtmlElement = find(".chosen").or_else(|| find(".latest"))?.unchecked_into();
    let (top, bottom) = (board.offset_top(), board.offset_top() + board.offset_height());
    frame.set_scroll_top(frame.scroll_top().min(top).max(bottom - frame.client_height()));
    Some(())
}

impl Several<'_> {
    /// Draws the boards, and while they are open, the active row between the ways to the others.
    pub fn around(&self, active: Html) -> Html {
        let (BoardProps { view, text, on_move, .. }, game) = (self.props, self.props.game());
        let (id, hook) = self.props.secret_hooks();
        let height = |pane: &Pane| pane.turns.len() + usize::from(pane.missed.is_some());
        let tallest = view.panes.iter().map(height).max().unwrap_or(0);
        let rows = if view.is_open() { FIRST_ROWS.max(tallest + 1) } else { tallest };
        let sizes = [
            ("columns", game.size().length),
            ("rows", rows),
            ("all-rows", tallest + rows_to_come(view)),
            ("boards", view.panes.len()),
        ];
        let step = |class: &'static str, label: &'static str, pick: Pick| {
            let (onmousedown, onclick) = (keep_focus(), sends(on_move, pick.into()));
            html! {
                if view.keys_follow_choice() {
                    <button type="button" {class} aria-label={label} {onmousedown} {onclick} />
                }
            }
        };
        let frame = self.frame.clone();
        let scroll = move |()| _ = frame.cast::<Element>().and_then(|it| scroll_to_chosen(&it));
        html! {
            <>
                <div
                    ref={&self.frame}
                    class="several"
                    role="group"
                    aria-label={text.boards()}
                    translate="no"
                    {id}
                    data-secret={hook}
                    ~style={variables(&sizes)}
                >
                    <div class="panes">{for (0..view.panes.len()).map(|index| self.pane(index))}</div>
                </div>
                <Reveal {scroll} />
                if view.is_open() {
                    <div class="shared-row" translate="no" ~style={variables(&sizes[..1])}>
                        {step("icon previous", text.previous_board(), Pick::Previous)}
                        <div class="board">{active}</div>
                        {step("icon following", text.next_board(), Pick::Next)}
                    </div>
                }
            </>
        }
    }

    /// Draws one board, with a mark for each guess that it can still take.
    fn pane(&self, index: usize) -> Html {
        let (BoardProps { view, text, on_move, .. }, game) = (self.props, self.props.game());
        let pane @ Pane { turns, is_solved, missed } = &view.panes[index];
        let is_chosen = view.chosen == Some(index);
        let to_come = rows_to_come(view);
        let is_latest = view.panes.iter().all(|other| other.turns.len() <= turns.len());
        let row = |(at, turn): (usize, &Turn)| {
            let is_fresh = view.is_just_played && is_latest && at + 1 == turns.len();
            let content = html! {
                <>
                    <span class="small" aria-hidden="true">
                        {(self.draw)(&turn.guess, Some(turn))}
                    </span>
                    <span class="spoken">{prose(&text.turn(game, turn))}</span>
                </>
            };
            scored(at, turn, classes!(is_fresh.then_some("fresh")), content)
        };
        html! {
            <div
                class={classes!("pane", is_chosen.then_some("chosen"), is_latest.then_some("latest"))}
                data-board={(index + 1).to_string()}
                data-solved={is_solved.to_string()}
            >
                <button
                    type="button"
                    aria-label={text.board_summary(game, index, pane)}
                    aria-pressed={is_chosen.to_string()}
                    aria-disabled={(*is_solved && view.is_open()).then_some("true")}
                    onmousedown={keep_focus()}
                    onclick={sends(on_move, Pick::At(index).into())}
                >
                    <span>{index + 1}</span>
                </button>
                <ol>{for turns.iter().enumerate().map(row)}</ol>
                if let Some(secret) = missed {
                    <p class="small missed" aria-hidden="true">{(self.draw)(secret, None)}</p>
                } else if view.is_open() && !is_solved {
                    <div class="blanks">for _ in 0..to_come { <i /> }</div>
                }
            </div>
        }
    }
}
