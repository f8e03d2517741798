//! Solves a whole game with the coach's search. `scripts/solve` builds and runs this.

mod command;
mod files;
mod games;
#[cfg_attr(target_family = "wasm", path = "node.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
mod machine;
mod options;

fn main() {
    let started = machine::seconds();
    let outcome = match options::parse(machine::arguments()) {
        Ok(None) => Ok(options::usage()),
        Ok(Some(options)) => command::solve(&options)
            .map(|result| format!("{result} seconds={:.2}", machine::seconds() - started)),
        Err(mistake) => Err(mistake),
    };
    match outcome {
        Ok(result) => machine::finish(&result, 0),
        Err(cause) => machine::finish(&cause, 1),
    }
}
