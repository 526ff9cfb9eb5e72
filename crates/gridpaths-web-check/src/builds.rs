//! Making each build of a solution into a program of the host's.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::time::Duration;

use gridpaths_check::language::c_family::{self, Compilation};
use gridpaths_check::language::{RENAMED, java, javascript};
use gridpaths_check::solution::{INPUT_FILE, OUTPUT_FILE};
use gridpaths_check::{
    Environment, Function, Loaded, Missing, Mode, Source, Version, budget, harness,
};
use serde_json::{Value, json};

use crate::host::{Compiled, Host, Stop};
use crate::limits;
use crate::runtime::Runtime;

/// The release that `web/pack-jdk` pins.
const JAVA: Version = Version(17, 0);

const BINARY: &str = "solution.wasm";
const LONG_BITS: u64 = 32;
/// A phone may refuse more.
const LARGEST_STACK: u64 = 256 << 20;
const NEWEST_STANDARD: &str = "2b";

/// What `cpp.ts` calls to make prints leave at once, so that an endless loop keeps none back.
const UNBUFFERING: &str = "-Wl,--export=setvbuf,--export=stdout";

/// Without this Clang removes an endless loop that has no effect, which a judge would time out on.
const KEEP_ENDLESS_LOOPS: &str = "-fno-finite-loops";

/// What `cpp.ts` calls in a function's module.
const REACTOR: [&str; 2] =
    ["-mexec-model=reactor", "-Wl,--export=gridpaths_run_trial,--export=malloc,--export=fflush"];

/// A judge's machine stops at a wild pointer, where WebAssembly goes on. These catch most of them.
const WILD_POINTERS: [&str; 2] = ["-fsanitize=null,alignment", "-fsanitize-trap=null,alignment"];

/// The host's number for a program, and the text that it was built from.
pub(crate) struct Program {
    pub(crate) number: u32,
    pub(crate) source: Source,
    /// The time that it gets to load.
    pub(crate) loading: Duration,
}

/// What is built.
pub(crate) struct Project<'a> {
    pub(crate) host: &'a Host,
    /// As its author wrote it.
    pub(crate) source: Source,
    pub(crate) function: Option<Function>,
    pub(crate) environment: Environment,
    /// The C++ globals that are compiled under other names, since Clang's library has theirs.
    pub(crate) renamed: RefCell<BTreeSet<String>>,
}

impl Project<'_> {
    /// `drafts` are the texts that a trial of Java chooses among. It is empty in most builds.
    pub(crate) async fn build(
        &self,
        text: &Source,
        drafts: &[Source],
        mode: Mode,
    ) -> Result<Loaded<Program>, Stop> {
        let function = self.function.as_ref();
        let mut source = text.with_supplied_input(function, false).source;
        let runtime =
            Runtime::of(source.language).ok_or_else(|| Stop::Broken("no such runtime".into()))?;
        match runtime {
            Runtime::Script => source = javascript::as_script(&source, function),
            Runtime::Pyodide if mode == Mode::Python2 => {
                return Ok(Loaded::NotChecked(Missing::Python2));
            }
            Runtime::Pyodide => {}
            Runtime::Clang(command) => {
                if let Some(failure) = self.run_clang(command, &source, mode).await? {
                    return Ok(failure);
                }
            }
            Runtime::Jvm => {
                if let Some(failure) = self.run_javac(&source, drafts).await? {
                    return Ok(failure);
                }
            }
        }
        let call = self.function.as_ref().map(
            |it| json!({ "name": it.name, "types": it.type_names(), "leetcode": it.leetcode }),
        );
        let is_java = runtime == Runtime::Jvm;
        let program = json!({
            "runtime": runtime.name(),
            "filename": source.language.copy_name(),
            "text": source.text,
            "call": call,
            "inputFile": INPUT_FILE,
            "outputFile": OUTPUT_FILE,
            "keptOutput": harness::kept_output(mode),
            "memoryLimit": if is_java { budget::JAVA_HEAP } else { budget::MEMORY_LIMIT },
            "classes": if is_java { java::classes(&source, function) } else { Vec::new() },
            "locatesCrashes": mode == Mode::Sanitised,
        });
        Ok(Loaded::ready(Program {
            number: self.host.define(&program.to_string()),
            source: text.clone(),
            loading: budget::loading(Some(text)),
        }))
    }

    /// Why a compilation has given no program, unless it has.
    fn failure(&self, compiled: Compiled) -> Option<Loaded<Program>> {
        Some(match compiled {
            Compiled::Built => return None,
            Compiled::Rejected(message) => {
                Loaded::Failed(self.source.rejection(message, self.function.as_ref()))
            }
            Compiled::Unsupported(cause) => {
                Loaded::NotChecked(Missing::JudgesRuntime(self.source.language, cause))
            }
            Compiled::Exhausted => Loaded::NotChecked(Missing::CompilerResources),
        })
    }

    /// Says why not, unless it succeeds.
    async fn run_javac(
        &self,
        source: &Source,
        drafts: &[Source],
    ) -> Result<Option<Loaded<Program>>, Stop> {
        if let Some(missing) = source.too_new_for(JAVA) {
            return Ok(Some(Loaded::NotChecked(missing)));
        }
        let function = self.function.as_ref();
        let drafts =
            Vec::from_iter(drafts.iter().map(|it| it.with_supplied_input(function, false).source));
        let files = Value::from_iter(java::files(source, &drafts, function));
        let compilation =
            json!({ "command": "javac", "args": java::options(&drafts), "files": files });
        Ok(self.failure(Compiled::by(self.host, &compilation).await?))
    }

    /// The same for C and C++.
    async fn run_clang(
        &self,
        command: &str,
        source: &Source,
        mode: Mode,
    ) -> Result<Option<Loaded<Program>>, Stop> {
        if let Some(missing) = source.needs_judges_order(true, self.environment) {
            return Ok(Some(Loaded::NotChecked(missing)));
        }
        let mut messages = Vec::new();
        loop {
            let renamed = source.with_renamed(&self.renamed.borrow());
            let compilation =
                Compilation::new(&renamed, self.function.as_ref(), self.environment, mode);
            let Some(attempt) = compilation.next_attempt(NEWEST_STANDARD, &messages) else { break };
            let args =
                [self.options(&compilation, mode), compilation.arguments(), attempt].concat();
            let files = Value::from_iter(compilation.files(LONG_BITS));
            let compilation =
                json!({ "command": command, "args": args, "files": files, "output": BINARY });
            match Compiled::by(self.host, &compilation).await? {
                // The same attempt is made again with the new names.
                Compiled::Rejected(message) if self.rename_clashes(&message) => {}
                Compiled::Rejected(message) => messages.push(message.replace(RENAMED, "")),
                other => return Ok(self.failure(other)),
            }
        }
        let (complaint, function) = (c_family::complaint(&messages), self.function.as_ref());
        let library = || Missing::Library(source.language, "the AtCoder Library".into());
        let missing = source.missing_behind(&complaint, function);
        let missing = missing.or(c_family::needs_atcoder_library(source, &complaint).then(library));
        let excuse =
            || limits::excuse_for_compiling(&complaint, self.environment, &self.renamed.borrow());
        Ok(Some(match missing.or_else(excuse) {
            Some(missing) => Loaded::NotChecked(missing),
            None => Loaded::Failed(source.rejection(complaint, function)),
        }))
    }

    /// Says whether Clang's `message` shows any global to rename that was not known yet.
    fn rename_clashes(&self, message: &str) -> bool {
        let mut renamed = self.renamed.borrow_mut();
        let known = renamed.len();
        renamed.extend(self.source.names_gcc_may_allow(message, self.function.as_ref()));
        renamed.len() > known
    }

    fn options(&self, compilation: &Compilation, mode: Mode) -> Vec<String> {
        // The stack comes first in memory, so that it cannot overflow into the globals unseen.
        let stack = self.environment.stack_bytes.min(LARGEST_STACK);
        let memory = format!(
            "-Wl,-z,stack-size={stack},--stack-first,--max-memory={}",
            stack + budget::MEMORY_LIMIT
        );
        let mut options =
            vec!["-fno-exceptions", KEEP_ENDLESS_LOOPS, UNBUFFERING, &memory, "-o", BINARY];
        options.extend(self.function.iter().flat_map(|_| REACTOR));
        options.extend(if mode == Mode::UncheckedIndices {
            WILD_POINTERS
        } else {
            c_family::EXPLAINED_INDICES
        });
        if mode == Mode::Sanitised {
            options.extend(["-gline-tables-only", "sanitiser.c"]);
        }
        options.extend(compilation.stack_filling());
        options.into_iter().map(String::from).chain(compilation.heap_filling()).collect()
    }
}
