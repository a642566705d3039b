"""Arguments like those that the teacher gives: the values of one, then whole calls."""
