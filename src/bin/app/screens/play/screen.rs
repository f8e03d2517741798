//! Puts the parts of the play screen together.

use super::instructions::Instructions;
use super::props::PlayProps;
use super::{assistant, coach_guesses, panel, pass_the_phone, result, status, toolbar};
use crate::boards::{self, BoardProps};
use crate::drawing::{Drawing, View};
use crate::screens::set_overview;
use crate::widgets::variables;
use hunch::page::screens::play::{Activity, BoardView, Move, PlayScreen};
use hunch::play::Status;
use hunch::player::items::settings::{Choice, Setting};
use hunch::text::Text;
use yew::prelude::*;

/// How many pieces of confetti a win throws.
const CONFETTI: usize = 36;

impl View for PlayScreen {
    fn heading(&self, &Drawing { page, text, .. }: &Drawing) -> String {
        text.kind(page.kind).into()
    }

    fn draw(&self, drawing: &Drawing) -> Html {
        main(self, drawing, Html::default())
    }
}

/// Draws the `main` element, with a board in it.
pub fn main(board: &PlayScreen, drawing: &Drawing, notices: Html) -> Html {
    let &Drawing { page, text, on_action, main, reveals } = drawing;
    let props = PlayProps {
        drawing,
        board,
        coach: page.coach.progress().clone(),
        settings: page.settings.clone(),
        secret_count: board.activity.setup().game.secret_count(&page.env.dictionary),
        unlisted: board.unlisted_guess(&page.env.dictionary),
        meaning: board.meaning(page),
        next_daily: board.next_daily(page),
        is_day_done: page.day.done.next().is_none(),
        notices,
        takes_keys: board.sheet.is_none(),
        reveals,
        main: main.clone(),
        today: page.day.date,
        minutes_to_midnight: page.day.minutes_left,
        text,
        on_action: on_action.clone(),
    };
    html! {
        <main
            ref={main}
            class={main_classes(board)}
            tabindex="-1"
            data-game={board.kind().name()}
            data-status={board.activity.status().name()}
        >
            {stage(&props)}
        </main>
    }
}

/// Draws a board with its toolbar, its message and its panels.
fn stage(props: &PlayProps) -> Html {
    let PlayProps { board, text, on_action, .. } = props;
    let (activity, setup) = (&board.activity, board.activity.setup());
    let board_props = BoardProps {
        view: BoardView::of(activity),
        text: text.of(&setup.game),
        submit_label: submit_label(*text, activity),
        settings: props.settings.clone(),
        takes_keys: props.takes_keys,
        reveals: props.reveals,
        main: props.main.clone(),
        on_move: on_action.reform(|made: Move| made.into()),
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
                    {set_overview::strip(*text, progress, *index)}
                }
                {toolbar::other_games(props)}
                if let Activity::Passing(it) = activity {
                    {pass_the_phone::scoreboard(props, &it.pass_the_phone)}
                }
                {status::message(props)}
                {status::rules(props)}
                {status::legend(props)}
                {status::duel(props)}
                if let Activity::Assisting(assisting) = activity {
                    {assistant::notes(props, assisting)}
                }
                if let Activity::Answering(it) = activity { {coach_guesses::so_far(props, it)} }
                if !matches!(activity, Activity::Answering(it) if !it.is_telling()) {
                    {boards::look(&setup.game).board(board_props)}
                }
                {match activity {
                    Activity::Passing(it) => pass_the_phone::card(props, &it.pass_the_phone),
                    Activity::Answering(it) => coach_guesses::stage(props, it),
                    _ => result::card(props),
                }}
                {panel::panel(props)}
            </div>
            <Instructions
                {setup}
                {is_open}
                introduction={introduction(*text, activity)}
                text={*text}
                {on_action}
            />
            <p class="spoken" aria-live="polite" translate="no">{status::narration(props)}</p>
            if is_celebrating(board) { {confetti()} }
        </>
    }
}

/// Returns what the button that enters a row says, if that row is a secret.
fn submit_label(text: Text, activity: &Activity) -> Option<&'static str> {
    activity.is_setting_secret().then(|| match activity {
        Activity::Passing(_) => text.pass_hide(),
        Activity::Answering(_) => text.coach_guesses_tell(),
        _ => text.make_link(),
    })
}

/// Returns how a game for two is played, if one is on the board.
fn introduction(text: Text, activity: &Activity) -> Option<String> {
    let (title, explanation) = match activity {
        Activity::Passing(_) => (text.pass_title(), text.pass_explanation()),
        Activity::Answering(_) => (text.coach_guesses_title(), text.coach_guesses_explanation()),
        _ => return None,
    };
    Some(text.mode_introduction(title, explanation))
}

/// Returns the classes that lay out the `main` element around a board.
fn main_classes(board: &PlayScreen) -> Classes {
    let activity = &board.activity;
    let has_notes = matches!(activity, Activity::Assisting(_) | Activity::Answering(_));
    classes!(
        "game",
        board.kind().name(),
        boards::look(&activity.setup().game).has_input().then_some("with-input"),
        activity.setup().has_several_boards().then_some("with-boards"),
        activity.status().is_over().then_some("over"),
        is_celebrating(board).then_some("celebrating"),
        (activity.is_setting_secret() || has_notes).then_some("no-round"),
        has_notes.then_some("assisting"),
        matches!(activity, Activity::Answering(_)).then_some("answering"),
        activity.is_just_played().then_some("just-played"),
        matches!(activity, Activity::Drilling(it) if it.answer.is_some()).then_some("answered"),
    )
}

/// Tells whether the game has just been won.
fn is_celebrating(board: &PlayScreen) -> bool {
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
