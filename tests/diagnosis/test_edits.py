"""The answer is in the student's own form."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.code.tokens import tokens
from tests.support import blamed, edited, kinds, mark, share, small_marker, statement, text

SOLUTION = text("""
    def positifs(L):
        gardes = []
        for x in L:
            if x > 0 and x not in gardes:
                gardes.append(x)
        return gardes
    """)
HIDDEN = """
    import pytest

    from grader.checks import avoids

    @pytest.mark.question("positifs")
    @pytest.mark.parametrize("L", [[], [0], [3], [2, -1, 5], [4, 4, 0, 1, 4], [-2, 7, 1, 7, 9]])
    def test_positifs(student, reference, L):
        assert student.positifs(L) == reference.positifs(L)
        avoids(student.positifs, "dict.fromkeys", ".fromkeys")
    """
OWN = text("""
    def positifs(nombres):
        R = []
        i = 0
        while i < len(nombres):
            if nombres[i] >= 1:
                if R.count(nombres[i]) == 0:
                    R = R + [nombres[i]]
            i = i + 1
        return R
    """)


@pytest.fixture(scope="module")
def free(tmp_path_factory):
    files = {"statement": statement("positifs"), "solution": SOLUTION, "hidden": HIDDEN}
    with small_marker(tmp_path_factory.mktemp("banque"), **files) as marker:
        yield marker


def result_of(marker, copy):
    result = mark(marker, copy, scale="concours").questions[0]
    if result.mend:
        assert mark(marker, result.mend.text).questions[0].is_right
    return result


@pytest.mark.parametrize(
    ("right", "written", "kind"),
    [
        ("i < len", "i <= len", "strictness"),
        ("i = 0", "i = 1", "initial"),
        ("== 0", "!= 0", "reversed"),
        ("R + [nombres[i]]", "[nombres[i]] + R", "operand_order"),
        ("R + [nombres[i]]", "R + [i]", "element"),
        ("R + [nombres[i]]", "R.append(nombres[i])", "returns_none"),
        ("        i = i + 1", "    i = i + 1", "outside_loop"),
        ("        i = i + 1", "            i = i + 1", "inside_if"),
        ("    return R", "        return R", "return_in_loop"),
        ("return R", "print(R)", "print"),
    ],
)
def test_one_small_edit_leaves_seven_tenths(free, right, written, kind):
    result = result_of(free, edited(OWN, right, written))
    assert (result.mend.kind, kinds(result), share(result)) == ("edits", [kind], 0.7)
    [line] = blamed(result)
    assert written.strip() in line


def test_more_edits_leave_less(free):
    result = result_of(free, edited(OWN, "i < len", "i <= len", ">= 1", ">= 0"))
    assert (share(result), result.lines) == (0.5, (4, 5))
    assert "2 retouches" in result.feedback


def test_a_slip_and_an_edit_add_up(free):
    assert share(result_of(free, edited(OWN, "i = 0", "i = 1", "== 0", "= 0"))) == 0.6


def test_a_missing_condition_comes_from_the_solution_and_is_not_shown(free):
    copy = "def positifs(t):\n    r = []\n    for e in t:\n        if e > 0:\n            r += [e]\n    return r\n"
    result = result_of(free, copy)
    assert result.lines == (4,) and "not in r" in result.mend.text
    assert "not in" not in result.feedback and share(result) > 0


@pytest.mark.parametrize(
    "body",
    [
        "return []",
        "return L",
        "return [x for x in L]",
        "return list(dict.fromkeys(x for x in L if x > 0))",
        "a = 1\n    b = a + 2 * a - 3\n    for k in range(b):\n        a = a + k * b\n    return []",
    ],
)
def test_a_guess_a_forbidden_method_or_padding_earns_nothing(free, body):
    assert share(result_of(free, f"def positifs(L):\n    {body}\n")) == 0


def test_numbers_that_square_themselves_do_not_cost_the_search_its_worker(tmp_path):
    files = {
        "statement": statement("produit"),
        "solution": "def produit(n):\n    p = 1\n    for k in range(2, n + 1):\n        p = p * k\n    return p\n",
        "hidden": """
            import pytest

            @pytest.mark.question("produit")
            def test_produit(student, reference):
                assert student.produit(60) == reference.produit(60)
            """,
    }
    copy = "def produit(n):\n    r = 2\n    k = 3\n    while k <= n:\n        r = r * n\n        k += 1\n    return r\n"
    with small_marker(tmp_path, **files) as marker:
        assert blamed(result_of(marker, copy)) == ["r = r * n"]


WORDS = ["", "(", "]", ":", "=", "==", ",", "____", "0", "é", "'", "\n", "R", "not", "**", "lambda"]


@settings(max_examples=25)
@given(st.sampled_from(tokens(OWN)[5:]), st.sampled_from(WORDS))
def test_any_damage_gives_a_mend_that_passes_or_none(free, token, word):
    copy = OWN[: token.start] + word + OWN[token.end :]
    result, by_checks = result_of(free, copy), mark(free, copy).questions[0]
    assert by_checks.score <= result.score and (by_checks.is_right or result.score < result.max)
    if result.mend:
        lines = copy.split("\n")
        assert all(edit.was == lines[edit.line - 1] for edit in result.mend.edits)
        assert set(result.lines) <= {edit.line for edit in result.mend.edits}


def test_a_loop_that_is_not_wanted_is_not_called_reversed(free):
    copy = edited(OWN, "    i = 0\n", "    i = 0\n    while i >= 0:\n        i = i + 1\n")
    assert kinds(result_of(free, copy)) == ["extra_statement"]
