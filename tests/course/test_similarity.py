import pytest

from grader.analysis.similarity import leads
from grader.course.records.paper import Paper
from grader.exercise.bank import Bank
from grader.marking.facts import KnownMistake
from tests.course.helpers import RIGHT, WRONG, book_of, record
from tests.support import edited

ODD = edited(RIGHT, "2 * u + 1", "u ** 2 + 17")
DISGUISED = """\
def seuil(borne):
    # Je pars de 1.
    k,terme=0,1

    while terme<borne :
        terme = terme**2+17  # la suite
        k = k+1
    return k
"""
ROUNDABOUT = """\
def seuil(a):
    termes = [1]
    fini = termes[0] >= a
    while not fini:
        dernier = termes[len(termes) - 1]
        termes += [dernier + dernier + 1]
        fini = max(termes) >= a
    rang = len(termes)
    return rang - 1
"""


@pytest.fixture
def found(bank):
    paper = Paper.of([Bank.open(bank).load("seuil")])

    def pairs(*records, size=48):
        others = [record(f"élève {n}") for n in range(size - len(records))]
        book = book_of(*records, *others, paper=paper)
        return {tuple(student.name for student in lead.students): lead for lead in leads(book)}

    return pairs


def wrong(name, source, **more):
    return record(name, 0, "failed", source, **more)


def test_a_shared_rare_mistake_is_a_lead_whatever_the_names_and_comments(found):
    pairs = found(wrong("a", ODD), wrong("b", DISGUISED), wrong("c", WRONG))
    assert list(pairs) == [("a", "b")]
    [evidence] = pairs["a", "b"].evidence
    assert (evidence.is_mistake, evidence.lines) == (True, ({4}, {6}))


def test_the_wrong_variable_in_the_right_shape_is_a_mistake_too(found):
    swapped = edited(RIGHT, "return n", "return u")
    assert list(found(wrong("a", swapped), wrong("b", swapped))) == [("a", "b")]


@pytest.mark.parametrize("size", [2, 48])
def test_right_answers_to_the_blanks_are_never_leads(found, size):
    own = edited(RIGHT, "u < a", "not a <= u", "2 * u + 1", "1 + u + u", "return n", "return +n")
    assert not found(record("a", source=own), record("b", source=own), size=size)


def test_a_common_mistake_is_not_a_lead(found):
    assert not found(*(wrong(name, WRONG) for name in "abcdefg"))


def test_a_mistake_that_the_grader_foresaw_weighs_less(found):
    assert len(found(*(wrong(name, WRONG) for name in "abc"))) == 3
    assert not found(*(wrong(name, WRONG, found=(KnownMistake("Une borne."),)) for name in "abc"))


def test_the_same_blank_left_is_not_a_shared_mistake(found):
    unfinished = edited(RIGHT, "return n", "return ____")
    assert not found(wrong("a", unfinished), wrong("b", unfinished))


def test_a_long_right_answer_that_only_two_wrote_is_a_lead(found):
    pairs = found(
        record("a", source=ROUNDABOUT), record("b", source=ROUNDABOUT.replace("fini", "f"))
    )
    assert not pairs["a", "b"].evidence[0].is_mistake
