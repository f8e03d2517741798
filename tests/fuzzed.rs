//! Inputs that fuzzing found, each with its right result.

use hunch::format::puzzle::read_guesses;
use hunch::format::{Challenge, Query, Record};
use hunch::games::Kind;
use hunch::play::{Attempt, Provenance};

#[test]
fn an_adversary_save_without_its_counts_keeps_its_witness() {
    let line = "v=1&game=pegs&id=a1&day=2026-06-01&at=1&mode=adversary&guesses=0011&witness=2221;";
    assert_eq!(Record::parse(line).map(|record| record.line()).as_deref(), Ok(line));
}

#[test]
fn an_adversary_link_without_its_counts_keeps_its_witness() {
    let query = "mode=adversary&guesses=50.25&witness=7";
    let puzzle = hunch::Puzzle::parse("numbers", query).unwrap();
    let rival = read_guesses(puzzle.clone(), &Query::new(query)).ok();
    let token = Challenge {
        rival: rival.map(|round| Attempt { round, provenance: Provenance::Unaided }),
        ..Challenge::new(puzzle, None)
    }
    .token();
    let rival = Challenge::parse(Kind::Numbers, &token).unwrap().rival.unwrap();
    let clues: Vec<_> = rival.round.turns().iter().map(|turn| turn.clue.to_string()).collect();
    assert_eq!(clues, ["high", "high"]);
}
