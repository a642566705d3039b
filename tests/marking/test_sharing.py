"""Alike answers are run once in a class, and no result shows it."""

import pytest

from grader.diagnosis import mender
from grader.exercise.bank import BUILT_IN, Bank
from grader.intake.model import Copy
from grader.marking.marker import Marker
from grader.sandbox.handle import WorkerHandle
from tests.support import QUEENS, TRANSPORTS, edited, statement, write_exercise

SOLUTION = """\
def ecart(a, b):
    return a - b  # blank


def somme(n):
    s = 0
    for k in range(n):  # blank
        s = s + ecart(k, 1)  # blank
    return s
"""
PLAIN = """
    import pytest

    @pytest.mark.question("ecart")
    def test_ecart(student):
        assert repr(student.ecart(5, 2)) == "3"

    @pytest.mark.question("somme")
    def test_somme(student):
        assert student.somme(5) == 5
"""
SWAPPED = edited(SOLUTION, "ecart(a, b)", "ecart(b, a)", "a - b", "b - a")


@pytest.fixture
def exercise_with(tmp_path):
    def load(hidden):
        files = {"statement": statement("ecart", "somme"), "solution": SOLUTION, "hidden": hidden}
        return Bank.open(write_exercise(tmp_path, "essai", **files)).load("essai")

    return load


@pytest.fixture
def counted(monkeypatch):
    """Replaces a function by one that also lists its calls."""

    def count(holder, name):
        calls, real = [], getattr(holder, name)

        def counting(*args, **kwargs):
            calls.append(args)
            return real(*args, **kwargs)

        monkeypatch.setattr(holder, name, counting)
        return calls

    return count


def marked(marker, sources):
    return [marker.mark(Copy("élève", "copie.py", source)) for source in sources]


def statuses_in_any_order(exercise, sources, transport=None):
    """Those of each copy, which must have the whole result that it has with nothing shared."""
    with Marker(exercise, shares=False, transport=transport) as marker:
        alone = marked(marker, sources)
    for step in (1, -1):
        with Marker(exercise, transport=transport) as marker:
            assert marked(marker, sources[::step]) == alone[::step]
    return [" ".join(question.status for question in result.questions) for result in alone]


def test_a_right_answer_under_other_names_is_not_run_again(exercise_with, counted):
    renamed = "# Mon TP\n\n" + SOLUTION.replace("k", "indice").replace("a - b ", "a-b ")
    with Marker(exercise_with(PLAIN)) as marker:
        [first] = marked(marker, [SOLUTION])
        requests = counted(WorkerHandle, "ask")
        [second] = marked(marker, [renamed])
    assert requests == []
    assert second.confinement == first.confinement != ""
    assert [question.status for question in second.questions] == ["passed", "passed"]


def test_a_mistake_is_mended_once_and_shown_on_each_students_own_line(counted):
    wrong = edited(QUEENS, "range(i + 1, n)", "range(i, n)")
    lower = "# Alice\n# ECG1\n" + edited(wrong, '"C"', '"c"')
    searches = counted(mender, "_searched")
    with Marker(Bank((BUILT_IN,)).load("n_reines")) as marker:
        first, second = (result.questions[0].mend for result in marked(marker, [wrong, lower]))
    assert len(searches) == 1
    assert (first.lines, second.lines) == ((7,), (9,))
    assert second.text == lower.replace("range(i, n)", "range(i + 1, n)")


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_copies_that_look_alike_keep_their_own_results(exercise_with, transport):
    sources = [
        SOLUTION,
        edited(SOLUTION, "a - b", "b - a"),
        edited(SOLUTION, "s = 0", "s = 0.5"),
        edited(SOLUTION, "a - b", "1.0 * a - b"),
        edited(SOLUTION, "a - b", "1 * a - b"),
        edited(SOLUTION, "ecart(k, 1)", "ecart(a=k, b=1)"),
        edited(SWAPPED, "ecart(k, 1)", "ecart(a=k, b=1)"),
        edited(SOLUTION, "s = 0", "s = DEBUT") + "DEBUT = 0\n",
        edited(SOLUTION, "s = 0", "s = DEBUT") + "DEBUT = 1\n",
        edited(SOLUTION, "s = 0", "s = range = 0"),
        edited(SOLUTION, "s = 0", "s = borne = 0"),
    ]
    assert statuses_in_any_order(exercise_with(PLAIN), sources, transport) == [
        "passed passed",
        "failed assisted",
        "passed failed",
        "failed passed",
        "passed passed",
        "passed passed",
        "passed assisted",
        "passed passed",
        "passed failed",
        "passed failed",
        "passed passed",
    ]


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_what_a_copy_changes_in_a_library_reaches_no_classmate(exercise_with, transport):
    uses = "import math\n" + edited(SOLUTION, "s = 0", "s = math.floor(0.5)")
    spoils = edited(uses, "    return a - b", "    math.floor = math.ceil\n    return a - b")
    statuses = statuses_in_any_order(exercise_with(PLAIN), [uses, spoils, uses], transport)
    assert statuses == ["passed passed", "passed assisted", "passed passed"]


@pytest.mark.parametrize(
    ("check", "other"),
    [
        ("assert student.ecart(a=5, b=2) == 3", SWAPPED),
        ("assert student.ecart.tree.body[0].args.args[0].arg == 'a'", SWAPPED),
        ("assert student.ecart.tree.body[0].end_lineno == 2", SOLUTION.replace(":\n", ":\n\n")),
        ("assert student.ecart.through(lambda f: f(b=2, a=5))() == 3", SWAPPED),
    ],
)
def test_a_check_may_look_at_names_and_lines(exercise_with, check, other):
    hidden = edited(PLAIN, 'assert repr(student.ecart(5, 2)) == "3"', check)
    statuses = statuses_in_any_order(exercise_with(hidden), [SOLUTION, other])
    assert statuses == ["passed passed", "failed passed"]


def test_a_check_may_leave_something_for_the_next(exercise_with):
    hidden = """
        import pytest

        seen = []

        @pytest.mark.question("ecart")
        def test_ecart(student):
            assert student.ecart(5, 2) == 3

        @pytest.mark.question("somme")
        def test_first(student):
            seen.append(student.ecart(9, 4))

        @pytest.mark.question("somme")
        def test_then(student):
            assert student.somme(5) == seen[0]
    """
    other = edited(SOLUTION, "s = s + ", "s += ")
    assert statuses_in_any_order(exercise_with(hidden), [SOLUTION, other]) == ["passed passed"] * 2


def test_where_python_is_slow_to_start_one_worker_serves_the_class(exercise_with, counted):
    sources = [edited(SOLUTION, "s = 0", f"s = {n} - {n}") for n in range(5)]
    with Marker(exercise_with(PLAIN), transport="subprocess") as marker:
        started = counted(marker.transport, "start")
        marked(marker, sources)
        assert len(started) == 1
        marked(marker, [edited(SOLUTION, "s = 0", "s = eval('0')")])
        assert len(started) == 2
