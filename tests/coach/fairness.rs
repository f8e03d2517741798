//! Hints and reviews share one valuation, and the scores mean what they say.

use crate::support::{
    graded, has_won, hinted, numbers, pegs, play_out, review_by, setup, start, turn, words,
};
use crate::sweeps::stride;
use hunch::coach::Coach;
use hunch::coach::evaluate::candidates::Candidates;
use hunch::coach::protocol::{Grade, Guesses};
use hunch::games::Game;
use hunch::games::Strictness::{Hard, Normal, Strict};
use hunch::play::{Random, Setup, Situation};
use hunch::scoring::{Code, Turn};

/// Returns one of some codes.
fn pick(random: &mut Random, codes: &[Code]) -> Code {
    codes[random.below(codes.len())]
}

/// Returns a game with a limit, before its first guess.
fn limited(game: Game, limit: u32) -> Situation {
    Situation::new(Setup { limit: Some(limit), ..setup(game) }, Vec::new())
}

#[test]
fn whoever_follows_the_hints_is_never_faulted() {
    let mut random = Random(11);
    let games = [
        (words(Normal), 6, false),
        (words(Normal), 6, true),
        (words(Normal), 4, false),
        (words(Hard), 6, false),
        (words(Hard), 5, true),
        (words(Strict), 6, false),
        (pegs(4, 6, true, Normal), 10, false),
        (pegs(4, 6, true, Strict), 4, false),
        (pegs(4, 6, true, Normal), 3, false),
        (numbers(100), 5, false),
        (numbers(1000), 10, false),
    ];
    for (game, limit, has_external_secret) in games.into_iter().step_by(stride()) {
        let (first, mut hinter, mut reviewer) = (start(game), Coach::default(), Coach::default());
        for own_guesses in 0..3 {
            let secret = pick(
                &mut random,
                if has_external_secret { &first.guesses } else { &first.secrets },
            );
            let begun = Situation { has_external_secret, ..limited(game, limit) };
            let played = play_out(begun, secret, |now| match now.turns.len() < own_guesses {
                true => pick(&mut random, &first.after_all(&now.turns).guesses),
                false => hinted(&mut hinter, now),
            });
            let review = review_by(&mut reviewer, &played, secret);
            for (reviewed, turn) in review.turns.iter().zip(&played.turns).skip(own_guesses) {
                let found = reviewed.graded_guess().unwrap();
                assert_eq!((found.grade, found.cost), (Grade::Best, Guesses(0)), "{played:?}");
                assert_eq!(found.coached, turn.guess);
            }
            if own_guesses == 0 {
                assert_eq!(review.balance().unwrap().skill_score, 100);
                let coached = review.coached.unwrap();
                assert!(game.word_list().is_some() || coached == played.turns);
                assert!(coached.iter().all(|it| game.scoring().fits(it, &secret)));
            }
        }
    }
}

/// Returns how many secrets best play finds in some turns, by trying every guess.
fn most_wins(candidates: &Candidates, turns: u32) -> usize {
    let count = candidates.secrets.len();
    if turns <= 1 || count <= 2 {
        return count.min(turns as usize);
    }
    let mut most = 0;
    for guess in candidates.secrets.iter().chain(candidates.guesses.iter()) {
        most = most.max(wins_after(candidates, *guess, turns));
        if most == count {
            break;
        }
    }
    most
}

/// Returns how many secrets best play finds in some turns, if it starts with a guess.
fn wins_after(candidates: &Candidates, guess: Code, turns: u32) -> usize {
    let wins = |(clue, secrets): (_, Vec<Code>)| match secrets == [guess] {
        true => 1,
        false if turns <= 2 => turns as usize - 1,
        false => most_wins(&candidates.narrowed(&Turn { guess, clue }, secrets), turns - 1),
    };
    candidates.split(&guess).into_iter().map(wins).sum()
}

#[test]
fn a_guess_that_throws_away_a_possible_or_a_sure_win_is_faulted() {
    let (mut random, mut coach) = (Random(12), Coach::default());
    let (mut sure_wins, mut chances) = (0, 0);
    for (game, own_guesses, most_left) in [
        (words(Normal), 2, 2),
        (words(Hard), 2, 3),
        (pegs(3, 5, true, Normal), 1, 3),
        (pegs(4, 6, true, Strict), 2, 3),
        (numbers(12), 1, 3),
    ] {
        let first = start(game);
        for turns_left in (1..=most_left).cycle().take(24) {
            let (secret, mut now) =
                (pick(&mut random, &first.secrets), limited(game, own_guesses + turns_left));
            for _ in 0..own_guesses {
                let guess = pick(&mut random, &first.after_all(&now.turns).guesses);
                now.turns.push(turn(game, guess, &secret));
            }
            let candidates = first.after_all(&now.turns);
            if now.turns.iter().any(|turn| turn.guess == secret) || candidates.secrets.len() > 30 {
                continue;
            }
            let most = most_wins(&candidates, turns_left);
            assert_eq!(
                wins_after(&candidates, hinted(&mut coach, &now), turns_left),
                most,
                "{now:?}"
            );
            for codes in [&candidates.secrets, &candidates.guesses].repeat(3) {
                let guess = pick(&mut random, codes);
                let wins = wins_after(&candidates, guess, turns_left);
                let found = graded(&mut coach, &now, guess);
                let was_sure = most == candidates.secrets.len();
                if wins < most && (was_sure || wins == 0) {
                    assert!(
                        found.grade.is_fault() && found.cost.0 > 0,
                        "{guess} in {now:?}: {found:?}"
                    );
                    *if wins == 0 { &mut chances } else { &mut sure_wins } += 1;
                }
                assert!(found.stake.is_none() || wins < most, "{guess} in {now:?}: {found:?}");
            }
        }
    }
    assert!(sure_wins > 30 && chances > 30, "{sure_wins} and {chances}");
}

/// Returns the mean skill and luck over some secrets, of the coach and of a careless player.
fn mean_scores(game: Game, limit: u32, secrets: &[Code]) -> [(f64, f64); 2] {
    let (first, mut coach, mut random) = (start(game), Coach::default(), Random(13));
    let opener = first.secrets[first.secrets.len() / 5];
    [false, true].map(|is_careless| {
        let (mut skill, mut luck, mut losses) = (0, 0, 0);
        for &secret in secrets {
            let played = play_out(limited(game, limit), secret, |now| {
                match (is_careless, random.below(4)) {
                    (false, _) => hinted(&mut coach, now),
                    _ if now.turns.is_empty() => opener,
                    (_, 0) => pick(&mut random, &first.secrets),
                    _ => pick(&mut random, &first.after_all(&now.turns).secrets),
                }
            });
            let review = review_by(&mut coach, &played, secret);
            skill += review.balance().unwrap().skill_score;
            luck += review.balance().unwrap().luck_score;
            losses += u32::from(!has_won(&played, secret));
        }
        assert_eq!(losses > 0, is_careless, "the careless player must lose some games");
        (f64::from(skill) / secrets.len() as f64, f64::from(luck) / secrets.len() as f64)
    })
}

#[test]
fn luck_averages_fifty_however_well_the_player_plays() {
    let games = [(pegs(3, 6, true, Normal), 6, 4), (words(Normal), 6, 0), (numbers(100), 10, 10)];
    for (game, limit, rounds) in games.into_iter().step_by(stride()) {
        let all = start(game).secrets;
        let secrets = if rounds == 0 {
            hunch::coach::evaluate::candidates::sample(&all, 300)
        } else {
            all.repeat(rounds)
        };
        let [coach, careless] = mean_scores(game, limit, &secrets);
        println!("{game:?}: skill and luck are {coach:.1?} and {careless:.1?}");
        assert!(coach.0 == 100.0 && careless.0 < 80.0);
        assert!((coach.1 - 50.0).abs() < 2.0 && (careless.1 - 50.0).abs() < 2.0);
    }
}
