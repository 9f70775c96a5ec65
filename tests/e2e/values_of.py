"""Runs a Python program, and prints every value that an expression has while it runs."""

import contextlib
import io
import runpy
import sys
from types import FrameType
from typing import Any

path, expression = sys.argv[1:]
values: set[str] = set()


def watch(frame: FrameType, _event: str, _value: object) -> Any:
    if frame.f_code.co_filename != path:
        return None
    with contextlib.suppress(Exception):
        values.add(str(eval(expression, frame.f_globals, frame.f_locals)))
    return watch


with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
    sys.settrace(watch)
    runpy.run_path(path, run_name="__main__")
sys.settrace(None)
print("\n".join(values))
