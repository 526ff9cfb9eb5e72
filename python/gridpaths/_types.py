"""The types of the arguments. Only a type checker imports this."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from typing import Any, Protocol, TypedDict, Union


class Array(Protocol):
    """A numpy array, a DataFrame, or anything else that can become an array."""

    def __array__(self) -> Any: ...


class Image(Protocol):
    """Something that lends its memory to numpy."""

    @property
    def __array_interface__(self) -> Any: ...


Pair = Sequence[int]
Pairs = Union[str, Pair, Iterable[Union[str, Pair]]]
File = Union[str, PathLike[str]]
Grid = Union[
    File,
    Array,
    Image,
    Sequence[Sequence[Union[int, float, str, None]]],
    tuple[int, int],
    tuple[int, int, Iterable[Sequence[Union[int, str]]]],
    tuple[int, int, Mapping[tuple[int, int], str]],
]


class Options(TypedDict, total=False):
    mod: int | float | None
    exact: bool
    start: Pair | str | None
    goal: Pair | str | None
    threads: int
    force: bool
    problem: File | None
    format: str | None
    symbols: Mapping[Any, str] | None
    step: Pairs | None
    slide: Pairs | None
    moves: str | None
    no_corner_cutting: bool
    turns: int | range | str | None
    turn_gap: int | None
    no_right_angles: bool
    heading: Pair | str | None
    via: Pairs | None
    block: Pairs | Iterable[Pair | Sequence[Pair]] | None
    straight: Pairs | None
    keep: str | Iterable[str] | None
    min: bool
    max: bool
    jumps: bool
