"""`grader app` as a process: who may ask, what a file is served as, and what a kill leaves."""

import contextlib
import http.client
import json
import re
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote, urlencode, urlsplit

import psutil
import pytest

from grader.app.server import serving
from grader.course.store.folder import Store
from grader.messages import Language
from grader.services.course.folder import Course
from tests.app.classroom import MARKUP, NAMES, WHOLE, drop, paper_test, rule, student, verdicts
from tests.course.helpers import RIGHT, marks, write_files
from tests.release.test_format_1 import RELEASED

SCREENS = [
    "paper",
    "drops",
    "settle",
    "marks",
    "history",
    "comments",
    "similar",
    "hand-back",
    "grid",
]


def ask(link, path="", form=None, **headers):
    """`path` follows the link, unless it starts with a slash."""
    url = urlsplit(link)
    with contextlib.closing(http.client.HTTPConnection(url.netloc, timeout=120)) as connection:
        address = path if path.startswith("/") else url.path + quote(path, safe="/?=")
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        body = None if form is None else urlencode(form, doseq=True)
        connection.request("GET" if form is None else "POST", address, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode("utf-8", "replace")
        return response


@pytest.fixture
def link(course):
    with serving(course) as app:
        yield app.link


@contextlib.contextmanager
def launched(folder, *options):
    command = [sys.executable, "-m", "grader", "app", str(folder), "--no-browser", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process, process.stdout.readline().strip()
        finally:
            process.kill()


def test_nothing_is_served_without_the_secret(link):
    secret = urlsplit(link).path.strip("/")
    for path in ("/", "/a/tp/marks", "/static/app.js", "/trial/", f"/{secret[:-1]}/", "/%C3%A9/"):
        assert ask(link, path).status == 403
    assert ask(link, "/a/tp/order", {"action": "bonus", "value": "1"}).status == 403
    assert ask(link).status == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://example.org"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin_is_refused(link, course, headers):
    assert ask(link, **headers).status == 403
    assert ask(link, "a/tp/order", {"action": "bonus", "value": "1"}, **headers).status == 403
    assert verdicts(course, "ABADIE") == ["10"]


def test_a_file_that_was_handed_in_is_never_a_page(link, course):
    drop(course, {"piege.png": "<svg onload=alert(1)>", "x.svg": "<svg/>"}, whose="KLEIN Maël")
    kept = [path.name for path in (course.folder / "tp/copies/unread").iterdir()]
    assert len(kept) == 5
    for name in kept:
        response = ask(link, f"a/tp/file/{name}")
        assert response.getheader("Content-Type") in ("application/octet-stream", "image/png")
        assert response.getheader("Content-Disposition").startswith("attachment")
        assert response.getheader("X-Content-Type-Options") == "nosniff"
    for path in ("a/tp/file/../../register.json", "a/../marks", "a/exercises/marks", "made/x"):
        assert ask(link, path).status in (400, 404)


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_page_opens_in_every_state_and_what_people_wrote_stays_text(course, language):
    drop(course, {f"{MARKUP}/{MARKUP}.py": f"{RIGHT}\nprint('{MARKUP}')"})
    rule(course, ["ABADIE"], WHOLE, comment=MARKUP)
    course.create(MARKUP), paper_test(course)
    shutil.copytree(RELEASED / "results", course.folder / "ancien")
    paths = ["", "year", *(f"year/student?name={name}" for name in NAMES)]
    for current in course.assignments()[0]:
        own = [
            *SCREENS,
            *(f"review/{slug}/{item.id}" for slug, item in current.book.paper.questions),
        ]
        own += (
            f"{view}?name={s.name}" for s in current.book.students for view in ("student", "whole")
        )
        paths += (f"a/{current.id}/{path}" for path in own)
    with serving(Course.open(course.folder, Language(language))) as app:
        for path in paths:
            response = ask(app.link, path)
            assert response.status == 200, (
                path,
                re.findall(r"<main>.*</main>", response.text, re.S),
            )
            assert "<img src=x" not in response.text, path


def test_a_damaged_assignment_is_named_and_the_others_open(link, course):
    write_files(course.folder, {"abime/register.json": "{"})
    home = ask(link).text
    assert "register.json est endommagé" in home and "/a/tp/" in home
    assert "abime ne peut pas être lu" in ask(link, "year").text


def test_it_listens_on_the_loopback_at_the_port_asked_for(course, grader):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"le port {port} est occupé" in grader("app", course.folder, "--port", port).err
    with launched(course.folder, "--port", str(port)) as (process, link):
        assert link.startswith(f"http://127.0.0.1:{port}/")
        listening = [
            c.laddr for c in psutil.Process(process.pid).net_connections() if c.status == "LISTEN"
        ]
        assert listening == [("127.0.0.1", port)]


def test_an_assignment_is_not_a_course(course, grader):
    assert "Ouvrez celui de la classe" in grader("app", course.folder / "tp").err


def test_a_decision_outlives_a_kill_and_the_next_run_brings_the_files_up_to_date(course):
    with launched(course.folder) as (process, link):
        assert json.loads(ask(link, "a/tp/order", {"action": "drop", "value": "2"}).text)["said"]
        process.kill()
    assert verdicts(course, "ABADIE") == ["20"]
    with launched(course.folder) as (process, link):
        ask(link, "quit", {})
        assert process.wait(120) == 0
    assert marks(course.folder / "tp")["ABADIE Léa"] == "20"
    assert not Store(course.folder / "tp").outputs_due


def test_tabs_and_a_command_at_the_same_time_lose_nothing(link, course, tmp_path):
    late, out = (
        write_files(tmp_path, {"Klein Maël.py": RIGHT}) / "Klein Maël.py",
        course.folder / "tp",
    )
    command = [sys.executable, "-m", "grader", "grade", late, "--out", out, "--bank", course.folder]
    with subprocess.Popen(
        [*command, "--exam", out / "paper.toml"], stdout=subprocess.DEVNULL
    ) as grade:

        def give(name):
            """Again and again, for as long as the command runs."""
            count = 0
            while not count or grade.poll() is None:
                count += 1
                form = {"action": "bonus", "value": f"0,{count:03}", "student": name}
                assert ask(link, "a/tp/order", form).status == 200
            return count

        with ThreadPoolExecutor(3) as tabs:
            counts = list(tabs.map(give, NAMES[:3]))
    assert len(course.assignment("tp").book.assignment.adjustments) == sum(counts)
    assert (grade.returncode, student(course, "KLEIN").state) == (0, "provisional")


def test_a_paper_is_composed_through_its_forms(course, link):
    id = course.create("DS", on_paper=True).name

    def sent(path, **form):
        assert ask(link, f"a/{id}/paper/{path}", form).status == 200
        return course.assignment(id).book.paper

    sent("add", slug="n_reines")
    sent("add", slug="seuil")
    assert sent("exercise", slug="seuil", move="up").slugs == ["seuil", "n_reines"]
    assert sent("exercise", slug="n_reines", move="out").slugs == ["seuil"]
    paper = sent("exercise", slug="seuil", question="seuil", **{"points-seuil": "7/2"})
    assert [item.points for _, item in paper.questions] == [3.5]
    own = sent("own", own="", label="II", points="4", skills="sql").questions[-1][1]
    assert (own.label, own.points, own.skills) == ("II", 4, ("SQL",))


def test_a_cancelled_job_says_so(link):
    job = json.loads(ask(link, "invent", {}).text)["job"]
    ask(link, "jobs/cancel", {})
    assert list(json.loads(ask(link, f"jobs/{job}").text)) == ["said"]
