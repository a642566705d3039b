"""All the files of an exercise, from a teacher's file and maybe their suite of tests."""

import csv
from contextlib import closing
from pathlib import Path

from grader.attempts.suites.suite import SUITE
from grader.authoring.importing.checking.writer import CheckWriter
from grader.authoring.importing.new_exercise import FROM_SUITE, NewExercise, named_files
from grader.authoring.importing.questions import TeacherCode, find_questions
from grader.authoring.importing.reading import read_teacher_file
from grader.authoring.importing.runner import TeacherRunner
from grader.authoring.importing.solution import solution_text
from grader.authoring.importing.suites import read_suite
from grader.errors import UsageError
from grader.exercise.data import data_paths
from grader.messages import Language


def make_exercise(slug: str, source: Path, tests: Path | None, say: Language) -> NewExercise:
    code = TeacherCode(read_teacher_file(source))
    suite = read_suite(tests, code) if tests else None
    exercise = NewExercise(slug, code, say, find_questions(code, suite.names if suite else None))
    if not any(each.node or each.script for each in exercise.asked):
        raise UsageError("importing.no_question", path=source)
    exercise.public = _data_beside(code)
    exercise.private = _other_data(exercise.public) if not suite else {}
    if suite:
        exercise.modules = suite.modules
        exercise.private |= {n: t.encode() for n, t in {SUITE: suite.text, **suite.beside}.items()}
    with closing(TeacherRunner(code, tuple(exercise.public.items()))) as runner:
        writer = CheckWriter(exercise, runner)
        tested = suite.names if suite else set()
        own = [each for each in exercise.asked if not (each.top and each.top.name in tested)]
        kept = {*tested, *writer.variables(own)}
        exercise.solution = solution_text(code, exercise.asked, kept, exercise.public)
        for rank, each in enumerate(exercise.asked, 1):
            each.id = each.id or f"question_{rank}"
            each.checks = writer.checks(each) if each in own else FROM_SUITE
    return exercise


def _data_beside(code: TeacherCode) -> dict[str, bytes]:
    """The files that the code names, found beside the teacher's own, whatever their path."""
    folder = code.file.path.parent
    paths = {
        path.name: path for top in (*folder.glob("[!.]*/"), folder) for path in data_paths(top)
    }
    return {name: paths[name].read_bytes() for name in named_files(code.file.nodes, paths)}


def _other_data(files: dict[str, bytes]) -> dict[str, bytes]:
    """Each table less one row in five, so that results that were typed in fail."""
    found = {}
    for name, content in files.items():
        rows = content.splitlines(keepends=True)
        is_plain = len(list(csv.reader(row.decode("latin-1") for row in rows))) == len(rows)
        if name.lower().endswith(".csv") and len(rows) > 10 and is_plain:
            found[name] = b"".join(row for index, row in enumerate(rows) if index % 5 != 4)
    return found
