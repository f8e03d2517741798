//! What a review leads with: Skill, Luck and one lesson.

use crate::widgets::{button, prose, variables};
use hunch::coach::protocol::Review;
use hunch::format::ExternalGame;
use hunch::page::Action;
use hunch::page::screens::review::{ReviewAction, ReviewScreen};
use hunch::text::Text;
use yew::prelude::*;

/// Draws the two scores, and the lesson with the way to practise it, if the game has those.
pub fn headline(text: Text, screen: &ReviewScreen, review: &Review, to: &Callback<Action>) -> Html {
    let Some(balance) = review.balance() else { return Html::default() };
    let ([skill, luck], finished) = (text.levels(balance), &screen.finished);
    let (happened, tip) = match &finished.game {
        ExternalGame { is_coachs: true, .. } => (String::new(), text.lesson_coachs_own().into()),
        ExternalGame { round, .. } => text.moral(round.game(), review, round.turns()),
    };
    html! {
        <div class="card headline">
            <div class="dials">
                {dial(text, "skill", text.skill(), balance.skill_score, skill)}
                {dial(text, "luck", text.luck(), balance.luck_score, luck)}
            </div>
            <p class="muted footnote">{text.scales_explained()}</p>
            <div class="lesson">
                <h2>{text.the_lesson()}</h2>
                <p><b>{happened + " "}</b>{prose(&tip)}</p>
                if let Some((turn, habit)) = screen.slip(review) {
                    {button("primary", text.practise_this(), to, ReviewAction::Practise(turn, habit).into())}
                    if !screen.makes_drills() {
                        <p class="muted footnote">{text.practise_replays()}</p>
                    } else if finished.record.is_none() {
                        <p class="muted footnote">{text.practise_adds()}</p>
                    }
                }
            </div>
        </div>
    }
}

/// Draws a score out of 100, with its name and what it means.
fn dial(text: Text, class: &'static str, name: &'static str, score: u32, level: String) -> Html {
    html! {
        <div {class}>
            <h2>{name}</h2>
            <p class="dial" ~style={variables(&[("share", score as usize)])}>
                <b translate="no">{score}</b>
                <span>{format!(" {}", text.out_of_100())}</span>
            </p>
            <p>{level}</p>
        </div>
    }
}
