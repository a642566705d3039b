"""Printed output, whatever the wording around what is asked for."""

import math
import re
from collections.abc import Iterable

from grader.attempts.failure import UNSET, Failure
from grader.attempts.fixtures import Run
from grader.checks.closeness import ABS, is_close
from grader.code.letters import bare
from grader.messages import Message, printable

# Not the digits of a name, as in `u1` or `np.float64(0.5)`.
_NUMBER = re.compile(r"(?:(?<![\w)])-)?(?<![\w.])(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_SHOWN = 8


def prints_numbers(
    run: Run,
    numbers: Iterable[float],
    *,
    rel: float = 1e-6,
    abs: float = ABS,
    only: bool = False,
    most: float = math.inf,
) -> None:
    """These numbers are printed in this order, among others unless `only`, and `most` in all."""
    found = numbers_in(run.output)
    wanted, left = list(numbers), iter(found)
    for index, number in enumerate(wanted):
        if not any(is_close(other, number, rel=rel, abs=abs) for other in left):
            raise _failure(run, "number_missing", index, number, found)
    if len(found) > (len(wanted) if only else most):
        raise _failure(run, "numbers_extra", 0, UNSET, found)


def prints_lines(run: Run, lines: Iterable[str]) -> None:
    """Each text is in a line of its own, in this order, whatever the case, accents and spacing."""
    found = [line for line in map(_words, run.output.splitlines()) if line.strip()]
    left = iter(found)
    for index, line in enumerate(lines):
        wanted = _words(line)
        if not any(wanted in other for other in left):
            raise _failure(run, "line_missing", index, line, found)


def numbers_in(output: str) -> list[float]:
    return [_number(text) for text in _NUMBER.findall(output)]


def _number(text: str) -> float:
    return int(text) if text.lstrip("-").isdigit() and len(text) < 4000 else float(text)


def _words(line: str) -> str:
    """Spaced so that « pair » is not found in « impair », nor 1 in 1.5."""
    words = re.findall(r"-?\d+(?:\.\d+)?|\w+|\S", bare(line.replace("’", "'")))
    return " " + " ".join(words) + " "


def _failure(run: Run, why: str, index: int, expected: object, found: object) -> Failure:
    lines = run.output.strip("\n").splitlines()
    if not run.output.strip():
        return Failure(Message("checks.silent"), behaviour="silent")
    shown = [printable(line.expandtabs(), 100) for line in lines[:_SHOWN]]
    if len(lines) > _SHOWN:
        shown.append("...")
    output = "\n".join(f"  {line}" for line in shown)
    reason = Message(f"checks.{why}", rank=index + 1, output=output)
    return Failure(reason, expected=expected, behaviour=found)
