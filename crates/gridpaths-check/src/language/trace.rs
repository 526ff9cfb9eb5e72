//! Reading a runtime's last words.

use std::process::ExitStatus;
use std::sync::LazyLock;

use regex::Regex;

use super::source::{Language, Source, pattern};
use crate::outcome::{Crash, Outcome};

static OUT_OF_MEMORY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "MemoryError|heap out of memory|bad_alloc|memory allocation of|allocation failed|\
         JavaScript invalid size error",
    )
});

static STACK_OVERFLOW: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "RecursionError|StackOverflowError|Maximum call stack|overflowed its stack|\
         stack[- ]overflow",
    )
});

/// The message of a Rust panic, a C++ exception, assertion or sanitiser report, or an exception of
/// Python, Java or JavaScript.
static MESSAGE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r#"(?mx) panicked\ at\ .*\n(.+)
        | ^\s*what\(\):\s+(.+)
        | ([Aa]ssertion\ .*failed.*)
        | ^SUMMARY:\ AddressSanitizer:\ ([a-z]+(?:-[a-z]+)+)
        | ^(?:Exception\ in\ thread\ ".*?"\ )?((?:[\w$]+\.)*[\w$]*(?:Error|Exception|Exit)\b(?::.*)?)$"#,
    )
});

static LINE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"\b[Ss]olution\.(?:java|cpp|py|js|rs)(?::|", line )([0-9]+)"#));

/// What `trace`, from a harness or from standard error, says of a crash. `status` is how the
/// process ended, if it did.
pub(crate) fn read_crash(
    trace: &str,
    status: Option<ExitStatus>,
    source: Option<&Source>,
) -> Outcome {
    if OUT_OF_MEMORY.is_match(trace) {
        return Outcome::Memory;
    }
    let stated =
        MESSAGE.captures_iter(trace).last().and_then(|it| it.iter().skip(1).flatten().next());
    let last_words = trace.lines().map(str::trim).rfind(|line| !line.is_empty());
    let message = match (stated, status.map(describe), last_words) {
        (Some(stated), ..) => stated.as_str().trim().to_owned(),
        (None, Some(ending), Some(words)) => format!("{ending}: {words}"),
        (None, Some(ending), None) => ending,
        (None, None, _) => {
            let mut unindented = trace.lines().filter(|line| !line.starts_with([' ', '\t']));
            unindented.next_back().unwrap_or_default().to_owned()
        }
    };
    Outcome::Crash(Crash {
        stack_overflow: STACK_OVERFLOW.is_match(trace) || STACK_OVERFLOW.is_match(&message),
        line: source.and_then(|source| innermost_line(trace, source)),
        message,
    })
}

fn innermost_line(trace: &str, source: &Source) -> Option<(usize, String)> {
    let mut numbers = LINE.captures_iter(trace).filter_map(|found| found[1].parse::<usize>().ok());
    let number = if source.language == Language::Python { numbers.last() } else { numbers.next() }?;
    Some((number, source.text.lines().nth(number.checked_sub(1)?)?.trim().to_owned()))
}

fn describe(status: ExitStatus) -> String {
    #[cfg(unix)]
    if std::os::unix::process::ExitStatusExt::signal(&status)
        == Some(rustix::process::Signal::SEGV.as_raw())
    {
        return "segmentation fault".into();
    }
    // Windows reports a fault as an exit code.
    match status.code().map(i32::cast_unsigned) {
        Some(0) => "exit(0) without an answer".into(),
        Some(0xC000_0005) => "access violation".into(),
        Some(0xC000_00FD) => "stack overflow".into(),
        _ => status.to_string(),
    }
}
