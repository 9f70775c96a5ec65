"""Stands for a build: prints the real interpreter's path, and fails on a syntax error."""

import sys

sys.tracebacklimit = 0
print(sys.executable)
with open(sys.argv[1], "rb") as file:
    compile(file.read(), sys.argv[1], "exec")
