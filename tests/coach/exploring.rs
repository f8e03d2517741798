//! The questions that can be asked of a turn, checked against whole reviews and against brute force.

use crate::support::{
    advice, ask, ask_of, code, graded, hinted, numbers, pegs, play_out, review_by, setup, start,
    turn, turns, words,
};
use crate::sweeps::stride;
use hunch::Dictionary;
use hunch::coach::Coach;
use hunch::coach::protocol::{Finding, Listing, RankedGuess, Request, TurnReview};
use hunch::games::{Game, Strictness};
use hunch::play::{Random, Setup, Situation};
use hunch::scoring::Code;

/// Returns a game in which most guesses fit the clues, and its secret.
fn casual(game: Game, random: &mut Random) -> (Situation, Code) {
    let all = start(game);
    let secret = all.secrets[random.below(all.secrets.len())];
    let played = play_out(Situation::new(setup(game), Vec::new()), secret, |now| {
        let left = all.after_all(&now.turns);
        let from = if random.below(4) == 0 { &left.guesses } else { &left.secrets };
        from[random.below(from.len())]
    });
    (played, secret)
}

fn ranking(coach: &mut Coach, before: &Situation, played: Code) -> Vec<RankedGuess> {
    match ask_of(coach, Request::Ranking(vec![before.clone()], played)) {
        Finding::Ranking(ranked) => ranked,
        other => panic!("{other:?}"),
    }
}

#[test]
fn one_turn_alone_is_reviewed_as_it_is_in_its_game() {
    let games = [
        words(Strictness::Normal),
        words(Strictness::Hard),
        pegs(4, 6, true, Strictness::Normal),
        numbers(100),
    ];
    for seed in (0..16).step_by(stride().min(5)) {
        let (game, secret) = casual(games[seed % 4], &mut Random(seed as u64));
        let whole = review_by(&mut Coach::default(), &game, secret);
        for (index, mut reviewed) in whole.turns.into_iter().enumerate() {
            (reviewed.luck, reviewed.narrowing.breadth) = (None, 1000);
            let alone = ask(Request::LastTurn(game.rewound(index + 1), vec![secret]));
            assert_eq!(alone, Finding::Turn(reviewed.into()), "turn {index} of {game:?}");
        }
    }
}

#[test]
fn so_is_one_turn_on_several_boards() {
    let game = pegs(4, 6, true, Strictness::Normal);
    let (secrets, setup) = (vec![code("0123"), code("4415")], setup(game).on_boards(2));
    let played = Situation::new(setup, turns(game, "0012 3333 4415 0132 0123", "0123"));
    let Finding::Review(whole) = ask(Request::ReviewBoards(played.clone(), secrets.clone())) else {
        panic!("no review")
    };
    for (index, TurnReview { comment, narrowing, .. }) in whole.turns.into_iter().enumerate() {
        let Finding::Turn(alone) =
            ask(Request::LastTurn(played.rewound(index + 1), secrets.clone()))
        else {
            panic!("no turn")
        };
        assert_eq!((alone.comment, alone.narrowing.after), (comment, narrowing.after));
    }
}

#[test]
fn what_is_proved_is_what_brute_force_finds() {
    let sizes = [(4, 6, true), (3, 6, true), (4, 10, false), (5, 4, true), (2, 2, true)];
    for seed in (0..40).step_by(stride()) {
        let (length, colours, repeats) = sizes[seed % sizes.len()];
        let game = pegs(length, colours, repeats, Strictness::Normal);
        let (played, secret) = casual(game, &mut Random(seed as u64));
        let review = review_by(&mut Coach::default(), &played, secret);
        for (index, reviewed) in review.turns.iter().enumerate() {
            let (clues, mut left) = (&played.turns[..=index], game.secrets(&Dictionary::empty()));
            left.retain(|it| clues.iter().all(|turn| game.score(&turn.guess, it) == turn.clue));
            let those = |holds: &dyn Fn(u8) -> bool| {
                Vec::from_iter((b'0'..b'0' + colours as u8).filter(|&it| holds(it)))
            };
            let place =
                |at: usize| those(&|colour| left.iter().any(|it| it.symbols()[at] == colour));
            let proved = reviewed.narrowing.proved.clone().unwrap();
            assert_eq!(proved.places, Vec::from_iter((0..length).map(place)), "{clues:?}");
            assert_eq!(proved.present, those(&|colour| left.iter().all(|it| it.count(colour) > 0)));
            assert_eq!(proved.absent, those(&|colour| left.iter().all(|it| it.count(colour) == 0)));
            assert_eq!(advice(played.setup, clues).proved, Some(proved), "a hint says the same");
        }
    }
    assert_eq!(advice(setup(words(Strictness::Normal)), &[]).proved, None);
}

#[test]
fn the_five_best_are_the_five_that_cost_least_of_all_everyday_guesses() {
    let (mut checked, mut coach) = (0, Coach::default());
    for seed in (0..12).step_by(stride().min(6)) {
        let game = words([Strictness::Normal, Strictness::Hard][seed % 2]);
        let (played, all) = (casual(game, &mut Random(seed as u64)).0, start(game));
        let is_small = |&turns: &usize| {
            (5..=12).contains(&all.after_all(&played.turns[..turns]).secrets.len())
        };
        let Some(index) = (1..played.turns.len().min(4)).find(is_small) else { continue };
        let (before, own) = (played.rewound(index), played.turns[index].guess);
        let ranked = ranking(&mut coach, &before, own);
        assert_eq!(ranked[0].guess, hinted(&mut coach, &before));
        assert!(ranked.is_sorted_by_key(|it| it.rank) && ranked.iter().any(|it| it.guess == own));
        let left = all.after_all(&before.turns);
        let mut cost = |guess: &Code| graded(&mut coach, &before, *guess).cost;
        // A guess that leaves half of the secrets together is not worth a search.
        let is_worth = |it: &&Code| {
            left.guesses.binary_search(it).is_ok()
                && (left.is_possible(it) || 2 * left.most_left(it) as usize <= left.secrets.len())
        };
        let mut costs: Vec<_> = all.secrets.iter().filter(is_worth).map(&mut cost).collect();
        costs.sort();
        for (listed, least) in ranked.iter().take(5).zip(costs) {
            assert!(cost(&listed.guess) <= least, "{listed:?} in {before:?}");
            assert_eq!(listed.groups.iter().sum::<u32>() as usize, left.secrets.len());
        }
        checked += 1;
    }
    assert!(checked > 0);
}

#[test]
fn a_poor_guess_is_ranked_after_the_best_and_swaps_are_listed_once() {
    let opening = |game| Situation::new(setup(game), Vec::new());
    let mut coach = Coach::default();
    let ranked = ranking(&mut coach, &opening(words(Strictness::Normal)), code("fuzzy"));
    assert!(ranked.len() == 6 && ranked[5].guess == code("fuzzy") && ranked[5].rank > 2000);
    let ranked = ranking(&mut coach, &opening(pegs(4, 6, true, Strictness::Normal)), code("3355"));
    let mut shapes = Vec::from_iter(ranked.iter().map(|it| &it.groups));
    shapes.dedup();
    assert_eq!((ranked.len(), shapes.len()), (5, 5), "{ranked:?}");
    let ranked = ranking(&mut coach, &opening(numbers(100)), code("10"));
    assert_eq!((ranked[0].guess, ranked[5].rank), (code("50"), 81));
}

#[test]
fn a_second_guess_is_the_hint_under_the_players_rule() {
    for strictness in [Strictness::Normal, Strictness::Hard] {
        let (game, mut coach) = (words(strictness), Coach::default());
        let opening = Situation::new(setup(game), Vec::new());
        let Finding::SecondGuesses(rows) =
            ask_of(&mut coach, Request::SecondGuesses(opening, code("audio")))
        else {
            panic!("no second guesses")
        };
        let mut sizes = Vec::from_iter(start(game).sizes(&code("audio")).into_values());
        sizes.sort_by(|a, b| b.cmp(a));
        assert_eq!(Vec::from_iter(rows.iter().map(|row| row.count)), sizes[..12]);
        for row in rows {
            let after = Situation::new(setup(game), vec![row.after]);
            assert_eq!(row.safer.unwrap_or(row.guess), hinted(&mut coach, &after));
            assert!(start(game).is_possible(&row.guess) && game.may_follow(&row.guess, &row.after));
        }
    }
}

#[test]
fn a_count_opens_every_word_that_it_counts() {
    let game = words(Strictness::Normal);
    let clue = turn(game, code("crane"), &code("moist"));
    let Finding::Fitting(found) =
        ask(Request::Fitting(Situation::new(Setup::usual(game.kind()), vec![clue])))
    else {
        panic!("no list")
    };
    let left = start(game).after(&clue);
    assert_eq!(found.secrets, Listing::Written(left.secrets.to_vec()));
    let is_other = |it: &&Code| game.scoring().fits(&clue, it) && !left.is_possible(it);
    assert_eq!(found.others, Vec::from_iter(left.guesses.iter().filter(is_other).copied()));
    assert_eq!(found.remaining.rarer as usize, found.others.len());
}

#[test]
fn the_guesses_on_several_boards_are_ranked_too() {
    let game = pegs(4, 6, true, Strictness::Normal);
    let boards =
        ["0123", "4415"].map(|secret| Situation::new(setup(game), turns(game, "0012", secret)));
    let Finding::Ranking(ranked) = ask(Request::Ranking(boards.into(), code("5555"))) else {
        panic!("no ranking")
    };
    assert!(
        ranked.len() == 6 && !ranked[0].grade.is_fault() && ranked[5].grade.is_fault(),
        "{ranked:?}"
    );
}
