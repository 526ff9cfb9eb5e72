//! The problems.

use super::description::{Description, Function, JudgeLimits, Layout, Problem};
use crate::grid::Cell::{Blocked, DeadEnd, DownOnly, Mirror, Open, RightOnly, Straight};

const USUAL_MODULUS: Option<u64> = Some(1_000_000_007);
const LEETCODE_MAX_ANSWER: Option<u64> = Some(2_000_000_000);

/// The limits that most problems share.
const USUAL: JudgeLimits = JudgeLimits {
    sides: 1..=100,
    square: false,
    single_cell: true,
    kinds: &[Open, Blocked],
    listed: None,
    open_ends: true,
    max_answer: None,
};

pub(super) const SCHOOL: Problem = Problem(Description {
    name: "school",
    aliases: &["42898", "등굣길"],
    source: "Programmers 42898",
    modulus: USUAL_MODULUS,
    layout: Layout::Puddles,
    function: Some(Function { name: "solution", parameters: &["m", "n", "puddles"] }),
    limits: JudgeLimits { single_cell: false, listed: Some(0..=10), ..USUAL },
});

pub(super) const PEDESTRIAN: Problem = Problem(Description {
    name: "pedestrian",
    aliases: &["1832", "보행자천국"],
    source: "Programmers 1832",
    modulus: Some(20_170_805),
    layout: Layout::Digits { sized: true },
    function: Some(Function { name: "solution", parameters: &["m", "n", "city_map"] }),
    limits: JudgeLimits { sides: 1..=500, kinds: &[Open, Blocked, Straight], ..USUAL },
});

static PROBLEMS: &[Problem] = &[
    SCHOOL,
    PEDESTRIAN,
    Problem(Description {
        name: "leetcode-62",
        aliases: &[],
        source: "LeetCode 62",
        modulus: None,
        layout: Layout::Sides,
        function: Some(Function { name: "uniquePaths", parameters: &["m", "n"] }),
        limits: JudgeLimits { kinds: &[Open], max_answer: LEETCODE_MAX_ANSWER, ..USUAL },
    }),
    Problem(Description {
        name: "leetcode-63",
        aliases: &[],
        source: "LeetCode 63",
        modulus: None,
        layout: Layout::Digits { sized: false },
        function: Some(Function {
            name: "uniquePathsWithObstacles",
            parameters: &["obstacleGrid"],
        }),
        limits: JudgeLimits { open_ends: false, max_answer: LEETCODE_MAX_ANSWER, ..USUAL },
    }),
    Problem(Description {
        name: "leetcode-3665",
        aliases: &[],
        source: "LeetCode 3665",
        modulus: USUAL_MODULUS,
        layout: Layout::Digits { sized: false },
        function: Some(Function { name: "uniquePaths", parameters: &["grid"] }),
        limits: JudgeLimits { sides: 2..=500, kinds: &[Open, Mirror], ..USUAL },
    }),
    Problem(Description {
        name: "atcoder-dp-h",
        aliases: &[],
        source: "AtCoder Educational DP Contest H",
        modulus: USUAL_MODULUS,
        layout: Layout::Map { blocked: '#' },
        function: None,
        limits: JudgeLimits { sides: 2..=1000, ..USUAL },
    }),
    Problem(Description {
        name: "cses-1638",
        aliases: &[],
        source: "CSES 1638",
        modulus: USUAL_MODULUS,
        layout: Layout::Map { blocked: '*' },
        function: None,
        limits: JudgeLimits { sides: 1..=1000, square: true, open_ends: false, ..USUAL },
    }),
    Problem(Description {
        name: "boj-1577",
        aliases: &[],
        source: "Baekjoon 1577",
        modulus: None,
        layout: Layout::Roads,
        function: None,
        limits: JudgeLimits {
            sides: 2..=101,
            kinds: &[Open, RightOnly, DownOnly, DeadEnd],
            listed: Some(0..=50),
            open_ends: false,
            max_answer: Some(i64::MAX as u64),
            ..USUAL
        },
    }),
    Problem(Description {
        name: "atcoder-dp-y",
        aliases: &[],
        source: "AtCoder Educational DP Contest Y",
        modulus: USUAL_MODULUS,
        layout: Layout::List,
        function: None,
        limits: JudgeLimits { sides: 2..=100_000, listed: Some(1..=3000), ..USUAL },
    }),
    Problem(Description {
        name: "codeforces-559c",
        aliases: &[],
        source: "Codeforces 559C",
        modulus: USUAL_MODULUS,
        layout: Layout::List,
        function: None,
        limits: JudgeLimits { sides: 1..=100_000, listed: Some(1..=2000), ..USUAL },
    }),
    Problem(Description {
        name: "cses-1078",
        aliases: &[],
        source: "CSES 1078",
        modulus: USUAL_MODULUS,
        layout: Layout::List,
        function: None,
        limits: JudgeLimits { sides: 1..=1_000_000, square: true, listed: Some(1..=1000), ..USUAL },
    }),
];

impl Problem {
    /// Every problem that this release knows.
    pub fn all() -> &'static [Problem] {
        PROBLEMS
    }

    /// The problem with this name or alias, in either case and with or without spaces.
    pub fn named(name: &str) -> Option<&'static Problem> {
        let name = name.to_lowercase().replace(' ', "");
        PROBLEMS
            .iter()
            .find(|problem| problem.0.name == name || problem.0.aliases.contains(&&*name))
    }
}
