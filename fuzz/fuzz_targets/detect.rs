//! Fuzzes the detection of titles and layouts.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpaths_fuzz::layout(bytes, None));
