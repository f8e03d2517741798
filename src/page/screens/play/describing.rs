//! Puts the view of the play screen together. The activity fills in its own parts.

use super::action::PlayAction;
use super::guessing::Guessing;
use super::screen::{Note, PlayScreen};
use super::undo::News;
use super::view::{Card, Contest, NextStep, PlayView, RowView, Scores, Title};
use crate::format::{Challenge, Route, SetView};
use crate::page::common::Page;
use crate::play::{Attempt, Board, Round, Taken};
use crate::player::friends::rivals::Rival;
use crate::text::{Text, caption, sentences};

impl PlayScreen {
    /// Returns all that is drawn but the row, so a key need not work it out again.
    pub fn view(&self, page: &Page) -> PlayView {
        let (setup, row) = (self.activity.setup(), self.activity.row());
        let text = page.text().of(&setup.game);
        let mut view = PlayView::new(setup, self.activity.status(), row, text);
        let signed = |it: &Challenge| Challenge { sender: page.signature(), ..it.clone() }.into();
        view.panel.asked = self.panel.asked;
        view.panel.invitation = self.panel.invitation.as_deref().map(signed).map(Route::Challenge);
        view.message.can_undo = self.undo.is_some();
        view.message.news = match self.undo.as_ref().and_then(|undo| undo.news) {
            Some(News::GivenUp) => text.last_given_up(),
            Some(News::SetAside) => text.last_set_aside(),
            Some(News::Restarted) => text.pass_restarted(),
            None => "",
        };
        self.activity.describe(&mut view, page);
        match self.note {
            Some(Note::ReplayBegun) => view.message.say(text.replay_begun()),
            Some(Note::DailyDone) => {
                view.message.body = sentences(&[text.daily_done(), &view.message.body]);
            }
            Some(Note::GameResumed) => view.message.say(text.game_resumed()),
            Some(Note::DailyLeft) => {
                view.message.say(&sentences(&[text.daily_left(), view.message.news]))
            }
            Some(Note::GameKept) => {
                view.message.say(&text.game_kept(page.series().language.name()))
            }
            Some(Note::Summary(times)) if let Some(summary) = view.summary(text) => {
                view.message.say(&summary);
                (view.message.refusal, view.message.repeats) = (None, times);
            }
            Some(Note::Summary(_)) | None => {}
        }
        view.new_day = self.is_new_day.then(|| Route::Daily(self.series(), None));
        view.offers_liar = self.offers_liar;
        if let Some((progress, index)) = &self.set {
            let (played, count) = (progress.played_and_won().0, progress.games.len());
            view.set_strip = Some((text.set_progress(index + 1, count), 100 * played / count));
            view.title = Title::Set(text.set_title(&progress.set).into(), progress.route(None));
            view.actions.next = None;
        }
        if let Some(guessing) = self.activity.guessing()
            && let Some(attempt) = guessing.attempt()
        {
            if attempt.round.is_over() {
                (view.panel.has_result, view.panel.contest) = (true, self.contest(&attempt, text));
                view.card = Some(self.result_card(guessing, &attempt, page));
            } else if let Some(Rival { label, score, .. }) = self.rivals.first() {
                let (friend, taken) = (text.friend(label), text.marked_score(&setup, *score));
                let target = text.score_to_beat(score.taken != Taken::Lost, &friend, &taken);
                view.rules = caption(&[&target, &view.rules]);
            }
        }
        view
    }

    /// Returns the row that is being entered, which is all that a key changes.
    pub fn row_view(&self, page: &Page) -> RowView {
        let (row, text) = (self.activity.row(), page.text());
        let of_row = row.narration(text, page.device.is_touched);
        let narration = match self.activity.guessing() {
            Some(guessing) => guessing.narration(of_row, text),
            None => of_row,
        };
        RowView { row: row.clone(), narration: narration.unwrap_or_default() }
    }

    /// Returns the card of one of the player's own games that is over.
    fn result_card(&self, guessing: &Guessing, attempt: &Attempt, page: &Page) -> Card {
        let (round, setup) = (&attempt.round, attempt.round.setup());
        let (text, coach) = (page.text().of(&setup.game), page.coach.progress());
        let rule = text.strictness_tag(setup.strictness().name());
        let is_ready = !setup.is_scored() || coach.review().is_some() || !coach.is_imminent();
        let again =
            if self.is_free_game_waiting { text.back_to_game() } else { text.another_game() };
        let language = setup.game.language();
        let (is_in_set, is_daily) = (self.set.is_some(), self.is_at_daily());
        let (boards, extra) =
            (round.boards(), guessing.saved().and_then(|it| it.extra.praise(text)));
        // A word that was missed is the one that a player may not know.
        let defined = guessing.chosen().or(boards.iter().position(|board| !board.is_solved()));
        let secret = round.revealed_on(&boards[defined.unwrap_or(0)]);
        let answers = round.all_revealed().into_iter().zip(boards.iter().map(Board::is_solved));
        Card {
            headline: extra.unwrap_or_else(|| text.headline(round)),
            score: Some(caption(&[&text.score(attempt), &text.margin(round), &rule])),
            lines: Vec::new(),
            answers: answers.filter(|_| setup.has_several_boards()).collect(),
            contest: text.contest(attempt, &self.rivals),
            has_table: is_daily,
            has_reminder: self.is_reminding,
            definition: secret
                .filter(|_| setup.game.word_list().is_some())
                .map(|word| {
                    (text.code(&setup.game, &word), page.downloads.meanings.of(language, &word))
                })
                .filter(|definition| !definition.1.is_empty()),
            scores: setup.is_scored().then(|| Scores::of(coach, &setup.game, text)),
            lacks_scores: setup.is_own() && !is_in_set,
            tally: self
                .tally
                .as_ref()
                .filter(|_| !is_in_set)
                .map(|tally| tally.chart(round, page.streak_language(setup.series()))),
            has_countdown: is_daily
                && !self.is_new_day
                && page.day.dailies.unfinished().next().is_none(),
            share: is_ready
                .then(|| text.shared_result(attempt, guessing.original(), coach.review())),
            next: Some(match self.onward(page) {
                Some(route) => NextStep::Link(onward_label(&route, text), route),
                None => NextStep::Action(again, PlayAction::PlayOn),
            }),
        }
    }

    /// Returns the player's finished game beside those of the friends who sent their guesses.
    fn contest(&self, ours: &Attempt, text: Text) -> Option<Contest> {
        let side = |name: &str, score: String, round: &Round| {
            (caption(&[name, &score]), round.listed(round.turns()))
        };
        let mut sides = vec![side(text.you(), text.score(ours), &ours.round)];
        sides.extend(self.rivals.iter().filter_map(|Rival { label, score, round, .. }| {
            let score = text.marked_score(ours.round.setup(), *score);
            Some(side(&text.friend(label), score, round.as_ref()?))
        }));
        let lead = text.contest(ours, &self.rivals).filter(|_| sides.len() > 1)?;
        Some(Contest { lead, sides })
    }
}

/// Names the way on from a finished game.
fn onward_label(route: &Route, text: Text) -> String {
    match route {
        Route::Daily(series, _) => text.next_daily_game(&text.series_title(*series)),
        Route::Today => text.all_done_link().into(),
        Route::Set(_, SetView::Overview) => text.set_overview().into(),
        _ => text.set_next().into(),
    }
}
