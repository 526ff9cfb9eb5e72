//! Why a verb stopped, and how that is told on standard error.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use gridpaths::{Message, Remedy, message};
use gridpaths_render::{Diagnostic, Lang, escaped_line};

use crate::args::lang::{LangArgs, lang};
use crate::usage::complaint;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

/// The exit status of bad input, bad usage and limits.
pub(crate) const REFUSED: u8 = 2;
/// What shells report for a program that Ctrl-C ended.
pub(crate) const INTERRUPTED: u8 = 130;

const SMALLER_WINDOW: &str = "ask for a smaller window with --window R,C:R,C";

#[derive(Debug)]
pub(crate) enum Failure {
    /// `origin` names the text that was being read.
    Library {
        error: gridpaths::Error,
        origin: Option<String>,
    },
    Refusal {
        message: Message,
        help: Option<Message>,
    },
    Output(io::Error),
}

/// What could not be done with a file.
pub(crate) enum Access {
    Open,
    Read,
    Write,
    Create,
}

/// A bare `?` on an I/O error means standard output.
impl From<io::Error> for Failure {
    fn from(cause: io::Error) -> Self {
        Self::Output(cause)
    }
}

impl From<gridpaths::Error> for Failure {
    fn from(error: gridpaths::Error) -> Self {
        Self::Library { error, origin: None }
    }
}

impl From<gridpaths_check::Impossible> for Failure {
    fn from(error: gridpaths_check::Impossible) -> Self {
        Self::Refusal { message: error.0, help: None }
    }
}

impl From<gridpaths_render::Error> for Failure {
    fn from(error: gridpaths_render::Error) -> Self {
        use gridpaths_render::Error;

        let message = error.to_message();
        match error {
            Error::Library(error) => error.into(),
            Error::Write(cause) => cause.into(),
            Error::TableOutOfReach(_) => Self::refusal(
                message,
                "ask for a smaller --window, and bring the ends near it with --from and --to",
            ),
            Error::OutsideGrid { option, pos, grid } => Self::refusal(
                message!("{} in --{} is outside the grid", pos, option),
                message!(
                    "expected a row from 1 to {} and a column from 1 to {}",
                    grid.rows(),
                    grid.cols()
                ),
            ),
            Error::TooManyNumbers(_) => Self::refusal(
                message,
                message!("{}, or for --view heat as a picture, or for a .csv", SMALLER_WINDOW),
            ),
            Error::HeatMapTooLarge(_) => Self::refusal(message, SMALLER_WINDOW),
        }
    }
}

impl From<gridpaths_run::Error> for Failure {
    fn from(error: gridpaths_run::Error) -> Self {
        use gridpaths_run::Error::{SeveralProblems, UnknownProblem};

        let is_in_doubt = matches!(error, UnknownProblem { .. } | SeveralProblems(..));
        let help = in_terms_of_flags(&Remedy::Problem).filter(|_| is_in_doubt);
        Self::Refusal { message: error.to_message(), help }
    }
}

impl Failure {
    pub(crate) fn refusal(message: impl Into<Message>, help: impl Into<Message>) -> Self {
        Self::Refusal { message: message.into(), help: Some(help.into()) }
    }

    pub(crate) fn file(access: Access, path: &Path, cause: io::Error) -> Self {
        let (path, cause) = (path.display(), Message::from(&cause));
        let message = match access {
            Access::Open => message!("cannot open {}: {}", path, cause),
            Access::Read => message!("cannot read {}: {}", path, cause),
            Access::Write => message!("cannot write {}: {}", path, cause),
            Access::Create => message!("cannot create {}: {}", path, cause),
        };
        Self::Refusal { message, help: None }
    }

    /// An error that arose while the file at `path` was read.
    pub(crate) fn in_file(error: gridpaths::Error, path: &Path) -> Self {
        let origin = path.display().to_string();
        Self::Library { error, origin: Some(origin) }
    }

    /// Tells the user, and returns the exit status.
    pub(crate) fn report(self) -> ExitCode {
        match &self {
            Self::Output(cause) if cause.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            _ => refuse(self.diagnostic()),
        }
    }

    pub(crate) fn diagnostic(&self) -> Diagnostic<'_> {
        let plain = Diagnostic { lang: lang(), ..Diagnostic::default() };
        match self {
            Self::Library { error, origin } => Diagnostic {
                message: error.to_message(),
                place: error.place(),
                origin: origin.as_deref(),
                help: error.remedies().iter().filter_map(in_terms_of_flags).collect(),
                ..plain
            },
            Self::Refusal { message, help } => {
                Diagnostic { message: message.clone(), help: Vec::from_iter(help.clone()), ..plain }
            }
            Self::Output(cause) => Diagnostic {
                message: message!("cannot write to standard output: {}", Message::from(cause)),
                ..plain
            },
        }
    }
}

/// Prints what clap has to say, which may also be the help, and returns the exit status.
pub(crate) fn report_usage(error: &clap::Error, arguments: &[OsString]) -> ExitCode {
    LangArgs::among_bad_arguments(arguments).choose();
    let Some(lines) = complaint(error).filter(|_| lang() != Lang::En) else { error.exit() };
    lines.iter().for_each(|line| tell(escaped_line(&lang().translate(line))));
    ExitCode::from(REFUSED)
}

/// A line of help. A remedy that this program has no flag for gets none.
fn in_terms_of_flags(remedy: &Remedy) -> Option<Message> {
    let help = match remedy {
        Remedy::Modulus => "count with a modulus, such as --mod 1e9+7",
        Remedy::FriendlyModulus => {
            "at this size choose a --mod whose prime powers are each at most 10^7 or a prime below 2^32, such as 1e9+7"
        }
        Remedy::Force => "--force lifts this limit",
        Remedy::SmallerWindow => SMALLER_WINDOW,
        Remedy::SmallerGrid => {
            "count a part with --from and --to, or a grid with fewer special cells"
        }
        Remedy::AutoEngine => "the other engine can do it: leave out --engine",
        Remedy::Format => "say which with --format",
        Remedy::Problem => "name the problem with -p; `gridpaths problems` lists them",
        Remedy::Symbol => "if it is a cell, say which kind: --symbol H=blocked",
        Remedy::Numbers => "if the cells hold numbers, say what for: --min, --max or --jumps",
        _ => return None,
    };
    Some(help.into())
}

/// For a verb whose exit status is its result, and must not turn into 0 when nobody reads on.
pub(crate) fn despite_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    written.or_else(
        |cause| if cause.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(cause) },
    )
}

/// Tells the user why there is no result, and returns the exit status.
pub(crate) fn refuse(diagnostic: Diagnostic) -> ExitCode {
    tell(diagnostic);
    ExitCode::from(REFUSED)
}

/// Tells the user something that is not a result.
pub(crate) fn note(message: impl Into<Message>) {
    tell(escaped_line(&lang().translate(&message!("note: {}", Into::<Message>::into(message)))));
}

fn tell(message: impl Display) {
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{message}");
}
