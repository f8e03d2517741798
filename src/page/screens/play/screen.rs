//! Keeps what is open around a board in step with the moves on it.

use super::action::Move;
use super::activity::Activity;
use super::answering::Stage;
use super::assisting::Assisting;
use super::drilling::Drilling;
use super::panel::{Asked, Panel};
use super::tally::Tally;
use crate::coach::protocol::Request;
use crate::format::{Record, Route};
use crate::games::{Kind, Series};
use crate::page::common::Page;
use crate::page::cue::Cue;
use crate::page::effect::Effect;
use crate::page::environment::Environment;
use crate::page::form::Form;
use crate::page::screens::set_overview::SetProgress;
use crate::play::{Date, Mode, Situation};
use crate::player::games::saved_games::SavedGames;
use crate::player::games::slots;
use crate::scoring::{Code, Turn};
use crate::words::Dictionary;

/// A passing message that stands in for the headline until the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    /// A replay has begun.
    ReplayBegun,
    /// The end of another game led back to a game in progress.
    GameResumed,
    /// A new game has taken the board from a daily puzzle in progress.
    DailyLeft,
}

/// An activity, and what is open around it.
pub struct PlayScreen {
    /// What the player is doing.
    pub activity: Activity,
    /// What is open beside the board.
    pub panel: Panel,
    /// The new-game sheet, while it is open.
    pub sheet: Option<Form>,
    /// A passing message.
    pub note: Option<Note>,
    /// The guesses that the coach takes against this adversary, once that is known.
    pub to_beat: Option<u32>,
    /// Whether the free game is in progress, on another board than this.
    pub is_free_game_waiting: bool,
    /// Whether the daily puzzle on the board has just given way to one that is still to be played.
    pub is_new_day: bool,
    /// How the result on the board stands among the player's others, if it counts.
    pub tally: Option<Tally>,
    /// The set that the word on the board is from, and its place there.
    pub set: Option<(SetProgress, usize)>,
    pub(in crate::page) opened_on: Date,
}

impl PlayScreen {
    /// Shows an activity with nothing open around it, but for the assistant's advice.
    pub(super) fn new(activity: Activity, page: &mut Page) -> Self {
        let env = &mut page.env;
        let is_assisting = matches!(activity, Activity::Assisting(_));
        let panel = Panel::asking(if is_assisting { Asked::NUDGE } else { Asked::Nothing });
        let mut board = Self {
            activity,
            panel,
            sheet: None,
            note: None,
            to_beat: None,
            is_free_game_waiting: false,
            is_new_day: false,
            tally: None,
            set: None,
            opened_on: env.clock.today(),
        };
        board.look_around(env);
        board
    }

    /// Learns how the player stands, and what else they have to play, so that the ways on are named
    /// truly.
    pub(in crate::page) fn look_around(&mut self, env: &mut Environment) {
        let (kind, today) = (self.kind(), env.clock.today());
        self.is_free_game_waiting = !self.activity.is_free_game()
            && slots::is_free_game_in_progress(&mut env.storage, kind);
        let counts = self.activity.attempt().is_some_and(|it| it.provenance.is_score());
        let result = self.activity.record().filter(|game| counts && game.round.is_over());
        self.tally = result.map(|game| Tally::of(game, &mut env.storage, today));
        let is_overtaken = |game: &Record| {
            game.is_on_time()
                && game.day < today
                && (self.opened_on == game.day || today.index() - game.day.index() == 1)
        };
        self.is_new_day = matches!(self.activity, Activity::Playing(_))
            && self.activity.record().is_some_and(is_overtaken)
            && !SavedGames::has_daily_result(&mut env.storage, self.series(), today);
        if let Some((progress, _)) = &mut self.set {
            progress.reload(&mut env.storage);
        }
    }

    /// Returns where a word of a set leads on to: the next that is unfinished, or the overview.
    pub fn next_in_set(&self) -> Option<Route> {
        let (progress, index) = self.set.as_ref()?;
        Some(progress.route(progress.unfinished_from(index + 1)))
    }

    /// Returns the series whose daily puzzles are most like the game on the board.
    pub fn series(&self) -> Series {
        self.activity.setup().daily_series()
    }

    /// Marks the game as one that the coach helped with, now that a hint has been shown.
    pub(in crate::page) fn note_hint(&mut self, env: &mut Environment) {
        self.closing_stale_panels(|board| {
            if let Activity::Playing(playing) = &mut board.activity {
                playing.note_hint(env);
            }
        });
    }

    /// Returns which game is on the board.
    pub fn kind(&self) -> Kind {
        self.activity.row().game.kind()
    }

    /// Returns the question that the coach must answer for the board, if any.
    pub(in crate::page) fn question(&self) -> Option<Request> {
        let (activity, situation) = (&self.activity, self.activity.situation()?);
        let (setup, finished) = (situation.setup, activity.finished());
        let review = || {
            finished
                .as_ref()
                .and_then(|it| Request::review(&it.game.round, it.game.has_external_secret))
        };
        match (self.panel.asked, activity) {
            _ if setup.game.lacks_list() => None,
            (_, Activity::Drilling(Drilling { answer: Some(guess), .. })) => {
                Some(Request::Grade(situation, *guess))
            }
            (_, Activity::Answering(it)) => {
                (it.stage == Stage::Thinking).then_some(Request::Hint(situation))
            }
            (_, Activity::Assisting(_)) if finished.is_some() => review(),
            (Asked::Hint { .. }, _) if setup.has_several_boards() => {
                Some(Request::hint(Situation::of_boards(activity.round()?), activity.chosen()?))
            }
            (Asked::Hint { .. }, _) | (_, Activity::Drilling(_)) => Some(Request::Hint(situation)),
            (Asked::Clues, _) => review(),
            _ if setup.mode == Mode::Adversary => {
                self.to_beat.is_none().then_some(Request::Duel(setup))
            }
            _ if !setup.is_scored() => None,
            _ if finished.is_some() => review(),
            // The coach gets ahead with the review, but not until the player has made a move.
            _ if !activity.is_just_played() || !setup.is_studied() => None,
            // A range of numbers is reviewed with no search.
            _ => (!setup.game.scoring().is_order()).then_some(Request::Study(situation)),
        }
    }

    /// Returns the assistant's newest guess, if our list lacks it.
    pub fn unlisted_guess(&self, dictionary: &Dictionary) -> Option<Code> {
        let Activity::Assisting(Assisting { notes, .. }) = &self.activity else { return None };
        Some(notes.turns.last()?.guess).filter(|it| notes.setup.game.is_unlisted(it, dictionary))
    }

    /// Returns what the moves since the board was as `before` have come to, if anything.
    pub(in crate::page) fn cue_since(&self, before: &Activity) -> Option<Cue> {
        let turns = |activity: &Activity| activity.round().map_or(0, |round| round.turns().len());
        let row = self.activity.row();
        if turns(&self.activity) > turns(before) {
            // Of several boards, the one that was solved is heard, or else the chosen one.
            let solves = |turn: &Turn| row.game.scoring().is_win(turn);
            let chosen = self.activity.board_in_view().and_then(|it| it.turns().last().copied());
            let boards = self.activity.round()?.boards().iter();
            let newest = boards.filter_map(|board| board.turns().get(turns(before)));
            let heard = newest.copied().find(solves).or(chosen);
            heard.map(|turn| Cue::Turn(turn.clue, self.activity.status()))
        } else if row.refusals > before.row().refusals {
            Some(Cue::Refusal)
        } else {
            (row.draft != before.row().draft).then_some(Cue::Key)
        }
    }

    /// Takes in what other tabs have done to the game.
    pub(in crate::page) fn sync(&mut self, env: &mut Environment) {
        self.closing_stale_panels(|board| match &mut board.activity {
            Activity::Playing(playing) => playing.sync(env),
            Activity::Assisting(assisting) => assisting.sync(&mut env.storage),
            Activity::Passing(passing) => _ = passing.sync(&mut env.storage),
            Activity::Answering(answering) => _ = answering.sync(&mut env.storage),
            _ => {}
        });
        self.look_around(env);
    }

    /// Makes a move, and returns what the page must do about it.
    pub(in crate::page) fn make_on_board(
        &mut self,
        env: &mut Environment,
        made: Move,
    ) -> Vec<Effect> {
        self.note = None;
        self.change_panel(&made);
        let mut effects = Vec::new();
        let is_submit = matches!(made, Move::Enter | Move::Submit);
        let sets_thinking = is_submit || made == Move::Think;
        // A hint takes its room from the board.
        let is_hint = matches!(made, Move::Ask(Asked::Hint { .. }));
        if is_submit || is_hint || matches!(made, Move::Input(_)) {
            effects.push(Effect::ShowActiveRow);
        }
        effects.extend(is_submit.then_some(Effect::WakeCoach));
        let was_over = self.activity.status().is_over();
        self.closing_stale_panels(|board| board.pass_on(env, made));
        if self.activity.status().is_over() != was_over {
            self.look_around(env);
        }
        effects.extend((sets_thinking && self.activity.is_thinking()).then_some(Effect::ThinkSoon));
        effects
    }

    /// Does what a move asks of the panel.
    fn change_panel(&mut self, made: &Move) {
        match made {
            Move::Ask(asked) => self.panel = Panel::asking(*asked),
            Move::Challenge(with_guesses) => {
                self.activity
                    .challenge(*with_guesses)
                    .map(|challenge| self.panel.invite(challenge));
            }
            _ => {}
        }
    }

    /// Hands a move to the activity.
    fn pass_on(&mut self, env: &mut Environment, made: Move) {
        match &mut self.activity {
            Activity::Playing(playing) => playing.make(env, made),
            Activity::Replaying(replaying) => replaying.make(env, made),
            Activity::Recalling(recalling) => recalling.make(made),
            Activity::Assisting(assisting) => assisting.make(&mut env.storage, made),
            Activity::Drilling(drilling) => drilling.make(env, made),
            Activity::Passing(passing) => passing.make(env, made),
            Activity::Answering(answering) => answering.make(&mut env.storage, made),
            Activity::Composing(composing) => {
                if let Some(challenge) = composing.make(env, made) {
                    self.panel.invite(challenge);
                }
            }
        }
    }

    /// Makes a change, and closes the panels if the position that they spoke of has gone.
    fn closing_stale_panels(&mut self, change: impl FnOnce(&mut Self)) {
        let (round, draft) = (self.activity.round().cloned(), self.activity.row().draft.text());
        change(self);
        if self.activity.round() != round.as_ref() {
            // The end of a riddle shows how its clues narrowed the field.
            let is_solved =
                self.activity.status().is_over() && self.activity.setup().mode.is_riddle();
            self.panel = Panel::asking(if is_solved { Asked::Clues } else { Asked::Nothing });
        } else if self.activity.row().draft.text() != draft {
            // While a secret is being set, the link on offer is to what has been entered.
            self.panel = Panel::asking(self.panel.asked);
        }
    }
}
