"""Naming a mistake from what the code does: the author's known mistakes, and common slips."""
