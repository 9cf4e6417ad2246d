"""Grids that are held as numbers: in lists, or in arrays of any library that has tolist()."""

from __future__ import annotations

import json
import math
from typing import Any

_LARGEST_SIDE = 49
_DIGITS = bytes.maketrans(bytes(range(10)), b"0123456789")


def plain(value: object) -> Any:
    """An array or one of its scalars as Python's own lists and numbers."""
    return value.tolist() if hasattr(value, "tolist") else value


def _is_cell(value: object) -> bool:
    return isinstance(value, (int, float)) and 0 <= value <= _LARGEST_SIDE and value == int(value)


def cells_of(grid: object) -> list[int] | None:
    """The cells of a flat list or a list of rows, or None if it holds anything else."""
    grid = plain(grid)
    if not isinstance(grid, (list, tuple)):
        return None
    cells: list[Any] = []
    for part in map(plain, grid):
        cells += map(plain, part) if isinstance(part, (list, tuple)) else [part]
    return list(map(int, cells)) if cells and all(map(_is_cell, cells)) else None


def is_one_grid(items: list[object]) -> bool:
    """Whether the items are one grid's cells or rows, rather than a grid each."""
    cells = cells_of(items) if len(items) <= _LARGEST_SIDE ** 2 else None
    if cells is None or len(cells) not in (len(items), len(items) ** 2):
        return False
    side = math.isqrt(len(cells))
    # 16 lists of 16 are sixteen 4x4 puzzles, unless a digit is too large for that.
    has_grids_as_rows = len(items) == side and side in (16, 36, 81) and max(cells) ** 2 <= side
    return not has_grids_as_rows


def as_text(cells: list[int]) -> str:
    """On one line, with zeros for blanks."""
    if len(cells) <= 81 and max(cells) <= 9:
        return bytes(cells).translate(_DIGITS).decode()
    return json.dumps(cells)
