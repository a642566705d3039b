import json
import subprocess
import sys

import pytest

from tests.student_files import BLANK_BRUTE, CLEAN, ROWS, UNUSABLE, notebook
from tests.support import lost, mark


@pytest.mark.parametrize("name", ROWS)
def test_each_kind_of_file_gets_its_right_result(marker, name):
    row = ROWS[name]
    result = mark(marker, row.data, row.name)
    assert lost(result) == row.lost
    assert row.note in "\n".join(result.notes)
    assert row.told in "\n".join(q.feedback for q in result.questions if q.id in row.lost)


@pytest.mark.parametrize("name", ["equal_to_everything", "public_examples", "patched_builtins"])
def test_a_trick_earns_nothing(marker, name):
    assert mark(marker, ROWS[name].data, only={"verifier_diagonales"}).score == 0


def put(folder, name, data):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())


def test_all_of_them_as_one_class_through_the_other_transport(tmp_path, monkeypatch):
    for name, row in ROWS.items():
        put(tmp_path, f"{name}/{row.name}", row.data)
    for name, (data, _) in UNUSABLE.items():
        put(tmp_path, name, data)
    monkeypatch.setenv("GRADER_TRANSPORT", "subprocess")
    command = [sys.executable, "-m", "grader", "grade", str(tmp_path), "--json", "--scale=checks"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert report["confinement"] == "guard"
    assert {
        copy["student"]: {q["id"]: q["status"] for q in copy["questions"] if q["score"] < q["max"]}
        for copy in report["copies"]
    } == {name: row.lost for name, row in ROWS.items()}
    reasons = {file["file"]: file["reason"] for file in report["skipped"]}
    assert reasons.keys() == UNUSABLE.keys()
    assert all(cause in reasons[name] for name, (_, cause) in UNUSABLE.items()), reasons


def test_litter_is_ignored_and_the_fullest_file_is_marked(tmp_path, grader):
    planted = tmp_path / "planted"
    put(tmp_path, "classe/zoe/reines.ipynb", notebook().data)
    put(tmp_path, "classe/zoe/reines.html", "<!DOCTYPE html>")
    put(tmp_path, "classe/zoe/zz_brouillon.py", CLEAN.replace("range(ligne)", "____") + BLANK_BRUTE)
    put(tmp_path, "classe/zoe/conftest.py", f"open({str(planted)!r}, 'w')")
    for name in ("__MACOSX/zoe/._reines.py", ".DS_Store", "zoe/__pycache__/reines.pyc"):
        put(tmp_path, f"classe/{name}", b"\0\1")
    put(tmp_path, "classe/zoe/.ipynb_checkpoints/reines-checkpoint.ipynb", notebook().data)
    report = grader("grade", tmp_path / "classe", "--json").json
    [copy] = report["copies"]
    assert (copy["file"], copy["score"]) == ("zoe/reines.ipynb", 20)
    assert "zz_brouillon.py" in copy["notes"][0]
    assert [file["file"] for file in report["skipped"]] == ["zoe/conftest.py"]
    assert not planted.exists()
