//! Writing a file so that a failure leaves what was there.

use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::failure::{Failure, Result};

/// Has `write` fill a new file beside `path`, and moves it into place only once it is complete.
pub(super) fn replace(path: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    try_replace(path, write).map_err(|failure| match failure {
        Failure::Output(cause) => Failure::file("write", path, cause),
        other => other,
    })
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
    // Opened by hand, a new file gets the usual permissions and not a temporary file's.
    let folder = target.parent().unwrap_or(&target);
    let draft =
        tempfile::Builder::new().prefix(".gridpaths").make_in(folder, |it| File::create_new(it))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    fill(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(target).map_err(io::Error::from)?;
    Ok(())
}
