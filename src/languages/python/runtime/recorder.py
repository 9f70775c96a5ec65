"""Logs a traced Python program to standard error."""

from __future__ import annotations

import atexit
import os
import sys
from collections import deque
from collections.abc import Callable
from itertools import islice

# dicegrid fills these in.
MOST_EVENTS = 0
FIRST_TURNS = 0
log: list[str] = []
last: dict[int, str] = {}
turns: dict[int, int] = {}
leave_at_once = os._exit


@atexit.register
def flush() -> None:
    os.write(2, "".join(log).encode())


def flush_and_exit(status: int) -> None:
    flush()
    leave_at_once(status)


setattr(os, "_exit", flush_and_exit)


def as_json(value: object, depth: int) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return str(int(value))
    if isinstance(value, str):
        return f'"{value}"' if len(value) <= 8 and value.isalnum() else "null"
    if depth == 3 or callable(value):
        return "null"
    if isinstance(value, (list, tuple, deque)):
        items = [str(v) if type(v) is int else as_json(v, depth + 1) for v in islice(value, 7)]
        return f"[{','.join(items)}]"
    if isinstance(value, set):
        # It may hold the cells that a search has marked, which are logged as a table.
        return str([[int((row, col) in value) for col in range(7)] for row in range(7)])
    slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
    fields = value if isinstance(value, dict) else getattr(value, "__dict__", slots)
    if "_name_" in fields:
        return as_json(fields["_name_"], depth)
    items = [
        f'"{[key] if fields is value else key}":{as_json(field, depth + 1)}'
        for key, field in islice(fields.items(), 24)
        if f"_{key}".isidentifier()
    ]
    return f"{{{','.join(items)}}}"


def start(statement: int, kind: str = "S") -> int:
    if len(log) > MOST_EVENTS:
        log.append(f"\1X{statement}\n")
        raise SystemExit(1)
    log.append(f"\1{kind}{statement}\n")
    return statement


def end(statement: int, _watches: list[None]) -> None:
    log.append(f"\1E{statement}\n")


def test(statement: int, value: object) -> bool:
    outcome = bool(value)
    log.append(f"\1{'T' if outcome else 'F'}{statement}\n")
    return outcome


def head(statement: int) -> bool:
    start(statement, "H")
    turns[statement] = turns.get(statement, 0) + 1
    return turns[statement] <= FIRST_TURNS


def leave(statement: int) -> bool:
    start(statement, "L")
    is_early = turns.get(statement, 0) < FIRST_TURNS
    turns[statement] = FIRST_TURNS
    return is_early


def operand(node: int, value: object) -> object:
    if type(value) is int:
        log.append(f"\1O{node} {value}\n")
    return value


def mark(statement: int) -> None:
    sys.stdout.write(f"\1{statement}\2")


def watch(number: int, read: Callable[[], object]) -> None:
    try:
        text = as_json(read(), 0)
    except NameError:
        return
    if last.get(number) != text:
        last[number] = text
        log.append(f"\1V{number} {text}\n")
