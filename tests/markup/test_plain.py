"""A statement read in the comments of a skeleton, in a terminal, or in a notebook."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader.errors import ExerciseError
from grader.exercise.bank import Bank
from grader.exercise.skeleton import notebook, script
from grader.markup.macros import Macros
from grader.markup.plain import plain_text, without_figures
from grader.messages import Language


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"u_{n+1} \geqslant 2u_n - 1", "u_{n+1} ≥ 2u_n - 1"),
        (r"k \in \llbracket 0, n-1 \rrbracket", "k ∈ ⟦0, n - 1⟧"),
        (r"\frac{1}{n(n+1)} + \frac{a+b}{2n}", "1/(n(n+1)) + (a+b)/(2n)"),
        (r"\frac{1}{2}x^2 + \frac{\ln(n)}{n!}", "(1/2)x² + ln(n)/n!"),
        (r"\sum_{k=0}^n \binom{n}{k} p^k", "∑_{k=0}^n binom(n, k)p^k"),
        (r"x \in ]-1, 0{,}5[ \subset \R", "x ∈ ]-1, 0,5[ ⊂ ℝ"),
        (r"\mathbb{E}(X) = \sqrt{2\pi}", "E(X) = √(2π)"),
        (r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}", "(1, 2 ; 3, 4)"),
        (r"\inconnue + 1 \leqslant n", r"\inconnue + 1 ≤ n"),
        (r"\left( a", r"\left( a"),
    ],
)
def test_a_formula_is_readable(latex, text):
    assert plain_text(f"${latex}$") == text


def test_a_displayed_system_takes_several_lines():
    latex = r"f(x) = \begin{cases} -x & \text{si $x < 0$} \\ 0 & \text{sinon} \end{cases}"
    assert plain_text(f"Soit $${latex}$$").split("\n") == [
        "Soit",
        "",
        "    f(x) = ⎧ -x   si x < 0",
        "           ⎩ 0    sinon",
    ]


def test_lines_are_wrapped_but_not_inside_a_formula_or_before_a_colon():
    assert plain_text("Soit donc $a + b$ ainsi :\n*fin*", 12) == "Soit donc\na + b\nainsi : fin"


def test_lists_tables_and_code_keep_their_shape():
    markdown = "1. un\n   - a\n\n| $|x|$ | b |\n|-|-|\n| 1 | 22 |\n\n```python\nif a:\n    b\n```"
    assert plain_text(markdown) == (
        "1. un\n   - a\n\n    |x| | b\n    ----+---\n    1   | 22\n\n    if a:\n        b"
    )


FIGURES = """\
Avant `{python} f(1)`.

![La liste `[1]`](f.py#g){width=40%}

```python output
print(1)
```

```python run
print("![a](b) $\\R$")
```
"""


def test_figures_and_computed_output_are_left_out():
    assert plain_text(FIGURES) == 'Avant ….\n\n    print("![a](b) $\\R$")'
    kept = [line for line in without_figures(FIGURES).split("\n") if line]
    assert kept == ["Avant ….", "```python", 'print("![a](b) $\\R$")', "```"]


PIECES = r"$ $$ \frac \sqrt \left( \right) { } ^ _ & \\ \begin{cases} \end{cases} \text x 1 ' \foo"
MORE = r"\begin{array}{c} \end{array} \hline \overline \tag | - ` * \R \binom \hspace{1cm} \not"


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from([*PIECES.split(), *MORE.split(), " ", "\n"]), max_size=8))
def test_no_text_makes_it_fail(pieces):
    markdown = f"Début $${''.join(pieces)}$$"
    assert plain_text(markdown).startswith("Début") and without_figures(markdown).startswith(
        "Début"
    )


@pytest.fixture
def bank(tmp_path):
    (tmp_path / "exercises/e").mkdir(parents=True)
    return tmp_path


def test_the_macros_of_a_bank_reach_the_skeleton_and_the_notebook(bank):
    (bank / "exercises/macros.tex").write_text(
        "\\usepackage{amsmath} % \\newcommand{\\rg}{faux}\n"
        "\\newcommand*{\\entiers}[2][1]{\\llbracket #1, #2 \\rrbracket}\n"
        "\\DeclareMathOperator{\\rg}{rg}\n\\def\\abs#1{|#1|}\\renewcommand\\R{\\mathbf R}",
        encoding="utf-16",
    )
    (bank / "exercises/e/statement.md").write_text(
        "---\ntitle: E\n---\n### Question {#q written}\n"
        "$\\abs{x} = \\rg A \\in \\entiers n$, $\\entiers[0]{p}$",
        encoding="utf-8",
    )
    exercise = Bank.open(bank).load("e")
    assert "# |x| = rg A ∈ ⟦1, n⟧, ⟦0, p⟧" in script(exercise, Language())
    assert r"$|x| = \\operatorname{rg} A \\in [\\![ 1, n ]\\!]$" in notebook(exercise, Language())
    assert Macros.of(bank).expand(r"\R^2 \Rightarrow") == r"\mathbf R^2 \Rightarrow"


def test_bad_macros_are_named(bank):
    path = bank / "exercises/macros.tex"
    path.write_text("\n\\newcommand{\\a}{\\frac{1}{2}", encoding="utf-8")
    with pytest.raises(ExerciseError, match=r"macros\.tex, ligne 2"):
        Macros.of(bank)
    path.write_text("\\def\\a{x\\a}\\def\\b#1{#1}", encoding="utf-8")
    with pytest.raises(ExerciseError, match="sans fin"):
        Macros.of(bank).expand(r"\a")
    with pytest.raises(ExerciseError, match="manque un argument"):
        Macros.of(bank).expand(r"{\b}")
