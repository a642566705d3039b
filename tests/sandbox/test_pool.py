import os

import pytest

from grader.sandbox.pool import CAN_FORK, in_parallel


class Squares:
    def run(self, index):
        if index in (2, 5):
            os._exit(1)
        return index**2

    def close(self):
        pass


@pytest.mark.skipif(not CAN_FORK, reason="a spawned process cannot import this module")
@pytest.mark.parametrize("processes", [1, 2])
def test_a_task_that_brings_its_process_down_costs_only_itself(processes):
    outcomes = dict(in_parallel(Squares(), range(7), processes, fork=True))
    assert outcomes == {0: 0, 1: 1, 2: None, 3: 9, 4: 16, 5: None, 6: 36}
