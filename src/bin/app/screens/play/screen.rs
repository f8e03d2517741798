//! Puts the parts of the play screen together.

use super::instructions::Instructions;
use super::props::PlayProps;
use super::{assistant, panel, result, status, toolbar};
use crate::boards::{self, BoardProps};
use crate::screens::sets;
use crate::widgets::variables;
use hunch::activity::{Activity, Board, BoardView, Move};
use hunch::play::Status;
use hunch::player::settings::{Choice, Setting};
use yew::prelude::*;

/// How many pieces of confetti a win throws.
const CONFETTI: usize = 36;

/// A board with its toolbar, its message and its panels.
#[function_component]
pub fn PlayScreen(props: &PlayProps) -> Html {
    let PlayProps { board, text, on_action, .. } = props;
    let (activity, setup) = (&board.activity, board.activity.setup());
    let board_props = BoardProps {
        view: BoardView::of(activity),
        text: text.of(&setup.game),
        is_composing: matches!(activity, Activity::Composing(_)),
        settings: props.settings.clone(),
        takes_keys: props.takes_keys,
        reveals: props.reveals,
        main: props.main.clone(),
        on_move: use_callback(on_action.clone(), |made: Move, to| to.emit(made.into())),
    };
    let is_open = props.settings.get(Setting::Help(board.kind())) == Choice::Open;
    html! {
        <>
            <h1 class="spoken">{text.game_heading(text.kind(board.kind()))}</h1>
            <div class="stage" id={matches!(activity, Activity::Drilling(_)).then_some("drill")}>
                {props.notices.clone()}
                {toolbar::toolbar(props)}
                {toolbar::new_day(props)}
                if let Some((progress, index)) = &board.set {
                    {sets::strip(*text, progress, *index)}
                }
                {status::message(props)}
                {status::rules(props)}
                {status::legend(props)}
                {status::duel(props)}
                if let Activity::Assisting(assisting) = activity {
                    {assistant::notes(props, assisting)}
                }
                {boards::look(&setup.game).board(board_props)}
                {result::card(props)}
                {panel::panel(props)}
            </div>
            <Instructions
                {setup}
                {is_open}
                text={*text}
                {on_action}
            />
            <p class="spoken" aria-live="polite" translate="no">{status::narration(props)}</p>
            if is_celebrating(board) { {confetti()} }
        </>
    }
}

/// Returns the classes that lay out the `main` element around a board.
pub fn main_classes(board: &Board) -> Classes {
    let activity = &board.activity;
    classes!(
        "game",
        board.kind().name(),
        boards::look(&activity.setup().game).has_input().then_some("with-input"),
        activity.status().is_over().then_some("over"),
        is_celebrating(board).then_some("celebrating"),
        matches!(activity, Activity::Composing(_) | Activity::Assisting(_)).then_some("no-round"),
        matches!(activity, Activity::Assisting(_)).then_some("assisting"),
        activity.is_just_played().then_some("just-played"),
        matches!(activity, Activity::Drilling(it) if it.answer.is_some()).then_some("answered"),
    )
}

/// Tells whether the game has just been won.
fn is_celebrating(board: &Board) -> bool {
    board.activity.status() == Status::Won && board.activity.is_just_played()
}

/// Draws the confetti of a win.
fn confetti() -> Html {
    html! {
        <div class="confetti" aria-hidden="true">
            for piece in 0..CONFETTI {
                <span
                    class="peg"
                    data-colour={(piece % 8).to_string()}
                    ~style={variables(&[("x", piece * 37 % 100), ("y", piece * 61 % 100)])}
                />
            }
        </div>
    }
}
