//! What each address puts on the play screen.

use super::activity::Activity;
use super::clues::EnteringClues;
use super::guessing::{Guessing, Saved, Source};
use super::screen::{Note, PlayScreen};
use crate::format::{Challenge, Locator, Origin, Record, Sender, Subject};
use crate::games::{Kind, Series};
use crate::page::common::Page;
use crate::page::environment::Environment;
use crate::page::finished::Finished;
use crate::page::model::Arrival;
use crate::page::screens::problem::Problem;
use crate::page::screens::set_overview::SetProgress;
use crate::play::daily::{self, NoPuzzle};
use crate::play::{Date, Setup, Status};
use crate::player::friends::filing::Link;
use crate::player::games::challenges::{self, Target};
use crate::player::games::saved_games;
use crate::player::items::assistant_game::AssistantGame;
use crate::player::items::coach_guesses::CoachGuesses;
use crate::player::items::pass_the_phone::PassThePhone;
use crate::player::store::Stored;
use crate::scoring::Code;

/// Opens the free game in progress, or deals one.
pub fn free(kind: Kind, arrival: Arrival, page: &mut Page) -> PlayScreen {
    let mut screen = resume(Saved::free(&mut page.env, kind), page);
    let is_fresh = screen.activity.status() == Status::Started;
    screen.note = match arrival {
        Arrival::Button => Some(Note::GameResumed),
        _ => (is_fresh && page.day.dailies.is_done_with(kind)).then_some(Note::DailyDone),
    };
    screen
}

/// Opens a day's puzzle, or today's.
pub fn daily(series: Series, date: Option<Date>, page: &mut Page) -> Result<PlayScreen, Problem> {
    let saved = open_daily(&mut page.env, series, date.unwrap_or(page.day.date))?;
    Ok(resume(saved, page))
}

/// Files a challenge, and opens the game that it is to.
pub fn challenge(challenge: Challenge, page: &mut Page) -> Result<PlayScreen, Problem> {
    check(&mut page.env, &challenge)?;
    // A challenge is played even if there is no room for one more friend.
    _ = page.file(&[Link::Challenge(challenge.clone().into())]);
    let (mut saved, is_new) = open_challenge(&mut page.env, challenge)?;
    if is_new {
        // Today lists it from now on, so that it is not lost with the link.
        saved.keep_unbegun(&mut page.env);
    }
    Ok(resume(saved, page))
}

/// Opens one word of a set.
pub fn set_word(
    progress: SetProgress,
    index: usize,
    page: &mut Page,
) -> Result<PlayScreen, Problem> {
    let (saved, _) = open_challenge(&mut page.env, progress.set.challenges().swap_remove(index))?;
    let mut screen = resume(saved, page);
    screen.set = Some((progress, index));
    Ok(screen)
}

/// Opens a saved game, to look at or to play on.
pub fn past(kind: Kind, locator: Locator, page: &mut Page) -> Result<PlayScreen, Problem> {
    let game =
        saved_games::find(&mut page.env.storage, kind, locator).ok_or(Problem::NotInHistory)?;
    let mut saved = Saved::copy(&mut page.env, game);
    saved.is_past = saved.record.round.is_over();
    Ok(resume(saved, page))
}

/// Lays out a saved game.
fn resume(saved: Saved, page: &mut Page) -> PlayScreen {
    PlayScreen::new(Activity::Guessing(Guessing::resume(saved, &mut page.env)), page)
}

/// Takes a finished game up again after some of its turns, and then another guess if the rules allow it.
pub fn replay(
    subject: Subject,
    (turns, guess): (usize, Option<Code>),
    arrival: Arrival,
    page: &mut Page,
) -> Result<PlayScreen, Problem> {
    let game = Finished::find(subject, &mut page.env.storage).ok_or(Problem::NotInHistory)?;
    let is_from_review = arrival == Arrival::Button;
    let mut round = game.game.round.rewound(turns);
    if let Some(guess) = guess {
        if round.game().missing_words(&page.env.dictionary).is_some() {
            return Err(Problem::NoWordsYet(*round.game()));
        }
        _ = round.play(&guess.to_string(), &page.env.dictionary);
    }
    let replay = Guessing::replay(game, round, is_from_review);
    let mut screen = PlayScreen::new(Activity::Guessing(replay), page);
    screen.note = is_from_review.then_some(Note::ReplayBegun);
    Ok(screen)
}

/// Opens an empty row for a secret that a friend is to guess.
pub fn friend_secret(setup: Setup, page: &mut Page) -> PlayScreen {
    PlayScreen::new(Activity::Guessing(Guessing::friend_secret(setup)), page)
}

/// Opens the assistant. Notes with no guess yet take the language of the player's words.
pub fn assistant(page: &mut Page) -> PlayScreen {
    let (mut notes, language) =
        (AssistantGame::load(&mut page.env.storage, page.kind), page.series().language);
    if notes.turns.is_empty() && notes.setup.game.language() != language {
        notes = notes.with_setup(notes.setup.in_language(language));
        notes.save(&mut page.env.storage);
    }
    PlayScreen::new(Activity::Clues(EnteringClues::assistant(notes)), page)
}

/// Opens the match of two players who pass the phone.
pub fn pass_the_phone(page: &mut Page) -> PlayScreen {
    let game = match PassThePhone::named(&mut page.env.storage, page.kind.name()) {
        Some(game) if game.is_begun() => game,
        unbegun => PassThePhone::new(own_setup(unbegun.map(|it| it.setup), page)),
    };
    game.save(&mut page.env.storage);
    PlayScreen::new(Activity::Guessing(Guessing::new(Source::PassThePhone(game))), page)
}

/// Opens the game in which the coach guesses.
pub fn coach_guesses(page: &mut Page) -> PlayScreen {
    let game = match CoachGuesses::named(&mut page.env.storage, page.kind.name()) {
        Some(game) if !game.turns.is_empty() => game,
        unbegun => CoachGuesses::new(own_setup(unbegun.map(|it| it.setup), page)),
    };
    game.save(&mut page.env.storage);
    PlayScreen::new(Activity::Clues(EnteringClues::coach_guesses(game)), page)
}

/// Returns the settings that were last used, or the usual ones, in the player's word language.
fn own_setup(last: Option<Setup>, page: &Page) -> Setup {
    last.map_or(Setup::usual(page.series()), |setup| setup.in_language(page.series().language))
}

/// Checks that the words which a series draws its daily puzzles from are at hand.
fn need_daily_words(env: &Environment, series: Series) -> Result<(), Problem> {
    let game = series.usual();
    game.missing_words(&env.dictionary).map_or(Ok(()), |_| Err(Problem::NoWordsYet(game)))
}

/// Opens a day's puzzle.
fn open_daily(env: &mut Environment, series: Series, date: Date) -> Result<Saved, Problem> {
    daily::check(date, env.clock.today()).map_err(Problem::NoPuzzle)?;
    need_daily_words(env, series)?;
    let puzzle = daily::puzzle(series, date, &env.dictionary);
    if puzzle.secrets().len() < series.boards as usize {
        return Err(Problem::NoPuzzle(NoPuzzle::TooFewSecrets));
    }
    let fresh = env.begin(Origin::Daily(date), puzzle);
    Ok(Saved::fixed(env, fresh))
}

/// Checks that a challenge can be told from a daily puzzle, and that a new one can be played, as far
/// as its words are at hand.
fn check(env: &mut Environment, challenge: &Challenge) -> Result<(), Problem> {
    let (game, today) = (challenge.puzzle.setup.game, env.clock.today());
    if !challenge.puzzle.setup.is_own() {
        need_daily_words(env, Series::of(&game))?;
    }
    let mut is_new =
        || challenges::target(challenge, &mut env.storage, &env.dictionary, today) == Target::New;
    match challenge.check(&env.dictionary) {
        Err(error) if game.missing_words(&env.dictionary).is_none() && is_new() => {
            Err(Problem::BrokenLink(error))
        }
        _ => Ok(()),
    }
}

/// Opens the game that a challenge is to, and tells whether it is new and has its words.
fn open_challenge(env: &mut Environment, challenge: Challenge) -> Result<(Saved, bool), Problem> {
    let (game, today) = (challenge.puzzle.setup.game, env.clock.today());
    Ok(match challenges::target(&challenge, &mut env.storage, &env.dictionary, today) {
        Target::Saved(record) => (Saved::copy(env, *record), false),
        Target::Daily(date) => (open_daily(env, challenge.puzzle.setup.series(), date)?, false),
        Target::New => {
            let (id, Challenge { puzzle, rival, sender, spelling, .. }) =
                (challenge.id(), challenge);
            let (rival, friend) = (rival.map(Box::new), sender.name);
            let fresh = env.begin(Origin::Challenge(Sender::Friend), puzzle);
            let saved = Saved::fixed(env, Record { id, rival, friend, spelling, ..fresh });
            (saved, game.missing_words(&env.dictionary).is_none())
        }
    })
}
