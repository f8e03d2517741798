//! A page without a browser: it keeps the state, and runs the coach as the worker does.

use crate::support::{Browser, link, published, round};
use hunch::coach::Coach;
use hunch::coach::protocol::{Review, decode, encode};
use hunch::page::screens::play::clues::{CoachGuessing, EnteringClues, Guesser};
use hunch::page::screens::play::guessing::{Guessing, Source};
use hunch::page::screens::play::view::PlayView;
use hunch::page::screens::play::{Activity, Move, PlayAction, PlayScreen};
use hunch::page::screens::problem::Problem;
use hunch::page::screens::review::ReviewScreen;
use hunch::page::screens::settings::SettingsAction;
use hunch::page::{Action, Change, Download, Effect, Redraw, Screen, State, Typed};
use hunch::player::items::peg_notes::PegNotes;
use hunch::player::store::Added;
use hunch::text::Text;

pub struct Page {
    pub state: State,
    /// Everything that the state has asked for.
    pub effects: Vec<Effect>,
    /// What the last action had drawn again.
    pub redraw: Redraw,
    coach: Coach,
}

impl Page {
    pub fn new((state, effects): (State, Vec<Effect>)) -> Self {
        Self { state, effects, redraw: Redraw::Page, coach: Coach::without_words() }
    }

    pub fn open(browser: &Browser, hash: &str) -> Self {
        Self::new(State::open(browser.tab(), hash.into()))
    }

    pub fn act(&mut self, action: impl Into<Action>) {
        let update = self.state.update(action.into());
        self.effects.extend(update.effects);
        self.redraw = update.redraw;
    }

    /// Opens a page, and lets it have the lists and the catalogue that it sends for.
    pub fn online(browser: &Browser, hash: &str) -> Self {
        let mut page = Self::open(browser, hash);
        page.deliver();
        page
    }

    /// Answers each request so far for a list or a catalogue, and any that follows from those.
    pub fn deliver(&mut self) {
        use Download::{Catalogue, Words};
        let is_wanted = |effect: &Effect| matches!(effect, Effect::Fetch(Words(_) | Catalogue(_)));
        while let Some(at) = self.effects.iter().position(is_wanted) {
            let Effect::Fetch(file) = self.effects.remove(at) else { unreachable!() };
            self.act(Action::Fetched(file, Some(published(&file.name()))));
        }
    }

    /// Enters and submits some guesses.
    pub fn play(&mut self, guesses: &[&str]) {
        for &guess in guesses {
            self.act(Move::replace(guess.into()));
            self.act(Move::Enter);
        }
    }

    /// Presses some keys of a real keyboard, by their names.
    pub fn press<'a>(&mut self, keys: impl IntoIterator<Item = &'a str>) {
        for key in keys {
            self.act(Move::of_key(&self.activity().row().game, key).expect("a key of the game"));
        }
    }

    /// Imports the text of a backup, on the settings screen.
    pub fn import(&mut self, file: String) {
        self.act(SettingsAction::Import(Ok(file)));
    }

    pub fn import_message(&self) -> String {
        Text::ENGLISH.imported(self.added().expect("an import"))
    }

    pub fn added(&self) -> Option<&Added> {
        let Screen::Settings(screen) = self.state.screen() else { panic!("not the settings") };
        screen.imported.as_ref()?.as_ref().ok()
    }

    pub fn problem(&self) -> Problem {
        let Screen::Problem(problem) = self.state.screen() else { panic!("no problem") };
        (**problem).clone()
    }

    pub fn has_wait_failed(&self) -> bool {
        self.state.waiting.expect("a wait").has_failed(&self.state.page)
    }

    pub fn peg_notes(&self) -> PegNotes {
        self.guessing().notes.peg_notes
    }

    /// Returns a guess at Pegs that is not the secret.
    pub fn miss(&self) -> String {
        let secret = self.activity().round().unwrap().puzzle().secret.unwrap();
        if secret.as_str() == "0000" { "1111" } else { "0000" }.into()
    }

    pub fn draft(&self) -> String {
        self.activity().row().draft.text()
    }

    /// Plays some misses, and then each secret.
    pub fn win_after(&mut self, misses: &[&str]) {
        let secrets = self.activity().round().unwrap().puzzle().secrets();
        self.play(misses);
        secrets.iter().for_each(|secret| self.play(&[secret.as_str()]));
    }

    /// Types into a number field of the sheet.
    pub fn fill(&mut self, key: &'static str, text: &str) {
        self.act(PlayAction::Fill(Change::Type(key, Typed::Text(text.into()))));
    }

    /// Returns the coach's replies to what has been asked so far, without passing them on.
    pub fn replies(&mut self) -> Vec<Action> {
        let asked = self.effects.extract_if(.., |effect| matches!(effect, Effect::Ask(_)));
        let reply = |effect| {
            let Effect::Ask(message) = effect else { return None };
            let (ticket, request) = decode(&message).unwrap();
            Some(Action::Heard(Some(encode(ticket, &self.coach.answer(request)?))))
        };
        asked.filter_map(reply).collect()
    }

    /// Lets the coach answer until nothing more is asked.
    pub fn hear_out(&mut self) {
        while self.effects.iter().any(|effect| matches!(effect, Effect::Ask(_))) {
            self.replies().into_iter().for_each(|reply| self.act(reply));
        }
    }

    pub fn board(&self) -> &PlayScreen {
        self.state.play_screen().expect("a board")
    }

    pub fn view(&self) -> PlayView {
        self.board().view(&self.state.page)
    }

    pub fn guessing(&self) -> &Guessing {
        self.activity().guessing().expect("guessing")
    }

    pub fn source(&self) -> &Source {
        &self.guessing().source
    }

    /// Returns the headings of the games that are shown beside the player's.
    pub fn rivals(&self) -> Vec<String> {
        let sides = self.view().panel.contest.map(|contest| contest.sides).unwrap_or_default();
        sides.into_iter().skip(1).map(|side| side.0).collect()
    }

    /// Returns the link to the secret that has just been set.
    pub fn invitation(&self) -> Option<String> {
        self.view().panel.invitation.map(|route| route.hash())
    }

    /// Presses a button that shares something, and returns the text. Its link is a bare address.
    pub fn shared_by(&mut self, action: impl Into<Action>) -> String {
        self.state.page.device.public_address = Some(String::new());
        self.hear_out();
        self.act(action);
        match self.effects.pop() {
            Some(Effect::Share(text)) => text,
            other => panic!("{other:?} is no share"),
        }
    }

    /// Presses Share on the result card, and returns the link.
    pub fn send(&mut self) -> String {
        self.shared_by(PlayAction::Share).lines().last().unwrap().into()
    }

    pub fn guesser(&self) -> &Guesser {
        let Activity::Clues(EnteringClues { guesser, .. }) = self.activity() else {
            panic!("no clues")
        };
        guesser
    }

    pub fn coach_guessing(&self) -> &CoachGuessing {
        let Guesser::Coach(coach) = self.guesser() else { panic!("no coach guessing") };
        coach
    }

    pub fn reviewing(&self) -> &ReviewScreen {
        let Screen::Review(reviewing) = self.state.screen() else { panic!("no review") };
        reviewing
    }

    /// Returns the review that the screen has of its game, once that has its scores.
    pub fn review(&self) -> Option<&Review> {
        match self.state.screen() {
            Screen::Review(screen) => screen.reply(&self.state.page)?.review(),
            _ => self.state.page.coach.review(),
        }
    }

    /// Returns the address that was last added to the history.
    pub fn pushed(&self) -> String {
        let address = |effect: &Effect| match effect {
            Effect::PushAddress(hash) => Some(hash.clone()),
            _ => None,
        };
        self.effects.iter().rev().find_map(address).expect("an address")
    }

    pub fn activity(&self) -> &Activity {
        &self.board().activity
    }

    pub fn share_text(&self) -> String {
        let (activity, review) = (self.guessing(), self.state.page.coach.review());
        self.state.page.text().shared_result(
            &activity.attempt().unwrap(),
            activity.original(),
            review,
        )
    }

    pub fn guesses(&self) -> Vec<&str> {
        crate::support::guesses(self.activity().round().expect("a round"))
    }
}

/// Returns the address of a challenge.
pub fn challenge(game: &str, query: &str) -> String {
    link(&round(game, query, &[]), false)
}

/// Returns a browser whose free game of Numbers has the secret 42, and a page that shows it.
pub fn free_numbers(guesses: &[&str]) -> (Browser, Page) {
    let browser = Browser::default();
    crate::support::start(&mut browser.tab(), &[]);
    let mut page = Page::open(&browser, "#/numbers");
    page.play(guesses);
    (browser, page)
}
