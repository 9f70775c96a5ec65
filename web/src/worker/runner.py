"""Runs a learner's program in Pyodide, with the command's own Batch."""

from __future__ import annotations

import contextlib
import gc
import json
import linecache
import os
import re
import shutil
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path

from batch import Batch
from mutants import Mutants

FOLDER = Path("/tmp/run")
DEEPEST = 20000
STREAMS = {"/dev/stdin": "/tmp/streams.0"}
# Pyodide compiles a module at every import, so these are imported once for all runs.
KEPT_MODULES = {"array", "bisect", "heapq", "itertools", "math", "queue", "random", "string"}

# There are no threads. Learners start one only for its larger stack, and then wait for it.
setattr(threading.Thread, "start", lambda thread: thread.run())
setattr(threading.Thread, "join", lambda thread, timeout=None: None)
setattr(threading, "stack_size", lambda size=0: 0)
sys.excepthook = lambda kind, error, frames: traceback.print_exception(kind, error, frames)
sys.dont_write_bytecode = True
# Endless recursion would otherwise use up the time, and leave no traceback.
set_recursion_limit = sys.setrecursionlimit
setattr(sys, "setrecursionlimit", lambda limit: set_recursion_limit(min(limit, DEEPEST)))
# It would end the interpreter, which all runs share.
setattr(os, "_exit", sys.exit)
Arm = Callable[[bool], None]


class WatchedBatch(Batch):
    """Lets the limits interrupt the program, and not the tidying after it."""

    arm: Arm

    def call(self, names: dict[str, object]) -> None:
        # Here, /dev/stdin is a terminal of the interpreter's own, and not descriptor 0.
        names["open"] = lambda file, *rest, **named: open(STREAMS.get(file, file), *rest, **named)
        try:
            self.arm(True)
            super().call(names)
        finally:
            self.arm(False)


batches: dict[str, Batch] = {}


def syntax_error(name: str, source: str) -> str:
    # The message quotes its line from the file of that name.
    lay_out({name: source})
    try:
        compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(type(error), error))
    return ""


def batch_for(name: str, source: str, kind: type[Batch]) -> Batch:
    if source not in batches:
        for old in batches.values():
            for descriptor in old.files:
                os.close(descriptor)
        batches.clear()
        linecache.clearcache()
        for module in KEPT_MODULES.intersection(re.findall(r"\w+", source)):
            __import__(module)
        batches[source] = kind(name, "/tmp/streams")
        gc.freeze()
    return batches[source]


def lay_out(files: dict[str, str]) -> None:
    os.chdir("/")
    shutil.rmtree(FOLDER, ignore_errors=True)
    for name, text in files.items():
        # The name is only a guess from the source, and may not be one that a file can have.
        with contextlib.suppress(OSError):
            (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
            (FOLDER / name).write_text(text)
    os.chdir(FOLDER)


def lacking(errors: str) -> dict[str, str]:
    """A misspelt module is the program's fault, and a real one is the browser's."""
    last = errors.rpartition("Traceback")[2]
    found = re.search(r"ModuleNotFoundError: [^']*'(\w+)|(does not support \w+)", last)
    if found and (found[2] or found[1] in {*sys.stdlib_module_names, "numpy"}):
        return {"lacks": found[1] or found[2].split()[-1]}
    return {}


def run_mutants(batch: Batch, inputs: bytes, arm: Arm) -> str:
    """Laying the files out takes longer than a mutant's run, so they all come as one input."""
    arm(True)
    reports = b"".join(batch.report(each, False) for each in inputs.split(b"\0"))
    arm(False)
    return json.dumps(
        {"status": 0, "output": reports.decode("ascii", "replace").replace("\ufffd", "?")}
    )


def run(text: str, arm: Arm) -> str:
    request = json.loads(text)
    name, files = request["name"], request["files"]
    lay_out(dict.fromkeys(request["reads"], request["input"]) | files)
    batch = batch_for(name, files[name], Mutants if request["mutants"] else WatchedBatch)
    if not isinstance(batch, WatchedBatch):
        return run_mutants(batch, request["input"].encode(), arm)
    batch.arm = arm
    status, *streams = batch.run(request["input"].encode())
    output, errors = (stream.decode(errors="replace") for stream in streams)
    paths = [FOLDER / each for each in request["writes"]]
    written = [path.read_text(errors="replace") for path in paths if path.is_file()]
    outcome = {"status": status, "output": output, "errors": errors, "written": written}
    return json.dumps(outcome | (lacking(errors) if status else {}))
