"""An assignment whose register is lost, backup and all, put together from its other files."""

import json
from collections import defaultdict
from fractions import Fraction
from pathlib import Path

from grader.course.records.assignment import Assignment, MarkedCopy, SkippedFile, Submission
from grader.course.records.paper import Paper, PaperExercise, PaperQuestion
from grader.course.store.codec import DAMAGE, typed
from grader.course.store.results import ResultFiles
from grader.exercise.model import Scale
from grader.messages import verbatim

_UNKNOWN_SOURCE = "?"


def rebuilt(folder: Path, results: ResultFiles) -> Assignment | None:
    """None if no run was ever completed there. results.json gives the numbers last shown."""
    sections, skipped = {}, defaultdict(list)
    try:
        shown = json.loads((folder / "results.json").read_bytes())
        for copy in shown["copies"]:
            items = tuple(
                PaperQuestion(q["id"], q["label"], Fraction(q["exact"][1]), "function", 0)
                for q in copy["questions"]
            )
            sections[copy["exercise"]] = PaperExercise(
                copy["exercise"], copy["exercise"], items, ()
            )
        for file in shown["skipped"]:
            skipped[file["student"]].append(SkippedFile(file["file"], verbatim(file["reason"])))
        said = {"name": shown.get("scale", "checks"), "slip_cost": shown.get("slip_cost", "1/10")}
        scale = typed(said, Scale)
    except (OSError, *DAMAGE):
        return None
    latest: dict[str, dict[str, MarkedCopy]] = defaultdict(dict)
    for marked in results.all_current():
        latest[marked.copy.student][marked.result.exercise] = marked
    submissions = {
        name: Submission(name, _UNKNOWN_SOURCE, "", (*latest[name].values(),), (*skipped[name],))
        for name in sorted({*latest, *skipped} - {""})
    }
    paper = Paper(tuple(sections.values()))
    return Assignment(paper, submissions, scale=scale) if submissions else None
