//! What must be true for each kind of sentence to be said. A new kind does not compile without its
//! predicate.

use super::facts::{Facts, in_trap, kinds};
use hunch::coach::protocol::{Flaw, Merit, Nudge, Prospect, Reason, Tip, Trap};
use hunch::games::Strictness;
use hunch::scoring::Code;

/// The open boards, each with its place among all of them.
pub type Boards = [(u32, Facts)];

/// Returns how many of a trap's words a guess tells from all the others.
fn singled_out(facts: &Facts, trap: &Trap, guess: &Code) -> usize {
    let words = in_trap(trap, &facts.left);
    let clue = |word: &Code| facts.game.score(guess, word);
    words
        .iter()
        .filter(|word| words.iter().filter(|it| clue(it) == clue(word)).count() == 1)
        .count()
}

fn only_answer(boards: &Boards, board: u32) -> Option<Code> {
    let facts = &boards.iter().find(|open| open.0 == board)?.1;
    (facts.count() == 1).then(|| facts.left[0])
}

fn has_chance(boards: &Boards, guess: &Code, percent: u32) -> bool {
    let possible = boards.iter().filter(|open| open.1.is_possible(guess));
    let miss: f64 = possible.map(|open| 1.0 - 1.0 / f64::from(open.1.count())).product();
    (100.0 * (1.0 - miss) - f64::from(percent)).abs() <= 1.0
}

fn leaves_about(boards: &Boards, guess: &Code, count: u32) -> bool {
    let mean: f64 = boards.iter().map(|open| open.1.mean_left(guess)).sum();
    (mean - f64::from(count)).abs() <= 0.5 * boards.len() as f64
}

pub fn prospect(boards: &Boards, guess: &Code, prospect: Prospect) -> bool {
    let narrowed = boards.iter().filter(|open| open.1.most_left(guess) < open.1.count());
    prospect.solves.is_none_or(|board| only_answer(boards, board) == Some(*guess))
        && has_chance(boards, guess, prospect.chance)
        && narrowed.count() as u32 == prospect.narrows
        && boards.len() as u32 == prospect.open
}

/// `facts` are those of the board that the player is looking at.
pub fn nudge(boards: &Boards, facts: &Facts, nudge: &Nudge) -> bool {
    let is_alike = |key: &dyn Fn(&Code) -> Vec<u8>| {
        facts.left.iter().all(|secret| key(secret) == key(&facts.left[0]))
    };
    let sorted = |code: &Code| {
        let mut symbols = code.symbols().to_vec();
        symbols.sort_unstable();
        symbols
    };
    match nudge {
        Nudge::Deduce => facts.count() == 1,
        Nudge::OtherBoard(board) => only_answer(boards, *board).is_some(),
        Nudge::LastTurn => facts.turns_left == Some(1) && facts.count() > 1,
        Nudge::Halve => facts.game.scoring().is_order() && facts.count() > 1,
        Nudge::Test(symbols) => {
            !symbols.is_empty()
                && symbols.iter().all(|&it| (1..facts.count()).contains(&facts.holders(it)))
        }
        Nudge::Copies(symbols) => {
            let varies = |&symbol: &u8| !is_alike(&|code| vec![code.count(symbol) as u8]);
            let set =
                |code: &Code| Vec::from_iter(std::collections::BTreeSet::from_iter(sorted(code)));
            is_alike(&set) && symbols.len() > 1 && symbols.iter().all(varies)
        }
        Nudge::Place(symbols) => {
            let moves = |&symbol: &u8| {
                !is_alike(&|code| code.symbols().iter().map(|&it| u8::from(it == symbol)).collect())
            };
            is_alike(&sorted) && symbols.len() > 1 && symbols.iter().all(moves)
        }
        Nudge::Reveals(symbol, place) => {
            facts.fitting.iter().all(|answer| answer.symbols()[*place as usize] == *symbol)
        }
        Nudge::OnePlace(place) => (0..facts.left[0].symbols().len()).all(|at| {
            let is_shown = |turn: &hunch::scoring::Turn| {
                turn.guess.symbols()[at] == facts.left[0].symbols()[at]
            };
            (at as u32 == *place) != facts.turns.iter().any(is_shown)
        }),
        Nudge::AllShown => facts.left[0].symbols().iter().all(|&symbol| facts.is_tried(symbol)),
        Nudge::Distrust | Nudge::LieTold | Nudge::Suspects { .. } => {
            unreachable!("the liar's nudges are checked against its lies")
        }
    }
}

/// `lies` has how many of the clues each number from 1 on would make a lie.
pub fn liars_nudge(lies: &[usize], nudge: &Nudge) -> bool {
    let [truthful, doubtful] = [0, 1].map(|n| lies.iter().filter(|&&it| it == n).count() as u32);
    match *nudge {
        Nudge::Deduce => truthful + doubtful == 1,
        Nudge::Distrust => truthful > 1 && doubtful == 0,
        Nudge::LieTold => truthful == 0,
        Nudge::Suspects { truthful: said, lied_about } => {
            (said, lied_about) == (truthful, doubtful)
        }
        _ => false,
    }
}

pub fn reason(boards: &Boards, guess: &Code, reason: Reason) -> bool {
    let facts = &boards[0].1;
    match reason {
        Reason::OnlyFit => facts.left == [*guess],
        Reason::Splits { is_possible, most_left } => {
            is_possible == facts.is_possible(guess)
                && is_possible == facts.fits(guess)
                && most_left == facts.most_left(guess)
        }
        Reason::Leaves(most) | Reason::Corners(most) => most == facts.most_left(guess),
        Reason::AcrossBoards(found) => prospect(boards, guess, found),
        Reason::HedgesTheLie => unreachable!("only the liar is hedged against"),
    }
}

pub fn merit(boards: &Boards, guess: &Code, merit: &Merit) -> bool {
    let facts = &boards[0].1;
    let (may_win, most_left) = (facts.is_possible(guess), facts.most_left(guess));
    match merit {
        Merit::OnlyFit(has_others) => {
            facts.left == [*guess] && *has_others == (facts.fitting.len() > 1)
        }
        Merit::AcrossBoards(found) => prospect(boards, guess, *found),
        Merit::EitherOfTwo => may_win && facts.count() == 2,
        Merit::LastChance(count) => {
            may_win && facts.count() == *count && facts.turns_left == Some(1)
        }
        Merit::Halves(most) => *most == most_left && 10 * most <= 6 * facts.count(),
        Merit::EvenEnough => 2 * most_left > facts.count(),
        Merit::Trapped(trap) => {
            // With three left, to test one way out tells nothing of the other two.
            facts.game.strictness() != Strictness::Normal
                && in_trap(trap, &facts.left) == facts.left
                && facts.allowed.iter().all(|other| singled_out(facts, trap, other) <= 1)
        }
        Merit::Tests(symbols) => {
            symbols.len() > 1
                && symbols.iter().all(|&it| guess.count(it) > 0 && facts.holders(it) > 0)
        }
        Merit::TellsAll(is_possible) => {
            most_left == 1 && *is_possible == may_win && *is_possible == facts.fits(guess)
        }
        Merit::Narrows { tests, is_possible, usually, most } => {
            let is_tested = |&it: &u8| guess.count(it) > 0 && !facts.is_tried(it);
            (*is_possible, *most) == (may_win, most_left)
                && facts.leaves_about(guess, *usually)
                && tests.iter().all(is_tested)
        }
    }
}

pub fn flaw(boards: &Boards, [guess, better]: [&Code; 2], flaw: &Flaw) -> bool {
    let facts = &boards[0].1;
    let none_has = |has: &dyn Fn(&Code) -> bool| !facts.fitting.iter().any(has);
    let untried = |code: &Code| {
        let symbols = std::collections::BTreeSet::from_iter(code.symbols());
        symbols.into_iter().filter(|&&it| !facts.is_tried(it)).count() as u32
    };
    match flaw {
        Flaw::Rarer => facts.fits(guess) && !facts.is_possible(guess),
        Flaw::OneLeft => facts.count() == 1 && !facts.fits(guess),
        Flaw::LastTurn => facts.turns_left == Some(1) && !facts.fits(guess),
        Flaw::Impossible(count) => {
            *count == facts.count() && !facts.fits(guess) && facts.is_possible(better)
        }
        Flaw::KnownUnplayed(board) => only_answer(boards, *board).is_some_and(|it| it != *guess),
        Flaw::UnlikelyToSolve(ours, theirs) => {
            ours < theirs && has_chance(boards, guess, *ours) && has_chance(boards, better, *theirs)
        }
        Flaw::ToldLess(ours, theirs) => {
            ours > theirs
                && leaves_about(boards, guess, *ours)
                && leaves_about(boards, better, *theirs)
        }
        Flaw::OffCentre(below, above) => {
            below.abs_diff(*above) > 1
                && facts.left.iter().filter(|it| *it < guess).count() as u32 == *below
                && below + above + 1 == facts.count()
        }
        Flaw::ToldNothing => facts.groups(guess).len() == 1 && !facts.fits(guess),
        Flaw::InTrap(trap) => {
            in_trap(trap, &facts.left).len() as u32 == trap.count
                && singled_out(facts, trap, guess) <= 1
        }
        Flaw::IntoTrap(trap) => {
            facts.game.strictness() != Strictness::Normal
                && facts.groups(guess).iter().any(|it| in_trap(trap, it).len() as u32 == trap.count)
        }
        Flaw::SymbolsRuledOut(symbols) => symbols.iter().all(|&symbol| {
            guess.count(symbol) > 0
                && facts.is_tried(symbol)
                && none_has(&|it| it.count(symbol) > 0)
        }),
        Flaw::PlaceRuledOut(symbol, place) => {
            let has_it = |code: &Code| code.symbols()[*place as usize] == *symbol;
            has_it(guess) && none_has(&has_it)
        }
        Flaw::Retests(symbols) => symbols.iter().all(|&symbol| {
            let is_known = |at: usize| none_has(&|it| it.symbols()[at] != symbol);
            (0..guess.symbols().len()).any(|at| guess.symbols()[at] == symbol && is_known(at))
        }),
        Flaw::Repeats(symbol) => guess.count(*symbol) > 1 && kinds(guess) < kinds(better),
        Flaw::FewKinds(ours, theirs) => {
            (*ours, *theirs) == (kinds(guess), kinds(better)) && ours < theirs
        }
        Flaw::FewNew(ours, theirs) => {
            (*ours, *theirs) == (untried(guess), untried(better)) && ours < theirs
        }
        Flaw::Missed(symbols) => {
            symbols.iter().all(|&it| guess.count(it) == 0 && 5 * facts.holders(it) >= facts.count())
        }
        Flaw::RareSymbol(symbol, holders, all) => {
            guess.count(*symbol) > 0 && (*holders, *all) == (facts.holders(*symbol), facts.count())
        }
        Flaw::Confuses(codes) => codes.len() > 1 && facts.groups(guess).contains(codes),
        Flaw::Leaves(usually) => {
            facts.leaves_about(guess, *usually) && facts.mean_left(guess) > facts.mean_left(better)
        }
        Flaw::Risked(most) => *most == facts.most_left(guess) && *most > facts.most_left(better),
        Flaw::HarderToFinish => {
            let mean = |code| boards.iter().map(|open| open.1.mean_left(code)).sum::<f64>();
            mean(guess) <= mean(better) + boards.len() as f64
        }
    }
}

pub fn tip(boards: &Boards, [guess, better]: [&Code; 2], tip: &Tip) -> bool {
    let facts = &boards[0].1;
    match tip {
        Tip::Halve(first, last) => {
            let range = (facts.left[0].number(), facts.left.last().unwrap().number());
            range == (*first, *last) && (2 * better.number()).abs_diff(first + last) <= 1
        }
        Tip::UsualFirst(word) => facts.is_possible(word) && !facts.is_possible(guess),
        Tip::PlayToWin(count) => {
            *count == facts.count() && *count <= 10 && facts.is_possible(better)
        }
        Tip::LastTurn => facts.turns_left == Some(1) && facts.is_possible(better),
        Tip::TestTrap(trap, symbols) => {
            let ways: Vec<u8> = in_trap(trap, &facts.left)
                .iter()
                .map(|it| it.symbols()[trap.place as usize])
                .collect();
            symbols.len() > 1 && symbols.iter().all(|it| ways.contains(it) && better.count(*it) > 0)
        }
        Tip::AvoidTrap(trap) => {
            facts.game.strictness() != Strictness::Normal && in_trap(trap, &facts.left).len() > 2
        }
        Tip::LeaveOut(symbols) => {
            symbols.iter().all(|&it| guess.count(it) > 0 && facts.holders(it) == 0)
        }
        Tip::Move(symbol, places) => (0..guess.symbols().len()).all(|at| {
            let may_hold = facts.fitting.iter().any(|it| it.symbols()[at] == *symbol);
            may_hold == places.contains(&(at as u32))
        }),
        Tip::NewLetters(letters) => letters.iter().all(|&it| {
            !facts.is_tried(it) && guess.count(it) == 0 && 5 * facts.holders(it) >= facts.count()
        }),
        Tip::MoreKinds(count) => {
            *count == kinds(better) && *count > kinds(guess) && facts.count() > 8
        }
        Tip::TellApart(one, other) => {
            let tells = |code| facts.game.score(code, one) != facts.game.score(code, other);
            let is_another = |word| facts.is_possible(word) && word != better;
            is_another(one) && is_another(other) && tells(better) && !tells(guess)
        }
        Tip::KnownFirst(board) => only_answer(boards, *board) == Some(*better),
        Tip::MaySolve(chance) => has_chance(boards, better, *chance),
        Tip::LeavesFewer(theirs, ours) => {
            theirs < ours
                && leaves_about(boards, better, *theirs)
                && leaves_about(boards, guess, *ours)
        }
        // The grade says that it does better, and `fairness` checks the grade.
        Tip::LookAhead => guess != better,
    }
}
