"""The class list, and which copy goes with which of its lines."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.course.names import Directory, folded, without_number
from grader.course.tables import Row, Table, read_table
from grader.errors import UsageError
from grader.messages import Message

MAX_COMPARISONS = 1_000_000  # of names that matched nothing, in search of a misspelling

_WHO = ("eleve", "eleves", "etudiant", "etudiants", "etudiant e", "student", "students")
_HEADINGS = {
    "last": (
        *("nom", "noms", "nom de famille", "nom d usage", "nom usuel", "nom eleve"),
        *("nom de l eleve", "nom de l etudiant", "name", "last name", "lastname", "surname"),
        "family name",
    ),
    "first": (
        "prenom",
        "prenoms",
        "prenom s",
        "prenom eleve",
        "first name",
        "firstname",
        "given name",
    ),
    "full": (
        *("nom prenom", "noms prenoms", "nom et prenom", "noms et prenoms", "prenom nom"),
        *("prenom et nom", "nom complet", "full name", "student name", "identite", *_WHO),
    ),
    "copy": ("copie", "copy"),
    "participant": ("identifiant", "identifier"),
}
_NOT_A_NAME = re.compile(
    r"(total|totaux|moyenne|effectif|liste?|classe?|groupe|lycee|annee|average|source|notes?"
    r"|(edite|imprime|exporte|genere)e? le|page \d+|\d+ (eleves|etudiants|students))\b"
)


@dataclass(frozen=True)
class RosterLine:
    """A line of the roster."""

    name: str
    line: int
    copy: str = ""  # the name on the copy, where the teacher had to give it
    participant: str = ""  # Moodle's number


@dataclass
class Matching:
    found: dict[int, str] = field(default_factory=dict)  # the copy's name, by index in the roster
    doubts: dict[int, list[str]] = field(default_factory=dict)  # the names that it might bear


def read_roster(path: Path) -> tuple[tuple[RosterLine, ...], list[Message]]:
    """The students in order, and a word on each row among or below them that is left out."""
    table = read_table(path, _HEADINGS)
    columns = _name_columns(table)
    listed, notices = list[RosterLine](), []
    body = table.body
    for row in body:
        parts = [row[column] for column in columns]
        name = " ".join(" ".join(parts).split())
        is_title = not table.columns and not listed and _is_title(row, parts, body)
        is_remark = name.startswith("#") or (
            not (len(parts) > 1 and all(parts)) and (_NOT_A_NAME.match(folded(name)) or ":" in name)
        )
        if re.search(r"[^\W\d_]", name) and not is_title and not is_remark:
            participant = re.fullmatch(r"Participant ?(\d+)", table.get(row, "participant"))
            number = participant[1] if participant else ""
            listed.append(RosterLine(name, row.line, table.get(row, "copy"), number))
        elif name:
            notices.append(Message("classroom.roster_ignored", path=path, line=row.line, text=name))
    if not listed:
        raise UsageError("classroom.no_names", path=path)
    return tuple(listed), notices


def _name_columns(table: Table) -> list[int]:
    named = table.columns
    if "last" in named and "first" in named:
        return [named["last"], named["first"]]
    if "full" in named and "first" not in named:
        return [named["full"]]
    if found := [named[key] for key in ("last", "full", "first") if key in named]:
        return found
    # No headings: the first column of names, and the next one if it holds the first names.
    rows = table.body
    width = max((len(row.cells) for row in rows), default=0)
    cells = [[row[i] for row in rows if _looks_like_name(row[i])] for i in range(min(width, 20))]
    full = [i for i, names in enumerate(cells) if 2 * len(set(names)) > min(len(rows), 10)]
    if not full:
        return [0] if width == 1 else []
    is_whole = all(" " in name for name in cells[full[0]])
    return full[:2] if full[0] + 1 in full and not is_whole else full[:1]


def _looks_like_name(text: str) -> bool:
    return len(text) > 1 and not re.search(r"[\d@:]", text)


def _is_title(row: Row, parts: list[str], rows: list[Row]) -> bool:
    if not parts or not all(parts):
        return True
    return not _looks_like_name(parts[0]) and _looks_like_name(rows[-1][0])


def match(roster: Sequence[RosterLine], participants: Mapping[str, str]) -> Matching:
    """`participants` maps the name on each copy to its Moodle number, if it has one.

    A line and a copy go together only if each fits the other alone.
    """
    matching = Matching()
    by_number = {number: name for name, number in participants.items() if number}
    everyone = Directory((name, name) for name in participants)
    _pair(
        matching,
        {
            index: everyone.find(row.copy) if row.copy else [by_number[row.participant]]
            for index, row in enumerate(roster)
            if row.copy or row.participant in by_number
        },
    )
    taken = set(matching.found.values())
    _pair(
        matching,
        {
            index: [name for name in everyone.alike(row.name) if name not in taken]
            for index, row in enumerate(roster)
            if index not in matching.found and not row.copy
        },
    )
    _suspect(matching, roster, participants)
    return matching


def _pair(matching: Matching, candidates: dict[int, list[str]]) -> None:
    claims = Counter(name for names in candidates.values() for name in names)
    for index, names in candidates.items():
        if len(names) == 1 and claims[names[0]] == 1:
            matching.found[index] = names[0]
        elif names:
            matching.doubts[index] = sorted(names)


def _suspect(matching: Matching, roster: Sequence[RosterLine], names: Mapping[str, str]) -> None:
    """A student is not called absent while a stray copy bears a part of their name, or nearly."""
    taken = set(matching.found.values())
    strays = {name: folded(without_number(name)) for name in names if name not in taken}
    missing = [i for i in range(len(roster)) if not (i in matching.found or i in matching.doubts)]
    if not 0 < len(strays) * len(missing) <= MAX_COMPARISONS:
        return
    from rapidfuzz import fuzz, process

    for index in missing:
        wanted = folded(roster[index].name)
        if near := process.extract(wanted, strays, scorer=fuzz.token_set_ratio, score_cutoff=85):
            matching.doubts[index] = sorted(name for _, _, name in near)
