//! Solves a whole game with the coach's search. `scripts/solve` builds and runs this.

#[cfg_attr(target_family = "wasm", path = "node.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
mod local;

fn main() {
    let started = local::seconds();
    let outcome = hunch::coach::command::solve(&local::arguments(), &local::Local);
    match outcome {
        Ok(result) => {
            local::finish(&format!("{result} seconds={:.2}", local::seconds() - started), 0)
        }
        Err(fault) => local::finish(&fault.0, 1),
    }
}
