//! What the game says above the board, and to a screen reader.

use super::drill;
use super::props::PlayProps;
use crate::boards;
use crate::widgets::{button, prose, variables};
use hunch::games::Objection;
use hunch::page::screens::play::{
    Activity, Answering, BoardView, Fate, Friend, Move, Note, PegNotesEditor, Stage,
};
use hunch::play::{Mode, Refusal, Status};
use hunch::text::{Text, caption, sentences};
use yew::prelude::*;

/// Draws the live message, with the way back from a new game beside it.
pub fn message(props: &PlayProps) -> Html {
    let (activity, text) = (&props.board.activity, props.text.about(props.board.kind()));
    let (row, tool) = (activity.row(), activity.guessing().and_then(|it| it.1.notes_editor.tool));
    let words = match (row.refusal(), props.board.note, activity.round()) {
        (Some(refusal), ..) if row.is_warned => {
            sentences(&[&text.refusal(&refusal), text.play_anyway()])
        }
        (Some(refusal), ..) if is_misfit_secret(activity, &refusal) => {
            let (shortest, longest) = row.game.lengths().into_inner();
            text.secret_length(shortest as u32, longest as u32)
        }
        (Some(refusal), ..) => text.refusal(&refusal),
        _ if let Activity::Composing(composing) = activity
            && let Some(word) =
                composing.unlisted().filter(|_| props.board.panel.invitation.is_some()) =>
        {
            text.own_composed(&text.code(&row.game, &word))
        }
        _ if let Some(tool) = tool => text.of(&row.game).tool_use(tool.name()),
        _ if let Activity::Passing(passing) = activity => {
            let news = if activity.can_undo() { text.pass_restarted() } else { "" };
            sentences(&[news, &text.pass_message(&passing.pass_the_phone)])
        }
        _ if let Activity::Answering(answering) = activity => text.coach_guesses_message(answering),
        (_, Some(Note::ReplayBegun), _) => text.replay_begun().into(),
        (_, Some(Note::GameResumed), _) => text.game_resumed().into(),
        (_, Some(Note::DailyLeft), _) => sentences(&[text.daily_left(), &caveat(text, activity)]),
        (.., Some(round)) => {
            let is_told = round.setup().is_own() && round.status() == Status::Started;
            let notice = if is_told { text.own_notice() } else { "" };
            sentences(&[&caveat(text, activity), &text.headline(round), notice])
        }
        _ => match activity {
            Activity::Drilling(drilling) => drill::message(props, text, drilling),
            Activity::Assisting(assisting) => match (assisting.notes.solved(), props.unlisted) {
                (Some(game), _) => text.assist_solved(game.round.turns().len()),
                (_, Some(guess)) => text.assist_unlisted(&text.code(&row.game, &guess)),
                _ => text.assist_invitation().into(),
            },
            _ => text.compose_invitation().into(),
        },
    };
    html! {
        <div class="message">
            <p id="emotion" class={row.objection.map(|_| "refused")} role="status">
                // A new key makes a screen reader repeat a refusal that is the same as the last.
                <span key={row.refusals}>{prose(&words)}</span>
            </p>
            if activity.can_undo() {
                {button("chip undo", text.undo(), &props.on_action, Move::Undo.into())}
            }
        </div>
    }
}

/// Returns what the player should know before the first guess on a board.
fn caveat(text: Text, activity: &Activity) -> String {
    let Activity::Playing(playing) = activity else { return String::new() };
    match playing.fate_of_last() {
        Some(Fate::GivenUp) => text.last_given_up().into(),
        Some(Fate::SetAside) => text.last_set_aside().into(),
        None if activity.is_just_played() || activity.status().is_over() => String::new(),
        None if !playing.provenance().is_score() => {
            text.off_the_record(playing.provenance().name())
        }
        None => match activity.friend().name.filter(|_| activity.status() == Status::Started) {
            Some(name) => text.challenged(name.as_str()),
            None => String::new(),
        },
    }
}

/// Tells whether a refusal is of the length of a word being set, which may be any in a range.
fn is_misfit_secret(activity: &Activity, Refusal { game, objection }: &Refusal) -> bool {
    matches!(activity, Activity::Composing(_))
        && game.word_list().is_some()
        && matches!(objection, Objection::Incomplete | Objection::TooLong)
}

/// Draws the score to beat, and the rules in force if there are any beyond the usual.
pub fn rules(props: &PlayProps) -> Html {
    let (text, activity) = (props.text, &props.board.activity);
    let Friend { name, game } = activity.friend();
    let target = game.filter(|_| activity.rival().is_none()).map(|theirs| {
        let is_won = theirs.round.status() == Status::Won;
        text.score_to_beat(is_won, text.friend(name.as_ref()), &text.score(&theirs))
    });
    // A game that is under way keeps its language when the setting changes.
    let (setup, wanted) = (activity.setup(), props.settings.series(props.board.kind()).language);
    let is_kept = activity.is_free_game() && setup.game.language() != wanted;
    let next = if is_kept { text.next_game_in(wanted.name()) } else { String::new() };
    let rules = caption(&[&target.unwrap_or_default(), &text.rules(&setup), &next]);
    html! { if !rules.is_empty() { <p class="rules">{rules}</p> } }
}

/// Draws what a game's marks mean, so that its first screen explains itself.
pub fn legend(props: &PlayProps) -> Html {
    let (activity, game) = (&props.board.activity, props.board.activity.setup().game);
    let is_played = activity.round().is_some();
    let marks = boards::look(&game).legend(props.text.of(&game));
    html! {
        if is_played && !marks.is_empty() {
            <p class="legend" aria-hidden="true">
                for (class, meaning) in marks { <span><span {class} />{meaning}</span> }
            </p>
        }
    }
}

/// Draws the adversary's secrets dwindling, the score to beat, and the way out.
pub fn duel(props: &PlayProps) -> Html {
    let (PlayProps { board, text, .. }, all) = (props, props.secret_count);
    let round = board.activity.round().filter(|round| round.setup().mode == Mode::Adversary);
    let Some(round) = round else { return Html::default() };
    let left = round.dodges().last().copied().unwrap_or(all).clamp(1, all);
    let count = if board.activity.is_thinking() {
        text.thinking().into()
    } else {
        text.secrets_left_of(left, all)
    };
    html! {
        <div class="duel">
            <div class="line">
                <div class="track">
                    <span class="lit" ~style={variables(&[("to", (1000 * left / all) as usize)])} />
                </div>
                <p class="range" aria-live="polite">
                    <b>{count}</b>
                    <span>{board.to_beat.map(|guesses| text.coach_takes(guesses))}</span>
                </p>
            </div>
            if round.status() == Status::Playing {
                {button("chip", text.give_up(), &props.on_action, Move::GiveUp.into())}
            }
        </div>
    }
}

/// Returns what a screen reader should say of a move that the live message does not cover.
pub fn narration(props: &PlayProps) -> String {
    let view = BoardView::of(&props.board.activity);
    let (game, draft, text) = (&view.row.game, &view.row.draft, props.text);
    let PegNotesEditor { peg_notes, tool } = view.notes_editor.unwrap_or_default();
    let is_untouched =
        props.board.activity.guessing().is_some_and(|(round, it)| it.is_untouched(round));
    let next = draft.next_place(game.size().length).filter(|_| game.word_list().is_some());
    let cursor = next.filter(|&place| place != draft.places().len());
    match (tool, view.turns.last()) {
        _ if let Activity::Answering(Answering { stage: Stage::Asking { turn, .. }, .. }) =
            &props.board.activity =>
        {
            text.coach_guesses_read_out(&text.code(game, &turn.guess))
        }
        _ if boards::look(game).has_input() => String::new(),
        (Some(tool), _) => text.peg_notes(game, &peg_notes, tool, draft.marked_hole()),
        (_, Some(turn)) if is_untouched && cursor.is_none() && view.is_just_played => {
            text.turn(game, turn)
        }
        _ => {
            let cursor = cursor.map_or(String::new(), |place| text.cursor_at(place + 1));
            sentences(&[&text.draft(game, draft), &cursor])
        }
    }
}
