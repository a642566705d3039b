import stat
import unicodedata
import zipfile

import pytest

from grader.errors import UsageError
from grader.intake import archives
from grader.intake.folders import handed_in
from grader.intake.model import Copy
from tests.course.helpers import RIGHT, write_files, write_zip, zipped


def read(source):
    """Each file, with its code or the key of its refusal."""
    found = [copy for file in handed_in(source) for copy in file.unpacked()]
    return {f.file: f.source if isinstance(f, Copy) else f.reason.key for f in found}


def link():
    info = zipfile.ZipInfo("alice/seuil.py")
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return info


def encrypted(data):
    flags = data.index(b"PK\x01\x02") + 8
    return data[:flags] + b"\x01" + data[flags + 1 :]


BAD = {
    "sort de son dossier": zipped({"../seuil.py": RIGHT}),
    "sort de son dossier .a/../../b": zipped({"a\\..\\..\\b.py": RIGHT}),
    "sort de son dossier ./tmp": zipped({"/tmp/seuil.py": RIGHT}),
    "sort de son dossier .C:": zipped({"C:\\seuil.py": RIGHT}),
    "lien symbolique": zipped({link(): "../../solution.py"}),
    "mot de passe": encrypted(zipped({"alice.py": RIGHT})),
    "tronquée ou endommagée": zipped({"alice.py": RIGHT})[:-30],
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_class_zip_is_refused_with_its_cause(tmp_path, cause):
    write_files(tmp_path, {"export.zip": BAD[cause]})
    with pytest.raises(UsageError, match=cause):
        handed_in(tmp_path / "export.zip")


@pytest.mark.parametrize("cause", BAD)
def test_a_student_s_bad_zip_costs_that_student_alone(tmp_path, cause):
    found = read(write_zip(tmp_path, {"alice/rendu.zip": BAD[cause], "bruno.py": RIGHT}))
    assert found["alice/rendu.zip"].startswith("sources.")
    assert found["bruno.py"] == RIGHT


def test_a_refused_zip_writes_nothing(grader, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    outcome = grader("grade", write_zip(tmp_path, {"alice.py": RIGHT, "../x.py": RIGHT}))
    assert (outcome.status, outcome.out) == (2, "")
    assert [path.name for path in tmp_path.iterdir()] == ["export.zip"]


def test_sizes_are_judged_before_unpacking(tmp_path, monkeypatch):
    source = write_zip(tmp_path, {"alice.py": "#" * 3000, "bruno.py": RIGHT})
    monkeypatch.setattr(archives, "MAX_FILE", 2000)
    assert read(source) == {"alice.py": "intake.file_too_large", "bruno.py": RIGHT}
    monkeypatch.setattr(archives, "MAX_CLASS", 2000)
    with pytest.raises(UsageError, match="limite de taille"):
        handed_in(source)


def test_the_zips_inside_a_student_s_zip_share_its_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "MAX_OWN", 5000)
    inner = zipped({"a.py": RIGHT + "#" * 3000})
    found = read(write_zip(tmp_path, {"alice.zip": zipped({"1.zip": inner, "2.zip": inner})}))
    assert found["alice.zip/1.zip/a.py"].startswith(RIGHT)
    assert found["alice.zip/2.zip"] == "sources.too_large"


def test_nesting_is_bounded(tmp_path):
    deep = zipped({"b.zip": zipped({"c.zip": zipped({"seuil.py": RIGHT})})})
    assert read(write_zip(tmp_path, {"a.zip": deep})) == {"a.zip/b.zip/c.zip": "sources.too_deep"}


def test_a_damaged_member_costs_that_file_alone(tmp_path):
    data = zipped({"alice.py": "x = 1234\n", "bruno.py": RIGHT}, zipfile.ZIP_STORED)
    write_files(tmp_path, {"export.zip": data.replace(b"1234", b"4321")})
    assert read(tmp_path / "export.zip") == {
        "alice.py": "sources.damaged_member",
        "bruno.py": RIGHT,
    }


def test_a_method_that_cannot_be_bounded_is_not_unpacked(tmp_path):
    write_files(tmp_path, {"export.zip": zipped({"alice.py": RIGHT}, zipfile.ZIP_BZIP2)})
    assert read(tmp_path / "export.zip") == {"alice.py": "sources.method"}


@pytest.mark.parametrize("encoding", ["cp437", "cp850", "cp1252", "utf-8", "NFD"])
def test_names_keep_their_accents_whatever_wrote_the_zip(tmp_path, encoding):
    name = "Éloïse Bérard"
    raw = (
        unicodedata.normalize("NFD", name).encode() if encoding == "NFD" else name.encode(encoding)
    )
    data = zipped({"X" * len(raw) + "\\seuil.py": RIGHT}).replace(b"X" * len(raw), raw)
    [file] = handed_in(write_files(tmp_path, {"export.zip": data}) / "export.zip")
    assert (file.student, file.file) == (name, f"{name}/seuil.py")


def test_a_zip_is_known_by_its_content_and_a_word_file_is_not_one(tmp_path):
    word = zipped({"[Content_Types].xml": "", "word/document.xml": ""})
    source = write_zip(tmp_path, {"alice.docx": word, "bruno": zipped({"a.py": RIGHT})}, "download")
    assert read(source) == {"alice.docx": "intake.document", "bruno/a.py": RIGHT}
