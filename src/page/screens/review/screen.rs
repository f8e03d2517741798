//! The review of a finished game.

use super::explorer::{Explorer, ExplorerAction};
use crate::coach::protocol::{Lesson, Request, Review};
use crate::format::{ExternalGame, Route, Subject};
use crate::page::coach_client::CoachReply;
use crate::page::common::Page;
use crate::page::finished::Finished;
use crate::page::model::{Arrival, Event, Needs, Next, ScreenModel};
use crate::page::recent_reviews;
use crate::page::screens::play::free_game;
use crate::page::screens::problem::Problem;
use crate::play::Habit;
use crate::player::items::counted_game::CountedGame;
use crate::player::items::drills::Drill;
use crate::player::items::review_cache::ReviewSummary;
use crate::player::store::Stored;
use crate::scoring::Code;
use crate::words::Dictionary;

/// A game under review.
pub struct ReviewScreen {
    /// The game.
    pub finished: Finished,
    /// Whether it counts towards Skill and habits, if it is a game from elsewhere that can.
    pub is_counted: Option<bool>,
    /// The turn that the player is asking about.
    pub explorer: Option<Explorer>,
    /// The address at which the player pressed Review, unless they came by a link.
    opened_from: Option<String>,
}

/// What the player can do in a review.
#[derive(Clone, Debug)]
pub enum ReviewAction {
    /// Adds the game's mistakes to the drills, and goes to the one at this turn, counting from 0.
    Practise(usize, Habit),
    /// Plays the game again from after some turns, and then perhaps another guess, off the record.
    Replay(usize, Option<Code>),
    /// Opens a turn for questions, or closes it again.
    Explore(usize),
    /// Asks about that turn.
    Ask(ExplorerAction),
    /// Has a game from elsewhere count towards Skill and habits, or no longer.
    Count(bool),
    /// Goes on to the free game in progress, or else a new one.
    PlayOn,
}

impl ReviewScreen {
    /// Opens the review of the game that an address names.
    pub(in crate::page) fn open(
        subject: Subject,
        arrival: Arrival,
        page: &mut Page,
    ) -> Result<Self, Problem> {
        let finished =
            Finished::find(subject, &mut page.env.storage).ok_or(Problem::NotInHistory)?;
        let opened_from = page.address.previous.clone().filter(|_| arrival == Arrival::Button);
        let mut screen = Self { finished, is_counted: None, explorer: None, opened_from };
        screen.is_counted =
            screen.countable(page).map(|it| page.env.storage.get(&it.key()).is_some());
        Ok(screen)
    }

    /// Returns the game as it would be counted, if the player can ask for that.
    fn countable(&self, page: &Page) -> Option<CountedGame> {
        let game = &self.finished.game;
        let can_count = game.has_external_secret && !game.is_coachs && self.makes_drills();
        can_count.then(|| CountedGame::new(game, page.day.date, page.env.clock.now()))
    }

    /// Returns the address of the screen that the game came from.
    pub fn back(&self) -> String {
        let route = match self.finished.subject {
            Subject::Saved(kind, locator) => Route::Past(kind, locator),
            ref subject if self.finished.game.is_coachs => Route::CoachGuesses(subject.kind()),
            ref subject if self.finished.game.has_external_secret => {
                Route::ExternalGame(subject.kind())
            }
            ref subject => Route::Free(subject.kind()),
        };
        self.opened_from.clone().unwrap_or(route.hash())
    }

    /// Returns the game if it was played elsewhere, and the player came to it by a link or a reload.
    pub(in crate::page) fn linked_game(&self) -> Option<&ExternalGame> {
        Some(&self.finished.game)
            .filter(|it| it.has_external_secret && !it.is_coachs && self.opened_from.is_none())
    }

    /// Returns the words of the game, its answer included, that our list lacks.
    pub fn unknown_words(&self, dictionary: &Dictionary) -> Vec<Code> {
        let (round, mut unknown) = (&self.finished.game.round, Vec::new());
        for word in round.guesses().chain(round.all_revealed()) {
            if round.game().is_unlisted(&word, dictionary) && !unknown.contains(&word) {
                unknown.push(word);
            }
        }
        unknown
    }

    /// Carries out an action.
    pub(in crate::page) fn update(&mut self, action: ReviewAction, page: &mut Page) -> Next {
        match action {
            ReviewAction::Practise(turn, habit) if self.makes_drills() => {
                self.add_drills(page);
                page.chosen_drill = Some(self.drill(turn, habit));
                Next::Visit(Route::Practice(page.kind, Some(habit)))
            }
            ReviewAction::Practise(turns, _) => {
                self.update(ReviewAction::Replay(turns, None), page)
            }
            ReviewAction::Replay(turns, guess) => {
                Next::Visit(Route::Replay(self.finished.subject.clone(), turns, guess))
            }
            ReviewAction::Explore(turn) => {
                let was_open = self.explorer.take().is_some_and(|it| it.turn == turn);
                self.explorer = (!was_open).then(|| Explorer::new(&self.finished.game, turn));
                Next::Changed
            }
            ReviewAction::Ask(action) => {
                if let Some(explorer) = &mut self.explorer {
                    explorer.update(action, &page.env.dictionary);
                }
                Next::Changed
            }
            ReviewAction::Count(is_counted) => {
                if let Some(game) = self.countable(page) {
                    page.env.storage.set(&game.key(), is_counted.then(|| game.write()).as_deref());
                    self.is_counted = Some(is_counted);
                }
                Next::Changed
            }
            ReviewAction::PlayOn if self.finished.game.is_coachs => {
                Next::Visit(Route::CoachGuesses(page.kind))
            }
            ReviewAction::PlayOn => free_game::play_on(page),
        }
    }

    /// Returns the turn that the player is invited to practise, with the habit that it showed.
    pub fn slip(&self, review: &Review) -> Option<(usize, Habit)> {
        let Lesson::Slip(turn, habit) = review.balance()?.lesson else { return None };
        (!self.finished.game.is_coachs).then_some((turn as usize, habit))
    }

    /// Tells whether the game's positions can be drills. Those of any other are replayed.
    pub fn makes_drills(&self) -> bool {
        self.finished.game.round.setup().is_studied()
    }

    /// Returns the drill of a turn, counting from 0, whose guess showed a habit.
    fn drill(&self, turn: usize, habit: Habit) -> Drill {
        Drill::of(&self.finished.game.round, self.finished.game.has_external_secret, turn, habit)
    }

    /// Returns the question that reviews the game, unless the coach has no words for it.
    fn review_question(&self) -> Option<Request> {
        let ExternalGame { round, has_external_secret, .. } = &self.finished.game;
        Request::review(round, *has_external_secret).filter(|_| !round.game().lacks_list())
    }

    /// Returns how far the coach has come with the review.
    pub fn reply<'a>(&self, page: &'a Page) -> Option<&'a CoachReply> {
        page.coach.reply_to(&self.review_question()?)
    }

    /// Returns the question that grades the guess which is being tried, if one is.
    pub fn what_if_question(&self) -> Option<Request> {
        self.explorer.as_ref()?.what_if_question(self.finished.game.round.all_revealed())
    }

    /// Returns all that the screen asks of the coach. What the player is waiting for comes first.
    fn questions(&self) -> Vec<Request> {
        let explorer = self.explorer.as_ref();
        let questions = [
            self.what_if_question(),
            explorer.and_then(Explorer::count_question),
            self.review_question(),
            explorer
                .filter(|it| it.shows_second_guesses)
                .and_then(Explorer::second_guesses_question),
            explorer.and_then(Explorer::ranking_question),
        ];
        questions.into_iter().flatten().collect()
    }

    /// Adds the game's faulted guesses to the player's drills.
    fn add_drills(&self, page: &mut Page) {
        let summary = self.reply(page).and_then(CoachReply::review).and_then(Review::summary);
        for slip in summary.iter().flat_map(ReviewSummary::drills) {
            self.drill(slip.turn, slip.habit).keep(&mut page.env.storage);
        }
    }
}

impl ScreenModel for ReviewScreen {
    fn needs(&self, page: &Page) -> Needs {
        let (round, question) =
            (&self.finished.game.round, page.coach.first_unanswered(self.questions()));
        let spellings = self.finished.record.iter().filter_map(|it| it.spelling.clone()).collect();
        Needs { words: Some(*round.game()), question, spellings, ..Needs::default() }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        if let Some(saved) = self.finished.record.as_ref().filter(|_| event == Event::CoachReplied)
        {
            recent_reviews::keep_summary(&saved.round, page);
        }
        Next::Unchanged
    }

    fn is_remembered(&self) -> bool {
        true
    }
}
