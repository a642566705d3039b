"""A teacher prints statements, corrections and exams."""

import html
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from grader.exercise.bank import BUILT_IN, Bank
from grader.exercise.exam import Exam
from grader.exercise.model import LEVELS
from grader.exercise.skeleton import script
from grader.messages import Language

AWKWARD = 'A # $ _ < \\ " {{ 1+1 }} << 2+2 >> <b> & #emph[x]'

SECRETS = {
    "exercises/cache/statement.md": """\
---
title: Cache
---
### Question {#premier}
Compléter.

::: hint
secretindice
:::

### Question {#requete}
Compléter.

### Question {#valeur}
Combien ?

### Question {#second}
Compléter.
""",
    "solutions/cache/solution.py": '''\
DONNEES = [3, 1]


def premier(x):
    secretcorps = 1
    return x + secretretour  # blank


requete = """
SELECT nom FROM t WHERE secretfiltre
"""  # blank: secretfiltre

valeur = "secretvaleur"  # blank


def second(x):
    # secretcommentaire
    return premier(x) + DONNEES[secretentier]
''',
    "solutions/cache/correction.md": "### Question {#premier}\nsecretexplication",
}


def text_of(page):
    return html.unescape(re.sub(r"(?s)<style>.*</style>|<[^>]*>", "", page))


@pytest.fixture
def everything_printed(teacher, typst_sources):
    """All that could be read in the three formats, their sources and their attachments."""

    def printed(*words):
        page, latex = teacher.prints(*words), teacher.prints(*words, format="tex")
        pdf = teacher.streams(teacher.prints(*words, format="pdf"))
        return {"html": page, "tex": latex, "typst": typst_sources[-1], "pdf": pdf}

    for name, content in SECRETS.items():
        teacher.writes(name, content)
    return printed


@pytest.mark.parametrize(("level", "given"), [("complete", {"secretcorps"}), ("write", set())])
def test_no_hidden_fragment_is_in_a_statement(everything_printed, level, given):
    for place, text in everything_printed("cache", "--level", level, "--space").items():
        assert set(re.findall(r"secret[a-z]+", text)) == given, place


def test_the_same_search_finds_every_fragment_in_a_correction(everything_printed):
    secrets = set(re.findall(r"secret[a-z]+", "".join(SECRETS.values()))) - {"secretindice"}
    printed = everything_printed("cache", "--correction")
    for place in ("html", "tex", "typst"):
        assert set(re.findall(r"secret[a-z]+", printed[place])) == secrets, place


def test_a_question_left_out_of_an_exam_gives_nothing_away(everything_printed, teacher):
    exam = 'title = "DS"\n[[exercises]]\nslug = "cache"\nquestions = ["second"]'
    for place, text in everything_printed(teacher.writes("ds.toml", exam)).items():
        assert not re.findall(r"secret[a-z]+", text), place
        assert "DONNEES" in text, place


@pytest.mark.parametrize("level", LEVELS)
def test_n_reines_has_its_skeleton_attached_and_no_line_of_an_answer(teacher, level):
    exercise = Bank.open(BUILT_IN).load("n_reines")
    pdf = teacher.streams(teacher.prints("n_reines", "--level", level, format="pdf"))
    page = text_of(teacher.prints("n_reines", "--level", level))
    assert script(exercise, Language(), level) in pdf
    for question in exercise.questions:
        listing = question.listing(level)
        assert listing.blanked("." * 10).strip() in page
        for line in set(listing.filled().split("\n")) - set(exercise.code(level).split("\n")):
            assert line not in page and line not in pdf


def test_the_wording_follows_the_level(teacher):
    teacher.exercise()
    assert "Compléter seuil(a)" in text_of(teacher.prints("seuil"))
    assert "Écrire seuil(a)" in text_of(teacher.prints("seuil", "--level", "write"))
    assert {path.name for path in teacher.out.iterdir()} == {"seuil.html", "seuil-a-ecrire.html"}


def test_points_and_room_are_printed_only_on_request(teacher):
    teacher.exercise()
    bare, full = teacher.prints("seuil"), teacher.prints("seuil", "--points", "--space")
    for mark in ("2\xa0points", '<div class="room">', "Nom et prénom"):
        assert mark in full and mark not in bare


def test_the_second_half_of_a_function_goes_on_with_the_line_numbers(teacher):
    listings = re.findall(r"(?s)<pre.*?</pre>", teacher.prints("n_reines"))
    first, second = (re.findall(r'data-line="(\d+)"', listing) for listing in listings[3:5])
    assert (first[0], int(second[0])) == ("1", len(first) + 1)


def test_a_correction_sets_off_the_blanks_and_explains(teacher):
    teacher.exercise(correction="Avant.\n\n### Question {#seuil}\nOn double.\n\n## Et après\nFin.")
    page = teacher.prints("seuil", "--correction")
    assert [text_of(m) for m in re.findall("<mark>.*?</mark>", page)] == ["u < a", "2 * u + 1"]
    order = ["Une suite.", "Avant.", "(2\xa0points)", "return n", "On double.", "Et après", "Fin."]
    places = [text_of(page).index(words) for words in order]
    assert places == sorted(places)


def test_an_explanation_of_no_question_is_refused(teacher):
    teacher.exercise(correction="\n### Question {#seuils}\nOn double.")
    message = teacher.is_refused("seuil", "--correction")
    assert "correction.md, ligne 2" in message and "« seuil » ?" in message


def test_a_title_stays_text_in_the_three_formats(teacher, typst_sources):
    teacher.exercise(title=AWKWARD)
    assert f"<h1>{html.escape(AWKWARD).replace('&quot;', '&#34;')}</h1>" in teacher.prints("seuil")
    assert (
        r"A \# \$ \_ \textless{} \textbackslash{} \textquotedbl{} \{\{ 1+1 \}\}"
        in teacher.prints("seuil", format="tex")
    )
    pdf = teacher.streams(teacher.prints("seuil", format="pdf"))
    title = re.search(r"(?s)<dc:title>.*?<rdf:li[^>]*>(.*?)</rdf:li>", pdf)[1]
    assert html.unescape(title) == AWKWARD


def test_a_statement_builds_from_the_handed_out_folder_alone(teacher):
    shutil.copytree(BUILT_IN / "exercises/n_reines", teacher.folder / "exercises/n_reines")
    assert "solution.py" in teacher.is_refused("n_reines", "--correction")
    page = teacher.prints("n_reines")
    assert page.count("<img") == 4 and "for j in ..........:" in text_of(page)


def test_the_example_exam_has_its_cover_its_annex_and_a_correction(teacher):
    exam = BUILT_IN / "exams/devoir_reines.toml"
    paper = text_of(teacher.prints(exam))
    for words in (
        "Samedi 16 janvier 2027",
        "1 heure",
        "calculatrice",
        "Partie III. Coût",
        "Annexe",
    ):
        assert words in paper
    correction = text_of(teacher.prints(exam, "--correction"))
    assert "20\xa0points" in correction and "61\u202f%" in correction
    assert "calculatrice" not in correction and "resoudre_n_reines" not in correction
    assert teacher.prints(exam, format="pdf").startswith(b"%PDF")


@pytest.mark.parametrize("exam", sorted(BUILT_IN.glob("exams/*.toml")), ids=lambda path: path.stem)
def test_every_example_exam_is_read_and_printed(teacher, typst_sources, exam):
    entries = Exam.read(exam, Bank((BUILT_IN,))).entries
    assert teacher.prints(exam, format="pdf").startswith(b"%PDF")
    asked = [q.id for entry in entries for q in entry.exercise.questions if q.kind != "written"]
    assert asked and all(name.rpartition(".")[2] in typst_sources[-1] for name in asked)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_a_line_breaks_in_a_long_formula_but_not_in_a_short_one_or_a_percentage(teacher):
    # Each paragraph pushes the formulas a little further towards the margin.
    ends = r"$\mathrm{A} + \mathrm{B} \leqslant \mathrm{C} - \mathrm{D}$ ou $10$ % des cas."
    paragraphs = ["et " * count + ends for count in range(25, 45)]
    teacher.exercise("\n\n".join([*paragraphs, "$" + "1 + " * 60 + "1$"]))
    pdf = teacher.prints("seuil", format="pdf")
    text = subprocess.run(["pdftotext", "-layout", "-", "-"], input=pdf, capture_output=True).stdout
    lines = re.sub(r"[^\S\n]", "", text.decode())
    assert len(re.findall(r"A\+B.C.D", lines)) == lines.count("10%") == len(paragraphs)
    assert "1+\n" in lines


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_annex_recalls_the_libraries_that_are_imported(teacher, language):
    teacher.exercise(solution="import numpy.random as rd\n\ndef seuil(a):\n    return a\n")
    exam = teacher.writes("ds.toml", 'title = "DS"\nannex = true\nexercises = ["seuil"]')
    page = teacher.prints(exam, "--lang", language)
    assert "rd.geometric" in page and "plt.plot" not in page


def test_a_bank_overrides_a_template_and_is_told_of_its_faults(teacher):
    teacher.exercise()
    teacher.writes("templates/sheet/sheet.html", "Lycée\n{{ sheet.titre }}".encode("cp1252"))
    assert "sheet.html, ligne 2" in teacher.is_refused("seuil", "--format", "html")
    teacher.writes("templates/sheet/sheet.html", "Lycée {{ sheet.title }}".encode("cp1252"))
    assert teacher.prints("seuil") == "Lycée Seuil\n"


def test_one_bad_exercise_leaves_no_output_at_all(teacher):
    teacher.exercise()
    assert "« seuil » ?" in teacher.is_refused("seuil", "seuill", status=2)


def test_a_page_needs_nothing_from_outside(teacher):
    page = teacher.prints("n_reines")
    assert all(address.startswith("data:") for address in re.findall(r'(?:src="|url\()(.*)', page))
    assert "data:font/woff2" in page and "GUST Font License" in page


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")
def test_the_latex_source_compiles(teacher):
    needed = ["stmaryrd.sty", "mathrsfs.sty", "adjustbox.sty", "french.ldf", "lmodern.sty"]
    if subprocess.run(["kpsewhich", *needed], capture_output=True).returncode:
        pytest.skip("needs a fuller TeX Live")
    formulas = Path(__file__).with_name("formulas.txt").read_text(encoding="utf-8").splitlines()
    teacher.writes("exercises/seuil/f.svg", '<svg xmlns="http://www.w3.org/2000/svg"/>')
    text = "".join(f"$${formula}$$\n\n" for formula in formulas) + "![λ ≤ 1](f.svg)"
    teacher.exercise(text, title=AWKWARD)
    teacher.prints("seuil", "--correction", format="tex")
    command = ["pdflatex", "-interaction=nonstopmode", "-draftmode", "seuil-corrige.tex"]
    done = subprocess.run(command, cwd=teacher.out, capture_output=True)
    assert done.returncode == 0, done.stdout.decode(errors="replace")[-2000:]
