"""All the files of an exercise, from a teacher's file and maybe their suite of tests."""

import ast
import csv
import json
import re
import textwrap
from collections.abc import Collection, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from grader import checks
from grader.attempts.suites.suite import SETTINGS, SUITE
from grader.authoring.importing.bench import Bench, Files
from grader.authoring.importing.classes import ClassChecks
from grader.authoring.importing.domains import Code, classes_in
from grader.authoring.importing.functions import FunctionChecks, names_in
from grader.authoring.importing.inputs import Args, Inputs, guessed_examples, with_scalars
from grader.authoring.importing.object_functions import ObjectFunctionChecks
from grader.authoring.importing.questions import Asked, TeacherCode, find_questions
from grader.authoring.importing.reading import read_teacher_file
from grader.authoring.importing.scripts import script_check
from grader.authoring.importing.solution import solution_text
from grader.authoring.importing.statement import statement_text
from grader.authoring.importing.suites import read_suite
from grader.code.names import Function
from grader.errors import UsageError
from grader.exercise.data import data_paths
from grader.messages import Language, Message
from grader.sandbox.worker.observing.tracing import CODE, SPARE_ROWS
from grader.sandbox.worker.surroundings.data_files import own_name

_MOST_EXAMPLES = 10
_FROM_SUITE = "#"  # in place of the text of its checks


@dataclass
class Making:
    """An exercise under way. `files` can be asked for again, once a question is given up."""

    slug: str
    code: TeacherCode
    say: Language
    asked: list[Asked] = field(default_factory=list)
    solution: str = ""
    public: dict[str, bytes] = field(default_factory=dict)
    private: dict[str, bytes] = field(default_factory=dict)
    domains: dict[str, str] = field(default_factory=dict)  # by id, in the teacher's language
    notices: list[Message] = field(default_factory=list)
    modules: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # tests of the suite
    arguments: set[str] = field(default_factory=set)  # names of the file that the checks pass

    def files(self) -> dict[str, bytes]:
        """By path inside a bank."""
        public = {"statement.md": statement_text(self.code.file, self.asked, self.say).encode()}
        texts = {"solution.py": self.solution, "test_hidden.py": self.checks_text()}
        if self.modules:
            settings = {"modules": self.modules, "left_out": self.left_out}
            texts[SETTINGS] = "".join(f"{k} = {json.dumps(v)}\n" for k, v in settings.items())
        private = {name: text.encode() for name, text in texts.items() if text} | self.private
        return {f"exercises/{self.slug}/{n}": c for n, c in (public | self.public).items()} | {
            f"solutions/{self.slug}/{name}": content for name, content in private.items()
        }

    def reads_hidden_data(self, asked: Asked) -> bool:
        code, hidden = self.code, self.private.keys() & self.public.keys()
        own = asked.script or [node for node in [asked.owner or asked.node] if node]
        nodes = [*own, *code.needs(code.reads(own), before=own[0] if asked.script else None)]
        return bool(_named_files(nodes, hidden))

    def checks_text(self) -> str:
        say, tests = self.say, []
        for each in (each for each in self.asked if each.checks not in ("", _FROM_SUITE)):
            label = say(f"importing.label_{_kind(each)}")
            if self.reads_hidden_data(each):
                label += " " + say("importing.label_other_data")
            lines = [f'"""{label}"""']
            if each.id in self.domains:
                domain = say("importing.domain", id=each.id, domain=self.domains[each.id])
                lines += textwrap.wrap(domain, 94, subsequent_indent="# ")
            fixtures = "student, reference" if "reference" in each.checks else "student"
            body = textwrap.indent("\n".join([*lines, each.checks]), "    ")
            name = each.id.replace(".", "_")
            tests.append(
                f'@pytest.mark.question("{each.id}")\ndef test_{name}({fixtures}):\n{body}'
            )
        if not tests:
            return ""
        functions = self.arguments & self.code.definitions.keys()
        modules = self.arguments & self.code.slicer.modules
        given = [self.code.file.text_of(node) for node in self.code.needs(functions | modules)]
        text = "\n\n\n".join(tests)
        imports = ["import numpy as np"] if "np.array" in text else []
        imports += [*(line for line in given if re.match("import |from ", line)), "import pytest"]
        if helpers := [name for name in checks.__all__ if re.search(rf"\b{name}\(", text)]:
            imports.append(f"\nfrom grader.checks import {', '.join(helpers)}")
        rest = [re.sub(r" *# *blank.*", "", part) for part in given if part not in imports]
        return "\n\n\n".join(["\n".join(dict.fromkeys(imports)), *rest, text]) + "\n"


def _kind(asked: Asked) -> str:
    if asked.owner or isinstance(asked.node, ast.ClassDef):
        return "class"
    if asked.variables:
        return "variable"
    helper = re.search(r"same_(law|figure|output|effect)|prints_", asked.checks)
    if "agrees(" in asked.checks:
        return "value"
    return (helper[1] or "output") if helper else "value"


def make_exercise(slug: str, source: Path, tests: Path | None, say: Language) -> Making:
    code = TeacherCode(read_teacher_file(source))
    suite = read_suite(tests, code) if tests else None
    making = Making(slug, code, say, find_questions(code, suite.names if suite else None))
    if not any(each.node or each.script for each in making.asked):
        raise UsageError("importing.no_question", path=source)
    making.public = _data_beside(code)
    making.private = _other_data(making.public) if not suite else {}
    if suite:
        making.modules = suite.modules
        making.private |= {n: t.encode() for n, t in {SUITE: suite.text, **suite.beside}.items()}
    with closing(Bench(code, tuple(making.public.items()))) as bench:
        writer = _CheckWriter(making, bench)
        own = [e for e in making.asked if not (suite and e.node and _top(e) in suite.names)]
        kept = {*(suite.names if suite else ()), *writer.variables(own)}
        making.solution = solution_text(code, making.asked, kept, making.public)
        for rank, each in enumerate(making.asked, 1):
            each.id = each.id or f"question_{rank}"
            each.checks = writer.checks(each) if each in own else _FROM_SUITE
    return making


def _top(asked: Asked) -> str:
    node = asked.owner or asked.node
    return node.name if node else ""


def _data_beside(code: TeacherCode) -> dict[str, bytes]:
    """The files that the code names, found beside the teacher's own, whatever their path."""
    folder = code.file.path.parent
    paths = {
        path.name: path for top in (*folder.glob("[!.]*/"), folder) for path in data_paths(top)
    }
    return {name: paths[name].read_bytes() for name in _named_files(code.file.nodes, paths)}


def _named_files(nodes: Iterable[ast.stmt], names: Collection[str]) -> list[str]:
    parts = (part for node in nodes for part in ast.walk(node))
    texts = (p.value for p in parts if isinstance(p, ast.Constant) and isinstance(p.value, str))
    return sorted({name for text in texts if (name := own_name(text, names))})


def _other_data(files: dict[str, bytes]) -> dict[str, bytes]:
    """Each table less one row in five, so that results that were typed in fail."""
    found = {}
    for name, content in files.items():
        rows = content.splitlines(keepends=True)
        is_plain = len(list(csv.reader(row.decode("latin-1") for row in rows))) == len(rows)
        if name.lower().endswith(".csv") and len(rows) > 10 and is_plain:
            found[name] = b"".join(row for index, row in enumerate(rows) if index % 5 != 4)
    return found


class _CheckWriter:
    def __init__(self, making: Making, bench: Bench) -> None:
        self.making, self.bench, self.code = making, bench, making.code
        self.calls, faults = bench.trace()
        file = self.code.file
        for node, fault in faults:
            place = file.place(fault.line or node.lineno)
            if fault.type in ("ModuleNotFoundError", "FileNotFoundError", "AssertionError"):
                cause = f"{fault.type}: {fault.text}".strip(": ")
                raise UsageError("importing.fails", path=file.path, place=place, cause=cause)
        if making.private.keys() & making.public.keys():
            public: Files = bench.files
            bench.files = tuple((making.public | making.private).items())
            calls, other_faults = bench.trace()
            if len(other_faults) > len(faults):  # the code needs a row that was dropped
                bench.files, making.private = public, {}
            else:
                self.calls = calls
        self.stated = file.domains()
        known = {*self.code.definitions, *self.calls, *(each.id for each in making.asked)}
        for name in self.stated.keys() - known:
            place = self.stated[name].place
            raise UsageError("importing.no_such_function", id=name, path=file.path, place=place)

    def examples(self, name: str) -> list[Args]:
        """The calls of the top level, or else those that other functions make."""
        calls = self.calls.get(name, [])
        direct = [args for is_top, args in calls if is_top] or [args for _, args in calls]
        spread = direct[:3] + direct[3 :: len(direct) // _MOST_EXAMPLES + 1] + direct[-1:]
        found = [tuple(map(self.argument, args)) for args in spread]
        return [
            args
            for args in found
            if "__code__" not in repr(args) and Code("") not in map(_code, args)
        ]

    def argument(self, value: Any) -> Any:
        if type(value) is list and classes_in(objects := list(map(self.argument, value))):
            return objects
        if not (isinstance(value, dict) and CODE in value):
            return value
        if isinstance(value[CODE], str):
            return Code(value[CODE], value.get(SPARE_ROWS, 0))
        parts = (part for node in self.code.file.nodes for part in ast.walk(node))
        own = [p for p in parts if isinstance(p, ast.Lambda) and p.lineno == value[CODE]]
        return Code(ast.unparse(own[0]) if len(own) == 1 else "")

    def variables(self, asked: list[Asked]) -> set[str]:
        """Those of the file that are passed whole to a function, such as a table."""
        examples = (self.plain_examples(each.id) for each in asked if each.node)
        names = {name for found in examples for name in names_in(found)}
        return (names & self.code.program.bound) - self.code.definitions.keys()

    def plain_examples(self, name: str) -> list[Args]:
        return [args for args in self.examples(name) if not classes_in(args)]

    def inputs(self, name: str, node: Function, examples: list[Args], text: str) -> Inputs:
        inputs = Inputs(node, examples, f"{text}\n{self.code.file.opening.text}", int("." in name))
        if stated := self.stated.get(name) or self.stated.get(node.name):
            inputs.bound(stated)
        return inputs

    def checks(self, asked: Asked) -> str:
        if asked.script:
            return script_check(self.bench, asked)
        if isinstance(top := asked.owner or asked.node, ast.ClassDef):
            return ClassChecks(self.bench, asked, top, self.method_inputs).text()
        if not isinstance(asked.node, Function):
            return ""
        examples = self.plain_examples(asked.id)
        if not examples and self.calls.get(asked.id):
            return self.with_objects(asked)
        guesses = ([args] for args in guessed_examples(asked.node))
        for each in (
            filter(None, [with_scalars(examples, asked.text), examples]) if examples else guesses
        ):
            inputs = self.inputs(asked.id, asked.node, each, asked.text)
            if text := FunctionChecks(self.bench, asked, inputs).text():
                self.making.arguments |= names_in(each)
                if inputs.names:
                    self.making.domains[asked.id] = inputs.described(self.making.say)
                if inputs.names and not examples:
                    self.making.notices.append(Message("importing.guessed", id=asked.id))
                return text
        return ""

    def with_objects(self, asked: Asked) -> str:
        """Empty unless they are all of one class of the file."""
        examples = self.examples(asked.id)
        nodes = [self.code.definitions.get(name) for name in set(classes_in(examples))]
        if len(nodes) != 1 or not isinstance(node := nodes[0], ast.ClassDef):
            return ""
        return ObjectFunctionChecks(self.bench, asked, node, self.method_inputs, examples).text()

    def method_inputs(self, name: str, node: Function) -> Inputs | None:
        examples = self.examples(name)
        if not examples and not node.name.startswith("__"):
            examples = [next(guessed_examples(node, 1))]
        return self.inputs(name, node, examples, "") if examples else None


def _code(value: object) -> Code:
    return value if isinstance(value, Code) else Code("plain")
