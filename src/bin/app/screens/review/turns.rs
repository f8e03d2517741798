//! Each turn of a review: its grade, the reason, a better guess, and what was left.

use crate::boards;
use crate::widgets::{prose, sends, variables};
use hunch::coach::protocol::{
    Grade, GradedGuess, Guesses, Listing, Review, TurnComment, TurnReview,
};
use hunch::games::Game;
use hunch::page::Action;
use hunch::page::screens::review::ReviewAction;
use hunch::play::{ListedGuess, Pane, Setup};
use hunch::scoring::Code;
use hunch::text::Text;
use yew::prelude::*;

/// Writes a figure for a `data-` attribute, which is the same in every language.
pub fn hook(figure: Guesses) -> String {
    figure.rounded(4, ".")
}

/// Draws a grade, as a shape and a word.
pub fn grade_badge(text: Text, grade: Grade) -> Html {
    html! { <b class={classes!("grade", grade.name())}>{text.grade_name(grade.name())}</b> }
}

/// Draws a guess after the words that introduce it.
pub fn suggestion(text: Text, game: &Game, lead: &str, guess: &Code) -> Html {
    html! { <p class="suggestion">{format!("{lead} ")}{boards::small(text, game, guess, None)}</p> }
}

/// Draws a better guess than the player's, if there is one, and what it does well.
pub fn offer(text: Text, game: &Game, found: &GradedGuess) -> Html {
    let Some(offer) = &found.offer else { return Html::default() };
    html! {
        <div class="offer">
            {suggestion(text, game, &text.better_guess(offer.is_obscure), &offer.guess)}
            <p>{prose(&text.merit(game, &offer.merit))}</p>
        </div>
    }
}

/// What the turns of a review are drawn from.
pub struct Turns<'a> {
    pub setup: &'a Setup,
    /// The clues on the board.
    pub clues: &'a [ListedGuess],
    /// The boards, if there are several.
    pub panes: &'a [Pane],
    pub review: &'a Review,
    pub text: Text,
    pub on_action: &'a Callback<Action>,
}

impl Turns<'_> {
    /// Draws every turn.
    pub fn list(&self) -> Html {
        let turns = self.review.turns.iter().zip(self.clues).enumerate();
        let turns = turns.map(|(index, (reviewed, turn))| self.turn(index, turn, reviewed));
        html! { <ol>{for turns}</ol> }
    }

    /// Draws the marks that one turn earned on each of several boards that was open.
    fn marks(&self, index: usize) -> Html {
        let (game, text) = (&self.setup.game, self.text);
        html! {
            <ul class="by-board" ~style={variables(&[("columns", game.size().length)])}>
                for (board, pane) in self.panes.iter().enumerate() {
                    if let Some(turn) = pane.turns.get(index) {
                        <li>
                            <span class="turn" aria-hidden="true">{board + 1}</span>
                            <span class="spoken">{text.board_number(board + 1)}</span>
                            {boards::small(text, game, &turn.guess, Some(turn))}
                        </li>
                    } else {
                        // A solved board keeps its place.
                        <li aria-hidden="true" />
                    }
                }
            </ul>
        }
    }

    /// Draws one turn.
    fn turn(&self, index: usize, turn: &ListedGuess, reviewed: &TurnReview) -> Html {
        let (game, text, graded_guess) = (&self.setup.game, self.text, reviewed.graded_guess());
        let is_board_left = self.setup.has_several_boards() && reviewed.narrowing.after.count > 0;
        let has_won = turn.turn.is_some_and(|it| game.scoring().is_win(&it)) && !is_board_left;
        let aftermath = text.aftermath(game, reviewed, has_won);
        let drawn = match &reviewed.narrowing.named {
            Some(Listing::Drawn(codes)) if !has_won => &codes[..],
            _ => &[],
        };
        html! {
            <li
                class="verdict"
                data-cost={graded_guess.map(|it| hook(it.cost))}
                data-luck={reviewed.luck.map(hook)}
                data-best={graded_guess.map(|it| it.coached.to_string())}
                data-grade={reviewed.grade().map(Grade::name)}
            >
                <div class="played">
                    <span class="turn">{format!("{}.", index + 1)}</span>
                    {boards::played(text, game, turn)}
                    if let Some(grade) = reviewed.grade() { {grade_badge(text, grade)} }
                </div>
                if !self.panes.is_empty() { {self.marks(index)} }
                <p>{prose(&text.comment(game, reviewed, has_won))}</p>
                if let Some(found) = graded_guess { {offer(text, game, found)} }
                if let TurnComment::Looser { coached, .. } = &reviewed.comment {
                    {suggestion(text, game, text.coach_plays(), coached)}
                }
                <div class="left">
                    <p class="muted suggestion">
                        <span>{prose(&aftermath)}</span>
                        for code in drawn { {boards::small(text, game, code, None)} }
                    </p>
                    if !self.setup.mode.is_riddle() {
                        <button
                            type="button"
                            class="chip"
                            aria-label={text.replay_from(index + 1)}
                            onclick={sends(self.on_action, ReviewAction::Replay(index).into())}
                        >
                            {text.replay()}
                        </button>
                    }
                </div>
            </li>
        }
    }
}
