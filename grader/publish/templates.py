"""The Jinja environments. In each, a value is printed as text, never as markup."""

import base64
import traceback
from collections import defaultdict
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any, Literal
from xml.etree import ElementTree

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError, Undefined
from jinja2.bccache import Bucket, BytecodeCache
from markupsafe import Markup

from grader.errors import ExerciseError
from grader.exercise.bank import Bank
from grader.files import read_text
from grader.markup import latex
from grader.markup.formula import Formula
from grader.markup.typst_math import string, typst_math
from grader.messages import Language
from grader.publish.nodes import Node

Syntax = Literal["html", "typ", "tex"]

# Typst and LaTeX are full of `{#` and `{%`.
_DELIMITERS: dict[str, Any] = {
    "block_start_string": "<%",
    "block_end_string": "%>",
    "variable_start_string": "<<",
    "variable_end_string": ">>",
    "comment_start_string": "<#",
    "comment_end_string": "#>",
}


_LONG_FORMULA = 16  # symbols: within a line, it may be wider than a phone


class _TemplateLoader(FileSystemLoader):
    """Reads a teacher's template in whatever encoding it was saved."""

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, Any]:
        for folder in self.searchpath:
            if (path := Path(folder, template)).is_file():
                return read_text(path), str(path), None
        return super().get_source(environment, template)


class _TemplateCache(BytecodeCache):
    """A class's sheets compile each template once. Jinja checks that its text is the same."""

    def __init__(self) -> None:
        self.kept: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self.kept:
            bucket.bytecode_from_string(self.kept[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.kept[bucket.key] = bucket.bytecode_to_string()


_COMPILED: dict[str, _TemplateCache] = defaultdict(_TemplateCache)  # by syntax


def environment(bank: Bank, say: Language, syntax: Syntax = "html") -> Environment:
    """The bank's templates first, then the built-in ones. Each can call `say` and `embedded`.

    In a Typst template, a string comes out as a string literal, for use in code mode.
    """
    escape = {"typ": string, "tex": latex.escape}.get(syntax)
    env = Environment(
        loader=_TemplateLoader(bank.templates()),
        bytecode_cache=_COMPILED[syntax],
        autoescape=True,
        finalize=partial(_finalized, escape) if escape else None,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        **(_DELIMITERS if escape else {}),
    )
    env.globals.update(say=say, embedded=partial(_embedded, bank))
    formula = {"html": _mathml, "typ": typst_math, "tex": latex.latex_math}[syntax]
    env.filters["formula"] = partial(_formula, formula)
    env.filters["code"] = lambda text: Markup(latex.escape_code(text))
    env.filters["verbatim"] = lambda text: Markup(latex.escape_verbatim(text))
    return env


def render(env: Environment, name: str, /, **values: object) -> str:
    """A template filled in. A fault in it is reported with its file and line."""
    try:
        return env.get_template(name).render(**values)
    except TemplateError as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if not frame.filename.endswith(".py")]
        fault = ExerciseError("sheet.bad_template", cause=error.message)
        raise fault.at(*((own[-1].filename, own[-1].lineno or 1) if own else (name, 1))) from None


def _finalized(escape: Callable[[str], str], value: object) -> object:
    if isinstance(value, Markup | Undefined):
        return value
    if isinstance(value, int | float):
        return Markup(str(value).lower())
    return Markup(escape(str(value)))


def _formula(convert: Callable[[Formula], str], node: Node, tag: bool = False) -> Markup:
    formula = node.attrs["formula"]
    try:
        return Markup(convert(formula.tag if tag else formula))
    except ExerciseError as error:
        raise error.at(*node.origin) if node.origin else error from None


def _mathml(formula: Formula) -> str:
    tree = deepcopy(formula.tree)
    # Chromium sets primes too high, shifts the arrow of `\vec`, and does not stretch a bar.
    for node in tree.iter():
        if node.tag in ("msup", "msubsup") and node[-1].text in ("′", "″", "‴"):
            primed = ElementTree.Element("mrow")
            primed.extend([node[0], node[-1]])
            node[-1].attrib = {"lspace": "0.1em", "rspace": "0"}
            node.tag, node[:] = "mrow" if node.tag == "msup" else "msub", [primed, *node[1:-1]]
        elif node.tag == "mo" and node.text == "\u20d7":
            node.text = "→"
            node.set("class", "vector")
        elif node.tag in ("mover", "munder") and node[1].text == "\u0332":
            node.attrib = {"class": "overline" if node.tag == "mover" else "underline"}
            node.tag = "mrow"
            node.remove(node[1])
    if len("".join(tree.itertext())) > _LONG_FORMULA:
        tree.set("class", "long")
    return ElementTree.tostring(tree, encoding="unicode", short_empty_elements=False)


def _embedded(bank: Bank, name: str) -> str:
    """A file of templates/, in base 64."""
    path = next(folder / name for folder in bank.templates() if (folder / name).is_file())
    return base64.b64encode(path.read_bytes()).decode()
