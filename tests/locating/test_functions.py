"""A function is found by its name, by its heading, or by what it does."""

import pytest

from tests.locating.lab import (
    FIBONACCI,
    HARMONIC,
    RANK,
    TERMS,
    THRESHOLD,
    U,
    marked,
    passed,
    renamed,
    statuses,
)
from tests.support import QUEENS, edited, lost, mark, question

WRONG_U = edited(U, "range(n)", "range(n + 1)")
WRONG_FIBONACCI = edited(FIBONACCI, "range(n)", "range(n + 1)")


def all_called_f(*blocks):
    return [renamed(block, u="f", fibonacci="f", harmonique="f") for block in blocks]


@pytest.mark.parametrize("name", ["fibo", "Fibonacci", "fibonnaci", "g"])
def test_a_right_function_under_another_name_earns_its_points_with_a_note(lab, name):
    result = marked(lab, U, renamed(FIBONACCI, fibonacci=name), "def carre(x):\n    return x * x")
    assert (question(result, "fibonacci").status, result.score) == ("passed", 5)
    assert f"La fonction {name} (ligne 7) est notée à la place de fibonacci" in result.notes[0]


def test_a_recursive_one_and_a_lambda_are_found_too(lab):
    recursive = "def F(n):\n    return n if n < 2 else F(n - 1) + F(n - 2)"
    closed = "suite = lambda n: 3 * 1.5**n - 2"
    assert statuses(marked(lab, closed, recursive)) == passed("u", "fibonacci")


def test_a_local_variable_may_bear_the_name_that_was_asked_for(lab):
    terms = "def termes(n):\n    u = [f(k) for k in range(n + 1)]\n    return u"
    assert statuses(marked(lab, renamed(U, u="f"), terms)) == passed("u", "termes")


def test_each_f_is_the_one_that_was_last_defined_above(lab):
    blocks = all_called_f(U, THRESHOLD, TERMS, FIBONACCI, HARMONIC, RANK)
    expected = passed("u", "n", "termes", "fibonacci", "harmonique", "rang_harmonique")
    assert statuses(marked(lab, *blocks)) == expected


def test_so_it_is_when_they_all_bear_the_first_question_s_name(lab):
    blocks = U, renamed(FIBONACCI, fibonacci="u"), renamed(HARMONIC, harmonique="u")
    assert statuses(marked(lab, *blocks)) == passed("u", "fibonacci", "harmonique")


def test_under_its_heading_a_wrong_f_is_mended_in_the_student_s_words_and_charged_once(lab):
    recursive = "def f(n):\n    if n == 0:\n        return 1\n    return 1.5 * f(n - 1) + 2"
    result = marked(lab, "# 1)", recursive, "# 3)", renamed(TERMS, u="f", termes="g"))
    assert statuses(result) == {"u": "failed", "termes": "assisted"}
    [edit] = question(result, "u").mend.edits
    assert (edit.line, edit.was) == (5, "    return 1.5 * f(n - 1) + 2")
    assert edit.now == "    return 1.5 * f(n - 1) + 1"
    assert "def u" not in question(result, "u").mend.text


def test_a_wrong_heading_does_not_hide_a_right_answer(lab):
    first, second = all_called_f(FIBONACCI, HARMONIC)
    result = marked(lab, "# 6)", first, "# 5)", second)
    assert statuses(result) == passed("fibonacci", "harmonique")


@pytest.mark.parametrize("name", ["fibo", "f"])
def test_a_function_that_may_be_meant_for_the_question_but_fails_goes_to_the_teacher(lab, name):
    result = question(marked(lab, U, renamed(WRONG_FIBONACCI, fibonacci=name)), "fibonacci")
    assert (result.status, result.score, result.span) == ("to_review", 0, (7, 11))


def test_those_that_use_it_are_not_charged_for_it(lab):
    result = marked(lab, renamed(WRONG_U, u="f"), renamed(TERMS, u="f"))
    assert (question(result, "u").status, question(result, "termes").score) == ("to_review", 2)


def test_an_answer_under_its_own_name_is_not_replaced_by_a_better_one(lab):
    result = marked(lab, WRONG_FIBONACCI, renamed(FIBONACCI, fibonacci="essai"))
    assert question(result, "fibonacci").status == "failed"


@pytest.mark.parametrize("count", [2, 5, 200])
@pytest.mark.parametrize("heading", ["", "# 5)"])
def test_trying_many_functions_earns_nothing(lab, count, heading):
    tries = [
        renamed(edited(FIBONACCI, "range(n)", f"range(n + {shift})"), fibonacci=f"f{shift}")
        for shift in range(count)
    ]
    assert not question(marked(lab, U, heading, *tries), "fibonacci").is_right
    assert question(marked(lab, U, *tries[::-1]), "fibonacci").status == "to_review"


def test_a_function_is_still_there_once_its_name_is_given_to_a_number(lab):
    script = "u = 1\nn = 0\nwhile u <= 25:\n    u = 1.5 * u + 1\n    n = n + 1\nprint(f'{u} {n}')"
    assert statuses(marked(lab, U, script, TERMS)) == passed("u", "n", "termes")


def test_a_function_may_be_wrapped_under_its_own_name(lab):
    wrapped = "import functools\nfibonacci = functools.cache(fibonacci)"
    assert statuses(marked(lab, FIBONACCI, wrapped)) == passed("fibonacci")


@pytest.mark.parametrize(
    "aside", ['"""\n{}"""', "'''\n# essai\n{}'''", "# 5)\n#def F(n):\n#    return n"]
)
def test_an_answer_that_was_set_aside_goes_to_the_teacher(lab, aside):
    result = marked(lab, U, aside.format(FIBONACCI))
    assert statuses(result) == {"u": "passed", "fibonacci": "to_review"}


@pytest.mark.parametrize(
    "code",
    [
        "def fibonacci(n):\n    import absente\n    return absente.fibonacci(n)",
        "from absente import fib\ndef fibonacci(n):\n    return fib(n)",
        "from absente import *\ndef fibonacci(n):\n    return fib(n)",
    ],
)
def test_a_library_that_is_not_installed_here_sends_the_answer_to_the_teacher(lab, code):
    result = marked(lab, U, code)
    assert statuses(result) == {"u": "passed", "fibonacci": "to_review"}
    assert "importe absente" in question(result, "fibonacci").feedback


def test_the_imports_that_the_paper_assumes_need_not_be_typed(lab):
    assert statuses(marked(lab, U, "plt.plot([u(k) for k in range(11)])")) == passed("u", "X")


def test_a_helper_or_a_trial_call_leaves_the_other_questions_unanswered(lab):
    helper = "def suivant(x):\n    return 1.5 * x + 1"
    result = marked(lab, helper, edited(U, "1.5 * x + 1", "suivant(x)"), "print(u(6))")
    assert statuses(result) == passed("u")


def test_nested_answers_are_found_under_other_names(marker):
    copy = renamed(QUEENS, est_securisee="libre", backtracking_n_reines="resoudre")
    assert lost(mark(marker, copy)) == {}


def test_a_variable_that_a_later_question_changes_keeps_its_value_for_an_earlier_function(lab):
    first = "a = 1.5\n" + edited(U, "1.5", "a")
    result = marked(lab, first, TERMS, HARMONIC, RANK, "a = 5\nprint(rang_harmonique(a))")
    assert result.score == 8


def test_two_answers_that_are_each_under_the_other_s_heading_go_to_the_teacher(lab):
    first, second = all_called_f(FIBONACCI, HARMONIC)
    result = marked(lab, "# 1)", U, "# 3)", TERMS, "# 5)", second, "# 6)", first)
    assert [question(result, id).status for id in ("fibonacci", "harmonique")] == ["to_review"] * 2
