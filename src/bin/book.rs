//! Prints the opening book. `scripts/make-book` builds and runs this.

use hunch::coach::book::fingerprint;
use hunch::coach::engine::UNLIMITED;
use hunch::coach::field::Field;
use hunch::coach::strategy::Planner;
use hunch::code::Code;
use hunch::dictionary::Dictionary;
use hunch::games::pegs::Pegs;
use hunch::games::words::Words;
use hunch::games::{Game, Kind};
use hunch::rules::Rule;

/// Returns the guesses that look best by the sizes of their parts, no two alike in that.
fn likeliest(field: &Field, guesses: &[Code], count: usize) -> Vec<Code> {
    let mut ranked: Vec<_> = guesses.iter().map(|guess| (field.estimate(guess), *guess)).collect();
    ranked.sort_unstable();
    ranked.dedup_by_key(|entry| entry.0);
    ranked.into_iter().take(count).map(|entry| entry.1).collect()
}

/// Prints a game's best opener among some, and in Words its best everyday opener too.
fn print(field: &Field, openers: &[Code], width: u32, turns: u32) {
    let plan = |&opener: &Code| {
        let mut planner = Planner::new(width, &|_| {});
        planner.plan(field, &[], Some(opener), turns)?;
        Some((planner.total(), !field.is_possible(&opener), opener, planner.worst()))
    };
    let mut plans: Vec<_> = openers.iter().filter_map(plan).collect();
    plans.sort_unstable();
    let mut lines: Vec<_> =
        plans.first().into_iter().chain(plans.iter().find(|plan| !plan.1)).collect();
    lines.dedup();
    for (total, _, opener, worst) in lines {
        let title = format!("{}, {}", field.game.rules().size(), field.game.rule().name());
        println!("{} {opener} {total} {worst} ({title})", fingerprint(field));
    }
}

fn main() {
    let dictionary = Dictionary::default();
    let usual = Field::start(Kind::Words.usual(), &dictionary, false);
    let mut openers = likeliest(&usual, &usual.guesses, 30);
    openers.extend(likeliest(&usual, &usual.secrets, 10));
    openers.sort_unstable();
    openers.dedup();
    // The fewest guesses under the strict rule take up to seven turns, so it has a second line.
    for (rule, turns) in
        [(Rule::Normal, 6), (Rule::Hard, 6), (Rule::Strict, UNLIMITED), (Rule::Strict, 6)]
    {
        let field = Field::start(Game::Words(Words { rule, ..Words::USUAL }), &dictionary, false);
        print(&field, &openers, 100, turns);
    }
    // Smaller games of Pegs are proven in the page.
    for (_, pegs, _) in &Pegs::PRESETS[2..] {
        let field = Field::start(Game::Pegs(*pegs), &dictionary, false);
        let is_first = |code: &Code| code.symbols().is_sorted() && code.symbols()[0] == b'0';
        let sorted: Vec<Code> = field.guesses.iter().copied().filter(is_first).collect();
        print(
            &field,
            &likeliest(&field, &sorted, 1),
            if pegs.pegs > 4 { 3 } else { 16 },
            UNLIMITED,
        );
    }
}
