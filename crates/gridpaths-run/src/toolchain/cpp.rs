//! C++.

use std::path::Path;

use gridpaths_check::source::{Language, Source, common_headers, pattern};
use gridpaths_check::{Function, Missing};

use super::build::{
    Build, Program, Tool, Unbuilt, executable, run_compiler, stack_option, type_names,
};
use super::{Project, Variant};
use crate::error::Result;
use crate::process::Workspace;

/// Lists the compiler's own macros, which say what it is and what it compiles for.
pub(super) const PROBE: [&str; 5] = ["-dM", "-E", "-x", "c++", "-"];

/// With these a bad index into a vector stops the program, in GCC's library and in Clang's, so that
/// what a flawed solution does is the same on every run.
const CHECKED_INDICES: [&str; 2] =
    ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];

/// The same, and Clang's library says what was wrong.
const EXPLAINED_INDICES: [&str; 2] =
    ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];

/// The checks that `sanitiser.cpp` can report.
const UNDEFINED: [&str; 2] = [
    "-fsanitize=signed-integer-overflow,integer-divide-by-zero,bounds,return",
    "-fno-sanitize-recover=all",
];

/// A whole program starts once for each input, and loading the shared library takes longer than most
/// inputs do.
const STATIC_LIBRARY: [&str; 2] = ["-static-libstdc++", "-static-libgcc"];

/// How a compiler or linker says that it has no sanitiser.
const NO_SANITISER: &str = r"(?:-l|lib|rt\.)(?:a|ub)san|-fsanitize";

const ADDRESS_OPTIONS: &str = "handle_abort=1:handle_sigill=1:handle_sigtrap=1:detect_leaks=0:\
    detect_stack_use_after_return=0:alloc_dealloc_mismatch=0:max_malloc_fill_size=1048576";

/// What judges' compilers have, with the first major versions of GCC and of Clang that have it too.
const NEWER_FEATURES: [(&str, u32, u32); 4] = [
    (r"\(\s*this\s+\w|<print>|\bstd::print|\branges::to\b", 14, 18),
    (r"\bviews::(?:zip|enumerate|pairwise|cartesian)\w*|\bfold_left\b|<format>|\bformat\(", 13, 18),
    (r"\b(?:ranges|views)::|\bconcept\b|<=>|\.contains\(|\bssize\(|\bspan<", 10, 16),
    (r"\bauto\s*&*\s*\[|\bif\s+constexpr|\b(?:gcd|lcm)\(|\bvector\s+\w+\(|\boptional<", 8, 8),
];

/// GCC or Clang.
struct Compiler(Tool);

impl Compiler {
    fn number(&self, name: &str) -> Option<u32> {
        pattern(&format!(r"#define {name} (\d+)")).captures(&self.0.probed)?[1].parse().ok()
    }

    fn is_clang(&self) -> bool {
        self.number("__clang__").is_some()
    }

    fn is_at_least(&self, gcc: u32, clang: u32) -> bool {
        match self.number("__clang_major__") {
            Some(major) => major >= clang,
            None => self.number("__GNUC__").is_some_and(|major| major >= gcc),
        }
    }

    fn newest_standard(&self) -> &'static str {
        match () {
            () if self.is_at_least(11, 13) => "-std=gnu++2b",
            () if self.is_at_least(8, 5) => "-std=gnu++2a",
            () => "-std=gnu++17",
        }
    }

    /// Some systems leave it out. GCC then prints the name as it was given, and not a whole path.
    fn has_static_library(&self, workspace: &Workspace) -> Result<bool> {
        let search = self.0.invocation.clone().args(["-print-file-name=libstdc++.a"]);
        Ok(!self.is_clang() && Path::new(workspace.run_tool(&search)?.stdout.trim()).is_absolute())
    }

    /// The option that fills local variables with `filling`, if it has one.
    fn fill_stack(&self, filling: &str) -> Option<String> {
        self.is_at_least(12, 16).then(|| format!("-ftrivial-auto-var-init={filling}"))
    }

    /// Why a judge's compiler may accept a file that this one rejects with `message`.
    fn excuse(&self, source: &Source, message: &str) -> Option<Missing> {
        let gcc_only = "variable-sized object may not be|_Find_(first|next)|'(ext|tr1)/";
        if self.is_clang() && pattern(gcc_only).is_match(message) {
            return Some(Missing::Tool(Language::Cpp, "g++".into()));
        }
        let code = source.code();
        let optional = pattern(r"__has_include\s*\(\s*<(atcoder/\w+)>").captures(&code);
        if let Some(header) = optional.filter(|_| pattern("atcoder|modint").is_match(message)) {
            return Some(Missing::Library(Language::Cpp, header[1].into()));
        }
        let mut lacking = NEWER_FEATURES.iter().filter(|it| !self.is_at_least(it.1, it.2));
        let used = lacking.find_map(|(feature, ..)| pattern(feature).find(&code))?;
        let line = source.text[..used.start()].matches('\n').count() + 1;
        Some(Missing::NewerTool(Language::Cpp, format!("{}:{line}", source.name)))
    }
}

pub(super) fn build(project: Project, tool: Tool) -> Result<Build> {
    // An overflow wraps, so that a model can predict it.
    let mut options = vec!["-O2", "-fwrapv"];
    if project.variant != Variant::UncheckedIndices {
        options.extend(CHECKED_INDICES);
    }
    let compiler = Compiler(tool);
    if project.function.is_none() && compiler.has_static_library(project.workspace)? {
        options.extend(STATIC_LIBRARY);
    }
    build_with(&options, project, &compiler)
}

pub(super) fn build_sanitised(project: Project, tool: Tool) -> Result<Build> {
    let compiler = Compiler(tool);
    let fill = compiler.fill_stack("pattern");
    let common = [&UNDEFINED[..], &EXPLAINED_INDICES, fill.as_deref().as_slice()].concat();
    let is_mingw = compiler.number("__MINGW32__").is_some() && !compiler.is_clang();
    if !is_mingw {
        let options = [&common[..], &["-g1", "-fsanitize=address"]].concat();
        match build_with(&options, project, &compiler)? {
            Err(Unbuilt::Rejected(message)) if pattern(NO_SANITISER).is_match(&message) => {}
            build => return Ok(build),
        }
    }
    // GCC makes the checks even where their library is missing. It links an empty one instead.
    project.workspace.write("libubsan.a", "!<arch>\n")?;
    build_with(&[&common[..], &["sanitiser.cpp", "-L."]].concat(), project, &compiler)
}

pub(super) fn build_zero_filled(project: Project, tool: Tool) -> Result<Build> {
    build_filled("zero", 0, project, &Compiler(tool))
}

pub(super) fn build_pattern_filled(project: Project, tool: Tool) -> Result<Build> {
    build_filled("pattern", 0xFE, project, &Compiler(tool))
}

fn build_filled(filling: &str, byte: u8, project: Project, compiler: &Compiler) -> Result<Build> {
    let (stack, heap) = (compiler.fill_stack(filling), format!("-DGRIDPATHS_FILL={byte}"));
    let options = [&["-fwrapv", "fill.cpp", &heap][..], stack.as_deref().as_slice()].concat();
    let mut build = build_with(&options, project, compiler)?;
    if let Ok(Program { invocation, .. }) = &mut build {
        // glibc fills what `malloc` returns with this byte's complement, unless it was cached.
        let tunables = format!("glibc.malloc.perturb={}:glibc.malloc.tcache_count=0", !byte);
        *invocation = invocation.clone().env("GLIBC_TUNABLES", tunables);
    }
    Ok(build)
}

fn build_with(options: &[&str], project: Project, compiler: &Compiler) -> Result<Build> {
    let Project { source, function, workspace, .. } = project;
    let copy = source.language.copy_name();
    let mut portable = source.without_local_commands();
    if compiler.number("__SIZEOF_LONG__") == Some(4) {
        portable = portable.with_wide_long();
    }
    workspace.write(copy, &portable.text)?;
    workspace.write("lean/bits/stdc++.h", &source.lean_standard_header())?;
    workspace.write("common.h", &common_headers())?;
    let is_msvc = compiler.number("_MSC_VER").is_some();
    let command = (compiler.0.invocation.clone())
        .env("LC_MESSAGES", "C")
        .args(options)
        .args(["-w", "-Wno-narrowing", "-DONLINE_JUDGE", "-o", &executable("solution")])
        .args(["-include", "include/like_gcc.h", "-idirafter", "include"])
        .args(["-idirafter".as_ref(), project.folder.as_os_str()])
        .args(["-iquote".as_ref(), project.folder.as_os_str()])
        .args(stack_option(is_msvc).map(|option| format!("-Wl,{option}")));
    let command = match function {
        Some(function) => command.args(macros(source, function)).args(["harness.cpp", "host.cpp"]),
        None => command.args([copy]),
    };
    let mut program = Program::native("solution", workspace);
    program.invocation = (program.invocation)
        .env("ASAN_OPTIONS", ADDRESS_OPTIONS)
        .env("UBSAN_OPTIONS", "print_stacktrace=1");

    // Each standard adds names, such as `size` and `byte`, that clash with older files' globals. And
    // on a judge one header may happen to bring in another.
    let attempts: [&[&str]; 5] = [
        &["-std=gnu++17", "-Ilean"],
        &[compiler.newest_standard()],
        &["-std=gnu++14"],
        &["-std=gnu++17", "-include", "common.h"],
        &["-std=gnu++11"],
    ];
    let uses_gets = pattern(r"\bgets\s*\(").is_match(&source.code());
    let mut messages = Vec::new();
    for &attempt in &attempts[..attempts.len() - usize::from(!uses_gets)] {
        match run_compiler(&command.clone().args(attempt), workspace)? {
            Ok(()) => return Ok(Ok(program)),
            Err(Unbuilt::Rejected(message)) => messages.push(message),
            Err(lacks) => return Ok(Err(lacks)),
        }
        // No other standard has a missing header or library.
        if messages
            .iter()
            .any(|it| it.contains("fatal error") || pattern(NO_SANITISER).is_match(it))
        {
            break;
        }
    }
    // The lean header may have caused errors of its own.
    let message = messages.swap_remove(usize::from(messages.len() > 1));
    let inclusion = pattern(r"(?m)^In file included from harness\.cpp.*\n");
    Ok(Err(match compiler.excuse(source, &message) {
        Some(missing) if !pattern(NO_SANITISER).is_match(&message) => Unbuilt::Lacks(missing),
        _ => Unbuilt::Rejected(inclusion.replace_all(&message, "").into_owned()),
    }))
}

/// The options that tell `harness.cpp` how to read the arguments and make the call.
fn macros(source: &Source, function: &Function) -> Vec<String> {
    let is_method = pattern(r"\b(class|struct)\s+Solution\b").is_match(&source.code());
    let owner = if is_method { "Solution()." } else { "" };
    let types = type_names(function);
    let names = Vec::from_iter((0..types.len()).map(|index| format!("gridpaths_{index}")));
    let reads =
        types.iter().zip(&names).map(|(kind, name)| format!("GRIDPATHS_READ({kind},{name})"));
    let mut macros = vec![
        format!("-DGRIDPATHS_ARGUMENTS={}", String::from_iter(reads)),
        format!("-DGRIDPATHS_CALL={owner}{}({})", function.name, names.join(",")),
    ];
    macros.extend(function.leetcode.then(|| "-DGRIDPATHS_LEETCODE".into()));
    macros
}
