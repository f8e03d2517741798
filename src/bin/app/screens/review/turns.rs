//! Each turn of a review: its grade, the reason, a better guess, and what was left.

use crate::boards;
use crate::widgets::{prose, variables};
use hunch::coach::protocol::{
    Grade, GradedGuess, Guesses, Listing, Proved, Review, TurnComment, TurnReview,
};
use hunch::games::Game;
use hunch::play::{ListedGuess, Pane, Setup};
use hunch::scoring::Code;
use hunch::text::{Text, sentences};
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
fn offer(text: Text, game: &Game, found: &GradedGuess) -> Html {
    let Some(offer) = &found.offer else { return Html::default() };
    html! {
        <div class="offer">
            {suggestion(text, game, &text.better_guess(offer.is_obscure), &offer.guess)}
            <p>{prose(&text.merit(game, &offer.merit))}</p>
        </div>
    }
}

/// Draws the button that opens a turn for questions, and what the player has asked of it.
type Explore<'a> = &'a dyn Fn(usize) -> (Html, Html);

/// What the turns of a review are drawn from.
pub struct Turns<'a> {
    pub setup: &'a Setup,
    /// The clues on the board.
    pub clues: &'a [ListedGuess],
    /// The boards, if there are several.
    pub panes: &'a [Pane],
    pub review: &'a Review,
    pub text: Text,
    /// Where the turns can be questioned, how that is drawn.
    pub explore: Option<Explore<'a>>,
}

impl Turns<'_> {
    /// Draws every turn.
    pub fn list(&self) -> Html {
        let turns = self.review.turns.iter().zip(self.clues).enumerate();
        let turns = turns.map(|(index, (reviewed, turn))| self.turn(index, turn, reviewed));
        html! { <ol>{for turns}</ol> }
    }

    /// Draws one turn.
    fn turn(&self, index: usize, turn: &ListedGuess, reviewed: &TurnReview) -> Html {
        let graded_guess = reviewed.graded_guess();
        let (button, explorer) = self.explore.map(|it| it(index)).unwrap_or_default();
        html! {
            <li
                class="verdict"
                data-cost={graded_guess.map(|it| hook(it.cost))}
                data-luck={reviewed.luck.map(hook)}
                data-best={graded_guess.map(|it| it.coached.to_string())}
                data-grade={reviewed.grade().map(Grade::name)}
            >
                {verdict(self.text, self.setup, (index, turn, self.panes), reviewed)}
                <div class="left" data-possible={reviewed.narrowing.proved.as_ref().map(possible)}>
                    {aftermath(self.text, self.setup, turn, reviewed)}
                    {button}
                </div>
                {explorer}
            </li>
        }
    }
}

/// Writes what each place can still hold, for a `data-` attribute.
fn possible(proved: &Proved) -> String {
    String::from_iter(proved.places.join(&b'.').into_iter().map(char::from))
}

/// Tells whether a turn ended its game with a win.
fn has_won(setup: &Setup, turn: &ListedGuess, reviewed: &TurnReview) -> bool {
    let is_board_left = setup.has_several_boards() && reviewed.narrowing.after.count > 0;
    turn.turn.is_some_and(|it| setup.game.scoring().is_win(&it)) && !is_board_left
}

/// Returns what a screen reader should say of a turn: its clue, its grade with the reason, and what was left.
pub fn read_out(text: Text, setup: &Setup, turn: &ListedGuess, reviewed: &TurnReview) -> String {
    let (game, has_won) = (&setup.game, has_won(setup, turn, reviewed));
    sentences(&[
        &turn.turn.map(|turn| text.turn(game, &turn)).unwrap_or_default(),
        &text.grade_read_out(game, reviewed, has_won),
        &text.aftermath(game, reviewed, has_won),
    ])
}

/// Draws the marks that one turn earned on each of several boards that was open.
fn marks(text: Text, game: &Game, index: usize, panes: &[Pane]) -> Html {
    html! {
        <ul class="by-board" ~style={variables(&[("columns", game.size().length)])}>
            for (board, pane) in panes.iter().enumerate() {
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

/// Draws a guess with its clues, its grade, the reason and a better guess. It is given with its turn,
/// counting from 0, and the boards if there are several.
pub fn verdict(
    text: Text,
    setup: &Setup,
    (index, turn, panes): (usize, &ListedGuess, &[Pane]),
    reviewed: &TurnReview,
) -> Html {
    let game = &setup.game;
    html! {
        <>
            <div class="played">
                <span class="turn">{format!("{}.", index + 1)}</span>
                {boards::played(text, game, turn)}
                if let Some(grade) = reviewed.grade() { {grade_badge(text, grade)} }
            </div>
            if !panes.is_empty() { {marks(text, game, index, panes)} }
            <p>{prose(&text.comment(game, reviewed, has_won(setup, turn, reviewed)))}</p>
            if let Some(found) = reviewed.graded_guess() { {offer(text, game, found)} }
            if let TurnComment::Looser { coached, .. } = &reviewed.comment {
                {suggestion(text, game, text.coach_plays(), coached)}
            }
        </>
    }
}

/// Draws what a turn left, and how lucky that was.
pub fn aftermath(text: Text, setup: &Setup, turn: &ListedGuess, reviewed: &TurnReview) -> Html {
    let (game, has_won) = (&setup.game, has_won(setup, turn, reviewed));
    let drawn = match &reviewed.narrowing.named {
        Some(Listing::Drawn(codes)) if !has_won => &codes[..],
        _ => &[],
    };
    html! {
        <p class="muted suggestion">
            <span>{prose(&text.aftermath(game, reviewed, has_won))}</span>
            for code in drawn { {boards::small(text, game, code, None)} }
        </p>
    }
}
