"""What a question trains. Its heading may say so; otherwise its code and its exercise do."""

import re

from grader.exercise.model import Exercise, Question

SKILLS_KEY = re.compile(r"""\bskills\s*=\s*(?:["“«]([^"“”«»]*)["”»]|([^\s"“«}]+))""")
# In the words of the built-in bank, so that a revision sheet can be drawn from it.
_SEEN_IN_CODE = {
    "boucle for": r"(?m)^\s*for\b",
    "boucle while": r"(?m)^\s*while\b",
    "tests et conditions": r"(?m)^\s*(el)?if\b",
    "listes": r"\.append\(|\[[^\]\n]+ for ",
    "matrices": r"\bnp\.(dot|eye|linalg|transpose)\b|\bal\.",
    "simulation": r"\b(rd|random)\.",
    "tracés": r"\bplt\.",
    "SQL": r"(?i)\bselect\b[^;]+\bfrom\b",
}


def skills_in(text: str) -> tuple[str, ...]:
    """Those of a list with commas."""
    names = (" ".join(name.split()) for name in re.split(r"[,;]", text))
    return tuple(dict.fromkeys(filter(None, names)))


def skills_named(text: str) -> tuple[str, ...]:
    """Those of every `skills=` in a heading, or in a whole statement."""
    return skills_in(",".join(quoted or bare for quoted, bare in SKILLS_KEY.findall(text)))


def skills_of(exercise: Exercise, question: Question) -> tuple[str, ...]:
    if question.skills:
        return question.skills
    code = question.listing().filled()
    seen = [skill for skill, pattern in _SEEN_IN_CODE.items() if re.search(pattern, code)]
    return tuple(dict.fromkeys([*exercise.themes, *seen]))
