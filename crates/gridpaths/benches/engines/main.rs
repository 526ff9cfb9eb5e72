//! The engines beside their baselines. `cargo bench --bench engines -- rules judges` runs
//! the named parts, and no name runs all.

mod baseline;
mod dense;
mod grids;
mod judges;
mod plan;
mod rules;
mod scaling;
mod sparse;
mod sums;
mod timing;

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn()); 7] = [
        ("dense", dense::run),
        ("sparse", sparse::run),
        ("plan", plan::run),
        ("scaling", scaling::run),
        ("rules", rules::run),
        ("judges", judges::run),
        ("sums", sums::run),
    ];
    for (name, run) in parts {
        if named.is_empty() || named.iter().any(|named| named == name) {
            run();
        }
    }
}
