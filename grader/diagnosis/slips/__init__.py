"""Slips of notation. Candidates come from the tokens and the error, never from the solution."""
