//! The player against one friend, and what they can decide about them.

use crate::format::{Name, PlayerId, Route};
use crate::games::Game;
use crate::page::common::Page;
use crate::page::model::{Event, Needs, Next, ScreenModel};
use crate::player::friends::exchanges::Exchanges;
use crate::player::friends::head_to_head::HeadToHead;
use crate::player::friends::people::{Person, people};

/// How many puzzles and challenges are shown at first, and how many more at each request.
const LISTED: (usize, usize) = (6, 20);

/// What the player is asked before it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether the friend is the same person as the one who has this id.
    Join(PlayerId),
    /// Whether to remove the friend.
    Remove,
    /// Whether the friend is the player, on another device.
    Claim,
}

/// One friend.
pub struct FriendScreen {
    /// Who they are.
    pub friend: Person,
    /// The other friends, whom they can be joined with.
    pub others: Vec<Person>,
    /// Their daily puzzles, beside the player's.
    pub head_to_head: HeadToHead,
    /// The latest challenges between the two.
    pub exchanges: Exchanges,
    /// How many of the puzzles are shown.
    pub listed: usize,
    /// What the player is being asked.
    pub question: Option<Question>,
    /// The game whose words are needed to make their games the player's.
    awaited: Option<Game>,
}

/// What the player can do on that screen.
#[derive(Clone, Debug)]
pub enum FriendAction {
    /// Gives the friend a name of the player's own. A blank one goes back to theirs.
    Rename(String),
    /// Takes back every join.
    Separate,
    /// Asks a question, or withdraws it.
    Ask(Option<Question>),
    /// Says yes to it.
    Confirm,
    /// Shows more of the puzzles and challenges.
    ShowMore,
}

impl FriendScreen {
    /// Opens the screen of the friend who has an id, if there is one.
    pub(in crate::page::screens) fn open(id: PlayerId, page: &mut Page) -> Option<Self> {
        Self::load(id, LISTED.0, page)
    }

    /// Returns that screen as storage now has it.
    fn load(id: PlayerId, listed: usize, page: &mut Page) -> Option<Self> {
        let storage = &mut page.env.storage;
        let mut others = people(storage);
        let friend = others.remove(others.iter().position(|person| person.ids.contains(&id))?);
        Some(Self {
            head_to_head: HeadToHead::load(storage, &friend, page.day.date),
            exchanges: Exchanges::load(storage, Some(&friend), listed),
            friend,
            others,
            listed,
            question: None,
            awaited: None,
        })
    }

    /// Takes in what has been stored since, and leaves for the table if the friend has gone.
    fn reload(&mut self, page: &mut Page) -> Next {
        let Some(loaded) = Self::load(self.friend.id(), self.listed, page) else {
            return Next::Redirect(Route::Friends);
        };
        *self = Self { awaited: self.awaited, ..loaded };
        Next::Changed
    }

    /// Makes the friend's games, ids and name the player's, as soon as the words for that are at hand.
    fn claim(&mut self, page: &mut Page) {
        let filed = page.filing().claim(&self.friend);
        page.reload();
        if page.settings.name.is_none() && filed.lacked.is_none() {
            page.sign(self.friend.signature().name.clone());
        }
        self.awaited = filed.lacked;
        page.filed = filed.lacked.is_none().then_some(filed);
    }

    /// Carries out an action.
    pub(in crate::page::screens) fn update(
        &mut self,
        action: FriendAction,
        page: &mut Page,
    ) -> Next {
        let (storage, now) = (&mut page.env.storage, page.env.clock.now());
        match action {
            FriendAction::Rename(name) => self.friend.rename(storage, now, Name::new(&name)),
            FriendAction::Separate => self.friend.separate(storage, now),
            FriendAction::Ask(question) => {
                self.question = question;
                return Next::Changed;
            }
            FriendAction::Confirm => match self.question {
                Some(Question::Remove) => self.friend.remove(storage, now),
                Some(Question::Join(id)) => {
                    let other = self.others.iter().find(|other| other.id() == id);
                    other.inspect(|other| self.friend.join(storage, now, other));
                }
                Some(Question::Claim) => self.claim(page),
                None => {}
            },
            FriendAction::ShowMore => self.listed += LISTED.1,
        }
        self.reload(page)
    }
}

impl ScreenModel for FriendScreen {
    fn needs(&self, _: &Page) -> Needs {
        Needs { words: self.awaited, ..Needs::default() }
    }

    fn notice(&mut self, event: Event, page: &mut Page) -> Next {
        match event {
            Event::WordsArrived => self.claim(page),
            Event::SavesChanged | Event::NewDay => {}
            _ => return Next::Unchanged,
        }
        self.reload(page)
    }
}
