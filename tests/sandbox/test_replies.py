from hypothesis import given
from hypothesis import strategies as st

from grader.sandbox.handle import Fault, WorkerHandle, values
from grader.sandbox.worker.limits import Limits
from grader.sandbox.worker.protocol import WorkerRequest

PIECES = [
    b"{",
    b"}",
    b"[",
    b"]",
    b",",
    b":",
    b"1",
    b"null",
    b'"graph"',
    b'"error"',
    b'"skipped"',
    b'"line"',
]


class Babbler:
    """A transport whose worker answers with the right token, then with anything."""

    confinement = "none"

    def __init__(self, data):
        self.data = data

    def start(self):
        return self

    def exchange(self, payload, limits):
        return payload[:8] + self.data

    def close(self):
        pass


@given(st.binary() | st.lists(st.sampled_from(PIECES)).map(b"".join))
def test_arbitrary_bytes_are_a_fault_of_the_copy(data):
    reply = WorkerHandle(Babbler(data)).ask(WorkerRequest(Limits()), ())
    assert isinstance(reply.fault or values(reply), Fault)
