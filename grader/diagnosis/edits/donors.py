"""Edits borrowed from a right answer, the *donor*, under the student's own names."""

import ast
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import islice, permutations

from grader.code.tokens import HEADERS, Clause, balance, tokens
from grader.diagnosis.alignment import Alignment, changed_parameters
from grader.diagnosis.answer import AnswerText
from grader.diagnosis.draft import Change, Splice
from grader.diagnosis.edits.editor import NOT, Editor, is_guard

_MOST_NAMINGS = 12
# What is said of a statement or a clause that has to be rewritten, by its first word.
ROLES = {
    **dict.fromkeys(("if", "elif"), "condition"),
    "while": "loop_condition",
    "for": "iterable",
    "return": "returned",
    **dict.fromkeys(("where", "having"), "sql_condition"),
    **dict.fromkeys(("inner", "join"), "sql_join"),
    "select": "sql_columns",
    "order": "sql_order",
    "group": "sql_group",
}


def alignments(donors: Sequence[AnswerText], answer: AnswerText) -> Iterator[Alignment]:
    for donor in donors:
        yield (by_place := Alignment(donor, answer))
        # Where the donor changes a parameter, the student may have worked on a copy of it.
        if changed_parameters(donor):
            by_use = Alignment(donor, answer, by_use=True)
            if by_use.names != by_place.names:
                yield by_use


def differences(alignment: Alignment) -> list[Change]:
    """What would turn the answer into the donor. The changes do not overlap, so any go together."""
    answer, found = alignment.answer, list[Change]()
    last, missing = answer.clauses[0], list[Clause]()
    for theirs, mine in alignment.pairs:
        if theirs and not mine:
            if (
                missing
                and theirs.indent <= missing[0].indent
                and theirs.words[0] not in ("else", "elif")
            ):
                found.append(_inserted(alignment, missing, last))
                missing = []
            missing.append(theirs)
            continue
        if missing:
            found.append(_inserted(alignment, missing, last))
            missing = []
        if mine and not theirs and mine.words[0] not in (*HEADERS, "print"):
            kind = "sql_extra_clause" if answer.is_sql else "extra_statement"
            found.append(Change(kind, (Splice(mine.start, mine.end, ""),)))
        elif mine and theirs and not alignment.is_same(theirs, mine) and mine.words[0] != "def":
            splice = Splice(mine.start, mine.end, alignment.borrowed(theirs.tokens))
            kind = ROLES.get(mine.words[0], "statement")
            found.append(
                Change(kind, (splice,), answer.written(mine).removesuffix(":"), is_borrowed=True)
            )
        last = mine or last
    if missing:
        found.append(_inserted(alignment, missing, last))
    return found


def _inserted(alignment: Alignment, missing: list[Clause], last: Clause) -> Change:
    answer = alignment.answer
    if answer.is_sql:
        kind, at, gaps = "sql_no_clause", last.end, [" "] * len(missing)
    else:
        kind, at = "missing_statement", answer.line_end(answer.draft.line_at(last.end))
        gaps = ["\n" + alignment.margin(clause) for clause in missing]
    text = "".join(gap + alignment.borrowed(c.tokens) for gap, c in zip(gaps, missing, strict=True))
    return Change(kind, (Splice(at, at, text),), answer.written(last), is_borrowed=True)


def fragments(alignment: Alignment) -> Iterator[Change]:
    """One of the differences inside a statement, with the rest of it left as it is."""
    answer = alignment.answer
    for theirs, mine in alignment.partner.items():
        matcher = SequenceMatcher(None, mine.words, alignment.words(theirs), autojunk=False)
        edits = [opcode[1:] for opcode in matcher.get_opcodes() if opcode[0] != "equal"]
        for i, end, j, stop in edits if edits[1:] and mine.words[0] != "def" else ():
            old, new = mine.tokens[i:end], theirs.tokens[j:stop]
            if i and balance(old) == balance(new):
                text = " " + alignment.borrowed(new) if new else ""
                splice = Splice(mine.tokens[i - 1].end, mine.tokens[end - 1].end, text)
                code = answer.written(mine).removesuffix(":")
                yield Change(
                    ROLES.get(mine.words[0], "statement"), (splice,), code, is_borrowed=True
                )


def transplants(editor: Editor, alignment: Alignment) -> Iterator[Change]:
    """A part of the donor, put in any place where it could serve."""
    donor = Editor(alignment.model)
    for change in (*_expressions(editor, donor, alignment), *_statements(editor, donor, alignment)):
        yield change._replace(is_borrowed=True)


def _expressions(editor: Editor, donor: Editor, alignment: Alignment) -> Iterator[Change]:
    for theirs in donor.expressions:
        role = _role(donor, theirs)
        for mine in editor.expressions if role else ():
            if _role(editor, mine) != role:
                continue
            own = editor.operand(mine, NOT)
            for text in _named(donor.operand(theirs, NOT), alignment, editor.names_at(mine)):
                forms = {text: ROLES.get(role, "statement")}
                if role == "if":
                    forms |= dict.fromkeys(
                        [f"{text} and {own}", f"{text} or {own}"], "missing_condition"
                    )
                elif role == "return" and isinstance(donor.parents[theirs], ast.BinOp):
                    forms = {f"{own} + {text}": "missing_term"}
                for form, kind in forms.items():
                    yield editor.replaced(kind, mine, form, editor.parents[mine])


def _statements(editor: Editor, donor: Editor, alignment: Alignment) -> Iterator[Change]:
    for statement in donor.nodes:
        if not (
            is_guard(statement) or isinstance(statement, ast.Expr | ast.Assign | ast.AugAssign)
        ):
            continue
        code, most = donor.dedented(statement), 2 if is_guard(statement) else 1
        for node in editor.nodes:
            if editor.is_in_loop(node) != donor.is_in_loop(statement) or node not in editor.parents:
                continue
            for text in islice(_named(code, alignment, editor.names_at(node)), most):
                if node is editor.block_of(node)[0]:
                    yield editor.added("missing_statement", text, node, after=False)
                yield editor.added("missing_statement", text, node, after=True)


def _role(editor: Editor, node: ast.expr) -> str:
    """`if` for a condition or a term of one, `for` for what a loop goes over, and so on."""
    parent = editor.parents[node]
    is_term = isinstance(parent, ast.BoolOp)
    if is_term or getattr(parent, "test", None) is node:
        return "if"
    if getattr(parent, "iter", None) is node:
        return "for"
    if isinstance(parent, ast.Return):
        return "return"
    if isinstance(node, ast.Constant) and isinstance(node.value, str | float):
        return type(node.value).__name__
    is_value = isinstance(parent, ast.Assign) and parent.value is node
    return "=" if is_value and not isinstance(node, ast.Constant | ast.Name) else ""


def _named(code: str, alignment: Alignment, names: list[str]) -> Iterator[str]:
    """With the student's names for the donor's. One that has none gets each free one in turn."""
    run = tokens(code)
    used = [t for i, t in enumerate(run) if t.text in alignment.theirs and run[i - 1].text != "."]
    known = {t.text: alignment.names[t.text] for t in used if alignment.names.get(t.text) in names}
    unknown = list(dict.fromkeys(token.text for token in used if token.text not in known))
    if len(unknown) > 1:
        return
    free = [name for name in names if name not in known.values()]
    for chosen in islice(permutations(free, len(unknown)), _MOST_NAMINGS):
        naming, text = known | dict(zip(unknown, chosen, strict=True)), code
        for token in reversed(used):
            text = text[: token.start] + naming[token.text] + text[token.end :]
        yield text
