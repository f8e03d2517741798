//! What each action and event does on the play screen.

use super::action::{Move, PlayAction};
use super::activity::Activity;
use super::assisting::Assisting;
use super::composing::Composing;
use super::drilling::Drilling;
use super::free_game;
use super::panel::Asked;
use super::playing::{Fate, Playing};
use super::screen::{Note, PlayScreen};
use crate::coach::protocol::Finding;
use crate::format::{Origin, Record, Route};
use crate::games::{Edit, Game, Series};
use crate::page::common::Page;
use crate::page::early::Early;
use crate::page::effect::{Download, Effect};
use crate::page::form::{Form, Purpose};
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::recent_reviews;
use crate::play::{Puzzle, Setup, Status};
use crate::player::games::{GameQuery, slots};
use crate::player::items::assistant_game::AssistantGame;
use crate::player::items::drills::Drill;
use crate::player::items::settings::{Choice, Setting};
use crate::player::store::SavedGame;
use crate::words::{Language, Sense};

/// An hour, in milliseconds.
const HOUR: u64 = 3_600_000;

/// Returns the length of a game's words, if they have meanings. Only the English ones do.
fn length_with_meanings(game: &Game) -> Option<usize> {
    game.word_list().filter(|list| list.language == Language::ENGLISH).map(|list| list.length)
}

/// Tells whether something that was entered puts a symbol in a game's row.
fn begins_a_guess(entry: &Early, game: &Game) -> bool {
    match entry {
        Early::Key(key) => matches!(game.key(&key.to_ascii_lowercase()), Some(Edit::Type(_))),
        Early::Row(draft) => !game.draft(draft).is_blank(),
    }
}

impl PlayScreen {
    /// Puts a drill on the board.
    pub(in crate::page) fn drill(drill: Drill, page: &mut Page) -> Self {
        Self::new(Activity::Drilling(Drilling::new(drill)), page)
    }

    /// Makes a puzzle the free game. Only a game that was in sight is given up.
    pub(in crate::page) fn start(puzzle: Puzzle, last: Option<&Self>, page: &mut Page) -> Self {
        let shown = match last.map(|screen| &screen.activity) {
            Some(Activity::Playing(playing)) if playing.is_free_game() => Some(playing),
            _ => None,
        };
        let is_seen = |playing: &Playing| {
            playing.record.round.game().missing_words(&page.env.dictionary).is_none()
                && playing.record.round.status() == Status::Playing
        };
        let fate = if shown.is_some_and(is_seen) { Fate::GivenUp } else { Fate::SetAside };
        let mut playing = Playing::start(&mut page.env, puzzle, fate);
        if let Some(earlier) = shown {
            playing.inherit_undo(earlier);
        }
        let is_at_daily = |Self { activity, .. }: &&Self| {
            matches!(activity.origin(), Some(Origin::Daily(_)))
                && activity.status() == Status::Playing
        };
        let note = last.filter(is_at_daily).map(|_| Note::DailyLeft);
        Self { note, ..Self::new(Activity::Playing(playing), page) }
    }

    /// Tells whether the board has the game that the address of free play opens.
    pub fn is_free_game(&self) -> bool {
        self.activity.is_free_game()
    }

    /// Returns the series whose daily puzzle comes next, if the board has another that is finished.
    pub fn next_daily(&self, page: &Page) -> Option<Series> {
        let is_daily = matches!(self.activity.origin(), Some(Origin::Daily(_)));
        let next = page.day.done.next().filter(|_| is_daily && self.activity.status().is_over());
        next.map(|kind| page.settings.series(kind))
    }

    /// Returns what the secret of the finished game on the board means, if that is known.
    pub fn meaning(&self, page: &Page) -> Vec<Sense> {
        let board = self.activity.round().zip(self.activity.board_in_view());
        let word = board
            .and_then(|(it, board)| length_with_meanings(it.game()).and(it.revealed_on(board)));
        word.map_or(Vec::new(), |word| page.downloads.meanings.of(&word))
    }

    /// Carries out an action.
    pub(in crate::page) fn update(&mut self, action: PlayAction, page: &mut Page) -> Next {
        match action {
            PlayAction::Move(made) => return self.make(made, page),
            PlayAction::NewGame => return self.new_game(page),
            PlayAction::PlayOn => return free_game::play_on(page),
            PlayAction::Start => return self.submit_sheet(self.purpose(), page),
            PlayAction::StartTo(purpose) => return self.submit_sheet(purpose, page),
            PlayAction::NextDrill => return self.next_drill(page),
            PlayAction::OpenSheet => self.open_sheet(page),
            PlayAction::CloseSheet => self.sheet = None,
            PlayAction::Fill(change) => _ = self.sheet.as_mut().map(|form| form.change(change)),
            PlayAction::Review if let Some(game) = self.activity.finished() => {
                return Next::Visit(Route::Review(game.subject));
            }
            PlayAction::LeaveReplay if let Activity::Replaying(it) = &self.activity => {
                let review = Route::Review(it.original.subject.clone());
                return if it.is_from_review { Next::Back } else { Next::Redirect(review) };
            }
            PlayAction::Review | PlayAction::LeaveReplay => {}
        }
        Next::Changed
    }

    /// Returns what the sheet's settings are wanted for, by a player who carries on.
    fn purpose(&self) -> Purpose {
        match self.activity {
            Activity::Assisting(_) => Purpose::Assist,
            Activity::Composing(_) => Purpose::Compose,
            Activity::Passing(_) => Purpose::Pass,
            Activity::Answering(_) => Purpose::Answer,
            _ => Purpose::Play,
        }
    }

    /// Opens the sheet on the board's settings. A new game is in the language of the player's
    /// words, whatever that of a link was.
    fn open_sheet(&mut self, page: &Page) {
        let setup = self.activity.setup();
        self.sheet = Some(match self.purpose() {
            Purpose::Play => Form::new(&setup.in_language(page.series().language)),
            Purpose::Pass | Purpose::Answer => Form::for_two(&setup),
            _ => Form::new(&setup),
        });
    }

    /// Begins something with the sheet's settings, unless they do not suit it.
    fn submit_sheet(&mut self, purpose: Purpose, page: &mut Page) -> Next {
        let Some(setup) = self.sheet.as_mut().and_then(|form| form.submit(purpose)) else {
            return Next::Changed;
        };
        self.sheet = None;
        if page.series().language != setup.game.language() {
            page.choose(Setting::WordsLanguage, Choice::In(setup.game.language()));
        }
        match purpose {
            Purpose::Play => Next::NewGame(setup),
            Purpose::Assist => self.assist(|notes| *notes = notes.with_setup(setup), page),
            Purpose::Pass | Purpose::Answer => self.restart_for_two(setup, page),
            Purpose::Compose => {
                *self = Self::new(Activity::Composing(Composing::new(setup)), page);
                Next::Become(Route::Compose(setup))
            }
        }
    }

    /// Opens the assistant, after a change to its notes.
    fn assist(&mut self, change: impl FnOnce(&mut AssistantGame), page: &mut Page) -> Next {
        let mut assisting = match &self.activity {
            Activity::Assisting(assisting) => assisting.clone(),
            _ => Assisting::new(AssistantGame::load(&mut page.env.storage, page.kind)),
        };
        assisting.change(&mut page.env.storage, change);
        assisting.row.clear();
        *self = Self::new(Activity::Assisting(assisting), page);
        Next::Become(Route::Assistant(page.kind))
    }

    /// Begins the two-player game on the board again, with some settings.
    fn restart_for_two(&mut self, setup: Setup, page: &mut Page) -> Next {
        let mut activity = self.activity.clone();
        let route = match &mut activity {
            Activity::Passing(passing) => {
                passing.restart(&mut page.env.storage, setup);
                Route::PassThePhone(page.kind)
            }
            Activity::Answering(answering) => {
                answering.restart(&mut page.env.storage, setup);
                Route::CoachGuesses(page.kind)
            }
            _ => return Next::Changed,
        };
        *self = Self::new(activity, page);
        Next::Become(route)
    }

    /// Starts afresh: the assistant's notes, a game for two, or else the free game.
    fn new_game(&mut self, page: &mut Page) -> Next {
        match self.purpose() {
            Purpose::Assist => self.assist(|notes| *notes = notes.cleared(), page),
            Purpose::Pass | Purpose::Answer => {
                self.restart_for_two(self.activity.setup().everyday(), page)
            }
            Purpose::Play | Purpose::Compose => free_game::another(page),
        }
    }

    /// Leaves the drill on the board for another, and keeps it out of the way if it was skipped.
    fn next_drill(&mut self, page: &mut Page) -> Next {
        let Activity::Drilling(it) = &self.activity else { return Next::Unchanged };
        page.skipped_drills.extend(it.counted.is_none().then(|| it.drill.situation.clone()));
        Next::Reopen
    }

    /// Returns a move, or the warning that takes its place the first time that it would mark a
    /// daily puzzle as hinted.
    fn with_warning(&self, made: Move, page: &mut Page) -> Move {
        let would_mark = matches!(made, Move::Ask(Asked::Hint { .. }))
            && matches!(self.activity.origin(), Some(Origin::Daily(_)))
            && self.activity.takes_hints()
            && self.activity.record().is_some_and(|game| !game.hinted);
        if !would_mark || page.settings.get(Setting::HintWarning) != Choice::Open {
            return made;
        }
        page.choose(Setting::HintWarning, Choice::Closed);
        Move::Ask(Asked::Warning)
    }

    /// Makes a move on the board.
    fn make(&mut self, made: Move, page: &mut Page) -> Next {
        let made = self.with_warning(made, page);
        if made == Move::Enter && self.activity.enter_starts_next(page.env.moment()) {
            return self.go_on(page);
        }
        let before = self.activity.clone();
        page.shared = None;
        page.effects.extend(self.make_on_board(&mut page.env, made));
        if let Some(cue) = self.cue_since(&before) {
            page.signal(cue);
        }
        self.follow_status(before.status(), page);
        Next::Changed
    }

    /// Does what the main button of a finished board does.
    fn go_on(&mut self, page: &mut Page) -> Next {
        let onward = self.next_in_set().or(self.next_daily(page).map(|it| Route::Daily(it, None)));
        match (&self.activity, onward) {
            (Activity::Drilling(_), _) => self.next_drill(page),
            (Activity::Passing(_), _) => self.make(Move::Swap, page),
            (_, Some(route)) => Next::Visit(route),
            _ => free_game::play_on(page),
        }
    }

    /// Keeps up with a game that has just ended.
    fn follow_status(&self, before: Status, page: &mut Page) {
        if self.activity.status() != before && self.activity.status().is_over() {
            page.day.recount(&mut page.env);
            page.downloads.retry_meanings();
            // Some browsers ask the player, so this waits until there is a result to lose.
            page.effects.extend(page.safekeeping.ask_to_persist());
        }
    }

    /// Plays what was entered before there was a board, unless it needs a new game first.
    pub(in crate::page) fn catch_up(&mut self, early: &mut Vec<Early>, page: &mut Page) -> Next {
        // The painted board was empty, so its guesses were meant for a new game.
        if self.is_free_game()
            && self.activity.status().is_over()
            && early.iter().any(|entry| begins_a_guess(entry, &self.activity.row().game))
        {
            return free_game::another(page);
        }
        let (mut passed_over, before) = (None, self.activity.status());
        for entry in std::mem::take(early) {
            let row = self.activity.row();
            let made = match entry {
                // Enter only ever submits, or an early win would be replaced before it was seen.
                Early::Key(key) => Move::of_key(&row.game, &key)
                    .map(|made| if made == Move::Enter { Move::Submit } else { made }),
                Early::Row(draft) => {
                    passed_over = row.objection.or(passed_over);
                    Some(Move::replace(draft))
                }
            };
            page.effects
                .extend(made.map(|it| self.make_on_board(&mut page.env, it)).unwrap_or_default());
        }
        // The painted board moved on from a guess that is refused, so the player must be told.
        if let Some(objection) = passed_over
            && self.activity.row().objection.is_none()
            && !self.activity.status().is_over()
        {
            self.activity.row_mut().refuse(objection);
        }
        self.follow_status(before, page);
        Next::Changed
    }

    /// Deals a fresh game in place of a free one that ended on an earlier day, and at least `age`
    /// milliseconds ago, or that is not in play and not in the player's language.
    fn replace_stale_game(&self, age: u64, page: &mut Page) -> Next {
        let language = page.series().language;
        let is_old = |game: &&Record| {
            let since = page.env.clock.now().saturating_sub(game.at);
            (game.round.is_over() && game.day < page.day.date && since >= age)
                || (!game.is_in_play() && game.series().language != language)
        };
        let free = self.activity.record().filter(|_| self.is_free_game());
        let Some(game) = free.filter(is_old) else { return Next::Unchanged };
        // Back must not lead to another spelling of the same address.
        page.replace_address(&Route::Free(page.kind));
        Next::NewGame(game.round.setup().in_language(language))
    }

    /// Goes back to yesterday's puzzle, if midnight came while the player was at it and a reload
    /// has opened today's.
    fn keep_last_nights_daily(&self, page: &mut Page) -> Next {
        let is_touched =
            self.activity.status() != Status::Started || !self.activity.row().draft.is_blank();
        let (Ok(Route::Daily(series, None)), false) = (page.address.route(), is_touched) else {
            return Next::Unchanged;
        };
        let (today, now) = (page.day.date.index(), page.env.clock.now());
        let was_at_it = |game: &SavedGame| {
            game.is_on_time() && game.day.index() + 1 == today && now < game.at.saturating_add(HOUR)
        };
        let open = slots::open(&mut page.env.storage, page.kind, GameQuery::Dailies(series));
        let last_night = open.into_iter().find(was_at_it);
        last_night
            .map_or(Next::Unchanged, |game| Next::Redirect(Route::Daily(series, Some(game.day))))
    }

    /// Gives a daily puzzle that is no longer today's the address of its own date.
    fn follow_midnight(&self, page: &mut Page) {
        if let Some(Origin::Daily(date)) = self.activity.origin()
            && date != page.day.date
            && let Ok(Route::Daily(series, None)) = page.address.route()
        {
            page.replace_address(&Route::Daily(series, Some(date)));
        }
    }

    /// Puts what the coach has found where it belongs.
    fn hear(&mut self, page: &mut Page) {
        if let Some(game) = self.activity.record() {
            recent_reviews::keep_summary(&game.round, page);
        }
        match (page.coach.answer(), &mut self.activity) {
            (Some(Finding::GradedGuess(found)), Activity::Drilling(drilling)) => {
                drilling.note_grade(&mut page.env, found.grade);
            }
            (Some(found), Activity::Answering(answering)) => answering.hear(found),
            (Some(Finding::Score(guesses)), _) => self.to_beat = Some(*guesses),
            _ if self.panel.asked.is_hint() => {
                if matches!(page.coach.progress().finding, Finding::Advice(_)) {
                    self.note_hint(&mut page.env);
                }
                // A hint takes its room from the board.
                page.effects.push(Effect::ShowActiveRow);
            }
            _ => {}
        }
    }
}

impl ScreenModel for PlayScreen {
    fn needs(&self, _: &Page) -> Needs {
        // Nothing waits for the meanings, so they are sent for only once the game is begun.
        let begun = self.activity.round().filter(|round| round.status() != Status::Started);
        let meanings = begun.and_then(|round| length_with_meanings(round.game()));
        Needs {
            words: Some(self.activity.setup().game),
            files: Vec::from_iter(meanings.map(Download::Meanings)),
            question: self.question(),
            spellings: self.set.as_ref().map(|(progress, _)| progress.set.clone()),
        }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match (event, &mut self.activity) {
            (Event::Opened, _) => {
                // A word of a set takes its own address, so that a reload at its end stays on it.
                if let Some((progress, index)) = &self.set {
                    page.replace_address(&progress.route(Some(*index)));
                }
                return self.replace_stale_game(0, page);
            }
            (Event::Reloaded, _) => return self.keep_last_nights_daily(page),
            (Event::SavesChanged, _) => self.sync(&mut page.env),
            (Event::Second, Activity::Assisting(it)) if it.settling > 0 => it.settling -= 1,
            (Event::Second, _) => {
                self.follow_midnight(page);
                return Next::Unchanged;
            }
            (Event::NewDay, _) => {
                self.look_around(&mut page.env);
                self.follow_midnight(page);
                // A result is not taken from a player who may still be looking at it.
                return self.replace_stale_game(HOUR, page);
            }
            (Event::CoachReplied, _) => self.hear(page),
            // A challenge's secret can be checked only now.
            (Event::WordsArrived, Activity::Playing(_)) => return Next::Reopen,
            (Event::WordsArrived, Activity::Composing(it)) if it.is_due => {
                return self.make(Move::Submit, page);
            }
            (Event::WordsArrived | Event::Retry, _) => {}
        }
        Next::Changed
    }
}
