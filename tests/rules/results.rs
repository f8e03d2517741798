//! The links that carry results.

use crate::support::{all_words, config};
use hunch::format::{
    DailyResult, LONGEST_TOKEN, Name, ParseError, PlayerId, Report, Results, Signature,
    addresses_in, merge_result, token,
};
use hunch::games::{Series, Strictness};
use hunch::play::{Date, Random, Round, Score, daily};
use hunch::words::Language;
use proptest::prelude::*;

/// Plays a daily puzzle at random, and returns its round with its result.
fn random_game(series: Series, date: Date, random: &mut Random) -> (Round, DailyResult) {
    let (words, rules) = (all_words(), series.kind.daily_rules());
    let rule = rules.get(random.below(4)).copied().filter(|_| series.is_plain());
    let puzzle = daily::puzzle(series, date, &words).under(rule.unwrap_or(Strictness::Normal));
    let (mut round, secrets) = (Round::new(puzzle.clone()), puzzle.setup.game.secrets(&words));
    while !round.is_over() {
        let pool = if random.below(3) == 0 { &puzzle.secrets() } else { &secrets };
        round.record(pool[random.below(pool.len())]).unwrap();
        if random.below(20) == 0 {
            round.give_up();
        }
    }
    let score =
        Score { is_on_time: random.below(5) > 0, ..Score::of(&round, random.below(5) == 0) };
    let skill = (random.below(2) == 0).then(|| random.below(101) as u32);
    let result =
        DailyResult { skill, ..DailyResult::new(series, date, score) }.with_guesses(&round);
    (round, result)
}

fn random_link(seed: u64, name: &str) -> (Results, Vec<(Round, DailyResult)>) {
    let (random, mut games, mut results) = (&mut Random(seed), Vec::new(), Vec::new());
    let all = Vec::from_iter(Language::ALL.into_iter().flat_map(Series::all));
    for _ in 0..random.below(12) {
        let day = Date::from_index(random.below([8, 400][seed as usize % 2]) as i32).unwrap();
        games.push(random_game(all[random.below(all.len())], day, random));
    }
    games.iter().for_each(|game| _ = merge_result(&mut results, game.1.clone()));
    let ids = vec![PlayerId(seed as u32 / 2), PlayerId(u32::MAX)];
    let person = Signature { ids, name: Name::new(name), named_at: (seed >> 32) as u32 };
    (Results::Dailies(vec![Report { person, results }]), games)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, ..config() })]

    #[test]
    fn results_survive_a_link_and_give_their_rounds_back(seed: u64, name: String) {
        let (link, games) = random_link(seed, &name);
        prop_assert_eq!(Results::parse(&link.token()), Ok(link));
        for (round, result) in games {
            prop_assert_eq!(result.round(&round.puzzle().under(Strictness::Normal)), Some(round));
        }
    }

    #[test]
    fn a_link_that_is_cut_or_in_another_case_is_refused(seed: u64) {
        let token = random_link(seed, "Sam").0.token();
        for changed in (0..token.len()).map(|end| token[..end].into()).chain([token.to_lowercase()]) {
            prop_assert_eq!(Results::parse(&changed), Err(ParseError::TokenUnreadable));
        }
    }

    #[test]
    fn a_date_follows_from_its_index(index in -700_000..2_900_000) {
        prop_assert_eq!(Date::from_index(index).map(Date::index), Some(index));
    }
}

/// Links that were sent must keep their meaning, so this token may never be changed.
#[test]
fn a_link_of_the_first_layout_still_opens() {
    let token = "BAFBAAAAB8ItN-HVwAAAAlETK5icroREyuaZEFBocEhYKTIUDgldGYBRiFnjIqIgAA2551";
    let Ok(Results::Dailies(reports)) = Results::parse(token) else { panic!("no results") };
    let person = Signature { ids: vec![PlayerId(0x1f)], name: Name::new("Zoë"), named_at: 9 };
    assert_eq!(reports[0].person, person);
    let told = reports[0].results.iter().map(|it| {
        let (Score { is_on_time, taken, is_hinted, .. }, series) = (it.score, it.series.name(' '));
        let (guesses, skill) = (it.guesses.as_ref().unwrap(), it.skill);
        format!("{} {series}: {taken:?} {is_on_time} {is_hinted} {skill:?} {guesses}", it.date)
    });
    let expected = [
        "2026-06-10 words es: Won(1) true true Some(46) ",
        "2026-06-10 words es 4: Lost true false None audio",
        "2026-06-10 pegs: Won(2) false false None 2231",
        "2026-06-10 numbers: Lost false false None 744.816",
        "2026-06-10 numbers liar: Won(5) false false Some(51) 70.34.81.8",
    ];
    assert_eq!(Vec::from_iter(told), expected);
}

#[test]
fn a_later_layout_and_a_long_token_are_named() {
    assert_eq!(Results::parse(&token::write_bytes(&[8, 0, 0, 0])), Err(ParseError::TokenNewer));
    let long = "B".repeat(LONGEST_TOKEN + 1);
    assert_eq!(Results::parse(&long), Err(ParseError::TokenTooLong(LONGEST_TOKEN)));
}

#[test]
fn links_are_found_as_chats_and_mail_deliver_them() {
    let chat = "[10/06/2026, 08:01] Ann: Hunch Words #161 3/6\r\nhttps://a.test/#/results/Bab-1\n\
        Bob: (https://a.test/?x=1#/results/B_c2), \u{200e}<https://a.test/#/words/daily>\n\
        https://mail.test/?url=https%3A%2F%2Fa.test%2F%23%2Fresults%2FBd3&data=4";
    let found = ["#/results/Bab-1", "#/results/B_c2", "#/words/daily", "#/results/Bd3"];
    assert_eq!(addresses_in(chat), found);
}
