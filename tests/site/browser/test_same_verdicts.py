"""The browser is a third transport, not a second grader."""

import json

import pytest

from grader.exercise.answers import read_known_answers
from grader.exercise.bank import BUILT_IN, Bank
from grader.marking.marker import Marker
from tests.site.browser.student import press, upload, visit
from tests.support import mark

SAMPLES = ("alice/*", "bruno/*", "chloe/*", "driss/*", "elsa.py")


def copies(exercise):
    """The sample class; or else the solution, the skeleton, and a variant of each question."""
    if exercise.slug == "n_reines":
        paths = [path for name in SAMPLES for path in (BUILT_IN / "submissions").glob(name)]
        return [path.read_bytes() for path in paths if path.is_file()]
    variants = {variant.question: variant.source for variant in read_known_answers(exercise)}
    return [text.encode() for text in (exercise.solution, exercise.code(), *variants.values())]


@pytest.mark.parametrize("slug", ["n_reines", "temps_attente", "sql_selection"])
def test_each_copy_gets_the_verdicts_of_the_desktop(page, slug):
    exercise, statuses = Bank((BUILT_IN,)).load(slug), set()
    visit(page, f"self-study/{slug}/")
    with Marker(exercise) as marker:
        for content in copies(exercise):
            upload(page, "copie", content)
            press(page, "Vérifier")
            stored = page.evaluate(f"localStorage['grader:/self-study/{slug}:complete:result']")
            in_browser = json.loads(stored)["questions"]
            on_desktop = json.loads(json.dumps(mark(marker, content, scale="concours").to_json()))[
                "questions"
            ]
            assert [*map(verdict, in_browser)] == [*map(verdict, on_desktop)]
            statuses |= {question["status"] for question in in_browser}
    assert statuses >= {"passed", "failed", "unanswered"}


def verdict(question):
    return [question[key] for key in ("id", "status", "exact", "diagnosis", "lines", "picture")]
