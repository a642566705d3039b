"""A script is marked on what it prints or draws, and ends where the next question starts."""

import json

import pytest

from grader.exercise.bank import Bank
from grader.marking.marker import Marker
from tests.locating.lab import (
    FIBONACCI,
    HARMONIC,
    PLOT,
    RANK,
    SUM,
    TABLE,
    TERMS,
    THRESHOLD,
    U,
    marked,
    passed,
    renamed,
    statuses,
)
from tests.support import edited, lost, mark, question, statement, write_exercise

PRINTS_THREE = edited(THRESHOLD, "<= 25", "<= 5")
OWN_THRESHOLD = renamed(THRESHOLD, n="k")
BLOCKS = U, OWN_THRESHOLD, TERMS, FIBONACCI + "print(fibonacci(5))", HARMONIC, RANK


@pytest.mark.parametrize("between", ["# Question 3", TERMS, ""])
def test_a_later_loop_that_prints_the_right_number_earns_a_wrong_script_nothing(lab, between):
    result = mark(lab, "\n".join([U, "# Question 2", PRINTS_THREE, between, TABLE]))
    assert (question(result, "n").status, question(result, "n").score) == ("failed", 0)


def test_nor_does_it_answer_a_question_that_was_skipped(lab):
    assert question(marked(lab, U, TABLE, TERMS), "n").score == 0


@pytest.mark.parametrize("later", ["n = 10\nprint(u(n))", renamed(SUM, k="n"), TABLE])
def test_a_right_script_is_not_undone_by_a_later_use_of_its_variable(lab, later):
    assert question(marked(lab, U, THRESHOLD, TERMS, later), "n").status == "passed"


@pytest.mark.parametrize(
    "heading",
    [
        "# 2)",
        "#2.",
        "# N°2",
        "# Question 2",
        "#### Q2 ####",
        '"""question n°2"""',
        "# %% 2/",
        "print('Q2')",
    ],
)
def test_under_its_heading_a_script_may_have_its_own_variables(lab, heading):
    assert statuses(marked(lab, U, heading, OWN_THRESHOLD)) == passed("u", "n")
    wrong = question(marked(lab, U, heading, edited(OWN_THRESHOLD, "<=", ">")), "n")
    assert wrong.status == "failed"
    assert "while u(k) > 25" in wrong.feedback


def test_with_no_heading_a_right_script_or_plot_is_known_by_what_it_does(lab):
    result = marked(lab, U, OWN_THRESHOLD, PLOT, renamed(SUM, S="somme"))
    assert statuses(result) == passed("u", "n", "X", "S")


def test_and_a_wrong_one_goes_to_the_teacher(lab):
    result = marked(
        lab, U, renamed(PRINTS_THREE, n="k"), TERMS, edited(PLOT, "11", "10"), FIBONACCI
    )
    assert [question(result, id).status for id in ("n", "X")] == ["to_review"] * 2


def test_a_script_may_be_a_function_that_is_called(lab):
    script = "def question2():\n" + "".join(f"    {line}\n" for line in THRESHOLD.splitlines())
    assert statuses(marked(lab, U, script, "question2()")) == passed("u", "n")


def test_a_trial_call_that_happens_to_print_the_number_is_not_the_script(lab):
    result = marked(lab, U, HARMONIC, RANK, "print(rang_harmonique(2.4))")
    assert question(result, "n").score == 0


@pytest.mark.parametrize("heading", ["", "# 2)"])
def test_trying_several_scripts_earns_nothing(lab, heading):
    tries = [edited(OWN_THRESHOLD, "25", bound) for bound in ("15", "25", "40")]
    assert question(marked(lab, U, heading, *tries), "n").status == "to_review"


def test_a_script_that_asks_for_its_data_goes_to_the_teacher(lab):
    script = "seuil = float(input())\n" + edited(OWN_THRESHOLD, "25", "seuil")
    assert question(marked(lab, U, "# 2)", script), "n").status == "to_review"


@pytest.mark.parametrize(
    ("answer", "status"),
    [
        ("# 9)\nreponse = 21", "passed"),
        ("# 9)\nprint(21)", "passed"),
        ("# 9)\nreponse = 20", "failed"),
        ("# 9) 21 chiffres", "to_review"),
        ("# F100 a 21 chiffres", "to_review"),
        ("a = 20\nb = 21\nc = 22", "to_review"),
        ("# 9)\nprint(len(str(fibonacci(100))))", "to_review"),
        ("# 9)\n# 21", "to_review"),
        ("# 9)\nc = 0\nwhile 10**c < fibonacci(100):\n    c += 1\nprint(c)", "to_review"),
        ("# 9)\nrang = 100\n# 21 chiffres", "to_review"),
        ("# 9) pas trouvé", "unanswered"),
    ],
)
def test_a_short_answer_needs_its_name_or_its_heading(lab, answer, status):
    assert question(marked(lab, FIBONACCI, answer), "nb_chiffres").status == status


def test_a_notebook_has_its_headings_in_text_cells_and_shows_the_last_value_of_a_cell(lab):
    cells = [
        {"cell_type": "code", "source": U},
        {"cell_type": "markdown", "source": "## Question 2\nOn cherche le rang."},
        {"cell_type": "code", "source": edited(OWN_THRESHOLD, "print(k)", "k  # le rang")},
        {"cell_type": "markdown", "source": "**4)**"},
        {"cell_type": "code", "source": "%pylab inline\nplot([u(k) for k in arange(10)])"},
    ]
    result = marked(lab, json.dumps({"cells": cells}), name="tp.ipynb")
    assert statuses(result) == {**passed("u", "n"), "X": "failed"}


TWO_SCRIPTS = """
    n = 0
    while 2**n < 50:  # blank
        n = n + 1
    print(n)

    n = 1
    total = 0
    while total < 20:  # blank
        total = total + n
        n = n + 1
    print(total)
    """
CHECKS = """
    import pytest

    @pytest.mark.question("n")
    def test_rang(student, reference):
        assert student.n == reference.n == 6

    @pytest.mark.question("total")
    def test_total(student):
        assert student["total"].run().output == "21\\n"
    """


@pytest.fixture(scope="module")
def two_scripts(tmp_path_factory):
    files = {"statement": statement("n", "total"), "solution": TWO_SCRIPTS, "hidden": CHECKS}
    bank = write_exercise(tmp_path_factory.mktemp("banque"), "essai", **files)
    with Marker(Bank.open(bank).load("essai")) as marker:
        yield marker


def test_two_scripts_of_a_solution_that_share_a_name_each_stay_in_their_place(two_scripts):
    first, second = (q.listing().blanked().strip() for q in two_scripts.exercise.questions)
    assert first == "n = 0\nwhile ____:\n    n = n + 1\nprint(n)"
    assert second.startswith("n = 1\ntotal = 0\nwhile ____:")
    assert lost(mark(two_scripts, two_scripts.exercise.solution)) == {}
    assert set(lost(mark(two_scripts, two_scripts.exercise.code())).values()) == {"unanswered"}


@pytest.mark.parametrize(("old", "id"), [("< 50", "n"), ("< 20", "total")])
def test_and_each_is_marked_and_mended_apart(two_scripts, old, id):
    copy = edited(two_scripts.exercise.solution, old, "> 3")
    result = mark(two_scripts, copy)
    assert lost(result) == {id: "failed"}
    assert ["> 3" in edit.was for edit in question(result, id).mend.edits] == [True]


def test_a_check_that_reads_the_variable_gets_the_value_that_is_printed(two_scripts):
    script = "# 1)\nk = 0\nwhile 2**k < 50:\n    k += 1\nprint('rang', k, 'puissance', 2**k)"
    assert question(mark(two_scripts, script), "n").status == "passed"


def test_exercises_that_gather_several_questions_are_not_taken_for_them(lab):
    own = [renamed(block, u="f", termes="g", fibonacci="h", harmonique="i") for block in BLOCKS]
    result = marked(lab, "# Exercice 1", *own[:3], "# Exercice 2", own[3], "# Exercice 3", *own[4:])
    expected = passed("u", "n", "termes", "fibonacci", "harmonique", "rang_harmonique")
    assert statuses(result) == expected


def test_one_line_that_computes_and_is_printed_is_a_script_and_not_a_short_answer(tmp_path):
    hidden = (
        "import pytest\nfrom grader.checks import prints_numbers\n@pytest.mark.question('P')\n"
        "def test_puissance(student):\n    prints_numbers(student['P'].run(), [729])"
    )
    files = {"statement": statement("P"), "solution": "P = pow(3, 6)\nprint(P)", "hidden": hidden}
    with Marker(Bank.open(write_exercise(tmp_path, "essai", **files)).load("essai")) as marker:
        assert lost(mark(marker, "a = 3\nb = pow(a, 6)\nprint('Résultat :', b)")) == {}


@pytest.mark.parametrize(
    ("script", "status"),
    [
        (edited(THRESHOLD, "n + 1\n", "n + 1\n    print(n)\n"), "passed"),
        (edited(THRESHOLD, "n + 1\n", "n + 1\n    print(n)\n", "25", "60"), "to_review"),
        ("for k in range(10):\n    if u(k) > 25:\n        print(k)\n        break", "passed"),
        ("for k in range(10):\n    if u(k) > 25:\n        print(k)", "to_review"),
        ("a = float(input())\n" + edited(THRESHOLD, "25", "a"), "to_review"),
    ],
)
def test_the_result_must_not_be_one_of_many_numbers_nor_wait_for_the_keyboard(lab, script, status):
    assert question(marked(lab, U, "# 2)", script), "n").status == status


def test_a_trial_call_under_another_heading_answers_nothing(lab):
    result = marked(lab, U, "# 2) pas trouvé", "# 3)", TERMS, "print(len(termes(5)))")
    assert question(result, "n").score == 0


def test_a_figure_that_is_saved_and_closed_was_drawn(lab):
    plot = edited(PLOT, "plt.show()", "plt.savefig('u.png')\nplt.close()")
    assert question(marked(lab, U, "# 4)", plot), "X").status == "passed"


@pytest.mark.parametrize(("start", "status"), [(1, "passed"), (0, "to_review")])
def test_values_that_are_printed_one_by_one_count_if_there_is_no_other(tmp_path, start, status):
    solution = "carres = [k * k for k in range(1, 4)]  # blank\nprint(carres)  # blank\n"
    hidden = """
        import pytest
        from grader.checks import prints_numbers

        @pytest.mark.question("carres")
        def test_carres(student):
            prints_numbers(student["carres"].run(), [1, 4, 9])
        """
    write_exercise(tmp_path, "tp", statement=statement("carres"), solution=solution, hidden=hidden)
    copy = f"# 1)\nfor n in range({start}, 10):\n    if n**0.5 % 1 == 0:\n        print(n)\n"
    with Marker(Bank.open(tmp_path).load("tp")) as marker:
        assert question(mark(marker, copy), "carres").status == status


def test_a_drawing_that_python_refuses_is_not_called_unanswered(lab):
    broken = "# partie 3 question 2\nx = range(11)\ny = termes(10)\nplt.plot(x, y\nplt.show()\n"
    [drawing] = statuses(marked(lab, U, TERMS, PLOT)).keys() - {"u", "termes"}
    assert drawing in statuses(marked(lab, U, THRESHOLD, TERMS, broken))


def test_a_heading_with_no_hash_is_no_mistake_of_the_script_below_it(lab):
    result = marked(lab, U, "Question 2 :", PRINTS_THREE)
    assert "Question" not in question(result, "n").feedback
    assert not [note for note in result.notes if "syntaxe" in note]


@pytest.mark.parametrize("script", ["print(f(3))", "s = f(3)\nprint(s)"])
def test_a_short_answer_and_the_trial_call_below_it_are_not_lost(tmp_path, script):
    function = "def f(n):\n    return 2**n\n"
    solution = function + "u2 = 4\ns = 1\nfor k in range(3):\n    s = 2 * s\nprint(s)\n"
    checks = {"f": "student.f(5) == 32", "u2": "student.u2 == 4", "s": "student.s == 8"}
    hidden = "import pytest\n" + "".join(
        f"@pytest.mark.question('{name}')\ndef test_{name}(student):\n    assert {check}\n"
        for name, check in checks.items()
    )
    write_exercise(tmp_path, "tp", statement=statement(*checks), solution=solution, hidden=hidden)
    with Marker(Bank.open(tmp_path).load("tp")) as marker:
        found = statuses(mark(marker, f"{function}u2 = 4\n{script}\n"))
    assert found["u2"] == "passed" and ("s" in found or "s =" not in script)
