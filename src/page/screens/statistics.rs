//! A game's statistics and history.

use crate::format::Locator;
use crate::games::{Kind, Series, Size};
use crate::page::common::Page;
use crate::page::effect::Download;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::recent_reviews;
use crate::play::Setup;
use crate::player::games::history;
use crate::player::games::saved_games::SavedGames;
use crate::player::items::brought_record::BroughtRecord;
use crate::player::items::counted_game::CountedGame;
use crate::player::items::drills::{self, Drill};
use crate::player::items::extra_guesses::ExtraGuesses;
use crate::player::stats::openers::Opener;
use crate::player::stats::skill::Recent;
use crate::player::stats::statistics::{Category, Filter, Streak, Totals, categories_and_sizes};
use crate::player::stats::streak::CarriedOver;
use crate::player::store::SavedGame;

/// How many games of each list are shown at first.
const FIRST_LISTED: usize = 12;

/// The most games that one request adds to a list.
const MOST_ADDED: usize = 100;

/// A game's history, and how much of it is on show.
pub struct Statistics {
    /// The game.
    pub kind: Kind,
    /// Its saved games. Of the unfinished ones, only those that have had a guess.
    pub games: SavedGames,
    /// The categories and the sizes that the finished ones are in.
    pub offered: (Vec<Category>, Vec<Size>),
    /// The lost games that the player is guessing on at, whose answers are kept back.
    pub guessed_on: Vec<Locator>,
    /// Its saved drills.
    pub drills: Vec<Drill>,
    /// Which games are counted.
    pub filter: Filter,
    /// What those come to.
    pub figures: Figures,
    /// How many games of each list are shown.
    pub listed: usize,
    source: Source,
}

/// Stands for all that the figures are worked out from.
#[derive(PartialEq)]
struct Source {
    /// The fingerprint of the history.
    history: u64,
    /// The game in the language of the player's words.
    series: Series,
    /// What each of its streaks has beside this device's games.
    carried: Vec<CarriedOver>,
    /// The record from another game.
    brought: Option<BroughtRecord>,
    /// How many games from elsewhere count towards Skill.
    counted: usize,
}

/// What the games that a filter admits come to.
pub struct Figures {
    /// Their totals, with any record that was brought.
    pub totals: Totals,
    /// That record.
    pub brought: Option<BroughtRecord>,
    /// The series whose daily puzzles are spoken of: that of the games, or else the player's own.
    pub series: Series,
    /// The run of days in that series.
    pub daily_streak: Streak,
    /// The latest of the games, with their reviews.
    pub recent: Recent,
    /// Their most played first guesses.
    pub openers: Vec<Opener>,
}

/// What the player can do on the statistics screen.
#[derive(Clone, Debug)]
pub enum StatisticsAction {
    /// Changes which games are counted.
    Filter(Filter),
    /// Shows more of the history.
    ShowMore,
}

impl Figures {
    /// Adds up those of one game's results that a filter admits.
    fn of(kind: Kind, games: &SavedGames, filter: Filter, page: &mut Page) -> Self {
        let language = filter.size.map_or(page.settings.series(kind).language, |it| it.language);
        let plain = Series::new(kind, language);
        let series = match filter.category {
            Some(Category::LiarDaily) => plain.against_the_liar().unwrap_or(plain),
            Some(_) => Setup::usual(plain).on_boards(filter.boards()).daily_series(),
            None => {
                let own = page.settings.dailies().into_iter().find(|it| it.kind == kind);
                own.map_or(plain, |own| own.in_language(language))
            }
        };
        let (storage, today) = (&mut page.env.storage, page.day.date);
        let mut totals = Totals::of(games.counted(), &filter, today);
        let brought = BroughtRecord::load(storage)
            .filter(|it| it.series.kind == kind && filter.admits_dailies(it.series))
            .inspect(|record| totals.add_brought(&record.figures));
        let dailies = games.counted().filter(|it| it.series == series);
        Self {
            totals,
            brought,
            series,
            daily_streak: CarriedOver::load(storage, series).daily_streak(dailies, today),
            recent: Recent::with_counted(
                kind,
                &games.results,
                &|game| filter.admits(game),
                storage,
            ),
            openers: Opener::favourites(games.counted(), &filter),
        }
    }
}

/// Returns what stands for all that a game's figures are worked out from.
fn source(kind: Kind, page: &mut Page) -> Source {
    let (series, storage) = (page.settings.series(kind), &mut page.env.storage);
    let streaks = [series].into_iter().chain(series.variants());
    Source {
        history: history::fingerprint_of(storage, kind),
        series,
        carried: streaks.map(|series| CarriedOver::load(storage, series)).collect(),
        brought: BroughtRecord::load(storage),
        counted: CountedGame::of_kind(storage, kind).len(),
    }
}

/// Returns those of some games that have had a guess.
fn begun(mut games: Vec<SavedGame>) -> Vec<SavedGame> {
    games.retain(|game| game.guesses > 0);
    games
}

impl Statistics {
    /// Opens a game's statistics, with nothing filtered out.
    pub(super) fn open(kind: Kind, page: &mut Page) -> Self {
        Self::load(kind, Filter::default(), FIRST_LISTED, page)
    }

    /// Returns a game's statistics under a filter, as storage now has them.
    fn load(kind: Kind, filter: Filter, listed: usize, page: &mut Page) -> Self {
        let mut games = SavedGames::load(&mut page.env.storage, kind);
        games.unfinished = begun(games.unfinished);
        Self {
            offered: categories_and_sizes(
                games.results.iter().chain(&games.uncounted).map(|it| &**it),
            ),
            guessed_on: ExtraGuesses::open_games(&mut page.env.storage),
            drills: drills::stored(&mut page.env.storage, kind),
            figures: Figures::of(kind, &games, filter, page),
            source: source(kind, page),
            kind,
            games,
            filter,
            listed,
        }
    }

    /// Returns how many games the coach has yet to review for the figures, less any whose words
    /// could not be loaded.
    pub fn awaited_reviews(&self, page: &Page) -> usize {
        let lists =
            self.figures.recent.unreviewed(usize::MAX).map(|it| it.round.game().word_list());
        lists
            .filter(|list| !list.is_some_and(|it| page.downloads.has_failed(Download::Words(it))))
            .count()
    }

    /// Carries out an action.
    pub(super) fn update(&mut self, action: StatisticsAction, page: &mut Page) -> Next {
        match action {
            StatisticsAction::Filter(filter) => {
                (self.filter, self.figures) =
                    (filter, Figures::of(self.kind, &self.games, filter, page));
            }
            StatisticsAction::ShowMore => self.listed += self.listed.min(MOST_ADDED),
        }
        Next::Changed
    }

    /// Takes in the games in progress and the drills, and returns whether any has changed.
    fn refresh(&mut self, page: &mut Page) -> bool {
        let unfinished = begun(SavedGames::unfinished(&mut page.env.storage, self.kind));
        let drills = drills::stored(&mut page.env.storage, self.kind);
        let guessed_on = ExtraGuesses::open_games(&mut page.env.storage);
        let has_changed = (&unfinished, &drills, &guessed_on)
            != (&self.games.unfinished, &self.drills, &self.guessed_on);
        (self.games.unfinished, self.drills, self.guessed_on) = (unfinished, drills, guessed_on);
        has_changed
    }
}

impl ScreenModel for Statistics {
    fn needs(&self, page: &Page) -> Needs {
        recent_reviews::needs(&self.figures.recent, usize::MAX, page)
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            // A guess in another tab adds nothing to the history, so nothing is added up again.
            Event::SavesChanged if source(self.kind, page) == self.source => {
                return Next::changed_if(self.refresh(page));
            }
            Event::SavesChanged | Event::NewDay => {
                *self = Self::load(self.kind, self.filter, self.listed, page)
            }
            Event::CoachReplied => recent_reviews::hear(&mut self.figures.recent, usize::MAX, page),
            _ => return Next::Unchanged,
        }
        Next::Changed
    }

    fn is_remembered(&self) -> bool {
        true
    }
}
