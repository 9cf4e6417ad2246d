"""One call of satdoku_run."""

from __future__ import annotations

import io
import json
import warnings
from collections.abc import Mapping
from typing import TypeVar

from . import results
from ._library import Handle, library

R = TypeVar("R", bound=results.Record)


def run(kind: type[R], command: str, text: bytes, options: Mapping[str, object],
        depth: int = 1) -> list[R]:
    """`depth` calls lie between the user's code, where a warning points, and this one."""
    handle = Handle(options)
    status = handle.call(library.satdoku_run, command.encode(), text, len(text))
    records = [kind(**json.loads(line)) for line in io.BytesIO(library.satdoku_jsonl(handle))]
    notes = library.satdoku_warnings(handle).decode(errors="replace").splitlines()
    if notes:
        more = f" (and {len(notes) - 1} more)" if len(notes) > 1 else ""
        warnings.warn(notes[0] + more, stacklevel=depth + 2)
    handle.check(status, records)
    return records
