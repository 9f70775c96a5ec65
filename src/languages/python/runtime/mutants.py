"""Runs a batch (judge/batch.hpp) of the mutants in one copy (repair/schemata.hpp)."""

from __future__ import annotations

import gc
import io
import os
import sys
import types
from importlib.machinery import SourceFileLoader

OUT_OF_STEPS = 97
MOST_OUTPUT = 1 << 16
limit_depth = sys.setrecursionlimit


class OutOfSteps(BaseException):
    pass


class Stream(io.BytesIO):
    """It can still be read after the program has closed it."""

    def close(self) -> None:
        pass


def run(code: types.CodeType, text: bytes, variants: list[int]) -> tuple[int, bytes]:
    header, _, case = text.partition(b"\n")
    steps, *choices = map(int, header.split())
    for site, variant in zip(choices[::2], choices[1::2]):
        variants[site] = variant

    def step() -> None:
        nonlocal steps
        steps -= 1
        if steps < 0:
            raise OutOfSteps

    def open_stream(file: object, mode: str = "r", *_: object, **__: object) -> object:
        if "r" not in mode:
            return sys.stdout if file in (1, "/dev/stdout") else io.StringIO()
        return Stream(case) if "b" in mode else io.StringIO(case.decode())

    # A right program goes no deeper than it has cells and moves, and an endless one is slow.
    limit_depth(min(1000, 60 + len(case) + sum(map(int, case.split()[:5]))))
    output = Stream()
    sys.stdin = io.TextIOWrapper(Stream(case), "ascii")
    sys.stdout = io.TextIOWrapper(output, "utf-8", write_through=True)
    sys.stderr = io.StringIO()
    names = {"DICEGRID_VARIANTS": variants, "DICEGRID_STEP": step, "open": open_stream}
    status = 0
    try:
        exec(code, {"__name__": "__main__", "__file__": code.co_filename, **names})
    except SystemExit as stop:
        status = int(bool(stop.code))
    except BaseException:
        status = OUT_OF_STEPS if steps < 0 else 1
    for site in choices[::2]:
        variants[site] = 0
    return status, output.getvalue()[:MOST_OUTPUT]


def serve() -> None:
    inputs = sys.stdin.buffer.read().split(b"\0")
    results = sys.stdout
    # The loader keeps the compiled form, so a later batch starts sooner.
    sys.dont_write_bytecode = False
    path = os.path.join(os.path.dirname(__file__), "solution.py")
    code = SourceFileLoader("solution", path).get_code("solution")
    assert code
    setattr(os, "_exit", sys.exit)
    setattr(os, "read", lambda _, size: sys.stdin.buffer.read(size))
    setattr(os, "write", lambda file, data: sys.stdout.buffer.write(data) if file == 1 else 0)
    # A mutant that went deeper could overflow the real stack.
    setattr(sys, "setrecursionlimit", lambda limit: None)
    if "threading" in code.co_names:
        threading = __import__("threading")
        # A learner starts a thread only for its larger stack.
        threading.Thread.start = lambda thread: thread.run()
        threading.Thread.join = lambda thread: None
    variants = [0] * (1 << 16)
    gc.freeze()
    for text in inputs:
        status, output = run(code, text, variants)
        results.buffer.write(b"%d 0 %d 0\n%s" % (status, len(output), output))
        results.flush()


serve()
