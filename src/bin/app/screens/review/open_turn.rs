//! What every part of an open turn is drawn from, and the counts that open in it.

use crate::boards;
use crate::drawing::Drawing;
use crate::widgets::{coach_progress, sends};
use hunch::coach::protocol::{Finding, Fitting, Listing, Request, Scope, TurnReview};
use hunch::page::screens::review::{Count, Explorer, ExplorerAction, ReviewAction, ReviewScreen};
use hunch::play::{Round, Status};
use hunch::text::Text;
use yew::prelude::*;

/// One turn that is open for questions.
#[derive(Clone, Copy)]
pub struct OpenTurn<'a> {
    pub drawing: &'a Drawing<'a>,
    pub text: Text,
    pub screen: &'a ReviewScreen,
    pub explorer: &'a Explorer,
    /// The game as it was played.
    pub round: &'a Round,
}

impl<'a> OpenTurn<'a> {
    /// Returns a handler that sends one of the turn's actions.
    pub fn asks(self, action: ExplorerAction) -> Callback<MouseEvent> {
        sends(self.drawing.on_action, ReviewAction::Ask(action).into())
    }

    /// Returns what the coach has found so far for a question.
    pub fn finding(self, question: &Request) -> Option<&'a Finding> {
        Some(&self.drawing.page.coach.reply_to(question)?.finding)
    }

    /// Draws the coach at work, for as long as a question has no final answer.
    pub fn wait_for(self, question: &Request) -> Html {
        let is_awaited = self.drawing.page.coach.answer_to(question).is_none();
        html! { if is_awaited { {coach_progress(self.drawing)} } }
    }

    /// Draws a button that opens or closes something.
    pub fn opener(self, label: &str, is_open: bool, action: ExplorerAction) -> Html {
        html! {
            <button type="button" class="chip" aria-expanded={is_open.to_string()} onclick={self.asks(action)}>
                {label}
            </button>
        }
    }

    /// Draws the button that opens a count.
    pub fn count(self, label: &str, count: Count) -> Html {
        self.opener(label, self.explorer.opened == Some(count), ExplorerAction::Toggle(count))
    }

    /// Draws the buttons that open what a turn left on each board of a round. Numbers are named as they are.
    pub fn counts_after(
        self,
        round: &Round,
        reviewed: &TurnReview,
        count: fn(usize) -> Count,
    ) -> Html {
        let (text, game, after) = (self.text, round.game(), reviewed.narrowing.after);
        let turns = self.explorer.turn + 1;
        let is_open = |turns_taken: usize, is_solved: bool| !is_solved || turns_taken > turns;
        let panes = round.panes();
        let has_won = round.status() == Status::Won && round.clues().len() == turns;
        html! {
            <>
                if panes.is_empty() && !has_won && !game.scoring().is_order() && after.scope != Scope::Unlisted {
                    {self.count(&text.count_after(&text.counted(game, after)), count(0))}
                }
                for (board, pane) in panes.iter().enumerate() {
                    if is_open(pane.turns.len(), pane.is_solved) {
                        {self.count(&text.count_on_board(board + 1), count(board))}
                    }
                }
            </>
        }
    }

    /// Draws the words or codes of the open count, if it is one that belongs here.
    pub fn opened_count(self, belongs: &dyn Fn(Count) -> bool) -> Html {
        let question =
            self.explorer.count_question().filter(|_| self.explorer.opened.is_some_and(belongs));
        let Some(question) = question else { return Html::default() };
        let Some(Finding::Fitting(Fitting { remaining, secrets, others, proved })) =
            self.finding(&question)
        else {
            return self.wait_for(&question);
        };
        let (text, game) = (self.text, self.round.game());
        html! {
            <div class="fitting">
                if self.round.setup().has_several_boards() {
                    <p>{text.left_counted(&text.counted(game, *remaining))}</p>
                    if let Some(proved) = proved { {boards::proved(text, game, proved)} }
                }
                {boards::secrets(text, game, secrets, remaining.count)}
                if remaining.rarer > 0 {
                    <details>
                        <summary>{text.others_fit_too(remaining.rarer)}</summary>
                        <p class="muted">{text.others_not_counted()}</p>
                        {boards::secrets(text, game, &Listing::Written(others.clone()), remaining.rarer)}
                    </details>
                }
            </div>
        }
    }
}
