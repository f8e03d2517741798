//! The number line, which closes in on the numbers that are left.

use super::common::BoardProps;
use crate::widgets::variables;
use hunch::games::Draft;
use hunch::page::screens::play::view::NumberLine;
use hunch::play::Mode;
use hunch::play::liar::Suspects;
use hunch::scoring::{Clue, Turn, fitting_range};
use std::ops::RangeInclusive;
use yew::prelude::*;

/// Returns a value for `~style` that places some numbers along a line, in thousandths of it.
/// Those beyond its ends wait just outside, to slide away.
fn span(line: NumberLine, numbers: &RangeInclusive<u32>) -> String {
    let edge = |number: u32| {
        let beyond = i64::from(number) - i64::from(line.first);
        (1000 * beyond / i64::from(line.count())).clamp(-300, 1300)
    };
    format!("--from:{};--to:{};", edge(*numbers.start()), edge(numbers.end() + 1))
}

/// Returns the numbers that fit if every clue was true, and those that fit only if one was a lie.
fn suspects(props: &BoardProps, turns: &[Turn]) -> Suspects {
    let max = props.game().size().range;
    match props.view.mode {
        Mode::Liar => Suspects::after(max, turns),
        _ => Suspects { truthful: fitting_range(max, turns), lied_about: Vec::new() },
    }
}

/// Draws the line with the guesses and a draft on it, and under it, what is left in words.
pub fn number_line(props: &BoardProps, draft: &Draft) -> Html {
    let (BoardProps { view, text, .. }, game) = (props, props.game());
    // The line of a win stays where it was, to show the last guess among its neighbours.
    let misses = view.turns.iter().filter(|turn| turn.clue != Clue::Correct).count();
    let left = suspects(props, &view.turns[..misses]);
    let (max, hull) = (game.size().range, left.hull());
    let (line, whole) = (NumberLine::around(&hull, max), NumberLine { first: 1, last: max });
    let at = |number: u32| span(line, &(number..=number));
    let is_named = |&(index, turn): &(usize, &Turn)| {
        let number = turn.guess.number();
        let is_edge = number + 1 == *hull.start() || number == hull.end() + 1;
        let is_doubted = index + 1 == view.turns.len() && view.mode == Mode::Liar;
        turn.clue == Clue::Correct || view.is_open() && (is_edge || is_doubted)
    };
    let newest_first = view.turns.iter().enumerate().rev().filter(is_named);
    let labelled = line.labelled(newest_first.map(|(_, turn)| turn.guess.number()));
    let flag = |(index, turn): (usize, &Turn)| {
        let number = turn.guess.number();
        let is_newest = view.turns[index + 1..].iter().all(|later| later.guess != turn.guess);
        let class =
            classes!("flag", turn.clue.to_string(), (!line.shows(number)).then_some("gone"));
        html! {
            <span key={index} {class} ~style={at(number)}>
                if is_newest && labelled.contains(&number) { <b>{text.number(number)}</b> }
            </span>
        }
    };
    let digits = text.number(max).chars().count();
    let typed = game.read(&draft.text()).map(|code| code.number()).ok();
    html! {
        <div class="line number-line">
            <div class="ruler" aria-hidden="true" translate="no" ~style={variables(&[("digits", digits)])}>
                <div class="track">
                    <>
                        for run in &left.lied_about {
                            <span class="lit doubtful" ~style={span(line, run)} />
                        }
                    </>
                    if !left.truthful.is_empty() {
                        <span class="lit" ~style={span(line, &left.truthful)} />
                    }
                </div>
                <div>
                    for number in line.ticks() {
                        <span key={number} class="tick" ~style={at(number)}>
                            {text.number(number)}
                        </span>
                    }
                </div>
                <div>{for view.turns.iter().enumerate().map(flag)}</div>
                if let Some(number) = typed.filter(|&number| line.shows(number)) {
                    <span class="aim" ~style={at(number)} />
                }
            </div>
            <div class="overview" aria-hidden="true" translate="no">
                {"1"}
                <div class="track">
                    <span class="lit" ~style={span(whole, &(line.first..=line.last))} />
                </div>
                {text.number(max)}
            </div>
            if view.is_open() && view.mode == Mode::Liar && !view.turns.is_empty() {
                {in_words(props, "range", text.range_if_true(), &[left.truthful])}
                {in_words(props, "range doubtful", text.range_if_lie(), &left.lied_about)}
            } else if view.is_open() {
                {in_words(props, "range", text.range_possible(), &[left.truthful])}
            }
        </div>
    }
}

/// Names some runs of numbers after a label.
fn in_words(
    BoardProps { text, .. }: &BoardProps,
    class: &'static str,
    label: &str,
    runs: &[RangeInclusive<u32>],
) -> Html {
    html! { <p {class}><span>{format!("{label} ")}<b>{text.ranges(runs)}</b></span></p> }
}
