//! What the game says between the title and the board, and to a screen reader.

use crate::boards;
use crate::drawing::Drawing;
use crate::widgets::{button, liar_offer, prose, use_row, variables};
use hunch::format::Route;
use hunch::games::Kind;
use hunch::page::screens::play::Move;
use hunch::page::screens::play::view::{Duel, Message, PlayView, Prompt, Scoreboard};
use hunch::text::{Text, sentences};
use yew::prelude::*;

/// Draws all that stands between the title and the board.
pub fn above_board(drawing @ &Drawing { text, .. }: &Drawing, view: &PlayView) -> Html {
    let game = &view.setup.game;
    let marks = boards::look(game).legend(text.of(game), view.has_spare_letter);
    html! {
        <>
            if let Some(today) = &view.new_day {
                <div class="notice news">
                    <p>{text.new_day()}</p>
                    <a class="quiet" href={today.hash()}>{text.play_today()}</a>
                </div>
            }
            if view.offers_liar { {liar_offer(drawing)} }
            if let Some((place, share)) = &view.set_strip {
                <p class="set-strip" ~style={variables(&[("share", *share)])}>{place}</p>
            }
            if let Some(route) = view.other_games { {other_games(text, game.kind(), route)} }
            if let Some(points) = &view.scoreboard { {scoreboard(drawing, points)} }
            {message(drawing, &view.message, view.card.is_some())}
            if !view.rules.is_empty() { <p class="rules">{&view.rules}</p> }
            if view.has_legend && !marks.is_empty() {
                <p class="legend" aria-hidden="true">
                    for (class, meaning) in marks { <span><span {class} />{meaning}</span> }
                </p>
            }
            if let Some(adversary) = &view.duel { {duel(adversary)} }
        </>
    }
}

/// Draws the links to the same activity in the other games.
fn other_games(text: Text, current: Kind, route: fn(Kind) -> Route) -> Html {
    html! {
        <p class="elsewhere">
            {text.also_in()}
            for kind in Kind::ALL.into_iter().filter(|&kind| kind != current) {
                <a href={route(kind).hash()}>{text.kind(kind)}</a>
            }
        </p>
    }
}

/// Draws each player's points, and marks whose turn it is.
fn scoreboard(&Drawing { text, on_action, .. }: &Drawing, points: &Scoreboard) -> Html {
    let &Scoreboard { scores, holder, can_set_again } = points;
    html! {
        <div class="match">
            <ul class="scoreboard" aria-label={text.pass_scores()}>
                for (player, score) in scores.into_iter().enumerate() {
                    <li
                        aria-current={(player == holder).then_some("true")}
                        data-points={score.to_string()}
                    >
                        {text.player(player + 1)}{" "}<b translate="no">{text.number(score)}</b>
                    </li>
                }
            </ul>
            if can_set_again { {button("chip", text.pass_set_again(), on_action, Move::SetAgain.into())} }
        </div>
    }
}

/// Draws the live message, with the way back beside it. It is silent if the screen `has_card`, which
/// takes the focus and says the same.
fn message(&Drawing { text, on_action, .. }: &Drawing, message: &Message, has_card: bool) -> Html {
    let (class, silence) = (message.refusal.as_ref().map(|_| "refused"), has_card.then_some("off"));
    html! {
        <div class="message">
            <p id="emotion" {class} role="status" aria-live={silence}>
                // A new key makes a screen reader repeat a message that is the same as the last.
                <span key={message.repeats}>{prose(&message.text())}</span>
            </p>
            if message.can_undo { {button("chip undo", text.undo(), on_action, Move::Undo.into())} }
        </div>
    }
}

/// Draws the adversary's secrets dwindling, and the score to beat.
fn duel(duel: &Duel) -> Html {
    html! {
        <div class="duel">
            <div class="track">
                <span class="lit" ~style={variables(&[("to", duel.share)])} />
            </div>
            <p class="range" aria-live="polite">
                <b>{&duel.left}</b>
                <span>{duel.to_beat.clone()}</span>
            </p>
        </div>
    }
}

/// Draws what a screen reader should say of a move that the live message does not cover. An input
/// reads itself out.
pub fn narration(&Drawing { text, .. }: &Drawing, view: &PlayView) -> Html {
    let game = &view.setup.game;
    match &view.prompt {
        Some(Prompt::Guess { turn, .. }) => {
            let is_marked = turn.clue != game.scoring().first_clue();
            let clue = if is_marked { text.clue(game, turn) } else { String::new() };
            sentences(&[&text.coach_guesses_read_out(&text.code(game, &turn.guess)), &clue]).into()
        }
        _ if let Some(list) = view.clue_list.as_ref().filter(|list| list.is_editable) => html! {
            <>
                <span>{list.rows.last().map(|row| text.turn(game, &row.turn))}</span>
                if !boards::look(game).has_input() { <span><RowNarration /></span> }
            </>
        },
        _ if boards::look(game).has_input() => Html::default(),
        _ => html! { <RowNarration /> },
    }
}

/// What a screen reader should say of the row.
#[function_component]
fn RowNarration() -> Html {
    use_row().map(|row| row.view.narration.clone()).unwrap_or_default().into()
}
