//! The transcripts in the README and the manual.

#[test]
fn every_transcript_is_what_the_tool_prints() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    trycmd::TestCases::new()
        .register_bin("gridpaths", std::path::Path::new(env!("CARGO_BIN_EXE_gridpaths")))
        .env("LC_ALL", "C.UTF-8")
        .case("README*.md")
        .case("docs/*.md");
}
