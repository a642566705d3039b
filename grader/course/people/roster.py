"""The class list. In a workbook, it is the visible sheet with the most of these headings."""

import re
from dataclasses import dataclass
from pathlib import Path

from grader.course.names import folded
from grader.course.tables import Row, Table, read_table
from grader.errors import UsageError
from grader.messages import Message

GROUP_HEADINGS = ("groupe", "group", "binome")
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
    "group": GROUP_HEADINGS,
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
    group: str = ""
    last_name: str = ""  # if it has a column of its own

    @property
    def surname(self) -> str:
        """Folded. In a single column, it is known by its capitals."""
        capitals = [word for word in self.name.split() if word.isupper()]
        guessed = "" if self.name.isupper() else " ".join(capitals)
        return folded(self.last_name or guessed)


def read_roster(path: Path) -> tuple[tuple[RosterLine, ...], list[Message]]:
    """The students in order, and a word on each row among or below them that is left out."""
    table = read_table(path, _HEADINGS)
    columns = _name_columns(table)
    listed, notices = list[RosterLine](), []
    body = table.body
    for row in body:
        parts = [row[column] for column in columns]
        participant = re.fullmatch(r"Participant ?(\d+)", table.get(row, "participant"))
        number = participant[1] if participant else ""
        name = " ".join(" ".join(parts).split()) or (number and f"Participant {number}")
        is_title = not table.columns and not listed and _is_title(row, parts, body)
        is_remark = name.startswith("#") or (
            not (len(parts) > 1 and all(parts)) and (_NOT_A_NAME.match(folded(name)) or ":" in name)
        )
        if re.search(r"[^\W\d_]", name) and not is_title and not is_remark:
            copy, group = table.get(row, "copy"), table.get(row, "group")
            last_name = table.get(row, "last") if "first" in table.columns else ""
            listed.append(RosterLine(name, row.line, copy, number, group, last_name))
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
    if any(table.get(row, "participant").startswith("Participant") for row in rows):
        return []  # an anonymous worksheet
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
