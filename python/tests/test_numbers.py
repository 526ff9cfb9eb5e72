"""Best sums and jumps, in every form of grid, against a plain loop."""

import numpy as np
import pytest

import gridpaths
from gridpaths import Error, best, count

TRIANGLE = [[7], [3, 8], [8, 1, 0], [2, 7, 4, 4], [4, 5, 2, 6, 5]]


def textbook(rows, choose):
    sums = {}
    for row, numbers in enumerate(rows):
        for col, number in enumerate(numbers):
            offers = [sums[it] for it in [(row - 1, col), (row, col - 1)] if it in sums]
            sums[row, col] = choose(offers or [0]) + number
    return sums[row, col]


@pytest.mark.parametrize("kind", ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", ">i4"])
def test_an_array_of_any_integer_type_and_layout(kind):
    limits = np.iinfo(kind)
    numbers = np.random.default_rng(1).integers(limits.min, min(limits.max, 2**63 - 1), (70, 90))
    array = numbers.astype(kind)
    for grid in [array, array.T, array[::-1, ::2]]:
        assert best(grid, min=True) == textbook(grid.tolist(), min)
        assert best(grid, max=True, turns="..999") == textbook(grid.tolist(), max)


def test_other_forms_of_grid():
    assert best(TRIANGLE, max=True) == best("7\n3 8\n8 1 0\n2 7 4 4\n4 5 2 6 5", max=True) == 30
    assert best(np.array([[1.0, 3.0], [2.0, 5.0]]), min=True) == 8
    assert best([[1, "#"], [2, 5]], max=True) == best(["1 #", "2 5"], max=True) == 8
    assert best([[1, "#"], ["#", 5]], max=True) is None


def test_rules_tables_and_paths():
    falling = {"step": [(1, -1), (1, 0), (1, 1)], "start": "top", "goal": "bottom"}
    matrix = [[2, 1, 3], [6, 5, 4], [7, 8, 9]]
    assert (best(matrix, min=True, **falling), count(matrix, min=True, **falling)) == (13, 2)
    assert list(gridpaths.paths(matrix, min=True, **falling)) == ["1,2:D(1,-1)", "1,2:(1,1)(1,-1)"]
    assert gridpaths.table([[-7], [3, 8]], max=True).rows == [[-7, None], [-4, 1]]
    assert count([[2, 3, 3, 1], [1, 2, 1, 3], [1, 2, 3, 1], [3, 1, 1, 0]], jumps=True) == 3


def test_bad_numbers_are_errors():
    with pytest.raises(Error, match="fraction") as raised:
        best([[1, 2], [3, 1.5]], min=True)
    assert raised.value.cell == (1, 1)
    with pytest.raises(Error, match="2\\^63"):
        best(np.array([[1, 2**63]], dtype="u8"), min=True)
    with pytest.raises(Error, match="min=True"):
        best(TRIANGLE)
    with pytest.raises(Error, match="min=True"):
        count([[1, 3, 1], [1, 5, 1]])


def test_a_problem_gives_what_its_judge_expects():
    assert count("[[-10]]", problem="leetcode-120") == -10
    assert gridpaths.answer("4, 3, [[2,2]]", problem="school") == "4"
    square = "3\n1 2 3\n2 3 4\n3 4 5\n"
    assert gridpaths.answer(f"2\n{square * 2}", problem="swea-5188") == "#1 15\n#2 15"
    with pytest.raises(Error, match="answer"):
        count("1\n1 2 3", problem="boj-2096")
