//! Fuzzes the readers of numbers on cells.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpaths_fuzz::numbers(bytes));
