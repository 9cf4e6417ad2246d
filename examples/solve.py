"""python3 solve.py < classic.txt, with libsatdoku installed or on LD_LIBRARY_PATH."""

import sys
from ctypes import CDLL, POINTER, Structure, c_char_p, c_size_t, c_void_p


class Result(Structure):
    """The first fields of satdoku_result."""

    _fields_ = [("verdict", c_char_p), ("puzzle", c_char_p), ("solution", c_char_p)]


def solve(text: bytes) -> list[tuple[str, str]]:
    lib = CDLL("libsatdoku.so.0")
    lib.satdoku_new.restype = c_void_p
    lib.satdoku_size.restype = c_size_t
    lib.satdoku_error.restype = c_char_p
    lib.satdoku_get.restype = POINTER(Result)
    handle = c_void_p(lib.satdoku_new())
    if not handle:
        raise MemoryError
    try:
        if lib.satdoku_parse(handle, text, c_size_t(len(text))) or lib.satdoku_solve(handle):
            raise ValueError(lib.satdoku_error(handle).decode())
        results = [lib.satdoku_get(handle, c_size_t(i))[0] for i in range(lib.satdoku_size(handle))]
        return [(r.verdict.decode(), (r.solution or b"-").decode()) for r in results]
    finally:
        lib.satdoku_free(handle)


for verdict, solution in solve(sys.stdin.buffer.read()):
    print(verdict, solution)
