//! The engine, against plain scoring, brute force and the known records.

use crate::support::{assert_replays, numbers, pegs, start, turn, word_list, words};
use crate::sweeps::stride;
use hunch::Dictionary;
use hunch::coach::engine::UNLIMITED;
use hunch::coach::engine::estimate::{UNIT, likely_total};
use hunch::coach::engine::grid::Grid;
use hunch::coach::engine::kernel::Kernel;
use hunch::coach::engine::search::EVERY_GUESS;
use hunch::coach::evaluate::book;
use hunch::coach::evaluate::candidates::{Candidates, sample};
use hunch::coach::solve::strategy::Planner;
use hunch::games::Strictness::{Hard, Normal, Strict};
use hunch::games::words::Words;
use hunch::games::{Family, Game, Kind};
use hunch::play::Random;
use hunch::scoring::Code;
use hunch::words::Pool;
use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

/// The totals that brute force has found, by secrets, guesses and turns left.
type Totals = HashMap<(Vec<Code>, Vec<Code>, u32), Option<u32>>;

/// Returns the least total by trying every guess everywhere, with no bound, order or symmetry.
fn brute(
    game: Game,
    secrets: &[Code],
    guesses: &[Code],
    left: u32,
    seen: &mut Totals,
) -> Option<u32> {
    if left == 0 || secrets.len() == 1 {
        return (left > 0).then_some(1);
    }
    let key = (secrets.to_vec(), guesses.to_vec(), left.min(secrets.len() as u32));
    if let Some(&total) = seen.get(&key) {
        return total;
    }
    let total_after = |guess: &Code| {
        let mut parts = BTreeMap::<_, Vec<Code>>::new();
        for secret in secrets.iter().filter(|&secret| secret != guess) {
            parts.entry(game.score(guess, secret)).or_default().push(*secret);
        }
        parts.values().try_fold(secrets.len() as u32, |total, part| {
            let played = turn(game, *guess, &part[0]);
            let mut allowed = guesses.to_vec();
            allowed.retain(|next| game.may_follow(next, &played));
            (part.len() < secrets.len()).then_some(())?;
            Some(total + brute(game, part, &allowed, left - 1, seen)?)
        })
    };
    let total = guesses.iter().filter_map(total_after).min();
    seen.insert(key, total);
    total
}

/// Plans a game, replays the plan and returns its total.
fn planned(candidates: &Candidates, width: u32, limit: u32) -> Option<u32> {
    let mut planner = Planner::new(width, &|_| {});
    planner.plan(candidates, &[], None, limit)?;
    assert_replays(candidates, &planner.lines, limit);
    Some(planner.total() as u32)
}

/// Checks the search against brute force under each limit. Returns how many limits were too tight.
fn assert_exact(candidates: &Candidates) -> usize {
    let mut seen = Totals::new();
    let is_impossible = |&limit: &u32| {
        let truth =
            brute(candidates.game, &candidates.secrets, &candidates.guesses, limit, &mut seen);
        let about = format!("{:?} within {limit}: {:?}", candidates.game, candidates.secrets);
        assert_eq!(planned(candidates, EVERY_GUESS, limit), truth, "{about}");
        let narrow = planned(candidates, 1, limit);
        assert!(narrow >= truth && narrow.is_some() == truth.is_some(), "{about}");
        truth.is_none()
    };
    [1, 2, 3, 4, 5, UNLIMITED].into_iter().filter(is_impossible).count()
}

/// Returns random words over a few letters, so that they repeat letters and are hard to tell apart.
fn random_words(random: &mut Random, count: usize, length: usize, letters: usize) -> Vec<Code> {
    let word = |_| Code::from_fn(length, |_| b'a' + random.below(letters) as u8);
    let mut words: Vec<Code> = (0..count).map(word).collect();
    words.sort_unstable();
    words.dedup();
    words
}

/// Returns a game with its own lists.
fn listed(game: Game, secrets: Vec<Code>, others: Vec<Code>) -> Candidates {
    Candidates::new(game, Rc::new(secrets), Rc::default()).limited_to(others)
}

#[test]
fn long_words_are_scored_in_bulk_as_they_are_one_by_one() {
    for length in 6..=11 {
        let game = Game::Words(Words { length, strictness: Normal, ..Words::USUAL });
        let listed = sample(&word_list(length).accepted, 500);
        for guesses in [listed, random_words(&mut Random(2), 300, length, 3)] {
            let (kernel, secrets) =
                (Kernel::new(game.scoring(), &guesses).unwrap(), sample(&guesses, 60));
            let grid = Grid::new(&game, &secrets, &guesses).unwrap();
            for (column, guess) in guesses.iter().enumerate() {
                let (mut cells, mut clues) = (HashMap::new(), HashMap::new());
                for (row, secret) in (0..).zip(&secrets) {
                    let (clue, cell) = (game.score(guess, secret), grid.cell(row, column as u32));
                    assert_eq!(
                        kernel.score_long(column / 64, secret)[column % 64],
                        Kernel::class(clue)
                    );
                    assert_eq!(*cells.entry(clue).or_insert(cell), cell);
                    assert_eq!(*clues.entry(cell).or_insert(clue), clue);
                }
            }
        }
    }
}

#[test]
fn a_grid_is_refused_if_a_byte_cannot_tell_its_clues_apart() {
    let (game, words) = (
        Game::Words(Words { length: 9, strictness: Normal, ..Words::USUAL }),
        word_list(9).secrets,
    );
    assert!(Grid::new(&game, &words, &words).is_none());
    assert!(Grid::new(&game, &words[..256], &words).is_some());
}

#[test]
fn the_kernel_equals_plain_scoring() {
    let mut lists = vec![(words(Normal), start(words(Normal)).guesses.to_vec())];
    for length in 2..=5 {
        let game = Game::Words(Words { length, strictness: Normal, ..Words::USUAL });
        lists.push((game, random_words(&mut Random(1), 300, length, 3)));
        let game = pegs(length + 1, 10, true, Normal);
        lists.push((game, sample(&start(game).guesses, 5000)));
    }
    for (game, guesses) in lists {
        let kernel = Kernel::new(game.scoring(), &guesses).unwrap();
        let mut clues = HashMap::new();
        let secrets = sample(&guesses, 100);
        let rows = kernel.score(&secrets);
        for (&secret, cells) in secrets.iter().zip(rows.chunks(guesses.len().div_ceil(64))) {
            for (guess, &cell) in guesses.iter().zip(cells.as_flattened()) {
                let clue = game.score(guess, &secret);
                assert_eq!(u32::from(cell), Kernel::class(clue), "{guess} against {secret}");
                assert_eq!(*clues.entry(cell).or_insert(clue), clue);
            }
        }
    }
}

#[test]
fn made_up_words_equal_brute_force() {
    let mut random = Random(2);
    for round in (0..180).step_by(stride()) {
        let (length, letters) = (2 + random.below(5), 3 + random.below(12));
        let game = Game::Words(Words {
            length,
            strictness: [Normal, Hard, Strict][round % 3],
            ..Words::USUAL
        });
        let count = 3 + random.below(22);
        let secrets = random_words(&mut random, count, length, letters);
        assert_exact(&listed(game, secrets, random_words(&mut random, 15, length, letters)));
    }
}

#[test]
fn words_that_rhyme_equal_brute_force() {
    let (all, mut random, mut impossible) = (start(words(Normal)).guesses, Random(3), 0);
    let endings = ["ight", "atch", "ound", "ill", "ake", "ver", "aste", "lly"];
    for ending in endings.into_iter().step_by(stride()) {
        for rule in [Normal, Hard, Strict] {
            let mut secrets = all.to_vec();
            secrets.retain(|word| word.as_str().ends_with(ending));
            let others = sample(&all, 10 + random.below(70));
            impossible += assert_exact(&listed(words(rule), sample(&secrets, 11), others));
        }
    }
    assert!(impossible > 60 / stride(), "tight limits were tried");
}

#[test]
fn pegs_equal_brute_force() {
    let sizes = [(2, 2), (2, 3), (2, 5), (2, 6), (3, 2), (3, 3), (3, 4), (4, 2), (5, 2)];
    let with_repeats = sizes.map(|size| (size, true));
    let without = [(2, 2), (2, 6), (3, 3), (3, 4), (3, 5), (4, 4)].map(|size| (size, false));
    for ((length, colours), repeats) in with_repeats.into_iter().chain(without).step_by(stride()) {
        for rule in [Normal, Strict] {
            assert_exact(&start(pegs(length, colours, repeats, rule)));
        }
    }
}

#[test]
fn numbers_equal_brute_force() {
    for max in (2..=17).chain([31, 32]) {
        assert_exact(&start(numbers(max)));
    }
}

#[test]
fn the_known_totals_are_reached() {
    for (game, limit, total) in [
        (pegs(3, 6, true, Normal), UNLIMITED, Some(854)),
        (pegs(4, 6, true, Normal), UNLIMITED, Some(5625)),
        (pegs(4, 6, true, Normal), 5, Some(5626)),
        (pegs(4, 6, true, Normal), 4, None),
        (numbers(100), UNLIMITED, Some(580)),
        (numbers(1000), UNLIMITED, Some(8987)),
        (numbers(1000), 9, None),
    ] {
        assert_eq!(planned(&start(game), EVERY_GUESS, limit), total, "{game:?}");
    }
}

#[test]
fn symmetry_changes_no_total() {
    let mut random = Random(4);
    let sizes = [(3, 6, true), (4, 4, true), (5, 3, true), (4, 6, false)];
    for (length, colours, repeats) in sizes.into_iter().step_by(stride()) {
        for rule in [Normal, Strict] {
            let mut candidates = start(pegs(length, colours, repeats, rule));
            let secret = candidates.secrets[random.below(candidates.secrets.len())];
            for _ in 0..3 {
                let plain = candidates.limited_to(candidates.guesses.to_vec());
                let total = |candidates| planned(candidates, EVERY_GUESS, UNLIMITED);
                assert_eq!(total(&candidates), total(&plain));
                let guess = candidates.guesses[random.below(candidates.guesses.len())];
                candidates = candidates.after(&turn(candidates.game, guess, &secret));
            }
        }
    }
}

/// Returns the starts of the games that the book is written for.
fn booked() -> Vec<Candidates> {
    let mut starts: Vec<_> = Kind::Pegs.presets()[2..].iter().map(|it| start(it.game)).collect();
    let mut dictionary = Dictionary::default();
    for length in 4..=11 {
        dictionary.insert(length, word_list(length));
        for strictness in [Normal, Hard, Strict] {
            let game = Game::Words(Words { length, strictness, ..Words::USUAL });
            starts.extend(
                [Pool::Secrets, Pool::Likely].map(|it| Candidates::start(game, &dictionary, it)),
            );
        }
    }
    starts
}

#[test]
fn the_book_matches_the_lists() {
    for candidates in booked() {
        let (game, turns) = (candidates.game, candidates.game.kind().usual_turns());
        let openers = book::openers(&candidates, turns);
        assert!(!openers.is_empty(), "run scripts/make-book for {game:?}");
        assert!(openers.iter().all(|line| candidates.guesses.contains(&line.guess)));
        assert!(openers.iter().any(|line| candidates.is_possible(&line.guess)));
        let shorter = Candidates::new(
            game,
            candidates.secrets.clone(),
            Rc::new(candidates.guesses[1..].to_vec()),
        );
        assert!(book::openers(&shorter, turns).is_empty());
    }
    let candidates = start(words(Normal));
    let opener = book::openers(&candidates, 6)[0];
    let mut planner = Planner::new(100, &|_| {});
    planner.plan(&candidates, &[], Some(opener.guess), 6).unwrap();
    assert_eq!(planner.total(), opener.outcome.total as usize);
    assert_replays(&candidates, &planner.lines, 6);
    assert!(book::openers(&candidates, planner.worst() as u32 - 1).is_empty());
}

#[test]
fn the_book_has_an_everyday_opener_for_each_number_of_boards() {
    for candidates in booked().into_iter().filter(|it| it.game.strictness() == Normal) {
        for &boards in &candidates.game.kind().boards()[1..] {
            let opener = book::opener_of_boards(&candidates, boards);
            assert!(opener.is_some_and(|it| candidates.is_possible(&it)), "{:?}", candidates.game);
        }
    }
}

#[test]
fn estimates_are_near_the_totals_of_whole_games() {
    let usual = book::openers(&start(words(Normal)), 6)[0].outcome.total;
    for (game, total) in [
        (words(Normal), usual),
        (pegs(3, 6, true, Normal), 854),
        (pegs(4, 6, true, Normal), 5625),
        (pegs(4, 7, true, Normal), 11228),
        (pegs(5, 8, true, Normal), 179_274),
    ] {
        let likely = likely_total(&game, start(game).secrets.len() as u32) / UNIT;
        assert!((likely as f64 / f64::from(total) - 1.0).abs() < 0.05, "{game:?}: {likely}");
    }
}
