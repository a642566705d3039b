"""The uses of a stored assignment: read it, decide, export, and keep its outputs up to date."""
