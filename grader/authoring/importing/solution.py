"""solution.py: the code that the questions need, with the blanks that a setter would leave."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence

from grader.authoring.importing.questions import Asked, TeacherCode
from grader.code.names import Function, blocks, called_name, is_docstring, statements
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
    code: TeacherCode, asked: list[Asked], also: Collection[str], data: Collection[str]
) -> str:
    """It gives each script its id. `also` holds other names to keep, and `data` the data files."""
    scripts = [each for each in asked if each.script]
    tops = {each.owner or each.node for each in asked if each.node}
    kept = set(code.needs({*also, *(node.name for node in tops if node)}))
    kept.update(code.file.varied, code.needs(code.reads(code.file.varied)))
    for each in scripts:
        kept.update(each.script, code.needs(code.reads(each.script), before=each.script[0]))
    shown = {node for each in scripts for node in each.script}
    kept = {node for node in kept if node in shown or not _GLANCE.fullmatch(ast.unparse(node))}
    imports = [node for node in code.file.nodes if code.statements[node].is_import]
    texts = {node: _with_own_paths(code.file.text_of(node), data) for node in kept}
    taken = {each.id for each in asked} | code.definitions.keys()
    for rank, each in enumerate(scripts, 1):
        text = "\n".join(texts.pop(node) for node in each.script)
        text = _without_clashes(text, code.definitions.keys() & _assigned(text))
        free = [name for name in each.variables if name not in taken | code.reads(each.script)]
        if each.variables and not free:  # it changes a variable from above, which has no id to give
            text += f"\nprint({each.variables[-1]})"
        each.id, text = (free[-1], text) if free else _named(text, taken, rank)
        taken.add(each.id)
        texts[each.script[0]] = with_blanks(text, [ast.parse(text)], each.id)
    for top in tops:
        assert top
        text = _HEADING.sub("", texts[top]) if isinstance(top, ast.ClassDef) else texts[top]
        [node] = ast.parse(text).body
        names = {each.node.name for each in asked if each.node and (each.owner or each.node) is top}
        inner = [n for n in getattr(node, "body", ()) if isinstance(n, Function)]
        own = [n for n in inner if top.name in names or n.name in names]
        texts[top] = with_blanks(text, own if isinstance(top, ast.ClassDef) else [node])
    body = [texts[node] for node in code.file.nodes if node in texts and node not in imports]
    used = set(re.findall(r"\w+", "\n".join(body))) | {"*"}
    needed = (node for node in imports if code.statements[node].always & used)
    opening = "\n".join(dict.fromkeys(map(ast.unparse, needed)))
    return "\n\n\n".join(filter(None, [opening, *body])) + "\n"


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


def _named(text: str, taken: Collection[str], rank: int) -> tuple[str, str]:
    """A variable from which all that the script shows follows. One is added if there is none."""
    program = Program.of(ast.parse(text).body, frozenset())
    whole = Passage(program.statements)
    showing = {s for s in program.statements if Passage([s]).prints or Passage([s]).draws}
    assigned = [name for s in reversed(program.statements) for name in sorted(s.always)]
    typed = {name for s in program.statements if "input" in s.now.calls for name in s.always}
    candidates = dict.fromkeys([*whole.printed[::-1], *assigned, *sorted(whole.writes)])
    for name in sorted(candidates, key=typed.__contains__):
        covered = Slicer(program).needs(name, called=False, output=True)
        if name in whole.writes and showing.issubset(covered) and showing:
            if name in taken:
                return f"{name}{rank}", _without_clashes(text, [name], str(rank))
            return name, text
    # Each statement that shows something reads the new variable, and so belongs to the script.
    name = "resultat" if "resultat" not in taken else f"resultat{rank}"
    calls = [s.node for s in program.statements if isinstance(s.node, ast.Expr)]
    values = [value for node in calls for value in _shown_values(node)]
    is_single = len(values) == 1

    def replace(old: ast.AST, new: ast.AST) -> ast.AST:
        if old not in values:
            return new
        return ast.parse(name if is_single else f"{name}[{values.index(old)}]", mode="eval").body

    lines = [ast.unparse(rewritten(s.node, replace)) for s in program.statements]
    first = next((i for i, s in enumerate(program.statements) if s.node in calls[-1:]), 0)
    first = min(
        [first, *(i for i, s in enumerate(program.statements) if list(_shown_values(s.node)))]
    )
    listed = ", ".join(map(ast.unparse, values))
    lines.insert(first, f"{name} = {listed if is_single else f'[{listed}]'}")
    return name, "\n".join(lines)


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
        for node in marked if hidden else _telling(found_here, name):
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


def _telling(nodes: list[ast.stmt], name: str) -> list[ast.stmt]:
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
        return 0 if size < 2 else min(size, 8) + 4 * (node in repeated or node in loops)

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
