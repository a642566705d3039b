"""Requests that watch code as it runs, rather than check it."""
