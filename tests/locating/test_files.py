"""Several files make one copy, and code is read however it was pasted."""

import html

import pytest

from tests.course.helpers import moodle, write_files, write_zip
from tests.locating.lab import (
    BANK,
    FIBONACCI,
    HARMONIC,
    PLOT,
    TERMS,
    THRESHOLD,
    U,
    marked,
    passed,
    renamed,
    statuses,
)
from tests.support import edited, question


@pytest.fixture
def copy_of(grader, tmp_path):
    def grade(files, *options):
        write_files(tmp_path / "copies" / "alice", files)
        printed = grader("grade", tmp_path / "copies", "--bank", BANK, "--json", *options).json
        [copy] = printed["copies"]
        copy["found"] = {q["id"]: q["status"] for q in copy["questions"] if q["span"]}
        return copy | {"skipped": printed["skipped"]}

    return grade


def test_one_file_for_each_question_is_one_copy(copy_of):
    files = {
        "question1.py": renamed(U, u="f"),
        "question2.py": renamed(U + THRESHOLD, u="f", n="k"),
        "question5.py": renamed(FIBONACCI, fibonacci="f"),
        "question6.py": "\n" + edited(HARMONIC, "n + 1", "n"),
    }
    copy = copy_of(files)
    assert copy["found"] == {**passed("u", "n", "fibonacci"), "harmonique": "failed"}
    assert "Ligne 3 de question6.py : return" in copy["questions"][5]["feedback"]
    assert copy["skipped"] == []


@pytest.mark.parametrize(
    ("line", "call"),
    [
        ("from outils import aide", "aide"),
        ("from outils import *", "aide"),
        ("from outils import aide as pas", "pas"),
        ("import math, outils", "outils.aide"),
        ("import outils as o", "o.aide"),
    ],
)
def test_an_answer_may_import_the_student_s_other_file(copy_of, line, call):
    tools = "RAISON = 1.5\ndef aide(x):\n    return RAISON * x + 1\ninput()"
    answer = f"{line}\nRAISON = 0\n" + edited(U, "1.5 * x + 1", f"{call}(x)")
    if "*" in line:
        answer = answer.replace("RAISON = 0\n", "")
    assert copy_of({"outils.py": tools, "tp.py": answer})["found"] == passed("u")


def test_it_may_have_the_name_of_the_function_that_it_imports(copy_of):
    files = {"outils.py": U, "tp.py": "import outils\ndef u(n):\n    return outils.u(n)\n" + TERMS}
    assert copy_of(files)["found"] == passed("u", "termes")


def test_a_file_that_was_not_handed_in_is_named(copy_of):
    copy = copy_of({"tp.py": "from outils import aide\ndef u(n):\n    return aide(n)"})
    assert copy["found"] == {"u": "to_review"}


def test_a_value_in_a_letter_beside_the_code_goes_to_the_teacher(copy_of):
    copy = copy_of({"tp.py": U, "mot.txt": "Bonjour,\nPour la dernière je trouve 21."})
    assert copy["found"] == {"u": "passed", "nb_chiffres": "to_review"}
    assert "Ligne 2 de mot.txt" in copy["questions"][8]["feedback"]


def test_another_version_is_left_out_and_named(copy_of):
    copy = copy_of({"brouillon.py": edited(U, "+ 1", "- 1"), "v2.py": U + TERMS})
    assert (copy["file"], copy["found"]) == ("alice/v2.py", passed("u", "termes"))
    assert "Non notés : alice/brouillon.py" in copy["notes"][0]


def test_the_report_shows_each_file_with_its_own_lines_even_from_the_store(
    copy_of, grader, tmp_path
):
    copy_of({"q1.py": U, "q4.py": edited(PLOT, "11", "10")}, "--out", tmp_path / "out")
    (tmp_path / "out" / "reports" / "alice.html").unlink()
    assert grader("export", "--out", tmp_path / "out").status == 0
    page = (tmp_path / "out" / "reports" / "alice.html").read_text("utf-8")
    assert "q1.py, q4.py" in page
    assert "Ligne 2 de q4.py" in page


def test_an_exam_s_numbers_and_exercises_are_read_in_the_headings(grader, tmp_path):
    copy = (
        "# Exercice 2\n# 1)\ndef f(d, t, m):\n    return (1 + t) * d + m\n"
        "# Exercice 3\n# 2)\ndef f(n):\n    p = 2\n    for k in range(1, n + 1):\n"
        "        p = p * 4 * k**2 / (4 * k**2 - 1)\n    return p\n"
    )
    write_files(tmp_path, {"alice.py": copy})
    exam = BANK.parents[2] / "exams" / "devoir_suites.toml"
    copies = grader("grade", tmp_path / "alice.py", "--exam", exam, "--json").json["copies"]
    found = {q["id"]: q["status"] for c in copies for q in c["questions"] if q["span"]}
    assert found == {"dette_suivante": "failed", "produit_wallis": "passed"}


def console(code, first=">>> ", next="... "):
    return "".join((next if line[0] == " " else first) + line for line in code.splitlines(True))


def numbered(code):
    return "".join(f"{n:>2} {line}" for n, line in enumerate(code.splitlines(True), 1))


CODE = U + THRESHOLD + FIBONACCI
PARAGRAPHS = "".join(f"<p>{html.escape(line)}</p>\r\n" for line in CODE.splitlines())
PASTES = {
    "python": f"Python 3.11\n{console(U)}...\n>>> u(1)\n2.5\n{console(THRESHOLD)}6\n{FIBONACCI}",
    "every line": console(CODE, next=">>> "),
    "idle": console(CODE, next=""),
    "ipython": console(CODE, "In [1]: ", "   ...: ") + "\nIn [2]: u(0)\nOut[2]: 1\n",
    "value shown": console(U + FIBONACCI + edited(THRESHOLD, "print(n)", "n")) + "6\n",
    "traceback": console(CODE) + '>>> u(1, 2)\nTraceback:\n  File "x"\n    u(1, 2)\nTypeError\n',
    "listing": numbered(CODE),
    "chat": f"Voici mon code :\n```python\n{U}```\nEt l'autre (enfin !)\n```\n{THRESHOLD}"
    f"{FIBONACCI}```",
    "paragraphs": "<!DOCTYPE html><html><body>" + PARAGRAPHS.replace("  ", "&nbsp; "),
    "indent button": PARAGRAPHS.replace("<p>        ", '<p style="padding-left: 80px">').replace(
        "<p>    ", '<p style="padding-left: 40px;">'
    ),
    "number on the line": f"1) {U}2) {THRESHOLD}5) {FIBONACCI}",
    "line breaks": "<p>" + html.escape(CODE).replace("\n", "<br />\n") + "</p>",
    "preformatted": f"<html><body><pre><code>{html.escape(CODE)}</code></pre></body></html>",
}


@pytest.mark.parametrize("how", PASTES)
def test_pasted_code_gets_the_same_mark(lab, how):
    assert statuses(marked(lab, PASTES[how])) == passed("u", "n", "fibonacci")


def test_the_examples_of_a_docstring_are_left_alone(lab):
    documented = edited(U, "    x = 1\n", '    """\n>>> u(0)\n1\n    """\n    x = 1\n')
    result = marked(lab, documented, "def termes(n)")
    assert question(result, "u").status == "passed"
    assert not any("console" in note for note in result.notes)


def test_moodle_s_online_text_is_a_copy(grader, tmp_path):
    name = moodle("Léa Martin", 12, "onlinetext.html").replace("_file", "_onlinetext")
    source = write_zip(tmp_path, {name: PASTES["paragraphs"]})
    [copy] = grader("grade", source, "--bank", BANK, "--json").json["copies"]
    assert (copy["student"], copy["score"]) == ("Léa Martin", 7)


@pytest.mark.parametrize(
    "copy",
    [
        'requete_essais_abordables = "{query} ‘essai’"',
        'requete_essais_abordables = """{query} « essai »"""',
        "-- 1)\n{query} ‘essai’;\n",
        "/* Q1 */\n{query}\n 'essai'\n\nAND prix > 0\n/* Q2 */\nSELECT 1\n",
        'requete_essais_abordables = "{query} \'essai’"',
        "r = \"{query} 'essai'\"",
    ],
)
def test_a_query_earns_its_points_with_curly_quotes_or_with_no_name(grader, tmp_path, copy):
    query = "SELECT titre, prix FROM Livre WHERE prix <= 20 AND rayon ="
    write_files(tmp_path, {"alice.sql": copy.format(query=query)})
    printed = grader("grade", tmp_path / "alice.sql", "--exercise", "sql_selection", "--json").json
    assert [q["score"] for q in printed["copies"][0]["questions"]] == [2, 0, 0, 0, 0]
