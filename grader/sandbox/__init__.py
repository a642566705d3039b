"""Running a copy apart from the grader: workers, their limits, and the way to reach them."""
