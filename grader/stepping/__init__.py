"""What a student's own code does, step by step, and as the table of values of each loop."""
