"""A copy's text, with each answer under the name that its question asks for.

The lines stay where they are. All that comes after finds answers by name alone.
"""

import ast
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import accumulate, takewhile

from grader.code.lexing import scan
from grader.code.names import statements
from grader.code.program import Statement
from grader.code.recovery import BROKEN, is_valid
from grader.code.text_edits import TextEdit, edited
from grader.code.tokens import Clause, Token, depths, tokens, with_open_f_strings
from grader.intake.model import Copy
from grader.intake.platforms import stem
from grader.locating.contents import Contents, Piece, Script
from grader.locating.meanings import Meanings, alias

_SILENT = re.compile(r"""(print|display|plt\.\w+|\w+\.(append|show|seed))\(|["'_.]|.*;$""")


def with_echoes(copy: Copy, shower: str = "display") -> Copy:
    """A notebook shows the value on the last line of each cell."""
    ends = {
        before + end
        for before, file in copy.files
        for end in (*(first - 1 for first, _ in file.cells[1:]), file.source.count("\n") + 1)
        if file.cells
    }
    if not ends:
        return copy
    lines, last = copy.source.split("\n"), None
    for line in scan(copy.source):
        last = line if line.code.strip() else last
        if line.number in ends and last and last.starts and not last.indent:
            code = last.text[: tokens(last.text)[-1].end]
            if is_valid(f"_ = ({code})") and not _SILENT.match(code):
                lines[last.number - 1] = f"{shower}({code}){last.text[len(code) :]}"
        last = None if line.number in ends else last
    return replace(copy, source="\n".join(lines))


def rewritten(contents: Contents, pieces: Mapping[str, Piece]) -> str:
    """`pieces` holds the answer that is to bear each name."""
    text = edited(contents.parsed.copy.source, set(_Renamer(contents, pieces).edits()))
    return "\n".join([text, *_assumed_imports(contents)])


def _assumed_imports(contents: Contents) -> Iterator[str]:
    """The paper says that its imports have been run. A line below the code serves as well."""
    program = contents.program
    used = {name for s in program.statements for name in s.now.reads | s.later.reads}
    if BROKEN in used:
        used |= set(re.findall(r"\b(\w+)\.", contents.parsed.copy.source))
    for statement in takewhile(lambda s: s.is_import, contents.model.statements):
        if "*" not in program.bound and statement.always <= used - program.bound:
            yield ast.unparse(statement.node)


class _Renamer:
    def __init__(self, contents: Contents, pieces: Mapping[str, Piece]) -> None:
        self.contents, self.text = contents, contents.parsed.copy.source
        self.starts = [0, *accumulate(len(line) + 1 for line in contents.parsed.lines)]
        self.meanings = Meanings(contents, pieces)
        self.scripts = {n: p for n, p in pieces.items() if isinstance(p, Script) and p.variable}
        files = enumerate(contents.parsed.copy.parts, 1)
        self.own_modules = {stem(file.name): rank for rank, file in files}
        self.modules: dict[str, int] = {}  # the file behind each name that `import` gave
        self.imported: dict[tuple[int, str], str] = {}  # what a name means in the importing file

    def edits(self) -> Iterator[TextEdit]:
        imports = list(self.own_imports()) if self.own_modules else []
        yield from imports
        for statement in self.contents.program.statements:
            for edit in self.renamings(statement):
                if not any(other.start <= edit.start < other.end for other in imports):
                    yield edit

    def own_imports(self) -> Iterator[TextEdit]:
        """The files are end to end, so that importing one of them has nothing left to do."""
        for node in statements(ast.Module(self.contents.parsed.tree.body, [])):
            here = self.contents.file(node.lineno)
            others = {name: rank for name, rank in self.own_modules.items() if rank != here}
            if isinstance(node, ast.ImportFrom):
                if rank := others.get((node.module or "").rpartition(".")[2]):
                    for name in node.names:
                        meant = self.meanings.in_file(rank, name.name)
                        self.imported[here, name.asname or name.name] = meant
                    yield self.replacement(node, "pass")
            elif isinstance(node, ast.Import) and any(name.name in others for name in node.names):
                own = [name for name in node.names if name.name in others]
                self.modules |= {name.asname or name.name: others[name.name] for name in own}
                kept = [name for name in node.names if name not in own]
                yield self.replacement(node, ast.unparse(ast.Import(kept)) if kept else "pass")

    def replacement(self, node: ast.stmt, code: str) -> TextEdit:
        def offset(line: int, column: int) -> int:
            before = self.contents.parsed.lines[line - 1].encode(errors="replace")[:column]
            return self.starts[line - 1] + len(before.decode(errors="ignore"))

        last = node.end_lineno or node.lineno
        end = offset(last, node.end_col_offset or 0)
        start = offset(node.lineno, node.col_offset)
        return TextEdit(start, end, code + "\n" * (last - node.lineno))

    def renamings(self, statement: Statement) -> Iterator[TextEdit]:
        effects = statement.now | statement.later
        used = effects.reads | effects.binds | {path[-1].name for path in statement.paths}
        is_broken = BROKEN in used
        run = self.tokens(statement) if is_broken else []
        used |= {token.text for token in run}
        names = {name: self.new_names(name, statement) for name in used}
        names = {old: new for old, new in names.items() if new != (old, old)}
        if not names and used.isdisjoint(self.modules):
            return
        run = run or self.tokens(statement)
        # A local variable must not hide a name that is now used beside it.
        hidden = {new for old in effects.reads & names.keys() for new in names[old]} - used
        # Padded, so that every token has one word before it and two after.
        words, levels = ["", *(token.text for token in run), "", ""], depths(run)
        for index, token in enumerate(run):
            before, _, after, member = words[index : index + 4]
            if before == "." or not token.is_name:
                continue
            if token.text in hidden:
                yield TextEdit(token.start, token.end, alias(token.text, 0))
            elif token.text in self.modules and after == ".":
                meant = self.meanings.in_file(self.modules[token.text], member)
                yield TextEdit(token.start, run[index + 2].end if member else token.end, meant)
            elif token.text in names and not (after == "=" and levels[index]):
                when_called, otherwise = names[token.text]
                yield TextEdit(token.start, token.end, when_called if after == "(" else otherwise)

    def new_names(self, name: str, statement: Statement) -> tuple[str, str]:
        """What a name becomes in a statement: where it is called, and elsewhere."""
        for asked, script in self.scripts.items():
            if name == script.variable and (not script.extent or script.extent.holds(statement)):
                return asked, asked
        line = statement.node.lineno
        meant = self.imported.get((self.contents.file(line), name))
        if meant and not self.meanings.is_bound_in_file(name, line):
            return meant, meant
        return self.meanings.of(name, statement)

    def tokens(self, statement: Statement) -> list[Token]:
        node = statement.node
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        run = tokens(self.text, self.starts[first - 1], self.starts[node.end_lineno or first] - 1)
        return list(with_open_f_strings(self.text, Clause(tuple(run))).tokens)


class Restorer:
    """Puts the student's own words back into what is quoted of the rewritten text."""

    def __init__(self, original: str, rewritten: str) -> None:
        pairs = zip(rewritten.split("\n"), original.split("\n"), strict=False)
        self.lines = {now.strip(): was.strip() for now, was in pairs if now != was}
        self.names = {
            new.text: old.text
            for now, was in self.lines.items()
            if len(tokens(now)) == len(tokens(was))
            for new, old in zip(tokens(now), tokens(was), strict=True)
            if new.text != old.text and new.is_name
        }
        self.unchanged = {line.strip() for line in original.split("\n")}

    def __call__(self, code: str) -> str:
        return "\n".join(map(self.line, code.split("\n"))) if self.lines else code

    def line(self, text: str) -> str:
        bare = text.strip()
        if bare in self.lines:
            return text.replace(bare, self.lines[bare])
        if bare in self.unchanged:
            return text
        return re.sub(r"(?<![\w.])\w+", lambda word: self.names.get(word[0], word[0]), text)
