"""Writing the check of each kind of question, from what the teacher's own answer does."""
