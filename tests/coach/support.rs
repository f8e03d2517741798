//! Games and questions that several tests share.

use hunch::Dictionary;
use hunch::coach::Coach;
use hunch::coach::candidates::Candidates;
use hunch::coach::findings::Advice;
use hunch::coach::messages::{Finding, Request};
use hunch::games::numbers::Numbers;
use hunch::games::pegs::Pegs;
use hunch::games::words::Words;
use hunch::games::{Family, Game, Strictness};
use hunch::play::Setup;
use hunch::scoring::{Code, Turn};

/// Reads a code.
pub fn code(text: &str) -> Code {
    Code::parse(text).unwrap()
}

/// Returns five-letter Words under a rule.
pub fn words(strictness: Strictness) -> Game {
    Game::Words(Words { strictness, ..Words::USUAL })
}

/// Returns a game of Pegs.
pub fn pegs(pegs: usize, colours: usize, repeats: bool, strictness: Strictness) -> Game {
    Game::Pegs(Pegs { repeats, strictness, ..Pegs::sized(pegs, colours) })
}

/// Returns a game of Numbers.
pub fn numbers(max: u32) -> Game {
    Game::Numbers(Numbers { max })
}

/// Returns the settings of a game with its usual turn limit.
pub fn setup(game: Game) -> Setup {
    Setup { game, ..Setup::usual(game.kind()) }
}

/// Returns the start of a game with the built-in lists.
pub fn start(game: Game) -> Candidates {
    Candidates::start(game, &Dictionary::default(), false)
}

/// Scores one guess against a secret.
pub fn turn(game: Game, guess: Code, secret: &Code) -> Turn {
    Turn { guess, clue: game.score(&guess, secret) }
}

/// Scores some guesses, separated by spaces, against a secret.
pub fn turns(game: Game, guesses: &str, secret: &str) -> Vec<Turn> {
    guesses.split_whitespace().map(|guess| turn(game, code(guess), &code(secret))).collect()
}

/// Asks the coach a question and returns its final answer. Progress must never go back.
pub fn ask(request: Request) -> Finding {
    let mut coach = Coach::default();
    let mut reply = coach.answer(request).unwrap();
    while reply.percent < 100 {
        let next = coach.answer(Request::Continue).unwrap();
        assert!(next.percent >= reply.percent);
        reply = next;
    }
    assert_eq!(coach.answer(Request::Continue), None);
    reply.finding
}

/// Returns the settled advice on a position.
pub fn advice(setup: Setup, turns: &[Turn]) -> Advice {
    match ask(Request::Hint(setup, turns.to_vec())) {
        Finding::Advice(advice) => advice,
        other => panic!("{other:?}"),
    }
}

/// Checks that some lines are one strategy that finds each secret by guesses that the rule allows.
pub fn assert_replays(candidates: &Candidates, lines: &[Vec<Code>], limit: u32) {
    let mut found: Vec<Code> = lines.iter().map(|line| *line.last().unwrap()).collect();
    found.sort_unstable();
    assert_eq!(found, *candidates.secrets);
    let mut choices = std::collections::HashMap::new();
    for line in lines {
        assert!(line.len() as u64 <= u64::from(limit), "{line:?}");
        let mut played: Vec<Turn> = Vec::new();
        for guess in line {
            assert!(candidates.guesses.binary_search(guess).is_ok());
            assert!(played.iter().all(|turn| candidates.game.may_follow(guess, turn)), "{line:?}");
            let clues: Vec<_> = played.iter().map(|turn| turn.clue).collect();
            assert_eq!(*choices.entry(clues).or_insert(guess), guess, "it peeked: {line:?}");
            played.push(turn(candidates.game, *guess, line.last().unwrap()));
        }
    }
}
