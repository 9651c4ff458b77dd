//! Running a student's program once, and leaving nothing of it behind.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant};

use command_group::CommandGroup;
use winlose::mistakes::diagnosis::Reply;

/// Several times the longest right answer.
const MOST_OUTPUT: u64 = 8_000_000;
const OUT_OF_MEMORY: [&str; 3] = ["MemoryError", "bad_alloc", "memory allocation"];

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The program is in a process group of its own, which Ctrl-C doesn't reach, so we pass it on.
pub fn catch_interrupts() {
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

pub struct Ran {
    pub stop: Stop,
    /// Without trailing whitespace, as a judge sees it.
    pub output: String,
    pub errors: String,
    pub read_input: bool,
}

impl Ran {
    pub fn reply(&self) -> Reply {
        match self.stop {
            Stop::Exited(status) if status.success() => Reply::Printed(self.output.clone()),
            Stop::Exited(_) if !OUT_OF_MEMORY.iter().any(|sign| self.errors.contains(sign)) => Reply::Crashed,
            _ => Reply::RanOut,
        }
    }
}

/// Files stand in for pipes: they can't fill up and block, and the input's offset shows if it was read.
pub fn run(command: &[OsString], input: &str, timeout: Duration) -> io::Result<Ran> {
    let [mut given, output, errors] = [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
    given.write_all(input.as_bytes())?;
    given.rewind()?;
    let mut group = Command::new(&command[0])
        .args(&command[1..])
        .stdin(given.try_clone()?)
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?)
        .group_spawn()?;

    let start = Instant::now();
    let mut watch = || loop {
        if let Some(status) = group.inner().try_wait()? {
            return Ok(Stop::Exited(status));
        } else if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(io::Error::from(io::ErrorKind::Interrupted));
        } else if output.metadata()?.len() > MOST_OUTPUT || errors.metadata()?.len() > 10 * MOST_OUTPUT {
            return Ok(Stop::Flooded);
        } else if start.elapsed() > timeout {
            return Ok(Stop::TimedOut);
        }
        sleep(Duration::from_millis(1));
    };
    let stop = watch();
    // Even after a clean exit, for whatever it started. An empty group can't be killed, and needn't be.
    let _ = group.kill();
    let _ = group.inner().wait();

    let output =
        text_of(output)?.lines().map(str::trim_end).collect::<Vec<_>>().join("\n").trim_end().to_owned();
    Ok(Ran { stop: stop?, output, errors: text_of(errors)?, read_input: given.stream_position()? > 0 })
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
