//! What a review leads with: Skill, Luck and one lesson.

use crate::widgets::{button, prose, variables};
use hunch::coach::protocol::{Balance, Lesson};
use hunch::page::screens::review::ReviewAction;
use hunch::page::{Action, Finished};
use hunch::text::Text;
use yew::prelude::*;

/// Draws the two scores, and the lesson with the way to practise it.
pub fn headline(text: Text, finished: &Finished, balance: &Balance, to: &Callback<Action>) -> Html {
    let [skill, luck] = text.levels(balance);
    let round = &finished.game.round;
    let (happened, tip) = text.moral(round.game(), balance.lesson, round.turns());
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
                if let Lesson::Slip(_, habit) = balance.lesson {
                    {button("primary", text.practise_this(), to, ReviewAction::Practise(habit).into())}
                    if finished.record.is_none() {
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
