//! The player against one friend, and what they can decide about them.

use super::lists;
use super::parts::{confirmation, way_back};
use super::tables::series_name;
use crate::boards;
use crate::drawing::{Drawing, View};
use crate::widgets::{NameField, button, sends};
use hunch::format::{DailyResult, Route};
use hunch::page::screens::friends::{FriendAction, FriendScreen, Question};
use hunch::page::screens::play::view::Contest;
use hunch::play::{Round, Score, daily};
use hunch::player::friends::head_to_head::Meeting;
use hunch::text::caption;
use yew::prelude::*;

impl View for FriendScreen {
    fn heading(&self, Drawing { text, .. }: &Drawing) -> String {
        text.friend(&self.friend.label)
    }

    fn draw(&self, drawing @ &Drawing { page, text, on_action, .. }: &Drawing) -> Html {
        let (name, meetings) = (text.friend(&self.friend.label), &self.head_to_head.0);
        let headings = [text.your_wins(), text.draws(), text.their_wins()];
        html! {
            <>
                <p>{way_back(text)}</p>
                <dl id="head-to-head" class="card figures">
                    for (heading, count) in headings.into_iter().zip(self.head_to_head.won_drawn_lost()) {
                        <div><dt>{heading}</dt><dd translate="no">{count}</dd></div>
                    }
                </dl>
                {choices(self, drawing, &name)}
                <>for it in meetings.iter().take(self.listed) { {meeting(drawing, it, &name)} }</>
                {lists::challenges(text, &self.exchanges.latest, page.day.date)}
                if meetings.len() > self.listed || self.exchanges.has_more {
                    <p class="buttons">{button("quiet", text.show_more(), on_action, FriendAction::ShowMore.into())}</p>
                }
            </>
        }
    }
}

/// Draws one puzzle: both games once the player has finished it, and until then the friend's score.
fn meeting(drawing @ &Drawing { page, text, .. }: &Drawing, meeting: &Meeting, name: &str) -> Html {
    let DailyResult { date, series, score, skill, .. } = meeting.theirs;
    let setup = daily::setup(series);
    let heading = |name: &str, score: Score| caption(&[name, &text.marked_score(&setup, score)]);
    let listed = |round: &Round| round.listed(round.turns());
    let both = meeting.ours.as_ref().zip(meeting.rounds()).map(|((own, _), (ours, theirs))| {
        let theirs = theirs.as_ref().map(listed).unwrap_or_default();
        let sides =
            vec![(heading(text.you(), own.score), listed(&ours)), (heading(name, score), theirs)];
        Contest { lead: text.duel(own.score, score, name), sides }
    });
    let has_guesses = both.as_ref().is_some_and(|both| !both.sides[1].1.is_empty());
    let skill = skill.map(|skill| text.share_skill(skill)).unwrap_or_default();
    html! {
        <section class="card meeting">
            <h2>{caption(&[&series_name(drawing, series), &text.recent_date(date, page.day.date)])}</h2>
            if let Some(both) = both {
                {boards::side_by_side(text, &setup.game, &both)}
                if !has_guesses { <p class="muted footnote">{text.guesses_not_sent()}</p> }
            } else {
                <p>{caption(&[&heading(name, score), &skill])}</p>
                <p class="buttons"><a class="quiet" href={Route::Daily(series, Some(date)).hash()}>{text.play_to_compare()}</a></p>
            }
        </section>
    }
}

/// Draws the ways to rename, join and remove the friend, behind a tap.
fn choices(
    screen: &FriendScreen,
    drawing @ &Drawing { text, on_action, .. }: &Drawing,
    name: &str,
) -> Html {
    let (friend, ask) = (&screen.friend, |question| FriendAction::Ask(question).into());
    let question = screen.question.map(|question| match question {
        Question::Join(id) => {
            let other = screen.others.iter().find(|other| other.id() == id);
            (
                text.join_question(
                    name,
                    &other.map(|it| text.friend(&it.label)).unwrap_or_default(),
                ),
                text.join(),
            )
        }
        Question::Remove => (text.remove_friend_question(name), text.remove()),
        Question::Claim => (text.claim_question(name), text.this_is_me()),
    });
    html! {
        <details id="choices" class="card">
            <summary>{text.change_friend()}</summary>
            <div class="fields">
                <NameField
                    label={text.nickname()}
                    name={friend.nickname().cloned()}
                    placeholder={friend.signature().name.clone()}
                    autocomplete="off"
                    on_text={on_action.reform(|name| FriendAction::Rename(name).into())}
                />
                if !screen.others.is_empty() {
                    <fieldset>
                        <legend>{text.same_person_as()}</legend>
                        <p class="buttons">
                            for other in &screen.others {
                                <button type="button" class="chip" onclick={sends(on_action, ask(Some(Question::Join(other.id()))))}>
                                    {text.friend(&other.label)}
                                </button>
                            }
                        </p>
                    </fieldset>
                }
                if let Some((question, label)) = question {
                    {confirmation(drawing, question, (label, FriendAction::Confirm.into()), ask(None))}
                } else {
                    <p class="buttons">
                        if friend.is_joined() { {button("quiet", text.separate(), on_action, FriendAction::Separate.into())} }
                        {button("quiet", text.this_is_me(), on_action, ask(Some(Question::Claim)))}
                        {button("quiet", text.remove(), on_action, ask(Some(Question::Remove)))}
                    </p>
                }
            </div>
        </details>
    }
}
