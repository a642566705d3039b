"""Marking copies: from a file, a folder or a zip to a stored assignment."""
