//! Checks a solution to a grid path counting problem.
