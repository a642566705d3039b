"""Turning a change to a syntax tree into a change to the text, which leaves the rest as typed."""

import ast
from collections.abc import Sequence
from functools import cached_property

from grader.code.names import Function, blocks, statements
from grader.diagnosis.answer import AnswerText, lines_of
from grader.diagnosis.draft import Change, Splice

Loop = ast.For | ast.While
SIGNS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.MatMult: "@",
    ast.And: "and",
    ast.Or: "or",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is not",
}
# How tightly each operator binds. A name, a call or a list binds tighter than any.
AND, NOT, COMPARISON, SUM, PRODUCT, ATOM = 3, 4, 5, 7, 8, 11
_BINDING: dict[type, int] = {
    ast.Tuple: 0,
    ast.Lambda: 1,
    ast.IfExp: 1,
    ast.Or: 2,
    ast.And: AND,
    ast.Not: NOT,
    ast.Compare: COMPARISON,
    ast.BitOr: 6,
    ast.BitXor: 6,
    ast.BitAnd: 6,
    ast.Add: SUM,
    ast.Sub: SUM,
    **dict.fromkeys((ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.MatMult), PRODUCT),
    ast.USub: 9,
    ast.UAdd: 9,
    ast.Pow: 10,
}


class Editor:
    """Makes each `Change` of one answer. Its `kind` names the sentence of `mends.toml`."""

    def __init__(self, answer: AnswerText) -> None:
        self.answer, self.code, self.nodes = answer, answer.code, answer.nodes
        self.parents = {
            child: node
            for root in answer.roots
            for node in ast.walk(root)
            for child in ast.iter_child_nodes(node)
        }

    @cached_property
    def expressions(self) -> list[ast.expr]:
        """Outer ones first. The inside of an f-string has no place of its own in Python 3.11."""
        found = [part for node in self.nodes for part in _inner_expressions(node)]
        for node in found:  # the list grows as it is read
            if not isinstance(node, ast.JoinedStr):
                found += _inner_expressions(node)
        return found

    def above(self, node: ast.AST) -> list[ast.AST]:
        """The nodes that hold this one, the innermost first."""
        found = []
        while node in self.parents:
            node = self.parents[node]
            found.append(node)
        return found

    def function_of(self, node: ast.AST) -> ast.FunctionDef | None:
        return next((n for n in self.above(node) if isinstance(n, ast.FunctionDef)), None)

    def parameters(self, node: ast.AST) -> list[str]:
        function = self.function_of(node)
        return [parameter.arg for parameter in function.args.args] if function else []

    def is_in_loop(self, node: ast.AST) -> bool:
        return any(isinstance(other, Loop) for other in self.above(node))

    def block_of(self, node: ast.stmt) -> list[ast.stmt]:
        parent = self.parents.get(node)
        return (
            next((b for b in blocks(parent) if node in b), [node]) if parent else self.answer.roots
        )

    def names_at(self, node: ast.AST) -> list[str]:
        """The variables of the function, or of the script, that holds a node."""
        scopes = [n for n in (node, *self.above(node)) if isinstance(n, Function)]
        found = [name for scope in scopes or self.answer.roots for name in self.bound[scope]]
        return list(dict.fromkeys(found))

    @cached_property
    def bound(self) -> dict[ast.AST, list[str]]:
        def names(scope: ast.AST) -> list[str]:
            parts = list(ast.walk(scope))
            stored = (n for n in parts if isinstance(n, ast.Name) and type(n.ctx) is ast.Store)
            return [n.arg for n in parts if isinstance(n, ast.arg)] + [n.id for n in stored]

        roots = self.answer.roots
        functions = (n for root in roots for n in statements(root) if isinstance(n, Function))
        return {scope: names(scope) for scope in (*roots, *functions)}

    def operand(self, node: ast.expr, binding: int = ATOM) -> str:
        """Its text, in brackets if it binds less tightly than that."""
        text = self.code(node)
        is_bare = not (isinstance(node, ast.Tuple) and text.startswith("("))
        return f"({text})" if is_bare and binding_of(node) < binding else text

    def replaced(
        self, kind: str, node: ast.expr, text: str, quote: ast.AST | None = None
    ) -> Change:
        """`quote` is what the student is told to look at, by default the node itself."""
        shown = quote if isinstance(quote, ast.expr | ast.stmt) else node
        return Change(kind, (self.splice(node, text),), self.header(shown))

    def splice(self, node: ast.expr, text: str) -> Splice:
        start, end = self.answer.span(node)
        needed = self._binding_needed(node)
        is_enclosed = self.answer.text[start - 1] + self.answer.text[end : end + 1] == "()"
        if needed and not text.isalnum() and not (is_enclosed and needed > 1):
            try:
                is_loose = binding_of(ast.parse(text, mode="eval").body) < needed
            except (SyntaxError, ValueError):
                is_loose = True
            text = f"({text})" if is_loose and not _is_bracketed(text) else text
        return Splice(start, end, text)

    def _binding_needed(self, node: ast.expr) -> int:
        parent = self.parents.get(node)
        match parent:
            case ast.BinOp(left, operator):
                is_first = (node is left) != isinstance(operator, ast.Pow)
                return binding_of(parent) + (0 if is_first else 1)
            case ast.UnaryOp() | ast.BoolOp():
                return binding_of(parent)
            case ast.Compare():
                return binding_of(parent) + 1
            case ast.Attribute(value) | ast.Subscript(value) | ast.Call(value) if value is node:
                return ATOM
        return 0 if isinstance(parent, ast.stmt | ast.Subscript) else 1

    def header(self, node: ast.expr | ast.stmt) -> str:
        """Its text, or for a block its first line."""
        return self.code(node).partition("\n")[0].removesuffix(":")

    def restated(self, kind: str, node: ast.stmt, text: str) -> Change:
        """Another statement in its place. An empty text drops it."""
        is_alone = len(self.block_of(node)) == 1 and node in self.parents
        start, end = self.answer.span(node)
        text = text.replace("\n", "\n" + self.margin(node)) or ("pass" if is_alone else "")
        return Change(kind, (Splice(start, end, text),), self.header(node))

    def margin(self, node: ast.stmt) -> str:
        return self.answer.margin(self.answer.line_start(node.lineno))

    def dedented(self, node: ast.stmt) -> str:
        """Its text, as it would be written at the top level."""
        return self.code(node).replace("\n" + self.margin(node), "\n")

    def added(self, kind: str, text: str, node: ast.stmt, *, after: bool) -> Change:
        """New statements beside this one, in its block."""
        margin = self.margin(node)
        lines = "\n".join(margin + line for line in text.split("\n"))
        at = (
            self.answer.line_end(lines_of(node)[-1])
            if after
            else self.answer.line_start(node.lineno)
        )
        splice = Splice(at, at, f"\n{lines}" if after else f"{lines}\n")
        return Change(kind, (splice,), self.header(node))

    def moved(self, kind: str, run: Sequence[ast.stmt], node: ast.stmt, *, after: bool) -> Change:
        """Consecutive statements, taken to the block of `node`, beside it."""
        answer, origins = self.answer, self.answer.draft.origins
        first, last = run[0].lineno, lines_of(run[-1])[-1]
        old, new = self.margin(run[0]), self.margin(node)
        rows = answer.parsed.lines[first - 1 : last]
        text = "\n".join(new + row.removeprefix(old) if row.strip() else row for row in rows)
        taken = origins[first - 1 : last]
        start, end = answer.line_start(first), answer.line_end(last)
        filler = f"{old}pass" if list(run) == self.block_of(run[0]) else ""
        line = lines_of(node)[-1] if after else node.lineno
        stays_on_its_lines = after and (line == last or self._is_just_above(line, first))
        if stays_on_its_lines and not filler:  # only its margin changes
            return Change(kind, (Splice(start, end, text),), self.header(run[0]))
        if after:
            at = answer.line_end(line)
            put = Splice(at, at, f"\n{text}", (origins[line - 1], *taken))
        else:
            at = answer.line_start(line)
            put = Splice(at, at, f"{text}\n", (*taken, origins[line - 1]))
        return Change(kind, (Splice(start, end, filler), put), self.header(run[0]), moved=taken)

    def _is_just_above(self, line: int, other: int) -> bool:
        between = self.answer.parsed.lines[line : other - 1]
        return line < other and all(row.strip()[:1] in ("", "#") for row in between)


def binding_of(node: ast.AST) -> int:
    return _BINDING.get(type(getattr(node, "op", node)), ATOM)


def _is_bracketed(text: str) -> bool:
    return text.startswith("(") and text.endswith(",)")


def _inner_expressions(node: ast.AST) -> list[ast.expr]:
    found = []
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.expr):
            found.append(child)
        elif isinstance(child, ast.comprehension | ast.keyword):
            found += _inner_expressions(child)
    return found


def is_guard(node: ast.stmt) -> bool:
    """An `if` of one statement, with no `else`."""
    return isinstance(node, ast.If) and len(node.body) == 1 and not node.orelse


def is_read(node: ast.expr) -> bool:
    return not isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
