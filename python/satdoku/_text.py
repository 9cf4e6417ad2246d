"""From the ways to hold puzzles in Python to the one text that the library reads."""

import gzip
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import IO, Any, Union

from ._cells import as_text, cells_of, is_one_grid, plain
from ._library import OK, Handle, InputError, library

Text = Union[str, bytes, "os.PathLike[str]", IO[str], IO[bytes], Iterable[Any]]

_BARE_LINE = re.compile(r"[0-9A-Z.]{16,}")


def _bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def is_whole_text(text: object) -> bool:
    """Rather than a list, with a puzzle in each item."""
    return isinstance(text, (str, bytes, os.PathLike)) or hasattr(text, "read")


def _read_whole(text: Any) -> bytes:
    if isinstance(text, os.PathLike):
        content: Union[str, bytes] = Path(text).read_bytes()
    else:
        content = text.read() if hasattr(text, "read") else text
    return _bytes(content) if isinstance(content, str) else bytes(content)


def _as_option(text: bytes) -> bytes:
    """An option's value is a C string, so it cannot hold the NULs of gzip or UTF-16. The line end
    keeps an empty text from passing for no option at all."""
    if text.startswith(b"\x1f\x8b"):
        text = gzip.decompress(text)
    if text.startswith((b"\xff\xfe", b"\xfe\xff")):
        text = text.decode("utf-16", errors="replace").encode()
    return text + b"\n"


def _text_of_item(item: object, position: int) -> str:
    if isinstance(item, str):
        return item
    cells = cells_of(item)
    if cells:
        return as_text(cells)
    if isinstance(plain(item), (list, tuple)):
        raise InputError(f"item {position} has a cell that is not a digit, or 0 for a blank")
    raise TypeError(f"item {position} is of type {type(item).__name__}, not a puzzle's "
                    "text. If it came from pandas, read the file with dtype=str")


def _items_of(text: object) -> list[str]:
    text = plain(text)
    if not isinstance(text, Iterable):
        raise TypeError("puzzles are a text, a Path, an open file, a list or an array, "
                        f"not {type(text).__name__}")
    items = list(text)
    return [_text_of_item(item, position)
            for position, item in enumerate([items] if is_one_grid(items) else items)]


def _parse(handle: Handle, text: bytes) -> tuple[int, bool]:
    """How many puzzles the text has, damaged ones included, and whether all are readable."""
    status = library.satdoku_parse(handle, text, len(text))
    return library.satdoku_size(handle), status == OK


def _reading(options: Mapping[str, object]) -> Handle:
    return Handle({name: options.get(name) for name in ["box", "symbols"]})


def count_puzzles(text: bytes, options: Mapping[str, object]) -> int:
    return _parse(_reading(options), text)[0]


def _join(items: list[str], options: Mapping[str, object]) -> bytes:
    """A text with one puzzle for each item. The reader would pass over an item such as "todo", and
    the later results would move up."""
    handle = _reading(options)
    lines = _bytes("\n".join(items))
    if all(map(_BARE_LINE.fullmatch, items)) and _parse(handle, lines)[0] == len(items):
        return lines  # quick, and a result's `line` is its item's number
    alone = [_parse(handle, _bytes(item)) for item in items]
    if not any(readable for _, readable in alone) and _parse(handle, lines)[0] == 1:
        return lines  # they are the rows of one grid
    for position, (count, _) in enumerate(alone):
        if count != 1:
            raise InputError(f"item {position} has {count} puzzles instead of one: "
                             f"{items[position][:40]!r}")
    parted = _bytes("\n---\n".join(items))  # so that no item is taken for part of its neighbour
    total, _ = _parse(handle, parted)
    if total != len(items):
        raise InputError(f"the {len(items)} items were read as {total} puzzles")
    return parted


def encode(text: Text, options: Mapping[str, object]) -> bytes:
    return _read_whole(text) if is_whole_text(text) else _join(_items_of(text), options)


def encode_option(text: Any, options: Mapping[str, object]) -> Union[bytes, None]:
    return None if text is None else _as_option(encode(text, options))
