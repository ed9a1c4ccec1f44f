//! Runs a command once, for its output, time and peak memory.

use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub struct Run {
    /// `None` if it had to be killed.
    pub output: Option<String>,
    pub time: Duration,
    /// The most memory that the process was seen to hold, where the system tells.
    pub megabytes: Option<u64>,
}

/// Kills the command after `limit`, because a build may overrun its own timeout by minutes.
pub fn run(command: &mut Command, input: &str, limit: Duration) -> Run {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let start = Instant::now();
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let status = format!("/proc/{}/status", child.id());
    std::thread::scope(|scope| {
        // This fails if the command ends without reading it all, which its output then shows.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        let reader = scope.spawn(move || {
            let mut bytes = Vec::new();
            stdout.read_to_end(&mut bytes).unwrap();
            (bytes, start.elapsed())
        });
        let (mut megabytes, mut is_killed) = (None, false);
        while !reader.is_finished() && !is_killed {
            megabytes = peak_memory(&status).or(megabytes);
            std::thread::sleep(Duration::from_millis(2));
            is_killed = start.elapsed() > limit && child.kill().is_ok();
        }
        child.wait().unwrap();
        let (bytes, time) = reader.join().unwrap();
        Run { output: (!is_killed).then(|| String::from_utf8_lossy(&bytes).into()), time, megabytes }
    })
}

fn peak_memory(status: &str) -> Option<u64> {
    let text = std::fs::read_to_string(status).ok()?;
    let kilobytes = text.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().strip_suffix(" kB")?;
    Some(kilobytes.parse::<u64>().ok()? / 1024)
}
