"""What works under pytest works here, or is refused by name. No attempt depends on another."""

import random
import sys

import numpy as np
import pytest

from grader.attempts.driver import pytest_session
from grader.errors import ExerciseError
from grader.messages import Language
from tests.course.helpers import write_files
from tests.support import TRANSPORTS, mark, small_marker, statement, text

RIGHT = "def double(x):\n    return 2 * x\n"
WRONG = "def double(x):\n    return x * x\n"
HEAD = "import pytest\nq = pytest.mark.question('double')\n"
USES_PAIRS = """
    @q
    def test_pairs(student):
        for x, y in pairs():
            assert student.double(x) == y
    """


def marker_of(folder, hidden, others=None, transport=None, **files):
    write_files(folder, {name: text(content) for name, content in (others or {}).items()})
    files = {"statement": statement("double"), "solution": RIGHT, "hidden": HEAD + hidden} | files
    return small_marker(folder, transport, **files)


def assert_marks_soundly(marker):
    """Twice over, since state shows from one copy to the next. Returns what the wrong one is told."""
    results = [mark(marker, copy) for copy in (RIGHT, WRONG, RIGHT, WRONG)]
    assert [(result.score, result.errors) for result in results] == [(1, ()), (0, ())] * 2
    assert results[:2] == results[2:]
    return results[1].questions[0].feedback


STATEFUL = {
    "zip": "PAIRS = zip([1, 3], [2, 6])\ndef pairs(): return PAIRS",
    "generator": "PAIRS = ((x, 2 * x) for x in (1, 3))\ndef pairs(): return PAIRS",
    "list": "L = [(1, 2)]\ndef pairs(): return [L.pop()] if L else []",
    "list in a tuple": "T = ([(1, 2)],)\ndef pairs(): return [T[0].pop()] if T[0] else []",
    "global": "N = 3\ndef pairs():\n    global N\n    N, x = 2, N\n    return [(x, 2 * x)]",
    "default": "def pairs(L=[(1, 2)]): return [L.pop()] if L else []",
    "attribute": "def pairs():\n    x, pairs.x = pairs.x, 2\n    return [(x, 2 * x)]\npairs.x = 3",
    "closure": "def make(L): return lambda: [L.pop()] if L else []\npairs = make([(1, 2)])",
    "class": "class C:\n    L = [(1, 2)]\ndef pairs(): return [C.L.pop()] if C.L else []",
    "cache": "from functools import cache\npairs = cache(lambda: iter([(1, 2)]))",
    "array": "import numpy\nA = numpy.array([3])\ndef pairs():\n    x, A[0] = int(A[0]), 2\n    return [(x, 2 * x)]",
    "random": "import random\nR = random.Random(5)\ndef pairs(): return [(x := R.randint(3, 999), 2 * x)]",
    "unseeded": "import random\nR = random.Random()\ndef pairs(): return [(x := R.randint(3, 999), 2 * x)]",
    "environment": "import os\nos.environ['N'] = '3'\ndef pairs(): return [(x := int(os.environ.pop('N', 2)), 2 * x)]",
    "decimal": "from decimal import getcontext as c\nc().prec = 3\ndef pairs():\n    x, c().prec = c().prec, 2\n    return [(x, 2 * x)]",
    "numpy generator": "import numpy\nR = numpy.random.default_rng()\ndef pairs(): return [(x := int(R.integers(3, 999)), 2 * x)]",
}


@pytest.mark.parametrize("place", ["test_hidden", "conftest", "helpers"])
@pytest.mark.parametrize("kind", STATEFUL)
def test_state_does_not_outlive_an_attempt(tmp_path, kind, place):
    head, others = STATEFUL[kind] + "\n", {}
    if place != "test_hidden":
        head, others = f"from {place} import pairs\n", {f"solutions/essai/{place}.py": head}
    with marker_of(tmp_path, head + text(USES_PAIRS), others) as marker:
        assert "Appel   : double(" in assert_marks_soundly(marker)


def test_a_parameter_that_a_check_empties_is_whole_for_the_next_copy(tmp_path):
    hidden = """
        @q
        @pytest.mark.parametrize("inputs", [[1, 3]])
        def test_pop(student, inputs):
            while inputs:
                x = inputs.pop()
                assert student.double(x) == 2 * x
        """
    with marker_of(tmp_path, text(hidden)) as marker:
        assert_marks_soundly(marker)


ORDINARY = {
    "unittest": """
        import unittest

        @q
        class TestDouble(unittest.TestCase):
            @pytest.fixture(autouse=True)
            def given(self, student):
                self.student = student

            def setUp(self):
                self.x = 3

            def test_three(self):
                self.assertEqual(self.student.double(self.x), 6)

            @unittest.skip("later")
            def test_later(self):
                self.fail()
        """,
    "class and pytestmark": """
        pytestmark = q

        class TestDouble:
            def setup_method(self):
                self.inputs = [3]

            def test_three(self, student):
                assert student.double(self.inputs.pop()) == 6
        """,
    "subtests": """
        @q
        def test_each(student, subtests):
            for x in (3, 2):
                with subtests.test(x=x):
                    assert student.double(x) == 2 * x
        """,
    "skips and xfails": """
        @q
        @pytest.mark.parametrize("x", [3, pytest.param("a", marks=pytest.mark.skip)])
        def test_three(student, x):
            assert student.double(x) == x + 3

        @q
        @pytest.mark.skipif(True, reason="not yet")
        def test_skipped(student):
            assert False

        @q
        @pytest.mark.xfail
        def test_that_only_a_wrong_copy_passes(student):
            assert student.double(3) == 9

        @q
        def test_that_skips_itself(student):
            pytest.importorskip("a_library_that_is_not_there")
        """,
    "built-in fixtures": """
        import logging

        @q
        def test_three(student, caplog, tmp_path, tmpdir, monkeypatch, recwarn, request):
            logging.getLogger().warning("ici")
            assert caplog.messages == ["ici"]
            assert student.double(3) == 6
        """,
    "indirect parameters": """
        @pytest.fixture
        def x(request):
            return request.param + 1

        @q
        @pytest.mark.parametrize("x", [2], indirect=True)
        def test_three(student, x):
            assert student.double(x) == 6
        """,
    "dataclass": """
        from dataclasses import dataclass

        @dataclass
        class Pair:
            x: "int"
            y: "int"

        @q
        def test_three(student):
            pair = Pair(3, 6)
            assert student["double"].through(lambda f, p: f(p.x))(pair) == pair.y or student.double(3) == 0
        """,
    "hypothesis": """
        from hypothesis import given, strategies as st

        @q
        @given(st.integers(3, 10**6))
        def test_any(student, reference, x):
            assert student.double(x) == reference.double(x)
        """,
}


@pytest.mark.parametrize("kind", ORDINARY)
def test_ordinary_pytest_works_and_shows_the_call_that_failed(tmp_path, kind):
    with marker_of(tmp_path, text(ORDINARY[kind])) as marker:
        told = assert_marks_soundly(marker)
    assert "Appel   : double(3)\n" in told and "Obtenu  : 9" in told


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_a_bank_shares_fixtures_hooks_and_modules(tmp_path, transport):
    others = {
        "solutions/conftest.py": """
            import pytest

            def pytest_addoption(parser):
                parser.addoption("--largest", default=3)

            def pytest_generate_tests(metafunc):
                metafunc.parametrize("x", [metafunc.config.getoption("--largest")])

            @pytest.fixture
            def two():
                return 2
            """,
        "solutions/outils/__init__.py": "",
        "solutions/outils/appel.py": "def call(f, x):\n    return f(x)\n",
        "solutions/essai/helpers.py": "SIDE = 'hidden'",
        "exercises/essai/helpers.py": "SIDE = 'public'",
    }
    hidden = """
        from outils.appel import call

        @q
        def test_shared(student, x, two):
            import helpers
            assert helpers.SIDE == "hidden"
            assert student["double"].through(call)(x) == two * x
        """
    public = (
        HEAD + "import helpers\n@q\ndef test_side(student):\n    assert helpers.SIDE == 'public'"
    )
    with marker_of(tmp_path, text(hidden), others, transport, public=public) as marker:
        assert_marks_soundly(marker)
    assert not {"helpers", "outils", "test_hidden"} & sys.modules.keys()
    assert not list(tmp_path.rglob("__pycache__"))


def test_nothing_stays_in_pytests_own_objects(tmp_path):
    hidden = """
        @q
        def test_once(student, request):
            x = vars(request.config).setdefault("inputs", [2, 2, 2, 3]).pop()
            assert student.double(x) == 2 * x
        """
    with marker_of(tmp_path, text(hidden)) as marker:
        assert_marks_soundly(marker)


def test_a_helper_found_through_sys_path_is_fresh_too(tmp_path):
    head = "import sys, pathlib\nsys.path.insert(0, str(pathlib.Path(__file__).parent / 'lib'))\n"
    hidden = head + "from tables import pairs\n" + text(USES_PAIRS)
    before = sys.path[:]
    with marker_of(tmp_path, hidden, {"solutions/essai/lib/tables.py": STATEFUL["zip"]}) as marker:
        assert_marks_soundly(marker)
    assert sys.path == before


@pytest.mark.parametrize(
    ("more", "named"),
    [
        ("@q\ndef check_b(student): pass", "check_b"),
        ("@q\n@pytest.mark.filterwarnings('error')\ndef test_b(student): pass", "filterwarnings"),
        ("@q\n@pytest.mark.skip\ndef test_b(student): pass", "test_b"),
        ("@pytest.fixture(scope='module')\ndef seen(): return set()", "la fixture seen"),
        ("@pytest.fixture(scope='function')\ndef seen(): return set()", None),
    ],
)
def test_what_has_no_effect_is_named_to_the_author(tmp_path, more, named):
    hidden = "@q\ndef test_a(student): assert student.double(3) == 6\n" + more
    with marker_of(tmp_path, hidden) as marker:
        told = [Language().text(warning) for warning in marker.runner.warnings]
    assert [named in warning for warning in told] == ([True] if named else [])


def test_the_call_shown_is_the_one_that_failed_and_not_the_last(tmp_path):
    hidden = """
        @q
        def test_three(student):
            first, second = student.double(3), student.double(2)
            assert first == 6
        """
    with marker_of(tmp_path, text(hidden)) as marker:
        assert "Appel   : double(3)\n" in assert_marks_soundly(marker)


def test_checks_go_on_working_when_their_session_is_replaced(tmp_path, monkeypatch):
    monkeypatch.setattr(pytest_session, "_FILES_IN_A_SESSION", 1)
    with marker_of(tmp_path, text(ORDINARY["indirect parameters"])) as marker:
        assert_marks_soundly(marker)


@pytest.mark.parametrize(
    ("hidden", "named"),
    [
        ("@q\ndef test_a(student, cache): pass", "ligne 3 : la fixture « cache » est introuvable"),
        ("@q\nasync def test_a(student): pass", "ligne 3 : test_a est déclarée avec async"),
        (
            "import helpers\n@q\ndef test_a(student): student['double'].through(lambda f: helpers.X)()",
            "le module helpers",
        ),
        (
            "import unittest\nclass T(unittest.TestCase):\n    def test_a(self): pass",
            "il manque à test_a la marque",
        ),
    ],
)
def test_what_cannot_work_is_refused_by_name(tmp_path, hidden, named):
    try:
        with marker_of(tmp_path, hidden, {"solutions/essai/helpers.py": "X = 1"}) as marker:
            [told] = mark(marker, RIGHT).errors
    except ExerciseError as error:
        told = str(error)
    assert named in told


@pytest.mark.parametrize(
    ("test", "shown"),
    [
        ("student.double(3) < 7", "9 < 7"),
        ("student.double(3) in (5, 6)", "9 in (5, 6)"),
        ("0 <= student.double(3) <= 6", "0 <= 9 <= 6"),
        ("student.double(3) != 9 and student.double(3) > 0", "9 != 9"),
    ],
)
def test_a_comparison_shows_its_values(tmp_path, test, shown):
    with marker_of(tmp_path, f"@q\ndef test_a(student):\n    assert {test}") as marker:
        assert f"Condition non satisfaite : {shown}" in assert_marks_soundly(marker).split("\n")
        assert "9" not in mark(marker, WRONG, inputs=False).questions[0].feedback


def test_a_comparison_does_not_give_a_short_answer_away(tmp_path):
    files = {"statement": statement("n"), "solution": "n = 4071\n"}
    hidden = "@pytest.mark.question('n')\ndef test_n(student):\n    assert student.n in (4071,)"
    with marker_of(tmp_path, hidden, **files) as marker:
        assert "4071" not in mark(marker, "n = 2").questions[0].feedback


def test_a_known_mistake_is_recognised_by_a_class_that_each_run_defines_anew(tmp_path):
    hidden = """
        from dataclasses import dataclass
        from grader.checks import Failure

        INPUTS = iter([3])

        @dataclass(frozen=True)
        class Seen:
            value: int

        @q
        def test_three(student):
            if (value := student.double(next(INPUTS))) != 6:
                raise Failure(behaviour=Seen(value))
        """
    answers = '[[mistake]]\nquestion = "double"\nreplace = "2 * x"\nby = "x**2"\nsay = "Un carré."'
    with marker_of(tmp_path, text(hidden), answers=answers) as marker:
        assert assert_marks_soundly(marker).startswith("Un carré.")


@pytest.mark.parametrize("transport", [*TRANSPORTS, "inline"])
def test_the_programs_own_draws_are_left_alone(tmp_path, transport):
    def draws_after_marking():
        before = random.getstate(), np.random.get_state()[1].tolist()
        with marker_of(tmp_path, text(ORDINARY["subtests"]), transport=transport) as marker:
            mark(marker, RIGHT)
        assert (random.getstate(), np.random.get_state()[1].tolist()) == before
        return random.Random().random(), np.random.default_rng().random()

    first, second = draws_after_marking(), draws_after_marking()
    assert first[0] != second[0] and first[1] != second[1]
