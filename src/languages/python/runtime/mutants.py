"""Chooses the mutant of a copy for each run of a batch, as repair/schemata.hpp describes."""

from __future__ import annotations

import io
import os
import sys

from batch import Batch, serve

OUT_OF_STEPS = 97
MOST_OUTPUT = 1 << 16
limit_depth = sys.setrecursionlimit


class OutOfSteps(BaseException):
    pass


class Mutants(Batch):
    variants = [0] * (1 << 16)

    def run(self, text: bytes) -> tuple[int, bytes, bytes]:
        header, _, self.case = text.partition(b"\n")
        self.steps, *choices = map(int, header.split())
        for site, variant in zip(choices[::2], choices[1::2]):
            self.variants[site] = variant
        status, output, _ = super().run(self.case)
        for site in choices[::2]:
            self.variants[site] = 0
        return OUT_OF_STEPS if self.steps < 0 else status, output[:MOST_OUTPUT], b""

    def call(self, names: dict[str, object]) -> None:
        names.update(DICEGRID_VARIANTS=self.variants, DICEGRID_STEP=self.step, open=self.open)
        # A mutant must not end the process that the others share, or overflow its real stack.
        # Nobody reads its traceback, which takes longer to write than the run does.
        vars(os).update(_exit=sys.exit)
        vars(sys).update(setrecursionlimit=lambda _: None, excepthook=lambda *_: None)
        # A right program goes no deeper than it has cells and moves, and an endless one is slow.
        limit_depth(min(1000, 80 + len(self.case) + sum(map(int, self.case.split()[:5]))))
        try:
            super().call(names)
        finally:
            limit_depth(1000)

    def step(self) -> None:
        self.steps -= 1
        if self.steps < 0:
            raise OutOfSteps

    def open(self, file: object, mode: str = "r", *_: object, **__: object) -> object:
        """Whatever a mutant reads holds its input, and it writes no file."""
        if "r" in mode:
            return io.BytesIO(self.case) if "b" in mode else io.StringIO(self.case.decode())
        return open(1, mode, closefd=False) if file in (1, "/dev/stdout") else io.StringIO()


if __name__ == "__main__":
    serve(Mutants, False)
