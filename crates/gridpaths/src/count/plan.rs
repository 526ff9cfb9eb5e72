//! The choice of engine, as plain data.

/// An algorithm that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Sweeps every cell. Its cost follows the area.
    Dense,
}
