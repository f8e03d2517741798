//! Puts the parts of the review together.

use super::details::details;
use super::explorer::explore;
use super::headline::headline;
use super::turns::{Turns, hook};
use crate::boards;
use crate::drawing::{Drawing, Layout, View};
use crate::widgets::sharing::shared_text;
use crate::widgets::{button, check_box, coach_progress, prose, sends};
use hunch::coach::protocol::Review;
use hunch::format::{ExternalGame, Route};
use hunch::page::screens::play::view::Contest;
use hunch::page::screens::review::{ReviewAction, ReviewScreen};
use hunch::page::{Action, CoachReply, Finished};
use hunch::play::Status;
use hunch::scoring::Turn;
use hunch::text::caption;
use yew::prelude::*;

impl View for ReviewScreen {
    fn heading(&self, &Drawing { page, text, .. }: &Drawing) -> String {
        text.review_heading(text.kind(page.kind))
    }

    fn draw(&self, drawing @ &Drawing { page, .. }: &Drawing) -> Html {
        let (reply, unknown) = (self.reply(page), &self.unknown_words(&page.env.dictionary));
        let ExternalGame { round, has_external_secret, is_coachs } = &self.finished.game;
        let (game, text) = (round.game(), drawing.text.of(round.game()));
        // A classic game has its scores before the coach has played it.
        let is_done = reply.is_some_and(CoachReply::is_done);
        let review =
            reply.and_then(CoachReply::review).filter(|it| is_done || it.balance().is_some());
        let is_form = self.back() == Route::ExternalGame(game.kind()).hash();
        let back = if is_form { text.back_to_the_guesses() } else { text.back_to_the_game() };
        let (place, note) = match (is_coachs, has_external_secret) {
            (true, _) => (text.coachs_guesses(), Some(text.coachs_guesses_note())),
            (_, true) => (text.played_elsewhere(), Some(text.elsewhere_note())),
            _ => ("", None),
        };
        let outcome = text.outcome(round.turns(), round.status() == Status::Won);
        let missed = (1u32..)
            .zip(round.boards())
            .filter_map(|(number, it)| Some((number, round.missed_on(it)?)));
        html! {
            <>
                <div class="about">
                    <p class="muted">{caption(&[&text.setup(round.setup()), &outcome, place])}</p>
                    <a class="chip back" href={self.back()}>{back}</a>
                </div>
                for (number, secret) in missed {
                    <p class="suggestion">
                        if round.setup().has_several_boards() { {text.board_number(number) + " "} }
                        {text.answer_was()}{" "}{boards::small(text, game, &secret, None)}
                    </p>
                }
                if *has_external_secret && !is_coachs && round.is_given_up() { <p class="notice">{text.unsolved_note()}</p> }
                if game.lacks_list() {
                    <p class="notice news">{text.own_no_list()}</p>
                } else if round.setup().is_own() {
                    <p class="notice news">{text.own_review()}</p>
                } else if !unknown.is_empty() {
                    <div class="notice news">
                        <p>{prose(&text.unknown_words(unknown.len(), &text.codes(game, unknown)))}</p>
                    </div>
                }
                if let Some(review) = review { {findings(self, drawing, review, is_done)} }
                if round.setup().has_several_boards() {
                    <p class="muted footnote">{text.boards_review_note()}</p>
                }
                if let Some(note) = note { <p class="muted footnote">{note}</p> }
                if let Some(is_counted) = self.is_counted {
                    {check_box(text.count_towards_skill(), is_counted, sends(drawing.on_action, ReviewAction::Count(!is_counted).into()))}
                }
                if !game.lacks_list() && !is_done { {coach_progress(drawing)} }
                {ways_on(self, drawing, review)}
                {shared_text(drawing)}
            </>
        }
    }

    fn layout(&self) -> Layout {
        Layout::Wide
    }
}

/// Draws all that the coach has found so far.
fn findings(screen: &ReviewScreen, drawing: &Drawing, review: &Review, is_done: bool) -> Html {
    let (finished, on_action) = (&screen.finished, drawing.on_action);
    let is_coachs = finished.game.is_coachs;
    let (round, balance) = (&finished.game.round, review.balance());
    let (clues, text) = (round.clues(), drawing.text.of(round.game()));
    let (listed, panes) = (round.listed(&clues), &round.panes());
    let explore = &|turn| explore(screen, drawing, turn, review);
    let turns =
        Turns { setup: round.setup(), clues: &listed, panes, review, text, explore: Some(explore) };
    html! {
        <div
            id="review"
            class={classes!("findings", balance.map(|_| "scored"))}
            data-done={is_done.to_string()}
            data-par={balance.map(|it| hook(it.par))}
            data-skill-score={balance.map(|it| it.skill_score.to_string())}
            data-luck-score={balance.map(|it| it.luck_score.to_string())}
        >
            {headline(text, screen, review, on_action)}
            <div class="card turns">
                <h2>{text.guess_by_guess()}</h2>
                {turns.list()}
            </div>
            if let Some(coached) = review.coached.as_ref().filter(|_| !is_coachs) {
                {both_games(finished, drawing, &clues, coached)}
            }
            {details(&turns, is_coachs)}
        </div>
    }
}

/// Draws the coach's game beside the player's.
fn both_games(finished: &Finished, drawing: &Drawing, ours: &[Turn], coached: &[Turn]) -> Html {
    let (round, text) = (&finished.game.round, drawing.text);
    let has_won = |turns: &[Turn]| {
        round.all_revealed().iter().all(|&secret| turns.iter().any(|turn| turn.guess == secret))
    };
    let sides = [(text.you(), ours), (text.the_coach(), coached)].map(|(name, turns)| {
        (caption(&[name, &text.outcome(turns, has_won(turns))]), round.listed(turns))
    });
    let is_stumped = !has_won(coached) && round.setup().limit != Some(coached.len() as u32);
    let lead = if is_stumped { text.coach_gave_up() } else { text.coachs_game() };
    let both = Contest { lead: lead.into(), sides: sides.into() };
    html! { <div class="card both">{boards::side_by_side(text, round.game(), &both)}</div> }
}

/// Draws what the player can do next.
fn ways_on(screen: &ReviewScreen, drawing: &Drawing, review: Option<&Review>) -> Html {
    let &Drawing { page, text, on_action, .. } = drawing;
    let link = screen.finished.public_route().and_then(|route| page.device.link(&route.hash()));
    let is_practice_first = review.and_then(|review| screen.slip(review)).is_some();
    let class = if is_practice_first { "quiet" } else { "primary" };
    html! {
        <p class="buttons">
            {button(class, text.play_again(), on_action, ReviewAction::PlayOn.into())}
            if let Some(link) = link {
                {button("quiet", text.copy_link(), on_action, Action::Copy(link))}
            }
        </p>
    }
}
