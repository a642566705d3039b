"""Existing suites of tests, which were written for code in their own process."""
