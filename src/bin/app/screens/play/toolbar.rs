//! What is being played, and the ways to play something else.

use super::props::PlayProps;
use crate::widgets::{button, keep_focus, quick_button, sends};
use hunch::format::{Origin, Route};
use hunch::games::Kind;
use hunch::page::Action;
use hunch::page::screens::play::{Activity, Asked, Move, PlayAction};
use hunch::play::Mode;
use hunch::player::items::settings::{Choice, Setting};
use hunch::text::caption;
use yew::prelude::*;

/// Draws the toolbar.
pub fn toolbar(props: &PlayProps) -> Html {
    let (PlayProps { board, text, on_action, .. }, kind) = (props, props.board.kind());
    let (activity, title) = (&board.activity, text.setup(&board.activity.setup()));
    let (next, on_next) = match activity {
        Activity::Drilling(_) => (text.skip_drill(), Action::from(PlayAction::NextDrill)),
        _ => (text.new_game(), Action::from(PlayAction::NewGame)),
    };
    let first = match (activity, activity.origin()) {
        _ if let Some((progress, _)) = &board.set => html! {
            <a class="chip back titled" href={progress.route(None).hash()}>
                <span>{text.set_title(&progress.set)}</span>
            </a>
        },
        (Activity::Recalling(_), _) => {
            html! { <a class="chip back" href={Route::Stats(kind).hash()}>{text.history()}</a> }
        }
        (Activity::Drilling(_), _) => html! {
            <>
                <a class="chip back" href={Route::Stats(kind).hash()}>{text.statistics()}</a>
                <b class="title">{text.practice()}</b>
            </>
        },
        (Activity::Replaying(_), _) => button(
            "chip back",
            text.leave_replay(),
            on_action,
            Action::from(PlayAction::LeaveReplay),
        ),
        (Activity::Assisting(_), _) => options(props, caption(&[text.assistant(), &title])),
        (Activity::Passing(_), _) => options(props, caption(&[text.pass_title(), &title])),
        (Activity::Answering(_), _) => {
            options(props, caption(&[text.coach_guesses_title(), &title]))
        }
        (_, Some(Origin::Challenge(_))) => options(props, caption(&[&title, text.challenge_tag()])),
        (_, Some(Origin::Daily(date))) => html! {
            <a
                class="chip calendar"
                href={Route::Calendar(board.series()).hash()}
                aria-label={text.daily_calendar_of(&text.short_date(date))}
            >
                {text.recent_date(date, props.today)}
            </a>
        },
        _ => options(props, title),
    };
    let ask_for_hint = Move::Ask(Asked::NUDGE).into();
    html! {
        <div class="toolbar">
            {first}
            if activity.origin() == Some(Origin::Free) {
                <a class="chip" href={Route::Daily(board.series(), None).hash()}>{text.daily()}</a>
            }
            if matches!(activity, Activity::Playing(playing) if playing.has_choice_of_rule()) {
                {daily_rule(props)}
            }
            <span class="gap" />
            if activity.takes_hints() {
                {quick_button("chip", text.hint().into(), on_action, ask_for_hint)}
            }
            if board.set.is_none() {
                {button("chip", next, on_action, on_next)}
            }
        </div>
    }
}

/// Draws the button that names the rule of a daily puzzle, and changes it to the next.
fn daily_rule(props: &PlayProps) -> Html {
    let (rules, rule) =
        (props.board.kind().daily_rules(), props.board.activity.setup().strictness());
    let next = rules.iter().find(|&&it| it as u8 > rule as u8).unwrap_or(&rules[0]);
    let change = Action::Choose(Setting::DailyRule, Choice::Rule(*next));
    let title = props.text.strictness_title(rule.name());
    html! {
        <button
            type="button"
            class="chip"
            aria-label={props.text.rule_label(&title)}
            onmousedown={keep_focus()}
            onclick={sends(&props.on_action, change)}
        >
            {title}
        </button>
    }
}

/// Draws the button that names the settings and opens the sheet.
fn options(props: &PlayProps, title: String) -> Html {
    let activity = &props.board.activity;
    // The name of a classic game's size does not say that there are other ways to play it.
    let modes = (activity.is_free_game() && activity.setup().mode == Mode::Classic)
        .then(|| props.text.modes());
    let label = props.text.options_label(&caption(&[modes.unwrap_or_default(), &title]));
    html! {
        <button
            type="button"
            class="chip options"
            aria-haspopup="dialog"
            aria-label={label}
            onmousedown={keep_focus()}
            onclick={sends(&props.on_action, Action::from(PlayAction::OpenSheet))}
        >
            if let Some(modes) = modes { <b>{format!("{modes} ")}</b> }
            <span>{title}</span>
        </button>
    }
}

/// Draws the links to the same two-player game in the other games, until it has begun.
pub fn other_games(PlayProps { board, text, .. }: &PlayProps) -> Html {
    let route = match &board.activity {
        Activity::Passing(it) if !it.pass_the_phone.is_begun() => Route::PassThePhone,
        Activity::Answering(it) if it.coach_guesses.turns.is_empty() => Route::CoachGuesses,
        _ => return Html::default(),
    };
    html! {
        <p class="elsewhere">
            {text.also_in()}
            for kind in Kind::ALL.into_iter().filter(|&kind| kind != board.kind()) {
                <a href={route(kind).hash()}>{text.kind(kind)}</a>
            }
        </p>
    }
}

/// Offers today's puzzle if the one on the board was opened on a day that has since ended.
pub fn new_day(props: &PlayProps) -> Html {
    let (text, today) = (props.text, Route::Daily(props.board.series(), None));
    html! {
        if props.board.is_new_day {
            <div class="notice news">
                <p>{text.new_day()}</p>
                <a class="quiet" href={today.hash()}>{text.play_today()}</a>
            </div>
        }
    }
}
