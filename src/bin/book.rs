//! Prints the opening book. `scripts/make-book` builds and runs this.

use hunch::coach::book::fingerprint;
use hunch::coach::candidates::Candidates;
use hunch::coach::engine::UNLIMITED;
use hunch::coach::strategy::Planner;
use hunch::games::pegs::Pegs;
use hunch::games::words::Words;
use hunch::games::{Family, Game, Kind, Strictness};
use hunch::scoring::Code;
use hunch::text::Text;
use hunch::words::Dictionary;

/// Returns the guesses that look best by the sizes of their parts, no two alike in that.
fn likeliest(start: &Candidates, guesses: &[Code], count: usize) -> Vec<Code> {
    let mut ranked: Vec<_> = guesses.iter().map(|guess| (start.estimate(guess), *guess)).collect();
    ranked.sort_unstable();
    ranked.dedup_by_key(|entry| entry.0);
    ranked.into_iter().take(count).map(|entry| entry.1).collect()
}

/// Prints a game's best opener among some, and in Words its best everyday opener too.
fn print(start: &Candidates, openers: &[Code], width: u32, turns: u32) {
    let plan = |&opener: &Code| {
        let mut planner = Planner::new(width, &|_| {});
        planner.plan(start, &[], Some(opener), turns)?;
        Some((planner.total(), !start.is_possible(&opener), opener, planner.worst()))
    };
    let mut plans: Vec<_> = openers.iter().filter_map(plan).collect();
    plans.sort_unstable();
    let mut lines: Vec<_> =
        plans.first().into_iter().chain(plans.iter().find(|plan| !plan.1)).collect();
    lines.dedup();
    let game = start.game;
    let size = Text::ENGLISH.size_of(game.kind(), game.size());
    for (total, _, opener, worst) in lines {
        let title = format!("{size}, {}", game.strictness().name());
        println!("{} {opener} {total} {worst} ({title})", fingerprint(start));
    }
}

fn main() {
    let dictionary = Dictionary::default();
    let usual = Candidates::start(Kind::Words.usual(), &dictionary, false);
    let mut openers = likeliest(&usual, &usual.guesses, 30);
    openers.extend(likeliest(&usual, &usual.secrets, 10));
    openers.sort_unstable();
    openers.dedup();
    // The fewest guesses under the strict rule take up to seven turns, so it has a second line.
    for (strictness, turns) in [
        (Strictness::Normal, 6),
        (Strictness::Hard, 6),
        (Strictness::Strict, UNLIMITED),
        (Strictness::Strict, 6),
    ] {
        let start = Candidates::start(
            Game::Words(Words { strictness, ..Words::USUAL }),
            &dictionary,
            false,
        );
        print(&start, &openers, 100, turns);
    }
    // Smaller games of Pegs are proven in the page.
    for preset in &Pegs::PRESETS[2..] {
        let start = Candidates::start(Game::Pegs(preset.game), &dictionary, false);
        let is_first = |code: &Code| code.symbols().is_sorted() && code.symbols()[0] == b'0';
        let sorted: Vec<Code> = start.guesses.iter().copied().filter(is_first).collect();
        print(
            &start,
            &likeliest(&start, &sorted, 1),
            start.game.search_width(start.secrets.len()),
            UNLIMITED,
        );
    }
}
