//! Fuzzes the readers of a judge's standard input.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpaths_fuzz::problems(bytes, false));
