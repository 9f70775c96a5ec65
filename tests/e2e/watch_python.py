"""Runs a Python program, and prints as JSON its variables before each line that it runs."""

import contextlib
import io
import json
import runpy
import sys
from types import FrameType
from typing import Any

MOST_LINES = 5000
path = sys.argv[1]
seen: list[str] = []


def watch(frame: FrameType, event: str, _value: object) -> Any:
    if frame.f_code.co_filename != path:
        return None
    if len(seen) > MOST_LINES:
        raise TimeoutError
    names = {**frame.f_globals, **frame.f_locals}
    values = {name: value for name, value in names.items() if isinstance(value, (int, list, tuple))}
    line = frame.f_lineno if event == "line" and frame.f_code.co_name == "<module>" else None
    seen.append(json.dumps({"line": line, "values": values}, default=str))
    return watch


with contextlib.suppress(Exception), contextlib.redirect_stdout(io.StringIO()):
    sys.settrace(watch)
    runpy.run_path(path, run_name="__main__")
sys.settrace(None)
print(f"[{','.join(seen)}]")
