//! A problem's checker. It is tested on each case before its verdict counts.

use crate::compare::{BYTE_ORDER_MARK, compare_files};
use crate::excerpt::format_head;
use crate::process::{Run, Termination, write_temporary_file};
use crate::tools::Tool;
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::fs;
use std::path::Path;
use std::process::Stdio;

const PROTOCOL: &str = "a checker is run as `checker INPUT OUTPUT EXPECTED`, and exits with status 0 \
    to accept and 1 to reject";
/// The status with which a testlib checker reports a fault of its own or of the answer file.
const TESTLIB_FAILURE: i32 = 3;
/// It parses as an integer, and few problems have a negative answer other than -1.
const NONSENSE_NUMBER: &str = "-918273645";

#[derive(PartialEq)]
enum Decision {
    Accept,
    Reject,
    Crash,
}

struct Reply {
    decision: Decision,
    /// Standard output, and then standard error.
    message: Vec<u8>,
    run: Run,
}

/// Returns what is wrong with the file `output`, if anything. An error is the fault of `checker`.
pub fn run_checker(
    checker: &Tool,
    input: &Path,
    output: &Path,
    answer: &Path,
) -> Result<Option<String>> {
    let name = checker.source.display();
    let answer_text = read_without_bom(answer)?;
    let input = write_temporary_file(&read_without_bom(input)?)?;
    let answer = write_temporary_file(&answer_text)?;
    let check_file = |output: &Path| {
        let arguments = [input.path(), output, answer.path()].map(Path::as_os_str);
        Reply::from_run(checker.run(&arguments, Stdio::null())?)
    };
    let check_text = |text: &[u8]| check_file(write_temporary_file(text)?.path());

    let on_answer = check_text(&remove_carriage_returns(&answer_text))?;
    ensure!(
        on_answer.decision == Decision::Accept,
        "{name} does not accept the answer file: {PROTOCOL}\n{}",
        on_answer.describe()
    );
    let on_nonsense = check_text(generate_nonsense(&answer_text).as_bytes())?;
    let is_identical = compare_files(answer.path(), output)?.is_none();
    // For a blank answer, a checker may have nothing to read.
    let is_trivial = is_identical && answer_text.trim_ascii().is_empty();
    ensure!(
        on_nonsense.decision != Decision::Accept || is_trivial,
        "{name} accepts nonsense: {PROTOCOL}\n{}",
        on_nonsense.describe()
    );

    let reply = check_file(output)?;
    match reply.decision {
        Decision::Reject => return Ok(Some(format!("checker: {}", reply.describe()))),
        Decision::Crash => return Err(checker.describe_failure(&reply.run)),
        Decision::Accept if is_identical => {}
        Decision::Accept if fs::read(output)?.trim_ascii().is_empty() => {
            bail!("{name} accepts an empty output: {PROTOCOL}")
        }
        // A crash does not show that the status carries the verdict, so the message might.
        Decision::Accept => ensure!(
            on_nonsense.decision == Decision::Reject || reply.message == on_answer.message,
            "{name} crashes on nonsense, and prints another result for this output than for the \
             answer file: {PROTOCOL}\n{}",
            reply.describe()
        ),
    }
    Ok(None)
}

impl Reply {
    fn from_run(run: Run) -> Result<Reply> {
        let message = [fs::read(&run.stdout)?, fs::read(&run.stderr)?].concat();
        let text = String::from_utf8_lossy(&message);
        // A failed assertion is a rejection, but any other exception or panic is a crash.
        let has_crashed = ["Traceback (most recent call last)", " panicked at "]
            .iter()
            .any(|marker| text.contains(marker))
            && !["AssertionError", "\nassertion "].iter().any(|marker| text.contains(marker));
        let status = match run.termination {
            Termination::Exited(status) => status.code(),
            _ => None,
        };
        let decision = match status {
            // testlib exits with the number of points, which can be 0.
            Some(0) if text.contains("partially correct (") => Decision::Reject,
            Some(0) => Decision::Accept,
            Some(status) if status != TESTLIB_FAILURE && !has_crashed => Decision::Reject,
            _ => Decision::Crash,
        };
        Ok(Reply { decision, message, run })
    }

    fn describe(&self) -> String {
        let description = format!("{}: {}", self.run.termination, format_head(&self.message));
        description.trim_end_matches([':', ' ']).into()
    }
}

/// Replaces each value of `answer` but keeps its shape, so that a checker can parse the result.
fn generate_nonsense(answer: &[u8]) -> String {
    let replace_token =
        |token: &str| if token.parse::<f64>().is_ok() { NONSENSE_NUMBER } else { "nonsense" };
    let text = String::from_utf8_lossy(answer.trim_ascii());
    let mut lines = text.lines().map(|line| line.split_whitespace().map(replace_token).join(" "));
    format!("{}\n", if text.is_empty() { NONSENSE_NUMBER.into() } else { lines.join("\n") })
}

/// testlib skips a byte-order mark only in the output.
fn read_without_bom(path: &Path) -> Result<Vec<u8>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {path:?}"))?;
    Ok(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes).into())
}

/// Returns `text` as a solution prints it.
fn remove_carriage_returns(text: &[u8]) -> Vec<u8> {
    text.iter().copied().filter(|&byte| byte != b'\r').collect()
}
