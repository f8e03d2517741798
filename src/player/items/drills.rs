//! Positions to practise, and how the player has done at each.

use crate::format::{
    QueryWriter, Unreadable, Version, fingerprint, read_setup, read_turns, write_setup, write_turns,
};
use crate::games::Kind;
use crate::play::{Date, Habit, Mode, Round, Setup, Situation};
use crate::player::stats::skill::Recent;
use crate::player::store::Stored;
use crate::player::store::storage::Storage;
use crate::scoring::Code;
use crate::words::Dictionary;

/// A position to practise.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drill {
    /// The rules and the clues.
    pub situation: Situation,
    /// The secret that an answer is played against, if it is known.
    pub secret: Option<Code>,
    /// What the player guessed here in a real game, and the habit that it showed.
    pub mistake: Option<(Code, Habit)>,
    /// The player's latest try.
    pub last_try: Option<Try>,
}

/// One try at a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    /// The local date.
    pub day: Date,
    /// The milliseconds since 1970.
    pub at: u64,
    /// Whether the guess was about as good as the coach's.
    pub is_passed: bool,
}

impl Drill {
    /// Returns a position that is not from any game of the player's.
    pub fn fresh(situation: Situation) -> Self {
        Self { situation, secret: None, mistake: None, last_try: None }
    }

    /// Returns the position before a turn of a game, counting from 0, whose guess showed a habit.
    pub fn of(round: &Round, has_external_secret: bool, turn: usize, habit: Habit) -> Self {
        let game = Situation::of(round, has_external_secret);
        let mistake = Some((game.turns[turn].guess, habit));
        Self { secret: round.revealed(), mistake, ..Self::fresh(game.rewound(turn)) }
    }

    /// Returns the drill with what is stored of earlier tries at its position.
    pub fn with_history(self, storage: &mut Storage) -> Self {
        Self::named(storage, &self.name()).into_iter().fold(self, Self::merge)
    }

    /// Tells whether the drill is of words and no accepted one fits its clues, so that the coach
    /// can pass no guess. That is not known until its list is at hand.
    pub fn lacks_answer(&self, dictionary: &Dictionary) -> bool {
        let Situation { setup: Setup { game, .. }, turns, .. } = &self.situation;
        let fits = |word: &Code| turns.iter().all(|turn| game.scoring().fits(turn, word));
        let list = game.word_list().filter(|&list| dictionary.has(list));
        list.is_some_and(|list| !dictionary.words(list).accepted.iter().any(fits))
    }

    /// Tells whether the drill's one try of a day has been used.
    pub fn was_tried_on(&self, day: Date) -> bool {
        self.last_try.is_some_and(|last| last.day == day)
    }

    /// Adds the position to a query.
    fn write_position(&self, query: &mut QueryWriter) {
        let Situation { setup, has_external_secret, turns } = &self.situation;
        query.put("game", &setup.game.kind().name());
        write_setup(setup, query);
        query.put_flag("elsewhere", *has_external_secret);
        write_turns(turns, query);
    }

    /// Returns a number that stands for its position alone.
    pub fn fingerprint(&self) -> u64 {
        let mut query = QueryWriter::default();
        self.write_position(&mut query);
        fingerprint(&query.finish())
    }

    /// Stores the drill, merged with any stored copy.
    pub fn keep(self, storage: &mut Storage) {
        self.save_merged(storage, Self::merge);
    }

    /// Tells whether the drill was last tried with this result.
    pub fn was(&self, is_passed: bool) -> bool {
        self.last_try.is_some_and(|last| last.is_passed == is_passed)
    }

    /// Tells whether the drill has yet to be tried, or was missed on another day.
    pub fn is_due(&self, today: Date) -> bool {
        self.last_try.is_none_or(|last| !last.is_passed && last.day != today)
    }
}

impl Stored for Drill {
    const PREFIX: &str = "drill:";
    const BACKUP_PART: Option<&str> = Some("drills");

    /// Its position alone decides its name.
    fn name(&self) -> String {
        format!("{}:{:x}", self.situation.setup.game.kind().name(), self.fingerprint())
    }

    fn write(&self) -> String {
        let mut query = Version::holding(&self.situation.setup).begin();
        self.write_position(&mut query);
        query.put_list("answer", self.secret.iter());
        if let Some((guess, habit)) = self.mistake {
            query.put("played", &guess);
            query.put("habit", &habit.name());
        }
        if let Some(Try { day, at, is_passed }) = self.last_try {
            query.put("day", &day);
            query.put("at", &at);
            query.put_flag("passed", is_passed);
        }
        query.finish() + ";"
    }

    fn read(_: &str, line: &str) -> Result<Self, Unreadable> {
        let whole = line.strip_suffix(';');
        let query = Version::NEWEST.open(whole.unwrap_or(line))?;
        let read = || {
            let setup = read_setup(Kind::named(query.get("game")?)?, &query).ok()?;
            let (has_external_secret, turns) =
                (query.flag("elsewhere").ok()?, read_turns(&setup.game, &query)?);
            let [guess, secret] =
                ["played", "answer"].map(|key| setup.game.read(query.get(key)?).ok());
            let last_try = match query.get("day") {
                Some(day) => Some(Try {
                    day: Date::parse(day)?,
                    at: query.get("at")?.parse().ok()?,
                    is_passed: query.flag("passed").ok()?,
                }),
                None => None,
            };
            let mistake = guess.zip(query.get("habit").and_then(Habit::named));
            let drill = Self {
                situation: Situation { setup, has_external_secret, turns },
                secret,
                mistake,
                last_try,
            };
            (whole.is_some() && setup.mode == Mode::Classic).then_some(drill)
        };
        read().ok_or(Unreadable::Damaged)
    }

    /// The later try stands.
    fn merge(self, other: Self) -> Self {
        let tries = [other.last_try, self.last_try].into_iter().flatten();
        let last_try = tries.max_by_key(|it| (it.at, it.is_passed));
        let (secret, mistake) = (self.secret.or(other.secret), self.mistake.or(other.mistake));
        Self { secret, mistake, last_try, ..self }
    }

    fn to_backup(&self) -> String {
        self.write()
    }

    fn from_backup(line: &str) -> Result<Self, Unreadable> {
        Self::read("", line)
    }
}

/// Returns the stored drills of one game.
pub fn stored(storage: &mut Storage, kind: Kind) -> Vec<Drill> {
    Drill::all(storage, &format!("{}:", kind.name()))
}

/// Returns the drills that wait for the player: those added from a review, those that were missed,
/// and then recent mistakes, the costliest first. For one habit, those passed before today follow.
pub fn waiting(stored: &[Drill], recent: &Recent, habit: Option<Habit>, today: Date) -> Vec<Drill> {
    let mut all: Vec<Drill> = stored.iter().filter(|drill| drill.was(false)).cloned().collect();
    for (game, slip) in recent.slips() {
        let drill = Drill::of(&game.round, recent.is_external(game), slip.turn, slip.habit);
        let is_same = |other: &Drill| other.situation == drill.situation;
        if !all.iter().any(is_same) && !stored.iter().any(|it| is_same(it) && it.was(true)) {
            all.push(drill);
        }
    }
    let is_new = |drill: &&Drill| !all.iter().any(|it| it.situation == drill.situation);
    let added: Vec<Drill> =
        stored.iter().filter(|it| it.last_try.is_none()).filter(is_new).cloned().collect();
    all.splice(0..0, added);
    all.retain(|drill| drill.is_due(today));
    if let Some(habit) = habit {
        let is_old =
            |it: &&Drill| it.last_try.is_some_and(|last| last.is_passed && last.day != today);
        all.extend(stored.iter().filter(is_old).cloned());
        all.retain(|drill| drill.mistake.is_some_and(|mistake| mistake.1 == habit));
    }
    all
}
