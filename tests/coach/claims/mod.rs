//! Whatever the coach says holds, over seeded games of every kind.

mod facts;
mod predicates;

use crate::support::{ask_of, numbers, pegs, setup, turn, words};
use crate::sweeps::stride;
use facts::Facts;
use hunch::Dictionary;
use hunch::coach::Coach;
use hunch::coach::protocol::{
    Advice, Difference, Finding, Grade, Lesson, Remark, Request, Review, Scope,
};
use hunch::games::Strictness::{Hard, Normal, Strict};
use hunch::play::{Level, Mode, Random, Setup, Situation};
use hunch::scoring::{Code, Turn};
use hunch::text::Text;
use predicates::Boards;
use std::collections::BTreeSet;
use std::fmt::Debug;

/// Plays games and checks all that is said of them.
struct Audit {
    coach: Coach,
    dictionary: Dictionary,
    random: Random,
    /// Each kind of sentence that has been checked.
    seen: BTreeSet<String>,
}

/// One turn of a game, as it stood before the guess.
struct Step {
    boards: Vec<(u32, Facts)>,
    guess: Code,
    hinted: Code,
}

impl Audit {
    fn new(seed: u64) -> Self {
        let (coach, dictionary, seen) = Default::default();
        Self { coach, dictionary, random: Random(seed), seen }
    }

    fn pick(&mut self, codes: &[Code]) -> Code {
        codes[self.random.below(codes.len())]
    }

    fn check(&mut self, family: &str, claim: &dyn Debug, holds: bool, boards: &Boards) {
        let claim = format!("{claim:?}");
        assert!(holds, "{family} {claim} is untrue after {:?}", boards[0].1.turns);
        let kind: String = claim.chars().take_while(|it| it.is_alphabetic()).collect();
        self.seen.insert(format!("{family}::{kind}"));
    }

    fn advice(&mut self, question: Request) -> Advice {
        match ask_of(&mut self.coach, question) {
            Finding::Advice(advice) => advice,
            other => panic!("{other:?}"),
        }
    }

    /// Checks the hint for some boards, and returns the open ones with the guess that it gives.
    fn hint(&mut self, boards: &[Situation]) -> (Vec<(u32, Facts)>, Code) {
        let chosen = boards.iter().position(|board| !board.is_solved()).unwrap();
        let advice = self.advice(Request::hint(boards.to_vec(), chosen));
        let facts = |board| Facts::of(board, advice.remaining.scope, &self.dictionary);
        let open = (0..).zip(boards).filter(|board| !board.1.is_solved());
        let open: Vec<_> = open.map(|(place, board)| (place, facts(board))).collect();
        let (best, first) = (advice.best.unwrap(), &open[0].1);
        self.check("Scope", &advice.remaining.scope, first.bears_out(advice.remaining), &open);
        self.check("Nudge", &advice.nudge, predicates::nudge(&open, first, &advice.nudge), &open);
        self.check(
            "Reason",
            &best.reason,
            predicates::reason(&open, &best.guess, best.reason),
            &open,
        );
        let is_safer = best.alternative.is_some_and(|it| it.difference == Difference::Riskier);
        let is_familiar = open.iter().any(|board| board.1.is_familiar(&best.guess));
        assert!(is_familiar != is_safer, "{best:?} after {:?}", first.turns);
        (open, best.guess)
    }

    /// Returns a guess that is careful, plausible or wild.
    fn guess(&mut self, boards: &Boards, hinted: Code) -> Code {
        let facts = &boards[self.random.below(boards.len())].1;
        match self.random.below(8) {
            0 | 1 => hinted,
            2..=4 => self.pick(&facts.left),
            5 => self.pick(&facts.fitting),
            _ => self.pick(&facts.allowed),
        }
    }

    /// Plays a game of some guesses, then of seeded ones, and checks each hint and its review.
    fn play(&mut self, start: &Situation, secrets: &[Code], guesses: &[Code]) {
        let (mut boards, mut steps) = (vec![start.clone(); secrets.len()], Vec::new());
        let game = start.setup.game;
        while boards.iter().any(|it| !it.is_solved())
            && start.setup.limit != Some(steps.len() as u32)
        {
            let (open, hinted) = self.hint(&boards);
            let guess =
                guesses.get(steps.len()).copied().unwrap_or_else(|| self.guess(&open, hinted));
            for (board, secret) in boards.iter_mut().zip(secrets).filter(|it| !it.0.is_solved()) {
                board.turns.push(turn(game, guess, secret));
            }
            steps.push(Step { boards: open, guess, hinted });
        }
        let turns = steps.iter().map(|step| turn(game, step.guess, &secrets[0])).collect();
        let played = Situation { turns, ..start.clone() };
        let question = match secrets {
            _ if start.setup.mode != Mode::Classic => return,
            [secret] => Request::Review(played.clone(), *secret),
            _ => Request::ReviewBoards(played.clone(), secrets.into()),
        };
        let Finding::Review(review) = ask_of(&mut self.coach, question) else {
            panic!("no review")
        };
        self.review(&review, &steps, secrets);
        check_lesson(&review, &played);
        check_own_game(&review, &steps);
    }

    /// Checks what is said of each turn.
    fn review(&mut self, review: &Review, steps: &[Step], secrets: &[Code]) {
        for (reviewed, Step { boards, guess, hinted }) in review.turns.iter().zip(steps) {
            let found = reviewed.graded_guess().unwrap();
            assert!(found.coached == *hinted && (guess != hinted || found.grade == Grade::Best));
            let solved =
                boards.iter().map(|open| open.0).find(|&it| secrets[it as usize] == *guess);
            assert!(secrets.len() == 1 || reviewed.narrowing.solved == solved);
            match (&found.remark, &found.offer) {
                (Remark::Merit(merit), None) => {
                    self.check("Merit", merit, predicates::merit(boards, guess, merit), boards);
                }
                (Remark::Flaw(flaw, _), Some(offer)) => {
                    let (both, merit) = ([guess, &offer.guess], &offer.merit);
                    self.check("Flaw", flaw, predicates::flaw(boards, both, flaw), boards);
                    self.check(
                        "Tip",
                        &offer.tip,
                        predicates::tip(boards, both, &offer.tip),
                        boards,
                    );
                    self.check(
                        "Merit",
                        merit,
                        predicates::merit(boards, &offer.guess, merit),
                        boards,
                    );
                    let is_familiar = boards.iter().any(|open| open.1.is_familiar(&offer.guess));
                    assert!(
                        is_familiar != offer.is_obscure
                            && boards[0].1.allowed.contains(&offer.guess)
                    );
                }
                other => panic!("{other:?}"),
            }
        }
    }

    /// Plays so many games of one kind, against seeded secrets.
    fn play_many(&mut self, start: &Situation, boards: usize, games: usize) {
        let scope = if start.has_external_secret { Scope::All } else { Scope::Secrets };
        let facts = Facts::of(start, scope, &self.dictionary);
        for game in 0..games.div_ceil(stride()) {
            let pool = if start.has_external_secret && game % 3 > 0 {
                &facts.ordinary
            } else {
                &facts.left
            };
            let mut secrets = BTreeSet::new();
            while secrets.len() < boards {
                secrets.insert(self.pick(pool));
            }
            self.play(start, &Vec::from_iter(secrets), &[]);
        }
    }

    /// Checks that the whole sweep met each of some kinds of sentence.
    fn assert_met(&self, family: &str, kinds: &str) {
        let is_unmet = |kind: &&str| !self.seen.contains(&format!("{family}::{kind}"));
        let unmet: Vec<&str> = kinds.split_whitespace().filter(is_unmet).collect();
        assert!(stride() > 1 || unmet.is_empty(), "no {family} was {unmet:?}");
    }
}

/// Checks that the lesson names the right turn, and is made of whole sentences.
fn check_lesson(review: &Review, played: &Situation) {
    let (game, text) = (&played.setup.game, Text::ENGLISH);
    let graded: Vec<_> = review.turns.iter().map(|turn| turn.graded_guess().unwrap()).collect();
    let (line, (happened, tip)) =
        (text.one_line(game, review), text.moral(game, review, &played.turns));
    match review.balance().unwrap().lesson {
        Lesson::Flawless => assert!(graded.iter().all(|it| it.grade == Grade::Best)),
        Lesson::Polish(..) => {
            assert!(graded.iter().all(|it| !it.grade.is_fault()) && tip.ends_with('.'))
        }
        Lesson::Slip(turn, _) => {
            let is_costliest = graded.iter().all(|it| it.cost <= graded[turn as usize].cost);
            assert_eq!(
                [&line, &happened].map(|it| it.contains("cost you most")),
                [is_costliest; 2]
            );
            assert!(graded[turn as usize].grade.is_fault() && tip.ends_with('.'));
            assert!(line.matches('.').count() > 1 && !line.contains('{'), "{line}");
        }
    }
}

/// Checks that the coach's game follows the player's while that is as good, and then the hint.
fn check_own_game(review: &Review, steps: &[Step]) {
    for (index, (step, own)) in steps.iter().zip(review.coached.as_ref().unwrap()).enumerate() {
        if review.turns[index].grade() != Some(Grade::Best) {
            return assert_eq!(own.guess, step.hinted);
        }
        assert_eq!(own.guess, step.guess);
    }
}

fn codes(text: &str) -> Vec<Code> {
    text.split_whitespace().map(crate::support::code).collect()
}

#[test]
fn what_is_said_of_words_holds() {
    let mut audit = Audit::new(21);
    for (rule, limit, is_external, games) in [
        (Normal, 6, false, 40),
        (Normal, 4, false, 12),
        (Hard, 6, false, 16),
        (Strict, 6, false, 8),
        (Normal, 6, true, 24),
        (Hard, 6, true, 8),
    ] {
        let setup = Setup { limit: Some(limit), ..setup(words(rule)) };
        let start =
            Situation { has_external_secret: is_external, ..Situation::new(setup, Vec::new()) };
        audit.play_many(&start, 1, games);
    }
    // Seeded games seldom walk into a trap, or leave only anagrams.
    for (rule, secret, guesses) in [
        (Normal, "watch", "adieu sorry catch match"),
        (Hard, "watch", "stare faint match catch patch"),
        (Normal, "yummy", "dummy grant"),
        (Normal, "angle", "glean crown"),
        (Normal, "boats", "crane moist toads goats"),
        (Normal, "outer", "madly wiper ferer huger suber wormy"),
    ] {
        audit.play(
            &Situation::new(setup(words(rule)), Vec::new()),
            &codes(secret),
            &codes(guesses),
        );
    }
    audit.assert_met("Scope", "Secrets Likely Forms Widened");
    audit.assert_met("Nudge", "Deduce LastTurn Test Copies Place");
    audit.assert_met("Merit", "OnlyFit EitherOfTwo LastChance Trapped Tests TellsAll Narrows");
    audit.assert_met(
        "Flaw",
        "Rarer OneLeft LastTurn Impossible InTrap IntoTrap SymbolsRuledOut PlaceRuledOut",
    );
    audit.assert_met(
        "Flaw",
        "Retests Repeats FewNew Missed RareSymbol Confuses Leaves Risked HarderToFinish",
    );
    audit.assert_met(
        "Tip",
        "UsualFirst PlayToWin LastTurn TestTrap AvoidTrap LeaveOut Move NewLetters",
    );
    audit.assert_met("Tip", "TellApart LookAhead");
}

#[test]
fn what_is_said_of_pegs_and_numbers_holds() {
    let mut audit = Audit::new(22);
    let games = [
        pegs(4, 6, true, Normal),
        pegs(3, 6, true, Strict),
        pegs(4, 7, false, Normal),
        numbers(100),
        numbers(9),
    ];
    for (game, limit) in games.into_iter().flat_map(|game| [(game, 10), (game, 4)]) {
        audit.play_many(
            &Situation::new(Setup { limit: Some(limit), ..setup(game) }, Vec::new()),
            1,
            12,
        );
    }
    audit.assert_met("Nudge", "Halve Test Copies Place");
    audit.assert_met("Merit", "Halves EvenEnough");
    audit.assert_met("Flaw", "OffCentre ToldNothing FewKinds");
    audit.assert_met("Tip", "Halve MoreKinds Move");
}

#[test]
fn what_is_said_of_several_boards_holds() {
    let mut audit = Audit::new(23);
    for (game, boards, games) in
        [(words(Normal), 2, 4), (words(Normal), 4, 2), (pegs(3, 6, true, Normal), 4, 4)]
    {
        let setup = Setup { boards: 1, ..setup(game).on_boards(boards) };
        audit.play_many(&Situation::new(setup, Vec::new()), boards as usize, games);
    }
    audit.assert_met("Nudge", "OtherBoard");
    audit.assert_met("Flaw", "KnownUnplayed UnlikelyToSolve ToldLess");
    audit.assert_met("Tip", "KnownFirst MaySolve LeavesFewer");
}

#[test]
fn what_is_said_in_the_other_modes_holds() {
    let mut audit = Audit::new(24);
    for game in [words(Normal), pegs(4, 6, true, Normal), numbers(100)] {
        let duel = Setup { limit: Some(6), ..Setup::new(game, Mode::Adversary) };
        audit.play_many(&Situation::new(duel, Vec::new()), 1, 3);
    }
    audit.assert_met("Reason", "Corners");
    let riddle = Setup::new(words(Normal), Mode::Riddle(Level::Easy));
    for seed in 0..8 {
        let Finding::Riddle(_, given) = ask_of(&mut audit.coach, Request::Riddle(riddle, seed))
        else {
            panic!("no riddle")
        };
        let now = Situation::new(riddle, given);
        let open = [(0, Facts::of(&now, Scope::All, &audit.dictionary))];
        let nudge = audit.advice(Request::Hint(now)).nudge;
        audit.check("Nudge", &nudge, predicates::nudge(&open, &open[0].1, &nudge), &open);
    }
    let liar = Setup::new(numbers(30), Mode::Liar);
    let all = liar.game.secrets(&audit.dictionary);
    for lie in 0..12 {
        let (secret, mut turns) = (audit.pick(&all), Vec::<Turn>::new());
        for index in 0..8 {
            // The liar owns up to a hit, so a number that was guessed is out.
            let lies = |it: &Code| {
                let untrue = turns.iter().filter(|turn| !liar.game.scoring().fits(turn, it));
                untrue.map(|turn| if turn.guess == *it { 2 } else { 1 }).sum()
            };
            let nudge = audit.advice(Request::Hint(Situation::new(liar, turns.clone()))).nudge;
            assert!(
                predicates::liars_nudge(&Vec::from_iter(all.iter().map(lies)), &nudge),
                "{turns:?}"
            );
            let guess = audit.pick(&all);
            // To score the two the other way round is to lie.
            let clue = if index == lie {
                liar.game.score(&secret, &guess)
            } else {
                liar.game.score(&guess, &secret)
            };
            turns.extend((guess != secret).then_some(Turn { guess, clue }));
        }
    }
}
