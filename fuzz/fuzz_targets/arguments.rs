//! Fuzzes the reader of a judge's function arguments.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpaths_fuzz::problems(bytes, true));
