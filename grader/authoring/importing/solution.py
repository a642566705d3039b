"""solution.py: the code that the questions need, with the blanks that a setter would leave."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence

from grader.authoring.importing.questions import NewQuestion, TeacherCode
from grader.code.names import Function, Scope, blocks, called_name, is_docstring, statements
from grader.code.passages import Passage
from grader.code.program import Program, Statement
from grader.code.slices import Slicer
from grader.code.trees import rewritten
from grader.sandbox.worker.surroundings.data_files import own_name

_MOST_BLANKS = 4
_REGION = re.compile(r"(?i)^\s*#+\s*(BEGIN|END) SOLUTION")
_LINE_MARKER = re.compile(r"\s*#+\s*SOLUTION\b.*")
_GLANCE = re.compile(r"print\(\w+\.(head|tail|describe|info)\(\d*\)\)")
_HEADING = re.compile(r"(?m)^ {0,4}#(?!\s*blank|#* *(BEGIN|END)).*\n")


def solution_text(
    code: TeacherCode, asked: list[NewQuestion], also: Collection[str], data: Collection[str]
) -> str:
    """It gives each script its id. `also` holds other names to keep, and `data` the data files."""
    kept = _needed(code, asked, also)
    texts = {node: _with_own_paths(code.file.text_of(node), data) for node in kept}
    taken = {each.id for each in asked} | code.definitions.keys()
    for rank, each in enumerate((each for each in asked if each.script), 1):
        text = "\n".join(texts.pop(node) for node in each.script)
        each.id, text = _script_with_id(code, each, text, taken, rank)
        taken.add(each.id)
        texts[each.script[0]] = with_blanks(text, [ast.parse(text)], each.id)
    for top in {each.top for each in asked if each.top}:
        names = {each.node.name for each in asked if each.node and each.top is top}
        texts[top] = _definition_with_blanks(top, texts[top], names)
    imports = [node for node in code.file.nodes if code.statements[node].is_import]
    body = [texts[node] for node in code.file.nodes if node in texts and node not in imports]
    used = set(re.findall(r"\w+", "\n".join(body))) | {"*"}
    needed = (node for node in imports if code.statements[node].always & used)
    opening = "\n".join(dict.fromkeys(map(ast.unparse, needed)))
    return "\n\n\n".join(filter(None, [opening, *body])) + "\n"


def _needed(code: TeacherCode, asked: list[NewQuestion], also: Collection[str]) -> set[ast.stmt]:
    """The answers and what they use, less the teacher's glances at a table."""
    scripts = [each.script for each in asked if each.script]
    kept = set(code.needs({*also, *(each.top.name for each in asked if each.top)}))
    kept.update(code.file.varied, code.needs(code.reads(code.file.varied)))
    for script in scripts:
        kept.update(script, code.needs(code.reads(script), before=script[0]))
    shown = {node for script in scripts for node in script}
    return {node for node in kept if node in shown or not _GLANCE.fullmatch(ast.unparse(node))}


def _script_with_id(
    code: TeacherCode, asked: NewQuestion, text: str, taken: set[str], rank: int
) -> tuple[str, str]:
    """The variable that is to be the script's id, and its text, changed if need be to set it."""
    text = _without_clashes(text, code.definitions.keys() & _assigned(text))
    if free := [name for name in asked.variables if name not in taken | code.reads(asked.script)]:
        return free[-1], text
    if asked.variables:  # it changes a variable from above, which has no id to give
        text += f"\nprint({asked.variables[-1]})"
    program = Program.of(ast.parse(text).body, frozenset())
    name = _result_variable(program)
    if name is None:
        name = "resultat" if "resultat" not in taken else f"resultat{rank}"
        return name, _through_variable(program, name)
    if name in taken:
        return f"{name}{rank}", _without_clashes(text, [name], str(rank))
    return name, text


def _definition_with_blanks(top: Scope, text: str, asked: Collection[str]) -> str:
    """In a class, only the methods that are `asked` get blanks, unless the whole class is."""
    if not isinstance(top, ast.ClassDef):
        return with_blanks(text, ast.parse(text).body)
    text = _HEADING.sub("", text)
    [node] = ast.parse(text).body
    methods = (inner for inner in getattr(node, "body", ()) if isinstance(inner, Function))
    return with_blanks(text, [m for m in methods if top.name in asked or m.name in asked])


def _with_own_paths(text: str, data: Collection[str]) -> str:
    def short(found: re.Match[str]) -> str:
        name = own_name(found[2], data)
        return f'"{name}"' if name else found[0]

    return re.sub(r"""[rR]?(["'])([^"'\n]+)\1""", short, text)


def _assigned(text: str) -> set[str]:
    return {name for node in ast.parse(text).body for name in Statement(node).now.binds}


def _without_clashes(text: str, names: Collection[str], suffix: str = "_n") -> str:
    for name in names:
        text = re.sub(rf"""(?<![\w."']){name}\b(?!\(|["'])""", name + suffix, text)
    return text


def _result_variable(program: Program) -> str | None:
    """A variable from which all that the script shows follows."""
    whole = Passage(program.statements)
    showing = {s for s in program.statements if Passage([s]).prints or Passage([s]).draws}
    assigned = [name for s in reversed(program.statements) for name in sorted(s.always)]
    typed = {name for s in program.statements if "input" in s.now.calls for name in s.always}
    candidates = dict.fromkeys([*whole.printed[::-1], *assigned, *sorted(whole.writes)])
    for name in sorted(candidates, key=typed.__contains__):
        covered = Slicer(program).needs(name, called=False, output=True)
        if name in whole.writes and showing and showing.issubset(covered):
            return name
    return None


def _through_variable(program: Program, name: str) -> str:
    """Each statement that shows something reads the new variable, and so belongs to the script."""
    nodes = [statement.node for statement in program.statements]
    values = [value for node in nodes for value in _shown_values(node)]
    is_single = len(values) == 1

    def replace(old: ast.AST, new: ast.AST) -> ast.AST:
        if old not in values:
            return new
        return ast.parse(name if is_single else f"{name}[{values.index(old)}]", mode="eval").body

    lines = [ast.unparse(rewritten(node, replace)) for node in nodes]
    showing = [index for index, node in enumerate(nodes) if list(_shown_values(node))]
    calls = [index for index, node in enumerate(nodes) if isinstance(node, ast.Expr)]
    first = min([*showing, *calls[-1:]], default=0)
    listed = ", ".join(map(ast.unparse, values))
    lines.insert(first, f"{name} = {listed if is_single else f'[{listed}]'}")
    return "\n".join(lines)


def _shown_values(node: ast.stmt) -> Iterator[ast.expr]:
    if isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
        for argument in call.args:
            parts = (p.value for p in ast.walk(argument) if isinstance(p, ast.FormattedValue))
            found = list(parts) or [argument]
            yield from (part for part in found if not isinstance(part, ast.Constant | ast.Starred))


def with_blanks(text: str, scopes: Sequence[ast.AST], name: str = "") -> str:
    """The teacher's own markers stay. Those of nbgrader and Otter become ours."""
    lines = text.split("\n")
    hidden, is_inside = set[int](), False
    for number, line in enumerate(lines, 1):
        if found := _REGION.match(line):
            is_inside = found[1].upper() == "BEGIN"
        elif is_inside or _LINE_MARKER.search(line):
            hidden.add(number)
            lines[number - 1] = _LINE_MARKER.sub("", line)
    has_own = re.search(r"#\s*blank\b", text)
    for scope in () if has_own else scopes:
        found_here = [node for node in statements(scope) if _can_be_blank(node, lines)]
        marked = [node for node in found_here if node.lineno in hidden]
        own = (node for node in getattr(scope, "body", ()) if not is_docstring(node))
        if isinstance(scope, Function) and all(node.lineno in hidden for node in own):
            continue  # with no marker, the whole body is hidden
        for node in marked if hidden else _worth_hiding(found_here, name):
            lines[node.lineno - 1] += "  # blank" + _fragment(node, name, text)
    return "\n".join(line for line in lines if not _REGION.match(line))


def _can_be_blank(node: ast.stmt, lines: list[str]) -> bool:
    """A marker needs a line to itself."""
    body = next(blocks(node), None)
    last = body[0].lineno - 1 if body else node.end_lineno
    kinds = ast.If, ast.While, ast.For, ast.Assign, ast.AugAssign, ast.Return, ast.Expr
    is_first = not lines[node.lineno - 1].encode()[: node.col_offset].strip()
    is_alone = is_first and (last == node.lineno or bool(body and (last or 0) > node.lineno))
    is_whole = not body or lines[node.lineno - 1].partition("#")[0].rstrip().endswith(":")
    return isinstance(node, kinds) and is_alone and is_whole and not is_docstring(node)


def _worth_hiding(nodes: list[ast.stmt], name: str) -> list[ast.stmt]:
    """The conditions, the bounds and the formulas: what a student has to think about."""
    loops = [node for node in nodes if isinstance(node, ast.For | ast.While)]
    repeated = {inner for loop in loops for inner in statements(loop)}

    def interest(node: ast.stmt) -> int:
        heart = getattr(node, "test", None) or getattr(node, "iter", None)
        value = heart or getattr(node, "value", None)
        size = sum(isinstance(part, ast.expr) for part in ast.walk(value)) if value else 0
        if isinstance(node, ast.Expr):
            is_result = called_name(value) in ("append", "plot", "scatter", "bar", "hist")
            return 8 if is_result else 1 if _shown_part(node, name) else 0
        if isinstance(node, ast.While | ast.If):
            return 10 + min(size, 5)
        bonus = 4 if node in repeated or node in loops else 0
        return 0 if size < 2 else min(size, 8) + bonus

    ranked = sorted((node for node in nodes if interest(node)), key=interest, reverse=True)
    chosen = ranked[:_MOST_BLANKS]
    # With a blank in the line that shows it, a variable is a script and not a short answer.
    shows = [node for node in nodes if _shown_part(node, name)]
    return list(dict.fromkeys([*chosen, *(shows[-1:] if not loops else [])]))


def _shown_part(node: ast.stmt, name: str) -> ast.expr | None:
    """The argument of a call such as `print` in which a script's variable is shown."""
    call = node.value if isinstance(node, ast.Expr) else None
    if not isinstance(call, ast.Call) or called_name(call) == "append":
        return None
    for argument in call.args:
        for part in ast.walk(argument):
            if isinstance(part, ast.Name) and part.id == name:
                return part if isinstance(argument, ast.JoinedStr | ast.Starred) else argument
    return None


def _fragment(node: ast.stmt, name: str, text: str) -> str:
    """What follows `# blank`. In a call, only the argument is hidden."""
    part = _shown_part(node, name)
    if part is None:
        return ""
    written = ast.get_source_segment(text, part) or name
    return f": {name if '#' in written else written}"
