"""A function for each command, over satdoku_run."""

from __future__ import annotations

import os

from . import results
from ._library import InputError, Option
from ._predictions import check_answers
from ._run import run
from ._text import Text, encode, encode_option

_BESIDE_THE_PUZZLES = object()  # unlike None, which may be a prediction


def solve(text: Text, **options: Option) -> list[results.Solved]:
    """A verdict and a solution for each puzzle; with all=True, a result for each solution."""
    return run(results.Solved, "solve", encode(text, options), options)


def count(text: Text, **options: Option) -> list[results.Counted]:
    """The number of each puzzle's solutions, up to `limit`."""
    return run(results.Counted, "count", encode(text, options), options)


def check(text: Text, answers: object = _BESIDE_THE_PUZZLES,
          **options: Option) -> list[results.Checked]:
    """Whether each answer is correct. Without `answers`, the text is a data set that has them.

    An answer that is no grid, such as None, NaN or prose, has the verdict "error".
    """
    if answers is _BESIDE_THE_PUZZLES:
        return run(results.Checked, "check", encode(text, options), options)
    return check_answers(encode(text, options), answers, options)


def explain(text: Text, **options: Option) -> list[results.Explained]:
    """Why each puzzle has no solution or several, and what would mend it."""
    return run(results.Explained, "explain", encode(text, options), options)


def hint(text: Text, **options: Option) -> list[results.Hint]:
    """The steps to each puzzle's next digit; with all=True, to its full grid."""
    return run(results.Hint, "hint", encode(text, options), options)


def rate(text: Text, **options: Option) -> list[results.Rated]:
    """How hard each puzzle is for a person."""
    return run(results.Rated, "rate", encode(text, options), options)


def grade(text: Text, **options: Option) -> list[results.Graded]:
    """The weakest inference on the SAT formula that solves each puzzle."""
    return run(results.Graded, "grade", encode(text, options), options)


def trace(text: Text, **options: Option) -> list[results.Event]:
    """What one `engine` does on its way to each puzzle's first solution, up to `limit` events."""
    return run(results.Event, "trace", encode(text, options), options)


def _puzzle_of(record: results.Generated) -> results.Puzzle:
    puzzle = results.Puzzle(record.iss or record.puzzle)
    vars(puzzle).update(vars(record))
    del vars(puzzle)["index"]  # which is a method of strings
    return puzzle


def generate(*, start: Text | None = None, pattern: Text | None = None,
             **options: Option) -> list[results.Puzzle]:
    """`count` new puzzles, or one from each puzzle of `start`.

    Each is a line of cells, or ISS text where bare cells would be read as another puzzle.
    `pattern` is a grid, such as another puzzle, whose filled cells are to be the givens.
    """
    records = run(results.Generated, "generate", b"",
                  {**options, "from": encode_option(start, options),
                   "pattern": encode_option(pattern, options)})
    for record in records:
        if record.solution is None:
            error = InputError(f"puzzle {record.index} of start has no solution")
            error.results = records
            raise error
    return [_puzzle_of(record) for record in records]


def convert(text: Text, *, against: Text | None = None,
            **options: Option) -> list[results.Converted]:
    """Each puzzle as a line, unsolved; or its canonical form, or its shuffles.

    With distinct=True or `against`, only puzzles that are no earlier or listed one in disguise.
    """
    return run(results.Converted, "convert", encode(text, options),
               {**options, "against": encode_option(against, options)})


def certify(text: Text, output_dir: str | os.PathLike[str] | None = None,
            **options: Option) -> list[results.Certified]:
    """Writes a proof of each puzzle's verdict into the bundle `output`, or into a new folder."""
    return run(results.Certified, "certify", encode(text, options),
               {**options, "output_dir": output_dir})


def verify(folder: str | os.PathLike[str], *more: str | os.PathLike[str],
           puzzles: Text | None = None, **options: Option) -> list[results.Verified]:
    """What these bundles or folders prove. It raises Error if any claim is rejected."""
    return run(results.Verified, "verify", b"\0".join(map(os.fsencode, (folder, *more))),
               {**options, "puzzles": encode_option(puzzles, options)})
