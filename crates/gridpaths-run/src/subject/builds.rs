//! The builds of one file, each made once and in a folder of its own.

use std::cell::{Cell, RefCell};
use std::panic;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use gridpaths_check::source::Source;
use gridpaths_check::{ExtraBuild, Function, Variant, harness};

use crate::error::Result;
use crate::process::Workspace;
use crate::toolchain::{self, Build, Program, Project};

/// A solution's file, and what is built from it.
pub(super) struct SolutionFile {
    pub(super) source: Source,
    pub(super) folder: PathBuf,
    /// What a harness calls, or `None` for a whole program.
    pub(super) function: Option<Function>,
    pub(super) variant: Variant,
}

impl SolutionFile {
    pub(super) fn project<'a>(&'a self, workspace: &'a Workspace) -> Project<'a> {
        let Self { source, folder, function, variant } = self;
        Project { source, folder, function: function.as_ref(), variant: *variant, workspace }
    }

    fn build_extra(&self, extra: ExtraBuild, workspace: &Workspace) -> Result<Option<Program>> {
        let mut workspace = workspace.new_folder()?;
        if extra != ExtraBuild::WriteLog {
            return toolchain::build_extra(self.project(&workspace), extra);
        }
        // The logger is written in Python 3.
        if self.variant == Variant::Python2 {
            return Ok(None);
        }
        workspace.kept_output = harness::KEPT_WRITE_LOG;
        let source = &self.source.with_write_log();
        Ok(toolchain::build(Project { source, ..self.project(&workspace) })?.ok())
    }
}

pub(super) struct Builds {
    pub(super) file: Arc<SolutionFile>,
    workspace: Workspace,
    /// The sanitised build, while it is being made on a second core.
    sanitised: Cell<Option<JoinHandle<Result<Option<Program>>>>>,
    extras: RefCell<Vec<(ExtraBuild, Option<Rc<Program>>)>>,
}

impl Builds {
    pub(super) fn new(file: SolutionFile, workspace: &Workspace) -> Self {
        let (file, workspace) = (Arc::new(file), workspace.separately_cancelled());
        Self { file, workspace, sanitised: Cell::default(), extras: RefCell::default() }
    }

    pub(super) fn begin_sanitised(&self) {
        let (file, workspace) = (Arc::clone(&self.file), self.workspace.clone());
        let build_sanitised = move || file.build_extra(ExtraBuild::Sanitised, &workspace);
        self.sanitised.set(Some(thread::spawn(build_sanitised)));
    }

    /// Builds the solution as its judge would.
    pub(super) fn judges(&self) -> Result<Build> {
        toolchain::build(self.file.project(&self.workspace.new_folder()?))
    }

    pub(super) fn extra(&self, extra: ExtraBuild) -> Result<Option<Rc<Program>>> {
        if let Some((_, made)) = self.extras.borrow().iter().find(|(kind, _)| *kind == extra) {
            return Ok(made.clone());
        }
        let program = match (extra == ExtraBuild::Sanitised)
            .then(|| self.sanitised.take())
            .flatten()
        {
            Some(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause))?,
            None => self.file.build_extra(extra, &self.workspace)?,
        };
        let program = program.map(Rc::new);
        self.extras.borrow_mut().push((extra, program.clone()));
        Ok(program)
    }
}

impl Drop for Builds {
    fn drop(&mut self) {
        self.workspace.cancel.cancel();
        drop(self.sanitised.take().map(JoinHandle::join));
    }
}
