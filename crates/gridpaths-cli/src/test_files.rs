//! A folder of tests: each is a `NAME.in`, perhaps with its answer in `NAME.out` or `NAME.ans`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gridpaths::problem::Problem;
use gridpaths::{Count, message};
use gridpaths_check::{Case, NamedCase};

use crate::failure::{Access, Failure, Result, note};

const INPUT: &str = "in";
/// The first is the one that is written.
const ANSWERS: [&str; 2] = ["out", "ans"];

/// The input files in `folder`, by name. There is at least one.
pub(crate) fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>();
    let mut paths: Vec<PathBuf> =
        list().map_err(|cause| Failure::file(Access::Read, folder, cause))?;
    paths.retain(|it| {
        it.is_file() && it.extension().is_some_and(|it| it.eq_ignore_ascii_case(INPUT))
    });
    paths.sort();
    if paths.is_empty() {
        let message = message!("there is no test in {}", folder.display());
        return Err(Failure::refusal(message, "a test is a file named NAME.in"));
    }
    Ok(paths)
}

/// Reads every test. An input outside the limits, or a wrong answer file, would blame a correct
/// solution: each such test is reported, and then none is used.
pub(crate) fn read_all(problem: &Problem, folder: &Path) -> Result<Vec<NamedCase>> {
    let (mut tests, mut last_failure) = (Vec::new(), None);
    for path in inputs_in(folder)? {
        match read_input(problem, &path).and_then(|case| with_right_answers(case, &path)) {
            Ok(case) => {
                tests.push((path.file_name().unwrap_or_default().display().to_string(), case))
            }
            Err(failure) => drop(last_failure.replace(failure).map(Failure::report)),
        }
    }
    last_failure.map_or(Ok(tests), Err)
}

/// Reads one input, which must be within the limits.
pub(crate) fn read_input(problem: &Problem, path: &Path) -> Result<Case> {
    let file = File::open(path).map_err(|cause| Failure::file(Access::Open, path, cause))?;
    case_of(problem, file).map_err(|error| Failure::in_file(error, path))
}

pub(crate) fn case_of(problem: &Problem, input: impl Read) -> gridpaths::Result<Case> {
    let instance = problem.read(input)?;
    instance.notes().iter().cloned().for_each(note);
    Case::given(instance)
}

fn with_right_answers(case: Case, input: &Path) -> Result<Case> {
    for path in ANSWERS.map(|extension| input.with_extension(extension)) {
        if !path.is_file() {
            continue;
        }
        let bytes = fs::read(&path).map_err(|cause| Failure::file(Access::Read, &path, cause))?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let is_count = |answer: Count| {
            case.expected().count() == Some(&answer)
                && case.instance().problem().asks_for_one_count()
        };
        if !(case.expected().matches(&text) || text.trim().parse().is_ok_and(is_count)) {
            let found = String::from_iter(text.trim().escape_debug().take(60));
            let (path, expected) =
                (path.display(), case.expected().to_string().replace('\n', "\\n"));
            return Err(Failure::refusal(
                message!("bad test: {} has `{}`, but the true count is {}", path, found, expected),
                "mend or remove that file, or check that -p names the right problem",
            ));
        }
    }
    Ok(case)
}

/// Writes each test's input and answer, and makes the folder if it is not there.
pub(crate) fn write_all(tests: &[NamedCase], folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|cause| Failure::file(Access::Create, folder, cause))?;
    for (name, case) in tests {
        let answer = format!("{}\n", case.expected());
        for (extension, text) in [(INPUT, case.file_text()), (ANSWERS[0], answer)] {
            let path = folder.join(format!("{name}.{extension}"));
            fs::write(&path, text).map_err(|cause| Failure::file(Access::Write, &path, cause))?;
        }
    }
    Ok(())
}
