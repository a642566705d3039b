"""A recorded run: its steps, its objects and its tables of values."""

import textwrap

import pytest

from grader.code.recovery import parse
from grader.errors import UsageError
from grader.intake.model import Copy
from grader.sandbox.worker.observing.recording import MOST_STEPS
from grader.stepping.replay import failing_calls, trace_of_call, trace_of_expression
from grader.stepping.tables import tables_of
from tests.support import QUEENS, edited, small_marker, statement


@pytest.fixture
def follow(marker):
    """The trace of a call, and each table as its columns and then its rows."""

    def follow(source, call="f()"):
        source = textwrap.dedent(source).lstrip()
        trace = trace_of_expression(marker, Copy("", "", source), call)
        tables = tables_of(trace, parse(source).body)
        return trace, [[table.columns, *(row.values for row in table.rows)] for table in tables]

    return follow


def lines(trace):
    return [trace.frame(step)["line"] for step in trace.steps if step["event"] == "line"]


def test_a_while_loop_has_a_row_before_it_and_one_for_each_turn(follow):
    source = """
        def f(a):
            n, u = 0, 1
            while (u
                   < a):
                u = 2 * u + 1
                n = n + 1
            return n
        """
    trace, tables = follow(source, "f(7)")
    assert lines(trace) == [2, 3, 5, 6, 3, 5, 6, 3, 7]
    assert tables == [[["u", "n"], ["1", "0"], ["3", "1"], ["7", "2"]]]


def test_nested_loops_a_list_that_grows_and_a_turn_that_is_left(follow):
    source = """
        def f():
            L = []
            for i in range(1, 9):
                for j in range(i):
                    L.append(j)
                if i == 2:
                    break
            return [x for x in L]
        """
    trace, (outer, first, second) = follow(source)
    assert outer == [["i", "j", "L"], ["", "", "[]"], ["1", "0", "[0]"], ["2", "1", "[0, 0, 1]"]]
    assert (len(first), len(second)) == (3, 4)
    assert lines(trace).count(8) == 1
    assert tables_of(trace, parse(textwrap.dedent(source).lstrip()).body)[0].rows[-1].is_partial


@pytest.mark.parametrize("loop", ["for k in range(3): s += 2", "while s < 6: s += 2"])
def test_a_loop_on_one_line(follow, loop):
    _, (table,) = follow(f"def f():\n    s = 0\n    {loop}\n    return s")
    assert [row[-1] for row in table] == ["s", "0", "2", "4", "6"]


def test_two_names_of_one_list_have_one_number_and_a_copy_has_another(follow):
    source = """
        import numpy as np
        def f():
            a = [1]
            b, c, M = a, a[:], np.eye(2)
            a.append(a)
            ligne = M[0]
        """
    trace, _ = follow(source)
    last = trace.steps[-1]
    values = dict(trace.frame(last)["values"])
    assert values["a"] == values["b"] != values["c"]
    assert trace.parts[trace.parts[last["objects"]][str(values["ligne"])]]["base"] == values["M"]
    assert trace.variables(last)["M"] == "[[1.0, 0.0], [0.0, 1.0]]"


def test_an_error_is_the_last_step_and_an_endless_run_is_cut(follow):
    trace, _ = follow("def g():\n    return 1 / 0\ndef f():\n    return g()")
    assert trace.steps[-1]["error"] == ["ZeroDivisionError", "division by zero"]
    assert len(trace.steps[-1]["frames"]) == 3 and not trace.cut
    trace, _ = follow("def f():\n    while True:\n        try: pass\n        except: pass")
    assert trace.cut and len(trace.steps) == MOST_STEPS
    assert follow("def f():\n    f()")[0].cut


@pytest.mark.parametrize(
    ("call", "key"), [("f(", "bad_call"), ("g()", "call_fails"), ("1", "no_line")]
)
def test_a_call_that_cannot_be_followed_is_explained(follow, call, key):
    with pytest.raises(UsageError) as refused:
        follow("def f():\n    pass", call)
    assert refused.value.message.key == f"stepping.{key}"


def test_the_draw_that_failed_is_the_one_that_is_followed(tmp_path):
    solution = "import random\n\ndef f():\n    return 1 / random.randint(1, 50)\n"
    hidden = """
        import pytest

        @pytest.mark.question("f")
        def test_f(student):
            student.f()
            assert len(student.f.sample(2000)) == 2000
        """
    copy = Copy("", "", "import random\ndef f():\n    k = random.randint(0, 200)\n    return 1 / k")
    with small_marker(tmp_path, statement=statement("f"), solution=solution, hidden=hidden) as own:
        trace = trace_of_call(own, copy, failing_calls(own, copy)["f"])
    assert trace.variables(trace.steps[-1]) == {"k": "0"}


def test_check_prints_the_table_of_a_failing_call_and_of_a_chosen_one(grader, tmp_path):
    path = tmp_path / "n_reines.py"
    path.write_text(edited(QUEENS, "range(1, 13)", "range(1, 3)"), encoding="utf-8")
    assert "tour 1" not in grader("check", path).out
    shown = grader("check", path, "--table", "--call", "brute_force_n_reines(1)").out
    rows = [line.split() for line in shown.splitlines()]
    assert ["tour", "2", "2", "20", "[10,", "20]"] in rows
    assert ["brute_force_n_reines", "renvoie", "[[0]]"] in rows


def test_the_table_of_an_endless_call_says_that_it_went_on(grader, tmp_path):
    path = tmp_path / "boucle_seuil.py"
    path.write_text("def duree_emprunt(c, t, m):\n    while c > 0:\n        c += 1\n")
    shown = grader("check", path, "--call", "duree_emprunt(1, 0, 0)").out
    assert "mais l'appel continuait" in " ".join(shown.split())


def test_a_table_hides_no_change(follow):
    source = """
        G = 0
        def f():
            global G
            u, L = 1.0, [0] * 30
            for k in range(2):
                u, G = u + 1e-13, G + 1
                L[27] = 1
        """
    _, ((columns, *rows),) = follow(source)
    assert columns == ["k", "u", "G", "L"]
    assert len({row[1] for row in rows}) == 3 and rows[-1][2] == "2"


def test_a_long_run_steps_over_the_answers_to_other_questions(follow):
    trace, tables = follow(QUEENS, "brute_force_n_reines(6)")
    assert not trace.cut and len(tables[0]) == 2 + 720
