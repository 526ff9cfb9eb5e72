//! The command as its users meet it. These are one program, since each would take a while to link.
//! `manual.rs` is apart, because it changes the current folder.

mod check;
mod class;
mod count;
#[path = "../desk/mod.rs"]
mod desk;
mod environment;
mod generate;
mod korean;
mod numbers;
mod pasted;
mod problem_files;
mod released;
mod repair;
mod rules;
mod showing;
mod tutoring;
mod windows;
