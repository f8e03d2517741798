//! Runs: exercises of rising difficulty, until the player is out of lives.

use crate::format::{Passes, Query, QueryWriter, Unreadable, Version};
use crate::games::Kind;
use crate::play::Date;
use crate::player::store::storage::Storage;
use crate::player::store::{Added, Stored, Urgency};
use crate::scoring::Code;
use crate::words::Language;

/// How many misses end a run.
pub const LIVES: usize = 3;
/// The difficulty of a run's first exercise, and how much harder each is than the last.
const DIFFICULTY: (u32, u32) = (720, 60);

/// One run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// When it began, in milliseconds since 1970. That names it, and its exercises are set from it.
    pub id: u64,
    /// The local date of its latest answer.
    pub day: Date,
    /// The language of its words.
    pub language: Language,
    /// How each exercise went.
    pub passes: Passes,
    /// The answer to the next exercise, from when it is given until the coach has graded it.
    pub ungraded: Option<Code>,
}

impl Run {
    /// Returns the lives that are left.
    pub fn lives(&self) -> usize {
        LIVES.saturating_sub(self.passes.tried() - self.score())
    }

    /// Returns the score, which is the exercises that were passed.
    pub fn score(&self) -> usize {
        self.passes.passed()
    }

    /// Returns the difficulty of the next exercise. It is the same for everyone, so scores compare.
    pub fn next_difficulty(&self) -> u32 {
        DIFFICULTY.0 + DIFFICULTY.1 * self.passes.tried() as u32
    }

    /// Reads what `line` wrote.
    fn parse(line: &str) -> Option<Self> {
        let query = Query::new(line);
        Some(Self {
            id: query.hexadecimal("id").filter(|&id| id < u64::MAX / 2)?,
            day: Date::parse(query.get("day")?)?,
            language: Language::named(query.get("lang")?)?,
            passes: Passes::parse(query.get("passes")?)?,
            ungraded: query.get("answer").and_then(Code::parse),
        })
    }

    /// Returns the line that it is saved as.
    fn line(&self) -> String {
        let mut query = QueryWriter::default();
        query.put_hexadecimal("id", self.id);
        query.put("day", &self.day);
        query.put("lang", &self.language.code());
        query.put("passes", &self.passes);
        query.put_list("answer", self.ungraded.iter());
        query.finish()
    }
}

/// One game's runs, the earliest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Runs {
    /// The game.
    pub kind: Kind,
    /// The runs.
    pub all: Vec<Run>,
}

impl Runs {
    /// Returns the runs that are stored for a game.
    pub fn load(storage: &mut Storage, kind: Kind) -> Self {
        Self::named(storage, kind.name()).unwrap_or(Self { kind, all: Vec::new() })
    }

    /// Stores a run of a game, unless the stored copy has come further.
    pub fn keep(storage: &mut Storage, kind: Kind, run: Run) {
        Self { kind, all: vec![run] }.save_merged(storage, Self::merge);
    }

    /// Returns the run that has an id.
    pub fn with_id(&self, id: u64) -> Option<&Run> {
        self.all.iter().find(|run| run.id == id)
    }

    /// Returns the run to play on: the latest that has lives, and of those, one that is begun.
    pub fn open(&self) -> Option<&Run> {
        self.all.iter().filter(|run| run.lives() > 0).max_by_key(|run| run.passes.tried() > 0)
    }

    /// Returns the run with the highest score, and the earliest of several.
    pub fn best(&self) -> Option<&Run> {
        self.all.iter().rev().filter(|run| run.score() > 0).max_by_key(|run| run.score())
    }
}

impl Stored for Runs {
    const PREFIX: &str = "runs:";
    const BACKUP_PART: Option<&str> = Some("runs");
    const BACKUP_VERSION: Version = Version::TRAINING;
    const URGENCY: Option<Urgency> = Some(Urgency::Begun);

    fn name(&self) -> String {
        self.kind.name().into()
    }

    fn read(name: &str, text: &str) -> Result<Self, Unreadable> {
        let all = Version::NEWEST.read_lines(text, Run::parse)?;
        Ok(Self { kind: Kind::named(name).ok_or(Unreadable::Damaged)?, all })
    }

    fn write(&self) -> String {
        Version::TRAINING.write_lines(&mut self.all.iter().map(Run::line))
    }

    /// Of two copies of a run, the one that has come further stands.
    fn merge(mut self, other: Self) -> Self {
        for theirs in other.all {
            match self.all.binary_search_by_key(&theirs.id, |run| run.id) {
                Ok(same) if theirs.passes.supersedes(&self.all[same].passes) => {
                    self.all[same] = theirs
                }
                Ok(same) if theirs.passes == self.all[same].passes => {
                    self.all[same].ungraded = self.all[same].ungraded.or(theirs.ungraded);
                }
                Ok(_) => {}
                Err(place) => self.all.insert(place, theirs),
            }
        }
        self
    }

    /// A transfer has the best run, the one in progress, and the latest, which the other device may
    /// still have in progress.
    fn transfer(storage: &mut Storage) -> Vec<String> {
        let sent = |runs: Self| {
            let kept = [runs.best(), runs.open(), runs.all.last()];
            let all = runs.all.iter().filter(|run| kept.contains(&Some(run))).cloned().collect();
            Self { all, ..runs }.to_backup()
        };
        Self::all(storage, "").into_iter().map(sent).collect()
    }

    fn import(imported: Vec<Self>, storage: &mut Storage, added: &mut Added) {
        for runs in imported {
            let (kind, before) = (runs.kind, Self::load(storage, runs.kind));
            runs.save_merged(storage, Self::merge);
            let is_new = |run: &&Run| before.with_id(run.id) != Some(run);
            added.count("runs", Self::load(storage, kind).all.iter().filter(is_new).count());
        }
    }
}
