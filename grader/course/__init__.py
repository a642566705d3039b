"""A class and its work: students, the stored assignment, decisions and marks."""
