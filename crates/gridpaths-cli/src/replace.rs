//! Writing a file so that a failure or a signal leaves what was there, and nothing else.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;
use std::sync::Mutex;

use crate::failure::{Access, Failure, INTERRUPTED, Result};

/// Held while a draft has a name, so that a signal waits until it is in place.
static NAMED_DRAFT: Mutex<()> = Mutex::new(());

/// Has `write` fill a new file beside `path`, and moves it into place only once it is complete.
pub(crate) fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    try_replace(path, write).map_err(|failure| match failure {
        Failure::Output(cause) => Failure::file(Access::Write, path, cause),
        other => other,
    })
}

/// Refuses now what [`replace`] would refuse after long work, such as a file that is open in Excel.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    let opened = OpenOptions::new().write(true).open(path).or_else(|cause| match cause.kind() {
        io::ErrorKind::NotFound => {
            tempfile::tempfile_in(std::path::absolute(path)?.with_file_name(""))
        }
        _ => Err(cause),
    });
    opened.map(drop).map_err(|cause| Failure::file(Access::Write, path, cause))
}

fn try_replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let fill = |file: &File| -> Result<()> {
        let mut out = BufWriter::new(file);
        write(&mut out)?;
        Ok(out.flush()?)
    };
    let (target, permissions) = match OpenOptions::new().write(true).open(path) {
        // A device or a pipe has no contents to keep, and must not be replaced.
        Ok(file) if !file.metadata()?.is_file() => return fill(&file),
        // A link stays a link, and the file behind it is replaced.
        Ok(file) => (fs::canonicalize(path)?, Some(file.metadata()?.permissions())),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => (std::path::absolute(path)?, None),
        Err(cause) => return Err(cause.into()),
    };
    // The long work goes into a file with no name, which vanishes however the process ends.
    let folder = target.parent().unwrap_or(&target);
    let mut contents = tempfile::tempfile_in(folder)?;
    fill(&contents)?;
    contents.rewind()?;

    let _held = NAMED_DRAFT.lock();
    // Without the handler, a signal in this short while would only leave the draft behind.
    let _ = ctrlc::set_handler(|| {
        let _held = NAMED_DRAFT.lock();
        std::process::exit(INTERRUPTED.into());
    });
    // Opened by hand, a new file gets the usual permissions and not a temporary file's.
    let draft =
        tempfile::Builder::new().prefix(".gridpaths").make_in(folder, |it| File::create_new(it))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    io::copy(&mut contents, &mut draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(target).map_err(io::Error::from)?;
    Ok(())
}
