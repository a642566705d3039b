"""Which kind of check a question gets, from the calls that the teacher's file makes."""

import ast
from typing import Any

from grader.authoring.importing.arguments.domains import Expression, classes_in
from grader.authoring.importing.arguments.inputs import Inputs, guessed_examples, with_scalars
from grader.authoring.importing.checking.classes import ClassChecks
from grader.authoring.importing.checking.functions import FunctionChecks, names_in
from grader.authoring.importing.checking.methods import Method
from grader.authoring.importing.checking.object_functions import ObjectFunctionChecks
from grader.authoring.importing.checking.scripts import script_check
from grader.authoring.importing.new_exercise import NewExercise
from grader.authoring.importing.questions import NewQuestion
from grader.authoring.importing.runner import TeacherRunner
from grader.authoring.new_inputs import Arguments
from grader.code.names import Function
from grader.errors import UsageError
from grader.messages import Message
from grader.sandbox.worker.observing.tracing import CODE, SPARE_ROWS

_MOST_EXAMPLES = 10
_UNREADABLE = Expression("")  # a lambda whose text is not known


class CheckWriter:
    def __init__(self, exercise: NewExercise, runner: TeacherRunner) -> None:
        self.exercise, self.runner, self.code = exercise, runner, exercise.code
        self.calls, faults = runner.trace()
        file = self.code.file
        for node, fault in faults:
            place = file.place(fault.line or node.lineno)
            if fault.type in ("ModuleNotFoundError", "FileNotFoundError", "AssertionError"):
                cause = f"{fault.type}: {fault.text}".strip(": ")
                raise UsageError("importing.fails", path=file.path, place=place, cause=cause)
        if exercise.private.keys() & exercise.public.keys():
            self.try_hidden_data(faults_before=len(faults))
        self.stated = file.domains()
        known = {*self.code.definitions, *self.calls, *(each.id for each in exercise.asked)}
        if unknown := self.stated.keys() - known:
            name = min(unknown)
            place = self.stated[name].place
            raise UsageError("importing.no_such_function", id=name, path=file.path, place=place)

    def try_hidden_data(self, *, faults_before: int) -> None:
        """Checks are written on the hidden tables, unless the code needs a row that they lack."""
        runner, exercise, public = self.runner, self.exercise, self.runner.files
        runner.files = tuple((exercise.public | exercise.private).items())
        calls, faults = runner.trace()
        if len(faults) > faults_before:
            runner.files, exercise.private = public, {}
        else:
            self.calls = calls

    def examples(self, name: str) -> list[Arguments]:
        """The calls of the top level, or else those that other functions make."""
        calls = self.calls.get(name, [])
        direct = [args for is_top, args in calls if is_top] or [args for _, args in calls]
        spread = direct[:3] + direct[3 :: len(direct) // _MOST_EXAMPLES + 1] + direct[-1:]
        found = [tuple(map(self.argument, args)) for args in spread]
        return list(filter(_can_be_written, found))

    def argument(self, value: Any) -> Any:
        if type(value) is list and classes_in(objects := list(map(self.argument, value))):
            return objects
        if not (isinstance(value, dict) and CODE in value):
            return value
        if isinstance(value[CODE], str):
            return Expression(value[CODE], value.get(SPARE_ROWS, 0))
        parts = (part for node in self.code.file.nodes for part in ast.walk(node))
        own = [p for p in parts if isinstance(p, ast.Lambda) and p.lineno == value[CODE]]
        return Expression(ast.unparse(own[0])) if len(own) == 1 else _UNREADABLE

    def variables(self, asked: list[NewQuestion]) -> set[str]:
        """Those of the file that are passed whole to a function, such as a table."""
        examples = (self.plain_examples(each.id) for each in asked if each.node)
        names = {name for found in examples for name in names_in(found)}
        return (names & self.code.program.bound) - self.code.definitions.keys()

    def plain_examples(self, name: str) -> list[Arguments]:
        return [args for args in self.examples(name) if not classes_in(args)]

    def inputs(self, name: str, node: Function, examples: list[Arguments], text: str) -> Inputs:
        statement = f"{text}\n{self.code.file.opening.text}"
        inputs = Inputs(node, examples, statement, is_method="." in name)
        if stated := self.stated.get(name) or self.stated.get(node.name):
            inputs.bound(stated)
        return inputs

    def checks(self, asked: NewQuestion) -> str:
        if asked.script:
            return script_check(self.runner, asked)
        if isinstance(top := asked.top, ast.ClassDef):
            return ClassChecks(self.runner, asked, top, self.method_inputs).text()
        if not isinstance(asked.node, Function):
            return ""
        examples = self.plain_examples(asked.id)
        if not examples and self.calls.get(asked.id):
            return self.with_objects(asked)
        if examples:
            options = list(filter(None, [with_scalars(examples, asked.text), examples]))
        else:
            options = [[args] for args in guessed_examples(asked.node)]
        for each in options:
            inputs = self.inputs(asked.id, asked.node, each, asked.text)
            if text := FunctionChecks(self.runner, asked, inputs).text():
                self.exercise.arguments |= names_in(each)
                if inputs.names:
                    self.exercise.domains[asked.id] = inputs.described(self.exercise.say)
                if inputs.names and not examples:
                    self.exercise.notices.append(Message("importing.guessed", id=asked.id))
                return "\n".join([*self.method_checks(asked, asked.node), text])
        return ""

    def method_checks(self, asked: NewQuestion, node: Function) -> list[str]:
        """If a statement asks for several functions, its rule may be for one of them alone."""
        functions = [q for q in self.exercise.asked if q.node and q.section is asked.section]
        method = Method.read(asked.docstring if functions[1:] else asked.text, node)
        if method.forbidden:
            names = ", ".join(method.forbidden)
            self.exercise.notices.append(Message("importing.forbids", id=asked.id, names=names))
        if method.is_recursive:
            self.exercise.notices.append(Message("importing.recursive", id=asked.id))
        return list(method.checks(f"student.{asked.id}"))

    def with_objects(self, asked: NewQuestion) -> str:
        """Empty unless they are all of one class of the file."""
        examples = self.examples(asked.id)
        nodes = [self.code.definitions.get(name) for name in set(classes_in(examples))]
        if len(nodes) != 1 or not isinstance(node := nodes[0], ast.ClassDef):
            return ""
        return ObjectFunctionChecks(self.runner, asked, node, self.method_inputs, examples).text()

    def method_inputs(self, name: str, node: Function) -> Inputs | None:
        examples = self.examples(name)
        if not examples and not node.name.startswith("__"):
            examples = [next(guessed_examples(node, is_method=True))]
        return self.inputs(name, node, examples, "") if examples else None


def _can_be_written(args: Arguments) -> bool:
    """The tracer's mark of a value that is not data is left nowhere in it, however deep."""
    expressions = [arg for arg in args if isinstance(arg, Expression)]
    return CODE not in repr(args) and _UNREADABLE not in expressions
