"""The assisted program: the student's code, with the reference's answers to earlier questions."""

import ast
import builtins
from collections.abc import Iterable

from grader.attempts.loader import Goal, Loader
from grader.attempts.parsed_copy import ParsedCopy
from grader.code.names import Function, Scope, Use, uses
from grader.code.program import Program, Statement
from grader.code.trees import renamed, with_function
from grader.exercise.model import Question

REFERENCE = "<reference>"


class Assistant:
    """Makes the programs for `questions[index]`.

    None holds the answer to it, or to a later question but another method of its class.
    """

    def __init__(self, reference: Loader, questions: list[Question], index: int) -> None:
        earlier, rest = questions[:index], questions[index:]
        self.reference, self.question = reference, questions[index]
        withheld = frozenset({q.id for q in rest} | {q.outer for q in rest if q.outer})
        self.withheld = withheld  # the names whose reference answer must not be given
        self.supplied = set[str]()  # and those whose reference answer is
        needed = set[Statement]()
        defined = set[str]()  # by the statements that are needed so far
        for name in (q.outer or q.id for q in reversed(earlier)):
            if name in withheld:
                continue
            found = [] if name in defined else _needs(reference, name, withheld)
            if not any(statement.now.writes & withheld for statement in found):
                self.supplied.add(name)
                needed.update(found)
                defined.update(name for s in found if s.is_definition for name in s.always)
        # A method is tried through the others, so all of them are right, even the later ones.
        siblings = [q for q in rest[1:] if q.is_method and q.outer == self.question.outer]
        self.grafts = [reference.path(q.id) for q in (*earlier, *siblings) if q.outer in withheld]
        self.shared = {
            use.name for outer, *_, inner in self.grafts for use in _module_uses(outer, inner)
        }
        needed.update(s for n in self.shared - withheld for s in _needs(reference, n, withheld))
        self.theirs = [s for s in reference.program.statements if s in needed]

    def loader(self, parsed: ParsedCopy) -> Loader:
        student = parsed.loader
        own = {name: at for name, at in student.extents.items() if name not in self.supplied}
        return Loader(self.program(student), self.reference.outers, own)

    def program(self, student: Loader) -> Program:
        reference, theirs = self.reference, self.theirs
        supplied, withheld, shared = self.supplied, self.withheld, self.shared
        own = [
            statement
            for statement in student.program.statements
            if not _answers(statement, supplied, student) or statement.now.writes & withheld
        ]
        read = shared.union(*(s.now.reads | s.now.binds | s.later.reads for s in theirs))
        private = _private_names(read - supplied - withheld, own, theirs)
        theirs = [_renamed(s, private) for s in theirs]
        theirs[:0] = [
            Statement(ast.parse(f"from builtins import {name} as {alias}").body[0], REFERENCE)
            for name, alias in private.items()
            if name not in reference.program.bound
        ]
        # What both sides define alike is run once, so that they share it.
        common = {s.dump for s in theirs if not s.is_definition and not s.is_import}
        own = [s for s in own if not common or s.is_definition or s.dump not in common]
        program = Program([*theirs, *own], student.program.asked)

        for name in sorted(supplied):
            for outer in {path[0] for path in student.program.functions.get(name, ()) if path[1:]}:
                if name not in student.program.bound:
                    program = program.with_node(outer, with_function(outer, name, None), REFERENCE)
        for path in self.grafts:
            program = _grafted(program, path, self.question, private)
        return program


def mentions(statements: Iterable[Statement]) -> set[str]:
    """The names of the module that they read, and the nested functions that they call."""
    found = set()
    for statement in statements:
        nested = {path[-1].name for path in statement.paths}
        read = {part.id for part in statement.nodes if isinstance(part, ast.Name)}
        found |= statement.now.reads | statement.later.reads | (nested & read)
    return found


def _answers(statement: Statement, names: set[str], student: Loader) -> bool:
    """It is part of the answer to one of these questions, and does not just use its name again."""
    extents = student.extents
    written = statement.now.writes & names
    return any(name not in extents or extents[name].holds(statement) for name in written)


def _needs(reference: Loader, name: str, withheld: frozenset[str]) -> list[Statement]:
    called = not reference.program.is_variable(name)
    return reference.plan(Goal(name, called=called, given=withheld)).statements


def _module_uses(outer: Scope, inner: Scope) -> list[Use]:
    mentions = {use.node for use in uses(inner)}
    return [use for use in uses(outer) if use.node in mentions]


def _private_names(
    names: set[str], own: list[Statement], theirs: list[Statement]
) -> dict[str, str]:
    """Other names for what the reference uses and the student has given another meaning."""
    star = any("*" in statement.always for statement in own)
    private = {}
    for name in sorted(names - {"*"}):
        mine = [s for s in own if name in s.now.binds | s.later.binds]
        its = [s for s in theirs if name in s.now.binds]
        differs = mine and [s.dump for s in mine] != [s.dump for s in its]
        if (differs or (star and not mine)) and (its or hasattr(builtins, name)):
            private[name] = f"_reference_{name}"
    return private


def _renamed(statement: Statement, names: dict[str, str]) -> Statement:
    node = renamed(statement.node, names) if names else statement.node
    return statement if node is statement.node else Statement(node, REFERENCE)


def _grafted(
    program: Program, path: list[Scope], question: Question, private: dict[str, str]
) -> Program:
    """Put an earlier nested answer where the question's own function will find it."""
    outer, inner = path[0], path[-1]
    names = {
        use.name: private[use.name] for use in _module_uses(outer, inner) if use.name in private
    }
    if question.outer == outer.name:
        home = program.path(question.id, question.outer)[:-1]
    else:
        home = program.path(outer.name)
    if not home and isinstance(outer, ast.ClassDef):
        return program
    if not home:
        kept = [s for s in program.statements if inner.name not in s.always]
        return Program([*kept, Statement(renamed(inner, names), REFERENCE)], program.asked)
    if isinstance(outer, Function) and isinstance(home[0], Function):
        parameters = zip(outer.args.args, home[0].args.args, strict=False)
        names |= {theirs.arg: mine.arg for theirs, mine in parameters}
    grafted = with_function(home[0], inner.name, renamed(inner, names))
    return program.with_node(home[0], grafted, REFERENCE)
