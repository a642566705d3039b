"""The class list, and which of its lines a copy belongs to."""
