"""Finding exercises, and reading one from its files."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING

from grader.errors import ExerciseError, UsageError, suggestion
from grader.exercise.blanks import SolutionSource, Span, read_markers
from grader.exercise.front_matter import FrontMatter, split_front_matter
from grader.exercise.model import BLANK, Exercise, Listing, Question, Variant, tags_in
from grader.files import read_text

if TYPE_CHECKING:
    from grader.exercise.variants.filling import Filler
    from grader.exercise.variants.parameters import Parameters

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the bank inside the package; in a checkout it lies beside it.
BUILT_IN = _PACKAGE / "bank" if (_PACKAGE / "bank").is_dir() else _PACKAGE.parent


@dataclass(frozen=True)
class Bank:
    """The user's own bank, then the built-in one."""

    roots: tuple[Path, ...]
    variants: tuple[tuple[str, Variant], ...] = ()  # by slug: what `load` gives, if not the default

    @classmethod
    def open(cls, folder: Path | None = None) -> "Bank":
        """`folder` is the value of `--bank`; without it, the current folder is tried."""
        if folder is not None and not (folder / "exercises").is_dir():
            key = "exercise.not_a_bank" if folder.exists() else "error.missing_path"
            raise UsageError(key, path=folder)
        own = (folder or Path.cwd()).resolve()
        return cls(tuple(dict.fromkeys([own, BUILT_IN])))

    def slugs(self, own: bool = False) -> list[str]:
        """Every exercise, the user's first; with `own`, the user's alone."""
        folders = [
            folder
            for root in (self.roots[:1] if own else self.roots)
            for folder in sorted((root / "exercises").glob("[!._]*"))
            if (folder / "statement.md").is_file()
        ]
        return list(dict.fromkeys(folder.name for folder in folders))

    def root(self, slug: str) -> Path:
        """The bank that holds an exercise."""
        for root in self.roots:
            folder = root / "exercises" / slug
            if re.fullmatch(r"\w[\w .-]*", slug) and folder.is_dir():
                if not (folder / "statement.md").is_file():
                    raise ExerciseError("error.missing_path", path=folder / "statement.md")
                return root
        raise UsageError("exercise.unknown", slug=slug, hint=suggestion(slug, self.slugs()))

    def statement(self, slug: str) -> Path:
        return self.root(slug) / "exercises" / slug / "statement.md"

    def front_matter(self, slug: str) -> FrontMatter:
        """What a catalogue shows, without the cost of reading the whole exercise."""
        path = self.statement(slug)
        return split_front_matter(read_text(path), path)[0]

    def question_ids(self, slug: str) -> set[str]:
        """A quick look at the names asked for, which one malformed exercise cannot spoil."""
        heading = r"(?m)^ {0,3}#+ .*(\{(?![^{}]*\bwritten\b)[^{}]*#(\w+)[^{}]*\})\s*$"
        path = self.statement(slug)
        # Names in ASCII need no decoding, which for a whole bank costs as much as marking a copy.
        found = re.findall(heading, path.read_bytes().decode("latin-1"))
        if not found or any(re.search(r"#[!-~]*[^ -~]", attributes) for attributes, _ in found):
            found = re.findall(heading, read_text(path))
        return {name for _, name in found}

    def code_text(self, slug: str) -> str:
        """Its solution as it is written, or else its skeleton. Empty if it has neither."""
        root = self.root(slug)
        paths = _solution_path(root, slug), _skeleton_path(root, slug)
        return next((read_text(path) for path in paths if path.is_file()), "")

    def function_names(self, slug: str) -> set[str]:
        """A quick look at the functions of its code, whether they are asked for or given."""
        return set(re.findall(r"(?m)^\s*(?:def|class) (\w+)", self.code_text(slug)))

    def with_variants(self, variants: Mapping[str, Variant]) -> "Bank":
        return replace(self, variants=tuple(variants.items()))

    def parameters(self, slug: str) -> "Parameters | None":
        """None unless its solution has `# vary` markers."""
        path = _solution_path(self.root(slug), slug)
        text = read_text(path) if path.is_file() else ""
        if not re.search(r"(?i)#\s*vary", text):
            return None
        from grader.exercise.variants.parameters import read_parameters

        return read_parameters(text, path)

    def load(self, slug: str, *, as_written: bool = False) -> Exercise:
        """With `as_written`, the names of its parameters stay in the place of their values."""
        from grader.exercise.statement import parse_items

        root, path, parameters = self.root(slug), self.statement(slug), self.parameters(slug)
        front, markdown = split_front_matter(read_text(path), path)
        filler = None if as_written else _filler(parameters, dict(self.variants).get(slug))
        variant = filler.variant if filler else _handed_out_variant(root, slug)
        if filler:
            markdown = filler.markdown(markdown, path)
        elif variant:  # its values are not known without the solution
            markdown = re.sub(r"<<.+?>>", "…", markdown)
        items = parse_items(markdown, path)
        coded = [item for item in items if isinstance(item, Question) and item.kind != "written"]
        solution, imports, attached = _read_code(root, slug, coded, parameters, filler)
        return Exercise(
            slug=slug,
            bank=root,
            title=front.title,
            themes=front.themes,
            difficulty=front.difficulty,
            duration=front.duration,
            limits=front.limits,
            items=tuple(
                attached.get(item.id, item) if isinstance(item, Question) else item
                for item in items
            ),
            imports=imports,
            solution=solution,
            variant=variant,
        )

    def templates(self) -> list[Path]:
        """The folders to look for a template in, the overriding one first."""
        return [root / "templates" for root in self.roots if (root / "templates").is_dir()]


def filler_of(exercise: Exercise) -> "Filler | None":
    """What puts an exercise's values into its other files, if it varies."""
    parameters = Bank((exercise.bank,)).parameters(exercise.slug) if exercise.variant else None
    return _filler(parameters, exercise.variant)


def _filler(parameters: "Parameters | None", variant: Variant | None) -> "Filler | None":
    if parameters is None:
        return None
    from grader.exercise.variants.filling import Filler

    return Filler(parameters, variant or parameters.default)


def _solution_path(root: Path, slug: str) -> Path:
    return root / "solutions" / slug / "solution.py"


def _skeleton_path(root: Path, slug: str) -> Path:
    return root / "exercises" / slug / f"{slug}.py"


def _handed_out_variant(root: Path, slug: str) -> Variant | None:
    """In a bank that has no solution, the variant that the skeleton is tagged with."""
    skeleton = _skeleton_path(root, slug)
    if _solution_path(root, slug).is_file() or not skeleton.is_file():
        return None
    return next(map(Variant, tags_in(read_text(skeleton), slug)), None)


def _read_code(
    root: Path,
    slug: str,
    coded: list[Question],
    parameters: "Parameters | None",
    filler: "Filler | None",
) -> tuple[str | None, str, dict[str, Question]]:
    """The solution (None in a handed-out bank), the imports, and each question with its code."""
    from grader.exercise.listings import attach_code

    if not coded:
        return "", "", {}
    path, skeleton, solution = _solution_path(root, slug), _skeleton_path(root, slug), None
    if path.is_file():
        source, marked = read_markers(parameters.solution if parameters else read_text(path), path)
        if filler:
            source, marked = filler.solution(source, marked, coded)
        solution = source.text
    else:
        source, marked = _handed_out(skeleton, path)
    imports, attached = attach_code(coded, source, marked, skeleton.with_name("statement.md"))
    if filler:
        attached = {id: _closed_up(question) for id, question in attached.items()}
    return solution, imports, attached


def _closed_up(question: Question) -> Question:
    """Without the empty lines that its parameters have left."""

    def closed(listing: Listing) -> Listing:
        pieces = (replace(p, text=re.sub(r"\n{4,}", "\n\n\n", p.text)) for p in listing.pieces)
        return replace(listing, pieces=tuple(pieces))

    listings = {level: closed(listing) for level, listing in question.listings.items()}
    return replace(question, listings=listings)


def helper_packages(folder: Path) -> list[Path]:
    """The Python packages that lie beside one of an exercise's two folders."""
    return sorted(
        path.parent for path in folder.parent.glob("*/__init__.py") if not _is_exercise(path.parent)
    )


def _is_exercise(folder: Path) -> bool:
    return (folder.parents[1] / "exercises" / folder.name / "statement.md").is_file()


def _handed_out(skeleton: Path, solution: Path) -> tuple[SolutionSource, dict[Span, Fraction]]:
    """Without the solution, the skeleton gives the shape of the code."""
    if not skeleton.is_file():
        raise ExerciseError("error.missing_path", path=solution)
    # The statement is the block of comments that opens each cell.
    source = SolutionSource(re.sub(r"(?m)^# %%.*\n(#.*\n)*", "", read_text(skeleton)), skeleton)
    return source, {match.span(): Fraction(1) for match in re.finditer(BLANK, source.text)}
