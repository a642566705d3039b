"""An exercise that is being imported, and the files that it makes."""

import ast
import json
import re
import textwrap
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from grader import checks
from grader.attempts.suites.suite import SETTINGS
from grader.authoring.importing.questions import NewQuestion, TeacherCode
from grader.authoring.importing.statement import statement_text
from grader.messages import Language, Message
from grader.sandbox.worker.surroundings.data_files import own_name

FROM_SUITE = "#"  # in place of the text of a question's checks, when the suite has them


@dataclass
class NewExercise:
    """An exercise under way. `files` can be asked for again, once a question is given up."""

    slug: str
    code: TeacherCode
    say: Language
    asked: list[NewQuestion] = field(default_factory=list)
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

    def reads_hidden_data(self, asked: NewQuestion) -> bool:
        code, hidden = self.code, self.private.keys() & self.public.keys()
        own = asked.script or ([asked.top] if asked.top else [])
        nodes = [*own, *code.needs(code.reads(own), before=own[0] if asked.script else None)]
        return bool(named_files(nodes, hidden))

    def test_text(self, asked: NewQuestion) -> str:
        """Its test function, with a label, and a comment that gives the domain of its inputs."""
        label = self.say(f"importing.label_{_kind(asked)}")
        if self.reads_hidden_data(asked):
            label += " " + self.say("importing.label_other_data")
        lines = [f'"""{label}"""']
        if asked.id in self.domains:
            domain = self.say("importing.domain", id=asked.id, domain=self.domains[asked.id])
            lines += textwrap.wrap(domain, 94, subsequent_indent="# ")
        fixtures = "student, reference" if "reference" in asked.checks else "student"
        body = textwrap.indent("\n".join([*lines, asked.checks]), "    ")
        name = asked.id.replace(".", "_")
        return f'@pytest.mark.question("{asked.id}")\ndef test_{name}({fixtures}):\n{body}'

    def checks_text(self) -> str:
        tests = [self.test_text(each) for each in self.asked if each.checks not in ("", FROM_SUITE)]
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


def _kind(asked: NewQuestion) -> str:
    if asked.owner or isinstance(asked.node, ast.ClassDef):
        return "class"
    if asked.variables:
        return "variable"
    helper = re.search(r"same_(law|figure|output|effect)|prints_", asked.checks)
    if "agrees(" in asked.checks:
        return "value"
    return (helper[1] or "output") if helper else "value"


def named_files(nodes: Iterable[ast.stmt], names: Collection[str]) -> list[str]:
    parts = (part for node in nodes for part in ast.walk(node))
    texts = (p.value for p in parts if isinstance(p, ast.Constant) and isinstance(p.value, str))
    return sorted({name for text in texts if (name := own_name(text, names))})
