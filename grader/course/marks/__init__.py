"""From the records of an assignment to each student's mark, and to what needs a second look."""
