"""The nodes that sheets, reports and the site are made of."""

from pathlib import Path

import pytest

from grader.exercise.bank import Bank
from grader.exercise.model import Prose
from grader.messages import Language
from grader.publish.document import SheetOptions, exercise_nodes
from grader.publish.highlight import listing
from grader.publish.pdf import pdf_bytes
from grader.publish.templates import environment
from grader.publish.text import MarkdownReader

SAY = Language()


@pytest.fixture
def env():
    return environment(Bank.open(), SAY)


def html(env, nodes):
    template = '{% from "shared/nodes.html" import blocks %}{{ blocks(nodes) }}'
    return env.from_string(template).render(nodes=nodes)


def test_markdown_gets_french_spacing_and_html_stays_text(env):
    prose = Prose("L'an 10 000\n: «oui» ; *non*? <i> à 12:30, $x$", 1)
    fragment = html(env, MarkdownReader(Path("essai.md"), SAY).blocks(prose))
    assert fragment.strip() == (
        "<p>L’an 10\u202f000\xa0: «\xa0oui\xa0»\u202f; <em>non</em>\u202f? &lt;i&gt; à 12:30, "
        "<math><mi>x</mi></math></p>"
    )


def test_code_is_highlighted_with_its_queries_and_stays_text(env):
    fragment = html(env, [listing('if a:\n    q = "SELECT x FROM t"  # </pre>', first=7)])
    assert '<span data-line="7"><span class="keyword">if</span>' in fragment
    assert '<span class="keyword">FROM</span>' in fragment and fragment.count("</pre>") == 1


def test_an_exercise_is_a_fragment_with_an_anchor_for_each_question(env, teacher):
    teacher.exercise()
    exercise = Bank.open(teacher.folder).load("seuil")

    def page(level, correction=False):
        return html(env, exercise_nodes(exercise, SAY, level, SheetOptions(correction)))

    assert 'id="q-seuil"' in page("complete")
    assert "while" not in page("write")
    assert "<mark>" in page("complete", correction=True)


def test_a_students_text_is_data_in_typst_even_with_a_missing_glyph():
    template = environment(Bank.open(), SAY, "typ").from_string("#<< name >>")
    assert pdf_bytes(template.render(name='" + panic() + "\\ 漢')).startswith(b"%PDF")
