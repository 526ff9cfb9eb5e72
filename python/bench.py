"""A numpy array beside plain numpy sweeps, and the time of a small call.

With the argument `sums`, it prints only its rows of the table of `cargo bench --bench sums`.
"""

from __future__ import annotations

import sys
import timeit
from functools import partial
from typing import Any, Callable

import numpy as np

import gridpaths

P = 10**9 + 7
SIDE = 4096


def by_rows(grid: Any) -> int:
    """Running sums along each row, less their value at the last blocked cell."""
    ways = np.zeros(grid.shape[1], dtype=np.int64)
    ways[0] = 1
    for row in grid:
        sums = np.cumsum(ways)
        sums -= np.maximum.accumulate(sums * row)
        ways = sums - sums // P * P
    return int(ways[-1])


def by_diagonals(grid: Any) -> int:
    """An anti-diagonal at a time, in 32 bits and with no division."""
    side, modulus = len(grid), np.uint32(P)
    is_open = (grid == 0)[:, ::-1]
    ways = np.zeros(side + 1, dtype=np.uint32)
    ways[1] = 1
    for step in range(2 * side - 1):
        first, end = max(0, step - side + 1), min(side, step + 1)
        sums = ways[first:end] + ways[first + 1 : end + 1]
        np.minimum(sums, sums - modulus, out=sums)
        np.multiply(sums, is_open.diagonal(side - 1 - step), out=ways[first + 1 : end + 1])
    return int(ways[-1])


def least_by_rows(grid: Any) -> int:
    """A row's running sums, plus the running minimum of what entering it from above costs."""
    best = np.cumsum(grid[0], dtype=grid.dtype)
    sums = np.empty_like(best)
    for row in grid[1:]:
        np.cumsum(row, dtype=grid.dtype, out=sums)
        best += row
        best -= sums
        np.minimum.accumulate(best, out=best)
        best += sums
    return int(best[-1])


def least_by_diagonals(grid: Any) -> int:
    """An anti-diagonal at a time."""
    side, mirrored = len(grid), grid[:, ::-1]
    best = np.full(side + 1, 2**30, dtype=grid.dtype)
    best[1] = 0
    for step in range(2 * side - 1):
        first, end = max(0, step - side + 1), min(side, step + 1)
        offers = np.minimum(best[first:end], best[first + 1 : end + 1])
        np.add(offers, mirrored.diagonal(side - 1 - step), out=best[first + 1 : end + 1])
    return int(best[-1])


def best_times(sweeps: list[Callable[[Any], object]], grid: Any) -> Any:
    """The least time of each sweep. They take turns, and must agree."""
    assert len({sweep(grid) for sweep in sweeps}) == 1
    turns = [[timeit.timeit(partial(it, grid), number=1) for it in sweeps] for _ in range(9)]
    return np.min(turns, axis=0)


def sums() -> None:
    numbers = np.random.default_rng(1).integers(0, 201, (SIDE, SIDE))
    for kind in ["int32", "int64"]:
        least = partial(gridpaths.best, min=True)
        *plain, ours = best_times([least_by_rows, least_by_diagonals, least], numbers.astype(kind))
        print(
            f"| A numpy array of `{kind}`, beside the faster plain sweep "
            f"| {1e3 * min(plain):.1f} ms | {1e3 * ours:.1f} ms "
            f"| {min(plain) / ours:.1f} times as fast |"
        )


def counts() -> None:
    blocked = np.random.default_rng(1).random((SIDE, SIDE)) < 0.1
    blocked[0] = blocked[:, -1] = False
    count = partial(gridpaths.count, mod=P)
    print("| Array | By rows | By diagonals | gridpaths | Times faster |\n|---|--:|--:|--:|--:|")
    for kind in ["bool", "uint8", "int64"]:
        times = best_times([by_rows, by_diagonals, count], blocked.astype(kind))
        cells = " | ".join(f"{1e3 * time:.1f} ms" for time in times)
        print(f"| `{kind}` | {cells} | {min(times[:2]) / times[2]:.1f} |")

    print("\n| Whole call | Time |\n|---|--:|")
    for call in [
        "school(4, 3, [[2, 2]])",
        "count((3, 4))",
        "count([[0, 0, 0], [0, 1, 0], [0, 0, 0]], mod=7)",
        "count('...\\n.#.\\n...')",
        "count(['...', '.#.', '...'])",
    ]:
        time = min(timeit.repeat(call, globals=vars(gridpaths), number=5000, repeat=9)) / 5000
        print(f"| `{call}` | {1e6 * time:.1f} µs |")


if __name__ == "__main__":
    (sums if sys.argv[1:] == ["sums"] else counts)()
