//! Prints the opening book of the language that is named, or else of English and the other games.
//! Lines that it is given on standard input are kept if they still hold. `scripts/make-book` builds
//! and runs this.

use hunch::coach::boards::LookAhead;
use hunch::coach::engine::{Outcome, UNLIMITED};
use hunch::coach::evaluate::book::{fingerprint, name_of_boards};
use hunch::coach::evaluate::candidates::Candidates;
use hunch::coach::evaluate::position::Position;
use hunch::coach::evaluate::valuation::GuessValuation;
use hunch::coach::solve::strategy::Planner;
use hunch::games::pegs::Pegs;
use hunch::games::words::Words;
use hunch::games::{Family, Game, Strictness};
use hunch::play::{Mode, Setup, Situation};
use hunch::scoring::Code;
use hunch::text::Text;
use hunch::words::{Dictionary, Language, ListId, Pool, USUAL_LENGTH, WordList};

/// The effort for which every likely opener is weighed, and then the best few of them.
const BUDGETS: [u64; 2] = [150_000_000, 4_000_000_000];
/// How many openers are played out for several boards.
const OPENERS_OF_BOARDS: usize = 32;

/// An opener with its outcome, the most guesses that it takes, and whether it is an obscure word.
/// The best sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Line {
    outcome: Outcome,
    is_obscure: bool,
    opener: Code,
    worst: u32,
}

/// Returns the guesses that look best by the sizes of their parts, no two alike in that.
fn likeliest(start: &Candidates, guesses: &[Code], count: usize) -> Vec<Code> {
    let estimate = |guess: &Code| (start.estimate(guess, UNLIMITED), *guess);
    let mut ranked: Vec<_> = guesses.iter().map(estimate).collect();
    ranked.sort_unstable();
    ranked.dedup_by_key(|entry| entry.0);
    ranked.into_iter().take(count).map(|entry| entry.1).collect()
}

/// Returns the line of an opener from a plan for every secret, if one always wins in time.
fn planned(start: &Candidates, line: Line, width: u32, turns: u32) -> Option<Line> {
    let mut planner = Planner::new(width, &|_| {});
    planner.plan(start, &[], Some(line.opener), turns)?;
    let (outcome, worst) = (Outcome::sure(planner.total() as u32), planner.worst() as u32);
    Some(Line { outcome, worst, ..line })
}

/// Returns the line of an opener as a review weighs it, which may lose some games.
fn weighed(start: &Candidates, line: Line, budget: u64, turns: u32) -> Line {
    let mut valuation = GuessValuation::new(start.clone(), turns, line.opener, budget);
    loop {
        match valuation.weight() {
            Some(weight) => return Line { outcome: weight.choice.outcome, worst: turns, ..line },
            None => _ = valuation.step(),
        }
    }
}

/// Keeps the best of some lines, and the best of those that open with an everyday word.
fn keep_best(lines: &mut Vec<Line>, count: usize) {
    lines.sort_unstable();
    let plain: Vec<Line> = lines.iter().filter(|it| !it.is_obscure).take(count).copied().collect();
    lines.truncate(count);
    lines.extend(plain);
    lines.sort_unstable();
    lines.dedup();
}

/// Prints some lines of one game.
fn print(start: &Candidates, lines: &[Line], note: &str) {
    let (game, name) = (start.game, fingerprint(start));
    let title = Text::ENGLISH.size_of(game.kind(), game.size());
    for Line { outcome: Outcome { losses, total }, opener, worst, .. } in lines {
        let rule = game.strictness().name();
        println!("{name} {opener} {total} {worst} {losses} ({title}, {rule}{note})");
    }
}

/// Prints the lines of an earlier book that have a name, and returns whether there were any.
fn reprint(earlier: &str, name: &str) -> bool {
    let lines = earlier.lines().filter(|line| line.split(' ').next() == Some(name));
    lines.inspect(|line| println!("{line}")).count() > 0
}

/// Prints a game's opener for each number of boards, from among some guesses.
fn print_boards(dictionary: &Dictionary, game: Game, guesses: &[Code], earlier: &str) {
    let start = Situation::new(Setup::new(game, Mode::Classic), Vec::new());
    let start = Position::of(&start, dictionary);
    for &boards in &game.kind().boards()[1..] {
        let name = name_of_boards(&game, boards);
        if !reprint(earlier, &name) {
            let openers = likeliest(&start.candidates, guesses, OPENERS_OF_BOARDS);
            println!("{name} {}", LookAhead::best_opener(&start, boards as usize, openers));
        }
    }
}

/// Prints the openers for the words of one list and pool, under each rule.
fn print_words(dictionary: &Dictionary, list: ListId, pool: Pool, earlier: &str) {
    let ListId { language, length } = list;
    let game = |strictness| Game::Words(Words { language, length, strictness });
    let start = |strictness| Candidates::start(game(strictness), dictionary, pool);
    let (usual, words) = (start(Strictness::Normal), dictionary.words(list));
    let mut openers = likeliest(&usual, &usual.guesses, 30);
    openers.extend(likeliest(&usual, &words.secrets, 10));
    openers.sort_unstable();
    openers.dedup();
    let unweighed = |&opener: &Code| Line {
        outcome: Outcome::default(),
        is_obscure: !words.has_secret(&opener),
        opener,
        worst: 0,
    };
    for start in Strictness::ALL.map(start) {
        if reprint(earlier, &fingerprint(&start)) {
            continue;
        }
        let mut lines: Vec<Line> = openers.iter().map(unweighed).collect();
        // The usual game is worth a full plan for every opener.
        if (length, pool) == (USUAL_LENGTH, Pool::Secrets) {
            // The fewest guesses under the strict rule take up to seven turns.
            let is_strict = start.game.strictness() == Strictness::Strict;
            for turns in is_strict.then_some(UNLIMITED).into_iter().chain([Words::TURNS]) {
                let mut lines =
                    lines.iter().filter_map(|&it| planned(&start, it, 100, turns)).collect();
                keep_best(&mut lines, 1);
                print(&start, &lines, "");
            }
            continue;
        }
        for (budget, kept) in BUDGETS.into_iter().zip([3, 1]) {
            lines.iter_mut().for_each(|line| *line = weighed(&start, *line, budget, Words::TURNS));
            keep_best(&mut lines, kept);
        }
        // A plan tells the true worst case, so that the line serves lower limits too.
        for line in lines.iter_mut().filter(|line| line.outcome.losses == 0) {
            *line = planned(&start, *line, 100, Words::TURNS).unwrap_or(*line);
        }
        keep_best(&mut lines, 1);
        print(&start, &lines, if pool == Pool::Likely { ", elsewhere" } else { "" });
    }
}

fn main() {
    let mut dictionary = Dictionary::default();
    let earlier = &std::io::read_to_string(std::io::stdin()).expect("the earlier book is text");
    let named = std::env::args().nth(1).map(|code| Language::named(&code));
    let language = named.unwrap_or(Some(Language::ENGLISH)).expect("there is such a language");
    for &length in language.lengths() {
        let list = ListId { language, length };
        let path = format!("{}/site/{}", env!("OUT_DIR"), list.file());
        let packed = std::fs::read_to_string(path).expect("the build has packed each list");
        dictionary.insert(list, WordList::unpack(length, &packed).expect("the list is whole"));
        for pool in [Pool::Secrets, Pool::Likely] {
            print_words(&dictionary, list, pool, earlier);
        }
        let game = Game::Words(Words { language, length, ..Words::USUAL });
        print_boards(&dictionary, game, &dictionary.words(list).secrets, earlier);
    }
    if language != Language::ENGLISH {
        return;
    }
    for (index, preset) in Pegs::PRESETS.iter().enumerate() {
        let start = Candidates::start(Game::Pegs(preset.game), &dictionary, Pool::Secrets);
        let is_first = |code: &Code| code.symbols().is_sorted() && code.symbols()[0] == b'0';
        let sorted: Vec<Code> = start.guesses.iter().copied().filter(is_first).collect();
        print_boards(&dictionary, start.game, &sorted, earlier);
        // The two smallest games are proven in the page.
        if index < 2 || reprint(earlier, &fingerprint(&start)) {
            continue;
        }
        let opener = likeliest(&start, &sorted, 1)[0];
        let line = Line { outcome: Outcome::default(), is_obscure: false, opener, worst: 0 };
        let width = start.game.search_width(start.secrets.len());
        print(&start, planned(&start, line, width, UNLIMITED).as_slice(), "");
    }
}
