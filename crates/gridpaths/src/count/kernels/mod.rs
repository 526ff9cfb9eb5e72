//! The dense engine's vector kernels, which visit every cell.
//!
//! `in_place` reads a grid's own cells where they are stored, and `streaming` a map's as they arrive.
//! `tiled` paints the regions into tiles, and has the kernels for other rules. `sums` finds best sums.

mod band;
mod bans;
mod column_share;
mod exact;
pub(super) mod in_place;
mod intrinsics;
mod lane;
mod limbs;
mod modular;
mod scalar;
pub(super) mod streaming;
pub(super) mod sums;
mod thin;
pub(super) mod tiled;
mod wavefront;
