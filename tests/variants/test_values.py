"""`# vary` and `<<NAME>>`: what is read, drawn and typeset."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from grader.errors import ExerciseError
from grader.exercise.bank import Bank
from grader.exercise.model import Variant
from grader.exercise.variants import drawing
from grader.exercise.variants.filling import Filler
from grader.exercise.variants.parameters import read_parameters
from tests.support import SEUIL, edited, text, write_exercise
from tests.variants.suite import SUITE, suite_bank, values_of

PATH = Path("solution.py")


def parameters(source):
    return read_parameters(text(source), PATH)


def filler(**values):
    found = parameters("".join(f"{name} = {v!r}  # vary: [{v!r}]\n" for name, v in values.items()))
    return Filler(found, found.default)


@pytest.mark.parametrize(
    ("written", "a", "expected"),
    [
        ("$2x + <<A>>$", -3, "$2x - 3$"),
        ("$2x - <<A>>$", -3, "$2x + 3$"),
        ("$2x + <<A>> = 4$", 0, "$2x = 4$"),
        ("$y = <<A>>x + 2$", 1, "$y = x + 2$"),
        (r"$y = <<A>>\,u_n + 2$", -1, "$y = -u_n + 2$"),
        ("$y = <<A>>x^2 + 2$", 0, "$y = 2$"),
        ("$y = <<A>>x$", 0, "$y = 0$"),
        ("$y = x^2 + <<A>>u_{n+1} - 2$", 0, "$y = x^2 - 2$"),
        ("$x + <<A>>(y - 1)$", -1, "$x - (y - 1)$"),
        (r"$x \leq -<<A>>$", -2, r"$x \leq 2$"),
        (r"$x \leq <<A>>y$", 1, r"$x \leq y$"),
        ("$-<<A>>$", -2, "$2$"),
        ("$<<A>>^n$", -2, "$(-2)^n$"),
        (r"$n \times <<A>>$", -2, r"$n \times (-2)$"),
        ("$x^<<A>>$", 12, "$x^{12}$"),
        ("$x^{<<A>>} + 1$", 1, "$x + 1$"),
        (r"$\sum_{k=0}^{<<A>>} k$", 1, r"$\sum_{k=0}^{1} k$"),
        (r"$\int_0^1 <<A>>t$", 3, r"$\int_0^1 3t$"),
        ("$4<<A>><<A + 1>>$", -3, r"$4 \times (-3) \times (-2)$"),
        ("$(x + 1)<<A>>$", -3, "$(x + 1)(-3)$"),
        (r"$\cos <<A>>x + 1$", -3, r"$\cos(-3x) + 1$"),
        (r"$\sin x + <<A>>\cos x$", 0, r"$\sin x$"),
        (r"$2 + <<A>>(x + 1)\sqrt{x}$", 0, "$2$"),
        (r"$<<A>>\frac{1}{2}$", 3, r"$3 \times \frac{1}{2}$"),
        ("$|x - <<A>>|$", 1, "$|x - 1|$"),
        (r"$a \text{ et } <<A>>$", -1, r"$a \text{ et } -1$"),
        ("`x / <<Fraction(A, 3)>>`", 2, "`x / (2/3)`"),
        ("$2<<A>>$", 3, r"$2 \times 3$"),
        (r"$<<A>>\,\text{cm}$", 1, r"$1\,\text{cm}$"),
        ("$p = <<3 * A>>$", 0.1, "$p = 0{,}3$"),
        ("$x + <<Fraction(1, A)>>$", -4, r"$x - \frac{1}{4}$"),
        ("$<<A>>$", [[1, 2], [3, 4]], r"$\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}$"),
        ("On a u + <<A>>, soit <<A>>.", -0.5, "On a u − 0,5, soit −0,5."),
        ("- <<A>> degrés", -2, "- −2 degrés"),
        ("le <<A>>e terme de <<A>>x", 1, "le 1e terme de x"),
        ("`f(2 + <<A>>)`", -0.5, "`f(2 - 0.5)`"),
        ("À <<A>>, `'<<A>>'`", "Nîmes", "À Nîmes, `'Nîmes'`"),
        ("```python\nprint(A, <<A + 1>>)\n```", 4, "```python\nprint(4, 5)\n```"),
        ("`x << 2 >> 1` et << A >>", 4, "`x << 2 >> 1` et 4"),
    ],
)
def test_a_statement_stays_well_typeset(written, a, expected):
    assert filler(A=a).markdown(written, PATH) == expected


TERMS = st.sampled_from(["A", "B", "x", "3", "(A)", "-B", "A ** 2", "abs(B)"])
OPERATORS = st.sampled_from([" + ", " - ", "-", " * ", " // ", " % "])


@given(
    st.lists(st.tuples(OPERATORS, TERMS), max_size=4), TERMS, *[st.sampled_from([-7, -2, 5])] * 2
)
def test_code_keeps_its_value(rest, first, a, b):
    code = first + "".join(operator + term for operator, term in rest)
    filled = filler(A=a, B=b).code(code)[0]
    assert eval(filled, {"x": 11}) == eval(code, {"x": 11, "A": a, "B": b})
    assert "A" not in filled and "B" not in filled


def test_no_name_is_left_in_strings_and_comments():
    code = "print(f'{VILLE} : {len(VILLE)}', \"<<VILLE>>\", o.VILLE)  # pour VILLE"
    expected = 'print(f\'Pau : {len("Pau")}\', "Pau", o.VILLE)  # pour Pau'
    assert filler(VILLE="Pau").code(code)[0] == expected


def test_a_blank_inside_a_string_follows_its_text():
    code = "q = 'v = <<A>> AND n > <<A>> ORDER'"
    found, [blank] = filler(A=7).code(code, [(code.index("n >"), code.index(" ORDER"))])
    assert found[slice(*blank)] == "n > 7"


def test_a_sign_stays_outside_a_blank():
    found, blanks = filler(A=-3).code("u = u + A", [(8, 9)])
    assert (found, blanks) == ("u = u + (-3)", [(8, 12)])


def test_values_depend_on_one_another_and_a_condition_rules_some_out():
    found = parameters("""
        A = 1  # vary: 1, 2, 3
        B = 2  # vary: range(A + 1, 5)
        assert A + B != 5  # vary
        def double(x):
            return 2 * x
        C = double(B)  # vary
        L = [1, 2]  # vary: [A, B]
        """)
    assert [list(variant.as_dict().values()) for variant in drawing.all_or_none(found, 9)] == [
        [1, 2, 4, [1, 2]],
        [1, 3, 6, [1, 3]],
        [2, 4, 8, [2, 4]],
        [3, 4, 8, [3, 4]],
    ]
    assert all(found.numbered(each.code) == each for each in drawing.draws(found, "x"))
    assert found.numbered("1-1-AAA") is None


@pytest.mark.parametrize("count", [3, 12, 30])
def test_no_variant_serves_twice_while_one_is_left(count):
    found = parameters("A = 1  # vary: range(4)\nB = 'a'  # vary : 'a', 'b', 'c'\n")
    uses = Counter(drawing.dealt(found, "", [f"élève {n}" for n in range(count)]))
    assert len(uses) == min(count, 12) and max(uses.values()) - min(uses.values()) <= 1


def test_a_huge_choice_is_never_listed():
    found = parameters("A = 1  # vary: range(10**12)\nB = 1  # vary: range(10**12)\n")
    assert len(set(drawing.dealt(found, "", list("abcdef")))) == 6
    assert drawing.all_or_none(found, 200) is None and len(drawing.extremes(found)) == 4


def test_a_name_gives_the_same_variant_however_it_is_written_and_in_every_release(tmp_path):
    bank = suite_bank(tmp_path)
    for name in ("Léa Le-Gall", "LE GALL Lea", "lea_le_gall", "Léa Le Gall (12)"):
        assert values_of(bank, name) == {"DEBUT": 7, "RAISON": 2, "PAS": -3}


def test_a_stored_variant_keeps_its_values_when_the_choices_change():
    found = parameters("A = 1  # vary: 1, 2\nB = A + 1  # vary\nC = 5  # vary: 5, 6\n")
    stored = Variant("7-XYZ", (("A", "9"), ("B", "0")))
    assert Filler(found, stored).variant.as_dict() == {"A": 9, "B": 10, "C": 5}


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("solution", "vary: 2, 3, 5, 7", "vary 2, 3", "ligne 3 : il manque deux points"),
        ("solution", "2, 3, 5, 7", "2; 3", "ligne 3 : les valeurs « 2; 3 » ne se lisent pas"),
        ("solution", "2, 3, 5, 7", "range(0)", "ligne 3 : RAISON n'a pas de valeurs"),
        ("solution", "2, 3, 5, 7", "'a', 'b'", "ligne 3 : 'a' n'est pas de la même sorte"),
        ("solution", "2, 3, 5, 7", "range(DEBU)", "ligne 3 : DEBU n'est pas .* « DEBUT »"),
        ("solution", "2, 3, 5, 7", "range(PAS)", "ligne 3 : .*NameError"),
        ("solution", "2, 3, 5, 7", "[object()]", "ligne 3 : .* ne peut pas être un paramètre"),
        ("solution", "!= DEBUT", "== DEBUT", "ligne 5 : les valeurs du corrigé"),
        ("solution", "return u", "return u  # vary: 1, 2", "ligne 12 : « # vary » se met"),
        ("solution", "terme(n)", "terme(n, PAS=1)", "ligne 8 : PAS est un paramètre"),
        (
            "solution",
            "u2 = RAISON * (",
            "u2 = 3  # vary: 3, 4\n        (",
            "ligne 15 : u2 est le nom",
        ),
        ("statement", "par <<RAISON>>", "par <<RAISONS>>", "ligne 10 : RAISONS n'est pas .*RAISON"),
        ("solution", "2, 3, 5, 7", "0,5, 1,5", "ligne 3 : les valeurs « 0,5, 1,5 » ne se lisent"),
        ("statement", "<<PAS>>", "<<PAS^2>>", "ligne 4 : .*une puissance s'écrit"),
        ("statement", "<<PAS>>", "<<terme>>", "ligne 4 : .*ni un nombre"),
        ("statement", "<<PAS>>", "<<PAS +>>", "ligne 4 : « PAS \\+ » n'est pas une expression"),
    ],
)
def test_a_bad_marker_or_name_is_told_with_its_line(tmp_path, file, old, new, said):
    bank = suite_bank(tmp_path, **{file: edited(SUITE[file], old, new)})
    with pytest.raises(ExerciseError, match=said):
        Bank.open(bank).load("suite")


def test_an_exercise_with_no_marker_is_read_as_before(tmp_path):
    files = {
        "statement": SEUIL["statement"] + "<<DEBUT>>",
        "solution": edited(SEUIL["solution"], "n + 1", "n + 1  # vary the step"),
    }
    exercise = Bank.open(write_exercise(tmp_path, "seuil", **files)).load("seuil")
    assert exercise.variant is None
    assert "<<DEBUT>>" in exercise.questions[0].wording["complete"].markdown
