"""Runs a program on many inputs with one start of the interpreter (judge/batch.hpp).

Each run has a child of its own where there is fork. Elsewhere, and for mutants, which are too many
to fork for, what a run changed is put back.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys
import time
import types
from importlib.machinery import SourceFileLoader

TYPE_CHECKING = False  # Importing typing would cost as much as ten runs.
if TYPE_CHECKING:
    from typing import IO, Any

# Importing these again for every run would cost more than the run.
COMMON_MODULES = {"collections", "copy", "dataclasses", "enum", "functools", "pprint", "typing"}
# Decoding os.environ for every run would too.
RAW_ENVIRONMENT: dict[object, object] = vars(os.environ)["_data"]
RECORDER = "dicegrid_recorder"
leave = os._exit  # The recorder replaces it.


class Batch:
    def __init__(self, path: str, streams: str) -> None:
        # The loader takes the form that the build compiled, if that is beside the source.
        code = SourceFileLoader("__main__", path).get_code("__main__")
        assert code
        self.code = code
        for name in COMMON_MODULES.intersection(self.code.co_names):
            __import__(name)
        # Real files stand behind the three descriptors, for open(0) and /dev/stdin.
        flags = os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0)
        self.files = [os.open(f"{streams}.{number}", flags) for number in range(3)]
        self.streams: list[IO[Any]] = []
        self.path = [os.getcwd(), *sys.path[1:]]
        self.recursion_limit = sys.getrecursionlimit()
        self.environment = dict(RAW_ENVIRONMENT)
        self.module_names = set(sys.modules)
        self.modules = [
            (each, dict(vars(each)))
            for name, each in sys.modules.items()
            if name != "__main__" and isinstance(each, types.ModuleType)
        ]

    def report(self, text: bytes, forks: bool) -> bytes:
        started = time.perf_counter()
        status, output, errors = self.run_in_a_child(text) if forks else self.run(text)
        head = (status, (time.perf_counter() - started) * 1e6, len(output), len(errors))
        return b"%d %d %d %d %d\n%s%s" % (*head, 1 if forks else 2, output, errors)

    def run(self, text: bytes) -> tuple[int, bytes, bytes]:
        """Returns the exit status, the output and the errors."""
        self.supply(text)
        self.open_streams()
        status = self.run_here()
        self.restore()
        # If the program closed one of the three, the next file to be opened would take its number.
        for number, file in enumerate(self.files):
            os.dup2(file, number)
        return status, self.written(self.files[1]), self.written(self.files[2])

    def run_in_a_child(self, text: bytes) -> tuple[int, bytes, bytes]:
        # A child copies each page that it touches, so it is left as little as possible to do.
        self.supply(text)
        if not self.streams:
            self.open_streams()
            if RECORDER in self.code.co_names:
                __import__(RECORDER)
        child = os.fork()
        if child == 0:
            leave(self.run_here())
        ending = os.waitpid(child, 0)[1]
        if not os.WIFEXITED(ending):
            sys.exit(1)  # A process of its own will tell how it crashed.
        return os.WEXITSTATUS(ending), self.written(self.files[1]), self.written(self.files[2])

    def supply(self, text: bytes) -> None:
        for number, file in enumerate(self.files):
            os.ftruncate(file, 0)
            os.lseek(file, 0, os.SEEK_SET)
            os.dup2(file, number)
        os.write(0, text)
        os.lseek(0, 0, os.SEEK_SET)

    def open_streams(self) -> None:
        self.streams = [
            open(number, mode, encoding="utf-8", closefd=False) for number, mode in enumerate("rww")
        ]
        for name, stream in zip(("stdin", "stdout", "stderr"), self.streams):
            vars(sys).update({name: stream, f"__{name}__": stream})
        sys.path, sys.argv = list(self.path), [self.code.co_filename]

    def run_here(self) -> int:
        status = self.execute()
        for stream in (sys.stdout, *self.streams):
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):
                pass  # The program closed or replaced it.
        return status

    def execute(self) -> int:
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        main.__file__ = self.code.co_filename
        status = 0
        try:
            self.call(vars(main))
        except SystemExit as stop:
            status = stop.code if isinstance(stop.code, int) else int(stop.code is not None)
        except BaseException as error:
            frames = error.__traceback__
            while frames and frames.tb_frame.f_code is not self.code:
                frames = frames.tb_next
            sys.excepthook(type(error), error.with_traceback(frames), frames)
            status = 1
        if "threading" in sys.modules:
            threading = sys.modules["threading"]
            for thread in threading.enumerate():
                if thread is not threading.main_thread() and not thread.daemon:
                    thread.join()
        atexit._run_exitfuncs()
        # A file that is left open is flushed now, and closes its descriptor before a later run.
        vars(main).clear()
        return status

    def call(self, names: dict[str, object]) -> None:
        exec(self.code, names)

    def restore(self) -> None:
        for module, saved in self.modules:
            if vars(module) != saved:
                for name in vars(module).keys() - saved.keys():
                    delattr(module, name)
                vars(module).update(saved)
        for name in sys.modules.keys() - self.module_names:
            del sys.modules[name]
        RAW_ENVIRONMENT.clear()
        RAW_ENVIRONMENT.update(self.environment)
        sys.setrecursionlimit(self.recursion_limit)
        # A file that is left open must be closed now. PyPy's collector takes far longer than a run.
        if hasattr(gc, "freeze"):
            gc.collect()

    @staticmethod
    def written(file: int) -> bytes:
        os.lseek(file, 0, os.SEEK_SET)
        return os.read(file, min(os.fstat(file).st_size, 1 << 25))


def freeze() -> None:
    """What exists already need not be searched for garbage after every run. PyPy cannot do this."""
    getattr(gc, "freeze", gc.collect)()


def serve(kind: type[Batch], forks: bool) -> None:
    inputs = sys.stdin.buffer.read().split(b"\0")
    with open(os.dup(1), "wb") as results:
        batch = kind(sys.argv[1], "dicegrid-stream")
        files = os.listdir()
        freeze()
        for text in inputs:
            results.write(batch.report(text, forks))
            results.flush()
            if kind is Batch and os.listdir() != files:
                break
    leave(0)  # Tidying up would take as long as two runs.


if __name__ == "__main__":
    serve(Batch, hasattr(os, "fork"))
