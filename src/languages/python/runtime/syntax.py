"""Stands for a build: prints the real interpreter's path, and fails on a syntax error."""

import sys
from importlib.machinery import SourceFileLoader

sys.tracebacklimit = 0
sys.dont_write_bytecode = False
print(sys.executable)
SourceFileLoader("solution", sys.argv[1]).get_code("solution")
