//! The record that a player brings from another word game. It is kept apart from their games.

use crate::format::{Query, Unreadable, Version};
use crate::games::Series;
use crate::play::Date;
use crate::player::store::storage::Storage;
use crate::player::store::{Stored, Urgency};

/// How many bars the record has: wins in one guess, in two, and so on.
pub const BARS: usize = 6;
/// The highest that any figure may be.
pub const HIGHEST_FIGURE: u32 = 99_999;

/// Why some figures cannot all be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disagreement {
    /// No game has been played.
    NothingPlayed,
    /// More games are won than played.
    WonOverPlayed,
    /// The bars come to this, which is not the number of wins.
    Bars(u32),
    /// The streak that is going is longer than the best.
    CurrentOverBest,
    /// The best streak has more days than there are wins.
    BestOverWon,
}

/// The figures that another game's statistics show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RecordFigures {
    /// Games played.
    pub played: u32,
    /// Games won.
    pub won: u32,
    /// The days of the streak that is going.
    pub current: u32,
    /// The days of the longest streak.
    pub best: u32,
    /// The wins by their guesses. They are all 0 if they are not known.
    pub bars: [u32; BARS],
}

impl RecordFigures {
    /// Returns the figures, if they can all be true.
    pub fn checked(self) -> Result<Self, Disagreement> {
        let in_bars: u32 = self.bars.iter().sum();
        Err(match self {
            Self { played: 0, won: 0, .. } => Disagreement::NothingPlayed,
            Self { played, won, .. } if won > played => Disagreement::WonOverPlayed,
            Self { won, .. } if in_bars > 0 && in_bars != won => Disagreement::Bars(in_bars),
            Self { current, best, .. } if current > best => Disagreement::CurrentOverBest,
            Self { best, won, .. } if best > won => Disagreement::BestOverWon,
            _ => return Ok(self),
        })
    }

    /// Reads the figures in a query.
    fn read(query: &Query) -> Option<Self> {
        let figure = |text: &str| text.parse().ok().filter(|&it| it <= HIGHEST_FIGURE);
        let bars = query.list("bars").into_iter().map(figure).collect::<Option<Vec<_>>>()?;
        let [played, won, current, best] =
            ["played", "won", "current", "best"].map(|key| query.get(key).and_then(figure));
        let (played, won, current, best) = (played?, won?, current?, best?);
        Self { played, won, current, best, bars: bars.try_into().ok()? }.checked().ok()
    }
}

/// A record from another game. Of two copies, the greater is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct BroughtRecord {
    /// When it was last saved, in milliseconds since 1970.
    pub at: u64,
    /// The daily puzzles that carry its streak on.
    pub series: Series,
    /// The last day that its streak counts.
    pub last_day: Date,
    /// Its figures.
    pub figures: RecordFigures,
}

impl BroughtRecord {
    /// Returns the record, if one has been brought.
    pub fn load(storage: &mut Storage) -> Option<Self> {
        Self::named(storage, "")
    }
}

impl Stored for BroughtRecord {
    const PREFIX: &str = "record";
    const BACKUP_PART: Option<&str> = Some("record");
    const BACKUP_VERSION: Version = Version::FRIENDS;
    const URGENCY: Option<Urgency> = Some(Urgency::Essential);

    fn name(&self) -> String {
        String::new()
    }

    fn read(_: &str, text: &str) -> Result<Self, Unreadable> {
        let query = Version::NEWEST.open(text)?;
        let read = || {
            Some(Self {
                at: query.get("at")?.parse().ok()?,
                series: Series::named(query.get("series")?, ':')?,
                last_day: Date::parse(query.get("day")?)?,
                figures: RecordFigures::read(&query)?,
            })
        };
        read().ok_or(Unreadable::Damaged)
    }

    fn write(&self) -> String {
        let RecordFigures { played, won, current, best, bars } = self.figures;
        let mut query = Version::FRIENDS.begin();
        query.put("series", &self.series.name(':'));
        query.put("day", &self.last_day);
        query.put("at", &self.at);
        for (key, figure) in
            [("played", played), ("won", won), ("current", current), ("best", best)]
        {
            query.put(key, &figure);
        }
        query.put_list("bars", bars.iter());
        query.finish()
    }

    /// A player has one record, so two are never added up.
    fn merge(self, late: Self) -> Self {
        self.max(late)
    }
}
