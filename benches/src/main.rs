use std::{env, fs, io};

/// The browser's benchmarks read it too, so that every platform gets the same inputs.
const INPUTS: &str = "target/bench-inputs.txt";

fn main() -> io::Result<()> {
    if env::args().any(|argument| argument == "--inputs") {
        return fs::write(INPUTS, winlose_bench::inputs::search_out());
    }
    println!("## Native\n\n{}", winlose_bench::report(&fs::read_to_string(INPUTS)?));
    Ok(())
}
