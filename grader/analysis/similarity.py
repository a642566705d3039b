"""Copies that share something rare. A lead for the teacher: it never changes a mark.

Each answer is reduced to a few traits, and an index lists who has each trait. Only a trait
that few students have is followed up, so the work grows with the class and not with its pairs.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from grader.code.shapes import shape, token_lines
from grader.code.trees import BLANK
from grader.course.marks.gradebook import Gradebook, Student
from grader.course.records.paper import PaperExercise, PaperQuestion
from grader.feedback.sentences import diagnosis
from grader.messages import Language

MAX_SHARERS = 8
RUN = 3  # lines of a student's own, one after the other
# What a trait weighs when only two students have it. A pair that reaches 1 is a lead.
MISTAKE = Fraction(3)
FORESEEN_MISTAKE = Fraction(1)  # the grader has a name for it, so it comes naturally
SHORT_ANSWER = Fraction(1, 3)  # a wrong letter or number
PASSAGE = Fraction(1, 4)


@dataclass(frozen=True)
class _Answer:
    student: int
    right: bool
    foreseen: bool
    whole: str
    own: dict[int, str]  # by line of the copy: the shapes found in neither skeleton nor solution


@dataclass(frozen=True)
class Likeness:
    """What two students share in one question."""

    slug: str
    item: PaperQuestion
    weight: Fraction
    is_mistake: bool
    sharers: int  # how many students have the rarest of these traits
    lines: tuple[frozenset[int], frozenset[int]]


@dataclass(frozen=True)
class SimilarPair:
    students: tuple[Student, Student]
    evidence: list[Likeness]

    @property
    def weight(self) -> Fraction:
        return sum((evidence.weight for evidence in self.evidence), Fraction())


@dataclass(frozen=True)
class _Trait:
    is_mistake: bool
    text: str


def leads(book: Gradebook) -> list[SimilarPair]:
    """The pairs worth a look, the strongest first."""
    pairs = defaultdict(list)
    for section in book.paper.sections:
        for item in section.items:
            for pair, evidence in _shared(list(_answers(book, section, item)), section.slug, item):
                pairs[pair].append(evidence)
    found = (
        SimilarPair((book.students[a], book.students[b]), evidence)
        for (a, b), evidence in sorted(pairs.items())
    )
    return sorted((lead for lead in found if lead.weight >= 1), key=lambda lead: -lead.weight)


def _answers(book: Gradebook, section: PaperExercise, item: PaperQuestion) -> Iterator[_Answer]:
    asked, known = {other.id for other in section.items}, set(section.known)
    seen = set[str]()  # one copy counts once, however many wrote it
    for index, student in enumerate(book.students):
        marked = student.submission.marked(section.slug)
        if marked is None or student.team in seen:
            continue
        seen.add(student.copy_key)
        for question in marked.result.questions:
            if question.id != item.id or not question.span or question.pending:
                continue
            first, last = question.span
            lines = token_lines("\n".join(marked.copy.source.split("\n")[first - 1 : last]))
            shapes = {first + offset: shape(tokens, asked) for offset, tokens in lines.items()}
            own = {n: text for n, text in shapes.items() if text not in known and BLANK not in text}
            whole = shape([token for tokens in lines.values() for token in (*tokens, ";")], asked)
            foreseen = any(diagnosis(fact, marked.copy, Language()) for fact in question.facts)
            foreseen = foreseen or bool(question.mend and question.mend.is_commonplace)
            if question.status != "unanswered":
                is_right = question.is_right or bool(question.mend and question.mend.is_reading)
                yield _Answer(index, is_right, foreseen, whole, own)


def _traits(
    answer: _Answer, item: PaperQuestion, sound: set[str]
) -> Iterator[tuple[_Trait, set[int]]]:
    """Each trait, with its lines. `sound` holds what is found in some right answer."""
    if not answer.right:
        if answer.whole not in sound and BLANK not in answer.whole:
            yield _Trait(True, answer.whole), set(answer.own)
        yield from ((_Trait(True, t), {n}) for n, t in answer.own.items() if t not in sound)
    # With no more lines of its own than there are blanks, an answer has only filled them.
    if len(answer.own) > item.blanks:
        lines = list(answer.own)
        for run in (lines[i : i + RUN] for i in range(len(lines) - RUN + 1)):
            yield _Trait(False, "\n".join(answer.own[line] for line in run)), set(run)


def _shared(
    answers: list[_Answer], slug: str, item: PaperQuestion
) -> Iterator[tuple[tuple[int, int], Likeness]]:
    sound = {text for a in answers if a.right for text in (a.whole, *a.own.values())}
    index: dict[_Trait, dict[int, set[int]]] = defaultdict(dict)
    for position, answer in enumerate(answers):
        for trait, lines in _traits(answer, item, sound):
            index[trait][position] = lines
    rare = min(MAX_SHARERS, max(3 if len(answers) >= 8 else 2, len(answers) // 8))
    pairs = defaultdict(list)
    for trait, holders in index.items():
        if len(holders) <= rare:
            for pair in combinations(holders, 2):
                pairs[pair].append(trait)
    for (a, b), traits in pairs.items():
        rarity = {trait: Fraction(1, len(index[trait]) - 1) for trait in traits}
        # One mistake shows in several traits, and counts once.
        rarest_mistake = max((rarity[t] for t in traits if t.is_mistake), default=Fraction())
        is_foreseen = answers[a].foreseen and answers[b].foreseen
        if item.kind == "answer":
            weight = SHORT_ANSWER
        else:
            weight = FORESEEN_MISTAKE if is_foreseen else MISTAKE
        passages = sum(rarity[trait] for trait in traits if not trait.is_mistake)
        total = weight * rarest_mistake + PASSAGE * passages
        left, right = (frozenset(n for t in traits for n in index[t][side]) for side in (a, b))
        sharers = min(len(index[t]) for t in traits if t.is_mistake or not rarest_mistake)
        evidence = Likeness(slug, item, total, bool(rarest_mistake), sharers, (left, right))
        yield (answers[a].student, answers[b].student), evidence
