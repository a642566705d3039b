"""Judging random answers: the law of a simulation, or the value that an estimator aims at."""
