"""What an exercise can be looked up by, read without parsing its statement."""

import keyword
import re
from dataclasses import dataclass

from grader.code.letters import bare
from grader.exercise.bank import Bank
from grader.exercise.front_matter import FrontMatter
from grader.exercise.skills import skills_named
from grader.files import read_text

_SQL_WORDS = "select where join group order having distinct insert update delete create"
_KEYWORDS = {*map(str.lower, keyword.kwlist), *_SQL_WORDS.split()}


@dataclass(frozen=True)
class Notions:
    slug: str
    front: FrontMatter
    skills: tuple[str, ...]  # those that its questions name
    code: frozenset[str]  # the keywords and the library functions that it uses, in lower case

    @classmethod
    def of(cls, bank: Bank, slug: str) -> "Notions":
        code = re.sub(r"#.*", "", bank.code_text(slug))
        called = set(re.findall(r"(\w+)\(", code)) - set(re.findall(r"(?:def|class) +(\w+)", code))
        used = {name.lower() for name in called} | _KEYWORDS & set(re.findall(r"\w+", code.lower()))
        skills = skills_named(read_text(bank.statement(slug)))
        return cls(slug, bank.front_matter(slug), skills, frozenset(used))

    @property
    def text(self) -> str:
        """Any part of it finds the exercise."""
        front = self.front
        return bare(
            " ".join([self.slug, front.title, *front.themes, *front.programmes, *self.skills])
        )

    def has(self, search: str) -> bool:
        """Each word is in its text or, whole, in its code: `rd.random()` stands for `random`."""
        return all(
            word in self.text or word.rstrip("()").rpartition(".")[2] in self.code
            for word in bare(search).split()
        )
