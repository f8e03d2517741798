//! The form for a record that is brought from another word game.

use crate::format::Route;
use crate::games::{Kind, Series, read_numeral};
use crate::page::common::Page;
use crate::page::model::{Next, ScreenModel};
use crate::play::{Date, Status};
use crate::player::games::saved_games::SavedGames;
use crate::player::items::brought_record::{
    BARS, BroughtRecord, Disagreement, HIGHEST_FIGURE, RecordFigures,
};
use crate::player::items::saved_form::SavedForm;
use crate::player::store::Stored;
use crate::text::Text;

/// The name that the form is stored under.
const FORM: &str = "record";
/// How many fields come before the bars: the games played and won, and the two streaks.
pub const TOTALS: usize = 4;
/// The place of the last field, which is the last day of the streak.
pub const LAST_DAY: usize = TOTALS + BARS;
/// The key of each field.
pub const KEYS: [&str; LAST_DAY + 1] =
    ["played", "won", "current", "best", "1", "2", "3", "4", "5", "6", "day"];

/// Why the form cannot be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// The field at this place is not a whole number up to `HIGHEST_FIGURE`.
    NotAFigure(usize),
    /// The last day is no date, or is still to come.
    LastDay,
    /// The figures cannot all be true.
    Disagreement(Disagreement, RecordFigures),
}

/// What the player has entered.
pub struct RecordForm {
    /// The daily puzzles that carry the streak on.
    pub series: Series,
    /// The text of each field.
    pub fields: Vec<String>,
    /// Why the last attempt to save failed.
    pub error: Option<RecordError>,
    /// Whether a record is stored.
    pub is_stored: bool,
    /// Whether it has just been removed. Its figures stay in the form, so Save brings it back.
    pub is_removed: bool,
}

/// What the player can do in the form.
#[derive(Clone, Debug)]
pub enum RecordAction {
    /// Puts some text in the field at a place.
    Type(usize, String),
    /// Stores the record, in place of any other.
    Save,
    /// Removes the record.
    Remove,
}

/// Returns the day that a streak is taken to have reached: yesterday, so that today's puzzle adds to
/// it, unless that has been lost already.
fn usual_last_day(series: Series, page: &mut Page) -> Date {
    let (games, today) = (SavedGames::dailies(&mut page.env.storage, series), page.day.date);
    let is_lost = games.game_of(today).is_some_and(|game| game.status == Status::Lost);
    today.previous().filter(|_| !is_lost).unwrap_or(today)
}

/// Stores some fields as those of the form.
fn store(fields: &[String], page: &mut Page) {
    let named: Vec<_> =
        KEYS.iter().zip(fields).map(|(key, text)| (*key, Some(text.as_str()))).collect();
    SavedForm::new(FORM.into(), &named).save(&mut page.env.storage);
}

impl RecordForm {
    /// Has the form open with some figures in it, in the order of its fields.
    pub(super) fn fill(figures: Vec<String>, page: &mut Page) {
        store(&figures, page);
    }

    /// Returns the form as it was left, or else with the stored record.
    pub(super) fn open(page: &mut Page) -> Self {
        let (storage, kind) =
            (&mut page.env.storage, Kind::ALL.into_iter().find(|it| it.has_words()));
        let (stored, left) = (BroughtRecord::load(storage), SavedForm::named(storage, FORM));
        let series = stored.map_or(page.settings.series(kind.unwrap_or(page.kind)), |it| it.series);
        let mut fields: Vec<String> = match (&left, stored) {
            (Some(form), _) => KEYS.map(|key| form.field(key).unwrap_or_default()).into(),
            (None, Some(BroughtRecord { figures: it, last_day, .. })) => {
                let figures = [it.played, it.won, it.current, it.best].into_iter().chain(it.bars);
                figures.map(|it| it.to_string()).chain([last_day.to_string()]).collect()
            }
            (None, None) => vec![String::new(); KEYS.len()],
        };
        if fields[LAST_DAY].is_empty() {
            fields[LAST_DAY] = usual_last_day(series, page).to_string();
        }
        Self { series, fields, error: None, is_stored: stored.is_some(), is_removed: false }
    }

    /// Returns the figure in the field at a place, unless that is blank.
    fn figure(&self, place: usize) -> Result<Option<u32>, RecordError> {
        let text = Some(self.fields[place].trim()).filter(|text| !text.is_empty());
        let read = |text: &str| {
            let figure =
                read_numeral(&text.replace(',', ".").replace(char::is_whitespace, "")).ok();
            figure.filter(|&figure| figure <= HIGHEST_FIGURE && !text.starts_with('-'))
        };
        text.map(|text| read(text).ok_or(RecordError::NotAFigure(place))).transpose()
    }

    /// Returns the figures. Wins that are left blank follow from the bars, and a best streak from the
    /// current one.
    fn figures(&self) -> Result<RecordFigures, RecordError> {
        let all = (0..LAST_DAY).map(|place| self.figure(place)).collect::<Result<Vec<_>, _>>()?;
        let bars: [u32; BARS] = std::array::from_fn(|bar| all[TOTALS + bar].unwrap_or(0));
        let (played, current) = (all[0].unwrap_or(0), all[2].unwrap_or(0));
        let (won, best) = (all[1].unwrap_or(bars.iter().sum()), all[3].unwrap_or(current));
        let figures = RecordFigures { played, won, current, best, bars };
        figures.checked().map_err(|cause| RecordError::Disagreement(cause, figures))
    }

    /// Stores the record, if the fields make one.
    fn save(&self, page: &mut Page) -> Result<(), RecordError> {
        let (figures, storage) = (self.figures()?, &mut page.env.storage);
        let last_day = Date::parse(&self.fields[LAST_DAY]).filter(|&day| day <= page.day.date);
        // An edit must outrank the record that it replaces, even if another device's clock is ahead.
        let after = BroughtRecord::load(storage).map_or(0, |it| it.at.saturating_add(1));
        let (at, last_day) =
            (page.env.clock.now().max(after), last_day.ok_or(RecordError::LastDay)?);
        BroughtRecord { at, series: self.series, last_day, figures }.save(storage);
        storage.set(&SavedForm::new(FORM.into(), &[]).key(), None);
        Ok(())
    }

    /// Carries out an action.
    pub(super) fn update(&mut self, action: RecordAction, page: &mut Page) -> Next {
        (self.error, self.is_removed) = (None, false);
        match action {
            RecordAction::Type(place, text) => {
                self.fields[place] = text;
                store(&self.fields, page);
            }
            RecordAction::Save => match self.save(page) {
                Ok(()) => {
                    page.effects.extend(page.safekeeping.ask_to_persist());
                    return Next::Visit(Route::Stats(self.series.kind));
                }
                Err(error) => self.error = Some(error),
            },
            RecordAction::Remove => {
                page.env.storage.set(BroughtRecord::PREFIX, None);
                (self.is_stored, self.is_removed) = (false, true);
            }
        }
        Next::Changed
    }
}

impl ScreenModel for RecordForm {}

impl RecordError {
    /// Returns the place of the field that is likeliest to be wrong.
    pub fn place(self) -> usize {
        match self {
            Self::NotAFigure(place) => place,
            Self::LastDay => LAST_DAY,
            Self::Disagreement(Disagreement::NothingPlayed | Disagreement::WonOverPlayed, _) => 0,
            Self::Disagreement(Disagreement::Bars(_), _) => 1,
            Self::Disagreement(Disagreement::CurrentOverBest | Disagreement::BestOverWon, _) => 3,
        }
    }

    /// Says what is wrong with a form.
    pub fn message(self, form: &RecordForm, text: Text) -> String {
        match self {
            Self::NotAFigure(place) => text.not_in_range(
                &field_label(place, text),
                &(0..=HIGHEST_FIGURE),
                Some(&form.fields[place]),
            ),
            Self::LastDay => text.record_bad_day().into(),
            Self::Disagreement(cause, RecordFigures { played, won, current, best, .. }) => {
                match cause {
                    Disagreement::NothingPlayed => text.record_blank().into(),
                    Disagreement::WonOverPlayed => text.record_won_over_played(won, played),
                    Disagreement::Bars(sum) => text.record_bars_differ(sum, won),
                    Disagreement::CurrentOverBest => text.record_current_over_best(current, best),
                    Disagreement::BestOverWon => text.record_best_over_won(best, won),
                }
            }
        }
    }
}

/// Names the field at a place.
pub fn field_label(place: usize, text: Text) -> String {
    match place {
        TOTALS..LAST_DAY => text.won_in(place - TOTALS + 1),
        _ => text.record_field(KEYS[place]),
    }
}
