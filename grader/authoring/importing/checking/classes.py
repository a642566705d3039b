"""The check of a class or of one method: short stories of objects, with what each step gives."""

import ast
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from grader.authoring.importing.arguments.domains import Expression, classes_in, literal
from grader.authoring.importing.arguments.inputs import Inputs
from grader.authoring.importing.questions import NewQuestion
from grader.authoring.importing.reading import TeacherFile
from grader.authoring.importing.runner import RunResult, TeacherRunner
from grader.authoring.new_inputs import Arguments
from grader.code.names import Function
from grader.code.program import Statement
from grader.sandbox.worker.wire import Opaque

_STORIES, _STEPS = 40, 10
_FIRST, _SHORT, _MOST = 4, 10, 14  # stories: taken as they come, or if they are short, and kept
_OPERATORS = {
    "__len__": "len({0})",
    "__str__": "str({0})",
    "__repr__": "repr({0})",
    "__neg__": "(-{0})",
    "__abs__": "abs({0})",
    "__iter__": "list({0})",
    "__getitem__": "{0}[{1}]",
    "__contains__": "({1} in {0})",
    "__eq__": "({0} == {1})",
    "__lt__": "({0} < {1})",
    "__le__": "({0} <= {1})",
    "__add__": "({0} + {1})",
    "__sub__": "({0} - {1})",
    "__mul__": "({0} * {1})",
    "__truediv__": "({0} / {1})",
    "__call__": "{0}({1})",
}
InputsOf = Callable[[str, Function], Inputs | None]
# Expressions, or assignments of an object: `a` is the subject, `b` is another for operators, and
# `c` is one that a method has returned.
Story = list[str]


@dataclass(frozen=True, eq=False)
class _PlayedStory:
    story: Story
    result: RunResult  # its value has, for each step, what it gave or the error that it raised


class ClassChecks:
    """`node` is the class. `inputs_of` gives the inputs of a method, from its name and code."""

    def __init__(
        self, runner: TeacherRunner, asked: NewQuestion, node: ast.ClassDef, inputs_of: InputsOf
    ) -> None:
        assert asked.node and asked.top
        self.runner, self.asked, self.node, self.target = runner, asked, node, asked.node
        definitions = runner.code.definitions.items()
        self.classes = {name: own for name, own in definitions if isinstance(own, ast.ClassDef)}
        self.top = asked.top
        self.names = [*self.classes, self.top.name]  # those of the student's that a story may use
        self.prelude, self.random = runner.prelude(self.names), Random(0)
        self.inputs_of = inputs_of
        self.methods = {m.name: m for m in node.body if isinstance(m, Function) and _is_public(m)}
        self.calls: dict[str, list[Arguments]] = {}
        self.inputs: dict[str, Inputs | None] = {}
        self.numbers: list[int] = []  # those of the story under way
        for name, method in self.methods.items():
            self.inputs[name] = inputs_of(f"{node.name}.{name}", method)
            self.calls[name] = _calls_of(method, node, self.inputs[name])
        usable = [name for name in self.methods if name != "__init__"]
        self.changing = [name for name in usable if _changes_its_object(self.methods[name])]
        self.observers = [
            name
            for name in usable
            if name not in self.changing
            and self.calls[name] == [()]
            and not self.methods[name].decorator_list
            and f"{node.name}(" not in ast.unparse(self.methods[name])
        ]
        self.attributes = _named_attributes(node, runner.code.file)

    def text(self) -> str:
        """The body of the check. Empty if none can be trusted."""
        played = [found for _ in range(_STORIES) if (found := self.played(self.story()))]
        if not played or not self.run(self.prelude, played[0].story, 1).is_like(played[0].result):
            return ""
        chosen = played[: _SHORT if len(played[0].story) < _STEPS else _FIRST]
        for mutant in self.runner.mutated(self.prelude, self.top, self.target):
            kills = (
                t for t in (*chosen, *played) if not self.run(mutant, t.story).is_like(t.result)
            )
            killer = next(kills, None)
            if killer and killer not in chosen and len(chosen) < _MOST:
                chosen.append(killer)
        text = "\n\n".join("\n".join(self.lines(each)) for each in chosen)
        return text if re.search(r"assert|close|raises", text) else ""

    def story(self) -> Story:
        random, name, self.numbers = self.random, self.node.name, []
        story = [f"{own} = {name}({self.arguments('__init__')})" for own in "ab"]
        usable = [method for method in self.methods if method != "__init__"]
        changing, looks = self.changing, self.observers
        wants_distinct = re.search(r"tou\w+ différent|distinct|uniques?\b", self.asked.text)
        own = [self.target.name] * 2 if self.target.name in usable else []
        steps = [
            random.choice([*usable, *changing, *changing, *own]) for _ in range(_STEPS) if usable
        ]
        for method in (*steps, *own[:1], *looks):
            step = self.step(method)
            is_idle = method in looks and step == story[-1]
            same_start = (past for past in story if past.split(",")[0] == step.split(",")[0])
            is_twin = wants_distinct and method in changing and "()" not in step and any(same_start)
            if not (is_idle or is_twin):
                story.append(step)
        story += [f"a.{attribute}" for attribute in self.attributes]
        return story if re.search(r"\bb\b", "".join(story[2:])) else [story[0], *story[2:]]

    def step(self, method: str, subject: str = "a") -> str:
        args = self.arguments(method)
        if any(ast.unparse(each) == "property" for each in self.methods[method].decorator_list):
            return f"{subject}.{method}"
        return _OPERATORS.get(method, f"{{0}}.{method}({{1}})").format(subject, args)

    def arguments(self, method: str) -> str:
        args = self.random.choice(self.calls.get(method, [()]))
        inputs = self.inputs.get(method)
        if inputs and self.numbers and args and type(args[-1]) is int:
            # A number that comes again meets the bounds, as in taking out all that was put in.
            again = (*args[:-1], self.random.choice(self.numbers))
            args = again if inputs.is_within(again) and self.random.random() < 0.4 else args
        self.numbers += (arg for arg in args if type(arg) is int)
        texts = [self.argument(arg) for arg in args]
        return ", ".join(
            self.random.choice("ab") if t == "b" and "eq" in method else t for t in texts
        )

    def argument(self, value: object) -> str:
        """An object is the story's second one, or a new one if it is of another class."""
        if not (isinstance(value, Expression) and classes_in(value)):
            return literal(value)
        [name] = classes_in(value)
        return self.new(name) if name != self.node.name and name in self.classes else "b"

    def new(self, name: str) -> str:
        maker = _method(self.classes[name], "__init__")
        inputs = maker and self.inputs_of(f"{name}.__init__", maker)
        args = self.random.choice(list(inputs.draws(8)) or [()]) if inputs else ()
        return f"{name}({', '.join(map(literal, args))})"

    def run(self, prelude: list[Statement], story: Story, seed: int = 0) -> RunResult:
        lines = ["__seen = []"]
        for step in story:
            action = (
                f"{step}; __seen.append(None)"
                if _is_making(step)
                else f"__seen.append(__copy({step}))"
            )
            lines.append(
                f"try: {action}\nexcept Exception as e: __seen.append({{'!': type(e).__name__}})"
            )
        text = "\n".join(["from copy import deepcopy as __copy", *lines, "__seen"])
        return self.runner.run(prelude, text, 20_000, seed)

    def played(self, story: Story) -> _PlayedStory | None:
        """Less the steps that fail by accident, and with a look at each object that they give."""
        result = self.run(self.prelude, story)
        if result.fault:
            return None
        raised = set(re.findall(r"raise (\w+)", ast.unparse(self.node)))
        kept: Story = []
        for step, value in zip(story, result.value, strict=True):
            is_accident = _error(value) and (_is_making(step) or _error(value) not in raised)
            if is_accident or (value is None and self.is_unspecified(step)):
                return None if _is_making(step) else self.played(kept + story[len(kept) + 1 :])
            kept.append(step)
        looked = [
            look for s, v in zip(story, result.value, strict=True) for look in self.looks(s, v)
        ]
        result = self.run(self.prelude, looked)
        if result.fault:
            return None
        pairs = zip(looked, result.value, strict=True)
        sound = [
            s
            for s, v in pairs
            if s[:2] != "c." or not (_error(v) or (v is None and self.is_unspecified(s)))
        ]
        return _PlayedStory(sound, self.run(self.prelude, sound))

    def is_unspecified(self, step: str) -> bool:
        """It gave None in place of its usual value, and the statement does not say so."""
        return self.is_looked_at(step) and "None" not in self.all_text

    def looks(self, step: str, value: object) -> list[str]:
        if not (isinstance(value, Opaque) and value._kind in self.classes):
            return [step]
        if value._kind != self.node.name:
            return [f"str({step})" if _method(self.classes[value._kind], "__str__") else step]
        views = [f"c.{name}" for name in self.attributes]
        if {"__str__", "__repr__"} & self.methods.keys():
            views.append("str(c)")
        views += [f"c.{name}()" for name in self.observers if name[0] != "_"]
        # What is done to the new object must leave the first as it was.
        own = [name for name in self.changing if name[0] != "_" and self.calls[name] != [()]]
        after = [f"c.{name}({literal(self.calls[name][0])[1:-1].rstrip(',')})" for name in own[:1]]
        return [f"c = {step}", *views, *after]

    def lines(self, played: _PlayedStory) -> Iterator[str]:
        for step, value in zip(played.story, played.result.value, strict=True):
            step = re.sub(rf"(?<![\w.'])({'|'.join(self.names)})\(", r"student.\1(", step)
            text = literal(value)
            if error := _error(value):
                own = "student." if error in self.runner.code.definitions else ""
                said = own or re.search(rf"\b{error}\b", self.all_text)
                yield f"with pytest.raises({own + error if said else 'Exception'}):\n    {step}"
            elif value is None and self.is_looked_at(step):
                yield f"assert {step} is None"
            elif value is None or "<" in re.sub(r"'[^']*'", "", text):
                yield step
            elif type(value) is bool:
                yield f"assert {'' if value else 'not '}{step}"
            elif type(value) in (int, str):
                yield f"assert {step} == {text}"
            else:
                yield f"close({step}, {text}, rel=1e-6)"

    def is_looked_at(self, step: str) -> bool:
        method = self.methods.get(re.split(r"\W", step[2:])[0])
        return method is not None and _gives_a_value(method)

    @property
    def all_text(self) -> str:
        sections = (section.text for section in self.runner.code.file.sections)
        return "\n".join([*sections, *re.findall(r'(?s)""".*?"""', ast.unparse(self.node))])


def _calls_of(method: Function, owner: ast.ClassDef, inputs: Inputs | None) -> list[Arguments]:
    """With no example, as is usual for an operator, its arguments are objects of its own class."""
    drawn = list(inputs.draws(30 if method.name == "__init__" else 4)) if inputs else []
    needed = len(method.args.args) - len(method.args.defaults) - 1
    return drawn or [(Expression(f"<{owner.name}>"),) * needed]


def _named_attributes(node: ast.ClassDef, file: TeacherFile) -> list[str]:
    """How an object keeps its state is the student's choice, unless the statement names it."""
    said = "\n".join(section.text for section in (file.opening, *file.sections))
    stored = set(re.findall(r"\bself\.([a-zA-Z]\w*) =", ast.unparse(node)))
    return [name for name in sorted(stored) if re.search(rf"attribut[^.]*\b{name}\b", said)]


def _method(node: ast.ClassDef, name: str) -> Function | None:
    return next((m for m in node.body if isinstance(m, Function) and m.name == name), None)


def _is_public(method: Function) -> bool:
    is_known = method.name in _OPERATORS or method.name == "__init__"
    kinds = " ".join(map(ast.unparse, method.decorator_list))
    return (is_known or not method.name.startswith("_")) and kinds in ("", "property")


def _changes_its_object(method: Function) -> bool:
    code = ast.unparse(method)
    return bool(
        re.search(r"self\.\w+(\[.*\])? [-+*]?= |self\.\w+\.(append|insert|add|extend)", code)
    )


def _gives_a_value(method: Function) -> bool:
    return bool(re.search(r"return (?!None\b)", ast.unparse(method)))


def _is_making(step: str) -> bool:
    return bool(re.match(r"\w = ", step))


def _error(value: object) -> str:
    return value["!"] if isinstance(value, dict) and "!" in value else ""
