"""Whose file is whose, from the names that Moodle, Capytale or a teacher gave them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from grader.errors import near_match
from grader.files import NotTextError, decode
from grader.intake.archives import FileEntry, Refused, refusal
from grader.messages import Message

_MOODLE = re.compile(r"(?P<name>[^/]*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?P<end>_?/|_)")
_CAPYTALE = re.compile(r"(?m)^\s*\d+/\d+ +(?P<name>.+?) +\(.*\) *: *(?P<state>.*?)\s*$")
_NAMELESS = re.compile(r"\s*(\d+)/\d+\W*\(erreur\)\s*$")
_CLASH = re.compile(r" ?(\(\d+\))$")
_FAILED = "(erreur)"
_REPORT = "rapport.txt"


@dataclass(frozen=True)
class Owner:
    name: str  # empty for the teacher's own attachments
    moodle: str = ""  # how the names of this student's files start, in a Moodle zip
    notes: tuple[Message, ...] = ()


def owners(entries: list[FileEntry], zipped: bool) -> list[tuple[Owner, FileEntry]]:
    """Each file with its owner. A student who handed in nothing gets an entry that says so."""
    top = _wrapper(entries, zipped)
    named = [(e.path.removeprefix(top), e) for e in entries if not top.startswith(e.path)]
    if listed := _capytale_list(dict(named)):
        return list(_capytale(dict(named), listed))
    moodle = _moodle([path for path, _ in named])
    found = [
        (moodle.get(path) or _plain(path, is_export=bool(moodle)), entry)
        for path, entry in named
        if path.casefold() != "readme.md"
    ]
    files = [(owner, entry) for owner, entry in found if not entry.path.endswith("/")]
    seen = {owner.name for owner, _ in files}
    for owner, entry in found:
        if owner.name not in seen:
            seen.add(owner.name)
            files.append((owner, replace(entry, content=refusal("sources.no_file"))))
    return files


def is_export(entries: list[FileEntry]) -> bool:
    """These are the files of a whole class, as a platform names them."""
    inside = {entry.path: entry for entry in entries}
    return any(map(_MOODLE.match, inside)) or bool(_capytale_list(inside))


def stem(name: str) -> str:
    """`alice` for `alice.py.txt`, and `j.dupont` for `j.dupont.py`."""
    path = PurePosixPath(PurePosixPath(name).stem)
    return path.stem if path.suffix.casefold() in (".py", ".ipynb") else path.name


def _may_be_work(path: str) -> bool:
    return bool(re.search(r"(?i)/|\.(py|ipynb|zip)\b", path))


def _plain(path: str, is_export: bool) -> Owner:
    """By its folder or its name. So a script added beside Moodle's files is one more student."""
    if is_export and not _may_be_work(path):
        return Owner("")
    return Owner(path.split("/")[0] if "/" in path else stem(path))


def _wrapper(entries: list[FileEntry], zipped: bool, levels: int = 3) -> str:
    """The one folder around a class, which zipping or unzipping it leaves. Else nothing."""
    tops = {"".join(entry.path.partition("/")[:2]) for entry in entries}
    top = tops.pop() if len(tops) == 1 else ""
    if not levels or not top.endswith("/") or _MOODLE.match(top):
        return ""
    inside = [replace(e, path=e.path.removeprefix(top)) for e in entries if e.path != top]
    students = {_plain(e.path, is_export=False) for e in inside if _may_be_work(e.path)}
    if is_export(inside) or (zipped and len(students) > 1):
        return top
    deeper = _wrapper(inside, zipped, levels - 1)
    return top + deeper if deeper else ""


def _moodle(paths: list[str]) -> dict[str, Owner]:
    """Namesakes, and the participants of anonymous marking, are told apart by their number."""
    matches = {path: found for path in paths if (found := _MOODLE.match(path))}
    numbers = defaultdict(set)
    for found in matches.values():
        numbers[_letters(found["name"])].add(found["id"])

    def owner(found: re.Match[str]) -> Owner:
        name, number = " ".join(found["name"].split()), found["id"]
        if name in ("", "Participant"):
            name = f"Participant {number}"
        elif len(numbers[_letters(name)]) > 1:
            name = f"{name} ({number})"
        start = found[0].rpartition("_assignsubmission_")[0]
        return Owner(name, f"{start}_assignsubmission_file{found['end']}")

    return {path: owner(found) for path, found in matches.items()}


def _capytale_list(files: dict[str, FileEntry]) -> list[tuple[str, str]]:
    """The name and the state of each copy in Capytale's report; none if there is no such file."""
    try:
        text = decode(files[_REPORT].content()[:2_000_000])[0] if _REPORT in files else ""
    except (Refused, OSError, NotTextError):
        return []
    lines = (line for line in unicodedata.normalize("NFC", text).split("\n") if len(line) < 300)
    return [entry for entry in map(_capytale_entry, lines) if entry]


def _capytale_entry(line: str) -> tuple[str, str] | None:
    if found := _NAMELESS.match(line):
        return f"Capytale {found[1]}", _FAILED
    if found := _CAPYTALE.match(line):
        return found["name"], found["state"]
    found = re.match(r"\s*\d+/\d+ +([^(]+?)\W*(\(.*\))?\W*\(erreur\)\s*$", line)
    return (found[1], _FAILED) if found else None


def _capytale(
    files: dict[str, FileEntry], listed: list[tuple[str, str]]
) -> Iterator[tuple[Owner, FileEntry]]:
    """Each file under the name that the report gives it, then the students who have no file.

    A copy whose state is `(erreur)` was not downloaded: its student is unreadable, not absent.
    """
    lines = _by_file_name(listed)
    keys = {
        path: _letters(_CLASH.sub("", _plain(path, is_export=False).name))
        for path in files
        if path not in (_REPORT, "consigne.html") and not path.endswith("/")
    }
    served = {name for key in keys.values() for name, _ in lines.get(key, [])}
    waiting = [key for key, found in lines.items() if found[0][0] not in served]
    for path, key in keys.items():
        # Capytale drops the letters that it cannot spell.
        found = lines.get(key) or lines.get(near_match(key, waiting, cutoff=0.8) or "", [])
        if not _may_be_work(path) or ("/" in path and not found):
            yield _plain(path, is_export=True), files[path]
        else:
            served |= {name for name, _ in found}
            yield _capytale_owner(path, found), files[path]
    for name, state in dict(listed).items():
        if state.endswith(_FAILED):
            yield Owner(name), FileEntry(_REPORT, refusal("sources.not_downloaded"))
        elif name not in served:
            yield Owner(name), FileEntry(_REPORT, refusal("sources.no_file"))


def _by_file_name(listed: list[tuple[str, str]]) -> dict[str, list[tuple[str, str]]]:
    """The report gives `Prénom Nom`, and a file `nom_prenom`: any space may be the boundary."""
    lines = defaultdict(list)
    for name, state in listed:
        words = name.split()
        for key in {_letters("".join(words[i:] + words[:i])) for i in range(1, len(words) + 1)}:
            lines[key].append((name, state))
    return lines


def _capytale_owner(path: str, lines: list[tuple[str, str]]) -> Owner:
    """From the lines of the report that fit the file. With none, it is the teacher's."""
    names, file_name = {name for name, _ in lines}, _plain(path, is_export=False).name
    if len(names) == 1:
        # Capytale numbers the files of namesakes, and the `(1)` keeps them apart.
        name = " ".join([*names, *_CLASH.findall(file_name)])
    else:
        name = file_name if names else ""  # nothing tells which of two students it is
    is_in_progress = {state for _, state in lines} == {"en cours"}
    return Owner(name, notes=(Message("sources.in_progress"),) if is_in_progress else ())


def _letters(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFD", name.lower())) or name
