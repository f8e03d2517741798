//! The solve command, run as a program in a folder of small word lists.

use crate::support::{assert_replays, code, pegs, start};
use hunch::games::Strictness;
use std::path::{Path, PathBuf};
use std::process::Command;

const LISTS: [(&str, &str); 5] = [
    ("plain", "fight\nlight\nmight\nnight\n"),
    ("messy", "\u{feff}NIGHT \r\n\r\nfight\rLight\r\n\tmight\r\nfight"),
    ("extra", "flame\n"),
    ("short", "fight\nfig\n"),
    ("empty", "\n"),
];

/// Makes a folder for one test, with the lists in it.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::create_dir_all(&folder).unwrap();
    for (name, text) in LISTS {
        std::fs::write(folder.join(name), text).unwrap();
    }
    let wide = LISTS[1].1.encode_utf16().flat_map(u16::to_le_bytes);
    std::fs::write(folder.join("utf-16"), Vec::from_iter(wide)).unwrap();
    folder
}

/// Runs a command line, and returns its result without the time, or its error.
fn run(line: &str, folder: &Path) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_solve"));
    let output = command.args(line.split_whitespace()).current_dir(folder).output().unwrap();
    let [result, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if output.status.success() {
        Ok(result.split_once(" seconds=").unwrap().0.into())
    } else {
        Err(error)
    }
}

#[test]
fn results_follow_the_options() {
    let folder = folder("results");
    for (line, result) in [
        ("numbers --max 100 --prove", "total=580 worst=7 proven=true"),
        ("pegs --hints", "total=5625 worst=6 proven=false"),
        ("numbers --max 3 --opener 1", "total=6 worst=3 proven=false"),
        ("numbers --max 20000 --prove", "total=267248 worst=15 proven=true"),
        ("words --answers plain --guesses extra --prove", "total=8 worst=2 proven=true"),
        ("words --answers messy --guesses extra --prove", "total=8 worst=2 proven=true"),
        ("words --answers utf-16 --guesses extra --prove", "total=8 worst=2 proven=true"),
        ("words --answers plain --guesses plain --hard", "total=10 worst=4 proven=false"),
    ] {
        assert_eq!(run(line, &folder).as_deref(), Ok(result), "{line}");
    }
}

#[test]
fn the_tree_replays_from_its_opener() {
    let folder = folder("tree");
    let line = "pegs --pegs 3 --colours 7 --no-repeats --opener 351 --turns 5 --tree out";
    let result = run(line, &folder).unwrap();
    let tree = std::fs::read_to_string(folder.join("out")).unwrap();
    let lines: Vec<Vec<_>> = tree.lines().map(|line| line.split(' ').map(code).collect()).collect();
    assert_replays(&start(pegs(3, 7, false, Strictness::Normal)), &lines, 5);
    assert!(lines.iter().all(|line| line[0] == code("351")));
    assert!(result.starts_with(&format!("total={} ", lines.concat().len())));
}

#[test]
fn errors_name_their_cause() {
    let folder = folder("errors");
    for (line, cause) in [
        ("", "Usage"),
        ("chess", "chess"),
        ("pegs --hard", "--hard"),
        ("pegs --pegs", "missing argument for option '--pegs'"),
        ("pegs --pegs 9", "pegs"),
        ("pegs --pegs 5 --colours 3 --no-repeats", "at least 5 colours"),
        ("pegs --opener 0009", "--opener"),
        ("numbers --max lots", "lots"),
        ("numbers --hints --prove", "takes no --prove"),
        ("numbers --hints --turns 6", "within 6 guesses"),
        ("numbers --turns 0", "turns"),
        ("numbers --turns 3", "within 3 guesses"),
        ("numbers --tree gone/out", "gone/out: No such file"),
        ("words --opener zzzzz", "not among the guesses"),
        ("words --answers plain", "together"),
        ("words --answers gone --guesses plain", "gone: No such file"),
        ("words --answers empty --guesses plain", "empty: it has no words"),
        ("words --answers plain --guesses short", "short: line 2"),
    ] {
        let error = run(line, &folder).unwrap_err();
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn help_prints_the_usage() {
    let output = Command::new(env!("CARGO_BIN_EXE_solve")).arg("--help").output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"Usage: solve words"));
}

#[test]
fn the_assistant_plays_a_list_and_names_the_answers_that_it_loses() {
    let folder = folder("assistant");
    let solved = run("words --assistant messy", &folder).unwrap();
    assert!(solved.starts_with("solved=4 of=4 lost=\ntotal="), "{solved}");
    std::fs::write(folder.join("odd"), "those zzzzz").unwrap();
    let lost = run("words --assistant odd", &folder).unwrap();
    assert!(lost.starts_with("solved=1 of=2 lost=zzzzz\n"), "{lost}");
}

#[test]
fn games_on_several_boards_are_played_in_order() {
    let folder = folder("games");
    let play = |games: &str| {
        std::fs::write(folder.join("games"), games).unwrap();
        run("words --answers plain --guesses extra --games games --tree out", &folder)
    };
    let result = play("\u{feff}NIGHT fight\r\n\r\nlight\tmight  fight night\r\n").unwrap();
    let tree = std::fs::read_to_string(folder.join("out")).unwrap();
    let lines: Vec<Vec<_>> = tree.lines().map(|line| line.split(' ').collect()).collect();
    assert!(result.contains(&format!("lost=0\ntotal={} ", lines.concat().len())), "{result}");
    assert!(lines[0].contains(&"night") && lines[0].contains(&"fight") && lines[1].len() >= 4);
    for (games, cause) in [
        ("night fight\nlight those", "line 2: “those” is not among the answers"),
        ("night night", "comes twice"),
        ("\n", "no games"),
    ] {
        let error = play(games).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
