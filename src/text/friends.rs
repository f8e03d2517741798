//! Other people, and how the player compares with them.

use super::catalogue::Text;
use super::pieces::{caption, sentences};
use crate::format::{Name, WordSet};
use crate::play::{Attempt, Provenance, Score, Setup, Taken};
use crate::player::friends::Label;
use crate::player::friends::filing::{MOST_PUPILS, TooMany};
use crate::player::friends::people::MOST_FRIENDS;
use crate::player::friends::rivals::Rival;
use crate::player::friends::table::{FriendsTable, Place, Row, Standing};

impl Text {
    /// Names a friend, to begin a sentence or to head a row or a column.
    pub fn friend(self, label: &Label) -> String {
        self.person(label, self.your_friend())
    }

    /// Names a person apart from any namesake. One who has no name is called `unnamed`.
    pub fn person(self, Label { name, number }: &Label, unnamed: &str) -> String {
        let name = name.as_ref().map_or(unnamed, Name::as_str);
        number.map_or(name.into(), |number| format!("{name} ({number})"))
    }

    /// Names what sets a score apart: "hard · with hints · late".
    pub fn marks(self, score: Score) -> String {
        let hinted = self.provenance_tag(Provenance::first(score.is_hinted).name());
        let late = if score.is_on_time { "" } else { self.late_tag() };
        caption(&[&self.strictness_tag(score.rule.name()), &hinted, late])
    }

    /// Writes a score at a game with some settings, with its marks.
    pub fn marked_score(self, setup: &Setup, score: Score) -> String {
        caption(&[&self.taken(setup, score.taken), &self.marks(score)])
    }

    /// Says how the player did beside the others at one puzzle, if there are any.
    pub fn contest(self, ours: &Attempt, rivals: &[Rival]) -> Option<String> {
        Some(match rivals {
            [] => return None,
            _ if !ours.provenance.is_score() => self.no_contest(ours.provenance.name()),
            [only] => self.duel(ours.score(), only.score, &self.friend(&only.label)),
            _ => {
                let others: Vec<Taken> = rivals.iter().map(|rival| rival.score.taken).collect();
                let Place { place, among, is_shared } = Place::of(&ours.score().taken, &others);
                self.place_at_puzzle(is_shared, place, &self.rank(place), among)
            }
        })
    }

    /// Says who did better at one puzzle, the player or one friend, and who had help.
    pub fn duel(self, ours: Score, theirs: Score, friend: &str) -> String {
        let verdict = match (ours.taken.won(), theirs.taken.won()) {
            (Some(ours), Some(theirs)) if ours < theirs => &self.you_win_by(theirs - ours),
            (Some(ours), Some(theirs)) if ours > theirs => {
                &self.friend_wins_by(ours - theirs, friend)
            }
            (Some(_), None) => self.you_win(),
            (None, Some(_)) => &self.friend_wins(friend),
            _ => self.draw(),
        };
        sentences(&[verdict, &self.who_had_hints(ours.is_hinted, theirs.is_hinted, friend)])
    }

    /// Says where the player stands in the week, and how many friends have played today.
    pub fn own_standing(self, table: &FriendsTable) -> String {
        let place = table
            .own_place()
            .map(|it| self.place_in_week(it.is_shared, it.place, &self.rank(it.place), it.among));
        sentences(&[&place.unwrap_or_default(), &self.friends_played(table.friends_played_today())])
    }

    /// Returns the name that the shared table gives each of its rows. That is a friend's own, and
    /// never the player's name for them. `own` is the player's.
    pub fn shared_name<'a>(self, row: &'a Row, own: Option<&'a Name>) -> &'a str {
        let name = row.friend.as_ref().map_or(own, |friend| friend.signature().name.as_ref());
        name.map_or(self.no_name(), Name::as_str)
    }

    /// Returns the text that shares the week's standings, without its link. `own` is the player's name.
    pub fn shared_table(self, table: &FriendsTable, own: Option<&Name>) -> String {
        let heading = self.share_heading(&self.daily_number(table.today));
        let mut lines = vec![caption(&[&heading, self.last_seven_days()])];
        for Standing { place, points, row } in table.standings() {
            lines.push(format!(
                "{place}. {}",
                caption(&[self.shared_name(row, own), &self.points(points)])
            ));
        }
        lines.join("\n")
    }

    /// Returns the text that shares a go at a set, without its link.
    pub fn shared_set(self, set: &WordSet, words: &[Option<Score>], own: Option<&Name>) -> String {
        let count =
            |is_meant: fn(&Score) -> bool| words.iter().flatten().filter(|it| is_meant(it)).count();
        let (found, hinted) = (count(|it| it.taken != Taken::Lost), count(|it| it.is_hinted));
        let hints = if hinted > 0 { self.words_hinted(hinted) } else { String::new() };
        let result =
            caption(&[own.map_or("", Name::as_str), &self.found_of(found, words.len()), &hints]);
        format!("{}\n{result}", caption(&[self.site_name(), self.set_title(set)]))
    }

    /// Says which limit some links would pass.
    pub fn too_many(self, limit: TooMany) -> String {
        match limit {
            TooMany::Friends => self.too_many_friends(MOST_FRIENDS),
            TooMany::Pupils => self.too_many_pupils(MOST_PUPILS),
        }
    }
}
