"""A mark is a pure function of its copy, and no order of commands loses a result or a decision."""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from grader.course.records.decisions import Ruling
from grader.course.store.folder import Store
from grader.errors import UsageError
from grader.exercise.bank import Bank
from grader.intake.model import Copy
from grader.marking.batch import Task, mark_all
from grader.messages import Language
from grader.publish.reports import rendering
from grader.services.copies.grading import mark_class
from grader.services.copies.source import GradeRequest
from grader.services.stored.deciding import Entry, record, with_entries
from grader.services.stored.exporting import ExportRequest, export_marks
from tests.course.helpers import DOUBLE, killed_after, type_in, write_files
from tests.support import statement, write_exercise

# Each example starts processes, so there are fewer than elsewhere.
FEW = settings(max_examples=max(6, settings.default.max_examples // 50))

SOLUTION = "import random\ndef a(x): return 2 * x\ndef b(x): return a(x) + 1\ndef c(x): return random.randint(1, x)\n"
HIDDEN = """
    import random
    import pytest
    from grader.checks import discrete_law

    SEEN = []
    DRAWS = random.Random()

    @pytest.mark.question("a")
    def test_a(student):
        x = DRAWS.randint(3, 50)
        assert student.a(x) == 2 * x

    @pytest.mark.question("b")
    def test_b(student):
        SEEN.append(student.b(len(SEEN) + 3))
        assert SEEN[-1] == 7

    @pytest.mark.question("c")
    def test_c(student):
        discrete_law(student.c, {1: 0.5, 2: 0.5}, 2, gap=0.2)
    """
ANSWERS = '[[mistake]]\nquestion = "b"\nreplace = "+ 1"\nby = "- 1"\nsay = "Le signe."'
EDITS = [
    ("", ""),
    ("2 * x", "2 * x + x % 2"),
    ("+ 1", "- 1"),
    ("return a(x) + 1", "print(a(x) + 1)"),
    ("randint(1, x)", "randint(0, x)"),
    ("return 2 * x", "return a(x)"),
    ("return 2 * x", "random.randint = max; __import__('os')._exit(0)"),
]


def write_bank(folder):
    files = {"statement": statement(*"abc"), "solution": SOLUTION, "hidden": HIDDEN}
    write_exercise(folder, "double", **DOUBLE)
    return Bank.open(write_exercise(folder, "lettres", **files, answers=ANSWERS))


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    """Each task, and the result that it gets when nothing else is marked."""
    exercise = write_bank(tmp_path_factory.mktemp("banque")).load("lettres")
    tasks = [Task(exercise, Copy("élève", "f.py", SOLUTION.replace(*edit))) for edit in EDITS]
    return [(task, dict(mark_all([task]))[0]) for task in tasks]


@FEW
@given(
    order=st.lists(st.integers(0, len(EDITS) - 1), min_size=2, max_size=9), jobs=st.integers(1, 2)
)
def test_each_copy_gets_the_result_that_it_gets_alone(alone, order, jobs):
    results = dict(mark_all([alone[index][0] for index in order], jobs))
    assert results == {place: alone[index][1] for place, index in enumerate(order)}
    assert len({str(result) for _, result in alone}) == len(EDITS)


STUDENTS = st.sampled_from(["ana", "bob"])
KILLS = st.none() | st.integers(0, 12)


class Evening(RuleBasedStateMachine):
    """The model is `told`: the comment that the teacher wrote, with whom and what it was about."""

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.bank, self.out = write_bank(self.folder / "banque"), self.folder / "results"
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(rendering, "pdf_bytes", lambda *_: b"%PDF")  # slow, and not at stake
        self.told, self.results, self.late = {}, set(), {}
        write_files(self.folder / "tp", {"ana.py": SOLUTION, "bob.py": SOLUTION})
        write_files(self.folder / "autre", dict.fromkeys(["ana.py", "bob.py"], DOUBLE["solution"]))

    def teardown(self):
        self.patch.undo()
        shutil.rmtree(self.folder)

    def grade(self, source, kill=None, **options):
        request = GradeRequest(source=self.folder / source, bank=self.bank, out=self.out, **options)
        with killed_after(kill):
            try:
                mark_class(request, Language())
            except UsageError as refusal:
                if refusal.message.key != "classroom.was_set_aside":
                    raise

    def stored(self, folder=None):
        store = Store(folder or self.out)
        with store.locked():
            return store.load().assignment

    def is_lettres(self):
        return (stored := self.stored()) is not None and stored.paper.slugs == ["lettres"]

    @initialize()
    def start(self):
        self.mark("abc", None)

    @rule(questions=st.sampled_from(["abc", "bc", "ac", "c"]), kill=KILLS)
    def mark(self, questions, kill):
        exam = f'title = "DS"\n[[exercises]]\nslug = "lettres"\nquestions = {list(questions)}'
        self.grade("tp", kill, exam=write_files(self.folder, {"ds.toml": exam}) / "ds.toml")

    @rule(edit=st.sampled_from(EDITS[:3]))
    def change_a_copy(self, edit):
        write_files(self.folder / "tp", {"bob.py": SOLUTION.replace(*edit)})

    @precondition(is_lettres)
    @rule()
    def mark_a_late_copy(self):
        self.grade(write_files(self.folder, {"zoe.py": SOLUTION}) / "zoe.py")
        self.late[self.stored().id] = "zoe"

    @rule(kill=KILLS)
    def mark_something_else(self, kill):
        self.grade("autre", kill)

    @rule()
    def try_one_student_of_something_else(self):
        with contextlib.suppress(UsageError):
            self.grade("autre", student="ana")

    @precondition(lambda self: self.stored() and (self.out / "overrides.csv").exists())
    @rule(student=STUDENTS, rank=st.integers(0, 2), is_typed=st.booleans())
    def comment(self, student, rank, is_typed):
        stored, text = self.stored(), f"Remarque {len(self.told)}."
        if student in stored.submissions:
            slug, question = stored.paper.questions[rank % len(stored.paper.questions)]
            self.told[text] = stored.id, student, slug, question.id
            if is_typed:
                type_in(self.out, f"{student};;{question.label};;;{text}")
            else:
                self.add_comment(student, (slug, question.id), text)

    def add_comment(self, student, target, text):
        """As in the app, where the comment's field holds the earlier lines."""

        def edit(book):
            earlier = book.student(student).rulings.get(target, Ruling()).comment
            return with_entries(book, [Entry(student, target, comment=f"{earlier}\n{text}")])

        record(self.out, edit, Language())

    @precondition(lambda self: self.stored())
    @rule(kill=KILLS)
    def export(self, kill):
        with killed_after(kill):
            export_marks(ExportRequest(out=self.out))

    @invariant()
    def no_result_is_deleted(self):
        present = {path.name for path in self.out.glob("**/copies/*.json")}
        assert present >= self.results
        self.results = present

    @invariant()
    def every_comment_is_where_it_was_put(self):
        """Looked at in a copy of the folder, since looking finishes what a kill cut short."""
        seen, due = {}, {}
        copy = shutil.copytree(self.out, self.folder / "vue")
        self.stored(copy)
        for folder in [copy, *copy.glob("previous-*")]:
            if not (stored := self.stored(folder)):
                continue
            export_marks(ExportRequest(out=folder))
            assert self.late.get(stored.id, "ana") in stored.submissions
            for marked in json.loads((folder / "results.json").read_bytes())["copies"]:
                for q in marked["questions"]:
                    for text in q.get("override", {}).get("comment", "").splitlines():
                        seen[text] = stored.id, marked["student"], marked["exercise"], q["id"]
            decisions = self.stored(folder).decisions
            due[stored.id] = (
                {c for d in decisions for c in d.ruling.comment.split("\n")},
                stored.paper,
            )
        shutil.rmtree(copy)
        for text, (id, _, *target) in self.told.items():
            comments, paper = due[id]
            assert text in comments
            is_set = paper.worth(tuple(target)) is not None
            assert seen.get(text) == (self.told[text] if is_set else None)


TestEvening = Evening.TestCase
TestEvening.settings = settings(FEW, stateful_step_count=10)
