//! The panel by the board: what to do after a game, how to share it, and the coach.

use crate::action::{Action, Move};
use crate::boards;
use crate::browser::host;
use crate::markup::{El, button, el, late_button, text};
use crate::model::Model;
use crate::play::{Asked, Play, Purpose};
use crate::widgets::{check_box, countdown};
use hunch::commentary;
use hunch::games::Kind;
use hunch::player::record::Origin;
use hunch::round::Round;
use hunch::share;

/// Draws the panel, if it has anything to show.
pub fn panel(model: &Model, play: &Play) -> Option<El> {
    let is_over = play.round().is_over();
    let coach = super::coach::part(&model.coach, play);
    if !is_over && play.invitation.is_none() && coach.is_none() {
        return None;
    }
    let is_daily =
        matches!(play.table.record.origin, Origin::Daily(_)) && play.purpose == Purpose::Game;
    let panel = el("section", "panel")
        .named("", if is_over { "Result" } else { "Help" })
        .attr("tabindex", "0")
        .maybe(is_over.then(|| next_steps(play)));
    Some(
        panel
            .maybe((is_daily && is_over).then(|| countdown(model.minutes_to_midnight)))
            .maybe(play.invitation.as_ref().map(|(link, guesses)| invitation(play, link, *guesses)))
            .maybe(play.shared.as_ref().map(|(text, copied)| shared(text, *copied)))
            .maybe(
                play.rival
                    .as_ref()
                    .filter(|_| is_over && play.asked != Asked::Review)
                    .map(|rival| comparison(play.round(), rival)),
            )
            .maybe(coach),
    )
}

/// Draws the buttons of a finished game.
fn next_steps(play: &Play) -> El {
    let result = share::result(&play.table.record, host::public_address().as_deref());
    // Numbers has its own Restart button.
    let again = (play.kind() != Kind::Numbers)
        .then(|| late_button("primary", "Play again", Action::NewGame));
    el("div", "buttons next")
        .maybe(again)
        .child(late_button("quiet", "Review", Action::Play(Move::Ask(Asked::Review))))
        .child(late_button("quiet", "Share", Action::Play(Move::Share(result.clone()))))
        .child(late_button("quiet", "Copy", Action::Play(Move::Copy(result))))
        .child(late_button("quiet", "Challenge", Action::Play(Move::Challenge(true))))
}

/// Draws the link that challenges a friend.
#[inline(never)]
fn invitation(play: &Play, link: &str, with_guesses: bool) -> El {
    let heading = text("h2", "takes-focus", "Challenge a friend").attr("tabindex", "-1");
    let part = el("div", "part").child(heading);
    if link.is_empty() {
        let why = "There is no link to send: this copy of Hunch is a file on your device, and it \
                   was built with no public address.";
        return part.child(text("p", "", why));
    }
    let toggle = Action::Play(Move::Challenge(!with_guesses));
    let guesses = play
        .round()
        .is_over()
        .then(|| check_box("Show my guesses when they finish", with_guesses, toggle));
    let buttons = el("div", "buttons")
        .child(button("quiet", "Send link", Action::Play(Move::Share(link.into()))))
        .child(button("quiet", "Copy link", Action::Play(Move::Copy(link.into()))));
    part.child(selectable("Challenge link", link, 3)).maybe(guesses).child(buttons)
}

/// Draws text that was to be shared, ready to select.
#[inline(never)]
fn shared(content: &str, copied: bool) -> El {
    let outcome = if copied {
        "Copied. Paste it anywhere."
    } else {
        "Could not copy. Select the text and copy it."
    };
    let lines = content.bytes().filter(|&byte| byte == b'\n').count() + 2;
    let area = selectable("Text to share", content, lines.min(9)).class_if(!copied, "takes-focus");
    let outcome = text("p", "", outcome).class_if(copied, "takes-focus").attr("tabindex", "-1");
    el("div", "part").key(&content).child(outcome).child(area)
}

/// Draws text that can be selected but not changed.
fn selectable(label: &str, content: &str, rows: usize) -> El {
    el("textarea", "").named("", label).attr("readonly", "").data("rows", &rows).value(content)
}

/// Draws the player's game beside that of the friend who sent it.
#[inline(never)]
fn comparison(ours: &Round, theirs: &Round) -> El {
    let mut both =
        el("div", "part rivals").child(text("p", "", &commentary::contest(ours, theirs)));
    for (name, round) in [("You", ours), ("Your friend", theirs)] {
        let mut column =
            el("div", "").child(text("h2", "", &format!("{name} · {}", share::score(round))));
        for turn in round.turns() {
            column.push(boards::small(round.game(), &turn.guess, Some(turn)));
        }
        both.push(column);
    }
    both
}
