"""What a teacher reads in a gradebook: figures, alike answers, what is left to do, the year."""
