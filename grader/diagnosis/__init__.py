"""Why an answer is wrong: the author's known mistakes, and the smallest change that mends it."""
