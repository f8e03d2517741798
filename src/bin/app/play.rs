//! The state of the play screen, and how the player's moves change it.

use crate::action::{Action, Move};
use crate::browser::{clock, host, share};
use hunch::coach::messages::Request;
use hunch::code::Code;
use hunch::games::Kind;
use hunch::modes::Mode;
use hunch::notebook::Notebook;
use hunch::player::record::Origin;
use hunch::puzzle::{Puzzle, Setup};
use hunch::round::Round;
use hunch::table::{House, Table};

/// Why a board is on the screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To be played.
    Game,
    /// To show a game from the history.
    Past,
    /// To take a secret for a friend, who will play with these settings.
    Compose(Setup),
    /// To take the guesses of a game that is played elsewhere.
    Assist,
}

/// What the player has asked of the coach.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Asked {
    /// The coach stays silent.
    Nothing,
    /// A hint, with or without the list of secrets and the best guess.
    Hint { list: bool, best: bool },
    /// The review of the finished game.
    Review,
}

impl Asked {
    /// The first step of a hint.
    pub const NUDGE: Self = Self::Hint { list: false, best: false };

    /// Tells whether the secrets are to be listed.
    pub fn wants_list(self) -> bool {
        matches!(self, Self::Hint { list: true, .. })
    }

    /// Tells whether the best guess is to be shown.
    pub fn wants_best(self) -> bool {
        matches!(self, Self::Hint { best: true, .. })
    }
}

/// A board and what is open around it.
pub struct Play {
    /// The game and the guess being entered.
    pub table: Table,
    /// Why the board is on the screen.
    pub purpose: Purpose,
    /// The game of whoever sent this challenge.
    pub rival: Option<Round>,
    /// What the player has asked of the coach.
    pub asked: Asked,
    /// The assistant's notes.
    pub notebook: Option<Notebook>,
    /// The notes that New game cleared, while they can be brought back.
    pub cleared: Option<Notebook>,
    /// The guesses that the coach takes against this adversary, once that is known.
    pub to_beat: Option<u32>,
    /// A passing message that stands in for the headline until the next move.
    pub note: Option<&'static str>,
    /// The link on offer to a friend, and whether it carries the player's guesses.
    pub invitation: Option<(String, bool)>,
    /// Text for the player to select, and whether it was copied too.
    pub shared: Option<(String, bool)>,
}

impl Play {
    /// Shows a table with nothing open around it.
    pub fn new(table: Table, purpose: Purpose) -> Self {
        let (asked, notebook) = (Asked::Nothing, None);
        Self {
            table,
            purpose,
            asked,
            notebook,
            cleared: None,
            rival: None,
            to_beat: None,
            note: None,
            invitation: None,
            shared: None,
        }
    }

    /// Returns a board on which to carry on with a round, off the record.
    pub fn practice(house: &mut House, round: Round) -> Self {
        Self::new(Table::new(house.begin(Origin::Practice, round)), Purpose::Game)
    }

    /// Returns a board of one row, on which to enter a secret for a friend.
    pub fn composer(house: &mut House, setup: Setup) -> Self {
        let round = Round::new(Puzzle::new(Setup { limit: Some(1), ..setup }, Code::default()));
        Self { purpose: Purpose::Compose(setup), ..Self::practice(house, round) }
    }

    /// Returns a board of one row, on which to enter the guesses of a game played elsewhere.
    #[inline(never)]
    pub fn assistant(house: &mut House, notebook: Notebook) -> Self {
        let board = Self::composer(house, notebook.setup);
        Self { purpose: Purpose::Assist, asked: Asked::NUDGE, notebook: Some(notebook), ..board }
    }

    /// Returns the settings that the board stands for.
    pub fn setup(&self) -> Setup {
        match (self.purpose, &self.notebook) {
            (Purpose::Compose(setup), _) | (_, &Some(Notebook { setup, .. })) => setup,
            _ => *self.round().setup(),
        }
    }

    /// Returns the question that the coach's panel needs answered.
    pub fn question(&self) -> Option<Request> {
        let turns =
            || self.notebook.as_ref().map_or(self.round().clues(), |notes| notes.turns.clone());
        let wants_score = self.setup().mode == Mode::Adversary && self.to_beat.is_none();
        match self.asked {
            Asked::Nothing => wants_score.then(|| Request::Duel(self.setup())),
            Asked::Hint { .. } => Some(Request::Hint(self.setup(), turns())),
            Asked::Review => Request::review(self.round()),
        }
    }

    /// Returns the round on the board.
    pub fn round(&self) -> &Round {
        self.table.round()
    }

    /// Returns which game is on the board.
    pub fn kind(&self) -> Kind {
        self.table.record.kind()
    }

    /// Tells whether the board holds the free game.
    pub fn is_free(&self) -> bool {
        self.purpose == Purpose::Game && self.table.record.origin == Origin::Free
    }

    /// Takes in what other tabs have done to the game.
    pub fn sync(&mut self, house: &mut House) {
        if self.purpose == Purpose::Game {
            self.closing_stale_panels(house, &|play, house| play.table.sync(house));
        }
    }

    /// Makes a move.
    pub fn apply(&mut self, house: &mut House, action: &Move) {
        self.note = None;
        self.closing_stale_panels(house, &|play, house| play.make(house, action));
        if self.table.is_thinking() && matches!(action, Move::Enter | Move::Submit | Move::Think) {
            clock::soon(Action::Play(Move::Think));
        }
    }

    /// Makes a change, and closes the panels if the position that they spoke of has gone.
    fn closing_stale_panels(&mut self, house: &mut House, change: &dyn Fn(&mut Self, &mut House)) {
        let (before, draft) = (self.round().clone(), self.table.draft.clone());
        change(self, house);
        // While a secret is being set, the link on offer is to what has been entered.
        if self.table.draft.text() != draft.text() {
            (self.invitation, self.shared) = (None, None);
        }
        if *self.round() != before {
            (self.invitation, self.shared, self.asked) = (None, None, Asked::Nothing);
            // The end of a riddle shows how its clues narrowed the field.
            if self.round().is_over() && self.setup().mode.is_riddle() {
                self.asked = Asked::Review;
            }
        }
    }

    /// Does what a move asks.
    fn make(&mut self, house: &mut House, action: &Move) {
        match action {
            Move::Edit(edit) => self.table.edit(house, edit),
            Move::Enter | Move::Submit => match self.purpose {
                Purpose::Game => self.table.submit(house),
                Purpose::Compose(setup) => self.compose(house, setup),
                Purpose::Assist => self.note_guess(house),
                Purpose::Past => {}
            },
            Move::Ask(asked) => {
                if matches!(asked, Asked::Hint { .. }) {
                    self.table.take_hint(house);
                }
                (self.asked, self.invitation, self.shared) = (*asked, None, None);
            }
            Move::Cycle(turn, part) => self.amend(house, &|notes| notes.cycle(*turn, *part)),
            Move::Forget(turn) => self.amend(house, &|notes| notes.remove(*turn)),
            Move::Think => self.table.think_on(house),
            Move::GiveUp => self.table.give_up(house),
            Move::Repeat => self.table.repeat_last(house),
            Move::Undo => match self.cleared.take() {
                Some(notebook) => {
                    notebook.save(&mut house.vault);
                    *self = Self::assistant(house, notebook);
                }
                None => self.table.undo(house),
            },
            Move::Challenge(with_guesses) => self.invite(&self.round().clone(), *with_guesses),
            Move::Share(text) => share::share(text.clone()),
            Move::Copy(text) => share::copy(text.clone()),
            Move::Shared(text, copied) => self.shared = Some((text.clone(), *copied)),
        }
    }

    /// Adds the entered row to the assistant's notes. Its word need not be in our list.
    #[inline(never)]
    fn note_guess(&mut self, house: &mut House) {
        match self.round().rules().read(self.table.draft.text()) {
            Ok(guess) => {
                self.amend(house, &|notes| notes.add(guess));
                self.table = Table::new(self.table.record.clone());
            }
            Err(refusal) => self.table.refuse(refusal),
        }
    }

    /// Changes the assistant's notes, and saves them.
    fn amend(&mut self, house: &mut House, change: &dyn Fn(&mut Notebook)) {
        if let Some(notebook) = &mut self.notebook {
            change(notebook);
            notebook.save(&mut house.vault);
            self.cleared = None;
        }
    }

    /// Turns the entered row into a challenge link.
    #[inline(never)]
    fn compose(&mut self, house: &House, setup: Setup) {
        if let Some(secret) = self.table.checked_guess(house) {
            self.invite(&Round::new(Puzzle::chosen(setup, secret, &house.dictionary)), false);
        }
    }

    /// Offers the link to a round's puzzle.
    #[inline(never)]
    fn invite(&mut self, round: &Round, with_guesses: bool) {
        let link =
            host::public_address().map(|at| hunch::share::challenge(round, with_guesses, &at));
        (self.invitation, self.shared) = (Some((link.unwrap_or_default(), with_guesses)), None);
    }
}
