"""The files that students fill in: a script and a notebook, made of the same cells."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

from grader.errors import ExerciseError
from grader.exercise.data import data_paths
from grader.exercise.model import BLANK, LEVELS, Exercise, Level, Part, Prose, Question
from grader.files import read_text
from grader.markup.macros import Macros
from grader.markup.plain import plain_text, without_figures
from grader.messages import LANGUAGES, Language


@dataclass
class _Cell:
    """Some of the statement, then the code that it asks for."""

    title: str = ""
    text: list[str] = field(default_factory=list)
    code: str = ""
    written: bool = False


def script(exercise: Exercise, say: Language, level: Level = "complete") -> str:
    """The `.py` skeleton: the statement in comments, in `# %%` cells."""
    _check_syntax(exercise, level)
    macros, parts = Macros.of(exercise.bank), []
    for index, cell in enumerate(_cells(exercise, say, level)):
        text = plain_text("\n\n".join(cell.text), macros=macros)
        if index == 0:
            text = "\n\n".join([*_variant_tag(exercise, say), say("exercise.how_to"), text])
        if cell.written:
            text += "\n\n" + say("exercise.written")
        comments = [f"# {line}".rstrip() for line in text.strip().split("\n")]
        parts.append("\n".join([f"# %% {cell.title}".rstrip(), *comments, "", cell.code]).rstrip())
    return "\n\n\n".join(parts) + "\n"


def notebook(exercise: Exercise, say: Language, level: Level = "complete") -> str:
    """The `.ipynb` skeleton."""
    import nbformat
    from nbformat import v4

    _check_syntax(exercise, level)
    macros, cells = Macros.of(exercise.bank), []
    for index, cell in enumerate(_cells(exercise, say, level)):
        head = [
            f"# {exercise.title}",
            *_variant_tag(exercise, say),
            say("exercise.how_to_notebook"),
        ]
        opening = head if index == 0 else []
        text = without_figures("\n\n".join([*opening, *cell.text]), macros)
        cells.append(v4.new_markdown_cell(text, id=f"text-{index}"))
        if cell.code:
            cells.append(v4.new_code_cell(cell.code, id=f"code-{index}"))
        if cell.written:
            cells.append(v4.new_markdown_cell(f"*{say('exercise.written')}*", id=f"own-{index}"))
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    document = v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    return f"{nbformat.writes(document)}\n"


def files_to_fill(
    exercise: Exercise, say: Language, level: Level, suffixes: Sequence[str] = (".py", ".ipynb")
) -> dict[str, bytes]:
    """By name: its skeletons, and its data."""
    writers = {".py": script, ".ipynb": notebook}
    files = {exercise.slug + s: writers[s](exercise, say, level).encode() for s in suffixes}
    return files | {path.name: path.read_bytes() for path in data_paths(exercise.public)}


def given_lines(exercise: Exercise) -> set[str]:
    """Every line that a script or a notebook is handed out with, at any level."""
    texts = []
    for say, level in product(map(Language, LANGUAGES), LEVELS):
        texts.append(script(exercise, say, level))
        texts += (text for cell in _cells(exercise, say, level) for text in cell.text)
    return {line for text in texts for line in text.split("\n")}


def generated_files(exercise: Exercise, say: Language) -> dict[Path, str]:
    """What `grader build` keeps beside the statement."""
    if exercise.solution is None:
        raise ExerciseError("exercise.no_solution", path=exercise.private / "solution.py")
    return {
        exercise.public / f"{exercise.slug}.py": script(exercise, say),
        exercise.public / f"{exercise.slug}.ipynb": notebook(exercise, say),
    }


def stale_files(exercise: Exercise) -> list[Path]:
    """The generated files that are missing, or that match the source in no language."""
    versions = [generated_files(exercise, Language(code)) for code in LANGUAGES]
    return [
        path
        for path in versions[0]
        if not path.is_file() or all(read_text(path) != files[path] for files in versions)
    ]


def _cells(exercise: Exercise, say: Language, level: Level) -> Iterator[_Cell]:
    """A function and those nested in it stay in one cell, under the text of all its questions."""
    cell = _Cell(exercise.title, code=exercise.imports)
    opening = True
    for index, item in enumerate(exercise.items):
        if opening and not isinstance(item, Prose):
            yield cell
            cell, opening = _Cell(), False
        if isinstance(item, Prose):
            cell.text.append(item.markdown)
        elif isinstance(item, Part):
            cell.text.append(f"## {item.title}")
        else:
            name = say("exercise.question", label=item.label)
            cell.title = cell.title or name
            cell.text += [f"### {name}{_details(item, say)}", item.wording[level].markdown]
            cell.code = f"{cell.code}\n\n{item.listing(level).blanked()}".strip("\n")
            cell.written = item.kind == "written" and bool(item.id)
            if (cell.code or cell.written) and not _goes_on(exercise.items[index + 1 :], level):
                yield cell
                cell = _Cell()
    if cell.text:
        yield cell


def _variant_tag(exercise: Exercise, say: Language) -> list[str]:
    variant = exercise.variant
    return [say("variants.tag", tag=variant.tag(exercise.slug))] if variant else []


def _details(question: Question, say: Language) -> str:
    worth = f" ({say.points(question.points)})" if question.points else ""
    return (f" – {question.title}" if question.title else "") + worth


def _goes_on(rest: tuple[Prose | Part | Question, ...], level: Level) -> bool:
    listings = (item.listing(level) for item in rest if isinstance(item, Question))
    return next((listing.continues for listing in listings if listing.pieces), False)


def _check_syntax(exercise: Exercise, level: Level) -> None:
    code = exercise.code(level)
    try:
        ast.parse(code, feature_version=(3, 7))
    except SyntaxError as error:
        text = code.split("\n")[(error.lineno or 1) - 1].strip()
        start = text.partition(BLANK)[0]
        lines = (exercise.solution or "").split("\n")
        line = next((n for n, t in enumerate(lines, 1) if t.strip().startswith(start)), 1)
        fault = ExerciseError("exercise.invalid_skeleton", cause=error.msg, text=text)
        raise fault.at(exercise.private / "solution.py", line) from None
