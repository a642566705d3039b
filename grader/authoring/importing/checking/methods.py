"""The method that a statement imposes in so many words: recursion, or a function to do without."""

import ast
import builtins
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from grader.code.names import Function

_FORBIDS = re.compile(
    r"(?i)\b(sans (utiliser|employer|appeler|se servir|recourir|faire appel)"
    r"|ne pas utiliser|n.utilisera (pas|ni)|n.utilisez (pas|ni)|on (s.)?interdit)\b"
)
_BEFORE_A_NAME = re.compile(
    r"(?i)l[ae]?s?|de?s?|du|à|aux?|ni|ou|et|,|utiliser|python"
    r"|(fonction|méthode|commande|instruction|native|prédéfinie|intégrée)s?"
)
_ASKS_FOR_RECURSION = re.compile(r"(?i)\b(fonction|version) (python )?récursive\b(?!,? \(?ou\b)")


@dataclass(frozen=True)
class Method:
    forbidden: list[str]  # names of functions, as the statement writes them
    is_recursive: bool

    @classmethod
    def read(cls, statement: str, solution: Function) -> "Method":
        """A rule that the solution does not follow is about something else."""
        text = " ".join(statement.split())
        calls = (node.func for node in ast.walk(solution) if isinstance(node, ast.Call))
        called = {_last_word(ast.unparse(function)) for function in calls}
        names = (name for ban in _FORBIDS.finditer(text) for name in _names(text[ban.end() :]))
        return cls(
            forbidden=[name for name in dict.fromkeys(names) if _last_word(name) not in called],
            is_recursive=solution.name in called and bool(_ASKS_FOR_RECURSION.search(text)),
        )

    def checks(self, answer: str) -> Iterator[str]:
        """To forbid `max` is to forbid `np.max` and `A.max()` too."""
        if self.forbidden:
            patterns = [name for name in self.forbidden if hasattr(builtins, name)]
            patterns += (f"*.{_last_word(name)}" for name in self.forbidden)
            quoted = (f'"{pattern}"' for pattern in patterns)
            yield f"avoids({answer}, {', '.join(quoted)})"
        if self.is_recursive:
            yield f'uses({answer}, "recursion")'


def _names(text: str) -> Iterator[str]:
    """The functions that a text starts with, as in « ni la fonction max, ni np.sort »."""
    for word in re.findall(r"\w+(?:\.\w+)*|[,;:]|\.(?!\w)", text):
        is_of_a_library = re.fullmatch(r"(np|numpy|math|al|rd|random)\.[\w.]+", word)
        if is_of_a_library or any(hasattr(owner, word) for owner in (builtins, math, list, str)):
            yield word
        elif not _BEFORE_A_NAME.fullmatch(word):
            return


def _last_word(name: str) -> str:
    return name.rpartition(".")[2]
