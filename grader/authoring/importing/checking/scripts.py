"""The check of one script: the values that it prints, whatever the words, or its figure."""

import ast
import re
from collections.abc import Collection, Iterator
from typing import Any

from grader.authoring.importing.questions import NewQuestion
from grader.authoring.importing.runner import RunResult, TeacherRunner
from grader.checks.closeness import is_close
from grader.checks.output import numbers_in
from grader.checks.values import elements, real
from grader.code.names import called_name
from grader.code.passages import printed_values
from grader.code.program import Statement
from grader.code.trees import rewritten

_MOST_VALUES = 60
_TYPED = 3, 5, 12
_READS_A_NUMBER = re.compile(r"(?m)^(\w+) = int\(input\(")
_SEVERAL = re.compile(r"(?i)\bet\b|ainsi que|puis|\bles\b|valeurs|termes|chaque|tableau")


def script_check(runner: TeacherRunner, asked: NewQuestion) -> str:
    """The body of the check. Empty if none can be trusted."""
    prelude = runner.prelude(runner.code.reads(asked.script), before=asked.script[0])
    if asked.variables:
        return _variable_check(runner, prelude, asked)
    source = "\n".join(map(ast.unparse, asked.script))
    if source.count("input(") != 1 or not (read := _READS_A_NUMBER.search(source)):
        return _shown_check(runner, prelude, asked)
    checks = (_shown_check(runner, prelude, asked, (read[1], number)) for number in _TYPED)
    return "\n".join(filter(None, checks))


def _shown_check(
    runner: TeacherRunner,
    prelude: list[Statement],
    asked: NewQuestion,
    typed: tuple[str, int] | None = None,
) -> str:
    """`typed` is the variable that the script reads from the keyboard, and its value."""
    given = typed[:1] if typed else ()
    text = "\n".join(ast.unparse(_noting(node, given)) for node in asked.script)
    keyboard = f"input = lambda prompt='': '{typed[1]}'\n" if typed else ""
    script = f'["{asked.id}"]' + (f".typing({typed[1]})" if typed else "")
    one = _steady_run(runner, prelude, f"{keyboard}__shown = []\n{text}\n__shown")
    if one is None:
        return ""
    both = f"student{script}, reference{script}"
    if any(axes["lines"] or axes["points"] or axes["bars"] for axes in one.figures):
        return f"same_figure({both})"
    if not one.value:
        return f"same_output({both})" if one.output.strip() else ""
    shown = [value for line in one.value for value in _wanted(line, asked.text)]
    numbers = [number for value in shown for number in _numbers(value)][:_MOST_VALUES]
    run = f"student{script}.run()"
    if not set(runner.code.file.varied).isdisjoint(statement.node for statement in prelude):
        as_written = "\n".join([keyboard, *map(ast.unparse, asked.script), "None"])
        printed = runner.run(prelude, as_written, runner.limits.steps // 3, 0).output
        wanted = _from_reference(numbers, printed, f"reference{script}.run().output")
        most = ", most=4 * len(attendus) + 10" if 2 < len(numbers) < _MOST_VALUES else ""
        check = f"prints_numbers({run}, attendus{_tolerance(asked, shown)}{most})"
        return f"attendus = {wanted}\n{check}" if wanted else ""
    if numbers:
        # A list that is asked for is not to be found inside a much longer one.
        most = f", most={4 * len(numbers) + 10}"
        most = most if numbers[2:] and len(numbers) < _MOST_VALUES else ""
        return f"prints_numbers({run}, {numbers!r}{_tolerance(asked, shown)}{most})"
    words = [str(value) for value in shown[:_MOST_VALUES] if isinstance(value, str | bool)]
    return f"prints_lines({run}, {words!r})" if words else f"same_output({both})"


def _from_reference(numbers: list[float], printed: str, output: str) -> str:
    """For a script that varies: the code that picks these numbers out of the solution's output."""
    lines = list(map(numbers_in, printed.splitlines()))
    for start, stop in [(None, None), (-1, None), (None, 1), (1, None), (-2, None)]:
        picked = [number for line in lines for number in line[start:stop]][:_MOST_VALUES]
        pairs = zip(picked, numbers, strict=False)
        if numbers and len(picked) == len(numbers) and all(is_close(*p, rel=0.01) for p in pairs):
            part = f"[{start or ''}:{stop or ''}]".removeprefix("[:]")
            each = f"x for line in {output}.splitlines() for x in numbers_in(line){part}"
            return f"[{each}][:{_MOST_VALUES}]"
    return ""


def _variable_check(runner: TeacherRunner, prelude: list[Statement], asked: NewQuestion) -> str:
    """Only for one variable, which is the script's own: others may change a shared one again."""
    if asked.variables != [asked.id] or asked.id in runner.code.reads(asked.script):
        return ""
    text = "\n".join([*map(ast.unparse, asked.script), asked.id])
    if _steady_run(runner, prelude, text) is None:
        return ""
    slack = _stated_precision(asked) or "1e-9"
    return f"close(student.{asked.id}, reference.{asked.id}, rel=1e-6, abs={slack})"


def _steady_run(runner: TeacherRunner, prelude: list[Statement], text: str) -> RunResult | None:
    """None if it fails, or if it depends on the draws."""
    one, other = (runner.run(prelude, text, runner.limits.steps // 3, seed) for seed in (0, 1))
    return None if one.fault or not one.is_like(other) else one


def _stated_precision(asked: NewQuestion) -> str:
    """Twice what « à 10^-3 près » allows: the teacher's own value is only that near."""
    said = re.search(r"(?:10\s*(?:\^|\*\*)[{(]?|1e)-(\d+)\W*près", asked.text)
    return f"2e-{said[1]}" if said else ""


def _noting(node: ast.stmt, given: Collection[str]) -> ast.stmt:
    """Each `print` notes its values, less the `given` variables and those of its loops."""
    loops = (part for part in ast.walk(node) if isinstance(part, ast.For))
    counters = {ast.unparse(loop.target) for loop in loops} | set(given)

    def note(old: ast.AST, new: ast.AST) -> ast.AST:
        if not (isinstance(new, ast.Call) and called_name(new) == "print"):
            return new
        found = [ast.unparse(value) for argument in new.args for value in printed_values(argument)]
        own = [text for text in found if text not in counters and not text.isdecimal()] or found
        return ast.parse(f"__shown.append([{', '.join(own)}])", mode="eval").body

    return rewritten(node, note)


def _wanted(line: list[Any], statement: str) -> list[Any]:
    """A teacher often prints more than the statement asks: then the whole number is the answer."""
    if len(line) < 2 or _SEVERAL.search(statement):
        return line
    return [value for value in line if type(value) is int][:1] or line[:1]


def _numbers(value: Any) -> Iterator[float]:
    parts = list(value.values()) if isinstance(value, dict) else elements(value)
    for part in parts or ():
        yield from _numbers(part)
    if parts is None and not isinstance(value, bool) and (number := real(value)) is not None:
        yield value if type(value) is int else float(f"{number:.10g}")


def _tolerance(asked: NewQuestion, shown: list[Any]) -> str:
    """That of the statement, of the teacher's own rounding, or of numpy's printed arrays."""
    if slack := _stated_precision(asked):
        return f", abs={slack}"
    script = asked.script
    digits = re.findall(r"\.(\d+)f\b|round\(.*?, (\d+)\)", "\n".join(map(ast.unparse, script)))
    if digits:
        return f", abs=1e-{min(int(one or other) for one, other in digits)}"
    return ", abs=1e-6" if any(hasattr(value, "shape") for value in shown) else ""
