//! What a move sets off around its board.

use super::action::Move;
use super::activity::Activity;
use super::free_game;
use super::guessing::{ExerciseTry, Guessing, Source};
use super::outcome::Outcome;
use super::panel::{Asked, Panel};
use super::screen::{Note, PlayScreen};
use super::undo::Undo;
use crate::page::common::Page;
use crate::page::cue::Cue;
use crate::page::effect::Effect;
use crate::page::model::Next;
use crate::player::items::settings::{Choice, Setting};

/// For this many milliseconds after a warning about a secret, a second Enter is taken as a slip.
const DOUBLE_TAP: u64 = 450;

impl PlayScreen {
    /// Makes a move that the player has just made.
    pub(super) fn make(&mut self, made: Move, page: &mut Page) -> Next {
        if made == Move::Enter
            && let Activity::Guessing(guessing) = &mut self.activity
            && guessing.enter_starts_next(page.env.moment())
        {
            return self.go_on(page);
        }
        let is_hasty = self.warned_at.is_some_and(|at| page.env.moment().since(at) < DOUBLE_TAP);
        let is_secret = self.activity.row().is_warned && self.activity.round().is_none();
        if matches!(made, Move::Enter | Move::Submit) && is_secret && is_hasty {
            return Next::Unchanged;
        }
        if !matches!(made, Move::Input(_)) && self.is_exercise_overtaken(page) {
            return Next::Reopen;
        }
        let was_row_alone = matches!(made, Move::Input(_)) && self.is_row_alone(page);
        let outcome = self.play(made, page);
        match outcome {
            Outcome::Edited => page.signal(Cue::Key),
            Outcome::Refused => {
                self.warned_at = self.activity.row().is_warned.then(|| page.env.moment());
                page.signal(Cue::Refusal);
            }
            Outcome::Played(clue) | Outcome::Ended(Some(clue)) => {
                page.signal(Cue::Turn(clue, self.activity.status()));
            }
            Outcome::Ignored | Outcome::Adjusted | Outcome::Changed | Outcome::Ended(None) => {}
        }
        let is_edit = matches!(outcome, Outcome::Edited | Outcome::Ignored);
        if is_edit && was_row_alone && self.is_row_alone(page) {
            Next::RowChanged
        } else {
            Next::Changed
        }
    }

    /// Tells whether nothing but the row is on show that a key would change.
    fn is_row_alone(&self, page: &Page) -> bool {
        let has_message = self.note.is_some() || self.activity.row().objection.is_some();
        let has_link = self.panel.invitation.is_some() || page.shared.is_some();
        let has_question = self.panel.asked == Asked::GiveUp;
        !has_message && !has_link && !has_question && !self.activity.depends_on_row()
    }

    /// Makes a move without a sound, and returns what it came to.
    pub(super) fn play(&mut self, made: Move, page: &mut Page) -> Outcome {
        let note = self.note.take();
        let is_submit = matches!(made, Move::Enter | Move::Submit);
        let sets_thinking = is_submit || made == Move::Think;
        // A hint takes its room from the board.
        if is_submit || matches!(made, Move::Input(_) | Move::Ask(Asked::Hint { .. })) {
            page.effects.push(Effect::ShowActiveRow);
        }
        page.effects.extend(is_submit.then_some(Effect::WakeCoach));
        let outcome = match made {
            Move::Ask(asked) => {
                // A player who asks for advice takes the clues to be as they stand.
                if asked.is_hint() {
                    self.activity.make(&mut page.env, Move::Confirm);
                }
                (self.panel, page.shared) = (Panel::asking(self.with_warning(asked, page)), None);
                Outcome::Adjusted
            }
            Move::Summarise => {
                let times = if let Some(Note::Summary(times)) = note { times } else { 0 };
                self.note = Some(Note::Summary(times + 1));
                Outcome::Adjusted
            }
            Move::Undo => self.take_back(page),
            // An answer that has been shown cannot be taken back. Another tab's game is not given up.
            Move::GiveUp
                if self.activity.round().is_some_and(|it| it.puzzle().secret.is_some()) =>
            {
                match self.sync(page) {
                    Outcome::Changed => Outcome::Changed,
                    _ => self.pass_on(made, page),
                }
            }
            Move::GiveUp if self.exercise_try().is_some() => self.pass_on(made, page),
            Move::GiveUp | Move::Forget(_) | Move::SetAgain => self.make_undoable(made, page),
            made => self.pass_on(made, page),
        };
        if let Activity::Guessing(Guessing { source: Source::Exercise(tried), .. }) =
            &mut self.activity
        {
            tried.settle(page);
        }
        let is_thinking = self.activity.guessing().is_some_and(Guessing::is_thinking);
        page.effects.extend((sets_thinking && is_thinking).then_some(Effect::ThinkSoon));
        outcome
    }

    /// Returns what was asked, or the warning that takes its place the first time that it would
    /// mark a daily puzzle as hinted.
    fn with_warning(&self, asked: Asked, page: &mut Page) -> Asked {
        let is_unmarked =
            self.activity.record().is_some_and(|it| !it.hinted && !it.round.is_over());
        let is_unwarned = page.settings.get(Setting::HintWarning) == Choice::Open;
        if !(asked.is_hint() && self.is_at_daily() && is_unmarked && is_unwarned) {
            return asked;
        }
        page.choose(Setting::HintWarning, Choice::Closed);
        Asked::Warning
    }

    /// Hands a move to the activity.
    fn pass_on(&mut self, made: Move, page: &mut Page) -> Outcome {
        let outcome = self.activity.make(&mut page.env, made);
        self.follow(outcome, page)
    }

    /// Makes a move that throws something away, and keeps the way back. There is none once giving
    /// up has uncovered a friend's game.
    fn make_undoable(&mut self, made: Move, page: &mut Page) -> Outcome {
        if made == Move::GiveUp {
            self.sync(page);
        }
        let earlier = self.activity.clone();
        let outcome = self.pass_on(made, page);
        let filed = self.activity.record().cloned();
        if outcome >= Outcome::Changed && self.rivals.is_empty() {
            self.undo = Some(Undo { earlier, filed, news: None });
        }
        outcome
    }

    /// Brings back the earlier activity, or with none, has the present one take a step back. Nothing
    /// is undone if another tab has moved on since.
    fn take_back(&mut self, page: &mut Page) -> Outcome {
        let synced = self.sync(page);
        match self.undo.take() {
            Some(undo) => {
                self.activity = undo.apply(&mut page.env);
                self.follow(Outcome::Changed, page)
            }
            None if synced == Outcome::Changed => synced,
            None => self.pass_on(Move::Undo, page),
        }
    }

    /// Takes in what other tabs have done to the game.
    pub(super) fn sync(&mut self, page: &mut Page) -> Outcome {
        let outcome = self.activity.sync(&mut page.env);
        self.follow(outcome, page)
    }

    /// Keeps what is open around the board in step with what has happened on it, and returns that.
    pub(super) fn follow(&mut self, outcome: Outcome, page: &mut Page) -> Outcome {
        if outcome == Outcome::Edited || outcome >= Outcome::Changed {
            // A link or a shared text was of what the board had before.
            (self.panel.invitation, page.shared, page.is_asking_name) = (None, None, false);
        }
        if outcome == Outcome::Edited && self.panel.asked == Asked::GiveUp {
            self.panel.asked = Asked::Nothing;
        }
        if outcome >= Outcome::Changed {
            self.undo = None;
            if let Some(guessing) = self.activity.guessing() {
                self.panel = guessing.panel_after_change();
            }
            if self.panel.invitation.is_some() {
                page.ensure_id();
            }
        }
        if matches!(outcome, Outcome::Played(_) | Outcome::Ended(_)) {
            page.downloads.retry_meanings();
        }
        // A player may guess on at a game that is lost.
        let is_over = self.activity.status().is_over()
            || self.activity.record().is_some_and(|game| game.round.is_over());
        if outcome == Outcome::Changed || (outcome > Outcome::Changed && is_over) {
            self.look_around(page);
            if is_over {
                page.day.recount(&mut page.env);
                page.day.find_free_games(&mut page.env);
                // Some browsers ask the player, so this waits until there is a result to lose.
                page.effects.extend(page.safekeeping.ask_to_persist());
                self.remind(page);
            }
        }
        outcome
    }

    /// Does what the main button of a finished board does.
    fn go_on(&mut self, page: &mut Page) -> Next {
        match (self.activity.guessing().map(|it| &it.source), self.onward(page)) {
            (Some(Source::Exercise(_)), _) => self.next_exercise(page),
            (Some(Source::PassThePhone(_)), _) => {
                self.play(Move::Swap, page);
                Next::Changed
            }
            (_, Some(route)) => Next::Visit(route),
            (_, None) => free_game::play_on(page),
        }
    }

    /// Returns the exercise on the board, if there is one.
    pub fn exercise_try(&self) -> Option<&ExerciseTry> {
        if let Source::Exercise(tried) = &self.activity.guessing()?.source {
            Some(tried)
        } else {
            None
        }
    }

    /// Tells whether the exercise on the board has been answered in another tab.
    pub(super) fn is_exercise_overtaken(&self, page: &mut Page) -> bool {
        let open = self.exercise_try().filter(|it| it.is_untried() && !it.is_answered());
        open.is_some_and(|it| it.exercise.course.is_overtaken(&mut page.env.storage))
    }

    /// Leaves the exercise on the board for another, and keeps it out of the way if it was skipped.
    pub(super) fn next_exercise(&mut self, page: &mut Page) -> Next {
        let Some(tried) = self.exercise_try() else { return Next::Unchanged };
        page.skipped_drills
            .extend(tried.is_untried().then(|| tried.exercise.drill.situation.clone()));
        Next::Reopen
    }
}
