//! The coach's part of the panel: a hint, in steps, or a review.

use crate::action::{Action, Move, send};
use crate::boards;
use crate::browser::page;
use crate::consultation::Consultation;
use crate::markup::{El, button, el, handled_button, text};
use crate::play::{Asked, Play};
use crate::widgets::alert;
use hunch::coach::messages::{Advice, Finding, Review, Verdict};
use hunch::code::Code;
use hunch::draft::Edit;

/// Draws whatever the player has asked of the coach.
pub fn part(coach: &Consultation, play: &Play) -> Option<El> {
    let title = match play.asked {
        Asked::Nothing => return None,
        Asked::Hint { .. } => "Coach",
        Asked::Review if play.setup().mode.is_riddle() => "Clue by clue",
        Asked::Review => "Your game, guess by guess",
    };
    let close = button("icon close", "", Action::Play(Move::Ask(Asked::Nothing)))
        .named("", "Close the coach");
    let heading = text("h2", "", title)
        .class_if(play.asked == Asked::Review, "takes-focus")
        .attr("tabindex", "-1");
    let body = match coach.finding() {
        Some(Finding::Advice(found)) if !coach.has_failed => {
            Some(advice(found, coach.percent() == 100, play))
        }
        Some(Finding::Conflict(message, _)) => Some(alert(message)),
        Some(Finding::Review(found)) if coach.percent() == 100 => Some(review(found, play)),
        _ => None,
    };
    let part = el("div", "part coach")
        .child(close)
        .child(heading.class_if(play.asked != Asked::Review, "spoken"));
    Some(part.child(el("div", "").attr("aria-live", "polite").maybe(body)).maybe(progress(coach)))
}

/// Draws how far the coach has come, or that it has failed. Nothing once it is done.
pub fn progress(coach: &Consultation) -> Option<El> {
    if coach.has_failed {
        let failure = alert("The coach could not run here. The games still work.");
        return Some(el("div", "part").child(failure).child(button(
            "quiet",
            "Retry",
            Action::Retry,
        )));
    }
    let bar = el("progress", "").attr("max", "100").data("value", &u32::from(coach.percent()));
    (coach.percent() < 100).then(|| bar.named("", "The coach is thinking"))
}

/// Draws as much of some advice as has been asked for.
#[inline(never)]
fn advice(advice: &Advice, is_settled: bool, play: &Play) -> El {
    let (list, best) = (play.asked.wants_list(), play.asked.wants_best());
    let game = play.round().game();
    let step = |label, list, best| {
        button("quiet", label, Action::Play(Move::Ask(Asked::Hint { list, best }))).keep_focus()
    };
    let count =
        text("b", "", &advice.remaining).attr("id", "remaining").data("data-count", &advice.count);
    let secrets = list.then(|| {
        let mut secrets =
            el("div", "secrets").named("group", "Still possible").attr("tabindex", "0");
        for code in &advice.drawn {
            secrets.push(boards::small(game, code, None));
        }
        secrets.text(&advice.listing)
    });
    let guess = (best && !advice.reasons.is_empty()).then(|| {
        let row = el("div", "suggestion").child(boards::small(game, &advice.guess, None));
        // The hooks wait for the search to settle, so that they never name a guess that it then beats.
        let row =
            if is_settled { row.attr("id", "hint").data("data-guess", &advice.guess) } else { row };
        let mut guess = el("div", "part")
            .attr_if(!is_settled, "aria-busy", "true")
            .child(row.child(use_it(advice.guess)));
        for reason in &advice.reasons {
            guess.push(text("p", "", reason));
        }
        guess
    });
    let steps = el("div", "buttons")
        .maybe((!list).then(|| step("List them", true, best)))
        .maybe((!best).then(|| step("Best guess", list, true)));
    // The assistant stays open while the clues change, and the nudge says if it left the usual list.
    let nudge = if best && play.notebook.is_none() { "" } else { &advice.nudge };
    let lead = el("p", "lead").child(count).text(". ").text(nudge);
    el("div", "part")
        .child(lead)
        .maybe(guess)
        .maybe((!list || !best).then_some(steps))
        .maybe(secrets)
}

/// Draws the button that enters a guess, and leaves it ready for Enter.
fn use_it(guess: Code) -> El {
    let enter = move |event: &web_sys::Event| {
        if page::target(event, "button:focus").is_some() {
            page::focus("main");
        }
        send(Edit::Replace(guess.to_string()).into());
    };
    handled_button("chip", "Use it", Box::new(enter)).keep_focus()
}

/// Draws a finished review.
#[inline(never)]
fn review(review: &Review, play: &Play) -> El {
    let mut turns = el("ol", "");
    for (index, found) in review.verdicts.iter().enumerate() {
        turns.push(verdict(found, index, play));
    }
    let key = "A bar is all that was still possible, in groups that would get the same clue. The \
               tall piece is the group that was left.";
    let whole = el("div", "part").attr("id", "review").attr("data-done", "true");
    whole
        .attr_if(!review.par.is_empty(), "data-par", &review.par)
        .child(text("p", "", &review.summary))
        .child(turns)
        .child(text("p", "muted", key))
}

/// Draws one turn of a review. Its bar shrinks with the field, and is cut into the guess's groups.
fn verdict(verdict: &Verdict, index: usize, play: &Play) -> El {
    let (game, turn) = (play.round().game(), &play.round().clues()[index]);
    let mut chart = el("div", "split").decorative().vars(&[("breadth", verdict.breadth as usize)]);
    for &(size, is_kept) in &verdict.groups {
        chart.push(el("span", "").class_if(is_kept, "kept").vars(&[("size", size as usize)]));
    }
    let better = verdict
        .better
        .map(|better| text("p", "suggestion", "Best: ").child(boards::small(game, &better, None)));
    let replay = button("chip", "Replay", Action::Replay(index))
        .named("", &format!("Replay from guess {}", index + 1));
    el("li", "verdict")
        .attr_if(!verdict.cost.is_empty(), "data-cost", &verdict.cost)
        .attr_if(!verdict.luck.is_empty(), "data-luck", &verdict.luck)
        .child(
            el("div", "suggestion")
                .child(boards::small(game, &turn.guess, Some(turn)))
                .maybe((!play.setup().mode.is_riddle()).then_some(replay)),
        )
        .child(el("p", "").child(text("b", "", &verdict.skill)).text(" ").text(&verdict.fortune))
        .maybe(better)
        .child(chart)
        .child(text("p", "muted", &verdict.narrowing))
}
