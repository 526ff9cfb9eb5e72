//! Logs what a Rust solution does with its arrays and maps. See README.md.
//!
//! The calls are macros, since only they can ask whether a type has `Debug`.

use std::collections::BTreeMap;
use std::fmt::{self, Debug, Write};
use std::sync::Mutex;

const LONGEST_VALUE: usize = 1 << 18;
const ALLOWANCE: usize = 1 << 20;

struct State {
    records: usize,
    turns: usize,
    printed: BTreeMap<(char, &'static str), usize>,
    turn_of_last_look: BTreeMap<&'static str, usize>,
}

static STATE: Mutex<State> = Mutex::new(State {
    records: 0,
    turns: 0,
    printed: BTreeMap::new(),
    turn_of_last_look: BTreeMap::new(),
});

/// Text that refuses more once it is long, which ends the formatting of a huge array.
struct Bounded(String);

impl Write for Bounded {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        self.0.push_str(more);
        if self.0.len() < LONGEST_VALUE { Ok(()) } else { Err(fmt::Error) }
    }
}

/// `(&Shown(&value)).debug()` is the value if it has `Debug`, and otherwise a question mark.
pub struct Shown<'a, T: ?Sized>(pub &'a T);

pub trait WithDebug {
    fn debug(&self) -> &dyn Debug;
}

impl<T: Debug + ?Sized> WithDebug for Shown<'_, T> {
    fn debug(&self) -> &dyn Debug {
        &self.0
    }
}

pub trait WithoutDebug {
    fn debug(&self) -> &dyn Debug {
        &'?'
    }
}

impl<T: ?Sized> WithoutDebug for &Shown<'_, T> {}

pub fn print(kind: char, site: &'static str, keys: &[&dyn Debug], value: &dyn Debug) {
    let state = &mut *STATE.lock().unwrap();
    state.turns += usize::from(kind == 'T');
    let printed = state.printed.entry((kind, site)).or_default();
    if *printed < ALLOWANCE {
        let mut text = Bounded(format!("@gridpaths {} {kind} {site}\t{keys:?}\t", state.records));
        let _ = write!(text, "{value:?}");
        *printed += text.0.len();
        state.records += 1;
        eprint!("{}", text.0 + "\n");
    }
}

/// Whether the site has not looked at its variable in this turn; or, for a read, ever.
pub fn is_due(site: &'static str, is_read: bool) -> bool {
    let state = &mut *STATE.lock().unwrap();
    let last = state.turn_of_last_look.insert(site, state.turns);
    last.is_none() || (!is_read && last != Some(state.turns))
}

macro_rules! record {
    ($kind:expr, $site:expr, $value:expr, [$($key:expr),*]) => {{
        use gridpaths_log::{Shown, WithDebug as _, WithoutDebug as _};
        gridpaths_log::print($kind, $site, &[$((&Shown(&$key)).debug()),*], (&Shown(&$value)).debug());
    }};
}

macro_rules! turn {
    ($site:expr) => {
        gridpaths_log::print('T', $site, &[], &0)
    };
}

macro_rules! look {
    ($site:expr, $variable:expr) => {
        if gridpaths_log::is_due($site, false) {
            gridpaths_log::record!('S', $site, $variable, []);
        }
    };
}

macro_rules! read {
    ($site:expr, $variable:expr, $keys:tt) => {{
        if gridpaths_log::is_due($site, true) {
            gridpaths_log::record!('S', $site, $variable, []);
        }
        gridpaths_log::record!('R', $site, 0, $keys);
        &$variable
    }};
}

macro_rules! tested {
    ($site:expr, $outcome:expr, $keys:tt) => {{
        let outcome: bool = $outcome;
        gridpaths_log::record!('C', $site, u8::from(outcome), $keys);
        outcome
    }};
}

macro_rules! wrote {
    ($site:expr, $value:expr, $keys:tt) => {
        gridpaths_log::record!('W', $site, $value, $keys)
    };
}

macro_rules! filled {
    ($site:expr, $value:expr, $keys:tt) => {
        gridpaths_log::record!('F', $site, $value, $keys)
    };
}

macro_rules! inserted {
    ($site:expr, $value:expr, $keys:tt) => {{
        let value = $value;
        gridpaths_log::record!('W', $site, value, $keys);
        value
    }};
}

pub(crate) use {filled, inserted, look, read, record, tested, turn, wrote};
