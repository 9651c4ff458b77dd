use std::fs;

fn main() {
    let hard = ["1", "2"].map(|name| fs::read_to_string(format!("../shared/cases/hard/{name}.in")));
    println!("## Native\n\n{}", winlose_bench::report(hard.into_iter().flatten().collect()));
}
