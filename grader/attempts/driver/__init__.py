"""Driving pytest, so that every attempt finds the checks as they were at first."""
