//! Games that were played elsewhere: pasted text, and links.

use crate::support::{Browser, config, guesses, language, published, record, round};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use hunch::format::{ExternalGame, ParseError, Route, Subject};
use hunch::games::Kind;
use hunch::page::screens::external_game::{ExternalGameAction, Reading};
use hunch::page::{Screen, State};
use hunch::play::{Random, Setup};
use hunch::player::items::coach_guesses::CoachGuesses;
use hunch::player::items::pass_the_phone::PassThePhone;
use hunch::text::{Catalogue, Text, with_link};
use hunch::words::{Language, Spellings};
use hunch::{Dictionary, Status};
use proptest::prelude::*;

/// A form, on a page that stays open.
struct Form(State);

impl Form {
    fn open(browser: &Browser, game: &str) -> Self {
        Self(State::open(browser.tab(), format!("#/{game}/review")).0)
    }

    fn act(&mut self, action: ExternalGameAction) -> Reading {
        self.0.update(action.into());
        self.reading()
    }

    fn reading(&self) -> Reading {
        let Screen::ExternalGame(form) = self.0.screen() else { panic!("no form") };
        form.reading(Text::ENGLISH)
    }

    /// Returns the game that some text tells, or in English, why it tells none.
    fn tell(&mut self, text: &str, answer: &str) -> Result<ExternalGame, String> {
        self.act(ExternalGameAction::Guesses(String::new()));
        self.act(ExternalGameAction::Guesses(text.into()));
        let Reading { game, size, .. } = self.act(ExternalGameAction::Answer(answer.into()));
        game.map_err(|error| error.message(Text::ENGLISH.of(&size)))
    }
}

fn told(game: &str, text: &str, answer: &str) -> Result<ExternalGame, String> {
    Form::open(&Browser::default(), game).tell(text, answer)
}

fn assert_reads(game: &str, texts: &[&str], wanted: &[&str]) {
    for text in texts {
        let round = told(game, text, "").unwrap_or_else(|why| panic!("{text:?}: {why}")).round;
        assert_eq!((guesses(&round), round.status()), (wanted.to_vec(), Status::Won), "{text:?}");
    }
}

#[test]
fn words_are_read_as_people_paste_them() {
    let texts = [
        "crane moist those",
        "\u{feff}CRANE,Moist;\tthose.\r\n\r\n",
        "1. crane\r2) moist\r#3 those",
        "1.crane 2.moist 3.those",
        "1st crane, 2nd moist, 3rd those",
        "1\u{fe0f}\u{20e3} crane\n2\u{fe0f}\u{20e3} moist\n3\u{fe0f}\u{20e3} those",
        "Guess 1: crane\nGuess 2: moist\nGuess 3: those\nAnswer: those",
        "Daily 1,234 3/6*\n\n⬛⬛⬛⬛🟩 ||CRANE||\n⬛🟨⬛🟩🟨 ||MOIST||\n🟩🟩🟩🟩🟩 ||THOSE||\nhttps://example.org/play",
        "crane: ⬜⬜⬜⬜🟩\nmoist: 01021\nthose: 🟩🟩🟩🟩🟩",
        ":black_large_square::large_green_square: crane moist\u{a0}→ “those”",
        "C R A N E\nM O I S T\nT H O S E",
        "- *crane*\n- _moist_\n- `those`",
        "crane / moist / those",
        "crane🟩moist🟨those",
        "Guess 1 - crane\nGuess 2 - moist\nGuess 3 - those",
        "Guess 1: crane, Guess 2: moist, Guess 3: those",
        "First: crane\nSecond: moist\nThird: those",
        "guess crane\nguess moist\nguess those",
        "crane BBBBG\nmoist BYBGY\nthose GGGGG",
        "crane aaaac\nmoist apacp\nthose ccccc",
        "crane ----G, moist -Y-GY, those GGGGG",
        "Guess,Result\ncrane,BBBBG\nmoist,BYBGY\nthose,GGGGG",
        "[29/12/2026, 20:15:03] Sarah: crane moist those",
        "12/29/26, 8:15 PM - Sarah: crane\n12/29/26, 8:16 PM - Sarah: moist\nthose",
        "Sarah — Today at 20:15\ncrane moist those",
        "crane moist those 3/6",
        "crane 1/6\nmoist 2/6\nthose 3/6",
        "Termo #123 3/6\ncrane\nmoist\nthose",
        "crane moist those (three tries)",
        "crane - three grey\nmoist - getting close\nthose - got it",
        "I tried CRANE, then MOIST, and THOSE was right",
        "3. those\n2. moist\n1. crane",
        "<peter> @sarah crane moist those #daily",
        "crane moist those 🎉",
        "My game today\ncrane\nmoist\nthose",
        "3/6\ncrane moist\nThe word was those",
    ];
    assert_reads("words", &texts, &["crane", "moist", "those"]);
    assert_reads("words", &["Planets, zzzzzzz"], &["planets", "zzzzzzz"]);
}

#[test]
fn pegs_are_read_as_keys_names_or_circles() {
    let texts = [
        "1122, 1345",
        "0011 0234",
        "RRYY rbgp",
        "red red yellow yellow: 1 black\nR B G P",
        "1. 1 1 2 2\n2. 1 3 4 5",
        "1122 - 1 black, 0 white\n1345 4,0",
        "Red, red, yellow, yellow\nred blue green purple",
        "1 1 2 2 (1,0)\n1 3 4 5 (4,0)",
        "1 1 2 2 1 0\n1 3 4 5 4 0",
        "1,1,2,2\n1,3,4,5",
        "red red yellow yellow, red blue green purple",
        "red red yellow yellow red blue green purple",
        "Row 1: RRYY B\nRow 2: RBGP BBBB",
        "1122 1B 0W\n1345 4B 0W",
        "Guess 1 1122\nGuess 2 1345",
        "🔴🔴🟡🟡 ⚫\n🔴🔵🟢🟣 ⚫⚫⚫⚫",
    ];
    assert_reads("pegs", &texts, &["0011", "0234"]);
}

#[test]
fn an_initial_that_two_colours_share_is_neither() {
    let german = language("de");
    let catalogue = Catalogue::read(german, published(&german.file("catalogue.txt")));
    let mut form = Form::open(&Browser::default(), "pegs");
    form.act(ExternalGameAction::Guesses("r r y y\nr b g o".into()));
    let Screen::ExternalGame(form) = form.0.screen() else { panic!("no form") };
    let game = form.reading(Text::new(catalogue.unwrap(), Spellings::NONE)).game.unwrap();
    assert_eq!(guesses(&game.round), ["0011", "0235"]);
}

#[test]
fn numbers_are_told_from_their_numbering() {
    let texts = [
        "50 2 1",
        "50,2,1",
        "50, 2, 1.",
        "1. 50\n2. 2\n3. 1",
        "1) 50 2) 2 3) 1",
        "Guess 1 50\nGuess 2 2\nGuess 3 1",
        "50 2 1 (3 guesses)",
        "50 2 1, found in 3 guesses",
        "Try\tGuess\n1\t50\n2\t2\n3\t1",
        "1 to 100\n50 too high, so 1 to 49\n2 too high\n1",
        "[29/12/2026, 20:15] Sam: 50, 2, 1",
        "Guess 1: 50 too high\nGuess 2: 2 too high\nGuess 3: 1 🎯",
    ];
    assert_reads("numbers", &texts, &["50", "2", "1"]);
}

#[test]
fn the_answer_comes_last_or_apart() {
    let six = "might fight sight tight night right";
    for (text, answer, taken, status) in [
        (six, "", 6, Status::Won),
        (six, "RIGHT", 6, Status::Won),
        (six, " light ", 6, Status::Lost),
        (&format!("{six} light"), "", 6, Status::Lost),
        (&format!("{six} light"), "light", 7, Status::Won),
        (&format!("{six} wight light"), "", 8, Status::Won),
        ("crane", "those", 1, Status::Lost),
        ("crane match batch\nAnswer: hatch", "", 3, Status::Lost),
        ("crane match batch (the answer was hatch)", "", 3, Status::Lost),
        ("crane moist (it was those)", "", 2, Status::Lost),
        (&format!("Daily 1,234 X/6\n{six}"), "light", 6, Status::Lost),
        (&format!("Daily 1,234 X/6\n{six}\nlight"), "", 6, Status::Lost),
    ] {
        let round = told("words", text, answer).unwrap().round;
        assert_eq!((round.turns().len(), round.status()), (taken, status), "{text} and {answer}");
    }
}

#[test]
fn no_win_is_assumed_past_what_was_not_understood() {
    let endings = [
        "\nnot solved",
        "\nDidn't get it",
        "\nran out of guesses",
        "\nGame over",
        "\nDNF",
        " ❌",
        " 😭",
        " ?????",
        " (two green)",
        " never got it",
        " XXOO",
        " ++--",
        " hot",
        " [0,1,0,2,1]",
    ];
    for (game, guesses) in
        [("words", "crane moist those"), ("pegs", "1122 1344 3562"), ("numbers", "50 25 37")]
    {
        let before =
            ["Solved: no\n", "So far: ", "Daily 1,234 💀/6\n"].map(|it| format!("{it}{guesses}"));
        for text in endings.map(|ending| format!("{guesses}{ending}")).into_iter().chain(before) {
            assert!(told(game, &text, "").is_err(), "{text:?}");
        }
    }
}

#[test]
fn what_may_be_a_remark_or_another_game_is_a_question() {
    for (game, text) in [
        ("words", "Today\ncrane\nmoist\nthose"),
        ("words", "crane moist those\nLucky!"),
        ("words", "crane wrong\nmoist close\nthose right"),
        ("words", "Monday: crane moist those\nFriday: slate pound"),
        ("words", "Sarah: crane moist those\nDavid: slate pound"),
        ("words", "[20:15] Sarah: crane\n[20:16] Sarah: those\n[20:17] David: great"),
        ("pegs", "1 1 1 2 2\n2 1 3 4 4\n3 3 5 2 6"),
        ("numbers", "Level 2\n50 25 37\nScore 80"),
        ("numbers", "Number to find: 42\n50\n25"),
        ("numbers", "50 25 37, I was off by 2"),
    ] {
        assert!(
            told(game, text, "")
                .is_err_and(|why| why.contains("right ones?") || why.contains("not clear")),
            "{text:?}"
        );
    }
}

#[test]
fn text_that_is_no_game_is_refused_with_its_cause() {
    for (game, text, answer, cause) in [
        ("words", " \n", "", "Type your guesses first"),
        ("words", "Daily 3/6\n⬛🟨🟩", "those", "only the clues"),
        ("words", "Daily X/6\nmight fight sight tight night right", "", "needs to know the answer"),
        ("words", "crane BBBBG\nmoist BYBGY", "", "needs to know the answer"),
        ("words", "⬛⬛⬛⬛🟩\n⬛🟨⬛🟩🟨\ncrane moist", "", "needs to know the answer"),
        ("words", "crane\nmoist\nReveal: those", "", "not clear how this game ended"),
        ("words", "4/6\ncrane moist those", "", "took 4 guesses, but the board has 3"),
        ("words", "I tried crane and then moist", "", "more here than guesses"),
        ("pegs", "1122 (1,1)\n1234 (2,0)", "", "needs to know the answer"),
        ("numbers", "50 too high\n25 too low", "", "needs to know the answer"),
        ("words", "cran moist those", "", "“cran” does not have 5 letters"),
        ("words", "crane moist", "thos", "“thos” does not have 5 letters"),
        ("words", "crane слово", "", "“слово” does not fit. Use only the letters A to Z."),
        ("words", "cat dog", "", "4 to 11 letters"),
        ("words", "crane", "those these", "just one answer"),
        ("words", "crane those moist", "those", "Guess 2 is already the answer"),
        ("words", &"crane ".repeat(101), "", "at most 100 guesses"),
        ("words", &" ".repeat(10_001), "", "10,000 characters"),
        ("pegs", "red white black blue", "", "“white” is not one of our colours"),
        ("pegs", "1122 1278", "", "only 6 colours"),
        ("numbers", "50 500", "", "between 1 and 100"),
        ("numbers", "50 4.5", "", "Whole numbers only"),
    ] {
        let refusal = told(game, text, answer).unwrap_err();
        assert!(refusal.contains(cause), "{text:?}: {refusal}");
    }
}

#[test]
fn the_preview_is_corrected_in_place_and_outlasts_a_reload() {
    let browser = Browser::default();
    let mut form = Form::open(&browser, "words");
    assert!(form.tell("I tried crane and then moist and those", "").is_err());
    form.act(ExternalGameAction::Toggle(form.reading().entries[0].key.clone()));
    form.act(ExternalGameAction::Confirm);
    form.act(ExternalGameAction::EndsInGuess(false));
    let mut form = Form::open(&browser, "words");
    let round = form.reading().game.unwrap().round;
    assert_eq!((guesses(&round), round.status()), (vec!["crane", "moist"], Status::Lost));
    form.act(ExternalGameAction::Answer("light".into()));
    let round = form.act(ExternalGameAction::Guesses("tried slate".into())).game.unwrap().round;
    assert_eq!((guesses(&round), round.status()), (vec!["tried", "slate"], Status::Won));
}

#[test]
fn a_range_in_the_text_is_the_games() {
    let game = told("numbers", "Between 1 and 1,000: 500, 250", "").unwrap();
    assert_eq!((game.round.game().size().range, guesses(&game.round)), (1000, vec!["500", "250"]));
}

/// Returns all that a page in one language can share of some games.
fn shared_texts(text: Text, address: Option<&str>) -> Vec<String> {
    let games = [
        round("words", "secret=those", &["crane", "those"]),
        round("words", "secrets=those.crane", &["crane", "those"]),
        round("words", "secret=those&turns=2&rule=hard", &["crane", "moist"]),
        round("pegs", "secret=0123", &["0011", "0123"]),
        round("pegs", "secret=0123", &["0123"]),
        round("numbers", "secret=89", &["50", "75", "89"]),
        round("numbers", "secret=89&max=1000&turns=2", &["50", "75"]),
    ];
    let date = crate::support::date("2026-06-10");
    let daily = |round| hunch::format::Record {
        round,
        origin: hunch::format::Origin::Daily(date),
        ..record(1, &[])
    };
    let records = games.map(daily);
    let linked = |text| with_link(vec![text], address, Route::Results(None, "BAF-crane_50".into()));
    let day = Vec::from_iter(records.iter().map(|it| (it, Some(80))));
    let mut texts = vec![linked(text.shared_day(date, &day))];
    for (record, is_daily) in records.iter().flat_map(|it| [(it, true), (it, false)]) {
        texts.push(linked(text.shared_result(&record.attempt(), is_daily.then_some(record), None)));
    }
    for setup in Kind::ALL.map(Setup::usual) {
        let mut guessed = CoachGuesses::new(setup);
        guessed.counts = vec![100, 50, 24];
        texts.push(text.shared_coach_guesses(&guessed, address));
        texts.push(text.shared_pass_the_phone(&PassThePhone::new(setup), address));
    }
    texts
}

#[test]
fn no_shared_text_in_any_language_is_taken_for_guesses() {
    let mut forms = Kind::ALL.map(|kind| Form::open(&Browser::default(), kind.name()));
    for code in Language::ALL.map(Language::code) {
        let catalogue =
            Catalogue::read(language(code), published(&language(code).file("catalogue.txt")));
        let text = Text::new(catalogue.unwrap(), Spellings::NONE);
        for shared in [None, Some("https://example.org/hunch/")]
            .into_iter()
            .flat_map(|it| shared_texts(text, it))
        {
            for form in &mut forms {
                let read = form.tell(&shared, "").map(|game| guesses(&game.round).join(" "));
                assert!(
                    read.as_ref().is_err_and(|it| it.contains("only the clues")),
                    "{shared}: {read:?}"
                );
            }
        }
        let shared = &shared_texts(text, Some("https://example.org/hunch/"))[1];
        assert_reads("words", &[&format!("{shared}\ncrane those")], &["crane", "those"]);
    }
}

/// Writes a game in a seeded one of many ways, and says whether a loss in it gives its answer.
fn dressed(round: &hunch::Round, random: &mut Random) -> (String, bool) {
    let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
    let (game, taken, is_won) = (round.game(), round.turns().len(), round.status() == Status::Won);
    let [written, clue] = match game.kind() {
        Kind::Words => [
            pick(&["lower", "lower", "upper", "spaced"]),
            pick(&["", "", "digits", "letters", "emoji"]),
        ],
        Kind::Pegs => {
            [pick(&["keys", "spaced keys", "names"]), pick(&["", "pair", "worded", "circles"])]
        }
        Kind::Numbers => ["lower", pick(&["", "worded", "arrow"])],
    };
    let write = |code: &hunch::scoring::Code| {
        let keys = code.symbols().iter().map(|&it| char::from(it + 1).to_string());
        match written {
            "upper" => code.to_string().to_uppercase(),
            "spaced" => {
                Vec::from_iter(code.to_string().to_uppercase().chars().map(String::from)).join(" ")
            }
            "keys" => keys.collect(),
            "spaced keys" => Vec::from_iter(keys).join(" "),
            "names" => Text::ENGLISH.code(game, code).replace(',', ""),
            _ => code.to_string(),
        }
    };
    let label = pick(&[
        "",
        "",
        "N. ",
        "N) ",
        "#N ",
        "Guess N: ",
        "Guess N - ",
        "Try N ",
        "Versuch N: ",
        "- ",
        "N\t",
    ]);
    let (between, joint) =
        (pick(&["\n", "\n", "\r\n", "\n\n", ", "]), pick(&[" ", " - ", " → ", "\t"]));
    let between =
        if between == ", " && (label.contains('\t') || !clue.is_empty()) { "\n" } else { between };
    let rows = round.turns().iter().enumerate().map(|(index, turn)| {
        let (plain, said) = (turn.clue.to_string(), Text::ENGLISH.clue(game, turn));
        let marks = |marks: [&str; 3]| {
            plain.bytes().map(|it| marks[usize::from(it - b'0')]).collect::<String>()
        };
        let pegs = |index: usize| plain.split(',').nth(index).unwrap().parse::<usize>().unwrap();
        let clue = match clue {
            "" => String::new(),
            "digits" => format!("{joint}{plain}"),
            "letters" => format!("{joint}{}", marks(["B", "Y", "G"])),
            "emoji" => format!("{joint}{}", marks(["⬛", "🟨", "🟩"])),
            "pair" => format!(" ({plain})"),
            "circles" => format!("{joint}{}{}", "⚫".repeat(pegs(0)), "⚪".repeat(pegs(1))),
            "arrow" => format!("{joint}{}", if plain == "correct" { "🎯" } else { "⬆️" }),
            _ => format!("{joint}{said}"),
        };
        format!("{}{}{clue}", label.replace('N', &(index + 1).to_string()), write(&turn.guess))
    });
    let body = Vec::from_iter(rows).join(between);
    let score = format!(
        "{}/{}",
        if is_won { taken.to_string() } else { "X".into() },
        round.setup().limit.unwrap()
    );
    let frame = match is_won {
        true => pick(&[
            "B",
            "B",
            "Daily 1,234 S\n\nB",
            "B\nS",
            "[29/12/2026, 20:15:03] Sarah: B",
            "B\nhttps://example.org/1234",
            "Puzzle #88\nB\n",
            "B\nAnswer: A",
        ]),
        false => pick(&[
            "Daily 1,234 S\n\nB",
            "B\nS",
            "B\nAnswer: A",
            "S\nB\nThe answer was A",
            "B\nLösung: A",
            "B\n(solution: A)",
        ]),
    };
    let parts = frame.split_inclusive(|_| true).collect::<Vec<_>>();
    let fill = |at: usize| match parts[at] {
        _ if parts.get(at + 1).is_some_and(|it| it.starts_with(char::is_alphabetic)) => {
            parts[at].to_owned()
        }
        "B" => body.clone(),
        "S" => score.clone(),
        "A" => write(&round.revealed().unwrap()),
        other => other.into(),
    };
    ((0..parts.len()).map(fill).collect(), is_won || frame.trim_end_matches(')').ends_with('A'))
}

#[test]
fn a_dressed_game_gives_its_guesses_or_asks_for_its_answer() {
    let (mut random, dictionary) = (Random(32), Dictionary::default());
    for kind in Kind::ALL {
        let (mut form, all) =
            (Form::open(&Browser::default(), kind.name()), kind.usual().secrets(&dictionary));
        for _ in 0..1500 {
            let (secret, misses) =
                (all[random.below(all.len())], 1 + random.below(kind.usual_turns() as usize));
            let mut played = hunch::Round::new(hunch::Puzzle::new(Setup::usual(kind), secret));
            for turn in 0..=misses {
                _ = played.record(if turn < misses {
                    all[random.below(all.len())]
                } else {
                    secret
                });
            }
            let (text, has_answer) = dressed(&played, &mut random);
            match form.tell(&text, "") {
                Ok(game) => assert!(
                    has_answer && game.round.turns() == played.turns(),
                    "{text:?}: {:?}",
                    guesses(&game.round)
                ),
                Err(why) => assert!(
                    !has_answer && why.contains("needs to know the answer"),
                    "{text:?}: {why}"
                ),
            }
        }
    }
}

fn link(query: &str) -> Result<Route, ParseError> {
    Route::parse(&format!("#/words/review/{}", URL_SAFE_NO_PAD.encode(query)))
}

#[test]
fn a_link_tells_a_whole_game_or_is_refused() {
    let game = told("words", "tarse moist those", "").unwrap();
    let route = Route::Review(Subject::External(game.into()));
    assert_eq!(link("secret=those&guesses=tarse.moist.those;"), Ok(route.clone()));
    let hash = route.hash();
    assert_eq!(Route::parse(&format!("{hash}).")), Ok(route));
    assert!(("#/words/review/x".len()..hash.len()).all(|end| Route::parse(&hash[..end]).is_err()));
    assert_eq!(link("secret=those;"), Err(ParseError::NoGuesses));
    assert!(link("secret=those&guesses=those.crane;").is_err());
    assert!(link("secret=those&guesses=crane&lang=xx;").is_err());
    assert!(link(&format!("secret=those&guesses={}those;", "crane.".repeat(8))).is_ok());
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn whatever_text_is_taken_has_a_link_to_the_same_game(
        game in prop::sample::select(vec!["words", "pegs", "numbers"]),
        text in "(crane|THOSE|red|1122|50|[1-6]|[ ,.:/)é🟩🔴]|\n){0,12}",
    ) {
        if let Ok(told) = told(game, &text, "") {
            let route = Route::Review(Subject::External(told.into()));
            prop_assert_eq!(Route::parse(&route.hash()), Ok(route));
        }
    }
}
