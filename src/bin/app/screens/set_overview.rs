//! How each word of a set stands.

use crate::drawing::{Drawing, View};
use crate::widgets::sharing::shared_text;
use crate::widgets::{button, own_name};
use hunch::format::Route;
use hunch::page::screens::set_overview::{SetAction, SetProgress};
use hunch::play::Status;
use hunch::text::{Text, caption};
use yew::prelude::*;

impl View for SetProgress {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.set_title(&self.set).into()
    }

    fn draw(&self, drawing @ &Drawing { text, on_action, .. }: &Drawing) -> Html {
        let ((played, won), count) = (self.played_and_won(), self.games.len());
        let next = self.unfinished_from(0);
        let summary = match next {
            Some(_) => text.set_summary(played, count, won),
            None => text.set_finished(won, count),
        };
        let another = Route::MakeSet(self.set.series.kind).hash();
        html! {
            <>
                <p>{summary}</p>
                <p class="buttons">
                    if next.is_some() {
                        <a class="primary" href={self.route(next).hash()}>{text.set_next()}</a>
                    }
                    <a class="quiet" href={another}>{text.set_make_another()}</a>
                </p>
                if played > 0 {
                    <div class="card">
                        <p>{text.set_send_advice()}</p>
                        {own_name(drawing)}
                        {button(if next.is_some() { "quiet" } else { "primary" }, text.share(), on_action, SetAction::Share.into())}
                        {shared_text(drawing)}
                    </div>
                }
                <div class="card">
                    <ol class="past">
                        {for (0..count).map(|index| word(text, self, index))}
                    </ol>
                </div>
            </>
        }
    }
}

/// Draws the link to one word.
fn word(text: Text, progress: &SetProgress, index: usize) -> Html {
    let round = progress.games[index].as_ref().map(|game| &game.round);
    let uncovered = progress.uncovered(index).map(|game| &game.round);
    let state = match round.filter(|round| round.status() != Status::Started) {
        Some(it) if it.is_over() => text.outcome(it.turns(), it.status() == Status::Won),
        Some(it) => text.guesses_so_far(it.turns().len()),
        None => text.not_begun().into(),
    };
    let tag =
        progress.games[index].as_ref().map(|game| text.provenance_tag(game.provenance().name()));
    html! {
        <li>
            <a href={progress.route(Some(index)).hash()}>
                if let Some((round, secret)) = uncovered.and_then(|it| Some((it, it.revealed()?))) {
                    <b translate="no">{text.code(round.game(), &secret)}</b>
                } else {
                    <b>{text.set_word(index + 1)}</b>
                }
                <span>{caption(&[&state, &tag.unwrap_or_default()])}</span>
            </a>
        </li>
    }
}
