//! Having the coach review the recent games that a screen draws on, one at a time.

use super::common::Page;
use super::effect::Download;
use super::model::Needs;
use crate::coach::protocol::{Request, Review};
use crate::play::Round;
use crate::player::items::review_cache::ReviewCache;
use crate::player::stats::skill::Recent;

/// Returns what it takes to review the last so many of some games. One whose words do not come is
/// left out.
pub fn needs(recent: &Recent, last: usize, page: &Page) -> Needs {
    let dictionary = &page.env.dictionary;
    let lists = recent.unreviewed(last).filter_map(|it| it.round.game().missing_words(dictionary));
    let question = recent
        .pending(last, dictionary)
        .and_then(|it| Request::review(&it.round, recent.is_external(it)));
    Needs { files: lists.map(Download::Words).collect(), question, ..Needs::default() }
}

/// Takes the coach's reply to the question that `needs` asked.
pub fn hear(recent: &mut Recent, last: usize, page: &mut Page) {
    if let Some(game) = recent.pending(last, &page.env.dictionary)
        && keep_summary(&game.round, page)
    {
        recent.catch_up(&mut page.env.storage);
    }
}

/// Caches the summary of the coach's review of a round, and returns whether there is one.
pub fn keep_summary(round: &Round, page: &mut Page) -> bool {
    let summary =
        page.coach.review().and_then(Review::summary).filter(|_| round.setup().is_studied());
    summary.map(|summary| ReviewCache::keep(&mut page.env.storage, round, &summary)).is_some()
}
