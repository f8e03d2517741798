//! The solve command, on a machine whose files are in memory.

use crate::support::{assert_replays, code, pegs, start};
use hunch::coach::command::{Machine, solve};
use hunch::rules::Rule;
use std::cell::RefCell;

/// A few word lists, and the last file that was written.
#[derive(Default)]
struct Files(RefCell<String>);

impl Machine for Files {
    fn read(&self, path: &str) -> Result<Vec<u8>, String> {
        let text = match path {
            "plain" => "fight\nlight\nmight\nnight\n",
            "messy" => "\u{feff}NIGHT \r\n\r\nfight\rLight\r\n\tmight\r\nfight",
            "extra" => "flame\n",
            "short" => "fight\nfig\n",
            "empty" => "\n",
            _ => return Err("no such file".into()),
        };
        Ok(text.into())
    }

    fn write(&self, path: &str, text: &str) -> Result<(), String> {
        self.0.replace(text.into());
        if path == "locked" { Err("read-only".into()) } else { Ok(()) }
    }

    fn progress(&self, _: &str) {}
}

/// Runs a command line, and returns its result or its error.
fn run(line: &str, files: &Files) -> Result<String, String> {
    let arguments: Vec<String> = line.split_whitespace().map(String::from).collect();
    solve(&arguments, files).map_err(|fault| fault.0)
}

#[test]
fn results_follow_the_options() {
    for (line, result) in [
        ("numbers --max 100 --prove", "total=580 worst=7 proven=true"),
        ("pegs --hints", "total=5625 worst=6 proven=false"),
        ("numbers --max 3 --opener 1", "total=6 worst=3 proven=false"),
        ("numbers --max 20000 --prove", "total=267248 worst=15 proven=true"),
        ("words --answers plain --guesses extra --prove", "total=8 worst=2 proven=true"),
        ("words --answers messy --guesses extra --prove", "total=8 worst=2 proven=true"),
        ("words --answers plain --guesses plain --hard", "total=10 worst=4 proven=false"),
    ] {
        assert_eq!(run(line, &Files::default()).as_deref(), Ok(result), "{line}");
    }
}

#[test]
fn the_tree_replays_from_its_opener() {
    let files = Files::default();
    let line = "pegs --pegs 3 --colours 7 --no-repeats --opener 351 --turns 5 --tree out";
    let result = run(line, &files).unwrap();
    let lines: Vec<Vec<_>> =
        files.0.borrow().lines().map(|line| line.split(' ').map(code).collect()).collect();
    assert_replays(&start(pegs(3, 7, false, Rule::Normal)), &lines, 5);
    assert!(lines.iter().all(|line| line[0] == code("351")));
    assert!(result.starts_with(&format!("total={} ", lines.concat().len())));
}

#[test]
fn errors_name_their_cause() {
    for (line, cause) in [
        ("", "Usage"),
        ("chess", "chess"),
        ("pegs --hard", "--hard"),
        ("pegs --pegs", "--pegs needs a value"),
        ("pegs --pegs 9", "pegs"),
        ("pegs --pegs 5 --colours 3 --no-repeats", "at least 5 colours"),
        ("pegs --opener 0009", "--opener"),
        ("numbers --max lots", "lots"),
        ("numbers --hints --prove", "takes no --prove"),
        ("numbers --hints --turns 6", "within 6 guesses"),
        ("numbers --turns 0", "turns"),
        ("numbers --turns 3", "within 3 guesses"),
        ("numbers --tree locked", "locked: read-only"),
        ("words --opener zzzzz", "not among the guesses"),
        ("words --answers plain", "together"),
        ("words --answers gone --guesses plain", "gone: no such file"),
        ("words --answers empty --guesses plain", "empty: it has no words"),
        ("words --answers plain --guesses short", "short: line 2"),
    ] {
        let error = run(line, &Files::default()).unwrap_err();
        assert!(error.contains(cause), "{line}: {error}");
    }
}
