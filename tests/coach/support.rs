//! Games and questions that several tests share.

use hunch::Dictionary;
use hunch::coach::Coach;
use hunch::coach::evaluate::candidates::Candidates;
use hunch::coach::protocol::{Advice, Finding, GradedGuess, Request, Review};
use hunch::games::numbers::Numbers;
use hunch::games::pegs::Pegs;
use hunch::games::words::Words;
use hunch::games::{Family, Game, Strictness};
use hunch::play::{Setup, Situation};
use hunch::scoring::{Code, Turn};
use hunch::words::{Pool, WordList};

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
    Candidates::start(game, &Dictionary::default(), Pool::Secrets)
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
    ask_of(&mut Coach::default(), request)
}

/// Asks a coach that may remember earlier questions.
pub fn ask_of(coach: &mut Coach, request: Request) -> Finding {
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
    match ask(Request::Hint(Situation::new(setup, turns.to_vec()))) {
        Finding::Advice(advice) => advice,
        other => panic!("{other:?}"),
    }
}

/// Returns the guess that a coach's settled hint gives.
pub fn hinted(coach: &mut Coach, situation: &Situation) -> Code {
    match ask_of(coach, Request::Hint(situation.clone())) {
        Finding::Advice(advice) => advice.best.unwrap().guess,
        other => panic!("{other:?}"),
    }
}

/// Returns what a coach makes of a guess in a drill.
pub fn graded(coach: &mut Coach, situation: &Situation, guess: Code) -> GradedGuess {
    let question =
        Request::Answer { situation: situation.clone(), guess: Some(guess), secret: None };
    match ask_of(coach, question) {
        Finding::Answer(answer) => answer.own.unwrap().1.graded_guess().unwrap().clone(),
        other => panic!("{other:?}"),
    }
}

/// Returns a coach's review of a game.
pub fn review_by(coach: &mut Coach, game: &Situation, secret: Code) -> Review {
    match ask_of(coach, Request::Review(game.clone(), secret)) {
        Finding::Review(review) => review,
        other => panic!("{other:?}"),
    }
}

/// Plays a game on to its end, with the guesses that `choose` gives.
pub fn play_out(
    mut game: Situation,
    secret: Code,
    mut choose: impl FnMut(&Situation) -> Code,
) -> Situation {
    while game.setup.limit != Some(game.turns.len() as u32) && !has_won(&game, secret) {
        game.turns.push(turn(game.setup.game, choose(&game), &secret));
    }
    game
}

/// Tells whether a game's last guess was its secret.
pub fn has_won(game: &Situation, secret: Code) -> bool {
    game.turns.last().is_some_and(|turn| turn.guess == secret)
}

/// Returns the words of one length, as the page downloads them.
pub fn word_list(length: usize) -> WordList {
    let packed = std::fs::read_to_string(format!("{}/site/words-{length}.txt", env!("OUT_DIR")));
    WordList::unpack(length, &packed.unwrap()).unwrap()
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
