"""What the tests share: small exercises, and copies made by editing a solution."""

import sys
from textwrap import dedent

from grader.exercise.bank import BUILT_IN, Bank
from grader.exercise.model import Scale
from grader.feedback.worded import as_numbered, worded
from grader.intake.reading import read_copy
from grader.marking.marker import Marker
from grader.marking.scale import Marksheet
from grader.messages import Language

PATIENCE = 180_000  # milliseconds that a browser waits, on a busy machine
TRANSPORTS = ["fork", "subprocess"] if sys.platform == "linux" else ["subprocess"]
QUEENS = Bank((BUILT_IN,)).load("n_reines").solution

SEUIL = {
    "statement": r"""
        ---
        title: Suite et seuil
        ---
        On pose $u_0 = 1$ et $u_{n+1} = 2u_n + 1$.

        ### Question {#seuil points=2}
        Compléter `seuil(a)`, qui renvoie le plus petit $n$ tel que $u_n \geqslant a$.
        """,
    "solution": """
        def seuil(a):
            n, u = 0, 1
            while u < a:  # blank
                u = 2 * u + 1  # blank
                n = n + 1
            return n  # blank
        """,
    "hidden": '''
        import pytest

        @pytest.mark.question("seuil")
        @pytest.mark.parametrize("a", [1, 2, 3, 1000])
        def test_rang(student, reference, a):
            """Renvoie le premier rang où la suite atteint a."""
            assert student.seuil(a) == reference.seuil(a)
        ''',
}
_PLACES = {
    "statement": "exercises/{}/statement.md",
    "public": "exercises/{}/test_public.py",
    "solution": "solutions/{}/solution.py",
    "hidden": "solutions/{}/test_hidden.py",
    "answers": "solutions/{}/answers.toml",
    "conftest": "solutions/{}/conftest.py",
}


def text(block):
    return dedent(block).lstrip("\n")


def write_exercise(bank, slug, **files):
    for name, content in files.items():
        path = bank / _PLACES[name].format(slug)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text(content), encoding="utf-8")
    return bank


def statement(*ids, front=""):
    """A statement that asks for these names, at one point each."""
    questions = "".join(f"\n### Question {{#{name}}}\nCompléter `{name}`.\n" for name in ids)
    return f"---\ntitle: Essai\n{front}\n---\n{questions}"


def small_marker(folder, transport=None, **files):
    exercise = Bank.open(write_exercise(folder, "essai", **files)).load("essai")
    return Marker(exercise, transport=transport)


def edited(source, *edits):
    """`source` with each old text, which must be there once, replaced by the one after it."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def mark(marker, content, name="copie.py", only=None, inputs=True, scale="checks"):
    data = content if isinstance(content, bytes) else content.encode()
    return in_words(marker, read_copy("élève", name, data), only, inputs, scale)


def in_words(marker, copy, only=None, inputs=True, scale="checks"):
    wording = as_numbered(marker.exercise, Language(), inputs=inputs)
    return worded(Marksheet(Scale(scale)).scaled(marker.mark(copy, only)), copy, wording)


def lost(result):
    """The status of each question that did not get all its points."""
    return {q.id: q.status for q in result.questions if q.score < q.max}


def question(result, name):
    return next(q for q in result.questions if q.id == name)


def share(result):
    return float(result.score / result.max)


def kinds(result):
    return [mistake.kind for mistake in result.mend.mistakes]


def blamed(result):
    """The text of the lines shown in red."""
    was = {edit.line: edit.was.strip() for edit in result.mend.edits}
    return [was[line] for line in result.lines]
