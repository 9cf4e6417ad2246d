"""What the commands give. The attributes are the fields of the command line's records."""

from __future__ import annotations


class Record:
    """`vars(record)` is a dictionary of its fields."""

    def __init__(self, **fields: object) -> None:
        for name, value in fields.items():
            setattr(self, name, value)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({fields})"


class Entry(Record):
    """About one puzzle of the text."""

    index: int
    file: str
    line: int
    puzzle: str | None
    reason: str | None
    rules: str | None
    givens: int | None
    box: str | None
    symbols: str | None
    unread: str | None


class Verdict(Entry):
    verdict: str
    solution: str | None
    answered_by: str | None
    cross_checked: bool


class Searched(Verdict):
    # With stats=True:
    sat_seconds: float | None = None
    sat_decisions: int | None = None
    backtrack_seconds: float | None = None
    backtrack_guesses: int | None = None
    sat_settled: bool | None = None
    confirming_seconds: float | None = None


class Solved(Searched):
    # With all=True:
    solution_index: int | None = None
    complete: bool | None = None


class Counted(Searched):
    count: int | None
    complete: bool
    # With estimate=True. A number that is too large for a float is a string.
    estimate: float | str | None = None
    low: float | str | None = None
    high: float | str | None = None


class Certified(Counted):
    minimal: bool | None = None  # with minimal=True: whether that is proved


class Checked(Entry):
    verdict: str
    answer: str | None
    cells: list[str] | None
    mistakes: list[str] | None


class Explained(Verdict):
    count: int | None
    complete: bool
    conflict: list[str] | None
    suspects: list[str] | None
    fixes: list[str] | None
    open_cells: list[str] | None
    add_clues: list[str] | None
    redundant: list[str] | None
    rule_conflict: str | None
    rule_suspects: str | None
    rule_fixes: str | None
    unique_under: list[str] | None
    cut_short: bool
    candidates: list[str] | None
    moves: list[str] | None
    redundant_rules: str | None


class Hint(Record):
    """One step. A puzzle that has none gets one with only `index`, `verdict` and `text` set."""

    index: int
    step: int | None
    technique: str | None
    rating: float | None
    at_least: bool | None
    places: list[str] | None
    removes: list[str] | None
    text: str | None
    verdict: str
    box: str | None
    symbols: str | None
    unread: str | None


class Event(Record):
    """One step of a trace."""

    index: int
    step: int
    engine: str
    event: str
    depth: int
    digits: list[str]
    text: str
    removes: list[str]
    clause: list[str] | None
    box: str | None
    symbols: str | None
    unread: str | None


class Rated(Entry):
    verdict: str
    rating: float | None
    at_least: bool | None
    difficulty: str | None
    technique: str | None


class Graded(Entry):
    grade: str | None


class Converted(Entry):
    solution: str | None


class Verified(Record):
    """A claim that was proved. In an error's results, the verdict may also be "rejected"."""

    index: int | None
    verdict: str
    count: int | None  # if it is proved exactly
    puzzle: str | None
    text: str
    minimal: bool  # that is proved too


class Generated(Record):
    index: int
    puzzle: str | None
    solution: str | None
    rules: str | None
    givens: int | None
    box: str | None
    symbols: str | None
    unread: str | None
    iss: str | None


class Puzzle(str):
    """A new puzzle's text, with what else is known of it."""

    puzzle: str
    solution: str
    rules: str | None
    givens: int
    iss: str | None
    box: str | None
    symbols: str | None
    unread: str | None
