"""Which of a teacher's functions, classes and scripts are questions, and which code is given."""

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from grader.authoring.importing.reading import TeacherFile, TeacherSection
from grader.code.names import Function, Scope, is_docstring
from grader.code.passages import Passage, is_plain, passages
from grader.code.program import Program, Statement
from grader.code.slices import Slicer

_ASKS_FOR_A_SCRIPT = re.compile(r"(?i)\b(script|programme|trac|représent|affich)")
_ASKS_TO_SHOW = re.compile(r"(?i)\b(trac|représent|affich|imprim|print)")
_ASKS_FOR_A_FUNCTION = re.compile(r"(?i)(crire|définir|coder|programmer)[^.]{0,20}fonction")
_GIVES = re.compile(r"(?i)\b(on (vous )?(donne|fournit|dispose)|fournie?s?\b)")


@dataclass(eq=False)
class NewQuestion:
    """A question of the exercise that is being made."""

    section: TeacherSection
    id: str = ""  # a script's is chosen later
    node: Scope | None = None  # its function, class or method
    owner: ast.ClassDef | None = None  # of a method
    script: list[ast.stmt] = field(default_factory=list)
    variables: list[str] = field(default_factory=list)  # what a script is to set, and not to show
    checks: str = ""  # the text of its checks; with none, the teacher reads it

    @property
    def top(self) -> Scope | None:
        """The definition of the top level that it is, or that it is a method of."""
        return self.owner or self.node

    @property
    def text(self) -> str:
        """All that the teacher says of it."""
        return f"{self.section.text}\n{self.docstring}"

    @property
    def docstring(self) -> str:
        return (ast.get_docstring(self.node) or "") if self.node else ""


class TeacherCode:
    """The statements of the file, with what each needs."""

    def __init__(self, file: TeacherFile) -> None:
        self.file = file
        self.definitions = {node.name: node for node in file.nodes if isinstance(node, Scope)}
        self.statements = {node: Statement(node) for node in file.nodes}
        self.program = Program(self.statements.values(), frozenset(self.definitions))
        self.slicer = Slicer(self.program)

    def needs(self, names: Collection[str], before: ast.stmt | None = None) -> list[ast.stmt]:
        """What gives these names their values: at the end of the file, or above a statement."""
        slicer = self.slicer
        if before:
            above = [s for s in self.program.statements if s.node.lineno < before.lineno]
            below = [s for s in self.program.statements[len(above) :] if s.is_definition]
            slicer = Slicer(Program([*above, *below], self.program.asked))
        found = {s.node for name in names for s in self.slice_of(name, slicer)}
        return [node for node in self.file.nodes if node in found]

    def slice_of(self, name: str, slicer: Slicer) -> list[Statement]:
        if name not in self.definitions:
            return slicer.needs(name, called=True)
        # A script may have given the function's name to a number since.
        kept = (s for s in slicer.statements if s.is_definition or name not in s.now.writes)
        return Slicer(Program(kept, self.program.asked)).needs(name, called=True)

    def reads(self, nodes: list[ast.stmt]) -> set[str]:
        """What these statements take from the rest of the file."""
        read, bound = set[str](), set[str]()
        for statement in map(self.statements.__getitem__, nodes):
            read |= (statement.now.reads | statement.later.reads) - bound
            bound |= statement.always
        return read


def find_questions(code: TeacherCode, tested: Collection[str] | None = None) -> list[NewQuestion]:
    """`tested` holds the names that an existing suite uses, if there is one."""
    file = code.file
    found: dict[TeacherSection, list[NewQuestion]] = {section: [] for section in file.sections}
    for section in (file.opening, *file.sections):
        own_nodes = [] if section is file.opening else _asked_definitions(section, code, tested)
        for node in section.nodes:
            is_shared_out = isinstance(node, ast.ClassDef) and _headings_inside(node, file)
            if isinstance(node, Scope) and (node in own_nodes or is_shared_out):
                home = _home(node, section, file) if node in own_nodes else file.opening
                for asked in _of_definition(node, home, file):
                    found.setdefault(asked.section, []).append(asked)
    for given in file.opening.nodes:
        if tested and isinstance(given, Scope) and given.name in tested and not _is_trivial(given):
            found[file.sections[0]].append(NewQuestion(file.sections[0], given.name, given))
    for section, own in found.items():
        script = _script(section, code, own) if tested is None or section.heading else []
        if not own and (variables := _asked_variables(section, code)):
            own += _one_for_each_variable(section, code, variables)
        elif script:
            own.append(NewQuestion(section, script=script))
        elif section.heading and not own and section.text.strip() and not section.nodes:
            own.append(NewQuestion(section))
    return [asked for own in found.values() for asked in own]


def _mentions(text: str, name: str) -> bool:
    if len(name) > 2:
        return bool(re.search(rf"\b{name}\b", text))
    return bool(re.search(rf"\b{name}\(|fonction\W+(python\W+)?{name}\b", text))


def _asked_definitions(
    section: TeacherSection, code: TeacherCode, tested: Collection[str] | None
) -> list[Scope]:
    defined = [node for node in section.nodes if node in code.definitions.values()]
    own = [node for node in defined if isinstance(node, Scope) and not _is_trivial(node)]
    if tested is not None and (not section.heading or any(node.name in tested for node in own)):
        return [node for node in own if node.name in tested]
    own = [node for node in own if not node.name.startswith(("_", "test_"))]
    own = [node for node in own if not re.search(r"#.*\bfournie?\b", code.file.text_of(node))]
    named = [
        n for n in own if any(_mentions(s.text, n.name) for s in _texts_for(section, code.file))
    ]
    called = {name for node in own for name in code.statements[node].later.reads - {node.name}}
    # A function that only serves as an argument, or to try another, is not asked for.
    lent = {name for node in section.nodes for name in code.statements[node].now.lends}
    unnamed = [node for node in own if node.name not in called | lent]
    asks_to_write = re.search("(?i)crire", section.text)  # « écrire », with or without its accent
    is_given = not named and _GIVES.search(section.text) and not asks_to_write
    only_serves = section.heading and not _ASKS_FOR_A_FUNCTION.search(section.text)
    last = [node for node in own[-1:] if not (only_serves and node.name in lent)]
    return [] if is_given else named or unnamed or last


def _texts_for(section: TeacherSection, file: TeacherFile) -> list[TeacherSection]:
    """Its own, and those above it that have no code."""
    above = file.sections[: file.sections.index(section)]
    return [section, *(other for other in above if not other.nodes)]


def _home(node: Scope, section: TeacherSection, file: TeacherFile) -> TeacherSection:
    return next((s for s in _texts_for(section, file) if _mentions(s.text, node.name)), section)


def _is_trivial(node: Scope) -> bool:
    """An exception, an enumeration or a record: there is nothing to write in it."""
    bases = " ".join(map(ast.unparse, getattr(node, "bases", ())))
    has_method = any(isinstance(inner, Function) for inner in node.body)
    is_error = re.search(r"Error|Exception|Erreur", bases)
    return isinstance(node, ast.ClassDef) and (not has_method or bool(is_error))


def _headings_inside(node: Scope, file: TeacherFile) -> list[TeacherSection]:
    return [s for s in file.sections if node.lineno < s.line <= (node.end_lineno or 0)]


def _of_definition(
    node: Scope, section: TeacherSection, file: TeacherFile
) -> Iterator[NewQuestion]:
    """A class is one question, unless headings share its methods out."""
    methods = [inner for inner in node.body if isinstance(inner, Function)]
    inside = _headings_inside(node, file)
    if not isinstance(node, ast.ClassDef) or not inside:
        yield NewQuestion(section, node.name, node)
        return
    others = (other for other in file.nodes if other is not node)
    taken = {getattr(n, "name", "") for other in others for n in ast.walk(other)}
    for method in methods:
        home = next((s for s in reversed(inside) if s.line <= method.lineno), section)
        is_named = _mentions(home.text, method.name) and home is not file.opening
        is_first = home is not section and not any(
            home.line <= m.lineno < method.lineno for m in methods
        )
        if is_named or is_first:
            id = f"{node.name}.{method.name}" if method.name in taken else method.name
            yield NewQuestion(home, id, method, node)


def _script(section: TeacherSection, code: TeacherCode, own: list[NewQuestion]) -> list[ast.stmt]:
    statements = (code.statements[node] for node in section.nodes)
    found = passages(Program((s for s in statements if not _is_a_trial(s.node)), frozenset()))
    if own or not section.heading:
        # Beside a function, most code only tries it out.
        shows = any(Passage([Statement(asked.node)]).draws for asked in own if asked.node)
        is_asked = _ASKS_FOR_A_SCRIPT.search(section.text) and not shows
        found = [p for p in found if is_asked and (p.draws or _searches(p) or not own)]
    whole = Passage([statement for passage in found for statement in passage.statements])
    helpers = [code.statements[n] for name in whole.calls if (n := code.definitions.get(name))]
    deep = Passage([*helpers, *whole.statements])
    return [s.node for s in whole.statements] if deep.prints or deep.draws else []


def _asked_variables(section: TeacherSection, code: TeacherCode) -> list[str]:
    """Those that the statement names, if it asks to show nothing and the script ends on one."""
    own = [code.statements[node] for node in section.nodes if _computes(code.statements[node])]
    text = section.text
    if not (own and section.heading) or _ASKS_TO_SHOW.search(text) or _GIVES.search(text):
        return []
    inherited = code.reads([statement.node for statement in own])
    is_changing = re.search(r"(?i)ajout|modifi|supprim|remplac", text)
    named = []
    for name in sorted(Passage(own).writes):
        writers = [statement for statement in own if name in statement.now.writes]
        is_set = any(name in s.always or _stores_into(s.node, name) for s in writers)
        is_a_setting = all(isinstance(getattr(s.node, "value", 0), ast.Constant) for s in writers)
        is_own = name not in inherited or is_changing
        if _names_variable(text, name) and is_set and is_own and not is_a_setting:
            named.append(name)
    return named if own[-1].now.writes.intersection(named) else []


def _names_variable(text: str, name: str) -> bool:
    """A name in lower case may be a word of the sentence, unless it is said to be a name."""
    holder = r"(variables?|liste|tableau|matrice|vecteur|dictionnaire|nommée?|appelée?)\W+"
    before = holder if name.islower() and "_" not in name else ""
    return bool(re.search(rf"\b{before}{name}\b(?!['’])|`{name}`", text))


def _one_for_each_variable(
    section: TeacherSection, code: TeacherCode, variables: list[str]
) -> Iterator[NewQuestion]:
    """Each takes the statements up to the last that writes it. Those of one loop go together."""
    nodes = [node for node in section.nodes if _computes(code.statements[node])]
    start = 0
    for end in range(1, len(nodes) + 1):
        own, rest = (
            Passage([code.statements[node] for node in part]).writes.intersection(variables)
            for part in (nodes[start:end], nodes[end:])
        )
        if own and own.isdisjoint(rest):
            yield NewQuestion(section, script=nodes[start:end], variables=sorted(own))
            start = end


def _stores_into(node: ast.stmt, name: str) -> bool:
    return isinstance(node, ast.Assign) and ast.unparse(node).startswith(f"{name}[")


def _computes(statement: Statement) -> bool:
    only_shows = isinstance(statement.node, ast.Expr) and Passage([statement]).prints
    return is_plain(statement) and not (only_shows or _is_a_trial(statement.node))


def _is_a_trial(node: ast.stmt) -> bool:
    return isinstance(node, ast.Assert) or is_docstring(node)


def _searches(passage: Passage) -> bool:
    return any(isinstance(statement.node, ast.While) for statement in passage.statements)
