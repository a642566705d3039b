"""statement.md, from the teacher's own words."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from grader.authoring.importing.questions import NewQuestion
from grader.authoring.importing.reading import DOMAIN, ProseRow, TeacherFile, without_heading
from grader.code.names import Function
from grader.errors import GraderError
from grader.markup.plain import plain_text
from grader.messages import Language

_KEPT = re.compile(r"(<<\w[^<>\n]*>>|`[^`\n]+`|\$[^$\n]+\$)")
_INDEXED = re.compile(r"(?<![\w.])([A-Za-z])_(?:[{(]([\w +-]+)[})]|(\d+|[a-z]))(?![\w(])")
_VARIED_INDEX = re.compile(r"(?<![\w.$])([A-Za-z])_(<<[^<>\n]+>>)(?![^$]*\$)")
# `\[` would open a formula: it is the closing bracket that keeps `L[0](x)` from being a link.
_SPECIAL = re.compile(r"([\\*_`$<#]|\](?=[(:])|:(?=::))")
_FOR_THE_TEACHER = re.compile(r"(?i).{0,20}\b(corrigé|correction|prof(esseur)?)\b.{0,10}")
_LAST_WORD = re.compile(r"(?i)\s+[–—-]+ corrigé(?=[*_\s]*$)")
_CORRECTED = re.compile(r"(?i)[\s(:–—-]*\b(corrigée?|correction)\b( d[ue]s?\b)?[\s):–—-]*")


def statement_text(file: TeacherFile, asked: list[NewQuestion], say: Language) -> str:
    opening = [row for row in file.opening.rows if not DOMAIN.match(row.text)]
    first = next((row for row in opening if row.text.strip()), None)
    is_title = first and len(first.text) < 90
    title = _CORRECTED.sub(" ", first.text).strip(" #*=-") if first and is_title else ""
    parts = [f"---\ntitle: {json.dumps(title or file.path.stem, ensure_ascii=False)}\n---"]
    rest = (row for row in opening if not (is_title and row is first))
    public = (row for row in rest if not _FOR_THE_TEACHER.fullmatch(row.text))
    parts.append(_markdown([replace(row, text=_LAST_WORD.sub("", row.text)) for row in public]))
    for section, group in groupby(asked, lambda each: each.section):
        own = list(group)
        if section.part:
            parts.append(f"## {section.part}")
        if lead := _markdown(section.lead):
            parts += [lead] if section.part or len(parts) == 2 else ["---", lead]
        text = _markdown(section.rows)
        if len(own) == 1:
            parts += _question(own[0], text, say, depth=3)
        else:  # each becomes a sub-question, under the text that they share
            parts += ["### Question", text]
            parts += (part for each in own for part in _question(each, "", say, depth=4))
    return "\n\n".join(filter(None, parts)) + "\n"


def _question(asked: NewQuestion, text: str, say: Language, *, depth: int) -> Iterator[str]:
    unchecked = " review" if asked.node or asked.script else " written"
    yield f"{'#' * depth} Question {{#{asked.id}{'' if asked.checks else unchecked}}}"
    if text:
        yield text
    elif isinstance(asked.node, Function):
        names = [arg.arg for arg in asked.node.args.args]
        yield say("importing.write_function", call=f"{asked.node.name}({', '.join(names)})")
        rows = without_heading(asked.docstring).split("\n")
        yield _markdown([ProseRow(0, row, is_markdown=False, block=0) for row in rows])
    elif asked.variables:
        yield say("importing.write_variable", id=asked.id)
    else:
        yield say("importing.write_class" if asked.node else "importing.write_script", id=asked.id)


def _markdown(rows: list[ProseRow]) -> str:
    """Nothing in it can cut the statement. A formula that cannot be set stays as it was typed."""
    text = "\n".join(map(_line, (row for row in rows if not DOMAIN.match(row.text))))
    text = re.sub(r"\n{3,}", "\n\n", text).strip()
    try:
        plain_text(text)
    except GraderError:
        return re.sub(r"(?<!\\)\$", r"\\$", text)
    return text


def _line(row: ProseRow) -> str:
    if row.is_markdown:
        text = re.sub(
            r"!\[[^\]]*\]\([^)]*\)|</?(div|span|font|center|br|img|hr)\b[^>]*>", "", row.text
        )
        text = re.sub(r"^\s*#+\s*(.+)", r"**\1**\n", text)
        return text.replace(":::", "\\:::") if text.count("**") % 2 == 0 else text.replace("**", "")
    pieces = _KEPT.split(_VARIED_INDEX.sub(r"$\1_{\2}$", row.text.strip()))
    pieces[::2] = map(_with_indices, pieces[::2])
    pieces = _KEPT.split("".join(pieces))
    pieces[::2] = [_SPECIAL.sub(r"\\\1", piece) for piece in pieces[::2]]
    # A line that the teacher set apart, such as a formula, stays apart.
    return f"\n{''.join(pieces)}\n" if re.match(r" {4,}[^\s-]", row.text) else "".join(pieces)


def _with_indices(text: str) -> str:
    """In a comment, `u_n` and `u_(n+1)` are formulas."""
    if "$" in text:
        return text
    return _INDEXED.sub(lambda found: f"${found[1]}_{{{found[found.lastindex or 0]}}}$", text)
