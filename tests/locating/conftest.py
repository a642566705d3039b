import pytest

from grader.exercise.bank import Bank
from grader.marking.marker import Marker
from tests.locating.lab import BANK


@pytest.fixture(scope="session")
def lab():
    with Marker(Bank.open(BANK).load("tp_suites")) as marker:
        yield marker
