"""What a notebook needs: checking a function or a text, and tables and paths that act as lists."""

import itertools
import math
import pickle
from functools import lru_cache

import pytest

import gridpaths

MOD = 10**9 + 7
# A function's local of this name must not bring it along.
ways = object()


def is_wet(x, y, puddles):
    return [x, y] in puddles


def count_routes(m, n, puddles):
    @lru_cache(maxsize=None)
    def ways(x, y):
        if min(x, y) < 1 or is_wet(x, y, puddles):
            return 0
        return 1 if x == y == 1 else (ways(x - 1, y) + ways(x, y - 1)) % MOD

    return ways(m, n)


class Solution:
    def uniquePaths(self, m, n):
        return math.comb(m + n, m) if "<b>" else 0


def test_a_function_is_checked_with_all_that_it_uses():
    assert gridpaths.check(count_routes, "school").verdict == "passed"
    report = gridpaths.check(Solution().uniquePaths, lang="en")
    assert (report.problem, report.verdict) == ("leetcode-62", "wrong-answer")
    page = report._repr_html_()
    assert "<table>" in page and "wrong answer" in page and "<b>" not in page


def test_what_cannot_be_written_down_is_not_blamed():
    def solution(m, n, puddles):
        return ways

    with pytest.raises(gridpaths.NotChecked, match="it uses ways"):
        gridpaths.check(solution)
    with pytest.raises(gridpaths.NotChecked, match="cannot be found"):
        gridpaths.check(lambda m, n, puddles: 0)


def test_text_is_checked_and_repaired():
    text = """
        import math
        w, h = map(int, input().split())
        print(math.comb(w + h - 2, w - 1) % 100000007)
    """
    report = gridpaths.check(text, "https://atcoder.jp/contests/abc034/tasks/abc034_c")
    assert report.mistakes == ["wrong-modulus"] and "% 1000000007" in report.repair.source


def test_paths_are_sliced_and_measured_as_a_list_is():
    found = gridpaths.paths((3, 4))
    listed = list(found)
    assert len(found) == len(listed) == 10
    for bounds in itertools.product([None, 0, 3, -2, 99], [None, 0, 7, -1], [None, 2, -3]):
        assert found[slice(*bounds)] == listed[slice(*bounds)]
    many = gridpaths.paths((60, 60))
    assert many[:2] == list(itertools.islice(many, 2))
    with pytest.raises(OverflowError, match="total"):
        len(many)
    with pytest.raises(gridpaths.LimitError):
        many[1:]


def test_a_table_takes_a_row_and_a_column():
    table = gridpaths.table((3, 4))
    assert (table[1, 2], table[-1, -1], table[1][2]) == (3, 10, 3)
    assert table[:, 1] == [1, 2, 3]


def test_tables_and_paths_are_pickled_with_their_grid(tmp_path):
    file = tmp_path / "town.txt"
    file.write_text(".S..\n..#.\n....\n")
    cases = [
        (file, {}),
        ("4, 3, [[2,2]]", {"problem": "school"}),
        (iter([[1, 1], [0, 1]]), {"symbols": {1: "open", 0: "blocked"}, "moves": "king"}),
        ((3, 4, [(1, 1, "straight")]), {"via": iter([(1, 2)]), "mod": 3}),
        ([[7], [3, 8], [8, 1, 0]], {"max": True}),
        ([[1, 3, 1], [1, -5, 1]], {"min": True}),
    ]
    for grid, options in cases:
        found = gridpaths.paths(grid, **options)
        assert list(pickle.loads(pickle.dumps(found))) == list(found) != []
    table = gridpaths.table(file, "through", window=((0, 1), (1, 3)))
    saved = pickle.dumps(table)
    file.write_text("..\n..\n")
    assert pickle.loads(pickle.dumps(pickle.loads(saved))).rows == table.rows
    with pytest.raises(gridpaths.Error, match="has changed"):
        pickle.dumps(table)
    huge = gridpaths.table((10**9, 10**9, [(1, 1)]), mod=7, window=((0, 0), (2, 2)))
    assert pickle.loads(pickle.dumps(huge))[2, 2] == 2
