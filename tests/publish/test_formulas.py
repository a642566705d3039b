"""A formula comes out right, or is refused with its line."""

import re
import unicodedata
from pathlib import Path

import pytest

from grader.markup.formula import Formula
from grader.markup.macros import Macros
from grader.markup.typst_math import typst_math

HERE = Path(__file__).parent
FORMULAS = (HERE / "formulas.txt").read_text(encoding="utf-8").splitlines()
# Line for line, the Typst whose pages were looked at. Look again before changing it.
SEEN = (HERE / "formulas.typ").read_text(encoding="utf-8").splitlines()


def converted(latex):
    return typst_math(Formula.read(latex, Macros(), display=True))


@pytest.mark.parametrize(
    ("latex", "seen"), list(zip(FORMULAS, SEEN, strict=True)), ids=range(len(SEEN))
)
def test_a_formula_is_converted_as_it_was_seen_and_loses_no_letter(latex, seen):
    assert f"$ {converted(latex)} $" == seen
    printed = re.sub(r"\\u\{(\w+)\}", lambda code: chr(int(code[1], 16)), seen)
    tree = Formula.read(latex, Macros(), display=True).tree
    # Operators are left out: Unicode counts the accent ˆ as a letter.
    written = "".join(node.text or "" for node in tree.iter() if node.tag != "mo")
    letters = {unicodedata.normalize("NFKC", c) for c in written if c.isalnum()}
    assert letters <= set(unicodedata.normalize("NFKC", printed))


def test_every_formula_is_set_inline_and_displayed_with_no_missing_glyph(teacher):
    teacher.exercise("\n\n".join(f"${latex}$ et $${latex}$$" for latex in FORMULAS))
    assert teacher.prints("seuil", format="pdf").startswith(b"%PDF")
    assert teacher.prints("seuil").count("<math") == 2 * len(FORMULAS) + 1  # and one tag


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"\text{si $n$ est pair}", r"\text{si }n\text{ est pair}"),
        (r"a \\ b", r"\begin{gathered} a \\ b \end{gathered}"),
        (r"\begin{cases} a \\[2pt] b \end{cases}", r"\begin{cases} a \\ b \end{cases}"),
        (r"\begin{align*} a &= b \end{align*}", r"\begin{aligned} a &= b \end{aligned}"),
        (r"x \in ]-1, 0[", r"x \in \mathopen]-1, 0\mathclose["),
        (r"[\![1, n]\!] \subset \N", r"\llbracket 1, n \rrbracket \subset \mathbb{N}"),
    ],
)
def test_what_teachers_write_means_what_it_means_in_latex(written, meant):
    assert converted(written) == converted(meant)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("Un\n$a$ et $\\foo$", 5, "\\foo est inconnue"),
        ("$$\na +\n\\foo\n$$", 6, "\\foo est inconnue"),
        ("Un\n\n| a |\n|---|\n| $\\foo$ |", 8, "\\foo est inconnue"),
        ("Un\ndeux $a + b", 5, "n'est pas refermée"),
        ("$\\frac{1}{2$ puis $b$", 4, "n'est pas refermée"),
        ("$$a\n\nb$$", 4, "n'est pas refermée"),
        ("$p = 5 % + 1$", 4, "pourcentage"),
        ("$\\left( a$", 4, "n'est pas comprise"),
        ("$\\xcancel{a}$", 4, "ne peut pas être imprimée"),
        ("Un\n\\textbf{mot}", 5, "en dehors d'une formule"),
        ("Un\ndeux 漢", 5, "U+6F22"),
        ("Un\n$\\text{漢}$", 5, "U+6F22"),
    ],
)
def test_a_slip_is_refused_with_its_line(teacher, text, line, words):
    teacher.exercise(text)
    message = teacher.is_refused("seuil")
    assert f"statement.md, ligne {line} :" in message and words in message


def test_pdflatex_is_given_nothing_that_it_would_misprint(teacher):
    teacher.exercise("La reine ♛.")
    assert "ligne 4 : pdflatex" in teacher.is_refused("seuil", "--format", "tex")
    teacher.exercise("$\\mathbb{1}_A$")
    assert "\\mathbb{1}" not in teacher.prints("seuil", format="tex")


def test_dollars_bars_and_signs_are_read_as_they_were_meant(teacher):
    teacher.exercise("5 $ et 6 $ ; \\$.\n\n| a | b |\n|-|-|\n| $|x|$ | c |\n\nSoit\n$$\nx\n+ y\n$$")
    page = teacher.prints("seuil")
    assert "<p>5 $ et 6 $\u202f; $.</p>" in page and "<ul>" not in page
    assert re.search(r"<td[^>]*><math>.*x.*</math></td><td[^>]*>c</td>", page)
    assert '<math display="block"><mi>x</mi><mo>+</mo><mi>y</mi></math>' in page


def test_the_macros_of_a_bank_are_expanded(teacher):
    teacher.writes("exercises/macros.tex", "\\newcommand{\\E}[1]{\\mathbb{E}(#1)}")
    teacher.exercise("$\\E{X}$")
    assert "\\(\\mathbb{E}(X)\\)" in teacher.prints("seuil", format="tex")
    assert "<mi>𝔼</mi>" in teacher.prints("seuil")
