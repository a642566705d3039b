"""The copies of tests/student_files.py, as one class marked by the Windows Python given."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.student_files import ROWS  # noqa: E402


def grade(python: str, *words: str) -> bytes:
    command = ["wine", python, "-m", "grader", "grade", *words]
    # Under Wine, all three standard streams must be pipes.
    done = subprocess.run(command, cwd=ROOT, input=b"", capture_output=True)
    sys.stderr.write(done.stderr.decode("cp1252", "replace"))
    return done.stdout


def main(python: str) -> None:
    with tempfile.TemporaryDirectory(prefix="classe d'été ") as folder:
        for name, row in ROWS.items():
            path = Path(folder, name, row.name)
            path.parent.mkdir(parents=True)
            path.write_bytes(row.data)
        print(grade(python, "submissions", "--student", "alice").decode("cp1252"))
        report = json.loads(grade(python, f"Z:{folder}", "--json"))
    lost = {
        copy["student"]: {q["id"]: q["status"] for q in copy["questions"] if q["score"] < q["max"]}
        for copy in report["copies"]
    }
    wrong = {name: lost.get(name) for name, row in ROWS.items() if lost.get(name) != row.lost}
    commands = (" ".join(p.info["cmdline"] or ()) for p in psutil.process_iter(["cmdline"]))
    left = [line for line in commands if "python.exe" in line and "grader.sandbox.worker" in line]
    print(
        f"{len(ROWS) - len(wrong)} of {len(ROWS)} right ({report['confinement']}); wrong: {wrong}"
    )
    print(f"workers left behind: {len(left)}")
    sys.exit(bool(wrong or left))


if __name__ == "__main__":
    main(sys.argv[1])
