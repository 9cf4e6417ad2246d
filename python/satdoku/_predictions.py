"""check, with exactly one result for each prediction in a list, whatever it holds.

In one text, a prediction with two grids or with none could shift those after it. So only bare lines
of digits are checked together, and the word "error" keeps the place of every other prediction.
Each of those is then checked alone, against the puzzle in its place.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ._cells import as_text, cells_of, is_one_grid, plain
from ._library import InputError
from ._run import run
from ._text import count_puzzles, encode_option, is_whole_text
from .results import Checked

_BARE_LINE = re.compile(r"[0-9.]{81}")
_FIELDS_OF_PUZZLE = ["puzzle", "rules", "box", "symbols"]
_FIELDS_OF_ANSWER = ["verdict", "answer", "cells", "reason", "mistakes"]
_READING_OPTIONS = ["box", "symbols", "as_read"]


def _text_of(prediction: object) -> str | None:
    """None for what cannot hold a grid, such as None or NaN."""
    prediction = plain(prediction)
    if isinstance(prediction, bytes):
        return prediction.decode(errors="replace")
    if isinstance(prediction, (str, int)):  # pandas reads 81 digits as an integer
        return str(prediction)
    cells = cells_of(prediction)
    if cells:
        return as_text(cells)
    if isinstance(prediction, (list, tuple)) and all(isinstance(row, str) for row in prediction):
        return "\n".join(prediction)
    return None


def _check_alone(result: Checked, text: str | None, options: Mapping[str, object]) -> None:
    """Gives `result`, which so far says "error", the verdict on this prediction."""
    result.reason = "the prediction is not one grid"
    if not text:
        return
    puzzle = json.dumps({name: getattr(result, name, None) for name in _FIELDS_OF_PUZZLE})
    own_options = {name: options[name] for name in _READING_OPTIONS if name in options}
    own_options["answers"] = json.dumps({"solution": text})
    try:
        alone, = run(Checked, "check", puzzle.encode(), own_options)
    except InputError:
        return
    for name in _FIELDS_OF_ANSWER:
        setattr(result, name, getattr(alone, name))


def _complete(results: Sequence[Checked], odd: Mapping[int, str | None], only: list[str],
              options: Mapping[str, object]) -> list[Checked]:
    for result in results:
        if result.index in odd and result.puzzle is not None:
            _check_alone(result, odd[result.index], options)
    return [result for result in results if not only or result.verdict in only]


def _check_list(puzzles: bytes, predictions: list[object],
                options: Mapping[str, Any]) -> list[Checked]:
    texts = dict(enumerate(map(_text_of, predictions), start=1))
    odd = {index: text for index, text in texts.items() if not _BARE_LINE.fullmatch(text or "")}
    lines = "".join("error\n" if index in odd else f"{text}\n" for index, text in texts.items())
    only = options.get("only") or []
    only = only.split(",") if isinstance(only, str) else list(only)
    together = {**options, "answers": lines or "\n", "only": only and [*only, "error"]}
    try:
        results = run(Checked, "check", puzzles, together, depth=3)
    except InputError as error:
        error.results = _complete(error.results, odd, only, options)
        raise
    return _complete(results, odd, only, options)


def _may_be_rows_or_cells(items: list[object]) -> bool:
    rows = all(isinstance(item, str) and len(item) == len(items) for item in items)
    return len(items) >= 4 and (rows or is_one_grid(items))


def check_answers(puzzles: bytes, answers: object, options: Mapping[str, object]) -> list[Checked]:
    """`answers` is a list, an array or a whole text, or for one puzzle just its prediction."""
    if answers is not None and not is_whole_text(answers):
        items = plain(answers)
        items = list(items) if isinstance(items, Iterable) else [items]
        are_parts_of_one = _may_be_rows_or_cells(items) and count_puzzles(puzzles, options) == 1
        return _check_list(puzzles, [items] if are_parts_of_one else items, options)
    try:
        text = encode_option(answers, options)
        return run(Checked, "check", puzzles, {**options, "answers": text}, depth=2)
    except InputError as error:
        # One puzzle's prediction need not be a file of answers: it may be None, or lines of prose.
        is_about_columns = "answer_column" in options or "answer-column" in str(error)
        if not isinstance(answers, (str, type(None))) or is_about_columns:
            raise
        if count_puzzles(puzzles, options) != 1:
            raise
    return _check_list(puzzles, [answers], options)
