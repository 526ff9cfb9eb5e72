"""Tables and paths."""

import itertools
import math
from xml.etree import ElementTree

import pytest

from gridpaths import Error, LimitError, paths, table

TOWN = ["....", ".#..", "...."]


def test_the_four_views():
    assert table(TOWN).rows == [[1, 1, 1, 1], [1, 0, 1, 2], [1, 1, 2, 4]]
    assert list(table(TOWN, "through")) == [[4, 3, 3, 1], [1, 0, 2, 2], [1, 1, 2, 4]]
    assert table(TOWN, "heat")[1] == pytest.approx([0.25, 0, 0.5, 0.5])
    assert table([".+", ".."], "directions")[0][1] == {"right": 1, "down": 0}
    assert table((3, 3), moves="king")[2] == [1, 5, 13]


def test_a_window_may_be_far_away_and_its_numbers_long():
    far = table((10**18, 10**18), window=((10**4, 10**4), (10**4, 10**4 + 1)))
    assert far.rows == [[math.comb(20_000, 10_000), math.comb(20_001, 10_000)]]


def test_a_table_draws_explains_and_saves_itself(tmp_path):
    town = table(TOWN, path="RRDRD", lang="en")
    assert ElementTree.fromstring(town._repr_svg_()).tag.endswith("svg")
    assert "Paths from 1,1 to 3,4: 4" in str(town) and "\x1b" not in str(town)
    assert "2 + 2 = 4" in town.explain((2, 3))
    assert "경로" in str(table(TOWN, lang="ko"))
    town.save(tmp_path / "town.png")
    assert (tmp_path / "town.png").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(Error, match="svg"):
        town.save(tmp_path / "town.gif")


def test_a_vast_table_shows_a_part():
    vast = table((10**5, 10**5), mod=7, lang="en")
    assert vast._repr_svg_() is None and "only a part" in repr(vast)
    with pytest.raises(LimitError, match="window="):
        vast[0]


def test_paths_are_a_sequence_in_dictionary_order():
    every = sorted({"".join(steps) for steps in itertools.permutations("DDRRR")})
    found = paths((3, 4), mod=2)
    assert list(found) == [found[index] for index in range(found.total)] == every
    assert [found.index(path) for path in every] == list(range(10))
    assert found[-1] == every[-1] and "DDRRR" in found and "DDD" not in found
    assert set(found.sample(200, seed=1)) == set(every)
    assert found.sample(5, seed=2) == found.sample(5, seed=2)
    assert not paths([".#", "#."])
    with pytest.raises(IndexError):
        found[10]
    wide = paths((60, 60))
    assert wide.index(wide[10**30]) == 10**30
