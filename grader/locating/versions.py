"""Which of a student's files make their copy, and which are other versions of it."""

import re
import textwrap
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace
from difflib import get_close_matches
from itertools import islice

from grader.code.recovery import is_valid
from grader.intake.model import Copy
from grader.intake.platforms import stem
from grader.intake.reading import MAX_CODE
from grader.locating.headings import DISTINCTIVE, Heading, heading_of_file
from grader.messages import Message

MOST_FILES = 30  # in one copy
_BLANK = re.compile(r"_{3,}|\.{3,}")
_WORK = re.compile(
    r"(?mi)^(?:def|class) .*(?:\n+[ \t]+.*)*"
    r"|\b(?:for |while |plot\(|(?:select|insert|update|delete)\b).*"
)
_LONGEST_LETTER = 2000
_DRAFT = re.compile(r"(?i)brouillon|essai|ancien|draft|(?<![a-z])old")
_ALIKE = 0.8
_MOST_COMPARED = 40  # functions and loops of one file


def plain_name(name: str) -> str:
    """Without the accents and the capitals that a student may give to a long name."""
    if len(name) < DISTINCTIVE:
        return name
    return unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode() or name


def has_work(file: Copy) -> bool:
    """It holds a function, a loop, a figure or a query."""
    return bool(_WORK.search(_code(file)))


def imports(file: Copy, other: Copy) -> bool:
    name = re.escape(stem(other.name))
    line = rf"(?m)^[ \t]*(?:from|import|exec\(|pass  # %run|runfile)[^#\n]*?(?<!\w){name}\b"
    return file is not other and bool(re.search(line, file.source))


def one_copy(ids: Collection[str], answering: Sequence[Copy], others: Sequence[Copy]) -> Copy:
    """The file with the most answers, with those that add to it. `others` have no asked name."""
    ranked = sorted(answering, key=lambda file: _rank(file, ids), reverse=True)
    chosen = ranked[:1]
    for file in [*ranked[1:], *sorted(others, key=lambda file: -file.modified)]:
        if _has_room(file, chosen) and _adds(file, chosen, ids):
            chosen.append(file)
    if not _is_whole(chosen, ids):
        letters = (file for file in others if file not in chosen and _is_letter(file))
        chosen += map(_as_comments, islice(letters, max(MOST_FILES - len(chosen), 0)))
    for importer in chosen:  # the list grows meanwhile
        for file in (*ranked, *others):
            if file not in chosen and _has_room(file, chosen) and imports(importer, file):
                chosen.append(file)
    copy = _joined(chosen) if chosen[1:] else chosen[0]
    if left := [file.file for file in answering if file not in chosen]:
        return replace(copy, notes=(Message("intake.others", files=", ".join(left)), *copy.notes))
    return copy


def _has_room(file: Copy, chosen: list[Copy]) -> bool:
    size = sum(len(other.source) for other in (file, *chosen))
    return len(chosen) < MOST_FILES and size <= MAX_CODE


def _code(file: Copy) -> str:
    return re.sub(r"#.*", "", file.source)


def _filled(file: Copy, ids: Collection[str]) -> set[str]:
    asked = {plain_name(name): name for name in ids}
    filled, name = set[str](), ""
    for passage in re.split(r"(?m)^(?=[ \t]*(?:def|class) +\w|\w+ *=)", _code(file)):
        start = re.match(r"[ \t]*(?:def|class) +(\w+)|(\w+) *=", passage)
        if start and plain_name(start[1] or start[2]) in asked:
            name = asked[plain_name(start[1] or start[2])]
            filled.add(name)
        if _BLANK.search(passage):
            filled.discard(name)
    return filled


def _rank(file: Copy, ids: Collection[str]) -> tuple[int, int, bool, float, str]:
    """The most answers, then the fewest blanks, then one not called a draft, then the latest."""
    blanks, is_draft = len(_BLANK.findall(_code(file))), _DRAFT.search(file.name)
    return len(_filled(file, ids)), -blanks, not is_draft, file.modified, file.file


def _adds(file: Copy, chosen: list[Copy], ids: Collection[str]) -> bool:
    """It answers what the chosen files do not."""
    filled = {name for other in chosen for name in _filled(other, ids)}
    if _filled(file, ids) - filled or any(_is_their_main(file, other, chosen) for other in chosen):
        return True
    heading = heading_of_file(file.name)
    if heading not in (Heading(1), *(heading_of_file(other.name) for other in chosen)):
        return bool(heading.number) or not filled.issuperset(ids)
    if _is_whole(chosen, ids):
        return False
    code = "\n".join(map(_code, chosen))
    known = [_tokens(work) for work in _WORK.findall(code)[:_MOST_COMPARED]]
    return any(
        not get_close_matches(_tokens(work), known, 1, _ALIKE)
        for work in _WORK.findall(_code(file))[:_MOST_COMPARED]
        if not _BLANK.search(work) and re.split(r"\W+", work)[1] not in filled
    )


def _is_whole(files: list[Copy], ids: Collection[str]) -> bool:
    """Every answer is there, under a name that leaves no doubt."""
    filled = {name for file in files for name in _filled(file, ids)}
    code = "\n".join(map(_code, files))
    return all(
        name in filled and (len(name) >= DISTINCTIVE or f"def {name}(" in code) for name in ids
    )


def _is_letter(file: Copy) -> bool:
    """A few words to the teacher, which may give a value."""
    is_short = len(file.source) <= _LONGEST_LETTER and re.search(r"\d", file.source)
    return bool(is_short) and not has_work(file) and not is_valid(file.source)


def _as_comments(file: Copy) -> Copy:
    return replace(file, source=textwrap.indent(file.source, "# "), notes=())


def _is_their_main(file: Copy, module: Copy, chosen: list[Copy]) -> bool:
    return imports(file, module) and not any(imports(other, module) for other in chosen)


def _tokens(work: str) -> list[str]:
    return re.findall(r"\w+|\S", work[:1000])


def _joined(chosen: list[Copy]) -> Copy:
    """What is imported comes first, and the best file last, unless their names number them."""

    def order(file: Copy) -> tuple[bool, int, int, str]:
        heading = heading_of_file(file.name)
        is_imported = any(imports(other, file) for other in chosen)
        return not is_imported, heading.exercise, heading.number, heading.letter

    parts = sorted(chosen, key=lambda file: (order(file), -chosen.index(file)))
    notes = [Message("intake.joined", files=", ".join(part.name for part in parts))]
    notes += [Message("intake.about_file", file=p.name, note=n) for p in parts for n in p.notes]
    return Copy(
        student=chosen[0].student,
        file=chosen[0].file,
        source="\n".join(part.source for part in parts),
        notes=tuple(notes),
        prose=tuple(cell for part in parts for cell in part.prose),
        parts=tuple(replace(part, notes=(), modified=0) for part in parts),
    )
