"""Solves, checks, explains, rates and generates Sudoku.

    >>> import satdoku
    >>> satdoku.solve("1..4..1..1..4..1")[0].verdict
    'multiple'

A function for each command takes a text, a Path, an open file, or a list or array of puzzles. Its
options are the command line's, as keyword arguments. The functions named *_array need NumPy.
"""

from . import results
from ._arrays import canonical_array, rate_array, solve_array
from ._commands import (certify, check, convert, count, explain, generate, grade, hint, rate, solve,
                        trace, verify)
from ._library import Error, InputError, version as _version

__all__ = ["Error", "InputError", "canonical_array", "certify", "check", "convert", "count",
           "explain", "generate", "grade", "hint", "rate", "rate_array", "results", "solve",
           "solve_array", "trace", "verify"]
__version__ = _version()
