//! Fuzzes the reader of `array`.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| gridpaths_fuzz::layout(
    bytes,
    Some(gridpaths::Format::Array)
));
