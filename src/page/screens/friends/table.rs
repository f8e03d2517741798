//! The friends' table, and all else that has come by link.

use super::link_field::LinkField;
use crate::format::{PlayerId, Route};
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::page::recent_reviews;
use crate::player::friends::exchanges::Exchanges;
use crate::player::friends::table::FriendsTable;
use crate::player::friends::{own_results, reports};
use crate::player::items::pupil::Pupil;
use crate::player::items::saved_set::SavedSet;
use crate::player::stats::skill::Recent;
use crate::player::store::storage::Storage;

/// How many challenges and sets are shown at first, and how many more at each request.
const LISTED: (usize, usize) = (5, 20);

/// The friends' table, and all else that has come by link.
pub struct FriendsScreen {
    /// The last seven days.
    pub table: FriendsTable,
    /// The latest challenges.
    pub exchanges: Exchanges,
    /// Every word set, the latest first, each with how many results of it have come.
    pub sets: Vec<(SavedSet, usize)>,
    /// How many of those are shown.
    pub listed: usize,
    /// The field for links.
    pub field: LinkField,
    /// Whether the table that is shared has the player in it.
    pub shares_player: bool,
    /// Whether it has just proved too large for a link.
    pub is_too_large: bool,
    /// The player's results of today, whose Skill the table shows.
    own: Recent,
}

/// What the player can do on that screen.
#[derive(Clone, Debug)]
pub enum FriendsAction {
    /// Files or opens the links in some text.
    Open(String),
    /// Says whether the table that is shared has a friend in it, or with none, the player.
    Include(Option<PlayerId>, bool),
    /// Shares the table.
    ShareTable,
    /// Shows more of the challenges and sets.
    ShowMore,
}

/// Returns every set, the latest first, each with how many results of it have come.
fn sets(storage: &mut Storage) -> Vec<(SavedSet, usize)> {
    let sets = SavedSet::latest_first(storage).into_iter();
    sets.map(|set| (set.clone(), storage.keys(&Pupil::keys_of_set(set.id)).len())).collect()
}

impl FriendsScreen {
    /// Opens the screen.
    pub(in crate::page::screens) fn open(page: &mut Page) -> Self {
        Self::load(LinkField::open(page), LISTED.0, page)
    }

    /// Returns the screen as storage now has it.
    fn load(field: LinkField, listed: usize, page: &mut Page) -> Self {
        let (storage, today) = (&mut page.env.storage, page.day.date);
        let own = Vec::from_iter(own_results(storage, today).into_iter().map(|result| result.1));
        Self {
            table: FriendsTable::load(storage, today),
            exchanges: Exchanges::load(storage, None, listed),
            sets: sets(storage),
            own: Recent::of(&own, &|_| true, storage),
            listed,
            field,
            shares_player: true,
            is_too_large: false,
        }
    }

    /// Takes in what has been stored since.
    fn reload(&mut self, page: &mut Page) {
        let loaded = Self::load(std::mem::take(&mut self.field), self.listed, page);
        *self = Self { shares_player: self.shares_player, ..loaded };
    }

    /// Returns the table that Share would send.
    pub fn shared(&self) -> FriendsTable {
        self.table.shared(self.shares_player)
    }

    /// Carries out an action.
    pub(in crate::page::screens) fn update(
        &mut self,
        action: FriendsAction,
        page: &mut Page,
    ) -> Next {
        let mut next = Next::Changed;
        page.shared = None;
        match action {
            FriendsAction::Open(text) => next = self.field.take(&text, &Route::Friends, page),
            FriendsAction::Include(None, is_in) => self.shares_player = is_in,
            FriendsAction::Include(Some(id), is_in) => {
                for friend in self.table.friends().filter(|friend| friend.id() == id) {
                    friend.leave_out(&mut page.env.storage, page.env.clock.now(), !is_in);
                }
            }
            FriendsAction::ShareTable => return self.share(page),
            FriendsAction::ShowMore => self.listed += LISTED.1,
        }
        self.reload(page);
        next
    }

    /// Shares the standings, with the scores of all who are included.
    fn share(&mut self, page: &mut Page) -> Next {
        page.ensure_id();
        let table = self.shared();
        match reports::table_link(&table, &page.signature()) {
            Some(link) => {
                page.share(page.text().shared_table(&table, page.settings.name.as_ref()), link)
            }
            None => self.is_too_large = true,
        }
        Next::Changed
    }
}

impl ScreenModel for FriendsScreen {
    fn needs(&self, page: &Page) -> Needs {
        Needs {
            words: self.field.needs().words,
            ..recent_reviews::needs(&self.own, usize::MAX, page)
        }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::Opened => page.is_asking_name = page.settings.name.is_none(),
            Event::SavesChanged | Event::NewDay => self.reload(page),
            Event::WordsArrived => {
                self.field.take_words(page);
                self.reload(page);
            }
            Event::CoachReplied if page.coach.review().is_some() => {
                recent_reviews::hear(&mut self.own, usize::MAX, page);
                self.table = FriendsTable::load(&mut page.env.storage, page.day.date);
            }
            _ => return Next::Unchanged,
        }
        Next::Changed
    }
}
