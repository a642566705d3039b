"""Parsing a copy whole, so that a syntax error spoils only the function that it is in.

What cannot be parsed becomes the bare name `BROKEN`, which raises when it is reached.
"""

import ast
import re
import warnings
from dataclasses import dataclass, field
from itertools import pairwise

from grader.code.lexing import Line, scan
from grader.code.names import Function, blocks, statements
from grader.code.trees import placed

BROKEN = "__broken__"
MAX_NESTING = 150
_WIDEST_MARGIN = 40  # columns; the body of a function that is further right is not recovered
TOO_DEEP = "too deeply nested"
AMBIGUOUS_TABS = "inconsistent use of tabs and spaces in indentation"

_DEF = re.compile(r"\s*(?:async\s+)?[dD]ef\s+([^\W\d]\w*)(.*)")
_CLASS = re.compile(r"[cC]lass\s+([^\W\d]\w*)")
_MAIN_GUARD = re.compile(r"if\s+__name__\s*==")
_RETURN = re.compile(r"\s*return\b")
_CLAUSE = re.compile(r"\s*(?:else|elif|except|finally)\b")
_OPENER = re.compile(r"\s*(?:@|(?i:def|class|if|for|while|try|with|else|elif)\b)|.*:$")
_WRITTEN = re.compile(r"(?m)^\s*([^\W\d]\w*)\s*(?:(=)(?!=)|[-+*/]=|\[.*\]\s*=|\.(?:append|add)\b)")


@dataclass(frozen=True)
class SyntaxProblem:
    """A syntax error, in Python's words."""

    line: int
    cause: str


@dataclass
class Parsed:
    body: list[ast.stmt] = field(default_factory=list)
    problems: dict[int, SyntaxProblem] = field(default_factory=dict)  # by the line of a `BROKEN`
    # The lines where tabs and spaces were mixed, each as it was read: with spaces alone.
    retabbed: dict[int, str] = field(default_factory=dict)

    def without_mixed_tabs(self, text: str) -> str:
        lines = enumerate(text.split("\n"), 1)
        return "\n".join(self.retabbed.get(number, line) for number, line in lines)


def parse(text: str) -> Parsed:
    parsed = Parsed()
    with warnings.catch_warnings(action="ignore"):
        try:
            parsed.body = _parse(text)
            _compile(parsed.body)
        except SyntaxError:
            lines = scan(text)
            found = [node for chunk in _chunks(lines) for node in _recovered(chunk, 0, parsed)]
            parsed.body = [_compilable(node, parsed) for node in found]
    return parsed


def is_valid(text: str) -> bool:
    try:
        with warnings.catch_warnings(action="ignore"):
            _parse(text)
    except SyntaxError:
        return False
    return True


def is_broken(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and getattr(node.value, "id", "") == BROKEN


def _parse(text: str) -> list[ast.stmt]:
    try:
        tree = ast.parse(text)
    except (RecursionError, MemoryError):
        raise SyntaxError(TOO_DEEP) from None
    except ValueError as error:
        raise SyntaxError(str(error)) from None
    _check_depth(tree, 0, text.split("\n"))
    return tree.body


def _check_depth(parent: ast.AST, depth: int, lines: list[str]) -> None:
    """Refuse trees too deep to walk recursively. A short statement cannot be deep: skip it."""
    for node in (node for block in blocks(parent) for node in block):
        body = getattr(node, "body", None)
        own = lines[node.lineno - 1 : body[0].lineno if body else node.end_lineno]
        if depth + sum(len(line.strip()) for line in own) > MAX_NESTING:
            _measure_depth(node, depth)
        elif body:
            _check_depth(node, depth + 1, lines)


def _measure_depth(node: ast.AST, depth: int) -> None:
    level = [node]
    for _ in range(depth, MAX_NESTING):
        level = [child for parent in level for child in ast.iter_child_nodes(parent)]
        if not level:
            return
    line = next((n.lineno for n in level if hasattr(n, "lineno")), None)
    raise SyntaxError(TOO_DEEP, ("", line, 0, ""))


def _compile(body: list[ast.stmt]) -> None:
    compile(ast.Module(body, []), "", "exec", dont_inherit=True)


def _chunks(lines: list[Line], indent: int = 0) -> list[list[Line]]:
    """The statements of a block, told apart by their indentation alone."""
    chunks: list[list[Line]] = []
    following = dict(pairwise(line for line in lines if line.starts))
    above: list[Line] = []  # the lines that start a statement, in the chunk under way
    for line in lines:
        if line.starts:
            if not above or _is_new(line, above, following.get(line), indent):
                chunks.append([])
                above = []
            above.append(line)
        if chunks:
            chunks[-1].append(line)
    return chunks


def _is_new(line: Line, above: list[Line], following: Line | None, indent: int) -> bool:
    head, last = above[0], above[-1]
    if not _OPENER.match(head.code):
        return True
    if last.code.lstrip().startswith("@") or _CLAUSE.match(line.code):
        return False
    is_function, is_return = _DEF.match(head.code), _RETURN.match(line.code)
    body = above[1].indent if len(above) > 1 else line.indent
    if line.indent > head.indent:
        # Between a header and its body: a statement that slipped to the right of its block.
        has_ended = (_RETURN.match(last.code) and last.indent == body) or line.indent == indent
        is_apart = has_ended or line.number > last.number + 1
        is_nested = _DEF.match(line.code) and following and following.indent > body
        is_inside = is_nested or (is_return and not has_ended)
        return bool(is_function and line.indent < body and is_apart and not is_inside)
    if _DEF.match(line.code) or not is_function:
        return True
    # A line that slipped to the left still belongs to the function above.
    opens_nothing = not _OPENER.match(line.code) and following and following.indent > line.indent
    has_no_body = last is head and head.code.endswith(":")
    return not (line.indent < indent or opens_nothing or (is_return and not indent) or has_no_body)


def _recovered(lines: list[Line], indent: int, parsed: Parsed, top: bool = True) -> list[ast.stmt]:
    """One statement of a block whose lines should start at `indent`."""
    head = lines[0]
    try:
        if head.indent != indent:
            raise IndentationError("unexpected indent", ("", head.number, 0, ""))
        return _with_tabs(lines, parsed)
    except SyntaxError as error:
        last = max(line.number for line in lines if line.code)
        problem = SyntaxProblem(min(max(error.lineno or 0, head.number), last), error.msg)
    header = next((line for line in lines if line.starts and line.code.lstrip()[0] != "@"), head)
    if found := _DEF.match(header.code):
        return [_function(lines[lines.index(header) :], found, problem, indent, parsed)]
    if named := _CLASS.match(header.code):
        return [_class(lines[lines.index(header) :], named[1], problem, parsed)]
    if _MAIN_GUARD.match(head.code) and (inner := [line for line in lines[1:] if line.starts]):
        chunks = _chunks(lines[1:], inner[0].indent)
        return [node for chunk in chunks for node in _recovered(chunk, inner[0].indent, parsed)]
    return [_statement(lines, problem, parsed, top)]


def _with_tabs(lines: list[Line], parsed: Parsed) -> list[ast.stmt]:
    """Mixed tabs and spaces are accepted where tabs of 4 and of 8 leave a single reading."""
    try:
        return _block(lines, [line.text for line in lines])
    except IndentationError as error:
        tabbed = [line for line in lines if line.starts and re.match(r" *\t", line.text)]
        if not tabbed:
            raise
        readings = {}
        for size in (4, 8):
            try:
                body = _block(lines, [_expand(line, size) for line in lines])
                readings["".join(map(ast.dump, body))] = body, size
            except SyntaxError:
                continue
        if len(readings) > 1:
            raise TabError(AMBIGUOUS_TABS, ("", error.lineno, 0, "")) from None
        if not readings:
            raise
        body, size = readings.popitem()[1]
        parsed.retabbed |= {line.number: _expand(line, size) for line in tabbed}
        return body


def _expand(line: Line, size: int) -> str:
    code = line.text.lstrip(" \t")
    return line.text.removesuffix(code).expandtabs(size) + code if line.starts else line.text


def _block(lines: list[Line], texts: list[str]) -> list[ast.stmt]:
    """Parse lines at any indentation, keeping their numbers."""
    indented = lines[0].indent > 0
    header = ["if 1:"] if indented else []
    shift = lines[0].number - 1 - len(header)
    try:
        body = _parse("\n".join(header + texts))
    except SyntaxError as error:
        error.lineno = (error.lineno or 1) + shift
        raise
    if indented and len(body) > 1:
        raise IndentationError("unindent", ("", body[1].lineno + shift, 0, ""))
    for node in body:
        ast.increment_lineno(node, shift)
    return body[0].body if indented and isinstance(body[0], ast.If) else body


def _function(
    lines: list[Line], header: re.Match[str], problem: SyntaxProblem, indent: int, parsed: Parsed
) -> ast.stmt:
    """A function that does not parse: the functions nested in it may."""
    split = next((i for i, line in enumerate(lines) if i and line.starts), len(lines))
    try:
        texts = [line.text for line in lines[:split]]
        (node,) = _block(lines, [*texts, lines[0].text.removesuffix(texts[0].lstrip()) + " pass"])
        header_is_valid = lines[0].indent == indent
    except SyntaxError:
        names = dict.fromkeys(re.findall(r"[(,]\s*([^\W\d]\w*)", header[2]))
        node, header_is_valid = placed(ast.parse("def _(): 0").body[0], lines[0].number), False
        assert isinstance(node, Function)
        node.name = header[1]
        node.args.args = [placed(ast.arg(name), node.lineno) for name in names]
    assert isinstance(node, Function)
    inner = lines[split:]
    known = len(parsed.problems)
    node.body = []
    if inner and inner[0].indent > lines[0].indent and indent < _WIDEST_MARGIN:
        margins = [line.indent for line in inner if line.starts]
        is_misplaced = _DEF.match(inner[0].code) and margins[1:] and margins[0] not in margins[1:]
        margin = min(margins[1:]) if is_misplaced else margins[0]
        for chunk in _chunks(inner, margin):
            node.body += _recovered(chunk, margin, parsed, top=False)
    own = next(filter(is_broken, node.body), None)
    if own and header_is_valid:
        # Python's first complaint about the function is the one that the student has seen.
        first = len(parsed.problems) - known == 1
        node.body.insert(0, _broken(problem if first else parsed.problems[own.lineno], parsed))
    elif not header_is_valid or len(parsed.problems) == known:
        node.body.insert(0, _broken(problem, parsed))
    node.end_lineno = max(line.number for line in lines if line.code)
    return node


def _class(lines: list[Line], name: str, problem: SyntaxProblem, parsed: Parsed) -> ast.stmt:
    """A class that does not parse: its other methods may."""
    head, inner = lines[0], [line for line in lines[1:] if line.starts]
    is_sound = is_valid(f"{head.code} pass") and inner and inner[0].indent > head.indent
    text = f"{head.code} pass" if is_sound else f"class {name}: pass"
    node = placed(ast.parse(text if is_valid(text) else "class _: pass").body[0], head.number)
    assert isinstance(node, ast.ClassDef)
    node.body, node.end_lineno = [], max(line.number for line in lines if line.code)
    for chunk in _chunks(lines[1:], inner[0].indent) if is_sound else ():
        node.body += _recovered(chunk, inner[0].indent, parsed, top=False)
    if not is_sound or any(map(is_broken, node.body)):
        node.body.insert(0, _broken(problem, parsed))
    return node


def _statement(lines: list[Line], problem: SyntaxProblem, parsed: Parsed, top: bool) -> ast.stmt:
    """A statement that does not parse. At top level it still shows what it meant to write."""
    marker = _broken(problem, parsed)
    written = _WRITTEN.findall("\n".join(line.code for line in lines)) if top else []
    names = [name for name, _ in written if is_valid(f"{name} = 0")]
    if not names:
        return marker
    is_assignment = len(written) == 1 and written[0][1] and not _OPENER.match(lines[0].code)
    text = f"{' = '.join(names)} = {BROKEN}"
    if not is_assignment:
        text = f"if 1: {text}; {names[0]} += 0"  # it may change the names, not just set them
    return placed(ast.parse(text).body[0], problem.line)


def _compilable(node: ast.stmt, parsed: Parsed) -> ast.stmt:
    """Some errors, such as `break` outside a loop, only show when the tree is compiled."""
    while True:
        try:
            _compile([node])
            return node
        except SyntaxError as error:
            problem = SyntaxProblem(error.lineno or node.lineno, error.msg)
        around = [
            inner
            for inner in (node, *statements(node))
            if isinstance(inner, Function)
            and inner.lineno <= problem.line <= (inner.end_lineno or 0)
            and not (len(inner.body) == 1 and is_broken(inner.body[0]))
        ]
        if not around:
            return _broken(problem, parsed)
        function = around[-1]
        nested = [inner for inner in function.body if isinstance(inner, Function)]
        if is_broken(function.body[0]):  # already marked broken, and it still does not compile
            nested = []
        function.body = [_broken(problem, parsed), *nested]
        if problem.line == function.lineno:
            function.args = ast.arguments([], [], None, [], [], None, [])


def _broken(problem: SyntaxProblem, parsed: Parsed) -> ast.stmt:
    parsed.problems[problem.line] = problem
    return placed(ast.Expr(ast.Name(BROKEN, ast.Load())), problem.line)
