//! The parts of the play screen, from top to bottom.

use super::board::BoardView;
use super::card::Card;
use super::exercise::ExerciseView;
use crate::format::Route;
use crate::games::{Kind, Objection};
use crate::page::screens::play::action::{Move, PlayAction};
use crate::page::screens::play::panel::Asked;
use crate::page::screens::play::row::ActiveRow;
use crate::play::{ListedGuess, Setup, Status};
use crate::scoring::{Code, Turn};
use crate::text::{Text, caption, sentences};

/// All that the play screen shows, but for the row that is being entered.
pub struct PlayView {
    /// The settings that the board stands for.
    pub setup: Setup,
    /// How far the game has come.
    pub status: Status,
    /// What is being played.
    pub title: Title,
    /// What the player can do beside guessing.
    pub actions: Actions,
    /// The way to today's puzzle, if the one on the board has just given way to it.
    pub new_day: Option<Route>,
    /// Whether the liar's daily puzzle is on offer.
    pub offers_liar: bool,
    /// Which word of a set this is, and the percentage of the set that is done.
    pub set_strip: Option<(String, usize)>,
    /// The way to the same activity in each other game, until it has begun.
    pub other_games: Option<fn(Kind) -> Route>,
    /// The points of two players.
    pub scoreboard: Option<Scoreboard>,
    /// The live message.
    pub message: Message,
    /// The score to beat, and the rules in force if there are any beyond the usual.
    pub rules: String,
    /// Whether the game's marks are explained.
    pub has_legend: bool,
    /// Whether the board has a bare letter that the secret does have, but less often.
    pub has_spare_letter: bool,
    /// How the adversary stands.
    pub duel: Option<Duel>,
    /// The guesses whose clues the player gives.
    pub clue_list: Option<ClueList>,
    /// The board.
    pub board: Option<BoardView>,
    /// What takes the place of the board while the coach guesses.
    pub prompt: Option<Prompt>,
    /// The result.
    pub card: Option<Card>,
    /// What is open beside the board.
    pub panel: PanelView,
    /// What there is to know before the game's own rules.
    pub introduction: Option<String>,
}

impl PlayView {
    /// Returns a view that names a game's settings, and has nothing else in it yet.
    pub(in crate::page::screens::play) fn new(
        setup: Setup,
        status: Status,
        row: &ActiveRow,
        text: Text,
    ) -> Self {
        Self {
            setup,
            status,
            title: Title::Options(text.setup(&setup)),
            actions: Actions {
                has_hint: false,
                has_rules: false,
                give_up: None,
                next: Some((text.new_game(), PlayAction::NewGame)),
            },
            new_day: None,
            offers_liar: false,
            set_strip: None,
            other_games: None,
            scoreboard: None,
            message: Message {
                objection: row.objection,
                refusal: row.refusal_message(text),
                repeats: row.refusals,
                ..Message::default()
            },
            rules: text.rules(&setup),
            has_legend: false,
            has_spare_letter: false,
            duel: None,
            clue_list: None,
            board: None,
            prompt: None,
            card: None,
            panel: PanelView::default(),
            introduction: None,
        }
    }

    /// Tells whether there are clues to sum up, or will be.
    pub fn has_summary(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.is_open() && board.submit_label.is_none())
    }

    /// Sums up what the clues have shown, if the player is guessing.
    pub(in crate::page::screens::play) fn summary(&self, text: Text) -> Option<String> {
        let board = self.board.as_ref().filter(|_| self.has_summary())?;
        if let Some(list) = &self.clue_list {
            let turns: Vec<Turn> = list.rows.iter().map(|row| row.turn).collect();
            return Some(text.known(&self.setup, &turns));
        }
        let known = match board.panes.is_empty() {
            true => text.known(&self.setup, &board.turns),
            false => text.known_on_boards(&board.game, &board.panes, &board.dead_letters()),
        };
        Some(sentences(&[&known, &text.turns_left(board.turns_left)]))
    }

    /// Puts the name of an activity before that of its settings.
    pub(in crate::page::screens::play) fn name(&mut self, activity: &str, text: Text) {
        self.title = Title::Options(caption(&[activity, &text.setup(&self.setup)]));
    }
}

/// The row of buttons below the board.
pub struct Actions {
    /// Whether a hint can be asked for.
    pub has_hint: bool,
    /// Whether it points to the instructions, as it does until the first clue.
    pub has_rules: bool,
    /// The label and the move of the button that ends the game and shows its answers.
    pub give_up: Option<(&'static str, Move)>,
    /// The label and the action of its last button.
    pub next: Option<(&'static str, PlayAction)>,
}

/// The one control above the board, which says what is being played.
pub enum Title {
    /// The name of the settings, which opens the sheet.
    Options(String),
    /// The name of a daily puzzle, which leads to its calendar.
    Daily(String, Route),
    /// The title of a set, which leads to its overview.
    Set(String, Route),
    /// A link back, and the title that follows it.
    Back(&'static str, Route, &'static str),
    /// A button back.
    Leave(&'static str, PlayAction),
}

/// The live message above the board.
#[derive(Default)]
pub struct Message {
    /// What became of the last game.
    pub(in crate::page::screens::play) news: &'static str,
    /// How this one stands.
    pub(in crate::page::screens::play) body: String,
    /// Why the last move was not taken.
    pub(in crate::page::screens::play) objection: Option<Objection>,
    /// That in words, which are said in place of all else.
    pub refusal: Option<String>,
    /// Changes each time that it is to be said again, in the same words or not.
    pub repeats: u32,
    /// Whether Undo stands beside it.
    pub can_undo: bool,
}

impl Message {
    /// Returns what it says.
    pub fn text(&self) -> String {
        self.refusal.clone().unwrap_or_else(|| sentences(&[self.news, &self.body]))
    }

    /// Has it say just one thing, unless there is a refusal.
    pub(in crate::page::screens::play) fn say(&mut self, sentence: &str) {
        (self.news, self.body) = ("", sentence.into());
    }
}

/// The points of two players.
pub struct Scoreboard {
    /// Each player's.
    pub scores: [u32; 2],
    /// Who has the phone.
    pub holder: usize,
    /// Whether the secret that is being guessed can be set again.
    pub can_set_again: bool,
}

/// How the adversary stands.
pub struct Duel {
    /// Its secrets that are left, in words.
    pub left: String,
    /// Those as thousandths of all.
    pub share: usize,
    /// How many guesses the coach takes, in words, once that is known.
    pub to_beat: Option<String>,
}

/// Guesses whose clues the player gives, oldest first.
pub struct ClueList {
    /// The guesses.
    pub rows: Vec<ClueRow>,
    /// Whether each clue can be changed, and each guess removed.
    pub is_editable: bool,
    /// How the secrets have dwindled, while the coach is guessing among them.
    pub dwindling: Option<Dwindling>,
}

/// One guess of that list.
pub struct ClueRow {
    /// The guess and its clue.
    pub turn: Turn,
    /// Whether the clue cannot be right.
    pub is_conflict: bool,
}

/// How the secrets have dwindled.
pub struct Dwindling {
    /// How many are possible, once the coach has counted.
    pub count: Option<u32>,
    /// The latest count as thousandths of the first, on a logarithmic scale.
    pub breadth: usize,
    /// Each count so far, in words, once there has been an answer.
    pub history: Option<String>,
}

/// What a player whose secret the coach is guessing is shown, or asked.
pub enum Prompt {
    /// The coach is choosing a guess.
    Thinking,
    /// A guess awaits its clue.
    Guess {
        /// The guess, and its clue so far.
        turn: Turn,
        /// Whether there are clues that the coach could check against the secret.
        can_check: bool,
    },
    /// A clue was wrong.
    Slip {
        /// The secret.
        secret: Code,
        /// The guess, with the clue that it was given.
        given: Turn,
        /// The guess, with the clue that it should have had.
        right: Turn,
    },
}

/// What is open beside the board.
#[derive(Default)]
pub struct PanelView {
    /// An exercise's part, which takes the place of all the rest.
    pub exercise: Option<ExerciseView>,
    /// Whether all that it holds is the way to the review.
    pub offers_review: bool,
    /// The signed challenge to a secret that the player has just set.
    pub invitation: Option<Route>,
    /// Whether the game on the board has a result.
    pub has_result: bool,
    /// The player's game beside those of friends.
    pub contest: Option<Contest>,
    /// What the player has asked of the coach.
    pub asked: Asked,
    /// The clues on the board, if they are not the player's to change.
    pub clues: Option<Vec<ListedGuess>>,
    /// The number of the newest guess, while its clue is neither set nor confirmed.
    pub unset: Option<usize>,
    /// Whether a clue has just been tapped, and may still be half set.
    pub is_settling: bool,
    /// The board that a hint's count and list are of, if there are several.
    pub chosen: Option<usize>,
}

/// Some goes at one puzzle, side by side.
pub struct Contest {
    /// The sentence above them.
    pub lead: String,
    /// Each under its heading.
    pub sides: Vec<(String, Vec<ListedGuess>)>,
}
