//! What a move sets off beyond its board.

use super::State;
use crate::format::{Origin, Route};
use crate::page::action::Move;
use crate::page::board::{Activity, Asked, PlayScreen, Shared};
use crate::page::cue::Cue;
use crate::page::effect::Effect;
use crate::page::screen::Screen;
use crate::play::Status;
use crate::player::items::settings::{Choice, Setting, Settings};

impl State {
    /// Returns a move, or the warning that takes its place the first time that it would mark a
    /// daily puzzle as hinted.
    fn with_warning(&mut self, made: Move) -> Move {
        let daily = self.board().map(|board| &board.activity).filter(|activity| {
            matches!(activity.origin(), Some(Origin::Daily(_))) && activity.takes_hints()
        });
        let would_mark = daily.and_then(Activity::record).is_some_and(|game| !game.hinted);
        let is_unwarned = self.settings.get(Setting::HintWarning) == Choice::Open;
        if !(would_mark && is_unwarned && matches!(made, Move::Ask(Asked::Hint { .. }))) {
            return made;
        }
        self.keep_choice(Setting::HintWarning, Choice::Closed);
        Move::Ask(Asked::Warning)
    }

    /// Makes a move on the board, if there is one.
    pub(super) fn make(&mut self, made: Move) {
        let made = self.with_warning(made);
        let Screen::Play(board) = &mut self.screen else { return self.share_page(made) };
        if made == Move::Enter && board.activity.enter_starts_next(self.env.moment()) {
            return self.go_on();
        }
        let before = board.activity.clone();
        self.effects.extend(board.make(&mut self.env, made));
        let (cue, status) = (board.cue_since(&before), board.activity.status());
        if let Some(cue) = cue {
            self.signal(cue);
        }
        if status != before.status() {
            self.follow_status(status);
        }
    }

    /// Does what the main button of a finished board does.
    fn go_on(&mut self) {
        let activity = self.board().map(|board| &board.activity);
        if let Some(Activity::Drilling(_)) = activity {
            self.next_drill();
        } else if let Some(Activity::Passing(_)) = activity {
            self.make(Move::Swap);
        } else if let Some(route) = self.board().and_then(PlayScreen::next_in_set) {
            self.visit(&route);
        } else if let Some(series) = self.next_daily() {
            self.visit(&Route::Daily(series, None));
        } else {
            self.play_on();
        }
    }

    /// Answers a move with a sound and a vibration, if the player wants those.
    fn signal(&mut self, cue: Cue) {
        self.effects.extend(self.settings.is_on(Setting::Sound).then_some(Effect::Sound(cue)));
        let vibration = self.settings.is_on(Setting::Vibration).then_some(Effect::Vibrate(cue));
        self.effects.extend(vibration);
    }

    /// Keeps up with a game that has just been begun, or has ended.
    pub(super) fn follow_status(&mut self, status: Status) {
        self.fetch_meanings();
        if status.is_over() {
            self.count_dailies();
            // Some browsers ask the player, so this waits until there is a result to lose.
            self.ask_to_persist();
        }
    }

    /// Changes a setting.
    pub(super) fn keep_choice(&mut self, setting: Setting, choice: Choice) {
        self.settings = Settings::choose(&mut self.env.storage, setting, choice);
    }

    /// Changes a setting, and lets the player see or hear what it does.
    pub(super) fn choose(&mut self, setting: Setting, choice: Choice) {
        self.keep_choice(setting, choice);
        match setting {
            Setting::WordsLanguage => self.follow_words_language(),
            Setting::DailyRule => self.screen.sync(&mut self.env),
            Setting::Sound | Setting::Vibration if choice == Choice::On => self.signal(Cue::Key),
            _ => {}
        }
    }

    /// Shares or copies some text from a screen that has no board, and shows what came of it.
    fn share_page(&mut self, made: Move) {
        let shared = match &mut self.screen {
            Screen::Review(page) => &mut page.shared,
            Screen::Today(page) => &mut page.shared,
            Screen::MakeSet(page) => &mut page.shared,
            _ => return,
        };
        match made {
            Move::Share(text) => self.effects.push(Effect::Share(text)),
            Move::Copy(text) => self.effects.push(Effect::Copy(text)),
            Move::Shared(text, is_copied) => *shared = Some(Shared { text, is_copied }),
            _ => {}
        }
    }
}
