//! The play screen, which is the same around every board.

use super::help::Instructions;
use super::{assistant, notices, result};
use crate::action::{Action, Move};
use crate::boards::Position;
use crate::component::component;
use crate::markup::{El, button, el, link, text};
use crate::model::Model;
use crate::play::{Asked, Play, Purpose};
use hunch::commentary;
use hunch::games::{Game, Kind};
use hunch::modes::Mode;
use hunch::player::record::Origin;
use hunch::round::Status;
use hunch::route::Route;
use hunch::wording::{counted, grouped};

/// How many pieces of confetti a win throws.
const CONFETTI: usize = 36;

/// Draws a board with its toolbar, its message and its panels.
pub fn screen(main: El, model: &Model, play: &Play) -> El {
    let (kind, status) = (play.kind(), play.round().status());
    let celebrate = status == Status::Won && play.table.just_played;
    let stage = el("div", "stage")
        .child(notices(model))
        .child(toolbar(play))
        .maybe(new_day(model, play))
        .child(message(play))
        .maybe((play.purpose == Purpose::Game).then(|| legend(play.round().game())).flatten())
        .maybe((play.setup().mode == Mode::Adversary).then(|| duel(model, play)))
        .maybe(play.notebook.as_ref().map(|notebook| assistant::notes(notebook, &model.coach)))
        .node(component(Position::of(&play.table, model.settings)))
        .maybe(result::panel(model, play));
    main.class_if(true, "game")
        .class_if(true, kind.name())
        .class_if(play.round().is_over(), "over")
        .class_if(celebrate, "celebrating")
        .class_if(matches!(play.purpose, Purpose::Compose(_) | Purpose::Assist), "composing")
        .class_if(play.purpose == Purpose::Assist, "assisting")
        .class_if(play.asked == Asked::Review, "reviewing")
        .attr("data-game", kind.name())
        .attr("data-status", status.name())
        .child(text("h1", "spoken", &format!("Hunch: {}", kind.title())))
        .child(stage)
        .node(component(Instructions(*play.round().setup(), model.settings)))
        .child(text("p", "spoken", &narration(play)).attr("aria-live", "polite"))
        .maybe(celebrate.then(confetti))
}

/// Draws what is being played, and the ways to play something else.
fn toolbar(play: &Play) -> El {
    let kind = play.kind();
    let options = |label: &str| {
        let chip = button("chip options", "", Action::Sheet(true))
            .child(text("span", "", label))
            .attr("aria-haspopup", "dialog");
        chip.named("", &format!("{label}: options")).keep_focus()
    };
    let daily = link("chip", "Daily", &Route::Daily(kind, None).hash());
    let (first, second) = match (play.purpose, play.table.record.origin) {
        (Purpose::Past, _) => (link("chip back", "History", &Route::Stats(kind).hash()), None),
        (Purpose::Compose(setup), _) => (options(&setup.title()), None),
        (Purpose::Assist, _) => (options(&format!("Assistant · {}", play.setup().title())), None),
        (_, Origin::Daily(date)) => {
            let chip = link("chip calendar", &date.short_name(), &Route::Calendar(kind).hash());
            (chip.named("", &format!("{}: daily calendar", date.short_name())), None)
        }
        (_, Origin::Challenge) => {
            (options(&format!("{} · challenge", play.round().setup().title())), None)
        }
        (_, Origin::Practice) => (button("chip back", "Leave the replay", Action::Return), None),
        (_, Origin::Free) => (options(&play.round().setup().title()), Some(daily)),
    };
    let may_hint =
        !play.round().is_over() && matches!(play.purpose, Purpose::Game | Purpose::Assist);
    let hint = may_hint
        .then(|| button("chip", "Hint", Action::Play(Move::Ask(Asked::NUDGE))).keep_focus());
    el("div", "toolbar")
        .child(first)
        .maybe(second)
        .child(el("span", "gap"))
        .maybe(hint)
        .child(button("chip", "New game", Action::NewGame))
}

/// Offers today's puzzle if the one on the board was opened on a day that has since ended.
fn new_day(model: &Model, play: &Play) -> Option<El> {
    let record = &play.table.record;
    let is_stale = record.origin == Origin::Daily(record.day) && record.day < model.today;
    (is_stale && play.purpose == Purpose::Game).then(|| {
        let today = link("quiet", "Play today’s puzzle", &Route::Daily(play.kind(), None).hash());
        el("div", "notice news").child(text("p", "", "A new day has begun.")).child(today)
    })
}

/// Draws the live message, with the way back from a new game beside it.
fn message(play: &Play) -> El {
    let table = &play.table;
    let words = match (&table.refusal, play.note, play.purpose) {
        (Some(refusal), ..) => refusal.to_string(),
        (_, Some(note), _) => note.into(),
        (.., Purpose::Compose(_)) => format!("Enter a secret {} for a friend.", play.kind().noun()),
        (.., Purpose::Assist) => {
            "Enter each guess from your other game, then tap to set its clue.".into()
        }
        _ => commentary::headline(play.round()),
    };
    // A new key makes a screen reader repeat a refusal that is the same as the last.
    let words = text("span", "", &words).key(&table.refusals);
    let emotion = el("p", "").attr("id", "emotion").attr("role", "status");
    el("div", "message")
        .child(emotion.class_if(table.refusal.is_some(), "refused").child(words))
        .maybe(
            (table.can_undo() || play.cleared.is_some())
                .then(|| button("chip undo", "Undo", Action::Play(Move::Undo))),
        )
}

/// Draws what a game's marks mean, so that its first screen explains itself.
fn legend(game: &Game) -> Option<El> {
    let marks: &[(&str, &str)] = match game {
        Game::Words(_) => {
            &[("disc", "right place"), ("ring", "wrong place"), ("", "no mark: not in it")]
        }
        Game::Pegs(pegs) if pegs.digits => {
            &[("pin black", "bull: right place"), ("pin white", "cow: wrong place")]
        }
        Game::Pegs(_) => {
            &[("pin black", "right colour and place"), ("pin white", "right colour only")]
        }
        Game::Numbers(_) => return None,
    };
    let mut legend = el("p", "legend").decorative();
    for (shape, meaning) in marks {
        legend.push(el("span", "").child(el("span", shape)).text(meaning));
    }
    Some(legend)
}

/// Draws the adversary's field shrinking, the score to beat, and the way out.
#[inline(never)]
fn duel(model: &Model, play: &Play) -> El {
    let round = play.round();
    let all = round.rules().secret_count(&model.house.dictionary);
    let left = round.dodges().last().copied().unwrap_or(all).clamp(1, all);
    let share = (1000 * left / all) as usize;
    let bar = el("div", "track").child(el("span", "lit").vars(&[("to", share)]));
    let field = if play.table.is_thinking() {
        "Thinking…".into()
    } else {
        format!("{} of {} left", grouped(left), grouped(all))
    };
    let to_beat = play
        .to_beat
        .map_or(String::new(), |guesses| format!("Coach: {}", counted(guesses as usize, "guess")));
    let line = el("p", "range")
        .attr("aria-live", "polite")
        .child(text("b", "", &field))
        .child(text("span", "", &to_beat));
    let give_up = (round.status() == Status::Playing)
        .then(|| button("chip", "Give up", Action::Play(Move::GiveUp)));
    el("div", "duel").child(el("div", "line").child(bar).child(line)).maybe(give_up)
}

/// Returns what a screen reader should say of a move that the live message does not cover.
fn narration(play: &Play) -> String {
    let (round, draft) = (play.round(), &play.table.draft);
    match (play.kind(), round.turns().last()) {
        (Kind::Numbers, _) => String::new(),
        (_, Some(turn)) if draft.is_blank() && play.table.just_played => {
            commentary::read_out(round.game(), turn)
        }
        _ => draft.read_out(round.game()),
    }
}

/// Draws the confetti of a win.
fn confetti() -> El {
    let mut burst = el("div", "confetti").decorative();
    for piece in 0..CONFETTI {
        let spread = [("x", piece * 37 % 100), ("y", piece * 61 % 100)];
        burst.push(el("span", "peg").data("data-colour", &(piece % 8)).vars(&spread));
    }
    burst
}
