"""What keeps a student's code away from the teacher's files, processes and network."""
