"""A numpy array beside plain numpy sweeps, and the time of a small call."""

from __future__ import annotations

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


def main() -> None:
    blocked = np.random.default_rng(1).random((SIDE, SIDE)) < 0.1
    blocked[0] = blocked[:, -1] = False
    sweeps: list[Callable[[Any], int]] = [by_rows, by_diagonals, partial(gridpaths.count, mod=P)]
    print("| Array | By rows | By diagonals | gridpaths | Times faster |\n|---|--:|--:|--:|--:|")
    for kind in ["bool", "uint8", "int64"]:
        grid = blocked.astype(kind)
        assert len({sweep(grid) for sweep in sweeps}) == 1
        turns = [[timeit.timeit(partial(it, grid), number=1) for it in sweeps] for _ in range(9)]
        times = np.min(turns, axis=0)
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
    main()
