//! The lists of challenges and of word sets.

use crate::boards;
use hunch::format::{Route, SetView};
use hunch::play::{Date, Status};
use hunch::player::friends::exchanges::Exchange;
use hunch::player::friends::rivals::Rival;
use hunch::player::items::saved_set::{Role, SavedSet};
use hunch::text::{Text, caption};
use yew::prelude::*;

/// How many replies are named in a list.
const MOST_NAMED: usize = 4;

/// Draws some challenges under their heading, if there are any.
pub fn challenges(text: Text, exchanges: &[Exchange], today: Date) -> Html {
    html! {
        if !exchanges.is_empty() {
            <section id="exchanges" class="card">
                <h2>{text.challenges()}</h2>
                <ol class="past">for exchange in exchanges { {challenge(text, exchange, today)} }</ol>
            </section>
        }
    }
}

/// Draws the link to one challenge, with the scores so far.
fn challenge(
    text: Text,
    Exchange { game, day, sender, rivals, route }: &Exchange,
    today: Date,
) -> Html {
    let (round, kind) = (&game.round, text.kind(game.kind()));
    let title = match sender {
        Some(sender) if sender.name.is_some() => text.challenge_from(kind, &text.friend(sender)),
        Some(_) => text.challenge_from_unnamed(kind),
        None => text.challenge_from_you(kind),
    };
    let state = match (round.status(), round.puzzle().secret.filter(|_| game.is_own_secret())) {
        (_, Some(secret)) => boards::small(text, round.game(), &secret, None),
        (Status::Started, _) => text.not_begun().into(),
        (Status::Playing, _) => text.guesses_so_far(round.turns().len()).into(),
        _ => text.score(&game.attempt()).into(),
    };
    let score = |it: &Rival| {
        format!("{} {}", text.friend(&it.label), text.marked_score(round.setup(), it.score))
    };
    let mut scores = text.series(rivals.iter().take(MOST_NAMED).map(score).collect());
    if rivals.len() > MOST_NAMED {
        scores = format!("{scores} {}", text.and_more(rivals.len() - MOST_NAMED));
    } else if rivals.is_empty() && sender.is_none() {
        scores = text.no_replies().into();
    }
    html! {
        <li>
            <a href={route.hash()}>
                <b>{title}</b>
                <span>{state}</span>
                <span class="muted">{caption(&[&text.recent_date(*day, today), &scores])}</span>
            </a>
        </li>
    }
}

/// Draws some sets under their heading, each with how many results of it have come, if there are any.
pub fn sets(text: Text, sets: &[(SavedSet, usize)], today: Date) -> Html {
    let set = |(saved, results): &(SavedSet, usize)| {
        let played = saved.set.clone().filter(|_| saved.role == Role::Pupil && *results == 0);
        let state = if played.is_some() { String::new() } else { text.results_count(*results) };
        let route =
            played.map_or(Route::Class(saved.id), |set| Route::Set(set.into(), SetView::Overview));
        let words = saved.set.as_ref().map(|set| text.set_understood(set.words.len()));
        html! {
            <li>
                <a href={route.hash()}>
                    <b>{saved.set.as_ref().map_or(text.word_set(), |set| text.set_title(set))}</b>
                    <span>{state}</span>
                    <span class="muted">{caption(&[&text.recent_date(saved.day, today), &words.unwrap_or_default()])}</span>
                </a>
            </li>
        }
    };
    html! {
        if !sets.is_empty() {
            <section id="sets" class="card">
                <h2>{text.word_sets()}</h2>
                <ol class="past">{for sets.iter().map(set)}</ol>
            </section>
        }
    }
}
