"""When an answer is there twice, the last one counts, unless only an earlier one is filled in."""

from grader.code.program import Program, Statement
from grader.code.trees import blank_lines, with_function


def without_blank_twins(program: Program) -> tuple[Program, list[tuple[str, int]]]:
    """The program less the unfilled twins of its answers, and the name and line of each."""
    dropped: list[tuple[str, int]] = []
    kept = list(program.statements)
    repeated = {name for name in program.bound if sum(name in s.always for s in kept) > 1}
    for name in sorted(repeated & (program.asked | program.functions.keys())):
        versions = [passage(kept, i, program.asked) for i, s in enumerate(kept) if name in s.always]
        blanks = [sum(len(s.blanks) for s in version) for version in versions]
        # Of two unfinished versions, the one that is further on is the student's work.
        best = max(range(len(versions)), key=lambda index: (-blanks[index], index))
        for index, version in enumerate(versions):
            if index > best or (index < best and blanks[index]):
                dropped.append((name, version[0].node.lineno))
                kept = [statement for statement in kept if statement not in version]
    cleaned = Program(kept, program.asked) if dropped else program
    for name in sorted(program.asked):
        if len(program.functions.get(name, ())) > 1:
            cleaned = _with_filled_inner(cleaned, program, name, dropped)
    return cleaned, dropped


def passage(found: list[Statement], start: int, asked: frozenset[str]) -> list[Statement]:
    """A definition, or an assignment with the statements that go on from it."""
    version = [found[start]]
    if found[start].is_definition:
        return version
    for statement in found[start + 1 :]:
        if statement.is_definition or statement.is_import or statement.always & asked:
            break
        version.append(statement)
    while version[1:] and not version[-1].blanks and not version[-1].now.writes & version[0].always:
        version.pop()
    return version


def _with_filled_inner(
    program: Program, original: Program, name: str, dropped: list[tuple[str, int]]
) -> Program:
    """A nested function may be filled in beside its blank twin, or in another copy of its cell."""
    filled = [path for path in original.functions[name] if not blank_lines(path[-1])]
    if not filled:
        return program
    paths = program.functions.get(name, [])
    for outer in {path[0] for path in paths if len(path) > 1}:
        last = [path for path in paths if path[0] is outer][-1][-1]
        if blank_lines(last):
            dropped.append((name, last.lineno))
            twin = filled[-1][-1] if len(filled[-1]) > 1 else None
            program = program.with_node(outer, with_function(outer, name, twin))
    return program
