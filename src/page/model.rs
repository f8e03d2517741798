//! What every screen says about itself. `docs/extending.md` shows how to write one.

use super::common::Page;
use super::effect::Download;
use super::exercise::Exercise;
use crate::coach::protocol::Request;
use crate::format::Route;
use crate::games::Game;
use crate::play::Setup;
use crate::words::Spelled;

/// The state of one screen. One that has actions also has an `update`, which returns a `Next`.
pub trait ScreenModel {
    /// Returns what the screen needs now. The page sends for whatever is not at hand.
    fn needs(&self, _page: &Page) -> Needs {
        Needs::default()
    }

    /// Takes in something that has happened around the screen.
    fn notice(&mut self, _event: Event, _page: &mut Page) -> Next {
        Next::Unchanged
    }

    /// Tells whether a player who comes back should find the screen as they left it.
    fn is_remembered(&self) -> bool {
        false
    }
}

/// What a screen needs from outside the app.
#[derive(Default)]
pub struct Needs {
    /// The game whose words must be at hand before the screen can be shown.
    pub words: Option<Game>,
    /// Files that the screen is shown without until they come.
    pub files: Vec<Download>,
    /// The one question that the coach should be working on.
    pub question: Option<Request>,
    /// The words that are spelt as whoever set them wrote them.
    pub spellings: Vec<Spelled>,
}

impl Needs {
    /// Returns the same with a question and the words that it takes, unless there is one already.
    pub fn or_asking(self, question: Option<&Request>) -> Self {
        let game = question.and_then(Request::setup).map(|setup| setup.game);
        Self { words: self.words.or(game), question: self.question.or(question.cloned()), ..self }
    }
}

/// Something that happens around a screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It has just been put on show.
    Opened,
    /// It is on show because the page was reloaded.
    Reloaded,
    /// What is stored may have changed.
    SavesChanged,
    /// A second has passed.
    Second,
    /// A second has passed, and with it, midnight.
    NewDay,
    /// The coach has come further with the screen's question.
    CoachReplied,
    /// The words that the screen was waiting for are at hand.
    WordsArrived,
    /// The browser has declined to promise that it will keep the saves.
    SavesAtRisk,
    /// The player wants whatever failed to be tried again.
    Retry,
}

/// What the page is to do once a screen has taken an action or an event.
pub enum Next {
    /// Nothing: the screen looks as it did.
    Unchanged,
    /// Draws the row that is being entered again, as nothing else has changed.
    RowChanged,
    /// Draws the screen again.
    Changed,
    /// Opens the same address afresh.
    Reopen,
    /// Goes to an address, as a new step in the browser's history.
    Visit(Route),
    /// Goes to an address in place of this one.
    Redirect(Route),
    /// Goes a step back, to the address before this one.
    Back,
    /// Treats the screen as a new one, which has this address.
    Become(Route),
    /// Starts a free game with these settings, as soon as there is a puzzle for it.
    NewGame(Setup),
    /// Puts an exercise on the board, at the same address.
    Exercise(Box<Exercise>),
}

impl Next {
    /// Returns `Changed` if something has changed, and otherwise `Unchanged`.
    pub fn changed_if(has_changed: bool) -> Self {
        if has_changed { Self::Changed } else { Self::Unchanged }
    }

    /// Returns the same, but `Changed` in place of `Unchanged` if something else has changed.
    pub fn or_changed(self, has_changed: bool) -> Self {
        if matches!(self, Self::Unchanged) { Self::changed_if(has_changed) } else { self }
    }
}

/// How the player came to an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// By a link, or by opening the page there.
    Link,
    /// By Back or Forward.
    Return,
    /// By a button of the screen before.
    Button,
}
