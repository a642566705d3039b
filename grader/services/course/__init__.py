"""The uses of a course: a folder with a roster, a bank, and one sub-folder for each assignment."""
