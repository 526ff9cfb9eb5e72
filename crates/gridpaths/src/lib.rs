//! Counts right/down paths across a grid.
