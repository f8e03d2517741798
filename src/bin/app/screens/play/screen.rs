//! Puts the parts of the play screen together.

use super::actions::actions;
use super::card::card;
use super::clue_list::clue_list;
use super::coach::hint_read_out;
use super::exercise::answer_read_out;
use super::instructions::instructions;
use super::panel::panel;
use super::prompt::prompt;
use super::sheet::Sheet;
use super::status;
use super::title::title;
use crate::boards::{self, BoardProps};
use crate::drawing::{Drawing, HEADING_KEY, Layout, View};
use crate::widgets::{notices, variables};
use hunch::page::Course;
use hunch::page::screens::play::view::PlayView;
use hunch::page::screens::play::{Move, PlayScreen};
use hunch::play::Status;
use std::rc::Rc;
use yew::prelude::*;

/// How many pieces of confetti a win throws.
const CONFETTI: usize = 36;

impl View for PlayScreen {
    fn heading(&self, &Drawing { text, .. }: &Drawing) -> String {
        text.kind(self.kind()).into()
    }

    fn layout(&self) -> Layout {
        Layout::Own
    }

    fn draw(&self, drawing @ &Drawing { page, text, .. }: &Drawing) -> Html {
        let mut view = self.view(page);
        let (kind, takes_keys) = (self.kind(), self.sheet.is_none());
        let (class, is_celebrating) = (main_classes(&view), is_celebrating(&view));
        let narration = status::narration(drawing, &view);
        let coachs_words = answer_read_out(text, &view).or_else(|| hint_read_out(drawing, &view));
        let has_summary = view.has_summary();
        let board = view.board.take().map(|board| BoardProps {
            view: Rc::new(board),
            text: text.of(&view.setup.game),
            settings: page.settings.clone(),
            takes_keys,
            main: drawing.main.clone(),
            on_move: drawing.on_action.reform(|made: Move| made.into()),
        });
        let course = view.panel.exercise.as_ref().map(|exercise| &exercise.course);
        let run = if let Some(Course::Run(_, run)) = course { Some(run) } else { None };
        html! {
            <main
                ref={drawing.main}
                {class}
                tabindex="-1"
                data-game={kind.name()}
                data-status={view.status.name()}
                id={run.map(|_| "run")}
                data-lives={run.map(|run| run.lives().to_string())}
                data-score={run.map(|run| run.score().to_string())}
            >
                <h1 key={HEADING_KEY} id="game-name" class="spoken">{text.game_heading(text.kind(kind))}</h1>
                <key="board">
                    <div class="stage" id={view.panel.exercise.is_some().then_some("drill")}>
                        {notices(drawing, false)}
                        {title(drawing, &view.title, course)}
                        {status::above_board(drawing, &view)}
                        if let Some(list) = &view.clue_list { {clue_list(drawing, &view.setup.game, list)} }
                        if let Some(board) = board { {boards::look(&view.setup.game).board(board)} }
                        if let Some(asked) = &view.prompt { {prompt(drawing, &view.setup.game, asked, takes_keys)} }
                        if let Some(result) = &view.card { {card(drawing, &view.setup.game, result)} }
                        {actions(drawing, &view.actions, has_summary)}
                        {panel(drawing, &view)}
                    </div>
                    {instructions(drawing, &view)}
                    <p class="spoken" aria-live="polite" translate="no">{narration}</p>
                    <p class="spoken" aria-live="polite">{coachs_words}</p>
                    if is_celebrating { {confetti()} }
                </>
            </main>
        }
    }

    fn dialog(&self, &Drawing { text, on_action, .. }: &Drawing) -> Html {
        html! { if let Some(form) = self.sheet.clone() { <Sheet {form} {text} {on_action} /> } }
    }
}

/// Returns the classes that lay out the `main` element around a board.
fn main_classes(view: &PlayView) -> Classes {
    let (board, list) = (view.board.as_ref(), view.clue_list.as_ref());
    classes!(
        "game",
        view.setup.game.kind().name(),
        boards::look(&view.setup.game).has_input().then_some("with-input"),
        board.is_some_and(|board| !board.panes.is_empty()).then_some("with-boards"),
        view.status.is_over().then_some("over"),
        is_celebrating(view).then_some("celebrating"),
        (board.is_some_and(|it| it.submit_label.is_some()) || list.is_some()).then_some("no-round"),
        list.map(|_| "assisting"),
        list.filter(|list| !list.is_editable).map(|_| "answering"),
        board.filter(|board| board.is_just_played).map(|_| "just-played"),
        view.panel.exercise.as_ref().filter(|it| it.is_answered).map(|_| "answered"),
    )
}

/// Tells whether the game has just been won.
fn is_celebrating(view: &PlayView) -> bool {
    view.status == Status::Won && view.board.as_ref().is_some_and(|board| board.is_just_played)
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
