"""Which question a student means, and how many of its hints they have seen."""

import json
import re
from pathlib import Path

from grader.errors import UsageError, near_match
from grader.exercise.model import Exercise, Question
from grader.files import read_text, write_atomically
from grader.messages import Message

FORMAT = 1
FILE = ".grader-hints.json"


def find_question(exercise: Exercise, word: str) -> Question:
    """By id, or by number: `3`, `Q3`, `8.b`, `8b`, `8(b)`."""
    questions = [question for question in exercise.all_questions if question.id or question.hints]
    by_id = {question.id: question for question in questions if question.id}
    by_label = {question.label.replace(".", ""): question for question in questions}
    label = re.sub(r"^q(uestion)?|\W", "", word.strip().lower())
    if question := by_id.get(word) or by_label.get(label):
        return question
    inside = [q for q in questions if str(q.number) == label or q.outer == word]
    match = None if inside else near_match(word, by_id)
    labels = ", ".join(question.label for question in inside or questions)
    hint = Message("error.choices", names=labels)
    if match:
        hint = Message("error.did_you_mean", name=match)
    key = "practice.several_questions" if inside else "practice.no_question"
    raise UsageError(key, name=word, slug=exercise.slug, hint=hint)


class SeenHints:
    """The number of hints seen, by question, in a small file of the student's folder."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE
        self.seen: dict[str, int] = {}
        self.is_newer = False  # a file from a later version of the kit is left as it is
        try:
            data = json.loads(read_text(self.path))
            self.is_newer = data["format"] > FORMAT
            seen = {} if self.is_newer else data["seen"]
            self.seen = {key: max(0, int(count)) for key, count in seen.items()}
        except (OSError, ValueError, LookupError, TypeError, AttributeError, OverflowError):
            pass  # absent or damaged: the hints start again from the first

    def count(self, exercise: Exercise, question: Question) -> int:
        return self.seen.get(_key(exercise, question), 0)

    def remember(self, exercise: Exercise, question: Question, count: int) -> bool:
        """False if the file cannot be written."""
        if self.is_newer:
            return False
        self.seen[_key(exercise, question)] = max(count, self.count(exercise, question))
        try:
            write_atomically(self.path, json.dumps({"format": FORMAT, "seen": self.seen}) + "\n")
        except OSError:
            return False
        return True


def _key(exercise: Exercise, question: Question) -> str:
    return f"{exercise.slug}/{question.id or question.label}"
