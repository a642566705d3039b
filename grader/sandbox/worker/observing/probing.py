"""Calling an answer on several inputs in one request, whatever each call raises."""

import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from grader.sandbox.worker.protocol import COPY


def try_each(answer: Callable[..., Any], inputs: list[tuple[Any, ...]]) -> list[list[Any]]:
    """For each input, a list of its value, which is empty if the call raised."""
    outcomes = []
    for args in inputs:
        try:
            outcomes.append([answer(*args)])
        except Exception:
            outcomes.append([])
    return outcomes


def lines_reached(answer: Callable[..., Any], inputs: list[tuple[Any, ...]]) -> list[list[int]]:
    """For each input, the lines of the copy that its call runs."""
    reached: list[set[int]] = []

    def trace(frame: FrameType, event: str, arg: object) -> Any:
        if frame.f_code.co_filename != COPY:
            return None
        reached[-1].add(frame.f_lineno or 0)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        for args in inputs:
            reached.append(set())
            try_each(answer, [args])
    finally:
        sys.settrace(before)
    return [sorted(lines) for lines in reached]
