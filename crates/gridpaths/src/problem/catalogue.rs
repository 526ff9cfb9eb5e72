//! The built-in problems: the files in the crate's folder `problems`, which `build.rs` lists.

use std::sync::{LazyLock, OnceLock};

use super::description::Problem;

/// The name and the text of each. A name is a number, a hyphen, the problem's name and `.toml`.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/problems.rs"));

/// A file is read when it is first needed, since reading them all takes longer than a small count.
/// Its examples and limits are checked by the tests.
fn built_in(index: usize) -> &'static Problem {
    static READ: [OnceLock<Problem>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    READ[index].get_or_init(|| {
        Problem::parse(FILES[index].1).expect("the tests load every built-in problem")
    })
}

impl Problem {
    /// Every problem that this release knows.
    pub fn all() -> &'static [Problem] {
        static ALL: LazyLock<Vec<Problem>> =
            LazyLock::new(|| (0..FILES.len()).map(|index| built_in(index).clone()).collect());
        &ALL
    }

    /// The problem with this name or alias, in either case and with or without spaces.
    pub fn named(name: &str) -> Option<&'static Problem> {
        let name = name.to_lowercase().replace(' ', "");
        let ending = format!("-{name}.toml");
        let likeliest = FILES.iter().position(|(file, _)| file.ends_with(&ending));
        let mut problems = likeliest.into_iter().chain(0..FILES.len()).map(built_in);
        problems.find(|problem| problem.name() == name || problem.aliases().contains(&name))
    }
}
