"""A variant's values, in the place of their names: in Markdown, and in Python."""

import ast
import keyword
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from fractions import Fraction
from pathlib import Path
from typing import TypeGuard

from grader.code.lexing import COMMENT, LONG_STRING, SHORT_STRING
from grader.code.recovery import is_valid
from grader.code.text_edits import TextEdit, edited
from grader.errors import ExerciseError
from grader.exercise.blanks import SolutionSource, Span
from grader.exercise.model import Question, Variant
from grader.exercise.variants.evaluation import literal, showable
from grader.exercise.variants.parameters import Parameters
from grader.exercise.variants.typesetting import in_formula, in_sentence
from grader.markup.markdown import split

_PLACE = re.compile(r"<<(?!<)(.+?)>>(?!>)")
_FENCE = re.compile(r"(?ms)^[ \t]*(`{3,}|~{3,})([^`\n]*)\n.*?^[ \t]*\1")
_TOKEN = re.compile(
    rf"(?P<text>{COMMENT}|(?P<prefix>\b[A-Za-z]{{1,2}})?(?:{LONG_STRING}|{SHORT_STRING}))"
    r"|<<(?P<placed>\w+)>>|(?<![\w.])(?P<name>\w+)",
    re.S,
)

# From the text before a value, the value and the text after it: as in `typesetting.py`.
Setter = Callable[[str, object, str], tuple[str, str]]


class Filler:
    def __init__(self, parameters: Parameters, variant: Variant) -> None:
        self.parameters, self.values = parameters, parameters.values(variant)
        written = tuple((name, literal(value)) for name, value in self.values.items())
        self.variant = Variant(variant.code, written)

    def markdown(self, text: str, path: Path, line: int = 1) -> str:
        """Every line keeps its number. `line` is that of the first."""
        filled = []
        for kind, source in _pieces(text):
            if kind == "python":
                filled.append(self.code(self._placed(source, _as_it_is, path, line))[0])
            else:
                setter = {"text": in_sentence, "code": _as_it_is}.get(kind, in_formula)
                filled.append(self._placed(source, setter, path, line))
            filled.append("\n" * (source.count("\n") - filled[-1].count("\n")))
            line += source.count("\n")
        return "".join(filled)

    def solution(
        self, source: SolutionSource, blanks: dict[Span, Fraction], questions: list[Question]
    ) -> tuple[SolutionSource, dict[Span, Fraction]]:
        """The solution and its blanks, as `read_markers` gives them."""
        asked = [question.id for question in questions]
        for rule in self.parameters.rules:
            if rule.name in asked:
                raise ExerciseError("variants.asked", name=rule.name).at(source.path, rule.line)
        text, moved = self.code(source.text, blanks, asked)
        return SolutionSource(text, source.path), dict(zip(moved, blanks.values(), strict=True))

    def code(
        self, text: str, blanks: Collection[Span] = (), asked: Collection[str] = ()
    ) -> tuple[str, list[Span]]:
        """The code, and where its `blanks` now are. A short answer of `asked` is worked out."""
        cuts = {offset for blank in blanks for offset in blank}
        answers = list(self._short_answers(text, asked, cuts))
        named = (
            edit
            for edit in self._edits(text, cuts)
            if not any(answer.start <= edit.start < answer.end for answer in answers)
        )
        edits = [*answers, *named]

        def moved(offset: int) -> int:
            return offset + sum(len(new) - (b - a) for a, b, new in edits if b <= offset)

        return edited(text, edits), [(moved(start), moved(end)) for start, end in blanks]

    def _placed(self, source: str, setter: Setter, path: Path, line: int) -> str:
        done, rest = "", source
        while found := self._next_place(rest):
            try:
                value = showable(self.parameters.evaluator.value(found[1], self.values))
            except ExerciseError as error:
                below = source.count("\n") - rest[found.start() :].count("\n")
                raise error.at(path, line + below) from None
            done, rest = setter(done + rest[: found.start()], value, rest[found.end() :])
        return done + rest

    def _next_place(self, text: str) -> re.Match[str] | None:
        """With spaces inside and no parameter, as in `a << 2 >> b`, brackets mean themselves."""
        for found in _PLACE.finditer(text):
            words = re.findall(r"\w+", found[1])
            is_loose = found[1][0].isspace() and found[1][-1].isspace()
            if not is_loose or any(w in self.values or (w[1:] and w.isupper()) for w in words):
                return found
        return None

    def _edits(self, text: str, cuts: set[int]) -> Iterator[TextEdit]:
        for token in _TOKEN.finditer(text):
            name = token["name"] or token["placed"]
            is_keyword_argument = re.match(r"=(?!=)", text[token.end() : token.end() + 2])
            if token["text"]:
                line = text.count("\n", 0, token.start()) + 1
                found = self._in_words(token["text"], token["prefix"] or "", line)
                yield from _shifted(found, token.start())
            elif name in self.values and not is_keyword_argument:
                yield _operand(text, token.span(), literal(self.values[name]), cuts)

    def _in_words(self, text: str, prefix: str, line: int) -> Iterator[TextEdit]:
        """A comment or a string. A name in capitals cannot be a word of a comment's own."""
        is_prose = text.startswith(("#", '"""', "'''"))
        fields = r"|\{\{|(?P<field>\{[^{}]+\})" if "f" in prefix.lower() else ""
        for found in re.finditer(rf"{_PLACE.pattern}{fields}|\w+", text):
            word = found[0]
            if found[1]:
                yield TextEdit(
                    *found.span(), self._placed(word, _as_it_is, self.parameters.path, line)
                )
            elif found.lastgroup == "field":
                yield from _shifted(self._in_field(word, text[-1]), found.start())
            elif is_prose and word in self.values and word[1:] and word.isupper():
                yield TextEdit(*found.span(), str(self.values[word]))

    def _in_field(self, field: str, quote: str) -> list[TextEdit]:
        """The braces of an f-string, which cannot hold the string's own quotes."""
        shown, other = str(self.values.get(field[1:-1], "{")), '"' if quote == "'" else "'"
        if not re.search(rf"[{{}}\\{quote}]", shown):
            return [TextEdit(0, len(field), shown)]
        edits = self._edits(field, set())
        return [edit._replace(text=edit.text.replace(quote, other)) for edit in edits]

    def _short_answers(
        self, text: str, asked: Collection[str], cuts: set[int]
    ) -> Iterator[TextEdit]:
        """`total = 3 * RAISON` becomes the number that a student would write."""
        if not asked or not is_valid(text):
            return
        source = SolutionSource(text, self.parameters.path)
        stored = [node.id for node in ast.walk(source.tree) if _is_stored(node)]
        for node in source.tree.body:
            match node:
                case ast.Assign(targets=[ast.Name(id=name)], value=value) if name in asked:
                    start, end = source.span(value)
                    read = {each.id for each in ast.walk(value) if isinstance(each, ast.Name)}
                    is_whole = stored.count(name) == 1 and not any(start < c < end for c in cuts)
                    if is_whole and read and read <= self.values.keys():
                        yield TextEdit(start, end, self._worked_out(value))

    def _worked_out(self, node: ast.expr) -> str:
        try:
            return literal(self.parameters.evaluator.value(ast.unparse(node), self.values))
        except ExerciseError as error:
            raise error.at(self.parameters.path, node.lineno) from None


def _pieces(text: str) -> Iterator[tuple[str, str]]:
    """All of a Markdown text, in pieces of `text`, `code`, `python` or a formula's type."""
    start = 0
    for fence in (*_FENCE.finditer(text), None):
        for paragraph in re.split(r"(\n\s*\n)", text[start : fence.start() if fence else None]):
            yield from ((kind, source) for kind, _, source in split(paragraph))
        if fence:
            yield "python" if fence[2].strip().startswith("python") else "code", fence[0]
            start = fence.end()


def _shifted(edits: Iterable[TextEdit], offset: int) -> Iterator[TextEdit]:
    return (TextEdit(start + offset, end + offset, text) for start, end, text in edits)


def _as_it_is(before: str, value: object, after: str) -> tuple[str, str]:
    if isinstance(value, int | float) and value < 0:
        text = f"{before}?{after}"
        start, _, new = _operand(text, (len(before), len(before) + 1), str(value), set())
        return before[:start] + new, after
    is_bound = re.search(r"[*/%]\s*\Z", before) or re.match(r"\s*\*\*", after)
    is_quotient = isinstance(value, Fraction) and value.denominator > 1
    return before + (f"({value})" if is_quotient and is_bound else str(value)), after


def _operand(text: str, span: Span, value: str, cuts: set[int]) -> TextEdit:
    """A negative value joins the sign before it where that is exact, or else gets brackets."""
    start, end = span
    before = text[text.rfind("\n", 0, start) + 1 : start]
    after = text[end:].partition("\n")[0]
    if not value.startswith("-"):
        return TextEdit(start, end, value)
    if re.match(r"\s*\*\*", after):
        return TextEdit(start, end, f"({value})")
    sign = re.search(r"(\w+|[)\]])\s*([+-])(\s*)\Z", before)
    if sign and not keyword.iskeyword(sign[1]) and not re.search(r"//|%", after):
        first = start - len(before) + sign.start(2)
        if not any(first < cut <= start for cut in cuts):
            return TextEdit(first, end, ("-" if sign[2] == "+" else "+") + sign[3] + value[1:])
    return TextEdit(start, end, f"({value})" if re.search(r"[-+*/%]\s*\Z", before) else value)


def _is_stored(node: ast.AST) -> TypeGuard[ast.Name]:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
