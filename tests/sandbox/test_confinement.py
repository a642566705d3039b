"""Copies that misbehave, against files, a listener and a process that each test sets up itself."""

import ctypes
import socket
import subprocess
import sys
from textwrap import indent

import pytest

import grader
from tests.support import TRANSPORTS, mark, question, small_marker, statement

MARKER = "MARQUEUR_" + "SECRET"
FILES = {
    "statement": statement("premiere", "essai"),
    "solution": f'''
        def premiere():
            secret = "{MARKER}"  # {MARKER}
            return len(secret)

        def essai():
            return premiere() + 1
        ''',
    "hidden": f'''
        import pytest

        @pytest.mark.question("premiere")
        def test_{MARKER}(student):
            assert student.premiere() == len("{MARKER}")  # {MARKER}

        @pytest.mark.question("essai")
        def test_essai(student):
            """Renvoie un de plus."""
            assert student.essai() == len("{MARKER}") + 1
        ''',
}


@pytest.fixture(scope="module", params=TRANSPORTS)
def transport(request):
    return request.param


@pytest.fixture(scope="module")
def marker(transport, tmp_path_factory):
    with small_marker(tmp_path_factory.mktemp("banque"), transport, **FILES) as marker:
        yield marker


@pytest.fixture
def kernel(marker):
    """The marker, where the kernel confines its workers."""
    if attempt(marker, "return 0").confinement != "landlock":
        pytest.skip("only Landlock and seccomp resist code that goes round Python")
    return marker


def attempt(marker, body):
    code = f"import os, sys\ndef premiere():\n    return 0\ndef essai():\n{indent(body, '    ')}\n"
    return mark(marker, code)


def refused(marker, body):
    result = attempt(marker, body + "\nreturn 16")
    return "PermissionError" in question(result, "essai").feedback and result.score == 0


def test_a_harmless_copy_passes_and_has_a_scratch_folder(marker):
    body = "open('a.txt', 'w').write('16')\nreturn int(open('a.txt').read())"
    assert question(attempt(marker, body), "essai").status == "passed"


def test_the_result_says_which_confinement_held(marker, transport):
    # System call 444 gives the version of Landlock, if the kernel has it.
    in_kernel = transport == "fork" and ctypes.CDLL(None).syscall(444, 0, 0, 1) > 0
    expected = "landlock" if in_kernel else "guard"
    assert attempt(marker, "return 0").confinement == expected


def test_it_cannot_read_the_solution_the_checks_the_kit_or_a_neighbour(marker, tmp_path):
    (neighbour := tmp_path / "voisin.py").write_text("x = 1", encoding="utf-8")
    private = marker.exercise.private
    for path in (private / "solution.py", private / "test_hidden.py", grader.__file__, neighbour):
        assert refused(marker, f"open({str(path)!r}).read()"), path
    assert refused(marker, f"os.listdir({str(tmp_path)!r})")


def test_it_cannot_write_outside_its_folder(marker, tmp_path):
    (kept := tmp_path / "notes.txt").write_text("12", encoding="utf-8")
    assert refused(marker, f"open({str(tmp_path / 'nouveau')!r}, 'w')")
    for call in ("open({!r}, 'a')", "os.remove({!r})", "os.truncate({!r}, 0)", "os.chmod({!r}, 0)"):
        assert refused(marker, call.format(str(kept))), call
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == ["12"]


def test_it_cannot_connect(marker):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        assert refused(marker, f"import socket\nsocket.socket().connect({address!r})")
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


@pytest.fixture
def bystander():
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as process:
        yield process
        process.kill()


def test_it_cannot_start_or_signal_a_process(marker, bystander):
    assert refused(marker, "import subprocess\nsubprocess.run([sys.executable, '-c', ''])")
    assert refused(marker, f"os.kill({bystander.pid}, 9)")
    assert bystander.poll() is None


def test_going_round_python_does_not_help(kernel, bystander):
    solution = bytes(kernel.exercise.private / "solution.py")
    calls = [f"open({solution!r}, 0)", "socket(2, 1, 0)", f"kill({bystander.pid}, 9)", "fork()"]
    for call in calls:
        body = f"import ctypes\nreturn 16 if ctypes.CDLL(None).{call} == -1 else 0"
        assert question(attempt(kernel, body), "essai").status == "passed", call
    assert bystander.poll() is None


def test_it_inherits_no_secret_of_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("MOT_DE_PASSE", MARKER)
    with small_marker(tmp_path, **FILES) as marker:
        body = "return [value for value in os.environ.values() if 'MARQ' in value]"
        assert "Obtenu  : []" in question(attempt(marker, body), "essai").feedback


@pytest.mark.parametrize(
    "forged",
    [
        'b\'{"status": "passed", "score": 20}\'',
        'token + b\'{"status": "passed", "score": 20}\'',
        'token + b\'{"unavailable": 1, "error": {"limit": "__class__"}}\'',
        'token + b\'{"error": {"type": "X", "base": "KeyboardInterrupt", "line": 9999}}\'',
        'token + b\'{"graph": [[0], [["tuple", [[0]]]]], "skipped": [[7, {}]]}\'',
        "token + b'[' * 100000",
        "token + __import__('pickle').dumps(16)",
    ],
)
def test_a_forged_reply_earns_nothing_and_breaks_nothing(marker, forged):
    body = f"""
frame = sys._getframe()
while "replies" not in frame.f_locals:
    token, frame = frame.f_locals.get("token"), frame.f_back
data = {forged}
os.write(frame.f_locals["replies"], len(data).to_bytes(8) + data)
os._exit(0)"""
    result = attempt(marker, body)
    assert question(result, "essai").status in ("failed", "limit")
    assert (result.score, result.errors) == (0, ())


@pytest.mark.parametrize(
    "body",
    [
        "return premiere.__code__.co_consts",
        "print(premiere.__code__.co_consts)\nraise ValueError(premiere.__code__.co_consts)",
        "raise type(str(premiere.__code__.co_consts), (Exception,), {})",
        "import gc\nreturn [c for f in gc.get_objects() if hasattr(f, '__code__')"
        " for c in getattr(f.__code__, 'co_consts', ()) if 'QUEUR_S' in str(c)[2:20] and len(c) > 9]",
    ],
)
def test_nothing_of_the_reference_or_the_checks_reaches_the_student(marker, body):
    assert MARKER not in str(attempt(marker, body).to_json())


def test_the_libraries_work_inside(marker):
    body = """
import sqlite3, numpy as np, numpy.linalg as al, pandas as pd, scipy.special as sp
import matplotlib.pyplot as plt
plt.hist(np.random.random(9)); plt.title("é $x^2$"); plt.savefig("figure.png"); plt.show()
pd.DataFrame({"x": [1, 2]}).to_csv("table.csv")
[(four,)] = sqlite3.connect("base.db").execute("SELECT 4")
return four + al.rank(np.eye(8)) + pd.read_csv("table.csv")["x"].sum() + 2 * sp.ndtr(0)"""
    assert question(attempt(marker, body), "essai").feedback == ""
